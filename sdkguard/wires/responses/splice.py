"""Joins the rounds of a Responses stream, and leaves out their hidden calls."""

from collections.abc import Collection
from typing import Any

from sdkguard.wires.responses.events import ENDINGS, OPENINGS
from sdkguard.wires.steps import Splicer
from sdkguard.wires.view import Json, mapping, objects


def is_hidden(item: Json, hidden: Collection[str]) -> bool:
    return (
        item.get("type") in ("function_call", "function") and item.get("name") in hidden and not item.get("namespace")
    )


def without_tools(response: Json, hidden: Collection[str]) -> Json:
    """Every reply echoes the request's tools."""
    tools = objects(response.get("tools"))
    theirs = [tool for tool in tools if not is_hidden(tool, hidden)]
    return response if len(theirs) == len(tools) else {**response, "tools": theirs}


class ResponsesSplicer(Splicer):
    """The caller sees the first round's id throughout, since the SDK refuses a stream whose id changes.

    Reasoning that shows no text waits for the item that follows it: it is left out if that is only a hidden call.
    """

    def __init__(self, hidden: Collection[str]) -> None:
        super().__init__(hidden)
        self._opening: Json = {}  # the response as the caller first saw it
        self._is_later = False  # than the round that opened the caller's stream
        self._number = -1
        self._items = 0
        self._indexes: dict[Any, int | None] = {}  # this round's output indexes; None for a hidden call's
        self._waiting: list[Json] = []
        self._ending: Json | None = None

    @property
    def wants_text(self) -> bool:
        return self.active or bool(self._waiting)

    def whole(self, reply: Json) -> Json:
        return without_tools(reply, self.hidden)

    def feed(self, event: Json) -> list[Json]:
        if not self.wants_text and isinstance(number := event.get("sequence_number"), int):
            self._number = number - 1  # text may have gone round the pipeline, uncounted
        kind, index, item = event.get("type"), event.get("output_index"), mapping(event.get("item"))
        if kind in OPENINGS or kind in ENDINGS:
            return self._lifecycle(event)
        if index is not None and index not in self._indexes:
            if is_hidden(item, self.hidden):
                self._indexes[index], self.active = None, True
            elif item.get("type") == "reasoning" and not (item.get("summary") or item.get("content")):
                self._waiting.append(event)
                return []
        if self._indexes.get(index, 0) is None:
            return []
        return [*self._flush(), self._placed(event)]

    def _flush(self) -> list[Json]:
        events, self._waiting = self._waiting, []
        return [self._placed(event) for event in events]

    def _placed(self, event: Json) -> Json:
        """The event with its place in the caller's stream."""
        index = event.get("output_index")
        if index is not None and index not in self._indexes:
            self._indexes[index] = self._items
            self._items += 1
        if not self.active:
            return event
        place: Json = {} if index is None else {"output_index": self._indexes[index]}
        if isinstance(event.get("sequence_number"), int):
            place["sequence_number"] = self._number = self._number + 1
        return {**event, **place}

    def _lifecycle(self, event: Json) -> list[Json]:
        response = mapping(event.get("response"))
        self._opening = self._opening or response
        if event["type"] in ENDINGS:
            hides = None in self._indexes.values() or any(
                is_hidden(item, self.hidden) for item in objects(response.get("output"))
            )
            if hides:
                self._waiting, self.active = [], True
            if self.active:
                self._ending = event
                return []
        elif self._is_later:
            return []
        shown = without_tools(response, self.hidden)
        return [*self._flush(), self._placed(event if shown is response else {**event, "response": shown})]

    def next_round(self, reply: Json) -> None:
        super().next_round(reply)
        self._is_later = bool(self._opening)
        self._indexes, self._waiting, self._ending = {}, [], None

    def close(self, merged: Json, *, finished: bool) -> list[Json]:
        if self._ending is None:
            return self._flush()
        seen = {key: self._opening[key] for key in ("id", "previous_response_id", "created_at") if key in self._opening}
        return [*self._flush(), self._placed({**self._ending, "response": {**merged, **seen}})]
