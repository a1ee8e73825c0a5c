"""Whether a store does what a call needs of it."""

import os
import time

from sdkguard.cli.doctor.row import Row
from sdkguard.cli.terminal import GREEN, RED
from sdkguard.state.stores import Store, open_store

_KEYS = 32  # enough to reach every node of a small cluster
_TTL = 60


def store_row(url: str | None) -> Row:
    """Only the URL's kind is shown: the rest may hold a password."""
    try:
        store = open_store(url)
    except (OSError, ValueError, ImportError) as error:
        return Row("store", "failed", RED, str(error))
    start = time.perf_counter()
    try:
        fault = _fault(store)
    except OSError as error:
        fault = str(error)
    milliseconds = (time.perf_counter() - start) * 1000
    kind = "Redis Cluster" if getattr(store, "is_cluster", False) else type(store).__name__.removesuffix("Store")
    if fault:
        return Row(kind, "failed", RED, fault)
    if url is None:
        return Row(kind, "answers", GREEN, "one per process; give --store URL to test a shared one")
    return Row(kind, "answers", GREEN, f"put, add and get of {_KEYS} keys in {milliseconds:.0f} ms, with connecting")


def _fault(store: Store) -> str | None:
    """Uses each method with many keys at once, as a call does: a cluster or a proxy may take only one at a time."""
    keys = [f"doctor:{os.urandom(8).hex()}" for _ in range(_KEYS)]
    first = {key: os.urandom(8) for key in keys[::2]}
    second = {key: os.urandom(8) for key in keys}
    store.put(first, _TTL)
    expected = [first.get(key) for key in keys]
    if list(store.get(keys)) != expected:
        return "it did not give back what was just written"
    if list(store.add(second, _TTL)) != expected:
        return "add did not answer with what each key held before"
    if list(store.get(keys)) != [(second | first)[key] for key in keys]:
        return "add did not set exactly the keys that were absent"
    return None
