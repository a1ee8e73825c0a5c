"""References and notes never reach the application, even when the model repeats them."""

import json

import pytest
from canned import google_client, openai_client
from context.app import TASK, App
from conversations import CHAT, GEMINI, INTERACTIONS, RESPONSES, WIRES, begin, send, spell, text_of

import sdkguard

every_wire = pytest.mark.parametrize("wire", WIRES)
ECHO = "⟦ref 12⟧ Berth 3 is ⟦note: ref 2 to ref 9 went.⟧ deep; ⟦x⟧ and ⟦re: y⟧ stay, as does ⟦re"
CLEAN = "Berth 3 is deep; ⟦x⟧ and ⟦re: y⟧ stay, as does ⟦re"


def events(wire, pieces):
    if wire == CHAT:
        base = {"id": "c", "object": "chat.completion.chunk", "created": 1, "model": "m"}
        choices = [{"delta": {"role": "assistant"}}, *({"delta": {"content": piece}} for piece in pieces)]
        return [{**base, "choices": [{"index": 0, **c}]} for c in (*choices, {"delta": {}, "finish_reason": "stop"})]
    if wire == GEMINI:
        candidates = [{"content": {"role": "model", "parts": [{"text": piece}]}} for piece in pieces]
        candidates[-1]["finishReason"] = "STOP"
        return [{"candidates": [candidate]} for candidate in candidates]
    if wire == INTERACTIONS:
        return [
            {"event_type": "step.start", "index": 0, "step": {"type": "model_output"}},
            *({"event_type": "step.delta", "index": 0, "delta": {"type": "text", "text": piece}} for piece in pieces),
            {"event_type": "step.stop", "index": 0},
            {"event_type": "interaction.completed", "interaction": {"id": "v1_1", "status": "completed"}},
        ]
    part = {"type": "output_text", "text": "".join(pieces), "annotations": []}
    item = {"type": "message", "id": "msg_1", "role": "assistant", "status": "completed", "content": [part]}
    place = {"item_id": "msg_1", "output_index": 0, "content_index": 0}
    return [
        {"type": "response.created", "response": {"id": "resp_1", "output": []}},
        {"type": "response.output_item.added", "output_index": 0, "item": {**item, "content": []}},
        {"type": "response.content_part.added", **place, "part": {**part, "text": ""}},
        *({"type": "response.output_text.delta", **place, "delta": piece} for piece in pieces),
        {"type": "response.output_text.done", **place, "text": part["text"]},
        {"type": "response.content_part.done", **place, "part": part},
        {"type": "response.output_item.done", "output_index": 0, "item": item},
        {"type": "response.completed", "response": {"id": "resp_1", "status": "completed", "output": [item]}},
    ]


def frames(wire, pieces):
    return [f"data: {json.dumps(event)}\n\n".encode() for event in events(wire, pieces)]


def streamed(wire, chunks):
    client = sdkguard.wrap((google_client if wire in (GEMINI, INTERACTIONS) else openai_client)(chunks), compress=True)
    return client, spell(wire, [("user", TASK)])


@every_wire
@pytest.mark.parametrize("stream", [False, True])
def test_echoes_are_removed_and_reported(wire, stream):
    app = App(wire, [("user", TASK)], model=lambda request: ECHO, compress=True)
    reply = send(app.client, wire, app.history, stream=stream)
    assert text_of(wire, reply) == CLEAN
    assert ("ref 12" in repr(reply), sum("echoed" in event.message for event in app.events)) == (False, 1)


@pytest.mark.slow
@every_wire
def test_the_outcome_does_not_depend_on_where_the_chunks_are_split(wire):
    splits = [[ECHO[:at], ECHO[at:]] for at in (*range(1, 11), *range(20, 30, 2), 47, 48, 49, len(ECHO) - 1)]
    splits += [[ECHO[at : at + size] for at in range(0, len(ECHO), size)] for size in (1, 2, 3, 7)]
    splits.append(["⟦re", "", "f 12⟧", "", ECHO[8:]])
    chunks = []
    client, history = streamed(wire, chunks)
    for pieces in splits:
        chunks[:] = frames(wire, pieces)
        assert text_of(wire, send(client, wire, history, stream=True)) == CLEAN, pieces


@pytest.mark.parametrize("wire", [CHAT, GEMINI])
def test_other_text_is_not_held_back(wire):
    chunks = iter(frames(wire, ["Berth ⟦", "x⟧ is", " deep", "."]))
    client, history = streamed(wire, chunks)
    text = ""
    for chunk in begin(client, wire, history, stream=True):
        if (text := text + text_of(wire, [chunk])) == "Berth ⟦x⟧ is":
            break
    assert b"deep" in next(chunks)


def test_text_that_only_begins_like_a_note_is_delivered():
    text = "⟦note: " + "word " * 150
    client, history = streamed(RESPONSES, frames(RESPONSES, [text[at : at + 50] for at in range(0, len(text), 50)]))
    assert text_of(RESPONSES, send(client, RESPONSES, history, stream=True)) == text


@every_wire
def test_without_compress_a_reply_is_never_touched(wire):
    assert App(wire, [("user", TASK)], model=lambda request: ECHO).send() == ECHO
