"""Examples for the rules that few hosts need, and that the simulated provider has no refusal for."""

from conversations import GEMINI, RESPONSES
from rules import shapes as s
from rules.example import Example

from sdkguard.testing import error


def host(message, is_faulty):
    """The arguments of an example whose host says `message` while `is_faulty(body)`."""
    return {"provider": {"script": lambda request: error(400, message) if is_faulty(request.body) else "ok"}}


def most_calls(body):
    return max(len(message.get("tool_calls") or ()) for message in body["messages"])


def has_two_calls_in_a_row(body):
    kinds = [item.get("type") for item in body["input"]]
    return ["function_call"] * 2 in [kinds[at : at + 2] for at in range(len(kinds))]


def calls(count):
    ids = [f"c{number}" for number in range(count)]
    step = s.calling(*map(s.tool_call, ids), content="Looking them up.")
    return s.chat(s.user(), step, *(s.tool(f"tide {each}", each) for each in reversed(ids)))


def wants(key, message):
    return host(message, lambda body: key not in body)


SINGLE = "This model only supports single tool-calls at once!"
TOO_MANY = "Invalid 'messages[1].tool_calls': array too long. Expected an array with maximum length 2, but got 5."
SEARCH = {"type": "web_search_call", "id": "ws_1", "status": "completed"}
OTHER_TOOL = {"type": "function", "function": {"name": "other", "parameters": {"type": "object", "properties": {}}}}
FLAG = "includeServerSideToolInvocations"

EXAMPLES = [
    Example(
        "too-many-calls",
        "one at a time",
        calls(3),
        keep=("Looking them up.", "tide c0", "tide c2"),
        valid=calls(1),
        **host(SINGLE, lambda body: most_calls(body) > 1),
    ),
    Example(
        "too-many-calls",
        "a stated limit",
        calls(5),
        keep=("tide c0", "tide c4"),
        valid=calls(2),
        **host(TOO_MANY, lambda body: most_calls(body) > 2),
    ),
    Example(
        "too-many-calls",
        "items",
        s.items(s.user(), s.function_call(), s.function_call("c2"), s.output(), s.output("07:10", "c2")),
        RESPONSES,
        keep=(s.DATA, "07:10"),
        **host(SINGLE, has_two_calls_in_a_row),
    ),
    Example(
        "text-beside-call",
        "Mistral's older validator",
        calls(1),
        keep=("Looking them up.", "tide c0"),
        valid=s.chat(s.user(), s.calling(), s.tool()),
        **host(
            "Assistant message must have either content or tool_calls, but not both.",
            lambda body: any(each.get("content") and each.get("tool_calls") for each in body["messages"]),
        ),
    ),
    Example(
        "content-not-list",
        "input as text",
        {"input": s.ASK},
        RESPONSES,
        keep=(s.ASK,),
        **host("Input must be a list", lambda body: isinstance(body["input"], str)),
    ),
    Example(
        "content-not-list",
        "a template that reads parts",
        s.chat(s.user()),
        keep=(s.ASK,),
        valid=s.chat(s.user([s.text(s.AGAIN)])),
        **host("content should be an array", lambda body: isinstance(body["messages"][0]["content"], str)),
    ),
    Example(
        "hosted-item",
        "a search from another host",
        s.items(s.user(), SEARCH, s.assistant(), s.user(s.AGAIN)),
        RESPONSES,
        keep=(s.ANSWER,),
        **host("Input item of type web_search_call cannot be read.", lambda body: SEARCH in body["input"]),
    ),
    Example(
        "json-not-mentioned",
        "JSON mode",
        s.chat(s.system(), s.user(), response_format={"type": "json_object"}),
        keep=(s.RULE, s.ASK, "json_object"),
        valid=s.chat(s.user("As JSON, please."), response_format={"type": "json_object"}),
        **host(
            "'messages' must contain the word 'json' in some form, to use 'response_format' of type 'json_object'.",
            lambda body: "JSON" not in str(body["messages"]),
        ),
    ),
    Example(
        "json-object-unsupported",
        "only a schema is taken",
        s.chat(s.user("As JSON, please."), response_format={"type": "json_object"}),
        keep=("json_schema",),
        **host("'response_format.type' must be 'json_schema' or 'text'", lambda body: "json_object" in str(body)),
    ),
    Example(
        "missing-parameter",
        "instructions beside a system message",
        s.items(s.system(), s.user(), instructions="Be brief."),
        RESPONSES,
        keep=(s.RULE, "Be brief."),
        valid=s.items(s.user(), instructions=s.RULE),
        **host("A second system prompt is no good.", lambda body: body["input"][0]["role"] == "system"),
    ),
    Example(
        "named-tool-choice",
        "only three words are taken",
        s.chat(s.user(), tools=[s.TOOL, OTHER_TOOL], tool_choice={"type": "function", "function": {"name": "look"}}),
        keep=("required",),
        valid=s.chat(s.user(), tools=[s.TOOL, OTHER_TOOL], tool_choice="required"),
        **host(
            "Invalid tool_choice type: 'object'. Supported string values: none, auto, required",
            lambda body: isinstance(body["tool_choice"], dict),
        ),
    ),
    Example(
        "missing-parameter",
        "instructions",
        s.items(s.system(), s.user()),
        RESPONSES,
        keep=(s.RULE, s.ASK),
        valid=s.items(s.user(), instructions=s.RULE),
        **wants("instructions", "Instructions are required"),
    ),
    Example(
        "missing-parameter",
        "store",
        s.items(s.user()),
        RESPONSES,
        valid=s.items(s.user(), store=False),
        **wants("store", "Store must be set to false"),
    ),
    Example(
        "missing-parameter",
        "an output cap",
        s.chat(s.user()),
        valid=s.chat(s.user(), max_tokens=50),
        **wants("max_tokens", "max_tokens: Field required"),
    ),
    Example(
        "missing-parameter",
        "the tools that the history calls",
        s.chat(s.user(), s.calling(), s.tool()),
        keep=("none", s.DATA),
        valid=s.chat(s.user(), tools=[s.TOOL]),
        **wants("tools", "The toolConfig field must be defined when using toolUse and toolResult content blocks."),
    ),
    Example(
        "missing-parameter",
        "search beside functions",
        s.contents(
            s.content("user", s.ASK), tools=[{"googleSearch": {}}, {"functionDeclarations": [{"name": "look"}]}]
        ),
        GEMINI,
        **host(
            "Please enable tool_config.include_server_side_tool_invocations to use Built-in tools with functions.",
            lambda body: "tools" in body and FLAG not in body.get("toolConfig", {}),
        ),
    ),
]
