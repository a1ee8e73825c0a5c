"""The built-in steps: each keeps its state for each choice, and no shortcut goes round one that is needed."""

import json
import tracemalloc
from collections import deque

import pytest
from canned import google_client, openai_client
from conversations import CHAT, GEMINI, RESPONSES, WIRES, begin, send, spell
from guard.test_stream_mending import calls, chat_stream, opens, piece
from hidden.canned_streams import SIGNATURE
from replies.seen import App, Seen, dumped, seen

import sdkguard
from sdkguard.state.stores import MemoryStore
from sdkguard.testing import call, error
from sdkguard.wires.chat import mend
from sdkguard.wires.chat.splice import ChatSplicer

HI = [("user", "Hi.")]
LONG_NAME = "harbour.tide " * 12
DECLARED = {"name": LONG_NAME, "parameters": {"type": "object", "properties": {"name": {"type": "string"}}}}


def tide() -> str:
    """Look up high water."""
    return "06:42"


def streamed(client, wire=CHAT, **more):
    return [dumped(chunk) for chunk in send(client, wire, spell(wire, HI), stream=True, **more)]


def sse(*events):
    return [f"data: {json.dumps(event)}\n\n".encode() for event in events]


def chunk(delta, index=0, finish=None):
    choice = {"index": index, "delta": delta, "finish_reason": finish}
    return {"id": "c", "object": "chat.completion.chunk", "created": 1, "model": "m", "choices": [choice]}


@pytest.mark.parametrize("stream", [False, True])
@pytest.mark.parametrize("wire", WIRES)
def test_an_alias_is_changed_back_in_the_name_and_nowhere_else(wire, stream):
    def model(request):
        [alias] = request.tools
        aliases.append(alias)
        return (
            error(400, "Invalid 'tools[0].name': string does not match pattern")
            if " " in alias
            else call(alias, name=alias)
        )

    aliases = []
    tools = {"tools": [{"type": "function", **({"function": DECLARED} if wire == CHAT else DECLARED)}]}
    tools = {"config": {"tools": [{"function_declarations": [DECLARED]}]}} if wire == GEMINI else tools
    assert App(wire, model, stream=stream).ask(**tools) == Seen(calls=[[LONG_NAME, {"name": aliases[-1]}]])
    assert aliases[-1] != LONG_NAME


@pytest.mark.parametrize("size", [1, 4, 100])
def test_an_alias_that_comes_in_pieces(size):
    tools = [{"type": "function", "function": {"name": "harbour.tide"}}]
    [tool] = sdkguard.repair({"messages": spell(CHAT, HI), "tools": tools}).body["tools"]
    first, *rest = [tool["function"]["name"][at : at + size] for at in range(0, len(tool["function"]["name"]), size)]
    deltas = calls(opens("a", first, index=0), *(piece(name=more, index=0) for more in rest), piece("{}", index=0))
    events = streamed(sdkguard.wrap(openai_client([chat_stream(deltas)], "api.openai.com")), tools=tools)
    named = [made for event in events for made in event["choices"][0]["delta"].get("tool_calls", ()) if "id" in made]
    assert seen(CHAT, events)[0].calls == [["harbour.tide", {}]]
    assert [made["function"]["name"] for made in named] == ["harbour.tide"]


def test_echoes_are_held_and_removed_for_each_choice():
    said = [("A ⟦re", 0), ("B ⟦", 1), ("f 1⟧ a", 0), ("x⟧", 1)]
    chunks = [chunk({"content": text}, index) for text, index in said] + [chunk({}, 0, "stop"), chunk({}, 1, "stop")]
    events = streamed(sdkguard.wrap(openai_client(sse(*chunks)), compress=True), n=2)
    assert seen(CHAT, events) == {0: Seen("A a"), 1: Seen("B ⟦x⟧")}


def test_each_candidate_is_remembered():
    def candidate(index, text):
        part = {"text": text, "thoughtSignature": SIGNATURE[index:] + "A" * index}
        return {"index": index, "content": {"role": "model", "parts": [part]}, "finishReason": "STOP"}

    frames = sse({"candidates": [candidate(0, "Six.")]}, {"candidates": [candidate(1, "Seven.")]})
    client = sdkguard.wrap(google_client(frames), store=MemoryStore())
    streamed(client, GEMINI)
    with sdkguard.capture(bodies=True) as events:
        send(client, GEMINI, spell(GEMINI, [*HI, ("model", "Seven."), ("user", "Sure?")]), stream=True)
    assert events[0].after["contents"][1]["parts"][0]["thoughtSignature"] == SIGNATURE[1:] + "A"


@pytest.mark.parametrize("beside", [{}, {"content": "."}])
def test_a_signature_among_plain_chunks_is_remembered(beside):
    signed = {"extra_content": {"google": {"thought_signature": SIGNATURE}}}
    deltas = [{"role": "assistant", "content": "S"}, {"content": "i"}, {**beside, **signed}, {"content": "x"}]
    client = sdkguard.wrap(openai_client(sse(*map(chunk, deltas), chunk({}, finish="stop"))), store=MemoryStore())
    text = seen(CHAT, streamed(client))[0].text
    with sdkguard.capture(bodies=True) as events:
        send(client, CHAT, spell(CHAT, [*HI, ("model", text), ("user", "Sure?")]), stream=True)
    assert events[0].after["messages"][1]["extra_content"] == signed["extra_content"]


def test_text_that_went_round_the_pipeline_is_not_sent_twice_after_a_bug(failing_open, monkeypatch):
    deltas = [{"role": "assistant"}, {"content": "S"}, {"content": "ix"}]
    client = sdkguard.wrap(openai_client(sse(*map(chunk, deltas), chunk({}, finish="stop"))), tools=[tide])
    feed = ChatSplicer.feed
    monkeypatch.setattr(
        ChatSplicer, "feed", lambda self, e: 1 / 0 if e["choices"][0]["finish_reason"] else feed(self, e)
    )
    assert seen(CHAT, streamed(client))[0] == Seen("Six")


def test_a_stream_of_text_gets_its_role():
    client = sdkguard.wrap(openai_client(sse(chunk({"content": "S"}), chunk({"content": "ix"}), chunk({}, 0, "stop"))))
    assert [event["choices"][0]["delta"].get("role") for event in streamed(client)] == ["assistant", None, None]


def test_text_deltas_follow_their_item_to_its_mended_index():
    at = {"output_index": 0, "item_id": "msg_1", "content_index": 0}
    events = [
        {"type": "response.output_item.added", "output_index": 0, "item": {"type": "reasoning", "id": "rs_1"}},
        {"type": "response.output_item.added", "output_index": 0, "item": {"type": "message", "id": "msg_1"}},
        *[{"type": "response.output_text.delta", **at, "delta": "Six"}] * 3,
        {"type": "response.incomplete", "response": {"status": "incomplete"}},
    ]
    got = streamed(sdkguard.wrap(openai_client(sse(*events))), RESPONSES)
    assert [event["output_index"] for event in got if "delta" in event] == [1, 1, 1]


def test_arguments_are_read_once_however_often_the_name_is_repeated(monkeypatch):
    read, pattern = [], mend._NESTING
    monkeypatch.setattr(
        mend, "_NESTING", type("", (), {"findall": lambda text: read.append(text) or pattern.findall(text)})
    )
    pieces = ['{"a":"', *['{\\"}'] * 50, '"}']
    content = chat_stream(calls(*(opens("a", "write", each, index=0) for each in pieces)))
    assert seen(CHAT, streamed(sdkguard.wrap(openai_client([content]))))[0].calls == [["write", {"a": '{"}' * 50}]]
    assert 200 < len("".join(read)) <= len("".join(pieces))


@sdkguard.reply_rule
def holds_everything(reply):
    reply.text.map_whole(str)
    reply.on_call(lambda made: None)


@pytest.mark.slow
@pytest.mark.parametrize("rules", [[], [holds_everything]], ids=["no rule", "held"])
@pytest.mark.parametrize("said", ["x" * 20_000, call("write", text="x" * 20_000)], ids=["text", "call"])
@pytest.mark.parametrize("wire", [CHAT, RESPONSES, GEMINI])
def test_memory_follows_the_content_and_not_the_number_of_deltas(wire, said, rules, cut_every):
    cut_every(20)
    recorder = App(wire, [said], stream=True)
    recorder.send()
    frames = recorder.provider.requests[0].chunks

    def peak(client):
        tracemalloc.start()
        try:
            deque(begin(client, wire, spell(wire, HI), stream=True), maxlen=0)
            return tracemalloc.get_traced_memory()[1]
        finally:
            tracemalloc.stop()

    bare, guarded = ((google_client if wire == GEMINI else openai_client)(frames) for _ in range(2))
    sdkguard.wrap(guarded, rules=rules, store=MemoryStore())
    send(guarded, wire, spell(wire, HI), stream=True)  # fills the caches
    assert peak(guarded) - peak(bare) < 15 * 20_000
