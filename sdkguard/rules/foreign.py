"""Items that this API does not define. They look empty or roleless here, and a repair would lose what they say."""

from sdkguard.request import Request
from sdkguard.rules.rule import CHAT, GEMINI, INTERACTIONS, RESPONSES
from sdkguard.view import Entry

_SAYING = {"content", "parts", "text", "tool_calls", "function_call", "arguments", "input", "output", "result"}
# By wire: the fields in which a message of another API, or of a framework, has what was said or called.
_ELSEWHERE = {
    CHAT: _SAYING - {"content", "tool_calls", "function_call"},
    RESPONSES: _SAYING - {"content"},
    GEMINI: _SAYING - {"parts"},
    INTERACTIONS: _SAYING - {"content"},
}
_UNDERSTOOD = {"role", "type", "id", "name", "status", "content", "parts"}
REASONING_FIELDS = ("reasoning", "reasoning_content", "reasoning_details", "thinking_blocks")


def is_foreign(request: Request, entry: Entry) -> bool:
    """Whether it is a message that says something, but only in fields where this API does not look."""
    item, wire = entry.item, request.wire.name
    if wire in (RESPONSES, INTERACTIONS) and "role" not in item:
        return False
    says_here = item.get("parts" if wire == GEMINI else "content") or entry.calls
    return not says_here and any(map(item.get, _ELSEWHERE[wire]))


def has_unknown_fields(entry: Entry) -> bool:
    """Whether an item that looks empty may hold something all the same."""
    unknown = (value for key, value in entry.item.items() if key not in _UNDERSTOOD and key not in REASONING_FIELDS)
    return any(value and not isinstance(value, int | float) for value in unknown)
