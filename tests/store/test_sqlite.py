import multiprocessing
import os
import resource
import signal
import sqlite3
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path

import pytest

from sdkguard.state.stores.sqlite import SQLiteStore

pytestmark = pytest.mark.filterwarnings("ignore:.*use of fork:DeprecationWarning")


@pytest.fixture
def path(tmp_path):
    return tmp_path / "store.db"


@pytest.fixture
def store(path):
    with closing(SQLiteStore(str(path))) as store:
        yield store


def sql(path, statement):
    with closing(sqlite3.connect(path, isolation_level=None)) as db:
        return db.execute(statement).fetchall()


def test_a_file_of_format_1_still_opens(path, store):
    """format-1.sql is kept as it is: a later format gets a file of its own beside it."""
    with closing(sqlite3.connect(path)) as db:
        db.executescript(Path(__file__).with_name("format-1.sql").read_text())
    assert store.add({"kept": b"", "ключ": b"", "expired": b""}, 60) == [b"value", b"\0\xff", None]


@pytest.mark.parametrize("before", ["absent", "empty", "in use"])
def test_only_the_owner_can_read_the_files(path, store, before):
    if before != "absent":
        path.touch()
    if before == "in use":
        store.put({"a": b""}, 60)
    for file in path.parent.iterdir():
        file.chmod(0o666)
    with closing(SQLiteStore(str(path))) as second:
        second.put({"a": b"1"}, 60)
        modes = {file.name: file.stat().st_mode & 0o777 for file in path.parent.iterdir()}
    assert modes == {"store.db": 0o600, "store.db-wal": 0o600, "store.db-shm": 0o600}


@pytest.mark.parametrize(
    ("spoil", "says"),
    [
        (lambda path: sql(path, "PRAGMA user_version = 2"), "has format 2"),
        (lambda path: (path.unlink(), sql(path, "CREATE TABLE invoices (total)")), "not an sdkguard store"),
        (lambda path: path.write_bytes(b"x"), "not an sdkguard store"),
        (lambda path: path.write_bytes(b"someone's notes\n" * 500), "not a database"),
        (lambda path: os.truncate(path, 5000), "malformed"),
        (lambda path: path.write_bytes(path.read_bytes()[:4096].ljust(path.stat().st_size, b"\xff")), "malformed"),
    ],
    ids=["newer", "foreign", "one byte", "text", "truncated", "garbled"],
)
def test_a_file_we_cannot_read_is_an_error_and_stays_as_it_is(path, store, spoil, says):
    store.put({"a": b"1"}, 60)
    store.close()
    spoil(path)
    before = path.read_bytes()
    for operation in (lambda: store.get(["a"]), lambda: store.put({"a": b""}, 1), lambda: store.add({"a": b""}, 1)):
        with pytest.raises(OSError, match=says) as caught:
            operation()
        assert str(path) in str(caught.value)
    assert path.read_bytes() == before
    path.unlink()
    assert store.add({"a": b"2"}, 60) == [None]


def test_a_missing_folder_explains_the_slashes(tmp_path):
    with pytest.raises(FileNotFoundError, match="four slashes"):
        SQLiteStore(str(tmp_path / "absent" / "a.db")).get(["a"])


@pytest.mark.parametrize("make", [os.mkdir, os.mkfifo])
def test_only_a_regular_file_is_used(path, store, make):
    make(path)
    with pytest.raises(OSError, match="not a regular file"):
        store.get(["a"])


def test_a_lock_is_waited_for_once_and_does_not_stop_reads(path, store, skip_time, monkeypatch):
    store.put({"a": b"1"}, 60)
    waits = []
    monkeypatch.setattr(time, "sleep", lambda _: (waits.append(1), skip_time(2)))
    with closing(sqlite3.connect(path, isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        for _ in range(5):
            with pytest.raises(TimeoutError, match="locked"):
                store.put({"a": b"2"}, 60)
            assert store.get(["a"]) == [b"1"]
        assert len(waits) == 1
        other.rollback()
        store.put({"a": b"3"}, 60)

        other.execute("BEGIN IMMEDIATE")
        monkeypatch.setattr(time, "sleep", lambda _: other.rollback())
        assert store.add({"a": b"4"}, 60) == [b"3"]


def test_a_write_that_finds_no_room_fails_whole(store, in_forks):
    store.put({"a": b"1"}, 60)

    def fill(_):
        resource.setrlimit(resource.RLIMIT_FSIZE, (100_000, 100_000))
        with pytest.raises(OSError, match="disk"):
            store.put({"a": b"2", "big": bytes(200_000)}, 60)
        return store.add({"a": b"", "big": b""}, 60)

    assert in_forks(fill, 1) == [[b"1", None]]


def test_a_process_killed_in_the_middle_of_a_write_leaves_no_trace(path, store):
    store.put({"0": b"before"}, 60)
    writer = """
import os, signal, sys
from sdkguard.state.stores.sqlite import SQLiteStore

class Fatal(dict):
    def items(self):
        yield from ((str(number), bytes(2**20)) for number in range(6))
        os.kill(os.getpid(), signal.SIGKILL)

SQLiteStore(sys.argv[1]).put(Fatal(), 60)
"""
    assert subprocess.run([sys.executable, "-c", writer, path]).returncode == -signal.SIGKILL
    assert os.path.getsize(f"{path}-wal") > 2**20  # the half-done write did reach the disk
    assert store.add({"0": b"", "1": b""}, 60) == [b"before", None]
    assert sql(path, "PRAGMA integrity_check") == [("ok",)]


def test_a_write_erases_what_has_expired(path, store, skip_time):
    store.put({"old": b"private" * 2000}, 1)
    skip_time(2)
    store.put({"new": b""}, 60)
    store.close()
    assert sql(path, "SELECT key FROM entries") == [(b"new",)]
    assert b"private" not in path.read_bytes()


def test_the_file_stops_growing_and_the_oldest_entries_go(path):
    keys = [str(number) for number in range(200)]
    with closing(SQLiteStore(str(path), max_bytes=300_000)) as store:
        for key in keys:
            store.put({key: bytes(10_000)}, 60)
        store.put({keys[-1]: bytes(400_000)}, 60)
        kept = [key for key, value in zip(keys, store.get(keys), strict=True) if value]
    assert len(kept) > 20
    assert kept == keys[-1 - len(kept) : -1]
    assert path.stat().st_size < 330_000


def test_a_forked_child_keeps_its_writes_when_the_parent_lets_go(store):
    """Unless the child holds file locks of its own, the parent deletes the log that the child is writing to."""
    context = multiprocessing.get_context("fork")
    step = context.Barrier(2, timeout=30)

    def work():
        store.put({"early": b"2"}, 60)
        step.wait()
        step.wait()
        store.put({"late": b"3"}, 60)

    store.put({"parent": b"1"}, 60)
    child = context.Process(target=work)
    child.start()
    step.wait()
    store.close()
    step.wait()
    child.join()
    assert store.get(["parent", "early", "late"]) == [b"1", b"2", b"3"]
