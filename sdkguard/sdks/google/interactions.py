"""The seam for Gemini's Interactions API, which takes its own route through google-genai and sends httpx requests."""

import json
import sys
from collections.abc import Sequence
from types import ModuleType
from typing import Any

from sdkguard import settings
from sdkguard.errors import Refusal
from sdkguard.events import Event, Reporter
from sdkguard.exceptions import also
from sdkguard.flow.call import ApiCall
from sdkguard.flow.guard import guarded
from sdkguard.sdks import http
from sdkguard.sdks.drivers import AsyncDriver, SyncDriver
from sdkguard.sdks.google.site import read_site
from sdkguard.sdks.patching import patch_method, require
from sdkguard.view import Json
from sdkguard.wires import INTERACTIONS

_PARAMETERS = ("hook_ctx", "request", "is_error_status_code", "stream", "retry_config")


def patch(module: ModuleType) -> None:
    require(module.BaseSDK, "do_request", _PARAMETERS)
    require(module.AsyncBaseSDK, "do_request_async", _PARAMETERS)
    patch_method(module.BaseSDK, "do_request", _request)
    patch_method(module.AsyncBaseSDK, "do_request_async", _request_async)


def _request(wrapped: Any, resource: Any, args: tuple[Any, ...], kwargs: dict[str, Any]) -> Any:
    port = _SyncPort.of(wrapped, resource, args, kwargs)
    if port is None:
        return wrapped(*args, **kwargs)
    driver = SyncDriver(guarded(port.asked, port), port)
    driver.advance()
    return port.shown(driver)


async def _request_async(wrapped: Any, resource: Any, args: tuple[Any, ...], kwargs: dict[str, Any]) -> Any:
    port = _AsyncPort.of(wrapped, resource, args, kwargs)
    if port is None:
        return await wrapped(*args, **kwargs)
    driver = AsyncDriver(guarded(port.asked, port), port)
    await driver.advance()
    return port.shown(driver)


class _Port(http.Port):
    def __init__(self, wrapped: Any, asked: ApiCall, arguments: dict[str, Any]) -> None:
        super().__init__(stream=asked.stream, event_key=INTERACTIONS.replies.event_key)
        self.asked = asked
        self._wrapped, self._arguments, self._request = wrapped, arguments, arguments["request"]
        self._httpx = http.httpx_of(self._request)
        self._errors: Any = sys.modules["google.genai._gaos.lib.compat_errors"]

    @classmethod
    def of(cls, wrapped: Any, resource: Any, args: tuple[Any, ...], kwargs: dict[str, Any]) -> Any:
        """A port for this call; None if it is not ours."""
        client = getattr(resource, "_api_client", None)
        if client is None or (chosen := settings.resolve(client)) is None:
            return None
        try:
            arguments = dict(zip(_PARAMETERS, args, strict=False)) | kwargs
            request = arguments["request"]
            if request.method != "POST" or not request.url.path.endswith("/interactions"):
                return None
            body = json.loads(request.content)
            model = str(body.get("model") or body.get("agent") or "")
            site = read_site(client, request, INTERACTIONS, model, body)
            timeout = (request.extensions.get("timeout") or {}).get("read")
            return cls(
                wrapped,
                ApiCall(
                    site, chosen, body, Reporter(site.model, body, chosen.on_event), bool(body.get("stream")), timeout
                ),
                arguments,
            )
        except Exception as error:
            settings.unguarded(chosen, error)
            return None

    def _hop(self, body: Json, attempt: int, timeout: float | None) -> Any:
        request = self._request
        if attempt or body is not self.asked.body:
            headers = {name: value for name, value in request.headers.items() if name != "content-length"}
            headers |= http.own_idempotency_keys(headers, attempt) if attempt else {}
            extensions = dict(request.extensions)
            if timeout is not None:
                extensions["timeout"] = {k: min(v or timeout, timeout) for k, v in extensions["timeout"].items()}
            content = json.dumps(body, separators=(",", ":")).encode()
            request = self._httpx.Request("POST", request.url, headers=headers, content=content, extensions=extensions)
        return self._wrapped(**{**self._arguments, "request": request})

    def _error(self, response: Any) -> Exception:
        """The exception that the SDK makes of a refusal further up, where a later round of a stream never gets."""
        cause = self._errors.GenAiError("API error occurred", response, response.text)
        return self._errors.wrap_sdk_error(cause)  # type: ignore[no-any-return]

    def refusal(self, error: Exception) -> Refusal | None:
        return http.refusal_of(error.response) if isinstance(error, self._errors.APIStatusError) else None

    def invalid(self, message: str, events: Sequence[Event]) -> Exception:
        body = {"error": {"message": message, "code": "invalid_request"}}
        response = self._httpx.Response(400, json=body, request=self._request)
        error = also(self._errors.BadRequestError)(message, response=response, body=body)
        error.events = events
        return error  # type: ignore[no-any-return]

    def timed_out(self) -> Exception:
        return self._errors.APITimeoutError(self._request)  # type: ignore[no-any-return]


class _SyncPort(_Port, http.SyncPort):
    def request(self, body: Json, attempt: int, timeout: float | None) -> Any:
        response = self._hop(body, attempt, timeout)
        if response.status_code >= 400:
            response.read()
            raise self._error(response)
        return response


class _AsyncPort(_Port, http.AsyncPort):
    async def request(self, body: Json, attempt: int, timeout: float | None) -> Any:
        response = await self._hop(body, attempt, timeout)
        if response.status_code >= 400:
            await response.aread()
            raise self._error(response)
        return response
