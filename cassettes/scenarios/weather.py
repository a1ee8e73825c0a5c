"""The conversation that most scenarios start from."""

import json

from cassettes.wires import Call

TOOL = {
    "name": "get_weather",
    "description": "Get the weather in a city.",
    "parameters": {"type": "object", "properties": {"city": {"type": "string"}}, "required": ["city"]},
}


def question(wire, *cities):
    return wire.user(f"What is the weather in {' and '.join(cities)}?")


def call(city):
    return Call(f"call_{city}", TOOL["name"], json.dumps({"city": city}))


def finished_round(wire, *cities, weather="cloudy"):
    calls = [call(city) for city in cities]
    results = [wire.result(each, weather) for each in calls]
    answer = wire.assistant(f"It is {weather} in {' and '.join(cities)}.")
    return [question(wire, *cities), *wire.calls(*calls), *results, answer]


def examples(wire):
    """The smallest model calls a tool only when it has seen that done."""
    return [*finished_round(wire, "Oslo"), *finished_round(wire, "Rome", weather="sunny")]


def cities_of(reply):
    assert all(each.name == TOOL["name"] for each in reply.calls)
    return [json.loads(each.arguments)["city"] for each in reply.calls]
