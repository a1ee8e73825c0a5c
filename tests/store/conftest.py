import multiprocessing
import time

import pytest
from redis_server import redis_cluster, redis_server, running_cluster  # noqa: F401

from sdkguard.state.stores import MemoryStore, open_store


def _open(request, tmp_path):
    if request.param == "sqlite":
        return open_store(f"sqlite:///{tmp_path}/store.db")
    if request.param in ("redis_server", "redis_cluster"):
        from sdkguard.state.stores.redis import RedisStore

        return RedisStore(request.getfixturevalue(request.param).url)  # not cached: ports are reused
    return MemoryStore()


@pytest.fixture(params=["memory", "sqlite", "redis_server", "redis_cluster"])
def store(request, tmp_path):
    return _open(request, tmp_path)


@pytest.fixture(params=["sqlite", "redis_server", "redis_cluster"])
def shared_store(request, tmp_path):
    return _open(request, tmp_path)


@pytest.fixture
def skip_time(monkeypatch):
    """Moves this process's clocks forward by some seconds."""

    def skip(seconds):
        for name in ("time", "monotonic"):
            clock = getattr(time, name)
            monkeypatch.setattr(time, name, lambda clock=clock: clock() + seconds)

    return skip


@pytest.fixture
def in_forks():
    """Runs `work(0)` to `work(count - 1)` at once, each in a forked process, and returns their results."""
    context = multiprocessing.get_context("fork")
    children = []

    def run(work, count):
        barrier, results = context.Barrier(count), context.Queue()

        def child(number):
            barrier.wait()
            try:
                results.put((number, work(number)))
            except Exception as error:
                results.put((number, error))

        for number in range(count):
            children.append(context.Process(target=child, args=[number]))
            children[-1].start()
        return [result for _, result in sorted(results.get(timeout=30) for _ in range(count))]

    yield run
    for child in children:
        child.kill()
        child.join()
