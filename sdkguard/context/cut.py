"""Decides what to leave out. All sizes here are estimates."""

from collections.abc import Set
from dataclasses import dataclass, replace

from sdkguard.config.options import CONTEXT_TOOLS
from sdkguard.context.outline import Outline, Unit
from sdkguard.context.shorten import fair_share

_LEAST_CAP = 48
_NOTE = 32  # what the note of a gap takes
_MOST_SKIPPED = 2  # more would leave a history of holes


@dataclass(frozen=True, slots=True)
class Cut:
    """Units before `start` are left out, but for those in `kept`. Results before `until` are held to `cap`."""

    start: int = 0
    kept: frozenset[int] = frozenset()
    until: int = 0  # how many units there were when the cut was made
    cap: float | None = None
    trigger: float = 0.0  # the size that the request had to stay under
    skipped: frozenset[int] = frozenset()  # later units that are left out too, since they could never fit

    def shows(self, outline: Outline, at: int, summarised: Set[int]) -> bool:
        if at in outline.fixed:
            return True
        return (at >= self.start or at in self.kept) and at not in summarised and at not in self.skipped

    def shown(self, outline: Outline, summarised: Set[int]) -> list[int]:
        places = {*outline.fixed, *self.kept, *range(self.start, len(outline.units))}
        return sorted(at for at in places if self.shows(outline, at, summarised))

    def cap_at(self, at: int) -> float | None:
        return self.cap if at < self.until else None

    def size(self, outline: Outline, summarised: Set[int], stop_at: float = float("inf")) -> float:
        """The request's size. Counting ends past `stop_at`, so only a window's worth of a huge history is measured."""
        total, after = outline.overhead, len(outline.units)
        for at in reversed(self.shown(outline, summarised)):
            total += outline.units[at].size(self.cap_at(at)) + _NOTE * (at + 1 < after)
            after = at
            if total > stop_at:
                break
        return total + _NOTE * (after > 0)

    def fits(self, outline: Outline, summarised: Set[int], size: float) -> bool:
        return self.size(outline, summarised, size) <= size


UNCUT = Cut()


def shortening(outline: Outline, previous: Cut, summarised: Set[int], trigger: float) -> Cut | None:
    """A cut that only shortens oversized results, if that alone makes room for a while."""
    space = trigger - outline.overhead
    # The cap that earlier results already have keeps the prefix as it was.
    cap = previous.cap if previous.cap and space / 8 <= previous.cap <= space / 4 else max(space / 4, _LEAST_CAP)
    cut = replace(previous, until=len(outline.units), cap=cap, trigger=trigger)
    return cut if cut.fits(outline, summarised, trigger - space / 5) else None


def plan(outline: Outline, previous: Cut, summarised: Set[int], trigger: float, depth: float) -> Cut:
    """A cut that fills `depth` of the room which the messages that must stay leave under `trigger`."""
    units, first, last = outline.units, outline.first_user, len(outline.units) - 1
    needed, skipped = {*outline.fixed, last}, set()
    # The model's own attempt to make room must never be what fails the call.
    if last not in outline.fixed and _only_manages_context(units[last]):
        if outline.overhead + sum(units[at].size(_LEAST_CAP) for at in needed) + _NOTE > trigger:
            needed.remove(last)
            skipped.add(last)
    results = [size for at in needed for size in units[at].results]
    space = trigger - outline.overhead - sum(units[at].size(0) for at in needed) - _NOTE
    room = space * depth
    free = [at for at in range(previous.start, last) if at not in needed and at not in summarised]
    if first is not None and first not in needed and units[first].size() <= room * 0.75:
        needed.add(first)
        free = [at for at in free if at != first]
        space, room = space - units[first].size(), room - units[first].size() / 2
    cap = max(room / 2, _LEAST_CAP)
    if sum(min(size, cap) for size in results) > room:
        cap = max(fair_share(results, room), _LEAST_CAP)
    room -= sum(min(size, cap) for size in results)
    shown = list(needed)
    # The answer that the latest question follows on from is worth a shallower cut.
    if free and free[-1] + 1 == outline.question == last and units[free[-1]].size(cap) <= space:
        room = max(room, units[free[-1]].size(cap))
    while free:
        size = units[free[-1]].size(cap)
        if size <= room:
            room -= size
            shown.append(free.pop())
        elif size > space and room > 2 * _NOTE and len(skipped) < _MOST_SKIPPED:
            room -= _NOTE
            skipped.add(free.pop())
        else:
            break
    # What room is left goes to the results that are being shortened.
    over = sum(size > cap for at in shown for size in units[at].results)
    cap += max(room, 0) / max(over, 1)
    start = free[-1] + 1 if free else previous.start
    kept = frozenset(at for at in needed if at < start and not units[at].pinned)
    return Cut(start, kept, len(units), cap if over else None, trigger, frozenset(skipped))


def _only_manages_context(unit: Unit) -> bool:
    return all(call.name in CONTEXT_TOOLS for entry in unit.entries for call in entry.calls)
