"""Writes the events that `responses.stream()` needs and a host has left out. The mender numbers them afterwards."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field
from io import StringIO

from sdkguard.wires.attempts import Filler
from sdkguard.wires.responses.events import ENDINGS, ITEM_ADDED, ITEM_DONE, beside
from sdkguard.wires.rewriting import new_id
from sdkguard.wires.view import Json, mapping, objects

_PART_ADDED, _TEXT, _TEXT_DONE = (
    "response.content_part.added",
    "response.output_text.delta",
    "response.output_text.done",
)
_ARGUMENTS = ("response.function_call_arguments.delta", "response.function_call_arguments.done")
_MOST_PARTS = 100


@dataclass(slots=True, eq=False)
class _Item:
    item: Json  # as it was announced, and then as it was finished
    place: Json  # its output_index, if the host gives one
    is_ours: bool = False  # the host did not announce it
    is_done: bool = False
    parts: int = 0
    texts: dict[int, StringIO] = field(default_factory=lambda: defaultdict(StringIO))  # by part, where all is known
    waiting: list[Json] = field(default_factory=list)  # the arguments of a call whose name is still to come


class ResponsesFiller(Filler):
    def __init__(self, report: Callable[[str], None], *, applied: bool) -> None:
        super().__init__(report, applied=applied)
        self._response: Json | None = None
        self._has_our_id = False
        self._items: list[_Item] = []
        self._known: dict[str | int, _Item] = {}  # by id, by call id and by index
        self._is_sparse = False  # the host leaves out announcements, so any delta may need one
        self._is_in_text = False

    @property
    def wants_text(self) -> bool:
        return self._is_sparse or not self._is_in_text

    def feed(self, event: Json) -> list[Json]:
        kind = event.get("type")
        if not (isinstance(kind, str) and kind.startswith("response.")):
            return [event]
        self._is_in_text = kind == _TEXT
        events = self._opening(event) if self._response is None else []
        if kind in (_TEXT, _TEXT_DONE, _PART_ADDED):
            events += self._in_part(event)
        elif kind in _ARGUMENTS:
            events += self._in_call(event)
        elif kind in (ITEM_ADDED, ITEM_DONE) and mapping(event.get("item")):
            events += self._added(event) if kind == ITEM_ADDED else self._done(event)
        elif kind in ENDINGS and mapping(event.get("response")):
            events += self._ending(event)
        else:
            events.append(event)
        return events if self.applied else [event]

    def missing_ending(self) -> Json | None:
        output = [_as_streamed(each) for each in self._items]
        if self._response is None or None in output:
            return None
        self.report("the response was never completed")
        ending = {"type": ENDINGS[0], "response": {**self._response, "status": "completed", "output": output}}
        return ending if self.applied else None

    def _opening(self, first: Json) -> list[Json]:
        self._response = mapping(first.get("response"))
        if first["type"] == "response.created":
            return []
        self.report("the response was never created")
        if not self._response:
            self._response, self._has_our_id = {"id": new_id("resp"), "object": "response"}, True
        opened = {**self._response, "status": "in_progress", "output": []}
        return [beside(first, {"type": "response.created", "response": opened})]

    def _find(self, event: Json, kind: object) -> _Item | None:
        """The item that an event is about. Some hosts give all items one index, and some change their ids."""
        for name in _names(event.get("item_id"), mapping(event.get("item"))):
            if name in self._known:
                return self._known[name]
        if isinstance(index := event.get("output_index"), int):
            found = self._known.get(index)
        else:
            found = self._items[-1] if self._items and not self._items[-1].is_done else None
        if found and found.waiting and event.get("item_id") not in (None, found.item.get("id")):
            return None
        return found if found and found.item.get("type") == kind else None

    def _open(self, event: Json, item: Json, *, is_ours: bool = False) -> _Item:
        place = {"output_index": index} if isinstance(index := event.get("output_index"), int) else {}
        self._items.append(opened := _Item(item, place, is_ours, parts=len(objects(item.get("content")))))
        self._known |= dict.fromkeys([*_names(None, item), *place.values()], opened)
        return opened

    def _added(self, event: Json) -> list[Json]:
        item = event["item"]
        key, empty = ("arguments", "") if item.get("type") == "function_call" else ("content", list[Json]())
        if item.get("type") in ("function_call", "message") and item.get(key) is None:
            self.report(f"an item had no {key}")
            event = {**event, "item": {**item, key: empty}}
        self._open(event, event["item"])
        return [event]

    def _in_part(self, event: Json) -> list[Json]:
        events, part = [], mapping(event.get("part"))
        kind = "reasoning" if part.get("type") == "reasoning_text" else "message"
        if (found := self._find(event, kind)) is None:
            self.report("an item was never added")
            more: Json = {"role": "assistant"} if kind == "message" else {"summary": []}
            item = {"id": event.get("item_id") or new_id("msg"), "type": kind, "status": "in_progress"}
            found, self._is_sparse = self._open(event, {**item, **more, "content": []}, is_ours=True), True
            events.append(beside(event, {"type": ITEM_ADDED, **found.place, "item": found.item}))
        adds = event["type"] == _PART_ADDED
        at = event.get("content_index")
        at = at if isinstance(at, int) else found.parts if adds else max(found.parts - 1, 0)
        for missing in range(found.parts, min(at + (not adds), _MOST_PARTS)):
            self.report("a part was never added")
            self._is_sparse = True
            where = {"item_id": found.item.get("id"), **found.place, "content_index": missing}
            events.append(beside(event, {"type": _PART_ADDED, **where, "part": _text_part("")}))
        found.parts = max(found.parts, at + 1)
        if event["type"] == _TEXT_DONE:
            found.texts[at] = StringIO()  # given a first value, it would take four bytes for each character
            found.texts[at].write(str(event.get("text") or ""))
        elif event["type"] == _TEXT and self._is_sparse:
            found.texts[at].write(str(event.get("delta") or ""))
        elif part.get("type") == "output_text" and part.get("text") is None:
            self.report("a part had no text")
            event = {**event, "part": {**part, "text": ""}}
        return [*events, event]

    def _in_call(self, event: Json) -> list[Json]:
        found = self._find(event, "function_call")
        if found and not found.waiting:
            return [event]
        self.report("an item was never added")
        found = found or self._open(event, {"type": "function_call", "id": event.get("item_id")})
        found.waiting.append(event)
        return []

    def _done(self, event: Json) -> list[Json]:
        item = event["item"]
        found = self._find(event, item.get("type")) or self._open(event, item)
        if found.is_ours and item.get("id") != found.item["id"]:
            event = {**event, "item": {**item, "id": found.item["id"]}}
        return [*self._finish(found, event["item"]), event]

    def _finish(self, found: _Item, item: Json) -> list[Json]:
        """Gives the events that have waited for the whole item."""
        waiting, found.waiting, found.item, found.is_done = found.waiting, [], item, True
        found.texts.clear()
        if not waiting:
            return []
        added = {"type": ITEM_ADDED, **found.place, "item": {**item, "arguments": "", "status": "in_progress"}}
        return [beside(waiting[0], added), *waiting]

    def _ending(self, event: Json) -> list[Json]:
        response = given = event["response"]
        if self._has_our_id and self._response:
            response = {**response, "id": self._response["id"]}
        events, output = [], list(objects(response.get("output")))
        for found in self._items if event["type"] == ENDINGS[0] else ():
            at = self._position(found, output) if found.is_ours or not found.is_done else None
            if at is not None and found.is_ours:
                output[at] = {**output[at], "id": found.item["id"]}
            if not found.is_done and (item := _as_streamed(found) if at is None else output[at]):
                self.report("an item was never done")
                events += [*self._finish(found, item), beside(event, {"type": ITEM_DONE, **found.place, "item": item})]
        if not output and (events or self._is_sparse):
            output = [found.item for found in self._items if found.is_done]
        if output != objects(response.get("output")):
            response = {**response, "output": output}
        return [*events, event if response is given else {**event, "response": response}]

    def _position(self, found: _Item, output: list[Json]) -> int | None:
        """Where the final response has the item: by its ids, or else by its turn among those of its type."""
        kind = found.item.get("type")
        alike = [at for at, item in enumerate(output) if item.get("type") == kind]
        for at in alike:
            if any(self._known.get(name) is found for name in _names(None, output[at])):
                return at
        turn = [each for each in self._items if each.item.get("type") == kind].index(found)
        return alike[turn] if (found.is_ours or found.waiting) and turn < len(alike) else None


def _as_streamed(found: _Item) -> Json | None:
    """The finished item; None if its events do not tell all of it. A call is never completed from its deltas."""
    if found.is_done:
        return found.item
    if found.item.get("type") != "message" or not found.texts:
        return None
    content = [_text_part(found.texts[at].getvalue()) for at in sorted(found.texts)]
    return {**found.item, "status": "completed", "content": content}


def _names(item_id: object, item: Json) -> list[str]:
    return [name for name in (item_id, item.get("id"), item.get("call_id")) if isinstance(name, str) and name]


def _text_part(text: str) -> Json:
    return {"type": "output_text", "text": text, "annotations": []}
