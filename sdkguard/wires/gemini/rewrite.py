"""Where a generateContent reply or chunk holds what the model wrote, and how calls and reasoning are added to it."""

import json
from collections.abc import Iterator, Sequence

from sdkguard.wires.editing import ToolCall
from sdkguard.wires.gemini.fragments import is_fragment
from sdkguard.wires.gemini_fields import parts_of
from sdkguard.wires.rewriting import DONE, Rewriter, Slot
from sdkguard.wires.view import Json, index_of, mapping, objects, without

_BLANK = {"text": ""}
_BLANK_CONTENT = {"role": "model", "parts": [_BLANK]}


class GeminiRewriter(Rewriter):
    takes_objects = True
    _calls = 0  # so far; each comes whole, and has no index

    def slots(self, event: Json) -> Iterator[Slot]:
        for position, candidate in enumerate(objects(event.get("candidates"))):
            at = index_of(candidate, position)
            for part in parts_of(mapping(candidate.get("content"))):
                if part.get("text"):
                    yield Slot("reasoning" if part.get("thought") else "text", part, "text", choice=at)
                elif isinstance(call := part.get("functionCall"), dict):
                    self._calls += 1
                    if is_fragment(call):
                        yield Slot("other call", {}, "", self._calls, choice=at)
                    else:
                        yield Slot("name", call, "name", self._calls, choice=at)
                        yield Slot("arguments", call, "args", self._calls, is_copy=True, choice=at)
                elif "text" not in part:
                    yield Slot("hosted", part, "", choice=at)
            if candidate.get("finishReason") or not self.is_stream:
                yield Slot("finish", candidate, "finishReason", is_copy=True, choice=at)

    def read(self, slot: Slot) -> object:
        value = super().read(slot)
        return DONE if slot.field == "finish" and value == "STOP" else value

    def write(self, slot: Slot, text: str) -> None:
        if slot.field != "finish":  # it is STOP after calls too
            super().write(slot, text)

    def add_reasoning(self, event: Json, slot: Slot, text: str) -> None:
        if text:
            _insert(event, slot, [{"text": text, "thought": True}])

    def add_calls(self, event: Json, slot: Slot, calls: Sequence[ToolCall]) -> None:
        _insert(event, slot, [{"functionCall": {"name": c.name, "args": json.loads(c.arguments)}} for c in calls])

    def written(self, event: Json) -> list[Json]:
        for candidate in (candidates := objects(event.get("candidates"))):
            if parts := parts_of(content := mapping(candidate.get("content"))):
                # The SDK's chats drop a turn that has a chunk without parts.
                content["parts"] = [part for part in parts if part != _BLANK] or [dict(_BLANK)]
        # Those chats also keep each chunk as a turn, so one that has nothing left must not go out.
        is_blank = candidates and all(without(each, "index") == {"content": _BLANK_CONTENT} for each in candidates)
        return [] if is_blank and self.is_stream else [event]


def _insert(event: Json, slot: Slot, new: list[Json]) -> None:
    """In front of the slot's part; at the end if the slot is in none."""
    for position, candidate in enumerate(objects(event.get("candidates"))):
        if index_of(candidate, position) == slot.choice:
            content = mapping(candidate.get("content"))
            parts = parts_of(content)
            holds = (part is slot.holder or part.get("functionCall") is slot.holder for part in parts)
            at = next((at for at, is_it in enumerate(holds) if is_it), len(parts))
            candidate["content"] = {"role": "model", **content, "parts": [*parts[:at], *new, *parts[at:]]}
