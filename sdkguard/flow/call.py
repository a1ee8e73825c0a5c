"""One call of the application, as an SDK's seam hands it to the flow."""

import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Protocol

from sdkguard.config.options import Options
from sdkguard.events.event import STORE_ERROR, Event, Finding
from sdkguard.events.reporter import Reporter
from sdkguard.flow.purpose import Purpose
from sdkguard.rules.refusal import Refusal
from sdkguard.state.effects import Flow
from sdkguard.state.route import Route
from sdkguard.wires.view import Json


class Sdk(Protocol):
    """Reads and makes the exceptions of one SDK, and knows its client's retry budget."""

    def refusal(self, error: Exception) -> Refusal | None:
        """What an exception from `send` says; None if it is no refusal of the request."""

    def invalid(self, message: str, events: Sequence[Event]) -> Exception: ...

    def timed_out(self) -> Exception: ...

    def failed(self, status: int, error: Json) -> Exception:
        """What the SDK would have raised, had an error inside a reply come with this status."""

    def cut_off(self) -> Exception: ...

    def is_dropped(self, error: Exception) -> bool:
        """Whether an exception from `send` or `read` is a lost connection that the SDK has not retried."""

    def back_off(self, status: int | None) -> float | None:
        """Spends one of the client's retries on the next request. Gives the seconds to wait; None if it has none."""


@dataclass(slots=True)
class ApiCall:
    """What the application asked for. It stays the same through all retries and rounds of hidden tools."""

    route: Route
    options: Options
    body: Json
    reporter: Reporter
    stream: bool = False
    timeout: float | None = None
    accumulated: bool = False  # the caller uses the SDK's stream helper
    purpose: Purpose | None = None  # set if the call asks for something other than a reply
    started: float = field(default_factory=time.monotonic)

    def time_left(self) -> float | None:
        return None if self.timeout is None else self.timeout - (time.monotonic() - self.started)

    def is_enabled(self, rule: str) -> bool:
        return rule not in self.options.disable

    def applies(self, rule: str) -> bool:
        """Whether the rule acts, and does not only report."""
        return self.options.mode != "report" and rule not in self.options.disable


@dataclass(slots=True)
class FailOpen:
    """A block of work that the call can do without: a bug in it costs neither the repairs nor a finished reply."""

    reporter: Reporter
    work: str

    def __enter__(self) -> None:
        pass

    def __exit__(self, kind: object, error: BaseException | None, trace: object) -> bool:
        if isinstance(error, RecursionError):
            self.reporter.emit(Finding(STORE_ERROR, f"{self.work} was skipped, since the JSON is nested too deeply"))
        elif isinstance(error, Exception):
            self.reporter.bug(self.work, error)
        return isinstance(error, Exception)


@dataclass(slots=True)
class Delivered:
    """What has reached the caller of a streamed call, over all its requests."""

    stream: bool = False  # the stream object
    frames: bool = False  # any frame, if only a role or `response.created`
    content: bool = False  # more than such an opening


@dataclass(slots=True)
class Progress:
    """How far a call has come, so that it can still be finished after a bug of ours."""

    sent: int = 0  # requests
    refused: Exception | None = None  # what the caller's own request, unchanged, ended in
    usable: bool = False  # the latest reply can be handed over as it is
    drain: Callable[[], Flow[None]] | None = None  # passes on the rest of the stream that is open
    delivered: Delivered = field(default_factory=Delivered)

    def discard_reply(self) -> None:
        self.drain, self.usable = None, False
