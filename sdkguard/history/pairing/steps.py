"""A history as steps of calls and results, and what pairing finds out about them."""

import sys
from collections.abc import Container, Sequence
from dataclasses import dataclass, field
from itertools import chain
from typing import NamedTuple

from sdkguard.wires.base import Wire
from sdkguard.wires.placeholders import UNKNOWN_TOOL
from sdkguard.wires.view import Call, Entry, Result

_UNSOUND = sys.maxsize
_END = Entry("other", {})


class Placed(NamedTuple):
    """A result, and its place in the history."""

    at: int  # the index of its entry
    result: Result


@dataclass(slots=True, eq=False)
class Step:
    """Model entries `start:end`, and the unbroken run of results `end:stop` after them. Either may be empty."""

    start: int
    end: int
    stop: int
    calls: Sequence[Call]
    answers: dict[Call, Placed] = field(default_factory=dict)

    def results(self, entries: Sequence[Entry]) -> list[Placed]:
        return [Placed(at, result) for at in range(self.end, self.stop) for result in entries[at].results]


@dataclass(slots=True)
class Pairing:
    """The faults of a history. Steps whose results simply follow in order are only listed if a fault concerns them."""

    steps: list[Step] = field(default_factory=list)
    unanswered: list[tuple[Step, Call]] = field(default_factory=list)
    orphans: list[tuple[Step, Placed]] = field(default_factory=list)  # results without a call
    repeats: list[tuple[Placed, Placed]] = field(default_factory=list)  # the first result, then a further one
    # Results whose call was inferred, not named: for each, the step where it stands and that call.
    inferred: dict[Placed, tuple[Step, Call]] = field(default_factory=dict)
    # Fillers and stand-ins from earlier repairs that can go, each under the real result that makes it needless.
    fillers: dict[Placed, Placed] = field(default_factory=dict)
    stand_ins: dict[Placed, tuple[Step, Call]] = field(default_factory=dict)
    spare: list[Placed] = field(default_factory=list)  # fillers that no call needs


def steps_of(wire: Wire, entries: Sequence[Entry], also: Container[int] = ()) -> list[Step]:
    """The steps whose results do not simply follow in order, and those with a result in one of the entries `also`."""
    steps: list[Step] = []
    named, joined = wire.named, wire.joined
    calls: Sequence[Call] = ()
    own: list[Call] = []  # a copy of `calls` that may be extended, once the step has several entries with calls
    start = end = matched = 0  # of the step so far: its model entries, and how many of its calls were answered in order
    for at, entry in enumerate(chain(entries, [_END])):
        role = entry.role
        if role == "tool":
            if at in also:
                matched = _UNSOUND
            for result in entry.results:
                try:
                    call = calls[matched]
                except IndexError:
                    matched = _UNSOUND
                    break
                sound = result.id == call.id and (not named or result.name == call.name) and call.name != UNKNOWN_TOOL
                matched = matched + 1 if sound else _UNSOUND
            continue
        if joined and start < end == at and (role == "model" or entry.unknown):
            if entry.calls:
                if calls is not own:
                    calls = own = list(calls)
                own += entry.calls
            end += 1
            continue
        if matched != len(calls):
            steps.append(Step(start, end, at, calls))
        matched, end = 0, at + 1
        if role == "model":
            start, calls = at, entry.calls
        else:
            start, calls = end, ()
    return steps
