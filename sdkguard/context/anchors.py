"""Ties a cut to what the conversation says, so that it is found again after edits, and in no other conversation.

An anchor is a unit's mark with its distance from the place that it stands for. Units that occur once make the best
anchors: "continue" is said many times, and by everyone.
"""

from collections.abc import Iterable
from itertools import islice
from typing import NamedTuple

from sdkguard.context.cut import Cut
from sdkguard.context.outline import Outline
from sdkguard.wires.view import Json

_ANCHORS = 3
_WITNESSES = 9


class Found(NamedTuple):
    cut: Cut
    intact: bool  # the history still has the end that it had when the cut was made


def recorded(cut: Cut, outline: Outline) -> tuple[list[str], Json]:
    """The digests to keep the record under, one from each end so that no single edit loses it, and the record."""
    starts = _rare(outline, range(cut.start, cut.until))
    end = _rare(outline, range(cut.until - 1, cut.start - 1, -1))[0]
    said = list(outline.places)
    return [outline.digests[starts[0]], outline.digests[end]], {
        "starts": [[outline.mark(at), at - cut.start] for at in starts],
        "end": [outline.mark(end), cut.until - end],
        "length": cut.until - cut.start,
        "kept": [outline.mark(at) for at in sorted(cut.kept)],
        "skipped": [outline.mark(at) for at in sorted(cut.skipped)],
        "cap": cut.cap,
        "trigger": cut.trigger,
        "witnesses": said[:: -max(1, len(said) // _WITNESSES)],
    }


def _rare(outline: Outline, places: range) -> list[int]:
    once: Iterable[int] = (at for at in places if len(outline.places[outline.digests[at]]) == 1)
    return list(islice(once, _ANCHORS)) or [places[0]]


def located(record: Json, outline: Outline) -> Found | None:
    """The recorded cut in this conversation; None if it was made in another."""
    witnesses = record["witnesses"]
    starts = [at - distance for mark, distance in record["starts"] if (at := outline.locate(mark)) is not None]
    if not starts or starts[0] < 0 or 2 * sum(digest in outline.places for digest in witnesses) <= len(witnesses):
        return None
    end = outline.locate(record["end"][0])
    until = starts[0] + record["length"] if end is None else end + record["end"][1]
    kept, skipped = (
        frozenset(at for mark in record.get(key, ()) if (at := outline.locate(mark)) is not None)
        for key in ("kept", "skipped")
    )
    cut = Cut(starts[0], kept, until, record["cap"], record["trigger"], skipped)
    return Found(cut, end is not None and until <= len(outline.units))
