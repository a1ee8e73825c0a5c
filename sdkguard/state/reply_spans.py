"""Where in a history a reply begins and ends. Hosted and unknown items can split one reply over several spans."""

from collections import Counter
from collections.abc import Hashable, Sequence
from itertools import takewhile
from typing import NamedTuple

from sdkguard.wires.base import Wire
from sdkguard.wires.view import Entry, Json, spans

_MOST_ITEMS = 256  # in one reply. A run is read anew at each possible end, so this keeps the work linear.


class ReplyEnd(NamedTuple):
    """A place where a reply may end. Only its record can tell which of the items before it were the provider's."""

    earliest: int  # where it begins at the earliest
    latest: int  # where the last of its model spans begins
    end: int

    def likely_steps(self, entries: Sequence[Entry]) -> list[Sequence[Entry]]:
        """The entries that the reply most likely consists of: the whole run, or only its last span."""
        last = entries[self.latest : self.end]
        is_longer = self.earliest < self.latest and self.end - self.earliest <= _MOST_ITEMS
        return [entries[self.earliest : self.end], last] if is_longer else [last]


class Run(NamedTuple):
    """The items so far that may all be one reply's."""

    earliest: int = 0
    latest: int | None = None  # where the last of its model spans begins


def reply_ends(wire: Wire, entries: Sequence[Entry], offset: int, run: Run) -> tuple[list[ReplyEnd], Run]:
    """The ends among `entries`, which stand from `offset` on and follow `run`; and the run that they end in."""
    (earliest, latest), ends = run, []
    for first, stop in spans(entries, wire.joined, with_unknown=False):
        entry, start, end = entries[first], offset + first, offset + stop
        if entry.role == "model":
            latest = start
            ends.append(ReplyEnd(earliest if wire.joined else start, start, end))
        elif not wire.may_be_issued(entry):
            earliest, latest = end, None
        elif latest is not None and end - latest <= _MOST_ITEMS:
            ends.append(ReplyEnd(earliest, latest, end))
    return ends, Run(earliest, latest)


def reply_span(wire: Wire, entries: Sequence[Entry], ending: ReplyEnd, items: Sequence[Json] | None) -> tuple[int, int]:
    """The span of the reply for which the provider issued `items`. If they are not known, the whole run."""
    if items is None or ending.earliest == ending.latest:
        return ending.earliest, ending.end
    issued = [wire.read(item) for item in items]
    left = Counter(_kind(entry) for entry in issued if entry.role != "model" and wire.may_be_issued(entry))
    opening = takewhile(lambda entry: not wire.may_be_issued(entry), issued)
    opens_with_output = not left or any(_has_output(wire, entry) for entry in opening)
    start, count = ending.end, left.total()
    while start > ending.earliest:
        entry = entries[start - 1]
        if entry.role != "model":
            if left[_kind(entry)]:
                left[_kind(entry)] -= 1
                count -= 1
            elif start <= ending.latest:
                break
        elif start <= ending.latest and not count and not opens_with_output and _has_output(wire, entry):
            break  # an earlier reply's
        start -= 1
    return start, ending.end


def _kind(entry: Entry) -> Hashable:
    return str(entry.item.get("type")), str(entry.item.get("call_id"))


def _has_output(wire: Wire, entry: Entry) -> bool:
    return bool(entry.calls or wire.text(entry.item))
