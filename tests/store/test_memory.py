import tracemalloc

import pytest

from sdkguard.state.stores import MemoryStore


def test_the_least_recently_used_entry_goes_first():
    store = MemoryStore(35_000)
    store.put(dict.fromkeys("abc", bytes(10_000)), 60)
    store.get(["a"])
    store.put({"d": bytes(10_000)}, 60)
    assert [value is not None for value in store.get(list("abcd"))] == [True, False, True, True]


def test_replaced_and_expired_entries_give_their_room_back(skip_time):
    store = MemoryStore(25_000)
    store.put({"kept": bytes(10_000)}, 1000)
    for _ in range(5):
        store.put({"a": bytes(10_000)}, 1)
    skip_time(2)
    assert store.get(["a"]) == [None]
    store.put({"b": bytes(10_000)}, 1)
    assert store.get(["kept"]) == [bytes(10_000)]


def test_an_oversized_value_displaces_only_its_own_key():
    store = MemoryStore(10_000)
    store.put({"a": b"1", "b": b"2"}, 60)
    store.put({"b": bytes(10_000)}, 60)
    assert store.get(["a", "b"]) == [b"1", None]


@pytest.mark.slow
@pytest.mark.parametrize(("key", "size"), [("k", 2), ("k" * 1000, 2), ("😀" * 1000, 2), ("k", 5000)], ids=range(4))
def test_the_bound_holds_for_memory_really_allocated(key, size):
    limit = 2**19
    tracemalloc.start()
    try:
        store = MemoryStore(limit)
        for number in range(4000):
            store.put({f"{key}{number}": bytes(size)}, 60)
        used, _ = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert limit / 2 < used <= limit


def test_an_expired_entry_gives_way_whatever_its_size(skip_time):
    store = MemoryStore(200_000)
    store.put({"medium": bytes(50_000)}, 1)
    skip_time(2)
    keys = [str(number) for number in range(18)]
    store.put(dict.fromkeys(keys, bytes(10_000)), 60)
    assert None not in store.get(keys)


def test_clear_forgets_everything_and_gives_the_room_back():
    store = MemoryStore(200_000)
    store.put({"small": b"1", "a": bytes(90_000), "b": bytes(90_000)}, 60)
    store.clear()
    assert store.get(["small", "a", "b"]) == [None] * 3
    store.put(dict.fromkeys("cd", bytes(90_000)), 60)
    assert None not in store.get(["c", "d"])


def test_the_default_bound_is_64_mib():
    store, keys = MemoryStore(), [str(number) for number in range(70)]
    store.put(dict.fromkeys(keys, bytes(2**20)), 60)
    assert sum(value is not None for value in store.get(keys)) == 63
