"""Interactions replies and stream events."""

from collections import defaultdict
from io import StringIO

from sdkguard.wires.interactions.edit import InteractionsEditor
from sdkguard.wires.interactions.join import InteractionsJoiner
from sdkguard.wires.interactions.rewrite import InteractionsRewriter
from sdkguard.wires.replies import Carries, Replies, text_carries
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
    editor, assembler, joiner = InteractionsEditor, InteractionsAssembler, InteractionsJoiner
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

    def failure(self, event: Json) -> object:
        interaction = mapping(event.get("interaction", event))
        # A status update has no cause in it. That follows in an event of its own.
        if interaction.get("status") == "failed" and event.get("event_type") != "interaction.status_update":
            errors = [*objects(interaction.get("errors")), {"message": "The interaction has failed."}]
            return interaction.get("error") or errors[0]
        return event.get("error") or (event if event.get("event_type") == "error" else None)

    def carries(self, event: Json) -> Carries:
        match event.get("event_type"):
            case "step.start":
                return _step_carries(mapping(event.get("step")))
            case "step.delta":
                return _block_carries(mapping(event.get("delta")))
            case "interaction.completed":
                return self._ending_carries({"status": "completed", **mapping(event.get("interaction"))})
            case "interaction.status_update" if event.get("continuation_token"):
                return Carries.OUTPUT  # the SDK goes on from this checkpoint, which is cheaper than starting again
            case kind:
                return Carries.NOTHING if kind == "step.stop" or self.is_opening(event) else Carries.OUTPUT

    def whole_carries(self, reply: Json) -> Carries:
        # With neither a step nor a bill, nothing shows that a model was asked and kept silent.
        return self._ending_carries(reply) if reply.get("steps") or reply.get("usage") else Carries.OUTPUT

    def _ending_carries(self, reply: Json) -> Carries:
        if reply.get("status") != "completed" or reply.get("outputs"):
            return Carries.OUTPUT
        return max(map(_step_carries, self.items(reply)), default=Carries.NOTHING)

    def is_opening(self, event: Json) -> bool:
        return event.get("event_type") in ("interaction.created", "interaction.status_update")

    def is_last(self, event: Json) -> bool:
        return event.get("event_type") == "interaction.completed"

    def may_be_last(self, event: Json) -> bool:
        is_update = event.get("event_type") == "interaction.status_update"
        return is_update and event.get("status") not in (None, "queued", "in_progress", "failed")


def _step_carries(step: Json) -> Carries:
    if step.get("type") == "model_output":
        return max(map(_block_carries, objects(step.get("content"))), default=Carries.NOTHING)
    return Carries.REASONING if step.get("type") == "thought" else Carries.OUTPUT


def _block_carries(block: Json) -> Carries:
    if block.get("type") == "text":
        return text_carries(block.get("text"))
    return Carries.REASONING if block.get("type") in ("thought_summary", "thought_signature") else Carries.OUTPUT
