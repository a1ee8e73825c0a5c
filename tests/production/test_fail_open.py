"""A bug anywhere in the guard costs an event, and the call ends as the bare SDK's would."""

import itertools
import sys
from pathlib import Path

import pytest
from conversations import CHAT, GEMINI, INTERACTIONS, OLD_GOOGLE, RESPONSES, WIRES, connect, send, sound, text_of

import sdkguard
from sdkguard.rules import RULES, engine
from sdkguard.state.stores import MemoryStore
from sdkguard.testing import Provider, call, think

pytestmark = pytest.mark.usefixtures("failing_open")

PACKAGE = str(Path(sdkguard.__file__).parent)
ANSWER = "High water is at 06:42."
MODEL = {CHAT: "gpt-4o", RESPONSES: "gpt-5", GEMINI: "gemini-2.5-flash", INTERACTIONS: "gemini-2.5-flash"}
# What only carries bytes between the SDK and the flow is the safety net itself. It is fuzzed instead.
NET = (
    "/sdks/",
    "/testing/",
    "/flow/guard.py",
    "/effects.py",
    "/settings.py",
    "/switch.py",
    ":Reporter.__init__",
    ":Tally.__init__",
    ":new_request_id",
    "/wires/sse.py",
)


class Bug(Exception):
    pass


def tide() -> str:
    """Look up high water."""
    return "06:42"


def model(request):
    wanted = "tide" in request.tools and not any(made.name == "tide" for made in request.calls)
    return call("tide") if wanted and not request.tools_off else [think("A table."), ANSWER]


def traced(function, on_call):
    def trace(frame, event, argument):
        if frame.f_code.co_filename.startswith(PACKAGE) and "<" not in frame.f_code.co_name:
            on_call(frame.f_code)

    previous = sys.gettrace()
    sys.settrace(trace)
    try:
        return function()
    finally:
        sys.settrace(previous)


SETUPS = ({}, {"tools": [tide]}, {"compress": True, "max_input_tokens": 5000})


def attempt(client, wire, stream, on_call):
    with sdkguard.using(store=MemoryStore()), sdkguard.capture() as events:
        reply = traced(lambda: send(client, wire, sound(wire), stream=stream, model=MODEL[wire]), on_call)
    return text_of(wire, reply), events


def sabotaged(client, wire, stream, victim):
    def sabotage(code):
        if code is victim:
            raise Bug

    try:
        text, events = attempt(client, wire, stream, sabotage)
    except Bug:
        return "the call failed"
    return text, sum("raised Bug" in event.message for event in events)


@pytest.mark.slow
@pytest.mark.parametrize("stream", [False, True])
def test_a_bug_in_any_function_costs_one_event(stream):
    """Each function that a call reaches raises in turn, on the first wire and options that reach it."""
    outcomes = {}
    for options, wire in itertools.product(SETUPS, WIRES[:-1] if OLD_GOOGLE else WIRES):
        client, reached = sdkguard.wrap(connect(Provider(model), wire), **options), {}
        attempt(client, wire, stream, lambda code: None)  # fills the caches
        assert attempt(client, wire, stream, reached.setdefault)[0] == ANSWER
        for victim in reached:
            name = f"{victim.co_filename.removeprefix(PACKAGE)}:{victim.co_qualname}"
            if name not in outcomes and not any(part in name for part in NET):
                outcomes[name] = wire, sabotaged(client, wire, stream, victim)
    assert len(outcomes) > 150
    wrong = [f"{name} {outcome}" for name, outcome in outcomes.items() if outcome[1] != (ANSWER, 1)]
    assert not wrong, "\n".join(wrong)


@pytest.mark.parametrize("rule", [rule for rule in RULES if rule.repair], ids=lambda rule: rule.name)
def test_a_rule_that_raises_halfway_changes_nothing(rule, monkeypatch):
    def broken(request):
        request.replace(request.entries[0])
        request.set("temperature", 2)
        raise Bug("When is high water?")

    monkeypatch.setitem(vars(rule), "repair", broken)
    monkeypatch.setitem(vars(rule), "always", True)
    for regular in ("chat.request.Chat", "responses.request.Responses"):  # a sound history would skip most rules
        monkeypatch.setattr(f"sdkguard.wires.{regular}.is_well_formed", lambda *_: False)
    monkeypatch.setattr(engine, "_active", engine._active.__wrapped__)
    wire, provider = rule.wires[0], Provider([ANSWER] * 2)
    client = connect(provider, wire)
    send(client, wire, sound(wire))
    with sdkguard.capture() as events:
        assert text_of(wire, send(sdkguard.wrap(client), wire, sound(wire))) == ANSWER
    bare, guarded = provider.requests
    assert guarded.raw == bare.raw
    [event] = events
    assert event.rule == "guard-error"
    assert event.message.startswith(f"the rule {rule.name} raised Bug at test_fail_open.py:")
