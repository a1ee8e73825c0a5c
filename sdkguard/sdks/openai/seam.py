"""The seam in openai: `request`, through which every call passes as JSON, above the SDK's retries and signing."""

import copy
import sys
from collections.abc import Iterator, Mapping, Sequence
from contextvars import ContextVar
from functools import lru_cache, partial
from types import MethodType, ModuleType
from typing import Any, Self

from sdkguard.config import settings
from sdkguard.config.options import Options
from sdkguard.events.event import Event, Finding
from sdkguard.events.exceptions import as_sdk_error
from sdkguard.events.reporter import new_request_id
from sdkguard.flow.call import ApiCall
from sdkguard.flow.purpose import COMPACT, COUNT_RESPONSES, Purpose
from sdkguard.rules.refusal import Refusal
from sdkguard.sdks import bypass, http, retries, unguarded
from sdkguard.sdks.drivers import AsyncDriver, SyncDriver
from sdkguard.sdks.functions import Args, Handler, Kwargs, divert, is_diverted, own_function
from sdkguard.sdks.openai.route import read_route, share_account
from sdkguard.sdks.patching import patch_method, require
from sdkguard.sdks.transport import CallReader, Unguardable, run, run_async
from sdkguard.state.route import Route
from sdkguard.wires import CHAT, RESPONSES
from sdkguard.wires.base import Wire
from sdkguard.wires.view import Json

_RAW = "X-Stainless-Raw-Response"
_HELPER = "X-Stainless-Helper-Method"
_RETRY_COUNT = "x-stainless-retry-count"
_LISTED = Finding("non-json-value", "made a list of a history that was an iterator")
# By the end of the path: the wire, and the purpose of a call that asks for no reply.
_ROUTES: dict[str, tuple[Wire, Purpose | None]] = {
    "/chat/completions": (CHAT, None),
    "/responses": (RESPONSES, None),
    "/responses/compact": (RESPONSES, COMPACT),
    "/responses/input_tokens": (RESPONSES, COUNT_RESPONSES),
}
_reserved_id: ContextVar[str] = ContextVar("sdkguard_reserved_id", default="")


def patch(openai: ModuleType) -> None:
    base = sys.modules["openai._base_client"]
    clients = (
        (base.SyncAPIClient, partial(run, _SyncTransport), _post),
        (base.AsyncAPIClient, partial(run_async, _AsyncTransport), _post_async),
    )
    for client, _, _ in clients:
        require(client, "request", ("cast_to", "options", "stream", "stream_cls"))
        require(client, "_process_response", ("cast_to", "options", "response", "stream", "stream_cls"))
    for client, request, post in clients:
        patch_method(client, "request", request)
        # The guard works without the following, so a method that cannot be found is left alone.
        others: list[tuple[type, str, Handler]] = [(client, "post", post)]
        for kind in _descendants(client):
            others += [(kind, name, _copy) for name in {"copy", "with_options"} & vars(kind).keys()]
        for kind, name, handler in others:
            if function := own_function(kind, name):
                divert(function, handler)


def _descendants(kind: type) -> Iterator[type]:
    child: type
    for child in kind.__subclasses__():
        yield child
        yield from _descendants(child)


def _copy(original: Any, client: Any, args: Args, kwargs: Kwargs) -> Any:
    twin = original(*args, **kwargs)
    if (layer := getattr(client, settings.ATTRIBUTE, None)) is not None:
        setattr(twin, settings.ATTRIBUTE, layer)
    share_account(client, twin)
    bypass.share(client, twin)
    return twin


def _post(original: Any, client: Any, args: Args, kwargs: Kwargs) -> Any:
    if not _may_be_bypassed(client, args, kwargs):
        return original(*args, **kwargs)
    with bypass.Watch(client, bypass.OPENAI_METHODS):
        return original(*args, **kwargs)


def _post_async(original: Any, client: Any, args: Args, kwargs: Kwargs) -> Any:
    async def watched() -> Any:
        with bypass.Watch(client, bypass.OPENAI_METHODS):
            return await original(*args, **kwargs)

    return watched() if _may_be_bypassed(client, args, kwargs) else original(*args, **kwargs)


def _may_be_bypassed(client: Any, args: Args, kwargs: Kwargs) -> bool:
    """Whether this is a call to guard, and something stands between `post` and the seam."""
    method = client.request
    if type(method) is MethodType and is_diverted(method.__func__):
        return False
    path = args[0] if args else kwargs.get("path")
    return isinstance(path, str) and _guarded_as(path) is not None and settings.resolve(client) is not None


def reserve_request_id() -> str:
    """The id of the call that is about to reach the seam, for events of the fast path, which runs before it."""
    _reserved_id.set(request_id := new_request_id())
    return request_id


def _arguments(cast_to: Any, options: Any, *, stream: bool = False, stream_cls: Any = None) -> tuple[Any, ...]:
    return cast_to, options, stream, stream_cls


class _Transport(http.HttpTransport):
    """Sends through the client's own `request`, so its retries, signing and HTTP client all still apply."""

    def __init__(self, call: ApiCall, original: Any, client: Any, cast_to: Any, options: Any, stream_cls: Any) -> None:
        super().__init__(call)
        self._original, self._client, self._cast_to, self._options = original, client, cast_to, options
        self._stream_cls, self._httpx = stream_cls, http.httpx_of(client._client)
        self._wants_raw = _RAW in _headers(options)  # the caller wants the SDK's wrapper of the HTTP response
        self._wrapper: Any = None

    @classmethod
    def intercept(cls, original: Any, client: Any, args: Args, kwargs: Kwargs) -> Self | None:
        if (chosen := settings.resolve(client)) is None:
            return None
        bypass.arrived(client)
        if request_id := _reserved_id.get():
            _reserved_id.set("")
        with CallReader(chosen, partial(_invalid, client), request_id) as reader:
            cast_to, options, stream, stream_cls = _arguments(*args, **kwargs)
            if options.method.lower() != "post":
                return None
            if (found := _guarded_as(options.url)) is None:
                unguarded.notice(client, chosen, options.url, options.json_data, reader)
                return None
            (wire, purpose), body = found, _body(options)
            if purpose and stream:
                raise Unguardable("this route is not known to stream")
            route = read_route(client, options, wire, body)
            if isinstance(body.get(wire.key), Iterator):
                body = _with_listed_history(body, route, chosen, reader)
            if bool(body.get("stream")) != bool(stream):
                raise Unguardable("`stream` in the body differs from the `stream` argument")
            timeout = _timeout(client, options)
            seconds = getattr(timeout, "read", timeout)
            accumulated = _headers(options).get(_HELPER) == "chat.completions.stream"
            reader.begin(route, body)
            call = ApiCall(route, chosen, body, reader.reporter, bool(stream), seconds, accumulated, purpose)
            return cls(call, original, client, cast_to, options, stream_cls)
        return None

    def _call_original(self, body: Json, attempt: int, timeout: float | None) -> Any:
        """Sends one request. It comes back unparsed, so that `parse()` never sees a hidden call."""
        options = self._options
        if body is not options.json_data or attempt or self._wants_raw:
            options = copy.copy(options)
            options.json_data, options.extra_json = body, None
        if attempt:
            headers = {**self._client._custom_headers, **_headers(options)}
            options.headers = {**_headers(options), **http.fresh_idempotency_keys(headers, attempt)}
            options.idempotency_key = options.idempotency_key and f"{options.idempotency_key}-{attempt}"
            if spent := self._budget.begin_request():
                options.max_retries = options.get_max_retries(self._client.max_retries) - spent
        if timeout is not None:
            given = _timeout(self._client, options)
            limits = given.as_dict() if hasattr(given, "as_dict") else None
            options.timeout = (
                type(given)(**{k: min(v or timeout, timeout) for k, v in limits.items()}) if limits else timeout
            )
        cast_to = self._cast_to if self._wants_raw else self._httpx.Response
        return self._original(cast_to, options, stream=self.call.stream, stream_cls=self._stream_cls)

    def _http_response(self, outcome: Any) -> Any:
        if not self._wants_raw:
            return outcome
        self._wrapper = outcome
        return outcome.http_response

    def deliver(self, driver: SyncDriver | AsyncDriver) -> Any:
        """Lets the SDK parse the response into whatever the caller asked for."""
        response, wrapper, self._wrapper = super().deliver(driver), self._wrapper, None
        if self._wants_raw:
            wrapper.http_response = response
            return wrapper
        return self._client._process_response(
            cast_to=self._cast_to,
            options=self._options,
            response=response,
            stream=self.call.stream,
            stream_cls=self._stream_cls,
        )

    def refusal(self, error: Exception) -> Refusal | None:
        if isinstance(error, sys.modules["openai"].APIStatusError):
            return http.refusal_of(error.response)
        return http.unsendable(error)

    def invalid(self, message: str, events: Sequence[Event]) -> Exception:
        return _invalid(self._client, message, events, self.call.route.endpoint)

    def timed_out(self) -> Exception:
        request = self._httpx.Request("POST", self.call.route.endpoint)
        return sys.modules["openai"].APITimeoutError(request=request)  # type: ignore[no-any-return]

    def failed(self, status: int, error: Json) -> Exception:
        return self._client._make_status_error_from_response(self._as_refusal(status, error))  # type: ignore[no-any-return]

    def cut_off(self) -> Exception:
        kind = sys.modules["openai"].APIConnectionError
        return kind(message=retries.CUT_OFF, request=self._response.request)  # type: ignore[no-any-return]

    is_dropped = staticmethod(retries.is_dropped)  # what the SDK has retried, it raises as an error of its own

    def back_off(self, status: int | None) -> float | None:
        allowed, response = self._options.get_max_retries(self._client.max_retries), self._response
        by_sdk = "" if response is None else response.request.headers.get(_RETRY_COUNT, "")
        if (number := self._budget.spend(allowed, int(by_sdk) if by_sdk.isdecimal() else 0)) is None:
            return None
        headers = None if response is None else response.headers
        return float(self._client._calculate_retry_timeout(allowed - number + 1, self._options, headers))


class _SyncTransport(_Transport, http.SyncHttpTransport):
    def request(self, body: Json, attempt: int, timeout: float | None) -> Any:
        return self._http_response(self._call_original(body, attempt, timeout))


class _AsyncTransport(_Transport, http.AsyncHttpTransport):
    async def request(self, body: Json, attempt: int, timeout: float | None) -> Any:
        return self._http_response(await self._call_original(body, attempt, timeout))


def _invalid(client: Any, message: str, events: Sequence[Event], url: str = "") -> Exception:
    httpx = http.httpx_of(client._client)
    body = {"message": message, "type": "invalid_request_error", "code": "invalid_conversation"}
    response = httpx.Response(400, json={"error": body}, request=httpx.Request("POST", url or str(client.base_url)))
    return as_sdk_error(sys.modules["openai"].BadRequestError, events, message, response=response, body=body)


def _headers(options: Any) -> Mapping[str, Any]:
    return options.headers or {}


def _timeout(client: Any, options: Any) -> Any:
    return client.timeout if type(options.timeout).__name__ == "NotGiven" else options.timeout


@lru_cache(maxsize=256)
def _guarded_as(url: str) -> tuple[Wire, Purpose | None] | None:
    path = "/" + url.partition("?")[0].rstrip("/")
    return next((found for end, found in _ROUTES.items() if path.endswith(end)), None)


def _body(options: Any) -> Json:
    """The body as it will be sent. It is the SDK's own object wherever that can be."""
    if not isinstance(body := options.json_data, dict):
        raise Unguardable("the body is not a dict")
    if options.extra_json is not None:
        body = {key: value for key, value in {**body, **options.extra_json}.items() if type(value).__name__ != "Omit"}
    return body


def _with_listed_history(body: Json, route: Route, options: Options, reader: CallReader) -> Json:
    """The SDK cannot write an iterator as JSON, and the flow must read the history more than once."""
    key = route.wire.key
    if _LISTED.rule not in options.disable:
        if options.mode == "repair":
            reader.in_application = True
            items = list(body[key])
            reader.in_application = False
            body = {**body, key: list(map(_dumped, items))}
        reader.begin(route, body)
        reader.reporter.emit(_LISTED._replace(path=key))
        reader.reporter.ended("raised" if options.mode == "raise" else "rescued")
    if isinstance(body[key], Iterator):
        raise Unguardable(f"`{key}` is an iterator, not a list")
    return body


def _dumped(item: Any) -> Any:
    return item.model_dump(mode="json", exclude_unset=True, by_alias=True) if hasattr(item, "model_dump") else item
