"""Requests that the server accepts."""

import pytest

from cassettes.scenarios.weather import TOOL, call, cities_of, examples, finished_round, question
from cassettes.stage import scenario
from cassettes.wires import EVERY_MODE, EVERY_WIRE, Chat, Responses


@scenario(*EVERY_WIRE, hosted=True)
def valid(stage, wire):
    """A valid request goes out as the bare SDK sends it, and the model's call comes back."""
    history = [*examples(wire), question(wire, "Paris")]
    for mode in EVERY_MODE:
        assert cities_of(wire.ask(history, [TOOL], mode)) == ["Paris"]
        with stage.guarded() as events:
            assert cities_of(wire.ask(history, [TOOL], mode)) == ["Paris"]
        bare, guarded = stage.traffic()
        assert guarded.sent == bare.sent
        mended = mode.stream and not stage.hosted and not isinstance(wire, Chat)
        assert {event.rule for event in events} == ({"malformed-stream"} if mended else set())


@scenario(Responses)
def stream_helper(stage, wire):
    """`responses.stream()` raises on llama.cpp's events for parallel calls, and works once they are mended."""

    def streamed(history):
        with wire.client.responses.stream(**wire.request(history, [TOOL])) as stream:
            deltas = [event for event in stream if event.type == "response.function_call_arguments.delta"]
            reply = wire.read(stream.get_final_response())
        assert list({d.output_index: d.snapshot for d in deltas}.values()) == [c.arguments for c in reply.calls]
        return reply

    history = [*finished_round(wire, "Oslo", "Bern"), *finished_round(wire, "Rome", "Madrid")]
    history.append(question(wire, "Paris", "London"))
    with pytest.raises((AttributeError, TypeError, RuntimeError)):  # by the SDK's version
        streamed(history)
    with stage.guarded():
        assert cities_of(streamed(history)) == ["Paris", "London"]
    assert stage.statuses() == [200, 200]


@scenario(*EVERY_WIRE, hosted=True)
def unpaired(stage, wire):
    """The server accepts what pairing fills in. Only hosted providers refuse the bare request."""
    history = [
        *examples(wire),
        question(wire, "Bern"),
        *wire.calls(call("Bern")),
        question(wire, "Madrid"),
        wire.assistant("I will look."),
        wire.result(call("Madrid")._replace(name="get_forecast"), "windy"),
        wire.assistant("It is windy in Madrid."),
        question(wire, "Paris"),
    ]
    if stage.hosted:
        with pytest.raises(wire.error):
            wire.ask(history, [TOOL])
        assert stage.statuses() == [400]
    with stage.guarded() as events:
        assert cities_of(wire.ask(history, [TOOL])) == ["Paris"]
    assert stage.statuses() == [200]
    assert {event.rule for event in events} >= {"call-without-result", "result-without-call"}
