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
    """The units of one history, and the ties between them."""

    def __init__(self, wire: Wire, entries: Sequence[Entry], lasting: set[Entry]) -> None:
        """`lasting` has the entries that stay whatever is cut, and so take nothing with them."""
        self.units: list[Unit] = []
        self.inside: set[int] = set()  # the units that go on with a reply, and before which nothing may be put
        self.stretches: list[int] = []  # where each step begins if it takes in all up to its latest result
        self._wire, self._lasting = wire, lasting
        self._leaders: dict[int, int] = {}  # for a unit that is tied to others: an earlier one of them
        self._is_open = False  # whether a further item of the model's belongs to the latest unit
        self._lead: int | None = None  # the unit without which the rest of this reply is not valid
        places: list[int] = []  # each entry's unit
        for entry, called, is_issued in links(wire, entries):
            places.append(here := self._place(entry, places[called[0]] if called else None))
            if is_issued and wire.joined:
                self._continue_reply(entry, here)
            else:
                self._lead = None

    def _place(self, entry: Entry, call: int | None) -> int:
        """Puts the entry in the latest unit or in a new one. `call` is the unit of the call that it refers to."""
        units = self.units
        is_step = self._wire.joined and (entry.role == "model" or (self._is_open and entry.unknown))
        is_prompt_result = entry.role == "tool" and bool(units) and call in (None, len(units) - 1)
        if is_prompt_result or (is_step and self._is_open):
            units[-1].entries.append(entry)
        else:
            if not (is_step and units and units[-1].entries[-1].role == "model"):
                self.stretches.append(len(units))
            # A history that opens with results answers calls that the server holds.
            units.append(Unit(self._wire, [entry], entry in self._lasting or (not units and entry.role == "tool")))
        here, self._is_open = len(units) - 1, is_step
        if call is not None and call < here:
            self._tie(call, here)
            # An MCP call that completes an earlier step ends its unit, or a run of approvals would all be tied.
            self._is_open = bool(entry.calls)
            if entry.results:
                del self.stretches[bisect_right(self.stretches, call) :]
        return here

    def _continue_reply(self, entry: Entry, here: int) -> None:
        """Reasoning leads what follows it. On Google's wires the reply's first item does."""
        if self._wire.kind(entry.item).leads or (self._lead is None and self._wire.adjacent and entry.role == "model"):
            self._lead = here
        elif self._lead is not None and self._lead < here and not self.units[here].pinned:
            self._tie(self._lead, here)
            self.inside.update(range(self._lead + 1, here + 1))
            self._lead = here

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
