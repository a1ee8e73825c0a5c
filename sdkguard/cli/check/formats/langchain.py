"""LangChain's messages, as `model_dump`, `messages_to_dict`, `dumpd` and `repr` leave them."""

from typing import Any

from sdkguard.cli.check.formats.converted import Converted, chat_call, chat_message, placeholder, text_part
from sdkguard.cli.check.objects import type_of_class
from sdkguard.wires.content import TEXT_TYPES
from sdkguard.wires.values import as_text
from sdkguard.wires.view import Json, mapping, objects

_TYPES = ("human", "ai", "system", "tool", "function", "chat", "remove")
_ROLES = {"human": "user", "ai": "assistant"}
_IN_PAIRS = ("human", "user", "ai", "assistant", "system", "developer")
_CALL_BLOCKS = ("tool_call", "tool_call_chunk", "invalid_tool_call", "tool_use", "function_call", "custom_tool_call")


def is_message(value: Json) -> bool:
    """A `type` of `system` or `tool` alone is no sign: many logs have those."""
    kind, fields = _unwrapped(value)
    if kind:
        return fields is not value or kind in _ROLES or "additional_kwargs" in value or "tool_call_id" in value
    # Tracers give the message a role, and leave the rest as it is.
    calls = objects(value.get("tool_calls"))
    return (
        "role" in value
        and "content" in value
        and bool(value.get("additional_kwargs") or (calls and "args" in calls[0]))
    )


def is_pair(value: Any) -> bool:
    """As in `("human", "Hello")`."""
    return isinstance(value, list) and len(value) == 2 and value[0] in _IN_PAIRS and value[1] not in _IN_PAIRS


def role_of(value: Any) -> Any:
    kind, fields = _unwrapped(_as_dict(value))
    role = fields.get("role") if kind in (None, "chat") else kind
    return _ROLES.get(role, role) if isinstance(role, str) else role


def read(history: list[Any]) -> Converted | None:
    if not any(is_message(item) if isinstance(item, dict) else is_pair(item) for item in history):
        return None
    return Converted("LangChain's messages", [_message(item) for item in history])


def _as_dict(value: Any) -> Json:
    if isinstance(value, str):
        return {"role": "user", "content": value}
    return {"role": value[0], "content": value[1]} if is_pair(value) else mapping(value)


def _unwrapped(value: Json) -> tuple[str | None, Json]:
    """The message's type, if it has one, and its fields."""
    if "lc" in value and isinstance(path := value.get("id"), list) and path:
        return type_of_class(path[-1]), mapping(value.get("kwargs"))
    kind = value.get("type")
    for fields in (value, mapping(value.get("data"))):
        if "content" in fields or "tool_calls" in fields:
            return kind if kind in _TYPES else type_of_class(kind), fields
    return None, value


def _message(item: Any) -> Any:
    fields, role = _unwrapped(_as_dict(item))[1], role_of(item)
    if role is None or not ("content" in fields or "tool_calls" in fields):
        return item
    content, more = fields.get("content"), mapping(fields.get("additional_kwargs"))
    if role in ("tool", "function"):
        address = "tool_call_id" if role == "tool" else "name"
        return {"role": role, address: fields.get(address) or more.get(address), "content": as_text(content or "")}
    blocks = content if isinstance(content, list) else [content] if content else []
    parts = [_part(block) for block in blocks if mapping(block).get("type") not in _CALL_BLOCKS]
    message = chat_message(role, parts, _calls(fields, more, objects(blocks)))
    if more.get("function_call") and "tool_calls" not in message:
        message["function_call"] = more["function_call"]
    return message


def _part(block: Any) -> Json:
    kind = mapping(block).get("type")
    if kind in TEXT_TYPES or not isinstance(block, dict):
        return text_part(block.get("text") if kind else block)
    # A provider's own form of a result stays, so that it is named and not passed over.
    return block if kind in ("tool_result", "function_call_output", None) else placeholder(kind)


def _calls(fields: Json, more: Json, blocks: list[Json]) -> list[Json]:
    """LangChain sends the invalid calls too. The other places mostly repeat the same calls."""
    given = [*objects(fields.get("tool_calls")), *objects(fields.get("invalid_tool_calls"))]
    given = given or objects(more.get("tool_calls")) or objects(fields.get("tool_call_chunks"))
    calls = [_call(call) for call in given]
    known = {str(call.get("id")) for call in calls}
    in_blocks = (_call(block) for block in blocks if block.get("type") in _CALL_BLOCKS)
    return calls + [call for call in in_blocks if str(call.get("id")) not in known]


def _call(call: Json) -> Json:
    if "function" in call:
        return call
    arguments = next((call[key] for key in ("args", "arguments", "input") if key in call), None)
    return chat_call(call.get("call_id") or call.get("id"), call.get("name"), arguments)
