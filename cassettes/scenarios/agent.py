"""A tool-using agent that never trims its history, in a window that holds about ten rounds."""

import pytest

from cassettes.scenarios.weather import TOOL, call, question
from cassettes.stage import scenario
from cassettes.wires import Chat

CITIES = """
Paris London Berlin Madrid Lisbon Vienna Prague Dublin Athens Warsaw Cairo Tokyo Sydney Boston Chicago Denver Houston
Seattle Toronto Miami Delhi Beijing Seoul Bangkok Moscow Istanbul Geneva Munich Milan Venice Naples Glasgow Dallas
Atlanta Detroit Phoenix Montreal Vancouver Melbourne Singapore
""".split()  # noqa: SIM905
# Of a length that makes the window end inside a call's arguments, which is the harder way to fill it.
REPORT = (
    "Cloudy at first, then showers from the west. A fresh wind on the coast."
    " Mild for the time of year with clear spells at night."
)


def rounds(wire):
    """Asks about each city in turn, stores whatever comes back, and yields each reply."""
    history = [question(wire, "Oslo"), *wire.calls(call("Oslo")), wire.result(call("Oslo"), REPORT)]
    for city in CITIES:
        history.append(question(wire, city))
        reply = wire.ask(history, [TOOL])
        history += wire.calls(*reply.calls) if reply.calls else [wire.assistant(reply.text)]
        history += [wire.result(each, REPORT) for each in reply.calls]
        yield reply


@scenario(Chat)
def agent_bare(stage, wire):
    """The window cuts a call off, and the server refuses the next request for its arguments."""
    with pytest.raises(wire.error, match="Failed to parse tool call arguments"):
        list(rounds(wire))
    assert stage.statuses() == [200] * 10 + [500]


@scenario(Chat)
def agent_guarded(stage, wire):
    """The same agent runs to its end. The call that the window cuts off is delivered as it came."""
    with stage.guarded() as events:
        replies = list(rounds(wire))
    assert [len(reply.calls) for reply in replies] == [1] * 40
    # Which city the model names is its own affair: it now and then garbles one.
    cut_off = [number for number, reply in enumerate(replies, 1) if not reply.calls[0].arguments.endswith("}")]
    assert cut_off == [10]
    assert stage.statuses() == [200] * 10 + [500, 400] + [200] * 30
    assert {event.rule for event in events} == {"invalid-arguments", "context-overflow"}
