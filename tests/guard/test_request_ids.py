"""All events of one call of the application have one `request_id`, and no other call has it."""

import asyncio
import functools

import pytest
from conversations import GEMINI, MODEL, RESPONSES, orphaned, send, sound, spell
from google.genai import models, types

import sdkguard
from sdkguard.sdks.fast import google as fast_google
from sdkguard.sdks.fast import openai as fast_openai
from sdkguard.testing import Provider, call

every_way = pytest.mark.parametrize(("stream", "aio"), [(False, False), (True, False), (False, True), (True, True)])
SCHEMA = {"type": "object", "properties": {"at": {"$ref": "#/$defs/At"}}, "$defs": {"At": {"const": "chart"}}}


def seeded(request):
    request.set("labels", {"turns": str(len(request.entries))})


def twice_broken():
    history = orphaned(GEMINI)
    history[1]["parts"][0]["functionResponse"]["response"] = "06:42"
    return history


def ids(events):
    return {event.request_id for event in events}


def ask(client, way, stream, aio, **config):
    if way == "models":
        return send(client, GEMINI, "When?", stream=stream, aio=aio, config=config)
    chat = (client.aio if aio else client).chats.create(model=MODEL[GEMINI])
    reply = (chat.send_message_stream if stream else chat.send_message)("When?", config=config)

    async def read():
        return [chunk async for chunk in await reply] if stream else await reply

    return asyncio.run(read()) if aio else list(reply) if stream else reply


@every_way
def test_a_cure_of_the_arguments_and_the_repairs_after_it(stream, aio):
    client = sdkguard.wrap(Provider().google())
    with sdkguard.capture() as events:
        for _ in range(2):
            send(client, GEMINI, twice_broken(), stream=stream, aio=aio)
    assert [event.rule for event in events] == ["result-not-object", "result-without-call"] * 2
    assert [len(ids(each)) for each in (events[:2], events[2:], events)] == [1, 1, 2]


def test_a_cure_above_a_tracer(monkeypatch):
    original = models.Models.generate_content

    @functools.wraps(original)
    def traced(self, *, contents, **more):
        for content in contents:
            types.Content.model_validate(content)
        return original(self, contents=contents, **more)

    client = sdkguard.wrap(Provider().google())
    monkeypatch.setattr(models.Models, "generate_content", traced)
    with sdkguard.capture() as events:
        send(client, GEMINI, twice_broken())
    assert (len(events), len(ids(events))) == (2, 1)


@every_way
@pytest.mark.parametrize("way", ["models", "chat"])
def test_automatic_function_calling_is_one_call_and_its_function_makes_another(way, stream, aio):
    def tide() -> str:
        """Look up high water."""
        return client.models.generate_content(model="gemini-2.0-flash", contents="Tide?").text

    provider = Provider([call("tide"), "06:42", "At 06:42."])
    client = sdkguard.wrap(provider.google(), rules=[seeded])
    with sdkguard.capture(bodies=True) as events:
        ask(client, way, stream, aio, tools=[tide])
    first, inner, second = events
    assert first.request_id == second.request_id != inner.request_id
    assert [event.after for event in events] == [exchange.body for exchange in provider.requests]
    assert [(len(event.before["contents"]), "labels" in event.before) for event in (first, second)] == [
        (1, False),
        (3, False),
    ]


@every_way
@pytest.mark.parametrize("way", ["models", "chat"])
def test_a_hidden_tool_and_a_callback_make_calls_of_their_own(way, stream, aio):
    def tide() -> str:
        """Look up high water."""
        return client.models.generate_content(model="tool", contents="Tide?").text

    def on_event(event):
        if event.model == MODEL[GEMINI]:
            client.models.generate_content(model="callback", contents="Noted?")

    def model(request):
        return call("tide") if "tide" in request.tools and not request.calls and request.model != "callback" else "ok"

    client = sdkguard.wrap(Provider(model).google(), rules=[seeded], tools=[tide], on_event=on_event)
    with sdkguard.capture() as events:
        ask(client, way, stream, aio)
    [outer] = ids(event for event in events if event.model == MODEL[GEMINI])
    assert {event.model for event in events if event.request_id != outer} == {"tool", "callback"}
    assert {event.model for event in events if event.request_id == outer} == {MODEL[GEMINI]}


@every_way
def test_a_response_schema_that_is_cured_in_a_chat(stream, aio):
    with sdkguard.capture() as events:
        client = sdkguard.wrap(Provider(["{}"]).google(), rules=[seeded])
        ask(client, "chat", stream, aio, response_mime_type="application/json", response_schema=SCHEMA)
    assert ([event.rule for event in events], len(ids(events))) == (["response-schema", "seeded"], 1)


def test_a_listed_iterator_and_the_repairs_after_it():
    with sdkguard.capture() as events:
        send(sdkguard.wrap(Provider().openai()), RESPONSES, iter(orphaned(RESPONSES)))
    assert ([event.rule for event in events], len(ids(events))) == (["non-json-value", "result-without-call"], 1)


def test_a_bug_of_the_seam_and_the_cure_before_it(failing_open, monkeypatch):
    monkeypatch.setattr("sdkguard.sdks.google.seam.read_route", None)
    history = sound(GEMINI)
    history[2]["parts"][0]["functionResponse"]["response"] = "06:42"
    with sdkguard.capture() as events:
        send(sdkguard.wrap(Provider().google()), GEMINI, history)
    assert ([event.rule for event in events], len(ids(events))) == (["result-not-object", "guard-error"], 1)


@pytest.mark.parametrize("wire", [RESPONSES, GEMINI])
def test_a_bug_of_the_fast_path_and_the_repairs_after_it(wire, failing_open, monkeypatch):
    client = sdkguard.wrap(Provider().google() if wire == GEMINI else Provider().openai())
    send(client, wire, spell(wire, [("user", "Hi")]))  # runs the self-check
    with monkeypatch.context() as patch, sdkguard.capture() as events:
        patch.setattr(fast_google, "_split", lambda *_: 1 / 0)
        patch.setattr(fast_openai, "_Parameters", lambda *_: 1 / 0)
        send(client, wire, orphaned(wire))
    with sdkguard.capture() as later:
        send(client, wire, orphaned(wire))
    assert ([event.rule for event in events], len(ids(events))) == (["guard-error", "result-without-call"], 1)
    assert ids(later) != ids(events)
