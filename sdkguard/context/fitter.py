"""Fits the requests of one call, and remembers the cut so that later turns keep the same prefix.

Nothing is trimmed on a guess: only under `max_input_tokens`, or once the provider has reported an overflow.
"""

import time
from collections.abc import Set
from dataclasses import asdict, replace

from sdkguard.context import summaries
from sdkguard.context.apply import apply_cut
from sdkguard.context.cut import Cut, located, plan
from sdkguard.context.estimate import Scale, of_value
from sdkguard.context.outline import Outline
from sdkguard.context.overflow import Overflow
from sdkguard.context.window import LIMIT_TTL, Window
from sdkguard.effects import Flow
from sdkguard.options import Options
from sdkguard.request import Request
from sdkguard.state.records import LONG_TTL, Records
from sdkguard.view import Json, objects

_DEPTHS = (0.5, 0.5, 0.42, 0.35)  # by the overflows of this call so far: cut deep, and deeper when that failed
_ANCHORS = 8  # how many of the latest units may be where the previous request ended
_RATE_FROM = 400  # below this size, a host's fixed overhead drowns the rate
_USEFUL_OUTPUT = 1024


class Fitter:
    def __init__(self, records: Records, options: Options, known: Json | None) -> None:
        self.outline: Outline | None = None
        self.cut = Cut()
        self.summarised: Set[int] = frozenset()
        self.trigger: float | None = None
        self._records, self._options = records, options
        self._known = window = Window(**known) if known else None
        self.window = replace(window, limit=None) if window and window.until < time.time() else window or Window()
        self.scale = Scale(self.window.rate)
        self._cuts: list[Json] | None = None  # the remembered cuts, once they are fetched
        self._nudges: dict[str, str] = {}  # by the mark of the unit that they stand before
        self._new: dict[str, Json] = {}  # records to keep if the request is accepted
        self._overflows = 0
        self._refused_at = 0.0  # the estimate of the latest request that overflowed
        self._ceiling: float | None = None  # for this call only, after a limit on bytes
        self._room: int | None = None  # for output, if lowering the cap is all that it takes

    @property
    def active(self) -> bool:
        return bool(self._known or self._overflows or self._options.max_input_tokens or self._options.compress)

    def load(self, request: Request) -> Flow[None]:
        """Reads the request, and once a call fetches what earlier turns have left."""
        self.outline = outline = Outline(request)
        if self._cuts is not None or not outline.units:
            return
        self._cuts = []
        if not self._known:
            return
        marks = list(map(outline.mark, range(len(outline.units))))
        groups = {"cut": list(outline.places), "usage": marks[-_ANCHORS:], "nudge": marks * self._options.compress}
        keys = {(kind, name): self._key(kind, name) for kind, names in groups.items() for name in names}
        found = yield from self._records.get(list(keys.values()))
        for (kind, name), key in keys.items():
            if key not in found:
                continue
            if kind == "cut":
                self._cuts.append(found[key])
            elif kind == "nudge":
                self._nudges[name] = found[key]["text"]
            elif not self._overflows:
                self.scale = Scale(self.window.rate, found[key]["estimate"], found[key]["tokens"])

    def _key(self, kind: str, name: str) -> str:
        assert self.outline
        opening = "" if self.outline.first_user is None else self.outline.digests[self.outline.first_user]
        return f"{self._records.key(kind, self._options.max_input_tokens, opening)}:{name}"

    def fit(self, request: Request, *, trim: bool, tools: bool) -> None:
        """Stages the edits. `tools` says that the model has the context tools in this request."""
        outline = self.outline
        if outline is None or not outline.units:
            return
        self.summarised = summaries.summarised(outline) if self._options.compress else frozenset()
        cap = request.wire.output_cap(request.body)
        self.trigger = self._trigger(cap) if trim else None
        self.cut = self._choose(outline) if trim else Cut()
        size = self.cut.size(outline, self.summarised)
        nudges = self._placed_nudges(outline, size, tools) if self._options.compress else None
        apply_cut(request, outline, self.cut, self.summarised, nudges)
        if trim and cap and self.window.limit and self.window.shared:
            room = self._room or int(self.window.limit - 1.03 * self.scale.to_tokens(size) - 16)
            if 16 <= room < cap:
                request.update(request.wire.capped(request.body, room))
                request.report("lowered the output cap to what the window leaves", lossy=True)

    def _trigger(self, cap: int | None) -> float | None:
        budget = self._options.max_input_tokens
        limits = [
            None if self._room else self.window.usable(cap),
            budget and budget * (0.97 if self.scale.tokens else 0.9),
        ]
        sizes = [self.scale.to_estimate(limit) for limit in limits if limit]
        return min([*sizes, self._ceiling] if self._ceiling else sizes, default=None)

    def _choose(self, outline: Outline) -> Cut:
        found = [cut for record in self._cuts or () if (cut := located(record, outline))]
        # A branch from before a cut was made goes back to the cut that held at that point.
        cut = max((c for c in found if c.until <= len(outline.units)), key=_recency, default=Cut())
        if cut.until and Cut().size(outline, self.summarised, cut.trigger) < 0.75 * cut.trigger:
            cut = Cut()  # the application has shortened its history itself
        trigger = self.trigger
        if trigger is None:
            return cut
        for candidate in (cut, *sorted((c for c in found if c.until > len(outline.units)), key=_recency)):
            if candidate.size(outline, self.summarised, trigger) <= trigger:
                return candidate
        cut = plan(outline, cut, self.summarised, trigger, _DEPTHS[min(self._overflows, len(_DEPTHS) - 1)])
        record = cut.record(outline)
        self._cuts = [record]
        # Under two names, so that an edit at either end does not lose it.
        self._new = {self._key("cut", outline.digests[at]): record for at in (cut.start, cut.until - 1)}
        return cut

    def _placed_nudges(self, outline: Outline, size: float, tools: bool) -> dict[int, str]:
        """A nudge stays where it was first shown, until the next cut or summary changes the prefix anyway."""
        since = max(self.cut.until, summaries.latest(outline) + 1)
        placed = {at: text for mark, text in self._nudges.items() if (at := int(mark.partition(":")[0])) >= since}
        last = len(outline.units) - 1
        if tools and self.trigger and last >= since:
            grown = sum(unit.size() for unit in outline.units[max(placed) :]) if placed else size
            shown = [at for at in range(last) if self.cut.shows(outline, at, self.summarised)]
            if size > 0.7 * self.trigger and grown > 0.2 * self.trigger and (text := summaries.nudge(outline, shown)):
                placed.setdefault(last, text)
                self._nudges[outline.mark(last)] = placed[last]
                self._new[self._key("nudge", outline.mark(last))] = {"text": placed[last]}
        return {at: text for at, text in placed.items() if at <= last}

    def overflowed(self, overflow: Overflow, refused: Request) -> None:
        """Takes in what the error says, so that the next `fit` comes out smaller."""
        size = self._refused_at = of_value(refused.body)
        cap, tried_room = refused.wire.output_cap(refused.body), self._room
        self._overflows, self._room = self._overflows + 1, None
        if overflow.bulk:
            ratio = overflow.limit / overflow.prompt if overflow.limit and overflow.prompt else 1
            self._ceiling = size * min(ratio, 0.95)
            return
        until, tokens = time.time() + LIMIT_TTL, self.scale.to_tokens(size)
        limit, output = overflow.limit, overflow.output or 0
        if limit is None:
            limit_guess = max(tokens - (overflow.excess or 0), tokens / 8)
            self.window = replace(self.window, limit=limit_guess, stated=False, until=until)
            return
        if output and not cap and output < limit:  # the server's own default, which is not ours to lower
            limit, output = limit - output, 0
        tokens = overflow.prompt or max(tokens, limit - output)
        self.scale = Scale(self.window.rate, size, tokens)
        rate = _rate(tokens, size, self.window.rate) if overflow.prompt else self.window.rate
        self.window = Window(rate, limit, True, bool(output) or self.window.shared, until)
        room = int(limit - tokens - 8)
        if cap and output and overflow.prompt and not tried_room and min(cap, _USEFUL_OUTPUT) <= room < cap:
            self._room = room
        elif not (cap and output) or tried_room:
            self._ceiling = size * 0.95  # whatever the numbers say, this size was refused

    def accepted(self, request: Request, usage: tuple[int, int] | None) -> Flow[None]:
        self._room = None
        outline = self.outline
        if outline is None or not outline.units:
            return
        size, window = of_value(request.body), self.window
        if usage and usage[0] > 0 and _usage_is_ours(request):
            window = replace(window, rate=_rate(usage[0], size, window.rate))
            if self._refused_at and window.limit and not window.stated:
                window = replace(window, limit=window.limit * usage[0] / self.scale.to_tokens(size))
            self.scale = Scale(window.rate, size, usage[0])
        self.window, self._refused_at = window, 0.0
        if self._new or self._overflows or not self._known or abs(window.rate / self._known.rate - 1) > 0.2:
            self._known = window
            yield from self._records.put({**self._new, self._records.window_key: asdict(window)}, LONG_TTL)
            self._new = {}
        if self.scale.tokens:
            anchor = {"estimate": size, "tokens": self.scale.to_tokens(size)}
            yield from self._records.put({self._key("usage", outline.mark(len(outline.units) - 1)): anchor}, LIMIT_TTL)


def _recency(cut: Cut) -> tuple[int, int, float]:
    return cut.until, cut.start, -cut.trigger


def _rate(tokens: float, size: float, otherwise: float) -> float:
    return min(max(tokens / size, 0.4), 2.5) if size >= _RATE_FROM else otherwise


def _usage_is_ours(request: Request) -> bool:
    """History on the server and hosted tools add input tokens that the request does not show."""
    tools = objects(request.get("tools"))
    functions = all(t.get("type") in ("function", "custom") or t.keys() & _DECLARATIONS for t in tools)
    return functions and not request.on_server


_DECLARATIONS = {"functionDeclarations", "function_declarations"}
