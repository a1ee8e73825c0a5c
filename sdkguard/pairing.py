"""Finds which result answers which call, on any wire. It changes nothing: the pairing rules act on what it finds.

Ids recur across turns and are often absent, so results are matched step by step, never against one global set.
"""

import sys
from collections import defaultdict, deque
from collections.abc import Callable, Collection, Hashable, Sequence
from dataclasses import dataclass, field
from itertools import chain, takewhile
from typing import NamedTuple, cast

from sdkguard.regular import Regular
from sdkguard.view import Call, Entry, Result
from sdkguard.wires.base import Wire

_MOST_COMPARED = 64  # keeps the search for repeats linear in a step of thousands of calls
_UNSOUND = sys.maxsize
_END = Entry("other", {})


class Placed(NamedTuple):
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


@dataclass(slots=True)
class Pairing:
    """The faults of a history. Steps whose results simply follow in order are not listed."""

    steps: list[Step] = field(default_factory=list)
    unanswered: list[tuple[Step, Call]] = field(default_factory=list)
    orphans: list[tuple[Step, Placed]] = field(default_factory=list)
    repeats: list[tuple[Placed, Placed]] = field(default_factory=list)  # the first result, then its repeat
    answered: Collection[str | None] = ()  # the ids of the results that have a call


def pair(wire: Wire, entries: Sequence[Entry], on_server: bool) -> Pairing:
    if type(entries) is Regular:
        return Pairing()
    matcher = _Matcher(wire, entries)
    named, joined, answered = wire.named, wire.joined, matcher.answered
    calls: Sequence[Call] = ()
    own: list[Call] = []  # `calls`, once it is no longer one entry's
    start = end = matched = 0  # of the step so far: its model entries, and how many of its calls were answered in order
    for at, entry in enumerate(chain(entries, [_END])):
        role = entry.role
        if role == "tool":
            for result in entry.results:
                try:
                    call = calls[matched]
                except IndexError:
                    matched = _UNSOUND
                    break
                sound = result.id == call.id and (not named or result.name == call.name)
                matched = matched + 1 if sound else _UNSOUND
            continue
        if joined and role == "model" and start < end == at:
            if entry.calls:
                if calls is not own:
                    calls = own = list(calls)
                own += entry.calls
            end += 1
            continue
        if matched != len(calls):
            matcher.match(Step(start, end, at, calls))
        else:
            for call in calls:
                answered[call.id] = end
        matched, end = 0, at + 1
        if role == "model":
            start, calls = at, entry.calls
        else:
            start, calls = end, ()
    return matcher.finish(on_server)


def _is_blank(result: Result) -> bool:
    return not (result.id or result.name or result.foreign)


class _Matcher:
    def __init__(self, wire: Wire, entries: Sequence[Entry]) -> None:
        self.wire, self.entries, self.found = wire, entries, Pairing()
        # The latest answer under each id. For a sound step, until it is needed, only where its results begin.
        self.answered: dict[str | None, Placed | int] = {}
        self._open: dict[Hashable, list[tuple[Step, Call]]] = defaultdict(list)  # earlier steps' unanswered calls
        self._strays: list[tuple[Step, Placed]] = []

    def _key(self, side: Call | Result) -> Hashable:
        return side.id or (("name", side.name) if self.wire.named else None)

    def match(self, step: Step) -> None:
        entries = self.entries
        self.found.steps.append(step)
        left = [Placed(at, result) for at in range(step.end, step.stop) for result in entries[at].results]
        left = self._assign(step, left, lambda side: side.id or None)
        if left:
            ids = {call.id for call in step.calls}
            # A result whose id is some call's own must not be given to another call of the same name.
            owned = {p.result for p in left if p.result.id and (p.result.id in ids or self._is_known(p.result.id))}
            loose = {p.result for p in self._assign_loosely(step, [p for p in left if p.result not in owned])}
            left = [placed for placed in left if placed.result in owned or placed.result in loose]
        firsts: dict[Hashable, list[Placed]] = defaultdict(list)
        for placed in step.answers.values():
            firsts[self._key(placed.result)].append(placed)
        for placed in left:
            self._settle(step, placed, firsts.get(self._key(placed.result), ()))
        self.answered.update({placed.result.id: placed for placed in step.answers.values()})
        for call in reversed(step.calls):
            if call not in step.answers:
                self._open[self._key(call)].append((step, call))

    def _is_known(self, id: str) -> bool:
        return id in self.answered or bool(self._open.get(id))

    def _latest(self, id: str) -> Placed | None:
        answered, entries = self.answered, self.entries
        if isinstance(start := answered.get(id), int):
            run: dict[str | None, Placed] = {}
            for at in takewhile(lambda at: entries[at].role == "tool", range(start, len(entries))):
                run |= {result.id: Placed(at, result) for result in reversed(entries[at].results)}
            answered |= {key: placed for key, placed in run.items() if answered[key] == start}
        return cast("Placed | None", answered.get(id))

    def _assign(self, step: Step, results: list[Placed], key: Callable[[Call | Result], Hashable]) -> list[Placed]:
        """Gives each result to the first free call with the same key. Returns those that found none."""
        free: dict[Hashable, deque[Call]] = defaultdict(deque)
        for call in step.calls:
            if call not in step.answers:
                free[key(call)].append(call)
        left = []
        for placed in results:
            if (wanted := key(placed.result)) is not None and free.get(wanted):
                step.answers[free[wanted].popleft()] = placed
            else:
                left.append(placed)
        return left

    def _assign_loosely(self, step: Step, results: list[Placed]) -> list[Placed]:
        """By name, and then by position for results that say nothing of their call."""
        if self.wire.named:
            results = self._assign(step, results, lambda side: side.name or None)
        return self._assign(step, results, lambda side: isinstance(side, Call) or _is_blank(side) or None)

    def _settle(self, step: Step, placed: Placed, firsts: Sequence[Placed]) -> None:
        """Decides what a result is that no call of its own step wants."""
        result = placed.result
        earlier = self._latest(result.id) if result.id else None
        same = next((first for first in firsts[-_MOST_COMPARED:] if first.result.value == result.value), None)
        waiting = self._open.get(self._key(result))
        if same and not result.foreign:
            self.found.repeats.append((same, placed))
        elif waiting:
            owner, call = waiting.pop()
            owner.answers[call] = self.answered[result.id] = placed
        elif result.foreign:
            return
        elif earlier and not firsts and earlier.result.value == result.value:
            self.found.repeats.append((earlier, placed))
        elif firsts and result.id and isinstance(result.value, str) and isinstance(firsts[-1].result.value, str):
            self.found.repeats.append((firsts[-1], placed))
        else:
            self._strays.append((step, placed))

    def finish(self, on_server: bool) -> Pairing:
        found, wire, entries = self.found, self.wire, self.entries
        if not found.steps:
            return found
        found.answered = self.answered.keys()
        if self._strays:
            self._place_strays(entries, on_server)
        held_until = (
            -1 if wire.adjacent else max((at for at, e in enumerate(entries) if wire.may_hold_result(e)), default=-1)
        )
        found.unanswered = [
            (step, call)
            for step in found.steps
            for call in step.calls
            if call not in step.answers and not call.optional and step.start > held_until
        ]
        return found

    def _place_strays(self, entries: Sequence[Entry], on_server: bool) -> None:
        wire, count = self.wire, len(entries)
        held_from = (
            count if wire.adjacent else next((at for at, e in enumerate(entries) if wire.may_hold_call(e)), count)
        )
        first_model = next((at for at, entry in enumerate(entries) if entry.role == "model"), count)
        starting = {step.start: step for step in self.found.steps}
        by_step: dict[Step, list[Placed]] = defaultdict(list)
        for step, placed in self._strays:
            if placed.at <= held_from and not (on_server and (placed.at < first_model or not wire.adjacent)):
                by_step[step].append(placed)
        for step, strays in by_step.items():
            # A result that was stored just before its call.
            if (following := starting.get(step.stop)) is not None and following is not step:
                strays = self._assign(following, strays, self._key)
            self.found.orphans += [(step, placed) for placed in strays]
