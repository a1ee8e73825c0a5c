"""What every backend does."""

import math
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from sdkguard.state.stores import Store

pytestmark = pytest.mark.filterwarnings("ignore:.*use of fork:DeprecationWarning")


def test_get_answers_in_order_with_none_for_absent_keys(store):
    store.put({"a": b"1", "b": b"2"}, 60)
    store.put({"a": b"3"}, math.inf)
    assert isinstance(store, Store)
    assert store.get(["b", "absent", "a", "b"]) == [b"2", None, b"3", b"2"]
    assert store.get(("x", "y")) == [None, None]


def test_empty_batches(store):
    store.put({}, 60)
    assert (store.get([]), store.add({}, 60)) == ([], [])


def test_add_sets_only_absent_keys_and_an_empty_value_is_present(store):
    store.put({"a": b"old", "empty": b""}, 60)
    assert store.add({"new": b"1", "a": b"2", "empty": b"3"}, 60) == [None, b"old", b""]
    assert store.get(["new", "a", "empty"]) == [b"1", b"old", b""]


def test_any_text_is_a_key_and_any_bytes_a_value(store):
    keys = ["", "a", "A", "a\0b", "1", "01", "'); DROP TABLE entries; --", "*", "a b\r\n", "ключ", "\ud800", "\ud801"]
    items = {key: bytes(range(256)) * (1 + 400 * number) for number, key in enumerate(keys)}
    store.put(items, 60)
    assert store.get(keys) == list(items.values())


def test_entries_expire_and_only_put_renews_them(store):
    store.put({"put": b"1", "renewed": b"1"}, 0.02)
    store.put({"zero": b"1"}, 0)
    store.add({"added": b"1"}, 0.02)
    store.put({"renewed": b"2", "kept": b"1"}, 60)
    store.add({"kept": b"2"}, 0.02)
    time.sleep(0.04)
    assert store.add({"put": b"2"}, 60) == [None]
    assert store.get(["put", "zero", "added", "renewed", "kept"]) == [b"2", None, None, b"2", b"1"]


@pytest.mark.slow
def test_more_keys_than_one_sql_statement_takes(store):
    keys = [f"k{number}" for number in range(40_000)]
    items = {key: key.encode() for key in keys[::19]}
    assert store.add(items, 60) == [None] * len(items)
    assert store.get(keys) == [items.get(key) for key in keys]


def race(store, racer):
    return [store.add({f"k{turn}": b"%d" % racer}, 60)[0] for turn in range(100)]


def assert_one_winner_per_key(store, seen):
    for turn, winner in enumerate(store.get([f"k{turn}" for turn in range(100)])):
        expected = [None if racer == int(winner) else winner for racer in range(len(seen))]
        assert [answers[turn] for answers in seen] == expected


@pytest.mark.slow
def test_threads_racing_add_agree_on_one_winner(store):
    with ThreadPoolExecutor(8) as pool:
        seen = list(pool.map(race, [store] * 8, range(8)))
    assert_one_winner_per_key(store, seen)


@pytest.mark.slow
@pytest.mark.parametrize("used_before_fork", [False, True])
def test_processes_racing_add_agree_on_one_winner(shared_store, in_forks, used_before_fork):
    if used_before_fork:
        shared_store.put({"parent": b""}, 60)
    assert_one_winner_per_key(shared_store, in_forks(lambda racer: race(shared_store, racer), 4))


@pytest.mark.slow
def test_a_fork_while_another_thread_writes_leaves_both_sides_working(store, in_forks):
    store.put({"parent": b"1"}, 60)
    inside = threading.Event()

    class Slow(dict):
        def items(self):
            inside.set()
            time.sleep(0.1)
            return super().items()

    with ThreadPoolExecutor(1) as pool:
        writing = pool.submit(store.put, Slow(thread=b"2"), 60)
        inside.wait()
        assert in_forks(lambda _: store.add({"parent": b"", "child": b""}, 60), 1) == [[b"1", None]]
        writing.result()
    assert store.get(["parent", "thread"]) == [b"1", b"2"]
