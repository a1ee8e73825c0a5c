"""The seam in openai: `request`, through which every call passes as JSON, above the SDK's retries and signing."""

import copy
import sys
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from types import MethodType, ModuleType
from typing import Any

from sdkguard import settings
from sdkguard.errors import Refusal
from sdkguard.events import Event, Finding, Reporter
from sdkguard.exceptions import also
from sdkguard.flow.call import ApiCall
from sdkguard.flow.guard import guarded
from sdkguard.sdks import bypass, http
from sdkguard.sdks.drivers import AsyncDriver, SyncDriver
from sdkguard.sdks.functions import Handler, divert, is_diverted, own_function
from sdkguard.sdks.openai.site import read_site, share_account
from sdkguard.sdks.patching import patch_method, require
from sdkguard.view import Json
from sdkguard.wires import CHAT, RESPONSES
from sdkguard.wires.base import Wire

_RAW = "X-Stainless-Raw-Response"
_HELPER = "X-Stainless-Helper-Method"
_LISTED = Finding("non-json-value", "made a list of a history that was an iterator")


def patch(openai: ModuleType) -> None:
    base = sys.modules["openai._base_client"]
    clients = ((base.SyncAPIClient, _request, _post), (base.AsyncAPIClient, _request_async, _post_async))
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


def _copy(wrapped: Any, client: Any, args: tuple[Any, ...], kwargs: dict[str, Any]) -> Any:
    twin = wrapped(*args, **kwargs)
    if (layer := getattr(client, settings.ATTRIBUTE, None)) is not None:
        setattr(twin, settings.ATTRIBUTE, layer)
    share_account(client, twin)
    bypass.share(client, twin)
    return twin


def _post(wrapped: Any, client: Any, args: tuple[Any, ...], kwargs: dict[str, Any]) -> Any:
    if not _may_be_bypassed(client, args, kwargs):
        return wrapped(*args, **kwargs)
    with bypass.Watch(client, bypass.OPENAI_METHODS):
        return wrapped(*args, **kwargs)


def _post_async(wrapped: Any, client: Any, args: tuple[Any, ...], kwargs: dict[str, Any]) -> Any:
    async def watched() -> Any:
        with bypass.Watch(client, bypass.OPENAI_METHODS):
            return await wrapped(*args, **kwargs)

    return watched() if _may_be_bypassed(client, args, kwargs) else wrapped(*args, **kwargs)


def _may_be_bypassed(client: Any, args: tuple[Any, ...], kwargs: dict[str, Any]) -> bool:
    """Whether this is a call to guard, and something stands between `post` and the seam."""
    method = client.request
    if type(method) is MethodType and is_diverted(method.__func__):
        return False
    path = args[0] if args else kwargs.get("path")
    return isinstance(path, str) and _wire(path) is not None and settings.resolve(client) is not None


def _request(wrapped: Any, client: Any, args: tuple[Any, ...], kwargs: dict[str, Any]) -> Any:
    port = _SyncPort.of(wrapped, client, args, kwargs)
    if port is None:
        return wrapped(*args, **kwargs)
    driver = SyncDriver(guarded(port.asked, port), port)
    driver.advance()
    return port.deliver(driver)


async def _request_async(wrapped: Any, client: Any, args: tuple[Any, ...], kwargs: dict[str, Any]) -> Any:
    port = _AsyncPort.of(wrapped, client, args, kwargs)
    if port is None:
        return await wrapped(*args, **kwargs)
    driver = AsyncDriver(guarded(port.asked, port), port)
    await driver.advance()
    return port.deliver(driver) if port.raw else await port.deliver(driver)


def _arguments(cast_to: Any, options: Any, *, stream: bool = False, stream_cls: Any = None) -> tuple[Any, ...]:
    return cast_to, options, stream, stream_cls


class _Port(http.Port):
    def __init__(self, wrapped: Any, client: Any, asked: ApiCall, cast_to: Any, options: Any, stream_cls: Any) -> None:
        super().__init__(stream=asked.stream, event_key=asked.site.wire.replies.event_key)
        self.asked = asked
        self.raw = _RAW in _headers(options)  # the caller wants the SDK's wrapper of the HTTP response
        self._wrapped, self._client, self._cast_to, self._options = wrapped, client, cast_to, options
        self._stream_cls, self._httpx = stream_cls, http.httpx_of(client._client)
        self._openai: Any = sys.modules["openai"]
        self._outcome: Any = None

    @classmethod
    def of(cls, wrapped: Any, client: Any, args: tuple[Any, ...], kwargs: dict[str, Any]) -> Any:
        """A port for this call; None if it is not ours."""
        if (chosen := settings.resolve(client)) is None:
            return None
        bypass.arrived(client)
        iterating = False
        try:
            cast_to, options, stream, stream_cls = _arguments(*args, **kwargs)
            wire = _wire(options.url) if options.method.lower() == "post" else None
            if wire is None or not isinstance(options.json_data, dict):
                return None
            body = _body(options)
            if isinstance(history := body.get(wire.key), Iterator):  # the SDK cannot write it as JSON
                if _LISTED.rule in chosen.disable:
                    return None
                if chosen.mode == "repair":
                    iterating = True
                    items = list(history)
                    iterating = False
                    body = {**body, wire.key: list(map(_dumped, items))}
                Reporter(str(body.get("model") or ""), {}, chosen.on_event).emit(_LISTED._replace(path=wire.key))
                if chosen.mode != "repair":
                    return None
            if bool(body.get("stream")) != bool(stream):
                return None
            timeout = _timeout(client, options)
            seconds = getattr(timeout, "read", timeout)
            accumulated = _headers(options).get(_HELPER) == "chat.completions.stream"
            site = read_site(client, options, wire, body)
            reporter = Reporter(site.model, body, chosen.on_event)
            asked = ApiCall(site, chosen, body, reporter, bool(stream), seconds, accumulated)
            return cls(wrapped, client, asked, cast_to, options, stream_cls)
        except Exception as error:
            if iterating:
                raise  # the application's own generator has failed, which is no bug of ours
            settings.unguarded(chosen, error)
            return None

    def _hop(self, body: Json, attempt: int, timeout: float | None) -> Any:
        """Sends one request. It comes back unparsed, so that `parse()` never sees a hidden call."""
        options = self._options
        if body is not options.json_data or attempt or self.raw:
            options = copy.copy(options)
            options.json_data, options.extra_json = body, None
        if attempt:
            headers = {**self._client._custom_headers, **_headers(options)}
            options.headers = {**_headers(options), **http.own_idempotency_keys(headers, attempt)}
            options.idempotency_key = options.idempotency_key and f"{options.idempotency_key}-{attempt}"
        if timeout is not None:
            given = _timeout(self._client, options)
            limits = given.as_dict() if hasattr(given, "as_dict") else None
            options.timeout = (
                type(given)(**{k: min(v or timeout, timeout) for k, v in limits.items()}) if limits else timeout
            )
        cast_to = self._cast_to if self.raw else self._httpx.Response
        return self._wrapped(cast_to, options, stream=self.stream, stream_cls=self._stream_cls)

    def _response(self, outcome: Any) -> Any:
        self._outcome = outcome
        return outcome.http_response if self.raw else outcome

    def deliver(self, driver: SyncDriver | AsyncDriver) -> Any:
        """Lets the SDK make of the response whatever the caller asked for."""
        response, outcome, self._outcome = self.shown(driver), self._outcome, None
        if self.raw:
            outcome.http_response = response
            return outcome
        return self._client._process_response(
            cast_to=self._cast_to,
            options=self._options,
            response=response,
            stream=self.stream,
            stream_cls=self._stream_cls,
        )

    def refusal(self, error: Exception) -> Refusal | None:
        if isinstance(error, self._openai.APIStatusError):
            return http.refusal_of(error.response)
        return http.unsendable(error)

    def _unsent(self) -> Any:
        return self._httpx.Request("POST", self.asked.site.endpoint)

    def invalid(self, message: str, events: Sequence[Event]) -> Exception:
        body = {"message": message, "type": "invalid_request_error", "code": "invalid_conversation"}
        response = self._httpx.Response(400, json={"error": body}, request=self._unsent())
        error = also(self._openai.BadRequestError)(message, response=response, body=body)
        error.events = events
        return error  # type: ignore[no-any-return]

    def timed_out(self) -> Exception:
        return self._openai.APITimeoutError(request=self._unsent())  # type: ignore[no-any-return]


class _SyncPort(_Port, http.SyncPort):
    def request(self, body: Json, attempt: int, timeout: float | None) -> Any:
        return self._response(self._hop(body, attempt, timeout))


class _AsyncPort(_Port, http.AsyncPort):
    async def request(self, body: Json, attempt: int, timeout: float | None) -> Any:
        return self._response(await self._hop(body, attempt, timeout))


def _headers(options: Any) -> Mapping[str, Any]:
    return options.headers or {}


def _timeout(client: Any, options: Any) -> Any:
    return client.timeout if type(options.timeout).__name__ == "NotGiven" else options.timeout


@lru_cache(maxsize=256)
def _wire(url: str) -> Wire | None:
    path = "/" + url.partition("?")[0].rstrip("/")
    return CHAT if path.endswith("/chat/completions") else RESPONSES if path.endswith("/responses") else None


def _body(options: Any) -> Json:
    """The body as it will be sent. It is the SDK's own object wherever that can be."""
    body: Json = options.json_data
    if options.extra_json is not None:
        body = {key: value for key, value in {**body, **options.extra_json}.items() if type(value).__name__ != "Omit"}
    return body


def _dumped(item: Any) -> Any:
    return item.model_dump(mode="json", exclude_unset=True, by_alias=True) if hasattr(item, "model_dump") else item
