"""What OpenAI asks of a schema: valid JSON Schema with an object at its root, and much more of a strict one."""

from collections.abc import Collection
from functools import partial

from sdkguard.wires.schema_walk import (
    described,
    implied_type,
    in_words,
    joined,
    listed,
    mapped,
    nodes,
    target,
    types,
    with_known_required,
)
from sdkguard.wires.view import Json, mapping, objects, without

_COMBINATORS = ("anyOf", "oneOf", "allOf")
_NEVER_STRICT = ("allOf", "oneOf", "not", "if", "patternProperties", "prefixItems", "dependentSchemas")
STRUCTURE = ("type", "properties", "required", "items", "anyOf", "enum", "$ref", "$defs", *_NEVER_STRICT)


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


def rooted(schema: Json) -> Json:
    """The schema with a plain object at its root. The branches of a combinator there become one set of properties."""
    node = _inlined(schema, schema)
    if "object" not in (types(node) or ["object"]):
        return schema  # its arguments would have to be unwrapped again
    for key in _COMBINATORS:
        if key in node:
            branches = [_inlined(schema, branch) for branch in objects(node[key])]
            branches = [branch for branch in branches if "object" in (types(branch) or ["object"])]
            node = _merged(without(node, key), key, branches)
    node = {**in_words(node, "enum", "not"), "type": "object"}
    return node if "properties" in node or node.get("additionalProperties") else {**node, "properties": {}}


def _inlined(root: Json, node: Json) -> Json:
    found = target(root, node.get("$ref"))
    node = joined(without(node, "$ref"), found) if found and "$ref" not in found else node
    if node is not root and (parts := objects(node.get("allOf"))):  # how a variant extends its base
        node = without(node, "allOf")
        for part in parts:
            node = joined(node, target(root, part.get("$ref")) or part)
    return node


def _merged(node: Json, combinator: str, branches: list[Json]) -> Json:
    variants: dict[str, list[Json]] = {}
    for branch in branches:
        for name, inner in mapping(branch.get("properties")).items():
            if inner not in variants.setdefault(name, []):
                variants[name].append(inner)
    inner_key = "allOf" if combinator == "allOf" else "anyOf"
    properties = {name: each[0] if len(each) == 1 else {inner_key: each} for name, each in variants.items()}
    groups = [list(map(str, listed(branch.get("required")))) for branch in branches]
    keep = any if combinator == "allOf" else all
    required = [name for group in groups for name in group if keep(name in other for other in groups)]
    node = joined(node, {"properties": properties, **({"required": required} if required else {})})
    sets = dict.fromkeys(
        ", ".join(group or map(str, mapping(branch.get("properties"))))
        for group, branch in zip(groups, branches, strict=True)
    )
    if combinator == "allOf" or len(sets) < 2:
        return node
    count = "exactly" if combinator == "oneOf" else "at least"
    return described(node, f"(Give {count} one of these sets of arguments: {'; '.join(s or 'none' for s in sets)}.)")


def strict(schema: Json, refused: Collection[str]) -> Json | None:
    """The schema as strict mode takes it, without the `refused` keywords; None if that would change its meaning."""
    whole: Json = mapped(schema, partial(_strict, refused))
    return whole if all(map(_is_strict, nodes(whole))) else None


def _strict(refused: Collection[str], node: Json) -> Json:
    if len(parts := objects(node.get("allOf"))) == 1:
        node = joined(without(node, "allOf"), parts[0])
    if "oneOf" in node and "anyOf" not in node:
        node = {**without(node, "oneOf", "discriminator"), "anyOf": node["oneOf"]}
    node = in_words(node, *(key for key in node if key in refused or f"{key}={node[key]}"[:100] in refused))
    if "$ref" in node and len(node) > 1 and "anyOf" not in node:  # a reference may have no other keywords
        return {**without(node, "$ref"), "anyOf": [{"$ref": node["$ref"]}]}
    if "type" not in node and "anyOf" not in node and (kind := implied_type(node)):
        node = {**node, "type": kind}
    if "object" not in types(node) or ("properties" not in node and node.get("additionalProperties") is not False):
        return node
    # Null is a value that the application has allowed for such a property, so the model may be made to give one.
    nullable = [name for name, inner in mapping(node.get("properties")).items() if _takes_null(mapping(inner))]
    required = listed(with_known_required(node).get("required"))
    if missing := [name for name in nullable if name not in required]:
        node = {**node, "required": [*required, *missing]}
    return {**with_known_required(node), "additionalProperties": node.get("additionalProperties", False)}


def _takes_null(node: Json) -> bool:
    return any("null" in types(each) for each in (node, *objects(node.get("anyOf")), *objects(node.get("oneOf"))))


def _is_strict(node: Json) -> bool:
    if any(key in node for key in _NEVER_STRICT) or not node.keys() & {"type", "anyOf", "$ref"}:
        return False
    optional = mapping(node.get("properties")).keys() - set(map(str, listed(node.get("required"))))
    return "object" not in types(node) or (node.get("additionalProperties") is False and not optional)
