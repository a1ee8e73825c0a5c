"""One call of the application, as an SDK's seam hands it to the flow."""

import time
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Protocol

from sdkguard.errors import Refusal
from sdkguard.events import Event, Reporter
from sdkguard.options import Options
from sdkguard.site import Site
from sdkguard.view import Json


class Sdk(Protocol):
    """Reads and makes the exceptions of one SDK."""

    def refusal(self, error: Exception) -> Refusal | None:
        """What an exception from `send` says; None if it is no refusal of the request."""

    def invalid(self, message: str, events: Sequence[Event]) -> Exception: ...

    def timed_out(self) -> Exception: ...


@dataclass(slots=True)
class ApiCall:
    """What the application asked for. It stays the same through all retries and rounds of hidden tools."""

    site: Site
    options: Options
    body: Json
    reporter: Reporter
    stream: bool = False
    timeout: float | None = None
    accumulated: bool = False  # the caller uses the SDK's stream helper
    started: float = field(default_factory=time.monotonic)
    sent_at: float | None = None  # when the body went out ahead of the flow, nothing being known of the model

    def time_left(self) -> float | None:
        return None if self.timeout is None else self.timeout - (time.monotonic() - self.started)
