"""The one list of steps that every reply passes, whole or streamed:

    mend -> apply the reply rules -> collect, to be remembered -> hold -> leave out hidden calls

A step that a call has no use for is not in its list.
"""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress

from sdkguard.state.effects import Frame
from sdkguard.wires import sse
from sdkguard.wires.steps import Assembler, Lookout, Mender, Step
from sdkguard.wires.view import Json


class Received(Json):
    """An event with the frame that goes out for it. Any change makes a plain dict, which is written anew."""

    __slots__ = ("frame",)

    def __init__(self, event: Json, frame: Frame) -> None:
        super().__init__(event)
        self.frame = frame


def event_of(frame: object) -> Json | None:
    """None for a comment, and for anything else that is no JSON object."""
    if isinstance(frame, bytes):
        return None if (event := sse.parse(frame)) is None else Received(event, frame)
    return frame if isinstance(frame, dict) else None


def frames_of(events: Iterable[Json]) -> list[Frame]:
    return [event.frame if isinstance(event, Received) else event for event in events]


class Pipeline(Step):
    def __init__(self, steps: Sequence[Step]) -> None:
        self._steps = steps

    @property
    def wants_text(self) -> bool:
        return any(step.wants_text for step in self._steps)

    @property
    def lookouts(self) -> list[Lookout]:
        return [lookout for step in self._steps if (lookout := step.lookout)]

    def whole(self, reply: Json) -> Json:
        for step in self._steps:
            reply = step.whole(reply)
        return reply

    def feed(self, event: Json) -> list[Json]:
        events = [event]
        for step in self._steps:
            events = [passed for each in events for passed in step.feed(each)]
        return events

    def flush(self, *, is_broken: bool = False) -> list[Json]:
        """What one step gives up, the next must still see."""
        events: list[Json] = []
        for step in self._steps:
            events = [passed for each in events for passed in step.feed(each)]
            events += step.abandon() if is_broken else step.flush()
        return events

    def abandon(self) -> list[Json]:
        """After a bug: whatever the steps still hold and can give up, oldest first."""
        events = []
        for step in reversed(self._steps):
            with suppress(Exception):
                events += step.release() if isinstance(step, Hold) else step.abandon()
        return events


class _Unapplied(Received):
    """A mended event whose frame goes out as it came."""

    __slots__ = ()


class Mend(Step):
    """Runs even where it is not `applied`, since the later steps need it to tell one call from another."""

    def __init__(self, mender: Mender, report: Callable[[str], None], *, applied: bool) -> None:
        self._mender, self._report, self._applied = mender, report, applied

    @property
    def wants_text(self) -> bool:
        return self._mender.wants_text

    def feed(self, event: Json) -> list[Json]:
        mended = self._mender.mend(event)
        for fault in self._mender.faults:
            self._report(fault)
        self._mender.faults.clear()
        return [mended if self._applied or mended is event else _Unapplied(mended, *frames_of([event]))]


class Collect(Step):
    """Keeps the reply as the rules have left it, for the flow to remember and to find hidden calls in."""

    def __init__(self, new_assembler: Callable[[], Assembler]) -> None:
        self.assembler = new_assembler()
        self._whole: Json | None = None

    def whole(self, reply: Json) -> Json:
        self._whole = reply
        return reply

    def feed(self, event: Json) -> list[Json]:
        self.assembler.add(event)
        return [event]

    def reply(self) -> Json:
        return self.assembler.reply() if self._whole is None else self._whole


class Hold(Step):
    """Keeps a whole round back. Structured output must hold no text of a round that turns out to call hidden tools."""

    def __init__(self) -> None:
        self._held: list[Frame] = []  # as bytes where that loses nothing, since they are a tenth of the size

    @property
    def wants_text(self) -> bool:
        return True

    @property
    def is_holding(self) -> bool:
        return bool(self._held)

    def feed(self, event: Json) -> list[Json]:
        self._held.append(event.frame if type(event) is Received else event)
        return []

    def release(self) -> list[Json]:
        held, self._held = self._held, []
        return [event for frame in held if (event := event_of(frame)) is not None]
