"""One reply rule at work on one choice. Every call into the rule's own code is made here, so that it can fail open."""

from collections.abc import Callable, Coroutine, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import partial

from sdkguard.events.event import Finding
from sdkguard.events.exceptions import RuleMistake
from sdkguard.replies.arguments import JsonStrings, if_json
from sdkguard.replies.filters import Filter
from sdkguard.wires.editing import Ending, Passage, ToolCall
from sdkguard.wires.sse import parse_json


@dataclass(frozen=True, slots=True)
class Outlet:
    """Where the outcomes of one rule go. The flow makes it, since that depends on the mode."""

    rule: str
    applied: bool  # False: its changes are only reported
    emit: Callable[[Finding], None]
    fail: Callable[[Exception], None]


class RuleRun:
    """What a rule has asked for, and how it has fared. Once it has failed, its code is not called again."""

    def __init__(self, outlet: Outlet) -> None:
        self.applied = outlet.applied
        self.changes: dict[str, list[Callable[[], Passage]]] = {}  # by kind of text; each is started for a passage
        self.call_handlers: list[Callable[[ToolCall], object]] = []
        self.names: dict[str, str] = {}
        self.ending: Ending | None = None
        self._outlet = outlet
        self._is_set_up = False
        self._ends = 0  # how often the rule has asked to end the reply
        self._has_failed = False
        self._has_reported = False
        self._reports: list[Finding] = []  # of the function that is running

    def set_up(self, function: Callable[[], object]) -> None:
        with self._running():
            _check_nothing(function(), "a reply rule asks for its changes through the reply")
        if self._has_failed:
            self.changes, self.call_handlers = {}, []
        self._is_set_up = True

    @property
    def wants(self) -> set[str]:
        return {*self.changes, *["calls"] * bool(self.call_handlers), *["names"] * bool(self.names)}

    def add_filter(self, kind: str, new_filter: Callable[[], Filter], *, in_json: bool) -> None:
        """With `in_json`, a passage that is JSON is searched string by string, without its escapes."""
        self._check_setting_up()

        def plain() -> Passage:
            return partial(self._filtered, new_filter())

        self.changes.setdefault(kind, []).append(partial(self._in_json, plain) if in_json else plain)

    def add_call_handler(self, handler: Callable[[ToolCall], object]) -> None:
        self._check_setting_up()
        self.call_handlers.append(handler)

    def end(self, reason: Ending) -> None:
        self.ending, self._ends = reason, self._ends + 1

    def report(self, message: str, lossy: bool) -> None:
        self._reports.append(Finding(self._outlet.rule, message, None, lossy))

    def _filtered(self, filter: Filter, text: str, last: bool) -> str:
        """What one of the rule's filters lets out now."""
        ends = self._ends
        shown: list[str] = []
        for stretch in filter.feed(text, last or self._has_failed):
            new = None
            if stretch.replacement and not self._has_failed:
                with self._running():
                    new = _checked(stretch.replacement())
                    self._changed(new != stretch.text)
            if self._ends != ends:
                return "".join(shown) + (new or "")
            shown.append(stretch.text if new is None else new)
        return "".join(shown)

    def _in_json(self, new_passage: Callable[[], Passage]) -> Passage:
        ends = self._ends
        passage = if_json(JsonStrings(new_passage, lambda: self._ends != ends), new_passage())

        def feed(text: str, last: bool) -> str:
            nonlocal ends
            ends = self._ends  # text from before an earlier filter's ending must still go out
            return passage(text, last)

        return feed

    def name(self, name: str) -> str:
        if name in self.names:
            self._outlet.emit(Finding(self._outlet.rule, "gave a tool its own name back in the reply"))
        return self.names.get(name, name)

    def handled(self, call: ToolCall) -> ToolCall:
        for handler in self.call_handlers:
            if self._has_failed or self.ending:
                break
            with self._running():
                _check_nothing(handler(new := replace(call)), "a handler sets the call's name or arguments")
                if new.id != call.id:
                    raise RuleMistake("a call's id cannot be changed")
                _checked(new.name)
                if _checked(new.arguments) != call.arguments and parse_json(new.arguments) is None:
                    if parse_json(call.arguments) is not None:
                        raise RuleMistake("the arguments must stay a JSON object")
                self._changed((new.name, new.arguments) != (call.name, call.arguments))
                call = new
        return call

    def _check_setting_up(self) -> None:
        if self._is_set_up:
            raise RuleMistake("a reply rule asks for its changes before it returns, and not from inside a change")

    def _changed(self, changed: bool) -> None:
        if changed and not (self._reports or self._has_reported or self.ending):
            self.report("changed the reply", lossy=False)

    @contextmanager
    def _running(self) -> Iterator[None]:
        """Around the rule's own code. If that raises, its reports are void. Its ending stands: it may block a call."""
        ending = self.ending
        try:
            yield
        except Exception as error:
            self._has_failed, self._reports = True, []
            self._outlet.fail(error)
        if self.ending != ending and not self._reports:
            self.report("ended the reply", lossy=True)
        reports, self._reports = self._reports, []
        for finding in reports:
            self._has_reported = True
            self._outlet.emit(finding)


def _check_nothing(returned: object, instead: str) -> None:
    if isinstance(returned, Coroutine):
        returned.close()
        raise RuleMistake("a reply rule and its handlers must be plain functions, not async ones")
    if returned is not None:
        raise RuleMistake(f"{instead}, and returns nothing")


def _checked(text: object) -> str:
    if not isinstance(text, str):
        raise RuleMistake(f"a change must give a string, not {type(text).__name__}")
    return text
