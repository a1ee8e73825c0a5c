"""The hidden-tool loop, for every wire and for whole and streamed replies. Without hidden calls it is one round."""

from collections.abc import Sequence
from contextlib import suppress

from sdkguard.context.marks import EchoFilter
from sdkguard.context.tools import ContextTools
from sdkguard.effects import CLOSE, Flow, Raised
from sdkguard.events import Finding
from sdkguard.flow.aliases import renamed
from sdkguard.flow.ask import Answer, Asker
from sdkguard.flow.job import Job
from sdkguard.flow.relay import ECHO_REMOVED, Relay
from sdkguard.hidden.run import NOT_RUN, run
from sdkguard.hidden.toolbox import HIDDEN_TOOL, context_tools
from sdkguard.rules.flow import DROPPED_STATE
from sdkguard.state.identity import calls_of
from sdkguard.state.memory import Hidden
from sdkguard.view import Call, Entry, Json, Unreadable
from sdkguard.wires.tooling import Splicer

MOST_ROUNDS = 8


class Rounds:
    def __init__(self, job: Job, asker: Asker) -> None:
        self._job, self._asker, self._wire = job, asker, job.wire
        self._tooling = job.wire.tooling if job.toolbox.tools else None
        self._hidden = tuple(job.toolbox.tools)  # no set: a host's name for a call may be any JSON
        self._structured = bool(self._tooling and self._tooling.is_structured(job.body))
        self._splicer: Splicer | None = None
        if self._tooling and job.asked.stream:
            self._splicer = self._tooling.splicer()
            self._splicer.hidden = self._hidden
        self._replies: list[Json] = []
        self._earlier = list(job.replayed)  # the finished hidden rounds, as history
        # If this request goes on with a paused reply: what the model has written of the round, and the caller has got.
        paused = job.recalled.paused or {}
        self._begun: Json | None = paused.get("round")
        self._shown: Json | None = paused.get("shown")
        if self._splicer and self._begun:
            self._splicer.active = any(call.name in self._hidden for call in calls_of(self._step(self._begun)))
        self._private = job.recalled.is_private  # one of the user's own hidden tools has run in this conversation
        self._informed = self._private  # and the model has read its result
        # Within a scope the words alone find hidden rounds, so a reply that had none must say so.
        self._marks_plain = bool(job.options.tools and job.options.scope)
        self._asked: set[str] = set()
        self._kept: list[Json] | None = None

    def converse(self) -> Flow[Json | None]:
        """Returns the whole reply if it differs from the last one received."""
        job = self._job
        while True:
            answer = yield from self._asker.ask(self._splicer, hold=self._structured)
            if self._splicer and not (job.toolbox.tools or self._replies):
                self._splicer.hidden = ()  # the host refused our tools, so no call is ours
            reply = yield from self._receive(answer)
            step = self._step(self._after(self._begun, reply)) if reply is not None and not answer.failed else []
            calls = calls_of(step)
            hidden = [call for call in calls if call.name in job.toolbox.tools and not call.piece.get("namespace")]
            if reply is not None and not answer.failed and job.options.mode != "report":
                yield from job.fitter.accepted(answer.request, self._wire.replies.usage(reply))
            if reply is None or (answer.failed and answer.relay is None) or not (hidden or self._replies):
                return (yield from self._plain(answer, reply, step))
            self._replies.append(reply)
            self._bill(reply)
            results = yield from self._run(hidden if self._may_run(answer, reply) else [])
            if not results or len(results) < len(calls):
                return (yield from self._merged(answer, step, [results.get(call) for call in calls]))
            yield from self._go_on(answer, reply, step, list(results.values()))

    def _receive(self, answer: Answer) -> Flow[Json | None]:
        job, relay = self._job, answer.relay
        if relay is None:
            reply = answer.reply
            if reply is None or job.options.mode == "report":
                return reply
            if answer.request.aliases:
                reply = renamed(reply, answer.request.aliases)
            if job.options.compress:
                echoes = EchoFilter(self._wire.replies)
                reply = echoes.whole(reply)
                if echoes.found:
                    job.reporter.emit(ECHO_REMOVED)
            return reply
        # Some applications stop reading at the finish reason, and send their next request at once.
        yield from relay.pump(lambda: self._keep(self._assembled(relay)))
        answer.failed = answer.failed or relay.failed
        return self._assembled(relay)

    def _assembled(self, relay: Relay) -> Json:
        sketch = relay.reply(whole=False)
        step = self._step(sketch)
        in_parts = self._replies or self._shown or self._wire.replies.pause_token(sketch)
        by_words = self._marks_plain or self._job.conversation.awaits_reply
        wanted = in_parts or by_words or calls_of(step) or (step and self._wire.state(step, self._job.body))
        return relay.reply(whole=True) if wanted else sketch

    def _after(self, beginning: Json | None, reply: Json) -> Json:
        return self._wire.replies.assemble([beginning, reply]) if beginning else reply

    def _step(self, reply: Json) -> list[Entry]:
        try:
            return [self._wire.read(item) for item in self._wire.replies.items(reply)]
        except Unreadable:
            return []

    def _keep(self, reply: Json, hidden: Hidden | None = None) -> Flow[None]:
        """Remembers the reply that the caller gets."""
        job, shown = self._job, self._after(self._shown, reply)
        step = self._step(shown)
        if job.conversation.awaits_reply:
            with job.sparing("remembering what the refusal has shown"):
                yield from job.conversation.replied(step)
        items = [entry.item for entry in step]
        state = items != self._kept and job.enabled(DROPPED_STATE.name)
        self._kept = items
        token = self._wire.replies.pause_token(reply)
        if not (state or hidden or (token and self._hidden)):
            return
        with job.sparing("remembering the reply"):
            if token:
                written = self._after(self._begun, self._replies[-1] if self._replies else reply)
                record = {"earlier": self._earlier, "round": written, "shown": shown, "private": self._private}
                yield from job.memory.keep_paused(token, record)
            else:
                yield from job.memory.keep(reply.get("id"), step, hidden, state=state, informed=self._informed)

    def _plain(self, answer: Answer, reply: Json | None, step: Sequence[Entry]) -> Flow[Json | None]:
        """Delivers a reply in which nothing is hidden."""
        job = self._job
        if reply is not None and not answer.failed:
            hidden = Hidden() if self._marks_plain and step else None
            if self._earlier:
                hidden = Hidden(self._earlier, [e.item for e in step], [None for _ in calls_of(step)], self._private)
            yield from self._keep(reply, hidden)
        if answer.relay is not None:
            answer.relay.release()
            ending = []
            if self._splicer and self._tooling and reply is not None:
                merged = self._tooling.merge([reply], self._hidden, structured=False) if self._splicer.active else reply
                ending = self._splicer.close(merged, finished=answer.relay.finished)
            yield from answer.relay.close(ending)
            return None
        if reply is not None and self._tooling and job.toolbox.tools:
            reply = self._tooling.unechoed(reply, self._hidden)
        return None if reply is answer.reply else reply

    def _may_run(self, answer: Answer, reply: Json) -> bool:
        """Arguments that were cut off can still parse, as the wrong ones."""
        assert self._tooling
        cut_off = answer.failed or self._tooling.is_cut_off(reply) or (answer.relay and not answer.relay.finished)
        return not cut_off and not self._job.toolbox.exhausted

    def _run(self, calls: Sequence[Call]) -> Flow[dict[Call, Json]]:
        job, results = self._job, {}
        context = None
        for number, call in enumerate(calls, 1):
            tool = job.toolbox.tools[call.name or ""]
            if job.options.compress and tool in context_tools():
                context = context or ContextTools(job.fitter, self._asked)
                outcome = yield from run(tool, call, job.toolbox.context, self._is_late, context)
            else:
                self._private = True
                outcome = yield from run(tool, call, job.toolbox.context, self._is_late)
            results[call] = self._wire.answer(call, outcome.text, failed=outcome.fault is not None)
            what = f"round {len(self._replies)}, call {number}: {tool.name} {outcome.fault or 'ran'}"
            job.reporter.emit(Finding(HIDDEN_TOOL, what))
        return results

    def _is_late(self) -> bool:
        left = self._job.time_left()
        return left is not None and left <= 0

    def _bill(self, reply: Json) -> None:
        if usage := self._wire.replies.usage(reply):
            message = f"round {len(self._replies)} was billed {usage[0]} input and {usage[1]} output tokens"
            self._job.reporter.emit(Finding(HIDDEN_TOOL, message))

    def _go_on(self, answer: Answer, reply: Json, step: Sequence[Entry], results: list[Json]) -> Flow[None]:
        job, items = self._job, self._wire.result_items(results)
        assert self._tooling
        replay = [*(entry.item for entry in step), *items]
        self._earlier += replay
        self._begun = None
        self._informed = self._private
        if (params := self._tooling.chained(job.body, reply)) is not None:
            job.continue_on_server(params, items)
        else:
            job.replay(replay)
        job.toolbox.exhausted = len(self._replies) >= MOST_ROUNDS or job.fitter.stalled
        if self._splicer and answer.relay:
            self._splicer.next_round(reply)
            if answer.relay.ready:
                yield answer.relay.taken()
            with suppress(Raised):  # the round is whole and its tools have run, so the answer can still come
                yield CLOSE

    def _merged(self, answer: Answer, step: Sequence[Entry], slots: list[Json | None]) -> Flow[Json | None]:
        """Delivers the rounds as one reply. `slots` has the result of each hidden call of the last round that ran."""
        assert self._tooling
        job, last = self._job, self._replies[-1]
        merged = self._tooling.merge(self._replies, self._hidden, structured=self._structured)
        owed = [slot for slot in slots if slot]
        unrun = [call for call in calls_of(step) if call.name in self._hidden]
        if unrun and not owed and not self._wire.replies.pause_token(last):
            job.reporter.emit(
                Finding(HIDDEN_TOOL, "left out a hidden call that was cut off or past the round limit", lossy=True)
            )
            owed = [self._wire.answer(call, NOT_RUN, failed=True) for call in unrun]
            step = self._step(self._tooling.merge([self._after(self._begun, last)], self._hidden, structured=False))
            slots = [None for _ in calls_of(step)]
        ending: list[Json] = []
        if answer.relay and self._splicer:
            answer.relay.release()
            ending = self._splicer.close(merged, finished=answer.relay.finished)
        if not answer.failed:
            hidden = Hidden(self._earlier, [entry.item for entry in step], slots, self._private)
            if "previous_response_id" in self._wire.server_keys:
                shown = ending[-1].get("response", merged) if ending else merged
                hidden.shown_id, hidden.last_id, hidden.owed = shown.get("id"), last.get("id"), owed
            yield from self._keep(merged, hidden)
        if answer.relay is None:
            return merged
        yield from answer.relay.close(ending)
        return None
