"""Every change is an Event: for `on_event`, for `capture` and for the log."""

import contextlib
import logging
import os
import sys
from collections.abc import Callable, Iterator
from contextvars import ContextVar
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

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
        line = f"{self.rule}{f' at {self.path}' if self.path else ''}: {self.message}"
        # A field's or a tool's name may be quoted here, and must not forge a line of the log.
        return "".join(letter if letter.isprintable() else repr(letter)[1:-1] for letter in line)


class Finding(NamedTuple):
    """An event that is not yet tied to a call."""

    rule: str
    message: str
    path: str | None = None
    lossy: bool = False


class Events(list[Event]):
    """What `capture` fills: a list that a notebook shows as HTML."""

    def _repr_html_(self) -> str:
        from sdkguard.notebook.page import events_page

        return events_page(self)


captures: ContextVar[tuple[tuple[Events, bool], ...]] = ContextVar("sdkguard_captures", default=())
_logged: dict[int, None] = {}


def forget_logged() -> None:
    """Lets each event be logged again."""
    _logged.clear()


@contextlib.contextmanager
def capture(*, bodies: bool = False) -> Iterator[Events]:
    """Collects the events of the calls that begin in this thread or task.

    With `bodies=True` each also carries the request `before` and `after`, message text and all.
    """
    events = Events()
    token = captures.set((*captures.get(), (events, bodies)))
    try:
        yield events
    finally:
        captures.reset(token)


def new_request_id() -> str:
    return os.urandom(8).hex()


class Reporter:
    """Turns the findings about one request into events, each once, and hands them to the captures and listeners.

    It serves the request's retries and hidden rounds too. Where an SDK makes several requests of one call, their
    reporters are given the same `request_id`.
    """

    def __init__(
        self, model: str, body: Json, on_event: Callable[[Event], object] | None, request_id: str = ""
    ) -> None:
        self.events = Events()
        self.after = body
        self.conversation: Callable[[], object] = tuple  # tells one conversation's findings from another's in the log
        self._model, self._before = model, body
        self._captures = captures.get()  # a stream may be read elsewhere than it was opened
        self._seen: set[Finding] = set()
        self._id = request_id
        self._copies: dict[int, tuple[object, Any]] = {}
        self._listeners: dict[str, Callable[[Event], object]] = {} if on_event is None else {"on_event": on_event}
        self._raised: set[str] = set()  # listeners that get no more of this call's events
        if "opentelemetry" in sys.modules:
            try:
                from sdkguard.telemetry import Recorder

                self._listeners["OpenTelemetry"] = Recorder()
            except Exception as error:
                self.emit(Finding(GUARD_ERROR, f"OpenTelemetry raised {type(error).__name__}"))

    def set_request(self, model: str, body: Json) -> None:
        """Says what later events are about, once a seam has read the call."""
        self._model, self._before, self.after = model, body, body

    def emit(self, finding: Finding) -> None:
        if finding in self._seen:
            return
        self._seen.add(finding)
        self._id = self._id or new_request_id()
        event = Event(*finding, model=self._model or None, request_id=self._id)
        self.events.append(event)
        for events, bodies in self._captures:
            events.append(self._with_bodies(event) if bodies else event)
        faults = []
        for name, listener in {"logging": self._log, **self._listeners}.items():
            try:
                if name not in self._raised:
                    listener(event)
            except Exception as error:
                self._raised.add(name)
                faults.append(Finding(GUARD_ERROR, f"{name} raised {type(error).__name__}"))
        for fault in faults:
            self.emit(fault)

    def bug(self, where: str, error: Exception) -> None:
        """Reports a fault of the guard's own. Only its type and place: its text may quote the conversation."""
        if STRICT:
            raise error
        trace = error.__traceback__
        while trace is not None and trace.tb_next is not None:
            trace = trace.tb_next
        place = f" at {os.path.basename(trace.tb_frame.f_code.co_filename)}:{trace.tb_lineno}" if trace else ""
        self.emit(Finding(GUARD_ERROR, f"{where} raised {type(error).__name__}{place} and was skipped"))

    def _log(self, event: Event) -> None:
        level = logging.WARNING if event.lossy or event.rule.endswith("-error") else logging.INFO
        if not log.isEnabledFor(level):
            return
        key = hash((event.rule, event.message, event.path, event.model, self.conversation()))
        if key not in _logged:
            if len(_logged) >= _MOST_LOGGED:
                _logged.clear()
            _logged[key] = None
            # With logging not configured, Python prints only this text, and not the name of the logger.
            log.log(level, "sdkguard: %s (model %r)", event, self._model)

    def _with_bodies(self, event: Event) -> Event:
        return replace(event, before=_copied(self._before, self._copies), after=_copied(self.after, self._copies))


def _copied(value: Any, copies: dict[int, tuple[object, Any]]) -> Any:
    """A deep copy, since the application goes on changing a body's objects. `copies` saves copying one twice."""
    root = [value]
    unfinished: list[Any] = [root]  # no recursion: a body too deep for the guard is reported with its bodies too
    while unfinished:
        twin = unfinished.pop()
        for key, member in twin.items() if isinstance(twin, dict) else enumerate(twin):
            if isinstance(member, dict | list):
                if id(member) not in copies:
                    copies[id(member)] = member, member.copy()  # holding the original keeps its id from being reused
                    unfinished.append(copies[id(member)][1])
                twin[key] = copies[id(member)][1]
    return root[0]
