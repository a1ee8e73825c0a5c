"""Joins a second attempt to a Responses stream that has shown only reasoning."""

from collections import defaultdict
from io import StringIO
from typing import Any

from sdkguard.wires.attempts import Joiner
from sdkguard.wires.responses.events import ENDINGS, ITEM_ADDED, ITEM_DONE, OPENINGS
from sdkguard.wires.view import Json, mapping, objects

# By the event that brings it: the field of an item that a text belongs in, and the type of its part.
_TEXTS = {
    "response.reasoning_summary_text.delta": ("summary", "summary_text"),
    "response.reasoning_text.delta": ("content", "reasoning_text"),
}


class _OpenItem:
    def __init__(self, item: Json) -> None:
        self._item = item
        self._texts: dict[tuple[str, str, str], StringIO] = defaultdict(StringIO)

    def add(self, event: Json) -> None:
        field, kind = _TEXTS[event["type"]]
        self._texts[field, kind, repr(event.get(f"{field}_index"))].write(str(event.get("delta") or ""))

    def so_far(self) -> Json:
        parts: dict[str, list[Json]] = defaultdict(list)
        for (field, kind, _), text in self._texts.items():
            parts[field].append({"type": kind, "text": text.getvalue()})
        return {**self._item, **parts, "status": "incomplete"}


class ResponsesJoiner(Joiner):
    """The caller sees the first attempt's id throughout, since the SDK refuses a stream whose id changes.

    The final response has only the last attempt's items: the host would refuse the others if they were sent back.
    """

    def __init__(self) -> None:
        self._opening: Json = {}  # the response as the caller first saw it
        self._is_later = False  # than the attempt that opened the caller's stream
        self._number: int | None = None
        self._items = 0  # how many the caller has,
        self._earlier_items = 0  # and how many of them are from earlier attempts
        self._ids: set[str] = set()  # the same for their ids
        self._earlier_ids: set[str] = set()
        self._open: dict[int, _OpenItem] = {}

    def next_attempt(self) -> list[Json]:
        super().next_attempt()
        self._is_later, self._earlier_items, self._earlier_ids = bool(self._opening), self._items, set(self._ids)
        unfinished, self._open = self._open, {}
        closing = ({"type": ITEM_DONE, "output_index": at, "item": item.so_far()} for at, item in unfinished.items())
        return [self._numbered(event) for event in closing]

    def feed(self, event: Json) -> list[Json]:
        kind = str(event.get("type"))
        if kind in OPENINGS:
            if self._is_later:
                return []
            self._opening = self._opening or mapping(event.get("response"))
        if self.is_joining:
            event = self._numbered(self._moved(event))
        elif isinstance(event.get("sequence_number"), int):
            self._number = event["sequence_number"]
        if isinstance(index := event.get("output_index"), int):
            self._note(kind, index, event)
        return [event]

    def _note(self, kind: str, index: int, event: Json) -> None:
        self._items = max(self._items, index + 1)
        if isinstance(name := mapping(event.get("item")).get("id"), str):
            self._ids.add(name)
        if kind == ITEM_ADDED:
            self._open[index] = _OpenItem(mapping(event.get("item")))
        elif kind == ITEM_DONE:
            self._open.pop(index, None)
        elif kind in _TEXTS and index in self._open:
            self._open[index].add(event)

    def _numbered(self, event: Json) -> Json:
        if self._number is None:
            return event
        self._number += 1
        return {**event, "sequence_number": self._number}

    def _moved(self, event: Json) -> Json:
        """The event, behind the items of earlier attempts."""
        moved = self._renamed(dict(event), "item_id")
        if isinstance(event.get("output_index"), int):
            moved["output_index"] += self._earlier_items
        if isinstance(event.get("item"), dict):
            moved["item"] = self._renamed(event["item"], "id")
        if event.get("type") in ENDINGS and (response := mapping(event.get("response"))):
            moved["response"] = response | {k: self._opening[k] for k in ("id", "created_at") if k in self._opening}
            if output := objects(response.get("output")):
                moved["response"]["output"] = [self._renamed(item, "id") for item in output]
        return moved

    def _renamed(self, holder: Json, key: str) -> Json:
        """Some hosts count their ids from the start in each response, and the SDK refuses two items with one id."""
        name: Any = holder.get(key)
        is_taken = isinstance(name, str) and name in self._earlier_ids
        return {**holder, key: f"{name}_{self._earlier_items}"} if is_taken else holder
