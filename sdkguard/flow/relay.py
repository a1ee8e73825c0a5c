"""Passes one streamed reply on to the caller. A frame that needs no change goes out as the bytes that came in."""

from collections import deque
from collections.abc import Callable, Mapping
from dataclasses import dataclass

from sdkguard.context.marks import EchoFilter
from sdkguard.effects import READ, Flow, Frame, Raised
from sdkguard.events import Finding
from sdkguard.flow.aliases import renamed
from sdkguard.flow.job import Job
from sdkguard.flow.skim import Skim
from sdkguard.hidden.toolbox import HIDDEN_TOOL
from sdkguard.hosts import is_in
from sdkguard.hosts.known import GOOGLE
from sdkguard.rules.flow import MALFORMED_STREAM
from sdkguard.view import Json
from sdkguard.wires import sse
from sdkguard.wires.tooling import Splicer

ECHO_REMOVED = Finding(HIDDEN_TOOL, "removed a context reference that the model had echoed")


@dataclass(slots=True)
class Delivered:
    """What has reached the caller, over all the rounds of a call."""

    opening: bool = False  # any frame, if only a role or `response.created`
    output: bool = False


def event_of(frame: object) -> Json | None:
    """None for a comment, and for anything else that is no JSON object."""
    return sse.parse(frame) if isinstance(frame, bytes) else frame if isinstance(frame, dict) else None


class Relay:
    def __init__(
        self, job: Job, splicer: Splicer | None, aliases: Mapping[str, str], delivered: Delivered, *, hold: bool
    ) -> None:
        """With `hold`, nothing goes out until `release`."""
        self.failed = False  # the stream reported an error
        self.complete = False  # the model was seen to stop
        self.unsent: deque[Frame] = deque()  # read, and not yet looked at
        self.ready: list[Frame] = []  # looked at, and not yet handed over
        self._job, self._replies, self._splicer, self._aliases = job, job.wire.replies, splicer, aliases
        self._delivered = delivered
        self._held: list[tuple[Json, Frame]] | None = [] if hold else None
        self._seen: list[Json | list[Frame] | str] = []  # mended events; plain frames as they came, or their text
        self._frames: dict[int, Frame] = {}  # by the id() of an event in `_seen`
        self._assembled: dict[tuple[bool, int], Json] = {}
        self._ended = False
        self._ending: list[Frame] = []  # the last frame, which waits until the reply is remembered
        self._echoes = EchoFilter(self._replies) if job.options.compress and job.options.mode != "report" else None
        google, accumulated = is_in(job.asked.site.host, GOOGLE), job.asked.accumulated
        # Even where the caller wants no mending, we need it to tell one call from another.
        self._mender = self._replies.mender(google=google, accumulated=accumulated)
        self._mending = job.enabled(MALFORMED_STREAM.name)

    @property
    def finished(self) -> bool:
        """Whether the reply came to its end, and that was no error."""
        return self.complete and not self.failed

    def open(self) -> Flow[tuple[object, bool]]:
        """Reads up to the first output. Returns the error that came instead, and whether the stream was empty."""
        replies, unsent, looked_at = self._replies, self.unsent, 0
        try:
            while (frames := (yield READ)) is not None:
                unsent += frames
                for frame in frames:
                    event = event_of(frame)
                    if event is not None:
                        if failure := replies.failure(event):
                            return failure, False
                        if replies.is_output(event):
                            return None, False
                        looked_at += 1
                    elif not isinstance(frame, bytes) or sse.payload(frame) or looked_at > 1000:
                        return None, False
                if not looked_at and unsent:  # comments keep a connection alive, so they do not wait
                    yield [unsent.popleft() for _ in range(len(unsent))]
        except Raised:
            if unsent and not (self._splicer and self._splicer.active):
                yield [unsent.popleft() for _ in range(len(unsent))]
            raise
        self._ended = True
        return None, all(isinstance(frame, dict) and replies.is_empty(frame) for frame in unsent)

    def pump(self, finished: Callable[[], Flow[None]]) -> Flow[None]:
        """Passes on all but the reply's last frame. `finished` runs before the caller sees that the model stopped."""
        unsent, seen, splicer, is_plain = self.unsent, self._seen, self._splicer, self._replies.is_plain
        shortcut = self._held is None and self._echoes is None
        skim = Skim(is_plain, self._note)
        while True:
            while unsent:
                frame = unsent[0]
                if shortcut and type(frame) is bytes and is_plain(frame) and (splicer is None or splicer.idle):
                    seen.append([frame])
                    self.ready.append(unsent.popleft())
                    continue
                was_complete = self.complete
                is_last = self._look_at(frame)
                unsent.popleft()
                if is_last:
                    return
                if self.complete and not was_complete and self._held is None and not (splicer and splicer.active):
                    yield from finished()
            if self.ready:
                yield self.taken()
            idle = shortcut and self._delivered.output and (splicer is None or splicer.idle)
            if self._ended or (frames := (yield skim if idle else READ)) is None:
                self._ended = True
                for event in self._echoes.flush() if self._echoes else ():
                    self._pass(event, event)
                return
            unsent += frames

    def _note(self, frames: list[Frame]) -> None:
        """Of a parsed frame only the text is kept: holding its objects would set off the garbage collector."""
        text = self._replies.plain_text(frames[0]) if len(frames) == 1 and type(frames[0]) is dict else None
        self._seen.append(frames if text is None else text)

    def taken(self) -> list[Frame]:
        """The frames that are ready, for handing over."""
        delivered, events = self._delivered, filter(None, map(event_of, self.ready))
        delivered.output = delivered.output or self._splicer is None or any(map(self._replies.is_output, events))
        ready, self.ready, delivered.opening = self.ready, [], True
        return ready

    def _look_at(self, frame: Frame) -> bool:
        original = event_of(frame)
        if original is None:
            done = isinstance(frame, bytes) and sse.is_done(frame)
            (self._ending if done else self.ready).append(frame)
            self.complete = self.complete or done
            return done
        named = renamed(original, self._aliases) if self._aliases else original
        event = self._mender.mend(named)
        for fault in self._mender.faults if self._mending else ():
            self._job.reporter.emit(Finding(MALFORMED_STREAM.name, f"mended the stream: {fault}"))
        self._mender.faults.clear()
        shown: Frame = event if self._mending else named
        if shown is original or self._job.options.mode == "report":
            shown = frame
        self.failed = self.failed or bool(self._replies.failure(original))
        self.complete = self.complete or self._replies.finishes(event)
        is_last, start = self._replies.is_last(event), len(self.ready)
        for each in self._echoes.feed(event) if self._echoes else (event,):
            self._pass(each, shown if each is event else each)
        if self._echoes and self._echoes.found:
            self._job.reporter.emit(ECHO_REMOVED)
        if is_last:
            self._ending += self.ready[start:]
            del self.ready[start:]
        return is_last

    def _pass(self, event: Json, frame: Frame) -> None:
        self._seen.append(event)
        if self._held is not None:
            self._held.append((event, frame))
        else:
            self._splice(event, frame)

    def _splice(self, event: Json, frame: Frame) -> None:
        if self._splicer is None:
            self.ready.append(frame)
            return
        self._frames[id(event)] = frame  # the splicer may keep an event back, and pass it on later unchanged
        self.ready += [self._frames.pop(id(each), each) for each in self._splicer.feed(event)]

    def reply(self, *, whole: bool) -> Json:
        """What the stream adds up to. Without `whole`, plain text is missing, which saves parsing it."""
        key = (whole, len(self._seen))  # it is asked for when the model stops, and again at the stream's end
        if key not in self._assembled:
            self._assembled[key] = self._assemble(whole=whole)
        return self._assembled[key]

    def _assemble(self, *, whole: bool) -> Json:
        frames: list[Frame] = []
        for seen in self._seen:
            if isinstance(seen, dict):
                frames.append(seen)
            elif whole:
                frames += [self._replies.text_event({}, seen)] if isinstance(seen, str) else seen
        return self._replies.assemble([event for event in map(event_of, frames) if event is not None])

    def release(self) -> None:
        for event, frame in self._held or ():
            self._splice(event, frame)
        self._held = None

    def close(self, ending: list[Json]) -> Flow[None]:
        """Hands over what is left: `ending`, the reply's own last frame, and whatever follows it."""
        self.ready += ending
        yield from self.drain()

    def drain(self) -> Flow[None]:
        """Passes on the rest of the stream unread."""
        frames = [*self.ready, *(frame for _, frame in self._held or ()), *self._ending, *self.unsent]
        self.ready, self._held, self._ending = [], None, []
        self.unsent.clear()
        if frames:
            yield frames
        while not self._ended and (frames := (yield READ)) is not None:
            if frames:
                yield frames
