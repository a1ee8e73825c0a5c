"""One reply rule at work on one choice. Every call into the rule's own code is made here, so that it can fail open."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace

from sdkguard.events.event import Finding
from sdkguard.replies.filters import Filter
from sdkguard.wires.editing import Ending, ToolCall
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
        self.filters: dict[str, list[Callable[[], Filter]]] = {}  # by kind of text; each makes one for a passage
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
            function()
        if self._has_failed:
            self.filters, self.call_handlers = {}, []
        self._is_set_up = True

    @property
    def wants(self) -> set[str]:
        return {*self.filters, *["calls"] * bool(self.call_handlers), *["names"] * bool(self.names)}

    def add_filter(self, kind: str, new_filter: Callable[[], Filter]) -> None:
        self._check_setting_up()
        self.filters.setdefault(kind, []).append(new_filter)

    def add_call_handler(self, handler: Callable[[ToolCall], object]) -> None:
        self._check_setting_up()
        self.call_handlers.append(handler)

    def end(self, reason: Ending) -> None:
        self.ending, self._ends = reason, self._ends + 1

    def report(self, message: str, lossy: bool) -> None:
        self._reports.append(Finding(self._outlet.rule, message, None, lossy))

    def filtered(self, filter: Filter, text: str, last: bool) -> str:
        """What one of the rule's filters lets out now."""
        ends, shown = self._ends, []
        for stretch in filter.feed(text, last or self._has_failed):
            new = stretch.text
            if stretch.replacement and not self._has_failed:
                with self._running():
                    new = _checked(stretch.replacement())
                    self._changed(new != stretch.text)
            shown.append(new)
            if self.ending and self._ends != ends:
                break
        return "".join(shown)

    def name(self, name: str) -> str:
        if name in self.names:
            self._outlet.emit(Finding(self._outlet.rule, "gave a tool its own name back in the reply"))
        return self.names.get(name, name)

    def handled(self, call: ToolCall) -> ToolCall:
        for handler in self.call_handlers:
            if self._has_failed or self.ending:
                break
            with self._running():
                if handler(new := replace(call)) is not None:
                    raise TypeError("a call's handler sets the call's name or arguments, and returns nothing")
                _checked(new.name)
                if _checked(new.arguments) != call.arguments and parse_json(new.arguments) is None:
                    if parse_json(call.arguments) is not None:
                        raise ValueError("the arguments must stay a JSON object")
                self._changed((new.name, new.arguments) != (call.name, call.arguments))
                call = replace(new, id=call.id)
        return call

    def _check_setting_up(self) -> None:
        if self._is_set_up:
            raise RuntimeError("a reply rule asks for its changes before it returns, and not from inside a change")

    def _changed(self, changed: bool) -> None:
        if changed and not (self._reports or self._has_reported or self.ending):
            self.report("changed the reply", lossy=False)

    @contextmanager
    def _running(self) -> Iterator[None]:
        """Around the rule's own code. If that raises, what it reported or ended meanwhile does not count."""
        ending = self.ending
        try:
            yield
        except Exception as error:
            self._has_failed, self.ending, self._reports = True, ending, []
            self._outlet.fail(error)
        if self.ending != ending and not self._reports:
            self.report("ended the reply", lossy=True)
        reports, self._reports = self._reports, []
        for finding in reports:
            self._has_reported = True
            self._outlet.emit(finding)


def _checked(text: object) -> str:
    if not isinstance(text, str):
        raise TypeError(f"a change must give a string, not {type(text).__name__}")
    return text
