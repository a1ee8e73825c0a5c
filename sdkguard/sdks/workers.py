"""Runs a store's method or a hidden tool, which may block or return an awaitable, for a sync or async client.

Waiting before a retry differs between the two in the same way.
"""

import contextvars
import inspect
import sys
import time
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any

from sdkguard.state.effects import RunTool


def perform(function: Callable[[], Any]) -> Any:
    value = function()
    if not inspect.isawaitable(value):
        return value
    import asyncio

    # In a thread of its own, since this one may be running a loop already, as in a notebook.
    work = partial(contextvars.copy_context().run, asyncio.run, _awaited(value))
    monkey = sys.modules.get("gevent.monkey")
    return _in_thread_under_gevent(work) if monkey and monkey.is_anything_patched() else _in_thread(work)


async def perform_async(function: Callable[[], Any], limiter: Any = None) -> Any:
    import anyio.to_thread  # both SDKs bring anyio, and openai also runs under trio

    return await _awaited(await anyio.to_thread.run_sync(function, abandon_on_cancel=True, limiter=limiter))


def sleep(seconds: float) -> None:
    time.sleep(seconds)


async def sleep_async(seconds: float) -> None:
    import anyio

    await anyio.sleep(seconds)


async def perform_tool(call: RunTool) -> Any:
    if call.is_async:
        return await _awaited(call.start())
    import anyio

    # Any limiter that calls share can be filled by one user's slow tools. A call runs one tool at a time, so the
    # application's own limit on calls already limits the threads.
    return await perform_async(call.start, anyio.CapacityLimiter(1))


async def _awaited(value: Awaitable[Any] | Any) -> Any:
    return await value if inspect.isawaitable(value) else value


def _in_thread(work: Callable[[], Any]) -> Any:
    from concurrent.futures import ThreadPoolExecutor

    with ThreadPoolExecutor(1) as pool:
        return pool.submit(work).result()


def _in_thread_under_gevent(work: Callable[[], Any]) -> Any:
    """A patched thread is a greenlet, and asyncio allows one loop for all the greenlets of a real thread.

    So the work runs in a real thread, and must not use a gevent socket that was opened outside it.
    """
    from importlib import import_module

    gevent, threadpool = import_module("gevent"), import_module("gevent.threadpool")

    def attempt() -> tuple[Any, BaseException | None]:
        try:
            return work(), None
        except BaseException as error:  # gevent would print it, with the tool's own words
            return None, error

    def wait() -> Any:
        pool = threadpool.ThreadPool(1)  # not the hub's, which is small and also resolves host names
        try:
            return pool.spawn(attempt).get()
        finally:
            pool.kill()

    # `kill` waits for the thread, so a greenlet of its own does that, and the caller's can be interrupted at once.
    value, error = gevent.spawn(wait).get()
    if error is not None:
        raise error
    return value
