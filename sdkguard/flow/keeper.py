"""Remembers the reply that the caller gets, so that what the caller drops of it can be put back on the next turn."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from sdkguard.context.fit import Fit
from sdkguard.flow.answer import Answer
from sdkguard.flow.cache_watch import CacheWatch
from sdkguard.flow.call import ApiCall, FailOpen
from sdkguard.flow.call_state import CallState
from sdkguard.rules.flow import CACHE_MISS, DROPPED_STATE
from sdkguard.state.effects import Flow
from sdkguard.state.identity import calls_of
from sdkguard.state.reply_state import HiddenRounds, Stored
from sdkguard.wires.view import Entry, Json, Unreadable


@dataclass(slots=True)
class Rounds:
    """What the model has done in this call that the caller does not see. It stays empty without hidden tools."""

    private: bool  # one of the user's own hidden tools has run in this conversation,
    informed: bool  # and the model has read its result
    earlier: list[Json]  # the finished hidden rounds, as history
    begun: Json | None  # if this request resumes a paused reply: what the model has written of the round,
    shown: Json | None  # and what the caller has got
    replies: list[Json] = field(default_factory=list)  # of each round, once one has had a hidden call
    is_offered: bool = False  # the model was given hidden tools


class Keeper:
    """Reads a reply to its end, and saves what later turns of the conversation need of it."""

    def __init__(self, call: ApiCall, state: CallState) -> None:
        self._call, self._state, self._wire = call, state, call.route.wire
        paused, private = state.recalled.paused or {}, state.recalled.is_private
        self.rounds = Rounds(
            private, private, list(paused.get("earlier", ())), paused.get("round"), paused.get("shown")
        )
        self._kept: list[Json] | None = None  # the items last saved
        self._cache = CacheWatch(call, state) if CACHE_MISS.is_on(call.options) else None

    def receive(self, answer: Answer, fit: Fit | None, is_withheld: Callable[[], bool] = lambda: False) -> Flow[None]:
        """`is_withheld` says whether the end of the reply is being kept from the caller for now."""
        if self._cache and not answer.failed:
            self._cache.accepted(answer)
        # Some applications stop reading at the finish reason, and send their next request at once.
        while (yield from answer.read()):
            if not is_withheld() and (reply := answer.reply()) is not None:
                yield from self.keep(reply)
        if self._cache:
            self._cache.is_reading = False
        if fit and not answer.failed and self._call.options.mode != "report" and (reply := answer.reply()):
            yield from self._state.start_fitting().accepted(fit, answer.request, self._wire.replies.usage(reply))

    def step(self, reply: Json, beginning: Json | None = None) -> list[Entry]:
        """The reply as entries of a history, after the `beginning` that it resumes."""
        replies = self._wire.replies
        try:
            return [self._wire.read(item) for item in replies.items(replies.joined(beginning, reply))]
        except Unreadable:
            return []

    def keep_plain(self, answer: Answer) -> Flow[None]:
        """Remembers a reply from which nothing was left out."""
        if answer.failed or (reply := answer.reply()) is None:
            return
        rounds, options, hidden = self.rounds, self._call.options, None
        if rounds.earlier:
            step = self.step(reply, rounds.begun)
            hidden = HiddenRounds(rounds.earlier, [e.item for e in step], [None] * len(calls_of(step)), rounds.private)
        elif options.tools and options.scope and self.step(reply, rounds.begun):
            # In a scope, hidden rounds are found by the text of their reply. One that had none records that, so
            # that it is never given the rounds of another reply with the same text.
            hidden = HiddenRounds()
        shown_id, wire = answer.shown_id, self._wire
        is_needed = shown_id or wire.names_server_calls or wire.replies.has_program_calls(reply)
        yield from self.keep(reply, hidden, self.stored(reply, [shown_id]) if is_needed else None)

    def stored(self, reply: Json, other_ids: Sequence[object], owed: Sequence[Json] | None = None) -> Stored | None:
        """The reply of one request, if another can continue from it on the server."""
        if not (self._wire.chains_replies and (real := reply.get("id")) and isinstance(real, str)):
            return None
        ids = list(dict.fromkeys(each for each in (*other_ids, real) if each and isinstance(each, str)))
        calls = [] if self._call.body.get("store") is False else calls_of(self.step(reply, self.rounds.begun))
        return Stored(real, ids, calls, owed, self.rounds.private)

    def keep_round(self, reply: Json, shown_id: object, results: Sequence[Json]) -> Flow[None]:
        """Lets the id that a stream has shown lead on from this hidden round, in case the next one never ends."""
        if self._call.body.get("store") is not False and (stored := self.stored(reply, [shown_id], results)):
            stored.shown_ids = stored.shown_ids[:1]  # nobody has seen a later round's own id
            with FailOpen(self._call.reporter, "remembering the reply"):
                yield from self._state.reply_state.keep_stored(stored)

    def keep(self, reply: Json, hidden: HiddenRounds | None = None, stored: Stored | None = None) -> Flow[None]:
        call, rounds, replies, reply_state = self._call, self.rounds, self._wire.replies, self._state.reply_state
        step = self.step(reply, rounds.shown)
        if self._cache:
            yield from self._cache.replied(reply, step, stored.shown_ids if stored else ())
        if self._state.conversation.awaits_reply:
            with FailOpen(call.reporter, "remembering what the refusal has shown"):
                yield from self._state.conversation.replied(step)
        if self._state.truncation.is_on:
            with FailOpen(call.reporter, "remembering the overflow"):
                yield from self._state.truncation.keep([reply.get("id"), *(stored.shown_ids if stored else ())])
        steps = [step, *map(self.step, replies.other_choices(reply))]
        items = [entry.item for each in steps for entry in each]
        is_new = items != self._kept and call.is_enabled(DROPPED_STATE.name)
        self._kept = items
        token = replies.pause_token(reply)
        if not (is_new or hidden or (stored and not token) or (token and rounds.is_offered)):
            return
        with FailOpen(call.reporter, "remembering the reply"):
            if token:
                written = replies.joined(rounds.begun, rounds.replies[-1] if rounds.replies else reply)
                shown = replies.joined(rounds.shown, reply)
                record = {"earlier": rounds.earlier, "round": written, "shown": shown, "private": rounds.private}
                yield from reply_state.keep_paused(token, record)
                return
            for each in reversed(steps):  # of two choices that say the same, the first is kept
                unseen, held = (hidden, stored) if each is step else (None, None)
                yield from reply_state.keep(reply, each, unseen, held, state=is_new, informed=rounds.informed)
