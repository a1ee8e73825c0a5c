"""One round: prepare, send, classify, retry, until a request is accepted or its refusal stands."""

from dataclasses import dataclass, field

from sdkguard.effects import CLOSE, Flow, Raised, send
from sdkguard.errors import read_refusal
from sdkguard.events import Finding
from sdkguard.exceptions import summary
from sdkguard.flow.call import Sdk
from sdkguard.flow.first_refusal import FirstRefusal
from sdkguard.flow.job import Job
from sdkguard.flow.recover import Recovery
from sdkguard.flow.relay import Delivered, Relay
from sdkguard.hidden.toolbox import HIDDEN_TOOL
from sdkguard.request import Request
from sdkguard.rules.flow import EMPTY_REPLY
from sdkguard.view import Json
from sdkguard.wires.sse import parse_json
from sdkguard.wires.tooling import Splicer


@dataclass(slots=True)
class Progress:
    """How far a call has come, so that it can still be finished after a bug of ours."""

    sent: int = 0
    opened: bool = False  # the caller has been given the stream
    usable: bool = False  # the latest reply can be handed over as it is
    relay: Relay | None = None
    delivered: Delivered = field(default_factory=Delivered)
    refused: Exception | None = None  # what the caller's own request, unchanged, ended in


@dataclass(slots=True)
class Answer:
    request: Request
    reply: Json | None = None  # if it came whole, and is JSON
    relay: Relay | None = None
    failed: bool = False  # it reports an error, with status 200


class Asker:
    def __init__(self, job: Job, sdk: Sdk, progress: Progress) -> None:
        self._job, self._sdk, self._progress = job, sdk, progress
        self._recovery = Recovery(job)
        self._asked_again = False

    def ask(self, splicer: Splicer | None, *, hold: bool) -> Flow[Answer]:
        job, recovery = self._job, self._recovery
        request = yield from job.prepare()
        first: FirstRefusal | None = None
        while True:
            self._announce(request)
            try:
                text = yield from self._send(request)
            except Raised as raised:
                refusal = self._sdk.refusal(raised.error)
                retry = (yield from recovery.retry(refusal, request)) if refusal else None
                if retry is None or job.options.mode == "report":
                    self._give_up(raised.error, retry, explain=refusal is not None)
                    if first:
                        first.show_in(raised.error)
                    raise
                if refusal and refusal.status:
                    first = first or FirstRefusal(refusal.status, raised.error)
                request = retry
                continue
            answer = Answer(request)
            failure, empty = yield from self._open(answer, text, splicer, hold)
            retry = (yield from recovery.retry(read_refusal(200, failure), request)) if failure else None
            if retry and job.options.mode == "report":
                self._announce(retry)
            elif retry or (empty and self._ask_again()):
                self._progress.relay, self._progress.usable = None, False
                if failure:
                    first = first or FirstRefusal(200, None)
                yield CLOSE
                request = retry or (yield from recovery.after_silence())
                continue
            answer.failed = bool(failure)
            if not failure and job.options.mode == "repair":
                yield from job.save_lessons(accepted=True)
            return answer

    def _announce(self, request: Request) -> None:
        if not request.findings:
            return
        reporter = self._job.reporter
        reporter.after = request.body
        for finding in request.findings:
            reporter.emit(finding)
        if self._job.options.mode == "raise":
            repairs = {finding.rule for finding in request.findings} - {HIDDEN_TOOL}
            if events := [event for event in reporter.events if event.rule in repairs]:
                raise Raised(self._sdk.invalid(summary(events), events))

    def _send(self, request: Request) -> Flow[str | bytes | None]:
        job, progress = self._job, self._progress
        body = job.asked.body if job.options.mode == "report" else request.body
        left = job.time_left() if progress.sent else None
        if left is not None and left <= 0:
            raise Raised(self._sdk.timed_out())
        progress.sent += 1
        try:
            text: str | bytes | None = yield send(body, progress.sent - 1, left)
        except Raised as raised:
            if body is job.asked.body:
                progress.refused = raised.error
            raise
        progress.usable = not job.toolbox.tools and not request.aliases
        return text

    def _open(
        self, answer: Answer, text: str | bytes | None, splicer: Splicer | None, hold: bool
    ) -> Flow[tuple[object, bool]]:
        """Returns the error that the reply reports in place of any output, and whether it is empty."""
        job, progress, replies = self._job, self._progress, self._job.wire.replies
        if text is not None:
            answer.reply = reply = parse_json(text)
            return (None, False) if reply is None else (replies.failure(reply), replies.is_empty(reply))
        aliases = {} if job.options.mode == "report" else answer.request.aliases
        hold = hold and bool(job.toolbox.tools)
        answer.relay = progress.relay = Relay(job, splicer, aliases, progress.delivered, hold=hold)
        if not progress.opened:
            progress.opened = True
            yield []
        return (yield from answer.relay.open())

    def _ask_again(self) -> bool:
        job = self._job
        if self._asked_again or not job.enabled(EMPTY_REPLY.name) or job.wire.name not in EMPTY_REPLY.wires:
            return False
        if not self._recovery.has_budget():
            return False
        self._asked_again = True
        job.reporter.emit(Finding(EMPTY_REPLY.name, "asked again, since the reply was empty or malformed"))
        return job.options.mode != "report"

    def _give_up(self, error: Exception, retry: Request | None, *, explain: bool) -> None:
        if retry:
            self._announce(retry)
            error.add_note('sdkguard: mode="repair" would have repaired this request and sent it again.')
        elif explain and self._recovery.note:
            error.add_note(f"sdkguard: {self._recovery.note}")
