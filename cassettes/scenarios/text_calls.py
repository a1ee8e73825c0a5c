"""A server that does not parse its model's calls, so that they arrive as text."""

from cassettes.scenarios.weather import TOOL, cities_of, examples, question
from cassettes.stage import scenario
from cassettes.wires import STREAMED, WHOLE, Chat, Responses

WEATHER = {"Paris": "foggy", "London": "windy"}
MOST_ROUNDS = 3


def agent(wire, history, city, mode):
    """The usual loop: run each call and ask again, until a reply has none. Gives the cities looked up and the text."""
    looked_up = []
    history.append(question(wire, city))
    for _ in range(MOST_ROUNDS):
        reply = wire.ask(history, [TOOL], mode)
        if not reply.calls:
            history.append(wire.assistant(reply.text))
            return looked_up, reply.text
        history += wire.calls(*reply.calls)
        for each, asked in zip(reply.calls, cities_of(reply), strict=True):
            looked_up.append(asked)
            history.append(wire.result(each, WEATHER[asked]))
    raise AssertionError(f"no answer in {MOST_ROUNDS} rounds")


@scenario(Chat, Responses, parse_calls=False)
def call_as_text(stage, wire):
    """The bare agent takes markup for the answer. The guarded one runs the call and answers from its result."""
    for mode in (WHOLE, STREAMED):
        looked_up, text = agent(wire, examples(wire), "Paris", mode)
        assert looked_up == []
        assert text.startswith("<tool_call>") and "Paris" in text
        [bare] = stage.traffic()

        history = examples(wire)
        with stage.guarded() as events:
            for city, weather in WEATHER.items():
                assert agent(wire, history, city, mode) == ([city], f"It is {weather} in {city}.")
        guarded = stage.traffic()
        assert [exchange.status for exchange in guarded] == [200] * 4
        assert guarded[0].sent == bare.sent
        assert [event.rule for event in events if event.rule != "malformed-stream"] == ["call-as-text"] * 2
