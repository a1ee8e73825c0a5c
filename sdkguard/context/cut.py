"""Decides what to leave out. All sizes here are estimates."""

from collections.abc import Set
from dataclasses import dataclass

from sdkguard.context.outline import Outline
from sdkguard.view import Json

_LEAST_CAP = 48
_WITNESSES = 9


@dataclass(frozen=True, slots=True)
class Cut:
    """Units before `start` are left out, but for those in `kept`. Results before `until` are held to `cap`."""

    start: int = 0
    kept: frozenset[int] = frozenset()
    until: int = 0  # how many units there were when the cut was made
    cap: float | None = None
    trigger: float = 0.0  # the size that the request had to stay under

    def shows(self, outline: Outline, at: int, summarised: Set[int]) -> bool:
        if outline.units[at].pinned or at == outline.question:
            return True
        return (at >= self.start or at in self.kept) and at not in summarised

    def cap_at(self, at: int) -> float | None:
        return self.cap if at < self.until else None

    def size(self, outline: Outline, summarised: Set[int], stop_at: float = float("inf")) -> float:
        """The request's size. Counting ends past `stop_at`, so a huge history costs no more than a window of it."""
        total = outline.overhead
        for at in reversed(range(len(outline.units))):
            if self.shows(outline, at, summarised):
                total += outline.units[at].size(self.cap_at(at))
                if total > stop_at:
                    break
        return total

    def record(self, outline: Outline) -> Json:
        stride = max(1, self.until // _WITNESSES)
        return {
            "start": outline.mark(self.start),
            "kept": [outline.mark(at) for at in sorted(self.kept)],
            "after": self.until - self.start,
            "cap": self.cap,
            "trigger": self.trigger,
            "witnesses": outline.digests[: self.until][::-stride],
        }


def located(record: Json, outline: Outline) -> Cut | None:
    """The recorded cut in this conversation; None if it was made in another."""
    start, witnesses = outline.locate(record["start"]), record["witnesses"]
    if start is None or 2 * sum(digest in outline.places for digest in witnesses) <= len(witnesses):
        return None
    kept = frozenset(at for mark in record["kept"] if (at := outline.locate(mark)) is not None)
    return Cut(start, kept, start + record["after"], record["cap"], record["trigger"])


def plan(outline: Outline, previous: Cut, summarised: Set[int], trigger: float, depth: float) -> Cut:
    """A cut that fills `depth` of the room which the messages that must stay leave under `trigger`."""
    units, question, first = outline.units, outline.question, outline.first_user
    fixed = {at for at, unit in enumerate(units) if unit.pinned or at == question}
    space = trigger - outline.overhead - sum(units[at].size() for at in fixed)
    room = space * depth
    kept = set() if question is None else {question}
    free = [at for at in range(previous.start, len(units)) if at not in fixed and at not in summarised]
    cap = max(room / 2, _LEAST_CAP)
    if first is not None and first not in fixed and units[first].size() <= room * 0.75:
        kept.add(first)
        free = [at for at in free if at != first]
        space, room = space - units[first].size(), room - units[first].size() / 2
    shown: list[int] = []
    if free:
        latest = units[free[-1]]
        if latest.size(cap) > room and latest.results:
            cap = max((room - latest.size(0)) / len(latest.results), _LEAST_CAP)
        if latest.size(cap) <= space or question is None or free[-1] > question:
            shown.append(free.pop())
            room -= latest.size(cap)
    while shown and free and units[free[-1]].size(cap) <= room:
        room -= units[free[-1]].size(cap)
        shown.append(free.pop())
    # What room is left goes to the results that are being shortened.
    over = sum(size > cap for at in (*shown, *fixed) for size in units[at].results)
    cap += max(room, 0) / max(over, 1)
    start = min(free[-1] + 1, len(units) - 1) if free else previous.start
    return Cut(start, frozenset(at for at in kept if at < start), len(units), cap if over else None, trigger)
