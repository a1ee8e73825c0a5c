"""The seam for faults that google-genai raises while it validates arguments, before there is a request to guard.

Nothing is looked at unless the SDK raises. The cured faults all fail before the first request, so calling again
never repeats a request or a tool call. The exception is a response schema that is a dict: the SDK takes that apart
in place before it raises, so it is looked at first.

Streams pass through here when they are opened, so this is also where they take the caller's options along.
Every generation passes through here before the request seam, so this is where a bypass of that seam is noticed.
"""

import contextlib
from collections.abc import AsyncIterator, Callable, Iterator
from contextvars import Context, ContextVar, copy_context
from functools import partial
from types import ModuleType
from typing import Any, TypeAlias

from sdkguard import settings
from sdkguard.events import Reporter
from sdkguard.exceptions import summary
from sdkguard.options import Options
from sdkguard.sdks.bypass import GOOGLE_METHODS, Watch
from sdkguard.sdks.functions import Handler
from sdkguard.sdks.google.opened import Opened
from sdkguard.sdks.google.outermost import Method, patch_lookups
from sdkguard.sdks.google.seam import invalid
from sdkguard.sdks.patching import own_method, patch_method, require, status
from sdkguard.sdks.streams import END, read_within, read_within_async
from sdkguard.sdks.tool_notes import ToolsRun
from sdkguard.view import Json, mapping
from sdkguard.wires.gemini.fields import get

REFUSALS = (ValueError, TypeError, AttributeError)  # pydantic lets the last two through from the SDK's own validators
_attempt: ContextVar["_Attempt | None"] = ContextVar("sdkguard_attempt", default=None)
_Watch: TypeAlias = contextlib.AbstractContextManager[None]


def patch(chats: ModuleType) -> None:
    methods = (
        (chats.Models, "generate_content", _generate),
        (chats.Models, "generate_content_stream", _streamed),
        (chats.AsyncModels, "generate_content", _generate_async),
        (chats.AsyncModels, "generate_content_stream", _streamed_async),
        (chats.Chats, "create", _create),
        (chats.AsyncChats, "create", _create),
    )
    for owner, name, _ in methods:
        require(owner, name, ("model",) if name == "create" else ("model", "contents"))
    for owner, name, run in methods:
        patch_method(owner, name, partial(_handle, run))
    patch_method(chats.Chat, "send_message", _chat)
    patch_method(chats.AsyncChat, "send_message", _chat)
    patch_method(chats.AsyncChat, "send_message_stream", _chat_stream_async)
    below = {(owner, name): partial(_handle, run) for owner, name, run in methods}
    outer: dict[type, dict[str, Handler]] = {
        chats.Models: {"generate_content": _above, "generate_content_stream": partial(_open, _above)},
        chats.AsyncModels: {"generate_content": _above_async, "generate_content_stream": _above_async},
        chats.Chat: {"send_message_stream": partial(_open, _unchanged)},
    }
    for owner, handlers in outer.items():
        found = {n: Method(own_method(owner, n), above, below.get((owner, n))) for n, above in handlers.items()}
        patch_lookups(owner, found)


def _options(resource: Any) -> Options | None:
    return settings.resolve(_client(resource))


def _client(resource: Any) -> Any:
    return getattr(getattr(resource, "_modules", resource), "_api_client", None)


def _noting(options: Options | None, method: Any) -> Any:
    """One method may make several requests, and its error must name the hidden tools of them all."""
    return partial(ToolsRun().watched, method) if options is not None and options.tools else method


def _chat(wrapped: Any, chat: Any, args: tuple[Any, ...], kwargs: Json) -> Any:
    return _noting(_options(chat), wrapped)(*args, **kwargs)


def _open(call: Handler, wrapped: Any, resource: Any, args: tuple[Any, ...], kwargs: Json) -> Any:
    options = _options(resource)
    chunks = call(_noting(options, wrapped), resource, args, kwargs)
    return chunks if options is None else read_within(Opened(options), chunks)


def _unchanged(wrapped: Any, resource: Any, args: tuple[Any, ...], kwargs: Json) -> Any:
    return wrapped(*args, **kwargs)


async def _chat_stream_async(wrapped: Any, resource: Any, args: tuple[Any, ...], kwargs: Json) -> Any:
    options = _options(resource)
    chunks = await _noting(options, wrapped)(*args, **kwargs)
    return chunks if options is None else read_within_async(Opened(options), chunks)


def _above(wrapped: Any, resource: Any, args: tuple[Any, ...], kwargs: Json) -> Any:
    with _Attempt(resource, kwargs) as attempt:
        return wrapped(*args, **kwargs)
    return wrapped(*args, **attempt.cured)


async def _above_async(wrapped: Any, resource: Any, args: tuple[Any, ...], kwargs: Json) -> Any:
    with _Attempt(resource, kwargs) as attempt:
        return await wrapped(*args, **kwargs)
    return await wrapped(*args, **attempt.cured)


class _Attempt:
    """A call through a tracer, which may validate the arguments itself and refuse them, as OpenTelemetry's does.

    If there is a cure, the `with` swallows that refusal. There is none to try here once the call has reached the SDK.
    """

    def __init__(self, resource: Any, given: Json) -> None:
        self._resource, self._given = resource, given
        self.has_reached_sdk = False
        self.cured: Json = {}

    def __enter__(self) -> "_Attempt":
        self._outer, self._context = _attempt.get(), copy_context()
        _attempt.set(self)
        return self

    def __exit__(self, kind: object, error: BaseException | None, trace: object) -> bool:
        _attempt.set(self._outer)
        if isinstance(error, REFUSALS) and not self.has_reached_sdk and (options := _options(self._resource)):
            self.cured = _cured(error, self._given, options) or {}
        if self.cured:
            _restore(self._context)
        return bool(self.cured)


def _restore(before: Context) -> None:
    """A tracer that raised may have left its span current. OpenTelemetry's would then record no later call."""
    for variable, value in copy_context().items():
        with contextlib.suppress(LookupError):  # it was not set, and has no default to go back to
            if (earlier := before.run(variable.get)) is not value:
                variable.set(earlier)


def _handle(run: Callable[..., Any], wrapped: Any, resource: Any, args: tuple[Any, ...], kwargs: Json) -> Any:
    options = _options(resource)
    if options is None or args:
        return wrapped(*args, **kwargs)
    if attempt := _attempt.get():
        attempt.has_reached_sdk = True
    if "contents" in kwargs and schema_of(kwargs.get("config")):
        kwargs = _cured(None, kwargs, options, _client(resource)) or kwargs
    # A seam that is off has had its own warning.
    watch = Watch(_client(resource), GOOGLE_METHODS) if status.get("google") is None else contextlib.nullcontext()
    return run(_noting(options, wrapped), kwargs, options, watch)


def schema_of(config: Any) -> Json:
    """The response schema, if it is given as a dict."""
    is_plain = isinstance(config, dict)
    return mapping(get(config, "responseSchema") if is_plain else getattr(config, "response_schema", None))


def _cured(error: Exception | None, given: Json, options: Options, client: Any = None) -> Json | None:
    """The arguments to call with; None if the given ones stand. Without an error, only the response schema counts."""
    from sdkguard.sdks.google_cures import Cures

    reporter = Reporter(str(given.get("model")), {}, options.on_event)
    cures = Cures(options)
    try:
        cured = cures.response_schema(given, client) if error is None else cures.arguments(given)
    except Exception as bug:
        reporter.bug("curing the arguments", bug)
        return None
    for finding in cures.findings:
        reporter.emit(finding)
    if cures.findings and options.mode == "raise":
        raise invalid(summary(reporter.events), reporter.events) from error
    return cured if cures.findings and options.mode == "repair" else None


def _whole(method: Any, given: Json, options: Options) -> Any:
    try:
        return method(**given)
    except REFUSALS as error:
        if (cured := _cured(error, given, options)) is None:
            raise
    return method(**cured)


async def _whole_async(method: Any, given: Json, options: Options) -> Any:
    try:
        return await method(**given)
    except REFUSALS as error:
        if (cured := _cured(error, given, options)) is None:
            raise
    return await method(**cured)


def _create(method: Any, given: Json, options: Options, watch: _Watch) -> Any:
    return _whole(method, given, options)  # a new chat sends nothing, so there is nothing to watch


def _generate(method: Any, given: Json, options: Options, watch: _Watch) -> Any:
    with watch:
        return _whole(method, given, options)


async def _generate_async(method: Any, given: Json, options: Options, watch: _Watch) -> Any:
    with watch:
        return await _whole_async(method, given, options)


def _streamed(method: Any, given: Json, options: Options, watch: _Watch) -> Iterator[Any]:
    def begin(**arguments: Any) -> tuple[Any, Any]:
        chunks = method(**arguments)
        return next(chunks, END), chunks

    with watch:
        first, chunks = _whole(begin, given, options)
    with contextlib.closing(chunks):
        if first is not END:
            yield first
            yield from chunks


async def _streamed_async(method: Any, given: Json, options: Options, watch: _Watch) -> AsyncIterator[Any]:
    # Older releases send the request when the method is awaited, and newer ones when its result is first read.
    try:
        opened = [await _whole_async(method, given, options)]
    except Exception:
        with watch:
            raise

    async def begin(**arguments: Any) -> tuple[Any, Any]:
        chunks = opened.pop() if opened else await method(**arguments)
        return await anext(chunks, END), chunks

    async def stream() -> AsyncIterator[Any]:
        with watch:
            first, chunks = await _whole_async(begin, given, options)
        async with contextlib.aclosing(chunks):
            if first is not END:
                yield first
                async for chunk in chunks:
                    yield chunk

    return read_within_async(Opened(options), stream())
