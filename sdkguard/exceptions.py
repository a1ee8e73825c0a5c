"""The one exception that sdkguard raises in a call, and only with `mode="raise"`."""

from collections.abc import Sequence
from functools import cache
from typing import Any

from sdkguard.events import Event


class InvalidConversation(Exception):
    """The request needs a repair. In a call it is also an instance of the SDK's own class for status 400."""

    events: Sequence[Event] = ()

    def __reduce__(self) -> tuple[Any, ...]:
        return InvalidConversation, (str(self),), {"events": self.events}


def summary(events: Sequence[Event], action: str = "repair this request") -> str:
    more = f"; and {len(events) - 3} more" if len(events) > 3 else ""
    return f"sdkguard would have to {action}: {'; '.join(map(str, events[:3]))}{more}"


@cache
def also(sdk_error: type[Exception]) -> Any:
    """A subclass of both `InvalidConversation` and `sdk_error`, constructed like the latter."""
    return type(
        "InvalidConversation",
        (InvalidConversation, sdk_error),
        {"__init__": sdk_error.__init__, "__module__": "sdkguard"},
    )
