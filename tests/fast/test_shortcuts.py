"""Skipping work on a regular history, or on a call that needs nothing, changes no outcome."""

import json

import pytest
from conversations import CHAT, KEY, RESPONSES, long_run, send, sound, spell
from fast.wire import Line, examples, httpx, recorded
from hypothesis import given
from hypothesis import strategies as st

import sdkguard
from sdkguard.config.options import Options
from sdkguard.events.reporter import Reporter
from sdkguard.history import well_formed
from sdkguard.history.pairing import Pairing, pair
from sdkguard.history.request import Request
from sdkguard.rules.engine import run_rules
from sdkguard.state.route import Route
from sdkguard.state.stores import MemoryStore
from sdkguard.testing import Provider, call
from sdkguard.wires import WIRES
from sdkguard.wires.base import Wire

both_wires = pytest.mark.parametrize("wire", [CHAT, RESPONSES])
TURNS = [("user", "a"), ("calls", "1", "2"), ("results", ("1", "a"), ("2", "b")), ("model", "b"), ("user", "c")]
VALUES = [None, "", " ", [], {}, 1, "1", "2", "user", "assistant", "tool", "reasoning", "message", [{}], [1]]
FIELDS = ["role", "type", "content", "tool_calls", "tool_call_id", "call_id", "id", "name", "function", "output"]
THOUGHT = {"type": "reasoning", "id": "rs_1", "summary": []}


def agrees(wire, body):
    """Whether the history is regular. If so, the rules that are skipped find nothing in it."""
    if not well_formed.is_well_formed(WIRES[wire], body):
        return False
    assert pair(WIRES[wire], WIRES[wire].entries(body), False) == Pairing()
    settled = {rule: list(details) for rule, details in well_formed._SKIPPABLE.items() if details}
    request = Request(Route(WIRES[wire], "", ""), Options(), body, WIRES[wire].entries(body), settled)
    run_rules(request, Reporter("", body, None))
    assert request.findings == []
    return True


def variants(items):
    """The history with each single change to its order or to one field."""
    for at, item in enumerate(items):
        before, after = items[:at], items[at + 1 :]
        yield from (before + after, [*before, item, item, *after], [*before, THOUGHT, item, *after], items[:at])
        yield before + after[:1] + [item] + after[1:]
        yield from ([*before, changed, *after] for changed in changes(item))


def changes(item):
    for field in FIELDS:
        if field in item:
            yield {key: value for key, value in item.items() if key != field}
        if field in item or field in ("tool_calls", "id", "type"):
            yield from ({**item, field: value} for value in VALUES)
    for inner in changes(item["tool_calls"][0]) if "tool_calls" in item else ():
        yield {**item, "tool_calls": [inner, *item["tool_calls"][1:]]}
    for inner in changes(item["function"]) if "function" in item else ():
        yield {**item, "function": inner}


def start(wire):
    items = spell(wire, TURNS)
    return items if wire == CHAT else [items[0], THOUGHT, {**items[1], "id": "fc_1"}, *items[2:]]


@both_wires
def test_every_single_change_to_a_regular_history(wire):
    verdicts = [agrees(wire, {KEY[wire]: items}) for items in variants(start(wire))]
    assert 100 < sum(verdicts) < len(verdicts) - 100
    assert not agrees(wire, {KEY[wire]: spell(wire, [("calls", "1", "1"), ("results", ("1", "a"), ("1", "b"))])})


@both_wires
@examples(60)
@given(data=st.data())
def test_any_order_of_its_items(wire, data):
    runs = [start(wire)[a:b] for a in range(8) for b in range(a + 1, 9)]
    agrees(wire, {KEY[wire]: [item for run in data.draw(st.lists(st.sampled_from(runs), max_size=3)) for item in run]})


@pytest.mark.slow
@both_wires
@examples(40)
@given(data=st.data(), model=st.sampled_from(["gpt-4o", "gpt-5", "o3", "gemini-3-flash-preview"]))
def test_a_client_sends_what_the_whole_flow_would(wire, data, model):
    history = data.draw(st.just(start(wire)) | st.sampled_from(list(variants(start(wire)))))
    tool = {"type": "function", "name": "a.b", "function": {"name": "a.b"}}
    optional = {"temperature": st.just(0.5), "max_tokens": st.just(9), "tools": st.just([tool])}
    more = {"model": model, **data.draw(st.fixed_dictionaries({}, optional=optional))}
    line, outcomes = Line("chat" if wire == CHAT else "responses", store=MemoryStore()), []
    for is_well_formed in (WIRES[wire].is_well_formed, lambda history: False):
        with pytest.MonkeyPatch.context() as patch, sdkguard.capture() as events:
            patch.setattr(type(WIRES[wire]), "is_well_formed", staticmethod(is_well_formed))
            outcomes.append((line.outcome(history, extra_body=more), list(map(str, events))))
    assert outcomes[0] == outcomes[1]


@both_wires
def test_recorded_requests(wire, shared):
    verdicts = [agrees(wire, exchange["request"]) for exchange in recorded(shared, wire, 10)]
    assert sum(verdicts) > len(verdicts) / 4


@both_wires
@pytest.mark.parametrize("stream", [False, True])
def test_a_regular_history_is_never_read_for_openai(wire, stream, monkeypatch):
    """A new rule that reads it before sending belongs in regular.py's table, or the speed is lost."""
    monkeypatch.setattr(Wire, "entries", None)
    provider = Provider(["Six."])
    send(sdkguard.wrap(provider.openai(), store=MemoryStore()), wire, long_run(wire, 3), stream=stream)
    assert [request.status for request in provider.requests] == [200]


@both_wires
def test_a_call_is_found_again_after_a_history_of_many_batches(wire):
    """It is kept under a hash that was made in batches, and looked for under one that is made span by span."""
    history, provider = spell(wire, TURNS * 40), Provider([call("tide").with_options(id="c9"), "Six."])
    client = sdkguard.wrap(provider.openai(), store=MemoryStore())
    send(client, wire, history)
    send(client, wire, history + spell(wire, [("results", ("c9", "06:42"))]))
    assert b'"name":"tide"' in provider.requests[-1].raw


def test_what_another_call_learns_meanwhile_is_not_taken_for_sent():
    """Both calls are refused, but the second has learned the cure by the time that the first hears of it."""
    line, history = Line("chat", store=MemoryStore()), [{"role": "developer", "content": "a"}, *sound(CHAT)]
    refusal = {"error": {"message": "messages[0].role: unknown variant `developer`, expected one of `system`, `user`"}}

    def answer():
        refused = json.loads(line.sent[-1])["messages"][0]["role"] == "developer"
        if len(line.sent) == 1:
            line.call(history)
        return httpx.Response(400, json=refusal) if refused else None

    line.before_reply = answer
    line.call(history)
    assert [json.loads(body)["messages"][0]["role"] for body in line.sent] == ["developer"] * 2 + ["system"] * 2
