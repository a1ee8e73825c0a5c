"""Prints each part's table, a row as soon as it is measured, and yields the targets that it misses."""

from collections.abc import Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import pairwise
from statistics import fmean, median

from ..speed.traffic import CHAT, GEMINI, INTERACTIONS, RESPONSES
from . import measure
from .measure import BARE, BUDGET, COMPRESS, FITTED, WHOLE

MOST_RATIO = 0.25
_WITH_LIMITS = (CHAT, RESPONSES, GEMINI)  # on Interactions the guard has to parse what the SDK has written
_MB = 10**6
_LABELS = {
    CHAT: "Chat Completions",
    RESPONSES: "Responses, with reasoning",
    GEMINI: "Gemini generateContent",
    INTERACTIONS: "Interactions",
}


def _row(*cells: str) -> None:
    print(f"| {' | '.join(cells)} |", flush=True)


def _head(title: str, legend: str, *columns: str) -> None:
    print(f"\n### {title}\n\n{legend}\n")
    _row("", *columns)
    print("|---|" + "--:|" * len(columns))


def loop(wires: Iterable[str], turns: int, parsed_anew: bool) -> Iterator[str]:
    history = "parsed anew from JSON each turn" if parsed_anew else "kept in memory"
    _head(
        f"A turn of a long loop, with the history {history}",
        f"Median CPU time over the bare SDK's, with the means' ratio in brackets. Fitted is to {BUDGET:,} tokens.",
        *("items", "turns", BARE, WHOLE, FITTED, COMPRESS, "new cuts when fitted"),
    )
    for wire in wires:
        taken = measure.loop(wire, turns, parsed_anew)
        means, medians = (
            {name: average(turn.seconds for turn in each) for name, each in taken.items()}
            for average in (fmean, median)
        )
        # One full garbage collection more or less moves a mean by a quarter, so the limit is on the medians.
        ratios = {name: medians[name] / medians[BARE] for name in (WHOLE, FITTED, COMPRESS)}
        _row(
            _LABELS[wire],
            f"{taken[WHOLE][0].items:,} to {taken[WHOLE][-1].items:,}",
            str(len(taken[WHOLE])),
            f"{medians[BARE] * 1000:,.0f} ms",
            *(f"**{ratio:.2f}** ({means[name] / means[BARE]:.2f})" for name, ratio in ratios.items()),
            str(sum(turn.sent < before.sent for before, turn in pairwise(taken[FITTED]))),
        )
        for name in (WHOLE, FITTED):
            if wire in _WITH_LIMITS and not parsed_anew and ratios[name] > MOST_RATIO:
                yield f"{_LABELS[wire]}, {name}: {ratios[name]:.3f} is over {MOST_RATIO}"


def large_result(wires: Iterable[str]) -> Iterator[str]:
    _head(
        "A turn with one result of 5 MB of JSON text",
        f"CPU time. The guard fits it to {BUDGET:,} tokens.",
        *(f"{turn} turn, {name}" for turn in ("first", "later") for name in (BARE, FITTED)),
    )
    for wire in wires:
        both = [[turn.seconds for turn in measure.large_result(wire, name, 5 * _MB)] for name in (BARE, FITTED)]
        times = [*(each[0] for each in both), *(fmean(each[1:]) for each in both)]
        _row(_LABELS[wire], *(f"{seconds * 1000:,.0f} ms" for seconds in times))
    yield from ()  # it has no target


def memory(wires: Iterable[str]) -> Iterator[str]:
    _head(
        "Memory of a turn with one result of 50 MB",
        "The rise in a new process's peak resident size. The limit is the bare SDK's plus one copy of the body.",
        *("body", BARE, WHOLE, FITTED),
    )
    for wire in wires:
        for kind in ("plain text", "JSON text"):
            label, as_json = f"{_LABELS[wire]}: {kind}", kind == "JSON text"
            rise_of = partial(measure.memory, wire, size=50 * _MB, as_json=as_json)
            with ThreadPoolExecutor() as pool:  # unlike time, memory does not depend on the machine's load
                (bare, body), (whole, _), (fitted, _) = pool.map(rise_of, (BARE, WHOLE, FITTED))
            _row(label, *(f"{size / _MB:,.0f} MB" for size in (body, bare, whole, fitted)))
            for name, rise in ((WHOLE, whole), (FITTED, fitted)):
                if wire in _WITH_LIMITS and rise > bare + body:
                    yield f"{label}, {name}: {rise / _MB:,.1f} MB is over {(bare + body) / _MB:,.1f} MB"
