"""The host's reply to one request, on its way through the pipeline to the caller."""

from abc import ABC, abstractmethod
from collections.abc import Sequence

from sdkguard.events.event import Finding
from sdkguard.flow.call import ApiCall, Sdk
from sdkguard.flow.editors import Editors
from sdkguard.flow.fault import Fault, refused
from sdkguard.history.request import Request
from sdkguard.replies.pipeline import Collect, Pipeline
from sdkguard.rules.flow import DROPPED_CONNECTION, EMPTY_REPLY, ERROR_IN_REPLY, FAILED_GENERATION
from sdkguard.rules.overflow import read_overflow
from sdkguard.rules.refusal import read_refusal
from sdkguard.state.effects import Flow, Raised
from sdkguard.wires.replies import Carries
from sdkguard.wires.sse import parse_json, stops_early
from sdkguard.wires.steps import Step
from sdkguard.wires.view import Json


class Answer(ABC):
    """Whole or streamed, a reply is used in the same order: `open`, `read`, `reply`, and `deliver`."""

    def __init__(self, call: ApiCall, sdk: Sdk, request: Request) -> None:
        self.request = request  # as it was sent
        self.failed = False  # the reply reports an error, with status 200, or has broken off
        self.is_superseded = False  # in report mode: repair mode would have asked again, and not raised for this one
        self._call, self._sdk, self._replies = call, sdk, call.route.wire.replies
        self._editors = Editors(call, sdk, request)
        self._collected = Collect(self._replies.assembler)
        self._error: Exception | None = None  # what `deliver` ends on
        self._status: int | None = None  # that the reply's own error stands for
        self._had_output = False  # which the reply rules have taken out or are holding

    @abstractmethod
    def open(self) -> Flow[Fault | None]:
        """Reads until the reply rules let out the first output, or says why there is none."""

    @abstractmethod
    def read(self) -> Flow[bool]:
        """Passes the reply through the pipeline. True if it has paused where the model stopped, and more may follow."""

    @abstractmethod
    def reply(self) -> Json | None:
        """What has been read, as the reply rules have left it; None if that is no JSON object."""

    @abstractmethod
    def deliver(self, ending: Sequence[Json] = ()) -> Flow[Json | None]:
        """Hands over what is left, with `ending` as a stream's last events. Returns a whole reply if it was changed."""

    @property
    def finished(self) -> bool:
        """Whether the model was seen to stop, with no error."""
        return not self.failed

    @property
    def was_ended(self) -> bool:
        """Whether a reply rule ended it."""
        return self._editors.has_ended

    @property
    def shown_id(self) -> str | None:
        """The id under which the caller knows the reply, if the host has stored it under another."""
        return None

    def _failed(self, failure: object) -> Fault:
        """Takes note of the error that the reply reports."""
        refusal, self.failed = read_refusal(200, failure), True
        self._status = refusal.meant_status(400 if read_overflow(refusal) else 500)
        if self._call.applies(ERROR_IN_REPLY.name):
            details = failure if isinstance(failure, dict) else {"message": str(failure)}
            self._error = self._sdk.failed(self._status, details)
        return refused(refusal, self._error)

    def _fruitless(self, most: Carries, ending: Json) -> Fault | None:
        """The fault of a reply that has brought no output; None if the model or the application wanted it so."""
        if self._editors.is_unusable:
            return Fault(FAILED_GENERATION, only_once=True)
        own = self._call.options.rules
        has_own_rules = bool(own and (self.request.inverses or any(rule.reply for rule in own)))
        if self.was_ended or (has_own_rules if self._had_output else most is Carries.BLANK):
            return None
        return Fault(FAILED_GENERATION if self._replies.is_malformed(ending) else EMPTY_REPLY)

    def _report_error(self) -> None:
        if self._status and self._call.is_enabled(ERROR_IN_REPLY.name) and not self.is_superseded:
            message = f"raised the error that came inside the reply, as status {self._status}"
            self._call.reporter.ended("failed", [ERROR_IN_REPLY.name])
            self._call.reporter.emit(Finding(ERROR_IN_REPLY.name, message))


class WholeAnswer(Answer):
    """A reply that came in one piece. Its methods are flows like a stream's, but have no effect to yield."""

    def __init__(
        self, call: ApiCall, sdk: Sdk, request: Request, last_steps: Sequence[Step], text: str | bytes
    ) -> None:
        super().__init__(call, sdk, request)
        self._pipeline = Pipeline([*self._editors.steps, self._collected, *last_steps])
        self._given = self._shown = parse_json(text)
        self._is_torn = self._given is None and stops_early(text)

    def open(self) -> Flow[Fault | None]:
        yield from ()
        replies, given = self._replies, self._given
        if given is None:
            return Fault(DROPPED_CONNECTION) if self._is_torn else None
        if failure := replies.failure(given):
            return self._failed(failure)
        self._shown = self._pipeline.whole(given)
        most = replies.whole_carries(self._collected.reply())
        if most is Carries.OUTPUT and not self._editors.is_unusable:
            return None
        self._had_output = replies.whole_carries(given) is Carries.OUTPUT
        return self._fruitless(most, given)

    def read(self) -> Flow[bool]:
        yield from ()
        if self._given is not None and self.failed and not self._error:
            self._shown = self._pipeline.whole(self._given)
        return False

    def reply(self) -> Json | None:
        return None if self._given is None or self._error else self._collected.reply()

    def deliver(self, ending: Sequence[Json] = ()) -> Flow[Json | None]:
        yield from ()
        if self.failed:
            self._report_error()
        if self._error:
            raise Raised(self._error)
        return None if self._shown is self._given else self._shown


class SideAnswer(Answer):
    """The reply to a side call. It is no turn of the model's, so it is handed over unread."""

    def __init__(self, request: Request) -> None:
        self.request, self.failed = request, False

    def open(self) -> Flow[Fault | None]:
        yield from ()
        return None

    def read(self) -> Flow[bool]:
        yield from ()
        return False

    def reply(self) -> Json | None:
        return None

    def deliver(self, ending: Sequence[Json] = ()) -> Flow[Json | None]:
        yield from ()
        return None
