"""The signature of a call that is taken out of a reply is never lost."""

import pytest
from hidden.app import COMPATIBLE, NATIVE, OPENROUTER, REASONER, SIGNING, STEPS, WIRES, each, hiding, whole_and_streamed

from sdkguard.testing import Provider, call, empty, think
from sdkguard.wires.signatures import PLACEHOLDER, normal

READ, X, Y = call("read", key="a"), call("look", key="x"), call("look", key="y")
layouts = pytest.mark.parametrize(
    ("stream", "spread"), [(False, True), (True, False), (True, True)], ids=["whole", "one-chunk", "across-chunks"]
)


def shown(reply):
    return [(call.name, call.args["key"], call.signature) for call in reply.calls]


@each(*SIGNING)
@layouts
def test_the_first_surviving_call_inherits_the_signature_and_a_bare_client_can_go_on(target, stream, spread):
    app = hiding(target, Provider([["Hm. ", READ, X, Y]], spread_calls=spread), stream=stream)
    reply = app.say("Check.")
    [signature] = app.issued
    assert (reply.text, shown(reply)) == ("Hm. ", [("look", "x", signature), ("look", "y", None)])
    assert reply.finish == {NATIVE.wire: "STOP", STEPS.wire: "requires_action"}.get(target.wire, "tool_calls")
    assert app.vault.asked == ["a"] and '"read"' not in str(reply.chunks).replace("'", '"')

    app.stream = False
    assert app.connect(guard=None).answer(reply.calls).text == "ok"
    assert app.sent_signatures() == [signature, None]


@each(NATIVE, COMPATIBLE, OPENROUTER)
@layouts
def test_a_surviving_call_keeps_its_own_signature(target, stream, spread):
    app = hiding(target, Provider([[READ, X.with_options(signed=True), Y]], spread_calls=spread), stream=stream)
    reply = app.say("Check.")
    assert shown(reply) == [("look", "x", app.issued[1]), ("look", "y", None)]


@each(NATIVE, COMPATIBLE, OPENROUTER)
@layouts
def test_calls_after_the_first_gain_no_signature(target, stream, spread):
    app = hiding(target, Provider([[X, READ.with_options(signed=True), Y]], spread_calls=spread), stream=stream)
    reply = app.say("Check.")
    assert shown(reply) == [("look", "x", app.issued[0]), ("look", "y", None)]


@each(*SIGNING)
@whole_and_streamed
def test_the_next_request_has_the_round_as_it_was_and_no_promoted_copy(target, stream):
    provider = Provider([[READ, X, call("read", key="b"), Y]], refuse=["moved-signature"])
    app = hiding(target, provider, stream=stream, scope=None)
    app.answer(app.say("Check.").calls)
    assert [(call.name, call.signature) for call in app.sent_calls()] == [
        ("read", app.issued[0]),
        ("look", None),
        ("read", None),
        ("look", None),
    ]
    assert app.sent_results() == ["SECRET-a", "found", "SECRET-b", "found"]
    assert (app.refusals, app.vault.asked) == ([], ["a", "b"])


@each(NATIVE, COMPATIBLE)
def test_a_promoted_signature_that_is_refused_gives_way_to_the_placeholder(target):
    app = hiding(target, Provider([[READ, X]], refuse=["moved-signature"]))
    reply = app.say("Check.")
    assert app.connect(guard={}).answer(reply.calls).text == "ok"  # this guard knows nothing of the hidden call
    assert (app.refusals, app.sent_signatures()) == (["moved-signature"], [PLACEHOLDER])


@each(*SIGNING)
@whole_and_streamed
def test_several_hidden_calls_are_replayed_as_one_signed_turn(target, stream):
    app = hiding(target, [[READ, call("read", key="b"), call("read", key="c")], "Done."], stream=stream)
    assert app.say("Check.").text == "Done."
    assert [item.get("role") or item["type"] for item in app.sent()] == {
        NATIVE.wire: ["user", "model", "user"],
        STEPS.wire: ["user_input", "thought", *["function_call"] * 3, *["function_result"] * 3],
    }.get(target.wire, ["user", "assistant", *["tool"] * 3])
    assert app.sent_signatures() == [app.issued[0], None, None]
    assert app.sent_results() == ["SECRET-a", "SECRET-b", "SECRET-c"]


@each(NATIVE, COMPATIBLE, STEPS)
@whole_and_streamed
@pytest.mark.parametrize("ending", ["limit", "nothing"])
def test_a_reply_that_would_be_empty_carries_the_signature(target, stream, ending):
    app = hiding(target, (lambda _: READ) if ending == "limit" else [READ, empty(), empty()], stream=stream)
    reply = app.say("Check.")
    [item] = reply.items
    if target == NATIVE:
        [part] = item["parts"]
        assert (part["text"], normal(part["thoughtSignature"]), reply.finish) == ("", app.issued[-1], "STOP")
    elif target == STEPS:
        assert (item["type"], normal(item["signature"]), reply.finish) == ("thought", app.issued[-1], "completed")
    else:
        signature = item["extra_content"]["google"]["thought_signature"]
        assert (item["content"], normal(signature), reply.finish) == ("", app.issued[-1], "stop")
    assert reply.calls == []


@each(*WIRES, COMPATIBLE, OPENROUTER)
@whole_and_streamed
def test_a_bare_client_accepts_the_history_after_hidden_rounds(target, stream):
    script = [READ, ["One. ", READ], [READ, X], [READ], "Two."]
    app = hiding(target, script, stream=stream)
    app.answer(app.say("Check.").calls)
    app.stream = False
    assert app.connect(guard=None).say("Thanks.").text == "ok"
    assert (app.refusals, [call.name for call in app.sent_calls()]) == ([], ["look"])


def test_reasoning_that_led_only_to_hidden_calls_is_in_neither_the_events_nor_the_response():
    app = hiding(REASONER, [READ, "Done."], stream=True)
    reply = app.say("Check.")
    assert [item["type"] for item in reply.items] == ["reasoning", "message"]
    assert reply.items == reply.chunks[-1]["response"]["output"]
    assert sorted({event["output_index"] for event in reply.chunks if "output_index" in event}) == [0, 1]


def test_a_reasoning_summary_is_not_held_back_to_see_what_follows_it():
    app = hiding(REASONER, [[think("The vault will say."), READ], "Done."], stream=True)
    reply = app.say("Check.")
    summary = [event["delta"] for event in reply.chunks if event["type"] == "response.reasoning_summary_text.delta"]
    assert "".join(summary) == "The vault will say."
    assert [item["type"] for item in reply.chunks[-1]["response"]["output"]] == ["reasoning", "message"]


@whole_and_streamed
def test_a_thought_that_led_only_to_hidden_calls_is_shown_only_if_it_has_a_summary(stream):
    app = hiding(STEPS, [READ, [think("The vault will say."), call("read", key="b")], "Done."], stream=stream)
    *thoughts, answer = app.say("Check.").items
    assert [normal(thought["signature"]) for thought in thoughts] == app.issued[1:]
    assert (thoughts[0]["summary"][0]["text"], answer["type"]) == ("The vault will say.", "model_output")


@whole_and_streamed
@pytest.mark.parametrize("params", [{}, {"response_format": {"type": "text", "mime_type": "application/json"}}])
def test_an_unsigned_round_gets_the_thought_of_the_hidden_round_before_it(stream, params):
    app = hiding(STEPS, [READ, X.with_options(signed=False)], stream=stream, **params)
    reply = app.say("Check.")
    assert shown(reply) == [("look", "x", app.issued[0])]
    assert (app.connect(guard=None).answer(reply.calls).finish, app.refusals) == ("completed", [])
