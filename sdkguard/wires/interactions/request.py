"""Interactions requests. Signatures sit on `thought` steps, not on calls."""

from collections.abc import Sequence
from typing import Any

from sdkguard.signatures import is_real
from sdkguard.view import Call, Entry, Json, Result, Role, label, mapping, objects
from sdkguard.wires.base import Wire
from sdkguard.wires.interactions.reply import InteractionsReplies

_ROLES: dict[str, Role] = {"user_input": "user", "system_input": "system", "model_output": "model", "thought": "model"}


class Interactions(Wire):
    name = "gemini-interactions"
    key = "input"
    named = True
    server_keys = ("previous_interaction_id",)
    replies = InteractionsReplies()

    def read(self, item: Json) -> Entry:
        kind = label(item.get("type")) or ""
        if kind == "function_call":
            return Entry(
                "model", item, [Call(label(item.get("id")), label(item.get("name")), item.get("arguments"), item)]
            )
        if kind == "function_result":
            result = Result(label(item.get("call_id")), label(item.get("name")), item.get("result"), item)
            return Entry("tool", item, (), [result])
        if kind == "user_input":
            # An older schema, still accepted, has results inside the user's content.
            nested = [block for block in objects(item.get("content")) if block.get("type") == "function_result"]
            results = [
                Result(label(b.get("call_id")), label(b.get("name")), b.get("result"), item, True) for b in nested
            ]
            if results:
                return Entry("tool", item, (), results)
        # Built-in tools run on the server, within the model's step.
        return Entry(_ROLES.get(kind, "model" if kind.endswith(("_call", "_result")) else "other"), item)

    def user(self, text: str) -> Json:
        return {"type": "user_input", "content": [{"type": "text", "text": text}]}

    def call_items(self, pairs: Sequence[tuple[Call, Result]]) -> list[Json]:
        return [{"type": "function_call", "id": c.id, "name": c.name, "arguments": c.args or {}} for c, _ in pairs]

    def answer(self, call: Call, text: str, *, failed: bool = False) -> Json:
        piece = {"type": "function_result", "call_id": call.id, "name": call.name, "result": text}
        return {**piece, "is_error": True} if failed else piece

    def with_value(self, result: Result, value: Any) -> Json:
        return {**result.piece, "result": value}

    def addressed(self, result: Result, call: Call) -> Json:
        return {**result.piece, "call_id": call.id, "name": call.name}

    def without_calls(self, step: Sequence[Entry]) -> list[Json]:
        items = super().without_calls(step)
        return [] if all(item.get("type") == "thought" for item in items) else items

    def output_cap(self, body: Json) -> int | None:
        cap = mapping(body.get("generation_config")).get("max_output_tokens")
        return cap if isinstance(cap, int) else None

    def capped(self, body: Json, cap: int) -> Json:
        return {"generation_config": {**mapping(body.get("generation_config")), "max_output_tokens": cap}}

    def state(self, step: Sequence[Entry], body: Json) -> Any:
        return [entry.item for entry in step if _is_thought(entry) and entry.item.get("signature")] or None

    def lacks_state(self, step: Sequence[Entry]) -> bool:
        return not any(map(is_real, self.marks(step)))

    def restored(self, step: Sequence[Entry], state: Any, reasoning: bool) -> list[Json]:
        return [*state, *(entry.item for entry in step if not _is_thought(entry))]

    def marks(self, step: Sequence[Entry]) -> list[str]:
        return [mark for entry in step if _is_thought(entry) and isinstance(mark := entry.item.get("signature"), str)]


def _is_thought(entry: Entry) -> bool:
    return entry.item.get("type") == "thought"
