"""Hidden tools in Responses requests and whole replies."""

from collections.abc import Collection, Sequence
from typing import Any

from sdkguard.wires.responses.settings import asks_for_compaction, updates
from sdkguard.wires.responses.splice import ResponsesSplicer, is_hidden, without_tools
from sdkguard.wires.tooling import Tooling, summed
from sdkguard.wires.view import Json, objects, value_at, without


class ResponsesTooling(Tooling):
    splicer = ResponsesSplicer

    def names(self, body: Json) -> set[Any]:
        return {name for tool in objects(body.get("tools")) if isinstance(name := tool.get("name"), str)}

    def declared(self, body: Json, tools: Sequence[Json]) -> Json:
        return {
            "tools": [*(body.get("tools") or ()), *({"type": "function", **tool, "strict": False} for tool in tools)]
        }

    def switched_off(self, body: Json) -> Json:
        return {"tool_choice": "none"}

    def obstacle(self, body: Json) -> str | None:
        if body.get("background"):
            return "the response runs in the background"
        if body.get("prompt") and not body.get("tools"):
            return "they would replace the tools of the stored prompt"
        if asks_for_compaction(body):
            return "the request asks for a compaction"
        if any(value_at(update, "tools.replace") is not None for update in updates(body.get("input"))):
            return "a configuration update has replaced the request's tools"
        return None if body.get("tool_choice") in (None, "auto") else "tool_choice is set"

    def is_cut_off(self, reply: Json) -> bool:
        unfinished = any(item.get("status") == "incomplete" for item in objects(reply.get("output")))
        return unfinished or reply.get("status") not in (None, "completed")

    def merge(self, rounds: Sequence[Json], hidden: Collection[str], *, structured: bool) -> Json:
        output = [item for reply in (rounds[-1:] if structured else rounds) for item in _survivors(reply, hidden)]
        merged = {**without_tools(rounds[-1], hidden), "output": output}
        if not (output or structured):  # empty text would not parse
            text = {"type": "output_text", "text": "", "annotations": []}
            merged["output"] = [{"type": "message", "role": "assistant", "status": "completed", "content": [text]}]
        merged = without(merged, "output_text")
        merged |= {key: rounds[0][key] for key in ("previous_response_id", "tool_choice") if key in rounds[0]}
        outputs = ("output_tokens", "output_tokens_details")
        if usage := summed([reply.get("usage") for reply in rounds], outputs, ("total_tokens",)):
            merged["usage"] = usage
        return merged

    def chained(self, body: Json, reply: Json) -> Json | None:
        if body.get("store") is False:
            return None
        if body.get("conversation"):
            return {}
        return {"previous_response_id": reply.get("id")} if body.get("previous_response_id") else None


def _survivors(reply: Json, hidden: Collection[str]) -> list[Json]:
    output = objects(reply.get("output"))
    kept = [item for item in output if not is_hidden(item, hidden)]
    # Reasoning whose only followers were hidden would be refused when it is sent back.
    while len(kept) < len(output) and kept and kept[-1].get("type") == "reasoning":
        kept.pop()
    return kept
