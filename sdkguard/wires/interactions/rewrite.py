"""Where an Interactions reply or event holds what the model wrote, and how calls and reasoning are added to it."""

import json
from collections.abc import Iterator

from sdkguard.wires.editing import ToolCall
from sdkguard.wires.interactions.events import step_event
from sdkguard.wires.rewriting import CUT, DONE, Slot, new_id
from sdkguard.wires.rewriting_items import ItemRewriter, Thought
from sdkguard.wires.view import Json, mapping, objects


class InteractionsRewriter(ItemRewriter):
    takes_objects = True
    index_key, items_key = "index", "steps"

    def _reply_in(self, event: Json) -> Json | None:
        if "event_type" not in event:
            return event
        return mapping(event.get("interaction")) if event["event_type"] == "interaction.completed" else None

    def slots(self, event: Json) -> Iterator[Slot]:
        if (reply := self._reply_in(event)) is not None:
            for at, step in self._items(reply):
                yield from self._in_step(at, step, is_copy=True)
            yield Slot("finish", reply, "status", is_copy=True)
        elif isinstance(index := event.get("index"), int):
            self._numbering.saw(index)
            self._note(index, step := mapping(event.get("step")))
            yield from self._in_step(index, step, is_copy=False)
            yield from _in_delta(index, delta := mapping(event.get("delta")))
            if str(delta.get("type")).endswith("_result"):
                yield Slot("hosted", delta, "", index)

    def _in_step(self, index: int, step: Json, *, is_copy: bool) -> Iterator[Slot]:
        kind = step.get("type")
        if kind == "function_call":
            yield Slot("name", step, "name", index, is_copy=is_copy)
            if step.get("arguments"):
                yield Slot("arguments", step, "arguments", index, is_copy=True)
        elif kind == "model_output" and not (is_copy or step.get("content")):
            yield Slot("text", {}, "", index, "0")  # its text is still to come
        elif kind in ("model_output", "thought"):
            blocks = objects(step.get("summary" if kind == "thought" else "content"))
            self._shared.update([index] * (len(blocks) > 1))
            for at, block in enumerate(blocks):
                if "text" in block:
                    yield Slot("reasoning" if kind == "thought" else "text", block, "text", index, str(at), is_copy)
        elif kind:
            yield Slot("hosted", step, "", index)

    def read(self, slot: Slot) -> object:
        value = super().read(slot)
        return DONE if slot.field == "finish" and value in ("completed", "requires_action") else value

    def write(self, slot: Slot, text: str) -> None:
        if slot.field == "finish":
            text = "incomplete" if text == CUT else "requires_action"
        super().write(slot, text)

    def _is_blank(self, event: Json) -> bool:
        return any(slot.holder[slot.key] == "" for slot in _in_delta(0, mapping(event.get("delta")), blanks=True))

    def _call(self, call: ToolCall, index: int) -> tuple[Json, list[Json]]:
        step = {"type": "function_call", "id": new_id("call"), "name": call.name}
        return {**step, "arguments": json.loads(call.arguments)}, [
            step_event("start", index, step={**step, "arguments": {}}),
            step_event("delta", index, delta={"type": "arguments_delta", "arguments": call.arguments}),
            step_event("stop", index),
        ]

    def _thought_begins(self, thought: Thought) -> list[Json]:
        return [step_event("start", thought.index, step={"type": "thought"})]

    def _thought_grows(self, thought: Thought, text: str) -> Json:
        content = {"type": "text", "text": text}
        return step_event("delta", thought.index, delta={"type": "thought_summary", "content": content})

    def _thought_ends(self, thought: Thought) -> tuple[Json, list[Json]]:
        step = {"type": "thought", "summary": [{"type": "text", "text": thought.text.getvalue()}]}
        return step, [step_event("stop", thought.index)]


def _in_delta(index: int, delta: Json, *, blanks: bool = False) -> list[Slot]:
    match delta.get("type"):
        case "text":
            slot = Slot("text", delta, "text", index, "0")
        case "thought_summary":
            slot = Slot("reasoning", mapping(delta.get("content")), "text", index, "0")
        case "arguments_delta":
            slot = Slot("arguments", delta, "arguments", index)
        case _:
            return []
    return [slot] if slot.key in slot.holder and (blanks or slot.holder[slot.key]) else []
