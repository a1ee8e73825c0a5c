"""Reads a history's items that are in another API's format, and writes them in a wire's own. Nothing may be lost."""

import json
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from sdkguard.wires import CHAT, GEMINI, RESPONSES
from sdkguard.wires.base import Wire
from sdkguard.wires.chat_fields import signature_of
from sdkguard.wires.content import ECHOES, TEXT_TYPES
from sdkguard.wires.gemini_fields import get, parts_of, snake
from sdkguard.wires.values import as_text
from sdkguard.wires.view import Call, Entry, Json, Result, mapping, objects

_ROLES = {"user": "user", "assistant": "model", "model": "model", "system": "system", "developer": "system"}
_RESPONSES_TYPES = ("function_call", "function_call_output")
_BLOCK_TYPES = ("tool_use", "tool_result")  # Anthropic's
_UNSEEN = {"type", "id", "cache_control", *ECHOES}  # the model reads none of these
_DATA_URL = re.compile(r"data:([\w/+.-]{1,100});base64,")


class _Lost(Exception):
    """The item holds something that has no place on this wire."""


@dataclass
class _Turn:
    """What some neighbouring items say. Its parts are spelled as on Chat Completions."""

    entries: list[Entry]
    role: str = "user"
    results: list[tuple[Result, bool]] = field(default_factory=list)  # each with whether its tool failed
    parts: list[Json] = field(default_factory=list)
    calls: list[Call] = field(default_factory=list)


def marks(wire: Wire, entry: Entry) -> list[str]:
    """The keys, roles and types which show that the item is in another API's format. Empty if it is not."""
    item = entry.item
    if wire is GEMINI:
        return [] if "parts" in item else [key for key in ("content", "tool_calls", "call_id") if item.get(key)]
    found = ["parts"] if item.get("parts") and not item.get("content") and not entry.calls else []
    if not entry.calls:  # beside the wire's own calls, such blocks only repeat them
        found += [kind for part in objects(item.get("content")) if (kind := part.get("type")) in _BLOCK_TYPES]
    if wire is CHAT:
        return [item["type"], "call_id"] if item.get("type") in _RESPONSES_TYPES and "role" not in item else found
    found += ["tool_calls"] if item.get("tool_calls") else []
    return [*found, "tool", "tool_call_id"] if item.get("role") == "tool" and item.get("tool_call_id") else found


def translated(wire: Wire, entries: Sequence[Entry]) -> list[tuple[list[Entry], list[Json]]]:
    """Each run of foreign items, with the wire's own for it. Empty if any would lose something.

    Half a translation would part a call from its result, and the history would be refused all the same.
    """
    try:
        turns = list(_turns(wire, entries))
        _address(turns, entries)
        return [(turn.entries, _written(wire, turn)) for turn in turns]
    except _Lost:
        return []


def _turns(wire: Wire, entries: Sequence[Entry]) -> Iterator[_Turn]:
    """The calls of one step make one turn, and so do their results."""
    last: _Turn | None = None
    for entry in entries:
        if not marks(wire, entry):
            if wire is CHAT and "role" not in entry.item and entry.item.get("type") == "reasoning":
                raise _Lost
            last = None
            continue
        turn = _read(entry)
        if last and not turn.parts and (last.calls if turn.calls else last.results and not last.parts):
            last.entries += turn.entries
            last.calls += turn.calls
            last.results += turn.results
        else:
            yield (last := turn)


def _read(entry: Entry) -> _Turn:
    item, turn = entry.item, _Turn([entry])
    role = item.get("role") or "user"
    if item.get("type") == "function_call":
        _only(item, "call_id", "name", "arguments")
        turn.calls.append(_call(item.get("call_id") or item.get("id"), item.get("name"), item.get("arguments")))
    elif item.get("type") == "function_call_output":
        _only(item, "call_id", "name", "output")
        turn.results.append((_result(item.get("call_id"), item.get("name"), _text(item.get("output"))), False))
    elif item.get("parts"):
        _only(item, "role", "parts")
        for part in _members(item["parts"]):
            _read_gemini_part(turn, part)
    elif role == "tool":
        _only(item, "role", "tool_call_id", "name", "content")
        turn.results.append((_result(item.get("tool_call_id"), item.get("name"), _text(item.get("content"))), False))
    else:
        _only(item, "role", "content", "tool_calls")
        turn.calls += map(_chat_call, _members(item.get("tool_calls")))
        content = item.get("content")
        for part in [{"type": "text", "text": content}] if isinstance(content, str) else _members(content):
            _read_part(turn, part)
    # Text under a role that is not known here may be a tool's, and must not become the user's.
    if (turn.parts and str(role) not in _ROLES) or (turn.calls and turn.results):
        raise _Lost
    turn.role = _ROLES.get(str(role), "user")
    if not (turn.parts or turn.calls or turn.results) or (turn.calls and turn.parts and turn.role != "model"):
        raise _Lost
    return turn


def _read_part(turn: _Turn, part: Json) -> None:
    kind, source = part.get("type"), mapping(part.get("source"))
    if kind == "tool_use":
        _only(part, "name", "input", "caller")
        if all(call.id != part.get("id") for call in turn.calls):
            turn.calls.append(_call(part.get("id"), part.get("name"), part.get("input")))
    elif kind == "tool_result":
        _only(part, "tool_use_id", "content", "is_error")
        result = _result(part.get("tool_use_id"), None, _text(part.get("content")))
        turn.results.append((result, bool(part.get("is_error"))))
    elif kind in TEXT_TYPES:
        turn.parts += [{"type": "text", "text": text}] if (text := _text([part])) else []
    elif kind == "image" and source.get("type") == "base64":
        turn.parts.append(_image(source.get("media_type"), source.get("data")))
    else:
        turn.parts.append(CHAT.content.own_media(part))


def _read_gemini_part(turn: _Turn, part: Json) -> None:
    if call := mapping(get(part, "functionCall")):
        _only(part, "function_call", "thought_signature")
        turn.calls.append(_call(call.get("id"), call.get("name"), call.get("args"), get(part, "thoughtSignature")))
    elif result := mapping(get(part, "functionResponse")):
        _only(part, "function_response")
        _only(result, "name", "response")
        turn.results.append((_result(result.get("id"), result.get("name"), as_text(result.get("response"))), False))
    elif data := mapping(get(part, "inlineData")):
        _only(part, "inline_data")
        turn.parts.append(_image(get(data, "mimeType"), data.get("data")))
    else:
        _read_part(turn, {**part, "type": "text"})


def _chat_call(piece: Json) -> Call:
    signature, function = signature_of(piece), mapping(piece.get("function"))
    _only(piece, "function", *(["extra_content"] if signature else []))
    return _call(piece.get("id"), function.get("name"), function.get("arguments"), signature)


def _call(id: Any, name: Any, args: Any, signature: Any = None) -> Call:
    if not (name and isinstance(name, str) and isinstance(id, str | None) and isinstance(signature, str | None)):
        raise _Lost
    return Call(id, name, as_text(args or {}), {}, signature)


def _result(id: Any, name: Any, text: str) -> Result:
    if not (isinstance(id, str | None) and isinstance(name, str | None)):
        raise _Lost
    return Result(id, name, text, {})


def _image(label: Any, data: Any) -> Json:
    if not (isinstance(data, str) and str(label).startswith("image/")):
        raise _Lost
    standard = data.replace("-", "+").replace("_", "/")  # google-genai writes the URL-safe alphabet
    return {"type": "image_url", "image_url": {"url": f"data:{label};base64,{standard}"}}


def _text(content: Any) -> str:
    """Text parts a line each, and other data as JSON."""
    parts = objects(content)
    if not any("type" in part for part in parts):
        return "" if content is None else as_text(content)
    for part in _members(content):
        _only(part, "text")
        if part.get("type") not in TEXT_TYPES or not isinstance(part.get("text"), str):
            raise _Lost
    return "\n".join(part["text"] for part in parts)


def _members(value: Any) -> list[Json]:
    members = parts_of({"parts": value})
    if value and not isinstance(value, dict) and (not members or len(members) < len(value)):
        raise _Lost
    return members


def _only(piece: Json, *keys: str) -> None:
    if any(
        value and key not in _UNSEEN and key not in keys and snake(str(key)) not in keys for key, value in piece.items()
    ):
        raise _Lost


def _address(turns: list[_Turn], entries: Sequence[Entry]) -> None:
    """Gives each call and result both an id and a name. Gemini's may have no id, and the others' results no name."""
    names = {call.id: call.name for entry in entries for call in entry.calls}
    waiting: dict[str | None, list[Call]] = {}
    for turn in turns:
        for at, (result, _) in enumerate(turn.results):
            if not result.id:
                calls = waiting.get(result.name)
                result.id = calls.pop(0).id if calls else _id(turn, at)
            result.name = result.name or names.get(result.id)
        waiting = {} if turn.calls else waiting
        for at, call in enumerate(turn.calls):
            call.id = call.id or _id(turn, at)
            names[call.id] = call.name
            waiting.setdefault(call.name, []).append(call)


def _id(turn: _Turn, at: int) -> str:
    """Nine letters or digits, which every host takes. It stays the same as the history grows."""
    return f"c{turn.entries[0].origin:05x}{at:03x}"


def _written(wire: Wire, turn: _Turn) -> list[Json]:
    """Results come first, since they must follow the calls of the turn before."""
    items = wire.result_items([_answer(wire, result, failed) for result, failed in turn.results])
    message = _message(wire, turn) if turn.parts else None
    if not turn.calls:
        return [*items, message] if message else items
    if wire is RESPONSES and any(call.signature for call in turn.calls):
        raise _Lost
    calls = [replace(call, args=_as_object(call.args)) for call in turn.calls] if wire.takes_data else turn.calls
    step = wire.call_items([(call, Result(call.id, call.name, None, {})) for call in calls])
    if not message:
        return step
    if wire is RESPONSES:
        return [message, *step]
    return [{**message, "parts": message["parts"] + step[0]["parts"]} if wire is GEMINI else step[0] | message]


def _answer(wire: Wire, result: Result, failed: bool) -> Json:
    if wire.named and not result.name:
        raise _Lost
    text = f"Error: {result.value}" if failed and not wire.takes_data else result.value
    return wire.answer(Call(result.id, result.name, None, {}), text, failed=failed)


def _message(wire: Wire, turn: _Turn) -> Json:
    if wire is GEMINI:
        return {"role": turn.role, "parts": list(map(_gemini_part, turn.parts))}
    role, content = "assistant" if turn.role == "model" else turn.role, wire.content
    if [part.get("type") for part in turn.parts] == ["text"]:
        return {"role": role, "content": turn.parts[0]["text"]}
    parts = [
        content.text_part(part["text"], turn.role) if part.get("type") == "text" else content.own_media(part)
        for part in turn.parts
    ]
    return {"role": role, "content": parts}


def _gemini_part(part: Json) -> Json:
    if part.get("type") == "text":
        return {"text": part["text"]}
    url = str(mapping(part.get("image_url")).get("url"))
    if not (found := _DATA_URL.match(url)):
        raise _Lost
    return {"inlineData": {"mimeType": found[1], "data": url[found.end() :]}}


def _as_object(arguments: str) -> Json:
    try:
        value = json.loads(arguments)
    except ValueError:
        raise _Lost from None
    if not isinstance(value, dict):
        raise _Lost
    return value
