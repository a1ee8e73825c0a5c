"""Divides a history into units, between which it may be cut, and finds what must stay when it is."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from sdkguard.context.estimate import of_result, of_value
from sdkguard.wires.base import Wire
from sdkguard.wires.declarations import declarations
from sdkguard.wires.in_force import added_by
from sdkguard.wires.kinds import Stays
from sdkguard.wires.view import Entry, at_path, spans


@dataclass(slots=True, eq=False)
class Unit:
    """A user message, a system message, or a model's reply with its results."""

    wire: Wire
    entries: list[Entry]
    pinned: bool = False
    sizes: tuple[float, list[float]] | None = None  # of all but its outputs, and of each output

    def size(self, cap: float | None = None) -> float:
        if self.sizes is None:
            read = [entry for entry in self.entries if self.wire.is_in_window(entry.item)]
            results = [of_result(output.value) for entry in read for output in self.wire.outputs(entry)]
            self.sizes = sum(of_value(entry.item) for entry in read) - sum(results), results
        rest, results = self.sizes
        return rest + sum(results if cap is None else (min(size, cap) for size in results))

    @property
    def results(self) -> list[float]:
        self.size()
        return self.sizes[1] if self.sizes else []


def step_starts(wire: Wire, entries: Sequence[Entry]) -> list[int]:
    """Where each message or step begins. Results belong to the step before them."""
    return [start for start, _ in spans(entries, wire.joined) if not start or entries[start].role != "tool"]


def unit_starts(wire: Wire, entries: Sequence[Entry], steps: Sequence[int]) -> list[int]:
    """The starts of those steps that nothing ties to an earlier one."""
    starts: list[int] = []
    following = list(reversed(steps))
    for earlier, later in _ties(wire, entries) if wire.joined else ():
        while following and following[-1] <= later:
            starts.append(following.pop())
        del starts[bisect_right(starts, earlier) :]
    return starts + following[::-1]


def _ties(wire: Wire, entries: Sequence[Entry]) -> Iterator[tuple[int, int]]:
    """Pairs of places that must not be parted, in the order of the later one."""
    calls: dict[object, int] = {}  # the latest under each id
    reply: int | None = None  # the latest item of the model's, while its reply may go on
    for at, entry in enumerate(entries):
        role = entry.role
        # Where other items may stand between a call and what refers to it, they all go together.
        called = [] if wire.adjacent else [calls[each] for each in _references(wire, entry) if each in calls]
        if called:
            yield min(called), at
        if role == "model":
            if reply is not None and (reply < at - 1 or entries[reply].role != role):
                yield reply, at
            reply = at
            for call in entry.calls:
                calls[call.id] = at
        elif role == "system" or not _is_issued(wire, entry, [entries[place] for place in called]):
            reply = None
        elif role != "other":  # a note, such as a list of tools, only belongs to a reply that goes on after it
            yield at if reply is None else reply, at
            reply = at


def _is_issued(wire: Wire, entry: Entry, calls: list[Entry]) -> bool:
    """Whether the server wrote the entry within a reply. Of a result, only its call may tell."""
    return all(map(wire.is_by_server, [call.item for call in calls] or wire.pieces(entry.item)))


def _references(wire: Wire, entry: Entry) -> list[object]:
    if entry.results:
        return [result.id for result in entry.results if result.id]
    return [str(found) for path in wire.kind(entry.item).refers if (found := at_path(entry.item, path))]


def staying(wire: Wire, entries: Sequence[Entry]) -> tuple[set[Entry], set[Entry]]:
    """The entries that no cut leaves out; and the calls that are still running, whose whole units must stay."""
    always: set[Entry] = set()
    latest: dict[object, Entry] = {}
    running: dict[object, Entry] = {}
    for entry in entries:
        if entry.role == "system":
            always.add(entry)
        elif entry.role == "other":
            kind = wire.kind(entry.item)
            if kind.stays is Stays.IF_LATEST:
                latest[entry.item.get(wire.kind_key)] = entry
            elif kind.stays is not Stays.NEVER:
                always.add(entry)
        elif entry.calls and entry.calls[0].optional and wire.kind(entry.item).stays is Stays.UNTIL_ANSWERED:
            running[entry.calls[0].id] = entry
        elif running and entry.results:
            running.pop(entry.results[0].id, None)
    return always | set(latest.values()), set(running.values())


def loaders(wire: Wire, units: Sequence[Unit]) -> dict[int, set[int]]:
    """For each unit that calls a tool which a search has loaded: the earlier units that hold those searches."""
    needs: dict[int, set[int]] = defaultdict(set)
    loaded: dict[object, int] = {}
    for at, unit in enumerate(units if wire.declaring_types else ()):
        for entry in unit.entries:
            if entry.item.get(wire.kind_key) in wire.declaring_types:
                found = declarations({"tools": added_by(entry.item, wire.kind(entry.item))})
                loaded |= {str(each.get("name")): at for each in found}
            for call in entry.calls if loaded else ():
                if loaded.get(call.name, at) != at:
                    needs[at].add(loaded[call.name])
    return dict(needs)
