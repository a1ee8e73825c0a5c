"""Passes one streamed reply on to the caller. A frame that needs no change goes out as the bytes that came in."""

from collections import deque
from collections.abc import Sequence

from sdkguard.flow.answer import Answer
from sdkguard.flow.call import ApiCall, Delivered, Sdk
from sdkguard.history.request import Request
from sdkguard.replies.pipeline import event_of, frames_of
from sdkguard.state.effects import CLOSE, READ, Flow, Frame, Raised
from sdkguard.wires import sse
from sdkguard.wires.steps import Step
from sdkguard.wires.view import Json

_MOST_OPENINGS = 1_000


class StreamedAnswer(Answer):
    """A frame goes from the host into `_unread`, through the pipeline into `_ready`, and from there to the caller.

    Twice the caller must wait. Opening frames stay unread until output follows, so that a retry is invisible. The
    frame that says that the model has stopped stays ready until the reply is remembered.
    """

    def __init__(
        self, call: ApiCall, sdk: Sdk, request: Request, last_steps: Sequence[Step], delivered: Delivered
    ) -> None:
        super().__init__(call, sdk, request, last_steps)
        self._has_stopped = False  # the stream has said that the model stopped
        self._unread: deque[Frame] = deque()
        self._ready: list[Frame] = []
        self._delivered = delivered
        self._has_last = False  # the reply's last event has been read
        self._is_closed = False  # the host has no more frames

    @property
    def finished(self) -> bool:
        return self._has_stopped and super().finished

    def open(self) -> Flow[tuple[object, bool]]:
        replies, unread, openings = self._replies, self._unread, 0
        if not self._delivered.stream:
            self._delivered.stream = True
            yield []
        try:
            while (frames := (yield READ)) is not None:
                unread += frames
                for frame in frames:
                    if (event := event_of(frame)) is not None:
                        if (failure := replies.failure(event)) or replies.is_output(event):
                            return failure or None, False
                        openings += 1
                    elif not isinstance(frame, bytes) or sse.payload(frame) or openings > _MOST_OPENINGS:
                        return None, False
                if not openings and unread:  # comments keep a connection alive, so they do not wait
                    yield [unread.popleft() for _ in range(len(unread))]
        except Raised:
            if unread and not self._delivered.frames:
                yield [unread.popleft() for _ in range(len(unread))]
            raise
        self._is_closed = True
        return None, all(isinstance(frame, dict) and replies.is_empty(frame) for frame in unread)

    def read(self) -> Flow[bool]:
        unread, had_stopped = self._unread, self._has_stopped
        plain_text = self._pipeline.watched(self._replies.text_reader())
        add_text = self._collected.assembler.add_text
        skips_text = False  # text goes round the pipeline while no step wants it
        while not self._has_last:
            if unread:
                if skips_text and (text := plain_text(unread[0])) is not None:
                    add_text(text)
                    self._ready.append(unread.popleft())
                    continue
                yield from self._take()
                if self._has_stopped and not (had_stopped or self._has_last):
                    return True
                skips_text = self._delivered.output and not self._pipeline.wants_text
                continue
            if self._ready:
                yield self.taken()
            if self._is_closed:
                break
            frames = yield READ
            try:  # the long middle of a stream, where every step saved counts
                while skips_text and frames and len(frames) == 1 and (text := plain_text(frames[0])) is not None:
                    add_text(text)
                    yield frames
                    frames = yield READ
            except Exception:
                unread += frames  # a bug must not lose them
                raise
            self._is_closed = frames is None
            unread += frames or ()
        self.add(self._pipeline.flush())
        return False

    def _take(self) -> Flow[None]:
        """Sends the next frame through the pipeline. It stays unread until then, so that a bug cannot lose it."""
        frame, replies = self._unread[0], self._replies
        event = event_of(frame)
        if event is None and isinstance(frame, bytes) and sse.is_done(frame):
            self._has_stopped = self._has_last = True  # the frame waits for whatever is written before it
            return
        if event is None:
            self._ready.append(self._unread.popleft())
            return
        has_failed, has_stopped, is_last = replies.failure(event), replies.finishes(event), replies.is_last(event)
        self.add(self._pipeline.feed(event))
        self._unread.popleft()
        self.failed, self._has_stopped = self.failed or bool(has_failed), self._has_stopped or has_stopped
        self._has_last = is_last
        if self._editors.stopped:
            self._has_stopped = self._has_last = self._is_closed = True
            self._unread.clear()
            self._unread += filter(None, [replies.done_frame])
            yield CLOSE

    def add(self, events: Sequence[Json]) -> None:
        """Makes events ready for the caller."""
        self._delivered.output = self._delivered.output or any(map(self._replies.is_output, events))
        self._ready += frames_of(events)

    def taken(self) -> list[Frame]:
        """The frames that are ready, for handing over."""
        ready, self._ready = self._ready, []
        self._delivered.frames = self._delivered.frames or bool(ready)
        return ready

    def reply(self) -> Json:
        return self._collected.reply()

    def deliver(self, ending: Sequence[Json] = ()) -> Flow[None]:
        frames = [*self._ready, *frames_of(ending), *self._unread]
        self._ready = []
        self._unread.clear()
        if frames:
            yield frames
        while not self._is_closed and (frames := (yield READ)) is not None:
            if frames:
                yield frames

    def drain(self) -> Flow[None]:
        """After a bug: what the steps hold, and then the rest of the stream as it is."""
        return self.deliver(self._pipeline.abandon())
