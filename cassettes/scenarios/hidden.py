"""A tool that the model calls and the application never sees."""

import json

from cassettes.scenarios.weather import examples, question
from cassettes.stage import scenario
from cassettes.wires import EVERY_MODE, EVERY_WIRE


@scenario(*EVERY_WIRE, hosted=True)
def hidden_tool(stage, wire):
    """The caller gets one reply, whose text holds what only the tool knew."""
    asked = []

    def get_weather(city: str) -> str:
        """Get the weather in a city."""
        asked.append(city)
        return "foggy"

    history = [*examples(wire), question(wire, "Paris")]
    for mode in EVERY_MODE:
        asked.clear()
        with stage.guarded(tools=[get_weather]):
            reply = wire.ask(history, mode=mode)
        assert asked == ["Paris"]
        assert "foggy" in reply.text.lower()
        assert reply.calls == []
        assert ["foggy" in json.dumps(exchange.sent) for exchange in stage.traffic()] == [False, True]
