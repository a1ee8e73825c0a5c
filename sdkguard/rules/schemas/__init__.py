"""Schemas of tools and of structured output. Both rules wait for the error, since hosts keep changing what they take.

A detail is `google FAULT` for a fault of Gemini's `Schema`, `openai` with or without a further demand, or one of
those in `neutral.py`, which suit any host.
"""

import re
from collections.abc import Iterable, Iterator
from functools import reduce

from sdkguard.history.declared import all_declarations, declaring, in_force, rewrite_declarations
from sdkguard.history.request import Request
from sdkguard.rules.clues import Clues
from sdkguard.rules.guess import Guess, Rung
from sdkguard.rules.refusal import Refusal
from sdkguard.rules.rule import CHAT, GEMINI, RESPONSES, rule
from sdkguard.rules.schemas import gemini, openai
from sdkguard.rules.schemas.narrow import keywords
from sdkguard.rules.schemas.neutral import ABOUT_SCHEMAS, PLAIN, SPARE, for_any_host, pointed_at, refused_keywords
from sdkguard.rules.schemas.plain import completed
from sdkguard.state.route import digest
from sdkguard.wires.declarations import parameters_of
from sdkguard.wires.gemini_fields import get, spelled
from sdkguard.wires.schema_walk import mapped, with_known_required
from sdkguard.wires.view import Json, mapping, objects, without

MOVED = "moved a schema to the field that takes JSON Schema"
_OPENAI, _OBJECTS, _REQUIRED = "openai", "openai objects", "openai required"
_NO_FIELD = "google without JSON Schema fields"
_SUBSET = "google subset"  # for each schema that is outside it, whichever field holds that
_NOT_STRICT = "not strict"
_CUE = rf"{ABOUT_SCHEMAS}|\$(ref|defs|id)\b|\b(const|all_?of)\b|['\"`.](parameters|description)\b|function_?declaration"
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


def _spare(_: Clues, request: Request) -> list[str]:
    """A relay hides Google's errors, but not the model's name."""
    return [_SUBSET if request.wire.has_json_schema or "gemini" in request.model.lower() else SPARE]


def _named_in_tools(clues: Clues, request: Request) -> Iterable[str]:
    is_elsewhere = clues.says(r"response_?(format|schema)") and _response_schema(request)
    return [] if is_elsewhere else pointed_at(clues, map(parameters_of, all_declarations(request)))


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
    learn=lambda refusal, request, _: _learn(refusal, request, all_declarations(request)),
    guesses=[Guess(Rung.PLAIN, [PLAIN], cue=_CUE), Guess(Rung.POINTED, _named_in_tools), Guess(Rung.SPARE, _spare)],
    loses="constraints that are only described in words afterwards; with `degrade=True`, strict mode",
    evidence="recorded traffic",
)
def tool_schema(request: Request) -> None:
    """A tool's schema is outside the part of JSON Schema that the host takes. Most come from MCP servers.

    For OpenAI: fills in `properties`, `items` and the root's type, and merges a combinator at the root. A strict
    schema gets `additionalProperties: false`, `anyOf` for `oneOf`, and its nullable properties required; if it has
    other optional properties or free-form objects, turning `strict` off needs `degrade=True`. For Gemini: moves the
    schema to `parametersJsonSchema`. Where there is no such field, inlines references and describes in words what
    Gemini's subset cannot say. For any other host: fills in what is missing, `parameters` and the tool's description
    too, and inlines references. Then it describes in words the keywords that the error names, or at last all that
    strict hosts refuse. The types of the arguments never change.
    """

    def repaired(declaration: Json, path: str) -> Json:
        if PLAIN in request.details:
            declaration = _filled_in(request, declaration, path)
        declaration = _repaired(request, declaration, "parameters", path)
        return _for_google(request, declaration, "response", path)

    rewrite_declarations(request, repaired)


def _filled_in(request: Request, declaration: Json, path: str) -> Json:
    """Chat templates and Bedrock fail on a tool without these, though OpenAI asks for neither."""
    missing: Json = {}
    if not declaration.get("description") and declaration.get("name"):
        missing["description"] = declaration["name"]
    wrapped = (tool.get("custom") for tool in objects(request.get("tools")))
    is_custom = declaration.get("type") == "custom" or declaration in wrapped
    if declaration.get("parameters") is None and not (is_custom or request.wire.has_json_schema or _is_google(request)):
        missing["parameters"] = {"type": "object", "properties": {}, "required": []}
    if not missing:
        return declaration
    request.report(f"filled in a tool's {' and '.join(missing)}", path)
    return declaration | missing


def _format(request: Request, settings: Json) -> Json:
    """The object that holds the response schema, in the body or in an item that changes its settings."""
    return reduce(lambda holder, key: mapping(get(holder, key)), request.wire.format_path, settings)


def _formats(request: Request) -> list[Json]:
    later = (_format(request, entry.item) for entry in declaring(request))
    return [_format(request, request.body), *filter(None, later)]


def _response_schema(request: Request) -> Json:
    holder = _format(request, in_force(request))
    return mapping(holder.get("schema") or get(holder, "responseSchema") or get(holder, "responseJsonSchema"))


def _named_in_response(clues: Clues, request: Request) -> Iterable[str]:
    is_elsewhere = clues.says(r"\b(tool|function)") and request.get("tools")
    return [] if is_elsewhere else pointed_at(clues, [_response_schema(request)])


@rule(
    wires=(CHAT, RESPONSES, GEMINI),
    errors=[
        "Invalid schema for response_format '…':",
        "generation_config.response_schema",
        "Unknown name \"response…JsonSchema\" at 'generation_config'",
        "Unable to submit request because …response schema",
    ],
    learn=lambda refusal, request, _: _learn(refusal, request, _formats(request)),
    guesses=[
        Guess(Rung.PLAIN, [PLAIN], cue=_CUE),
        Guess(Rung.POINTED, _named_in_response),
        # The caller may check the reply against every constraint, so none is given up after an error that says nothing.
        Guess(Rung.SPARE, lambda clues, request: _spare(clues, request) if clues.says(ABOUT_SCHEMAS) else []),
        Guess(Rung.DEGRADED, [_NOT_STRICT], cue=r"\bstrict\b"),
    ],
    loses="constraints that are only described in words afterwards; with `degrade=True`, strict mode",
    evidence="recorded traffic",
)
def response_schema(request: Request) -> None:
    """The schema for structured output is outside the part of JSON Schema that the host takes.

    As `tool-schema`, with `responseJsonSchema` for Gemini, but the root is never merged: the reply must still parse.
    """
    request.update(_with_format(request, request.body, ""))
    for entry in declaring(request):
        if changed := _with_format(request, entry.item, f"{request.wire.key}[{entry.origin}]."):
            request.replace(entry, entry.item | changed)


def _with_format(request: Request, settings: Json, place: str) -> Json:
    """The field to set in `settings`, if its response format needs a repair."""
    outer, *inner = request.wire.format_path
    key, old = spelled(settings, outer), _format(request, settings)
    path = place + key
    new = _repaired(request, old, "responseSchema" if request.wire.has_json_schema else "schema", path)
    if PLAIN in request.details and "schema" in new and not new.get("name"):
        request.report("gave the response schema a name", path)
        new = {**new, "name": "response"}
    if _NOT_STRICT in request.details and "strict" in new:
        if not new["strict"] or request.may_degrade("turning strict off for the response schema"):
            request.report("removed strict from the response format", path, lossy=bool(new["strict"]))
            new = without(new, "strict")
    return {} if new is old else {key: {**settings[key], inner[0]: new} if inner else new}


def _repaired(request: Request, holder: Json, field: str, path: str) -> Json:
    of_arguments = field == "parameters"
    if request.wire.has_json_schema:
        holder = _for_google(request, holder, field, path)
        if refused_keywords(request):
            holder = for_any_host(request, holder, _json_schema_key(holder, field), path, of_arguments=of_arguments)
    else:
        if _SUBSET not in request.details or holder.get("strict") is True:
            holder = for_any_host(request, holder, field, path, of_arguments=of_arguments)
        holder = _for_google(request, holder, field, path)
    return _for_openai(request, holder, field, path)


def _is_google(request: Request) -> bool:
    return any(detail.startswith("google ") for detail in request.details)


def _json_schema_key(holder: Json, field: str) -> str:
    return spelled(holder, field.removesuffix("Schema") + "JsonSchema")


def _is_faulty(request: Request, holder: Json, schema: Json) -> bool:
    """Whether the details say that Google refuses this schema as a `Schema`."""
    details, has_field = request.details, request.wire.has_json_schema
    minds_all = (PLAIN in details and has_field) or (_SUBSET in details and holder.get("strict") is not True)
    if has_field and not set(map(gemini.keyword, keywords(schema))).isdisjoint(refused_keywords(request)):
        return True
    return (
        any(minds_all or f"google {fault}" in details for fault in gemini.faults(schema)) or _blamed(schema) in details
    )


def _for_google(request: Request, holder: Json, field: str, path: str) -> Json:
    details, key, json_schema_key = request.details, spelled(holder, field), _json_schema_key(holder, field)
    has_no_field = _NO_FIELD in details or _SUBSET in details
    schema = holder.get(key) or (get(holder, json_schema_key) if has_no_field else None)
    if not isinstance(schema, dict) or not (request.wire.has_json_schema or _is_google(request)):
        return holder
    if (holder.get(key) or _NO_FIELD not in details) and not _is_faulty(request, holder, schema):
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
    schema = completed(given, objects_too=_OBJECTS in details)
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
