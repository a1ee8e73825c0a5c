"""Histories that llama.cpp refuses, and that the guard cures."""

import re

import pytest

from cassettes.scenarios.weather import TOOL, call, cities_of, examples, finished_round, question
from cassettes.stage import scenario
from cassettes.wires import STREAMED, WHOLE, Chat, Responses

PIXEL = (
    "data:image/png;base64,"
    "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNkYPhfDwAChwGA60e6kgAAAABJRU5ErkJggg=="
)


def cured(stage, wire, history, status, wording, rule, **options):
    """Bare, `history` is refused. Guarded, the refusal is paid once. Gives the replies, whole and streamed."""
    with pytest.raises(wire.error, match=re.escape(wording)):
        wire.ask(history, [TOOL])
    assert stage.statuses() == [status]
    with stage.guarded(**options) as events:
        replies = [wire.ask(history, [TOOL], mode) for mode in (WHOLE, STREAMED)]
    assert stage.statuses() == [status, 200, 200]
    assert {event.rule for event in events} - {"malformed-stream"} == {rule}
    return replies


def cured_earlier_turn(stage, wire, broken, *refusal, **options):
    """The damage is in the past, and the question of now gets its answer."""
    for reply in cured(stage, wire, [*broken, *examples(wire), question(wire, "Paris")], *refusal, **options):
        assert cities_of(reply) == ["Paris"]


def round_with_arguments(wire, arguments):
    asked, _, *rest = finished_round(wire, "Bern")
    return [asked, *wire.calls(call("Bern")._replace(arguments=arguments)), *rest]


@scenario(Chat, Responses)
def cut_arguments(stage, wire):
    broken = round_with_arguments(wire, '{"city": "Be')
    cured_earlier_turn(stage, wire, broken, 500, "missing closing quote", "invalid-arguments")


@scenario(Chat, Responses)
def empty_arguments(stage, wire):
    broken = round_with_arguments(wire, "")
    cured_earlier_turn(stage, wire, broken, 500, "attempting to parse an empty input", "invalid-arguments")


@scenario(Chat, Responses)
def image(stage, wire):
    """The model has no eyes. An image of an earlier turn gives way to a note."""
    parts = [{"type": "text", "text": "My view."}, {"type": "image_url", "image_url": {"url": PIXEL}}]
    if isinstance(wire, Responses):
        parts = [{"type": "input_text", "text": "My view."}, {"type": "input_image", "image_url": PIXEL}]
    broken = [wire.user(parts), wire.assistant("Thank you.")]
    cured_earlier_turn(stage, wire, broken, 500, "image input is not supported", "images-unsupported")

    asked_now = [*examples(wire), wire.user([parts[1], parts[0] | {"text": question(wire, "Paris")["content"]}])]
    with stage.guarded(), pytest.raises(wire.error) as raised:
        wire.ask(asked_now, [TOOL])
    assert "degrade=True" in raised.value.__notes__[0]
    with stage.guarded(degrade=True):
        assert cities_of(wire.ask(asked_now, [TOOL])) == ["Paris"]
    assert stage.statuses() == [500, 500, 200]


@scenario(Chat)
def empty_assistant(stage, wire):
    broken = [wire.user("Hello."), {"role": "assistant"}]
    cured_earlier_turn(stage, wire, broken, 400, "must contain either 'content' or 'tool_calls'", "empty-content")


@scenario(Chat)
def two_assistants_last(stage, wire):
    history = [*examples(wire), wire.user("Name two cities."), wire.assistant("Oslo."), wire.assistant("And")]
    for reply in cured(stage, wire, history, 400, "2 or more assistant messages at the end", "ends-with-model-turn"):
        assert reply.text


@scenario(Chat)
def result_is_object(stage, wire):
    broken = finished_round(wire, "Bern")
    broken[2] = wire.result(call("Bern"), {"sky": "cloudy"})
    cured_earlier_turn(stage, wire, broken, 400, "Expected 'content' to be a string or an array", "content-wrong-type")


@scenario(Responses)
def untyped_item(stage, wire):
    broken = [wire.user("Hello."), {"role": "assistant", "content": "Good morning."}]
    cured_earlier_turn(stage, wire, broken, 400, "Cannot determine type of 'item'", "missing-field")


@scenario(Responses)
def item_reference(stage, wire):
    """What it stood for cannot be recovered, so leaving it out needs `degrade`."""
    broken = [wire.user("Hello."), {"type": "item_reference", "id": "msg_elsewhere"}]
    cured_earlier_turn(stage, wire, broken, 400, "Cannot determine type of 'item'", "dead-reference", degrade=True)


@scenario(Responses)
def reasoning_without_content(stage, wire):
    reasoning = {"type": "reasoning", "id": "rs_elsewhere", "summary": []}
    broken = [wire.user("Hello."), reasoning, wire.assistant("Good morning.")]
    cured_earlier_turn(stage, wire, broken, 400, "item['content'] is not an array", "foreign-reasoning-item")


@scenario(Responses)
def previous_response(stage, wire):
    """There is no cure: without the id, the model would answer as if nothing had been said before."""
    with stage.guarded(), pytest.raises(wire.error, match="does not support 'previous_response_id'"):
        wire.ask([question(wire, "Paris")], previous_response_id="resp_elsewhere")
    assert stage.statuses() == [400]
