"""Gemini's `Schema` is a subset of OpenAPI's. Its other fields take plain JSON Schema."""

import re
from collections.abc import Iterator
from typing import Any

from sdkguard.rules.schemas.references import unrolled
from sdkguard.wires.schema_walk import (
    described,
    implied_type,
    in_words,
    joined,
    listed,
    mapped,
    nodes,
    types,
    with_known_required,
)
from sdkguard.wires.view import Json, mapping, objects, without

_KEYWORDS = {
    *("type", "format", "title", "description", "nullable", "default", "example", "enum", "anyOf", "pattern"),
    *("items", "minItems", "maxItems", "minLength", "maxLength", "minimum", "maximum"),
    *("properties", "required", "propertyOrdering", "minProperties", "maxProperties"),
}
_RESPELLED = {"ref": "$ref", "defs": "$defs"}
_SAYS_NOTHING = ("$schema", "$id", "$comment", "$defs", "definitions", "discriminator", "strict")
_MOST_COPIES = 2_000  # of what stands beside `anyOf`, in one schema: each level can double their number


def keyword(name: str) -> str:
    """JSON Schema's spelling of a field that google-genai wrote in snake_case."""
    return _RESPELLED.get(name) or re.sub("(?<=[a-z])_([a-z])", lambda found: found[1].upper(), name)


def faults(schema: Json) -> Iterator[str]:
    """The unknown keywords of a schema, and a word for each other kind of fault. Hosts differ in which they mind."""
    for given in nodes(schema):
        node = {keyword(str(key)): value for key, value in given.items()}
        kinds, values = types(node), listed(node.get("enum"))
        yield from node.keys() - _KEYWORDS
        if (
            not isinstance(node.get("type", ""), str)
            or (kinds == ["array"] and not isinstance(node.get("items"), dict))
            or (values and (kinds != ["string"] or not all(isinstance(value, str) for value in values)))
            or isinstance(node.get("required"), bool)
            or with_known_required(node) is not node
        ):
            yield "a shape"
        if not kinds and "anyOf" not in node:
            yield "no type"
        if kinds == ["object"] and not node.get("properties"):
            yield "no properties"
        if "anyOf" in node and len(node) > 1:
            yield "beside anyOf"
        if kinds == ["string"] and node.get("format") not in (None, "enum", "date-time"):
            yield "a format"


def as_json_schema(schema: Json) -> Json:
    """Undoes what google-genai's `Schema` does to a JSON Schema. One that has not been through it stays the same."""
    whole: Json = mapped(schema, _as_json_schema)
    return whole


def _as_json_schema(given: Json) -> Json:
    node = {keyword(str(key)): value for key, value in given.items()}
    if isinstance(reference := node.get("$ref"), str):
        node["$ref"] = reference.replace("#/defs/", "#/$defs/")
    kinds = [kind for kind in types(node) if kind != "type_unspecified"]
    if node.pop("nullable", None):
        kinds += ["null"] if kinds and "null" not in kinds else []
        for key, null in (("anyOf", {"type": "null"}), ("enum", None)):
            if listed(node.get(key)) and null not in node[key]:
                node[key] = [*node[key], null]
    if {"integer", "number"} & set(kinds) and "enum" in node:  # `Schema` can only list numbers as text
        node["enum"] = [_as_number(value) for value in listed(node["enum"])]
    if "properties" in node and not node.keys() & {"allOf", "$ref", "additionalProperties"}:
        node = with_known_required(node)
    if kinds == ["array"] and "prefixItems" not in node:
        node.setdefault("items", {})
    return {**node, "type": kinds[0] if len(kinds) == 1 else kinds} if kinds else without(node, "type")


def _as_number(value: Any) -> Any:
    if isinstance(value, str) and re.fullmatch(r"-?[0-9]{1,18}(\.[0-9]{1,18})?", value):
        return float(value) if "." in value else int(value)
    return value


class Subset:
    """Rewrites a JSON Schema in Gemini's subset. What that cannot say goes into descriptions."""

    def __init__(self, schema: Json) -> None:
        self._root, self._budget = unrolled(as_json_schema(schema)), _MOST_COPIES

    def schema(self) -> Json:
        return self._node(self._root)

    def _node(self, given: Any) -> Json:
        node = without(mapping(given), *_SAYS_NOTHING)
        if "oneOf" in node and "anyOf" not in node:
            node = {**without(node, "oneOf"), "anyOf": node["oneOf"]}
        if "const" in node:
            node = {**without(node, "const"), "enum": [node["const"]]}
        if "type" not in node and "anyOf" not in node and (implied := implied_type(node)):
            node["type"] = implied
        kinds = [kind for kind in types(node) if kind != "null"]
        if "anyOf" in node or len(kinds) > 1:
            return self._union(node)
        if "null" in types(node):
            node = {**node, "type": kinds[0] if kinds else "string", "nullable": True}
        return _trimmed(self._children(node))

    def _union(self, node: Json) -> Json:
        """`anyOf` must stand alone, so each branch gets the keywords that were beside it."""
        branches = objects(node.get("anyOf")) or [{"type": kind} for kind in types(node)]
        shared = without(node, "anyOf") if len(types(node)) == 1 else without(node, "anyOf", "type")
        real = [branch for branch in branches if types(branch) != ["null"]]
        if len(real) < len(branches):
            shared["nullable"] = True
        self._budget -= len(real) if shared.keys() & {"properties", "items"} else 0
        if self._budget < 0:
            shared = without(shared, "properties", "items", "required")
        done = [self._node(_branch(branch, shared)) for branch in real or [{"type": "string"}]]
        return done[0] if len(done) == 1 else {"anyOf": [each for one in done for each in one.get("anyOf", [one])]}

    def _children(self, node: Json) -> Json:
        if types(node) == ["array"]:
            members = listed(node.get("items")) or listed(node.get("prefixItems"))
            items = {"anyOf": members} if members else node.get("items")
            return {**without(node, "prefixItems"), "items": self._node(items)}
        properties = {name: self._node(inner) for name, inner in mapping(node.get("properties")).items()}
        return without(node, "items", "properties") | ({"properties": properties} if properties else {})


def _branch(branch: Json, shared: Json) -> Json:
    both = joined(branch, shared)
    if branch.get("description") and shared.get("description"):
        return described({**both, "description": shared["description"]}, str(branch["description"]))
    return both


def _trimmed(node: Json) -> Json:
    node = with_known_required(node)
    if not listed(node.get("required")):
        node = without(node, "required")
    if isinstance(node.get("additionalProperties"), bool):
        node = without(node, "additionalProperties")
    unknown = [key for key in node if key not in _KEYWORDS]
    if "enum" in node:
        values = [value for value in listed(node["enum"]) if value is not None]
        node = {**node, "enum": values}
        if types(node) != ["string"] or not values or not all(isinstance(value, str) for value in values):
            unknown.append("enum")  # making text of them would change what the application receives
    if types(node) == ["string"] and node.get("format") not in (None, "enum", "date-time"):
        unknown.append("format")
    return in_words(node, *unknown)
