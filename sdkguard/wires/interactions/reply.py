"""Interactions replies and stream events."""

from collections import defaultdict
from io import StringIO

from sdkguard.wires.interactions.edit import InteractionsEditor
from sdkguard.wires.interactions.rewrite import InteractionsRewriter
from sdkguard.wires.replies import Replies
from sdkguard.wires.sse import parse_json
from sdkguard.wires.steps import Assembler
from sdkguard.wires.view import Json, mapping, objects


class InteractionsAssembler(Assembler):
    def __init__(self) -> None:
        self._reply: Json = {}
        self._steps: dict[str, tuple[Json, dict[str, StringIO]]] = {}  # each step's start, and its growing fields

    def add(self, event: Json) -> None:
        self._reply |= mapping(event.get("interaction"))
        index = repr(event.get("index"))
        if event.get("event_type") == "step.start":
            self._steps[index] = mapping(event.get("step")), defaultdict(StringIO)
        elif event.get("event_type") == "step.delta" and index in self._steps:
            for key, piece in mapping(event.get("delta")).items():
                if key in ("text", "signature", "arguments") and isinstance(piece, str):
                    self._steps[index][1][key].write(piece)

    def reply(self) -> Json:
        steps = []
        for start, grown in self._steps.values():
            step = dict(start)
            if text := grown["text"].getvalue():
                step["content"] = [*objects(start.get("content")), {"type": "text", "text": text}]
            if signature := grown["signature"].getvalue():
                step["signature"] = signature
            if arguments := grown["arguments"].getvalue():
                step["arguments"] = parse_json(arguments) or {}
            steps.append(step)
        return {**self._reply, "steps": steps}


class InteractionsReplies(Replies):
    rewriter = InteractionsRewriter
    editor, assembler = InteractionsEditor, InteractionsAssembler
    done_frame = b"event: done\ndata: [DONE]\n\n"
    event_key = "event_type"
    usage_keys = ("usage", "total_input_tokens", "total_output_tokens")

    def is_structured(self, body: Json) -> bool:
        given = body.get("response_format")
        formats = objects(given if isinstance(given, list) else [given])
        return "application/json" in (body.get("response_mime_type"), *(each.get("mime_type") for each in formats))

    def items(self, reply: Json) -> list[Json]:
        return [
            step for step in objects(reply.get("steps")) if step.get("type") not in ("user_input", "function_result")
        ]

    def is_output(self, event: Json) -> bool:
        opening = event.get("event_type") in ("interaction.created", "interaction.status_update")
        return not opening

    def is_last(self, event: Json) -> bool:
        return event.get("event_type") == "interaction.completed"
