"""What a run of `check` has found and passed over, and the lines that end its report."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field

from sdkguard.cli.check.report import Found, Place
from sdkguard.cli.terminal import DIM, Styled, Terminal, counted

_PASSED_OVER = {"value": "that held no conversation", "line": "of plain text", "file": "that seemed unrelated"}


@dataclass
class Tally:
    checked: int = 0
    faulty: int = 0
    findings: int = 0
    strict_findings: int = 0
    errors: int = 0
    without_model: int = 0
    open_ends: int = 0  # conversations whose fault is that they end on the model's turn
    left_out_text: bool = False
    passed_over: Counter[str] = field(default_factory=Counter)
    first_passed_over: dict[str, Place] = field(default_factory=dict)

    @property
    def outcomes(self) -> int:
        return self.checked + self.errors

    def count(self, found: Sequence[Found], *, has_model: bool) -> None:
        self.checked += 1
        self.faulty += bool(found)
        self.findings += len(found)
        self.strict_findings += sum(each.is_strict for each in found)
        self.without_model += not has_model

    def pass_over(self, what: str, place: Place, count: int = 1) -> None:
        self.passed_over[what] += count
        self.first_passed_over.setdefault(what, place)

    def pass_over_all(self, other: "Tally") -> None:
        for what, count in other.passed_over.items():
            self.pass_over(what, other.first_passed_over[what], count)

    def show(self, out: Terminal, *, strict: bool) -> None:
        if not self.checked:
            return
        total = counted(self.checked, "conversation")
        if self.findings:
            share = f"{self.faulty:,} of " if self.faulty < self.checked else ""
            out.line(f"{counted(self.findings, 'finding')} in {share}{total}. `sdkguard explain RULE` says more.")
        else:
            out.line(f"No findings in {total}{', but not all of the input could be read' if self.errors else ''}.")
        if self.findings and self.errors:
            out.line(f"There may be more: see the {counted(self.errors, 'error')} above.")
        if self.strict_findings:
            out.line(f"{self.strict_findings:,} marked (strict): some hosts refuse that; this one is not known to.")
        if self.open_ends:
            out.line(f"The model has the last turn in {self.open_ends:,} of them. --transcripts allows that.")
        if not self.findings and out.live:
            out.line(Styled("Some rules wait for the host's error. If you have one, try `sdkguard explain`.", DIM))
            if not strict:
                out.line(Styled("--strict shows what the strictest hosts and chat templates would refuse.", DIM))
        for what, count in self.passed_over.items():
            where = f"{'the first ' if count > 1 else ''}at {self.first_passed_over[what]}"
            out.line(f"Passed over {counted(count, what)} {_PASSED_OVER[what]}, {where}.")
        if self.left_out_text:
            out.line("--fix wrote the value alone, without the text around it.")
        if self.without_model:
            out.line("Some rules depend on the model, and the input does not name it: pass --model.")
