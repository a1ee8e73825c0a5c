"""The host's reply to one request, on its way through the pipeline to the caller."""

from abc import ABC, abstractmethod
from collections.abc import Sequence

from sdkguard.events.event import Finding
from sdkguard.flow.call import ApiCall, Sdk
from sdkguard.flow.editors import Editors
from sdkguard.history.request import Request
from sdkguard.replies.pipeline import Collect, Mend, Pipeline
from sdkguard.rules.flow import MALFORMED_STREAM
from sdkguard.state.effects import Flow
from sdkguard.wires.sse import parse_json
from sdkguard.wires.steps import Step
from sdkguard.wires.view import Json


class Answer(ABC):
    """Whole or streamed, a reply is used in the same order: `open`, `read`, `reply`, and `deliver`."""

    def __init__(self, call: ApiCall, sdk: Sdk, request: Request, last_steps: Sequence[Step]) -> None:
        self.request = request  # as it was sent
        self.failed = False  # the reply reports an error, with status 200
        self._replies = replies = call.route.wire.replies
        self._editors = Editors(call, sdk, request)
        self._collected = Collect(replies.assembler)
        mend = [_mend(call)] if call.stream else []
        self._pipeline = Pipeline([*mend, *self._editors.steps, self._collected, *last_steps])

    @abstractmethod
    def open(self) -> Flow[tuple[object, bool]]:
        """Reads up to the first output. Returns the error that came in its place, and whether the reply is empty."""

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


class WholeAnswer(Answer):
    """A reply that came in one piece. Its methods are flows like a stream's, but have no effect to yield."""

    def __init__(
        self, call: ApiCall, sdk: Sdk, request: Request, last_steps: Sequence[Step], text: str | bytes
    ) -> None:
        super().__init__(call, sdk, request, last_steps)
        self._given = self._shown = parse_json(text)

    def open(self) -> Flow[tuple[object, bool]]:
        yield from ()
        reply = self._given
        return (None, False) if reply is None else (self._replies.failure(reply), self._replies.is_empty(reply))

    def read(self) -> Flow[bool]:
        yield from ()
        if self._given is not None:
            self._shown = self._pipeline.whole(self._given)
        return False

    def reply(self) -> Json | None:
        return None if self._given is None else self._collected.reply()

    def deliver(self, ending: Sequence[Json] = ()) -> Flow[Json | None]:
        yield from ()
        return None if self._shown is self._given else self._shown


def _mend(call: ApiCall) -> Mend:
    enabled = call.is_enabled(MALFORMED_STREAM.name)

    def report(fault: str) -> None:
        if enabled:
            call.reporter.emit(Finding(MALFORMED_STREAM.name, f"mended the stream: {fault}"))

    mender = call.route.wire.replies.mender(accumulated=call.accumulated)
    return Mend(mender, report, applied=enabled and call.options.mode != "report")
