"""Hands each event of a call to `on_event`, to `capture`, to the log and to OpenTelemetry, and counts the call."""

import logging
import os
import sys
from collections.abc import Callable, Collection, Mapping
from contextvars import ContextVar
from dataclasses import replace
from functools import partial
from traceback import walk_tb
from typing import Any

from sdkguard.events import recent, summary, telemetry
from sdkguard.events.event import GUARD_ERROR, Event, Finding
from sdkguard.events.exceptions import RuleMistake
from sdkguard.events.tally import Cell, Outcome, Tally

log = logging.getLogger("sdkguard")

STRICT = False  # the project's own tests set this, so that failing open cannot hide a bug
_MOST_LOGGED = 10_000  # different findings; after that many, each is logged anew
_BROKEN_STREAMS = {"cut-stream", "stalled-stream"}
# Each of these is news. Other findings come back with the history on every turn, and are logged once.
_FAILED_REPLIES = {*_BROKEN_STREAMS, "dropped-connection", "empty-reply", "error-in-reply", "failed-generation"}
_OTEL = "OpenTelemetry"
_COUNTERS: dict[str, Callable[[list[Cell]], None]] = {"counting": summary.add}
_WITH_OTEL = _COUNTERS | {_OTEL: telemetry.count}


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
    reporters are given the same `request_id` and `tally`. Without a tally nothing is counted, as for a saved body.
    """

    def __init__(
        self,
        model: str,
        body: dict[str, Any],
        on_event: Callable[[Event], object] | None,
        request_id: str = "",
        *,
        scope: str | None = None,
        mode: str | None = None,
        tally: Tally | None = None,
    ) -> None:
        self.events: list[Event] = []
        self.after = body
        self.conversation: Callable[[], object] = tuple  # tells one conversation's findings from another's in the log
        self._model, self._before = model, body
        self._host: str | None = None
        self._wire: str | None = None
        self._captures = captures.get()  # a stream may be read elsewhere than it was opened
        self._seen: set[Finding] = set()
        self._id, self._scope, self._mode, self._tally = request_id, scope, mode, tally
        self._copies: dict[int, tuple[object, Any]] = {}
        self._listeners: dict[str, Callable[[Event], object]] = {} if on_event is None else {"on_event": on_event}
        self._raised: set[str] = set()  # listeners that get no more of this call's events
        if "opentelemetry" in sys.modules:
            try:
                self._listeners[_OTEL] = telemetry.Recorder()
            except Exception as error:
                self.emit(Finding(GUARD_ERROR, f"{_OTEL} raised {type(error).__name__}"))

    def begin(self, wire: str, host: str, model: str, body: dict[str, Any]) -> None:
        """Says what later events are about, once the call has been read, and counts the call."""
        self._wire, self._host, self._model, self._before, self.after = wire, host, model, body, body
        if self._tally:
            if recent.calls is not None:
                self._captures += ((recent.events_of(self._tally), True),)
            self._count(self._tally.began())

    def next_round(self) -> None:
        if self._tally:
            self._tally.next_round()

    def answered(self) -> None:
        if self._tally and (cells := self._tally.answered()):
            self._count(cells)

    def asked_again(self, rules: Collection[str]) -> None:
        if self._tally:
            self._count(self._tally.asked_again(rules))

    def ended(self, outcome: Outcome, rules: Collection[str] | None = None) -> None:
        """Counts how a fault has ended: for these rules, or else for all that have acted."""
        if self._tally:
            self._count(self._tally.ended(outcome, rules))
            if outcome == "stood":  # it may have no event, and the log must still say whom it concerns
                self._tell({"logging": partial(self._write, logging.INFO)}, "a refusal has no cure")

    def emit(self, finding: Finding) -> None:
        if finding in self._seen:
            return
        self._seen.add(finding)
        self._id = self._id or new_request_id()
        about: dict[str, Any] = {"scope": self._scope, "host": self._host, "wire": self._wire, "mode": self._mode}
        event = Event(*finding, self._model or None, self._id, **about)
        self.events.append(event)
        for events, bodies in self._captures:
            events.append(self._with_bodies(event) if bodies else event)
        self._tell({"logging": self._log, "counting": self._count_event, **self._listeners}, event)

    def _tell(self, listeners: Mapping[str, Callable[[Any], object]], news: object) -> None:
        faults = []
        for name, listener in listeners.items():
            try:
                if name not in self._raised:
                    listener(news)
            except Exception as error:
                self._raised.add(name)
                faults.append(Finding(GUARD_ERROR, f"{name} raised {type(error).__name__}"))
        for fault in faults:
            self.emit(fault)

    def _count_event(self, event: Event) -> None:
        if self._tally:
            self._count(self._tally.saw(event))

    def _count(self, cells: list[Cell]) -> None:
        self._tell(_WITH_OTEL if _OTEL in self._listeners else _COUNTERS, cells)

    def bug(self, where: str, error: Exception) -> None:
        """Reports a fault of the guard's or of a rule. Only its type and place: its text may quote the conversation."""
        if STRICT:
            raise error
        advice = f": {error}" if isinstance(error, RuleMistake) else ""
        message = f"{where} raised {type(error).__name__}{_place(error)} and was skipped{advice}"
        self.emit(Finding(GUARD_ERROR, message))

    def _log(self, event: Event) -> None:
        is_error = event.rule.endswith("-error") or event.rule in _BROKEN_STREAMS
        level = logging.WARNING if event.lossy or is_error else logging.INFO
        if not log.isEnabledFor(level):
            return
        if event.rule not in _FAILED_REPLIES:
            key = hash((replace(event, request_id=None), self.conversation()))
            if key in _logged:
                return
            if len(_logged) >= _MOST_LOGGED:
                _logged.clear()
            _logged[key] = None
        self._write(level, event)

    def _write(self, level: int, news: object) -> None:
        mode = None if self._mode == "repair" else self._mode
        facts = {"mode": mode, "model": self._model, "host": self._host, "scope": self._scope}
        about = ", ".join(f"{name} {value!r}" for name, value in facts.items() if value is not None)
        # With logging not configured, Python prints only this text, and not the name of the logger.
        log.log(level, "sdkguard: %s (%s)", news, about)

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
