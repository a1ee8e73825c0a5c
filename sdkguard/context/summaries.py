"""Summaries live in the history itself, as the arguments of the model's own `compress` calls.

So a summary has no more authority than the model's other words, needs no state of its own, and can be summarised
again like any step. The call's result names the range that it replaced.
"""

import json
import re
from collections.abc import Iterator, Sequence

from sdkguard.context.marks import note, ref, tag
from sdkguard.context.outline import Outline

_RECEIPT = re.compile(r"Summarised [^\[]{0,200}\[block (\d{1,9}:\w{16}) (\d{1,9}:\w{16})(?: (\d{1,9}:\w{16}))?\]")
_LEAST_STEPS = 2


def receipt(outline: Outline, first: int, last: int) -> str:
    question = [outline.question] if outline.question is not None and first <= outline.question <= last else []
    block = " ".join(map(outline.mark, (first, last, *question)))
    return f"Summarised {tag(first)} to {tag(last)}. Now carry on with the task. [block {block}]"


def _blocks(outline: Outline) -> Iterator[tuple[int, list[int | None]]]:
    """Each unit with a successful `compress` call: its index, and those of the units that its receipt names."""
    for at, unit in enumerate(outline.units):
        if not any(call.name == "compress" for entry in unit.entries for call in entry.calls):
            continue
        ids = {call.id for entry in unit.entries for call in entry.calls if call.name == "compress"}
        for result in (result for entry in unit.entries for result in entry.results):
            # Only that tool's own results count: another's output could imitate a receipt.
            if result.name == "compress" or (result.name is None and result.id in ids):
                text = result.value if isinstance(result.value, str) else json.dumps(result.value, default=repr)
                if found := _RECEIPT.search(text[:600]):
                    yield at, [outline.locate(mark) if mark else None for mark in found.groups()]


def summarised(outline: Outline) -> frozenset[int]:
    ranges = sorted(
        (first, min(last, at - 1), kept)
        for at, (first, last, kept) in _blocks(outline)
        if first is not None and last is not None
    )
    covered: set[int] = set()
    for first, last, kept in ranges:
        covered.update(at for at in range(first, last + 1) if at != kept)
    return frozenset(covered - {outline.first_user})


def latest(outline: Outline) -> int:
    """The index of the latest unit that made a summary, or -1."""
    return max((at for at, _ in _blocks(outline)), default=-1)


def suggested(outline: Outline, shown: Sequence[int]) -> tuple[int, int] | None:
    """The older two thirds of the steps in view."""
    free = [at for at in shown if not outline.units[at].pinned and at not in (outline.first_user, outline.question)]
    older = free[: len(free) * 2 // 3]
    return (older[0], older[-1]) if len(older) >= _LEAST_STEPS else None


def nudge(outline: Outline, shown: Sequence[int]) -> str | None:
    if (span := suggested(outline, shown)) is None:
        return None
    first, last = span
    return note(
        f"The context window is filling up. Before you go on, call compress with start={first + 1}, end={last + 1}"
        f" and a summary of the older two thirds of this conversation ({ref(first)} to {ref(last)})."
        " Do not mention this note."
    )
