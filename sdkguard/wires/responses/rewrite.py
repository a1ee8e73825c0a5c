"""Where a Responses reply or event holds what the model wrote, and how calls and reasoning are added to it."""

from collections.abc import Iterator

from sdkguard.wires.editing import ToolCall
from sdkguard.wires.responses.edit import BY_EVENT, PART_EVENTS, PARTS
from sdkguard.wires.responses.events import ENDINGS, ITEM_ADDED, ITEM_DONE, beside
from sdkguard.wires.rewriting import CUT, DONE, Slot, new_id
from sdkguard.wires.rewriting_items import ItemRewriter, Thought
from sdkguard.wires.view import Json, mapping, objects

_ARGUMENTS = "response.function_call_arguments"


class ResponsesRewriter(ItemRewriter):
    index_key, items_key = "output_index", "output"

    def _reply_in(self, event: Json) -> Json | None:
        if "type" not in event:
            return event
        return mapping(event.get("response")) if event["type"] in ENDINGS else None

    def slots(self, event: Json) -> Iterator[Slot]:
        if (reply := self._reply_in(event)) is not None:
            for at, item in self._items(reply):
                yield from self._in_item(at, item, is_copy=True)
            yield Slot("finish", reply, "status", is_copy=True)
        elif isinstance(index := event.get("output_index"), int) and isinstance(kind := event["type"], str):
            self._numbering.saw(index)
            yield from self._in_event(kind, index, event)

    def _in_event(self, kind: str, index: int, event: Json) -> Iterator[Slot]:
        stem, _, stage = kind.rpartition(".")
        is_copy = stage == "done"
        if kind in (ITEM_ADDED, ITEM_DONE):
            self._note(index, item := mapping(event.get("item")))
            yield from self._in_item(index, item, is_copy=is_copy)
        elif field := PART_EVENTS.get(stem):
            yield from self._in_part(index, field, event.get(f"{field}_index"), mapping(event.get("part")), is_copy)
        elif stem == _ARGUMENTS:
            if event.get("name") and is_copy:
                yield Slot("name", event, "name", index, is_copy=True)
            yield Slot("arguments", event, "arguments" if is_copy else "delta", index, is_copy=is_copy)
        elif (source := BY_EVENT.get(stem)) and source.kind != "input" and stage in ("delta", "done"):
            place = self._place(index, source.field, event.get(f"{source.field}_index"))
            yield Slot(source.kind, event, "text" if is_copy else "delta", index, place, is_copy)

    def _in_item(self, index: int, item: Json, *, is_copy: bool) -> Iterator[Slot]:
        kind = item.get("type")
        if kind == "function_call":
            yield Slot("name", item, "name", index, is_copy=is_copy)
            yield Slot("arguments", item, "arguments", index, is_copy=is_copy)
        elif kind == "custom_tool_call":
            yield Slot("other call", {}, "", index)
        elif kind == "message" and not (is_copy or item.get("content")):
            yield Slot("text", {}, "", index, self._place(index, "content", 0))  # its text is still to come
        elif kind in ("message", "reasoning"):
            for field in ("summary", "content"):
                for at, part in enumerate(objects(item.get(field))):
                    yield from self._in_part(index, field, at, part, is_copy)
        else:
            yield Slot("hosted", item, "", index)

    def _in_part(self, index: int, field: str, at: object, part: Json, is_copy: bool) -> Iterator[Slot]:
        place = self._place(index, field, at)
        if (source := PARTS.get(str(part.get("type")))) and source.kind != "input":
            yield Slot(source.kind, part, "text", index, place, is_copy)

    def _place(self, index: int, field: str, at: object) -> str:
        if at:
            self._shared.add(index)
        return f"{field} {at or 0}"

    def read(self, slot: Slot) -> object:
        value = super().read(slot)
        return DONE if slot.field == "finish" and value in ("completed", "") else value

    def write(self, slot: Slot, text: str) -> None:
        if slot.field != "finish":
            super().write(slot, text)
        elif text == CUT:
            slot.holder.update(status="incomplete", incomplete_details={"reason": "max_output_tokens"})

    def written(self, event: Json) -> list[Json]:
        if (reply := self._reply_in(event)) is not None:
            reply.pop("output_text", None)  # a copy that some hosts add; the SDK makes its own
            if reply is not event and reply.get("status") == "incomplete":
                event["type"] = "response.incomplete"
        events, item = super().written(event), mapping(event.get("item"))
        if event.get("type") == ITEM_ADDED and item.get("type") == "function_call" and item.get("arguments"):
            # Applications take a call's arguments from its deltas.
            events.append(_event(f"{_ARGUMENTS}.delta", event["output_index"], item, delta=item["arguments"]))
            item["arguments"] = ""
        return [beside(event, each) for each in events]

    def _is_blank(self, event: Json) -> bool:
        return event.get("delta") == ""

    def _call(self, call: ToolCall, index: int) -> tuple[Json, list[Json]]:
        made = {"name": call.name, "arguments": call.arguments}
        item = {"type": "function_call", "id": new_id("fc"), "call_id": new_id("call"), **made, "status": "completed"}
        return item, [
            {"type": ITEM_ADDED, "output_index": index, "item": {**item, "arguments": "", "status": "in_progress"}},
            _event(f"{_ARGUMENTS}.delta", index, item, delta=call.arguments),
            _event(f"{_ARGUMENTS}.done", index, item, **made),
            {"type": ITEM_DONE, "output_index": index, "item": item},
        ]

    def _thought_begins(self, thought: Thought) -> list[Json]:
        return [{"type": ITEM_ADDED, "output_index": thought.index, "item": _reasoning(thought)}]

    def _thought_grows(self, thought: Thought, text: str) -> Json:
        return _event("response.reasoning_text.delta", thought.index, {"id": thought.id}, content_index=0, delta=text)

    def _thought_ends(self, thought: Thought) -> tuple[Json, list[Json]]:
        text = thought.text.getvalue()
        item = _reasoning(thought, {"type": "reasoning_text", "text": text})
        return item, [
            _event("response.reasoning_text.done", thought.index, item, content_index=0, text=text),
            {"type": ITEM_DONE, "output_index": thought.index, "item": item},
        ]


def _reasoning(thought: Thought, *content: Json) -> Json:
    return {"type": "reasoning", "id": thought.id, "summary": [], "content": list(content)}


def _event(kind: str, index: int, item: Json, **more: object) -> Json:
    return {"type": kind, "output_index": index, "item_id": item.get("id"), **more}
