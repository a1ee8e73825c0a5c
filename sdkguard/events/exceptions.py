"""The exceptions of sdkguard's own."""

from collections.abc import Iterable, Sequence
from functools import cache
from typing import Any

from sdkguard.events.event import Event


class InvalidConversation(Exception):
    """The guard has stopped the call: under `mode="raise"`, or because a required rule could not run.

    In a call it is also an instance of the SDK's own class for status 400.
    """

    events: Sequence[Event] = ()

    def __reduce__(self) -> tuple[Any, ...]:
        return InvalidConversation, (str(self),), {"events": self.events}


class RuleMistake(TypeError, ValueError):
    """A rule has misused its `Request` or `Reply`. The text quotes no conversation, so an event may repeat it."""


def summary(events: Sequence[Event], action: str = "repair this request") -> str:
    more = f"; and {len(events) - 3} more" if len(events) > 3 else ""
    return f"sdkguard would have to {action}: {'; '.join(map(str, events[:3]))}{more}"


def not_applied(required_rules: Iterable[str], cause: str) -> str:
    names = ", ".join(map(repr, required_rules))
    return f"sdkguard stopped this call, since the required rule {names} could not run: {cause}"


def as_sdk_error(sdk_class: Any, events: Sequence[Event], *args: Any, **kwargs: Any) -> Exception:
    """An `InvalidConversation` that is also an instance of `sdk_class`, made with that class's arguments."""
    error: InvalidConversation = _subclass_of_both(sdk_class)(*args, **kwargs)
    error.events = events
    return error


@cache
def _subclass_of_both(sdk_class: type[Exception]) -> type:
    members = {"__init__": sdk_class.__init__, "__module__": "sdkguard"}
    return type("InvalidConversation", (InvalidConversation, sdk_class), members)
