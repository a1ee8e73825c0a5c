"""A history that is larger than the window."""

import json

import pytest

from cassettes.scenarios.weather import TOOL, cities_of, examples, finished_round, question
from cassettes.stage import scenario
from cassettes.wires import EVERY_MODE, EVERY_WIRE

REPORT = "cloudy at first, with showers from the west by noon, a fresh wind on the coast and clear spells at night"


@scenario(*EVERY_WIRE)
def overflow(stage, wire):
    """One refusal is paid, the caller gets one reply, and the next turn is not refused."""
    old = ["Bern", "Cork", "Kiev", "Lima", "Riga", "Doha", "Baku", "Suva"]
    history = [item for city in old for item in finished_round(wire, city, weather=REPORT)]
    history += [*examples(wire), question(wire, "Paris")]
    for mode in EVERY_MODE:
        with pytest.raises(wire.error, match="exceeds the available context size"):
            wire.ask(history, [TOOL], mode)
        with stage.guarded() as events:
            reply = wire.ask(history, [TOOL], mode)
            assert cities_of(reply) == ["Paris"]
            later = [*history, *wire.calls(*reply.calls), wire.result(reply.calls[0], "foggy")]
            assert "foggy" in wire.ask(later, [TOOL], mode).text
        traffic = stage.traffic()
        assert [exchange.status for exchange in traffic] == [400, 400, 200, 200]
        assert "Cork" not in json.dumps(traffic[-1].sent)
        assert any(event.rule == "context-overflow" and event.lossy for event in events)


@scenario(*EVERY_WIRE)
def nothing_fits(stage, wire):
    """The question itself is never cut, so the SDK's own error reaches the caller."""
    with stage.guarded(), pytest.raises(wire.error, match="exceeds the available context size") as raised:
        wire.ask([wire.user(f"Is it {REPORT}? " * 50)])
    assert stage.statuses() == [400]
    assert "sdkguard" in raised.value.__notes__[0]
