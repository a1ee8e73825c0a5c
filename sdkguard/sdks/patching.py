"""Patches private functions: each once, and only if it still looks as expected."""

import importlib
import inspect
import warnings
from collections.abc import Callable, Sequence
from typing import Any, TypeAlias

import wrapt

Handler: TypeAlias = Callable[[Any, Any, tuple[Any, ...], dict[str, Any]], Any]

status: dict[str, str | None] = {}  # by seam: None if it is in place, else why it is not


class SeamChanged(Exception):
    pass


class _Slot:
    """Found again by its attribute, so that a reloaded sdkguard takes over the patch instead of adding a second."""

    def __init__(self, handler: Handler) -> None:
        self.sdkguard_handler = handler

    def __call__(self, wrapped: Any, instance: Any, args: tuple[Any, ...], kwargs: dict[str, Any]) -> Any:
        return self.sdkguard_handler(wrapped, instance, args, kwargs)


def require(owner: Any, name: str, parameters: Sequence[str]) -> None:
    """Raises unless the method takes `parameters`, in this order, and needs no others."""
    function = getattr(owner, name, None)
    if not callable(function):
        raise SeamChanged(f"{owner.__name__}.{name} is gone")
    found = list(inspect.signature(function).parameters.values())[1:]
    needed = [p.name for p in found[len(parameters) :] if p.default is p.empty and p.kind is not p.VAR_KEYWORD]
    if [p.name for p in found[: len(parameters)]] != list(parameters) or needed:
        raise SeamChanged(f"{owner.__name__}.{name} takes other parameters")


def patch_method(owner: type, name: str, handler: Handler) -> None:
    slots = vars(owner).get("_sdkguard_slots")
    if slots is None:
        slots = {}
        setattr(owner, "_sdkguard_slots", slots)  # noqa: B010 - not an attribute that the class declares
    if name in slots:
        slots[name].sdkguard_handler = handler
    else:
        slots[name] = _Slot(handler)
        wrapt.wrap_function_wrapper(owner, name, slots[name])


def absence(module: str) -> str | None:
    """Imports a module of an SDK. Returns why it cannot be had, if so."""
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
    """This may run inside the application's `import`, which must succeed whatever happens here."""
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
