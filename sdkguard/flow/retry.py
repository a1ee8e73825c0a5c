"""Sends one round's request, and repaired ones after it, until one is accepted or the refusal stands."""

from collections.abc import Callable, Sequence

from sdkguard.events.event import Finding
from sdkguard.flow.answer import Answer, WholeAnswer
from sdkguard.flow.builder import RequestBuilder
from sdkguard.flow.call import ApiCall, Progress, Sdk
from sdkguard.flow.first_refusal import FirstRefusal
from sdkguard.flow.outcomes import announce
from sdkguard.flow.recover import Recovery
from sdkguard.flow.stream import StreamedAnswer
from sdkguard.history.request import Request
from sdkguard.rules.flow import EMPTY_REPLY
from sdkguard.rules.refusal import read_refusal
from sdkguard.state.effects import CLOSE, Flow, Raised, send
from sdkguard.wires.steps import Step


class RetryLoop:
    """Sends every request of a call. Under `mode="report"` it sends the caller's own, and says what it would do."""

    def __init__(self, call: ApiCall, sdk: Sdk, builder: RequestBuilder, progress: Progress) -> None:
        self._call, self._sdk, self._builder, self._progress = call, sdk, builder, progress
        self._repairs = call.options.mode != "report"
        self._recovery = Recovery(call, builder)
        self._asked_again = False

    def run(self, last_steps: Callable[[], Sequence[Step]] = tuple) -> Flow[Answer]:
        """The accepted reply, read up to its first output. `last_steps` makes the tool loop's part of its pipeline."""
        recovery = self._recovery
        request = yield from self._builder.build()
        first: FirstRefusal | None = None
        while True:
            self._announce(request)
            sent = request if self._repairs else self._builder.unrepaired(request)
            try:
                text = yield from self._send(sent)
            except Raised as raised:
                refusal = self._sdk.refusal(raised.error)
                retry = (yield from recovery.retry(refusal, request)) if refusal else None
                if retry is None or not self._repairs:
                    self._explain(raised.error, retry, first, is_refusal=refusal is not None)
                    raise
                if refusal and refusal.status:
                    first = first or FirstRefusal(refusal.status, raised.error)
                request = retry
                continue
            answer: Answer
            if text is None:
                answer = StreamedAnswer(self._call, self._sdk, sent, last_steps(), self._progress.delivered)
                self._progress.drain = answer.drain
            else:
                answer = WholeAnswer(self._call, self._sdk, sent, last_steps(), text)
            failure, is_empty = yield from answer.open()
            retry = (yield from recovery.retry(read_refusal(200, failure), request)) if failure else None
            if retry and not self._repairs:
                self._announce(retry)
            elif retry or (is_empty and self._may_ask_again()):
                self._progress.drain, self._progress.usable = None, False
                if failure:
                    first = first or FirstRefusal(200, None)
                yield CLOSE
                request = retry or (yield from recovery.after_silence())
                continue
            answer.failed = bool(failure)
            if not failure:
                yield from recovery.save_lessons(accepted=True)
            return answer

    def _announce(self, request: Request) -> None:
        if request.findings:
            self._call.reporter.after = request.body
            announce(self._call, self._sdk, request.findings)

    def _send(self, request: Request) -> Flow[str | bytes | None]:
        call, progress, body = self._call, self._progress, request.body
        left = call.time_left() if progress.sent else None
        if left is not None and left <= 0:
            raise Raised(self._sdk.timed_out())
        progress.sent += 1
        try:
            text: str | bytes | None = yield send(body, progress.sent - 1, left)
        except Raised as raised:
            if body is call.body:
                progress.refused = raised.error
            raise
        needs_rules = request.inverses or any(rule.required and rule.reply for rule in call.options.rules)
        progress.usable = not (self._builder.toolbox.tools or needs_rules)
        return text

    def _may_ask_again(self) -> bool:
        call = self._call
        if self._asked_again or not call.is_enabled(EMPTY_REPLY.name) or call.route.wire.name not in EMPTY_REPLY.wires:
            return False
        if not self._recovery.has_budget():
            return False
        self._asked_again = True
        call.reporter.emit(Finding(EMPTY_REPLY.name, "asked again, since the reply was empty or malformed"))
        return self._repairs

    def _explain(
        self, error: Exception, retry: Request | None, first: FirstRefusal | None, *, is_refusal: bool
    ) -> None:
        """Adds notes to an error that stands."""
        if retry:
            self._announce(retry)
            error.add_note('sdkguard: mode="repair" would have repaired this request and sent it again.')
        elif is_refusal and self._recovery.note:
            error.add_note(f"sdkguard: {self._recovery.note}")
        if first:
            first.show_in(error)
