"""Gives each result to its call, by the strongest evidence first. Where several calls fit, it gives it to none.

1. Within its step: by id; then by name and position, as a wire without ids pairs them.
2. Late: to an earlier call with its id that has no result, or only our filler.
3. Further: to the call that has a result with its id already.
4. Early: to a later call of the same turn.
5. Misnamed: to the only call left that it resembles, or to the only one left in its step.
"""

from collections import Counter, defaultdict, deque
from collections.abc import Callable, Hashable, Iterable, Sequence
from functools import partial
from itertools import accumulate, islice

from sdkguard.history.pairing.likeness import (
    EVIDENCE,
    Evidence,
    OpenCall,
    Stray,
    has_its_id,
    is_for_another_call,
    name_of,
    tool_key,
)
from sdkguard.history.pairing.steps import Pairing, Placed, Step
from sdkguard.wires.base import Wire
from sdkguard.wires.placeholders import is_bare, is_filler, is_stand_in
from sdkguard.wires.view import Call, Entry, Result

_MOST_COMPARED = 64  # keeps the searches linear in a history of thousands of faults


def match_in_place(wire: Wire, entries: Sequence[Entry], step: Step) -> int:
    """Notes the answers that are merely in another order, and counts the other results that may need a call."""
    calls = (call for call in step.calls if not is_stand_in(call))
    left = _assign(step, calls, step.results(entries), lambda side: (side.id, wire.named and side.name))
    return sum(wire.needs_call(placed.result) for placed in left)


def match_in_step(wire: Wire, calls: Sequence[Call], results: Iterable[Result]) -> dict[Call, Result]:
    """Matches one step's results by their labels alone: by id, and where results have names, then by name."""
    step, left = Step(0, 0, 0, calls), [Placed(0, result) for result in results]
    left = _assign(step, calls, left, lambda side: (side.id, side.name) if wire.named and side.id else None)
    _assign(step, calls, left, lambda side: (side.name if wire.named else side.id,))
    return {call: placed.result for call, placed in step.answers.items()}


def _assign(
    step: Step, calls: Iterable[Call], results: list[Placed], key: Callable[[Call | Result], Hashable]
) -> list[Placed]:
    """Gives each result to the first free call with the same key. Returns those that found none."""
    free: dict[Hashable, deque[Call]] = defaultdict(deque)
    for call in calls if results else ():
        if call not in step.answers:
            free[key(call)].append(call)
    left = []
    for placed in results:
        if (wanted := key(placed.result)) is not None and free.get(wanted):
            step.answers[free[wanted].popleft()] = placed
        else:
            left.append(placed)
    return left


class Matcher:
    """Pairs the results of one faulty history. A stray is a result that has not been given to any call yet."""

    def __init__(self, wire: Wire, entries: Sequence[Entry], on_server: bool) -> None:
        self._wire, self._entries, self._on_server, self._found = wire, entries, on_server, Pairing()
        self._latest: dict[str | None, tuple[Step, Call]] = {}  # the latest call under each id
        self._first_use: dict[str | None, int] = {}  # where the first call under each id stands
        self._waiting: dict[Hashable, list[tuple[Step, Call]]] = defaultdict(list)  # calls without a real result
        self._unanswered: dict[Call, None] = {}  # the same calls, in order
        self._filled: dict[Call, Placed] = {}  # those of them that have a filler
        self._stand_in_calls: set[Call] = set()
        self._stood_in: dict[Placed, tuple[Step, Call]] = {}  # the stand-in that was made for each result
        self._strays: dict[Step, list[Placed]] = {}
        self._misnamed: dict[str, tuple[Step, Call]] = {}  # calls, by the wrong id that their result has
        self._homes: dict[Step, Step] = {}  # for a step of only stand-ins: the real step before it
        self._first_reference = self._first(wire.may_hold_call) if not wire.adjacent else len(entries)
        self._first_model = self._first(lambda entry: entry.role == "model")

    def _first(self, test: Callable[[Entry], bool]) -> int:
        return next((at for at, entry in enumerate(self._entries) if test(entry)), len(self._entries))

    def match(self, steps: list[Step]) -> Pairing:
        self._found.steps = steps
        for before, step in zip([None, *steps], steps, strict=False):
            self._match_step(step, before if before and before.stop == step.start else None)
        if self._strays:
            self._place_early()
            self._place_misnamed()
        return self._finish()

    def _key(self, side: Call | Result) -> Hashable:
        return side.id or (("name", side.name) if self._wire.named else None)

    def _match_step(self, step: Step, neighbour: Step | None) -> None:
        """`neighbour` is the step directly before it."""
        ours = self._stand_ins(step, neighbour)
        self._stand_in_calls.update(ours)
        real = self._real(step)
        left = _assign(step, real, step.results(self._entries), lambda side: side.id or None)
        if ours:
            left = self._set_aside(step, ours, left)
            real = self._real(step)
            if neighbour and not real:
                self._homes[step] = self._homes.get(neighbour, neighbour)
        for call in real:
            self._latest[call.id] = step, call
            self._first_use.setdefault(call.id, step.start)
        if left:
            left = self._assign_by_position(step, real, left)
        for call in [call for call, placed in step.answers.items() if is_filler(placed.result)]:
            self._filled[call] = step.answers.pop(call)
        if len(step.answers) < len(real):
            # `_settle` pops from the end, so it gets the calls without a filler first, in the step's order.
            for call in sorted(real, key=self._filled.__contains__)[::-1]:
                if call not in step.answers:
                    self._waiting[self._key(call)].append((step, call))
                    self._unanswered[call] = None
        firsts: dict[Hashable, list[Placed]] = defaultdict(list)
        for placed in step.answers.values() if left else ():
            firsts[self._key(placed.result)].append(placed)
        for placed in left:
            self._settle(step, placed, firsts.get(self._key(placed.result), ()))

    def _stand_ins(self, step: Step, neighbour: Step | None) -> dict[Call, None]:
        """The step's stand-ins. One that took its result's name is only recognised directly after the real call."""
        ours: dict[Call, None] = {}
        before = neighbour.calls if neighbour and neighbour.end == neighbour.stop else ()
        real = {(call.id, call.name) for call in before if not is_bare(call)}
        for call in step.calls:
            if not is_bare(call):
                real.add((call.id, call.name))
            elif is_stand_in(call) or (call.id and call.name and (call.id, call.name) in real):
                ours[call] = None
        if ours:
            # Where every call with an id has a result of its own, they are all real.
            calls = Counter(call.id for call in (*before, *step.calls))
            results = Counter(placed.result.id for placed in step.results(self._entries))
            return {call: None for call in ours if is_stand_in(call) or 0 < results[call.id] < calls[call.id]}
        return ours

    def _set_aside(self, step: Step, ours: dict[Call, None], results: list[Placed]) -> list[Placed]:
        """Notes which result each stand-in is for, and returns the results as if there were no stand-ins."""
        taken = {call.id: placed for call, placed in step.answers.items()}  # by a real call in the same step
        _assign(step, ours, results, self._key)
        for call in ours:
            placed = step.answers.get(call)
            if placed and not is_filler(placed.result):
                self._stood_in[step.answers.pop(call)] = step, call
            elif not placed and call.id in taken:
                self._stood_in[taken.pop(call.id)] = step, call
            else:
                self._stand_in_calls.remove(call)  # no result needs it, so it is a real call that lost its name
        given = set(step.answers.values())
        return [placed for placed in results if placed not in given]

    def _assign_by_position(self, step: Step, calls: Sequence[Call], results: list[Placed]) -> list[Placed]:
        """Pairs by order: among calls of one name, or among all calls for results that have no id and no name.

        That is how calls without ids are answered. Where they have ids, the order only counts if the numbers agree.
        """
        named = self._wire.named
        keys: list[Callable[[Call | Result], Hashable]] = [
            lambda side: (named and side.name) or None,
            lambda side: (named and tool_key(side.name)) or None,
            lambda side: isinstance(side, Call) or not (side.id or name_of(side)) or None,
        ]
        # A result whose id is some call's own, or nearly so, must not be given to another call.
        strays = [p for p in results if not (p.result.read_only or p in self._stood_in or self._is_known(p.result))]
        if any(placed.result.id for placed in strays):
            earlier = islice(reversed(self._unanswered), _MOST_COMPARED)
            near = [OpenCall.of(step, call) for call in (*calls[:_MOST_COMPARED], *earlier) if call.id]
            strays = [p for p in strays if not any(map(partial(has_its_id, Stray.of(step, p.result)), near))]
        for key in keys if strays else ():
            free = [call for call in calls if call not in step.answers and not call.optional]
            wanted, offered = Counter(map(key, free)), Counter(key(placed.result) for placed in strays)
            idless = offered.keys() - {key(placed.result) for placed in strays if placed.result.id}
            agreed = {k for k, count in wanted.items() if count == offered[k] or (count == 1 and k in idless)}
            sure = [call for call in free if not call.id or key(call) in agreed]
            if named and key is not keys[0]:
                sure = [call for call in sure if wanted[key(call)] >= offered[key(call)]]
            strays = _assign(step, sure, strays, key)
        for call, placed in step.answers.items():
            result = placed.result
            if call.id and result.id and call.id != result.id:
                self._found.inferred[placed] = self._misnamed[result.id] = step, call
        given = set(step.answers.values())
        return [placed for placed in results if placed not in given]

    def _is_known(self, result: Result) -> bool:
        return bool(result.id) and result.id in self._latest

    def _settle(self, step: Step, placed: Placed, firsts: Sequence[Placed]) -> None:
        """Decides what a result is that no call of its own step wants. `firsts` are that step's under the same key."""
        result = placed.result
        waiting = self._waiting.get(self._key(result))
        same = next((first for first in firsts[-_MOST_COMPARED:] if first.result.value == result.value), None)
        if is_filler(result):
            near = reversed(waiting[-_MOST_COMPARED:]) if waiting and not firsts else ()
            if unfilled := next((call for _, call in near if call not in self._filled), None):
                self._filled[unfilled] = placed
            else:
                self._strays.setdefault(step, []).append(placed)
        elif same and not result.read_only:
            self._found.repeats.append((same, placed))
        elif waiting and not (result.read_only and not result.id):
            owner, call = waiting.pop()
            owner.answers[call] = placed
            del self._unanswered[call]
        elif result.read_only:
            # Nothing shows that a host refuses a further result of a built-in tool, and none could be joined.
            if self._wire.needs_call(result) and not self._is_known(result):
                self._strays.setdefault(step, []).append(placed)
        elif not (self._is_further(step, placed) and self._add_further(step, placed, *self._latest[result.id])):
            self._strays.setdefault(self._homes.get(step, step), []).append(placed)

    def _is_further(self, step: Step, placed: Placed) -> bool:
        """Whether it is a further result of the latest call with its id. Where ids recur, its call may be lost."""
        if not self._is_known(placed.result):
            return False
        owner, call = self._latest[placed.result.id]
        is_repeat = call in owner.answers and owner.answers[call].result.value == placed.result.value
        return is_repeat or owner is step or self._first_use[call.id] == owner.start

    def _add_further(self, step: Step, placed: Placed, owner: Step, call: Call) -> bool:
        first = None if placed.result.read_only else owner.answers.get(call)
        if first is None or not self._wire.may_be_misnamed(first.result) or is_for_another_call(placed.result, call):
            return False
        self._found.repeats.append((first, placed))
        self._found.inferred[placed] = step, call
        return True

    def _is_on_server(self, placed: Placed) -> bool:
        """Whether the server may hold its call."""
        in_reach = placed.at < self._first_model or not self._wire.adjacent
        return placed.at > self._first_reference or (self._on_server and in_reach)

    def _place_early(self) -> None:
        """Pairs results that stand before their calls: in the same turn, or without ids in the step before."""
        turns = list(accumulate(entry.role == "user" for entry in self._entries))
        pending: dict[Hashable, deque[Placed]] = defaultdict(deque)
        given: set[Placed] = set()
        for step in self._found.steps:
            for call in self._real(step):
                results = pending[turns[step.start], self._key(call), call.id or step.start]
                if results and call not in step.answers:
                    step.answers[call] = results.popleft()
                    given.add(step.answers[call])
            for placed in self._strays.get(step, ()):
                result = placed.result
                if self._key(result) and not (self._is_on_server(placed) or is_filler(result)):
                    pending[turns[placed.at], self._key(result), result.id or step.stop].append(placed)
        self._strays = {step: [p for p in strays if p not in given] for step, strays in self._strays.items()}

    def _place_misnamed(self) -> None:
        waiting: dict[Call, OpenCall] = {}
        seen: dict[str | None, Step] = {}  # where each id that no call has was first met
        for step in self._found.steps:
            named = (
                call for call in self._real(step) if call.name or (call.optional and self._wire.needs_result(call))
            )
            calls = (call for call in named if not is_stand_in(call))
            own = {call: OpenCall.of(step, call) for call in calls if call not in step.answers}
            waiting |= own
            if not (strays := self._strays.get(step)):
                continue
            for placed in strays:
                if placed in self._stood_in:
                    seen.setdefault(placed.result.id, step)
            free = [
                placed
                for placed in strays
                if not (self._is_on_server(placed) or is_filler(placed.result) or self._was_used(placed))
                and seen.get(placed.result.id, step) is step
            ]
            for evidence in EVIDENCE if len(own) <= _MOST_COMPARED else ():
                self._place_by(evidence, step, [p for p in free if p not in self._found.inferred], waiting)
            for placed in () if own else strays:
                if placed not in self._found.inferred and (first := self._misnamed.get(placed.result.id or "")):
                    self._add_further(step, placed, *first)
            self._strays[step] = [placed for placed in strays if placed not in self._found.inferred]

    def _real(self, step: Step) -> list[Call]:
        return [call for call in step.calls if call not in self._stand_in_calls]

    def _place_by(self, evidence: Evidence, step: Step, strays: list[Placed], calls: dict[Call, OpenCall]) -> None:
        """Pairs a stray of this step with an open call where each is the other's only choice."""
        near = list(islice(reversed(calls.values()), _MOST_COMPARED)) if strays else ()
        groups: dict[Hashable, list[Placed]] = defaultdict(list)  # results under one wrong id belong together
        for placed in strays if near else ():
            groups[placed if placed.result.read_only else placed.result.id or placed].append(placed)
        claims: dict[Call, list[list[Placed] | None]] = defaultdict(list)  # None for a claim that fits others too
        for group in groups.values():
            stray = Stray.of(step, group[0].result)
            fits = [c.call for c in near if evidence(stray, c) and self._wire.may_answer(stray.result, c.call)]
            fits = [call for call in fits if calls[call].step is step] or fits
            for call in fits:
                claims[call].append(group if len(fits) == 1 else None)
        for call, (claim, *rivals) in claims.items():
            if claim and not rivals:
                owner = calls.pop(call).step
                first = owner.answers[call] = claim[0]
                self._found.repeats += [(first, placed) for placed in claim[1:]]
                self._found.inferred |= dict.fromkeys(claim, (step, call))
                if first.result.id:
                    self._misnamed[first.result.id] = owner, call

    def _was_used(self, placed: Placed) -> bool:
        """A result with the exact id of an earlier call is not misnamed."""
        return bool(placed.result.id) and self._first_use.get(placed.result.id, placed.at) < placed.at

    def _finish(self) -> Pairing:
        found, wire = self._found, self._wire
        strays = [(step, placed) for step, results in self._strays.items() for placed in results]
        unmatched = {placed for _, placed in strays}
        for placed, (step, call) in self._stood_in.items():
            if placed in unmatched:
                step.answers[call] = placed
            else:
                found.stand_ins[placed] = step, call
        kept = {placed.result.id: placed for placed in self._stood_in if placed in unmatched and placed.result.id}
        real = {placed.result.id for placed in unmatched if not is_filler(placed.result)}
        for step, placed in sorted(strays, key=lambda stray: stray[1].at):
            result = placed.result
            if placed in self._stood_in or (result.read_only and wire.may_be_misnamed(result)):
                continue
            if is_filler(result):
                if not self._is_on_server(placed) or result.id in real or self._was_used(placed):
                    found.spare.append(placed)
            elif result.id in kept and kept[result.id].at <= placed.at:
                found.repeats.append((kept[result.id], placed))
            elif not self._is_on_server(placed):
                found.orphans.append((step, placed))
        entries = () if wire.adjacent else self._entries
        last_reference = max((at for at, entry in enumerate(entries) if wire.may_hold_result(entry)), default=-1)
        gone = {call for _, call in found.stand_ins.values()}
        for step in found.steps:
            for call in step.calls:
                if (filler := self._filled.get(call)) and call in step.answers:
                    found.fillers[step.answers[call]] = filler
                elif filler:
                    step.answers[call] = filler
                elif call in step.answers or call in gone or step.start <= last_reference:
                    continue
                elif wire.needs_result(call):
                    found.unanswered.append((step, call))
        return found
