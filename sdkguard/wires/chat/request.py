"""Chat Completions requests."""

import json
from collections.abc import Mapping, Sequence
from typing import Any, ClassVar

from sdkguard.wires.base import Wire
from sdkguard.wires.blanks import Blanks
from sdkguard.wires.chat.kinds import KINDS
from sdkguard.wires.chat.reply import ChatReplies
from sdkguard.wires.chat.tooling import ChatTooling
from sdkguard.wires.chat_fields import detail_signatures, signature_of, signed
from sdkguard.wires.content import PROMPT_ROLES, ChatContent
from sdkguard.wires.placeholders import UNKNOWN_TOOL
from sdkguard.wires.signatures import is_real
from sdkguard.wires.signing import ChatSigning
from sdkguard.wires.text_map import Fields
from sdkguard.wires.view import Call, Entry, Json, Result, Unreadable, label, objects, without

# What a provider writes in a message. Any other field is the caller's.
_ISSUED = {"role", "content", "tool_calls", "refusal", "annotations", "extra_content"}
_ISSUED |= {"reasoning", "reasoning_content", "reasoning_details"}


class Chat(Wire):
    name = "openai-chat"
    key = "messages"
    joined = False
    text_keys = ("prediction",)
    text_fields: ClassVar[Fields] = {
        ("tool", "content"): "result",
        ("function", "content"): "result",
        ("reasoning.text", "format"): "kept",
        ("reasoning.summary", "format"): "kept",
    }
    cap_keys = ("max_completion_tokens", "max_tokens")
    has_synonyms = True
    format_path = ("response_format", "json_schema")
    kinds, kind_key = KINDS, "role"
    content = ChatContent()
    blanks = Blanks(content)
    signing = ChatSigning()
    replies = ChatReplies()
    tooling = ChatTooling()

    def read(self, item: Json) -> Entry:
        role = item.get("role")
        if role == "tool":
            id = item.get("tool_call_id")
            return Entry(
                "tool", item, (), (Result(id if type(id) is str else label(id), None, item.get("content"), item),)
            )
        if role == "assistant":
            calls = item.get("tool_calls")
            return Entry("model", item, _calls(calls) if calls else ())
        if role == "user":
            return Entry("user", item)
        return Entry(self.kind(item).role, item)

    def is_well_formed(self, history: list[Any]) -> bool:
        """Each message has content or calls, and the calls' results follow at once and in order."""
        waiting: list[str] = []  # the next one last
        for message in history:
            if type(message) is not dict:
                return False
            role, calls = message["role"], message.get("tool_calls")
            if calls is None:
                if message["content"] is None:
                    return False
                if role == "tool":
                    if type(answered := message["tool_call_id"]) is not str or answered != waiting.pop():
                        return False
                elif waiting or not (role == "assistant" or role in PROMPT_ROLES):
                    return False
                continue
            if waiting or role != "assistant" or type(calls) is not list:
                return False
            for call in calls:
                if type(call) is not dict or type(function := call["function"]) is not dict:
                    return False
                if type(called := call["id"]) is not str or not called or type(name := function["name"]) is not str:
                    return False
                if name == UNKNOWN_TOOL:
                    return False
                waiting.append(called)
            if len(calls) != 1:
                if not calls or len(set(waiting)) < len(calls):
                    return False
                waiting.reverse()
        return not waiting

    def call_items(self, pairs: Sequence[tuple[Call, Result]]) -> list[Json]:
        return [{"role": "assistant", "content": None, "tool_calls": [_piece(call) for call, _ in pairs]}]

    def step_items(self, no_text: str | None, calls: list[Json]) -> list[Json]:
        return [{"role": "assistant", "content": no_text, "tool_calls": calls}]

    def answer(self, call: Call, text: str, *, failed: bool = False) -> Json:
        return {"role": "tool", "tool_call_id": call.id, "content": text}

    def is_function(self, call: Call) -> bool:
        return bool(call.piece.get("function"))

    def with_fields(self, call: Call, **fields: Any) -> Json:
        inner = "function" if self.is_function(call) else "custom"
        return {**call.piece, inner: {**call.piece[inner], **fields}}

    def with_ids(self, entry: Entry, ids: Mapping[Call, str]) -> Json:
        item = super().with_ids(entry, ids)
        if not (details := objects(item.get("reasoning_details"))):  # OpenRouter ties signatures to calls by id
            return item
        now = {call.id: ids.get(call, call.id) for call in reversed(entry.calls)}
        details = [{**d, "id": now[d["id"]]} if isinstance(d.get("id"), str) and d["id"] in now else d for d in details]
        return {**item, "reasoning_details": details}

    def with_call(self, stand_in: Call, real: Call) -> Json:
        return {**stand_in.piece, **_piece(real), "id": stand_in.id}

    def addressed(self, result: Result, call: Call) -> Json:
        return {**result.piece, "tool_call_id": call.id}

    def edited(self, entry: Entry, pieces: Mapping[int, Json | None]) -> list[Json]:
        if not entry.calls:
            return super().edited(entry, pieces)
        calls = [piece for call in entry.calls if (piece := pieces.get(id(call.piece), call.piece)) is not None]
        if calls:
            return [{**entry.item, "tool_calls": calls}]
        return [without(entry.item, "tool_calls", "reasoning_details")] if entry.item.get("content") else []

    def state_of(self, step: Sequence[Entry], body: Json) -> Any:
        message, calls = step[0].item, step[0].calls
        state = {
            "calls": [call.signature for call in calls] if any(call.signature for call in calls) else None,
            "signature": signature_of(message),
            "details": message.get("reasoning_details") if calls or detail_signatures(message) else None,
            "reasoning": message.get("reasoning_content"),
        }
        return {key: value for key, value in state.items() if value} or None

    def lacks_state(self, step: Sequence[Entry]) -> bool:
        return not any(map(is_real, self.signatures_and_ids(step))) or _lacks_reasoning(step[0].item)

    def with_state(self, step: Sequence[Entry], state: Any, reasoning: bool) -> list[Json]:
        entry = step[0]
        pieces = {
            id(call.piece): signed(call.piece, signature)
            for call, signature in zip(entry.calls, state.get("calls", ()), strict=False)
            if signature and not is_real(call.signature)
        }
        message = self.edited(entry, pieces)[0] if pieces else entry.item
        if "signature" in state and not is_real(signature_of(message)):
            message = signed(message, state["signature"])
        if "details" in state and not any(map(is_real, detail_signatures(message))):
            message = {**message, "reasoning_details": [*state["details"], *_own_details(message, state["details"])]}
        if reasoning and "reasoning" in state and _lacks_reasoning(message):
            message = {**message, "reasoning_content": state["reasoning"]}
        return [message]

    def with_rounds(self, step: Sequence[Entry], earlier: Sequence[Json], last: Sequence[Json]) -> list[Json]:
        added = {key: value for key, value in step[0].item.items() if key not in _ISSUED and value is not None}
        return [*earlier, *({**added, **message} for message in last)]

    def signatures_and_ids(self, step: Sequence[Entry]) -> list[str]:
        own = signature_of(step[0].item)
        return super().signatures_and_ids(step) + detail_signatures(step[0].item) + ([own] if own else [])


def _piece(call: Call) -> Json:
    arguments = call.args if isinstance(call.args, str) else json.dumps(call.args)
    piece: Json = {"id": call.id, "type": "function", "function": {"name": call.name, "arguments": arguments}}
    return signed(piece, call.signature) if call.signature else piece


def _own_details(message: Json, issued: list[Json]) -> list[Json]:
    """The plain-text details in `message` that say something which the `issued` ones do not."""
    said, kinds = "".join(map(_words, objects(issued))), [detail.get("type") for detail in objects(issued)]
    held = (detail for detail in objects(message.get("reasoning_details")) if not detail.get("data"))
    return [detail for detail in held if detail.get("type") not in kinds or _words(detail) not in said]


def _words(detail: Json) -> str:
    return str(detail.get("text") or detail.get("summary") or "")


def _calls(pieces: object) -> list[Call]:
    if type(pieces) is not list and not isinstance(pieces, list | tuple):
        raise Unreadable("tool_calls is not a list")
    calls = []
    for piece in pieces:
        inner = (piece.get("function") or piece.get("custom")) if isinstance(piece, dict) else None
        if not isinstance(inner, dict):
            raise Unreadable("a tool call names no function")
        args = inner["arguments"] if "arguments" in inner else inner.get("input")
        signature = signature_of(piece) if "extra_content" in piece else None
        id, name = piece.get("id"), inner.get("name")
        if type(id) is not str or type(name) is not str:
            id, name = label(id), label(name)
        calls.append(Call(id, name, args, piece, signature))
    return calls


def _lacks_reasoning(message: Json) -> bool:
    text = message.get("reasoning_content")
    return not (isinstance(text, str) and text.strip(" ."))  # frameworks put in a space or a full stop
