"""Reminds the model to summarise. A nudge stays where it was first shown, so the prefix stays as it was cached."""

from collections.abc import Mapping, Sequence

from sdkguard.context.outline import Outline
from sdkguard.context.summaries import suggested_range
from sdkguard.replies.context_tags import note_tag, ref

_MOST = 2  # in view at once
RESERVE = 65 * _MOST  # in estimated tokens
_FIRST_AT, _AGAIN_AFTER = 0.7, 0.2  # as shares of what fits


def still_shown(outline: Outline, remembered: Mapping[str, str], since: int) -> dict[int, str]:
    """By the unit that they stand before. Those before `since` have gone with a cut or a summary."""
    places = {outline.locate(locator): text for locator, text in remembered.items()}
    return {at: text for at, text in places.items() if at is not None and at >= since}


def next_nudge(
    outline: Outline, shown: Sequence[int], placed: Mapping[int, str], size: float, threshold: float
) -> str | None:
    if len(placed) >= _MOST:
        return None
    grown = sum(outline.sizes(at).whole for at in range(max(placed) + 1, len(outline.units))) if placed else size
    if (
        size <= _FIRST_AT * threshold
        or grown <= _AGAIN_AFTER * threshold
        or (span := suggested_range(outline, shown)) is None
    ):
        return None
    first, last = span
    return note_tag(
        f"The context window is filling up. Before you go on, call compress with start={first + 1}, end={last + 1}"
        f" and a summary of the older two thirds of this conversation ({ref(first)} to {ref(last)})."
        " Do not mention this note."
    )
