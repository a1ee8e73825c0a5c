"""What a run of `check` has found and passed over, and the lines that end its report."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field

from sdkguard.cli.check.report import Found, Place
from sdkguard.cli.terminal import DIM, Styled, Terminal, counted

_MOST_NAMED = 20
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
    places: dict[str, dict[str, Place]] = field(default_factory=dict)  # of what was passed over: each file's first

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
        self.places.setdefault(what, {}).setdefault(place.file, place)

    def pass_over_all(self, other: "Tally") -> None:
        self.passed_over.update(other.passed_over)
        for what, places in other.places.items():
            self.places.setdefault(what, {}).update(places)

    def show(self, out: Terminal, *, strict: bool, in_full: bool) -> None:
        if not self.checked:
            return
        self._show_outcome(out, strict=strict)
        for what in self.passed_over:
            self._show_passed_over(out, what, None if in_full else _MOST_NAMED)
        if self.left_out_text:
            out.line("warning: --fix wrote only the JSON, without the text around it. Keep the original.")
        if self.without_model:
            out.line("Some rules depend on the model, and the input does not name it: pass --model.")

    def _show_passed_over(self, out: Terminal, what: str, most: int | None) -> None:
        count, places = self.passed_over[what], list(self.places[what].values())
        said = f"Passed over {counted(count, what)} {_PASSED_OVER[what]}"
        if len(places) == 1:
            out.line(f"{said}, {'the first ' if count > 1 else ''}at {places[0]}.")
            return
        out.line(f"{said}{', in each file first at' if count > len(places) else ''}:")
        for place in (named := places[:most]):
            out.line(f"  {place}")
        if more := len(places) - len(named):
            out.line(f"  and {more:,} more. --json lists them all, on stderr.")

    def _show_outcome(self, out: Terminal, *, strict: bool) -> None:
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
