"""Gemini may pause a long reply, and google-genai then asks for the rest by itself."""

import pytest
from conversations import GEMINI
from google.genai import errors, types
from hidden.app import NATIVE, STEPS, calls_in, whole_and_streamed
from hidden.canned_streams import (
    LOOK_STEP,
    READ_STEP,
    RESULT_STEP,
    SIGNATURE,
    THOUGHT,
    canned,
    gemini,
    interaction,
    said,
)

import sdkguard

pytestmark = pytest.mark.skipif(
    "automatic_continuation" not in types.GenerateContentConfig.model_fields, reason="this SDK does not resume replies"
)

TOKEN, OTHER_SIGNATURE = "+/+/dG9rZW4h", SIGNATURE[::-1]
READ = {"functionCall": {"name": "read", "args": {"key": "a"}}, "thoughtSignature": SIGNATURE}
LOOK = {"functionCall": {"name": "look", "args": {}}, "thoughtSignature": OTHER_SIGNATURE}
RESULT = {"role": "user", "parts": [{"functionResponse": {"name": "read", "response": {"output": "SECRET-a"}}}]}
ONE, TWO, THREE = ({"text": text} for text in ("One. ", "Two. ", "Three."))


def paused(*parts):
    return gemini(*parts, finish="CONTINUATION", continuationToken=TOKEN)


def model(*parts):
    return {"role": "model", "parts": list(parts)}


@whole_and_streamed
@pytest.mark.parametrize("hops", [([ONE], [TWO, READ]), ([ONE, READ], [TWO])], ids=["after", "before"])
def test_a_hidden_call_in_a_paused_round_runs_when_the_round_is_whole(stream, hops):
    app, bodies = canned(NATIVE, paused(*hops[0]), gemini(*hops[1]), gemini(THREE), gemini(ONE), stream=stream)
    reply = app.say("Check.")
    assert (reply.text, reply.calls, reply.finish, app.vault.asked) == ("One. Two. Three.", [], "STOP", ["a"])
    assert not any(event.lossy for event in app.events)
    assert ["continuationToken" in body for body in bodies] == [False, True, False]
    written = [ONE, READ, TWO] if READ in hops[0] else [{"text": "One. Two. "}, READ]
    assert bodies[2]["contents"][1:] == [model(*written), RESULT]
    app.say("Thanks.")
    assert bodies[3]["contents"][:-1] == [*bodies[2]["contents"], model(THREE)]


@whole_and_streamed
def test_the_request_that_resumes_has_the_hidden_rounds_before_the_pause(stream):
    app, bodies = canned(NATIVE, gemini(ONE, READ), paused(TWO), gemini(THREE), gemini(ONE), stream=stream)
    assert app.say("Check.").text == "One. Two. Three."
    assert bodies[2]["continuationToken"] and bodies[2]["contents"] == bodies[1]["contents"]
    app.say("Thanks.")
    assert bodies[3]["contents"][1:-1] == [model(ONE, READ), RESULT, model({"text": "Two. Three."})]
    assert app.vault.asked == ["a"]


@whole_and_streamed
def test_the_signature_of_a_call_after_a_pause_is_restored(stream):
    app, bodies = canned(NATIVE, paused(ONE, TWO, TWO), gemini(THREE, LOOK), gemini(ONE), stream=stream)
    sdkguard.wrap(app.client)
    app.add_results(app.say("Check.").calls)
    app.forget()
    app.ask()
    assert [call.signature for call in calls_in(GEMINI, bodies[2]["contents"])] == [OTHER_SIGNATURE]


def test_a_checkpoint_in_a_later_round_is_not_handed_on():
    app, bodies = canned(NATIVE, gemini(READ), gemini(ONE, finish=None, continuationToken=TOKEN))
    with pytest.raises(errors.ServerError, match="ended before"):
        app.say("Check.")
    assert len(bodies) == 2


def paused_interaction(id, *steps):
    return interaction(id, *steps, status="requires_continuation", continuation_token=TOKEN)


@whole_and_streamed
@pytest.mark.parametrize("store", [True, False])
def test_a_hidden_call_in_a_paused_interaction_runs_when_the_round_is_whole(stream, store):
    hops = paused_interaction("i1", THOUGHT, said("One. "), READ_STEP), interaction("i2", status="requires_action")
    app, bodies = canned(STEPS, *hops, interaction("i3", said("Two.")), stream=stream, store=store)
    reply = app.say("Check.")
    assert (reply.text, reply.calls, reply.finish, app.vault.asked) == ("One. Two.", [], "completed", ["a"])
    assert ["continuation_token" in body for body in bodies] == [False, True, False]
    replayed = [*bodies[0]["input"], THOUGHT, said("One. "), READ_STEP]
    expected = ("i2", [RESULT_STEP]) if store else (None, [*replayed, RESULT_STEP])
    assert (bodies[2].get("previous_interaction_id"), bodies[2]["input"]) == expected


@whole_and_streamed
@pytest.mark.parametrize("store", [True, False])
def test_an_interaction_that_resumes_has_the_earlier_hidden_rounds_once(stream, store):
    hops = paused_interaction("i2", said("One. ")), interaction("i3", said("Two."))
    app, bodies = canned(STEPS, interaction("i1", THOUGHT, READ_STEP), *hops, stream=stream, store=store)
    assert app.say("Check.").text == "One. Two."
    expected = ("i2", None) if store else (None, bodies[1]["input"])
    assert (bodies[2].get("previous_interaction_id"), bodies[2].get("input")) == expected


@whole_and_streamed
def test_the_applications_call_before_a_pause_still_requires_action(stream):
    hops = paused_interaction("i1", THOUGHT, LOOK_STEP), interaction("i2", READ_STEP, status="requires_action")
    app, bodies = canned(STEPS, *hops, interaction("i3", said("ok")), stream=stream)
    reply = app.say("Check.")
    assert (reply.finish, [call.name for call in reply.calls]) == ("requires_action", ["look"])
    app.history, app.params["previous_interaction_id"] = [], reply.id
    app.answer(reply.calls)
    assert [step["result"] for step in bodies[2]["input"]] == ["found", "SECRET-a"]
