"""What is left out of a request. All sizes here are estimates."""

from collections.abc import Mapping, Set
from dataclasses import dataclass, field

from sdkguard.context.outline import Outline

GAP_NOTE_SIZE = 32  # what the note of a gap takes
NO_CAP = float("inf")


@dataclass(frozen=True, slots=True)
class Cut:
    """Units before `start` are left out, but for those in `kept`. Those before `masked` lose their large results."""

    start: int = 0
    kept: frozenset[int] = frozenset()
    masked: int = 0
    caps: Mapping[int, float] = field(default_factory=dict)  # the units whose results are shortened, and to what size
    until: int = 0  # how many units there were when the cut was made
    threshold: float = 0.0  # the size that the request had to stay under
    skipped: frozenset[int] = frozenset()  # later units that are left out too, since they could never fit
    bare: bool = False  # there is no room for running programs and for the searches of tools in use
    cap: float | None = None  # for all results before `until`. Only cuts that older releases have stored have one.

    def shown(self, outline: Outline, summarised: Set[int]) -> list[int]:
        places = {*self.kept, *range(self.start, len(outline.units))}.difference(summarised, self.skipped)
        places.update(outline.always_shown, () if self.bare else outline.wanted)
        return sorted(outline.completed(places, bare=self.bare))

    def cap_at(self, at: int) -> float:
        return self.caps.get(at, self.cap if self.cap and at < self.until else NO_CAP)

    def spares(self, at: int) -> bool:
        """Whether the unit's results stay as they are, however large."""
        return at >= self.masked and at not in self.caps and not self.cap

    def size_of(self, outline: Outline, at: int) -> float:
        """The size of one unit as it is shown."""
        whole, size, outputs = outline.sizes(at)
        if self.spares(at):
            return whole
        cap = self.cap_at(at)
        for output in outputs:
            size += output.masked if output.note and at < self.masked else min(output.size, cap)
        return size

    def size(self, outline: Outline, summarised: Set[int], stop_at: float = NO_CAP) -> float:
        """The request's size. Counting ends past `stop_at`, so only a window's worth of a huge history is measured."""
        total, after = outline.overhead, len(outline.units)
        for at in reversed(self.shown(outline, summarised)):
            total += self.size_of(outline, at) + GAP_NOTE_SIZE * (self.start <= at < after - 1)
            after = at
            if total > stop_at:
                break
        return total + GAP_NOTE_SIZE * (after > 0 or self.start > 0)  # all gaps before `start` share one note

    def fits(self, outline: Outline, summarised: Set[int], size: float) -> bool:
        return self.size(outline, summarised, size) <= size


UNCUT = Cut()
