"""Histories and tools in another API's format are translated, whatever the error says."""

import json

import openai
import pytest
from conversations import CHAT, GEMINI, KEY, RESPONSES, send, spell
from rules.builders import PORT, ask, asks, image, png, refusing, tool, with_tools

import sdkguard
from sdkguard.testing import Provider

TURNS = [("user", "When is high water?"), ("calls", "c1", "c2"), ("results", ("c1", "06:42"), ("c2", "09:10"))]
BLOCKS = [
    {"role": "user", "content": "When is high water?"},
    {
        "role": "assistant",
        "content": [{"type": "tool_use", "id": id, "name": "look", "input": {}} for id in ("c1", "c2")],
    },
    {
        "role": "user",
        "content": [
            {"type": "tool_result", "tool_use_id": "c1", "content": "06:42"},
            {"type": "tool_result", "tool_use_id": "c2", "content": [{"type": "text", "text": "09:10"}]},
        ],
    },
]
COMPLAINTS = [
    "Bad Request",
    "Invalid value for 'content': expected a string, got null.",
    "Invalid value: 'tool_result'. Supported values are: 'text', 'image_url'.",
    "Invalid value: 'tool'. Supported values are: 'assistant', 'system', 'developer', and 'user'.",
    "Conversation roles must alternate",
    "content must be a string",
    "invalid message format",
]


def sent_for(wire, history, wanted, complaint="Bad Request"):
    """What a host gets last that takes only the `wanted` history."""
    provider, client = refusing(wire, complaint, lambda body: body[KEY[wire]] != wanted)
    with sdkguard.capture() as events:
        if wire == GEMINI:  # only `extra_body` gets past the SDK's own check
            send(client, wire, "replaced", config={"http_options": {"extra_body": {"contents": history}}})
        else:
            send(client, wire, history)
    assert {(event.rule, event.lossy) for event in events if event.rule != "unknown-refusal"} == {
        ("foreign-item", False)
    }
    return provider.requests[-1].body[KEY[wire]]


@pytest.mark.parametrize("complaint", COMPLAINTS)
@pytest.mark.parametrize(
    ("wire", "history"),
    [
        (CHAT, spell(RESPONSES, TURNS)),
        (CHAT, BLOCKS),
        (RESPONSES, spell(CHAT, TURNS)),
        (RESPONSES, BLOCKS),
        (GEMINI, spell(CHAT, TURNS)),
        (GEMINI, spell(RESPONSES, TURNS)),
    ],
)
def test_calls_and_results_come_out_as_the_wires_own(wire, history, complaint):
    assert sent_for(wire, history, spell(wire, TURNS), complaint) == spell(wire, TURNS)


@pytest.mark.parametrize("wire", [CHAT, RESPONSES])
def test_geminis_calls_without_ids_are_paired_by_name(wire):
    calls = [{"functionCall": {"name": name, "args": {"port": "Oban"}}} for name in ("tide", "wind")]
    results = [{"function_response": {"name": name, "response": {"of": name}}} for name in ("wind", "tide")]
    history = [
        asks(GEMINI, "When?", image(GEMINI, png("chart"))),
        {"role": "model", "parts": [{"text": "Looking."}, *calls]},
        {"role": "user", "parts": [*results, {"text": "Be quick."}]},
    ]
    provider = Provider()
    send(sdkguard.wrap(provider.openai()), wire, history)
    first, said, *rest, last = provider.requests[-1].body[KEY[wire]]
    assert first["content"][1]["image_url"] == image(wire, png("chart"))["image_url"]
    assert (said["content"], last) == ("Looking.", {"role": "user", "content": "Be quick."})
    if wire == CHAT:
        names = {call["id"]: call["function"]["name"] for call in said["tool_calls"]}
        pairs = [(names[each["tool_call_id"]], each["content"]) for each in rest]
    else:
        names = {call["call_id"]: call["name"] for call in rest[:2]}
        pairs = [(names[each["call_id"]], each["output"]) for each in rest[2:]]
    assert pairs == [(name, json.dumps({"of": name})) for name in ("wind", "tide")]


def test_a_failed_result_still_says_so():
    failed = {"role": "user", "content": [BLOCKS[2]["content"][0] | {"is_error": True}, BLOCKS[2]["content"][1]]}
    wanted = spell(CHAT, [*TURNS[:2], ("results", ("c1", "Error: 06:42"), ("c2", "09:10"))])
    assert sent_for(CHAT, [*BLOCKS[:2], failed], wanted) == wanted


@pytest.mark.parametrize("complaint", COMPLAINTS)
@pytest.mark.parametrize(
    "odd",
    [
        {"role": "tool", "parts": [{"text": "secret"}]},
        {"role": "model", "parts": [{"text": "secret", "thought": True}]},
        {"type": "function_call_output", "call_id": "c3", "output": [image(RESPONSES, png("chart"))]},
    ],
)
def test_one_item_that_would_lose_something_leaves_the_history_alone(odd, complaint):
    provider, client = refusing(CHAT, complaint, lambda _: True)
    history = [*spell(RESPONSES, TURNS), odd]
    with pytest.raises(openai.BadRequestError):
        send(client, CHAT, history)
    assert all(each.body["messages"][1:5] == history[1:5] for each in provider.requests)


@pytest.mark.parametrize("wire", [CHAT, RESPONSES])
@pytest.mark.parametrize("anthropic", [False, True])
def test_tools_and_the_choice_take_the_wires_shape(wire, anthropic):
    choices = {
        CHAT: {"type": "function", "function": {"name": "tide"}},
        RESPONSES: {"type": "function", "name": "tide"},
    }
    other = RESPONSES if wire == CHAT else CHAT
    given = {"tools": with_tools(other, tool())["tools"], "tool_choice": choices[other]}
    if anthropic:
        declared = {"name": "tide", "description": "Tide table", "input_schema": PORT}
        given = {"tools": [declared], "tool_choice": {"type": "tool", "name": "tide"}}
    wanted = with_tools(wire, tool() | ({"strict": False} if wire == RESPONSES else {}))
    provider, client = refusing(wire, "Bad Request", lambda body: body["tools"] != wanted["tools"])
    ask(client, wire, wanted | given)
    assert (len(provider.requests), provider.requests[-1].body["tool_choice"]) == (2, choices[wire])
