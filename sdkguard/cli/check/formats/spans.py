"""The messages in a trace: OpenTelemetry's GenAI conventions, and attributes with a key for each field."""

import re
from collections import defaultdict, deque
from typing import Any

from sdkguard.cli.check.formats.converted import Converted, chat_call, chat_message, placeholder, text_part
from sdkguard.cli.check.limits import BadInput
from sdkguard.cli.check.values import json_in
from sdkguard.wires.values import as_text
from sdkguard.wires.view import Json, mapping, objects

FORMAT = "OpenTelemetry's messages"
MESSAGES = "gen_ai.input.messages"
MODELS = ("gen_ai.request.model", "llm.model_name")
EVENT = re.compile(r"gen_ai\.(user|assistant|tool)\.message")  # the older conventions have an event for each message
NUMBERED = re.compile(r"(gen_ai\.prompt|llm\.input_messages|llm\.prompts)\.(\d{1,9})\.(?:message\.)?(.+)")
_NUMBERED_CALL = re.compile(r"tool_calls\.(\d{1,9})\.(?:tool_call\.)?(?:function\.)?(id|name|arguments)")
_NUMBERED_PART = re.compile(r"contents\.\d{1,9}\.message_content\.(type|text)")
_PREVIOUS = ("gen_ai.request.previous_response.id", "gen_ai.request.previous_response_id")
_MOST_ATTRIBUTES = 128  # OpenTelemetry's default. Not every exporter says that it has dropped the rest
_DROPPED = ("droppedAttributesCount", "dropped_attributes_count", "otel.dropped_attributes_count")
_PAIR = {"key", "value", "type"}
_OWN_PARTS = ("tool_call", "tool_call_response")
_UNPAIRED_PARTS = ("reasoning", "thinking", "blob", "file", "uri", "server_tool_call", "server_tool_call_response")
_ROLES = {"model": "assistant", "ai": "assistant", "human": "user"}


def is_attribute_list(values: list[Any]) -> bool:
    pairs = [each for each in objects(values) if isinstance(each.get("key"), str) and each.keys() <= _PAIR]
    return len({pair["key"] for pair in pairs}) == len(values)


def attributes(pairs: list[Json]) -> Json:
    """OTLP and Jaeger list each attribute as a key and a value."""
    return {str(pair.get("key")): _plain(pair.get("value")) for pair in pairs}


def _plain(value: Any) -> Any:
    if not isinstance(value, dict) or len(value) > 1:
        return value
    for key, inner in value.items():
        if key in ("arrayValue", "array_value"):
            return [_plain(member) for member in objects(mapping(inner).get("values"))]
        if key in ("kvlistValue", "kvlist_value"):
            return attributes(objects(mapping(inner).get("values")))
        return inner if str(key).endswith(("Value", "_value")) else value
    return None


def read(history: list[Any], span: Json) -> Converted | None:
    """`span` holds the attributes beside the history, if there are any."""
    parts = (part for item in objects(history) if "role" in item for part in objects(item.get("parts")))
    if not any(part.get("type") in _OWN_PARTS or (part.get("type") and _is_spelled_so(part)) for part in parts):
        return None
    placed = [(at, message) for at, item in enumerate(history) for message in _messages(item)]
    if instructions := span.get("gen_ai.system_instructions"):
        given = (json_in(instructions) if isinstance(instructions, str) else None) or instructions
        said = [_part(part) for part in objects(given)] or [text_part(given)]
        placed.insert(0, (0, chat_message("system", said, [])))
    return _converted(placed, span)


def _is_spelled_so(part: Json) -> bool:
    return "modality" in part or (part["type"] == "text" and "content" in part)


def _messages(item: Any) -> list[Any]:
    """A result is a message of its own, whatever the role around it."""
    if not isinstance(parts := mapping(item).get("parts"), list) or len(objects(parts)) < len(parts):
        return [item]
    results = [
        {"role": "tool", "tool_call_id": part.get("id"), "content": as_text(part.get("response", part.get("result")))}
        for part in parts
        if part.get("type") == "tool_call_response"
    ]
    calls = [chat_call(p.get("id"), p.get("name"), p.get("arguments")) for p in parts if p.get("type") == "tool_call"]
    said = [_part(part) for part in parts if part.get("type") not in _OWN_PARTS]
    if results and not (said or calls):
        return results
    role = _ROLES.get(str(item.get("role")), item.get("role"))
    message = chat_message("user" if results and role == "tool" else role, said, calls)
    return [message, *results] if calls else [*results, message]


def _part(part: Json) -> Json:
    if (kind := part.get("type")) == "text":
        return text_part(part.get("content", part.get("text")))
    return placeholder(kind) if kind in _UNPAIRED_PARTS else part


def has_dropped(span: Json) -> bool:
    return any(span.get(key) not in (None, 0, "0") for key in _DROPPED)


def numbered(span: Json, *, is_cut: bool) -> tuple[str, Converted] | None:
    """The attributes' common name and the messages, from `gen_ai.prompt.0.role` and the like."""
    found: dict[str, dict[int, Json]] = defaultdict(lambda: defaultdict(dict))
    for key, value in span.items():
        if isinstance(key, str) and (match := NUMBERED.fullmatch(key)):
            found[match[1]][int(match[2])][match[3]] = value
    for name, fields in found.items():
        if is_cut or len(span) == _MOST_ATTRIBUTES or max(fields) >= len(fields):
            raise BadInput(
                f"this span seems cut at its limit of attributes ({_MOST_ATTRIBUTES} by default), so some of {name} are"
                " missing: raise OTEL_SPAN_ATTRIBUTE_COUNT_LIMIT"
            )
        return name, _converted([(at, _numbered_message(fields[at])) for at in sorted(fields)], span)
    return None


def _numbered_message(fields: Json) -> Json:
    role = _ROLES.get(str(fields.get("role")), fields.get("role", "user" if fields.keys() == {"user"} else None))
    content = fields.get("content", fields.get("user"))
    listed = json_in(content) if isinstance(content, str) and role != "tool" else None
    is_parts = isinstance(listed, list) and all("type" in mapping(part) for part in listed)
    parts = objects(listed) if is_parts else [text_part(content)] if content else []
    calls: dict[int, Json] = defaultdict(dict)
    for key, value in fields.items():
        if match := _NUMBERED_CALL.fullmatch(key):
            calls[int(match[1])][match[2]] = value
        elif (match := _NUMBERED_PART.fullmatch(key)) and (match[1], value) != ("type", "text"):
            parts.append(text_part(value) if match[1] == "text" else placeholder(value))
    made = [chat_call(call.get("id"), call.get("name"), call.get("arguments")) for _, call in sorted(calls.items())]
    message = chat_message(role, parts, made)
    if role == "tool" or "tool_call_id" in fields:
        return message | {"role": "tool", "tool_call_id": fields.get("tool_call_id")}
    return message | ({"tool_calls": fields["tool_calls"]} if fields.get("tool_calls") else {})


def _converted(placed: list[tuple[int, Any]], span: Json) -> Converted:
    if any(map(span.get, _PREVIOUS)):
        placed = _without_answers_to_the_server(placed)
    messages = [message for _, message in placed]
    _give_ids(objects(messages))
    return Converted(FORMAT, messages, [at for at, _ in placed])


def _without_answers_to_the_server(placed: list[tuple[int, Any]]) -> list[tuple[int, Any]]:
    """The calls of the first results are in the reply that the request continues."""
    first = next((n for n, (_, each) in enumerate(placed) if mapping(each).get("role") == "assistant"), len(placed))
    as_text_instead = {"role": "user", "content": "[result]"}
    return [
        (at, as_text_instead if n < first and mapping(each).get("role") == "tool" else each)
        for n, (at, each) in enumerate(placed)
    ]


def _give_ids(messages: list[Json]) -> None:
    """The conventions need no ids, and Gemini has none. Such calls and results are paired in their order."""
    waiting: deque[str] = deque()
    for at, message in enumerate(messages):
        if message.get("role") == "tool" and not message.get("tool_call_id"):
            message["tool_call_id"] = waiting.popleft() if waiting else f"r{at:08}"
        elif calls := objects(message.get("tool_calls")):
            waiting.clear()
            for number, call in enumerate(calls):
                if not call.get("id"):
                    call["id"] = f"{at:06}{number:03}"
                    waiting.append(call["id"])
