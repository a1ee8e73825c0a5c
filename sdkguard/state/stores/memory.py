"""The default store: bounded, and private to this process."""

import os
import threading
import time
from collections import OrderedDict
from collections.abc import Mapping, Sequence

from .sizes import CLASSES, size_class

# Per entry, on CPython: the headers of key and value, a tuple, a float, a list node, slots in two tables just grown.
_OVERHEAD = 448

# One lock for all instances, held across a fork so that the child never inherits a half-made change. It is
# re-entrant because the garbage collector can finalise an abandoned stream, which may write, inside any method.
_lock = threading.RLock()
if hasattr(os, "register_at_fork"):
    os.register_at_fork(before=_lock.acquire, after_in_parent=_lock.release, after_in_child=_lock.release)


class MemoryStore:
    """Holds at most `max_bytes`, keys and bookkeeping included.

    When it is full, the size class that takes the most room gives up its least recently used entry.
    """

    def __init__(self, max_bytes: int = 64 * 2**20) -> None:
        self._max_bytes = max_bytes
        self.clear()

    def clear(self) -> None:
        """Forgets everything."""
        with _lock:
            self._entries: dict[str, tuple[bytes, float]] = {}
            # For each size class: its keys, the least recently used first, and the room that they take.
            self._queues: list[OrderedDict[str, None]] = [OrderedDict() for _ in CLASSES]
            self._held = [0 for _ in CLASSES]

    @property
    def _bytes(self) -> int:
        return sum(self._held)

    def get(self, keys: Sequence[str]) -> list[bytes | None]:
        now = time.time()  # not the monotonic clock, which stops while a laptop sleeps
        with _lock:
            # A long history asks for thousands of absent keys: filter and map keep those out of Python code.
            found = {key: self._read(key, now) for key in filter(self._entries.__contains__, keys)}
        return list(map(found.get, keys)) if found else [None] * len(keys)

    def put(self, items: Mapping[str, bytes], ttl: float) -> None:
        expires = time.time() + ttl
        with _lock:
            for key, value in items.items():
                self._write(key, value, expires)

    def add(self, items: Mapping[str, bytes], ttl: float) -> list[bytes | None]:
        with _lock:
            before = self.get(list(items))
            self.put({key: items[key] for key, old in zip(items, before, strict=True) if old is None}, ttl)
        return before

    def _read(self, key: str, now: float) -> bytes | None:
        value, expires = self._entries[key]
        if expires <= now:
            self._remove(key)
            return None
        self._queues[size_class(value)].move_to_end(key)
        return value

    def _write(self, key: str, value: bytes, expires: float) -> None:
        size, group = _size(key, value), size_class(value)
        self._remove(key)
        if size > self._max_bytes // 2:  # it would push out most of the rest
            return
        self._entries[key] = value, expires
        self._queues[group][key] = None
        self._held[group] += size
        while self._bytes > self._max_bytes:
            self._remove(self._next_to_go())

    def _next_to_go(self) -> str:
        oldest = {group: next(iter(queue)) for group, queue in enumerate(self._queues) if queue}
        now = time.time()
        # What has expired goes first, or a class that is no longer written would keep its room for ever.
        return oldest[max(oldest, key=lambda group: (self._entries[oldest[group]][1] <= now, self._held[group]))]

    def _remove(self, key: str) -> None:
        if entry := self._entries.pop(key, None):
            group = size_class(entry[0])
            del self._queues[group][key]
            self._held[group] -= _size(key, entry[0])


def _size(key: str, value: bytes) -> int:
    return len(key) * (1 if key.isascii() else 4) + len(value) + _OVERHEAD
