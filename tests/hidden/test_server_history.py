"""Requests that continue from an id or a conversation, where the server holds the hidden rounds."""

import openai
import pytest
from hidden.app import REASONER, STEPS, errors_of, hiding, sync_and_async, whole_and_streamed

from sdkguard.state.stores import MemoryStore
from sdkguard.testing import call, cut_off, error

READ, READ_B, X = call("read", key="a"), call("read", key="b"), call("look", key="x")
INTERACTION = "previous_interaction_id"


def on_server(script, how, **more):
    """An application that sends only what is new, and the histories that its model reads."""
    replies, read = iter(script), []

    def model(request):
        read.append([entry.text if hasattr(entry, "text") else entry.name for entry in request.history])
        return next(replies, "ok")

    target = STEPS if how == INTERACTION else REASONER
    app = hiding(target, model, scope=None, **more, **({"conversation": "conv_1"} if how == "conversation" else {}))
    ask = app.ask

    def ask_and_move_on():
        try:
            reply = ask()
        finally:
            app.history = []
        if how != "conversation":
            app.params[how] = reply.id
        return reply

    app.ask = ask_and_move_on
    return app, read


every_way = pytest.mark.parametrize("how", ["previous_response_id", "conversation", INTERACTION])
by_id = pytest.mark.parametrize("how", ["previous_response_id", INTERACTION])


@every_way
@whole_and_streamed
def test_the_id_that_the_caller_saw_leads_on_from_the_last_round(how, stream):
    app, read = on_server([READ, "One.", READ_B, "Two."], how, stream=stream)
    assert [app.say(text).text for text in ("A", "B", "C")] == ["One.", "Two.", "ok"]
    assert read[-1] == ["A", "read", "SECRET-a", "One.", "B", "read", "SECRET-b", "Two.", "C"]
    assert (len(app.sent(3)), app.sent_results(3), app.refusals) == (1, ["SECRET-b"], [])


@every_way
@whole_and_streamed
def test_the_server_gets_the_hidden_results_that_it_waits_for(how, stream):
    app, read = on_server([READ, [READ_B, X], "Done."], how, stream=stream)
    assert app.answer(app.say("A").calls).text == "Done."
    app.say("B")
    assert read[-1] == ["A", "read", "SECRET-a", "read", "look", "SECRET-b", "found", "Done.", "B"]
    assert (app.refusals, app.vault.asked) == ([], ["a", "b"])


@by_id
@whole_and_streamed
def test_the_next_request_needs_no_hidden_tools_to_lead_on(how, stream):
    app, read = on_server([READ, [READ_B, X]], how, stream=stream)
    calls = app.say("A").calls
    app.connect(guard={}).answer(calls)
    assert (read[-1], app.refusals) == (["A", "read", "SECRET-a", "read", "look", "SECRET-b", "found"], [])


@whole_and_streamed
def test_a_hidden_call_that_was_cut_off_is_answered_as_not_run(stream):
    app, read = on_server([[READ, cut_off()]], "previous_response_id", stream=stream)
    app.say("A")
    app.say("B")
    assert (read[-1], app.refusals) == (["A", "read", "Error: this call was not run.", "B"], [])


@whole_and_streamed
def test_a_lost_store_costs_the_hidden_result_and_not_the_call(stream):
    app, read = on_server([[READ, X]], "previous_response_id", stream=stream)
    calls = app.say("A").calls
    assert app.connect(guard={"store": MemoryStore()}).answer(calls).text == "ok"
    assert app.refusals == ["call-without-result"] and read[-1][-1] == "found" and "SECRET-a" not in read[-1]


def test_a_conversation_goes_on_after_its_second_round_has_failed():
    app, read = on_server([READ, error(500, "Oops.")], "conversation")
    with pytest.raises(openai.InternalServerError):
        app.say("A")
    assert (app.say("B").text, read[-1][:2], read[-1][-1]) == ("ok", ["A", "read"], "B")


@whole_and_streamed
def test_an_unstored_round_is_replayed_with_its_encrypted_reasoning(stream):
    app = hiding(REASONER, [READ, "Done."], stream=stream, store=False)
    assert app.say("A").text == "Done."
    _, reasoning, _, result = app.sent()
    assert (reasoning["encrypted_content"], result["output"]) == (app.provider.requests[0].signatures[0], "SECRET-a")
    assert "previous_response_id" not in app.provider.requests[1].body


def opening_id(app):
    return (app.heard[0].get("response") or app.heard[0]["interaction"])["id"]


@by_id
@sync_and_async
def test_the_id_that_opened_a_stream_leads_on_from_the_last_round(how, aio):
    app, read = on_server([READ, [X, READ_B], "Done."], how, stream=True, aio=aio)
    calls = app.say("A").calls
    app.params[how] = opening_id(app)
    assert (app.answer(calls).text, app.refusals) == ("Done.", [])
    assert (read[-1][:5], set(read[-1][5:])) == (["A", "read", "SECRET-a", "look", "read"], {"found", "SECRET-b"})


@by_id
def test_the_id_that_opened_a_stream_leads_on_after_a_later_round_has_failed(how):
    app, read = on_server([READ, READ_B, error(500, "Oops.")], how, stream=True)
    with pytest.raises(errors_of(app.target).InternalServerError):
        app.say("A")
    app.params[how] = opening_id(app)
    app.say("B")
    assert (read[-1], len(app.provider.requests)) == (["A", "read", "SECRET-a", "read", "SECRET-b", "B"], 4)


def test_the_opening_id_is_not_left_with_the_calls_of_an_earlier_round():
    app, read = on_server([READ, "One."], INTERACTION, stream=True)
    app.say("A")
    app.params[INTERACTION] = opening_id(app)
    app.say("B")
    assert (read[-1], app.refusals) == (["A", "read", "SECRET-a", "One.", "B"], [])


@whole_and_streamed
def test_a_bare_client_can_continue_from_the_id_that_an_interaction_ends_with(stream):
    app, read = on_server([READ, "One."], INTERACTION, stream=stream)
    app.say("A")
    app.connect(guard=None).say("B")
    assert read[-1] == ["A", "read", "SECRET-a", "One.", "B"]


@whole_and_streamed
def test_hidden_results_fillers_and_the_applications_results_take_the_order_of_the_calls(stream):
    app, read = on_server([[X, READ, X, X, READ_B]], INTERACTION, stream=stream)
    first, _, last = app.say("A").calls
    app.answer([first, last])
    assert [text[:8] for text in read[-1][6:]] == ["found", "SECRET-a", "No resul", "found", "SECRET-b"]
    assert app.refusals == []


@whole_and_streamed
def test_a_hidden_call_beside_a_cut_is_answered_on_interactions_although_nothing_was_shown(stream):
    app, read = on_server([[READ.with_options(signed=False), "", cut_off()]], INTERACTION, stream=stream)
    app.say("A")
    app.say("B")
    assert (read[-1], app.refusals) == (["A", "read", "Error: this call was not run.", "B"], [])


@whole_and_streamed
def test_unstored_rounds_after_a_stored_interaction_are_replayed(stream):
    app, read = on_server(["One.", READ, READ_B, "Two."], INTERACTION, stream=stream)
    previous = app.say("A").id
    app.params["store"] = False
    assert app.say("B").text == "Two."
    assert read[-1] == ["A", "One.", "B", "read", "SECRET-a", "read", "SECRET-b"]
    assert app.provider.requests[-1].body[INTERACTION] == previous
