"""Transports over httpx responses. The module is `httpx` or `httpx2`, whichever the client uses."""

import datetime
import inspect
import json
import sys
import time
from collections.abc import AsyncIterator, Iterator, Mapping
from functools import cache, lru_cache
from typing import Any

from sdkguard.flow.call import ApiCall
from sdkguard.rules.refusal import Refusal, read_refusal
from sdkguard.sdks.drivers import AsyncDriver, SyncDriver
from sdkguard.sdks.retries import Budget
from sdkguard.sdks.tool_notes import watch_response
from sdkguard.sdks.workers import perform, perform_async, sleep, sleep_async
from sdkguard.state.effects import Frame
from sdkguard.wires import sse
from sdkguard.wires.view import Json

_NO_LONGER_TRUE = (b"content-encoding", b"content-length")


def httpx_of(instance: Any) -> Any:
    return sys.modules[_library(instance.__class__)]


@lru_cache(maxsize=64)
def _library(kind: type) -> str:
    roots = (base.__module__.partition(".")[0] for base in kind.__mro__)
    return next(root for root in roots if root in ("httpx", "httpx2"))


def default_headers(http_client: Any) -> list[tuple[str, str]]:
    """The headers that the httpx client under an SDK adds to every request."""
    return [] if http_client is None else http_client.headers.multi_items()


def fresh_idempotency_keys(headers: Mapping[str, Any], attempt: int) -> dict[str, str]:
    """New keys for a retry, since a gateway would answer the same key with the first request's reply."""
    keyed = (
        name for name, value in headers.items() if name.lower().endswith("idempotency-key") and isinstance(value, str)
    )
    return {name: f"{headers[name]}-{attempt}" for name in keyed}


def unsendable(error: Exception) -> Refusal | None:
    """Reads the SDK's failure to write a body as JSON as a refusal, so that a rule can repair the body."""
    if type(error) in (UnicodeEncodeError, TypeError, ValueError):
        return read_refusal(0, f"{type(error).__name__}: {error}")
    return None


def refusal_of(response: Any) -> Refusal:
    try:
        text = response.text
    except RuntimeError:  # the SDK gave up reading it
        text = ""
    return read_refusal(response.status_code, text)


def _still_true(response: Any) -> list[tuple[bytes, bytes]]:
    """The headers that also hold for another body."""
    return [(name, value) for name, value in response.headers.raw if name.lower() not in _NO_LONGER_TRUE]


class HttpTransport:
    """The base of transports whose SDK gives an httpx response. Subclasses implement `request`."""

    def __init__(self, call: ApiCall) -> None:
        self.call = call
        self._response: Any = None  # the latest one
        self._chunks: Any = None  # its body, if it is a stream
        self._splitter = sse.Splitter()
        self._started = time.perf_counter()
        self._budget = Budget()

    def request(self, body: Json, attempt: int, timeout: float | None) -> Any:
        """Sends one body, and gives the httpx response."""
        raise NotImplementedError

    def _as_refusal(self, status: int, error: Json) -> Any:
        """The latest response, as it would have been if its error had come with a status."""
        source = self._response
        headers = [(name, value) for name, value in _still_true(source) if name.lower() != b"content-type"]
        content = json.dumps({"error": error}).encode()
        headers.append((b"content-type", b"application/json"))
        return httpx_of(source).Response(status, headers=headers, content=content, request=source.request)

    def _begin(self, chunks: Any) -> None:
        self._chunks, self._splitter = chunks, sse.Splitter()

    def _is_raw(self) -> bool:
        """Whether the body needs no decoding, so that httpx's slower `iter_bytes` can be skipped."""
        return not (self._response.is_stream_consumed or "content-encoding" in self._response.headers)

    def encode(self, frames: list[Frame]) -> bytes:
        if len(frames) == 1 and type(frames[0]) is bytes:
            return frames[0]
        event_key = self.call.route.wire.replies.event_key
        return b"".join([f if isinstance(f, bytes) else sse.encode(f, event_key) for f in frames])

    def deliver(self, driver: SyncDriver | AsyncDriver) -> Any:
        """The response for the caller, once the flow has ended or has opened its stream."""
        response = self._rewritten(driver) if self.call.stream or driver.result is not None else self._response
        if self.call.options.tools:
            watch_response(response, driver.tools_run)
        return response

    def _rewritten(self, driver: SyncDriver | AsyncDriver) -> Any:
        source = self._response
        httpx = httpx_of(source)
        body = _body_class(httpx, isinstance(driver, AsyncDriver))(driver, self) if self.call.stream else None
        response = httpx.Response(
            source.status_code,
            headers=_still_true(source),
            request=source.request,
            extensions=source.extensions,
            history=source.history,
            **({"stream": body} if body else {"content": json.dumps(driver.result).encode()}),
        )
        response.elapsed = datetime.timedelta(seconds=time.perf_counter() - self._started)
        return response


class SyncHttpTransport(HttpTransport):
    perform = staticmethod(perform)
    sleep = staticmethod(sleep)

    def send(self, body: Json, attempt: int, timeout: float | None) -> Any:
        self._response = self.request(body, attempt, timeout)
        if not self.call.stream:
            return self._response.read()
        self._begin(iter(self._response.stream) if self._is_raw() else self._response.iter_bytes())
        return None

    def read(self) -> list[Any] | None:
        if (chunk := next(self._chunks, None)) is not None:
            return self._splitter.feed(chunk)
        self._response.close()
        return self._splitter.flush() or None

    def close(self) -> None:
        try:
            if self._response is not None:
                self._response.close()
        finally:
            if inspect.isgenerator(self._chunks) and not self._chunks.gi_running:
                self._chunks.close()


class AsyncHttpTransport(HttpTransport):
    perform = staticmethod(perform_async)
    sleep = staticmethod(sleep_async)

    async def send(self, body: Json, attempt: int, timeout: float | None) -> Any:
        self._response = await self.request(body, attempt, timeout)
        if not self.call.stream:
            return await self._response.aread()
        self._begin(aiter(self._response.stream) if self._is_raw() else self._response.aiter_bytes())
        return None

    async def read(self) -> list[Any] | None:
        if (chunk := await anext(self._chunks, None)) is not None:
            return self._splitter.feed(chunk)
        await self._response.aclose()
        return self._splitter.flush() or None

    async def close(self) -> None:
        try:
            if self._response is not None and not self._response.is_closed:
                await self._response.aclose()
        finally:
            if inspect.isasyncgen(self._chunks) and not self._chunks.ag_running:
                await self._chunks.aclose()


class _SyncBody:
    """The body of the caller's streamed response. Reading it advances the flow."""

    def __init__(self, driver: SyncDriver, transport: HttpTransport) -> None:
        self._driver, self._encode = driver, transport.encode

    def __iter__(self) -> Iterator[bytes]:
        advance, encode = self._driver.advance, self._encode
        while (frames := advance()) is not None:
            yield encode(frames)

    def close(self) -> None:
        self._driver.close()


class _AsyncBody:
    """It is not a generator: the SDK iterates a second time to drain it, and an abandoned one would need finalising."""

    def __init__(self, driver: AsyncDriver, transport: HttpTransport) -> None:
        self._driver, self._encode = driver, transport.encode

    def __aiter__(self) -> AsyncIterator[bytes]:
        return self

    async def __anext__(self) -> bytes:
        if (frames := await self._driver.advance()) is None:
            raise StopAsyncIteration
        return self._encode(frames)

    async def aclose(self) -> None:
        await self._driver.close()


@cache
def _body_class(httpx: Any, is_async: bool) -> type:
    return type(
        "GuardedStream", (_AsyncBody, httpx.AsyncByteStream) if is_async else (_SyncBody, httpx.SyncByteStream), {}
    )
