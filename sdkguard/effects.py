"""What a flow may ask of its driver.

A flow is a generator with no I/O. It yields an effect, which the driver applies to its port, and is sent the outcome.
Or it yields a list of frames for the caller's stream; the first such list, an empty one, says that the stream is open.
"""

from collections.abc import Callable, Generator
from dataclasses import dataclass
from operator import methodcaller
from typing import Any, TypeAlias, TypeVar

from sdkguard.view import Json

T = TypeVar("T")
Frame: TypeAlias = bytes | Json  # as it came off the wire, or parsed
Effect: TypeAlias = Callable[[Any], Any]
Flow: TypeAlias = Generator[Effect | list[Frame], Any, T]

READ: Effect = methodcaller("read")  # gives the next frames, or None at the end
CLOSE: Effect = methodcaller("close")
TOO_LATE = object()  # what a `ToolCall` gives if it did not start


def send(body: Json, attempt: int, timeout: float | None) -> Effect:
    """Gives the reply's text, or None for a stream. `timeout` is None where the caller's own holds."""
    return methodcaller("send", body, attempt, timeout)


def perform(function: Callable[[], Any]) -> Effect:
    """Calls a function that may block, or may return an awaitable."""
    return methodcaller("perform", function)


@dataclass(slots=True)
class ToolCall:
    """Like `perform`, for a hidden tool: it may be slow, and it may have side effects."""

    function: Callable[[], Any]
    name: str | None  # None for a tool of our own, which is safe to repeat
    is_async: bool  # the function only makes a coroutine, so it needs no thread
    is_late: Callable[[], bool]
    on_start: Callable[[str], None] | None = None  # the driver sets it

    def __call__(self, port: Any) -> Any:
        return port.perform(self.start)

    def start(self) -> Any:
        """Looks at the clock in the tool's own thread, since getting one takes time too."""
        if self.is_late():
            return TOO_LATE
        if self.name and self.on_start:
            self.on_start(self.name)
        return self.function()


class Raised(BaseException):
    """Carries an exception that is not a bug of ours through a flow, past every handler that fails open."""

    def __init__(self, error: Exception) -> None:
        self.error = error
