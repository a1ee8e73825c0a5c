"""Streams under hidden tools: what passes untouched, and shapes that the simulated provider does not make."""

import json

import openai
import pytest
from conversations import CHAT, GEMINI, RESPONSES, spell
from google.genai import errors
from hidden.app import GPT, NATIVE, OPENROUTER, REASONER, WIRES, App, Seen, Vault, each, hiding, whole_and_streamed
from hidden.canned_streams import SIGNATURE, canned, chat, gemini, piece, responses

import sdkguard
from sdkguard.testing import Provider, call, think

READ, X = call("read", key="a"), call("look", key="x")
ASK = [{"role": "user", "content": "Check."}]


@each(GPT, OPENROUTER._replace(host="llama.cpp", model="qwen"))
@whole_and_streamed
def test_a_chat_reply_with_nothing_hidden_is_forwarded_byte_for_byte(target, stream):
    # The second name begins like the hidden tool's, and the third begins with it.
    provider = Provider([[think("Hm."), "One.", X, call("re", key="y"), call("read_all")]], split_bytes=7)
    client = sdkguard.wrap(target.client(provider), tools=[Vault().read])
    with client.chat.completions.with_streaming_response.create(model=target.model, messages=ASK, stream=stream) as raw:
        assert raw.read() == provider.requests[0].response


def test_a_responses_stream_with_nothing_hidden_changes_only_the_echo_of_the_tools():
    provider = Provider([["One.", X]])
    client = sdkguard.wrap(provider.openai(), tools=[Vault().read])
    with client.responses.with_streaming_response.create(model="gpt-5", input="Check.", stream=True) as raw:
        got, given = raw.read().split(b"\n\n"), provider.requests[0].response.split(b"\n\n")
    changed = [ours.split()[1] for ours, theirs in zip(got, given, strict=True) if ours != theirs]
    assert changed == [b"response.created", b"response.in_progress", b"response.completed"]


@whole_and_streamed
def test_a_gemini_reply_with_nothing_hidden_is_the_bare_clients(stream):
    script = [[think("Hm."), "One.", X, call("look", key="y")]]
    guarded = hiding(NATIVE, Provider(script, seed=1), stream=stream).say("Check.")
    bare = App(NATIVE, Provider(script, seed=1), stream=stream, guard=None).say("Check.")
    assert [chunk["candidates"] for chunk in guarded.chunks] == [chunk["candidates"] for chunk in bare.chunks]


@each(*WIRES)
def test_each_piece_of_text_arrives_before_the_next_chunk_is_read(target):
    app = hiding(target, [["One " * 9, READ], "Two " * 9], stream=True)
    app.history = spell(target.wire, [("user", "Check.")])
    text = ""
    for chunk in app.begin():
        app.heard = [chunk.model_dump(exclude_none=True)]
        if piece := app.heard_text:
            exchange, text = app.provider.requests[-1], text + piece
            assert json.dumps(piece).encode() in exchange.chunks[exchange.chunks_read - 1]
    assert text == "One " * 9 + "Two " * 9


def signature_piece(index):
    return {"tool_calls": [{"index": index, "extra_content": {"google": {"thought_signature": SIGNATURE}}}]}


HIDDEN, REAL = piece(0, "c0", name="read", arguments='{"key":"a"}'), piece(1, "c1", name="look", arguments="{}")
DONE = chat({"content": "Done."}, finish="stop")


def test_a_hidden_name_that_comes_in_fragments():
    fragments = piece(0, "c0", name="re"), piece(0, name="ad"), piece(0, arguments='{"key":"a"}')
    app, _ = canned(GPT, chat(*fragments), DONE)
    reply = app.say("Check.")
    assert (reply.text, reply.calls, app.vault.asked) == ("Done.", [], ["a"])


def test_a_hidden_call_without_any_arguments():
    app, bodies = canned(GPT, chat(piece(0, "c0", name="read")), DONE)
    assert app.say("Check.").calls == []
    assert bodies[1]["messages"][-1]["content"] == "Error: invalid arguments. key: Field required"


def test_the_arguments_of_hidden_and_real_calls_may_interleave():
    opening = piece(0, "c0", name="read", arguments='{"key"'), piece(1, "c1", name="look", arguments='{"key"')
    app, _ = canned(GPT, chat(*opening, piece(0, arguments=':"a"}'), piece(1, arguments=':"x"}')))
    assert (app.say("Check.").calls, app.vault.asked) == ([Seen("c1", "look", {"key": "x"}, None)], ["a"])


def test_a_signature_in_a_delta_of_its_own_is_promoted():
    app, _ = canned(GPT, chat(HIDDEN, REAL, signature_piece(0)))
    assert app.say("Check.").calls == [Seen("c1", "look", {}, SIGNATURE)]


def test_a_signature_is_promoted_onto_a_call_that_has_gone_out_already():
    first, second = piece(0, "c0", name="look", arguments="{}"), piece(1, "c1", name="read", arguments='{"key":"a"}')
    app, _ = canned(GPT, chat(first, second, signature_piece(1)))
    assert app.say("Check.").calls == [Seen("c0", "look", {}, SIGNATURE)]


def test_a_stream_that_breaks_off_runs_nothing_and_does_not_pass_for_complete():
    app, _ = canned(GPT, chat(HIDDEN, REAL, finish=None))
    with pytest.raises(openai.APIConnectionError):
        app.say("Check.")
    assert app.vault.asked == []
    app, _ = canned(GPT, chat(HIDDEN, REAL, finish=None))
    with sdkguard.using(disable=["cut-stream"]):
        reply = app.say("Check.")
    assert ([call.name for call in reply.calls], reply.finish, app.vault.asked) == (["look"], None, [])


GEMINI_READ = {"functionCall": {"name": "read", "args": {"key": "a"}}, "thoughtSignature": SIGNATURE}
BROKEN = {
    CHAT: (chat(HIDDEN), chat({"content": "Tw"}, finish=None)),
    GEMINI: (gemini(GEMINI_READ), gemini({"text": "Tw"}, finish=None)),
    RESPONSES: (
        responses({"type": "function_call", "call_id": "c0", "name": "read", "arguments": '{"key":"a"}'}),
        responses(
            {"type": "message", "role": "assistant", "content": [{"type": "output_text", "text": "Tw"}]}, ended=False
        ),
    ),
}


@each(GPT, REASONER, NATIVE)
def test_a_later_round_that_breaks_off_raises_and_gets_no_finish_reason(target):
    app, _ = canned(target, *BROKEN[target.wire])
    with pytest.raises((openai.APIConnectionError, errors.ServerError), match="ended before"):
        app.say("Check.")
    app, _ = canned(target, *BROKEN[target.wire])
    with sdkguard.using(disable=["cut-stream"]):
        reply = app.say("Check.")
    assert (reply.text, reply.finish, app.vault.asked) == ("Tw", None, ["a"])


def test_a_call_that_came_with_the_finish_reason_stays_in_the_last_chunk():
    look = {"functionCall": {"name": "look", "args": {}}}
    app, _ = canned(NATIVE, gemini(GEMINI_READ, look))
    [chunk] = app.say("Check.").chunks
    parts = [{**look, "thoughtSignature": SIGNATURE}]
    assert chunk["candidates"] == [{"content": {"role": "model", "parts": parts}, "finishReason": "STOP"}]


def test_a_later_round_that_is_blocked_does_not_pass_for_complete():
    blocked = {
        "promptFeedback": {"blockReason": "SAFETY"},
        "usageMetadata": {"promptTokenCount": 1, "totalTokenCount": 1},
    }
    app, _ = canned(NATIVE, gemini(GEMINI_READ), [blocked])
    reply = app.say("Check.")
    assert (reply.finish, reply.chunks[-1]["promptFeedback"]) == ("OTHER", {"blockReason": "SAFETY"})


@pytest.mark.filterwarnings("ignore::UserWarning")
def test_arguments_that_vertex_streams_in_fragments():
    def fragments(name, *values, **more):
        parts = [{"partialArgs": [{"jsonPath": "$.key", "stringValue": v}], "willContinue": True} for v in values]
        calls = [{"functionCall": call} for call in [*parts, {}]]
        return [{"functionCall": {"name": name, "willContinue": True}, **more}, *calls]

    app, _ = canned(NATIVE, gemini(*fragments("read", "a", "b", thoughtSignature=SIGNATURE), *fragments("look", "x")))
    app.history = spell(GEMINI, [("user", "Check.")])
    parts = [part.model_dump(mode="json", exclude_none=True, by_alias=True) for c in app.begin() for part in c.parts]
    assert parts == fragments("look", "x", thoughtSignature=SIGNATURE)
    assert app.vault.asked == ["ab"]
