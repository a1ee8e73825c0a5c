"""Hands each event of a call to `on_event`, to `capture`, to the log and to OpenTelemetry."""

import logging
import os
import sys
from collections.abc import Callable
from contextvars import ContextVar
from dataclasses import replace
from traceback import walk_tb
from typing import Any

from sdkguard.events.event import Event, Finding
from sdkguard.events.exceptions import RuleMistake
from sdkguard.events.telemetry import Recorder

log = logging.getLogger("sdkguard")

STRICT = False  # the project's own tests set this, so that failing open cannot hide a bug
GUARD_ERROR = "guard-error"
_MOST_LOGGED = 10_000


captures: ContextVar[tuple[tuple[list[Event], bool], ...]] = ContextVar("sdkguard_captures", default=())
_logged: dict[int, None] = {}


def forget_logged() -> None:
    """Lets each event be logged again."""
    _logged.clear()


def new_request_id() -> str:
    return os.urandom(8).hex()


class Reporter:
    """Turns the findings about one request into events, each once, and hands them to the captures and listeners.

    It serves the request's retries and hidden rounds too. Where an SDK makes several requests of one call, their
    reporters are given the same `request_id`.
    """

    def __init__(
        self, model: str, body: dict[str, Any], on_event: Callable[[Event], object] | None, request_id: str = ""
    ) -> None:
        self.events: list[Event] = []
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
                self._listeners["OpenTelemetry"] = Recorder()
            except Exception as error:
                self.emit(Finding(GUARD_ERROR, f"OpenTelemetry raised {type(error).__name__}"))

    def set_request(self, model: str, body: dict[str, Any]) -> None:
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
        """Reports a fault of the guard's or of a rule. Only its type and place: its text may quote the conversation."""
        if STRICT:
            raise error
        advice = f": {error}" if isinstance(error, RuleMistake) else ""
        message = f"{where} raised {type(error).__name__}{_place(error)} and was skipped{advice}"
        self.emit(Finding(GUARD_ERROR, message))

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


def _place(error: Exception) -> str:
    """The innermost line of the user's code that the error passed, or else of ours."""
    ours, theirs = "", ""
    for frame, line in walk_tb(error.__traceback__):
        package = str(frame.f_globals.get("__name__")).partition(".")[0]
        place = f" at {os.path.basename(frame.f_code.co_filename)}:{line}"
        if package == "sdkguard":
            ours = place
        elif package not in sys.stdlib_module_names:
            theirs = place
    return theirs or ("" if isinstance(error, RuleMistake) else ours)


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
