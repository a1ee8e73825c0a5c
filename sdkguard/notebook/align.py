"""Lines up a history with its repair, in time that grows with its length and not with the square."""

import json
from bisect import bisect_left
from collections import Counter, defaultdict, deque
from collections.abc import Callable, Hashable, Iterator, Sequence
from typing import Literal, NamedTuple, TypeAlias

from sdkguard.wires.base import Wire
from sdkguard.wires.view import Entry

Pairs: TypeAlias = list[tuple[int, int]]
Keys: TypeAlias = Sequence[Hashable]


class Row(NamedTuple):
    """A moved entry has two rows, one on each side. `other` is its index on the far side."""

    kind: Literal["same", "changed", "added", "removed", "moved"]
    before: int | None
    after: int | None
    other: int | None = None


def align(wire: Wire, before: Sequence[Entry], after: Sequence[Entry]) -> list[Row]:
    """Every entry of each side appears once, and in order."""
    old, new = list(map(_content, before)), list(map(_content, after))
    same = _refined(_unique_matches(old, new), old, new, _in_order)
    moved_to = _moves(same, old, new)
    moved_from = {j: i for i, j in moved_to.items()}

    def keys(key: Callable[[Entry], Hashable]) -> tuple[Keys, Keys]:
        return (
            [object() if i in moved_to else key(entry) for i, entry in enumerate(before)],
            [object() if j in moved_from else key(entry) for j, entry in enumerate(after)],
        )

    pairs = _refined(same, *keys(lambda entry: _likeness(wire, entry)), _in_order)
    pairs = _refined(pairs, *keys(lambda entry: entry.role), _one_for_one)
    rows: list[Row] = []
    for left, right in _gaps(pairs, len(old), len(new)):
        rows += [Row("moved" if i in moved_to else "removed", i, None, moved_to.get(i)) for i in left]
        rows += [Row("moved" if j in moved_from else "added", None, j, moved_from.get(j)) for j in right]
        if left.stop < len(old):
            rows.append(Row("same" if old[left.stop] == new[right.stop] else "changed", left.stop, right.stop))
    return rows


def _content(entry: Entry) -> str:
    """The order of fields is no change."""
    try:
        return json.dumps(entry.item, sort_keys=True, default=repr)
    except (TypeError, ValueError):
        return repr(entry.item)


def _likeness(wire: Wire, entry: Entry) -> Hashable:
    """What most repairs leave alone."""
    if entry.calls or entry.results:
        first = entry.calls[0] if entry.calls else entry.results[0]
        return entry.role, first.id or first.name
    return wire.text(entry.item)[:40] or entry.role


def _unique_matches(old: Keys, new: Keys) -> Pairs:
    """The longest run in order among the entries that occur once on each side, as in a patience diff."""
    in_old, in_new = Counter(old), Counter(new)
    places = {key: i for i, key in enumerate(old) if in_old[key] == in_new[key] == 1}
    tails: Pairs = []
    previous: dict[tuple[int, int], tuple[int, int] | None] = {}
    for pair in ((places[key], j) for j, key in enumerate(new) if key in places):
        length = bisect_left(tails, pair)
        previous[pair] = tails[length - 1] if length else None
        tails[length : length + 1] = [pair]
    run, last = [], tails[-1] if tails else None
    while last:
        run.append(last)
        last = previous[last]
    return run[::-1]


def _gaps(pairs: Pairs, old_count: int, new_count: int) -> Iterator[tuple[range, range]]:
    """The stretch of each side before each pair, and after the last."""
    for (i, j), (next_i, next_j) in zip([(-1, -1), *pairs], [*pairs, (old_count, new_count)], strict=True):
        yield range(i + 1, next_i), range(j + 1, next_j)


def _refined(pairs: Pairs, old: Keys, new: Keys, match: Callable[[Keys, Keys], Pairs]) -> Pairs:
    found = list(pairs)
    for left, right in _gaps(pairs, len(old), len(new)):
        if left and right:
            found += [(left[i], right[j]) for i, j in match(old[left.start : left.stop], new[right.start : right.stop])]
    return sorted(found)


def _in_order(old: Keys, new: Keys) -> Pairs:
    """Matches equal keys: the common ending first, since trimming keeps the latest, and then from the start."""
    old_end, new_end, pairs = len(old), len(new), []
    while old_end and new_end and old[old_end - 1] == new[new_end - 1]:
        old_end, new_end = old_end - 1, new_end - 1
        pairs.append((old_end, new_end))
    places = defaultdict(list)
    for i in range(old_end):
        places[old[i]].append(i)
    start = 0
    for j in range(new_end):
        free = places[new[j]]
        if (at := bisect_left(free, start)) < len(free):
            pairs.append((free[at], j))
            start = free[at] + 1
    return pairs


def _one_for_one(old: Keys, new: Keys) -> Pairs:
    return [(i, i) for i in range(len(old))] if old == new else []


def _moves(same: Pairs, old: Keys, new: Keys) -> dict[int, int]:
    gaps = list(_gaps(same, len(old), len(new)))
    left_over: dict[Hashable, deque[int]] = defaultdict(deque)
    for i in (i for left, _ in gaps for i in left):
        left_over[old[i]].append(i)
    return {left_over[new[j]].popleft(): j for _, right in gaps for j in right if left_over[new[j]]}
