"""A conversation as whole steps: the units that are kept or left out together."""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property
from hashlib import sha256
from itertools import pairwise

from sdkguard.context.estimate import of_value
from sdkguard.context.units import Unit, loaders, staying, step_starts, unit_starts
from sdkguard.history.request import Request
from sdkguard.state.identity import canonical
from sdkguard.wires.view import Entry, without


class Outline:
    def __init__(self, request: Request) -> None:
        self.wire = wire = request.wire
        self._entries = entries = list(request.entries)
        self._steps = step_starts(wire, entries)
        self._starts = unit_starts(wire, entries, self._steps)
        self.staying, running = staying(wire, entries)  # these entries stay even if their unit goes
        self.units = units = [Unit(wire, entries[a:b]) for a, b in pairwise([*self._starts, len(entries)])]
        self.overhead = of_value(wire.in_window(without(request.body, wire.key)))
        for unit in units:
            # A history that opens with results answers calls that the server holds.
            unit.pinned = unit.entries[0].role == "tool" or unit.entries[0] in self.staying
            if len(unit.entries) > 1 and not unit.pinned and not self.staying.isdisjoint(unit.entries):
                self._move_to_overhead(unit)
        asked = [at for at, u in enumerate(units) if any(e.role == "user" and not e.ours for e in u.entries)]
        self.first_question = asked[0] if asked else None
        self.last_question = asked[-1] if asked else None
        # The application's own latest message or step. Any after it are settings, or the hidden rounds of this call.
        steps = (at for at in reversed(range(len(units))) if not units[at].pinned)
        theirs = (at for at in steps if not all(entry.ours for entry in units[at].entries))
        self.latest = next(theirs, 0)
        pinned = (at for at, u in enumerate(units) if u.pinned or (running and not running.isdisjoint(u.entries)))
        self.always_shown = frozenset({*pinned, *asked[-1:], *([self.latest] if units else ())})  # never left out
        self.needs = loaders(wire, units)  # a unit that is shown brings these with it

    def _move_to_overhead(self, unit: Unit) -> None:
        size = sum(of_value(entry.item) for entry in unit.entries if entry in self.staying)
        self.overhead += size
        unit.sizes = unit.size(0) - size, unit.results

    def _digest(self, entries: Sequence[Entry]) -> str:
        return sha256(canonical(self.wire, entries, ids=True)).hexdigest()[:16]

    @cached_property
    def digests(self) -> list[str]:
        """What each unit says, which still finds it after the application has edited the history elsewhere."""
        return [self._digest(unit.entries) for unit in self.units]

    @cached_property
    def places(self) -> dict[str, list[int]]:
        places = defaultdict(list)
        for at, digest in enumerate(self.digests):
            places[digest].append(at)
        # A stored cut or a summary may name a single step of a unit that has several.
        starts = set(self._starts)
        for start, end in pairwise([*self._steps, len(self._entries)]) if len(starts) < len(self._steps) else ():
            if start not in starts or (end not in starts and end < len(self._entries)):
                places.setdefault(self._digest(self._entries[start:end]), [bisect_right(self._starts, start) - 1])
        return dict(places)

    def locator(self, at: int) -> str:
        return f"{at}:{self.digests[at]}"

    def locate(self, locator: str) -> int | None:
        """Where the unit of a locator is now. Of identical units, the nearest to its old place."""
        was, _, digest = locator.partition(":")
        places = self.places.get(digest, [])
        after = bisect_left(places, int(was))
        return min(places[max(after - 1, 0) : after + 1], key=lambda at: abs(at - int(was)), default=None)

    def prefix_digest(self, count: int) -> str:
        """Names the conversation that the first `count` units make up."""
        return sha256("".join(self.digests[:count]).encode()).hexdigest()[:32]
