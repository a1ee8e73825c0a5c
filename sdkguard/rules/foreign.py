"""Items that this API does not define. They look empty or roleless here, and a repair would lose what they say."""

from sdkguard.history.request import Request
from sdkguard.wires.view import Entry

# The fields in which a message of some API, or of a framework, has what was said or called.
_SAYING = {"content", "parts", "text", "tool_calls", "function_call", "arguments", "input", "output", "result"}
_UNDERSTOOD = {"role", "type", "id", "name", "status", "content", "parts"}
REASONING_FIELDS = ("reasoning", "reasoning_content", "reasoning_details", "thinking_blocks")


def is_foreign(request: Request, entry: Entry) -> bool:
    """Whether it is a message that says something, but only in fields where this API does not look."""
    item, content = entry.item, request.wire.content
    if item.get(content.parts_key) or entry.calls or not (content.only_messages or "role" in item):
        return False
    return any(map(item.get, _SAYING.difference(content.call_fields)))


def has_unknown_fields(entry: Entry) -> bool:
    """Whether an item that looks empty may hold something all the same."""
    unknown = (value for key, value in entry.item.items() if key not in _UNDERSTOOD and key not in REASONING_FIELDS)
    return any(value and not isinstance(value, int | float) for value in unknown)
