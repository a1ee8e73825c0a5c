"""Responses replies and stream events."""

import json
import re
from typing import Any

from sdkguard.wires.replies import Carries, Replies, TextReader, text_carries
from sdkguard.wires.responses.edit import ResponsesEditor
from sdkguard.wires.responses.events import ENDINGS, ITEM_ADDED, ITEM_DONE, OPENINGS
from sdkguard.wires.responses.fill import ResponsesFiller
from sdkguard.wires.responses.join import ResponsesJoiner
from sdkguard.wires.responses.kinds import is_for_program
from sdkguard.wires.responses.mend import ResponsesMender
from sdkguard.wires.responses.rewrite import ResponsesRewriter
from sdkguard.wires.responses.settings import text_in_force, updates
from sdkguard.wires.steps import Assembler
from sdkguard.wires.view import Json, mapping, objects, without

_DELTA = re.compile(rb'"delta": ?("[^"\\]*+(?:\\.[^"\\]*+)*+")')


class ResponsesAssembler(Assembler):
    """The stream's own last event has the whole reply, so deltas are not kept."""

    def __init__(self) -> None:
        self._response: Json = {}
        self._items: list[Any] = []

    def add(self, event: Json) -> None:
        if "response" in event:
            self._response = mapping(event["response"])
        elif event.get("type") == ITEM_DONE:
            self._items.append(event.get("item"))

    def reply(self) -> Json:
        # Some hosts leave the streamed items out of the last event.
        return self._response if self._response.get("output") else {**self._response, "output": list(self._items)}


class ResponsesReplies(Replies):
    rewriter = ResponsesRewriter
    mender, editor, assembler = ResponsesMender, ResponsesEditor, ResponsesAssembler
    filler, joiner = ResponsesFiller, ResponsesJoiner
    event_key = "type"
    usage_keys = ("usage", "input_tokens", "output_tokens")

    def is_structured(self, body: Json) -> bool:
        text = text_in_force(body, updates(body.get("input")))
        return mapping(text.get("format")).get("type") in ("json_schema", "json_object")

    def items(self, reply: Json) -> list[Json]:
        items = (
            {key: value for key, value in item.items() if value is not None} for item in objects(reply.get("output"))
        )
        return [without(item, "status") if item.get("type") == "reasoning" else item for item in items]

    def failure(self, event: Json) -> object:
        kind = event.get("type")
        if kind == "response.failed" or (kind is None and event.get("status") == "failed"):
            return mapping(event.get("response", event)).get("error") or {"message": "The response has failed."}
        return event.get("error") or (event if kind == "error" else None)

    def has_program_calls(self, reply: Json) -> bool:
        return any(map(is_for_program, objects(reply.get("output"))))

    def text_reader(self) -> TextReader:
        return _plain_text

    def carries(self, event: Json) -> Carries:
        kind = str(event.get("type"))
        if kind.startswith("response.reasoning"):
            return Carries.REASONING
        if kind in (ITEM_ADDED, ITEM_DONE):
            return _item_carries(mapping(event.get("item")))
        if kind.startswith("response.content_part."):
            return _part_carries(mapping(event.get("part")))
        if kind in ("response.output_text.delta", "response.output_text.done"):
            return text_carries(event.get("delta") or event.get("text"))
        if kind == "response.completed":
            return self.whole_carries({"status": "completed", **mapping(event.get("response"))})
        return Carries.NOTHING if self.is_opening(event) else Carries.OUTPUT

    def whole_carries(self, reply: Json) -> Carries:
        if reply.get("status") != "completed" or reply.get("output_text"):
            return Carries.OUTPUT
        return max(map(_item_carries, objects(reply.get("output"))), default=Carries.NOTHING)

    def is_repeatable(self, body: Json) -> bool:
        return super().is_repeatable(body) and not body.get("conversation")

    def stored_id(self, event: Json) -> str | None:
        found = mapping(event.get("response")).get("id") if self.is_last(event) else None
        return found if isinstance(found, str) else None

    def is_opening(self, event: Json) -> bool:
        # The caller needs a background response's id at once, to resume or cancel it.
        is_background = mapping(event.get("response")).get("background")
        return event.get("type") in (*OPENINGS, "keepalive", "ping") and not is_background

    def is_last(self, event: Json) -> bool:
        return event.get("type") in ENDINGS


def _item_carries(item: Json) -> Carries:
    if item.get("type") == "message" and isinstance(item.get("content") or [], list):
        return max(map(_part_carries, objects(item.get("content"))), default=Carries.NOTHING)
    return Carries.REASONING if item.get("type") == "reasoning" else Carries.OUTPUT


def _part_carries(part: Json) -> Carries:
    if part.get("type") == "output_text":
        return text_carries(part.get("text"))
    return Carries.REASONING if part.get("type") == "reasoning_text" else Carries.OUTPUT


def _plain_text(frame: bytes) -> str | None:
    text = frame.decode("latin-1")  # `in` is several times faster on text than on bytes
    is_plain = '"response.output_text.delta"' in text and '"output_index"' in text and '"content_index"' in text
    if not (is_plain and "null" not in text and (found := _DELTA.search(frame))):
        return None
    try:
        return str(json.loads(found[1])) if 92 in found[1] else found[1][1:-1].decode()  # a backslash
    except ValueError:
        return None
