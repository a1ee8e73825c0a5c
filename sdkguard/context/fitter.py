"""Fits the requests of one call, and remembers the cut so that later turns keep the same prefix.

Nothing is trimmed on a guess: only under `max_input_tokens`, or once this very conversation has overflowed.
"""

from collections.abc import Sequence, Set
from dataclasses import asdict, replace

from sdkguard.config.options import Options
from sdkguard.context import nudges, summaries
from sdkguard.context.cut import UNCUT, Cut
from sdkguard.context.cut_record import by_places, find_cut, from_places, to_record
from sdkguard.context.fit import Fit
from sdkguard.context.outline import Outline
from sdkguard.context.plan import Goal, plan_cut
from sdkguard.context.window import TokenScale, Window
from sdkguard.context.window_estimator import WindowEstimator
from sdkguard.events.reporter import Reporter
from sdkguard.history.request import Request
from sdkguard.rules.engine import failed
from sdkguard.rules.flow import CONTEXT_OVERFLOW
from sdkguard.state.conversation import ConversationRecord
from sdkguard.state.effects import Flow
from sdkguard.state.lesson import HOUR, Reach
from sdkguard.state.records import LONG_TTL, Records
from sdkguard.state.route import digest
from sdkguard.wires.view import Json

FILLS = (0.48, 0.48, 0.42, 0.35)  # by the overflows of this call so far: cut deep, and deeper when that failed
FILLS_FOR_ONE_REQUEST = (0.85, 0.85, 0.85, 0.8, 0.7, 0.5)  # no later turn needs room
_BUDGET = "budget"
_LOOKBACK = 8  # how many of the latest units may be where the previous request ended


class Fitter:
    """The store holds a `window` for each route, a `cut` for each one made, and a `turn` for each request.

    A stored cut only says where to cut. Whether to cut is decided by the budget and the conversation's own record.
    """

    def __init__(
        self,
        records: Records,
        options: Options,
        hint: Json | None,
        conversation: ConversationRecord,
        fills: Sequence[float],
    ) -> None:
        self._records, self._options, self._conversation = records, options, conversation
        self._stored_window = Window.read(conversation.get("window"), Reach.CONVERSATION)
        self._stored_hint = Window.read(hint, Reach.ROUTE)
        self.estimator = WindowEstimator(self._stored_window, self._stored_hint, options.max_input_tokens)
        self._fills = fills
        self._turns: dict[str, Json] | None = None  # the records of this conversation's latest requests, once fetched
        self._cuts: list[Json] | None = None  # the remembered cuts, once they are fetched
        self._nudges: dict[str, str] = {}  # by the locator of the unit that they stand before
        self._unsaved: dict[str, Json] = {}  # records to keep if the request is accepted

    def fit(self, request: Request, reporter: Reporter, *, trim: bool, tools: bool) -> Flow[Fit]:
        """Decides how to fit the request, without editing it. `tools` says that the model has the context tools."""
        outline = Outline(request)
        if not outline.units:
            return Fit(outline)
        turn = yield from self._previous_turn(outline)
        try:
            return (yield from self._decide(request, outline, turn, trim=trim, tools=tools))
        except RecursionError:
            raise  # no bug: the request is nested too deeply to be read
        except Exception as error:  # as with any rule, the call goes on without it
            failed(CONTEXT_OVERFLOW.name, error, reporter=reporter, required=False)
            return Fit(outline)

    def accepted(self, fit: Fit, request: Request, usage: tuple[int, int] | None) -> Flow[None]:
        """Learns from a fitted request that the host has accepted, and saves what the next turn needs."""
        outline, estimator = fit.outline, self.estimator
        if not outline.units:
            return
        cause = self._cause()  # as it was for this request
        estimator.accepted(request, usage[0] if usage else None)
        if (
            estimator.window.reach is Reach.CONVERSATION
            and replace(estimator.window, rate=self._stored_window.rate) != self._stored_window
        ):
            self._stored_window = estimator.window
            yield from self._conversation.update(window=self._stored_window.written())
        if estimator.hint.differs_from(self._stored_hint):
            self._stored_hint = estimator.hint
            self._unsaved[self._records.window_key] = self._stored_hint.written()
        yield from self._records.put(self._unsaved, LONG_TTL)
        self._unsaved = {}
        turn = {**asdict(estimator.scale), "nudges": self._nudges, "cause": cause, "cut": by_places(fit.cut)}
        yield from self._records.put({self._turn_key(outline, len(outline.units)): turn}, HOUR)

    def _previous_turn(self, outline: Outline) -> Flow[Json]:
        """What was saved of the latest request that this one continues: its cut, nudges and measured size."""
        keys = [self._turn_key(outline, count) for count in range(len(outline.units), 0, -1)[:_LOOKBACK]]
        is_first = self._turns is None
        if self._turns is None:
            self._turns = yield from self._records.get(keys)
        turn = next((self._turns[key] for key in keys if key in self._turns), {})
        if turn and is_first:
            self._nudges = turn["nudges"]
            if turn["tokens"] and not self.estimator.overflows:  # a refusal just now says more
                rate = turn.get("rate", self._stored_hint.rate)
                self.estimator.resume(TokenScale(rate, turn["estimate"], turn["tokens"]))
        return turn

    def _turn_key(self, outline: Outline, count: int) -> str:
        prefix = self._records.key("turn", self._options.max_input_tokens, *self._records.route.via)
        return f"{prefix}:{outline.prefix_digest(count)}"

    def _cut_prefix(self, outline: Outline) -> str:
        return self._records.key("cut", self._options.max_input_tokens, _opening(outline)) + ":"

    def _cause(self) -> str | None:
        """What allows a cut now. One that was made for another window or route may be deeper than is needed."""
        window = self.estimator.window
        if self.estimator.was_refused:
            return digest(window.reach.value, window.stated and window.limit, *self._records.route.via)[:16]
        return _BUDGET if self._options.max_input_tokens else None

    def _decide(self, request: Request, outline: Outline, turn: Json, *, trim: bool, tools: bool) -> Flow[Fit]:
        estimator, compress = self.estimator, self._options.compress
        summarised, after_summaries = summaries.summarised(outline) if compress else (frozenset(), 0)
        output_cap = request.wire.output_cap(request.body)
        threshold, hinted = (
            size and max(size - nudges.RESERVE * compress, 1) if trim else None
            for size in (estimator.cut_threshold(output_cap), estimator.hinted_threshold(output_cap))
        )
        cut = (yield from self._choose_cut(request, outline, turn, summarised, threshold)) if trim else UNCUT
        size = cut.size(outline, summarised) if (threshold or hinted) and (output_cap or compress) else 0
        in_doubt = not cut.until and size > (threshold or 0)
        lowered = estimator.lowered_output_cap(output_cap, size) if trim and not in_doubt else None
        fit = Fit(outline, cut, summarised, threshold or hinted, output_cap=lowered)
        return self._with_nudges(fit, max(after_summaries, cut.until), size if tools else 0) if compress else fit

    def _choose_cut(
        self, request: Request, outline: Outline, turn: Json, summarised: Set[int], threshold: float | None
    ) -> Flow[Cut]:
        """The previous turn's cut if it still fits, or else the first remembered one that does, or else a new one."""
        if (cause := self._cause()) is None:
            return UNCUT
        if self._cuts is None:
            if turn.get("cause") == cause:
                cut = _unless_needless(from_places(turn["cut"]), outline, summarised)
                if threshold is None or cut.fits(outline, summarised, threshold):
                    return cut
            prefix = self._cut_prefix(outline)
            self._cuts = list((yield from self._records.get([prefix + each for each in outline.places])).values())
        records = (record for record in self._cuts if record.get("cause", cause) in (cause, _BUDGET))
        found = [each for record in records if (each := find_cut(record, outline))]
        found.sort(key=lambda each: (each.cut.until, each.cut.start, -each.cut.threshold))
        # A branch from before a cut was made goes back to the cut that held at that point.
        cut = _unless_needless(next((each.cut for each in reversed(found) if each.intact), UNCUT), outline, summarised)
        if threshold is None:
            return cut
        edited = [each.cut for each in found if not each.intact and each.cut.until >= cut.until]
        for candidate in (cut, *edited):
            if candidate.fits(outline, summarised, threshold):
                return candidate
        if not cut.until and not summarised and self.estimator.may_fit(request, threshold):
            return cut
        return self._new_cut(outline, cut, summarised, threshold)

    def _new_cut(self, outline: Outline, previous: Cut, summarised: Set[int], threshold: float) -> Cut:
        estimator, overflows = self.estimator, self.estimator.overflows
        goal = Goal(
            threshold,
            fill=self._fills[min(overflows, len(self._fills) - 1)],
            markup=estimator.markup(threshold),
            is_gentle=overflows < 2 and not estimator.has_too_many_items,
            is_desperate=overflows > 3 or estimator.has_too_many_bytes,
            masks=not estimator.has_too_many_items,
        )
        cut = plan_cut(outline, previous, summarised, goal)
        names, record = to_record(cut, outline)
        record["cause"] = self._cause()
        self._cuts = [record]
        self._unsaved = {self._cut_prefix(outline) + name: record for name in names}
        return cut

    def _with_nudges(self, fit: Fit, since: int, size: float) -> Fit:
        """Adds the nudges already shown from unit `since` on, and a new one if a request of this size is due one."""
        outline = fit.outline
        placed, last = nudges.still_shown(outline, self._nudges, since), len(outline.units) - 1
        if fit.cut_threshold and last >= since:
            shown = fit.cut.shown(outline, fit.summarised)
            if text := nudges.next_nudge(outline, shown, placed, size, fit.cut_threshold):
                placed[last] = text
        self._nudges = {outline.locator(at): text for at, text in placed.items()}
        return replace(fit, nudges=placed)


def _unless_needless(cut: Cut, outline: Outline, summarised: Set[int]) -> Cut:
    """A history can become shorter, through summaries or by the application's hand."""
    return UNCUT if cut.until and UNCUT.fits(outline, summarised, 0.9 * cut.threshold) else cut


def _opening(outline: Outline) -> str:
    return "" if outline.first_question is None else outline.digests[outline.first_question]
