"""Runs a flow against a port. These two classes are all that differs between sync and async."""

import contextvars
import inspect
from collections.abc import Awaitable, Callable
from typing import Any

from sdkguard.effects import Flow, Frame, Raised
from sdkguard.view import Json


class _Driver:
    def __init__(self, flow: Flow[Json | None], port: Any) -> None:
        self.port = port
        self.result: Json | None = None
        self._flow = flow
        self._closed = False

    def _resume(self, value: Any, error: Exception | None) -> Any:
        """The flow's next effect or frames; None at its end."""
        if self._closed:
            return None
        try:
            return self._flow.send(value) if error is None else self._flow.throw(Raised(error))
        except StopIteration as stop:
            self.result, self._closed = stop.value, True
            return None
        except Raised as raised:
            error = raised.error
        try:
            raise error  # outside the handler, so that the SDK's exception is chained to nothing of ours
        finally:
            del error


class SyncDriver(_Driver):
    def advance(self) -> list[Frame] | None:
        """Runs until there are frames for the caller, or the flow ends."""
        value, error = None, None
        try:
            while (effect := self._resume(value, error)) is not None:
                if type(effect) is list:
                    return effect
                try:
                    value, error = effect(self.port), None
                except Exception as caught:
                    value, error = None, caught
        except BaseException:
            self.close()
            raise
        finally:
            del error
        return None

    def close(self) -> None:
        self._closed = True
        self.port.close()


class AsyncDriver(_Driver):
    async def advance(self) -> list[Frame] | None:
        value, error = None, None
        try:
            while (effect := self._resume(value, error)) is not None:
                if type(effect) is list:
                    return effect
                try:
                    value, error = await effect(self.port), None
                except Exception as caught:
                    value, error = None, caught
        except BaseException:
            await self.close()
            raise
        finally:
            del error
        return None

    async def close(self) -> None:
        import anyio

        self._closed = True
        with anyio.CancelScope(shield=True):
            await self.port.close()


def perform(function: Callable[[], Any]) -> Any:
    value = function()
    if not inspect.isawaitable(value):
        return value
    import asyncio
    from concurrent.futures import ThreadPoolExecutor

    # In a thread of its own, since this one may be running a loop already, as in a notebook.
    with ThreadPoolExecutor(1) as pool:
        return pool.submit(contextvars.copy_context().run, lambda: asyncio.run(_awaited(value))).result()


async def perform_async(function: Callable[[], Any]) -> Any:
    import anyio.to_thread  # both SDKs bring anyio, and openai also runs under trio

    value = await anyio.to_thread.run_sync(function, abandon_on_cancel=True)
    return await value if inspect.isawaitable(value) else value


async def _awaited(value: Awaitable[Any]) -> Any:
    return await value
