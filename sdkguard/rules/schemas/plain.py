"""The plain form of a schema: it asks the same, in the spelling that most hosts and chat templates can read."""

from functools import partial
from typing import Any

from sdkguard.rules.schemas.references import has_named_references, inlined
from sdkguard.wires.schema_walk import (
    COMBINATORS,
    implied_type,
    listed,
    mapped,
    types,
    with_children,
    with_known_required,
)
from sdkguard.wires.view import Json, mapping, objects, without

_SAYS_NOTHING = ("$schema", "$comment")
# These hold conditions on a value that is described elsewhere. What is filled in there could change their meaning.
_CONDITIONS = ("allOf", "not", "if", "then", "else", "contains")


def plain(schema: Json, *, of_arguments: bool) -> Json:
    """A tool's arguments are an object, and one that names no properties stands for no arguments."""
    node = inlined(completed(schema, objects_too=False))
    if of_arguments and types(node) in ([], ["object"]):
        node = {**node, "type": "object"}
        if not (node.get("required") or node.keys() & set(COMBINATORS)):
            node.setdefault("properties", {})
    unsaid = _SAYS_NOTHING if has_named_references(node) else (*_SAYS_NOTHING, "$id")
    whole: Json = _plain(mapped(node, lambda each: without(each, *unsaid)), "")
    return whole


def completed(schema: Json, *, objects_too: bool) -> Json:
    """The schema with what it lacks filled in. `objects_too`: inner objects need `properties` as well."""
    whole: Json = mapped(schema, partial(_completed, objects_too))
    return whole


def _completed(objects_too: bool, node: Json) -> Json:
    node = without(node, *(key for key, value in node.items() if value is None and key not in ("default", "const")))
    kinds, properties = types(node), mapping(node.get("properties"))
    if kinds and not isinstance(node["type"], dict):
        node["type"] = kinds[0] if isinstance(node["type"], str) else kinds
    if node.get("type") == "any":
        del node["type"]
    if node.get("properties") == []:  # how PHP and Lua write an empty object
        node["properties"] = {}
    if isinstance(node.get("required"), bool):
        del node["required"]
    if flagged := [name for name, inner in properties.items() if mapping(inner).get("required") is True]:  # draft 3
        node["required"] = list(dict.fromkeys([*map(str, listed(node.get("required"))), *flagged]))
    if isinstance(node.get("items"), list | tuple):  # draft 4's tuples
        node["items"] = {"anyOf": list(node["items"])} if node["items"] else {}
    if "array" in kinds and "items" not in node:
        node["items"] = {"anyOf": list(node["prefixItems"])} if listed(node.get("prefixItems")) else {}
    if objects_too and "object" in kinds:
        node.setdefault("properties", {})
    return node


def _plain(given: Any, under: str) -> Any:
    """`under` is the keyword that holds the node, and empty for the root."""
    if not isinstance(given, dict) or under in _CONDITIONS:
        return given
    node = dict(given)
    if "const" in node and "enum" not in node:
        node = {**without(node, "const"), "enum": [node["const"]]}
    if "$ref" in node:
        node = alone(node)
    elif node.keys() & set(COMBINATORS):
        node = _with_typed_branches(node) if under else node
    else:
        if "type" not in node and (kind := implied_type(node)):
            node["type"] = kind
        if "object" in types(node):
            node = _with_properties(node, is_branch=under in COMBINATORS)
    return with_children(node, _plain)


def alone(node: Json) -> Json:
    """Many hosts take no other keyword beside a reference."""
    if "$ref" not in node or len(node) == 1 or "anyOf" in node:
        return node
    return {**without(node, "$ref"), "anyOf": [{"$ref": node["$ref"]}]}


def _with_typed_branches(node: Json) -> Json:
    """Kimi wants a type in each branch of `anyOf`, and none beside it."""
    branches, kinds = objects(node.get("anyOf")), set(types(node))
    if not (branches and kinds) or node.keys() & {"properties", "items"}:
        return node
    if any("$ref" in branch or not kinds.issuperset(types(branch)) for branch in branches):
        return node
    typed = [_completed(False, {"type": node["type"], **branch}) for branch in branches]
    return {**without(node, "type"), "anyOf": typed}


def _with_properties(node: Json, *, is_branch: bool) -> Json:
    is_open = node.get("additionalProperties") or "patternProperties" in node
    if "properties" in node:
        return node if is_branch or is_open else with_known_required(node)  # a branch may require its parent's
    if is_branch and "required" in node:
        return node
    # Servers that make a grammar of the schema allow no other keys once it has `properties`, unless it says so.
    values = mapping(node.get("additionalProperties"))
    named = {str(name): values for name in listed(node.get("required"))}
    return {**node, "properties": named, "additionalProperties": node.get("additionalProperties", True)}
