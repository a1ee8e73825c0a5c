"""How far a refusal is believed: for its call, its conversation or its route."""

import json
import time

import openai
import pytest
from context.app import GAP, TASK, App, prose, talk
from conversations import CHAT, RESPONSES, WIRES, connect, send, spell
from rules import shapes as s
from rules.builders import ask, asks, image, png, refusing, says

import sdkguard
from sdkguard.testing import Provider, error

OPENING = [("user", TASK), ("model", "Yes.")]
LONG = [*OPENING, *talk(12), ("user", "And now?")]
MORE = [("model", "Onwards."), ("user", "Go on.")]
STATED = "This model's maximum context length is 900 tokens. However, your messages resulted in 1700 tokens."
UNSTATED = "Your input exceeds the context window of this model."
NO_IMAGES = "This model does not support image_url content."
URL = "https://files.example.com/chart.png"


def later(monkeypatch, seconds):
    then = time.time() + seconds
    monkeypatch.setattr(time, "time", lambda: then)


def first_sent(provider, call):
    before = len(provider.requests)
    call()
    return json.dumps(provider.requests[before].body)


@pytest.mark.slow
@pytest.mark.parametrize("wire", WIRES)
@pytest.mark.parametrize("wording", [STATED, UNSTATED])
@pytest.mark.parametrize(
    ("scope", "turns", "is_cut"),
    [
        ("ann", [*LONG, *MORE * 3], True),
        ("bob", [*LONG, *MORE], False),
        ("ann", [*OPENING, *talk(30, "other"), ("user", "And now?")], False),
        ("ann", [*LONG[:-1], ("user", "Something else?"), *MORE], False),
    ],
    ids=["it goes on", "another scope", "the same opening", "all but the last message"],
)
def test_an_overflow_cuts_only_what_continues_the_refused_history(wire, wording, scope, turns, is_cut):
    provider = Provider([error(400, wording)])
    client = connect(provider, wire)
    send(sdkguard.wrap(client, scope="ann"), wire, spell(wire, LONG))
    send(sdkguard.wrap(client, scope=scope), wire, spell(wire, turns))
    assert [request.status for request in provider.requests] == [400, 200, 200]
    assert (GAP in json.dumps(provider.requests[-1].body)) == is_cut


@pytest.mark.parametrize(
    ("fault", "stays"),
    [
        (error(500, "Context size has been exceeded."), False),
        (error(503, STATED), False),
        (error(400, "", body={"error": {"code": 502, "message": STATED}}), False),
        (error(500, "the request exceeds the available context size", code="exceed_context_size_error"), True),
    ],
)
def test_a_cut_after_a_servers_error_is_for_that_call_unless_the_fault_is_known_to_last(fault, stays):
    app = App(CHAT, window=None)
    app.provider.script = [fault]
    assert GAP not in first_sent(app.provider, lambda: app.send(LONG))
    assert GAP in json.dumps(app.sent)
    assert (GAP in first_sent(app.provider, lambda: app.send([*LONG, *MORE]))) == stays


def test_another_conversations_window_times_a_nudge_and_causes_no_cut():
    app = App(CHAT, window=2500, compress=True)
    app.send([*OPENING, *talk(30), ("user", "And now?")])
    app.provider.window = None
    app.send([*talk(30, "other"), ("user", "And now?")])
    assert "call compress" in app.view
    assert all(f"other {number}?" in app.view for number in range(30))


def test_another_conversations_usage_causes_no_cut_under_a_budget():
    app = App(CHAT, window=None, max_input_tokens=3000)
    app.provider.script = [error(400, "This model's maximum context length is 4000 tokens. You requested 9000 tokens.")]
    app.send(LONG)
    app.send([*talk(12, "other"), ("user", "And now?")])
    assert len(app.sent) == 25


def pictured(who, *more, part=None):
    chart = part or image(CHAT, png("chart"))
    return {"messages": [asks(CHAT, "Look.", chart), says(CHAT, "Yes."), asks(CHAT, f"I am {who}."), *more]}


GOES_ON = says(CHAT, "Hello."), asks(CHAT, "And?")


def test_an_image_stays_out_of_its_own_conversation_for_an_hour(monkeypatch):
    provider = Provider([error(400, NO_IMAGES)])
    client = sdkguard.wrap(provider.openai())
    for body in (pictured("Ann"), pictured("Bob"), pictured("Ann", *GOES_ON)):
        ask(client, CHAT, body)
    later(monkeypatch, 3601)
    for turns in (2, 3):
        ask(client, CHAT, pictured("Ann", *GOES_ON * turns))
    assert [b"image_url" in each.raw for each in provider.requests] == [True, False, True, False, True, True]


def test_a_loss_that_is_still_needed_comes_back_as_it_was(monkeypatch):
    """Searching anew would cost several requests, and could give up more."""
    provider = Provider(refused_images=[png("a")])
    client = sdkguard.wrap(provider.openai())
    history = [turn for name in "abc" for turn in (asks(CHAT, name, image(CHAT, png(name))), says(CHAT, "Seen."))]
    ask(client, CHAT, {"messages": [*history, s.user()]})
    cured, paid = provider.requests[-1].body["messages"], len(provider.requests)
    later(monkeypatch, 3601)
    for turns in (1, 2):
        ask(client, CHAT, {"messages": [*history, s.user(), *GOES_ON * turns]})
    assert paid == 4
    assert [each.status for each in provider.requests[paid:]] == [400, 200, 200]
    assert provider.requests[-1].body["messages"][: len(cured)] == cured


@pytest.mark.parametrize(
    "fault",
    [
        error(400, f"Error while downloading {URL}."),
        error(400, "Cannot fetch content from the provided URL."),
        error(500, "image input is not supported"),
        error(400, "image input is not supported", code="server_error"),
    ],
)
def test_a_passing_fault_costs_an_image_in_that_call_alone(fault):
    provider, linked = Provider([fault]), {"type": "image_url", "image_url": {"url": URL}}
    client = sdkguard.wrap(provider.openai())
    ask(client, CHAT, pictured("Ann", part=linked))
    ask(client, CHAT, pictured("Ann", *GOES_ON, part=linked))
    assert [URL.encode() in each.raw for each in provider.requests] == [True, False, True]


def balance() -> str:
    """Gives the balance."""
    return "12"


@pytest.mark.parametrize(
    ("faults", "offered"),
    [
        ([error(400, "This model does not take tools.")], [True, False, False, True]),
        ([error(400, "Failed to call a function.", code="tool_use_failed")] * 2, [True, True, False, True, True]),
        ([error(502, "The tool parser has crashed.")], [True, False, True, True]),
    ],
)
def test_hidden_tools_are_withdrawn_from_no_other_conversation(faults, offered):
    provider = Provider(faults)
    client = sdkguard.wrap(provider.openai(), tools=[balance])
    with sdkguard.capture() as events:
        send(client, CHAT, [s.user("I am Ann.")])
    send(client, CHAT, [s.user("I am Ann."), says(CHAT, "ok"), s.user()])
    send(client, CHAT, [s.user("I am Bob.")])
    assert ["tools" in each.body for each in provider.requests] == offered
    assert [event.message for event in events if event.lossy] == ["went without hidden tools: the host refuses them"]


@pytest.mark.parametrize("wire", WIRES)
@pytest.mark.parametrize("stream", [False, True])
def test_a_refused_first_message_is_held_only_against_the_conversation_that_got_its_reply(wire, stream):
    provider = Provider([error(400, "No tools today."), "Good morning, Ann."])
    client = sdkguard.wrap(connect(provider, wire), tools=[balance])
    send(client, wire, spell(wire, [("user", "Hi")]), stream=stream)
    for who in ("Bob", "Ann"):
        send(client, wire, spell(wire, [("user", "Hi"), ("model", f"Good morning, {who}."), ("user", "Well?")]))
    assert ["tools" in each.body for each in provider.requests] == [True, False, True, False]


@pytest.mark.parametrize(("system", "more"), [("Be kind.", {}), ("Be brief.", {"user": "bob"})])
def test_a_refused_first_message_is_not_held_against_other_instructions_or_parameters(system, more):
    provider = Provider([error(400, "No tools today.")])
    client = sdkguard.wrap(provider.openai(), tools=[balance])
    send(client, CHAT, [s.system("Be brief."), s.user("Hi")])
    for later_turns in ([], [says(CHAT, "ok"), s.user()]):
        send(client, CHAT, [s.system(system), s.user("Hi"), *later_turns], **more)
    assert ["tools" in each.body for each in provider.requests] == [True, False, True, True]


@pytest.mark.parametrize(("status", "statuses"), [(400, [400, 200, 200, 200]), (500, [500, 200, 200, 500, 200])])
def test_a_repair_that_loses_nothing_is_shared_unless_a_servers_error_taught_it(status, statuses):
    def host(request):
        is_faulty = request.body["messages"][0]["role"] == "developer"
        return error(status, "invalid role 'developer'") if is_faulty else "ok"

    provider = Provider(host)
    client = sdkguard.wrap(provider.openai())
    for who in ("Ann", "Ann", "Bob"):
        send(client, CHAT, [s.message("developer", "Be brief."), s.user(f"I am {who}.")])
    assert [each.status for each in provider.requests] == statuses


def test_a_shared_lesson_is_not_applied_where_it_would_lose_something():
    def history(who, reasoning):
        return [s.message("developer", "Be brief."), s.user(who), s.assistant(reasoning_content=reasoning), s.user()]

    field = "'messages.2' : property 'reasoning_content' is unsupported"
    provider = Provider([error(400, "invalid role 'developer'"), error(400, field)])
    client = sdkguard.wrap(provider.openai())
    for who, reasoning in (("Ann", ""), ("Bob", "The moon is full."), ("Cy", "")):
        send(client, CHAT, history(who, reasoning))
    bob, cy = (each.body["messages"] for each in provider.requests[3:])
    assert (bob[0]["role"], bob[2]["reasoning_content"]) == ("system", "The moon is full.")
    assert (cy[0]["role"], cy[2]) == ("system", s.assistant())


def test_a_shared_lesson_is_not_applied_where_it_would_make_another_rule_lose_something():
    """Without its follower's id, the table of hosts has the reasoning dropped."""
    provider = Provider([error(400, "Invalid 'input[1].id': string too long")], accept=["item-id-format"])
    client = sdkguard.wrap(provider.openai())
    answer = {**s.answer(), "id": "msg_" + "a" * 70}
    send(client, RESPONSES, [s.user("I am Ann."), answer, s.user()])
    send(client, RESPONSES, [s.user("I am Cy."), answer, s.user()])
    bob = [s.user("I am Bob."), s.reasoning(), answer, s.user()]
    send(client, RESPONSES, bob)
    assert ["id" in each.body["input"][1] for each in provider.requests[:3]] == [True, False, False]
    assert provider.requests[3].body["input"] == bob


def test_a_parameter_that_was_refused_by_name_is_shared_for_a_day(monkeypatch):
    provider, client = refusing(CHAT, "Unknown parameter: 'top_p'.", lambda body: "top_p" in body)
    for who in ("Ann", "Bob"):
        send(client, CHAT, [s.user(who)], top_p=0.5)
    later(monkeypatch, 24 * 3600 + 1)
    send(client, CHAT, [s.user("Cy")], top_p=0.5)
    assert [each.status for each in provider.requests] == [400, 200, 200, 400, 200]


def test_what_no_accepted_request_has_proved_is_not_shared():
    provider = Provider(like="groq")
    client, fields = sdkguard.wrap(provider.openai("gateway.example")), {f"own{n}": "" for n in range(9)}
    with pytest.raises(openai.BadRequestError):
        send(client, CHAT, [s.user("I am Ann."), s.assistant(**fields), s.user()])
    bob = [s.user("I am Bob."), s.assistant(own0=""), s.user()]
    assert "own0" in first_sent(provider, lambda: send(client, CHAT, bob))


def test_what_is_learned_holds_no_text():
    app = App(CHAT, [*OPENING, *talk(30), ("user", prose("secret"))])
    app.send()
    kept = repr(app.client._sdkguard["store"]._entries)
    assert "learned:" in kept
    assert not any(word in kept for word in ("Survey", "secret", "deep"))
