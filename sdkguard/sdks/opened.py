"""google-genai sends a stream's request when it is first read, which may be outside the block that opened it.

Our own context variables are carried over to each read. The application's stay the reader's, as on the bare SDK.
"""

import contextlib
from collections.abc import AsyncIterator, Iterator
from contextvars import ContextVar
from typing import Any

from sdkguard import events, settings
from sdkguard.options import Options

END = object()
_OURS: tuple[ContextVar[Any], ...] = (settings.local, settings.in_tool, events.captures)


class Opened:
    def __init__(self, options: Options) -> None:
        self._values = [(variable, variable.get()) for variable in _OURS]
        if options.tools:
            self._values.append((settings.opener, settings.context()))

    def __enter__(self) -> None:
        self._tokens = [variable.set(value) for variable, value in self._values if variable.get() is not value]

    def __exit__(self, *error: object) -> None:
        for token in self._tokens:
            token.var.reset(token)

    def read(self, chunks: Any) -> Iterator[Any]:
        """`chunks` may be a tracer's own kind of stream, which is no generator."""
        try:
            reader = iter(chunks)
            while True:
                with self:
                    chunk = next(reader, END)
                if chunk is END:
                    return
                yield chunk
        finally:
            if hasattr(chunks, "close"):
                chunks.close()

    async def read_async(self, chunks: Any) -> AsyncIterator[Any]:
        async with contextlib.aclosing(chunks):
            while True:
                with self:
                    chunk = await anext(chunks, END)
                if chunk is END:
                    return
                yield chunk
