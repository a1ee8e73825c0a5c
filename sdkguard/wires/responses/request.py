"""Responses requests. What each kind of item is stands in `kinds.py`."""

import json
import re
from collections.abc import Mapping, Sequence
from typing import Any, ClassVar

from sdkguard.wires.base import Wire
from sdkguard.wires.blanks import Blanks
from sdkguard.wires.content import PROMPT_ROLES, ResponsesContent
from sdkguard.wires.kinds import Kind
from sdkguard.wires.placeholders import NO_RESULT, UNKNOWN_TOOL, BuiltInFiller
from sdkguard.wires.responses.kinds import KINDS, is_for_program, kind_of
from sdkguard.wires.responses.reissue import reissued
from sdkguard.wires.responses.reply import ResponsesReplies
from sdkguard.wires.responses.settings import UPDATE, asks_for_compaction, text_in_force, updates
from sdkguard.wires.responses.tooling import ResponsesTooling
from sdkguard.wires.text_map import Fields
from sdkguard.wires.view import Call, Entry, Json, Result, Role, label, mapping, without

_ROLES: dict[str | None, Role] = {"user": "user", "assistant": "model", "system": "system", "developer": "system"}
_READING_ALL_TURNS = re.compile(r"gpt-(5\.([6-9]|\d\d)|[6-9])")  # by default


class Responses(Wire):
    name = "openai-responses"
    key = "input"
    adjacent = False
    server_keys = ("previous_response_id", "conversation")
    previous_key = "previous_response_id"
    chains_replies = True
    text_keys = ("instructions", "prompt")
    text_fields: ClassVar[Fields] = {
        ("function_call_output", "output"): "result",
        ("custom_tool_call_output", "output"): "result",
        ("image_generation_call", "result"): "kept",
        ("click", "button"): "kept",
        ("program", "fingerprint"): "kept",
        ("video_read_call", "modalities"): "kept",
        **{(name, "execution"): "kept" for name, kind in KINDS.items() if callable(kind.by_server)},
        **{(name, "action"): "kept" for name in ("multi_agent_call", "multi_agent_call_output")},
        **{("agent_message", key): "kept" for key in ("author", "recipient", "agent")},
        **{(UPDATE, key): "kept" for key in ("reasoning", "text")},
        **{("reasoning_deadline", key): "kept" for key in ("deadline", "reason")},
        ("current_time_reminder", "current_time"): "kept",
        ("clock_call_output", "output"): "kept",
    }
    cap_keys = ("max_output_tokens",)
    format_path = ("text", "format")
    truncation: ClassVar[Mapping[str, str]] = {"truncation": "auto"}
    kinds = KINDS
    content = ResponsesContent()
    blanks = Blanks(content, keeps_ids=True)
    replies = ResponsesReplies()
    tooling = ResponsesTooling()

    def read(self, item: Json) -> Entry:
        kind = item.get("type")
        if kind == "function_call_output" or kind == "custom_tool_call_output":
            call_id = label(item.get("call_id"))
            # OpenAI accepts an output that names no call.
            return Entry("tool", item, (), (Result(call_id, None, item.get("output"), item, call_id is None),))
        if kind == "function_call" or kind == "custom_tool_call":
            args = item["arguments"] if "arguments" in item else item.get("input")
            call_id, name = item.get("call_id"), item.get("name")
            if type(call_id) is not str or type(name) is not str:
                call_id, name = label(call_id), label(name)
            optional = bool(item.get("async") or item.get("async_"))
            return Entry("model", item, (Call(call_id, name, args, item, None, optional),))
        if kind == "message" or (kind is None and "role" in item):
            return Entry(_ROLES.get(label(item.get("role")), "other"), item)
        label(kind)  # refuses a type that is not text
        return _other(item)

    def kind(self, piece: Json) -> Kind:
        return kind_of(piece)

    def needs_result(self, call: Call) -> bool:
        if not call.is_built_in:
            return not call.optional
        return kind_of(call.piece).filler is not None and not self.is_by_server(call.piece)

    def needs_call(self, result: Result) -> bool:
        if self.may_be_misnamed(result):
            return True
        call = KINDS.get(kind_of(result.piece).partner)
        return bool(call and call.filler) and not self.is_by_server(result.piece)

    def outputs(self, entry: Entry) -> Sequence[Result]:
        item, kind = entry.item, kind_of(entry.item)
        if not kind.shortens or is_for_program(item) or not item.get(kind.text):
            return ()
        return [Result(entry.results[0].id if entry.results else None, None, item[kind.text], item)]

    def tool_of(self, output: Result) -> str | None:
        item = output.piece
        return str(item.get("name") or item["type"].removesuffix("_output").removesuffix("_call"))

    def with_value(self, result: Result, value: Any) -> Json:
        return {**result.piece, kind_of(result.piece).text: value}

    def is_in_window(self, item: Json) -> bool:
        return not is_for_program(item)

    def in_force(self, body: Json, declaring: Sequence[Json]) -> Json:
        parameters = super().in_force(body, declaring)
        return {**parameters, "text": text_in_force(body, updates(declaring))} if declaring else parameters

    def is_well_formed(self, history: list[Any]) -> bool:
        """Only messages, reasoning that leads to an item with an id, and calls whose results follow in order."""
        waiting: list[str] = []
        answered = 0
        reasoned = False
        for item in history:
            if type(item) is not dict:
                return False
            kind = item.get("type")
            if kind == "function_call":
                if answered or type(called := item["call_id"]) is not str or type(name := item["name"]) is not str:
                    return False
                # The limit keeps this linear.
                if not called or name == UNKNOWN_TOOL or called in waiting or len(waiting) > 128:
                    return False
                waiting.append(called)
            elif kind == "function_call_output":
                if type(called := item["call_id"]) is not str or called != waiting[answered] or item["output"] is None:
                    return False
                answered += 1
                if answered == len(waiting):
                    waiting.clear()
                    answered = 0
            elif waiting:
                return False
            elif kind == "reasoning":
                reasoned = True
                continue
            else:
                role = item["role"] if kind is None or kind == "message" else None
                if item["content"] is None or (role != "assistant" and (reasoned or role not in PROMPT_ROLES)):
                    return False
            if reasoned:
                if not item["id"]:
                    return False
                reasoned = False
        return not (waiting or reasoned)

    def conversation_id(self, body: Json) -> Any:
        conversation = body.get("conversation")
        return conversation.get("id") if isinstance(conversation, dict) else conversation

    def asks_for_compaction(self, body: Json) -> bool:
        return asks_for_compaction(body)

    def server_fields(self, call: Call) -> Json:
        return _fields(call.piece, ("type", "caller")) if is_for_program(call.piece) else {}

    def may_hold_call(self, entry: Entry) -> bool:
        return (entry.item.get("type") or entry.item.get("role") or "item_reference") == "item_reference"

    def may_hold_result(self, entry: Entry) -> bool:
        return self.may_hold_call(entry) and not str(entry.item.get("id")).startswith(("rs_", "msg_", "fc_"))

    def may_be_issued(self, entry: Entry) -> bool:
        return entry.role == "other" or (entry.role == "tool" and not self.may_be_misnamed(entry.results[0]))

    def may_be_misnamed(self, result: Result) -> bool:
        return result.piece.get("type") in ("function_call_output", "custom_tool_call_output")

    def can_stand_in(self, result: Result) -> bool:
        return kind_of(result.piece).stand_in is not None

    def may_answer(self, result: Result, call: Call) -> bool:
        return kind_of(result.piece).partner == call.piece.get("type")

    def takes_several(self, call: Call) -> bool:
        return call.piece.get("type") == "custom_tool_call" or bool(call.optional and call.name)

    def call_items(self, pairs: Sequence[tuple[Call, Result]]) -> list[Json]:
        items: list[Json] = []
        for call, result in pairs:
            kind = KINDS[result.piece.get("type", "function_call_output")]
            item = {"type": kind.partner, "call_id": call.id, **(kind.stand_in or {})}
            if not kind.stand_in:
                text = call.args if isinstance(call.args, str) else json.dumps(call.args)
                item |= {"name": call.name, "input" if kind.partner == "custom_tool_call" else "arguments": text}
            items.append(item | _fields(result.piece, (*KINDS[kind.partner].repeats, "namespace")))
        return items

    def answer(self, call: Call, text: str, *, failed: bool = False) -> Json:
        kind = KINDS[call.piece.get("type", "function_call")]
        assert kind.filler
        return {"type": kind.partner, "call_id": call.id, **kind.filler(text), **_fields(call.piece, kind.repeats)}

    def is_function(self, call: Call) -> bool:
        return call.piece.get("type") == "function_call"

    def with_id(self, call: Call, id: str) -> Json:
        return {**call.piece, "call_id": id}

    def with_call(self, stand_in: Call, real: Call) -> Json:
        text = real.args if isinstance(real.args, str) else json.dumps(real.args)
        return {**stand_in.piece, "name": real.name, "input" if "input" in stand_in.piece else "arguments": text}

    def without_calls(self, step: Sequence[Entry]) -> list[Json]:
        left = [entry for entry in step if not any(call.name or self.needs_result(call) for call in entry.calls)]
        # Reasoning is refused without its follower, and a follower's id without its reasoning.
        if any(map(is_reasoning, left)) and all(is_reasoning(entry) or "role" in entry.item for entry in left):
            return [without(entry.item, "id") for entry in left if not is_reasoning(entry)]
        while left and is_reasoning(left[-1]):
            left.pop()
        return [entry.item for entry in left]

    def state_of(self, step: Sequence[Entry], body: Json) -> Any:
        reasoning = [entry.item for entry in step if is_reasoning(entry)]
        if all(map(is_reasoning, step)) or not reasoning:
            return None
        if body.get("store") is False and not all(r.get("encrypted_content") or r.get("content") for r in reasoning):
            return None
        return [entry.item for entry in step]

    def reads_old_state(self, body: Json, reply: Json) -> bool:
        for holder in (reply, body):  # a reply says which mode was in effect
            if (context := mapping(holder.get("reasoning")).get("context")) not in (None, "auto"):
                return bool(context == "all_turns")
        return _READING_ALL_TURNS.search(str(body.get("model"))) is not None

    def lacks_state(self, step: Sequence[Entry]) -> bool:
        for entry in step:
            if is_reasoning(entry) and (entry.item.get("encrypted_content") or entry.item.get("content")):
                return False
        return not any(map(self.may_hold_call, step))

    def names_state(self, step: Sequence[Entry]) -> bool:
        return any(map(is_reasoning, step))

    def with_state(self, step: Sequence[Entry], state: Any, reasoning: bool) -> list[Json]:
        if any(map(is_reasoning, step)) and not any(item.get("encrypted_content") for item in state):
            return [entry.item for entry in step]
        return reissued(self, step, state)  # reasoning is only accepted before the very items that followed it

    def with_rounds(self, step: Sequence[Entry], earlier: Sequence[Json], last: Sequence[Json]) -> list[Json]:
        return reissued(self, step, [*earlier, *last])

    def items_in_state(self, state: Any) -> Sequence[Json] | None:
        return list(state)

    def partial_forms(self, step: Sequence[Entry]) -> list[Sequence[Entry]]:
        if all(entry.role == "model" and not (entry.calls and entry.calls[0].name is None) for entry in step):
            return []
        unreasoned = [entry for entry in step if not is_reasoning(entry)]
        return [unreasoned, [entry for entry in step if "role" in entry.item or (entry.calls and entry.calls[0].name)]]

    def signatures_and_ids(self, step: Sequence[Entry]) -> list[str]:
        return [value for entry in step if isinstance(value := entry.item.get("id"), str)]


def is_reasoning(entry: Entry) -> bool:
    return entry.item.get("type") == "reasoning"


def _other(item: Json) -> Entry:
    kind = kind_of(item)
    if kind.role == "tool":
        call = KINDS.get(kind.partner)
        is_filler = call and call.filler and all(item.get(key) == v for key, v in call.filler(NO_RESULT).items())
        result = BuiltInFiller if is_filler and not kind.is_by_server(item) else Result
        answers = label(item.get(kind.id_key) or item.get("id"))
        return Entry("tool", item, (), [result(answers, None, item.get("output"), item, read_only=True)])
    if call_id := label(item.get(kind.id_key)):
        return Entry("model", item, [Call(call_id, None, None, item, optional=True)])
    return Entry(kind.role, item)


def _fields(item: Json, keys: Sequence[str]) -> Json:
    return {key: item[key] for key in keys if item.get(key)}
