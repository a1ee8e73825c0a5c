"""The rule `cache-miss`: compares each accepted request with the one before it, and changes nothing."""

from collections.abc import Sequence

from sdkguard.flow.answer import Answer
from sdkguard.flow.call import ApiCall, FailOpen
from sdkguard.flow.call_state import CallState
from sdkguard.history.request import Request
from sdkguard.prompt_cache.change import first_change
from sdkguard.prompt_cache.ledger import Ledger
from sdkguard.prompt_cache.prompt import Prompt, prompt_of
from sdkguard.state.effects import Flow
from sdkguard.wires.prompt import asks_for_usage
from sdkguard.wires.view import Entry, Json

_WORK = "looking for a cache miss"


class CacheWatch:
    """A call's hidden rounds are compared as they come. Its first request waits until there is a reply to store."""

    def __init__(self, call: ApiCall, state: CallState) -> None:
        self._call, self._state = call, state
        self._first: tuple[Prompt, Request] | None = None
        self._last: tuple[Prompt, Answer] | None = None
        self.is_reading = False  # more of the latest reply may follow

    def accepted(self, answer: Answer) -> None:
        call, request, self.is_reading = self._call, answer.request, True
        with FailOpen(call.reporter, _WORK):
            before, self._last = self._billed(), None
            prompt = prompt_of(request, call.body, self._state.entries)
            self._first, self._last = self._first or (prompt, request), (prompt, answer)
            if before and (finding := first_change(before, prompt, request)):
                call.reporter.emit(finding)

    def replied(self, reply: Json, step: Sequence[Entry], ids: Sequence[object]) -> Flow[None]:
        """Acts once. A stream comes here when the model stops, and again at its end."""
        call = self._call
        with FailOpen(call.reporter, _WORK):
            last = self._billed()
            if not (last and self._first and self._last) or (self.is_reading and asks_for_usage(call.body)):
                return
            (first, request), shown_id, self._last = self._first, self._last[1].shown_id, None
            ledger = Ledger(self._state.records, call.body, self._state.entries)
            previous = yield from ledger.swap(first, last, step, [reply.get("id"), shown_id, *ids])
            if previous and (finding := first_change(previous.prompt, first, request, previous.shared)):
                call.reporter.emit(finding)

    def _billed(self) -> Prompt | None:
        """The latest prompt, with the usage of its own round."""
        if self._last is None:
            return None
        prompt, answer = self._last
        usage = self._call.route.wire.replies.usage(answer.reply() or {})
        if usage and (prompt.is_chained or not answer.request.on_server):  # a Gemini cache is billed, and never lost
            prompt.billed = usage[0]
        return prompt
