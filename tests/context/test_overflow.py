"""One call that overflows: what is cut, what stays, and what reaches the caller."""

import copy
import json

import openai
import pytest
from context.app import GAP, TASK, THINKING, App, capped, looks, prose, talk, work
from conversations import CHAT, GEMINI, INTERACTIONS, RESPONSES, WIRES, send, spell, text_of
from google.genai import errors

import sdkguard
from sdkguard.testing import Provider, error, say, stream_error

every_wire = pytest.mark.parametrize("wire", WIRES)
OVERFLOW = "context-overflow"
TOO_LONG = "This model's maximum context length is 2000 tokens. However, your messages resulted in 4000 tokens."
LONG = [("user", TASK), ("model", "Yes."), *talk(30), ("user", "And now?")]
HOSTS = "openai azure google openrouter deepseek mistral groq kimi xai anthropic dashscope llama.cpp vllm ollama"


@every_wire
def test_nothing_is_trimmed_on_a_guess(wire):
    app = App(wire, [*talk(60), ("user", "And now?")], window=None)
    app.send()
    assert (app.sent, app.events) == (app.history, [])


@every_wire
@pytest.mark.parametrize("stream", [False, True])
def test_the_oldest_steps_go_and_one_reply_arrives(wire, stream):
    app = App(wire, LONG)
    before = copy.deepcopy(app.history)
    assert app.send(stream=stream) == "ok"
    first, note, *rest = app.seen[-1].texts
    assert (first, note) == (TASK, GAP)
    assert len(rest) > 6
    assert rest == [text for _, text in LONG[-len(rest) :]]
    assert set(app.refusals) == {OVERFLOW}
    assert app.history == before
    assert all(event.rule == OVERFLOW and event.lossy and "deep" not in event.message for event in app.events)
    assert app.events


@pytest.mark.parametrize("wire", [CHAT, RESPONSES, GEMINI])
def test_async_streams_recover_too(wire):
    provider = Provider(window=2000)
    client = sdkguard.wrap(provider.google() if wire == GEMINI else provider.openai(aio=True))
    assert text_of(wire, send(client, wire, spell(wire, LONG), stream=True, aio=True)) == "ok"
    assert provider.requests[0].rule == OVERFLOW


@pytest.mark.parametrize("host", HOSTS.split())
def test_each_hosts_wording_leads_to_an_answer(host):
    app = App(CHAT, LONG, like=host)
    assert app.send() == "ok"
    assert 1 <= app.refusals.count(OVERFLOW) <= 2
    assert 500 < app.seen[-1].input_tokens < 2000


def test_the_cut_is_deep():
    app = App(CHAT, LONG)
    app.send()
    assert 0.35 * 2000 < app.seen[-1].input_tokens < 0.6 * 2000


def test_a_history_of_forty_windows_fits_although_the_error_gives_no_size():
    app = App(RESPONSES, [*talk(160), ("user", "And now?")], window=500)
    assert app.send() == "ok"


@every_wire
def test_an_overflow_inside_a_200_stream_never_reaches_the_caller(wire):
    app = App(wire, LONG, window=None)
    app.provider.script = [stream_error(TOO_LONG, code="context_length_exceeded", status=400), "Fits now."]
    assert app.send(stream=True) == "Fits now."
    refused, accepted = app.provider.requests
    assert (refused.status, refused.closed) == (200, True)
    assert len(accepted.raw) < len(refused.raw) / 2


def test_the_caller_sees_one_response_begin_when_responses_fails_in_its_stream():
    app = App(RESPONSES, LONG)
    kinds = [event.type for event in send(app.client, RESPONSES, app.history, stream=True)]
    assert (app.provider.requests[0].status, app.provider.requests[0].rule) == (200, OVERFLOW)
    assert (kinds.count("response.created"), kinds[-1]) == (1, "response.completed")
    assert not {"error", "response.failed"} & set(kinds)


def test_an_overflow_after_output_is_not_retried():
    app = App(CHAT, LONG, window=None)
    app.provider.script = [[say("So far"), stream_error(TOO_LONG, code="context_length_exceeded")]]
    with pytest.raises(openai.APIError, match="maximum context length"):
        app.send(stream=True)
    assert len(app.provider.requests) == 1


@every_wire
def test_one_long_agent_turn_is_cut_between_whole_steps(wire):
    app = App(wire, [("user", TASK), *work(50)])
    app.send()
    request = app.seen[-1]
    assert request.texts == [TASK, GAP]
    assert [each.id for each in request.calls] == [each.id for each in request.results]
    assert [each.id for each in request.calls] == [f"berth{n}" for n in range(50 - len(request.calls), 50)]
    assert 5 < len(request.calls) < 25
    assert {event.rule for event in app.events} == {OVERFLOW}


@every_wire
def test_parallel_calls_stay_or_go_together(wire):
    steps = [(("calls", f"a{n}", f"b{n}"), ("results", (f"a{n}", prose(n)), (f"b{n}", prose(n)))) for n in range(25)]
    app = App(wire, [("user", TASK), *(turn for step in steps for turn in step)])
    app.send()
    assert [result.id[0] for result in app.seen[-1].results] == ["a", "b"] * (len(app.seen[-1].calls) // 2)
    assert {event.rule for event in app.events} == {OVERFLOW}


@every_wire
def test_reasoning_stays_with_its_follower_and_a_signature_with_its_call(wire):
    app = App(wire, [("user", TASK)], model=looks, window=700, like="google" if wire == CHAT else None)
    app.run(12, model="gemini-3-flash-preview" if wire == CHAT else THINKING[wire])
    assert set(app.refusals) == {OVERFLOW}
    assert {event.rule for event in app.events} == {OVERFLOW}
    sent = json.dumps(app.sent)
    marker = '"type": "reasoning"' if wire == RESPONSES else 'ignature"'
    assert sent.count(marker) == len(app.seen[-1].calls) > 1


@pytest.mark.parametrize("wire", [CHAT, RESPONSES])
def test_system_messages_stay_wherever_they_stand(wire):
    app = App(wire, LONG)
    app.history[8:8] = [{"role": "developer", "content": "Use metres."}]
    app.history[:0] = [{"role": "system", "content": "Be brief."}]
    app.send()
    assert app.seen[-1].texts[:4] == ["Be brief.", TASK, "Use metres.", GAP]


@every_wire
def test_the_latest_question_stays_far_behind_the_latest_step(wire):
    app = App(wire, [("user", TASK), ("model", "Yes."), *talk(5), ("user", "Now the north side."), *work(50)])
    app.send()
    assert [text for text in app.seen[-1].texts if text != GAP] == [TASK, "Now the north side."]
    assert app.seen[-1].texts.count(GAP) <= 2
    assert "berth 49:" in app.view


@every_wire
def test_a_first_message_that_does_not_fit_goes(wire):
    app = App(wire, [("user", prose("manual", 800)), ("model", "Read."), *talk(3), ("user", "And now?")])
    app.send()
    assert "manual" not in app.view
    assert "topic 0?" in app.view


@every_wire
def test_a_huge_result_is_shortened_before_any_step_goes(wire):
    log = "FIRST LINE " + "all is well here " * 2000 + " LAST LINE"
    app = App(wire, [("user", TASK), *work(4), ("calls", "log"), ("results", ("log", log))])
    app.send()
    request = app.seen[-1]
    assert (request.texts, len(request.results)) == ([TASK], 5)
    assert all(piece in request.results[-1].text for piece in ("FIRST LINE", "characters left out", "LAST LINE"))


@every_wire
def test_a_shortened_structured_result_is_still_json(wire):
    rows = json.dumps({"rows": [{"id": n, "name": f"ship {n}"} for n in range(900)], "next": "page-2"})
    app = App(wire, [("user", TASK), ("calls", "c"), ("results", ("c", json.loads(rows) if wire == GEMINI else rows))])
    app.send()
    value = json.loads(app.seen[-1].results[0].text)
    value = value["output"] if wire == GEMINI else value
    assert (value["rows"][0]["id"], value["rows"][-1]["id"], value["next"]) == (0, 899, "page-2")
    assert 4 < len(value["rows"]) < 900


@pytest.mark.parametrize("host", ["openai", "deepseek", "openrouter", "anthropic"])
def test_the_output_cap_is_lowered_if_it_is_the_cause(host):
    app = App(CHAT, [*talk(8), ("user", "And now?")], window=4000, like=host)
    for _ in range(2):
        app.send(**capped(CHAT, 3900))
        assert app.sent == app.history
        assert 2000 < app.provider.requests[-1].body["max_tokens"] <= 4000 - app.seen[-1].input_tokens
    assert app.refusals == [OVERFLOW]


@pytest.mark.parametrize("host", ["vllm", "groq"])
def test_the_cap_gives_way_first_where_the_error_does_not_count_the_prompt(host):
    app = App(CHAT, [*talk(4), ("user", "And now?")], window=4000, like=host)
    app.send(**capped(CHAT, 3900))
    assert app.sent == app.history


def test_the_cap_and_the_history_both_give_way_if_both_are_too_large():
    app = App(CHAT, LONG, like="deepseek")
    app.send(**capped(CHAT, 1900))
    assert GAP in app.view
    assert 400 < app.provider.requests[-1].body["max_tokens"] < 1900


@every_wire
def test_the_cap_is_left_alone_if_it_is_not_the_cause(wire):
    app = App(wire, LONG, like="mistral" if wire == CHAT else None)
    app.send(**capped(wire, 1777))
    assert b"1777" in app.provider.requests[-1].raw


@every_wire
def test_if_nothing_can_fit_the_sdks_own_error_arrives_and_says_why(wire):
    app = App(wire, [*talk(5), ("user", prose("essay", 1500))])
    with pytest.raises(Exception, match=r"context|token count") as bare:
        send(App(wire, disable=[OVERFLOW]).client, wire, app.history)
    with pytest.raises(type(bare.value)) as guarded:
        app.send()
    assert type(guarded.value).__module__.startswith(("openai", "google.genai"))
    if wire != INTERACTIONS:  # that part of the SDK makes a new exception further up
        assert "larger window" in guarded.value.__notes__[0]
    bodies = [exchange.raw for exchange in app.provider.requests]
    assert len(set(bodies)) == len(bodies) <= 3
    assert all(prose("essay", 1500).encode() in body for body in bodies)


def test_if_nothing_can_fit_a_stream_ends_on_the_hosts_error():
    def outcome(app):
        try:
            return [event.type for event in send(app.client, RESPONSES, app.history, stream=True)]
        except openai.APIError as failure:
            return failure.code, failure.body

    turns = [*talk(5), ("user", prose("essay", 1500))]
    bare = App(RESPONSES, turns)
    sdkguard.unwrap(bare.client)
    assert outcome(App(RESPONSES, turns)) == outcome(bare)


def test_a_request_that_could_not_fit_teaches_nothing():
    app = App(RESPONSES, model=lambda request: error(400, "prompt is too long"))
    with pytest.raises(openai.BadRequestError):
        app.send([*talk(12), ("user", "And now?")])
    assert len(app.provider.requests) <= 7
    app.model = lambda request: "ok"
    app.send([*talk(12), ("user", "And now?")])
    assert GAP not in app.view


def test_the_rules_run_again_after_a_cut():
    """The note would stand beside another user message, which Gemma's template refuses."""
    app = App(CHAT, LONG, like="llama.cpp")
    assert app.send(model="gemma-3-4b-it") == "ok"
    assert GAP in app.view
    assert "role-order" in {event.rule for event in app.events}


@pytest.mark.parametrize(("wire", "kind"), [(CHAT, openai.BadRequestError), (GEMINI, errors.ClientError)])
def test_an_application_can_handle_overflow_itself(wire, kind):
    app = App(wire, LONG, disable=[OVERFLOW], max_input_tokens=500)
    with pytest.raises(kind):
        app.send()
    assert (len(app.provider.requests), app.sent) == (1, app.history)


def test_report_mode_says_what_it_would_cut():
    app = App(CHAT, LONG, mode="report")
    with pytest.raises(openai.BadRequestError):
        app.send()
    assert (len(app.provider.requests), app.events[0].rule) == (1, OVERFLOW)


def test_raise_mode_raises_instead_of_cutting():
    app = App(CHAT, LONG, mode="raise", max_input_tokens=1000)
    with pytest.raises(sdkguard.InvalidConversation, match=OVERFLOW):
        app.send()
    assert not app.provider.requests


def test_a_limit_on_bytes_is_met_and_not_taken_for_the_window():
    app = App(CHAT, LONG, window=None)
    app.provider.script = [error(413, body="Request Entity Too Large")]
    app.send()
    assert GAP in json.dumps(app.sent)
    app.send([*talk(40, "other"), ("user", "And now?")])
    assert len(app.sent) == 81
