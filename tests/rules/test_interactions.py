"""The Interactions API takes a route of its own through google-genai, so each kind of cure is checked on it."""

import pytest
from conversations import INTERACTIONS, long_run, send, spell, text_of
from rules import shapes as s
from rules.example import Example

import sdkguard
from sdkguard.testing import call, error, stream_error

QUESTION = spell(INTERACTIONS, [("user", s.ASK)])
LOOK = {"type": "function", "name": "look"}
every_way = pytest.mark.parametrize(("stream", "aio"), [(False, False), (True, False), (False, True), (True, True)])


def connect(**options):
    provider, client = Example("", "", {}, INTERACTIONS, provider=options).connect()
    return provider, sdkguard.wrap(client)


@every_way
def test_an_overflow_is_cut_and_sent_again(stream, aio):
    provider, client = connect(window=1500)
    reply = send(client, INTERACTIONS, long_run(INTERACTIONS, 24), stream=stream, aio=aio)
    assert text_of(INTERACTIONS, reply) == "ok"
    assert provider.requests[0].rule == "context-overflow"
    assert all(text in provider.requests[-1].raw.decode() for text in ("Survey the berths.", "Berth 23 "))


@every_way
def test_a_dropped_thought_is_put_back_with_its_real_signature(stream, aio):
    provider, client = connect(script=[call("look").with_options(id="c1")])
    send(client, INTERACTIONS, QUESTION, model=s.GEMINI_3, store=False, stream=stream, aio=aio)
    history = [*QUESTION, *spell(INTERACTIONS, [("calls", "c1"), ("results", ("c1", s.DATA))])]
    send(client, INTERACTIONS, history, model=s.GEMINI_3, store=False)
    first, second = provider.requests
    assert [step["signature"] for step in second.body["input"] if step["type"] == "thought"] == first.signatures


def test_a_result_gets_the_name_of_a_call_that_the_server_holds():
    provider, client = connect(script=[call("look").with_options(id="c1")])
    first = send(client, INTERACTIONS, QUESTION, tools=[LOOK])
    result = {"type": "function_result", "call_id": "c1", "result": s.DATA}
    send(client, INTERACTIONS, [result], previous_interaction_id=first.id, tools=[LOOK])
    assert provider.requests[-1].body["input"] == [{**result, "name": "look"}]


def test_a_result_with_an_empty_value_is_sent_as_text_after_an_error_in_the_stream():
    wording = "Invalid function_response.response: field `results` has an empty value."
    provider, client = connect(script=[stream_error(wording)])
    history = spell(INTERACTIONS, [("user", s.ASK), ("calls", "c1"), ("results", ("c1", {"results": []}))])
    assert text_of(INTERACTIONS, send(client, INTERACTIONS, history, stream=True)) == "ok"
    assert provider.requests[-1].body["input"][-1]["result"] == '{"results": []}'


def test_a_trailing_model_turn_gets_a_user_step():
    provider, client = connect(script=[error(400, "Requests ending with a model turn are not supported.")])
    send(client, INTERACTIONS, spell(INTERACTIONS, [("user", s.ASK), ("model", s.ANSWER)]))
    assert [step["type"] for step in provider.requests[-1].body["input"]] == [
        "user_input",
        "model_output",
        "user_input",
    ]


def test_a_lost_interaction_raises_the_sdks_own_error_with_a_note():
    provider, client = connect()
    with pytest.raises(Exception, match="not found") as raised:
        send(client, INTERACTIONS, QUESTION, previous_interaction_id="gone")
    assert type(raised.value).__module__.startswith("google.genai")
    assert "Send the whole history as input" in raised.value.__notes__[0]
    assert len(provider.requests) == 1
