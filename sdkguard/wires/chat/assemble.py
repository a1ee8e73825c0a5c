"""Adds chat chunks up to a whole reply."""

from dataclasses import dataclass, field
from io import StringIO
from typing import Any

from sdkguard.wires.steps import Assembler
from sdkguard.wires.view import Json, index_of, mapping, objects, without

_GROWING = frozenset(
    {"content", "reasoning", "reasoning_content", "refusal", "arguments", "input", "name", "text", "summary"}
)


@dataclass(slots=True)
class _Choice:
    message: Json = field(default_factory=dict)
    calls: dict[str, Json] = field(default_factory=dict)
    details: list[Json] = field(default_factory=list)
    finish: Any = None


class ChatAssembler(Assembler):
    def __init__(self) -> None:
        self._reply: Json = {}
        self._choices = {0: _Choice()}

    def add(self, event: Json) -> None:
        self._reply |= {key: event[key] for key in ("id", "model", "created", "usage") if event.get(key)}
        for given in objects(event.get("choices")):
            index = index_of(given, 0)
            choice = self._choices.get(index) or self._choices.setdefault(index, _Choice())
            choice.finish = choice.finish or given.get("finish_reason")
            delta = mapping(given.get("delta"))
            gather(choice.message, without(delta, "tool_calls", "reasoning_details"))
            for piece in objects(delta.get("tool_calls")):
                gather(choice.calls.setdefault(repr(piece.get("index")), {}), piece)
            for detail in objects(delta.get("reasoning_details")):
                if not (choice.details and _continues(choice.details[-1], detail)):
                    choice.details.append({})
                gather(choice.details[-1], detail)

    def add_text(self, text: str) -> None:
        message = self._choices[0].message
        if type(content := message.get("content")) is not StringIO:
            content = message["content"] = StringIO()
        content.write(text)

    def reply(self) -> Json:
        choices = []
        for index, choice in self._choices.items():
            message = {**gathered(choice.message), "role": "assistant"}
            if choice.calls:
                message["tool_calls"] = [gathered(call) for call in choice.calls.values()]
            if choice.details:
                message["reasoning_details"] = [gathered(detail) for detail in choice.details]
            choices.append({"index": index, "message": message, "finish_reason": choice.finish})
        return {**self._reply, "choices": choices}


def gather(whole: Json, piece: Json) -> None:
    """Adds a delta to `whole`. A growing text is kept in a buffer, which takes no more room than the text."""
    for key, value in piece.items():
        if isinstance(value, dict):
            if not isinstance(whole.get(key), dict):
                whole[key] = {}
            gather(whole[key], value)
        elif isinstance(value, str) and key in _GROWING:
            if not isinstance(whole.get(key), StringIO):
                whole[key] = StringIO()
            whole[key].write(value)
        elif value is not None and not whole.get(key):
            whole[key] = value


def gathered(whole: Json) -> Json:
    return {
        key: value.getvalue() if isinstance(value, StringIO) else gathered(value) if isinstance(value, dict) else value
        for key, value in whole.items()
    }


def _continues(last: Json, detail: Json) -> bool:
    """Reasoning text arrives in fragments; an encrypted entry is always whole."""
    return "data" not in detail and all(last.get(key) == detail.get(key) for key in ("type", "index"))
