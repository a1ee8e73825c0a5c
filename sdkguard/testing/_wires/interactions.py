"""Gemini's Interactions API."""

from collections.abc import Iterator
from typing import Any

from .._answer import Answer, IssuedCall, parsed
from .._delivery import OUTPUT_ENDS
from .._envelopes import envelope
from .._incoming import Incoming
from .._memory import Json
from .._request import Entry, Text, ToolCall, ToolResult
from .._script import Say, Think
from .common import cap_in, dumps, event, pieces, role_of, text_of
from .generate import listed

_CONTENT = ("text", "image", "audio", "video", "document")
_STATUS = {"stop": "completed", None: "completed", "tool_calls": "requires_action"}
_TIME = "2025-06-15T15:06:40Z"


def load(request: Incoming) -> list[Any]:
    body = request.body
    request.items = [step for given in listed(body.get("input")) for step in _steps_in(given, "user_input")]
    request.held = request.memory.histories.get(body.get("previous_interaction_id") or "", [])
    request.cap = cap_in(body.get("generation_config") or {}, "max_output_tokens")
    return [body.get("tools"), body.get("system_instruction")]


def _steps_in(given: Any, speaker: str) -> Iterator[Json]:
    """Flat steps, from a step, a bare content or an older role-and-content turn."""
    given = {"type": "text", "text": given} if isinstance(given, str) else given
    kind = given.get("type") or ("model_output" if role_of(given.get("role")) == "assistant" else "user_input")
    if kind in ("user_input", "model_output"):
        for content in listed(given.get("content")):
            yield from _steps_in(content, kind)
    else:
        yield {"type": speaker, "content": [given]} if kind in _CONTENT else given


def entries(request: Incoming) -> Iterator[Entry]:
    if request.body.get("system_instruction"):
        yield Text("system", text_of(request.body["system_instruction"]))
    for step in request.held + request.items:
        if step["type"] == "function_call":
            yield ToolCall(step.get("id"), step["name"], step.get("arguments") or {})
        elif step["type"] == "function_result":
            yield ToolResult(step.get("call_id"), step.get("name"), text_of(step.get("result")))
        elif text := text_of(step.get("content")):
            yield Text("user" if step["type"] == "user_input" else "assistant", text)


def tools(body: Json) -> tuple[list[str], bool]:
    off = (body.get("generation_config") or {}).get("tool_choice") == "none"
    return [tool.get("name", tool.get("type")) for tool in body.get("tools") or ()], off


def whole(request: Incoming, answer: Answer) -> Json:
    steps = list(_steps(request, answer))
    interaction_id = request.memory.id("v1_", 48)
    if request.body.get("store") is not False and not answer.error:
        request.memory.histories[interaction_id] = request.held + request.items + steps
    return {
        "id": interaction_id,
        "object": "interaction",
        "model": request.model,
        "created": _TIME,
        "updated": _TIME,
        "status": _STATUS.get(answer.reason, "incomplete"),
        "steps": steps,
        "usage": {
            "total_input_tokens": request.tokens,
            "total_output_tokens": answer.output_tokens,
            "total_cached_tokens": answer.cached_tokens,
            "total_tokens": request.tokens + answer.output_tokens,
        },
    }


def _steps(request: Incoming, answer: Answer) -> Iterator[Json]:
    # On this wire the round's signature sits on a thought step of its own.
    thought: Json = {}
    if text := answer.text(Think):
        thought["summary"] = [{"type": "text", "text": text}]
    if answer.signatures:
        thought["signature"] = answer.signatures[0]
    elif answer.parts and not answer.calls and request.has("gemini3"):
        thought["signature"] = answer.sign(request)
    if thought:
        yield {"type": "thought", **thought}
    for part in answer.parts:
        if isinstance(part, IssuedCall):
            yield {"type": "function_call", "id": part.id, "name": part.name, "arguments": parsed(part.arguments)}
        elif isinstance(part, Say):
            yield {"type": "model_output", "content": [{"type": "text", "text": part.text}]}


def stream(request: Incoming, answer: Answer) -> Iterator[bytes]:
    def named(name: str, **fields: Any) -> bytes:
        return event({"event_type": name, **fields}, name)

    interaction = whole(request, answer)
    opening = {key: interaction[key] for key in ("id", "object", "model")}
    yield named("interaction.created", interaction=opening | {"status": "in_progress"})
    yield named("interaction.status_update", interaction_id=interaction["id"], status="in_progress")
    steps = interaction.pop("steps")
    if not steps:
        yield OUTPUT_ENDS
    for index, step in enumerate(steps):
        start = step | {"arguments": {}} if step["type"] == "function_call" else {"type": step["type"]}
        yield named("step.start", index=index, step=start)
        yield from (named("step.delta", index=index, delta=delta) for delta in _deltas(step))
        if step is steps[-1]:
            yield OUTPUT_ENDS
        yield named("step.stop", index=index)
    if answer.error:
        yield named("error", **envelope(answer.error, request.host, request.wire))
    else:
        yield named("interaction.completed", interaction=interaction)
    yield event(b"[DONE]", "done")


def _deltas(step: Json) -> Iterator[Json]:
    yield from ({"type": "thought_summary", "content": content} for content in step.get("summary", ()))
    yield from ({"type": "text", "text": piece} for piece in pieces(text_of(step.get("content"))))
    if "signature" in step:
        yield {"type": "thought_signature", "signature": step["signature"]}
    if "arguments" in step:
        yield {"type": "arguments_delta", "arguments": dumps(step["arguments"]).decode()}
