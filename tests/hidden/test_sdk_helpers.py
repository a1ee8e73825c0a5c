"""Hidden tools under the SDKs' stream helpers, `parse`, raw responses, chats and automatic function calling."""

import asyncio
import json

import pydantic
import pytest
from hidden.app import (
    COMPATIBLE,
    G3,
    GPT,
    OPENROUTER,
    STEPS,
    Vault,
    calls_in,
    dump,
    each,
    hiding,
    sync_and_async,
    whole_and_streamed,
)

import sdkguard
from sdkguard.testing import Provider, call, think
from sdkguard.wires.signatures import normal

READ, X = call("read", key="a"), call("look", key="x")
ASK = [{"role": "user", "content": "Check."}]
STRUCTURED = [["Let me see. ", READ], '{"depth": 7}']


class Berth(pydantic.BaseModel):
    depth: int


def guarded(client):
    return sdkguard.wrap(client, tools=[Vault().read], scope="ann")


def through(manager, final, aio):
    """The helper's events, and what it has made of them."""
    if not aio:
        with manager as stream:
            return list(stream), getattr(stream, final)()

    async def run():
        async with manager as stream:
            return [event async for event in stream], await getattr(stream, final)()

    return asyncio.run(run())


def settled(value, aio):
    return asyncio.run(value) if aio else value


@each(GPT, COMPATIBLE, OPENROUTER)
@sync_and_async
def test_the_chat_stream_helper(target, aio):
    provider = Provider([[think("Hm."), "One. ", READ], [think("So."), "Two.", READ, X, call("look", key="y")]])
    client = guarded(target.client(provider, aio=aio))
    manager = client.chat.completions.stream(model=target.model, messages=ASK)
    events, final = through(manager, "get_final_completion", aio)
    message, issued = dump(final.choices[0].message), [normal(s) for s in provider.requests[1].signatures] or [None]
    assert (message["role"], message["content"]) == ("assistant", "One. Two.")
    assert [call[1:] for call in calls_in(target.wire, [message])] == [
        ("look", {"key": "x"}, issued[0]),
        ("look", {"key": "y"}, None),
    ]
    assert [e.name for e in events if e.type == "tool_calls.function.arguments.done"] == ["look", "look"]


@pytest.mark.parametrize("model", ["gpt-4o", "gpt-5"])
@sync_and_async
def test_the_responses_stream_helper(model, aio):
    client = guarded(Provider([READ, ["One. ", READ], [READ, "Two.", X]]).openai(aio=aio))
    events, final = through(client.responses.stream(model=model, input="Check."), "get_final_response", aio)
    assert (final.output_text, final.output[-1].name, final.id) == ("One. Two.", "look", events[0].response.id)
    done = [event for event in events if event.type == "response.output_item.done"]
    assert [(event.output_index, event.item.id) for event in done] == [*enumerate(item.id for item in final.output)]


@sync_and_async
def test_parse_sees_only_the_last_rounds_text(aio):
    client = guarded(Provider(STRUCTURED * 2).openai(aio=aio))
    chat = settled(client.chat.completions.parse(model="gpt-4o", messages=ASK, response_format=Berth), aio)
    response = settled(client.responses.parse(model="gpt-5", input="Check.", text_format=Berth), aio)
    assert chat.choices[0].message.parsed == response.output_parsed == Berth(depth=7)


@sync_and_async
def test_structured_streams_discard_the_text_before_a_hidden_call(aio):
    client = guarded(Provider(STRUCTURED * 2).openai(aio=aio))
    manager = client.chat.completions.stream(model="gpt-4o", messages=ASK, response_format=Berth)
    events, final = through(manager, "get_final_completion", aio)
    assert "".join(event.delta for event in events if event.type == "content.delta") == '{"depth": 7}'
    assert final.choices[0].message.parsed == Berth(depth=7)

    manager = client.responses.stream(model="gpt-5", input="Check.", text_format=Berth)
    events, final = through(manager, "get_final_response", aio)
    assert "".join(event.delta for event in events if event.type == "response.output_text.delta") == '{"depth": 7}'
    assert final.output_parsed == Berth(depth=7)


def test_geminis_structured_output():
    client = guarded(Provider(STRUCTURED * 2).google())
    request = {"model": G3, "contents": "Check."}
    request["config"] = {"response_mime_type": "application/json", "response_schema": Berth}
    assert client.models.generate_content(**request).parsed == Berth(depth=7)
    assert "".join(chunk.text or "" for chunk in client.models.generate_content_stream(**request)) == '{"depth": 7}'


def test_a_raw_response_holds_the_one_reply():
    client = guarded(Provider([["One. ", READ], "Two."]).openai())
    raw = client.chat.completions.with_raw_response.create(model="gpt-4o", messages=ASK)
    assert raw.parse().choices[0].message.content == "One. Two."
    assert json.loads(raw.content)["choices"][0]["message"] == {"role": "assistant", "content": "One. Two."}


def message_to(chat, text, stream, aio):
    async def run():
        if not stream:
            return [await chat.send_message(text)]
        return [chunk async for chunk in await chat.send_message_stream(text)]

    chunks = asyncio.run(run()) if aio else chat.send_message_stream(text) if stream else [chat.send_message(text)]
    return "".join(part.text or "" for chunk in chunks for part in chunk.parts or ())


def recording(script):
    replies, read = iter(script), []

    def model(request):
        read.append([getattr(entry, "text", None) or entry.name for entry in request.history])
        return next(replies, "ok")

    return Provider(model, spread_calls=False), read  # older SDKs run only the calls of a stream's last chunk


@whole_and_streamed
@sync_and_async
def test_a_gemini_chat_keeps_the_turn_and_the_model_keeps_what_it_learned(stream, aio):
    provider, read = recording([["One. ", READ], "Two."])
    client = sdkguard.wrap(provider.google(), tools=[Vault().read])
    chat = (client.aio if aio else client).chats.create(model=G3)
    assert [message_to(chat, text, stream, aio) for text in ("Check.", "Thanks.")] == ["One. Two.", "ok"]
    assert read[-1] == ["Check.", "One. ", "read", '{"output": "SECRET-a"}', "Two.", "Thanks."]
    kept = [part for content in chat.get_history(curated=True) for part in content.parts]
    assert "".join(part.text for part in kept) == "Check.One. Two.Thanks.ok"


@whole_and_streamed
@sync_and_async
@pytest.mark.parametrize("vertex", [False, True])
def test_automatic_function_calling_runs_only_its_own_tools(stream, aio, vertex):
    looked, vault = [], Vault()

    def look(key: str) -> str:
        """Look it up."""
        looked.append(key)
        return "found"

    provider, read = recording([[READ, X], call("read", key="b"), "Done."])
    client = sdkguard.wrap(provider.google(vertex=vertex), tools=[vault.read])
    chat = (client.aio if aio else client).chats.create(model=G3, config={"tools": [look]})
    assert message_to(chat, "Check.", stream, aio) == "Done."
    assert (looked, vault.asked) == (["x"], ["a", "b"])
    results = ['{"output": "SECRET-a"}', '{"result": "found"}']
    assert read[-1] == ["Check.", "read", "look", *results, "read", '{"output": "SECRET-b"}']
    assert [exchange.status for exchange in provider.requests] == [200] * 3
    [tool] = provider.requests[0].body["tools"]  # Vertex takes only one tool that holds functions
    assert [declaration["name"] for declaration in tool["functionDeclarations"]] == ["look", "read"]


@pytest.mark.parametrize("given", ["Check.", {"type": "text", "text": "Check."}, [{"type": "text", "text": "Check."}]])
def test_output_text_has_every_round_of_an_interaction_whatever_form_its_input_has(given):
    provider = Provider([["One. ", READ], "Two."])
    assert guarded(STEPS.client(provider)).interactions.create(model=G3, input=given).output_text == "One. Two."
    assert provider.requests[1].body["input"][0] == {
        "type": "user_input",
        "content": [{"type": "text", "text": "Check."}],
    }


@whole_and_streamed
@sync_and_async
def test_a_structured_interaction_has_only_the_last_rounds_text(stream, aio):
    wanted = {"type": "text", "mime_type": "application/json", "schema": Berth.model_json_schema()}
    app = hiding(STEPS, STRUCTURED, stream=stream, aio=aio, response_format=wanted)
    assert Berth.model_validate_json(app.say("Check.").text).depth == 7
    app.params = {}
    app.say("Thanks.")
    assert app.sent_results() == ["SECRET-a"]
