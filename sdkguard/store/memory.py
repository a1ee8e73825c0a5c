"""The default store: bounded, and private to this process."""

import os
import threading
import time
from collections import OrderedDict
from collections.abc import Mapping, Sequence

# Per entry, on CPython: the headers of key and value, a tuple, a float, a list node, a slot in a table just grown.
_OVERHEAD = 384

# One lock for all instances, held across a fork so that the child never inherits a half-made change. It is
# re-entrant because the garbage collector can finalise an abandoned stream, which may write, inside any method.
_lock = threading.RLock()
if hasattr(os, "register_at_fork"):
    os.register_at_fork(before=_lock.acquire, after_in_parent=_lock.release, after_in_child=_lock.release)


class MemoryStore:
    """Holds at most `max_bytes`, keys and bookkeeping included. The least recently used entries go first."""

    def __init__(self, max_bytes: int = 64 * 2**20) -> None:
        self._max_bytes = max_bytes
        self._bytes = 0
        self._entries: OrderedDict[str, tuple[bytes, float]] = OrderedDict()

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
        self._entries.move_to_end(key)
        return value

    def _write(self, key: str, value: bytes, expires: float) -> None:
        size = _size(key, value)
        self._remove(key)
        if size > self._max_bytes:  # it would push out everything else and still not fit
            return
        self._entries[key] = value, expires
        self._bytes += size
        while self._bytes > self._max_bytes:
            self._remove(next(iter(self._entries)))

    def _remove(self, key: str) -> None:
        if entry := self._entries.pop(key, None):
            self._bytes -= _size(key, entry[0])


def _size(key: str, value: bytes) -> int:
    return len(key) * (1 if key.isascii() else 4) + len(value) + _OVERHEAD
