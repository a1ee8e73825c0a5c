"""Examples for the rules on foreign items, on tools, and on features that a host lacks or limits."""

from conversations import CHAT, GEMINI, RESPONSES, sound
from rules.builders import PORT, asks, encoded, image, png, says, tool, with_tools
from rules.example import Example

from sdkguard.testing import error


def refuses(text, message):
    """Arguments for a provider that refuses each request with `text` in it."""
    return {"script": lambda request: error(400, message) if text in str(request.body) else "ok"}


CACHED = with_tools(CHAT, tool())
CACHED["tools"][0]["cache_control"] = {"type": "ephemeral"}
SEARCHING = with_tools(RESPONSES, tool())
SEARCHING["tools"].append({"type": "web_search"})
FORMAT = {"type": "json_schema", "json_schema": {"name": "tide", "schema": PORT}}
STOP = {"stopSequences": ["END."]}
OLD, NEW = image(CHAT, png("old")), image(CHAT, png("new"))
NONE_OR_SEVERAL = {"type": "array", "items": {"type": "string"}, "anyOf": [{"maxItems": 0}, {"minItems": 2}]}

EXAMPLES = [
    Example(
        "foreign-item",
        "Chat messages as Responses input",
        {"input": sound(CHAT)},
        RESPONSES,
        keep=("06:42",),
        valid={"input": sound(RESPONSES)},
    ),
    Example(
        "foreign-item",
        "Gemini's contents as Chat messages",
        {"messages": sound(GEMINI)},
        keep=("06:42", "When is high water?"),
        valid={"messages": sound(CHAT)},
    ),
    Example(
        "extra-tool-field",
        "cache_control",
        CACHED,
        provider=refuses("cache_control", "tools[0].cache_control is not known here"),
        keep=("Tide table",),
        valid=with_tools(CHAT, tool()),
    ),
    Example(
        "hosted-tool-unsupported",
        "web search",
        SEARCHING,
        RESPONSES,
        provider=refuses("web_search", "Unsupported tool type: web_search"),
        options={"degrade": True},
        keep=("Tide table",),
        valid=with_tools(RESPONSES, tool()),
    ),
    Example(
        "json-schema-unsupported",
        "an older model",
        {"messages": [asks(CHAT, "When is high water?")], "response_format": FORMAT},
        provider=refuses("json_schema", "'response_format' of type 'json_schema' is not supported with this model."),
        options={"degrade": True},
        keep=("When is high water?", '"required": ["port"]'),
    ),
    Example(
        "json-beside-tools",
        "a response format",
        with_tools(CHAT, tool()) | {"response_format": FORMAT},
        provider=refuses("response_format", "response_format cannot be used together with tools"),
        options={"degrade": True},
        keep=("Tide table", "fits this JSON Schema"),
        valid=with_tools(CHAT, tool()),
    ),
    Example(
        "json-beside-tools",
        "Gemini's media type",
        with_tools(GEMINI, tool())
        | {"generationConfig": {"responseMimeType": "application/json", "responseJsonSchema": PORT, **STOP}},
        GEMINI,
        provider=refuses(
            "responseMimeType", "Function calling with a response mime type: 'application/json' is unsupported"
        ),
        options={"degrade": True},
        keep=("Tide table", "fits this JSON Schema", "END."),
        valid=with_tools(GEMINI, tool()),
    ),
    Example(
        "tool-name-format",
        "a reserved name",
        with_tools(CHAT, tool("search")),
        provider=refuses("'search'", "Tool names are not allowed to be [search]"),
        keep=("Tide table",),
        valid=with_tools(CHAT, tool()),
    ),
    Example(
        "tool-schema",
        "a union of lengths beside a type",
        with_tools(CHAT, tool(parameters={"type": "object", "properties": {"ports": NONE_OR_SEVERAL}})),
        provider=refuses("'anyOf':", "when using anyOf, type should be defined in anyOf items"),
        keep=("minItems",),
    ),
    Example(
        "wrong-media-type",
        "a JSON file",
        {"contents": [asks(GEMINI, "Sum this up.", image(GEMINI, b"[1, 2]", "application/json"))]},
        GEMINI,
        provider=refuses("application/json", "Unsupported MIME type: application/json"),
        keep=("text/plain", encoded(b"[1, 2]")),
    ),
    Example(
        "too-many-images",
        "one at most",
        {"messages": [asks(CHAT, "Here", OLD), says(CHAT, "A boat."), asks(CHAT, "And here", NEW)]},
        provider=refuses(encoded(png("old")), "At most 1 image(s) may be provided in one request."),
        keep=("Here", encoded(png("new"))),
        valid={"messages": [asks(CHAT, "And here", NEW)]},
    ),
]
