"""The Responses API, with the history that the server holds."""

import itertools
from collections.abc import Collection, Iterator
from typing import Any

from .._answer import Answer, IssuedCall, parsed
from .._declared import Namespaces
from .._delivery import OUTPUT_ENDS
from .._incoming import Incoming
from .._items import CALL_OF, CALLS, NAMED_OUTPUTS, as_read, call_id_of, is_for_application, kind_of, without_deferred
from .._memory import Json
from .._request import Entry, Text, ToolCall, ToolResult
from .._script import Item, Say, Think
from .._tokens import count
from .common import CREATED, cap_in, event, pieces, role_of, text_of

_ID_PREFIXES = {
    "message": "msg",
    "reasoning": "rs",
    "function_call": "fc",
    "custom_tool_call": "ctc",
    "shell_call": "sh",
    "apply_patch_call": "apc",
    "tool_search_call": "tsc",
    "tool_search_output": "tso",
    "mcp_approval_request": "mcpr",
}
_EVENTS = (
    *(f"response.{name}" for name in ("created", "in_progress", "completed", "incomplete", "failed")),
    *(
        f"response.{holder}.{stage}"
        for holder in ("output_item", "content_part", "reasoning_summary_part")
        for stage in ("added", "done")
    ),
    *(
        f"response.{text}.{stage}"
        for text in ("output_text", "function_call_arguments", "reasoning_summary_text")
        for stage in ("delta", "done")
    ),
    "error",
)


def known_events(names: Collection[str]) -> frozenset[str]:
    if isinstance(names, str):
        raise TypeError("omit_events must be a list of event types, not a string")
    for name in names:
        if name not in _EVENTS:
            raise ValueError(f"unknown event {name!r} in omit_events; choose from {', '.join(_EVENTS)}")
    return frozenset(names)


def _conversation(body: Json) -> str:
    conversation = body.get("conversation") or ""
    return str(conversation["id"] if isinstance(conversation, dict) else conversation)


def load(request: Incoming) -> list[Any]:
    body, memory = request.body, request.memory
    given = body.get("input") or []
    given = [{"role": "user", "content": given}] if isinstance(given, str) else given
    request.items = [memory.items.get(i["id"], i) if kind_of(i) == "item_reference" else i for i in given]
    previous = body.get("previous_response_id")
    request.held = memory.histories.get(previous, []) if previous else memory.conversations.get(_conversation(body), [])
    request.cap = cap_in(body, "max_output_tokens")
    preamble = [without_deferred(body.get("tools")), body.get("instructions")]
    if body.get("truncation") == "auto" and request.settings.window and request.has("openai azure"):
        _truncate(request, request.settings.window - count(preamble))
    return preamble


def _truncate(request: Incoming, room: int) -> None:
    """Drop the oldest items until the rest fits and does not begin with an output. The last item always stays."""
    history = request.history
    excess = count([as_read(item) for item in history]) - room
    for item in history[:-1]:
        if excess <= 0 and not (request.dropped and kind_of(item) in CALL_OF):
            return
        excess -= count(as_read(item))
        request.dropped += 1


def entries(request: Incoming) -> Iterator[Entry]:
    if request.body.get("instructions"):
        yield Text("system", text_of(request.body["instructions"]))
    names = {
        call_id_of(item): item.get("name", kind_of(item).removesuffix("_call"))
        for item in request.held + request.items
        if is_for_application(item)
    }
    for item in request.history:
        kind, call_id = kind_of(item), call_id_of(item)
        if is_for_application(item):
            arguments = _first(item, "arguments", "input", "action", "actions", "operation")
            yield ToolCall(call_id, names[call_id], parsed(arguments))
        elif kind in NAMED_OUTPUTS or (kind in CALL_OF and call_id in names):
            yield ToolResult(call_id, names.get(call_id), _output_text(item))
        elif kind == "message" and (text := text_of(item.get("content"))):
            yield Text(role_of(item.get("role")), text)


def _first(item: Json, *keys: str) -> Any:
    return next((item[key] for key in keys if key in item), None)


def _output_text(item: Json) -> str:
    if kind_of(item) == "shell_call_output":
        return "".join(chunk.get("stdout", "") + chunk.get("stderr", "") for chunk in item["output"])
    return text_of({"tools": item["tools"]} if "tools" in item else item.get("output"))


def tools(body: Json) -> tuple[list[str], bool]:
    return [tool.get("name", tool.get("type")) for tool in body.get("tools") or ()], body.get("tool_choice") == "none"


def whole(request: Incoming, answer: Answer) -> Json:
    body, cut = request.body, not answer.complete
    reason = "max_output_tokens" if answer.reason == "length" else answer.reason
    parts = answer.output
    if parts and request.has("reasoning") and (body.get("reasoning") or {}).get("effort") != "none":
        parts = parts if isinstance(parts[0], Think) else [Think(""), *parts]
    output = [_item(request, answer, part) for part in parts]
    if cut and output and "status" in output[-1]:
        output[-1]["status"] = "incomplete"
    response = {
        "id": request.memory.item_id("resp"),
        "object": "response",
        "created_at": CREATED,
        "model": request.model,
        "status": "incomplete" if cut else "completed",
        "error": None,
        "incomplete_details": {"reason": reason} if cut else None,
        "instructions": body.get("instructions"),
        "previous_response_id": body.get("previous_response_id"),
        "store": body.get("store") is not False,
        "parallel_tool_calls": body.get("parallel_tool_calls", True),
        "tool_choice": body.get("tool_choice", "auto"),
        "tools": body.get("tools") or [],
        "output": output,
        "usage": {
            "input_tokens": request.tokens,
            "input_tokens_details": {"cached_tokens": answer.cached_tokens},
            "output_tokens": answer.output_tokens,
            "output_tokens_details": {"reasoning_tokens": 0},
            "total_tokens": request.tokens + answer.output_tokens,
        },
    }
    if _conversation(body):
        response["conversation"] = {"id": _conversation(body)}
    if response["store"] and not answer.error:
        _store(request, response["id"], output)
    return response


def _store(request: Incoming, response_id: str, output: list[Json]) -> None:
    memory = request.memory
    history = memory.histories[response_id] = request.held + request.items + output
    if conversation := _conversation(request.body):
        memory.conversations[conversation] = history
    for before, item in zip([None, *output], output, strict=False):
        memory.items[item["id"]] = item
        if before and before["type"] == "reasoning":
            memory.reasoning_before[item["id"]] = before["id"]


def _item(request: Incoming, answer: Answer, part: Say | Think | IssuedCall | Item) -> Json:
    new_id = request.memory.item_id
    if isinstance(part, Item):
        given: Json = parsed(part.json)
        if given["type"] in CALLS and "call_id" not in given:
            given["call_id"] = request.memory.id("call_")
        return {"id": new_id(_ID_PREFIXES.get(given["type"], "item")), **given}
    if isinstance(part, IssuedCall):
        call = {"call_id": part.id, "name": part.name, "arguments": part.sent_arguments}
        if namespace := _namespace(request, answer, part.name):
            call["namespace"] = namespace
        return {"id": new_id("fc"), "type": "function_call", "status": "completed", **call}
    if isinstance(part, Say):
        content = [{"type": "output_text", "text": part.text, "annotations": []}]
        return {"id": new_id("msg"), "type": "message", "status": "completed", "role": "assistant", "content": content}
    summary = [{"type": "summary_text", "text": part.text}] if part.text else []
    item = {"id": new_id("rs"), "type": "reasoning", "summary": summary}
    if request.body.get("store") is False or "reasoning.encrypted_content" in (request.body.get("include") or ()):
        item["encrypted_content"] = answer.sign(request)
    return item


def _namespace(request: Incoming, answer: Answer, name: str) -> str | None:
    namespaces = Namespaces(request.body)
    for item in (*request.held, *request.items, *(parsed(p.json) for p in answer.output if isinstance(p, Item))):
        namespaces.read(item)
    return namespaces.of(name)


def stream(request: Incoming, answer: Answer) -> Iterator[bytes]:
    events = list(_events(whole(request, answer), answer))
    last_output = max(at for at, (name, _) in enumerate(events) if name.endswith((".in_progress", ".added", ".delta")))
    numbers = itertools.count()
    for at, (name, fields) in enumerate(events):
        if name not in request.settings.omit_events:
            yield event({"type": name, "sequence_number": next(numbers), **fields}, name)
        if at == last_output:
            yield OUTPUT_ENDS


def _events(response: Json, answer: Answer) -> Iterator[tuple[str, Json]]:
    opening: Json = response | {"status": "in_progress", "output": [], "usage": None, "incomplete_details": None}
    yield "response.created", {"response": opening}
    yield "response.in_progress", {"response": opening}
    for index, item in enumerate(response["output"]):
        is_filled = item["type"] in ("message", "reasoning", "function_call")  # other kinds come in one piece
        blank: Json = {"status": "in_progress"} | ({"content": [], "summary": [], "arguments": ""} if is_filled else {})
        added = {key: blank.get(key, value) for key, value in item.items() if key != "encrypted_content"}
        yield "response.output_item.added", {"output_index": index, "item": added}
        for name, fields in _filling(item) if is_filled else ():
            yield f"response.{name}", {"item_id": item["id"], "output_index": index, **fields}
        yield "response.output_item.done", {"output_index": index, "item": item}
    if error := answer.error:
        failure = {"code": error.code or "server_error", "message": error.message}
        kind = "server_error" if error.status >= 500 else "invalid_request_error"
        yield "error", {"error": {"type": kind, **failure, "param": error.param}}
        yield "response.failed", {"response": opening | {"status": "failed", "error": failure}}
    else:
        yield f"response.{response['status']}", {"response": response}


def _filling(item: Json) -> Iterator[tuple[str, Json]]:
    if item["type"] == "function_call":
        deltas = pieces(item["arguments"]) if isinstance(item["arguments"], str) else []
        yield from (("function_call_arguments.delta", {"delta": piece}) for piece in deltas)
        yield "function_call_arguments.done", {"name": item["name"], "arguments": item["arguments"]}
        return
    at: Json
    if item["type"] == "message":
        parts, holder, text, at = item["content"], "content_part", "output_text", {"content_index": 0, "logprobs": []}
    else:
        parts, holder, text = item["summary"], "reasoning_summary_part", "reasoning_summary_text"
        at = {"summary_index": 0}
    for part in parts:
        yield f"{holder}.added", at | {"part": part | {"text": ""}}
        yield from ((f"{text}.delta", at | {"delta": piece}) for piece in pieces(part["text"]))
        yield f"{text}.done", at | {"text": part["text"]}
        yield f"{holder}.done", at | {"part": part}
