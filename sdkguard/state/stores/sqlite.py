"""A store in one SQLite file, shared by the processes of one user on one machine."""

import os
import sqlite3
import stat
import threading
import time
import weakref
from collections.abc import Callable, Mapping, Sequence
from contextlib import closing, suppress
from itertools import pairwise

from .sizes import LIMITS

_APPLICATION_ID = int.from_bytes(b"sdkg")
_FORMAT = 1
_SCHEMA = (
    "CREATE TABLE entries (key BLOB NOT NULL UNIQUE, expires REAL NOT NULL, value BLOB NOT NULL)",
    "CREATE INDEX by_expiry ON entries (expires)",
    f"PRAGMA application_id = {_APPLICATION_ID}",
    f"PRAGMA user_version = {_FORMAT}",
)
# Each size class as the rows that are in it. The few that are not small have an index, which is made when the file
# first fills up. It leaves the format as it is: SQLite keeps it current for releases that do not know it.
_NOT_SMALL = f"length(value) > {LIMITS[0]}"
_SIZE_INDEX = f"CREATE INDEX IF NOT EXISTS by_size ON entries (length(value)) WHERE {_NOT_SMALL}"
_SMALL = f"entries WHERE NOT {_NOT_SMALL}"
_LARGER = [
    f"entries INDEXED BY by_size WHERE {_NOT_SMALL} AND length(value) BETWEEN {low + 1} AND {high}"
    for low, high in pairwise((*LIMITS, 2**62))
]
_KEYS_PER_QUERY = 900  # older builds allow 999 parameters
_WAIT = 1.0  # seconds to wait for another process's lock
_BACK_OFF = 10.0  # seconds during which, after waiting in vain, we try without waiting

_lock = threading.RLock()
_stores: "weakref.WeakSet[SQLiteStore]" = weakref.WeakSet()


def _before_fork() -> None:
    # A child that inherits a connection believes that it holds the parent's file locks, even in new connections.
    _lock.acquire()
    for store in _stores:
        store.close()


if hasattr(os, "register_at_fork"):
    os.register_at_fork(before=_before_fork, after_in_parent=_lock.release, after_in_child=_lock.release)


class SQLiteStore:
    """Holds about `max_bytes`. Failures raise OSError.

    Writes remove expired entries, then the oldest of the size class that takes the most room.
    """

    def __init__(self, path: str, max_bytes: int = 256 * 2**20) -> None:
        if path in ("", ":memory:") or "\0" in path:
            raise ValueError("a sqlite:/// store needs the path of a file; for a store in memory, pass store=None")
        self._path = os.path.abspath(os.path.expanduser(path))
        self._max_bytes = max_bytes
        self._db: sqlite3.Connection | None = None
        self._no_wait_until = 0.0
        with _lock:
            _stores.add(self)

    def get(self, keys: Sequence[str]) -> list[bytes | None]:
        return self._run(lambda db: _select(db, keys))

    def put(self, items: Mapping[str, bytes], ttl: float) -> None:
        self._run(lambda db: self._write(db, items, ttl, keep=[]))

    def add(self, items: Mapping[str, bytes], ttl: float) -> list[bytes | None]:
        return self._run(lambda db: self._write(db, items, ttl, keep=list(items)))

    def close(self) -> None:
        """Let go of the file. The next use opens it again."""
        with _lock:
            if self._db:
                self._db.close()
                self._db = None

    def _run(self, operation: Callable[[sqlite3.Connection], list[bytes | None]]) -> list[bytes | None]:
        # SQLite's own busy timeout would sleep holding our lock, and does not cover the switch to WAL.
        start = time.monotonic()
        while True:
            with _lock:
                try:
                    self._db = self._db or _connect(self._path)
                    with self._db as db:  # commits, or rolls back
                        return operation(db)
                except sqlite3.Error as error:
                    if getattr(error, "sqlite_errorcode", 0) & 0xFF != sqlite3.SQLITE_BUSY:
                        self.close()  # someone may mend or replace the file
                        raise OSError(f"cannot use the SQLite store {self._path!r}: {error}") from error
            now = time.monotonic()
            if now >= self._no_wait_until and now - start > _WAIT:
                self._no_wait_until = now + _BACK_OFF
            if now < self._no_wait_until:
                raise TimeoutError(f"the SQLite store {self._path!r} is locked by another process")
            time.sleep(0.002)

    def _write(
        self, db: sqlite3.Connection, items: Mapping[str, bytes], ttl: float, keep: Sequence[str]
    ) -> list[bytes | None]:
        """Set `items`, except those keys of `keep` that have a value. Returns what `keep` held."""
        db.execute("BEGIN IMMEDIATE")
        self._no_wait_until = 0.0
        now = time.time()
        before = _select(db, keep)
        taken = {key for key, old in zip(keep, before, strict=True) if old is not None}
        # The limit spreads a large backlog over many writes, so that none holds the lock for long.
        _delete(db, "WHERE expires <= ? LIMIT ?", now, len(items) + 1000)
        for key, value in items.items():
            if key in taken:
                continue
            if len(value) > self._max_bytes // 2:  # it would push out most of the rest
                _delete(db, "WHERE key = ?", _encode(key))
            else:
                db.execute("REPLACE INTO entries VALUES (?, ?, ?)", (_encode(key), now + ttl, value))
        while (excess := _used_bytes(db) - self._max_bytes) > 0 and _evict(db, excess):
            pass
        return before


def _encode(key: str) -> bytes:
    return key.encode(errors="surrogatepass")


def _select(db: sqlite3.Connection, keys: Sequence[str]) -> list[bytes | None]:
    encoded = list(map(_encode, keys))
    found: dict[bytes, bytes] = {}
    for start in range(0, len(encoded), _KEYS_PER_QUERY):
        batch = encoded[start : start + _KEYS_PER_QUERY]
        query = f"SELECT key, value FROM entries WHERE key IN ({','.join('?' * len(batch))}) AND expires > ?"
        found.update(db.execute(query, [*batch, time.time()]))
    return list(map(found.get, encoded))


def _delete(db: sqlite3.Connection, which: str, *parameters: object) -> int:
    return db.execute(f"DELETE FROM entries WHERE rowid IN (SELECT rowid FROM entries {which})", parameters).rowcount


def _evict(db: sqlite3.Connection, excess: int) -> bool:
    """Deletes about `excess` bytes from the size class that takes the most room. False if that class is empty."""
    db.execute(_SIZE_INDEX)
    held = {rows: db.execute(f"SELECT total(length(value)) FROM {rows}").fetchone()[0] for rows in _LARGER}
    held[_SMALL] = _used_bytes(db) - sum(held.values())  # there are too many to add up
    fullest = max(held, key=held.__getitem__)
    doomed = []
    with closing(db.execute(f"SELECT rowid, length(key) + length(value) FROM {fullest} ORDER BY rowid")) as oldest:
        while excess > 0 and (row := oldest.fetchone()):
            doomed.append(row[:1])
            excess -= row[1]
    db.executemany("DELETE FROM entries WHERE rowid = ?", doomed)
    return bool(doomed)


def _pragma(db: sqlite3.Connection, name: str) -> int:
    return int(db.execute(f"PRAGMA {name}").fetchone()[0])


def _used_bytes(db: sqlite3.Connection) -> int:
    return (_pragma(db, "page_count") - _pragma(db, "freelist_count")) * _pragma(db, "page_size")


def _connect(path: str) -> sqlite3.Connection:
    path = os.path.realpath(path)
    _create_file(path)
    db = sqlite3.connect(path, timeout=0, isolation_level=None, check_same_thread=False)
    try:
        _claim(db, path)
        for name in (path, f"{path}-wal", f"{path}-shm"):  # SQLite gives later ones the mode of the first
            with suppress(FileNotFoundError):
                if os.stat(name).st_mode & 0o077:
                    os.chmod(name, 0o600)
        db.execute("PRAGMA journal_mode = WAL")
        db.execute("PRAGMA synchronous = NORMAL")  # a power cut may lose the last writes, but not the file
        db.execute("PRAGMA secure_delete = ON")
        db.execute(f"PRAGMA journal_size_limit = {8 * 2**20}")
    except BaseException:
        db.close()
        raise
    return db


def _create_file(path: str) -> None:
    try:
        # Never open a file that exists: closing any descriptor of it drops all of this process's locks on it.
        os.close(os.open(path, os.O_CREAT | os.O_EXCL | os.O_WRONLY, 0o600))
    except FileExistsError:
        if not stat.S_ISREG(os.stat(path).st_mode):
            raise OSError(f"the SQLite store {path!r} is not a regular file") from None
    except FileNotFoundError:
        raise FileNotFoundError(
            f"the folder of the SQLite store {path!r} does not exist "
            "(sqlite:///a/b is a relative path; an absolute one has four slashes)"
        ) from None


def _claim(db: sqlite3.Connection, path: str) -> None:
    """Set up an empty file, and refuse any other that is not ours."""
    if _pragma(db, "page_count") == 0:
        with db:
            db.execute("BEGIN IMMEDIATE")
            # Ask again under the lock, and ask the file system: SQLite takes a file of one byte for an empty one.
            if os.path.getsize(path) == 0:
                for statement in _SCHEMA:
                    db.execute(statement)
            else:
                db.rollback()
    if _pragma(db, "application_id") != _APPLICATION_ID:
        raise OSError(f"{path!r} is not an sdkguard store; it was left as it is")
    if (version := _pragma(db, "user_version")) != _FORMAT:
        raise OSError(f"the SQLite store {path!r} has format {version}, and this sdkguard reads only format {_FORMAT}")
