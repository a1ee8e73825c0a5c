"""Items that this API does not define. They look empty or roleless here, and a repair would lose what they say."""

from collections.abc import Iterator

from sdkguard.history.request import Request
from sdkguard.rules.clues import Clues
from sdkguard.rules.guess import Guess, Rung
from sdkguard.rules.rule import CHAT, GEMINI, RESPONSES, rule
from sdkguard.wires.tool_translation import translated_tools
from sdkguard.wires.translation import marks, translated
from sdkguard.wires.view import Entry

_HISTORY, _TOOLS = "history", "tools"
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


def untranslatable(request: Request) -> Entry | None:
    """The first message in another API's format, if the history cannot or may not be translated."""
    found = next((entry for entry in request.entries if is_foreign(request, entry)), None)
    is_curable = found and foreign_item.is_on(request.options) and translated(request.wire, request.entries)
    return None if is_curable else found


def _translatable(request: Request) -> Iterator[str]:
    if translated(request.wire, request.entries):
        yield _HISTORY
    if translated_tools(request.wire, request.body):
        yield _TOOLS


def _pointed_at(clues: Clues, request: Request) -> list[str]:
    """A request that has one thing in another API's format often has the rest so too, and all is translated at once."""
    wire = request.wire
    found = {mark for entry in request.entries for mark in marks(wire, entry)}
    is_named = any(map(clues.names, sorted(found))) or (found and clues.entry and marks(wire, clues.entry))
    if is_named or any(clues.paths_under(key) for key in translated_tools(wire, request.body)):
        return list(_translatable(request))
    return []


@rule(
    wires=(CHAT, RESPONSES, GEMINI),
    errors=[
        "Invalid value: 'tool'. Supported values are: 'assistant'",
        "Invalid value: 'tool_use'. Supported values are:",
        "Unknown parameter: 'input[…].tool_calls'",
        "Missing required parameter: 'messages[…].role'",
        "Missing required parameter: 'tools[…].name'",
        "Missing required parameter: 'tools[…].function'",
    ],
    learn=lambda _, request, __: _translatable(request),
    reads=_pointed_at,
    guesses=[
        Guess(Rung.PLAIN, [_HISTORY], cue=r"\b(role|content|parts)\b"),
        Guess(Rung.PLAIN, [_TOOLS], cue=r"\b(tools?|tool_choice|function)\b"),
    ],
)
def foreign_item(request: Request) -> None:
    """Messages, calls, results or tools are in another API's format: Chat's tool messages as Responses input or the
    reverse, Gemini's `parts`, or Anthropic's `tool_use` and `tool_result`.

    Writes them in this API's format. A tool's output stays a tool's output. If any item holds something that has no
    place here, such as another provider's reasoning, the history is left alone and the error stands.
    """
    if _HISTORY in request.details:
        for run, items in translated(request.wire, request.entries):
            request.replace_run(run, *items)
            request.report("translated an item from another API's format", run[0])
    if _TOOLS in request.details:
        for key, value in translated_tools(request.wire, request.body).items():
            request.set(key, value)
            request.report(f"translated {key} from another API's format", key)
