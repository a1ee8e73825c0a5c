"""A conversation as whole steps: the units that are kept or left out together."""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from dataclasses import dataclass, field
from functools import cached_property
from hashlib import sha256
from itertools import pairwise

from sdkguard.context.estimate import of_result, of_value
from sdkguard.history.pairing import calls_by_result
from sdkguard.history.request import Request
from sdkguard.state.identity import canonical
from sdkguard.wires.view import Entry, spans, without

PINNED_ROLES = ("system", "other")


@dataclass(slots=True, eq=False)
class Unit:
    """A user message, a system message, or a model step with its results."""

    entries: list[Entry]
    pinned: bool = False
    sizes: tuple[float, list[float]] | None = field(default=None)  # of all but its results, and of each result

    def size(self, cap: float | None = None) -> float:
        if self.sizes is None:
            results = [of_result(r.value) for entry in self.entries for r in entry.results if not r.read_only]
            self.sizes = sum(of_value(entry.item) for entry in self.entries) - sum(results), results
        rest, results = self.sizes
        return rest + sum(results if cap is None else (min(size, cap) for size in results))

    @property
    def results(self) -> list[float]:
        self.size()
        return self.sizes[1] if self.sizes else []


class Outline:
    def __init__(self, request: Request) -> None:
        self.wire, self.units = request.wire, _units(request)
        self.overhead = of_value(without(request.body, request.wire.key))
        asked = [at for at, u in enumerate(self.units) if any(e.role == "user" and not e.ours for e in u.entries)]
        self.first_question = asked[0] if asked else None
        self.last_question = asked[-1] if asked else None
        # The application's own latest unit. Any after it are the hidden rounds of this call.
        self.latest = next((at for at in reversed(range(len(self.units))) if not self.units[at].entries[0].ours), 0)
        pinned = (at for at, unit in enumerate(self.units) if unit.pinned)
        self.always_shown = frozenset({*pinned, *asked[-1:], *([self.latest] if self.units else ())})  # never left out

    @cached_property
    def digests(self) -> list[str]:
        """What each unit says, which still finds it after the application has edited the history elsewhere."""
        return [sha256(canonical(self.wire, unit.entries, ids=True)).hexdigest()[:16] for unit in self.units]

    @cached_property
    def places(self) -> dict[str, list[int]]:
        places = defaultdict(list)
        for at, digest in enumerate(self.digests):
            places[digest].append(at)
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


def _units(request: Request) -> list[Unit]:
    entries, wire = request.entries, request.wire
    # Where other items may stand between a call and its result, they all go together.
    calls = {} if wire.adjacent else calls_by_result(wire, entries, request.pairing)
    places = {call: at for at, entry in enumerate(entries) for call in entry.calls} if calls else {}
    starts: list[int] = []
    for start, _ in spans(entries, wire.joined):
        if entries[start].role != "tool" or not starts:
            starts.append(start)
        elif called := [places[calls[result]] for result in entries[start].results if result in calls]:
            del starts[bisect_right(starts, min(called)) :]
    # A history that opens with results answers calls that the server holds.
    pinned = (*PINNED_ROLES, "tool")
    return [Unit(list(entries[a:b]), entries[a].role in pinned) for a, b in pairwise([*starts, len(entries)])]
