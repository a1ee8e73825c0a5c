"""Decides what to leave out. All sizes here are estimates."""

from collections.abc import Iterable, Set
from dataclasses import dataclass, replace

from sdkguard.config.options import CONTEXT_TOOLS
from sdkguard.context.outline import Outline
from sdkguard.context.shorten import fair_share
from sdkguard.context.units import Unit

_LEAST_CAP = 48
_GAP_NOTE_SIZE = 32  # what the note of a gap takes
_MOST_SKIPPED = 2  # more would leave a history of holes


@dataclass(frozen=True, slots=True)
class Cut:
    """Units before `start` are left out, but for those in `kept`. Results before `until` are held to `cap`."""

    start: int = 0
    kept: frozenset[int] = frozenset()
    until: int = 0  # how many units there were when the cut was made
    cap: float | None = None
    threshold: float = 0.0  # the size that the request had to stay under
    skipped: frozenset[int] = frozenset()  # later units that are left out too, since they could never fit
    bare: bool = False  # there is no room for running programs and for the searches of tools in use

    def shown(self, outline: Outline, summarised: Set[int]) -> list[int]:
        places = {*self.kept, *range(self.start, len(outline.units))}.difference(summarised, self.skipped)
        places.update(outline.always_shown, () if self.bare else outline.wanted)
        return sorted(outline.completed(places, bare=self.bare))

    def cap_at(self, at: int) -> float | None:
        return self.cap if at < self.until else None

    def size(self, outline: Outline, summarised: Set[int], stop_at: float = float("inf")) -> float:
        """The request's size. Counting ends past `stop_at`, so only a window's worth of a huge history is measured."""
        total, after = outline.overhead, len(outline.units)
        for at in reversed(self.shown(outline, summarised)):
            total += outline.units[at].size(self.cap_at(at)) + _GAP_NOTE_SIZE * (self.start <= at < after - 1)
            after = at
            if total > stop_at:
                break
        return total + _GAP_NOTE_SIZE * (after > 0 or self.start > 0)  # all gaps before `start` share one note

    def fits(self, outline: Outline, summarised: Set[int], size: float) -> bool:
        return self.size(outline, summarised, size) <= size


UNCUT = Cut()


def shorten_only(outline: Outline, previous: Cut, summarised: Set[int], threshold: float) -> Cut | None:
    """A cut that only shortens oversized results, if that alone makes room for a while."""
    space = threshold - outline.overhead
    # The cap that earlier results already have keeps the prefix as it was.
    cap = previous.cap if previous.cap and space / 8 <= previous.cap <= space / 4 else max(space / 4, _LEAST_CAP)
    cut = replace(previous, until=len(outline.units), cap=cap, threshold=threshold)
    return cut if cut.fits(outline, summarised, threshold - space / 5) else None


def plan_cut(outline: Outline, previous: Cut, summarised: Set[int], threshold: float, fill: float) -> Cut:
    """A cut that fills `fill` of the room which the messages that must stay leave under `threshold`."""
    units, first, last = outline.units, outline.first_question, len(outline.units) - 1
    needed, skipped = {*outline.always_shown, last}, set()

    def is_too_much(places: Iterable[int]) -> bool:
        return outline.overhead + sum(units[at].size(_LEAST_CAP) for at in places) + _GAP_NOTE_SIZE > threshold

    # The model's own attempt to make room must never be what fails the call.
    if last not in outline.always_shown and _only_manages_context(units[last]) and is_too_much(needed):
        needed.remove(last)
        skipped.add(last)
    least, full = outline.completed(needed, bare=True), outline.completed(needed | outline.wanted, bare=False)
    bare = is_too_much(full) and not is_too_much(least)
    needed = least if bare else full
    results = [size for at in needed for size in units[at].results]
    space = threshold - outline.overhead - sum(units[at].size(0) for at in needed) - _GAP_NOTE_SIZE
    room = space * fill
    optional = [at for at in range(previous.start, last) if at not in needed and at not in summarised]
    if first is not None and first not in needed and units[first].size() <= room * 0.75:
        needed.add(first)
        optional = [at for at in optional if at != first]
        space, room = space - units[first].size(), room - units[first].size() / 2
    cap = max(room / 2, _LEAST_CAP)
    if sum(min(size, cap) for size in results) > room:
        cap = max(fair_share(results, room), _LEAST_CAP)
    room -= sum(min(size, cap) for size in results)
    shown = set(needed)
    # The answer that the latest question follows on from is worth a shallower cut.
    if optional and optional[-1] + 1 == outline.last_question == last and units[optional[-1]].size(cap) <= space:
        room = max(room, units[optional[-1]].size(cap))
    while optional:
        more = set() if optional[-1] in shown else outline.completed(optional[-1:], bare=bare) - shown
        size = sum(units[at].size(cap) for at in more)
        if size <= room:
            room -= size
            shown |= more
            optional.pop()
        elif size > space and room > 2 * _GAP_NOTE_SIZE and len(skipped) < _MOST_SKIPPED:
            room -= _GAP_NOTE_SIZE
            skipped.add(optional.pop())
        else:
            break
    # What room is left goes to the results that are being shortened.
    over = sum(size > cap for at in shown for size in units[at].results)
    cap += max(room, 0) / max(over, 1)
    start = optional[-1] + 1 if optional else previous.start
    # A setting stays until the next cut, even once a later one has taken its place, so that the prefix holds.
    kept = frozenset(at for at in needed if at < start and units[at].entries[0].role != "system")
    return Cut(start, kept, len(units), cap if over else None, threshold, frozenset(skipped), bare)


def _only_manages_context(unit: Unit) -> bool:
    return all(call.name in CONTEXT_TOOLS for entry in unit.entries for call in entry.calls)
