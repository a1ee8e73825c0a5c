"""Chat Completions replies and stream chunks."""

import re
from collections.abc import Sequence
from typing import Any

from sdkguard.view import Json, mapping, objects, without
from sdkguard.wires.chat.fields import choice_of
from sdkguard.wires.chat.mend import ChatMender
from sdkguard.wires.replies import Replies, TextMap

_HISTORY_FIELDS = ("reasoning_content", "reasoning_details", "extra_content")
_NOTABLE = re.compile(
    rb'"(?:role|tool_calls|error|finish_reason|usage|reasoning_details|reasoning_content|extra_content)"\s*:\s*[^n\s]'
)


class ChatReplies(Replies):
    mender = ChatMender
    usage_keys = ("usage", "prompt_tokens", "completion_tokens")

    def items(self, reply: Json) -> list[Json]:
        message = mapping(choice_of(reply).get("message"))
        if not message:
            return []
        item = {"role": "assistant", "content": message.get("content")}
        item |= {key: message[key] for key in _HISTORY_FIELDS if message.get(key)}
        if calls := objects(message.get("tool_calls")):
            item["tool_calls"] = [{"type": "function", **without(call, "index")} for call in calls]
        return [item]

    def assemble(self, events: Sequence[Json]) -> Json:
        reply: Json = {}
        message: Json = {}
        calls: dict[Any, Json] = {}
        details: list[Json] = []
        finish = None
        for event in events:
            reply |= {key: event[key] for key in ("id", "model", "created", "usage") if event.get(key)}
            for choice in objects(event.get("choices")):
                if choice.get("index"):
                    continue
                finish = finish or choice.get("finish_reason")
                delta = mapping(choice.get("delta"))
                _gather(message, without(delta, "tool_calls", "reasoning_details"))
                for piece in objects(delta.get("tool_calls")):
                    _gather(calls.setdefault(repr(piece.get("index")), {}), piece)
                for detail in objects(delta.get("reasoning_details")):
                    if not (details and _continues(details[-1], detail)):
                        details.append({})
                    _gather(details[-1], detail)
        message = {**_joined(message), "role": "assistant"}
        if calls:
            message["tool_calls"] = [_joined(call) for call in calls.values()]
        if details:
            message["reasoning_details"] = [_joined(detail) for detail in details]
        return {**reply, "choices": [{"index": 0, "message": message, "finish_reason": finish}]}

    def is_plain(self, frame: bytes) -> bool:
        text = frame.decode("latin-1")  # `in` is several times faster on text than on bytes
        return (
            '"chat.completion.chunk"' in text
            and '"index"' in text
            and ('"delta":{' in text or '"delta": {' in text)
            and _NOTABLE.search(frame) is None
        )

    def is_output(self, event: Json) -> bool:
        deltas = (mapping(choice.get("delta")) for choice in objects(event.get("choices")))
        return any(value for delta in deltas for key, value in delta.items() if key != "role") or self.finishes(event)

    def finishes(self, event: Json) -> bool:
        return any(choice.get("finish_reason") for choice in objects(event.get("choices")))

    def map_text(self, event: Json, delta: TextMap, whole: TextMap) -> Json:
        choice = choice_of(event)
        for key, change in (("delta", delta), ("message", whole)):
            text = mapping(choice.get(key)).get("content")
            if isinstance(text, str) and text and (new := change(text)) != text:
                return {**event, "choices": [{**choice, key: {**choice[key], "content": new}}]}
        return event

    def text_event(self, template: Json, text: str) -> Json:
        return {**without(template, "usage"), "choices": [{"index": 0, "delta": {"content": text}}]}


class _Fragments(list[str]):
    """A text that is still arriving. Joining once keeps long replies linear."""


_GROWING = frozenset(
    {"content", "reasoning", "reasoning_content", "refusal", "arguments", "input", "name", "text", "summary"}
)


def _gather(whole: Json, piece: Json) -> None:
    for key, value in piece.items():
        if isinstance(value, dict):
            if not isinstance(whole.get(key), dict):
                whole[key] = {}
            _gather(whole[key], value)
        elif isinstance(value, str) and key in _GROWING:
            if not isinstance(whole.get(key), _Fragments):
                whole[key] = _Fragments()
            whole[key].append(value)
        elif value is not None and not whole.get(key):
            whole[key] = value


def _joined(whole: Json) -> Json:
    return {
        key: "".join(value) if isinstance(value, _Fragments) else _joined(value) if isinstance(value, dict) else value
        for key, value in whole.items()
    }


def _continues(last: Json, detail: Json) -> bool:
    """Reasoning text arrives in fragments; an encrypted entry is always whole."""
    return "data" not in detail and all(last.get(key) == detail.get(key) for key in ("type", "index"))
