"""Sends one round's request, and others after it, until one brings output or the fault stands."""

from collections.abc import Callable, Sequence

from sdkguard.flow.answer import Answer, SideAnswer, WholeAnswer
from sdkguard.flow.builder import RequestBuilder
from sdkguard.flow.call import ApiCall, Progress, Sdk
from sdkguard.flow.fault import Fault, Retry, refused
from sdkguard.flow.first_refusal import FirstRefusal
from sdkguard.flow.forecast import needed_rules, prevented_by
from sdkguard.flow.outcomes import announce
from sdkguard.flow.recover import Recovery
from sdkguard.flow.resend import Resender
from sdkguard.flow.stream import StreamedAnswer
from sdkguard.flow.verdict import Verdict, new_rules
from sdkguard.history.request import Request
from sdkguard.rules.flow import DROPPED_CONNECTION, FAILED_GENERATION, UNKNOWN_REFUSAL
from sdkguard.state.effects import CLOSE, Flow, Raised, send
from sdkguard.wires.steps import Step


class RetryLoop:
    """Sends every request of a call. Under `mode="report"` it sends the caller's own, and says what it would do."""

    def __init__(self, call: ApiCall, sdk: Sdk, builder: RequestBuilder, progress: Progress) -> None:
        self._call, self._sdk, self._builder, self._progress = call, sdk, builder, progress
        self._repairs = call.options.mode != "report"
        self._recovery = Recovery(call, builder)
        self._guesser = self._recovery.guesser
        self._resender = Resender(call, sdk, self._recovery, progress)

    def run(self, last_steps: Callable[[], Sequence[Step]] = tuple) -> Flow[Answer]:
        """The accepted reply, read up to its first output. `last_steps` makes the tool loop's part of its pipeline."""
        call, sdk, progress = self._call, self._sdk, self._progress
        if progress.sent:
            call.reporter.next_round()
        request = yield from self._builder.build()
        verdict: Verdict | None = None
        first: FirstRefusal | None = None
        unknown: Exception | None = None  # the error that the guessing began with
        stream: StreamedAnswer | None = None
        self._announce(request)
        while True:
            sent = request if self._repairs else self._builder.unrepaired(request)
            answer: Answer | None = None
            try:
                text = yield from self._send(sent)
            except Raised as raised:
                fault: Fault | None = self._unanswered(raised.error)
            else:
                if text is None:
                    answer = stream = StreamedAnswer(call, sdk, sent, last_steps, progress.delivered, stream)
                    progress.drain = stream.drain
                elif call.purpose:
                    answer, progress.usable = SideAnswer(sent), True
                else:
                    answer = WholeAnswer(call, sdk, sent, last_steps(), text)
                fault = yield from answer.open()
            if fault:
                verdict = verdict or Verdict(call, self._recovery, request)
                retry = yield from self._next_request(fault, sent, request)
                if retry and self._goes_on:
                    if retry.is_repair and fault.refusal and fault.refusal.status:
                        first = first or FirstRefusal(fault.refusal.status, None if answer else fault.error)
                    unknown = unknown or (fault.error if self._guesser.is_guessing else None)
                    self._announce(request := retry.request)
                    verdict.retried(fault, retry)
                    continue
                if unknown and fault.refusal and answer is None:
                    fault = fault._replace(error=unknown)
                if retry:
                    self._announce(retry.request)
                    verdict.withheld(fault, sent, retry)
                    if answer and not self._repairs:
                        answer.is_superseded = True
                else:
                    verdict.stands(fault, sent)
                if first and fault.error and first.error is not fault.error:
                    first.show_in(fault.error)
            if answer is None:
                assert fault and fault.error
                raise Raised(fault.error)
            if not answer.failed:
                yield from self._accepted(request, None if fault else verdict)
            return answer

    def _accepted(self, request: Request, verdict: Verdict | None) -> Flow[None]:
        """`verdict` is given if this request has cured a fault."""
        call = self._call
        if self._goes_on and self._guesser.is_guessing:
            announce(call, self._sdk, request.findings)
        needed = needed_rules(self._builder, request) if self._repairs and request.findings else set()
        if verdict:
            verdict.rescued(request, needed)
        elif needed:
            call.reporter.ended("prevented", needed)
        call.reporter.answered()
        if self._goes_on:
            yield from self._recovery.accepted(request)

    @property
    def _goes_on(self) -> bool:
        """Under `mode="raise"` a repair raises as it is announced. A guess may be wrong, so the host's error stands."""
        return self._call.options.mode == "repair" or (self._repairs and not self._guesser.is_guessing)

    def _unanswered(self, error: Exception) -> Fault:
        if refusal := self._sdk.refusal(error):
            return refused(refusal, error)
        return Fault(DROPPED_CONNECTION if self._sdk.is_dropped(error) else None, error=error)

    def _next_request(self, fault: Fault, sent: Request, request: Request) -> Flow[Retry | None]:
        """What repair mode sends after the fault, if anything. `sent` differs from `request` in report mode."""
        # A failed generation speaks of tools, and must not be taken for a refusal of ours while it may be chance.
        resends_first = fault.rule is FAILED_GENERATION
        if resends_first and (again := (yield from self._resent(fault, request))):
            return again
        if fault.refusal and sent is not request:
            if ahead := (yield from prevented_by(self._call, self._builder, fault.refusal, sent, request)):
                return ahead
        if fault.refusal and (repaired := (yield from self._recovery.retry(fault.refusal, request))):
            if self._goes_on and fault.refusal.status == 200:
                self._progress.discard_reply()
                yield CLOSE
            rules = {UNKNOWN_REFUSAL.name} if self._guesser.is_guessing else new_rules(request, repaired)
            return Retry(repaired, rules)
        return None if resends_first else (yield from self._resent(fault, request))

    def _resent(self, fault: Fault, request: Request) -> Flow[Retry | None]:
        again = yield from self._resender.retry(fault, request)
        return Retry(again, {fault.rule.name}, is_repair=False) if again and fault.rule else None

    def _announce(self, request: Request) -> None:
        if self._guesser.is_guessing:
            self._call.reporter.after = request.body
            self._call.reporter.emit(self._guesser.finding())
        elif request.findings:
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
