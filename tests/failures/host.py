"""A host that plays one scripted attempt for each request, on any wire, and the real client that talks to it."""

import asyncio
import json
import os
from dataclasses import dataclass

import openai
from canned import SSE, TLS, http_of_google, http_of_openai
from conversations import CHAT, GEMINI, INTERACTIONS, RESPONSES, begin, needs_interactions, spell
from google import genai
from replies.seen import Seen, dumped, seen

import sdkguard

ANSWER = "High water is at six."
OVERLOADED = {"code": 503, "message": "The model is overloaded."}
ASK = [("user", "When is high water?")]


@dataclass
class Attempt:
    """`end` is "stop", "length", "close", "drop" or an error. `extra` goes into the stream before its end."""

    text: str = ""
    thought: str = ""
    end: object = "stop"
    extra: tuple = ()


GOOD = Attempt(ANSWER)


def _chat(attempt, n):
    head = {"id": f"chat_{n}", "object": "chat.completion.chunk", "created": n, "model": "m"}
    deltas = [{"role": "assistant"}, *({"reasoning_content": c} for c in attempt.thought.split("|") if c)]
    deltas += [{"content": c} for c in attempt.text.split("|") if c]
    events = [{**head, "choices": [{"index": 0, "delta": delta, "finish_reason": None}]} for delta in deltas]
    if isinstance(attempt.end, dict):
        return {"error": attempt.end}, events, [{"error": attempt.end}]
    message = {"role": "assistant", "content": attempt.text, "reasoning_content": attempt.thought}
    whole = {**head, "choices": [{"index": 0, "message": message, "finish_reason": attempt.end}]}
    return whole, events, [{**head, "choices": [{"index": 0, "delta": {}, "finish_reason": attempt.end}]}, "[DONE]"]


def response_events(attempt, n=1):
    shell = {"id": f"resp_{n}", "object": "response", "created_at": n, "model": "m", "output": []}
    events, output = [{"type": "response.created", "response": {**shell, "status": "in_progress"}}], []
    if attempt.thought:
        item, at = {"type": "reasoning", "id": "rs_1", "summary": []}, {"item_id": "rs_1", "output_index": 0}
        output.append({**item, "summary": [{"type": "summary_text", "text": attempt.thought}]})
        events += [
            {"type": "response.output_item.added", "output_index": 0, "item": item},
            {"type": "response.reasoning_summary_text.delta", **at, "summary_index": 0, "delta": attempt.thought},
        ]
        if attempt.text or attempt.end in ("stop", "length"):
            events.append({"type": "response.output_item.done", "output_index": 0, "item": output[0]})
    if attempt.text:
        part, index = {"type": "output_text", "text": attempt.text.replace("|", ""), "annotations": []}, len(output)
        output.append(item := {"type": "message", "id": "msg_1", "role": "assistant", "content": [part]})
        at = {"item_id": "msg_1", "output_index": index, "content_index": 0}
        events += [
            {"type": "response.output_item.added", "output_index": index, "item": {**item, "content": []}},
            {"type": "response.content_part.added", **at, "part": {**part, "text": ""}},
            *({"type": "response.output_text.delta", **at, "delta": piece} for piece in attempt.text.split("|")),
        ]
        if attempt.end in ("stop", "length"):
            events += [
                {"type": "response.output_text.done", **at, "text": part["text"]},
                {"type": "response.content_part.done", **at, "part": part},
                {"type": "response.output_item.done", "output_index": index, "item": item},
            ]
    status = "failed" if isinstance(attempt.end, dict) else "incomplete" if attempt.end == "length" else "completed"
    whole = {**shell, "status": status, "output": output, "error": attempt.end if status == "failed" else None}
    events.append({"type": f"response.{status}", "response": whole})
    return [{**event, "sequence_number": at} for at, event in enumerate(events)]


def _responses(attempt, n):
    *events, last = response_events(attempt, n)
    return last["response"], events, [last]


def _gemini(attempt, n):
    def chunk(parts, **more):
        return {"candidates": [{"content": {"role": "model", "parts": parts}, **more}]}

    parts = [{"text": attempt.thought, "thought": True}] * bool(attempt.thought)
    parts += [{"text": piece} for piece in attempt.text.split("|") if piece]
    events = [chunk([part]) for part in parts]
    if isinstance(attempt.end, dict):
        return {"error": attempt.end}, events, [{"error": attempt.end}]
    finish = {"stop": "STOP", "length": "MAX_TOKENS"}.get(attempt.end, attempt.end)
    return chunk(parts, finishReason=finish), events, [chunk([{"text": ""}], finishReason=finish)]


def _interactions(attempt, n):
    shell = {"id": f"int_{n}", "usage": {"total_input_tokens": 5}}
    events, steps = [{"event_type": "interaction.created", "interaction": {**shell, "status": "in_progress"}}], []
    for kind, key, text in (("thought", "summary", attempt.thought), ("model_output", "content", attempt.text)):
        if text:
            block, at = {"type": "text", "text": text.replace("|", "")}, {"index": len(steps)}
            steps.append({"type": kind, key: [block]})
            delta = {"type": "thought_summary", "content": block} if kind == "thought" else block
            events.append({"event_type": "step.start", **at, "step": {"type": kind}})
            events.append({"event_type": "step.delta", **at, "delta": delta})
            events += [{"event_type": "step.stop", **at}] * (attempt.end == "stop")
    if isinstance(attempt.end, dict):
        error = {**attempt.end, "code": str(attempt.end.get("code"))}
        return {**shell, "status": "failed", "errors": [error]}, events, [{"event_type": "error", "error": error}]
    shell["status"] = "incomplete" if attempt.end == "length" else "completed"
    return {**shell, "steps": steps}, events, [{"event_type": "interaction.completed", "interaction": shell}, "[DONE]"]


def frame(event):
    if isinstance(event, bytes):
        return event
    return f"data: {event if event == '[DONE]' else json.dumps(event)}\n\n".encode()


class Host:
    """Each of `attempts` is an `Attempt`, a list of events, a body, an exception's name, or a status with its error.

    The last one is repeated.
    """

    def __init__(self, wire, *attempts, stream=True, aio=False, retries=2, **options):
        self.wire, self.stream, self.aio, self.attempts = wire, stream, aio, attempts
        self.bodies, self.events, self.chunks = [], [], []
        self.read = 0  # frames
        self.http = http = http_of_openai() if wire in (CHAT, RESPONSES) else http_of_google()
        client = (http.AsyncClient if aio else http.Client)(transport=http.MockTransport(self._respond))
        key = os.urandom(8).hex()
        if wire in (CHAT, RESPONSES):
            kind = openai.AsyncOpenAI if aio else openai.OpenAI
            bare = kind(api_key=key, base_url="https://llm.example.com/v1", max_retries=retries, http_client=client)
        else:
            http_options = {
                "httpx_async_client" if aio else "httpx_client": client,
                "client_args": {"verify": TLS},
                "async_client_args": {"verify": TLS, "ssl": TLS},
                "retry_options": {"attempts": retries + 1, "initial_delay": 0.001, "jitter": 1e-9},
            }
            bare = genai.Client(api_key=key, vertexai=False, http_options=http_options)
            if wire == INTERACTIONS:  # here, google-genai 2 takes `attempts` for the number of retries
                needs_interactions()
                (bare.aio if aio else bare).interactions.sdk_configuration.retry_config.max_retries = retries
        self.client = sdkguard.wrap(bare, on_event=self.events.append, **options)

    def _respond(self, request):
        self.bodies.append(json.loads(request.content))
        attempt = self.attempts[min(len(self.bodies), len(self.attempts)) - 1]
        if isinstance(attempt, str):
            raise getattr(self.http, attempt)("Server disconnected.")
        if isinstance(attempt, bytes):
            return self.http.Response(200, headers={"content-type": "application/json"}, content=attempt)
        if isinstance(attempt, tuple):
            return self.http.Response(attempt[0], json={"error": attempt[1]})
        events = attempt
        if isinstance(attempt, Attempt):
            spell_out = {CHAT: _chat, RESPONSES: _responses, GEMINI: _gemini, INTERACTIONS: _interactions}[self.wire]
            whole, events, ending = spell_out(attempt, len(self.bodies))
            if not self.stream:
                return self.http.Response(200, json=whole)
            events += [*attempt.extra, *{"close": [], "drop": [None]}.get(str(attempt.end), ending)]

        def frames():
            for event in events:
                if event is None:
                    raise self.http.ReadError("Connection reset.")
                self.read += 1
                yield frame(event)

        async def frames_async():
            for each in frames():
                yield each

        return self.http.Response(200, headers=SSE, content=frames_async() if self.aio else frames())

    def begin(self, **more):
        return begin(self.client, self.wire, spell(self.wire, ASK), stream=self.stream, aio=self.aio, **more)

    def ask(self, **more):
        """What the application has seen. If the call raises, `chunks` has what came before."""

        async def ask_async():
            reply = await self.begin(**more)
            if not self.stream:
                return reply
            async for chunk in reply:
                self.chunks.append(dumped(chunk))
            return None

        reply = asyncio.run(ask_async()) if self.aio else self.begin(**more)
        if self.stream and not self.aio:
            self.chunks += map(dumped, reply)
        return seen(self.wire, self.chunks if self.stream else dumped(reply)).get(0, Seen())

    @property
    def rules(self):
        return [event.rule for event in self.events]


def status_of(error):
    return getattr(error, "status_code", None) or getattr(error, "code", None)


def is_sdk_error(error):
    return type(error).__module__.startswith(("openai", "google"))
