"""The loop of a call that has hidden tools, for every wire and for whole and streamed replies.

Rounds are chained on the server if the request continues a stored history, and otherwise each sends the history again.
A whole reply has the last round's id. A stream opens with the first round's, which the next request swaps for the last
whole round's, also after the stream has failed. That takes the same store and scope. Without them, Responses goes on
from the first round, with a result saying that none was recorded. Interactions can go on from the id in
`interaction.completed`, but not from a reply that had both hidden calls and the application's: Google waits for a
result, and does not say for which call.

When Gemini pauses a long reply, the SDK's next request gets the hidden rounds from the store or the server. If the SDK
resumes a dropped stream from a checkpoint before a hidden call, the model writes that call again, and it runs again. On
Interactions the SDK resumes a stored reply by its id, and that reply's hidden rounds are not put back into a history
that is sent again. An application that keeps the history itself should pass `store=False`.

Past the timeout, the caller still gets a reply that has calls of its own, unless google-genai has itself ended an
Interactions stream by then. The note on an exception names the tools that have started, but not those of `compress`.
After `asyncio.timeout` or `wait_for`, it is on the `TimeoutError`'s `__cause__`. A failure that the SDK delivers as
data, such as `response.failed`, has no exception, so only the `hidden-tool` events say what has run.
"""

from collections.abc import Sequence
from contextlib import suppress

from sdkguard.context.fit import Fit
from sdkguard.context.tools import ContextTools
from sdkguard.events.event import HIDDEN_TOOL, Finding
from sdkguard.flow.answer import Answer
from sdkguard.flow.builder import RequestBuilder
from sdkguard.flow.call import ApiCall
from sdkguard.flow.keeper import Keeper
from sdkguard.flow.retry import RetryLoop
from sdkguard.flow.stream import StreamedAnswer
from sdkguard.hidden.repeats import Repeats
from sdkguard.hidden.run import NOT_RUN, run
from sdkguard.hidden.toolbox import context_tools
from sdkguard.replies.pipeline import Hold
from sdkguard.rules.flow import REPEATED_HIDDEN_CALL
from sdkguard.state.effects import CLOSE, Flow, Raised
from sdkguard.state.identity import calls_of
from sdkguard.state.reply_state import HiddenRounds
from sdkguard.wires.steps import Step
from sdkguard.wires.view import Call, Entry, Json

MOST_ROUNDS = 8


class ToolLoop:
    """Asks, runs the hidden calls of the reply, and asks again. The caller gets all the rounds as one reply."""

    def __init__(self, call: ApiCall, builder: RequestBuilder, retries: RetryLoop, keeper: Keeper) -> None:
        self._call, self._builder, self._retries, self._keeper = call, builder, retries, keeper
        self._wire, self._tooling, self._rounds = call.route.wire, call.route.wire.tooling, keeper.rounds
        self._hidden = tuple(builder.toolbox.tools)  # no set: a host's name for a call may be any JSON
        self._is_structured = self._wire.replies.is_structured(call.body)
        self._splicer, self._hold = self._tooling.splicer(self._hidden), Hold()
        self._asked: set[str] = set()  # what the model has asked of the context tools
        self._repeats = Repeats()
        self._opening_id: object = None  # under which a stream's first round has gone out
        self._rounds.is_offered = True
        if begun := self._rounds.begun:
            self._splicer.active = any(each.name in self._hidden for each in calls_of(keeper.step(begun)))

    def run(self) -> Flow[Json | None]:
        """Returns the whole reply if it differs from the last one received."""
        rounds, keeper = self._rounds, self._keeper
        while True:
            answer = yield from self._retries.run(self._last_steps)
            fit = self._builder.latest_fit
            yield from keeper.receive(answer, fit, lambda: self._splicer.active or self._hold.is_holding)
            reply = answer.reply()
            step = keeper.step(reply, rounds.begun) if reply is not None and not answer.failed else []
            calls = calls_of(step)
            hidden = [each for each in calls if self._is_hidden(each)]
            if reply is None or (answer.failed and not self._call.stream) or not (hidden or rounds.replies):
                yield from keeper.keep_plain(answer)
                return (yield from answer.deliver(self._ending(answer, None)))
            rounds.replies.append(reply)
            self._report_bill(reply)
            results = yield from self._run_tools(hidden if self._may_run(answer, reply) else [], fit)
            if not results or len(results) < len(self._wire.awaited(step)):
                return (yield from self._deliver_merged(answer, step, [results.get(each) for each in calls]))
            yield from self._next_round(answer, reply, step, list(results.values()))

    def _last_steps(self) -> list[Step]:
        if not (self._builder.toolbox.tools or self._rounds.replies):
            self._splicer.hidden = ()  # the host refused our tools, so no call is ours
        self._hold = Hold()
        return [self._hold, self._splicer] if self._is_structured and self._builder.toolbox.tools else [self._splicer]

    def _is_hidden(self, call: Call) -> bool:
        return call.name in self._builder.toolbox.tools and not call.piece.get("namespace")

    def _may_run(self, answer: Answer, reply: Json) -> bool:
        """Arguments that were cut off can still parse, as the wrong ones."""
        is_whole = answer.finished and not (answer.was_ended or self._tooling.is_cut_off(reply))
        return is_whole and not self._builder.toolbox.exhausted

    def _run_tools(self, calls: Sequence[Call], fit: Fit | None) -> Flow[dict[Call, Json]]:
        toolbox, results = self._builder.toolbox, {}
        context = None
        for number, call in enumerate(calls, 1):
            tool = toolbox.tools[call.name or ""]
            if self._call.options.compress and tool in context_tools():
                assert fit  # with `compress`, every request is fitted
                context = context or ContextTools(fit, self._builder.state.start_fitting().estimator, self._asked)
                outcome = yield from run(tool, call, toolbox.context, self._is_late, context)
            else:
                self._rounds.private = True
                outcome = yield from run(tool, call, toolbox.context, self._is_late)
            self._repeats.add(call, outcome.text)
            results[call] = self._wire.answer(call, outcome.text, failed=outcome.fault is not None)
            self._report(f"round {len(self._rounds.replies)}, call {number}: {tool.name} {outcome.fault or 'ran'}")
        return results

    def _is_late(self) -> bool:
        left = self._call.time_left()
        return left is not None and left <= 0

    def _report(self, message: str, *, lossy: bool = False) -> None:
        self._call.reporter.emit(Finding(HIDDEN_TOOL, message, lossy=lossy))

    def _report_bill(self, reply: Json) -> None:
        if usage := self._wire.replies.usage(reply):
            self._report(f"round {len(self._rounds.replies)} was billed {usage[0]} input and {usage[1]} output tokens")

    def _next_round(self, answer: Answer, reply: Json, step: Sequence[Entry], results: list[Json]) -> Flow[None]:
        rounds, builder = self._rounds, self._builder
        made, answers = [entry.item for entry in step], self._wire.result_items(results)
        if self._call.stream:
            self._opening_id = self._opening_id or answer.shown_id or reply.get("id")
            yield from self._keeper.keep_round(reply, self._opening_id, results)
        rounds.earlier += [*made, *answers]
        rounds.begun, rounds.informed = None, rounds.private
        builder.after_round(reply, made, answers)
        builder.toolbox.exhausted = len(rounds.replies) >= MOST_ROUNDS or self._is_stuck()
        if isinstance(answer, StreamedAnswer):
            self._splicer.next_round(reply)
            if frames := answer.taken():
                yield frames
            with suppress(Raised):  # the round is whole and its tools have run, so the answer can still come
                yield CLOSE

    def _is_stuck(self) -> bool:
        if is_stuck := self._repeats.is_stuck and self._call.is_enabled(REPEATED_HIDDEN_CALL.name):
            message = "ended the rounds, since a call has had the same result three times"
            self._call.reporter.emit(Finding(REPEATED_HIDDEN_CALL.name, message))
        return is_stuck

    def _ending(self, answer: Answer, merged: Json | None) -> list[Json]:
        """The last events of a stream, which must add up to `merged`, or else to this one round."""
        if not isinstance(answer, StreamedAnswer):
            return []
        answer.add([event for held in self._hold.release() for event in self._splicer.feed(held)])
        if merged is None and self._splicer.active:
            merged = self._tooling.merge([answer.reply()], self._hidden, structured=False)
        return self._splicer.close(merged or answer.reply(), finished=answer.finished)

    def _deliver_merged(self, answer: Answer, step: Sequence[Entry], slots: list[Json | None]) -> Flow[Json | None]:
        """Delivers the rounds as one reply. `slots` has the result of each hidden call of the last round that ran."""
        rounds, replies, last = self._rounds, self._wire.replies, self._rounds.replies[-1]
        merged = self._tooling.merge(rounds.replies, self._hidden, structured=self._is_structured)
        merged = self._tooling.resumed(merged, rounds.shown) if rounds.shown else merged
        owed = [slot for slot in slots if slot]
        unrun = [call for call in calls_of(step) if call.name in self._hidden]
        if unrun and not owed and not replies.pause_token(last):
            self._report("left out a hidden call that was cut off or past the round limit", lossy=True)
            owed = [self._wire.answer(call, NOT_RUN, failed=True) for call in unrun]
            without_hidden = self._tooling.merge([replies.joined(rounds.begun, last)], self._hidden, structured=False)
            step = self._keeper.step(without_hidden)
            slots = [None for _ in calls_of(step)]
        ending = self._ending(answer, merged)
        if not answer.failed:
            hidden = HiddenRounds(rounds.earlier, [entry.item for entry in step], slots, rounds.private)
            stored = self._keeper.stored(last, [self._opening_id, answer.shown_id], owed)
            yield from self._keeper.keep(merged, hidden, stored)
        yield from answer.deliver(ending)
        return None if self._call.stream else merged
