"""How the items of a history hang together: which call each refers to, and which were issued in one reply."""

from collections.abc import Iterator, Sequence

from sdkguard.history.request import Request
from sdkguard.history.well_formed import WellFormed
from sdkguard.wires.base import Wire
from sdkguard.wires.view import Entry, value_at


def links(
    wire: Wire, entries: Sequence[Entry], start: int = 0, end: int | None = None, calls: dict[object, int] | None = None
) -> Iterator[tuple[Entry, list[int], bool]]:
    """Each entry, the places of the earlier calls that it refers to, and whether it is part of a reply.

    Where results follow their calls directly, no places are given. `calls` has the place of the latest call under each
    id before `start`, and is kept up to date.
    """
    calls = {} if calls is None else calls
    for at, entry in enumerate(entries[start:end], start):
        called = [] if wire.adjacent else [calls[each] for each in _references(wire, entry) if each in calls]
        if entry.role == "model":
            for call in () if wire.adjacent else entry.calls:
                calls[call.id] = at
            yield entry, called, True
        elif entry.role == "system" or not wire.joined:
            yield entry, called, False
        else:
            # Of a result, only its call may tell that the server wrote it.
            pieces = [entries[place].item for place in called] or wire.pieces(entry.item)
            yield entry, called, all(map(wire.is_by_server, pieces))


def _references(wire: Wire, entry: Entry) -> list[object]:
    if entry.results:
        return [result.id for result in entry.results if result.id]
    return [str(found) for path in wire.kind(entry.item).refers if (found := value_at(entry.item, path))]


def replies(wire: Wire, entries: Sequence[Entry]) -> Iterator[list[Entry]]:
    """The runs of the model's items, with what the server wrote among them."""
    run: list[Entry] = []
    for entry, _, is_issued in links(wire, entries):
        if is_issued:
            run.append(entry)
        elif run:
            yield run
            run = []
    if run:
        yield run


def leans_on_server(request: Request) -> bool:
    """Whether the server holds part of the history: all before the request, or items that it refers to by id."""
    entries = () if type(request.entries) is WellFormed else request.entries
    return request.on_server or any(map(request.wire.may_hold_call, entries))
