"""The seam in google-genai's public methods, for what has to happen before there is a request.

Each handler here begins a `MethodCall`. Within it, refused arguments are cured (`curing`), a stream keeps the caller's
options (`calls`), and a call that never reaches the request seam is noticed (`bypass`).
"""

import contextlib
from collections.abc import AsyncIterator, Callable, Iterator
from functools import partial
from types import ModuleType
from typing import Any

import wrapt

from sdkguard.config import settings
from sdkguard.sdks.bypass import GOOGLE_METHODS, Watch
from sdkguard.sdks.functions import Args, Handler, Kwargs, divert, own_function
from sdkguard.sdks.google.calls import Depth, MethodCall, current
from sdkguard.sdks.google.cures import schema_of
from sdkguard.sdks.google.curing import call_curing, call_curing_async, cure
from sdkguard.sdks.google.outermost import Method, patch_lookups
from sdkguard.sdks.patching import hook, own_method, patch_method, require, status
from sdkguard.sdks.tool_notes import ToolsRun
from sdkguard.sdks.within import END, Variables, call_within, read_within, read_within_async

Runner = Callable[[MethodCall, Any, Kwargs], Any]  # is given the call, the method and its arguments


def patch(chats: ModuleType) -> None:
    runners: dict[tuple[type, str], Runner] = {
        (chats.Models, "generate_content"): _generate,
        (chats.Models, "generate_content_stream"): _stream,
        (chats.AsyncModels, "generate_content"): _generate_async,
        (chats.AsyncModels, "generate_content_stream"): _stream_async,
        (chats.Chats, "create"): call_curing,
        (chats.AsyncChats, "create"): call_curing,
    }
    for owner, name in runners:
        require(owner, name, ("model",) if name == "create" else ("model", "contents"))
    below = {method: partial(_handle, Depth.METHOD, runner) for method, runner in runners.items()}
    for (owner, name), handler in below.items():
        patch_method(owner, name, handler)
    for chat in (chats.Chat, chats.AsyncChat):
        patch_method(chat, "send_message", partial(_handle, Depth.CHAT, _send))
    patch_method(chats.AsyncChat, "send_message_stream", partial(_handle, Depth.CHAT, _send_stream_async))
    # A tracer may validate the arguments itself, as OpenTelemetry's does, so the cures must also run above it.
    # So must whatever opens a sync stream: a patch inside a generator does not run until the first read.
    traced = partial(partial, _handle, Depth.ABOVE_TRACERS)
    above: dict[type, dict[str, Handler]] = {
        chats.Models: {"generate_content": traced(call_curing), "generate_content_stream": traced(_open_stream)},
        chats.AsyncModels: dict.fromkeys(("generate_content", "generate_content_stream"), traced(call_curing_async)),
        chats.Chat: {"send_message_stream": partial(_handle, Depth.CHAT, _send_stream)},
    }
    for owner, handlers in above.items():
        patch_lookups(owner, {n: Method(own_method(owner, n), h, below.get((owner, n))) for n, h in handlers.items()})
    for name in ("get_function_response_parts", "get_function_response_parts_async"):
        hook(getattr(chats, "_extra_utils", chats), name, _run_functions)
    _patch_side_calls("Models", ("count_tokens", "compute_tokens"), chats)
    wrapt.register_post_import_hook(partial(_patch_side_calls, "Caches", ("create",)), "google.genai.caches")


def _patch_side_calls(resource: str, names: tuple[str, ...], module: ModuleType) -> None:
    """The guard works without these, so a method that cannot be found is left alone."""
    for prefix, runner in (("", _generate), ("Async", _generate_async)):
        for name in names:
            if (owner := getattr(module, prefix + resource, None)) and (function := own_function(owner, name)):
                divert(function, partial(_handle, Depth.METHOD, runner))


def _run_functions(original: Any, *args: Any, **kwargs: Any) -> Any:
    """Automatic function calling runs the application's functions here. Any call that they make is a new one."""
    return call_within(Variables({current: None}), original, *args, **kwargs)


def _handle(depth: Depth, run: Runner, original: Any, resource: Any, args: Args, kwargs: Kwargs) -> Any:
    client = getattr(getattr(resource, "_modules", resource), "_api_client", None)
    if (options := settings.resolve(client)) is None:
        return original(*args, **kwargs)
    call, method = MethodCall(client, options, depth), partial(original, *args)
    # The SDK takes a response schema apart in place before it refuses it, so that one is cured ahead.
    if depth is Depth.METHOD and "contents" in kwargs and schema_of(kwargs.get("config")):
        with call.as_current():
            kwargs = cure(call, kwargs) or kwargs
    # One method may make several requests, and its error must name the hidden tools of them all.
    if options.tools and depth is not Depth.ABOVE_TRACERS:
        method = partial(ToolsRun().watched, method)
    return run(call, method, kwargs)


def _send(call: MethodCall, method: Any, arguments: Kwargs) -> Any:
    return call_within(call.as_current(), method, **arguments)


def _send_stream(call: MethodCall, method: Any, arguments: Kwargs) -> Iterator[Any]:
    return read_within(call.as_opened(), method(**arguments))


async def _send_stream_async(call: MethodCall, method: Any, arguments: Kwargs) -> AsyncIterator[Any]:
    return read_within_async(call.as_opened(), await method(**arguments))


def _open_stream(call: MethodCall, method: Any, arguments: Kwargs) -> Iterator[Any]:
    return read_within(call.as_opened(), call_curing(call, method, arguments))


def _watch(call: MethodCall) -> contextlib.AbstractContextManager[None]:
    """Warns if the call does not reach the request seam, unless that seam is off and has had its own warning."""
    return Watch(call.client, GOOGLE_METHODS) if status.get("google") is None else contextlib.nullcontext()


def _generate(call: MethodCall, method: Any, arguments: Kwargs) -> Any:
    with _watch(call):
        return call_curing(call, method, arguments)


async def _generate_async(call: MethodCall, method: Any, arguments: Kwargs) -> Any:
    with _watch(call):
        return await call_curing_async(call, method, arguments)


def _stream(call: MethodCall, method: Any, arguments: Kwargs) -> Iterator[Any]:
    """The SDK validates the arguments at the first read, so the first read is what may be tried again."""

    def begin(**tried: Any) -> tuple[Any, Any]:
        chunks = method(**tried)
        return next(chunks, END), chunks

    def stream() -> Iterator[Any]:
        first, chunks = _generate(call, begin, arguments)
        with contextlib.closing(chunks):
            if first is not END:
                yield first
                yield from chunks

    return read_within(call.as_opened(), stream())


async def _stream_async(call: MethodCall, method: Any, arguments: Kwargs) -> AsyncIterator[Any]:
    """Older releases validate and send when the method is awaited, and newer ones at the first read."""
    watch = _watch(call)
    try:
        opened = [await call_curing_async(call, method, arguments)]
    except Exception:
        with watch:
            raise

    async def begin(**tried: Any) -> tuple[Any, Any]:
        chunks = opened.pop() if opened else await method(**tried)
        return await anext(chunks, END), chunks

    async def stream() -> AsyncIterator[Any]:
        with watch:
            first, chunks = await call_curing_async(call, begin, arguments)
        async with contextlib.aclosing(chunks):
            if first is not END:
                yield first
                async for chunk in chunks:
                    yield chunk

    return read_within_async(call.as_opened(), stream())
