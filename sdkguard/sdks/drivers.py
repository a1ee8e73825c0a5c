"""Runs a flow against a port. These two classes are all that differs between sync and async."""

import contextlib
from typing import Any

from sdkguard.effects import Flow, Frame, Raised, ToolCall
from sdkguard.flow.skim import Skim
from sdkguard.sdks.tool_notes import ToolsRun
from sdkguard.sdks.workers import perform_tool
from sdkguard.view import Json


class _Driver:
    def __init__(self, flow: Flow[Json | None], port: Any) -> None:
        self.port = port
        self.result: Json | None = None
        self.tools_run = ToolsRun()
        self._flow = flow
        self._closed = False
        self._skim: Skim | None = None  # the flow is still waiting for its outcome

    def _resume(self, value: Any, error: Exception | None) -> Any:
        """The flow's next effect or frames; None at its end."""
        self._skim = None
        if self._closed:
            return None
        try:
            effect = self._flow.send(value) if error is None else self._flow.throw(Raised(error))
            if type(effect) is ToolCall:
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


class SyncDriver(_Driver):
    def advance(self) -> list[Frame] | None:
        """Runs until there are frames for the caller, or the flow ends."""
        error = None
        try:
            effect = self._skim or self._resume(None, None)
            while effect is not None:
                if type(effect) is list:
                    return effect
                try:
                    value, error = effect(self.port), None
                except Exception as caught:
                    value, error = None, caught
                if type(effect) is Skim and value and effect.takes(value) and not self._closed:
                    self._skim = effect
                    return value  # type: ignore[no-any-return]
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
        self._closed, self._skim = True, None
        self.port.close()


class AsyncDriver(_Driver):
    async def advance(self) -> list[Frame] | None:
        error = None
        try:
            effect = self._skim or self._resume(None, None)
            while effect is not None:
                if type(effect) is list:
                    return effect
                try:
                    value, error = await (perform_tool(effect) if type(effect) is ToolCall else effect(self.port)), None
                except Exception as caught:
                    value, error = None, caught
                if type(effect) is Skim and value and effect.takes(value) and not self._closed:
                    self._skim = effect
                    return value  # type: ignore[no-any-return]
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

        self._closed, self._skim = True, None
        with anyio.CancelScope(shield=True):
            await self.port.close()
