"""The seam in google-genai: `_request`, below chats and automatic function calling, and above the SDK's retries."""

import contextlib
import copy
import dataclasses
import json
import math
import re
import sys
from collections.abc import AsyncIterator, Iterator, Sequence
from functools import partial
from types import ModuleType
from typing import Any

import wrapt

from sdkguard import settings
from sdkguard.errors import Refusal, read_refusal
from sdkguard.events import Event, Reporter
from sdkguard.exceptions import also
from sdkguard.flow.call import ApiCall
from sdkguard.flow.guard import guarded
from sdkguard.sdks import bypass, http
from sdkguard.sdks.drivers import AsyncDriver, SyncDriver
from sdkguard.sdks.google.site import read_site
from sdkguard.sdks.patching import patch_method, require
from sdkguard.sdks.workers import perform, perform_async
from sdkguard.view import Json
from sdkguard.wires import GEMINI

_GENERATE = re.compile(r"([^/]*):(?:generateContent|streamGenerateContent)(?:\?|$)")


def patch(module: ModuleType) -> None:
    for name in ("_request", "_async_request"):
        require(module.BaseApiClient, name, ("http_request", "http_options", "stream"))
    for name in ("segments", "async_segments"):
        require(module.HttpResponse, name, ())
    patch_method(module.BaseApiClient, "_request", _request)
    patch_method(module.BaseApiClient, "_async_request", _request_async)
    wrapt.register_post_import_hook(_link_interactions, "google.genai.client")


def _link_interactions(module: ModuleType) -> None:
    """In 2.x the resource forgets its client, whose options the Interactions seam needs."""
    for name in ("Client", "AsyncClient"):
        kind = getattr(module, name, None)
        found = getattr(kind, "interactions", None)
        if isinstance(found, property) and found.fget and not isinstance(found.fget, partial):
            setattr(kind, "interactions", found.getter(partial(_linked, found.fget)))  # noqa: B010 - not imported


def _linked(get: Any, client: Any) -> Any:
    resource = get(client)
    with contextlib.suppress(AttributeError, TypeError):
        vars(resource).setdefault("_api_client", client._api_client)
    return resource


def invalid(message: str, events: Sequence[Event]) -> Exception:
    body = {"error": {"code": 400, "message": message, "status": "INVALID_ARGUMENT"}}
    error = also(sys.modules["google.genai.errors"].ClientError)(400, body)
    error.events = events
    return error  # type: ignore[no-any-return]


def _request(wrapped: Any, client: Any, args: tuple[Any, ...], kwargs: dict[str, Any]) -> Any:
    port = _SyncPort.of(wrapped, client, args, kwargs)
    if port is None:
        return wrapped(*args, **kwargs)
    driver = SyncDriver(guarded(port.asked, port), port)
    driver.advance()

    def segments() -> Iterator[Any]:
        try:
            while (frames := driver.advance()) is not None:
                yield from frames
        finally:
            driver.close()

    return port.shown(driver.result, segments=segments)


async def _request_async(wrapped: Any, client: Any, args: tuple[Any, ...], kwargs: dict[str, Any]) -> Any:
    port = _AsyncPort.of(wrapped, client, args, kwargs)
    if port is None:
        return await wrapped(*args, **kwargs)
    driver = AsyncDriver(guarded(port.asked, port), port)
    await driver.advance()

    async def segments() -> AsyncIterator[Any]:
        try:
            while (frames := await driver.advance()) is not None:
                for frame in frames:
                    yield frame
        finally:
            await driver.close()

    return port.shown(driver.result, async_segments=segments)


def _arguments(http_request: Any, http_options: Any = None, stream: bool = False) -> tuple[Any, Any, bool]:
    return http_request, http_options, stream


class _Port:
    def __init__(self, wrapped: Any, client: Any, asked: ApiCall, request: Any, http_options: Any) -> None:
        self.asked = asked
        self._wrapped, self._client, self._request, self._http_options = wrapped, client, request, http_options
        self._errors: Any = sys.modules["google.genai.errors"]
        self._response: Any = None
        self._segments: Any = None

    @classmethod
    def of(cls, wrapped: Any, client: Any, args: tuple[Any, ...], kwargs: dict[str, Any]) -> Any:
        """A port for this call; None if it is not ours."""
        if (chosen := settings.resolve(client)) is None:
            return None
        bypass.arrived(client)
        try:
            request, http_options, stream = _arguments(*args, **kwargs)
            found = _GENERATE.search(request.url.rpartition("/")[2])
            if found is None or not isinstance(request.data, dict):
                return None
            site = read_site(client, request, GEMINI, found[1], request.data)
            return cls(
                wrapped,
                client,
                ApiCall(
                    site,
                    chosen,
                    request.data,
                    Reporter(site.model, request.data, chosen.on_event),
                    stream,
                    request.timeout,
                ),
                request,
                http_options,
            )
        except Exception as error:
            settings.unguarded(chosen, error)
            return None

    def _hop(self, body: Json, attempt: int, timeout: float | None) -> Any:
        request = self._request
        if attempt or body is not request.data:
            headers = {**request.headers, **(http.own_idempotency_keys(request.headers, attempt) if attempt else {})}
            if timeout is not None and "X-Server-Timeout" in headers:
                headers["X-Server-Timeout"] = str(max(math.ceil(timeout), 10))  # Google refuses a deadline under 10 s
            request = dataclasses.replace(request, data=body, headers=headers, timeout=timeout or request.timeout)
        return self._wrapped(request, self._http_options, stream=self.asked.stream)

    def _text(self) -> Any:
        return self._response.response_stream[0] if self._response.response_stream else ""

    def _live(self) -> Any:
        """The HTTP library's own response, while a stream is open."""
        return self._response.response_stream if self._segments is not None else None

    def shown(self, result: Json | None, **readers: Any) -> Any:
        if result is None and not self.asked.stream:
            return self._response
        response = copy.copy(self._response)
        response.headers = {k: v for k, v in response.headers.items() if k.lower() != "content-length"}
        vars(response).update(readers if self.asked.stream else {"response_stream": [json.dumps(result)]})
        return response

    def refusal(self, error: Exception) -> Refusal | None:
        if isinstance(error, self._errors.APIError):
            return read_refusal(error.code if isinstance(error.code, int) else 400, error.details)
        return http.unsendable(error)

    def invalid(self, message: str, events: Sequence[Event]) -> Exception:
        return invalid(message, events)

    def timed_out(self) -> Exception:
        return http.httpx_of(self._client._httpx_client).ReadTimeout("the call's timeout ran out")  # type: ignore[no-any-return]


class _SyncPort(_Port):
    perform = staticmethod(perform)

    def send(self, body: Json, attempt: int, timeout: float | None) -> Any:
        self._response = self._hop(body, attempt, timeout)
        if not self.asked.stream:
            return self._text()
        self._segments = self._response.segments()
        return None

    def read(self) -> list[Any] | None:
        for segment in self._segments:
            return [segment]
        return None

    def close(self) -> None:
        if hasattr(live := self._live(), "close"):
            live.close()


class _AsyncPort(_Port):
    perform = staticmethod(perform_async)

    async def send(self, body: Json, attempt: int, timeout: float | None) -> Any:
        self._response = await self._hop(body, attempt, timeout)
        if not self.asked.stream:
            return self._text()
        self._segments = self._response.async_segments()
        return None

    async def read(self) -> list[Any] | None:
        async for segment in self._segments:
            return [segment]
        return None

    async def close(self) -> None:
        live = self._live()
        try:
            if hasattr(live, "aclose"):
                await live.aclose()
            elif hasattr(live, "release"):  # aiohttp
                live.release()
        finally:
            if live is not None and not self._segments.ag_running:
                await self._segments.aclose()
