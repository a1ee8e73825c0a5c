"""Works out what a set of rungs would change in a request. It sends nothing, and keeps nothing.

A plain form holds every repair that applies, so the host may have needed only one of them. An error with no words never
lowers an output cap, and adds `reasoning_content` only for models that are known to need it.
"""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from typing import TypeAlias

from sdkguard.events.reporter import Reporter
from sdkguard.history.request import Request
from sdkguard.rules.clues import Clues
from sdkguard.rules.engine import on_wire, run
from sdkguard.rules.guess import Guess, Rung
from sdkguard.rules.rule import BuiltInRule

Repair: TypeAlias = tuple[str, str]  # a rule's name, and one of its details


@dataclass
class Form:
    """A request with some guessed repairs. Each of them has changed something."""

    request: Request
    repairs: dict[Repair, bool] = field(default_factory=dict)  # whether each loses something
    pointed: set[Repair] = field(default_factory=set)  # those that the error points at
    withheld: list[str] = field(default_factory=list)  # what it points at, but only `degrade=True` would allow

    @property
    def details(self) -> dict[str, list[str]]:
        return by_rule(self.repairs)


def by_rule(repairs: Collection[Repair]) -> dict[str, list[str]]:
    details: dict[str, list[str]] = {}
    for rule, detail in repairs:
        details.setdefault(rule, []).append(detail)
    return details


@dataclass(frozen=True)
class Ladder:
    """The forms of one request after one error."""

    request: Request
    clues: Clues
    reporter: Reporter
    kept: Collection[Repair] = ()  # what earlier errors pointed at
    missed: Collection[Repair] = ()  # what was pointed at, lost something, and did not change the error
    # The forms have most of their repairs in common, and each is a pass over the whole history.
    found: dict[tuple[Request, Guess, Clues | str], list[str]] = field(default_factory=dict)
    done: dict[tuple[Request, str, tuple[str, ...]], Request] = field(default_factory=dict)

    def pointed(self) -> Form:
        """A word of the error is weak evidence, so it brings a loss only if nothing else is pointed at."""
        sure = self._form((Rung.POINTED,), lossy_cues=False)
        return sure if sure.repairs else self._form((Rung.POINTED,), lossy_cues=True)

    def form(self, *rungs: Rung) -> Form:
        return self._form(rungs, lossy_cues=True)

    def _form(self, rungs: Collection[Rung], *, lossy_cues: bool) -> Form:
        """Rules take their turns in order, so each also sees the faults that those before it have made."""
        form = Form(self.request)
        for rule in on_wire(self.request.wire.name):
            if not rule.is_on(self.request.options):
                continue
            try:
                for details, is_pointed, may_lose in self._candidates(rule, form, rungs, lossy_cues):
                    self._try(form, rule, details, is_pointed=is_pointed, may_lose=may_lose)
            except RecursionError:
                continue  # a schema or a value is nested too deeply for this rule
            except Exception as error:
                self.reporter.bug(f"the rule {rule.name}", error)
        return form

    def _candidates(
        self, rule: BuiltInRule, form: Form, rungs: Collection[Rung], lossy_cues: bool
    ) -> Iterator[tuple[list[str], bool, bool]]:
        """Details to try, whether the error points at them, and whether they may lose something."""
        yield [detail for name, detail in self.kept if name == rule.name], True, True
        for guess in rule.guesses:
            is_pointed = Rung.POINTED in rungs and self._points_at(guess)
            is_reached = guess.rung is not Rung.POINTED and guess.rung_for(form.request) in rungs
            if not (is_pointed or is_reached):
                continue
            # A path counts in the request that was refused, so the same words may now point at something else.
            key = (form.request, guess, self.clues if guess.rung is Rung.POINTED else self.clues.text)
            if key not in self.found:
                self.found[key] = guess.find(self.clues, form.request)
            details = self.found[key]
            if is_pointed:
                yield [d for d in details if (rule.name, d) not in self.missed], True, lossy_cues or not guess.cue
            if is_reached:
                yield details, False, Rung.SPARE in rungs

    def _points_at(self, guess: Guess) -> bool:
        return self.clues.says(guess.cue) if guess.cue else guess.rung is Rung.POINTED

    def _try(self, form: Form, rule: BuiltInRule, details: list[str], *, is_pointed: bool, may_lose: bool) -> None:
        # Most rules find nothing, and one pass shows that for all their details.
        if len(details) > 1 and not (trial := self._repaired(form.request, rule, details)).findings:
            form.withheld += trial.withheld if is_pointed else []
            return
        for detail in details:
            trial = self._repaired(form.request, rule, [detail])
            form.withheld += trial.withheld if is_pointed else []
            is_lossy = any(finding.lossy for finding in trial.findings)
            if trial.findings and trial.body != form.request.body and (may_lose or not is_lossy):
                form.request, form.repairs[rule.name, detail] = trial, is_lossy
                form.pointed |= {(rule.name, detail)} if is_pointed else set()

    def _repaired(self, request: Request, rule: BuiltInRule, details: list[str]) -> Request:
        assert rule.repair
        if (key := (request, rule.name, tuple(details))) not in self.done:
            trial = request.branch({**request.lessons, rule.name: [*request.lessons.get(rule.name, ()), *details]})
            run(rule.name, rule.repair, trial, self.reporter)
            self.done[key] = trial
        return self.done[key]
