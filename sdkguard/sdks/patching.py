"""Patches private functions: each once, and only if it still looks as expected."""

import importlib
import inspect
import warnings
from collections.abc import Callable, Sequence
from functools import partial, update_wrapper
from types import FunctionType, ModuleType
from typing import Any

from sdkguard.sdks.functions import Handler, divert, own_function

status: dict[str, str | None] = {}  # by seam: None if it is in place, else why it is not


class SeamChanged(Exception):
    """The installed release of an SDK no longer has a function as we know it."""


def own_method(owner: type, name: str) -> FunctionType:
    if (function := own_function(owner, name)) is None:
        raise SeamChanged(f"{owner.__name__}.{name} is gone")
    return function


def require(owner: Any, name: str, parameters: Sequence[str]) -> None:
    """Raises unless the SDK's own method takes `parameters`, in this order, and needs no others."""
    found = list(inspect.signature(own_method(owner, name)).parameters.values())[1:]
    needed = [p.name for p in found[len(parameters) :] if p.default is p.empty and p.kind is not p.VAR_KEYWORD]
    if [p.name for p in found[: len(parameters)]] != list(parameters) or needed:
        raise SeamChanged(f"{owner.__name__}.{name} takes other parameters")


def patch_method(owner: type, name: str, handler: Handler) -> None:
    """Gives `handler` each call of the SDK's own method, below all wrappers; for a generator, at its first read."""
    divert(own_method(owner, name), handler)


def hook(module: ModuleType, name: str, function: Callable[..., Any]) -> None:
    """Makes a module call `function(original, ...)` in place of one of its helpers, if it has that one."""
    if (found := getattr(module, name, None)) is not None:
        original = getattr(found, "sdkguard_original", found)  # a reloaded sdkguard takes over
        hooked: Any = update_wrapper(partial(function, original), original)
        hooked.sdkguard_original = original
        setattr(module, name, hooked)


def absence(module: str) -> str | None:
    """Imports a module of an SDK. Returns why that failed, or None."""
    try:
        importlib.import_module(module)
    except Exception as error:
        missing = error.name if isinstance(error, ModuleNotFoundError) else None
        if missing in ("openai", "google", "google.genai"):
            return f"{'openai' if missing == 'openai' else 'google-genai'} is not installed"
        if missing and f"{module}.".startswith(f"{missing}."):
            return f"this release has no {missing}"
        return f"importing {module} raised {type(error).__name__}: {error}"
    return None


def attempt(seam: str, patch: Callable[[], None]) -> None:
    """Patches a seam, or warns. It never raises, since it may run inside the application's `import`."""
    try:
        patch()
        status[seam] = None
    except Exception as error:
        status[seam] = str(error) if isinstance(error, SeamChanged) else f"{type(error).__name__}: {error}"
        warnings.warn(
            f"sdkguard's {seam} seam is off, so those calls go out unguarded: {status[seam]}. Upgrade sdkguard.",
            RuntimeWarning,
            stacklevel=2,
        )
