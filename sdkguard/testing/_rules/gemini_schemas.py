"""Gemini's declarations, and the subset of JSON Schema that ``parameters`` and ``responseSchema`` take."""

import json
import re
from collections import Counter
from collections.abc import Iterator
from typing import Any, NamedTuple

from .._incoming import Incoming
from .._memory import Json
from .._wires.generate import camel, declarations
from .gemini_parts import NOT_REPEATING, UNKNOWN
from .rule import GOOGLE, NOBODY, Found, rule

_KEYWORDS = {
    *("type", "format", "title", "description", "nullable", "default", "example", "enum", "anyOf", "pattern"),
    *("items", "minItems", "maxItems", "minLength", "maxLength", "minimum", "maximum"),
    *("properties", "required", "propertyOrdering", "minProperties", "maxProperties"),
}
_FIELD = "* GenerateContentRequest.{named}"


class _Node(NamedTuple):
    name: str  # of the function
    path: str  # the parser numbers properties
    named: str  # the validator names them
    given: Json

    @property
    def schema(self) -> Json:
        return camel(self.given)

    @property
    def kind(self) -> str:
        return str(self.given.get("type")).lower()


def _nodes(request: Incoming) -> Iterator[_Node]:
    for path, declaration in declarations(request.body):
        yield from _walk(declaration["name"], f"{path}.parameters", f"{path}.parameters", declaration.get("parameters"))
    path = "generation_config.response_schema"
    yield from _walk(
        "response", path, path, camel(camel(request.body).get("generationConfig") or {}).get("responseSchema")
    )


def _walk(name: str, path: str, named: str, given: Any) -> Iterator[_Node]:
    if isinstance(given, dict):
        yield _Node(name, path, named, given)
        yield from _walk(name, f"{path}.items", f"{named}.items", given.get("items"))
        for index, (key, child) in enumerate((given.get("properties") or {}).items()):
            yield from _walk(name, f"{path}.properties[{index}].value", f"{named}.properties[{key}]", child)
        for index, child in enumerate(camel(given).get("anyOf", ())):
            yield from _walk(name, f"{path}.any_of[{index}]", f"{named}.any_of[{index}]", child)


@rule("schema-unknown-keyword", {"google": UNKNOWN + "Cannot find field."})
def unknown_keyword(request: Incoming) -> Found:
    for node in _nodes(request):
        yield from (
            {"path": node.path, "key": key}
            for key, value in node.given.items()
            if camel({key: value}).keys() - _KEYWORDS
        )


@rule("schema-shape", {GOOGLE: NOT_REPEATING})
def type_list(request: Incoming) -> Found:
    yield from (
        {"path": node.path, "key": "type"} for node in _nodes(request) if isinstance(node.given.get("type"), list)
    )


@rule("schema-shape", {GOOGLE: "Invalid value at '{path}.enum[{index}]' (TYPE_STRING), {value}"})
def enum_of_non_strings(request: Incoming) -> Found:
    for node in _nodes(request):
        for index, value in enumerate(node.schema.get("enum", ())):
            if not isinstance(value, str | None):
                yield {"path": node.path, "index": index, "value": json.dumps(value)}


@rule("schema-shape", {"google": _FIELD + ".{fault}\n"})
def incomplete(request: Incoming) -> Found:
    for node in _nodes(request):
        schema = node.schema
        if node.kind == "array" and "items" not in schema:
            yield {"named": node.named, "fault": "items: missing field."}
        if "enum" in schema and node.kind != "string":
            yield {"named": node.named, "fault": "enum: only allowed for STRING type"}
        for index, key in enumerate(schema.get("required", ())):
            if key not in schema.get("properties", ()):
                yield {"named": node.named, "fault": f"required[{index}]: property is not defined"}


@rule(
    "schema-shape",
    {
        "vertex": "Unable to submit request because `{name}` functionDeclaration `{where}` schema specified other "
        "fields alongside any_of. When using any_of, it must be the only field set."
    },
)
def any_of_with_siblings(request: Incoming) -> Found:
    for node in _nodes(request):
        if "anyOf" in node.schema and len(node.schema) > 1 and node.path.startswith("tools"):
            yield {"name": node.name, "where": node.named.split(".", 2)[2].replace("properties[", "").replace("]", "")}


@rule("schema-empty-properties", {"google": _FIELD + ".properties: should be non-empty for OBJECT type\n"}, when=NOBODY)
def empty_properties(request: Incoming) -> Found:
    yield from (
        node._asdict() for node in _nodes(request) if node.kind == "object" and not node.given.get("properties")
    )


@rule(
    "tool-name-format",
    {
        GOOGLE: _FIELD + ".name: Invalid function name. Must start with a letter or an underscore. Must be alphameric "
        "(a-z, A-Z, 0-9), underscores (_), dots (.), colons (:), or dashes (-), with a maximum length of 64.\n"
    },
)
def bad_name(request: Incoming) -> Found:
    for path, declaration in declarations(request.body):
        if not re.fullmatch(r"[A-Za-z_][A-Za-z0-9_.:-]{0,63}", declaration["name"]):
            yield {"named": path}


@rule("duplicate-tool", {GOOGLE: "Duplicate function declaration found: {name}"})
def declared_twice(request: Incoming) -> Found:
    names = Counter(declaration["name"] for _, declaration in declarations(request.body))
    yield from ({"name": name} for name, count in names.items() if count > 1)
