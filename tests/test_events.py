import copy
import logging
import pickle

import pytest
from conversations import CHAT, begin, long_run, orphaned, send, spell

import sdkguard
from sdkguard import Event
from sdkguard.testing import Provider, call

TWO_FAULTS = spell(CHAT, [("user", "Two faults."), ("results", ("a", "x")), ("calls", "b")])


def moon() -> str:
    """The phase of the moon."""
    return "full"


def test_a_request_id_covers_one_call_with_its_retries():
    provider = Provider(window=1500)
    client = sdkguard.wrap(provider.openai())
    with sdkguard.capture() as events:
        send(client, CHAT, [*long_run(CHAT), *spell(CHAT, [("calls", "b")])])
        assert [request.status for request in provider.requests] == [400, 200]
        send(client, CHAT, orphaned(CHAT))
    assert [event.rule for event in events] == ["call-without-result", "context-overflow", "result-without-call"]
    assert events[0].request_id == events[1].request_id != events[2].request_id


def test_a_stream_reports_to_the_capture_that_it_began_in():
    client = sdkguard.wrap(Provider([call("moon"), "Full."]).openai(), tools=[moon])
    with sdkguard.capture() as opening:
        stream = begin(client, CHAT, spell(CHAT, [("user", "Moon?")]), stream=True)
    with sdkguard.capture() as reading:
        list(stream)
    assert any("moon ran" in event.message for event in opening)
    assert reading == []


def test_captured_bodies_do_not_change_with_the_applications_history():
    body = {"messages": orphaned(CHAT)}
    original = copy.deepcopy(body)
    with sdkguard.capture(bodies=True) as events:
        after = copy.deepcopy(sdkguard.repair(body).body)
    body["messages"][0]["content"] = "Edited."
    body["messages"].pop()
    assert (events[0].before, events[0].after) == (original, after)


def test_the_events_of_one_call_share_one_copy_of_the_bodies():
    with sdkguard.capture(bodies=True) as events:
        sdkguard.repair({"messages": TWO_FAULTS})
    assert events[0].before is events[1].before
    assert events[0].after is events[1].after


def test_a_body_of_any_depth_can_be_captured_and_shown():
    deep = []
    for _ in range(300_000):
        deep = [deep]
    with sdkguard.capture(bodies=True) as events:
        fixed = sdkguard.repair({"messages": [*orphaned(CHAT), {"role": "user", "content": "x", "extra": deep}]})
    assert events[0].before["messages"][-1]["extra"] is not deep
    assert "nested too deeply" in fixed._repr_html_()


def test_bodies_reach_neither_on_event_nor_a_repr():
    heard = []
    with sdkguard.capture(bodies=True) as events:
        fixed = sdkguard.repair({"messages": orphaned(CHAT)}, on_event=heard.append)
    assert heard == events
    assert (heard[0].before, heard[0].after) == (None, None)
    assert "high water" not in f"{events!r} {events[0]} {fixed!r}"


def test_events_survive_pickling():
    events = sdkguard.repair({"messages": TWO_FAULTS}).events
    assert len(events) == 2
    assert pickle.loads(pickle.dumps(events)) == events


def test_an_event_prints_as_one_plain_line():
    event = Event("rule", "dropped 'é\nWARNING \x1b[2J\ud800'", "messages[0].a\rb")
    assert str(event) == r"rule at messages[0].a\rb: dropped 'é\nWARNING \x1b[2J\ud800'"


def test_a_raising_callback_is_not_called_again_in_that_call():
    heard = []
    fixed = sdkguard.repair({"messages": TWO_FAULTS}, on_event=lambda event: heard.append(event) or {}["PRIVATE"])
    assert len(heard) == 1
    assert [event.message for event in fixed.events if event.rule == "guard-error"] == ["on_event raised KeyError"]
    assert len(fixed.events) == 3


def test_a_raising_log_filter_costs_an_event_and_not_the_call(caplog, monkeypatch):
    monkeypatch.setattr(logging.getLogger("sdkguard"), "filters", [lambda record: 1 / 0])
    with caplog.at_level(logging.INFO, "sdkguard"):
        fixed = sdkguard.repair({"messages": spell(CHAT, [("user", "A raising filter."), ("calls", "a")])})
    assert [event.rule for event in fixed.events] == ["call-without-result", "guard-error"]
    assert len(fixed.body["messages"]) == 3


def test_the_memory_of_what_was_logged_is_bounded(caplog, monkeypatch):
    monkeypatch.setattr("sdkguard.events.reporter._MOST_LOGGED", 3)
    monkeypatch.setattr("sdkguard.events.reporter._logged", logged := {})
    with caplog.at_level(logging.INFO, "sdkguard"):
        for n in range(8):
            sdkguard.repair({"messages": spell(CHAT, [("user", f"Opening {n}"), ("calls", "a")])})
    assert len(caplog.records) == 8
    assert len(logged) <= 3


@pytest.mark.parametrize("wire", ["chat", None, ["openai-chat"]])
def test_repair_lists_the_wires_for_one_that_it_does_not_know(wire):
    with pytest.raises(ValueError, match="wire must be one of openai-chat, "):
        sdkguard.repair({"messages": []}, wire)


def test_a_log_line_names_its_source_rule_place_and_model(caplog):
    body = {"model": "m", "messages": spell(CHAT, [("results", ("a", "x")), ("user", "A log line.")])}
    [event] = sdkguard.repair(body).events
    about = "(model 'm', host 'api.openai.com')"
    assert caplog.messages == [f"sdkguard: result-without-call at messages[0]: {event.message} {about}"]


def test_report_mode_captures_the_request_that_it_would_have_sent():
    provider = Provider(accept=["result-without-call"])
    with sdkguard.capture(bodies=True) as events:
        send(sdkguard.wrap(provider.openai(), mode="report"), CHAT, orphaned(CHAT))
    assert events[0].before == provider.requests[0].body
    assert [message["role"] for message in events[0].after["messages"]] == ["user", "assistant", "tool"]
