"""Ties a cut to what the conversation says, so that it is found again after edits, and in no other conversation.

An anchor is a unit's locator with its distance from the place that it stands for. Units that occur once make the best
anchors: "continue" is said many times, and by everyone.

An edit loses the size that the provider has reported, so it can bring the next cut forward.
"""

from collections.abc import Iterable
from dataclasses import asdict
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
    masked = _anchors(outline, range(cut.masked, cut.until)) if cut.masked else []
    digests = list(outline.places)
    return [outline.digests[starts[0]], outline.digests[end]], {
        "starts": [[outline.locator(at), at - cut.start] for at in starts],
        "end": [outline.locator(end), cut.until - end],
        "length": cut.until - cut.start,
        "kept": [outline.locator(at) for at in sorted(cut.kept)],
        "skipped": [outline.locator(at) for at in sorted(cut.skipped)],
        "masked": [[outline.locator(at), at - cut.masked] for at in masked],
        "caps": [[outline.locator(at), cap] for at, cap in cut.caps.items()],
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
    start = _anchored(record["starts"], outline)
    if start is None or start < 0 or 2 * sum(digest in outline.places for digest in sample) <= len(sample):
        return None
    end = outline.locate(record["end"][0])
    until = start + record["length"] if end is None else end + record["end"][1]
    kept, skipped = (
        frozenset(at for locator in record.get(key, ()) if (at := outline.locate(locator)) is not None)
        for key in ("kept", "skipped")
    )
    caps = {at: cap for locator, cap in record.get("caps", ()) if (at := outline.locate(locator)) is not None}
    masked = _anchored(record.get("masked", ()), outline) or 0
    cut = Cut(start, kept, masked, caps, until, record["trigger"], skipped, record.get("bare", False), record["cap"])
    return FoundCut(cut, end is not None and until <= len(outline.units))


def _anchored(anchors: Iterable[tuple[str, int]], outline: Outline) -> int | None:
    return next((at - distance for locator, distance in anchors if (at := outline.locate(locator)) is not None), None)


def by_places(cut: Cut) -> Json:
    """A record without anchors. It holds for any history that begins with the very units of this one."""
    return asdict(cut) | {"kept": sorted(cut.kept), "skipped": sorted(cut.skipped), "caps": list(cut.caps.items())}


def from_places(record: Json) -> Cut:
    tables: Json = {
        "kept": frozenset(record["kept"]),
        "skipped": frozenset(record["skipped"]),
        "caps": dict(record["caps"]),
    }
    return Cut(**record | tables)
