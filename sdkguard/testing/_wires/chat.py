"""Chat Completions, in the dialect of each host."""

from collections.abc import Iterator
from typing import Any

from .._answer import Answer, IssuedCall, parsed
from .._delivery import OUTPUT_ENDS
from .._envelopes import envelope
from .._incoming import Incoming
from .._memory import Json
from .._request import Entry, Text, ToolCall, ToolResult
from .._script import Say, Think
from .common import CREATED, cap_in, event, pieces, role_of, text_of

_GEMINI = "google+!not-gemini vertex+!not-gemini"
_REASONING_KEY = {
    "reasoning": "openrouter groq ollama",
    "reasoning_content": "deepseek kimi dashscope xai llama.cpp vllm",
}
_WHOLE_CALLS = "google vertex mistral groq xai ollama"
_REPEATS_ROLE = "google vertex openrouter ollama"


def load(request: Incoming) -> list[Any]:
    request.items = request.body["messages"]
    request.cap = cap_in(request.body, "max_completion_tokens", "max_tokens")
    return [request.body.get("tools")]


def function_of(holder: Json) -> Json:
    """The named half of a call or a tool declaration."""
    return holder.get("function") or holder.get("custom") or {}


def entries(request: Incoming) -> Iterator[Entry]:
    names: dict[Any, str] = {}
    for message in request.items:
        text = text_of(message.get("content"))
        if message["role"] == "tool":
            yield ToolResult(message.get("tool_call_id"), names.get(message.get("tool_call_id")), text)
        elif text:
            yield Text(role_of(message["role"]), text)
        for call in message.get("tool_calls") or ():
            function = function_of(call)
            names[call.get("id")] = name = function.get("name", "")
            yield ToolCall(call.get("id"), name, parsed(function.get("arguments", function.get("input"))))


def tools(body: Json) -> tuple[list[str], bool]:
    names = [function_of(tool).get("name", tool.get("type")) for tool in body.get("tools") or ()]
    return names, body.get("tool_choice") == "none"


def whole(request: Incoming, answer: Answer) -> Json:
    message = {"role": "assistant", "content": _content(answer)}
    message |= _reasoning(request, answer) | _details(request, answer)
    reply: Json = (
        {**message, "tool_calls": [_call(request, call) for call in answer.calls]} if answer.calls else message
    )
    choices = [
        {"index": index, "message": reply, "finish_reason": answer.reason}
        for index in range(request.body.get("n") or 1)
    ]
    return {**_head(request, "chat.completion"), "choices": choices, "usage": _usage(request, answer)}


def stream(request: Incoming, answer: Answer) -> Iterator[bytes]:
    head = _head(request, "chat.completion.chunk")
    quirks = request.settings.quirks
    role = {"role": "assistant"} if quirks and request.has(_REPEATS_ROLE) else {}

    def chunks(delta: Json, finish: str | None = None) -> Iterator[bytes]:
        for index in range(request.body.get("n") or 1):
            yield event({**head, "choices": [{"index": index, "delta": role | delta, "finish_reason": finish}]})

    if quirks and request.has("azure"):
        yield event({"id": "", "object": "", "created": 0, "model": "", "choices": [], "prompt_filter_results": []})
    if quirks and request.has("openrouter"):
        yield b": OPENROUTER PROCESSING\n\n"
    if answer.parts or not answer.error:
        yield from chunks({"role": "assistant", "content": None if answer.calls else ""})
    for delta in _deltas(request, answer):
        yield from chunks(delta)
    yield OUTPUT_ENDS
    if answer.error:
        body = envelope(answer.error, request.host, request.wire)
        body = body[0] if isinstance(body, list) else body
        if request.has("groq"):
            body["error"]["status_code"] = answer.error.status
        yield event(body if "error" in body else {"error": body}, "error" if request.has("groq") else None)
        return
    stops = quirks and request.has(_GEMINI) and answer.reason == "tool_calls" and not answer.stated
    yield from chunks({}, "stop" if stops else answer.reason)
    if (request.body.get("stream_options") or {}).get("include_usage") or request.has("openrouter mistral deepseek"):
        yield event({**head, "choices": [], "usage": _usage(request, answer)})
    yield event(b"[DONE]")


def _content(answer: Answer) -> Any:
    said = [part for part in answer.parts if isinstance(part, Say)]
    if not any(part.as_value for part in said):
        return answer.text(Say) or (None if answer.calls else "")
    values = [parsed(part.text) if part.as_value else {"type": "text", "text": part.text} for part in said]
    if len(values) == 1:
        return values[0]
    return [each for value in values for each in (value if isinstance(value, list) else [value])]


def _deltas(request: Incoming, answer: Answer) -> Iterator[Json]:
    for key, text in _reasoning(request, answer).items():
        yield from ({key: piece} for piece in pieces(text))
    for detail in _details(request, answer).get("reasoning_details", ()):
        yield {"reasoning_details": [detail]}
    unindexed = request.settings.quirks and request.has(_GEMINI)
    calls = (({} if unindexed else {"index": index}) | _call(request, call) for index, call in enumerate(answer.calls))
    for part in answer.parts:
        if isinstance(part, Say) and part.as_value:
            yield {"content": parsed(part.text)}
        elif isinstance(part, Say):
            yield from ({"content": piece} for piece in pieces(part.text))
        elif isinstance(part, IssuedCall) and not request.settings.spread_calls:
            if together := list(calls):
                yield {"tool_calls": together}
        elif isinstance(part, IssuedCall) and (part.as_value or request.has(_WHOLE_CALLS)):
            yield {"tool_calls": [next(calls)]}
        elif isinstance(part, IssuedCall):
            call = next(calls)
            yield {"tool_calls": [call | {"function": {"name": part.name, "arguments": ""}}]}
            for piece in pieces(part.arguments):
                yield {"tool_calls": [{"index": call["index"], "function": {"arguments": piece}}]}


def _call(request: Incoming, call: IssuedCall) -> Json:
    result = {"id": call.id, "type": "function", "function": {"name": call.name, "arguments": call.sent_arguments}}
    if call.signature and not request.has("openrouter"):
        return result | {"extra_content": {"google": {"thought_signature": call.signature}}}
    return result


def thinks(request: Incoming) -> bool:
    """Whether this is a model that reasons in every reply and wants that reasoning back."""
    mode = (request.body.get("thinking") or {}).get("type")
    on = mode == "enabled" or (request.has("thinking") and mode != "disabled")
    return on and request.has("deepseek kimi") and request.body.get("reasoning_effort") != "none"


def _reasoning(request: Incoming, answer: Answer) -> Json:
    text = answer.text(Think) or (request.memory.id("Simulated reasoning ", 8) if thinks(request) else "")
    return {key: text for key, who in _REASONING_KEY.items() if text and request.has(who)}


def _details(request: Incoming, answer: Answer) -> Json:
    if not request.has("openrouter"):
        return {}
    details = [{"type": "reasoning.text", "text": text} for text in [answer.text(Think)] if text]
    details += [{"type": "reasoning.encrypted", "data": c.signature, "id": c.id} for c in answer.calls if c.signature]
    form = "google-gemini-v1" if request.has("gemini2.5") else "unknown"
    numbered = [{**detail, "format": form, "index": index} for index, detail in enumerate(details)]
    return {"reasoning_details": numbered} if details else {}


def _head(request: Incoming, kind: str) -> Json:
    return {"id": request.memory.id("chatcmpl-", 29), "object": kind, "created": CREATED, "model": request.model}


def _usage(request: Incoming, answer: Answer) -> Json:
    return {
        "prompt_tokens": request.tokens,
        "completion_tokens": answer.output_tokens,
        "total_tokens": request.tokens + answer.output_tokens,
        "prompt_tokens_details": {"cached_tokens": answer.cached_tokens},
    }
