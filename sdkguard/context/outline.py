"""A conversation as units, with what a cut must know of them."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable
from functools import cached_property
from hashlib import sha256
from itertools import pairwise

from sdkguard.context.estimate import of_value
from sdkguard.context.staying import Loaders, lasting, running
from sdkguard.context.units import Division
from sdkguard.history.request import Request
from sdkguard.state.identity import canonical
from sdkguard.wires.tool_choice import tool_choice
from sdkguard.wires.view import Entry, without


class Outline:
    def __init__(self, request: Request) -> None:
        self.wire = wire = request.wire
        entries = list(request.entries)
        self.lasting = lasting(wire, entries)
        division = Division(wire, entries, self.lasting)
        self.units = units = division.units
        self.overhead = of_value(wire.in_window(without(request.body, wire.key)))
        asked = [at for at, u in enumerate(units) if any(e.role == "user" and not e.ours for e in u.entries)]
        self.first_question = asked[0] if asked else None
        self.last_question = asked[-1] if asked else None
        # The application's own latest message or step. Any after it are settings, or the hidden rounds of this call.
        steps = (at for at in reversed(range(len(units))) if not units[at].pinned)
        self.latest = next((at for at in steps if not all(entry.ours for entry in units[at].entries)), 0)
        pinned = (at for at, unit in enumerate(units) if unit.pinned)
        self.always_shown = frozenset({*pinned, *asked[-1:], *([self.latest] if units else ())})  # never left out
        self._groups, self._inside, loaders = division.groups(), division.inside, Loaders(wire, units)
        self._loaders, self._stretches = loaders.of_unit, division.stretches
        chosen = [("", name) for name in tool_choice(request.body).names] if loaders.of_tool else []
        # These are only left out if nothing else makes the request fit.
        self.wanted = running(wire, units) | {loaders.of_tool[key] for key in chosen if key in loaders.of_tool}

    def completed(self, places: Iterable[int], *, bare: bool) -> set[int]:
        """These units, those that are tied to them, and unless `bare` the searches that loaded their tools."""
        found = self._with_groups(set(places))
        if bare or not self._loaders:
            return found
        return found | self._with_groups({each for at in found for each in self._loaders.get(at, ())})

    def _with_groups(self, places: set[int]) -> set[int]:
        groups = {id(group): group for at in places if (group := self._groups.get(at))} if self._groups else {}
        return places.union(*groups.values())

    def head(self, at: int) -> int:
        """The nearest unit, from this one back, before which a message may be put."""
        while at in self._inside:
            at -= 1
        return at

    @cached_property
    def digests(self) -> list[str]:
        """What each unit says, which still finds it after the application has edited the history elsewhere."""
        return [self._digest(unit.entries) for unit in self.units]

    def _digest(self, entries: list[Entry]) -> str:
        return sha256(canonical(self.wire, entries, ids=True)).hexdigest()[:16]

    @cached_property
    def places(self) -> dict[str, list[int]]:
        places = defaultdict(list)
        for at, digest in enumerate(self.digests):
            places[digest].append(at)
        # Cuts and summaries in stores may name a whole stretch from a call to its late result.
        for start, end in pairwise([*self._stretches, len(self.units)]):
            if end - start > 1:
                places[self._digest([entry for unit in self.units[start:end] for entry in unit.entries])].append(start)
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
