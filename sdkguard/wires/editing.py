"""How reply rules reach a wire's JSON: an editor hands out its text and calls, and writes back what they become.

A passage is one run of text, of reasoning or of a call's arguments. It is fed in pieces, and may keep some back until
its last piece. A passage of text or reasoning ends where something of another kind begins.
"""

import json
from abc import ABC
from collections.abc import Callable, Set
from dataclasses import dataclass
from typing import Literal, Protocol, TypeAlias

from sdkguard.wires.sse import parse_json
from sdkguard.wires.steps import Step
from sdkguard.wires.view import Json

Kind: TypeAlias = Literal["text", "reasoning", "arguments", "input"]  # `input`: a custom tool's, which is no JSON
Ending: TypeAlias = Literal["stop", "length", "content_filter"]
Passage: TypeAlias = Callable[[str, bool], str]  # takes a piece and whether it is the last; gives what may go out


@dataclass(slots=True)
class ToolCall:
    """A whole tool call. A rule may set its `name` and its `arguments`, which are JSON text on every wire.

    The arguments can be invalid, as when the model was cut off.
    """

    name: str
    arguments: str
    id: str | None = None


class Changes(Protocol):
    """What the rules do to one choice of a reply."""

    @property
    def wants(self) -> Set[str]:
        """Any of "text", "reasoning", "arguments", "names" and "calls". With "calls", each is held until whole."""

    @property
    def ending(self) -> Ending | None:
        """Set once a rule has ended the choice. Nothing after that point may go out."""

    def passage(self, kind: Kind) -> Passage: ...

    def name(self, name: str) -> str: ...

    def call(self, call: ToolCall, kind: Kind = "arguments") -> ToolCall | None:
        """None if the choice has ended before this call."""


class Editor(Step, ABC):
    """The step that applies reply rules. `new_changes` starts them for one choice of the reply to `body`."""

    def __init__(self, new_changes: Callable[[], Changes], body: Json) -> None:
        self.body = body
        self.stopped = False  # the rules have ended the stream, and its last events are written
        self._new_changes = new_changes
        self._started: list[Changes] = []

    @property
    def has_ended(self) -> bool:
        """Whether a rule has ended any choice."""
        return any(changes.ending for changes in self._started)

    def new_changes(self) -> Changes:
        self._started.append(self._new_changes())
        return self._started[-1]


class Speech:
    """The text and reasoning of one choice, on wires that do not mark where a passage ends."""

    def __init__(self, changes: Changes) -> None:
        self._changes = changes
        self._open: tuple[Kind, Passage] | None = None

    @property
    def wants_text(self) -> bool:
        in_reasoning = self._open is not None and self._open[0] != "text"
        return in_reasoning or "text" in self._changes.wants or self._changes.ending is not None

    def say(self, kind: Kind, text: str) -> list[tuple[Kind, str]]:
        """What may go out now. If another passage was open, the rest of that comes first."""
        before = self.close() if self._open and self._open[0] != kind else []
        self._open = self._open or (kind, self._changes.passage(kind))
        return [*before, (kind, self._open[1](text, False))]

    def close(self) -> list[tuple[Kind, str]]:
        opened, self._open = self._open, None
        return [(opened[0], rest)] if opened and (rest := opened[1]("", True)) else []


def changed_call(changes: Changes, call: Json, key: str) -> Json | None:
    """What the rules make of a call that has its arguments as an object under `key`, as on Google's wires."""
    if not isinstance(call.get("name"), str):
        return call
    text = json.dumps(call.get(key) or {}, ensure_ascii=False, separators=(",", ":"))
    new = changes.call(ToolCall(call["name"], text, call.get("id")))
    if new is None:
        return None
    return {**call, "name": new.name, **({} if new.arguments == text else {key: parse_json(new.arguments) or {}})}
