"""What the application has dropped comes back, with plain `wrap` and a new client for each request."""

import json

import pytest
from conversations import CHAT, GEMINI, INTERACTIONS, KEY, needs_interactions, send, sound, spell
from hidden.app import (
    COMPATIBLE,
    DEEPSEEK,
    G3,
    NATIVE,
    OPENROUTER,
    REASONER,
    SIGNING,
    App,
    Target,
    calls_in,
    dump,
    each,
    hiding,
    sync_and_async,
    whole_and_streamed,
    without_keys,
)
from hidden.canned_streams import SIGNATURE, canned, chat, gemini, piece

import sdkguard
from sdkguard.testing import Provider, call, error, think
from sdkguard.wires.signatures import PLACEHOLDER, normal

X, READ = call("look", key="x"), call("read", key="a")
PUT_BACK = "put back the signature or reasoning that came with this reply"


def forgetfully(app, calls, *more):
    app.add_results(calls)
    app.forget(*more)
    return app.connect().ask()


@each(*SIGNING)
@whole_and_streamed
@sync_and_async
def test_each_step_gets_its_own_signature_back(target, stream, aio):
    same = X.with_options(id="call_0")  # as hosts that number their calls issue them
    app = App(target, [same, [same, call("look", key="y")]], stream=stream, aio=aio)
    forgetfully(app, forgetfully(app, app.say("Check.").calls).calls)
    assert (app.sent_signatures(), app.refusals) == ([*app.issued[:2], None], [])
    key = KEY[target.wire]
    assert [(event.path, event.message, event.lossy) for event in app.events if event.rule == "dropped-state"] == [
        (f"{key}[1]", PUT_BACK, False),
        (f"{key}[3]", PUT_BACK, False),
    ]
    assert not any(signature in str(app.events) for signature in app.issued)


@whole_and_streamed
def test_the_signature_of_a_text_reply(stream):
    app = App(NATIVE, ["High water is at six."], stream=stream)
    text = app.say("When?").text
    app.history[1:] = spell(GEMINI, [("model", text)])
    app.say("Thanks.")
    [part] = app.sent()[1]["parts"]
    assert (part["text"], normal(part["thoughtSignature"])) == (text, app.issued[0])


@whole_and_streamed
def test_openrouters_reasoning_details_come_back_whole(stream):
    app = App(OPENROUTER, [[think("The table will say."), X]], stream=stream)
    reply = app.say("Check.")
    forgetfully(app, reply.calls)
    assert app.sent()[1]["reasoning_details"] == reply.items[0]["reasoning_details"]
    assert [detail["type"] for detail in app.sent()[1]["reasoning_details"]] == [
        "reasoning.text",
        "reasoning.encrypted",
    ]


@each(DEEPSEEK, Target(CHAT, "kimi", "kimi-k2.5"))
@whole_and_streamed
@pytest.mark.parametrize("left", [None, " "])
def test_reasoning_content_where_the_host_demands_it(target, stream, left):
    app = App(target, [[think("The table will say."), X]], stream=stream)
    calls = app.say("Check.").calls
    app.history[1]["reasoning_content"] = left
    app.connect().answer(calls)
    assert app.sent()[1]["reasoning_content"] == "The table will say."


def test_reasoning_content_behind_a_gateway_comes_back_after_the_first_refusal():
    provider = Provider([[think("One."), X], [think("Two."), X]], like="deepseek", like_model=DEEPSEEK.model)
    tools = [{"type": "function", "function": {"name": "look"}}]
    app = App(Target(CHAT, "gateway.example", "alias"), provider, tools=tools)
    forgetfully(app, forgetfully(app, app.say("Check.").calls).calls)
    assert [message.get("reasoning_content") for message in app.sent()] == [None, "One.", None, "Two.", None]
    assert app.refusals == ["missing-reasoning-content"]


def test_reasoning_content_stays_away_where_no_host_demands_it():
    app = App(Target(CHAT, "llama.cpp", "qwen"), [[think("Hm."), X]])
    forgetfully(app, app.say("Check.").calls)
    assert "reasoning_content" not in app.sent()[1] and app.events == []


@whole_and_streamed
@pytest.mark.parametrize("store", [True, False])
def test_responses_reasoning_items_come_back_with_the_ids_of_their_followers(stream, store):
    app = App(REASONER, [[think("Hm."), "So.", X]], stream=stream, store=store)
    reply = app.say("Check.")
    forgetfully(app, reply.calls)
    assert (app.sent()[1:-1], app.refusals) == (reply.items, [])
    assert [item["type"] for item in reply.items] == ["reasoning", "message", "function_call"]


def test_a_reasoning_item_that_was_kept_without_its_encrypted_content():
    app = App(REASONER, [X], store=False)
    calls = app.say("Check.").calls
    app.history = without_keys(app.history, {"encrypted_content"})
    app.connect().answer(calls)
    assert (app.sent()[1]["encrypted_content"], app.refusals) == (app.provider.requests[0].signatures[0], [])


def test_a_signed_thought_on_interactions():
    needs_interactions()
    provider = Provider([X])
    ask = spell(INTERACTIONS, [("user", "Check.")])
    steps = [dump(step) for step in send(sdkguard.wrap(provider.google()), INTERACTIONS, ask, model=G3).steps]
    history = [*ask, steps[-1], *spell(INTERACTIONS, [("results", (steps[-1]["id"], "found"))])]
    send(sdkguard.wrap(provider.google()), INTERACTIONS, history, model=G3)
    thought = provider.requests[1].body["input"][1]
    assert (thought["type"], thought["signature"]) == ("thought", provider.requests[0].signatures[0])


@whole_and_streamed
def test_the_name_of_a_call_that_the_interactions_server_holds(stream):
    needs_interactions()
    provider = Provider([[X.with_options(id="c1"), call("tide").with_options(id="c2")]])
    reply = send(sdkguard.wrap(provider.google()), INTERACTIONS, "Check.", stream=stream)
    previous = reply[-1].interaction.id if stream else reply.id
    results = without_keys(spell(INTERACTIONS, [("results", ("c1", "found"), ("c2", "06:00"))]), {"name"})
    send(sdkguard.wrap(provider.google()), INTERACTIONS, results, previous_interaction_id=previous)
    assert [result["name"] for result in provider.requests[-1].body["input"]] == ["look", "tide"]


@each(*SIGNING, DEEPSEEK, REASONER)
def test_a_history_that_lost_nothing_goes_out_as_the_bare_client_sends_it(target):
    app = App(target, [X])
    app.add_results(app.say("Check.").calls)
    history = list(app.history)
    app.ask()
    assert app.events == []
    app.history = history
    app.connect(guard=None).ask()
    assert app.provider.requests[1].raw == app.provider.requests[2].raw


def resign(app, old, new):
    app.history = json.loads(json.dumps(app.history).replace(old, new))


@each(NATIVE, COMPATIBLE, OPENROUTER)
@pytest.mark.parametrize("stand_in", [PLACEHOLDER, "Y29udGV4dF9lbmdpbmVlcmluZ19pc190aGVfd2F5X3RvX2dv"])
def test_a_frameworks_placeholder_counts_as_absent(target, stand_in):
    app = App(target, [X])
    calls = app.say("Check.").calls
    resign(app, as_held(app), stand_in)
    app.answer(calls)
    assert app.sent_signatures() == app.issued[:1]


def as_held(app):
    [signature] = app.provider.requests[0].signatures
    return signature.replace("+", "-").replace("/", "_") if app.wire == GEMINI else signature


@each(NATIVE, COMPATIBLE, OPENROUTER)
def test_a_real_value_is_never_overwritten(target):
    app = App(target, Provider([X], accept=["invalid-signature"]))
    calls = app.say("Check.").calls
    resign(app, as_held(app), SIGNATURE)
    app.answer(calls)
    assert app.sent_signatures() == [SIGNATURE]


def test_what_frameworks_rewrite_between_turns_does_not_matter():
    app = App(COMPATIBLE, [["So. ", call("look", depth=2.0, key="é")]])
    app.history = [{"role": "system", "content": "It is noon."}]
    app.say("Check.")
    function = {"name": "look", "arguments": '{"key":"\\u00e9","depth":2}'}
    app.history = [
        {"role": "developer", "content": "It is one o'clock."},
        {"role": "user", "content": [{"type": "text", "text": "Check."}]},
        {"role": "assistant", "content": "So.", "tool_calls": [{"id": "1", "type": "function", "function": function}]},
        {"role": "tool", "tool_call_id": "1", "content": "found"},
    ]
    app.ask()
    assert app.sent_signatures() == app.issued[:1]


def test_an_application_that_drops_the_ids_too():
    app = App(NATIVE, [[X, X]])
    forgetfully(app, app.say("Check.").calls, "id")
    assert app.sent_signatures() == [app.issued[0], None]


@each(NATIVE, COMPATIBLE)
def test_a_lost_call_comes_back_with_its_arguments_and_signature(target):
    app = App(target, [X])
    [made] = app.say("Check.").calls
    del app.history[1:]
    app.connect().answer([made])
    assert app.sent_calls() == [made]


@pytest.mark.parametrize(
    ("id", "opening", "name"),
    [
        ("call_7fQ2xK9mPz4LwR8vT3nB5cYh", "Tides?", "tide"),
        ("call_7fQ2xK9mPz4LwR8vT3nB5cYh", "Ferries?", "unknown_tool"),
        ("call_0", "Tides?", "unknown_tool"),
    ],
)
def test_a_random_id_finds_its_unsigned_call_in_a_history_that_was_edited_after_its_opening(id, opening, name):
    provider = Provider([call("tide", port="Oban").with_options(id=id)])
    client = sdkguard.wrap(provider.openai())
    send(client, CHAT, spell(CHAT, [("user", "Tides?"), ("model", "Where?"), ("user", "Oban.")]))
    send(client, CHAT, spell(CHAT, [("user", opening), ("user", "At Oban."), ("results", (id, "06:42"))]))
    assert provider.requests[-1].body["messages"][2]["tool_calls"][0]["function"]["name"] == name


@each(NATIVE, COMPATIBLE)
def test_the_placeholder_is_the_last_resort_and_only_for_the_current_turn(target):
    app = App(target, [])
    step = [("calls", "c1"), ("results", ("c1", "found"))]
    app.history = spell(target.wire, [("user", "One."), *step, ("model", "Done."), ("user", "Two."), *step])
    app.ask()
    assert app.sent_signatures() == [None, PLACEHOLDER]
    assert [event.rule for event in app.events] == ["missing-signature"]


def test_a_missing_signature_that_is_reported_as_a_finish_reason():
    refusal = [{"candidates": [{"finishReason": "MISSING_THOUGHT_SIGNATURE"}]}]
    app, bodies = canned(NATIVE._replace(model="alias"), refusal, gemini({"text": "Done."}))
    app.history = sound(GEMINI)
    assert app.ask().text == "Done."
    assert [calls_in(GEMINI, body["contents"])[0].signature for body in bodies] == [None, PLACEHOLDER]


def test_raise_mode_shows_the_loss_instead_of_restoring():
    app = App(NATIVE, [X], guard={"mode": "raise"})
    app.add_results(app.say("Check.").calls)
    app.forget()
    with pytest.raises(sdkguard.InvalidConversation) as raised:
        app.ask()
    assert [event.rule for event in raised.value.events] == ["missing-signature"]


def test_report_mode_says_what_it_would_put_back():
    app = App(NATIVE, Provider([X], accept=["missing-signature"]), guard={"mode": "report"})
    app.add_results(app.say("Check.").calls)
    app.forget()
    app.ask()
    assert (app.sent_signatures(), app.messages("dropped-state")) == ([None], [PUT_BACK])


def test_a_request_that_is_refused_with_what_was_put_back_goes_again_without_it():
    app = App(REASONER, [X, error(400, "Something new."), "Done."])
    assert forgetfully(app, app.say("Check.").calls).text == "Done."
    assert [len(app.sent(at)) for at in (1, 2)] == [4, 3]
    assert app.messages("dropped-state")[-1] == "went without what was put back, since the host refused that request"


def test_a_caller_that_stops_reading_at_the_finish_reason_has_been_remembered():
    app = App(NATIVE, [X], stream=True)
    app.history, parts = spell(GEMINI, [("user", "Check.")]), []
    for chunk in (_unfinished := app.begin()):
        parts += dump(chunk.candidates[0].content)["parts"]
        if chunk.candidates[0].finish_reason:
            break
    app.history += [{"role": "model", "parts": without_keys(parts[:1], {"thoughtSignature", "id"})}]
    app.history += without_keys(spell(GEMINI, [("results", ("", "found"))]), {"id"})
    app.ask()
    assert app.sent_signatures() == app.issued[:1]


def test_reasoning_that_goes_on_after_the_finish_reason_is_remembered_whole():
    details = [{"type": "reasoning.text", "text": "Hm.", "index": 0}]
    details += [{"type": "reasoning.encrypted", "data": SIGNATURE, "id": "c0", "index": 1}]
    *first, done = chat({"reasoning_details": details[:1]}, piece(0, "c0", name="look", arguments="{}"))
    late = chat({"reasoning_details": details[1:]})[1]
    app, bodies = canned(OPENROUTER, [*first, late, done], chat({"content": "Done."}, finish="stop"))
    app.add_results(app.say("Check.").calls)
    app.forget()
    app.ask()
    assert bodies[1]["messages"][1]["reasoning_details"] == details


@each(NATIVE, COMPATIBLE, REASONER)
def test_hidden_rounds_come_back_to_a_forgetful_application_within_a_scope(target):
    app = hiding(target, [READ, [call("read", key="b"), X]])
    app.add_results(app.say("Check.").calls)
    app.forget()
    app.ask()
    assert app.sent_results() == ["SECRET-a", "SECRET-b", "found"]
    assert app.sent_signatures() == ([None] * 3 if target == REASONER else [*app.issued[:2], None])


@each(NATIVE, NATIVE._replace(host="vertex"), COMPATIBLE, REASONER)
def test_hidden_rounds_come_back_although_the_application_made_up_its_own_ids(target):
    app = hiding(target, [[READ, X, call("look", key="y")]])
    calls = app.say("Check.").calls
    own = ["call_7fK2mQ9xLp4Rt8Vw", "call_3Hn6Zc1Bd5Js0Gy2"]
    app.history[1:] = json.loads(json.dumps(spell(target.wire, [("calls", *own)])))
    slots = [found for found in _walk(app.history) if found.get("name") == "look"]
    for slot, made in zip(slots, calls, strict=True):
        slot |= {"args": made.args} if target.wire == GEMINI else {"arguments": json.dumps(made.args)}
    app.history += spell(target.wire, [("results", (own[1], "why"), (own[0], "ex"))])
    app.ask()
    assert (app.sent_results(), app.refusals) == (["SECRET-a", "ex", "why"], [])
    assert [call.id for call in app.sent_calls()[1:]] == [call.id for call in calls]


def _walk(value):
    if isinstance(value, dict):
        yield value
    for member in value.values() if isinstance(value, dict) else value if isinstance(value, list) else ():
        yield from _walk(member)
