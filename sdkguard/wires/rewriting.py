"""How the built-in cures reach a wire's JSON: a rewriter lists the slots of an event, and writes into a copy of it.

An editor (`editing.py`) changes text as it passes. A rewriter lets events wait as they came until it is known whether
anything is wrong, and can then also add calls and reasoning.
"""

import json
import os
import re
from abc import ABC, abstractmethod
from bisect import bisect_left, bisect_right, insort
from collections.abc import Iterator, Sequence
from typing import ClassVar, Literal, NamedTuple, TypeAlias

from sdkguard.wires.editing import ToolCall
from sdkguard.wires.view import Json

Field: TypeAlias = Literal["text", "reasoning", "name", "arguments", "finish", "other call", "hosted"]
# Finish reasons have Chat's names. "done" is a good end on a wire that does not say whether calls were made.
DONE, CUT = "done", "length"


class Slot(NamedTuple):
    """A place in an event, or in a whole reply, that holds some of what the model wrote: `holder[key]`.

    Two fields have no key. "other call" marks a call that no cure reads, and "hosted" the work of a host's own tool.
    """

    field: Field
    holder: Json
    key: str
    item: int = 0  # which call or output item it belongs to,
    place: str = ""  # and which of that item's texts
    is_copy: bool = False  # it has the value from its beginning, and not the next piece
    choice: int = 0


class Rewriter(ABC):
    """Serves one reply. It is shown each event in order. Its other methods change a private copy of an event."""

    takes_objects: ClassVar[bool] = False  # whole arguments are an object here, and no text

    def __init__(self, body: Json, *, is_stream: bool) -> None:
        self.body, self.is_stream = body, is_stream

    @property
    def renumbers(self) -> bool:
        """Whether every later event needs `written`, since an item was put in or left out."""
        return False

    @abstractmethod
    def slots(self, event: Json) -> Iterator[Slot]: ...

    def read(self, slot: Slot) -> object:
        """The slot's text; or whatever stands there in its place."""
        value = slot.holder.get(slot.key)
        if self._is_object(slot):
            return as_json(value or {})
        return "" if value is None else value

    def write(self, slot: Slot, text: str) -> None:
        slot.holder[slot.key] = json.loads(text) if self._is_object(slot) else text

    def _is_object(self, slot: Slot) -> bool:
        return self.takes_objects and slot.field == "arguments" and slot.is_copy

    @abstractmethod
    def add_reasoning(self, event: Json, slot: Slot, text: str) -> None:
        """`text` was taken out of this slot of the answer."""

    @abstractmethod
    def add_calls(self, event: Json, slot: Slot, calls: Sequence[ToolCall]) -> None:
        """They go in front of the call whose name is in the slot or, for a finish, at the end."""

    def leave_out(self, slot: Slot) -> None:
        """Nothing is left of the text that the slot belongs to."""
        return

    @abstractmethod
    def written(self, event: Json) -> list[Json]:
        """The events that go out for a changed one. For a whole reply the last of them is that reply."""

    def ending(self, choice: int) -> Json | None:
        """An event that finishes a choice, on a wire whose whole streams can lack one."""
        return None

    def joined(self, event: Json) -> Json:
        """The event with content that came as a list of parts made text and reasoning; itself if there is none."""
        return event


class Numbering:
    """The caller's indexes for the host's items, once some have been put in or left out."""

    def __init__(self) -> None:
        self.count = 0  # of the items that the host has streamed
        self._added: list[int] = []  # for each, the host's index in front of which it went
        self._left_out: list[int] = []

    @property
    def has_changed(self) -> bool:
        return bool(self._added or self._left_out)

    def saw(self, index: int) -> None:
        self.count = max(self.count, index + 1)

    def of(self, index: int) -> int:
        return index + bisect_right(self._added, index) - bisect_left(self._left_out, index)

    def add(self, before: int | None) -> int:
        """The index of a new item. With None it goes at the end."""
        before = self.count if before is None else min(before, self.count)
        index = self.of(before)
        insort(self._added, before)
        return index

    def leave_out(self, index: int) -> None:
        insort(self._left_out, index)


def new_id(prefix: str) -> str:
    return f"{prefix}_{os.urandom(12).hex()}"


def is_new_id(call_id: str) -> bool:
    """Whether `new_id` could have made it."""
    return re.fullmatch("call_[0-9a-f]{24}", call_id) is not None


def as_json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)


def is_json(text: str) -> bool:
    try:
        json.loads(text)
    except (ValueError, RecursionError):
        return False
    return True
