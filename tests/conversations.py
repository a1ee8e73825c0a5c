"""Conversations written once, spelled out for each wire, and one way to send them through a real client.

A conversation is a list of turns: ("user", text), ("model", text), ("calls", *ids) or ("results", *(id, text)).
"""

import asyncio

import pytest
from google import genai

from sdkguard.testing import Provider

CHAT, RESPONSES, GEMINI, INTERACTIONS = "openai-chat", "openai-responses", "gemini-generate", "gemini-interactions"
WIRES = (CHAT, RESPONSES, GEMINI, INTERACTIONS)
KEY = {CHAT: "messages", RESPONSES: "input", GEMINI: "contents", INTERACTIONS: "input"}
MODEL = {CHAT: "gpt-4o", RESPONSES: "gpt-4o", GEMINI: "gemini-2.5-flash", INTERACTIONS: "gemini-2.5-flash"}
HOST = dict.fromkeys((CHAT, RESPONSES), "api.openai.com") | dict.fromkeys(
    (GEMINI, INTERACTIONS), "generativelanguage.googleapis.com"
)
OLD_GOOGLE = genai.__version__.startswith("1.")


def needs_interactions():
    if OLD_GOOGLE:
        pytest.skip("google-genai 1.x has an earlier Interactions API, which is not guarded")


def spell(wire, turns):
    return [item for kind, *rest in turns for item in _items(wire, kind, rest)]


def _items(wire, kind, rest):
    if kind == "calls":
        return _calls(wire, rest)
    if kind == "results":
        return _results(wire, rest)
    [text] = rest
    if wire == GEMINI:
        return [{"role": kind, "parts": [{"text": text}]}]
    if wire == INTERACTIONS:
        return [
            {"type": "user_input" if kind == "user" else "model_output", "content": [{"type": "text", "text": text}]}
        ]
    return [{"role": "user" if kind == "user" else "assistant", "content": text}]


def _calls(wire, ids):
    if wire == CHAT:
        calls = [{"id": id, "type": "function", "function": {"name": "look", "arguments": "{}"}} for id in ids]
        return [{"role": "assistant", "content": None, "tool_calls": calls}]
    if wire == RESPONSES:
        return [{"type": "function_call", "call_id": id, "name": "look", "arguments": "{}"} for id in ids]
    if wire == INTERACTIONS:
        return [{"type": "function_call", "id": id, "name": "look", "arguments": {}} for id in ids]
    return [{"role": "model", "parts": [{"functionCall": {"id": id, "name": "look", "args": {}}} for id in ids]}]


def _results(wire, pairs):
    if wire == CHAT:
        return [{"role": "tool", "tool_call_id": id, "content": text} for id, text in pairs]
    if wire == RESPONSES:
        return [{"type": "function_call_output", "call_id": id, "output": text} for id, text in pairs]
    if wire == INTERACTIONS:
        return [{"type": "function_result", "call_id": id, "name": "look", "result": text} for id, text in pairs]
    parts = [{"functionResponse": {"id": id, "name": "look", "response": {"output": text}}} for id, text in pairs]
    return [{"role": "user", "parts": parts}]


def connect(provider: Provider, wire, *, aio=False):
    return provider.openai(aio=aio) if wire in (CHAT, RESPONSES) else provider.google()


def begin(client, wire, history, *, stream=False, aio=False, model=None, **more):
    """What the SDK's method returns: a reply, a stream, or an awaitable of either."""
    arguments = {"model": model or MODEL[wire], KEY[wire]: history, **more}
    if wire == GEMINI:
        models = client.aio.models if aio else client.models
        return (models.generate_content_stream if stream else models.generate_content)(**arguments)
    if wire == INTERACTIONS:
        needs_interactions()
        resource = (client.aio if aio else client).interactions
    else:
        resource = client.chat.completions if wire == CHAT else client.responses
    return resource.create(**arguments, **({"stream": True} if stream else {}))


def send(client, wire, history, *, stream=False, aio=False, **more):
    """The reply, or the list of its chunks."""
    if not aio:
        reply = begin(client, wire, history, stream=stream, **more)
        return list(reply) if stream else reply

    async def run():
        reply = await begin(client, wire, history, stream=stream, aio=True, **more)
        return [chunk async for chunk in reply] if stream else reply

    return asyncio.run(run())


def text_of(wire, reply):
    if not isinstance(reply, list):
        return reply.choices[0].message.content if wire == CHAT else reply.text if wire == GEMINI else reply.output_text
    if wire == CHAT:
        return "".join(choice.delta.content or "" for chunk in reply for choice in chunk.choices)
    if wire == RESPONSES:
        return "".join(event.delta for event in reply if event.type == "response.output_text.delta")
    if wire == INTERACTIONS:
        return "".join(getattr(event.delta, "text", "") for event in reply if event.event_type == "step.delta")
    return "".join(chunk.text or "" for chunk in reply)


def orphaned(wire):
    return spell(wire, [("user", "When is high water?"), ("results", ("c1", "06:42"))])


def sound(wire):
    return spell(wire, [("user", "When is high water?"), ("calls", "c1"), ("results", ("c1", "06:42"))])


def long_run(wire, steps=40):
    turns = [("user", "Survey the berths.")]
    for number in range(steps):
        turns += [("calls", f"c{number}"), ("results", (f"c{number}", f"Berth {number} is " + "deep and wide " * 20))]
    return spell(wire, turns)
