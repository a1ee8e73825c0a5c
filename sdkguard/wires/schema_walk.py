"""Walks a JSON Schema by its structure, so that a property is never taken for the keyword that it is named like."""

import json
from collections.abc import Callable, Iterator
from typing import Any

from sdkguard.wires.view import Json, mapping, without

COMBINATORS = ("anyOf", "oneOf", "allOf")
_ONE = ("items", "additionalProperties", "additional_properties", "not", "if", "then", "else", "contains")
_LISTS = ("anyOf", "any_of", "oneOf", "allOf", "prefixItems", "items")
_MAPS = ("properties", "patternProperties", "$defs", "definitions", "defs")
_TYPES = {"str": "string", "int": "integer", "float": "number", "bool": "boolean", "list": "array", "dict": "object"}
_VALUE_TYPES = {str: "string", bool: "boolean", int: "integer", float: "number", list: "array", dict: "object"}


def nodes(schema: Any) -> Iterator[Json]:
    pending = [schema]
    while pending:
        if isinstance(node := pending.pop(), dict):
            yield node
            for key, value in node.items():
                if key in _MAPS:
                    pending += mapping(value).values()
                elif key in _LISTS and isinstance(value, list | tuple):
                    pending += value
                elif key in _ONE:
                    pending.append(value)


def mapped(schema: Any, change: Callable[[Json], Json]) -> Any:
    """A copy in which each node has been through `change`, before the nodes inside it."""
    if not isinstance(schema, dict):
        return schema
    return with_children(change(schema), lambda inner, _: mapped(inner, change))


def with_children(given: Json, change: Callable[[Any, str], Any]) -> Json:
    """A copy in which each schema right inside the node has been through `change`, with the keyword that holds it."""
    node = dict(given)
    for key, value in node.items():
        if key in _MAPS and isinstance(value, dict):
            node[key] = {name: change(inner, key) for name, inner in value.items()}
        elif key in _LISTS and isinstance(value, list | tuple):
            node[key] = type(value)(change(inner, key) for inner in value)
        elif key in _ONE:
            node[key] = change(value, key)
    return node


def types(node: Json) -> list[str]:
    """In JSON Schema's spelling, also where Gemini's or Python's was used."""
    given = listed(node.get("type")) or filter(None, [node.get("type")])
    names = (str(getattr(name, "value", name)).lower() for name in given)  # google-genai leaves its enums in a body
    return [_TYPES.get(name, name) for name in names]


def implied_type(node: Json) -> str | list[str] | None:
    values = [node["const"]] if "const" in node else listed(node.get("enum"))
    names = list(dict.fromkeys(_VALUE_TYPES.get(type(value), "null") for value in values))
    if names:
        return names[0] if len(names) == 1 else names
    return "object" if "properties" in node else "array" if "items" in node else None


def listed(value: Any) -> list[Any]:
    return list(value) if isinstance(value, list | tuple) else []


def target(root: Json, reference: Any) -> Json | None:
    """What a `$ref` points at, if that is inside the schema."""
    if not isinstance(reference, str) or reference.partition("/")[0] != "#":
        return None
    node: Any = root
    for step in reference.split("/")[1:]:
        step = step.replace("~1", "/").replace("~0", "~")
        holder = {str(at): each for at, each in enumerate(node)} if isinstance(node, list) else mapping(node)
        node = holder.get(step)
    return node if isinstance(node, dict) else None


def joined(node: Json, other: Json) -> Json:
    """One schema that asks what both do. Where they disagree, `node` wins."""
    both = {**other, **node}
    if "properties" in both:
        both["properties"] = {**mapping(other.get("properties")), **mapping(node.get("properties"))}
    if "required" in both:
        both["required"] = list(dict.fromkeys(map(str, listed(other.get("required")) + listed(node.get("required")))))
    return both


def in_words(node: Json, *keys: str) -> Json:
    """The node with these keywords moved into its description, where the model still reads them."""
    notes = [f"{key}: {json.dumps(node[key], ensure_ascii=False, default=str)}" for key in keys if key in node]
    return described(without(node, *keys), f"({'; '.join(notes)})") if notes else node


def described(node: Json, more: str) -> Json:
    return {**node, "description": f"{node.get('description') or ''} {more}".strip()}


def with_known_required(node: Json) -> Json:
    """The node without the names in `required` that are not among its properties."""
    required, properties = listed(node.get("required")), mapping(node.get("properties"))
    known = [name for name in dict.fromkeys(map(str, required)) if name in properties]
    return node if len(known) == len(required) else {**node, "required": known}
