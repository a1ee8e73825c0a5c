"""What has been worked out about a value, kept in this process under a hash of that value.

Nothing here is needed: a miss only costs the work again. It holds no text but tool names, call ids and shortened
results.
"""

import hashlib
import marshal
import pickle
from collections.abc import Callable, Hashable
from contextlib import suppress
from types import SimpleNamespace
from typing import Any, TypeVar, cast

T = TypeVar("T")

_OVERHEAD = 512  # bytes for a key, a small value and their place in a table


class Memo:
    """Holds about `max_bytes`. Once half of that is newly used, all that was not goes at once, so no lock is needed."""

    def __init__(self, max_bytes: int) -> None:
        self._half = max_bytes // 2
        self.clear()

    def clear(self) -> None:
        self._recent: dict[Hashable, tuple[Any, int]] = {}
        self._older: dict[Hashable, tuple[Any, int]] = {}
        self._recent_bytes = 0

    def get(self, key: Hashable) -> Any:
        """None if it is not known."""
        found = self._recent.get(key)
        if found is None and (found := self._older.pop(key, None)):
            self.put(key, *found)
        return found and found[0]

    def put(self, key: Hashable, value: object, size: int) -> None:
        if size + _OVERHEAD > self._half:
            return
        if self._recent_bytes + size + _OVERHEAD > self._half:
            self._older, self._recent, self._recent_bytes = self._recent, {}, 0
        self._recent[key] = value, size
        self._recent_bytes += size + _OVERHEAD

    def drop(self, key: Hashable) -> None:
        if found := self._recent.pop(key, None):
            self._recent_bytes -= found[1] + _OVERHEAD


MEMO = Memo(32 * 2**20)


class Fingerprint:
    """A running hash of exact values. pickle writes them several times faster than json, and nothing is unpickled."""

    def __init__(self) -> None:
        self._hash = hashlib.sha256()
        self._pickler = pickle.Pickler(SimpleNamespace(write=self._hash.update), protocol=5)
        self._pickler.fast = True  # or the bytes would depend on which values are the same object

    def after(self, value: object) -> bytes | None:
        """The hash of all values so far; None if this one is no plain data."""
        try:
            self._pickler.dump(value)
        except Exception:
            return None
        return self._hash.digest()


def once(work: Callable[..., T], *arguments: object) -> T:
    """`work(*arguments)`, which must depend on nothing else. It is kept as bytes, so no two calls share an object."""
    if (name := Fingerprint().after(arguments)) is None:
        return work(*arguments)
    if kept := MEMO.get((work, name)):
        return cast(T, marshal.loads(kept))
    outcome: Any = work(*arguments)
    with suppress(ValueError):  # it is no plain data
        MEMO.put((work, name), kept := marshal.dumps(outcome), len(kept))
    return cast(T, outcome)
