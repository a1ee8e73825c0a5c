"""Reasoning flows live, and is not yet output: the next attempt continues the caller's stream."""

import json

import pytest
from conversations import CHAT, GEMINI, INTERACTIONS, RESPONSES, spell
from failures.host import ANSWER, ASK, OVERLOADED, Attempt, Host

GOOD = Attempt(ANSWER, "Again.")
bad_ends = pytest.mark.parametrize("end", ["stop", "close", "drop", OVERLOADED], ids=str)


def note(key: str) -> str:
    """Read a note."""
    return "Six."


def test_reasoning_reaches_the_caller_before_the_next_frame_is_read(wire):
    host = Host(wire, GOOD)
    next(chunk for chunk in host.begin() if "Again." in chunk.model_dump_json())
    assert host.read == {CHAT: 2, RESPONSES: 3, GEMINI: 1, INTERACTIONS: 3}[wire]


@bad_ends
def test_the_caller_sees_both_thoughts_and_one_answer(wire, aio, end):
    host = Host(wire, Attempt(thought="First.", end=end), GOOD, aio=aio)
    got = host.ask()
    said = json.dumps(host.chunks)
    assert (got.text, got.finish, said.index("First.") < said.index("Again.")) == (ANSWER, "stop", True)


@bad_ends
@pytest.mark.parametrize("tools", [[], [note]])
def test_the_chat_helper_adds_up_one_message(end, tools):
    host = Host(CHAT, Attempt(thought="First.", end=end), GOOD, tools=tools)
    with host.client.chat.completions.stream(model="m", messages=spell(CHAT, ASK)) as stream:
        chunks = [event.chunk for event in stream if event.type == "chunk"]
        message = stream.get_final_completion().choices[0].message
    assert (message.role, message.reasoning_content, message.content) == ("assistant", "First.Again.", ANSWER)
    assert {chunk.id for chunk in chunks} == {"chat_1"}
    assert [chunk.choices[0].finish_reason for chunk in chunks].count("stop") == 1


def test_reasoning_details_of_two_attempts_are_not_fused():
    def thinking(text):
        detail = {"type": "reasoning.text", "index": 0, "text": text}
        return ({"choices": [{"index": 0, "delta": {"reasoning_details": [detail]}}]},)

    host = Host(CHAT, Attempt(extra=thinking("First.")), Attempt(ANSWER, extra=thinking("Again.")))
    host.ask()
    details = [each for chunk in host.chunks for each in chunk["choices"][0]["delta"].get("reasoning_details", ())]
    assert [detail["index"] for detail in details] == [0, 1]


@bad_ends
@pytest.mark.parametrize("tools", [[], [note]])
def test_the_responses_helper_sees_one_response_and_the_next_turn_continues_the_real_one(end, tools):
    bad = Attempt(thought="First.", end=end)
    host = Host(RESPONSES, Attempt(thought="Zeroth.", end="drop"), bad, GOOD, tools=tools)
    with host.client.responses.stream(model="m", input="When?") as stream:
        events, final = list(stream), stream.get_final_response()
    assert [event.sequence_number for event in events] == list(range(len(events)))
    for stage in ("added", "done"):
        assert [e.output_index for e in events if e.type == f"response.output_item.{stage}"] == [0, 1, 2, 3]
    thoughts = [e.item.summary[0].text for e in events if e.type.endswith("item.done") and e.item.type == "reasoning"]
    assert thoughts == ["Zeroth.", "First.", "Again."]
    assert (final.id, final.output_text, len(final.output)) == ("resp_1", ANSWER, 2)
    host.ask(previous_response_id=final.id)
    assert host.bodies[-1]["previous_response_id"] == "resp_3"


@bad_ends
def test_an_interaction_has_its_steps_in_order_and_ends_on_the_real_id(end):
    host = Host(INTERACTIONS, Attempt(thought="First.", end=end), GOOD)
    host.ask()
    kinds = [(chunk["event_type"], chunk.get("index")) for chunk in host.chunks[1:-1]]
    assert kinds == [(f"step.{stage}", index) for index in range(3) for stage in ("start", "delta", "stop")]
    assert host.chunks[-1]["interaction"]["id"] == "int_2"


@bad_ends
def test_a_gemini_chat_keeps_the_turn(end):
    host = Host(GEMINI, Attempt(thought="First.", end=end), GOOD)
    chat = host.client.chats.create(model="gemini-2.5-flash")
    list(chat.send_message_stream("When?"))
    assert ANSWER in str(chat.get_history(curated=True))


def test_a_long_run_of_empty_chunks_is_let_out_and_can_still_be_followed_by_another_attempt():
    idle = {"id": "chat_1", "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}}]}
    host = Host(CHAT, Attempt(end="drop", extra=(idle,) * 200), GOOD)
    assert host.ask().text == ANSWER
    assert len(host.chunks) > 150
