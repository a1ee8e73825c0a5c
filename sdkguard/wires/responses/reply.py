"""Responses replies and stream events."""

from collections.abc import Sequence
from typing import Any

from sdkguard.view import Json, mapping, objects, without
from sdkguard.wires.replies import Replies, TextMap
from sdkguard.wires.responses.events import ENDINGS, OPENINGS
from sdkguard.wires.responses.mend import ResponsesMender


class ResponsesReplies(Replies):
    mender = ResponsesMender
    event_key = "type"
    usage_keys = ("usage", "input_tokens", "output_tokens")

    def items(self, reply: Json) -> list[Json]:
        items = (
            {key: value for key, value in item.items() if value is not None} for item in objects(reply.get("output"))
        )
        return [without(item, "status") if item.get("type") == "reasoning" else item for item in items]

    def assemble(self, events: Sequence[Json]) -> Json:
        reply = next((mapping(event["response"]) for event in reversed(events) if "response" in event), {})
        if reply.get("output"):
            return reply
        # Some hosts leave the streamed items out of the last event.
        return {**reply, "output": [e.get("item") for e in events if e.get("type") == "response.output_item.done"]}

    def failure(self, event: Json) -> object:
        if event.get("type") == "response.failed":
            return mapping(event.get("response")).get("error") or event["type"]
        return event.get("error") or (event if event.get("type") == "error" else None)

    def is_plain(self, frame: bytes) -> bool:
        text = frame.decode("latin-1")  # `in` is several times faster on text than on bytes
        return '"response.output_text.delta"' in text and '"output_index"' in text and '"content_index"' in text

    def is_output(self, event: Json) -> bool:
        # The caller needs a background response's id at once, to resume or cancel it.
        return event.get("type") not in (*OPENINGS, "keepalive") or bool(
            mapping(event.get("response")).get("background")
        )

    def is_last(self, event: Json) -> bool:
        return event.get("type") in ENDINGS

    def map_text(self, event: Json, delta: TextMap, whole: TextMap) -> Json:
        is_delta = event.get("type") == "response.output_text.delta" and isinstance(event.get("delta"), str)
        mapped: Json = {**event, "delta": delta(event["delta"])} if is_delta else _mapped(event, whole)
        return event if mapped == event else mapped

    def text_event(self, template: Json, text: str) -> Json:
        return {**template, "delta": text}


def _mapped(node: Any, change: TextMap) -> Any:
    if isinstance(node, list):
        return [_mapped(member, change) for member in node]
    if not isinstance(node, dict):
        return node
    if node.get("type") in ("output_text", "response.output_text.done") and isinstance(node.get("text"), str):
        return {**node, "text": change(node["text"])}
    return node | {
        key: _mapped(node[key], change) for key in ("response", "output", "item", "content", "part") if key in node
    }
