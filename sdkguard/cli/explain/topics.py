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
_NO_GUESS = f"does not guess, and {_PASSED_ON}"

# By the keys of `CAUSES`, which has their words.
BY_CAUSE = {
    "moderation": Topic(
        "Moderation: not a fault of the conversation's shape",
        "The host's content filter refused the text.",
        f"{_NO_GUESS}. It never rewrites or drops text to get past a filter.",
        "An earlier message can be the cause, since the whole history is checked on every turn.",
    ),
    "billing": Topic(
        "Billing: not a fault of the conversation",
        "The account has run out of credit or quota, or its plan does not cover this request.",
        f"{_NO_GUESS}.",
        "Check the account's balance, plan and spending limits.",
        statuses=(402,),
    ),
    "rate": Topic(
        "Rate limit or quota: not a fault of the conversation",
        "The account has sent more than it may for now, or has run out of credit.",
        f"{_NO_GUESS}, after the SDK's own retries. It never trims where waiting would help.",
        "Wait, or check the account's limits and billing. If one request alone is over a limit on tokens per minute,"
        " set max_input_tokens below that limit.",
        statuses=(429,),
    ),
    "authentication": Topic(
        "Authentication: not a fault of the conversation",
        "The key is missing, wrong or expired, or may not use this model, project or region.",
        f"{_NO_GUESS}.",
        "Check the key, and that it belongs to the host that the client's base URL names.",
        statuses=(401, 403),
    ),
    "model": Topic(
        "Unknown model: not a fault of the conversation",
        "This host has no model or deployment of that name, or not for this account or at this address.",
        f"{_NO_GUESS}. It never switches models.",
        "Check the name against client.models.list(), and the client's base URL.",
        statuses=(404,),
    ),
}
HOST_FAILED = Topic(
    "The host failed",
    "It is overloaded or broken. Some hosts also answer this way to a request that they cannot read.",
    f"{_PASSED_ON}, after the SDK's own retries. It does not guess, unless such an error points at something in the"
    " request.",
    "If one conversation fails every time while others work, save its request and run `sdkguard check --strict FILE`.",
    r"ServerError|server_error|overloaded|Bad Gateway|Service Unavailable",
    (500, 502, 503, 504, 529),
)
# Here a pattern stands in for the status, and counts only if the pasted text gives no other.
BY_STATUS = (
    *BY_CAUSE.values(),
    Topic(
        "The connection failed: not a fault of the conversation",
        "The host could not be reached, or did not answer in time.",
        f"{_NO_GUESS}, after the SDK's own retries.",
        "Check the base URL, the proxy settings and the timeout.",
        r"APIConnectionError|APITimeoutError|Connect(ion)? ?Error|(Read|Connect)Timeout|Request timed out",
    ),
    HOST_FAILED,
)
OTHER_STATUS = Topic(
    "No rule knows this error, and it does not blame the request's form",
    "Neither its status nor its words say that another form of the request would be accepted.",
    f"{_PASSED_ON}. It does not guess, unless such an error points at something in the request.",
    "Paste the request too, to have the error read against it.",
)
LOST_HISTORY = Topic(
    "The server has lost the history: no repair is safe",
    "The response or interaction that the request continues from has expired, was not stored, or is another account's.",
    f"{_NO_GUESS}. Leaving the id out would silently forget the conversation.",
    "Send the whole history as input instead.",
    r"previous_response_not_found|Previous (response|interaction) .{0,200}not found",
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
    f"{_PASSED_ON}, unless another form of the request is accepted. No form leaves out the history, tools,"
    " instructions or a response format.",
    "Change the request, or use a model or an endpoint that takes it.",
)
VAGUE = Topic(
    "Google names no cause",
    "It gives this answer for many faults, in parameters and schemas as well as in the history.",
    "repairs the request if it finds a defect that is known to cause this on its wire. Otherwise it guesses: see"
    " `sdkguard explain unknown-refusal`.",
    "Save the request and run `sdkguard check --strict FILE`.",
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
