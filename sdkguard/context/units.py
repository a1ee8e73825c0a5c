"""Divides a history into the units that are kept or left out, and finds those that only go together."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from sdkguard.context.estimate import of_result, of_value
from sdkguard.history.links import links
from sdkguard.wires.base import Wire
from sdkguard.wires.view import Entry


@dataclass(slots=True, eq=False)
class Unit:
    """A message, a model's step with the results that follow it, or a result that comes later."""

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


class Division:
    def __init__(self, wire: Wire, entries: Sequence[Entry], lasting: set[Entry]) -> None:
        """`lasting` has the entries that stay whatever is cut, and so take nothing with them."""
        self.units: list[Unit] = []
        self.inside: set[int] = set()  # the units that go on with a reply, and before which nothing may be put
        self.stretches: list[int] = []  # where each step begins if it takes in all up to its latest result
        self._leaders: dict[int, int] = {}  # for a unit that is tied to others: an earlier one of them
        places: list[int] = []  # each entry's unit
        is_open = False  # whether a further item of the model's belongs to the latest unit
        lead: int | None = None  # the unit without which the rest of this reply is not valid
        for entry, called, is_issued in links(wire, entries):
            here, is_model = len(self.units) - 1, entry.role == "model" or (is_open and entry.unknown)
            is_late = bool(called) and places[called[0]] < here
            if (is_model and is_open) or (entry.role == "tool" and self.units and not is_late):
                self.units[here].entries.append(entry)
            else:
                # A history that opens with results answers calls that the server holds.
                self.units.append(Unit(wire, [entry], entry in lasting or (here < 0 and entry.role == "tool")))
                here += 1
                if not (wire.joined and is_model and here and self.units[here - 1].entries[-1].role == "model"):
                    self.stretches.append(here)
            if is_late and entry.results:
                del self.stretches[bisect_right(self.stretches, places[called[0]]) :]
            places.append(here)
            if refers_back := bool(called) and places[called[0]] < here:
                self._tie(places[called[0]], here)
            # A call that completes an earlier step ends its unit, or a run of approvals would all be tied.
            is_open = is_model and wire.joined and not (refers_back and not entry.calls)
            if not (is_issued and wire.joined):
                lead = None
            elif is_model and (wire.kind(entry.item).leads or (lead is None and wire.adjacent)):
                lead = here
            elif lead is not None and lead < here and not self.units[here].pinned:
                self._tie(lead, here)
                self.inside.update(range(lead + 1, here + 1))
                lead = here

    def _first(self, at: int) -> int:
        while (earlier := self._leaders.get(at, at)) != at:
            self._leaders[at] = self._leaders[earlier]  # halves the way for the next time
            at = earlier
        return at

    def _tie(self, one: int, other: int) -> None:
        first, later = sorted((self._first(one), self._first(other)))
        self._leaders[first], self._leaders[later] = first, first

    def groups(self) -> dict[int, list[int]]:
        """For each unit that is tied to others: all of them."""
        members = defaultdict(list)
        for at in list(self._leaders):
            members[self._first(at)].append(at)
        return {at: group for group in members.values() for at in group}
