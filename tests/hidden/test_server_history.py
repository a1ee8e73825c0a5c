"""Responses with `previous_response_id` or `conversation`, where the server holds the hidden rounds."""

import openai
import pytest
from hidden.app import REASONER, hiding, whole_and_streamed

from sdkguard.state.stores import MemoryStore
from sdkguard.testing import call, cut_off, error

READ, READ_B, X = call("read", key="a"), call("read", key="b"), call("look", key="x")


def on_server(script, how, **more):
    """An application that sends only what is new, and the histories that its model reads."""
    replies, read = iter(script), []

    def model(request):
        read.append([entry.text if hasattr(entry, "text") else entry.name for entry in request.history])
        return next(replies, "ok")

    app = hiding(REASONER, model, scope=None, **more, **({"conversation": "conv_1"} if how == "conversation" else {}))
    ask = app.ask

    def ask_and_move_on():
        try:
            reply = ask()
        finally:
            app.history = []
        if how != "conversation":
            app.params["previous_response_id"] = reply.id
        return reply

    app.ask = ask_and_move_on
    return app, read


both_ways = pytest.mark.parametrize("how", ["previous_response_id", "conversation"])


@both_ways
@whole_and_streamed
def test_the_id_that_the_caller_saw_leads_on_from_the_last_round(how, stream):
    app, read = on_server([READ, "One.", READ_B, "Two."], how, stream=stream)
    assert [app.say(text).text for text in ("A", "B", "C")] == ["One.", "Two.", "ok"]
    assert read[-1] == ["A", "read", "SECRET-a", "One.", "B", "read", "SECRET-b", "Two.", "C"]
    assert [item["type"] for item in app.sent(3)] == ["function_call_output"] and app.refusals == []


@both_ways
@whole_and_streamed
def test_the_server_gets_the_hidden_results_that_it_waits_for(how, stream):
    app, read = on_server([READ, [READ_B, X], "Done."], how, stream=stream)
    assert app.answer(app.say("A").calls).text == "Done."
    app.say("B")
    assert read[-1] == ["A", "read", "SECRET-a", "read", "look", "SECRET-b", "found", "Done.", "B"]
    assert (app.refusals, app.vault.asked) == ([], ["a", "b"])


@whole_and_streamed
def test_the_next_request_needs_no_hidden_tools_to_lead_on(stream):
    app, read = on_server([READ, [READ_B, X]], "previous_response_id", stream=stream)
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
