"""Runs a flow against a transport. These two classes are all that differs between sync and async."""

import contextlib
from typing import Any, Generic, TypeVar

from sdkguard.sdks.tool_notes import ToolsRun
from sdkguard.sdks.workers import perform_tool
from sdkguard.state.effects import AsyncTransport, Flow, Frame, Raised, RunTool, Transport
from sdkguard.wires.view import Json

T = TypeVar("T", Transport, AsyncTransport)


class _Driver(Generic[T]):
    """Applies each effect of one flow to the transport, and resumes the flow with the outcome or the error."""

    def __init__(self, flow: Flow[Json | None], transport: T) -> None:
        self._transport: T = transport
        self.result: Json | None = None  # the whole reply, if the flow has rewritten it
        self.tools_run = ToolsRun()
        self._flow = flow
        self._closed = False

    def _resume(self, value: Any, error: Exception | None) -> Any:
        """The flow's next effect or frames; None at its end."""
        if self._closed:
            return None
        try:
            effect = self._flow.send(value) if error is None else self._flow.throw(Raised(error))
            if type(effect) is RunTool:
                effect.on_start = self.tools_run.add
            return effect
        except StopIteration as stop:
            self.result, self._closed = stop.value, True
            return None
        except Raised as raised:
            error = raised.error
        try:
            raise error  # outside the handler, so that the SDK's exception is chained to nothing of ours
        finally:
            del error


class SyncDriver(_Driver[Transport]):
    def advance(self) -> list[Frame] | None:
        """Runs until there are frames for the caller, or the flow ends."""
        error = None
        try:
            effect = self._resume(None, None)
            while effect is not None:
                if type(effect) is list:
                    return effect
                try:
                    value, error = effect(self._transport), None
                except Exception as caught:
                    value, error = None, caught
                effect = self._resume(value, error)
        except BaseException as failure:
            self.tools_run.note(failure)
            with contextlib.suppress(Exception):  # the caller needs the first error
                self.close()
            raise
        finally:
            del error
        return None

    def close(self) -> None:
        self._closed = True
        self._transport.close()


class AsyncDriver(_Driver[AsyncTransport]):
    async def advance(self) -> list[Frame] | None:
        error = None
        try:
            effect = self._resume(None, None)
            while effect is not None:
                if type(effect) is list:
                    return effect
                try:
                    outcome = perform_tool(effect) if type(effect) is RunTool else effect(self._transport)
                    value, error = await outcome, None
                except Exception as caught:
                    value, error = None, caught
                effect = self._resume(value, error)
        except BaseException as failure:
            self.tools_run.note(failure)
            with contextlib.suppress(Exception):
                await self.close()
            raise
        finally:
            del error
        return None

    async def close(self) -> None:
        import anyio

        self._closed = True
        with anyio.CancelScope(shield=True):
            await self._transport.close()
