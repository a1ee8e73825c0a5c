"""The Responses API, with the history that the server holds."""

from collections.abc import Collection, Iterator
from itertools import count
from typing import Any

from .._answer import Answer, IssuedCall, parsed
from .._delivery import OUTPUT_ENDS
from .._incoming import Incoming
from .._memory import Json
from .._request import Entry, Text, ToolCall, ToolResult
from .._script import Say, Think
from .common import CREATED, cap_in, event, pieces, role_of, text_of

CALLS = ("function_call", "custom_tool_call")
OUTPUTS = ("function_call_output", "custom_tool_call_output")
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


def kind_of(item: Json) -> str:
    return item.get("type") or ("message" if "role" in item else "item_reference")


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
    return [body.get("tools"), body.get("instructions")]


def entries(request: Incoming) -> Iterator[Entry]:
    if request.body.get("instructions"):
        yield Text("system", text_of(request.body["instructions"]))
    names = {}
    for item in request.held + request.items:
        kind, call_id = kind_of(item), item.get("call_id")
        if kind in CALLS:
            names[call_id] = item["name"]
            yield ToolCall(call_id, item["name"], parsed(item.get("arguments", item.get("input"))))
        elif kind in OUTPUTS:
            yield ToolResult(call_id, names.get(call_id), text_of(item.get("output")))
        elif kind == "message" and (text := text_of(item.get("content"))):
            yield Text(role_of(item.get("role")), text)


def tools(body: Json) -> tuple[list[str], bool]:
    return [tool.get("name", tool.get("type")) for tool in body.get("tools") or ()], body.get("tool_choice") == "none"


def whole(request: Incoming, answer: Answer) -> Json:
    body, cut = request.body, not answer.complete
    reason = "max_output_tokens" if answer.reason == "length" else answer.reason
    parts = answer.parts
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


def _item(request: Incoming, answer: Answer, part: Say | Think | IssuedCall) -> Json:
    new_id = request.memory.item_id
    if isinstance(part, IssuedCall):
        call = {"call_id": part.id, "name": part.name, "arguments": part.sent_arguments}
        return {"id": new_id("fc"), "type": "function_call", "status": "completed", **call}
    if isinstance(part, Say):
        content = [{"type": "output_text", "text": part.text, "annotations": []}]
        return {"id": new_id("msg"), "type": "message", "status": "completed", "role": "assistant", "content": content}
    summary = [{"type": "summary_text", "text": part.text}] if part.text else []
    item = {"id": new_id("rs"), "type": "reasoning", "summary": summary}
    if request.body.get("store") is False or "reasoning.encrypted_content" in (request.body.get("include") or ()):
        item["encrypted_content"] = answer.sign(request)
    return item


def stream(request: Incoming, answer: Answer) -> Iterator[bytes]:
    events = list(_events(whole(request, answer), answer))
    last_output = max(at for at, (name, _) in enumerate(events) if name.endswith((".in_progress", ".added", ".delta")))
    numbers = count()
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
        blank: Json = {"content": [], "summary": [], "arguments": "", "status": "in_progress"}
        added = {key: blank.get(key, value) for key, value in item.items() if key != "encrypted_content"}
        yield "response.output_item.added", {"output_index": index, "item": added}
        for name, fields in _filling(item):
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
