"""Seeded histories, and the canned replies to them.

Four fifths of a history are tool calls and results of about 220 bytes. Gemini's are signed, so restoration is at work.

- An answer declares no tools, and gets text.
- An agent turn declares five tools and gets a call, which the guard remembers. With reasoning, each call follows a
  reasoning item.
- A stream sends one message and gets 1,000 chunks of one word. With tools on a local host they are of about one token,
  and hold prose with some Markdown and no call.
"""

import json
import random
import string
from typing import Any, NamedTuple

from . import prose

CHAT, RESPONSES, GEMINI, OBJECTS = "Chat Completions", "Responses", "Gemini, dicts", "Gemini, objects"
INTERACTIONS = "Interactions"  # only as whole agent turns
ANSWER, AGENT, THINKING, STREAM = "answer", "agent turn", "agent turn with reasoning", "stream"
LOCAL_STREAM = "stream with tools on a local host"  # where the guard looks for calls in the text
CHUNKS = 1000
WORDS = ("berth", "pilot", "cargo", "north", "at", "the", "3.9", "metres", "is", "expected", "06:42", "and", "wind")
PIECES = [f"{WORDS[number % len(WORDS)]} " for number in range(CHUNKS)]
SCHEMA = {"type": "object", "properties": {"port": {"type": "string"}, "day": {"type": "integer"}}}
Json = dict[str, Any]


class Case(NamedTuple):
    wire: str
    kind: str
    items: int
    words: int = 40  # in a tool result

    @property
    def streamed(self) -> bool:
        return self.kind in (STREAM, LOCAL_STREAM)

    @property
    def model(self) -> str:
        if self.kind == LOCAL_STREAM:
            return "qwen3"
        if self.wire in (GEMINI, OBJECTS, INTERACTIONS):
            return "gemini-3-flash-preview"
        return "gpt-5" if self.kind == THINKING else "gpt-4o"


class Writer:
    def __init__(self, case: Case) -> None:
        self.case, self.chance = case, random.Random(1)

    def prose(self, words: int) -> str:
        return " ".join(self.chance.choices(WORDS, k=words))

    def token(self, length: int) -> str:
        return "".join(self.chance.choices(string.ascii_letters + string.digits, k=length))

    def said(self, role: str, text: str) -> Json:
        if self.case.wire in (CHAT, RESPONSES):
            return {"role": role, "content": text}
        if self.case.wire == INTERACTIONS:
            kind = "user_input" if role == "user" else "model_output"
            return {"type": kind, "content": [{"type": "text", "text": text}]}
        return {"role": "user" if role == "user" else "model", "parts": [{"text": text}]}

    def step(self, result: str | None = None) -> list[Json]:
        """One call, and last its result."""
        args, text = {"port": self.prose(1), "day": self.chance.randrange(1000)}, result or self.prose(self.case.words)
        id, call = f"call_{self.token(24)}", {"name": "look_0", "arguments": json.dumps(args)}
        if self.case.wire == CHAT:
            asked = {"role": "assistant", "content": None}
            asked["tool_calls"] = [{"id": id, "type": "function", "function": call}]
            return [asked, {"role": "tool", "tool_call_id": id, "content": text}]
        if self.case.wire == RESPONSES:
            asked = {"type": "function_call", "call_id": id, **call}
            output = {"type": "function_call_output", "call_id": id, "output": text}
            if self.case.kind != THINKING:
                return [asked, output]
            thought = {"type": "reasoning", "id": f"rs_{self.token(24)}", "summary": []}
            return [thought | {"encrypted_content": self.token(200)}, asked | {"id": f"fc_{self.token(24)}"}, output]
        if self.case.wire == INTERACTIONS:
            asked = {"type": "function_call", "id": id, "name": "look_0", "arguments": args}
            output = {"type": "function_result", "call_id": id, "name": "look_0", "result": text}
            return [{"type": "thought", "signature": self.token(64)}, asked, output]
        part = {"functionCall": {"name": "look_0", "args": args}, "thoughtSignature": self.token(64)}
        output = {"functionResponse": {"name": "look_0", "response": {"output": text}}}
        return [{"role": "model", "parts": [part]}, {"role": "user", "parts": [output]}]


def history(case: Case) -> list[Json]:
    """A question, then tool steps, with an answer and a new question after about every fourth."""
    writer = Writer(case)
    items = [writer.said("user", writer.prose(10))]
    while len(items) < case.items:
        items += writer.step()
        if len(items) < case.items and writer.chance.random() < 0.25:
            items += [writer.said("assistant", writer.prose(20)), writer.said("user", writer.prose(10))]
    return items


def damaged(messages: list[Json]) -> list[Json]:
    """Without one in a hundred: a call or a result, in turn."""
    lost = set()
    for number, start in enumerate(range(50, len(messages) - 10, 100)):
        lost.add(next(at for at in range(start, len(messages)) if messages[at]["role"] == "tool") - number % 2)
    return [message for at, message in enumerate(messages) if at not in lost]


def tools(case: Case) -> list[Json]:
    if case.kind not in (AGENT, THINKING, LOCAL_STREAM):
        return []
    named = [{"name": f"look_{n}", "description": "Looks up the tide."} for n in range(5)]
    if case.wire == CHAT:
        return [{"type": "function", "function": each | {"parameters": SCHEMA}} for each in named]
    if case.wire in (RESPONSES, INTERACTIONS):
        return [{"type": "function", **each, "parameters": SCHEMA} for each in named]
    return [{"function_declarations": [each | {"parameters_json_schema": SCHEMA} for each in named]}]


def reply(case: Case) -> list[bytes]:
    """The pieces in which the reply arrives."""
    writer = Writer(case)
    writer.chance.seed(2)
    made = writer.step()[:-1] if case.kind in (AGENT, THINKING) else None
    pieces = {STREAM: PIECES, LOCAL_STREAM: prose.pieces(CHUNKS)}.get(case.kind, PIECES[:20])
    whole, events = _REPLIES[case.wire](case.model, made, pieces, 9)
    if not case.streamed:
        return [json.dumps(whole).encode()]
    frames = [f"data: {json.dumps(event, separators=(',', ':'))}\n\n" for event in events]
    if case.wire == RESPONSES:
        frames = [f"event: {event['type']}\n{frame}" for event, frame in zip(events, frames, strict=True)]
    return [frame.encode() for frame in frames] + [b"data: [DONE]\n\n"] * (case.wire == CHAT)


def reply_with(case: Case, made: list[Json], tokens: int) -> Json:
    """A whole reply that holds these items, and reports so many input tokens."""
    return _REPLIES[case.wire](case.model, made, [], tokens)[0]


def _chat(model: str, made: list[Json] | None, pieces: list[str], tokens: int) -> tuple[Json, list[Json]]:
    head = {"id": "chatcmpl-1", "object": "chat.completion", "created": 1, "model": model}
    message = made[0] if made else {"role": "assistant", "content": "".join(pieces)}
    choice = {"index": 0, "message": message, "finish_reason": "tool_calls" if made else "stop"}
    usage = {"prompt_tokens": tokens, "completion_tokens": 20, "total_tokens": tokens + 20}
    deltas = [{"role": "assistant", "content": ""}, *({"content": piece} for piece in pieces), {}]
    chunks = [{"index": 0, "delta": d, "logprobs": None, "finish_reason": None if d else "stop"} for d in deltas]
    events = [head | {"object": "chat.completion.chunk", "choices": [chunk]} for chunk in chunks]
    return head | {"choices": [choice], "usage": usage}, events


def _responses(model: str, made: list[Json] | None, pieces: list[str], tokens: int) -> tuple[Json, list[Json]]:
    part = {"type": "output_text", "text": "".join(pieces), "annotations": []}
    message = {"type": "message", "id": "msg_1", "role": "assistant", "status": "completed", "content": [part]}
    whole = {"id": "resp_1", "object": "response", "created_at": 1, "model": model, "status": "completed"}
    whole |= {"output": made or [message], "tools": [], "tool_choice": "auto", "parallel_tool_calls": True}
    whole["usage"] = {"input_tokens": tokens, "output_tokens": 20, "total_tokens": tokens + 20}
    place = {"item_id": "msg_1", "output_index": 0, "content_index": 0}
    events = [
        {"type": "response.created", "response": whole | {"status": "in_progress", "output": []}},
        {"type": "response.output_item.added", "output_index": 0, "item": message | {"content": []}},
        {"type": "response.content_part.added", **place, "part": part | {"text": ""}},
        *({"type": "response.output_text.delta", **place, "delta": piece, "logprobs": []} for piece in pieces),
        {"type": "response.output_item.done", "output_index": 0, "item": message},
        {"type": "response.completed", "response": whole},
    ]
    return whole, [event | {"sequence_number": number} for number, event in enumerate(events)]


def _gemini(model: str, made: list[Json] | None, pieces: list[str], tokens: int) -> tuple[Json, list[Json]]:
    def chunk(parts: list[Json], **more: str) -> Json:
        candidate = {"content": {"role": "model", "parts": parts}, "index": 0, **more}
        usage = {"promptTokenCount": tokens, "candidatesTokenCount": 20, "totalTokenCount": tokens + 20}
        return {"candidates": [candidate], "usageMetadata": usage, "modelVersion": model}

    signed = {"text": "", "thoughtSignature": "c2lnbmF0dXJlIG9mIGFuIGFuc3dlcg=="}  # Gemini 3 signs its answers too
    whole = chunk(made[0]["parts"] if made else [signed | {"text": "".join(pieces)}], finishReason="STOP")
    return whole, [*(chunk([{"text": piece}]) for piece in pieces), chunk([signed], finishReason="STOP")]


def _interactions(model: str, made: list[Json] | None, pieces: list[str], tokens: int) -> tuple[Json, list[Json]]:
    usage = {"total_input_tokens": tokens, "total_output_tokens": 20, "total_tokens": tokens + 20}
    return {"id": "v1_1", "model": model, "status": "requires_action", "steps": made, "usage": usage}, []


_REPLIES = {CHAT: _chat, RESPONSES: _responses, GEMINI: _gemini, OBJECTS: _gemini, INTERACTIONS: _interactions}
