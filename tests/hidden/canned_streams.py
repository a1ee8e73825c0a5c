"""Streams given event by event, for shapes that the simulated provider does not make."""

import json

from canned import SSE, TLS, http_of_google, http_of_openai
from conversations import GEMINI, INTERACTIONS
from hidden.app import hiding, steps_of

import sdkguard

SIGNATURE = "q7Lm2Xv9Rt4Kp8Zc1Nw6Hb3Jd5Fs0Gy7"


def canned(target, *rounds, stream=True, **params):
    """An application whose host streams these events, a list for each request, and the bodies that it is sent."""
    streams, bodies = iter(rounds), []
    http = http_of_google() if target.is_googles else http_of_openai()

    def respond(request):
        bodies.append(json.loads(request.content))
        if target.wire == GEMINI and not app.stream:
            *_, last = events = next(streams)
            parts = [part for event in events for part in event["candidates"][0]["content"]["parts"]]
            candidate = {**last["candidates"][0], "content": {"role": "model", "parts": parts}}
            return http.Response(200, json={**last, "candidates": [candidate]})
        if target.wire == INTERACTIONS and not app.stream:
            *_, last = events = next(streams)
            return http.Response(200, json={**last["interaction"], "steps": steps_of(events)})
        frames = [f"data: {event if event == '[DONE]' else json.dumps(event)}\n\n".encode() for event in next(streams)]
        return http.Response(200, headers=SSE, content=iter(frames))

    transport = http.Client(transport=http.MockTransport(respond), verify=TLS)
    app = hiding(target, [], stream=stream, **params)
    client = target.client(app.provider, **{"httpx_client" if target.is_googles else "http_client": transport})
    app.client = sdkguard.wrap(client, tools=[app.vault.read], scope="ann")
    return app, bodies


def chat(*deltas, finish="tool_calls"):
    def chunk(delta, reason=None):
        choices = [{"index": 0, "delta": delta, "finish_reason": reason}]
        return {"id": "c", "object": "chat.completion.chunk", "created": 1, "model": "m", "choices": choices}

    return [chunk({"role": "assistant"}), *map(chunk, deltas), *([chunk({}, finish), "[DONE]"] if finish else [])]


def piece(index, id=None, **function):
    return {"tool_calls": [{"index": index, "function": function, **({"id": id, "type": "function"} if id else {})}]}


def gemini(*parts, finish="STOP", **more):
    candidates = [{"content": {"role": "model", "parts": [part]}} for part in parts]
    candidates[-1] |= {"finishReason": finish, **more} if finish else more
    return [{"candidates": [c], "usageMetadata": {"promptTokenCount": 1, "totalTokenCount": 1}} for c in candidates]


def responses(item, *, ended=True):
    events = [
        {"type": "response.created", "response": {"id": "r", "output": []}},
        {"type": "response.output_item.added", "output_index": 0, "item": item},
        {"type": "response.output_item.done", "output_index": 0, "item": item},
        {"type": "response.completed", "response": {"id": "r", "status": "completed", "output": [item]}},
    ]
    return [event | {"sequence_number": at} for at, event in enumerate(events[: 3 + ended])]


def interaction(id, *steps, status="completed", **more):
    """Each step is given whole, or as a list of its start and its deltas."""
    events = [{"event_type": "interaction.created", "interaction": {"id": id, "status": "in_progress"}}]
    for index, step in enumerate(steps):
        start, *deltas = step if isinstance(step, list) else [step]
        events.append({"event_type": "step.start", "index": index, "step": start})
        events += [{"event_type": "step.delta", "index": index, "delta": delta} for delta in deltas]
        events.append({"event_type": "step.stop", "index": index})
    return [*events, {"event_type": "interaction.completed", "interaction": {"id": id, "status": status, **more}}]


def said(text):
    return {"type": "model_output", "content": [{"type": "text", "text": text}]}


THOUGHT = {"type": "thought", "signature": SIGNATURE}
READ_STEP = {"type": "function_call", "id": "c0", "name": "read", "arguments": {"key": "a"}}
LOOK_STEP = {"type": "function_call", "id": "c1", "name": "look", "arguments": {"key": "x"}}
RESULT_STEP = {"type": "function_result", "call_id": "c0", "name": "read", "result": "SECRET-a"}
