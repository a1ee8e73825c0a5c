"""What there is to say about errors that no rule repairs, and about events that are not a rule's."""

from typing import NamedTuple


class Topic(NamedTuple):
    title: str
    cause: str
    guard: str
    advice: str = ""
    pattern: str = ""
    statuses: tuple[int, ...] = ()


_PASSED_ON = "passes it on as the SDK's own exception"

NOT_OURS = (
    Topic(
        "Moderation: not a fault of the conversation's shape",
        "The host's content filter refused the text.",
        f"{_PASSED_ON}. It never rewrites or drops text to get past a filter.",
        "An earlier message can be the cause, since the whole history is checked on every turn.",
        r"content_filter|content management policy|content_policy_violation|inappropriate content|invalid_prompt"
        r"|violating our usage policy|requires moderation|PROHIBITED_CONTENT|Content Exists Risk",
    ),
    Topic(
        "Rate limit or quota: not a fault of the conversation",
        "The account has sent more than it may for now, or has run out of credit.",
        f"{_PASSED_ON}, after the SDK's own retries. It never trims for a rate limit.",
        "Wait, or check the account's limits and billing. If one request alone is over a limit on tokens per minute,"
        " set max_input_tokens below that limit.",
        r"rate[_ -]?limit|(tokens|requests) per (min|day)|RESOURCE_EXHAUSTED|Resource has been exhausted"
        r"|insufficient[_ ](quota|balance|credits)|exceeded your current quota|Too Many Requests",
        (402, 429),
    ),
    Topic(
        "Authentication: not a fault of the conversation",
        "The key is missing, wrong or expired, or may not use this model, project or region.",
        f"{_PASSED_ON}.",
        "Check the key, and that it belongs to the host that the client's base URL names.",
        r"(invalid|incorrect|missing)[_ ]api[_ ]key|api[_ ]key[_ ](not valid|invalid|expired)|AuthenticationError"
        r"|PermissionDeniedError|PERMISSION_DENIED|UNAUTHENTICATED|api_key client option must be set",
        (401, 403),
    ),
)
UNREPAIRED = (
    Topic(
        "The server has lost the history: no repair is safe",
        "The response or interaction that the request continues from has expired, was not stored, or is another"
        " account's.",
        f"{_PASSED_ON}. Leaving the id out would silently forget the conversation.",
        "Send the whole history as input instead.",
        r"previous_response_not_found|Previous (response|interaction) .{0,200}not found",
    ),
    Topic(
        "Unknown model: not a fault of the conversation",
        "This host has no model or deployment of that name, or not for this account.",
        f"{_PASSED_ON}. It never switches models.",
        "Check the name against client.models.list().",
        r"model_not_found|DeploymentNotFound|model.{0,100} (does not exist|is not found|not found)",
    ),
    Topic(
        "The connection failed: not a fault of the conversation",
        "The host could not be reached, or did not answer in time.",
        f"{_PASSED_ON}, after the SDK's own retries.",
        "Check the base URL, the proxy settings and the timeout.",
        r"APIConnectionError|APITimeoutError|Connect(ion)? ?Error|(Read|Connect)Timeout|Request timed out",
    ),
    Topic(
        "The host failed",
        "It is overloaded or broken. Some hosts also answer this way to a request that they cannot read.",
        f"{_PASSED_ON}, after the SDK's own retries.",
        "If one conversation fails every time while others work, save its request and run `sdkguard check FILE`.",
        r"InternalServerError|ServerError|server_error|overloaded|Bad Gateway|Service Unavailable",
        (500, 502, 503, 504, 529),
    ),
)
NO_HISTORY = Topic(
    "The history is empty: no repair is safe",
    "The request has no messages at all.",
    f"{_PASSED_ON}. It never invents a question.",
    "Find where the application filters or trims its history down to nothing.",
)
KEPT_PARAMETER = Topic(
    "The host refuses a part of the question: no repair is safe",
    "This host, endpoint or model does not take something that decides what is asked, such as a response format.",
    f"{_PASSED_ON}. The history, tools, instructions and a response format are not parameters that it may leave out.",
    "Change the request, or use a model or an endpoint that takes it.",
)
VAGUE = Topic(
    "Google names no cause",
    "It gives this answer for many faults, in parameters and schemas as well as in the history.",
    "repairs the request if it finds a defect that is known to cause this on its wire, and else passes the error on.",
    "Save the request and run `sdkguard check FILE`.",
    "Request contains an invalid argument",
)
EVENTS = {
    topic.title: topic
    for topic in (
        Topic(
            "guard-error",
            "sdkguard itself raised, or one of your rules or callbacks did. The event names the place.",
            "skips that step, and the call goes on.",
            "If the place is in sdkguard, report it with the output of `sdkguard doctor`.",
        ),
        Topic(
            "store-error",
            "The store raised, or held a corrupt record.",
            "goes on without what was remembered: a dropped signature gets the placeholder instead of the real one.",
            "Run `sdkguard doctor --store URL`.",
        ),
        Topic(
            "unreadable-request",
            "The request has a shape that its wire does not describe, or is past the limits of size or nesting.",
            "sends it as it is, unguarded.",
        ),
        Topic(
            "hidden-tool",
            "The `tools` or `compress` option is on. This is no fault.",
            "reports declaring those tools, running their calls, and putting the calls back on later turns.",
        ),
        Topic(
            "fast-path-off",
            "The installed SDK does not convert a history in the way that the fast path expects.",
            "lets the SDK convert it, which only costs time. Every rule still runs.",
            "Run `sdkguard doctor`, and upgrade sdkguard.",
        ),
    )
}
