"""Aliases of tools, and their schemas."""

import json
import re

import openai
import pytest
from conversations import CHAT, GEMINI, INTERACTIONS, RESPONSES, WIRES, needs_interactions
from hypothesis import given, settings
from hypothesis import strategies as st
from rules.builders import PORT, ask, asks, refusing, tool, with_tools

import sdkguard
from sdkguard.rules.schemas import gemini, plain
from sdkguard.rules.schemas import openai as for_openai
from sdkguard.testing import Provider, call

NAME = "harbour/tide table"
BAD_NAME = "Invalid function name. Must start with a letter or an underscore."


def calls_first_tool(request):
    return "06:42" if request.answered else call(request.tools[0], port="Oban")


def dumped(reply):
    return "".join(each.model_dump_json(warnings=False) for each in (reply if isinstance(reply, list) else [reply]))


@pytest.mark.parametrize("stream", [False, True])
@pytest.mark.parametrize("wire", WIRES)
def test_a_reply_has_the_applications_own_name(wire, stream):
    def model(request):
        return sdkguard.testing.error(400, BAD_NAME) if request.tools[0] == NAME else calls_first_tool(request)

    provider = Provider(model)
    client = sdkguard.wrap(provider.openai() if wire in (CHAT, RESPONSES) else provider.google())
    if wire == INTERACTIONS:
        needs_interactions()
    text = dumped(ask(client, wire, with_tools(wire, tool(NAME)), stream=stream))
    [alias] = re.findall(r"harbour_tide_table_\w+", provider.requests[-1].raw.decode())
    assert (NAME in text, alias in text) == (True, False)


def test_the_choice_and_the_history_use_the_alias_and_similar_names_stay_apart():
    provider = Provider(calls_first_tool)
    client = sdkguard.wrap(provider.openai())
    body = with_tools(CHAT, tool("a b"), tool("a.b"), tool("a_b"), tool("潮"))
    body["tool_choice"] = {"type": "function", "function": {"name": "a b"}}
    message = ask(client, CHAT, body).choices[0].message
    body["messages"] += [message, {"role": "tool", "tool_call_id": message.tool_calls[0].id, "content": "06:42"}]
    ask(client, CHAT, body)
    sent = provider.requests[-1].body
    names = [each["function"]["name"] for each in sent["tools"]]
    assert (len(set(names)), names[2]) == (4, "a_b")
    assert (
        sent["tool_choice"]["function"]["name"] == sent["messages"][1]["tool_calls"][0]["function"]["name"] == names[0]
    )


def test_a_dropped_signature_is_put_back_on_an_aliased_call():
    provider = Provider(calls_first_tool)
    client = sdkguard.wrap(provider.google())
    body = with_tools(GEMINI, tool(NAME)) | {"model": "gemini-3-flash-preview"}
    body["toolConfig"] = {"functionCallingConfig": {"mode": "VALIDATED", "allowedFunctionNames": [NAME]}}
    [made] = ask(client, GEMINI, body).function_calls
    [issued] = provider.requests[-1].signatures
    body["contents"] += [
        {"role": "model", "parts": [{"functionCall": {"name": made.name, "args": made.args}}]},
        {"role": "user", "parts": [{"functionResponse": {"name": made.name, "response": {"output": "06:42"}}}]},
    ]
    assert ask(client, GEMINI, body).text == "06:42"
    sent = provider.requests[-1]
    signature = sent.body["contents"][1]["parts"][0]["thoughtSignature"]
    assert (NAME.encode() in sent.raw, signature.replace("-", "+").replace("_", "/")) == (False, issued)


def sent_schema(provider):
    return provider.requests[-1].body["tools"][0]["function"].get("parameters")


def test_a_root_combinator_becomes_one_object_that_requires_what_every_branch_does():
    def branch(kind, name):
        return {"properties": {"kind": {"const": kind}, name: {"type": "string"}}, "required": ["kind", name]}

    provider = Provider()
    ask(
        sdkguard.wrap(provider.openai()),
        CHAT,
        with_tools(CHAT, tool(parameters={"oneOf": [branch(1, "id"), branch(2, "url")]})),
    )
    assert sent_schema(provider) == {
        "type": "object",
        "properties": {
            "kind": {"anyOf": [{"const": 1}, {"const": 2}]},
            "id": {"type": "string"},
            "url": {"type": "string"},
        },
        "required": ["kind"],
        "description": "(Give exactly one of these sets of arguments: kind, id; kind, url.)",
    }


def test_many_faulty_tools_take_one_retry_and_a_sound_one_is_untouched():
    sound = {"type": "object", "properties": {"items": {"type": "object"}, "type": {"default": {"type": "array"}}}}
    faulty = [{"type": "object"}, {"type": "object", "properties": {"a": {"type": "array"}}}, {"allOf": [PORT]}] * 4
    provider = Provider()
    tools = [tool(f"t{at}", parameters=schema) for at, schema in enumerate([sound, *faulty])]
    ask(sdkguard.wrap(provider.openai()), CHAT, with_tools(CHAT, *tools))
    assert (len(provider.requests), sent_schema(provider)) == (2, sound)


def test_an_optional_argument_is_not_forced_and_strict_stays_on_without_degrade():
    provider = Provider()
    optional = {"type": "object", "properties": {"port": {"type": "string"}}, "additionalProperties": False}
    with pytest.raises(openai.BadRequestError) as raised:
        ask(sdkguard.wrap(provider.openai()), CHAT, with_tools(CHAT, tool(parameters=optional, strict=True)))
    assert (len(provider.requests), "turning strict off" in raised.value.__notes__[0]) == (1, True)


def test_a_keyword_that_strict_mode_refuses_is_described_instead():
    schema = {**PORT, "properties": {"port": {"type": "string", "format": "uri"}}, "additionalProperties": False}
    message = "Invalid schema for function 'tide': In context=('properties', 'port'), 'uri' is not a valid format."
    provider, client = refusing(CHAT, message, lambda body: '"format"' in json.dumps(body))
    with sdkguard.capture() as events:
        ask(client, CHAT, with_tools(CHAT, tool(parameters=schema, strict=True)))
    assert sent_schema(provider)["properties"]["port"] == {"type": "string", "description": '(format: "uri")'}
    assert [event.lossy for event in events] == [True]


def test_a_strict_schema_that_is_refused_for_an_unknown_reason_loses_strict_alone():
    message = "Invalid schema for function 'tide': 6 levels of nesting exceeds limit of 5."
    provider, client = refusing(CHAT, message, lambda body: body["tools"][0]["function"]["strict"], degrade=True)
    other = tool("other", parameters={"type": "object", "properties": {}, "additionalProperties": False}, strict=True)
    ask(client, CHAT, with_tools(CHAT, tool(parameters={**PORT, "additionalProperties": False}, strict=True), other))
    assert [each["function"]["strict"] for each in provider.requests[-1].body["tools"]] == [False, True]


def test_what_the_sdk_did_to_a_schema_is_undone_when_it_moves():
    day = {"type": "string", "enum": ["mon"], "nullable": True, "minLength": 3}
    schema = {"type": "object", "properties": {"any_of": {"anyOf": [day]}}, "additionalProperties": False}
    provider = Provider()
    config = {"tools": [{"function_declarations": [tool(parameters=schema), tool("sound")]}]}
    sdkguard.wrap(provider.google()).models.generate_content(model="gemini-2.5-flash", contents="Hi.", config=config)
    moved, sound = provider.requests[-1].body["tools"][0]["functionDeclarations"]
    day = {"type": ["string", "null"], "enum": ["mon", None], "minLength": 3}
    assert moved["parametersJsonSchema"] == schema | {"properties": {"any_of": {"anyOf": [day]}}}
    assert ("parameters" in moved, "parameters" in sound) == (False, True)


def test_behind_an_openai_wire_a_schema_is_rewritten_in_geminis_subset():
    node = {"type": "object", "properties": {"next": {"$ref": "#/$defs/Node"}, "kind": {"const": "buoy"}}}
    properties = {"first": {"$ref": "#/$defs/Node"}, "hours": {"type": ["integer", "null"], "enum": [6, 12]}}
    schema = {"$schema": "draft-07", "type": "object", "properties": properties, "$defs": {"Node": node}}
    message = 'Invalid JSON payload received. Unknown name "$ref" at \'tools[0].function_declarations[0].parameters'
    provider, client = refusing(CHAT, f"{message}': Cannot find field.", lambda body: "$" in json.dumps(body))
    ask(client, CHAT, with_tools(CHAT, tool(parameters=schema)))
    inner = {
        "next": {"type": "object", "description": "(Has the form of Node.)"},
        "kind": {"type": "string", "enum": ["buoy"]},
    }
    hours = {"type": "integer", "nullable": True, "description": "(enum: [6, 12])"}
    assert sent_schema(provider) == {
        "type": "object",
        "properties": {"first": {"type": "object", "properties": inner}, "hours": hours},
    }


def test_a_host_without_the_json_schema_field_gets_the_subset():
    message = "Unknown name \"parametersJsonSchema\" at 'tools[0].function_declarations[0]': Cannot find field."
    provider, client = refusing(GEMINI, message, lambda body: "JsonSchema" in json.dumps(body))
    declared = {"name": "tide", "parametersJsonSchema": {**PORT, "additionalProperties": False}}
    ask(client, GEMINI, with_tools(GEMINI, declared))
    assert provider.requests[-1].body["tools"][0]["functionDeclarations"] == [{"name": "tide", "parameters": PORT}]


def test_references_that_double_at_each_level_are_not_all_spelled_out():
    levels = {f"L{n}": {"properties": {key: {"$ref": f"#/$defs/L{n + 1}"} for key in "ab"}} for n in range(40)}
    assert len(json.dumps(gemini.Subset({"$ref": "#/$defs/L0", "$defs": levels}).schema())) < 200_000


LEAVES = [
    *({"type": kind} for kind in ("string", "array", "object", ["integer", "string", "null"], "null", "INTEGER")),
    *({"enum": values} for values in (["a"], [1, 2], ["a", None], ["a", 1])),
    *({"$ref": to} for to in ("#", "#/$defs/A", "#/$defs/missing")),
    {"const": "a"},
    {"type": "string", "format": "uri", "x-vendor": 1},
    {"type": "number", "exclusiveMinimum": 0, "required": True},
]
SCHEMAS = st.recursive(
    st.sampled_from(LEAVES),
    lambda inner: st.one_of(
        st.builds(lambda items: {"type": "array", "items": items}, inner | st.lists(inner, max_size=2)),
        st.builds(
            lambda key, branches: {key: branches, "description": "d"},
            st.sampled_from(["anyOf", "oneOf"]),
            st.lists(inner, min_size=1, max_size=3),
        ),
        st.builds(lambda one: {"allOf": [one]}, inner),
        st.builds(
            lambda properties: {"type": "object", "properties": properties, "required": ["items", "gone"]},
            st.dictionaries(st.sampled_from(["items", "const", "$ref", "a"]), inner, max_size=3),
        ),
    ),
    max_leaves=8,
)


@pytest.fixture(scope="module")
def hosts():
    provider = Provider(log=False)
    return provider.openai(), provider.google(), provider.google(vertex=True)


@pytest.mark.slow
@settings(max_examples=30)
@given(SCHEMAS, SCHEMAS)
def test_any_schema_is_accepted_once_rewritten_and_is_then_left_alone(hosts, inner, defined):
    schema = {"type": "object", "properties": {"x": inner}, "$defs": {"A": defined}}
    before = json.dumps(schema)
    subset = gemini.Subset(schema).schema()
    for client in hosts[1:]:
        ask(client, GEMINI, with_tools(GEMINI, tool(parameters=subset)))
    assert gemini.Subset(subset).schema() == subset
    completed = for_openai.rooted(plain.completed(schema, objects_too=False))
    strict = for_openai.strict(completed, ())
    tools = [tool(parameters=completed), *([tool("strict", parameters=strict, strict=True)] if strict else [])]
    ask(hosts[0], CHAT, with_tools(CHAT, *tools) | {"messages": [asks(CHAT, "Hi.")]})
    assert strict is None or for_openai.strict(strict, ()) == strict
    assert json.dumps(schema) == before


@pytest.mark.parametrize(
    ("fault", "given", "sent"),
    [
        ("In context=(), object schema missing properties.", {"additionalProperties": True}, {"properties": {}}),
        ("In context=(), Extra required key 'day' supplied.", PORT | {"required": ["day"]}, {"required": []}),
        ("'dict' is not valid under any of the given schemas.", PORT | {"type": "dict"}, {"type": "object"}),
        ("None is not of type 'string'.", PORT | {"title": None}, None),
        (
            """schema must be a JSON Schema of 'type: "object"', got 'type: "None"'.""",
            {"properties": {}, "type": None},
            {"type": "object"},
        ),
    ],
)
def test_a_schema_that_is_not_strict_is_mended_as_the_error_asks(fault, given, sent):
    given = {"type": "object", **given}
    message = f"Invalid schema for function 'tide': {fault}"
    provider, client = refusing(CHAT, message, lambda body: body["tools"][0]["function"]["parameters"] == given)
    ask(client, CHAT, with_tools(CHAT, tool(parameters=given)))
    assert sent_schema(provider) == (given | sent if sent else PORT)
