"""Decides what to leave out: old tool output first, then old steps, and the newest result last of all.

Each new cut misses the prompt cache from its first change on. So it frees much room, and the next one is far off.
"""

from collections.abc import Iterable, Set
from dataclasses import dataclass, replace

from sdkguard.config.options import CONTEXT_TOOLS
from sdkguard.context.cut import GAP_NOTE_SIZE, Cut
from sdkguard.context.mask import LEAST_MASKED
from sdkguard.context.outline import Outline
from sdkguard.context.shorten import fair_share

_LEAST_CAP = 48
_FEW_RESULTS = 1_000  # the recent output that a model needs to work with, even in a small window
_MOST_SKIPPED = 2  # more would leave a history of holes
# As shares of the space that is left beside what must stay. `python -m benchmarks.runs` shows what they do.
_RECENT_OUTPUT = (0.05, 0.3)  # the least and the most that stays unmasked even if steps have to go
_ENOUGH = 0.8  # if the request comes down to this with the steps that it had, none of them goes
_OVERSIZED = 0.25  # a larger old result is shortened, so that those before it need not be masked
_SHORTENED = (0.35, 0.7)  # the least and the most that is kept of a newest result which cannot fit


@dataclass(frozen=True, slots=True)
class Goal:
    threshold: float  # the size to stay under
    fill: float  # the share of the space that a cut of steps fills
    markup: float = 1.0  # by how much the newest result may exceed its estimate
    is_gentle: bool = True  # a fuller request will do if that saves the steps
    is_desperate: bool = False  # the threshold is in doubt, so even the newest result may take only a part of it
    masks: bool = True


def plan_cut(outline: Outline, previous: Cut, summarised: Set[int], goal: Goal) -> Cut:
    return _Planner(outline, previous, summarised, goal).plan()


class _Planner:
    def __init__(self, outline: Outline, previous: Cut, summarised: Set[int], goal: Goal) -> None:
        self._outline, self._previous, self._summarised, self._goal = outline, previous, summarised, goal
        self._last, self._newest = len(outline.units) - 1, outline.newest_result()

    def plan(self) -> Cut:
        outline, previous, goal = self._outline, self._previous, self._goal
        least = self._least()
        floor = self._size(least)
        space = goal.threshold - floor - (goal.markup - 1) * self._newest_output(least)
        protected = min(max(_RECENT_OUTPUT[0] * space, _FEW_RESULTS), _RECENT_OUTPUT[1] * space)
        recent = self._unmasked(replace(least, start=0), protected, space)
        cut = self._with_steps(recent, least, space)
        if goal.is_gentle:
            skipped, caps = previous.skipped | cut.skipped, {**previous.caps, **least.caps}
            same = replace(previous, until=least.until, threshold=goal.threshold, skipped=skipped, caps=caps, cap=None)
            if same.fits(outline, self._summarised, floor + _ENOUGH * space):
                return same  # shortening the newest result was all it took
            fewer = replace(same, masked=max(recent.masked, previous.masked), caps=recent.caps)
            if cut.start > previous.start and fewer.fits(outline, self._summarised, floor + _ENOUGH * space):
                return self._unmasked(fewer, floor + goal.fill * space - self._size(fewer), space, previous.masked)
        return self._unmasked(cut, floor + goal.fill * space - self._size(cut), space)

    def _size(self, cut: Cut) -> float:
        return cut.size(self._outline, self._summarised)

    def _only(self, units: Iterable[int], cap: float | None = None, *, bare: bool = True) -> Cut:
        """A cut that shows no more than these units, with their newest results held to `cap`."""
        outline, count, kept = self._outline, self._last + 1, frozenset(units)
        masked = self._newest if self._goal.masks else 0
        large = (at for at in kept if cap and any(output.size > cap for output in outline.sizes(at).outputs))
        caps = {at: cap for at in large if cap and at >= masked}
        return Cut(count, kept, masked, caps, count, self._goal.threshold, bare=bare)

    def _newest_output(self, cut: Cut) -> float:
        return sum(min(size, cut.cap_at(at)) for at in cut.kept for size in self._newest_sizes(at))

    def _newest_sizes(self, at: int) -> list[float]:
        return [output.size for output in self._outline.sizes(at).outputs if at >= self._newest]

    def _least(self) -> Cut:
        """What must stay; and where they fit, the first question and the whole of the newest result."""
        outline, goal, last = self._outline, self._goal, self._last
        needed, skipped = {*outline.always_shown, last}, frozenset[int]()

        def space_beside(units: Iterable[int]) -> float:
            return goal.threshold - self._size(self._only(units, _LEAST_CAP))

        # The model's own attempt to make room must never be what fails the call.
        if last not in outline.always_shown and self._only_manages_context(last) and space_beside(needed) < 0:
            needed, skipped = needed - {last}, frozenset([last])
        least, full = outline.completed(needed, bare=True), outline.completed(needed | outline.wanted, bare=False)
        bare = space_beside(full) < 0 <= space_beside(least)
        needed = least if bare else full
        first = outline.first_question
        if first is not None and outline.sizes(first).whole <= 0.75 * goal.fill * space_beside(needed):
            needed.add(first)
        with_newest = needed | outline.completed({self._newest}.difference(self._summarised), bare=bare)
        if space_beside(with_newest) >= 0:
            needed = with_newest
        whole = self._only(needed, bare=bare)
        results = self._newest_output(whole)
        space = (goal.threshold - self._size(whole) + results) / goal.markup
        if results <= space * (goal.fill if goal.is_desperate else 1):
            return replace(whole, skipped=skipped)
        sizes = [size for at in needed for size in self._newest_sizes(at)]
        # Of parallel results, all that can stay whole do.
        most = 0 if goal.is_desperate else fair_share(sizes, space)
        cap = max(fair_share(sizes, self._share_of_newest(whole, space)), _LEAST_CAP, *(s for s in sizes if s <= most))
        return replace(self._only(needed, cap, bare=bare), skipped=skipped)

    def _share_of_newest(self, whole: Cut, space: float) -> float:
        """A result that cannot fit takes the room that the steps before it leave."""
        if not self._goal.is_gentle:
            return space * self._goal.fill / (2 if self._goal.is_desperate else 1)
        outline, previous, older = self._outline, self._previous, 0.0
        for at in reversed(previous.shown(outline, self._summarised)):
            if at not in whole.kept and (older := older + previous.size_of(outline, at)) > space:
                break
        return min(max(_ENOUGH * space - older, _SHORTENED[0] * space), _SHORTENED[1] * space)

    def _with_steps(self, masking: Cut, least: Cut, space: float) -> Cut:
        """`least` with the newest steps that fill their share of `space`, once they are masked like `masking`."""
        outline, last, needed = self._outline, self._last, least.kept
        shown, skipped, room = set(needed), set(least.skipped), space * self._goal.fill
        optional = [at for at in range(last) if at not in needed and at not in self._summarised]
        # The answer that the latest question follows on from is worth a shallower cut.
        is_answer = optional and optional[-1] + 1 == outline.last_question == last
        if is_answer and (size := masking.size_of(outline, optional[-1])) <= space:
            room = max(room, size)
        while optional:
            more = set() if optional[-1] in shown else outline.completed(optional[-1:], bare=least.bare) - shown
            size = sum(masking.size_of(outline, at) for at in more)
            if size <= room:
                room -= size
                shown |= more
                optional.pop()
            elif size > space and room > 2 * GAP_NOTE_SIZE and len(skipped) < _MOST_SKIPPED:
                room -= GAP_NOTE_SIZE
                skipped.add(optional.pop())
            else:
                break
        start = optional[-1] + 1 if optional else 0
        # A setting stays until the next cut, even once a later one has taken its place, so that the prefix holds.
        kept = frozenset(at for at in needed if at < start and outline.entries(at)[0].role != "system")
        return replace(masking, start=start, kept=kept, skipped=frozenset(skipped))

    def _unmasked(self, cut: Cut, room: float, space: float, earliest: int = 0) -> Cut:
        """The cut, with as many of the newest masked results back as `room` holds."""
        masked, caps, reach = cut.masked, dict(cut.caps), space
        for at in reversed([at for at in cut.shown(self._outline, self._summarised) if earliest <= at < masked]):
            if (reach := reach - cut.size_of(self._outline, at)) < 0:
                break  # earlier ones will not be shown, and need not be measured
            outputs = self._outline.sizes(at).outputs
            size = sum(output.size - output.masked for output in outputs)
            if size > max(room, 0):
                cap = fair_share([output.size for output in outputs], room / 2)
                if size < _OVERSIZED * space or cap < 2 * LEAST_MASKED:
                    break
                caps[at], size = cap, room / 2
            masked, room = at, room - size
        return replace(cut, masked=masked, caps=caps)

    def _only_manages_context(self, at: int) -> bool:
        return all(call.name in CONTEXT_TOOLS for entry in self._outline.entries(at) for call in entry.calls)
