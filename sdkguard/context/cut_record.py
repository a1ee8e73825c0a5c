"""Ties a cut to what the conversation says, so that it is found again after edits, and in no other conversation.

An anchor is a unit's locator with its distance from the place that it stands for. Units that occur once make the best
anchors: "continue" is said many times, and by everyone.
"""

from collections.abc import Iterable
from itertools import islice
from typing import NamedTuple

from sdkguard.context.cut import Cut
from sdkguard.context.outline import Outline
from sdkguard.wires.view import Json

_MOST_ANCHORS = 3
_SAMPLE_SIZE = 9


class FoundCut(NamedTuple):
    cut: Cut
    intact: bool  # the history still has the end that it had when the cut was made


def to_record(cut: Cut, outline: Outline) -> tuple[list[str], Json]:
    """The digests to keep the record under, one from each end so that no single edit loses it, and the record."""
    starts = _anchors(outline, range(cut.start, cut.until))
    end = _anchors(outline, range(cut.until - 1, cut.start - 1, -1))[0]
    digests = list(outline.places)
    return [outline.digests[starts[0]], outline.digests[end]], {
        "starts": [[outline.locator(at), at - cut.start] for at in starts],
        "end": [outline.locator(end), cut.until - end],
        "length": cut.until - cut.start,
        "kept": [outline.locator(at) for at in sorted(cut.kept)],
        "skipped": [outline.locator(at) for at in sorted(cut.skipped)],
        "cap": cut.cap,
        "bare": cut.bare,
        "trigger": cut.threshold,
        "witnesses": digests[:: -max(1, len(digests) // _SAMPLE_SIZE)],
    }


def _anchors(outline: Outline, places: range) -> list[int]:
    once: Iterable[int] = (at for at in places if len(outline.places[outline.digests[at]]) == 1)
    return list(islice(once, _MOST_ANCHORS)) or [places[0]]


def find_cut(record: Json, outline: Outline) -> FoundCut | None:
    """The recorded cut in this conversation; None if it was made in another."""
    sample = record["witnesses"]
    starts = [at - distance for locator, distance in record["starts"] if (at := outline.locate(locator)) is not None]
    if not starts or starts[0] < 0 or 2 * sum(digest in outline.places for digest in sample) <= len(sample):
        return None
    end = outline.locate(record["end"][0])
    until = starts[0] + record["length"] if end is None else end + record["end"][1]
    kept, skipped = (
        frozenset(at for locator in record.get(key, ()) if (at := outline.locate(locator)) is not None)
        for key in ("kept", "skipped")
    )
    cut = Cut(starts[0], kept, until, record["cap"], record["trigger"], skipped, record.get("bare", False))
    return FoundCut(cut, end is not None and until <= len(outline.units))
