"""Ports over httpx responses. The module is `httpx` or `httpx2`, whichever the client uses."""

import datetime
import inspect
import json
import sys
import time
from collections.abc import AsyncIterator, Iterator, Mapping
from functools import cache, lru_cache
from typing import Any

from sdkguard.effects import Frame
from sdkguard.errors import Refusal, read_refusal
from sdkguard.flow.call import ApiCall
from sdkguard.sdks.drivers import AsyncDriver, SyncDriver
from sdkguard.sdks.tool_notes import watch_response
from sdkguard.sdks.workers import perform, perform_async
from sdkguard.view import Json
from sdkguard.wires import sse

_NO_LONGER_TRUE = ("content-encoding", "content-length")


def httpx_of(instance: Any) -> Any:
    return sys.modules[_library(instance.__class__)]


@lru_cache(maxsize=64)
def _library(kind: type) -> str:
    roots = (base.__module__.partition(".")[0] for base in kind.__mro__)
    return next(root for root in roots if root in ("httpx", "httpx2"))


def default_headers(http_client: Any) -> list[tuple[str, str]]:
    """The headers that the httpx client under an SDK adds to every request."""
    return [] if http_client is None else http_client.headers.multi_items()


def own_idempotency_keys(headers: Mapping[str, Any], attempt: int) -> dict[str, str]:
    """A gateway would answer a second request under the same key with the first one's reply."""
    keyed = (
        name for name, value in headers.items() if name.lower().endswith("idempotency-key") and isinstance(value, str)
    )
    return {name: f"{headers[name]}-{attempt}" for name in keyed}


def unsendable(error: Exception) -> Refusal | None:
    """The refusal that it amounts to when the SDK cannot write a body as JSON."""
    if type(error) in (UnicodeEncodeError, TypeError, ValueError):
        return read_refusal(0, f"{type(error).__name__}: {error}")
    return None


def refusal_of(response: Any) -> Refusal:
    try:
        text = response.text
    except RuntimeError:  # the SDK gave up reading it
        text = ""
    return read_refusal(response.status_code, text)


class Port:
    """Subclasses give `request`, which sends one body and returns the httpx response."""

    asked: ApiCall

    def __init__(self, *, stream: bool, event_key: str | None) -> None:
        self.stream, self.event_key = stream, event_key
        self.response: Any = None
        self._chunks: Any = None
        self._started = time.perf_counter()

    def request(self, body: Json, attempt: int, timeout: float | None) -> Any:
        raise NotImplementedError

    def _begin(self, chunks: Any) -> None:
        self._chunks, self._splitter = chunks, sse.Splitter()

    def _is_raw(self) -> bool:
        """Whether httpx would only pass the chunks on. It does that once more for the caller's response."""
        return not (self.response.is_stream_consumed or "content-encoding" in self.response.headers)

    def encode(self, frames: list[Frame]) -> bytes:
        if len(frames) == 1 and type(frames[0]) is bytes:
            return frames[0]
        return b"".join([f if isinstance(f, bytes) else sse.encode(f, self.event_key) for f in frames])

    def shown(self, driver: SyncDriver | AsyncDriver) -> Any:
        """The response for the caller, once the flow has ended or has opened its stream."""
        response = self._rewritten(driver) if self.stream or driver.result is not None else self.response
        if self.asked.options.tools:
            watch_response(response, driver.tools_run)
        return response

    def _rewritten(self, driver: SyncDriver | AsyncDriver) -> Any:
        source = self.response
        httpx = httpx_of(source)
        body = _body_class(httpx, isinstance(driver, AsyncDriver))(driver) if self.stream else None
        response = httpx.Response(
            source.status_code,
            headers=[
                (name, value)
                for name, value in source.headers.raw
                if name.decode("latin-1").lower() not in _NO_LONGER_TRUE
            ],
            request=source.request,
            extensions=source.extensions,
            history=source.history,
            **({"stream": body} if body else {"content": json.dumps(driver.result).encode()}),
        )
        response.elapsed = datetime.timedelta(seconds=time.perf_counter() - self._started)
        return response


class SyncPort(Port):
    perform = staticmethod(perform)

    def send(self, body: Json, attempt: int, timeout: float | None) -> Any:
        self.response = self.request(body, attempt, timeout)
        if not self.stream:
            return self.response.read()
        self._begin(iter(self.response.stream) if self._is_raw() else self.response.iter_bytes())
        return None

    def read(self) -> list[bytes] | None:
        if (chunk := next(self._chunks, None)) is not None:
            return self._splitter.feed(chunk)
        self.response.close()
        return self._splitter.flush() or None

    def close(self) -> None:
        try:
            if self.response is not None:
                self.response.close()
        finally:
            if inspect.isgenerator(self._chunks) and not self._chunks.gi_running:
                self._chunks.close()


class AsyncPort(Port):
    perform = staticmethod(perform_async)

    async def send(self, body: Json, attempt: int, timeout: float | None) -> Any:
        self.response = await self.request(body, attempt, timeout)
        if not self.stream:
            return await self.response.aread()
        self._begin(aiter(self.response.stream) if self._is_raw() else self.response.aiter_bytes())
        return None

    async def read(self) -> list[bytes] | None:
        if (chunk := await anext(self._chunks, None)) is not None:
            return self._splitter.feed(chunk)
        await self.response.aclose()
        return self._splitter.flush() or None

    async def close(self) -> None:
        try:
            if self.response is not None and not self.response.is_closed:
                await self.response.aclose()
        finally:
            if inspect.isasyncgen(self._chunks) and not self._chunks.ag_running:
                await self._chunks.aclose()


class _SyncBody:
    def __init__(self, driver: SyncDriver) -> None:
        self._driver = driver

    def __iter__(self) -> Iterator[bytes]:
        advance, encode = self._driver.advance, self._driver.port.encode
        while (frames := advance()) is not None:
            yield encode(frames)

    def close(self) -> None:
        self._driver.close()


class _AsyncBody:
    """No generator: the SDK iterates a second time to drain it, and an abandoned one would need finalising."""

    def __init__(self, driver: AsyncDriver) -> None:
        self._driver = driver

    def __aiter__(self) -> AsyncIterator[bytes]:
        return self

    async def __anext__(self) -> bytes:
        if (frames := await self._driver.advance()) is None:
            raise StopAsyncIteration
        encoded: bytes = self._driver.port.encode(frames)
        return encoded

    async def aclose(self) -> None:
        await self._driver.close()


@cache
def _body_class(httpx: Any, is_async: bool) -> type:
    return type(
        "GuardedStream", (_AsyncBody, httpx.AsyncByteStream) if is_async else (_SyncBody, httpx.SyncByteStream), {}
    )
