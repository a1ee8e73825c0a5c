"""Finds which result answers which call, on any wire. It changes nothing: the pairing rules act on what it finds.

Ids recur across turns and are often absent, so results are matched step by step, never against one global set.
"""

from collections import defaultdict, deque
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from sdkguard.regular import Regular
from sdkguard.view import Call, Entry, Result
from sdkguard.wires.base import Wire

_MOST_COMPARED = 64  # keeps the search for repeats linear in a step of thousands of calls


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
    answered: dict[str | None, Placed] = field(default_factory=dict)  # the latest answer under each id


def pair(wire: Wire, entries: Sequence[Entry], on_server: bool) -> Pairing:
    if type(entries) is Regular:
        return Pairing()
    matcher = _Matcher(wire)
    named, joined = wire.named, wire.joined
    at, count = 0, len(entries)
    while at < count:
        entry, start = entries[at], at
        calls: Sequence[Call] = entry.calls
        if entry.role == "model":
            at += 1
            while joined and at < count and entries[at].role == "model":
                at += 1
            if at > start + 1:
                calls = [call for each in entries[start:at] for call in each.calls]
        elif entry.role != "tool":
            at += 1
            continue
        end, matched, sound = at, 0, True
        while at < count and (entry := entries[at]).role == "tool":
            for result in entry.results:
                if sound and matched < len(calls):
                    call = calls[matched]
                    sound = result.id == call.id and (not named or result.name == call.name)
                    matched += 1
                else:
                    sound = False
            at += 1
        if not sound or matched < len(calls):
            matcher.match(Step(start, end, at, calls), entries)
        elif calls:
            matcher.sound.append((end, at))
    return matcher.finish(entries, on_server)


def _is_blank(result: Result) -> bool:
    return not (result.id or result.name or result.foreign)


class _Matcher:
    def __init__(self, wire: Wire) -> None:
        self.wire, self.found = wire, Pairing()
        self.sound: list[tuple[int, int]] = []  # runs of results that are not yet in `answered`
        self._open: dict[Hashable, list[tuple[Step, Call]]] = defaultdict(list)  # earlier steps' unanswered calls
        self._strays: list[tuple[Step, Placed]] = []

    def _key(self, side: Call | Result) -> Hashable:
        return side.id or (("name", side.name) if self.wire.named else None)

    def match(self, step: Step, entries: Sequence[Entry]) -> None:
        self.found.steps.append(step)
        left = [Placed(at, result) for at in range(step.end, step.stop) for result in entries[at].results]
        left = self._assign(step, left, lambda side: side.id or None)
        if left:
            self._note_sound(entries)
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
        self.found.answered |= {placed.result.id: placed for placed in step.answers.values()}
        for call in reversed(step.calls):
            if call not in step.answers:
                self._open[self._key(call)].append((step, call))

    def _is_known(self, id: str) -> bool:
        return id in self.found.answered or bool(self._open.get(id))

    def _note_sound(self, entries: Sequence[Entry]) -> None:
        answered = self.found.answered
        for start, stop in self.sound:
            for at in range(start, stop):
                for result in entries[at].results:
                    if result.id not in answered or answered[result.id].at < at:
                        answered[result.id] = Placed(at, result)
        self.sound.clear()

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
        earlier = self.found.answered.get(result.id) if result.id else None
        same = next((first for first in firsts[-_MOST_COMPARED:] if first.result.value == result.value), None)
        waiting = self._open.get(self._key(result))
        if same and not result.foreign:
            self.found.repeats.append((same, placed))
        elif waiting:
            owner, call = waiting.pop()
            owner.answers[call] = self.found.answered[result.id] = placed
        elif result.foreign:
            return
        elif earlier and not firsts and earlier.result.value == result.value:
            self.found.repeats.append((earlier, placed))
        elif firsts and result.id and isinstance(result.value, str) and isinstance(firsts[-1].result.value, str):
            self.found.repeats.append((firsts[-1], placed))
        else:
            self._strays.append((step, placed))

    def finish(self, entries: Sequence[Entry], on_server: bool) -> Pairing:
        found, wire = self.found, self.wire
        if not found.steps:
            return found
        if self._strays:
            self._note_sound(entries)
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
