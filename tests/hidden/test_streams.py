"""Streams under hidden tools: what passes untouched, and shapes that the simulated provider does not make."""

import gzip
import json

import openai
import pytest
from conversations import CHAT, GEMINI, INTERACTIONS, RESPONSES, spell
from google import genai
from google.genai import errors
from hidden.app import (
    GPT,
    NATIVE,
    OPENROUTER,
    STEPS,
    WIRES,
    App,
    Seen,
    Vault,
    each,
    errors_of,
    hiding,
    steps_of,
    whole_and_streamed,
)
from hidden.canned_streams import (
    LOOK_STEP,
    READ_STEP,
    RESULT_STEP,
    SIGNATURE,
    THOUGHT,
    canned,
    chat,
    gemini,
    interaction,
    piece,
    responses,
    said,
)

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
    INTERACTIONS: (interaction("i1", READ_STEP, status="requires_action"), interaction("i2", said("Tw"))[:-1]),
    RESPONSES: (
        responses({"type": "function_call", "call_id": "c0", "name": "read", "arguments": '{"key":"a"}'}),
        responses(
            {"type": "message", "role": "assistant", "content": [{"type": "output_text", "text": "Tw"}]}, ended=False
        ),
    ),
}


@each(*WIRES)
def test_a_later_round_that_breaks_off_raises_and_gets_no_finish_reason(target):
    app, _ = canned(target, *BROKEN[target.wire])
    with pytest.raises((errors_of(target).APIConnectionError, errors.ServerError), match="ended before"):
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


@whole_and_streamed
def test_an_interaction_with_nothing_hidden_is_forwarded_byte_for_byte(stream):
    provider = Provider([["One.", X, call("read_all")]], split_bytes=7)
    interactions = sdkguard.wrap(STEPS.client(provider), tools=[Vault().read]).interactions
    with interactions.with_streaming_response.create(model=STEPS.model, input="Check.", stream=stream) as raw:
        assert raw.read() == provider.requests[0].response


@whole_and_streamed
def test_built_in_steps_beside_a_hidden_call_are_shown_replayed_and_put_back(stream):
    search = {"type": "google_search_call", "arguments": {"queries": ["tides"]}, "signature": "c2VhcmNo"}
    found = {"type": "google_search_result", "result": [{"search_suggestions": "x"}], "signature": "Zm91bmQ="}
    steps = [{"type": search["type"], "id": "s"}, search], [{"type": found["type"], "call_id": "s"}, found]
    first = interaction("i1", *steps, THOUGHT, READ_STEP, status="requires_action")
    app, bodies = canned(STEPS, first, interaction("i2", said("Done.")), interaction("i3", said("ok")), stream=stream)
    built_in = [{**search, "id": "s"}, {**found, "call_id": "s"}]
    assert app.say("Check.").items == [*built_in, said("Done.")]
    assert bodies[1]["input"][1:] == [*built_in, THOUGHT, READ_STEP, RESULT_STEP]
    chart = {"type": "model_output", "content": [{"type": "document", "uri": "files/chart"}]}
    app.history.append(chart)  # the application's own addition to the reply
    app.say("Thanks.")
    assert bodies[2]["input"][:-1] == [*bodies[1]["input"], said("Done."), chart]


def test_a_streamed_round_is_replayed_with_its_summary_citations_and_media():
    summary = [{"type": "thought_summary", "content": {"type": "text", "text": text}} for text in ("H", "m.")]
    cited, image = [{"type": "url_citation", "url": "http://localhost/"}], {"type": "image", "uri": "files/map"}
    deltas = {"type": "text", "text": "See:"}, {"type": "text_annotation_delta", "annotations": cited}, image
    first = interaction("i1", [THOUGHT, *summary], [{"type": "model_output"}, *deltas], READ_STEP)
    app, bodies = canned(STEPS, first, interaction("i2", said("Done.")))
    app.say("Check.")
    assert bodies[1]["input"][1:3] == [
        {**THOUGHT, "summary": [{"type": "text", "text": "Hm."}]},
        {"type": "model_output", "content": [{"type": "text", "text": "See:", "annotations": cited}, image]},
    ]


@pytest.mark.parametrize("arguments", ['{"key": "a', "nonsense"])
def test_a_hidden_call_whose_arguments_do_not_parse_does_not_run_with_its_defaults(arguments):
    asked = []

    def read(key: str = "everything") -> None:
        asked.append(key)

    broken = [{**READ_STEP, "arguments": {}}, {"type": "arguments_delta", "arguments": arguments}]
    app, _ = canned(STEPS, interaction("i1", broken, status="requires_action"), interaction("i2", said("Done.")))
    with sdkguard.using(tools=[read]):
        assert (app.say("Check.").calls, asked) == ([], [])


@whole_and_streamed
def test_an_interaction_echoes_only_the_callers_request_and_sums_each_output_count(stream):
    def usage(given, made):
        counts = {"total_input_tokens": given, "total_output_tokens": made, "total_thought_tokens": 1}
        by_modality = [{"modality": "text", "tokens": made}]
        return {**counts, "total_tokens": given + made + 1, "output_tokens_by_modality": by_modality}

    tools = [{"type": "function", "name": name} for name in ("look", "read")]
    first = interaction("i1", READ_STEP, status="requires_action", tools=tools, usage=usage(10, 2))
    echoes = {"tools": tools, "input": [RESULT_STEP], "previous_interaction_id": "i1"}
    second = interaction("i2", said("Done."), **echoes, usage=usage(20, 3))
    app, _ = canned(STEPS, first, second, stream=stream)
    last = app.say("Check.").chunks[-1]
    last = last.get("interaction", last)
    assert last.keys().isdisjoint({"input", "previous_interaction_id"})
    if not (stream and genai.__version__.startswith("2.")):  # its type for the last event has no `tools`
        assert last["tools"] == tools[:1]
    assert last["usage"].items() >= {**usage(20, 5), "total_thought_tokens": 2, "total_tokens": 27}.items()


def test_no_status_update_tells_of_a_hidden_call_and_the_last_event_repeats_only_what_was_shown():
    def update(status, **more):
        return {"event_type": "interaction.status_update", "interaction_id": "i", "status": status, **more}

    *first, ending = interaction("i1", said("One."), READ_STEP, status="requires_action")
    *second, last = interaction("i2", READ_STEP, LOOK_STEP, status="requires_action")
    last["interaction"]["steps"] = [READ_STEP, LOOK_STEP]
    checkpoint = update("in_progress", continuation_token="t")
    app, _ = canned(STEPS, [*first, update("requires_action"), ending], [*second, checkpoint, last])
    reply = app.say("Check.")
    assert reply.chunks[-1]["interaction"]["steps"] == reply.items == [said("One."), LOOK_STEP]
    assert "status_update" not in str(reply.chunks)


@pytest.mark.slow
def test_recorded_interactions_streams_are_joined(shared):
    """Each one follows a recorded round of two calls, and also goes before an answer with a call added to it."""
    paths = (shared / "corpus").glob("**/gemini-interactions.jsonl.gz")
    records = [json.loads(line) for path in paths for line in gzip.decompress(path.read_bytes()).splitlines()]
    texts = [record["response"] for record in records if record["stream"] and record["status"] == 200]
    streams = [[json.loads(line[5:]) for line in text.splitlines() if line.startswith("data: {")] for text in texts]
    [calling] = [events for events in streams if events[-1]["interaction"]["status"] == "requires_action"]
    assert len(streams) > 10

    def add(x: float, y: float) -> float:
        return x + y

    for events in (other for other in streams if other is not calling):
        app, bodies = canned(STEPS, calling, events)
        with sdkguard.using(tools=[add]):
            reply = app.say("Check.")
        ending = events[-1]["interaction"]
        assert (reply.items, reply.finish, reply.id) == (steps_of(events), ending["status"], ending["id"])
        assert bodies[1]["input"][1:-2] == steps_of(calling)
        assert [step["result"] for step in bodies[1]["input"][-2:]] == ["5.0", "30.0"]
        assert reply.usage[1] == sum(e[-1]["interaction"]["usage"]["total_output_tokens"] for e in (calling, events))
        if ending["status"] == "completed":
            added = {"event_type": "step.start", "index": len(reply.items), "step": READ_STEP}
            app, bodies = canned(STEPS, [*events[:-1], added, events[-1]], interaction("i2", said("Done.")))
            assert app.say("Check.").items == [*reply.items, said("Done.")]
            assert bodies[1]["input"][1:] == [*reply.items, READ_STEP, RESULT_STEP]
