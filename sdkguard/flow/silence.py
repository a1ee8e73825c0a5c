"""Keeps a stream's keep-alives from defeating the caller's timeout, which the HTTP library counts for each read."""

from collections.abc import Sequence

from sdkguard.events.event import Finding
from sdkguard.flow.call import ApiCall
from sdkguard.rules.flow import STALLED_STREAM
from sdkguard.state.effects import Frame
from sdkguard.wires import sse


class Silence:
    """Only time spent waiting for the host counts, since the caller may be slow to ask for more."""

    def __init__(self, call: ApiCall) -> None:
        self.has_begun = False  # the latest frames were keep-alives, so the next read must be timed
        self._call, self._timeout = call, call.timeout
        self._seconds = 0.0

    def is_too_long(self, frames: Sequence[Frame], waited: float) -> bool:
        """Takes note of one read. No frames at all mean that a long one is still arriving."""
        for frame in frames:
            if not sse.is_keep_alive(frame):
                self.has_begun, self._seconds = False, 0.0
                return False
        self.has_begun = bool(frames)
        self._seconds += waited
        call = self._call
        if not (self.has_begun and self._timeout and self._seconds > self._timeout):
            return False
        self._timeout = None
        if call.is_enabled(STALLED_STREAM.name):
            call.reporter.ended("raised", [STALLED_STREAM.name])
            call.reporter.emit(Finding(STALLED_STREAM.name, "timed out, since only keep-alives were coming"))
        return call.applies(STALLED_STREAM.name)
