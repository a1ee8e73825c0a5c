"""Past the stated limits a request goes out unguarded, with an event."""

import pytest
from conversations import CHAT, GEMINI, HOST, KEY, WIRES, connect, orphaned, send, sound, spell

import sdkguard
from sdkguard.testing import Provider


def nested(depth):
    value = {}
    for _ in range(depth):
        value = {"inner": value}
    return value


@pytest.mark.parametrize("wire", WIRES)
def test_a_history_over_200_000_items_is_left_as_it_is(wire):
    body = {KEY[wire]: orphaned(wire) + spell(wire, [("user", "Go on.")]) * 199_999}
    fixed = sdkguard.repair(body, wire, HOST[wire])
    assert fixed.body is body
    assert [event.rule for event in fixed.events] == ["unreadable-request"]
    assert "200,000" in fixed.events[0].message


@pytest.mark.slow
def test_a_history_of_200_000_items_is_repaired():
    body = {"messages": orphaned(CHAT) + spell(CHAT, [("user", "Go on.")]) * 199_998}
    assert [event.rule for event in sdkguard.repair(body).events] == ["result-without-call"]


def test_values_nested_too_deeply_for_python_are_left_as_they_are():
    history = sound(GEMINI)
    history[-1]["parts"][0]["functionResponse"]["response"] = nested(200_000)
    body = {"contents": history}
    fixed = sdkguard.repair(body, GEMINI, HOST[GEMINI], max_input_tokens=100)
    assert fixed.body is body
    assert [event.rule for event in fixed.events] == ["unreadable-request"]


@pytest.mark.parametrize("options", [{}, {"max_input_tokens": 1_000_000}, {"compress": True}], ids=str)
def test_text_that_only_looks_like_deep_json_is_plain_text(options):
    history = sound(CHAT)
    history[1]["tool_calls"][0]["function"]["arguments"] = history[2]["content"] = "[" * 50_000 + "]" * 50_000
    provider = Provider()
    with sdkguard.capture() as events:
        send(sdkguard.wrap(connect(provider, CHAT), **options), CHAT, history)
    assert provider.requests[-1].body["messages"][-2:][0]["tool_calls"] == history[1]["tool_calls"]
    assert {event.rule for event in events} <= {"hidden-tool"}
