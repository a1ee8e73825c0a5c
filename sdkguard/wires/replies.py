"""What each wire must be able to read and rewrite in a reply, whole or streamed.

An event is the parsed JSON of one stream frame. Methods return the very object that they were given when they
change nothing, so that its frame is forwarded as it came.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import Any, ClassVar, TypeAlias

from sdkguard.view import Json

TextMap: TypeAlias = Callable[[str], str]


class Mender:
    """Mends the events of one stream so that the SDK's accumulators work. `faults` names what it found."""

    def __init__(self, *, google: bool = False, accumulated: bool = False) -> None:
        self.google = google  # the host is Google's
        self.accumulated = accumulated  # the caller uses the SDK's stream helper
        self.faults: dict[str, None] = {}

    def mend(self, event: Json) -> Json:
        return event

    def found(self, fault: str) -> None:
        self.faults[fault] = None


class Replies(ABC):
    mender: ClassVar[type[Mender]] = Mender
    event_key: ClassVar[str | None] = None  # the field that a frame's `event:` line repeats
    resume_key: ClassVar[str | None] = None  # the parameter by which a request goes on with a paused reply
    usage_keys: ClassVar[tuple[str, str, str]]  # the usage object, and its input and output counts

    @abstractmethod
    def items(self, reply: Json) -> list[Json]:
        """The reply as history, ready to be sent back."""

    @abstractmethod
    def assemble(self, events: Sequence[Json]) -> Json:
        """The whole reply that these mended events add up to."""

    def usage(self, reply: Json) -> tuple[int, int] | None:
        """Input and output tokens."""
        holder, given, made = self.usage_keys
        usage = reply.get(holder)
        if isinstance(usage, dict) and isinstance(usage.get(given), int):
            return usage[given], usage.get(made) or 0
        return None

    def failure(self, event: Json) -> object:
        """The error that an event, or a whole reply with status 200, reports."""
        return event.get("error")

    def pause_token(self, reply: Json) -> str | None:
        """What a reply that has only paused gives the caller to go on with."""
        return None

    def plain_text(self, event: Json) -> str | None:
        """The text of a plain frame that came parsed, if that is all that the reply needs of it."""
        return None

    def is_empty(self, reply: Json) -> bool:
        """Whether the model produced nothing, in a way that asking again may cure."""
        return False

    def is_plain(self, frame: Any) -> bool:
        """A quick test that a frame, as it came, is sound and holds nothing but text. When unsure, False."""
        return False

    @abstractmethod
    def is_output(self, event: Json) -> bool:
        """False for the opening events, which are held until output follows so that a retry stays invisible."""

    def finishes(self, event: Json) -> bool:
        """Whether the event says that the model has stopped."""
        return self.is_last(event)

    def is_last(self, event: Json) -> bool:
        """Whether nothing of the reply can follow the event."""
        return False

    def map_text(self, event: Json, delta: TextMap, whole: TextMap) -> Json:
        """An event or whole reply with `delta` applied to its new text and `whole` to its complete texts."""
        return event

    def text_event(self, template: Json, text: str) -> Json:
        """An event like `template`, an earlier one with new text, that carries only `text`."""
        return template
