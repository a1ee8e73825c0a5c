"""A slow tool costs its own call, and nobody else's."""

import functools
import importlib.util
import subprocess
import sys
import threading
import time

import anyio
import anyio.to_thread
import pytest
from conversations import spell
from hidden.app import GPT, NATIVE, STEPS, WIRES, App, each, sync_and_async, whole_and_streamed

from sdkguard.testing import call

READ = call("read", key="a")
PATIENCE = 60  # seconds; only a failing test waits this long
has_trio = pytest.mark.skipif(importlib.util.find_spec("trio") is None, reason="trio is not installed")
backends = pytest.mark.parametrize("backend", ["asyncio", pytest.param("trio", marks=has_trio)])


def asking(tool, script=(READ, "Done."), target=GPT, **guard):
    app = App(target, list(script), guard={"tools": [tool], **guard}, aio=True)
    app.history = spell(target.wire, [("user", "Check.")])
    return app


def minute(target):
    return {"config": {"http_options": {"timeout": 60_000}}} if target == NATIVE else {"timeout": 60}


@pytest.fixture
def skip_ahead(monkeypatch):
    clock, skipped = time.monotonic, []
    monkeypatch.setattr(time, "monotonic", lambda: clock() + sum(skipped))
    return skipped.append


@pytest.mark.slow
@backends
def test_stuck_tools_hold_up_no_store_no_other_tool_and_no_thread_of_the_applications(backend, tmp_path):
    entered, release = [], threading.Event()

    def stuck(key: str):
        entered.append(key)
        return release.wait(2 * PATIENCE)

    def read(key: str):
        return "quick"

    crowd = [asking(stuck, [call("stuck", key="a"), "Done."]) for _ in range(50)]  # anyio's default limit is 40
    other = asking(read, store=f"sqlite:///{tmp_path}/store.db", scope="bob")

    async def main():
        async with anyio.create_task_group() as group:
            for app in crowd:
                group.start_soon(app.get_async)
            try:
                with anyio.fail_after(PATIENCE):
                    while len(entered) < len(crowd):
                        await anyio.sleep(0.01)
                    assert anyio.to_thread.current_default_thread_limiter().borrowed_tokens == 0
                    await other.get_async()
            finally:
                release.set()

    anyio.run(main, backend=backend)
    assert other.sent_results() == ["quick"]
    assert [app.sent_results() for app in crowd] == [["true"]] * len(crowd)


async def read(key: str):
    await anyio.sleep(0)
    return "found"


class Reader:
    __name__ = "read"

    async def __call__(self, key: str):
        return await read(key)


@backends
@pytest.mark.parametrize("tool", [read, functools.partial(read), Reader()], ids=["function", "partial", "object"])
def test_an_async_tool_needs_no_thread(backend, tool, monkeypatch):
    app = asking(tool, ["Hello.", READ, "Done."])
    anyio.run(app.get_async, backend=backend)  # openai's own first request takes a thread
    monkeypatch.setattr(anyio.to_thread, "run_sync", None)
    anyio.run(app.get_async, backend=backend)
    assert app.sent_results() == ["found"]


@pytest.mark.slow
@each(*WIRES)
@whole_and_streamed
@sync_and_async
@pytest.mark.parametrize("is_async", [False, True], ids=["def", "async-def"])
@pytest.mark.parametrize("theirs", [[], [call("look")]], ids=["alone", "beside-the-applications"])
def test_no_tool_starts_after_the_timeout(target, stream, aio, is_async, theirs, skip_ahead):
    asked = []

    def read(key: str):
        asked.append(key)
        skip_ahead(40)

    @functools.wraps(read)
    async def read_async(key: str):
        read(key)

    script = [[*(call("read", key=key) for key in "abcd"), *theirs]]
    guard = {"tools": [read_async if is_async else read]}
    app = App(target, script, guard=guard, stream=stream, aio=aio, **minute(target))
    if theirs and stream and target == STEPS:  # the SDK has a deadline of its own for the whole stream
        with pytest.raises(TimeoutError):
            app.say("Check.")
    elif theirs:  # the reply needs no further request, so it is delivered
        assert [each.name for each in app.say("Check.").calls] == ["look"]
    else:
        with pytest.raises(Exception, match=r"timed out|timeout ran out") as raised:
            app.say("Check.")
        assert type(raised.value).__name__ == ("ReadTimeout" if target == NATIVE else "APITimeoutError")
        assert [note.rpartition(": ")[2] for note in raised.value.__notes__] == ["read (2 calls)."]
    assert (asked, len(app.provider.requests)) == (["a", "b"], 1)
    assert "round 1, call 3: read did not start, since the timeout had run out" in app.messages("hidden-tool")
    assert app.provider.requests[0].closed


def test_a_tool_whose_thread_comes_too_late_does_not_start(skip_ahead, monkeypatch):
    asked, run_sync = [], anyio.to_thread.run_sync

    async def delayed(*args, **kwargs):
        skip_ahead(61)
        return await run_sync(*args, **kwargs)

    def read(key: str):
        asked.append(key)

    monkeypatch.setattr(anyio.to_thread, "run_sync", delayed)
    app = App(GPT, [READ], guard={"tools": [read]}, aio=True, timeout=60)
    with pytest.raises(Exception, match="timed out") as raised:
        app.say("Check.")
    assert (asked, getattr(raised.value, "__notes__", [])) == ([], [])


GEVENT = """
from gevent import monkey
monkey.patch_all(thread={thread})
import sys
sys.modules["trio"] = None  # httpcore imports it if it can, and it needs the unpatched select
import asyncio, contextvars, gevent, sdkguard
from sdkguard.testing import Provider, call

user, entered, released = contextvars.ContextVar("user"), [], []

async def read():
    entered.append(user.get())
    while not released:
        await asyncio.sleep(0.01)
    if user.get() == 1:
        raise LookupError("no such note")
    return await asyncio.to_thread(user.get)

provider = Provider(lambda request: request.results[-1].text if request.answered else call("read"))
client = sdkguard.wrap(provider.openai(), tools=[read])

def ask(number):
    user.set(number)
    return client.chat.completions.create(model="gpt-4o", messages=[{{"role": "user", "content": "Check."}}])

greenlets = [gevent.spawn(ask, number) for number in range(25)]
while len(entered) < 25:  # all are inside the tool at once, and this greenlet still runs
    gevent.sleep(0.01)
assert asyncio._get_running_loop() is None
greenlets[0].kill()  # returns although its tool has not
released.append(True)
print(*(greenlet.get().choices[0].message.content for greenlet in greenlets[1:]), sep="\\n")
while sys._current_frames().keys() - {{monkey.get_original("_thread", "get_ident")()}}:  # no thread is left behind
    gevent.sleep(0.01)
"""


@pytest.mark.slow
@pytest.mark.parametrize("thread", [True, False], ids=["threads-patched", "threads-unpatched"])
def test_async_tools_run_side_by_side_under_gevent(thread):
    if importlib.util.find_spec("gevent") is None:
        pytest.skip("gevent is not installed")
    command = [sys.executable, "-c", GEVENT.format(thread=thread)]
    ran = subprocess.run(command, capture_output=True, text=True, timeout=PATIENCE, check=False)
    assert ran.stdout.splitlines() == ["Error: LookupError: no such note", *map(str, range(2, 25))], ran.stderr
    assert "no such note" not in ran.stderr
    assert ran.returncode == 0
