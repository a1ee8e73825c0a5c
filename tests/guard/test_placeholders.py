"""A call that Gemini wants signed gets the placeholder, where each host looks for it, and nothing else is touched."""

import pytest
from conversations import CHAT, GEMINI, HOST, KEY, send, spell

import sdkguard
from sdkguard.testing import Provider

PLACEHOLDER = "skip_thought_signature_validator"
EARLIER = [("user", "Tides?"), ("calls", "a"), ("results", ("a", "1")), ("model", "Six."), ("user", "Ferry?")]
CURRENT = [("calls", "b", "c"), ("results", ("b", "2"), ("c", "3")), ("calls", "d"), ("results", ("d", "4"))]


def signatures(contents):
    return [part.get("thoughtSignature") for content in contents for part in content["parts"] if "functionCall" in part]


def sent(provider):
    [exchange] = provider.requests
    return exchange.body


@pytest.mark.parametrize("vertex", [False, True])
@pytest.mark.parametrize("model", ["gemini-3-flash-preview", "gemini-3.5-flash", "gemini-flash-latest"])
def test_natively_on_the_first_call_of_each_step_of_the_current_turn(vertex, model):
    provider = Provider()
    send(sdkguard.wrap(provider.google(vertex=vertex)), GEMINI, spell(GEMINI, EARLIER + CURRENT), model=model)
    assert signatures(sent(provider)["contents"]) == [None, PLACEHOLDER, None, PLACEHOLDER]


def test_in_extra_content_on_the_compatible_endpoint():
    provider = Provider()
    send(sdkguard.wrap(provider.openai("google")), CHAT, spell(CHAT, EARLIER + CURRENT), model="gemini-3-flash-preview")
    calls = [call for message in sent(provider)["messages"] for call in message.get("tool_calls", ())]
    signed = {"google": {"thought_signature": PLACEHOLDER}}
    assert [call.get("extra_content") for call in calls] == [None, signed, None, signed]


def test_in_reasoning_details_on_openrouter():
    provider = Provider()
    send(
        sdkguard.wrap(provider.openai("openrouter")),
        CHAT,
        spell(CHAT, EARLIER + CURRENT),
        model="google/gemini-3-flash",
    )
    details = [detail for message in sent(provider)["messages"] for detail in message.get("reasoning_details", ())]
    detail = {"type": "reasoning.encrypted", "data": PLACEHOLDER, "format": "google-gemini-v1", "index": 0}
    assert details == [{**detail, "id": "b"}, {**detail, "id": "d"}]


def test_behind_a_gateway_the_refusal_is_paid_once():
    provider = Provider(like="google", like_model="gemini-3-flash-preview")
    client = sdkguard.wrap(provider.openai("https://gateway.example/v1"))
    for _ in range(2):
        send(client, CHAT, spell(CHAT, EARLIER + CURRENT), model="house-model")
    assert [exchange.rule for exchange in provider.requests] == ["missing-signature", None, None]


@pytest.mark.parametrize("key", ["thoughtSignature", "thought_signature"])
def test_a_real_signature_is_never_touched(key):
    history = spell(GEMINI, EARLIER + CURRENT)
    history[5]["parts"][0][key] = "+/8AEiIK"
    fixed = sdkguard.repair({"contents": history}, GEMINI, HOST[GEMINI], "gemini-3-flash-preview")
    assert fixed.body["contents"][5] is history[5]
    assert [event.path for event in fixed.events] == ["contents[7]"]


@pytest.mark.parametrize("model", ["gemini-2.5-flash", "gemini-1.5-pro-latest", "gemma-3-27b-it"])
@pytest.mark.parametrize("wire", [CHAT, GEMINI])
def test_earlier_models_need_none(wire, model):
    assert sdkguard.repair({KEY[wire]: spell(wire, EARLIER + CURRENT)}, wire, HOST[GEMINI], model).events == []
