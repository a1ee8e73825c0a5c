"""Examples for the rules on foreign items, on tools' fields, and on features that a host lacks."""

from conversations import CHAT, GEMINI, RESPONSES, sound
from rules.builders import PORT, asks, tool, with_tools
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
]
