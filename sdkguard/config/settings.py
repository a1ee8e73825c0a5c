"""Which options hold for a call: `using` beats `wrap` beats `install` beats `SDKGUARD_*`, option by option.

`SDKGUARD` beats them all, and sets the mode or turns the guard off.

The options of one `using`, `wrap` or `install` are a layer. No layer can take away another layer's required rules, and
neither can `SDKGUARD=off`.
"""

import contextlib
from collections.abc import Callable, Iterable, Iterator
from contextvars import Context, ContextVar, copy_context
from dataclasses import replace
from typing import Any, TypeAlias

from sdkguard.config.options import EVERY_RULE, Options
from sdkguard.config.rule import Rule
from sdkguard.config.switch import switch, switched_off
from sdkguard.events.event import Event

Layer: TypeAlias = dict[str, Any]

ATTRIBUTE = "_sdkguard"  # holds a wrapped client's layer
defaults: Layer = {}  # from the environment. They guard no client by themselves
installed: Layer | None = None
wrapped_rules: dict[str, bool] = {}  # the rules that clients were wrapped with: whether each was always required
local: ContextVar[Layer | None] = ContextVar("sdkguard_options", default=None)
in_tool: ContextVar[bool] = ContextVar("sdkguard_in_tool", default=False)
opener: ContextVar[Context | None] = ContextVar("sdkguard_opener", default=None)  # of the stream being read
_outer: ContextVar[tuple[Layer | None, ...]] = ContextVar("sdkguard_outer_options", default=())


def resolve(holder: object) -> Options | None:
    """The options for a call of this client; None if it is not guarded."""
    outer, own, inner = installed, getattr(holder, ATTRIBUTE, None), local.get()
    if outer is None and own is None and inner is None:
        return None
    given = {**defaults, **(outer or {}), **(own or {}), **(inner or {})}
    if mode := switch():
        if mode == "off":
            return only_required(merged(outer, own, inner).get("rules", ()), given.get("on_event"), given.get("scope"))
        given["mode"] = mode
    options = Options(**given)
    if "rules" in given:
        options.rules = merged(outer, own, inner)["rules"]
    if in_tool.get():
        options.tools, options.compress = (), False
    return options


def merged(*layers: Layer | None) -> Layer:
    """Each layer over those before it. Its `rules` replace the earlier ordinary rules, and follow the required ones."""
    result: Layer = {}
    for layer in filter(None, layers):
        kept = required(result.get("rules", ()))
        result |= layer
        if kept and "rules" in layer:
            result["rules"] = (*kept, *(rule for rule in layer["rules"] if not _is_among(rule, kept)))
    return result


def required(rules: Iterable[Rule]) -> tuple[Rule, ...]:
    return tuple(rule for rule in rules if rule.required)


def _is_among(rule: Rule, required_rules: Iterable[Rule]) -> bool:
    """The name is not enough: two rules from one factory share it, and may mask different secrets."""
    return any(vars(rule) | {"required": True} == vars(other) for other in required_rules)


def only_required(
    rules: Iterable[Rule], on_event: Callable[[Event], object] | None = None, scope: str | None = None
) -> Options | None:
    """Options under which the required ones among `rules` run, and nothing else does; None if there is none."""
    if not (rules := required(rules)):
        return None
    return Options(mode="report", rules=rules, disable=EVERY_RULE, fast=False, on_event=on_event, scope=scope)


def keep_required(earlier: Options, options: Options | None) -> Options | None:
    """`options`, with the required rules that were in force when the call began, if they have since been taken off."""
    if options is None:
        return only_required(earlier.rules, earlier.on_event, earlier.scope)
    if not (lost := [rule for rule in required(earlier.rules) if rule not in options.rules]):
        return options
    return replace(options, rules=(*lost, *options.rules))


def is_fast(holder: object) -> bool:
    """Whether this client is guarded with `fast` on. It is quicker than `resolve`."""
    guarded = False
    for layer in (local.get(), getattr(holder, ATTRIBUTE, None), installed):
        if layer is not None:
            if "fast" in layer:
                return layer["fast"] and not switched_off()
            guarded = True
    return guarded and defaults.get("fast", True) and not switched_off()


def context() -> Context:
    """The context in which the application made the current call, or opened the current stream."""
    opened_in = opener.get()
    return copy_context() if opened_in is None else opened_in


class Layered:
    """What `using` returns. It keeps no state of a block, so threads and tasks can share it and enter it again."""

    def __init__(self, layer: Layer) -> None:
        self._layer = layer

    def __enter__(self) -> None:
        _outer.set((*_outer.get(), local.get()))
        local.set(merged(local.get(), self._layer))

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
