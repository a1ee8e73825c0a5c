"""What the guard says about one change."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple

HIDDEN_TOOL = "hidden-tool"  # the `rule` of all events about hidden tools
GUARD_ERROR = "guard-error"
STORE_ERROR = "store-error"
UNREADABLE = "unreadable-request"
FAST_PATH_OFF = "fast-path-off"
DECLARED = "declared the hidden tools"  # begins the finding by which rules can tell that a request has ours


@dataclass(frozen=True, slots=True)
class Event:
    """One change, or one thing that the guard could not do. It holds no message text, keys or signatures.

    `path` is a place in the caller's request, such as `messages[3]`. `request_id` is the same for all events of one
    call, with its retries, hidden rounds and automatic function calls; it is made here, and never sent. `before` and
    `after` are the request bodies, and are only set under `capture(bodies=True)`.
    `scope` and `mode` are the options in force; the mode is "off" where only required rules run.
    """

    rule: str
    message: str
    path: str | None = None
    lossy: bool = False
    model: str | None = None
    request_id: str | None = None
    before: dict[str, Any] | None = field(default=None, repr=False, compare=False)
    after: dict[str, Any] | None = field(default=None, repr=False, compare=False)
    scope: str | None = None
    host: str | None = None
    wire: str | None = None
    mode: str | None = None

    def __str__(self) -> str:
        return printable(f"{self.rule}{f' at {self.path}' if self.path else ''}: {self.message}")


def printable(text: str) -> str:
    """A field's or a tool's name may be quoted in the text, and must not forge a line of the log."""
    return "".join(letter if letter.isprintable() else repr(letter)[1:-1] for letter in text)


class Finding(NamedTuple):
    """An event that is not yet tied to a call."""

    rule: str
    message: str
    path: str | None = None
    lossy: bool = False
