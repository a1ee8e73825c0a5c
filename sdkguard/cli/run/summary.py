"""Sums up the notes that the guarded processes have left."""

import contextlib
import json
from collections import Counter
from collections.abc import Iterable

from sdkguard.cli.terminal import BOLD, DIM, RED, YELLOW, Styled, Terminal, counted, shortened
from sdkguard.config.settings import switched_off


def summarise(notes: Iterable[str], out: Terminal, mode: str | None) -> None:
    kinds: Counter[str] = Counter()
    events: Counter[tuple[str, bool]] = Counter()
    examples: dict[tuple[str, bool], str] = {}
    for note in notes:
        kind, _, details = note.strip().partition(" ")
        kinds[kind] += 1
        if kind == "event":
            with contextlib.suppress(ValueError):  # a line that a full disk has cut short
                rule, lossy, message = json.loads(details)
                events[rule, lossy] += 1
                examples[rule, lossy] = examples.get((rule, lossy)) or message
    out.line(Styled("sdkguard: ", BOLD), _headline(kinds, events.total(), mode))
    width = max((len(rule) for rule, _ in events), default=0)
    for (rule, lossy), count in events.most_common():
        example = shortened(examples[rule, lossy], max(out.width - width - 20, 30))
        tag = Styled("lossy: " if lossy else "", RED)
        out.line(f"{count:>7,}  ", Styled(rule.ljust(width), YELLOW), "  ", tag, Styled(example, DIM))


def _headline(kinds: Counter[str], events: int, mode: str | None) -> str:
    if switched_off():
        return "nothing was guarded, since SDKGUARD=off is set."
    if not kinds["started"]:
        return "nothing was guarded: no Python started with our PYTHONPATH (python -I, -E and -S ignore it)."
    if not kinds["guarded"]:
        why = "see the error above" if kinds["failed"] else "the program imported neither openai nor google.genai"
        return f"nothing was guarded: {why}."
    headline = counted(events, "event") if events else "no events"
    headline += ", reported only: nothing was changed" if events and mode == "report" else ""
    return headline + (f"; {kinds['failed']:,} of the processes ran unguarded." if kinds["failed"] else ".")
