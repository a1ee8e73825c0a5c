"""Runs a handler above every tracer of a public method, by wrapping the method each time that an instance looks it up.

The class and the instance keep exactly what a tracer has put there, so the tracer can still remove itself.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import partial
from inspect import CO_GENERATOR
from types import MethodType
from typing import Any

import wrapt

from sdkguard.sdks.functions import Handler, divert, is_diverted, layers


@dataclass(frozen=True)
class Method:
    function: Any  # the SDK's own
    above: Handler  # runs above the tracers
    below: Handler | None = None  # what the function is diverted to


def patch_lookups(owner: type, methods: Mapping[str, Method]) -> None:
    look_up: Any = getattr(owner.__getattribute__, "sdkguard_original", owner.__getattribute__)  # after a reload

    def __getattribute__(instance: Any, name: str) -> Any:
        found = look_up(instance, name)
        return _wrapped(found, instance, methods[name]) if name in methods else found

    vars(__getattribute__)["sdkguard_original"] = look_up
    setattr(owner, "__getattribute__", __getattribute__)  # noqa: B010 - mypy refuses to assign a method


def _wrapped(found: Any, instance: Any, method: Method) -> Any:
    function = method.function
    if method.below and not is_diverted(function):  # OpenTelemetry restores the code when it is switched off
        divert(function, method.below)
    # Without a tracer, `below` is enough, except for a generator, where it does not run until the first read.
    if type(found) is MethodType and found.__func__ is function and not function.__code__.co_flags & CO_GENERATOR:
        return found
    if not any(getattr(layer, "__func__", layer) is function for layer in layers(found)):  # a mock, say
        return found
    return wrapt.FunctionWrapper(found, partial(_call, method.above, instance))


def _call(handler: Handler, instance: Any, wrapped: Any, _: Any, args: tuple[Any, ...], kwargs: dict[str, Any]) -> Any:
    return handler(wrapped, instance, args, kwargs)
