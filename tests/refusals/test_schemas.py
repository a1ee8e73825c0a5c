"""Tools and schemas that a host refuses in words that no rule knows."""

import json

import openai
import pytest
from conversations import CHAT, GEMINI, RESPONSES, WIRES
from hypothesis import given, settings
from rules.builders import PORT, ask, asks, refusing, tool, with_tools
from rules.test_tools import SCHEMAS

import sdkguard
from sdkguard.rules.schemas.narrow import Narrowing
from sdkguard.rules.schemas.plain import plain

SILENT = "Bad Request"
TEXT, NULL = {"type": "string"}, {"type": "null"}
NODE = {"type": "object", "properties": {"next": {"$ref": "#/definitions/Node"}}}
NEXT = {"$ref": "#/$defs/Node"}


def holding(when, **more):
    return {"type": "object", "properties": {"when": when}, **more}


def function(body):
    return body["tools"][0].get("function", body["tools"][0])


def cured(body, message, is_faulty, wire=CHAT, **options):
    """The accepted body, the count of requests, and whether anything was lost."""
    provider, client = refusing(wire, message, is_faulty, **options)
    with sdkguard.capture() as events:
        ask(client, wire, body)
    return provider.requests[-1].body, len(provider.requests), any(event.lossy for event in events)


def stands(body, message, wire=CHAT, **options):
    """The bodies that a host gets which refuses them all, and the notes on its error."""
    provider, client = refusing(wire, message, lambda _: True, **options)
    with pytest.raises(Exception, match="400") as raised:
        ask(client, wire, body)
    return [each.body for each in provider.requests], " ".join(getattr(raised.value, "__notes__", ()))


def has(text):
    return lambda body: text in json.dumps(body)


def formatted(schema, wire=CHAT, **more):
    holder = {"name": "tide", "schema": schema, **more}
    if wire == CHAT:
        return {"messages": [asks(wire, "When?")], "response_format": {"type": "json_schema", "json_schema": holder}}
    return {"input": "When?", "text": {"format": {"type": "json_schema", **holder}}}


@pytest.mark.parametrize("wire", WIRES)
def test_an_ordinary_tool_is_changed_by_no_guess(wire):
    schema = holding({"type": "array", "description": "Days", "items": {"type": "string", "enum": ["mon"]}})
    sent, _ = stands(with_tools(wire, tool(parameters=schema), tool("other")), SILENT, wire, degrade=True)
    assert len(sent) == 1


@pytest.mark.parametrize(
    ("schema", "sent"),
    [
        ({}, {"type": "object", "properties": {}}),
        (holding({"type": "array"}), holding({"type": "array", "items": {}})),
        (holding({"type": "object"}), holding({"type": "object", "properties": {}, "additionalProperties": True})),
        (holding({"const": "now", "title": None}), holding({"type": "string", "enum": ["now"]})),
        (holding(TEXT, required=["when", "gone"]), holding(TEXT, required=["when"])),
        (holding({"allOf": [TEXT]}) | {"$schema": "draft-07"}, holding(TEXT)),
        (
            holding({"$ref": "#/$defs/Day", "description": "Start."})
            | {"$defs": {"Day": TEXT | {"description": "A day."}}},
            holding(TEXT | {"description": "Start. A day."}),
        ),
        (
            holding({"$ref": "#/$defs/Day", "maxLength": 9}) | {"$defs": {"Day": TEXT | {"maxLength": 3}}},
            holding(TEXT | {"maxLength": 9, "allOf": [{"maxLength": 3}]}),
        ),
        (
            holding({"$ref": "#/definitions/Node"}, definitions={"Node": NODE, "Unused": TEXT}),
            holding(NEXT) | {"$defs": {"Node": {"type": "object", "properties": {"next": NEXT}}}},
        ),
        (
            holding(TEXT | {"anyOf": [{"minLength": 3}, {"enum": [""]}]}),
            holding({"anyOf": [TEXT | {"minLength": 3}, TEXT | {"enum": [""]}]}),
        ),
    ],
)
def test_the_plain_form_loses_nothing(schema, sent):
    body = with_tools(CHAT, tool(parameters=schema))
    accepted, count, lossy = cured(body, SILENT, lambda body: function(body)["parameters"] == schema)
    assert (function(accepted)["parameters"], count, lossy) == (sent, 2, False)


@pytest.mark.parametrize("wire", [CHAT, RESPONSES])
def test_a_bare_tool_gets_parameters_and_a_description_but_a_custom_one_no_parameters(wire):
    body, custom = with_tools(wire, {"name": "clock"}), {"name": "shell", "description": "Runs it"}
    body["tools"].append({"type": "custom", **({"custom": custom} if wire == CHAT else custom)})
    accepted, _, lossy = cured(body, SILENT, lambda body: "parameters" not in function(body), wire)
    assert (function(accepted)["description"], function(accepted)["parameters"]["properties"]) == ("clock", {})
    assert (accepted["tools"][1], lossy) == (body["tools"][1], False)


def test_references_that_double_at_each_level_stay():
    levels = {f"L{n}": {"properties": {key: {"$ref": f"#/$defs/L{n + 1}"} for key in "ab"}} for n in range(40)}
    schema = plain({"$ref": "#/$defs/L0", "$defs": levels | {"L40": TEXT}}, of_arguments=True)
    assert (len(schema["$defs"]), len(json.dumps(schema)) < 10_000) == (40, True)


def test_on_gemini_a_schema_moves_and_then_falls_back_to_the_subset():
    body = with_tools(GEMINI, tool(parameters=PORT | {"additionalProperties": False}))
    sent, _ = stands(body, SILENT, GEMINI)
    declared = [each["tools"][0]["functionDeclarations"][0] for each in sent[1:]]
    assert (declared[0]["parametersJsonSchema"]["additionalProperties"], declared[1]["parameters"]) == (False, PORT)


@pytest.mark.parametrize(
    ("when", "sent"),
    [
        ({"type": ["string", "null"]}, TEXT | {"description": "(May be null.)"}),
        ({"anyOf": [TEXT, NULL], "default": None}, TEXT | {"description": "(May be null.) (default: null)"}),
        ({"type": ["string", "integer"]}, {"anyOf": [TEXT, {"type": "integer"}]}),
        ({"type": "integer", "enum": [6, 12]}, {"type": "integer", "description": "(enum: [6, 12])"}),
        (TEXT | {"format": "date", "x-unit": 1, "title": "W"}, TEXT | {"description": '(format: "date"; x-unit: 1)'}),
    ],
)
def test_keywords_go_into_words_and_types_stay(when, sent):
    body = with_tools(CHAT, tool(parameters=holding(when)))
    accepted, _, lossy = cured(body, SILENT, lambda body: function(body)["parameters"] == holding(when))
    assert (function(accepted)["parameters"], lossy) == (holding(sent), True)


def test_a_strict_schema_stays_strict_and_keeps_its_nulls():
    schema = holding({"type": ["string", "null"], "format": "uri"}, required=["when"], additionalProperties=False)
    accepted, _, _ = cured(with_tools(CHAT, tool(parameters=schema, strict=True)), SILENT, has('"format"'))
    when = {"anyOf": [TEXT, NULL], "description": '(format: "uri")'}
    assert function(accepted) == tool(parameters=schema | holding(when), strict=True)


@pytest.mark.parametrize(
    ("message", "gone"),
    [
        ("JSON schema conversion failed:\nPattern must start with '^' and end with '$'", "pattern"),
        ("Unsupported JSON schema fields: {'minLength'}", "minLength"),
        ("minLength is not supported", "minLength"),
        ("/tools/0/function/parameters/properties/when/format: no such thing", "format"),
    ],
)
def test_only_the_keyword_that_an_error_names_goes(message, gone):
    when = TEXT | {"pattern": "a", "minLength": 1, "format": "uri"}
    accepted, count, _ = cured(with_tools(CHAT, tool(parameters=holding(when))), message, has(f'"{gone}"'))
    assert (when.keys() - function(accepted)["parameters"]["properties"]["when"].keys(), count) == ({gone}, 2)


def test_an_everyday_word_in_another_error_names_no_keyword():
    body = with_tools(CHAT, tool("t" * 70, parameters=holding(TEXT | {"pattern": "a"})))
    sent, _ = stands(body, "A value fails its pattern")
    assert '"pattern"' in json.dumps(sent[1])


@pytest.mark.parametrize(
    ("message", "wanted"),
    [
        ("'dict object' has no attribute 'description'", '"description": "when"'),
        ("required must be an array", "[]"),
        ("schema: additionalProperties has to be set to false", '"additionalProperties": false'),
    ],
)
def test_a_keyword_that_the_host_misses_is_filled_in(message, wanted):
    body = with_tools(CHAT, tool(parameters=holding(TEXT)))
    assert cured(body, message, lambda body: not has(wanted)(body))[1:] == (2, False)


@settings(max_examples=60, deadline=None)
@given(SCHEMAS, SCHEMAS)
def test_a_plain_schema_is_left_alone_and_a_narrow_one_has_no_references(inner, defined):
    schema = holding(inner) | {"$defs": {"A": defined}}
    before = json.dumps(schema)
    once = plain(schema, of_arguments=True)
    assert plain(once, of_arguments=True) == once
    assert '"$ref": "' not in json.dumps(Narrowing(None, of_arguments=True, is_enforced=False).schema(once))
    assert json.dumps(schema) == before


@pytest.mark.parametrize("wire", [CHAT, RESPONSES])
def test_a_response_schema_is_made_plain_but_keeps_its_constraints_after_a_silent_error(wire):
    sent, _ = stands(formatted(holding({"allOf": [TEXT], "pattern": "a"}), wire), SILENT, wire)
    assert [(has("allOf")(body), has('"pattern"')(body)) for body in sent] == [(True, True), (False, True)]


@pytest.mark.parametrize(
    ("field", "value", "message", "lossy"),
    [
        ("strict", False, "tools.0.custom.strict: Extra inputs are not permitted", False),
        ("defer_loading", True, "json: unknown field deferLoading in tool", True),
        ("cache_control", {"type": "ephemeral"}, SILENT, True),
        ("strict", None, SILENT, False),
    ],
)
def test_a_field_of_a_tool_goes(field, value, message, lossy):
    body = with_tools(CHAT, tool() | {field: value})
    accepted, count, lost = cured(body, message, has(field))
    assert (function(accepted), count, lost) == (tool(), 2, lossy)


@pytest.mark.parametrize("message", [SILENT, "We do not do strict."])
@pytest.mark.parametrize("kind", ["tool", "response"])
def test_strict_goes_only_with_degrade(message, kind):
    closed = PORT | {"additionalProperties": False}
    body = with_tools(CHAT, tool(parameters=closed, strict=True)) if kind == "tool" else formatted(closed, strict=True)
    sent, note = stands(body, message)
    assert (len(sent), "degrade=True" in note) == (1, message != SILENT)
    assert cured(body, message, has('"strict"'), degrade=True)[1:] == (2, True)


@pytest.mark.parametrize(
    ("message", "name", "longest"), [(SILENT, "t" * 70, 64), ("Function names: no more than 32 letters", "t" * 40, 32)]
)
def test_a_long_name_gets_an_alias(message, name, longest):
    accepted, count, _ = cured(with_tools(CHAT, tool(name)), message, has(name))
    assert (len(function(accepted)["name"]), count) == (longest, 2)


def test_a_description_is_cut_to_the_stated_length_and_a_tool_is_declared_once():
    body = with_tools(CHAT, tool(description="tide " * 50))
    accepted, _, _ = cured(body, "A tool description cannot exceed 200 characters", has("tide " * 50))
    assert len(function(accepted)["description"]) == 200
    assert cured(with_tools(CHAT, tool(), tool()), SILENT, lambda body: len(body["tools"]) > 1)[1:] == (2, False)


@pytest.mark.parametrize(
    ("message", "goes"),
    [
        ("Tool use is not available for this deployment", '"tools"'),
        ("This model doesn't support function calls.", '"tools"'),
        ("Unrecognized request argument supplied: tools", '"tools"'),
        ("This model doesn't support system prompts", '"system"'),
        ("Role 'system' is unsupported", '"system"'),
        ("Parallel tool calls are not supported", None),
        ("Unknown parameter: 'tools[0].x'", None),
        ("A system message is not allowed after a tool", None),
        (SILENT, None),
    ],
)
def test_tools_or_instructions_go_only_with_degrade_and_where_the_error_says_so(message, goes):
    body = with_tools(CHAT, tool())
    body["messages"].insert(0, {"role": "system", "content": "Be brief."})
    assert len(stands(body, message)[0]) == 1
    last = stands(body, message, degrade=True)[0][-1]
    assert [word for word in ('"tools"', '"system"') if not has(word)(last)] == ([goes] if goes else [])


@pytest.mark.parametrize(
    ("message", "left"),
    [
        ("Unsupported tool type 'web_search'", ["function", "image_generation"]),
        ("tools.2.type: Input should be 'function'", ["function", "web_search"]),
        ("Invalid value for web_search at tools[1].search_context_size", None),
        (SILENT, None),
    ],
)
def test_a_hosted_tool_goes_only_with_degrade_and_where_the_error_says_so(message, left):
    body = with_tools(RESPONSES, tool())
    body["tools"] += [{"type": "web_search", "search_context_size": "low"}, {"type": "image_generation"}]
    assert len(stands(body, message, RESPONSES)[0]) == 1
    sent, _ = stands(body, message, RESPONSES, degrade=True)
    assert [[each["type"] for each in later["tools"]] for later in sent[1:]] == ([left] if left else [])


@pytest.mark.parametrize("wire", [CHAT, RESPONSES])
@pytest.mark.parametrize(
    "message", ["This response_format type is unavailable now", "Model does not support json_schema"]
)
def test_a_schema_is_told_in_the_instructions_only_with_degrade(wire, message):
    _, client = refusing(wire, message, has("json_schema"))
    with pytest.raises(openai.BadRequestError) as raised:
        ask(client, wire, formatted(PORT, wire))
    assert "degrade=True" in raised.value.__notes__[0]
    accepted, _, lossy = cured(formatted(PORT, wire), message, has("json_schema"), wire, degrade=True)
    first = accepted["messages" if wire == CHAT else "input"][0]
    assert (first["role"], json.dumps(PORT) in first["content"]) == ("system", True)
    assert (has('{"type": "json_object"}')(accepted), lossy) == (True, True)
