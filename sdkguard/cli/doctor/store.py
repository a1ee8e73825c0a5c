"""Whether a store answers."""

import os
import time

from sdkguard.cli.doctor.row import Row
from sdkguard.cli.terminal import GREEN, RED
from sdkguard.store import open_store


def store_row(url: str | None) -> Row:
    """Only the URL's kind is shown: the rest may hold a password."""
    key, value, kind = f"doctor:{os.urandom(8).hex()}", os.urandom(8), "store"
    try:
        store = open_store(url)
        kind = type(store).__name__.removesuffix("Store")
        store.add({key: b""}, 60)  # on Redis it needs more rights than a plain write
        store.put({key: value}, 60)
        start = time.perf_counter()
        answer = list(store.get([key]))
    except (OSError, ValueError, ImportError) as error:
        return Row(kind, "failed", RED, str(error))
    if answer != [value]:
        return Row(kind, "failed", RED, "it did not give back what was just written")
    if url is None:
        return Row(kind, "answers", GREEN, "one per process; give --store URL to test a shared one")
    return Row(kind, "answers", GREEN, f"a write, then a read in {(time.perf_counter() - start) * 1000:.1f} ms")
