"""An overflow of history that the server holds, and reasoning that a model reads across turns."""

import json
import time

import openai
import pytest
from conversations import needs_interactions
from items import made as m
from items.made import OVERFLOW, Host, text, user

import sdkguard
from sdkguard.testing import Provider

HELD = [{"previous_response_id": "resp_0"}, {"conversation": "conv_1"}, {"conversation": {"id": "conv_1"}}]


def full(body):
    return None if body.get("truncation") == "auto" else OVERFLOW


def truncations(host):
    return [body.get("truncation") for body in host.sent]


@pytest.mark.parametrize("stream", [False, True])
def test_a_long_chain_goes_on_after_one_refusal(stream):
    provider = Provider(window=1500)
    client, previous = sdkguard.wrap(provider.openai()), {}
    with sdkguard.capture() as events:
        for _ in range(20):
            reply = client.responses.create(model="gpt-5.5", input=text(30), stream=stream, **previous)
            previous = {"previous_response_id": (list(reply)[-1].response if stream else reply).id}
    assert sum(request.refusal is not None for request in provider.requests) == 1
    assert {(event.rule, event.path, event.lossy) for event in events} == {("context-overflow", "truncation", True)}


@pytest.mark.parametrize("held", HELD, ids=str)
def test_the_server_cuts_and_the_new_result_stays_whole(held):
    host, result = Host(full), m.output(value=text(500))
    assert host.accepted(result, **held) == [result] and truncations(host) == [None, "auto"]


@pytest.mark.parametrize(("held", "later"), [(HELD[0], {"previous_response_id": "resp_2"}), (HELD[1], HELD[2])])
def test_it_holds_for_that_chain_alone_and_for_an_hour(held, later, monkeypatch):
    host = Host(full)
    host.ask(user(), **held)
    host.answer = lambda body: None
    host.ask(user("Next."), **later)
    host.ask(user(), **dict.fromkeys(held, "another"))
    with sdkguard.using(scope="another user"):
        host.ask(user("Next."), **later)
    after_an_hour = time.time() + 3700
    monkeypatch.setattr(time, "time", lambda: after_an_hour)
    host.ask(user("Next."), **later)
    assert truncations(host) == [None, "auto", "auto", None, None, None]


def test_a_result_that_is_too_large_by_itself_is_shortened_too():
    host = Host(lambda body: OVERFLOW if len(json.dumps(body)) > 50_000 else full(body))
    [result] = host.accepted(m.output(value=text(6000)), **HELD[0])
    assert "note begins." in result["output"] and "left out" in result["output"]


@pytest.mark.parametrize("error", ["Unknown parameter: 'truncation'.", "Bad request."])
def test_a_host_without_truncation_still_gets_a_shorter_result(error):
    host = Host(lambda body: error if "truncation" in body else len(json.dumps(body)) > 10_000 and OVERFLOW)
    assert "left out" in host.accepted(m.output(value=text(500)), **HELD[0])[0]["output"]
    assert truncations(host) == [None, "auto", None]


@pytest.mark.parametrize(
    ("options", "body"),
    [({}, {"truncation": "disabled"}), ({"disable": ["context-overflow"]}, {}), ({"mode": "report"}, {})],
)
def test_the_callers_choice_holds(options, body):
    host = Host(full, **options)
    with pytest.raises(openai.BadRequestError) as raised:
        host.ask(user(), **HELD[0], **body)
    assert len(host.sent) == 1 and raised.value.__notes__


def test_a_history_in_the_request_is_never_left_to_the_server():
    host = Host(lambda body: len(body["input"]) > 10 and OVERFLOW)
    host.ask(*[item for n in range(8) for item in (user(text(30, n)), m.message())], user())
    assert not any(truncations(host))


def test_an_overflow_of_a_stored_interaction_says_what_to_do():
    needs_interactions()
    client = sdkguard.wrap(Provider(window=500).google())
    first = client.interactions.create(model="gemini-2.5-flash", input=text(60))
    with pytest.raises(Exception, match="exceeds") as raised:
        client.interactions.create(model="gemini-2.5-flash", input=text(60), previous_interaction_id=first.id)
    assert "Send the whole history" in raised.value.__notes__[0]


@pytest.mark.parametrize(
    ("model", "asked", "in_effect", "is_restored"),
    [
        ("gpt-5.4", "all_turns", None, True),
        ("gpt-5.6-sol", None, None, True),
        ("openai/gpt-6-astra", "auto", None, True),
        ("my-deployment", None, "all_turns", True),
        ("gpt-5.6-sol", "current_turn", None, False),
        ("gpt-5.4", None, "current_turn", False),
        ("gpt-5.4", None, None, False),
    ],
)
def test_an_answers_reasoning_comes_back_where_the_model_reads_it(model, asked, in_effect, is_restored):
    issued = [m.reasoning(1), m.message("At seven.", id="msg_1")]
    host = Host(lambda body: {"output": issued, "reasoning": {"context": in_effect}})
    body = {"model": model, "store": False, "reasoning": {"context": asked}}
    host.ask(user(), **body)
    kept = {"role": "assistant", "content": "At seven."}
    assert host.accepted(user(), kept, user("And back?"), **body)[1:-1] == (issued if is_restored else [kept])
    assert host.accepted(user("Someone else."), kept, user("And back?"), **body)[1:-1] == [kept]
