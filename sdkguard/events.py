"""Every change is an Event: for `on_event`, for `capture` and for the log."""

import contextlib
import logging
import os
from collections.abc import Callable, Iterator
from contextvars import ContextVar
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from sdkguard.view import Json

log = logging.getLogger("sdkguard")

STRICT = False  # the project's own tests set this, so that failing open cannot hide a bug
GUARD_ERROR = "guard-error"
_MOST_LOGGED = 10_000


@dataclass(frozen=True, slots=True)
class Event:
    """One change, or one thing that the guard could not do. It holds no message text, keys or signatures.

    `path` is a place in the caller's request, such as `messages[3]`. `request_id` is the same for all events of one
    call. `before` and `after` are the request bodies, and are only set under `capture(bodies=True)`.
    """

    rule: str
    message: str
    path: str | None = None
    lossy: bool = False
    model: str | None = None
    request_id: str | None = None
    before: Json | None = field(default=None, repr=False, compare=False)
    after: Json | None = field(default=None, repr=False, compare=False)

    def __str__(self) -> str:
        return f"{self.rule}{f' at {self.path}' if self.path else ''}: {self.message}"


class Finding(NamedTuple):
    """An event that is not yet tied to a call."""

    rule: str
    message: str
    path: str | None = None
    lossy: bool = False


class Events(list[Event]):
    """What `capture` fills."""


_captures: ContextVar[tuple[tuple[Events, bool], ...]] = ContextVar("sdkguard_captures", default=())
_logged: dict[int, None] = {}


@contextlib.contextmanager
def capture(*, bodies: bool = False) -> Iterator[Events]:
    """Collects the events of the calls that begin in this thread or task.

    With `bodies=True` each also carries the request `before` and `after`, message text and all.
    """
    events = Events()
    token = _captures.set((*_captures.get(), (events, bodies)))
    try:
        yield events
    finally:
        _captures.reset(token)


class Reporter:
    """Hands out the events of one call, each once."""

    def __init__(self, model: str, body: Json, on_event: Callable[[Event], object] | None) -> None:
        self.events: list[Event] = []
        self.after = body
        self.conversation: Callable[[], object] = tuple  # tells one conversation's findings from another's in the log
        self._model, self._before, self._on_event = model, body, on_event
        self._captures = _captures.get()  # a stream may be read elsewhere than it was opened
        self._seen: set[Finding] = set()
        self._id = ""

    def emit(self, finding: Finding) -> None:
        if finding in self._seen:
            return
        self._seen.add(finding)
        self._id = self._id or os.urandom(8).hex()
        event = Event(*finding, model=self._model or None, request_id=self._id)
        self.events.append(event)
        for events, bodies in self._captures:
            events.append(replace(event, before=self._before, after=self.after) if bodies else event)
        self._log(finding, event)
        if self._on_event is not None:
            try:
                self._on_event(event)
            except Exception as error:
                self._on_event = None
                self.emit(Finding(GUARD_ERROR, f"on_event raised {type(error).__name__}"))

    def bug(self, where: str, error: Exception) -> None:
        """Reports a fault of the guard's own. Only its type and place: its text may quote the conversation."""
        if STRICT:
            raise error
        trace = error.__traceback__
        while trace is not None and trace.tb_next is not None:
            trace = trace.tb_next
        place = f" at {os.path.basename(trace.tb_frame.f_code.co_filename)}:{trace.tb_lineno}" if trace else ""
        self.emit(Finding(GUARD_ERROR, f"{where} raised {type(error).__name__}{place} and was skipped"))

    def _log(self, finding: Finding, event: Event) -> None:
        level = logging.WARNING if finding.lossy or finding.rule.endswith("-error") else logging.INFO
        if not log.isEnabledFor(level):
            return
        key = hash((finding, self._model, self.conversation()))
        if key not in _logged:
            if len(_logged) >= _MOST_LOGGED:
                _logged.clear()
            _logged[key] = None
            log.log(level, "%s (model %r)", event, self._model)
