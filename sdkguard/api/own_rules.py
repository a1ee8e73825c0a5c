"""Makes rules of users' functions."""

import warnings
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from sdkguard.config.rule import Rule, name_of
from sdkguard.history.request import Request
from sdkguard.replies.reply import Reply


def reply_rule(function: Callable[[Reply], None]) -> Rule:
    """Makes a rule of a function that takes a `Reply`. It is called once for each choice of every reply.

    The rule has the function's name, so set `__name__` to tell apart rules that one function makes. Under
    `mode="raise"` its first event raises, in a stream at the place where that is read.
    """
    _check(function, "reply")
    return Rule(name_of(function), reply=function)


def required(rule: Callable[[Request], None] | Rule) -> Rule:
    """Marks a request rule or a reply rule as required: it applies in every mode, and its exception ends the call.

    That also holds for a function that it gives to `on_reply`. Its own events do not raise under `mode="raise"`.

    Naming it in `disable` is an error where that is known at once, and otherwise has no effect. Only `unwrap`,
    `uninstall`, or wrapping or installing again takes it away. If it cannot run, as after a bug in sdkguard, the call
    raises `InvalidConversation`. If an SDK has changed so that it cannot be guarded, `wrap`, `install` and `using`
    raise `RuntimeError`.
    """
    return replace(as_rule(rule), required=True)


def as_rule(repair: Callable[[Request], None] | Rule) -> Rule:
    """Makes a rule of a user's function. It runs on every request."""
    if isinstance(repair, Rule):
        return repair
    _check(repair, "request")
    return Rule(name_of(repair), repair)


def _check(function: Any, argument: str) -> None:
    import inspect

    if isinstance(function, Rule):
        raise TypeError(f"rules: {function.name} is a rule already; @required goes above @reply_rule")
    name = name_of(function)
    if inspect.iscoroutinefunction(function) or inspect.isgeneratorfunction(function):
        raise TypeError(f"rules: {name} must be a plain function that edits the {argument} and returns nothing")
    try:
        signature = inspect.signature(function)
        (parameter,) = signature.bind(None).arguments
    except TypeError:
        raise TypeError(f"rules: {name} must take one argument, the {argument}") from None
    if argument == "reply":
        return
    advice = f"rules: {name} takes a Reply, so it needs the decorator @sdkguard.reply_rule"
    annotation = signature.parameters[parameter].annotation
    if getattr(annotation, "__name__", annotation) in ("Reply", "sdkguard.Reply"):
        raise TypeError(advice)
    if parameter == "reply":  # only a name, so it may still be a request rule
        warnings.warn(advice, stacklevel=2)
