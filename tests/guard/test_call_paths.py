"""Every way to call a model is guarded, keeps the SDK's types, and leaves a valid request alone."""

import asyncio
import gzip
import json

import openai
import pydantic
import pytest
from canned import SSE, openai_client
from conversations import (
    CHAT,
    GEMINI,
    KEY,
    MODEL,
    OLD_GOOGLE,
    RESPONSES,
    WIRES,
    connect,
    long_run,
    orphaned,
    send,
    sound,
    spell,
    text_of,
)
from google import genai

import sdkguard
from sdkguard.testing import Provider, call

WAYS = pytest.mark.parametrize(("stream", "aio"), [(False, False), (True, False), (False, True), (True, True)])
OPENAI_WIRES = pytest.mark.parametrize("wire", [CHAT, RESPONSES])
SYNC_AND_ASYNC = pytest.mark.parametrize("aio", [False, True])


class Tide(pydantic.BaseModel):
    hour: int


def resource(client, wire):
    return client.chat.completions if wire == CHAT else client.responses


def arguments(wire, history):
    return {"model": MODEL[wire], KEY[wire]: history}


def wait(value):
    async def run():
        return await value

    return asyncio.run(run()) if hasattr(value, "__await__") else value


def statuses(provider):
    return [exchange.rule or exchange.status for exchange in provider.requests]


@pytest.mark.parametrize("wire", WIRES)
@WAYS
def test_a_stuck_conversation_fails_bare_and_succeeds_guarded(wire, stream, aio):
    provider = Provider(["At six."])
    client = connect(provider, wire, aio=aio)
    with pytest.raises(Exception, match="400"):
        send(client, wire, orphaned(wire), stream=stream, aio=aio)
    with sdkguard.capture() as events:
        reply = send(sdkguard.wrap(client), wire, orphaned(wire), stream=stream, aio=aio)
    assert text_of(wire, reply) == "At six."
    assert [event.rule for event in events] == ["result-without-call"]
    assert len(provider.requests) == 2


@pytest.mark.parametrize("wire", WIRES)
@WAYS
def test_a_valid_call_is_the_bare_sdks_in_both_directions(wire, stream, aio):
    def run(wrap):
        provider = Provider(["At six."], seed=1)
        reply = send(wrap(connect(provider, wire, aio=aio)), wire, sound(wire), stream=stream, aio=aio)
        [exchange] = provider.requests
        headers = {name: value for name, value in exchange.headers.items() if provider.api_key not in value}
        chunks = [(type(chunk), chunk.model_dump(warnings=False)) for chunk in (reply if stream else [reply])]
        return exchange.url, headers, exchange.raw, chunks

    with sdkguard.capture() as events:
        assert run(sdkguard.wrap) == run(lambda client: client)
    assert events == []


@pytest.mark.parametrize("wire", WIRES)
@WAYS
def test_an_overflow_ends_in_one_reply(wire, stream, aio):
    provider = Provider(["At six."], window=2500)
    reply = send(sdkguard.wrap(connect(provider, wire, aio=aio)), wire, long_run(wire), stream=stream, aio=aio)
    assert text_of(wire, reply) == "At six."
    assert set(statuses(provider)[:-1]) == {"context-overflow"}
    if stream and wire == RESPONSES:
        assert [event.type for event in reply].count("response.created") == 1


@OPENAI_WIRES
@SYNC_AND_ASYNC
def test_parse(wire, aio):
    client = sdkguard.wrap(Provider(['{"hour": 6}']).openai(aio=aio))
    form = {"response_format" if wire == CHAT else "text_format": Tide}
    reply = wait(resource(client, wire).parse(**arguments(wire, orphaned(wire)), **form))
    assert (reply.choices[0].message.parsed if wire == CHAT else reply.output_parsed) == Tide(hour=6)


@OPENAI_WIRES
@SYNC_AND_ASYNC
def test_the_stream_helper(wire, aio):
    client = sdkguard.wrap(Provider(["At six."], window=2500).openai(aio=aio))
    manager = resource(client, wire).stream(**arguments(wire, long_run(wire)[:-1]))
    final = "get_final_completion" if wire == CHAT else "get_final_response"

    async def run():
        async with manager as stream:
            return await getattr(stream, final)()

    if aio:
        reply = wait(run())
    else:
        with manager as stream:
            reply = getattr(stream, final)()
    assert text_of(wire, reply) == "At six."


@OPENAI_WIRES
@WAYS
def test_with_raw_response(wire, stream, aio):
    provider = Provider(["At six."], window=2500)
    client = sdkguard.wrap(provider.openai(aio=aio))

    async def run():
        raw = await resource(client, wire).with_raw_response.create(**arguments(wire, long_run(wire)), stream=stream)
        return raw, [chunk async for chunk in raw.parse()] if stream else raw.parse()

    if aio:
        raw, reply = wait(run())
    else:
        raw = resource(client, wire).with_raw_response.create(**arguments(wire, long_run(wire)), stream=stream)
        reply = list(raw.parse()) if stream else raw.parse()
    assert (raw.status_code, text_of(wire, reply)) == (200, "At six.")
    assert not stream or raw.elapsed.total_seconds() >= 0


@OPENAI_WIRES
@WAYS
def test_with_streaming_response_gives_the_hosts_own_bytes(wire, stream, aio):
    provider = Provider(["At six."], window=2500)
    client = sdkguard.wrap(provider.openai(aio=aio))
    manager = resource(client, wire).with_streaming_response.create(**arguments(wire, long_run(wire)), stream=stream)

    async def run():
        async with manager as response:
            return b"".join([chunk async for chunk in response.iter_bytes()])

    if aio:
        content = wait(run())
    else:
        with manager as response:
            content = b"".join(response.iter_bytes())
    assert content == provider.requests[-1].response
    assert all(exchange.closed for exchange in provider.requests if exchange.streamed)


@OPENAI_WIRES
@SYNC_AND_ASYNC
@pytest.mark.parametrize("azure", [False, True])
def test_copies_are_guarded_and_strangers_are_not(wire, aio, azure):
    provider = Provider()
    client = sdkguard.wrap(provider.openai(aio=aio, azure=azure))
    for copy in (client, client.with_options(timeout=5), client.copy().with_options(max_retries=0)):
        assert text_of(wire, send(copy, wire, orphaned(wire), aio=aio)) == "ok"
    assert not azure or wire == RESPONSES or "/deployments/gpt-4o/" in provider.requests[-1].url
    with pytest.raises(openai.BadRequestError):
        send(provider.openai(aio=aio, azure=azure), wire, orphaned(wire), aio=aio)


@OPENAI_WIRES
def test_any_base_url(wire):
    client = sdkguard.wrap(Provider().openai(host="https://gateway.example/teams/7/v1"))
    assert text_of(wire, send(client, wire, orphaned(wire), extra_query={"beta": "true"})) == "ok"


@OPENAI_WIRES
def test_the_module_level_client(wire, monkeypatch):
    with Provider().serve() as url:
        for name, value in {"base_url": url + "/v1/", "api_key": "fake", "max_retries": 0}.items():
            monkeypatch.setattr(openai, name, value)
        with sdkguard.install():
            assert text_of(wire, send(openai, wire, orphaned(wire))) == "ok"
        with pytest.raises(openai.BadRequestError):
            send(openai, wire, orphaned(wire))


def test_history_in_extra_body_and_as_a_generator():
    provider = Provider()
    client = sdkguard.wrap(provider.openai())
    client.chat.completions.create(model="gpt-4o", messages=[], extra_body={"messages": orphaned(CHAT), "seed": 3})
    client.chat.completions.create(model="gpt-4o", messages=iter(orphaned(CHAT)))
    client.responses.create(model="gpt-4o", input=iter(orphaned(RESPONSES)))
    assert statuses(provider) == [200, 200, 200]
    assert provider.requests[0].body["seed"] == 3


def test_a_compressed_stream_is_decoded_once():
    chunk = {"id": "c", "created": 1, "model": "m", "choices": [{"index": 0, "delta": {"content": "Six."}}]}
    content = gzip.compress(f"data: {json.dumps(chunk)}\n\ndata: [DONE]\n\n".encode())
    client = openai_client([content], headers={**SSE, "content-encoding": "gzip"})
    assert text_of(CHAT, send(sdkguard.wrap(client), CHAT, sound(CHAT), stream=True)) == "Six."


@WAYS
def test_vertex(stream, aio):
    provider = Provider()
    reply = send(sdkguard.wrap(provider.google(vertex=True)), GEMINI, orphaned(GEMINI), stream=stream, aio=aio)
    assert text_of(GEMINI, reply) == "ok"
    assert "aiplatform" in provider.requests[0].url


@pytest.mark.parametrize("stream", [False, True])
def test_google_on_aiohttp(stream):
    provider = Provider(["At six."], window=2500)
    with provider.serve() as url:
        client = sdkguard.wrap(genai.Client(api_key=provider.api_key, http_options={"base_url": url}))
        assert client._api_client._use_aiohttp()

        async def run():
            async with client.aio as aio:
                if not stream:
                    return await aio.models.generate_content(**arguments(GEMINI, long_run(GEMINI)[:-1]))
                chunks = await aio.models.generate_content_stream(**arguments(GEMINI, long_run(GEMINI)[:-1]))
                return [chunk async for chunk in chunks]

        assert text_of(GEMINI, wait(run())) == "At six."
    assert statuses(provider) == ["context-overflow", 200]


@WAYS
def test_chats_guard_each_round_of_automatic_function_calling(stream, aio):
    if stream and OLD_GOOGLE:
        pytest.skip("bare or guarded, google-genai 1.x stops when a chunk follows the one with the call")

    def tide(port: str) -> str:
        """Look up high water."""
        return "06:42"

    provider = Provider([call("tide", port="Oban"), call("tide", port="Wick"), "At six."])
    client = sdkguard.wrap(provider.google())
    history = spell(GEMINI, [("user", "Tides?"), ("calls", "c1")])
    chat = (client.aio if aio else client).chats.create(
        model="gemini-3-flash-preview", history=history, config={"tools": [tide]}
    )

    async def run():
        return [chunk async for chunk in await chat.send_message_stream("Again.")]

    with sdkguard.capture() as events:
        if stream:
            reply = wait(run()) if aio else list(chat.send_message_stream("Again."))
        else:
            reply = wait(chat.send_message("Again."))
    assert text_of(GEMINI, reply) == "At six."
    assert statuses(provider) == [200, 200, 200]
    assert [event.rule for event in events].count("call-without-result") == 3
    assert "At six." in "".join(part.text or "" for content in chat.get_history(curated=True) for part in content.parts)


def test_other_endpoints_pass_through_untouched():
    def run(wrap):
        provider = Provider()
        with pytest.raises(openai.NotFoundError):
            wrap(provider.openai()).post("/notes", body={"messages": orphaned(CHAT)}, cast_to=object)
        with pytest.raises(genai.errors.ClientError):
            google = wrap(provider.google())
            google.models.embed_content(**arguments(GEMINI, orphaned(GEMINI)))
        return [exchange.raw for exchange in provider.requests]

    with sdkguard.capture() as events:
        assert run(sdkguard.wrap) == run(lambda client: client)
    assert events == []
