"""The ways in."""

import contextlib
from contextlib import AbstractContextManager
from typing import TypeVar, Unpack

from sdkguard import events, sdks, settings
from sdkguard.options import OptionKwargs, checked
from sdkguard.sdks import bypass
from sdkguard.store import DEFAULT_STORE

C = TypeVar("C")


def _layer(options: OptionKwargs) -> settings.Layer:
    """Checks the options, and makes sure that the seams which will read them are in place."""
    layer = checked(options, settings.ambient().get("rules", ()))
    if not settings.switched_off():
        sdks.patch_all()
    return layer


def wrap(client: C, **options: Unpack[OptionKwargs]) -> C:
    """Guards an `openai` or `google-genai` client in place, and returns it. Wrapping again replaces the options."""
    holder, layer = sdks.holder_of(client), _layer(options)
    setattr(holder, settings.ATTRIBUTE, layer)
    return client


def unwrap(client: C) -> C:
    """Undoes `wrap`, and returns the client. Copies that were already made of it stay guarded."""
    setattr(sdks.holder_of(client), settings.ATTRIBUTE, None)
    return client


def install(**options: Unpack[OptionKwargs]) -> AbstractContextManager[object]:
    """Guards every client, made before or after. It imports no SDK. In a `with`, it lasts for that block."""
    layer, previous = _layer(options), settings.installed
    settings.installed = layer
    block = contextlib.ExitStack()
    block.callback(setattr, settings, "installed", previous)
    return block


def uninstall() -> None:
    """Undoes `install`. Wrapped clients stay guarded, and calls in flight finish as they began."""
    settings.installed = None


def using(**options: Unpack[OptionKwargs]) -> AbstractContextManager[None]:
    """Guards the calls that begin in this thread or task, with these options over those of `wrap` and `install`."""
    return settings.Layered(_layer(options))


def reset() -> None:
    """Empties what this process remembers, for test suites. Options, guarded clients and other stores stay."""
    DEFAULT_STORE.clear()
    events.forget_logged()
    bypass.forget()
