"""What a flow may ask of its driver.

A flow is a generator with no I/O. It yields an effect, which the driver applies to the transport, and is sent the
outcome. Or it yields a list of frames for the caller's stream; the first list is empty, and says that it is open.
"""

from collections.abc import Callable, Generator
from dataclasses import dataclass
from operator import methodcaller
from typing import Any, Protocol, TypeAlias, TypeVar

from sdkguard.wires.view import Json

T = TypeVar("T")
Frame: TypeAlias = bytes | Json  # as it came off the wire, or parsed


class Transport(Protocol):
    """Does the I/O of one call, through the application's own client."""

    def send(self, body: Json, attempt: int, timeout: float | None) -> str | bytes | None:
        """Gives the reply's text, or None for a stream. `timeout` is None where the caller's own holds."""

    def read(self) -> list[Frame] | None:
        """Gives the next frames of the latest stream, or None at its end."""

    def close(self) -> None:
        """Closes the latest reply, if there is one."""

    def perform(self, function: Callable[[], Any]) -> Any:
        """Calls a function that may block, or may return an awaitable."""

    def sleep(self, seconds: float) -> None: ...


class AsyncTransport(Protocol):
    """`Transport` for an async client."""

    async def send(self, body: Json, attempt: int, timeout: float | None) -> str | bytes | None: ...
    async def read(self) -> list[Frame] | None: ...
    async def close(self) -> None: ...
    async def perform(self, function: Callable[[], Any]) -> Any: ...
    async def sleep(self, seconds: float) -> None: ...


Effect: TypeAlias = Callable[[Transport | AsyncTransport], Any]  # calls one of the transport's methods
Flow: TypeAlias = Generator[Effect | list[Frame], Any, T]

READ: Effect = methodcaller("read")
CLOSE: Effect = methodcaller("close")
TOO_LATE = object()  # what a `RunTool` gives if it did not start


def send(body: Json, attempt: int, timeout: float | None) -> Effect:
    return lambda transport: transport.send(body, attempt, timeout)


def perform(function: Callable[[], Any]) -> Effect:
    return lambda transport: transport.perform(function)


def sleep(seconds: float) -> Effect:
    return lambda transport: transport.sleep(seconds)


@dataclass(slots=True)
class RunTool:
    """Like `perform`, for a hidden tool: it may be slow, and it may have side effects."""

    function: Callable[[], Any]
    name: str | None  # None for a tool of our own, which is safe to repeat
    is_async: bool  # the function only makes a coroutine, so it needs no thread
    is_late: Callable[[], bool]
    on_start: Callable[[str], None] | None = None  # the driver sets it

    def __call__(self, transport: Transport | AsyncTransport) -> Any:
        return transport.perform(self.start)

    def start(self) -> Any:
        """Checks the deadline in the tool's own thread, since waiting for a thread takes time too."""
        if self.is_late():
            return TOO_LATE
        if self.name and self.on_start:
            self.on_start(self.name)
        return self.function()


class Raised(BaseException):
    """Carries an exception that is not a bug of ours through a flow, past every handler that fails open."""

    def __init__(self, error: Exception) -> None:
        self.error = error
