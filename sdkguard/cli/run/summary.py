"""Sums up the notes that the guarded processes have left."""

import contextlib
import json
from collections import Counter
from collections.abc import Iterable

from sdkguard.cli.terminal import BOLD, Styled, Terminal, counted
from sdkguard.config.switch import switched_off
from sdkguard.events.summary import Summary
from sdkguard.events.tally import ALL_CALLS, Cell


def summarise(notes: Iterable[str], out: Terminal) -> None:
    kinds: Counter[str] = Counter()
    cells: Counter[Cell] = Counter()
    for note in notes:
        kind, _, details = note.strip().partition(" ")
        kinds[kind] += 1
        if kind == "count":
            with contextlib.suppress(ValueError):  # a line that a full disk has cut short
                cells[Cell(*json.loads(details))] += 1
    summary = Summary(cells)
    out.line(Styled("sdkguard: ", BOLD), _headline(kinds, summary))
    if _has_news(summary):
        for line in str(summary).splitlines():
            out.line(line)


def _has_news(summary: Summary) -> bool:
    return any(len(rows) > 1 or rows[ALL_CALLS]["stood"] or rows[ALL_CALLS]["failed"] for rows in summary.values())


def _headline(kinds: Counter[str], summary: Summary) -> str:
    if switched_off():
        return "nothing was guarded, since SDKGUARD=off is set."
    if not kinds["started"]:
        return "nothing was guarded: no Python started with our PYTHONPATH (python -I, -E and -S ignore it)."
    if not kinds["guarded"]:
        why = "see the error above" if kinds["failed"] else "the program imported neither openai nor google.genai"
        return f"nothing was guarded: {why}."
    calls = sum(rows[ALL_CALLS]["calls"] for rows in summary.values())
    parts = [counted(calls, "call") if calls else "no calls"]
    if calls and not _has_news(summary):
        parts[0] += ", with nothing to repair"
    if kinds["uncounted"]:
        parts.append(f"{kinds['uncounted']:,} of the processes have an older sdkguard, whose calls are not counted")
    if kinds["failed"]:
        parts.append(f"{kinds['failed']:,} of the processes ran unguarded")
    return "; ".join(parts) + "."
