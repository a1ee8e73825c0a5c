"""Gemini's generateContent, on the Gemini API and on Vertex."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Any

from .._answer import Answer, IssuedCall, parsed
from .._delivery import OUTPUT_ENDS
from .._envelopes import envelope
from .._incoming import Incoming
from .._memory import Json
from .._request import Entry, Text, ToolCall, ToolResult
from .._script import Say, Think
from .common import cap_in, event, pieces, role_of, text_of

_FINISH = {"stop": "STOP", "tool_calls": "STOP", "length": "MAX_TOKENS", "content_filter": "SAFETY"}


@lru_cache(maxsize=512)
def _camel(key: str) -> str:
    return re.sub(r"_([a-z])", lambda found: found[1].upper(), key)


def camel(value: Json | None) -> Json:
    """One level of an object as Google reads it: either spelling of a key, and null as absent."""
    return {_camel(key): item for key, item in (value or {}).items() if item is not None}


def listed(value: Any) -> list[Any]:
    """Google takes a single value for a repeated field."""
    return value if isinstance(value, list) else [] if value is None else [value]


def load(request: Incoming) -> list[Any]:
    body = camel(request.body)
    request.items = [
        {"role": content.get("role") or "user", "parts": [camel(part) for part in listed(content.get("parts"))]}
        for content in listed(body.get("contents"))
    ]
    request.cap = cap_in(camel(body.get("generationConfig")), "maxOutputTokens")
    # A name that this provider never issued stands for a cache whose contents are unknown.
    request.cache = request.memory.caches.get(body.get("cachedContent", "").rpartition("/")[2], {})
    request.held = request.cache.get("contents", [])
    body = request.cache | body
    return [body.get("tools"), body.get("systemInstruction")]


def entries(request: Incoming) -> Iterator[Entry]:
    if system := (request.cache | camel(request.body)).get("systemInstruction"):
        yield Text("system", text_of(listed(system.get("parts"))))
    for content in request.history:
        for part in content["parts"]:
            if (call := part.get("functionCall")) and call.get("name"):
                yield ToolCall(call.get("id"), call["name"], call.get("args") or {})
            elif result := part.get("functionResponse"):
                yield ToolResult(result.get("id"), result.get("name"), text_of(result.get("response")))
            elif part.get("text") and not part.get("thought"):
                yield Text(role_of(content["role"]), part["text"])


def declarations(body: Json) -> Iterator[tuple[str, Json]]:
    for i, tool in enumerate(listed(body.get("tools"))):
        for j, declaration in enumerate(listed(camel(tool).get("functionDeclarations"))):
            yield f"tools[{i}].function_declarations[{j}]", declaration


def tools(body: Json) -> tuple[list[str], bool]:
    config = camel(camel(camel(body).get("toolConfig")).get("functionCallingConfig"))
    return [found["name"] for _, found in declarations(body)], config.get("mode", "").upper() == "NONE"


def whole(request: Incoming, answer: Answer) -> Json:
    parts = [_part(part) for part in answer.parts]
    if _signs_text(request, answer):
        parts[-1]["thoughtSignature"] = answer.sign(request)
    return _response(request, answer, request.memory.id("", 22), parts, last=True)


def stream(request: Incoming, answer: Answer) -> Iterator[bytes]:
    chunks: list[list[Json]] = []
    for part in answer.parts:
        if not isinstance(part, IssuedCall):
            chunks += [[_part(type(part)(piece))] for piece in pieces(part.text)]
        elif chunks and "functionCall" in chunks[-1][0] and not request.settings.spread_calls:
            chunks[-1].append(_part(part))
        else:
            chunks.append([_part(part)])
    if answer.error:
        last = []
    elif _signs_text(request, answer):
        last = [{"text": "", "thoughtSignature": answer.sign(request)}]
    elif not chunks:
        last = []
    elif answer.disconnect or answer.wait_after or (request.has("gemini3") and request.settings.spread_calls):
        last = [{"text": ""}]
    else:
        last = chunks.pop()  # the finish reason comes with the last piece of output
    response_id = request.memory.id("", 22)
    for parts in chunks:
        yield event(_response(request, answer, response_id, parts, last=False), end=b"\r\n\r\n")
    yield OUTPUT_ENDS
    if answer.error:
        yield event(envelope(answer.error, request.host, request.wire), end=b"\r\n\r\n")
    else:
        yield event(_response(request, answer, response_id, last, last=True), end=b"\r\n\r\n")


def _signs_text(request: Incoming, answer: Answer) -> bool:
    return request.has("gemini3") and not answer.calls and bool(answer.parts) and isinstance(answer.parts[-1], Say)


def _part(part: Say | Think | IssuedCall) -> Json:
    if isinstance(part, IssuedCall):
        call = {"name": part.name, "args": parsed(part.arguments)} | ({"id": part.id} if part.id else {})
        return {"functionCall": call, **({"thoughtSignature": part.signature} if part.signature else {})}
    return {"text": part.text, "thought": True} if isinstance(part, Think) else {"text": part.text}


def _response(request: Incoming, answer: Answer, response_id: str, parts: list[Json], last: bool) -> Json:
    candidate: Json = {}
    if parts or answer.finish != "malformed":
        candidate["content"] = {"role": "model", "parts": parts} if parts else {"role": "model"}
    reason = "MALFORMED_FUNCTION_CALL" if answer.finish == "malformed" and not answer.stated else answer.reason
    if last and reason is not None:
        candidate["finishReason"] = _FINISH.get(reason, reason)
    output = answer.output_tokens if last else 0
    usage = {
        "promptTokenCount": request.tokens,
        "candidatesTokenCount": output,
        "totalTokenCount": request.tokens + output,
        "cachedContentTokenCount": answer.cached_tokens,
    }
    wanted = camel(camel(request.body).get("generationConfig")).get("candidateCount") or 1
    return {
        "candidates": [candidate | {"index": index} for index in range(wanted)],
        "usageMetadata": {key: value for key, value in usage.items() if value},
        "modelVersion": request.model,
        "responseId": response_id,
    }
