"""Which options hold for a call: `using` beats `wrap` beats `install`, option by option."""

import contextlib
import os
from collections.abc import Iterator
from contextvars import Context, ContextVar, copy_context
from typing import Any, TypeAlias

from sdkguard.events import Reporter
from sdkguard.options import Options

Layer: TypeAlias = dict[str, Any]

ATTRIBUTE = "_sdkguard"  # holds a wrapped client's layer
_SWITCH = b"SDKGUARD" if os.supports_bytes_environ else "SDKGUARD"
installed: Layer | None = None
local: ContextVar[Layer | None] = ContextVar("sdkguard_options", default=None)
in_tool: ContextVar[bool] = ContextVar("sdkguard_in_tool", default=False)
opener: ContextVar[Context | None] = ContextVar("sdkguard_opener", default=None)  # of the lazy stream being read
_outer: ContextVar[tuple[Layer | None, ...]] = ContextVar("sdkguard_outer_options", default=())


def resolve(holder: object) -> Options | None:
    """The options for a call of this client; None if it is not guarded."""
    outer, own, inner = installed, getattr(holder, ATTRIBUTE, None), local.get()
    if (outer is None and own is None and inner is None) or switched_off():
        return None
    options = Options(**{**(outer or {}), **(own or {}), **(inner or {})})
    if in_tool.get():
        options.tools, options.compress = (), False
    return options


def is_fast(holder: object) -> bool:
    """Whether this client is guarded with `fast` on. It is quicker than `resolve`."""
    guarded = False
    for layer in (local.get(), getattr(holder, ATTRIBUTE, None), installed):
        if layer is not None:
            if "fast" in layer:
                return layer["fast"] and not switched_off()
            guarded = True
    return guarded and not switched_off()


def switched_off() -> bool:
    # A miss in os.environ raises twice inside, and each call asks three times.
    if _SWITCH not in getattr(os.environ, "_data", (_SWITCH,)):
        return False
    return os.environ.get("SDKGUARD", "").strip().lower() in ("off", "0", "false")


def ambient() -> Layer:
    """What `install` and `using` have set here."""
    return {**(installed or {}), **(local.get() or {})}


def context() -> Context:
    """The application's context from when it made the current call."""
    opened_in = opener.get()
    return copy_context() if opened_in is None else opened_in


class Layered:
    """What `using` returns. It keeps no state of a block, so threads and tasks can share it and enter it again."""

    def __init__(self, layer: Layer) -> None:
        self._layer = layer

    def __enter__(self) -> None:
        _outer.set((*_outer.get(), local.get()))
        local.set({**(local.get() or {}), **self._layer})

    def __exit__(self, *error: object) -> None:
        if outer := _outer.get():
            local.set(outer[-1])
            _outer.set(outer[:-1])


@contextlib.contextmanager
def inside_a_tool() -> Iterator[None]:
    """A hidden tool that calls a model itself must not be offered to that model in turn."""
    token = in_tool.set(True)
    try:
        yield
    finally:
        in_tool.reset(token)


def unguarded(options: Options, error: Exception) -> None:
    """Reports that a seam could not read a call, which then goes out as it is."""
    Reporter("", {}, options.on_event).bug("reading the call", error)
