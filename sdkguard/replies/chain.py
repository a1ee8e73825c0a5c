"""All reply rules at work on one choice, each seeing what those before it let out."""

from collections.abc import Callable, Sequence
from functools import partial

from sdkguard.history.request import Request
from sdkguard.replies.arguments import JsonStrings
from sdkguard.replies.reply import Reply
from sdkguard.replies.run import Outlet, RuleRun
from sdkguard.wires.editing import Ending, Kind, Passage, ToolCall


class RuleChain:
    """The `Changes` that a wire's editor applies to one choice."""

    def __init__(self, request: Request, rules: Sequence[tuple[Callable[[Reply], object], Outlet]]) -> None:
        self._runs: list[RuleRun] = []
        for function, outlet in rules:
            self._runs.append(run := RuleRun(outlet))
            run.set_up(partial(function, Reply(request, run)))
        self.wants = {want for run in self._runs for want in run.wants}
        self.ending: Ending | None = next((run.ending for run in self._runs if run.applied and run.ending), None)

    def passage(self, kind: Kind) -> Passage:
        if kind in ("text", "reasoning"):
            return self._passage(self._runs, kind)
        arguments = self._arguments(self._runs, kind)

        def streamed(text: str, last: bool) -> str:
            had_ended, shown = self.ending, arguments(text, last)
            if self.ending == "stop" and not had_ended:
                self.ending = "length"  # the caller has a call that is cut off, and must not take it for whole
            return shown

        return streamed

    def name(self, name: str) -> str:
        for run in self._runs:
            name = run.name(name)
        return name

    def call(self, call: ToolCall, kind: Kind = "arguments") -> ToolCall | None:
        for run in self._runs:
            if self.ending:
                break
            arguments = self._arguments([run], kind)(call.arguments, True)
            handled = run.handled(ToolCall(run.name(call.name), arguments, call.id))
            if run.applied:
                call, self.ending = handled, run.ending
        return None if self.ending else call

    def _arguments(self, runs: Sequence[RuleRun], kind: Kind) -> Passage:
        new_passage = partial(self._passage, runs, "arguments")
        if kind == "input" or not any("arguments" in run.changes for run in runs):
            return new_passage()
        return JsonStrings(new_passage, lambda: self.ending is not None)

    def _passage(self, runs: Sequence[RuleRun], kind: str) -> Passage:
        stages = [(run, [new() for new in run.changes[kind]]) for run in runs if kind in run.changes]

        def feed(text: str, last: bool) -> str:
            if self.ending:
                return ""
            for run, changes in stages:
                if run.ending:  # only in a run that is not applied, where the reply goes on
                    continue
                shown = text
                for change in changes:
                    shown = change(shown, last or run.ending is not None)
                if run.applied:
                    # The rules after this one finish the text that came before the ending.
                    text, last, self.ending = shown, last or run.ending is not None, run.ending or self.ending
            return text

        return feed
