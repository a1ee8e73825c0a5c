"""The simulated provider: route a request, check it, ask the script, write the reply."""

import base64
import json
import secrets
import threading
from collections.abc import Callable, Collection, Sequence
from contextlib import AbstractContextManager
from types import MappingProxyType
from typing import Any
from urllib.parse import SplitResult, unquote, urlsplit

from . import _delivery
from ._answer import Answer, answer_with
from ._clients import google_client, openai_client
from ._envelopes import envelope
from ._exchange import Exchange
from ._hosts import HOSTS, host_named, host_of, traits_of
from ._incoming import Incoming, Settings
from ._items import as_read
from ._memory import Json, Memory
from ._request import Request
from ._routes import Route, route_of
from ._rules import first_refusal, known_rules
from ._script import Error, Reply, parts_of
from ._server import serving
from ._tokens import Meter, Prefix
from ._wires import WIRES
from ._wires.common import dumps
from ._wires.responses import known_events

Script = Sequence[Reply] | Callable[[Request], Reply]


class Provider:
    """A scripted model behind the checks that real hosts make.

    It serves Chat Completions, Responses, ``generateContent`` and Interactions, and is thread-safe. It also serves
    ``responses.compact``, ``responses.input_tokens.count``, ``models.count_tokens`` and ``caches.create``, which use up
    no reply of the script. Any other path gets a 404.

    Args:
        script: The replies in order, or a function from a ``Request`` to a reply. A reply is a string, a part such as
            ``call(...)``, or a list of them. A refused request uses up none, and after the last the answer is "ok".
        window: The context window in tokens. History that the server holds counts too. With ``truncation="auto"``,
            OpenAI and Azure drop the oldest items until the rest fits; the stored chain stays whole.
        max_output: The largest output cap that the model accepts.
        like: Behave as this host at every address, as a gateway would.
        like_model: Behave as this model under every name, as an Azure deployment would.
        refuse: Names of refusals to make for every host and model. Of a refusal with several forms this forces only
            the first; use ``like`` and ``like_model`` for the others.
        accept: Names of refusals to leave out.
        refused_images: Images, as bytes or URLs, that the host's filter refuses.
        spread_calls: False streams all calls in one chunk, on Chat Completions and ``generateContent``.
        split_bytes: Deliver replies in pieces of this many bytes, instead of one event at a time.
        omit_events: Types of event to leave out of Responses streams.
        quirks: Reproduce hosts' faults on Chat Completions: Google's missing ``index``, its empty ids before Gemini 3
            and its ``stop`` after calls; a repeated ``role`` (Google, OpenRouter, Ollama); Azure's empty first chunk.
        seed: Makes ids and signatures repeatable. Providers with one seed accept each other's signatures.
        log: False keeps no log and only the 64 latest stored responses, for soak runs.

    Attributes:
        requests: The log, with an ``Exchange`` for each request.
        api_key: The clients' default key, which differs for each provider.
        script, window, max_output: As above. They can be set at any time.

    A request's address decides its host, and an unknown address behaves as OpenAI, Azure, the Gemini API or Vertex, by
    its path. A model whose name holds ``text-only``, ``no-tools`` or ``no-system`` refuses media, tools or a system
    prompt. Google's hosts take a model for Gemini unless its name is of another family, such as Gemma or Claude.

    Gemini 3 and later sign the first call of a round, and native text replies. They want a call's signature back within
    the current turn, and refuse one that this provider did not issue on that host, except the documented placeholders.
    On Responses, the o-series, GPT-5 and later put a reasoning item before their output. A previous response or
    interaction, or an ``item_reference``, must have been stored; a ``conversation`` starts when its id is first used.

    Tokens are the simulation's own: numbers, base64 and CJK text cost more than prose, and an image costs 258. The
    longest run of whole messages that began an earlier request with the same tools, model and key counts as cached.

    Replies are never checked against ``tool_choice``, an output schema or the output cap. Gemini 2.5 signs nothing,
    although the real model often does. Groq's ``failed_generation`` is empty, and Vertex sends no ``partialArgs``.
    """

    def __init__(
        self,
        script: Script | None = None,
        *,
        window: int | None = None,
        max_output: int | None = None,
        like: str | None = None,
        like_model: str | None = None,
        refuse: Collection[str] = (),
        accept: Collection[str] = (),
        refused_images: Collection[bytes | str] = (),
        spread_calls: bool = True,
        split_bytes: int | None = None,
        omit_events: Collection[str] = (),
        quirks: bool = True,
        seed: int | None = None,
        log: bool = True,
    ) -> None:
        for name, size in {"window": window, "max_output": max_output, "split_bytes": split_bytes}.items():
            if size is not None and (not isinstance(size, int) or size < 1):
                raise ValueError(f"{name} must be a positive integer or None, not {size!r}")
        if like is not None and host_named(like) is None:
            raise ValueError(f"unknown host like={like!r}; choose from {', '.join(HOSTS)}")
        self.window = window
        self.max_output = max_output
        self.requests: list[Exchange] = []
        # Never seeded: state that is kept by account must not pass from one test to the next.
        self.api_key = f"simulated-{secrets.token_hex(12)}"
        self._like, self._like_model = like and host_named(like), like_model
        self._refuse, self._accept = known_rules(refuse), known_rules(accept)
        self._images = tuple(i if isinstance(i, str) else base64.b64encode(i).decode() for i in refused_images)
        self._spread_calls, self._split_bytes, self._quirks, self._log = spread_calls, split_bytes, quirks, log
        self._omit_events = known_events(omit_events)
        self._memory, self._meter, self._lock = Memory(seed, bounded=not log), Meter(), threading.Lock()
        self.script = script

    @property
    def script(self) -> Script | None:
        """The replies in order, or a function of the request. Setting it starts the new script from its top."""
        return self._script

    @script.setter
    def script(self, script: Script | None) -> None:
        if not (script is None or callable(script) or isinstance(script, list | tuple)):
            raise TypeError(f"script must be a list of replies or a function, not {type(script).__name__}")
        self._replies = iter([] if script is None or callable(script) else [parts_of(reply) for reply in script])
        self._script = script

    def openai(
        self,
        host: str | None = None,
        *,
        aio: bool = False,
        azure: bool = False,
        api_key: str | None = None,
        **client_kwargs: Any,
    ) -> Any:
        """A bare openai client whose requests stay in this process. ``host`` is a name, an address or a base URL.

        The names are openai, azure, google, vertex, openrouter, deepseek, mistral, groq, kimi, xai, anthropic,
        dashscope, minimax, llama.cpp (localhost:8080), vllm (localhost:8000) and ollama (localhost:11434). ``aio``
        makes it async, and ``azure`` an Azure client. Other arguments go to the client; ``max_retries`` defaults to 0.
        """
        return openai_client(self._handle, host, aio, azure, {"api_key": api_key or self.api_key, **client_kwargs})

    def google(self, *, vertex: bool = False, api_key: str | None = None, **http_options: Any) -> Any:
        """A bare google-genai client whose requests, those of ``.aio`` too, stay in this process."""
        return google_client(self._handle, vertex, api_key or self.api_key, http_options)

    def serve(self) -> AbstractContextManager[str]:
        """Listen on a free loopback port, and give its URL. What the script raised is raised on leaving.

        The URL is google-genai's ``base_url``. For openai's, add ``/v1``.
        """
        return serving(self._handle)

    def _handle(self, method: str, url: str, headers: dict[str, str], raw: bytes) -> Exchange:
        exchange = Exchange(url, headers, raw)
        exchange.response_headers["content-type"] = "application/json"
        if self._log:
            self.requests.append(exchange)
        address = urlsplit(url)
        routed = route_of(unquote(address.path)) if method == "POST" else None
        host = self._like or host_of(address, routed[0].wire if routed else "")
        with self._lock:
            exchange.response_headers["x-request-id"] = self._memory.item_id("req")
        if routed is None:
            return _fail(exchange, host, Error(f"Invalid URL ({method} {address.path})", 404), "unknown-url")
        route, model = routed
        exchange.wire = route.wire
        try:
            with self._lock:
                request, prefixes = self._read(exchange, address, host, route, model)
                refused = first_refusal(request, self._refuse, self._accept)
                if route.reply and not refused:
                    return self._write_aside(exchange, route, route.reply(request), prefixes)
                view = _view(request) if callable(self._script) and not refused else None
        except (AttributeError, LookupError, TypeError, ValueError) as cause:
            message = f"The request body does not have the shape of {route.wire}: {type(cause).__name__}: {cause}"
            return _fail(exchange, host, Error(message), "unreadable-request")
        if refused:
            exchange.rule, error = refused
            if not (error.in_stream and request.stream):
                return _fail(exchange, host, error, exchange.rule)
            exchange.refusal = error.message
            with self._lock:
                return self._write(exchange, request, Answer(error=error))
        return self._answer(exchange, request, view, prefixes)

    def _read(
        self, exchange: Exchange, address: SplitResult, host: str, route: Route, model: str | None
    ) -> tuple[Incoming, list[Prefix]]:
        body = exchange.body = json.loads(exchange.raw)
        model = exchange.model = model or body.get("model") or body.get("agent") or ""
        if route.name == "gemini-cache":  # its body has the model's whole resource name
            model = exchange.model = model.rpartition("/")[2]
        streamed = not route.reply and (":stream" in unquote(address.path) or body.get("stream") is True)
        settings = Settings(
            self.window, self.max_output, self._images, self._spread_calls, self._quirks, self._omit_events
        )
        traits = traits_of(host, self._like_model or model)
        request = Incoming(
            route.name, route.wire, host, model, traits, exchange.raw, body, streamed, settings, self._memory
        )
        preamble = WIRES[route.wire].load(request)
        account = [exchange.headers.get(name) for name in ("authorization", "api-key", "x-goog-api-key")]
        prefixes = self._meter.measure((host, model, *account), [*preamble, *map(as_read, request.history)])
        request.tokens = prefixes[-1].tokens
        return request, prefixes

    def _answer(self, exchange: Exchange, request: Incoming, view: Request | None, prefixes: list[Prefix]) -> Exchange:
        # Outside the lock: a script may wait for another thread's request.
        script = self._script
        parts = parts_of(script(view)) if view and callable(script) else None
        with self._lock:
            parts = next(self._replies, parts_of("ok")) if parts is None else parts
            answer = answer_with(request, parts)
            if answer.error and not (answer.error.in_stream and request.stream):
                return _fail(exchange, request.host, answer.error, None)
            exchange.cached_tokens = answer.cached_tokens = self._meter.serve(prefixes)
            exchange.input_tokens, exchange.output_tokens = request.tokens, answer.output_tokens
            exchange.refusal = answer.error.message if answer.error else None
            return self._write(exchange, request, answer)

    def _write(self, exchange: Exchange, request: Incoming, answer: Answer) -> Exchange:
        wire = WIRES[request.wire]
        exchange.streamed, exchange.signatures = request.stream, answer.signatures
        if request.stream:
            exchange.response_headers["content-type"] = "text/event-stream"
            exchange.chunks = _delivery.streamed(wire.stream(request, answer), answer, request.wire, self._split_bytes)
        else:
            exchange.chunks = _delivery.whole(dumps(wire.whole(request, answer)), answer, self._split_bytes)
        exchange.dropped = answer.disconnect is not None and not answer.disconnect.clean
        return exchange

    def _write_aside(self, exchange: Exchange, route: Route, reply: Json, prefixes: list[Prefix]) -> Exchange:
        if route.is_billed:
            exchange.input_tokens, exchange.cached_tokens = prefixes[-1].tokens, self._meter.serve(prefixes)
        exchange.chunks = _delivery.whole(dumps(reply), Answer(), self._split_bytes)
        return exchange


def _view(request: Incoming) -> Request:
    wire = WIRES[request.wire]
    names, off = wire.tools(request.cache | request.body)
    body = MappingProxyType(request.body)
    return Request(request.wire, request.model, body, tuple(wire.entries(request)), tuple(names), off, request.tokens)


def _fail(exchange: Exchange, host: str, error: Error, rule: str | None) -> Exchange:
    exchange.status, exchange.refusal, exchange.rule = error.status, error.message, rule
    body = envelope(error, host, exchange.wire)
    if isinstance(body, str):
        exchange.response_headers["content-type"] = "text/plain"
    exchange.response_headers |= {name.lower(): value for name, value in error.headers.items()}
    exchange.chunks = [body.encode() if isinstance(body, str) else dumps(body)]
    return exchange
