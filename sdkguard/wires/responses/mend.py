"""Mends Responses events for openai's accumulator, which finds items and their parts by index."""

from typing import Any

from sdkguard.wires.steps import Mender
from sdkguard.wires.view import Json, mapping

_IN_A_PART = ("response.content_part.", "response.output_text.", "response.refusal.", "response.reasoning_text.")
_IN_AN_ITEM = (*_IN_A_PART, "response.function_call_arguments.")


class ResponsesMender(Mender):
    def __init__(self, *, accumulated: bool = False) -> None:
        super().__init__(accumulated=accumulated)
        self._indexes: dict[str, int] = {}  # by item id and by call id
        self._taken: set[int] = set()
        self._latest = -1
        self._reused: set[int] = set()  # indexes that the host gave to several items
        self._parts: dict[int, int] = {}

    @property
    def wants_text(self) -> bool:
        return bool(self._reused)

    def mend(self, event: Json) -> Json:
        kind, item = event.get("type"), mapping(event.get("item"))
        opened = mapping(event.get("response")) if kind == "response.created" else None
        if opened and not isinstance(opened.get("output"), list):
            self.found("the response had no output list")
            return {**event, "response": {**opened, "output": []}}
        if not isinstance(kind, str) or not (item or "item_id" in event or kind.startswith(_IN_AN_ITEM)):
            return event
        given: Any = event.get("output_index")
        names = [name for name in (event.get("item_id"), item.get("id"), item.get("call_id")) if isinstance(name, str)]
        if kind == "response.output_item.added":
            index = self._open(given, names)
        elif isinstance(given, int) and given not in self._reused:
            index = given
        else:
            index = next((self._indexes[name] for name in names if name in self._indexes), max(self._latest, 0))
        mended = event
        if index != given:
            self.found("an event's output_index was missing or repeated")
            mended = {**mended, "output_index": index}
        if kind.startswith(_IN_A_PART) and not isinstance(event.get("content_index"), int):
            self.found("an event had no content_index")
            self._parts[index] = self._parts.get(index, -1) + (kind == "response.content_part.added")
            mended = {**mended, "content_index": max(self._parts[index], 0)}
        return mended

    def _open(self, given: Any, names: list[str]) -> int:
        index = given if isinstance(given, int) else self._latest + 1
        while index in self._taken:
            self._reused.add(index)
            index = max(index, self._latest) + 1
        self._taken.add(index)
        self._latest = index
        self._indexes |= dict.fromkeys(names, index)
        return index
