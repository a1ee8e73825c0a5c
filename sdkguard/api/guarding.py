"""The functions that turn the guard on and off."""

import contextlib
from contextlib import AbstractContextManager
from typing import TypeVar, Unpack

from sdkguard import sdks
from sdkguard.api.checks import OptionKwargs, checked
from sdkguard.api.environment import load_defaults
from sdkguard.config import settings
from sdkguard.config.switch import switched_off, warned
from sdkguard.events import summary
from sdkguard.events.reporter import forget_logged
from sdkguard.history.memo import MEMO
from sdkguard.sdks import bypass
from sdkguard.state.stores import DEFAULT_STORE

C = TypeVar("C")


def _layer(options: OptionKwargs, holder: object = None) -> settings.Layer:
    """Checks the options for one client, or for all, and makes sure that the seams which read them are in place."""
    other_rules = dict(settings.wrapped_rules) if holder is None else {}
    for rule in settings.merged(settings.installed, settings.local.get()).get("rules", ()):
        other_rules[rule.name] = rule.required
    layer = checked(options, other_rules)
    load_defaults(layer, other_rules)
    if required := settings.required(layer.get("rules", ())):
        sdks.insist_on_seams(required[0].name, holder)
    elif not switched_off():
        sdks.patch_all()
    return layer


def wrap(client: C, **options: Unpack[OptionKwargs]) -> C:
    """Guards an `openai` or `google-genai` client in place, and returns it. Wrapping again replaces the options."""
    holder = sdks.holder_of(client)
    layer = _layer(options, holder)
    for rule in layer.get("rules", ()):
        settings.wrapped_rules[rule.name] = rule.required and settings.wrapped_rules.get(rule.name, True)
    setattr(holder, settings.ATTRIBUTE, layer)
    return client


def unwrap(client: C) -> C:
    """Undoes `wrap`, and returns the client. Copies that were already made of it stay guarded."""
    setattr(sdks.holder_of(client), settings.ATTRIBUTE, None)
    return client


def install(**options: Unpack[OptionKwargs]) -> AbstractContextManager[object]:
    """Guards every client, made before or after. In a `with`, it lasts for that block.

    It imports no SDK, unless a rule is required: then it must know now that the SDKs can be guarded.
    """
    layer, previous = _layer(options), settings.installed
    settings.installed = layer
    block = contextlib.ExitStack()
    block.callback(setattr, settings, "installed", previous)
    return block


def uninstall() -> None:
    """Undoes `install`. Wrapped clients stay guarded, and calls in flight finish as they began.

    The patches stay in the SDKs, as after `unwrap`, and pass an unguarded call straight on.
    """
    settings.installed = None


def using(**options: Unpack[OptionKwargs]) -> AbstractContextManager[None]:
    """Guards the calls that begin in this thread or task, with these options over those of `wrap` and `install`."""
    return settings.Layered(_layer(options))


def reset() -> None:
    """Empties what this process remembers and has counted. Options, guarded clients and other stores stay."""
    DEFAULT_STORE.clear()
    MEMO.clear()
    forget_logged()
    summary.forget()
    warned.clear()
    bypass.forget()
