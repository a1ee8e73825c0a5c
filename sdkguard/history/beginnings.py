"""An agent's history is the previous turn's and a little more. So work on it goes on where that turn left off.

A turn hashes the history to see how much is unchanged, so that also holds if it is loaded anew each turn, or if its
system prompt changes. After an edit further in, one turn reads it all again.
"""

from collections.abc import Callable, Hashable, Sequence
from copy import copy
from typing import Any, TypeVar

from sdkguard.history.memo import MEMO, Fingerprint
from sdkguard.history.well_formed import WellFormed
from sdkguard.wires.base import Wire
from sdkguard.wires.view import Entry

T = TypeVar("T")

_STRIDE = 32  # items between two marks, at least. Those after the last mark are read on every turn.


class Beginnings:
    """The marks of one history. Each stands between two steps, and is named by a hash of all the items before it."""

    def __init__(self, wire: Wire, entries: Sequence[Entry]) -> None:
        self.wire, self.entries = wire, entries
        self._marks: list[tuple[int, bytes]] | None = None

    def fold(self, name: Hashable, empty: T, extended: Callable[[T, int, int], T], item_bytes: int = 0) -> T:
        """What `extended(outcome so far, start, end)` makes of the whole history, starting from `empty`.

        The outcome at the last mark is kept for any history that begins alike. So `extended` must leave the outcome
        that it is given as it is, keep no item in the new one, and depend on nothing but `name` and the entries before
        `end`, without the text of the `preamble`. `item_bytes` is the most memory that an outcome takes for each item.
        """
        marks, done, outcome, key = self._all_marks(), 0, empty, None
        for end, mark in reversed(marks):
            if (known := MEMO.get(candidate := (name, self.wire.name, mark))) is not None:
                done, outcome, key = end, known, candidate
                break
        if marks and done < marks[-1][0]:
            end, mark = marks[-1]
            done, outcome = end, extended(outcome, done, end)
            MEMO.drop(key)
            MEMO.put((name, self.wire.name, mark), outcome, end * item_bytes)
        return extended(outcome, done, len(self.entries))

    @property
    def preamble(self) -> int:
        """How many system messages it opens with. Many applications rewrite those on every turn."""
        entries, wire, most = self.entries, self.wire, min(len(self.entries), _STRIDE)
        others = (at for at in range(most) if entries[at].role != "system" or wire.kind(entries[at].item).declares)
        return next(others, most)

    def _all_marks(self) -> list[tuple[int, bytes]]:
        if len(self.entries) <= _STRIDE:
            return []
        if self._marks is None:
            self._marks, fingerprint, start = [], Fingerprint(), self.preamble
            fingerprint.after(start)
            while (end := self._next_step(start + _STRIDE)) and (mark := fingerprint.after(self._block(start, end))):
                self._marks.append((start := end, mark))
        return self._marks

    def _next_step(self, start: int) -> int | None:
        """The first place from `start` on at which neither a reply nor a run of results goes on."""
        entries = self.entries
        for at in range(start, len(entries)):
            if entries[at].role in ("user", "model") and entries[at - 1].role in ("user", "tool"):
                return at
        return None

    def _block(self, start: int, end: int) -> tuple[list[Any], list[int]]:
        """The items, and which of them the guard has added."""
        if type(self.entries) is WellFormed:
            return self.entries.items[start:end], []
        entries = self.entries[start:end]
        return [entry.item for entry in entries], [at for at, entry in enumerate(entries) if entry.ours]


def with_own_tables(outcome: T) -> T:
    """A copy whose lists and dicts can be added to. What they hold is shared."""
    twin = copy(outcome)
    vars(twin).update({name: table.copy() for name, table in vars(twin).items() if isinstance(table, list | dict)})
    return twin
