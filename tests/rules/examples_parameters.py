"""Examples of the rules about values, images, tools and parameters. test_every_rule.py runs them."""

import datetime
from decimal import Decimal

from conversations import CHAT, GEMINI, INTERACTIONS, KEY, RESPONSES, WIRES, sound
from rules.builders import (
    JPEG,
    OLD_IMAGE_KEPT,
    PORT,
    asks,
    encoded,
    image,
    png,
    says,
    tool,
    with_result,
    with_tools,
)
from rules.example import Example

DEGRADE = {"degrade": True}
GEMINI_3 = {"model": "gemini-3-flash-preview"}
TEXT_ONLY = {"like_model": "text-only"}
HELLO = {"messages": [asks(CHAT, "Hello.")]}
BAD, GOOD = png("bad"), png("good")
FREE = {"type": "object", "properties": {"tags": {"type": "object"}}}
NULLABLE = {"type": "object", "properties": {"day": {"anyOf": [{"type": "string"}, {"type": "null"}]}}}
STRICT_PORT = {**PORT, "additionalProperties": False}
AUDIO = {"type": "input_audio", "input_audio": {"data": "UklGRg==", "format": "wav"}}
TREE = {
    "type": "object",
    "properties": {"root": {"$ref": "#/$defs/Node", "description": "The top."}},
    "required": ["root"],
    "$defs": {
        "Node": {
            "type": "object",
            "properties": {"below": {"type": "array", "items": {"$ref": "#/$defs/Node"}}},
            "required": ["below"],
        }
    },
}


def earlier(wire, *parts):
    """A conversation whose first turn has these parts."""
    return {KEY[wire]: [asks(wire, OLD_IMAGE_KEPT, *parts), says(wire, "Seen."), asks(wire, "And the tide?")]}


def one_property(schema):
    return {"type": "object", "properties": {"when": schema}}


def schema(title, parameters, wire=CHAT, *, strict=None, keep=(), valid=PORT, **more):
    body = with_tools(wire, tool(parameters=parameters, strict=strict))
    valid = with_tools(wire, tool(parameters=valid, strict=strict))
    return Example("tool-schema", title, body, wire, keep=("Tide table", *keep), valid=valid, **more)


def parameter(title, parameters, valid=None, **more):
    return Example("unsupported-parameter", title, HELLO | parameters, valid=valid and HELLO | valid, **more)


def formatted(wire, schema):
    given = {"name": "tide", "strict": True, "schema": schema}
    if wire == CHAT:
        return HELLO | {"response_format": {"type": "json_schema", "json_schema": given}}
    return {"input": "Hello.", "text": {"format": {"type": "json_schema", **given}}}


def capped(wire, cap):
    parameters = {
        CHAT: {"max_completion_tokens": cap},
        RESPONSES: {"max_output_tokens": cap},
        GEMINI: {"generationConfig": {"maxOutputTokens": cap}},
        INTERACTIONS: {"generation_config": {"max_output_tokens": cap}},
    }
    return {KEY[wire]: sound(wire)[:1], **parameters[wire]}


def result_with_parts(*parts):
    history = sound(GEMINI)
    history[2]["parts"][0]["functionResponse"]["parts"] = list(parts)
    return {"contents": history}


def signed(body):
    body["contents"][1]["parts"][0]["thoughtSignature"] = "skip_thought_signature_validator"
    return body | GEMINI_3


EXAMPLES = [
    *(
        Example(
            "lone-surrogate",
            f"in a message and a tool on {wire}",
            with_tools(wire, tool(description="Tide table \ud83c")) | {KEY[wire]: [asks(wire, "Open t\udce9.csv 🌊")]},
            wire,
            keep=("Open t\ufffd.csv 🌊",),
            valid={KEY[wire]: [asks(wire, "🌊 and the text \\ud83c")]},
        )
        for wire in (CHAT, RESPONSES)
    ),
    Example("lone-surrogate", "a pair in halves", {"messages": [asks(CHAT, "Calm \ud83c\udf0a")]}, keep=("Calm 🌊",)),
    *(
        Example(
            "non-json-value",
            f"a set, a decimal and a date on {wire}",
            with_result(wire, {"ports": {"Oban", "Wick"}, "height": Decimal("3.40"), "on": datetime.date(2026, 1, 31)}),
            wire,
            keep=("Wick", "3.40", "2026-01-31"),
            valid=with_result(wire, {"height": 3.4} if wire == GEMINI else "3.4"),
        )
        for wire in (CHAT, RESPONSES, GEMINI)
    ),
    Example("non-json-value", "NaN on Chat", with_result(CHAT, {"height": float("nan")}), keep=("NaN",)),
    Example(
        "non-json-value",
        "NaN that google-genai sends",
        with_result(GEMINI, {"heights": [1.5, float("-inf")]}),
        GEMINI,
        keep=("-Infinity",),
        refused=False,
    ),
    Example("result-not-object", "a list", with_result(GEMINI, ["06:42", "19:05"]), GEMINI, keep=("19:05",)),
    Example("result-not-object", "in extra_body", with_result(GEMINI, "06:42"), GEMINI, keep=("06:42",), raw=True),
    Example(
        "ref-in-result",
        "a schema as a result",
        signed(with_result(GEMINI, {"schemas": [{"berth": {"$ref": "#/$defs/Berth"}}]})),
        GEMINI,
        keep=("#/$defs/Berth",),
        valid=signed(with_result(GEMINI, {"output": '{"$ref": "#/$defs/Berth"}'})),
    ),
    *(
        Example(
            "tool-name-format",
            f"{title} on {wire}",
            with_tools(wire, tool(name)),
            wire,
            keep=("Tide table",),
            valid=with_tools(wire, tool("t" * 64)),
        )
        for wire in (CHAT, RESPONSES, GEMINI)
        for title, name in (("a space", "tide table"), ("too long", "harbour__" + "tide_" * 15))
    ),
    Example("tool-name-format", "a dot for Mistral", with_tools(CHAT, tool("harbour.tide")), host="mistral"),
    Example(
        "tool-name-format",
        "a digit first",
        with_tools(GEMINI, tool("3d_chart")),
        GEMINI,
        valid=with_tools(GEMINI, tool("harbour.tide:high")),
    ),
    Example("duplicate-tool", "the same twice", with_tools(GEMINI, tool(), tool()), GEMINI, keep=("Tide table",)),
    Example(
        "duplicate-tool",
        "two that differ",
        with_tools(GEMINI, tool(), tool(description="Other")),
        GEMINI,
        options=DEGRADE,
    ),
    Example(
        "tool-description-length",
        "a manual",
        with_tools(CHAT, tool(description="Tide table. " * 100 + "Heights are in metres.")),
        provider={"refuse": ["tool-description-length"]},
        keep=("Heights are in metres.",),
        valid=with_tools(CHAT, tool(description="x" * 1024)),
    ),
    schema("no properties", {"type": "object"}, valid=FREE),
    schema("an inner array without items", one_property({"anyOf": [{"type": "array"}]}), RESPONSES),
    schema(
        "a combinator at the root",
        {"oneOf": [PORT, {"$ref": "#/$defs/At"}], "$defs": {"At": one_property({"description": "Local time"})}},
        keep=("Local time",),
        valid=one_property({"oneOf": [{"type": "string"}, {"type": "integer"}]}),
    ),
    schema("strict with a stray name", {**PORT, "required": ["port", "day"]}, strict=True, valid=STRICT_PORT),
    schema("strict and nullable", NULLABLE, RESPONSES, strict=True, valid=STRICT_PORT),
    schema("strict and recursive", TREE, strict=True, keep=("The top.",), valid=STRICT_PORT),
    schema("cannot be strict", FREE, strict=True, options=DEGRADE, valid=STRICT_PORT),
    schema("an unknown keyword through the SDK's Schema", STRICT_PORT, GEMINI, typed=("tools",)),
    schema("recursion", TREE, GEMINI, keep=("#/$defs/Node",)),
    schema("an enum of numbers", one_property({"type": "integer", "enum": [6, 12]}), GEMINI, typed=("tools",)),
    schema("an array without items", one_property({"type": "array"}), GEMINI),
    schema(
        "anyOf with a description",
        one_property({"description": "Day or offset", "anyOf": [{"type": "string"}, {"type": "integer"}]}),
        GEMINI,
        host="vertex",
        keep=("Day or offset",),
    ),
    schema("no parameters", {"type": "object"}, GEMINI, provider={"refuse": ["schema-empty-properties"]}),
    *(
        Example("response-schema", f"open on {wire}", formatted(wire, TREE), wire, valid=formatted(wire, STRICT_PORT))
        for wire in (CHAT, RESPONSES)
    ),
    Example(
        "response-schema",
        "an unknown keyword",
        {"contents": sound(GEMINI)[:1], "generationConfig": {"responseSchema": STRICT_PORT}},
        GEMINI,
        valid={"contents": sound(GEMINI)[:1], "generationConfig": {"responseSchema": PORT}},
    ),
    parameter("max_tokens for a reasoning model", {"model": "o3", "max_tokens": 777}),
    parameter(
        "several behind a deployment's name",
        {"max_tokens": 777, "temperature": 0, "top_p": 0.5, "stop": ["\n"]},
        {"temperature": 1},
        host="azure",
        provider={"like_model": "gpt-5"},
    ),
    parameter("a fixed temperature", {"model": "kimi-k2.5", "temperature": 0.2}, {"temperature": 1}, host="kimi"),
    parameter("a 422 with three", {"store": False, "max_completion_tokens": 9, "seed": 1}, host="mistral"),
    parameter("store, and not the suggested stop", {"store": False, "stop": ["END"]}, host="groq", keep=("END",)),
    parameter("in camelCase", {"model": "grok-4-non-reasoning", "reasoning_effort": "low"}, host="xai"),
    parameter("unknown to Google", {"store": False, "top_k": 4, "reasoning": {"effort": "low"}}, host="google"),
    parameter("null", {"stop": None}, host="google", provider={"refuse": ["null-field"]}),
    parameter("an empty list of tools", {"tools": []}, with_tools(CHAT, tool()), host="deepseek"),
    parameter(
        "the parallel flag without tools",
        {"parallel_tool_calls": False},
        with_tools(CHAT, tool()) | {"parallel_tool_calls": False},
    ),
    parameter(
        "tools beside reasoning",
        with_tools(CHAT, tool()) | {"model": "gpt-5.6"},
        {"reasoning_effort": "high"},
        options=DEGRADE,
    ),
    *(
        Example("output-limit", wire, capped(wire, 9000), wire, provider={"max_output": 4096}, valid=capped(wire, 4096))
        for wire in WIRES
    ),
    *(
        Example("output-limit", host, capped(CHAT, 9000), host=host, provider={"max_output": 4096})
        for host in ("deepseek", "groq")
    ),
    *(
        Example(
            "wrong-media-type",
            f"misspelt on {wire}",
            {KEY[wire]: [asks(wire, "Look.", image(wire, JPEG, "image/jpg"))]},
            wire,
            keep=("image/jpeg",),
            valid={KEY[wire]: [asks(wire, "Look.", image(wire, JPEG, "image/png"))]},
        )
        for wire in (GEMINI, INTERACTIONS)
    ),
    Example(
        "wrong-media-type",
        "in a data URL",
        {"messages": [asks(CHAT, "Look.", image(CHAT, GOOD, "png"))]},
        host="google",
        keep=(f"data:image/png;base64,{encoded(GOOD)}",),
    ),
    *(
        Example(
            "image-refused",
            f"one of two on {wire}",
            earlier(wire, image(wire, GOOD), image(wire, BAD)),
            wire,
            provider={"refused_images": [BAD]},
            keep=(OLD_IMAGE_KEPT, encoded(GOOD)),
            valid=earlier(wire, image(wire, GOOD)),
        )
        for wire in WIRES
    ),
    Example(
        "image-refused",
        "in the question",
        {"messages": [asks(CHAT, "Look.", image(CHAT, BAD))]},
        provider={"refused_images": [BAD]},
        options=DEGRADE,
    ),
    Example("image-refused", "no image at all", earlier(GEMINI, image(GEMINI, b"<html>")), GEMINI),
    Example(
        "image-refused", "a type that is not taken", earlier(GEMINI, image(GEMINI, b"<svg>", "image/svg+xml")), GEMINI
    ),
    Example(
        "image-refused",
        "in a function response",
        signed(result_with_parts(image(GEMINI, BAD), image(GEMINI, GOOD))),
        GEMINI,
        provider={"refused_images": [BAD]},
        keep=(encoded(GOOD),),
    ),
    *(
        Example(
            "images-unsupported",
            wire,
            earlier(wire, image(wire, GOOD)),
            wire,
            provider=TEXT_ONLY,
            keep=(OLD_IMAGE_KEPT,),
        )
        for wire in WIRES
    ),
    *(
        Example("images-unsupported", host, earlier(CHAT, image(CHAT, GOOD)), host=host, provider=TEXT_ONLY)
        for host in ("deepseek", "openrouter", "groq", "mistral", "llama.cpp")
    ),
    Example(
        "images-unsupported",
        "in a tool result",
        with_result(CHAT, [{"type": "text", "text": "The chart:"}, image(CHAT, GOOD)]),
        host="deepseek",
        provider=TEXT_ONLY,
        keep=("The chart:",),
    ),
    Example("attachments-unsupported", "audio", earlier(CHAT, AUDIO), provider=TEXT_ONLY, keep=(OLD_IMAGE_KEPT,)),
    Example(
        "image-outside-user-message",
        "in a tool result",
        with_result(CHAT, [{"type": "text", "text": "The chart:"}, image(CHAT, GOOD)]),
        keep=("The chart:", encoded(GOOD)),
        valid=earlier(CHAT, image(CHAT, GOOD)),
    ),
    Example(
        "image-outside-user-message",
        "in a function response",
        result_with_parts(image(GEMINI, GOOD)),
        GEMINI,
        keep=(encoded(GOOD),),
    ),
    *(
        Example(
            "tools-unsupported",
            wire,
            with_tools(wire, tool()),
            wire,
            provider={"like_model": "no-tools"},
            options=DEGRADE,
        )
        for wire in WIRES
    ),
    Example(
        "tools-unsupported",
        "with a tool choice",
        with_tools(CHAT, tool()) | {"tool_choice": "required", "parallel_tool_calls": False, "model": "no-tools"},
        host="ollama",
        options=DEGRADE,
    ),
    Example(
        "system-unsupported",
        "a message",
        {"model": "o1-mini", "messages": [{"role": "system", "content": "Be brief."}, asks(CHAT, "Hello.")]},
        options=DEGRADE,
        keep=("Be brief.",),
    ),
    Example(
        "system-unsupported",
        "an instruction",
        {
            "model": "gemma-3-12b-it",
            "contents": sound(GEMINI)[:1],
            "systemInstruction": {"parts": [{"text": "Be brief."}]},
        },
        GEMINI,
        options=DEGRADE,
        keep=("Be brief.",),
    ),
]
