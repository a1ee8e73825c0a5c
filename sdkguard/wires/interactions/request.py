"""Interactions requests. Signatures sit on `thought` steps, not on calls."""

from collections import Counter, defaultdict, deque
from collections.abc import Iterable, Sequence
from typing import Any, ClassVar

from sdkguard.wires.base import Wire
from sdkguard.wires.blanks import Blanks
from sdkguard.wires.content import InteractionsContent
from sdkguard.wires.interactions.assemble import MEDIA
from sdkguard.wires.interactions.kinds import KINDS, kind_of
from sdkguard.wires.interactions.reply import InteractionsReplies
from sdkguard.wires.interactions.tooling import InteractionsTooling
from sdkguard.wires.kinds import Kind
from sdkguard.wires.signatures import is_real, normal
from sdkguard.wires.signing import InteractionsSigning
from sdkguard.wires.text_map import Fields
from sdkguard.wires.view import Call, Entry, Json, Result, label, mapping, objects, without

_BUILT_IN_TOOLS = ("code_execution", "url_context", "google_search", "google_maps")  # the API names their arguments


class Interactions(Wire):
    name = "gemini-interactions"
    key = "input"
    named = True
    server_keys = ("previous_interaction_id",)
    previous_key = "previous_interaction_id"
    names_server_calls = chains_replies = takes_data = True
    text_keys = ("system_instruction",)
    text_fields: ClassVar[Fields] = {
        ("function_result", "result"): "result",
        ("mcp_server_tool_result", "result"): "result",
        ("tool_search_result", "result"): "kept",
        **{("system_input", key): "kept" for key in ("added_tools", "removed_tools")},
        **{(f"{tool}_call", "arguments"): "structure" for tool in _BUILT_IN_TOOLS},
    }
    kinds = KINDS
    content = InteractionsContent()
    blanks = Blanks(content, needs_parts=True)
    signing = InteractionsSigning()
    replies = InteractionsReplies()
    tooling = InteractionsTooling()

    def entries(self, body: Json) -> list[Entry]:
        if mapping(given := body.get(self.key)).get("type") in ("text", *MEDIA):
            body = {self.key: {"type": "user_input", "content": [given]}}  # bare content cannot stand beside steps
        return super().entries(body)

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
        role = kind_of(item).role
        return Entry(role, item, unknown=role == "other")

    def kind(self, piece: Json) -> Kind:
        return kind_of(piece)

    def may_be_issued(self, entry: Entry) -> bool:
        return entry.role == "other"

    def is_placeholder(self, entry: Entry) -> bool:
        return _is_thought(entry) and not (entry.item.get("summary") or is_real(entry.item.get("signature")))

    def user(self, text: str) -> Json:
        return {"type": "user_input", "content": [{"type": "text", "text": text}]}

    def call_items(self, pairs: Sequence[tuple[Call, Result]]) -> list[Json]:
        return [{"type": "function_call", "id": c.id, "name": c.name, "arguments": c.args or {}} for c, _ in pairs]

    def answer(self, call: Call, text: str, *, failed: bool = False) -> Json:
        piece = {"type": "function_result", "call_id": call.id, "name": call.name, "result": text}
        return {**piece, "is_error": True} if failed else piece

    def combined(self, results: Sequence[Result]) -> Json:
        piece = super().combined(results)
        failed = all(result.piece.get("is_error") for result in results)
        return without(piece, "is_error") if piece.get("is_error") and not failed else piece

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

    def state_of(self, step: Sequence[Entry], body: Json) -> Any:
        signed = [entry.item for entry in step if _is_thought(entry) and entry.item.get("signature")]
        if not signed or all(entry.item is item for entry, item in zip(step, signed, strict=False)):
            return signed or None
        # The thoughts are not all at the front, so the other steps are kept as landmarks.
        return [entry.item for entry in step] if any(entry.calls for entry in step) else signed

    def lacks_state(self, step: Sequence[Entry]) -> bool:
        return not any(map(is_real, self.signatures_and_ids(step)))

    def with_state(self, step: Sequence[Entry], state: Any, reasoning: bool) -> list[Json]:
        held = [entry.item for entry in step if not self.is_placeholder(entry)]
        have = {normal(value) for value in self.signatures_and_ids(step)}
        unsigned: dict[str, deque[int]] = defaultdict(deque)  # where the caller has kept a thought's summary
        landmarks: dict[str, deque[int]] = defaultdict(deque)
        for at, item in enumerate(held):
            if item.get("type") != "thought":
                landmarks[str(item.get("type"))].append(at)
            elif not is_real(item.get("signature")):
                unsigned[_summary(item)].append(at)
        added: dict[int, list[Json]] = defaultdict(list)  # by the index of the step that they go before
        place = 0
        for item in state:
            if item.get("type") != "thought":
                place = found.popleft() + 1 if (found := landmarks[str(item.get("type"))]) else place
            elif item.get("signature") and normal(item["signature"]) not in have:
                # The record may lack a summary that the caller has.
                kept = unsigned[_summary(item)] if item.get("summary") else _earliest(unsigned.values())
                if kept:
                    at = kept.popleft()
                    held[at], place = {**held[at], "signature": item["signature"]}, at + 1
                else:
                    added[place].append(item)
        return [*(each for at, item in enumerate(held) for each in (*added[at], item)), *added[len(held)]]

    def with_rounds(self, step: Sequence[Entry], earlier: Sequence[Json], last: Sequence[Json]) -> list[Json]:
        issued = Counter(str(piece.get("type")) for item in (*earlier, *last) for piece in _extras(item))
        added = []
        for entry in step:
            for piece in _extras(entry.item):
                issued[kind := str(piece.get("type"))] -= 1
                if issued[kind] < 0:
                    added.append(piece if piece is entry.item else {**entry.item, "content": [piece]})
        return [*earlier, *last, *added]

    def items_in_state(self, state: Any) -> Sequence[Json] | None:
        return None if all(item.get("type") == "thought" for item in state) else list(state)

    def partial_forms(self, step: Sequence[Entry]) -> list[Sequence[Entry]]:
        if all(entry.role == "model" for entry in step):
            return []
        return [[e for e in step if not _is_thought(e)], [e for e in step if e.role == "model" and not _is_thought(e)]]

    def signatures_and_ids(self, step: Sequence[Entry]) -> list[str]:
        return [value for entry in step if _is_thought(entry) and isinstance(value := entry.item.get("signature"), str)]


def _extras(step: Json) -> list[Json]:
    """What a step of the model's holds besides the text, calls and thoughts by which its reply is recognised."""
    if step.get("type") == "model_output":
        return [block for block in objects(step.get("content")) if "text" not in block]
    return [] if step.get("type") in ("thought", "function_call") else [step]


def _summary(thought: Json) -> str:
    return "".join(str(part.get("text")) for part in objects(thought.get("summary")))


def _earliest(places: Iterable[deque[int]]) -> deque[int] | None:
    return min(filter(None, places), key=lambda each: each[0], default=None)


def _is_thought(entry: Entry) -> bool:
    return entry.item.get("type") == "thought"
