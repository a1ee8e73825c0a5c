"""The Interactions API takes a route of its own through google-genai, so each kind of cure is checked on it."""

import pytest
from conversations import INTERACTIONS, long_run, send, spell, text_of
from rules import shapes as s
from rules.example import Example

import sdkguard
from sdkguard.testing import Provider, call, error, stream_error, think
from sdkguard.wires.placeholders import NO_RESULT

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


NEXT = spell(INTERACTIONS, [("user", "Never mind.")])


def waiting(*, stream=False, aio=False, **options):
    """A provider, its guarded client, and the id of an interaction that ends in the calls c1, c2 and c3."""
    calls = [call(name).with_options(id=f"c{at}") for at, name in enumerate(("look", "listen", "look"), 1)]
    provider = Provider([calls])
    client = sdkguard.wrap(provider.google(), **options)
    reply = send(client, INTERACTIONS, QUESTION, stream=stream, aio=aio)
    return provider, client, (reply[-1].interaction if stream else reply).id


def filler(id, name):
    return {"type": "function_result", "call_id": id, "name": name, "result": NO_RESULT, "is_error": True}


def result(id, name):
    return {"type": "function_result", "call_id": id, "name": name, "result": s.DATA}


@every_way
def test_calls_that_the_server_holds_are_answered_before_a_user_message(stream, aio):
    provider, client, id = waiting(stream=stream, aio=aio)
    with sdkguard.capture() as events:
        send(client, INTERACTIONS, "Never mind.", previous_interaction_id=id, stream=stream, aio=aio)
    _, second = provider.requests
    assert second.body["input"] == [filler("c1", "look"), filler("c2", "listen"), filler("c3", "look"), *NEXT]
    assert [(event.rule, event.lossy) for event in events] == [("call-without-result", False)]


@pytest.mark.parametrize("answered", [{0}, {1}, {2}, {0, 2}, {0, 1, 2}])
def test_only_the_unanswered_calls_get_a_filler_each_in_its_place(answered):
    provider, client, id = waiting(disable=["dropped-state"])
    calls = [("c1", "look"), ("c2", "listen"), ("c3", "look")]
    send(client, INTERACTIONS, [result(*calls[at]) for at in sorted(answered)], previous_interaction_id=id)
    _, second = provider.requests
    assert second.body["input"] == [(result if at in answered else filler)(*each) for at, each in enumerate(calls)]


def test_a_result_with_a_mangled_id_gets_no_rival():
    provider, client, id = waiting()
    given = [result("c1", "look"), result("listen", "listen"), result("c3", "look")]
    with pytest.raises(Exception, match="invalid argument"):
        send(client, INTERACTIONS, given, previous_interaction_id=id)
    assert provider.requests[1].body["input"] == given


@pytest.mark.parametrize("change", [{"disable": ["call-without-result"]}, {"mode": "report"}, {"scope": "bob"}, None])
def test_no_filler_is_sent_against_the_options_or_for_another_scope_or_account(change):
    provider, client, id = waiting()
    if change is None:
        client = sdkguard.wrap(provider.google(api_key="another"))
    with sdkguard.using(**change or {}), pytest.raises(Exception, match="invalid argument"):
        send(client, INTERACTIONS, NEXT, previous_interaction_id=id)
    assert provider.requests[1].body["input"] == NEXT


def test_raise_mode_raises_for_a_call_that_the_server_waits_on():
    provider, client, id = waiting(mode="raise")
    with pytest.raises(Exception, match="call-without-result"):
        send(client, INTERACTIONS, NEXT, previous_interaction_id=id)
    assert len(provider.requests) == 1


def test_the_opening_id_of_a_stream_that_was_sent_again_leads_on_and_has_its_calls_answered():
    provider = Provider([[think("Hm."), stream_error("Overloaded.")], call("look").with_options(id="c1")])
    client = sdkguard.wrap(provider.google(retry_options={"attempts": 2, "initial_delay": 0.001}))
    events = send(client, INTERACTIONS, QUESTION, stream=True)
    assert events[0].interaction.id != events[-1].interaction.id
    send(client, INTERACTIONS, NEXT, previous_interaction_id=events[0].interaction.id)
    last = provider.requests[2].body
    assert (last["previous_interaction_id"], last["input"]) == (
        events[-1].interaction.id,
        [filler("c1", "look"), *NEXT],
    )


def test_a_hidden_tool_does_not_count_as_a_function_that_a_nameless_result_may_be_for():
    def tide() -> str:
        return s.DATA

    provider = Provider([call("look").with_options(id="c1")])
    id = send(provider.google(), INTERACTIONS, QUESTION, tools=[LOOK]).id
    nameless = {"type": "function_result", "call_id": "c1", "result": s.DATA}
    client = sdkguard.wrap(provider.google(), tools=[tide])
    send(client, INTERACTIONS, [nameless], previous_interaction_id=id, tools=[LOOK])
    assert provider.requests[1].body["input"] == [result("c1", "look")]
