"""The counts of this process's calls, by mode and rule, and the table that shows them."""

import os
import threading
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any

from sdkguard.events.event import printable
from sdkguard.events.tally import ALL_CALLS, Cell

# By name: the heading, the heading in report mode, and the meaning.
COLUMNS = {
    "calls": ("calls", "calls", "Calls"),
    "rescued": ("rescued", "would rescue", "Calls that were refused or failed, and that a repair or a retry cures"),
    "rescued_lossy": ("(lossy)", "(lossy)", "Rescued calls that lose something"),
    "prevented": (
        "prevented",
        "prevented",
        "Calls repaired before sending, since the host is known to refuse them",
    ),
    "prevented_lossy": ("(lossy)", "(lossy)", "Calls that lose something to prevent a refusal"),
    "changed": ("changed", "would change", "Other answered calls whose request or reply a rule changes"),
    "changed_lossy": ("(lossy)", "(lossy)", "Changed calls that lose something"),
    "guessed": ("guessed", "would guess", "Refused calls for which repair mode has only a guess"),
    "raised": ("raised", "would raise", "Calls in which the guard raises an error, such as for a cut stream"),
    "extra_requests": ("extra requests", "extra requests", "Requests sent after a refusal or a failure"),
    "stood": ("no cure", "no cure", "Calls whose request was refused, with no cure"),
    "failed": ("other errors", "other errors", "Calls that failed for another reason, such as a rate limit"),
}
_REPORT = "Nothing was changed. Only repair mode shows whether the host takes a repaired request."
_LEGEND = {
    "prevented": "prevented: repaired before sending, since this host is known to refuse that.",
    "changed": "changed: no refusal was seen, but a host that sdkguard does not know may have needed the repair.",
}

watchers: list[Callable[[Cell], object]] = []  # `sdkguard run` adds one, to sum up many processes
_counts: Counter[Cell] = Counter()
_lock = threading.RLock()


def add(cells: Iterable[Cell]) -> None:
    for cell in cells:
        with _lock:
            _counts[cell] += 1
        for watcher in watchers:
            watcher(cell)


def forget() -> None:
    global _counts, _lock
    _counts, _lock = Counter(), threading.RLock()


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=forget)  # or the sum over all workers would count the parent's calls in each


def summary() -> "Summary":
    """What the guard has done in this process, or would have done: print it, or read `[mode][rule][column]`."""
    with _lock:
        return Summary(_counts.copy())


class Summary(dict[str, dict[str, dict[str, int]]]):
    """Counts by mode, rule and column. The row "all calls" has each call once, whichever rules acted on it."""

    def __init__(self, counts: Mapping[Cell, int]) -> None:
        for (mode, rule, column), count in sorted(counts.items(), key=_busiest_first):
            rows = self.setdefault(mode, {ALL_CALLS: dict.fromkeys(COLUMNS, 0)})
            rows.setdefault(rule, dict.fromkeys(COLUMNS, 0))[column] = count

    def __str__(self) -> str:
        return "\n\n".join("\n".join(_table(mode, self[mode])) for mode in sorted(self)) or "No guarded calls."

    def _repr_pretty_(self, printer: Any, cycle: bool) -> None:
        printer.text(str(self))


def _busiest_first(item: tuple[Cell, int]) -> tuple[object, ...]:
    cell, count = item
    return -count if cell.column == "calls" else 0, cell.rule


def _table(mode: str, rows: Mapping[str, Mapping[str, int]]) -> Iterator[str]:
    is_report = mode == "report"
    always = {"calls", "raised"} if mode == "raise" else {"calls", "rescued", "changed", "changed_lossy", "stood"}
    always |= {"extra_requests"} if mode == "repair" else set()
    shown = [column for column in COLUMNS if column in always or any(row[column] for row in rows.values())]
    lines = [[f"{mode} mode", *(COLUMNS[column][is_report] for column in shown)]]
    lines += [[printable(rule), *(f"{row[column]:,}" for column in shown)] for rule, row in rows.items()]
    first, *widths = (max(map(len, column)) for column in zip(*lines, strict=True))
    for name, *figures in lines:
        yield "  ".join([name.ljust(first), *map(str.rjust, figures, widths)])
    if is_report and any(row["rescued"] for row in rows.values()):
        yield _REPORT
    if not is_report:
        yield from (line for column, line in _LEGEND.items() if any(row[column] for row in rows.values()))
