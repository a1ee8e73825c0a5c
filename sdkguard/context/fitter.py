"""Fits the requests of one call, and remembers the cut so that later turns keep the same prefix.

Nothing is trimmed on a guess: only under `max_input_tokens`, or once the provider has reported an overflow.
"""

import time
from collections.abc import Set
from dataclasses import asdict, replace

from sdkguard.context import nudges, summaries
from sdkguard.context.anchors import located, recorded
from sdkguard.context.apply import apply_cut
from sdkguard.context.cut import Cut, plan, shortening
from sdkguard.context.gauge import Gauge
from sdkguard.context.outline import Outline
from sdkguard.context.overflow import Overflow
from sdkguard.context.window import LIMIT_TTL, Scale, Window
from sdkguard.effects import Flow
from sdkguard.options import Options
from sdkguard.request import Request
from sdkguard.state.records import LONG_TTL, Records
from sdkguard.view import Json

_DEPTHS = (0.5, 0.5, 0.42, 0.35)  # by the overflows of this call so far: cut deep, and deeper when that failed
_UNCUT = Cut()
_LOOKBACK = 8  # how many of the latest units may be where the previous request ended


class Fitter:
    """The store holds a `window` for each model, a `cut` for each one made, and a `turn` for each request.

    A limit that no error stated is a guess from one refusal, so it is kept for that conversation alone.
    """

    def __init__(self, records: Records, options: Options, known: Json | None) -> None:
        self.outline: Outline | None = None
        self.cut = _UNCUT
        self.summarised: Set[int] = frozenset()
        self.trigger: float | None = None
        self.repeats = 0  # calls of the context tools that the model had made before
        self._records, self._options = records, options
        self._known = Window(**known) if known else None
        self._guessed: Window | None = None  # this conversation's own
        self.gauge = Gauge(self._known, options.max_input_tokens)
        self._cuts: list[Json] | None = None  # the remembered cuts, once they are fetched
        self._nudges: dict[str, str] = {}  # by the mark of the unit that they stand before
        self._new: dict[str, Json] = {}  # records to keep if the request is accepted

    @property
    def active(self) -> bool:
        return bool(self._known or self.gauge.overflows or self._options.max_input_tokens or self._options.compress)

    @property
    def stalled(self) -> bool:
        """The model repeats itself even after being told, so further hidden rounds would only cost money."""
        return self.repeats >= 2

    def load(self, request: Request) -> Flow[None]:
        """Reads the request, and once a call fetches what earlier turns have left."""
        self.outline = outline = Outline(request)
        if self._cuts is not None or not outline.units:
            return
        self._cuts = []
        if not self._known:
            return
        cuts = self._cut_prefix(outline)
        ends = [self._turn_key(outline, at + 1) for at in range(len(outline.units))[-_LOOKBACK:]]
        own = self._guess_key(outline)
        found = yield from self._records.get([*(cuts + digest for digest in outline.places), *ends, own])
        if found.get(own) and (guessed := Window(**found[own])).limit and guessed.until > time.time():
            self._guessed = self.gauge.window = replace(guessed, rate=self._known.rate)
        self._cuts = [record for key, record in found.items() if key.startswith(cuts)]
        if turn := next((found[key] for key in reversed(ends) if key in found), None):
            self._nudges = turn["nudges"]
            self.gauge.scale = Scale(self.gauge.window.rate, turn["estimate"], turn["tokens"])

    def _turn_key(self, outline: Outline, count: int) -> str:
        return f"{self._records.key('turn', self._options.max_input_tokens)}:{outline.trail(count)}"

    def _cut_prefix(self, outline: Outline) -> str:
        return self._records.key("cut", self._options.max_input_tokens, _opening(outline)) + ":"

    def _guess_key(self, outline: Outline) -> str:
        return self._records.key("window", _opening(outline))

    def fit(self, request: Request, *, trim: bool, tools: bool) -> None:
        """Stages the edits. `tools` says that the model can use the context tools in this request."""
        outline, compress = self.outline, self._options.compress
        if outline is None or not outline.units:
            return
        self.summarised, since = summaries.summarised(outline) if compress else (frozenset(), 0)
        cap = request.wire.output_cap(request.body)
        trigger = self.gauge.trigger(cap) if trim else None
        self.trigger = trigger and max(trigger - nudges.RESERVE * compress, 1)
        self.cut = self._choose(request, outline) if trim else _UNCUT
        size = self.cut.size(outline, self.summarised) if self.trigger else 0
        in_doubt = not self.cut.until and size > (self.trigger or 0)
        room = self.gauge.lowered(cap, size) if trim and not in_doubt else None
        if self._options.mode == "raise" and not (self.cut.until or room):
            request.begin("hidden-tool")  # summaries and nudges were asked for, and are no repair
        placed = self._place_nudges(outline, max(since, self.cut.until), size if tools else 0)
        apply_cut(request, outline, self.cut, self.summarised, placed)
        if room:
            request.update(request.wire.capped(request.body, room))
            request.report("lowered the output cap to what the window leaves", lossy=True)

    def _choose(self, request: Request, outline: Outline) -> Cut:
        """The cut that holds, or else the first remembered one that fits, or else a new one."""
        found = [each for record in self._cuts or () if (each := located(record, outline))]
        found.sort(key=lambda each: (each.cut.until, each.cut.start, -each.cut.trigger))
        # A branch from before a cut was made goes back to the cut that held at that point.
        cut = next((each.cut for each in reversed(found) if each.intact), _UNCUT)
        if cut.until and _UNCUT.fits(outline, self.summarised, 0.9 * cut.trigger):
            cut = _UNCUT  # the history has become shorter, through summaries or by the application's hand
        if self.trigger is None:
            return cut
        edited = [each.cut for each in found if not each.intact and each.cut.until >= cut.until]
        for candidate in (cut, *edited):
            if candidate.fits(outline, self.summarised, self.trigger):
                return candidate
        if not cut.until and not self.summarised and self.gauge.may_fit(request, self.trigger):
            return cut
        return self._new_cut(outline, cut, self.trigger)

    def _new_cut(self, outline: Outline, previous: Cut, trigger: float) -> Cut:
        overflows = self.gauge.overflows
        cut = plan(outline, previous, self.summarised, trigger, _DEPTHS[min(overflows, len(_DEPTHS) - 1)])
        if cut.start > previous.start and overflows < 2:
            cut = shortening(outline, replace(previous, skipped=cut.skipped), self.summarised, trigger) or cut
        names, record = recorded(cut, outline)
        self._cuts = [record]
        self._new = {self._cut_prefix(outline) + name: record for name in names}
        return cut

    def _place_nudges(self, outline: Outline, since: int, size: float) -> dict[int, str]:
        if not self._options.compress:
            return {}
        placed, last = nudges.standing(outline, self._nudges, since), len(outline.units) - 1
        if self.trigger and last >= since:
            shown = self.cut.shown(outline, self.summarised)
            if text := nudges.due(outline, shown, placed, size, self.trigger):
                placed[last] = text
        self._nudges = {outline.mark(at): text for at, text in placed.items()}
        return placed

    def overflowed(self, overflow: Overflow, refused: Request) -> None:
        self.gauge.overflowed(overflow, refused)

    def accepted(self, request: Request, usage: tuple[int, int] | None) -> Flow[None]:
        outline, gauge = self.outline, self.gauge
        if outline is None or not outline.units:
            return
        gauge.accepted(request, usage[0] if usage else None)
        window = gauge.window
        is_guess = bool(window.limit and not window.stated)
        if window.differs_from(self._guessed) if self._guessed else is_guess:
            self._guessed = window if is_guess else None
            self._new[self._guess_key(outline)] = asdict(self._guessed or Window())
        if is_guess:
            window = replace(self._known or Window(), rate=window.rate)
        if self._new or not self._known or window.differs_from(self._known):
            self._known = window
            yield from self._records.put({**self._new, self._records.window_key: asdict(window)}, LONG_TTL)
            self._new = {}
        if gauge.scale.tokens or self._nudges:
            turn = {"estimate": gauge.scale.estimate, "tokens": gauge.scale.tokens, "nudges": self._nudges}
            yield from self._records.put({self._turn_key(outline, len(outline.units)): turn}, LIMIT_TTL)


def _opening(outline: Outline) -> str:
    return "" if outline.first_user is None else outline.digests[outline.first_user]
