"""Passes one streamed reply on to the caller. A frame that needs no change goes out as the bytes that came in."""

import time
from collections import deque
from collections.abc import Callable, Sequence

from sdkguard.events.event import Finding
from sdkguard.flow.answer import Answer
from sdkguard.flow.call import ApiCall, Delivered, Sdk
from sdkguard.flow.fault import Fault
from sdkguard.flow.gate import Gate
from sdkguard.flow.silence import Silence
from sdkguard.history.request import Request
from sdkguard.replies.bypass import Bypass
from sdkguard.replies.pipeline import Mend, Pipeline, event_of, frames_of
from sdkguard.rules.flow import CUT_STREAM, DROPPED_CONNECTION, MALFORMED_STREAM
from sdkguard.state.effects import CLOSE, READ, Flow, Frame, Raised
from sdkguard.wires import sse
from sdkguard.wires.attempts import Filler, Joiner
from sdkguard.wires.replies import Carries
from sdkguard.wires.steps import Step
from sdkguard.wires.view import Json


class StreamedAnswer(Answer):
    """A frame goes from the host into `_unread`, through the pipeline into `_ready`, and from there to the caller.

    Twice the caller must wait. Until the first output, a gate in the middle of the pipeline lets only reasoning by.
    The frame that says that the model has stopped stays ready until the reply is remembered.
    """

    def __init__(
        self,
        call: ApiCall,
        sdk: Sdk,
        request: Request,
        last_steps: Callable[[], Sequence[Step]],
        delivered: Delivered,
        earlier: "StreamedAnswer | None",
    ) -> None:
        """`earlier` is the attempt before this one. If the caller has seen some of it, this one continues it."""
        super().__init__(call, sdk, request)
        self._filler, mend = _menders(call)
        self._editing = [*filter(None, [self._filler]), mend, *self._editors.steps]
        self._gate, self._silence, self._delivered = Gate(self._replies), Silence(call), delivered
        self._joiner: Joiner | None = earlier._joiner if earlier else None  # made once reasoning goes out
        self._later: list[Step]
        if earlier and self._joiner:
            self._collected, self._later = earlier._collected, earlier._later
        else:
            self._later = [self._collected, *last_steps()]
        self._before_gate, self._after_gate = Pipeline(self._editing), Pipeline(self._later)
        self._pipeline = Pipeline([*self._editing, *filter(None, [self._joiner]), *self._later])
        self._unread: deque[Frame] = deque()
        self._ready: list[Frame] = earlier._ready if earlier else []
        self._latest: Json = {}  # event, of those that did not go round the pipeline
        self._has_stopped = False  # the stream has said that the model stopped
        self._has_paused = False  # and `read` has said so
        self._has_last = False  # the reply's last event has been read
        self._is_closed = False  # the host has no more frames
        self._is_flushed = False

    @property
    def finished(self) -> bool:
        return self._has_stopped and super().finished

    @property
    def shown_id(self) -> str | None:
        real = self._replies.stored_id(self._latest)
        shown = self._collected.reply().get("id") if real else None
        return shown if shown != real else None

    def open(self) -> Flow[Fault | None]:
        if not self._delivered.stream:
            self._delivered.stream = True
            yield []
        if self._joiner:
            self.add([passed for each in self._joiner.next_attempt() for passed in self._after_gate.feed(each)])
        gate, unread = self._gate, self._unread
        while not gate.is_open:
            if self._editors.is_unusable:
                return self._fruitless(gate.most, {})
            if self._has_last or (self._is_closed and not unread):
                return self._ended_early()
            if not unread:
                if self._ready:
                    yield self.taken()
                yield from self._fetch()
            elif (event := event_of(unread[0])) is not None and (failure := self._replies.failure(event)):
                return self._failed(failure)
            else:
                yield from self._take(event)
        return None

    def _ended_early(self) -> Fault | None:
        if self._error:
            return Fault(DROPPED_CONNECTION if self._sdk.is_dropped(self._error) else None, error=self._error)
        if self._is_cut:
            return Fault(DROPPED_CONNECTION)
        self._is_flushed = True
        self._gate.held += (rest := self._before_gate.flush())
        self._try_gate(rest)
        return None if self._gate.is_open else self._fruitless(self._gate.most, self._gate.ending or {})

    @property
    def _is_cut(self) -> bool:
        if self._has_last or self.failed or self._replies.may_be_last(self._latest):
            return False
        is_all_in = self._gate.is_open and not self._editors.is_holding
        return not self._has_stopped or (is_all_in and self._replies.has_unfinished_choice(self._collected.reply()))

    def read(self) -> Flow[bool]:
        if not self._gate.is_open:  # no other attempt follows
            self._gate.is_open = True
            self._release()
        unread = self._unread
        add_text = self._collected.assembler.add_text
        bypass = Bypass(self._replies.text_reader(), self._pipeline.lookouts, add_text)
        plain_text = bypass.text
        while not self._has_last:
            if self._has_stopped and not (self._has_paused or self._editors.is_holding):
                self._has_paused = True
                return True
            # Text goes round the pipeline while no step wants it.
            skips_text = self._delivered.content and not self._pipeline.wants_text
            must_read_on = skips_text and bypass.move(unread, self._ready) and not self._is_closed
            if unread and not must_read_on:
                yield from self._take(event_of(unread[0]))
                continue
            if self._ready:
                yield self.taken()
            if self._is_closed:
                break
            if must_read_on or not skips_text or self._silence.has_begun:
                yield from self._fetch()
                continue
            frames = None
            try:  # the long middle of a stream, where every step saved counts
                while (frames := (yield READ)) and len(frames) == 1 and (text := plain_text(frames[0])) is not None:
                    add_text(text)
                    yield frames
            except Raised as raised:
                self._break_off(raised.error)
            except Exception:
                unread += frames or ()  # a bug must not lose them
                raise
            else:
                self._receive(frames, waited=0.0)
        self._flush()
        return False

    def _fetch(self) -> Flow[None]:
        began = time.monotonic()
        try:
            frames = yield READ
        except Raised as raised:
            self._break_off(raised.error)
        else:
            self._receive(frames, time.monotonic() - began)

    def _receive(self, frames: list[Frame] | None, waited: float) -> None:
        self._unread += frames or ()
        self._is_closed = frames is None
        if frames is not None and self._silence.is_too_long(frames, waited):
            self._break_off(self._sdk.timed_out())

    def _break_off(self, error: Exception) -> None:
        self._error, self.failed, self._is_closed = error, True, True

    def _take(self, event: Json | None) -> Flow[None]:
        """Sends the next frame through the pipeline. It stays unread until then, so that a bug cannot lose it."""
        replies = self._replies
        if event is None:
            self._take_other(self._unread[0])
            return
        failure, has_stopped, is_last = replies.failure(event), replies.finishes(event), replies.is_last(event)
        if failure and not self.failed:
            self._failed(failure)
        if failure:
            self._report_error()
        # For an event with this field the SDKs would raise by themselves, but with no regard to its status.
        waiting = [] if self._error and event.get("error") else self._feed(event)
        self._unread.popleft()
        if waiting:
            self._try_gate(waiting)
        self._latest, self._has_stopped = event, self._has_stopped or has_stopped
        self._has_last = is_last or bool(failure and self._error)
        if self._editors.stopped:
            self._has_stopped = self._has_last = self._is_closed = True
            self._unread.clear()
            self._unread += filter(None, [replies.done_frame])
            yield CLOSE

    def _take_other(self, frame: Frame) -> None:
        """Takes a frame that has no event."""
        gate = self._gate
        if isinstance(frame, bytes) and sse.is_done(frame):
            if self._filler and not self.failed and (ending := self._filler.missing_ending()):
                self._try_gate(self._feed(ending))
            self._has_stopped = self._has_last = True  # the frame waits for whatever is written before it
            return
        if isinstance(frame, bytes) and sse.is_torn(frame) and self._is_cut and self._call.applies(CUT_STREAM.name):
            pass  # the SDK would raise a JSON error in place of its own
        elif gate.is_open:
            self._ready.append(frame)
        else:
            gate.held.append(frame)
            gate.is_open = not sse.is_keep_alive(frame)  # what we cannot read may be output
            if gate.is_open or len(gate.held) == 1 or gate.admits(()):  # comments wait only behind an event
                self._release()
        self._unread.popleft()

    def _feed(self, event: Json) -> list[Json]:
        """Gives the events that have come no further than the gate."""
        if self._gate.is_open:
            self.add(self._pipeline.feed(event))
            return []
        edited = self._before_gate.feed(event)
        if self._editors.steps and not self._had_output and edited != [event]:
            self._had_output = self._replies.carries(event) is Carries.OUTPUT
        self._gate.held += edited
        return edited

    def _try_gate(self, waiting: Sequence[Json]) -> None:
        if not self._editors.is_unusable and self._gate.admits(waiting):
            self._release()

    def _release(self) -> None:
        """Sends what the gate holds through the rest of the pipeline."""
        held = self._gate.held
        while held:
            if not isinstance(frame := held[0], dict):
                self._ready.append(frame)
            else:
                if self._joiner is None and not self._gate.is_open:
                    self._joiner = self._replies.joiner()
                for event in self._joiner.feed(frame) if self._joiner else [frame]:
                    self.add(self._after_gate.feed(event))
            del held[0]

    def _flush(self) -> None:
        """Takes from the steps what they still hold. Of a broken stream, the rules must not complete anything."""
        call = self._call
        if self._is_cut and call.is_enabled(CUT_STREAM.name) and not self.is_superseded:
            call.reporter.ended("raised", [CUT_STREAM.name])
            call.reporter.emit(Finding(CUT_STREAM.name, "raised an error, since the stream ended before the reply did"))
            if call.applies(CUT_STREAM.name):
                self._break_off(self._sdk.cut_off())
        if self._error:
            self._gate.held += Pipeline(self._editors.steps).flush(is_broken=True)
            self._release()
        elif self._is_flushed:
            self.add(self._after_gate.flush())
        else:
            self.add(self._pipeline.flush())

    def add(self, events: Sequence[Json]) -> None:
        """Makes events ready for the caller."""
        self._delivered.content = self._delivered.content or not all(map(self._replies.is_opening, events))
        self._ready += frames_of(events)

    def taken(self) -> list[Frame]:
        """The frames that are ready, for handing over."""
        ready, self._ready = self._ready, []
        self._delivered.frames = self._delivered.frames or bool(ready)
        return ready

    def reply(self) -> Json:
        reply = self._collected.reply()
        return {**reply, "id": real} if (real := self._replies.stored_id(self._latest)) else reply

    def deliver(self, ending: Sequence[Json] = ()) -> Flow[None]:
        self._ready += frames_of(ending)
        while True:
            # The SDK would stop reading at `[DONE]`, and so miss the error.
            frames, self._ready = [*self._ready, *(() if self._error else self._unread)], []
            self._unread.clear()
            if frames:
                yield frames
            if self._error or self._is_closed:
                break
            yield from self._fetch()
        if self._error:
            raise Raised(self._error)

    def drain(self) -> Flow[None]:
        """After a bug: what the steps hold, and then the rest of the stream as it is."""
        held = [frame for frame in self._gate.held if isinstance(frame, dict)]
        return self.deliver([*self._after_gate.abandon(), *held, *self._before_gate.abandon()])


def _menders(call: ApiCall) -> tuple[Filler | None, Mend]:
    replies, applied = call.route.wire.replies, call.applies(MALFORMED_STREAM.name)

    def report(fault: str) -> None:
        if call.is_enabled(MALFORMED_STREAM.name):
            call.reporter.emit(Finding(MALFORMED_STREAM.name, f"mended the stream: {fault}"))

    filler = replies.filler(report, applied=applied) if replies.filler else None
    return filler, Mend(replies.mender(accumulated=call.accumulated), report, applied=applied)
