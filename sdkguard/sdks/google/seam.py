"""The seam in google-genai: `_request`, below chats and automatic function calling, and above the SDK's retries."""

import contextlib
import copy
import dataclasses
import itertools
import json
import math
import re
import sys
from collections.abc import AsyncIterator, Callable, Iterator, Sequence
from functools import partial
from types import ModuleType, SimpleNamespace
from typing import Any, Self

import wrapt

from sdkguard.config import settings
from sdkguard.config.options import Options
from sdkguard.events.event import Event, Finding
from sdkguard.events.exceptions import as_sdk_error
from sdkguard.flow.call import ApiCall
from sdkguard.rules.refusal import Refusal, read_refusal
from sdkguard.sdks import bypass, http, retries, unguarded
from sdkguard.sdks.drivers import AsyncDriver, SyncDriver
from sdkguard.sdks.functions import Args, Kwargs
from sdkguard.sdks.google import calls
from sdkguard.sdks.google.route import read_route
from sdkguard.sdks.google.side_calls import is_side_call, read_side_call
from sdkguard.sdks.patching import patch_method, require
from sdkguard.sdks.transport import CallReader, Unguardable, run, run_async
from sdkguard.sdks.workers import perform, perform_async, sleep, sleep_async
from sdkguard.wires import GEMINI
from sdkguard.wires.view import Json

_GENERATE = re.compile(r"([^/]*):(?:generateContent|streamGenerateContent)(?:\?|$)")


def patch(module: ModuleType) -> None:
    for name in ("_request", "_async_request"):
        require(module.BaseApiClient, name, ("http_request", "http_options", "stream"))
    for name in ("segments", "async_segments"):
        require(module.HttpResponse, name, ())
    patch_method(module.BaseApiClient, "_request", partial(run, _SyncTransport))
    patch_method(module.BaseApiClient, "_async_request", partial(run_async, _AsyncTransport))
    wrapt.register_post_import_hook(_link_interactions, "google.genai.client")


def _link_interactions(module: ModuleType) -> None:
    """Gives the resources that pass the Interactions seam their client, which holds the options. Some have none."""
    for name, resource in itertools.product(("Client", "AsyncClient"), ("interactions", "decisions")):
        kind = getattr(module, name, None)
        found = getattr(kind, resource, None)
        if isinstance(found, property) and found.fget and not isinstance(found.fget, partial):
            setattr(kind, resource, found.getter(partial(_linked, found.fget)))


def _linked(get: Any, client: Any) -> Any:
    resource = get(client)
    with contextlib.suppress(AttributeError, TypeError):
        vars(resource).setdefault("_api_client", client._api_client)
    return resource


def invalid(message: str, events: Sequence[Event]) -> Exception:
    body = {"error": {"code": 400, "message": message, "status": "INVALID_ARGUMENT"}}
    return as_sdk_error(sys.modules["google.genai.errors"].ClientError, events, 400, body)


def _arguments(http_request: Any, http_options: Any = None, stream: bool = False) -> tuple[Any, Any, bool]:
    return http_request, http_options, stream


def _body(request: Any) -> Json:
    if not isinstance(body := request.data, dict):
        raise Unguardable("the body is not a dict")
    return body


def _policy(retry_options: Any) -> Any:
    """What the SDK gives tenacity for these options."""
    return sys.modules["google.genai._api_client"].retry_args(retry_options)


def _attempts(retry_options: Any) -> int:
    return int(_policy(retry_options)["stop"].max_attempt_number)


class _Transport:
    """Sends through the client's own `_request`. A stream's frames are the JSON objects that the SDK has parsed."""

    invalid = staticmethod(invalid)
    _packed: Callable[[Json], Json] | None = None  # for a side call: makes the route's body of a repaired request

    def __init__(self, call: ApiCall, original: Any, client: Any, request: Any, http_options: Any) -> None:
        self.call = call
        self._original, self._client, self._request, self._http_options = original, client, request, http_options
        self._response: Any = None  # the SDK's latest `HttpResponse`
        self._segments: Any = None  # its frames, if it is a stream
        self._budget = retries.Budget()

    @classmethod
    def intercept(cls, original: Any, client: Any, args: Args, kwargs: Kwargs) -> Self | None:
        options, method, request_id, tally = settings.resolve(client), calls.current.get(), "", None
        if method is not None and method.client is client:
            method.has_gone_deeper, request_id, tally = True, method.request_id, method.tally
            options = settings.keep_required(method.first_options, options)  # a stream is sent long after it is opened
        if options is None:
            return None
        bypass.arrived(client)
        with CallReader(options, invalid, request_id, tally) as reader:
            request, http_options, stream = _arguments(*args, **kwargs)
            if (found := _GENERATE.search(request.url.rpartition("/")[2])) is None:
                return cls._other(original, client, request, http_options, options, reader)
            route = read_route(client, request, GEMINI, found[1], body := _body(request))
            reader.begin(route, body)
            call = ApiCall(route, options, body, reader.reporter, stream, request.timeout)
            return cls(call, original, client, request, http_options)
        return None

    @classmethod
    def _other(
        cls, original: Any, client: Any, request: Any, http_options: Any, options: Options, reader: CallReader
    ) -> Self | None:
        """For a request that asks for no reply: the transport if it is a side call."""
        if request.method.lower() != "post":
            return None
        last_step = request.url.partition("?")[0].rpartition("/")[2]
        if not is_side_call(last_step):
            unguarded.notice(client, options, request.url, request.data, reader)
            return None
        side = read_side_call(last_step, _body(request), vertex=bool(client.vertexai))
        route = read_route(client, request, GEMINI, side.model, request.data)
        reader.begin(route, side.body)
        if side.unread and (rules := [rule.name for rule in settings.required(options.rules) if rule.repair]):
            request = dataclasses.replace(request, data=side.packed(side.body))
            reader.reporter.emit(Finding(rules[0], "replaced the contents that the host ignores", "contents"))
        call = ApiCall(route, options, side.body, reader.reporter, timeout=request.timeout, purpose=side.purpose)
        transport = cls(call, original, client, request, http_options)
        transport._packed = side.packed
        return transport

    def _call_original(self, body: Json, attempt: int, timeout: float | None) -> Any:
        request = self._request
        if self._packed:
            body = request.data if body == self.call.body else self._packed(body)
        if attempt or body is not request.data:
            headers = {**request.headers, **(http.fresh_idempotency_keys(request.headers, attempt) if attempt else {})}
            if timeout is not None and "X-Server-Timeout" in headers:
                headers["X-Server-Timeout"] = str(max(math.ceil(timeout), 10))  # Google refuses a deadline under 10 s
            request = dataclasses.replace(request, data=body, headers=headers, timeout=timeout or request.timeout)
        http_options = self._http_options
        if attempt and (spent := self._budget.begin_request()):
            options = self._retry_options()
            http_options = {"retry_options": options.model_copy(update={"attempts": _attempts(options) - spent})}
        return self._original(request, http_options, stream=self.call.stream)

    def _retry_options(self) -> Any:
        """The request's own, or else the client's; None if neither has any, and so the SDK does not retry."""
        given = self._http_options
        if isinstance(given, dict):
            given = sys.modules["google.genai.types"].HttpOptions(**given)
        return getattr(given, "retry_options", None) or self._client._http_options.retry_options

    def back_off(self, status: int | None) -> float | None:
        options = self._retry_options()
        if options is None or (status and status not in (options.http_status_codes or [status])):
            return None
        if (number := self._budget.spend(_attempts(options) - 1)) is None:
            return None
        return float(_policy(options)["wait"](SimpleNamespace(attempt_number=number)))

    def _text(self) -> Any:
        return self._response.response_stream[0] if self._response.response_stream else ""

    def _open_response(self) -> Any:
        """The HTTP library's own response, while a stream is open."""
        return self._response.response_stream if self._segments is not None else None

    def _for_caller(self, result: Json | None, **readers: Any) -> Any:
        """The SDK's response, with the rewritten reply in it, or with `readers` in place of its stream's."""
        if result is None and not self.call.stream:
            return self._response
        response = copy.copy(self._response)
        response.headers = {k: v for k, v in response.headers.items() if k.lower() != "content-length"}
        vars(response).update(readers if self.call.stream else {"response_stream": [json.dumps(result)]})
        return response

    def refusal(self, error: Exception) -> Refusal | None:
        if isinstance(error, sys.modules["google.genai.errors"].APIError):
            return read_refusal(error.code if isinstance(error.code, int) else 400, error.details)
        return http.unsendable(error)

    def timed_out(self) -> Exception:
        return http.httpx_of(self._client._httpx_client).ReadTimeout("the call's timeout ran out")  # type: ignore[no-any-return]

    def failed(self, status: int, error: Json) -> Exception:
        errors = sys.modules["google.genai.errors"]
        kind = errors.ClientError if status < 500 else errors.ServerError
        return kind(status, {"error": {"code": status, **error}}, self._response)  # type: ignore[no-any-return]

    def cut_off(self) -> Exception:
        """The SDK has no exception for a lost connection, and Google's own word for one is UNAVAILABLE."""
        return self.failed(503, {"message": retries.CUT_OFF, "status": "UNAVAILABLE"})

    def is_dropped(self, error: Exception) -> bool:
        is_torn = type(error).__name__ == "UnknownApiResponseError"  # the stream ended in the middle of a chunk
        return is_torn or retries.is_dropped(error)


class _SyncTransport(_Transport):
    perform = staticmethod(perform)
    sleep = staticmethod(sleep)

    def send(self, body: Json, attempt: int, timeout: float | None) -> Any:
        self._response = self._call_original(body, attempt, timeout)
        if not self.call.stream:
            return self._text()
        self._segments = self._response.segments()
        return None

    def read(self) -> list[Any] | None:
        for segment in self._segments:
            return [segment]
        return None

    def close(self) -> None:
        if hasattr(live := self._open_response(), "close"):
            live.close()

    def deliver(self, driver: SyncDriver) -> Any:
        def segments() -> Iterator[Any]:
            with contextlib.closing(driver):
                while (frames := driver.advance()) is not None:
                    yield from frames

        return self._for_caller(driver.result, segments=segments)


class _AsyncTransport(_Transport):
    perform = staticmethod(perform_async)
    sleep = staticmethod(sleep_async)

    async def send(self, body: Json, attempt: int, timeout: float | None) -> Any:
        self._response = await self._call_original(body, attempt, timeout)
        if not self.call.stream:
            return self._text()
        self._segments = self._response.async_segments()
        return None

    async def read(self) -> list[Any] | None:
        async for segment in self._segments:
            return [segment]
        return None

    async def close(self) -> None:
        live = self._open_response()
        try:
            if hasattr(live, "aclose"):
                await live.aclose()
            elif hasattr(live, "release"):  # aiohttp
                live.release()
        finally:
            if live is not None and not self._segments.ag_running:
                await self._segments.aclose()

    def deliver(self, driver: AsyncDriver) -> Any:
        async def segments() -> AsyncIterator[Any]:
            try:
                while (frames := await driver.advance()) is not None:
                    for frame in frames:
                        yield frame
            finally:
                await driver.close()

        return self._for_caller(driver.result, async_segments=segments)
