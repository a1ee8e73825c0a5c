"""One call of the application passes several of our patches in google-genai. This tells them that it is one call."""

import contextlib
from collections.abc import Iterator
from contextvars import ContextVar
from enum import IntEnum
from typing import Any

from sdkguard import events, settings
from sdkguard.options import Options
from sdkguard.sdks.patching import hook

current: ContextVar["MethodCall | None"] = ContextVar("sdkguard_method_call", default=None)


class Depth(IntEnum):
    """Our patches, in the order in which a call passes them."""

    CHAT = 1
    ABOVE_TRACERS = 2
    METHOD = 3


class MethodCall:
    """A call of the application at one depth. It is `current` within its `with`.

    It continues the current call if that is further out. Otherwise it was made by a tool or a callback, and is new.
    """

    def __init__(self, client: Any, options: Options, depth: Depth) -> None:
        self.client, self.options, self._depth, self._in_tool = client, options, depth, settings.in_tool.get()
        self.request_id, self.first_options = events.new_request_id(), options
        self.has_gone_deeper = False
        self._outer: MethodCall | None = None  # what is current again after the `with`
        outer = current.get()
        if outer and outer.client is client and outer._depth < depth and outer._in_tool == self._in_tool:
            self.request_id, self.first_options, outer.has_gone_deeper = outer.request_id, outer.first_options, True

    def __enter__(self) -> None:
        self._outer = current.get()
        current.set(self)

    def __exit__(self, *error: object) -> None:
        if current.get() is self:  # the garbage collector closes a coroutine in any context
            current.set(self._outer)


def current_request_id() -> str:
    return call.request_id if (call := current.get()) else ""


def detach_functions(helpers: Any) -> None:
    """Makes automatic function calling run each function outside the current call, so that its own calls are new."""

    def run(original: Any, *args: Any, **kwargs: Any) -> Any:
        with _no_call():
            return original(*args, **kwargs)

    async def run_async(original: Any, *args: Any, **kwargs: Any) -> Any:
        with _no_call():
            return await original(*args, **kwargs)

    hook(helpers, "get_function_response_parts", run)
    hook(helpers, "get_function_response_parts_async", run_async)


@contextlib.contextmanager
def _no_call() -> Iterator[None]:
    token = current.set(None)
    try:
        yield
    finally:
        with contextlib.suppress(ValueError):  # the garbage collector closes a coroutine in any context
            current.reset(token)


class StreamScope:
    """The block around each read of a stream. It restores our context variables to when the stream was opened.

    google-genai sends a stream's request at the first read, which may be outside the block that opened the stream.
    The application's own variables stay the reader's, as on the bare SDK.
    """

    def __init__(self, call: MethodCall) -> None:
        ours: tuple[ContextVar[Any], ...] = (settings.local, settings.in_tool, events.captures)
        self._values = [(current, call), *((variable, variable.get()) for variable in ours)]
        self._tokens: list[Any] = []
        if call.options.tools:
            self._values.append((settings.opener, settings.context()))

    def __enter__(self) -> None:
        self._tokens = [variable.set(value) for variable, value in self._values if variable.get() is not value]

    def __exit__(self, *error: object) -> None:
        for token in self._tokens:
            token.var.reset(token)
