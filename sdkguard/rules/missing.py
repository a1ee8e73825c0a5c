"""Fields inside the history that a host misses."""

from collections.abc import Callable, Iterable

from sdkguard.history.pairing import calls_by_result
from sdkguard.history.request import Request
from sdkguard.rules.clues import Clues
from sdkguard.rules.fields import ABSENT
from sdkguard.rules.guess import Guess, Rung
from sdkguard.rules.rule import CHAT, RESPONSES, rule
from sdkguard.wires.view import Entry, Json

_FILLABLE = ("type", "status", "annotations", "name")


def _named_missing(clues: Clues, request: Request) -> Iterable[str]:
    fields, complete = [field for field in _FILLABLE if clues.says(rf"\b{field}\b")], _completer(request)
    return [field for field in fields if any(complete(entry, field) is not entry.item for entry in request.entries)]


def _completer(request: Request) -> Callable[[Entry, str], Json]:
    """Gives an entry's item with a field filled in; the item itself if it does not lack it."""
    content = request.wire.content
    calls = calls_by_result(request.wire, request.entries, request.pairing) if content.names_speakers else {}
    names = {id(result.piece): call.name for result, call in calls.items()}

    def complete(entry: Entry, field: str) -> Json:
        if field == "name" and not entry.item.get(field) and (name := names.get(id(entry.item))):
            return {**entry.item, field: name}
        return content.completed(entry, field)

    return complete


@rule(
    wires=(CHAT, RESPONSES),
    errors=[
        "Missing required parameter: '….tool_calls[…].type'",
        "Invalid type for '….tool_calls[…].type'",
        "Missing required parameter: 'input[…].status'",
        "Missing required parameter: 'input[…].annotations'",
        "missing `input.status` parameter",
        "missing `input.type` parameter",
        "missing field `type`",
        "property 'type' is missing",
        "Missing tool call type",
        "Cannot determine type of 'item'",
    ],
    learn=lambda refusal, request, _: _named_missing(Clues(refusal, request), request),
    guesses=[
        Guess(Rung.POINTED, _named_missing, cue=f"{ABSENT}|empty|Undefined|has no attribute"),
        Guess(Rung.PLAIN, lambda _, request: ["type"] if request.wire.content.only_messages else []),
    ],
    evidence="recorded traffic",
)
def missing_field(request: Request) -> None:
    """A call or a message lacks a field that other hosts do without: `type`, `status`, `annotations`, or a tool
    result's `name`.

    Fills in the one value that it can have.
    """
    complete = _completer(request)
    for entry in request.entries:
        current, filled = entry, []
        for field in request.details:
            if (item := complete(current, field)) is not current.item:
                current = request.wire.read(item)
                filled.append(field)
        if current is not entry:
            request.replace(entry, current.item)
            request.report(f"filled in {', '.join(filled)}, which this host requires", entry)
