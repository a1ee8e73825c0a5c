"""The steps that a reply passes on its way to the application. Each wire has its own kind of each.

An event is the parsed JSON of one stream frame. A step returns the very object that it was given when it changes
nothing, so that the frame goes out as the bytes that came in.
"""

from abc import ABC, abstractmethod
from collections.abc import Collection
from typing import NamedTuple

from sdkguard.wires.view import Json


class Lookout(NamedTuple):
    """Text in which `pattern` is found must pass the step. Other text goes round it, and is added to `missed`.

    Text that may begin a line is searched with a newline in front.
    """

    pattern: str
    missed: list[str]
    holds: bool  # the step would hold text that ends in the beginning of a match, so that may as well wait outside


class Step:
    """One stage of the reply pipeline. It serves one reply, which is either whole or streamed."""

    @property
    def wants_text(self) -> bool:
        """Whether it must see the next frame even if that is only sound text of the first choice."""
        return False

    @property
    def lookout(self) -> Lookout | None:
        """Set if such text can only go round it under a condition. It stays the same for the whole reply."""
        return None

    def whole(self, reply: Json) -> Json:
        return reply

    def feed(self, event: Json) -> list[Json]:
        """The events to pass on in this one's place."""
        return [event]

    def flush(self) -> list[Json]:
        """What it still holds when the stream ends."""
        return []

    def abandon(self) -> list[Json]:
        """The same, when the stream has broken off."""
        return self.flush()


class Mender:
    """Mends the events of one stream so that the SDK's accumulators work. `faults` names what it found."""

    def __init__(self, *, accumulated: bool = False) -> None:
        self.accumulated = accumulated  # the caller uses the SDK's stream helper
        self.faults: dict[str, None] = {}

    @property
    def wants_text(self) -> bool:
        return False

    def mend(self, event: Json) -> Json:
        return event

    def found(self, fault: str) -> None:
        self.faults[fault] = None


class Assembler(ABC):
    """Adds mended events up to a whole reply. It keeps their content, and not the events."""

    @abstractmethod
    def add(self, event: Json) -> None: ...

    def add_text(self, text: str) -> None:
        """Takes the text of a frame that went round the pipeline, on wires that need it to add the reply up."""
        return

    @abstractmethod
    def reply(self) -> Json:
        """The reply so far."""


class Splicer(Step, ABC):
    """Makes one stream of the events of several rounds, leaving out the hidden calls.

    Until it is `active` it passes on every event as it came. From then on it keeps back each round's ending,
    and `close` writes the one that the caller sees.
    """

    def __init__(self, hidden: Collection[str]) -> None:
        self.hidden = hidden
        self.active = False

    def next_round(self, reply: Json) -> None:
        """`reply` had only hidden calls, and another round follows."""
        self.active = True

    @abstractmethod
    def close(self, merged: Json, *, finished: bool) -> list[Json]:
        """The last events, given the reply that the whole stream must add up to.

        Without `finished` the last round broke off, and the stream must not pass for a complete one.
        """
