"""Histories that OpenAI accepts and other models' chat templates refuse.

The model was not trained on these templates, so its answers are kept short and are not judged.
"""

import re

import pytest

from cassettes.scenarios.weather import TOOL, finished_round, question
from cassettes.stage import scenario
from cassettes.wires import Chat, Responses

_TEXT_KEYS = {"content", "text", "arguments", "output"}


def system(text):
    return {"role": "system", "content": text}


def texts(value, key=None):
    if isinstance(value, dict):
        return [text for key, each in value.items() for text in texts(each, key)]
    if isinstance(value, list):
        return [text for each in value for text in texts(each)]
    return [value] if key in _TEXT_KEYS and value else []


def cured(stage, wire, history, status, wording, tools=()):
    """Bare, `history` is refused. Guarded, it is answered with every text kept, and its next turn is not refused."""
    short = {"max_tokens" if isinstance(wire, Chat) else "max_output_tokens": 4}
    with pytest.raises(wire.error, match=re.escape(wording)):
        wire.ask(history, tools, **short)
    assert stage.statuses() == [status]

    with stage.guarded() as events:
        wire.ask(history, tools, **short)
        first_turn = stage.traffic()
        wire.ask([*history, wire.assistant("It is foggy."), question(wire, "Lima")], tools, **short)
        next_turn = stage.traffic()
    assert first_turn[0].status == status
    assert {each.status for each in next_turn} == {200}  # an empty answer is asked for twice
    assert {event.rule for event in events if event.lossy} <= {"system-position"}  # the text stays, in another role
    for exchange in first_turn[-1], next_turn[-1]:
        sent = "\n".join(texts(exchange.sent))
        assert [text for text in texts(history) if text not in sent] == []


@scenario(Chat, Responses, template="llama3_1")
def template_parallel_calls(stage, wire):
    history = [*finished_round(wire, "Oslo", "Rome"), question(wire, "Paris")]
    cured(stage, wire, history, 400, "only supports single tool-calls at once", [TOOL])


@scenario(Chat, template="gemma3")
def template_alternation(stage, wire):
    history = [system("Be brief."), wire.assistant("Welcome."), wire.user("Hello."), question(wire, "Paris")]
    cured(stage, wire, history, 400, "Conversation roles must alternate")


@scenario(Chat, template="qwen3_5_nothink")
def template_late_system(stage, wire):
    history = [system("Be brief."), *finished_round(wire, "Oslo"), system("Use Celsius."), question(wire, "Paris")]
    cured(stage, wire, history, 400, "System message must be at the beginning", [TOOL])


@scenario(Chat, template="mistral_medium_3_5_v2")
def template_server_error(stage, wire):
    """This refusal has the status of a server's own fault."""
    history = [*finished_round(wire, "Oslo"), system("Use Celsius."), question(wire, "Paris")]
    cured(stage, wire, history, 500, "Unexpected role 'system' after role 'assistant'", [TOOL])


@scenario(Chat, template="mistral_v3")
def template_system_last(stage, wire):
    """The error names the roles that it takes, and not the one that it refuses."""
    history = [wire.user("Hello."), wire.assistant("Welcome."), question(wire, "Paris"), system("Use Celsius.")]
    cured(stage, wire, history, 400, "Only user and assistant roles are supported")


@scenario(Chat, template="mistral_v2")
def template_empty_answer(stage, wire):
    history = [wire.user("Hello."), wire.assistant(""), question(wire, "Paris")]
    cured(stage, wire, history, 400, "Assistant message content must be non-empty")
