"""Tool declarations on the OpenAI wires."""

from collections.abc import Iterator
from typing import Any

from .._declared import declared
from .._incoming import Incoming
from .._memory import Json
from .._script import Error
from .fields import INVALID, MISTRAL_NAME, bad_names, too_long
from .rule import NOBODY, OPENAI, Found, rule

_SCHEMA = Error(
    "Invalid schema for function '{name}': {fault}", code="invalid_function_parameters", param="{path}.parameters"
)
_REQUIRED = "'required' is required to be supplied and to be an array including every key in properties."


def _functions(request: Incoming) -> Iterator[tuple[str, Json]]:
    for path, tool in declared(request.body):
        if "function" in tool:
            yield f"{path}.function", tool["function"]
        elif tool.get("type") == "function":
            yield path, tool


def _schemas(schema: Any, context: tuple[str, ...] = ()) -> Iterator[tuple[tuple[str, ...], Json]]:
    if isinstance(schema, dict):
        yield context, schema
        yield from _schemas(schema.get("items"), (*context, "items"))
        for key in ("properties", "$defs", "definitions"):
            for name, child in (schema.get(key) or {}).items():
                yield from _schemas(child, (*context, key, name))
        for index, child in enumerate(schema.get("anyOf") or ()):
            yield from _schemas(child, (*context, "anyOf", str(index)))


def _faults(schema: Json, root: bool, strict: bool) -> Iterator[str]:
    kinds = schema.get("type") if isinstance(schema.get("type"), list) else [schema.get("type")]
    if kinds == ["array"] and "items" not in schema and "prefixItems" not in schema:
        yield "array schema missing items."
    if strict and "oneOf" in schema:
        yield "'oneOf' is not permitted."
    if strict and "$ref" in schema and len(schema) > 1:
        yield f"$ref cannot have keywords { {key for key in schema if key != '$ref'} }."
    if strict and not schema.keys() & {"type", "anyOf", "$ref"}:
        yield "schema must have a 'type' key."
    if kinds != ["object"]:
        return
    if root and not schema.keys() & {"properties", "additionalProperties"}:
        yield "object schema missing properties."
    if strict:
        properties, required = schema.get("properties") or {}, schema.get("required") or ()
        if schema.get("additionalProperties") is not False:
            yield "'additionalProperties' is required to be supplied and to be false."
        yield from (f"{_REQUIRED} Missing '{key}'." for key in properties if key not in required)
        yield from (f"{_REQUIRED} Extra required key '{key}' supplied." for key in required if key not in properties)


@rule("tool-name-format", {f"{OPENAI} deepseek anthropic": INVALID, "mistral": MISTRAL_NAME})
def bad_name(request: Incoming) -> Found:
    yield from bad_names((f"{path}.name", function.get("name")) for path, function in _functions(request))


@rule("tool-schema", {f"{OPENAI} dashscope": _SCHEMA})
def root_not_object(request: Incoming) -> Found:
    fault = "schema must have type 'object' and not have 'oneOf'/'anyOf'/'allOf'/'enum'/'not' at the top level."
    for path, function in _functions(request):
        schema = function.get("parameters")
        if schema and (
            schema.get("type", "object") != "object" or schema.keys() & {"oneOf", "anyOf", "allOf", "enum", "not"}
        ):
            yield {"path": path, "name": function["name"], "fault": fault}


@rule("tool-schema", {OPENAI: _SCHEMA})
def incomplete_schema(request: Incoming) -> Found:
    for path, function in _functions(request):
        for context, schema in _schemas(function.get("parameters")):
            for fault in _faults(schema, not context, bool(function.get("strict"))):
                yield {"path": path, "name": function["name"], "fault": f"In context={context}, {fault}"}


@rule("response-schema", {OPENAI: Error("Invalid schema for response_format '{name}': {fault}", param="{path}")})
def incomplete_response_schema(request: Incoming) -> Found:
    for path, inner in (("response_format", "json_schema"), ("text", "format")):
        given = (request.body.get(path) or {}).get(inner) or {}
        for context, schema in _schemas(given.get("schema") if given.get("strict") else None):
            for fault in _faults(schema, not context, True):
                yield {"path": path, "name": given.get("name"), "fault": f"In context={context}, {fault}"}


@rule("tool-description-length", {OPENAI: INVALID}, when=NOBODY)
def long_description(request: Incoming) -> Found:
    yield from too_long(((f"{path}.description", f.get("description")) for path, f in _functions(request)), 1024)
