"""The seam for faults that google-genai raises while it validates arguments, before there is a request to guard.

Nothing is looked at unless the SDK raises. The cured faults all fail before the first request, so calling again
never repeats a request or a tool call. The exception is a response schema that is a dict: the SDK takes that apart
in place before it raises, so it is looked at first.

Streams pass through here when they are opened, so this is also where they take the caller's options along.
"""

import contextlib
from collections.abc import AsyncIterator, Callable, Iterator
from functools import partial
from types import ModuleType
from typing import Any

from sdkguard import settings
from sdkguard.events import Reporter
from sdkguard.exceptions import summary
from sdkguard.options import Options
from sdkguard.sdks.google import invalid
from sdkguard.sdks.opened import END, Opened
from sdkguard.sdks.patching import patch_method, require
from sdkguard.view import Json, mapping
from sdkguard.wires.gemini.fields import get

REFUSALS = (ValueError, TypeError, AttributeError)  # pydantic lets the last two through from the SDK's own validators


def patch(chats: ModuleType) -> None:
    methods = (
        (chats.Models, "generate_content", _whole),
        (chats.Models, "generate_content_stream", _streamed),
        (chats.AsyncModels, "generate_content", _whole_async),
        (chats.AsyncModels, "generate_content_stream", _streamed_async),
        (chats.Chats, "create", _whole),
        (chats.AsyncChats, "create", _whole),
    )
    for owner, name, _ in methods:
        require(owner, name, ("model",) if name == "create" else ("model", "contents"))
    for owner, name, run in methods:
        patch_method(owner, name, partial(_handle, run))
    patch_method(chats.Chat, "send_message_stream", _chat_stream)
    patch_method(chats.AsyncChat, "send_message_stream", _chat_stream_async)


def _options(resource: Any) -> Options | None:
    return settings.resolve(_client(resource))


def _client(resource: Any) -> Any:
    return getattr(getattr(resource, "_modules", resource), "_api_client", None)


def _chat_stream(wrapped: Any, chat: Any, args: tuple[Any, ...], kwargs: Json) -> Any:
    chunks = wrapped(*args, **kwargs)
    return chunks if (options := _options(chat)) is None else Opened(options).read(chunks)


async def _chat_stream_async(wrapped: Any, chat: Any, args: tuple[Any, ...], kwargs: Json) -> Any:
    chunks = await wrapped(*args, **kwargs)
    return chunks if (options := _options(chat)) is None else Opened(options).read_async(chunks)


def _handle(run: Callable[..., Any], wrapped: Any, resource: Any, args: tuple[Any, ...], kwargs: Json) -> Any:
    options = _options(resource)
    if options is None or args:
        return wrapped(*args, **kwargs)
    if "contents" in kwargs and schema_of(kwargs.get("config")):
        kwargs = _cured(None, kwargs, options, _client(resource)) or kwargs
    return run(wrapped, kwargs, options)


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


def _streamed(method: Any, given: Json, options: Options) -> Iterator[Any]:
    def begin(**arguments: Any) -> tuple[Any, Any]:
        chunks = method(**arguments)
        return next(chunks, END), chunks

    def stream() -> Iterator[Any]:
        first, chunks = _whole(begin, given, options)
        with contextlib.closing(chunks):
            if first is not END:
                yield first
                yield from chunks

    return Opened(options).read(stream())


async def _streamed_async(method: Any, given: Json, options: Options) -> AsyncIterator[Any]:
    # Older releases send the request when the method is awaited, and newer ones when its result is first read.
    opened = [await _whole_async(method, given, options)]

    async def begin(**arguments: Any) -> tuple[Any, Any]:
        chunks = opened.pop() if opened else await method(**arguments)
        return await anext(chunks, END), chunks

    async def stream() -> AsyncIterator[Any]:
        first, chunks = await _whole_async(begin, given, options)
        async with contextlib.aclosing(chunks):
            if first is not END:
                yield first
                async for chunk in chunks:
                    yield chunk

    return Opened(options).read_async(stream())
