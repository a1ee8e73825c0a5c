"""Real SDK clients on an in-process transport. The only code here that imports an SDK, and only when called."""

import importlib
import ssl
import time
from collections.abc import AsyncIterator, Callable, Iterator
from functools import cache
from types import ModuleType
from typing import Any

from ._delivery import KEEP_ALIVE_SECONDS, KeepAlive
from ._exchange import Exchange, read_chunks
from ._hosts import HOSTS, base_url

Handler = Callable[[str, str, dict[str, str], bytes], Exchange]


def openai_client(handle: Handler, host: str | None, aio: bool, azure: bool, options: dict[str, Any]) -> Any:
    sdk = _sdk("openai", "openai")
    http = _http_module(sdk.DefaultHttpxClient)
    options = {"max_retries": 0, **options}
    options.setdefault("http_client", (http.AsyncClient if aio else http.Client)(**_transport(http, handle)))
    if azure:
        options.setdefault("api_version", "2025-04-01-preview")
    if azure and "base_url" not in options:
        address = host or HOSTS["azure"][0]
        options.setdefault("azure_endpoint", address if "://" in address else f"https://{address}")
    else:
        options.setdefault("base_url", base_url(host or "openai"))
    return getattr(sdk, f"{'Async' if aio else ''}{'Azure' if azure else ''}OpenAI")(**options)


def google_client(handle: Handler, vertex: bool, api_key: str, http_options: dict[str, Any]) -> Any:
    sdk = _sdk("google.genai", "google-genai")
    internals = importlib.import_module("google.genai._api_client")
    http = _http_module(getattr(internals, "SyncHttpx2Client", None) or internals.SyncHttpxClient)
    options = {
        "base_url": f"https://{HOSTS['vertex' if vertex else 'google'][0]}/",
        "httpx_client": http.Client(**_transport(http, handle)),
        "httpx_async_client": http.AsyncClient(**_transport(http, handle)),
        # Without these the SDK loads the system's certificates three times for each client.
        "client_args": {"verify": _ssl_context()},
        "async_client_args": {"verify": _ssl_context(), "ssl": _ssl_context()},
    }
    return sdk.Client(vertexai=vertex, api_key=api_key, http_options=options | http_options)


def _sdk(module: str, package: str) -> ModuleType:
    try:
        return importlib.import_module(module)
    except ImportError as missing:
        raise ImportError(f"this client needs the {module} SDK: pip install {package}") from missing


def _http_module(client_class: type) -> ModuleType:
    """httpx or httpx2, whichever this SDK is built on."""
    packages = (base.__module__.partition(".")[0] for base in client_class.__mro__)
    return importlib.import_module(next(name for name in packages if name in ("httpx", "httpx2")))


@cache
def _ssl_context() -> ssl.SSLContext:
    return ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)


def _transport(http: ModuleType, handle: Handler) -> dict[str, Any]:
    def respond(request: Any) -> Any:
        exchange = handle(request.method, str(request.url), dict(request.headers), request.content)
        return http.Response(exchange.status, headers=exchange.response_headers, stream=_body_class(http)(exchange))

    return {"transport": http.MockTransport(respond), "trust_env": False}


class _Body:
    http: ModuleType

    def __init__(self, exchange: Exchange) -> None:
        self._exchange = exchange

    def __iter__(self) -> Iterator[bytes]:
        for chunk in self._chunks():
            if isinstance(chunk, KeepAlive):
                time.sleep(KEEP_ALIVE_SECONDS)
            yield chunk

    async def __aiter__(self) -> AsyncIterator[bytes]:
        for chunk in self._chunks():
            if isinstance(chunk, KeepAlive):
                # Both SDKs depend on anyio, and it works under asyncio and trio.
                await importlib.import_module("anyio").sleep(KEEP_ALIVE_SECONDS)
            yield chunk

    def _chunks(self) -> Iterator[bytes]:
        yield from read_chunks(self._exchange)
        if self._exchange.dropped:
            message = "peer closed connection without sending complete message body (incomplete chunked read)"
            raise self.http.RemoteProtocolError(message)

    def close(self) -> None:
        self._exchange.closed = True

    async def aclose(self) -> None:
        self.close()


@cache
def _body_class(http: ModuleType) -> type:
    return type("Body", (_Body, http.SyncByteStream, http.AsyncByteStream), {"http": http})
