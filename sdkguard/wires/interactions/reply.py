"""Interactions replies and stream events."""

from collections.abc import Sequence
from typing import Any

from sdkguard.view import Json, mapping, objects
from sdkguard.wires.replies import Replies
from sdkguard.wires.sse import parse_json


class InteractionsReplies(Replies):
    event_key = "event_type"
    usage_keys = ("usage", "total_input_tokens", "total_output_tokens")

    def items(self, reply: Json) -> list[Json]:
        return [
            step for step in objects(reply.get("steps")) if step.get("type") not in ("user_input", "function_result")
        ]

    def assemble(self, events: Sequence[Json]) -> Json:
        reply: Json = {}
        steps: dict[str, tuple[Json, list[Json]]] = {}
        for event in events:
            reply |= mapping(event.get("interaction"))
            index = repr(event.get("index"))
            if event.get("event_type") == "step.start":
                steps[index] = (mapping(event.get("step")), [])
            elif event.get("event_type") == "step.delta" and index in steps:
                steps[index][1].append(mapping(event.get("delta")))
        return {**reply, "steps": [_step(*each) for each in steps.values()]}

    def is_output(self, event: Json) -> bool:
        opening = event.get("event_type") in ("interaction.created", "interaction.status_update")
        return not opening

    def is_last(self, event: Json) -> bool:
        return event.get("event_type") == "interaction.completed"


def _step(start: Json, deltas: list[Json]) -> Json:
    def joined(key: str) -> str:
        return "".join(piece for delta in deltas if isinstance(piece := delta.get(key), str))

    step: dict[str, Any] = dict(start)
    if text := joined("text"):
        step["content"] = [*objects(start.get("content")), {"type": "text", "text": text}]
    if signature := joined("signature"):
        step["signature"] = signature
    if arguments := joined("arguments"):
        step["arguments"] = parse_json(arguments) or {}
    return step
