"""Adds the events of an Interactions stream up to a whole reply, whose steps can be sent back."""

from io import StringIO

from sdkguard.wires.sse import parse_json
from sdkguard.wires.steps import Assembler
from sdkguard.wires.view import Json, mapping, objects

MEDIA = ("image", "audio", "video", "document")
_IN_PIECES = ("signature", "arguments", "result")
# Holds arguments that are no JSON object. No function has such a parameter, so none runs with its defaults instead.
_UNPARSED = "unparsed arguments"


class _GrowingStep:
    def __init__(self, start: Json) -> None:
        self._step = dict(start)
        self._fields: dict[str, StringIO] = {}
        self._blocks: list[tuple[Json, StringIO | None]] = []  # of its content or summary; a text block with its text

    def add(self, delta: Json) -> None:
        kind, blocks = delta.get("type"), self._blocks
        block = mapping(delta.get("content")) if kind == "thought_summary" else delta
        text = blocks[-1][1] if blocks else None
        if isinstance(piece := block.get("text"), str):
            if text is None:
                blocks.append(({"type": "text"}, text := StringIO()))
            text.write(piece)
        elif block.get("type") in MEDIA:
            blocks.append((block, None))
        elif kind == "text_annotation_delta":
            if text is not None:
                blocks[-1][0].setdefault("annotations", []).extend(objects(delta.get("annotations")))
        elif kind in ("thought_signature", "arguments_delta", self._step.get("type")):  # the last is a built-in tool's
            for key, value in delta.items():
                if key in _IN_PIECES and isinstance(value, str):
                    self._fields.setdefault(key, StringIO()).write(value)
                elif key != "type":
                    self._step[key] = value

    def whole(self) -> Json:
        step = dict(self._step)
        for key, pieces in self._fields.items():
            if value := pieces.getvalue():
                step[key] = _arguments(value) if key == "arguments" else value
        if self._blocks:
            key = "summary" if step.get("type") == "thought" else "content"
            grown = (block if text is None else {**block, "text": text.getvalue()} for block, text in self._blocks)
            step[key] = [*objects(step.get(key)), *(block for block in grown if block.get("text") != "")]
        return step


def _arguments(text: str) -> Json:
    return {_UNPARSED: text} if (parsed := parse_json(text)) is None else parsed


class InteractionsAssembler(Assembler):
    """The reply has the id that the stream showed first."""

    def __init__(self) -> None:
        self._reply: Json = {}
        self._steps: dict[str, _GrowingStep] = {}

    def add(self, event: Json) -> None:
        kind, index = event.get("event_type"), repr(event.get("index"))
        if kind == "step.delta" and index in self._steps:
            self._steps[index].add(mapping(event.get("delta")))
        elif kind == "step.start":
            self._steps[index] = _GrowingStep(mapping(event.get("step")))
        elif kind == "interaction.status_update":
            self._reply["status"] = event.get("status")
        elif interaction := mapping(event.get("interaction")):
            self._reply |= {**interaction, "id": self._reply.get("id") or interaction.get("id")}

    def reply(self) -> Json:
        steps = [step.whole() for step in self._steps.values()]
        return {**self._reply, "steps": steps or objects(self._reply.get("steps"))}
