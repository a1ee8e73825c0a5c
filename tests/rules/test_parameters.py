"""Hosts' wordings about parameters and caps, what is never left out, and values that are not JSON."""

import dataclasses
import enum
import json
import pathlib
import uuid

import openai
import pytest
from conversations import CHAT, GEMINI, KEY, RESPONSES
from rules.builders import ask, asks, refusing, tool, with_result, with_tools

import sdkguard
from sdkguard.testing import Provider

UNSUPPORTED = "Unsupported parameter: '{}' is not supported with this model."
TOOLS = {"tools": with_tools(CHAT, tool())["tools"]}


def parameters_of(body):
    return {key: value for key, value in body.items() if key not in ("model", *KEY.values())}


def hello(wire, parameters):
    return {KEY[wire]: [asks(wire, "Hello.")], **parameters}


def config(**fields):
    return {"generationConfig": fields}


@pytest.mark.parametrize(
    ("wire", "message", "given", "sent"),
    [
        (
            CHAT,
            UNSUPPORTED.format("max_tokens") + " Use 'max_completion_tokens' instead.",
            {"max_tokens": 7},
            {"max_completion_tokens": 7},
        ),
        (CHAT, "Unrecognized request arguments supplied: seed, user", {"seed": 1, "user": "u", "n": 2}, {"n": 2}),
        (CHAT, "Model incompatible request argument supplied: stop", {"stop": ["x"], "seed": 1}, {"seed": 1}),
        (CHAT, "Extra inputs are not permitted, field: 'user'", {"user": "u"}, {}),
        (CHAT, "invalid temperature: only 0.6 is allowed for this model", {"temperature": 1}, {}),
        (CHAT, "The 'metadata' parameter is only allowed when 'store' is enabled.", {"metadata": {"a": "b"}}, {}),
        (
            CHAT,
            "Invalid value for 'tool_choice': 'tool_choice' is only allowed when 'tools' are specified.",
            {"tool_choice": "required"},
            {},
        ),
        (CHAT, UNSUPPORTED.format("logprobs"), {"logprobs": False}, {}),
        (
            RESPONSES,
            "Unsupported value: 'minimal' is not supported with the 'o4-mini' model. Supported values are: 'low', "
            "'medium', and 'high'.",
            {"reasoning": {"effort": "minimal", "summary": "auto"}},
            {"reasoning": {"effort": "low", "summary": "auto"}},
        ),
        (RESPONSES, UNSUPPORTED.format("reasoning.effort"), {"reasoning": {"effort": "low"}}, {}),
        (RESPONSES, "Model grok-4 does not support parameter reasoningEffort.", {"reasoning": {"effort": "low"}}, {}),
        (RESPONSES, "Unsupported parameter: max_output_tokens", {"max_output_tokens": 99}, {}),
        (
            GEMINI,
            "Penalty is not enabled for models/gemini-2.5-flash",
            config(presencePenalty=1, topK=3),
            config(topK=3),
        ),
        (
            GEMINI,
            "Thinking is not enabled for this model",
            config(thinkingConfig={"thinking_budget": 9}, topK=3),
            config(topK=3),
        ),
        (
            GEMINI,
            "Budget 0 is invalid. This model only works in thinking mode.",
            config(thinkingConfig={"thinking_budget": 0, "include_thoughts": True}),
            config(thinkingConfig={"include_thoughts": True}),
        ),
        (
            GEMINI,
            "Invalid JSON payload received. Unknown name \"min_p\" at 'generation_config': Cannot find field.",
            config(min_p=0.1, topK=3),
            config(topK=3),
        ),
        (CHAT, "Range of max_tokens should be [1, 8192]", {"max_tokens": 9000}, {"max_tokens": 8192}),
        (
            CHAT,
            "max_tokens: 100000 > 64000, which is the maximum allowed number of output tokens for claude-sonnet-4-5",
            {"max_tokens": 100000},
            {"max_tokens": 64000},
        ),
        (
            RESPONSES,
            "Invalid 'max_output_tokens': integer below minimum value. Expected a value >= 16, but got 5 instead.",
            {"max_output_tokens": 5},
            {"max_output_tokens": 16},
        ),
    ],
)
def test_a_wording_changes_its_parameter_and_no_other(wire, message, given, sent):
    provider, client = refusing(wire, message, lambda body: parameters_of(body) == given)
    ask(client, wire, hello(wire, given))
    assert [parameters_of(exchange.body) for exchange in provider.requests] == [given, sent]


@pytest.mark.parametrize(
    ("wire", "given"),
    [
        (CHAT, {"response_format": {"type": "json_object"}}),
        (RESPONSES, {"store": False}),
        (RESPONSES, {"text": {"format": {"type": "json_object"}}}),
        (GEMINI, {"safetySettings": [{"category": "HARM_CATEGORY_HARASSMENT", "threshold": "BLOCK_LOW_AND_ABOVE"}]}),
    ],
)
def test_what_is_never_left_out(wire, given):
    provider, client = refusing(wire, UNSUPPORTED.format(*given), lambda body: True, degrade=True)
    with pytest.raises(Exception, match="Unsupported parameter"):
        ask(client, wire, hello(wire, given))
    assert all(given.items() <= parameters_of(each.body).items() for each in provider.requests)


@pytest.mark.parametrize("given", [{"n": 2}, {"logprobs": True}, {"tool_choice": "required", **TOOLS}])
def test_what_only_degrade_leaves_out(given):
    name = next(iter(given))
    provider, client = refusing(CHAT, UNSUPPORTED.format(name), lambda body: name in body)
    with pytest.raises(openai.BadRequestError) as raised:
        ask(client, CHAT, hello(CHAT, given))
    assert f"degrade=True would allow this repair, which changes what is asked: leaving out {name}" in str(
        raised.value.__notes__
    )
    with sdkguard.using(degrade=True):
        ask(client, CHAT, hello(CHAT, given))
    assert name not in provider.requests[-1].body


def test_a_field_inside_a_message_does_not_cost_the_parameter_of_that_name():
    message = "for 'role:user' the following must be satisfied[('messages.0' : property 'seed' is unsupported)]"
    provider, client = refusing(CHAT, message, lambda body: True)
    with pytest.raises(openai.BadRequestError):
        ask(client, CHAT, hello(CHAT, {"seed": 1}))
    assert all("seed" in exchange.body for exchange in provider.requests)


def test_a_temperature_refused_beside_reasoning_is_kept_without_it():
    provider, client = refusing(
        CHAT, UNSUPPORTED.format("temperature"), lambda body: "temperature" in body and "reasoning_effort" in body
    )
    ask(client, CHAT, hello(CHAT, {"temperature": 0, "reasoning_effort": "high"}))
    ask(client, CHAT, hello(CHAT, {"temperature": 0}))
    assert ["temperature" in exchange.body for exchange in provider.requests] == [True, False, True]


def test_a_cap_is_renamed_and_then_lowered():
    provider = Provider(like_model="o3", max_output=100)
    ask(sdkguard.wrap(provider.openai("azure")), CHAT, hello(CHAT, {"max_tokens": 999}))
    assert parameters_of(provider.requests[-1].body) == {"max_completion_tokens": 100}


@pytest.mark.parametrize(
    ("body", "like"),
    [(with_tools(CHAT, tool()), "no-tools"), ({"messages": [{"role": "system", "content": "Hi."}]}, "no-system")],
)
def test_tools_and_instructions_stay_without_degrade(body, like):
    provider = Provider(like_model=like)
    with pytest.raises(openai.BadRequestError) as raised:
        ask(sdkguard.wrap(provider.openai()), CHAT, body)
    assert (len(provider.requests), "degrade=True" in raised.value.__notes__[0]) == (1, True)


class Phase(enum.Enum):
    SPRINGS = "springs"


@dataclasses.dataclass
class Berth:
    depth: float
    password: str = dataclasses.field(repr=False)


class Array:
    def tolist(self):
        return [1.5, float("nan")]


class Handle:
    pass


@pytest.mark.parametrize("wire", [CHAT, GEMINI])
def test_each_kind_of_value_gets_a_form_that_is_the_same_on_every_run(wire):
    value = {
        "phase": Phase.SPRINGS,
        "ports": {"Wick", "Oban", 3},
        "heights": Array(),
        "file": pathlib.PurePosixPath("/tides.csv"),
        "deep": [[[[[[[[{(1, 2): uuid.UUID(int=0)}]]]]]]]],
        "error": KeyError("port"),
        "handle": Handle(),
    }
    provider = Provider()
    ask(sdkguard.wrap(provider.openai() if wire == CHAT else provider.google()), wire, with_result(wire, value))
    [exchange] = provider.requests
    sent = exchange.body[KEY[wire]][2]
    assert (json.loads(sent["content"]) if wire == CHAT else sent["parts"][0]["functionResponse"]["response"]) == {
        "phase": "springs",
        "ports": [3, "Oban", "Wick"],
        "heights": [1.5, "NaN"],
        "file": "/tides.csv",
        "deep": [[[[[[[[{"[1, 2]": str(uuid.UUID(int=0))}]]]]]]]],
        "error": "KeyError: 'port'",
        "handle": f"<{__name__}.Handle object>",
    }


def test_a_dataclass_keeps_the_fields_that_it_hides_to_itself():
    provider = Provider()
    ask(sdkguard.wrap(provider.openai()), CHAT, with_result(CHAT, Berth(4.5, "secret")))
    assert provider.requests[0].body["messages"][2]["content"] == '{"depth": 4.5}'


def test_a_value_outside_a_tool_result_is_the_applications_bug_and_raises():
    provider = Provider()
    with pytest.raises(TypeError, match="Handle is not JSON serializable"):
        ask(sdkguard.wrap(provider.openai()), CHAT, {"messages": [{"role": "user", "content": Handle()}]})
    assert provider.requests == []


def test_nan_from_a_function_that_google_genai_calls_itself():
    def height() -> dict:
        """Look up the height."""
        return {"metres": float("nan")}

    provider = Provider([sdkguard.testing.call("height")])
    client = sdkguard.wrap(provider.google())
    client.chats.create(model="gemini-2.5-flash", config={"tools": [height]}).send_message("How high?")
    assert b'"metres": "NaN"' in provider.requests[1].raw
