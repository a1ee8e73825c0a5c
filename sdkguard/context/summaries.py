"""Summaries live in the history itself, as the arguments of the model's own `compress` calls.

So a summary has no more authority than the model's other words, needs no state of its own, and can be summarised
again like any step. The call's result names the range that it replaced.
"""

import json
import re
from collections.abc import Iterator, Sequence

from sdkguard.context.outline import Outline
from sdkguard.replies.context_tags import note_tag, ref_tag

_RECEIPT = re.compile(r"Summarised .{0,200}?note: block (\d{1,9}:\w{16}) (\d{1,9}:\w{16})(?: (\d{1,9}:\w{16}))?")
_LEAST_STEPS = 2


def receipt(outline: Outline, first: int, last: int) -> str:
    question = (
        [outline.last_question] if outline.last_question is not None and first <= outline.last_question <= last else []
    )
    block = " ".join(map(outline.locator, (first, last, *question)))
    return f"Summarised {ref_tag(first)} to {ref_tag(last)}. Now carry on with the task. {note_tag(f'block {block}')}"


def _receipts(outline: Outline) -> Iterator[tuple[int, list[int | None]]]:
    """Each unit with a successful `compress` call: its index, and those of the units that its receipt names."""
    for at in outline.compressing:
        entries = outline.entries(at)
        ids = [call.id for entry in entries for call in entry.calls if call.name == "compress"]
        for result in (result for entry in entries for result in entry.results):
            # Only that tool's own results count: another's output could imitate a receipt.
            if result.name == "compress" or (result.name is None and result.id in ids):
                text = result.value if isinstance(result.value, str) else json.dumps(result.value, default=repr)
                if found := _RECEIPT.search(text[:600]):
                    yield at, [outline.locate(locator) if locator else None for locator in found.groups()]


def summarised(outline: Outline) -> tuple[frozenset[int], int]:
    """The units that summaries stand for, and the index after the latest unit that made one."""
    covered: set[int] = set()
    after = 0
    for at, (first, last, question) in _receipts(outline):
        after = at + 1
        if first is not None and last is not None:
            covered |= set(range(first, min(last + 1, at))) - {question}
    return frozenset(covered - {outline.first_question}), after


def summarisable(outline: Outline, shown: Sequence[int]) -> list[int]:
    """The units in view that may be summarised: not the first or latest question, nor the latest step."""
    return [
        at for at in shown if at < outline.latest and at not in outline.always_shown and at != outline.first_question
    ]


def suggested_range(outline: Outline, shown: Sequence[int]) -> tuple[int, int] | None:
    """The older two thirds of the steps in view."""
    free = summarisable(outline, shown)
    older = free[: len(free) * 2 // 3]
    return (older[0], older[-1]) if len(older) >= _LEAST_STEPS else None
