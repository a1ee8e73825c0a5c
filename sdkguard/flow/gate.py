"""Stands between the reply rules and the caller until a stream's first output, so that a retry stays invisible."""

from collections.abc import Sequence

from sdkguard.state.effects import Frame
from sdkguard.wires.replies import Carries, Replies
from sdkguard.wires.view import Json

_MOST_HELD = 50


class Gate:
    """Holds what says nothing. Reasoning takes that along and passes, and output opens the gate for good.

    An ending without output is held too, since another attempt may have to go on from before it.
    """

    def __init__(self, replies: Replies) -> None:
        self.is_open = False
        self.held: list[Frame] = []  # events, and the comments between them
        self.ending: Json | None = None  # the event that says how the model stopped
        self.most = Carries.NOTHING  # that any event has carried
        self._replies = replies

    def admits(self, latest: Sequence[Json]) -> bool:
        """Whether all that is held may go out, now that these events are among it."""
        has_reasoning = False
        for event in latest:
            carries = self._replies.carries(event)
            if carries is Carries.OUTPUT:
                self.is_open = True
                return True
            if self.ending is None and self._replies.finishes(event):
                self.ending = event
            self.most = max(self.most, carries)
            has_reasoning = has_reasoning or carries is Carries.REASONING
        is_full = len(self.held) > _MOST_HELD
        if self.ending is None:
            return has_reasoning or is_full
        self.is_open = is_full
        return is_full
