"""Schemas of tools and of structured output. Both rules wait for the error, since hosts keep changing what they take.

A detail is `google FAULT` for a fault of Gemini's `Schema`, or `openai` with or without a further demand.
"""

import re
from collections.abc import Iterable, Iterator
from functools import reduce

from sdkguard.history.request import Request
from sdkguard.rules.refusal import Refusal
from sdkguard.rules.rule import CHAT, GEMINI, RESPONSES, rule
from sdkguard.rules.schemas import gemini, openai
from sdkguard.state.route import digest
from sdkguard.wires.declarations import declarations, rewritten_declarations
from sdkguard.wires.gemini_fields import get, spelled
from sdkguard.wires.schema_walk import mapped, with_known_required
from sdkguard.wires.view import Json, mapping, without

MOVED = "moved a schema to the field that takes JSON Schema"
_OPENAI, _OBJECTS, _REQUIRED = "openai", "openai objects", "openai required"
_NO_FIELD = "google without JSON Schema fields"
_UNKNOWN = re.compile(r'Unknown name "([^"\s]{1,100})" at [^\n]*Cannot find field')
_GOOGLE_FAULTS = {
    "no properties": "should be non-empty for OBJECT type",
    "beside anyOf": "alongside any_of",
    "no type": "specify the schema type field|type: must be specified",
    "a format": r"\.format: only",
    "a shape": r"Proto field is not repeating|missing field|only allowed for|is not defined|Invalid value at"
    r"|incorrect schema type|requires unspecified property|not defined in the schema",
}


def _learn(refusal: Refusal, request: Request, holders: Iterable[Json]) -> Iterator[str]:
    text = refusal.text
    if re.search("function_declarations|functionDeclaration|response_?schema", text, re.IGNORECASE):
        names = map(gemini.keyword, _UNKNOWN.findall(text))
        details = [_NO_FIELD if name.endswith("JsonSchema") else f"google {name}" for name in names]
        details += [f"google {fault}" for fault, wording in _GOOGLE_FAULTS.items() if re.search(wording, text)]
        if not set(details) - set(request.details):  # the error names no new fault, so blame the schemas themselves
            details = [_blamed(value) for holder in holders for value in holder.values() if isinstance(value, dict)]
        yield from details
        return
    yield _OPENAI
    named = [holder for holder in holders if f"'{holder.get('name')}'" in text]
    schemas = [mapping(holder.get("parameters") or holder.get("schema")) for holder in named]
    if "object schema missing properties" in text:
        if "context=()" not in text or _OPENAI in request.details or any("additionalProperties" in s for s in schemas):
            yield _OBJECTS
    if "Extra required key" in text:
        yield _REQUIRED
    refused = [word for word in re.findall(r"'([\w$-]{1,50})' is not permitted", text) if word not in openai.STRUCTURE]
    refused += [f"format={name}" for name in re.findall(r"'([\w-]{1,50})' is not a valid format", text)]
    yield from (f"openai without {word}" for word in refused)
    if not refused:
        # If the repair comes out as this very schema, it cannot be strict.
        yield from (_unstrict(schema) for schema, holder in zip(schemas, named, strict=True) if holder.get("strict"))


def _blamed(schema: Json) -> str:
    """The detail which says that Google has refused this very schema."""
    return f"google schema {digest(schema)}"


def _unstrict(schema: Json) -> str:
    """The detail which says that this very schema cannot be strict."""
    return f"openai not strict {digest(schema)}"


@rule(
    errors=[
        "Invalid schema for function '…':",
        "input_schema does not support oneOf, allOf, or anyOf at the top level",
        "input_schema.type: Field required",
        "input_schema: JSON schema is invalid",
        'Unknown name "…" at \'…function_declarations[',
        "Invalid value at '…function_declarations[",
        "function_declarations[…].parameters",
        "function_declarations[…].response",
        "functionDeclaration `…` schema",
        "functionDeclaration parameters.… schema",
    ],
    learn=lambda refusal, request, _: _learn(refusal, request, declarations(request.body)),
    loses="constraints that are only described in words afterwards; with `degrade=True`, strict mode",
    evidence="recorded traffic",
)
def tool_schema(request: Request) -> None:
    """A tool's schema is outside the part of JSON Schema that the host takes. Most come from MCP servers.

    For OpenAI: fills in `properties`, `items` and the root's type, and merges a combinator at the root. A strict
    schema gets `additionalProperties: false`, `anyOf` for `oneOf`, and its nullable properties required; if it has
    other optional properties or free-form objects, turning `strict` off needs `degrade=True`. For Gemini: moves the
    schema to `parametersJsonSchema`. Where there is no such field, inlines references and describes in words what
    Gemini's subset cannot say. The types of the arguments never change.
    """

    def repaired(declaration: Json, path: str) -> Json:
        declaration = _for_google(request, declaration, "parameters", path)
        declaration = _for_google(request, declaration, "response", path)
        return _for_openai(request, declaration, "parameters", path)

    request.update(rewritten_declarations(request.body, repaired))


def _format(request: Request) -> Json:
    """The object that holds the response schema."""
    return reduce(lambda holder, key: mapping(get(holder, key)), request.wire.format_path, request.body)


@rule(
    wires=(CHAT, RESPONSES, GEMINI),
    errors=[
        "Invalid schema for response_format '…':",
        "generation_config.response_schema",
        "Unknown name \"response…JsonSchema\" at 'generation_config'",
        "Unable to submit request because …response schema",
    ],
    learn=lambda refusal, request, _: _learn(refusal, request, [_format(request)]),
    loses="constraints that are only described in words afterwards; with `degrade=True`, strict mode",
    evidence="recorded traffic",
)
def response_schema(request: Request) -> None:
    """The schema for structured output is outside the part of JSON Schema that the host takes.

    As `tool-schema`, with `responseJsonSchema` for Gemini, but the root is never merged: the reply must still parse.
    """
    outer, *inner = request.wire.format_path
    key, old = spelled(request.body, outer), _format(request)
    if request.wire.has_json_schema:
        new = _for_google(request, old, "responseSchema", key)
    else:
        new = _for_openai(request, _for_google(request, old, "schema", key), "schema", key)
    if new is not old:
        request.set(key, {**request.get(key), inner[0]: new} if inner else new)


def _for_google(request: Request, holder: Json, field: str, path: str) -> Json:
    details, key = request.details, spelled(holder, field)
    json_schema_key = spelled(holder, field.removesuffix("Schema") + "JsonSchema")
    has_no_field = _NO_FIELD in details
    schema = holder.get(key) or (get(holder, json_schema_key) if has_no_field else None)
    if not isinstance(schema, dict) or all(detail.startswith(_OPENAI) for detail in details):
        return holder
    is_faulty = any(f"google {fault}" in details for fault in gemini.faults(schema)) or _blamed(schema) in details
    if holder.get(key) and not is_faulty:
        return holder
    if request.wire.has_json_schema and not has_no_field:
        request.report(MOVED, path)
        return {**without(holder, key), json_schema_key: holder.get(json_schema_key) or gemini.as_json_schema(schema)}
    subset = gemini.Subset(schema).schema()
    is_empty = field == "parameters" and not subset.keys() & {"properties", "anyOf", "items"}
    new = without(holder, key, json_schema_key) if is_empty else {**without(holder, json_schema_key), key: subset}
    if new == holder:
        return holder
    request.report("rewrote a schema in Gemini's subset of JSON Schema", path, lossy=True)
    return new


def _for_openai(request: Request, holder: Json, key: str, path: str) -> Json:
    details, given = request.details, holder.get(key)
    is_strict = holder.get("strict") is True
    if _OPENAI not in details or not isinstance(given, dict) or not (given or is_strict):
        return holder
    schema = openai.completed(given, objects_too=_OBJECTS in details)
    if key == "parameters":
        schema = openai.rooted(schema)
    if _REQUIRED in details:
        schema = mapped(schema, lambda node: with_known_required(node) if "properties" in node else node)
    lossy = schema.get("description") != given.get("description")
    if is_strict:
        refused = [detail.removeprefix("openai without ") for detail in details if detail.startswith("openai without ")]
        strict = openai.strict(schema, refused)
        if strict is not None and _unstrict(strict) not in details:
            schema, lossy = strict, lossy or strict != openai.strict(schema, ())
        elif request.may_degrade("turning strict off for a schema that cannot be strict"):
            request.report("turned strict off for a schema that cannot be strict", path, lossy=True)
            return {**holder, key: schema, "strict": False}
        else:
            schema = strict or given
    if schema == given:
        return holder
    request.report("completed a schema, or rewrote what the host does not take in it", path, lossy=lossy)
    return {**holder, key: schema}
