"""Interactions replies and stream events."""

from sdkguard.wires.interactions.assemble import InteractionsAssembler
from sdkguard.wires.interactions.edit import InteractionsEditor
from sdkguard.wires.interactions.join import InteractionsJoiner
from sdkguard.wires.interactions.rewrite import InteractionsRewriter
from sdkguard.wires.replies import Carries, Replies, text_carries
from sdkguard.wires.view import Json, mapping, objects, without


class InteractionsReplies(Replies):
    rewriter = InteractionsRewriter
    editor, assembler, joiner = InteractionsEditor, InteractionsAssembler, InteractionsJoiner
    done_frame = b"event: done\ndata: [DONE]\n\n"
    event_key = "event_type"
    resume_key = "continuation_token"
    usage_keys = ("usage", "total_input_tokens", "total_output_tokens")

    def is_structured(self, body: Json) -> bool:
        given = body.get("response_format")
        formats = objects(given if isinstance(given, list | tuple) else [given])
        return "application/json" in (body.get("response_mime_type"), *(each.get("mime_type") for each in formats))

    def items(self, reply: Json) -> list[Json]:
        return [
            step for step in objects(reply.get("steps")) if step.get("type") not in ("user_input", "function_result")
        ]

    def joined(self, beginning: Json | None, reply: Json) -> Json:
        if not beginning:
            return reply
        steps = [*self.items(beginning), *self.items(reply)]
        return {**without(beginning, "continuation_token"), **reply, "steps": steps}

    def pause_token(self, reply: Json) -> str | None:
        token = reply.get("continuation_token")
        return token if reply.get("status") == "requires_continuation" and isinstance(token, str) else None

    def stored_id(self, event: Json) -> str | None:
        found = mapping(event.get("interaction")).get("id") if self.is_last(event) else None
        return found if isinstance(found, str) else None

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
