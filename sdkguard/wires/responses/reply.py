"""Responses replies and stream events."""

import json
import re
from typing import Any

from sdkguard.wires.replies import Replies, TextReader
from sdkguard.wires.responses.edit import ResponsesEditor
from sdkguard.wires.responses.events import ENDINGS, OPENINGS
from sdkguard.wires.responses.mend import ResponsesMender
from sdkguard.wires.responses.rewrite import ResponsesRewriter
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
        elif event.get("type") == "response.output_item.done":
            self._items.append(event.get("item"))

    def reply(self) -> Json:
        # Some hosts leave the streamed items out of the last event.
        return self._response if self._response.get("output") else {**self._response, "output": list(self._items)}


class ResponsesReplies(Replies):
    rewriter = ResponsesRewriter
    mender, editor, assembler = ResponsesMender, ResponsesEditor, ResponsesAssembler
    event_key = "type"
    usage_keys = ("usage", "input_tokens", "output_tokens")

    def is_structured(self, body: Json) -> bool:
        return mapping(mapping(body.get("text")).get("format")).get("type") in ("json_schema", "json_object")

    def items(self, reply: Json) -> list[Json]:
        items = (
            {key: value for key, value in item.items() if value is not None} for item in objects(reply.get("output"))
        )
        return [without(item, "status") if item.get("type") == "reasoning" else item for item in items]

    def failure(self, event: Json) -> object:
        if event.get("type") == "response.failed":
            return mapping(event.get("response")).get("error") or event["type"]
        return event.get("error") or (event if event.get("type") == "error" else None)

    def text_reader(self) -> TextReader:
        return _plain_text

    def is_output(self, event: Json) -> bool:
        # The caller needs a background response's id at once, to resume or cancel it.
        return event.get("type") not in (*OPENINGS, "keepalive") or bool(
            mapping(event.get("response")).get("background")
        )

    def is_last(self, event: Json) -> bool:
        return event.get("type") in ENDINGS


def _plain_text(frame: bytes) -> str | None:
    text = frame.decode("latin-1")  # `in` is several times faster on text than on bytes
    is_plain = '"response.output_text.delta"' in text and '"output_index"' in text and '"content_index"' in text
    if not (is_plain and "null" not in text and (found := _DELTA.search(frame))):
        return None
    try:
        return str(json.loads(found[1])) if 92 in found[1] else found[1][1:-1].decode()  # a backslash
    except ValueError:
        return None
