"""Arguments that google-genai refuses before there is a request."""

import base64
import copy

import pytest
from conversations import GEMINI, send, sound, text_of
from google.genai import types

import sdkguard
from sdkguard.testing import Provider, call

SCHEMA = {"type": "object", "properties": {"port": {"type": ["string", "null"]}, "datum": {"const": "chart"}}}


def with_result(value):
    history = sound(GEMINI)
    history[2]["parts"][0]["functionResponse"]["response"] = value
    return history


@pytest.mark.parametrize(("stream", "aio"), [(False, False), (True, False), (False, True), (True, True)])
@pytest.mark.parametrize("value", ["06:42", ["06:42", "19:05"], 7])
def test_a_result_that_is_no_object(value, stream, aio):
    provider, history = Provider(), with_result(value)
    client, before = provider.google(), copy.deepcopy(history)
    with pytest.raises(ValueError):
        send(client, GEMINI, history, stream=stream, aio=aio)
    with sdkguard.capture() as events:
        assert text_of(GEMINI, send(sdkguard.wrap(client), GEMINI, history, stream=stream, aio=aio)) == "ok"
    [exchange] = provider.requests
    assert exchange.body["contents"] == with_result({"output": value})
    assert ([event.path for event in events], history) == (["contents[2]"], before)


def test_the_history_of_a_new_chat():
    provider = Provider()
    client = sdkguard.wrap(provider.google())
    client.chats.create(model="gemini-2.5-flash", history=with_result("06:42")).send_message("Thanks.")
    assert provider.requests[0].body["contents"][:3] == with_result({"output": "06:42"})


def test_a_signature_saved_as_the_repr_of_bytes_is_the_real_one_again():
    provider = Provider([call("look")])
    bare, history = provider.google(), sound(GEMINI)
    [part] = send(bare, GEMINI, history[:1], model="gemini-3-flash-preview").candidates[0].content.parts
    history[1]["parts"][0]["thought_signature"] = str(part.thought_signature)
    send(sdkguard.wrap(bare), GEMINI, history, model="gemini-3-flash-preview")
    sent = provider.requests[1].body["contents"][1]["parts"][0]["thoughtSignature"]
    assert base64.urlsafe_b64decode(sent) == part.thought_signature


def test_a_signature_beyond_saving_gives_way_to_the_placeholder():
    provider, history = Provider(), sound(GEMINI)
    history[1]["parts"][0]["thought_signature"] = "b'cut off \\x1"
    send(sdkguard.wrap(provider.google()), GEMINI, history, model="gemini-3-flash-preview")
    assert (
        provider.requests[0].body["contents"][1]["parts"][0]["thoughtSignature"] == "skip_thought_signature_validator"
    )


def test_arguments_stored_as_json_text():
    provider, history = Provider(), sound(GEMINI)
    history[1]["parts"][0]["functionCall"]["args"] = '{"port": "Oban"}'
    send(sdkguard.wrap(provider.google()), GEMINI, history)
    assert provider.requests[0].body["contents"][1]["parts"][0]["functionCall"]["args"] == {"port": "Oban"}


def test_a_json_schema_in_parameters():
    provider = Provider()
    config = {"tools": [{"function_declarations": [{"name": "look", "parameters": SCHEMA}]}]}
    send(sdkguard.wrap(provider.google()), GEMINI, "Hi.", config=config)
    [declaration] = provider.requests[0].body["tools"][0]["functionDeclarations"]
    assert list(declaration.values()) in (["look", SCHEMA], [SCHEMA, "look"])
    assert "parameters" not in declaration


def test_no_contents_is_only_cured_beside_instructions():
    client = sdkguard.wrap(Provider().google())
    assert send(client, GEMINI, [], config={"system_instruction": "Greet the skipper."}).text == "ok"
    with pytest.raises(ValueError, match="contents are required"):
        send(client, GEMINI, [])


@pytest.mark.parametrize(("mode", "error"), [("report", ValueError), ("raise", sdkguard.InvalidConversation)])
def test_the_other_modes_send_nothing(mode, error):
    provider = Provider()
    with sdkguard.capture() as events, pytest.raises(error):
        send(sdkguard.wrap(provider.google(), mode=mode), GEMINI, with_result("06:42"))
    assert (len(events), provider.requests) == (1, [])


@pytest.mark.parametrize("typed", [False, True])
def test_a_response_schema_is_moved_before_the_sdk_takes_it_apart(typed):
    schema = {"type": "object", "properties": {"at": {"$ref": "#/$defs/At"}}, "$defs": {"At": SCHEMA}}
    provider, before = Provider(['{"at": {}}']), copy.deepcopy(schema)
    config = {"response_mime_type": "application/json", "response_schema": schema}
    config = types.GenerateContentConfig(**config) if typed else config
    assert send(sdkguard.wrap(provider.google()), GEMINI, "Hi.", config=config).parsed == {"at": {}}
    assert provider.requests[0].body["generationConfig"]["responseJsonSchema"] == before == schema


def test_a_response_schema_that_the_sdk_takes_is_left_to_it():
    provider = Provider()
    for client in (provider.google(), sdkguard.wrap(provider.google())):
        schema = {"type": "object", "properties": {"at": {"$ref": "#/$defs/At"}}, "$defs": {"At": {"type": "string"}}}
        send(client, GEMINI, "Hi.", config={"response_mime_type": "application/json", "response_schema": schema})
    assert provider.requests[0].raw == provider.requests[1].raw


@pytest.mark.parametrize(
    ("rule", "part", "declared"),
    [
        ("result-not-object", {"functionResponse": {"name": "look", "response": "06:42"}}, {}),
        ("invalid-arguments", {"functionCall": {"name": "look", "args": "{}"}}, {}),
        ("invalid-signature", {"text": "Hi.", "thought_signature": "b'\\x01'"}, {}),
        ("tool-schema", {"text": "Hi."}, {"parameters": SCHEMA}),
        ("empty-content", None, {}),
    ],
)
def test_each_cure_can_be_disabled_by_its_rules_name(rule, part, declared):
    provider = Provider()
    config = {"system_instruction": "Be brief.", "tools": [{"function_declarations": [{"name": "look", **declared}]}]}
    contents = [{"role": "user", "parts": [part]}] if part else []
    with sdkguard.capture() as events, pytest.raises((ValueError, AttributeError)):
        send(sdkguard.wrap(provider.google(), disable=[rule]), GEMINI, contents, config=config)
    assert (events, provider.requests) == ([], [])
