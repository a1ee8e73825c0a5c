"""What Responses and Interactions share: a reply is a list of items, and a stream names each by its index."""

from abc import abstractmethod
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from io import StringIO
from typing import ClassVar

from sdkguard.wires.editing import ToolCall
from sdkguard.wires.rewriting import Numbering, Rewriter, Slot, new_id
from sdkguard.wires.view import Json, objects


@dataclass(slots=True)
class Thought:
    """An item of reasoning that is being taken out of a message. The message's events wait until it is complete."""

    index: int
    id: str = field(default_factory=lambda: new_id("rs"))
    text: StringIO = field(default_factory=StringIO)
    waiting: list[Json] = field(default_factory=list)


class ItemRewriter(Rewriter):
    index_key: ClassVar[str]  # in an event
    items_key: ClassVar[str]  # in a reply

    def __init__(self, body: Json, *, is_stream: bool) -> None:
        super().__init__(body, is_stream=is_stream)
        self._numbering = Numbering()
        self._indexes: dict[str, int] = {}  # of streamed items, by id
        self._added: dict[int | None, list[Json]] = {}  # by the item in front of which they go; None for the end
        self._left_out: set[int] = set()
        self._shared: set[int] = set()  # messages that have more than one part
        self._thoughts: dict[int, Thought] = {}  # by their message
        self._early: list[Json] = []  # our own events, which go out before the one being changed

    @abstractmethod
    def _reply_in(self, event: Json) -> Json | None:
        """The finished reply, if the event is one or has one."""

    @abstractmethod
    def _call(self, call: ToolCall, index: int) -> tuple[Json, list[Json]]:
        """A call's item, and the events that stream it."""

    @abstractmethod
    def _thought_begins(self, thought: Thought) -> list[Json]: ...

    @abstractmethod
    def _thought_grows(self, thought: Thought, text: str) -> Json: ...

    @abstractmethod
    def _thought_ends(self, thought: Thought) -> tuple[Json, list[Json]]:
        """Its item, and the events that close it."""

    @abstractmethod
    def _is_blank(self, event: Json) -> bool:
        """Whether it is a delta with nothing left in it."""

    @property
    def renumbers(self) -> bool:
        return self._numbering.has_changed

    def _note(self, index: int, item: Json) -> None:
        if isinstance(name := _id_of(item), str):
            self._indexes.setdefault(name, index)

    def _items(self, reply: Json) -> Iterator[tuple[int, Json]]:
        """With the index that each had in the stream, where the host may have listed them in another order."""
        items = objects(reply.get(self.items_key))
        names = [name if isinstance(name := _id_of(item), str) else "" for item in items]
        known = self._indexes if len(set(names)) == len(names) else {}
        return ((known.get(name, at), item) for at, (name, item) in enumerate(zip(names, items, strict=True)))

    def add_reasoning(self, event: Json, slot: Slot, text: str) -> None:
        if slot.item in self._added:
            return
        if (thought := self._thoughts.get(slot.item)) is None:
            thought = self._thoughts[slot.item] = Thought(self._numbering.add(slot.item))
            self._early += self._thought_begins(thought)
        if text := text[thought.text.tell() :] if slot.is_copy else text:
            thought.text.write(text)
            self._early.append(self._thought_grows(thought, text))
        if slot.is_copy or slot.holder.get(slot.key):  # the answer has begun, or there is none
            self._end_thought(slot.item)

    def _end_thought(self, message: int) -> None:
        thought = self._thoughts.pop(message)
        item, events = self._thought_ends(thought)
        self._added[message] = [item]
        self._early += [*events, *([] if message in self._left_out else thought.waiting)]

    def add_calls(self, event: Json, slot: Slot, calls: Sequence[ToolCall]) -> None:
        before = None if slot.field == "finish" else slot.item
        if before not in self._added:
            made = [self._call(call, self._numbering.add(before)) for call in calls]
            self._added[before] = [item for item, _ in made]
            self._early += [each for _, events in made for each in events]

    def leave_out(self, slot: Slot) -> None:
        if slot.item not in self._left_out and slot.item not in self._shared:
            self._left_out.add(slot.item)
            self._numbering.leave_out(slot.item)

    def written(self, event: Json) -> list[Json]:
        events, index = [event], event.get(self.index_key)
        if (reply := self._reply_in(event)) is not None:
            for message in list(self._thoughts):
                self._end_thought(message)
            if reply.get(self.items_key):
                reply[self.items_key] = [*self._edited_items(reply), *self._added.get(None, ())]
        elif isinstance(index, int):
            event[self.index_key] = self._numbering.of(index)
            if index in self._left_out or self._is_blank(event):
                events = []
            elif index in self._thoughts:
                self._thoughts[index].waiting.append(events.pop())
        early, self._early = self._early, []
        return early + events

    def _edited_items(self, reply: Json) -> Iterator[Json]:
        for index, item in self._items(reply):
            yield from self._added.get(index, ())
            if index not in self._left_out:
                yield item


def _id_of(item: Json) -> object:
    return item.get("call_id") or item.get("id")
