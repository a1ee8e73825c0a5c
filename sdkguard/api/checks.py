"""The options as a caller gives them, and the checks that refuse a bad one at once."""

import difflib
from collections.abc import Callable, Iterable, Mapping
from typing import Any, Literal, TypedDict

from sdkguard.api.own_rules import as_rule
from sdkguard.config.options import CONTEXT_TOOLS
from sdkguard.config.rule import Rule
from sdkguard.config.store import Store
from sdkguard.events.event import Event
from sdkguard.hidden.describe import describe
from sdkguard.history.request import Request
from sdkguard.rules import NAMES, OPTIONAL, RESERVED
from sdkguard.state.stores import open_store


class OptionKwargs(TypedDict, total=False):
    """The options as a caller gives them."""

    mode: Literal["repair", "report", "raise"]
    unpaired: Literal["fill", "drop"]
    disable: Iterable[str]
    enable: Iterable[str]
    degrade: bool
    on_event: Callable[[Event], object] | None
    max_input_tokens: int | None
    tools: Iterable[Callable[..., Any]]
    compress: bool
    scope: str | None
    rules: Iterable[Callable[[Request], None] | Rule]
    fast: bool
    store: str | Store | None


def checked(given: Mapping[str, Any], other_rules: Mapping[str, bool] | None = None) -> dict[str, Any]:
    """The given options as `Options` holds them.

    `other_rules` are the user's rules in other layers, which `disable` may name too: by name, whether it is required.
    """
    for name in given.keys() - _CHECKS.keys():
        raise TypeError(f"unknown option {name!r}{suggestion(name, _CHECKS)}; the options are {', '.join(_CHECKS)}")
    layer = {name: _CHECKS[name](name, value) for name, value in given.items()}
    names = [*RESERVED, *(rule.name for rule in layer.get("rules", ()))]
    if len(set(names)) < len(names):
        raise ValueError(f"rules: two rules are named {next(n for n in names if names.count(n) > 1)!r}")
    is_required = {**dict.fromkeys(NAMES, False), **(other_rules or {})}
    is_required |= {rule.name: rule.required for rule in layer.get("rules", ())}
    for name in sorted(layer.get("disable", ())):
        if name not in is_required:
            known = sorted(is_required)
            raise ValueError(
                f"disable: unknown rule {name!r}{suggestion(name, known)}; the rules are {', '.join(known)}"
            )
        if is_required[name]:
            raise ValueError(f"disable: {name!r} is a required rule, so it cannot be disabled")
    for name in sorted(layer.get("enable", set()) & layer.get("disable", set())):
        raise ValueError(f"{name!r} is in both enable and disable")
    tools = [tool.name for tool in layer.get("tools", ())] + list(CONTEXT_TOOLS if layer.get("compress") else ())
    if len(set(tools)) < len(tools):
        raise ValueError(f"tools: two hidden tools are named {next(n for n in tools if tools.count(n) > 1)!r}")
    if tools and layer.get("mode") == "report":
        raise ValueError('mode="report" changes nothing, so it cannot be combined with tools or compress=True')
    return layer


def suggestion(name: str, names: Iterable[str]) -> str:
    return "".join(f" (did you mean {close!r}?)" for close in difflib.get_close_matches(name, list(names), 1))


def _one_of(*allowed: object) -> Callable[[str, Any], Any]:
    def check(name: str, value: Any) -> Any:
        if not any(type(value) is type(each) and value == each for each in allowed):
            raise ValueError(f"{name} must be {' or '.join(map(repr, allowed))}, not {value!r}")
        return value

    return check


def _members(name: str, value: Any, what: str, fits: Callable[[Any], bool]) -> list[Any]:
    if isinstance(value, str | bytes | Mapping) or not isinstance(value, Iterable):
        raise TypeError(f"{name} must be a list of {what}, not {type(value).__name__}")
    members = list(value)
    for member in members:
        if not fits(member):
            raise TypeError(f"{name} must be a list of {what}, but holds {type(member).__name__}")
    return members


def _rule_names(name: str, value: Any) -> frozenset[str]:
    return frozenset(_members(name, value, "rule names", lambda each: isinstance(each, str)))


def _enabled(name: str, value: Any) -> frozenset[str]:
    """A rule that is on anyway may be named, so that a rule can become a default without breaking a program."""
    names = _rule_names(name, value)
    for unknown in sorted(names.difference(NAMES)):
        raise ValueError(
            f"{name}: unknown rule {unknown!r}{suggestion(unknown, NAMES)}; "
            f"the rules that are off by default are {', '.join(OPTIONAL)}"
        )
    return names


def _callback(name: str, value: Any) -> Any:
    import inspect

    if value is not None and (not callable(value) or inspect.iscoroutinefunction(value)):
        raise TypeError(f"{name} must be None or a plain (not async) function that takes an Event")
    return value


def _budget(name: str, value: Any) -> Any:
    if value is not None and (type(value) is not int or value < 1):
        raise ValueError(f"{name} must be None or a positive whole number, not {value!r}")
    return value


def _scope(name: str, value: Any) -> Any:
    if value is not None and not (isinstance(value, str) and value):
        raise TypeError(f"{name} must be None or a non-empty string that names a user or conversation")
    return value


_CHECKS: dict[str, Callable[[str, Any], Any]] = {
    "mode": _one_of("repair", "report", "raise"),
    "unpaired": _one_of("fill", "drop"),
    "disable": _rule_names,
    "enable": _enabled,
    "degrade": _one_of(False, True),
    "on_event": _callback,
    "max_input_tokens": _budget,
    "tools": lambda name, value: tuple(map(describe, _members(name, value, "functions", callable))),
    "compress": _one_of(False, True),
    "scope": _scope,
    "rules": lambda name, value: tuple(map(as_rule, _members(name, value, "functions", callable))),
    "fast": _one_of(False, True),
    "store": lambda name, value: open_store(value),
}
