"""The seam for Gemini's Interactions API, which takes its own route through google-genai and sends httpx requests."""

import copy
import json
import sys
from collections.abc import Sequence
from functools import partial
from types import ModuleType
from typing import Any, Self

from sdkguard.config import settings
from sdkguard.events.event import Event
from sdkguard.events.exceptions import as_sdk_error
from sdkguard.flow.call import ApiCall
from sdkguard.rules.refusal import Refusal
from sdkguard.sdks import http, retries, unguarded
from sdkguard.sdks.drivers import AsyncDriver, SyncDriver
from sdkguard.sdks.functions import Args, Kwargs
from sdkguard.sdks.google.route import read_route
from sdkguard.sdks.patching import patch_method, require
from sdkguard.sdks.transport import CallReader, Unguardable, run, run_async
from sdkguard.wires import INTERACTIONS
from sdkguard.wires.view import Json

_PARAMETERS = ("hook_ctx", "request", "is_error_status_code", "stream", "retry_config")


def patch(module: ModuleType) -> None:
    require(module.BaseSDK, "do_request", _PARAMETERS)
    require(module.AsyncBaseSDK, "do_request_async", _PARAMETERS)
    patch_method(module.BaseSDK, "do_request", partial(run, _SyncTransport))
    patch_method(module.AsyncBaseSDK, "do_request_async", partial(run_async, _AsyncTransport))


def _errors() -> Any:
    return sys.modules["google.genai._gaos.lib.compat_errors"]


def _invalid(request: Any, message: str, events: Sequence[Event]) -> Exception:
    body = {"error": {"message": message, "code": "invalid_request"}}
    response = http.httpx_of(request).Response(400, json=body, request=request)
    return as_sdk_error(_errors().BadRequestError, events, message, response=response, body=body)


class _Transport(http.HttpTransport):
    """Sends through the resource's own `do_request`, which takes a finished httpx request."""

    def __init__(self, call: ApiCall, original: Any, arguments: Kwargs) -> None:
        super().__init__(call)
        self._original, self._arguments, self._request = original, arguments, arguments["request"]
        self._httpx, self._errors = http.httpx_of(self._request), _errors()

    @classmethod
    def intercept(cls, original: Any, resource: Any, args: Args, kwargs: Kwargs) -> Self | None:
        client = getattr(resource, "_api_client", None)
        if (options := settings.resolve(client)) is None:
            return None
        arguments = dict(zip(_PARAMETERS, args, strict=False)) | kwargs
        with CallReader(options, partial(_invalid, arguments.get("request"))) as reader:
            request = arguments["request"]
            if request.method != "POST":
                return None
            if not request.url.path.endswith("/interactions"):
                if client is not None:
                    unguarded.notice(client, options, request.url.path, None, reader)
                return None
            if client is None:
                raise Unguardable("the Interactions resource does not belong to a `genai.Client`")
            body = json.loads(request.content)
            route = read_route(client, request, INTERACTIONS, str(body.get("model") or body.get("agent") or ""), body)
            timeout = (request.extensions.get("timeout") or {}).get("read")
            reader.begin(route, body)
            call = ApiCall(route, options, body, reader.reporter, bool(body.get("stream")), timeout)
            return cls(call, original, arguments)
        return None

    def _call_original(self, body: Json, attempt: int, timeout: float | None) -> Any:
        request = self._request
        if attempt or body is not self.call.body:
            headers = {name: value for name, value in request.headers.items() if name != "content-length"}
            headers |= http.fresh_idempotency_keys(headers, attempt) if attempt else {}
            extensions = dict(request.extensions)
            if timeout is not None:
                extensions["timeout"] = {k: min(v or timeout, timeout) for k, v in extensions["timeout"].items()}
            content = json.dumps(body, separators=(",", ":")).encode()
            request = self._httpx.Request("POST", request.url, headers=headers, content=content, extensions=extensions)
        arguments = {**self._arguments, "request": request}
        if attempt and (spent := self._budget.begin_request()):
            config, statuses = arguments["retry_config"]
            arguments["retry_config"] = (fewer := copy.copy(config)), statuses
            fewer.max_retries -= spent
        return self._original(**arguments)

    def deliver(self, driver: SyncDriver | AsyncDriver) -> Any:
        response = super().deliver(driver)
        if self.call.stream and "json" in response.headers.get("content-type", ""):
            # That was the first attempt's error. The SDK goes by this header, and a stream may yet follow.
            response.headers["content-type"] = "text/event-stream"
        return response

    def back_off(self, status: int | None) -> float | None:
        config, _ = self._arguments.get("retry_config") or (None, None)
        if config is None or config.strategy != "attempt-count-backoff" or not (shape := config.backoff):
            return None
        if status and (listed := config.status_codes_override) and str(status) not in listed:
            return None
        if (number := self._budget.spend(config.max_retries or 0)) is None:
            return None
        interval = sys.modules[type(config).__module__]._get_sleep_interval
        limits = shape.initial_interval, shape.max_interval, shape.exponent
        return float(interval(None, *limits, number - 1, True, shape.jitter_ms))

    def _error(self, response: Any) -> Exception:
        """The SDK's exception for a refusal. The SDK makes it above this seam, too early for a stream's retries."""
        cause = self._errors.GenAiError("API error occurred", response, response.text)
        return self._errors.wrap_sdk_error(cause)  # type: ignore[no-any-return]

    def refusal(self, error: Exception) -> Refusal | None:
        return http.refusal_of(error.response) if isinstance(error, self._errors.APIStatusError) else None

    def invalid(self, message: str, events: Sequence[Event]) -> Exception:
        return _invalid(self._request, message, events)

    def timed_out(self) -> Exception:
        return self._errors.APITimeoutError(self._request)  # type: ignore[no-any-return]

    def failed(self, status: int, error: Json) -> Exception:
        return self._error(self._as_refusal(status, error))

    def cut_off(self) -> Exception:
        return self._errors.APIConnectionError(message=retries.CUT_OFF, request=self._request)  # type: ignore[no-any-return]

    def is_dropped(self, error: Exception) -> bool:
        return retries.is_dropped(error.__cause__ if isinstance(error, self._errors.APIConnectionError) else error)


class _SyncTransport(_Transport, http.SyncHttpTransport):
    def request(self, body: Json, attempt: int, timeout: float | None) -> Any:
        response = self._call_original(body, attempt, timeout)
        if response.status_code >= 400:
            response.read()
            raise self._error(response)
        return response


class _AsyncTransport(_Transport, http.AsyncHttpTransport):
    async def request(self, body: Json, attempt: int, timeout: float | None) -> Any:
        response = await self._call_original(body, attempt, timeout)
        if response.status_code >= 400:
            await response.aread()
            raise self._error(response)
        return response
