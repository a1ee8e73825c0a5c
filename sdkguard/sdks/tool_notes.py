"""Notes on an error which hidden tools have run, since retrying the call would repeat their side effects.

The driver notes the errors that pass through it. The SDKs raise others above it: for an error inside a stream, in
place of a broken connection's, and while parsing. `watched` notes those.
"""

import contextlib
import threading
from collections import Counter
from collections.abc import Callable
from contextvars import ContextVar
from functools import partial
from types import ModuleType
from typing import Any

import wrapt

from sdkguard.sdks.within import Variables, call_within

_OPENING = "sdkguard: hidden tools had already run"
_ATTRIBUTE = "_sdkguard_tools_run"  # on an httpx response
# What openai does with a response after the guard has handed it over: the module, the class, where an instance keeps
# the response, and the methods.
_OPENAI_READERS = (
    ("openai._response", "APIResponse", "http_response", ("parse",)),
    ("openai._response", "AsyncAPIResponse", "http_response", ("parse",)),
    ("openai._legacy_response", "LegacyAPIResponse", "http_response", ("parse",)),
    ("openai._streaming", "Stream", "response", ("__stream__",)),
    ("openai._streaming", "AsyncStream", "response", ("__stream__",)),
    ("openai.lib.streaming.chat", "ChatCompletionStream", "_response", ("__stream__", "get_final_completion")),
    ("openai.lib.streaming.chat", "AsyncChatCompletionStream", "_response", ("__stream__", "get_final_completion")),
    ("openai.lib.streaming.responses", "ResponseStream", "_response", ("__stream__", "get_final_response")),
    ("openai.lib.streaming.responses", "AsyncResponseStream", "_response", ("__stream__", "get_final_response")),
)

_enclosing: ContextVar["ToolsRun | None"] = ContextVar("sdkguard_tools_run", default=None)
_lock = threading.Lock()
_is_watching = False


class ToolsRun:
    """The tools that one call has started. They also count for the call that it is part of, if there is one."""

    def __init__(self) -> None:
        self._names: list[str] = []
        self._outer = _enclosing.get()

    def add(self, name: str) -> None:
        self._names.append(name)
        if self._outer is not None:
            self._outer.add(name)

    def note(self, error: BaseException) -> None:
        if not self._names:
            return
        counts = (f"{name} ({n} call{'s' if n > 1 else ''})" for name, n in Counter(self._names).items())
        with contextlib.suppress(AttributeError, TypeError):  # an exception may be frozen
            # This note replaces any from further down, which names some of the same tools.
            notes = [note for note in getattr(error, "__notes__", ()) if not str(note).startswith(_OPENING)]
            error.__notes__ = [*notes, f"{_OPENING}, and a retry may run them again: {', '.join(counts)}."]

    def watched(self, function: Callable[..., Any], /, *args: Any, **kwargs: Any) -> Any:
        """Calls the function. Its errors get the note, as do those of a coroutine or generator that it returns."""
        return call_within(_Noting(self), function, *args, **kwargs)


class _Noting(Variables):
    """A block whose errors get the note of these tools, which include those of any call made within it."""

    def __init__(self, tools: ToolsRun) -> None:
        super().__init__({_enclosing: tools})
        self._tools = tools

    def __exit__(self, kind: object, error: BaseException | None, trace: object) -> None:
        super().__exit__(kind, error, trace)
        if error is not None:
            self._tools.note(error)


def watch_response(response: Any, tools: ToolsRun) -> None:
    """Has the SDKs' readers of this response note their errors. Only a process with hidden tools gets these patches."""
    global _is_watching
    setattr(response, _ATTRIBUTE, tools)
    if _is_watching:
        return
    with _lock:
        if not _is_watching:
            for module, *reader in _OPENAI_READERS:
                wrapt.register_post_import_hook(partial(_patch_reader, reader), module)
            wrapt.register_post_import_hook(_patch_translator, "google.genai._gaos.lib.compat_errors")
            _is_watching = True


def _patch_reader(reader: list[Any], module: ModuleType) -> None:
    name, holder, methods = reader
    for method in methods:
        with contextlib.suppress(Exception):  # if a release has moved the method, only the note is lost
            wrapt.wrap_function_wrapper(getattr(module, name), method, partial(_read, holder))


def _patch_translator(module: ModuleType) -> None:
    with contextlib.suppress(Exception):
        wrapt.wrap_function_wrapper(module, "wrap_sdk_error", _translate)


def _translate(wrapped: Any, _: Any, args: tuple[Any, ...], kwargs: dict[str, Any]) -> Any:
    """google-genai's Interactions client makes its own exception of a broken stream's, which has the note."""
    error = wrapped(*args, **kwargs)
    for note in getattr(args[0], "__notes__", ()) if args and error is not args[0] else ():
        if str(note).startswith(_OPENING):
            error.add_note(note)
    return error


def _read(holder: str, wrapped: Any, reader: Any, args: tuple[Any, ...], kwargs: dict[str, Any]) -> Any:
    tools = getattr(getattr(reader, holder, None), _ATTRIBUTE, None)
    return tools.watched(wrapped, *args, **kwargs) if isinstance(tools, ToolsRun) else wrapped(*args, **kwargs)
