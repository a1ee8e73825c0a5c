"""Divides a history into the units that are kept or left out, and finds those that only go together."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Container, Sequence
from dataclasses import dataclass
from hashlib import sha256
from operator import attrgetter

from sdkguard.context.sizes import Sizes
from sdkguard.context.staying import Staying
from sdkguard.history.beginnings import Beginnings, with_own_tables
from sdkguard.history.links import links
from sdkguard.state.identity import add_canonical
from sdkguard.wires.base import Wire
from sdkguard.wires.view import Entry

_ITEM_BYTES = 500


@dataclass(slots=True, eq=False)
class Unit:
    """A message, a model's step with the results that follow it, or a result that comes later."""

    start: int  # it has the entries `start:end`
    end: int
    sizes: Sizes | None = None  # measured when they are first needed


def divided(history: Beginnings, *, searchable: bool) -> "Division":
    """`searchable` decides what a masked result says, and so what the units measure."""

    def extended(division: Division, start: int, end: int) -> Division:
        return division.extended(history.entries, start, end)

    return history.fold(("units", searchable), Division(history.wire), extended, _ITEM_BYTES)


def digest_of(wire: Wire, entries: Sequence[Entry]) -> str:
    """What a unit says, which still finds it after the application has edited the history elsewhere."""
    return add_canonical(sha256(), wire, entries, ids=True).hexdigest()[:16]


class Division:
    """The units of one history, and the ties between them. It holds places and hashes, and none of the history."""

    def __init__(self, wire: Wire) -> None:
        self.units: list[Unit] = []
        self.digests: list[str] = []
        self.staying = Staying(wire)
        self.questions: list[int] = []  # the units with a message of the user's
        self.compressing: dict[int, None] = {}  # those with a call of the tool `compress`
        self.stretches: list[int] = []  # where each step begins if it takes in all up to its latest result
        self._wire = wire
        self._calls: dict[object, int] = {}  # the place of the latest call under each id
        self._ties: list[tuple[int, int]] = []  # a call's unit, and a later one that refers to it
        self._led: dict[int, int] = {}  # for a unit that goes on with a reply: the one without which it is not valid
        self._is_open = False  # whether a further item of the model's belongs to the latest unit
        self._follows_model = False  # whether the latest entry is the model's
        self._lead: int | None = None  # the unit that leads this reply

    def extended(self, entries: Sequence[Entry], start: int, end: int) -> "Division":
        """A division that has the entries `start:end` too. A unit must begin at `start`."""
        twin, known = with_own_tables(self), len(self.units)
        twin.staying = with_own_tables(self.staying)
        linked = links(self._wire, entries, start, end, twin._calls)
        for place, (entry, called, is_issued) in enumerate(linked, start):
            twin._add(entry, place, twin._unit_at(called[0]) if called else None, is_issued)
        part = entries[start:end]
        twin.digests += [digest_of(self._wire, part[u.start - start : u.end - start]) for u in twin.units[known:]]
        return twin

    def _unit_at(self, place: int) -> int:
        return bisect_right(self.units, place, key=attrgetter("start")) - 1

    def _add(self, entry: Entry, place: int, call: int | None, is_issued: bool) -> None:
        """`call` is the unit of the call that the entry refers to."""
        here = self._place(entry, place, call)
        self.staying.add(entry, place, here)
        if entry.role == "user" and not entry.ours:
            self.questions.append(here)
        for made in entry.calls:
            if made.name == "compress":
                self.compressing[here] = None
        if not (is_issued and self._wire.joined):
            self._lead = None
        # Reasoning leads what follows it. On Google's wires the reply's first item does.
        elif self._wire.kind(entry.item).leads or (
            self._lead is None and self._wire.adjacent and entry.role == "model"
        ):
            self._lead = here
        elif self._lead is not None and self._lead < here:
            self._led[here] = self._lead

    def _place(self, entry: Entry, place: int, call: int | None) -> int:
        """Puts the entry in the latest unit or in a new one."""
        units = self.units
        is_step = self._wire.joined and (entry.role == "model" or (self._is_open and entry.unknown))
        is_prompt_result = entry.role == "tool" and bool(units) and call in (None, len(units) - 1)
        if is_prompt_result or (is_step and self._is_open):
            units[-1].end = place + 1
        else:
            if not (is_step and self._follows_model):
                self.stretches.append(len(units))
            units.append(Unit(place, place + 1))
        here, self._is_open, self._follows_model = len(units) - 1, is_step, entry.role == "model"
        if call is not None and call < here:
            self._ties.append((call, here))
            # An MCP call that completes an earlier step ends its unit, or a run of approvals would all be tied.
            self._is_open = bool(entry.calls)
            if entry.results:
                del self.stretches[bisect_right(self.stretches, call) :]
        return here

    def inside(self, pinned: Container[int]) -> set[int]:
        """The units that go on with a reply, and before which nothing may be put."""
        ends = dict(self._replies(pinned))
        return {at for lead, last in ends.items() for at in range(lead + 1, last + 1)}

    def groups(self, pinned: Container[int]) -> dict[int, list[int]]:
        """For each unit that is tied to others: all of them."""
        leaders: dict[int, int] = {}  # for each such unit: an earlier one of its group

        def first(at: int) -> int:
            while (earlier := leaders.get(at, at)) != at:
                leaders[at] = leaders[earlier]  # halves the way for the next time
                at = earlier
            return at

        for tie in (*self._ties, *self._replies(pinned)):
            earliest, later = sorted(map(first, tie))
            leaders[earliest] = leaders[later] = earliest
        members = defaultdict(list)
        for at in list(leaders):
            members[first(at)].append(at)
        return {at: group for group in members.values() for at in group}

    def _replies(self, pinned: Container[int]) -> list[tuple[int, int]]:
        """A `pinned` unit stays whatever is cut, and so takes nothing with it."""
        return [(lead, unit) for unit, lead in self._led.items() if unit not in pinned]
