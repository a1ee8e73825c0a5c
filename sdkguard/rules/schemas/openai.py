"""What OpenAI asks of a schema: valid JSON Schema with an object at its root, and much more of a strict one."""

from collections.abc import Collection
from functools import partial

from sdkguard.rules.schemas.plain import alone
from sdkguard.rules.schemas.references import inlined
from sdkguard.wires.schema_walk import (
    COMBINATORS,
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

_NEVER_STRICT = ("allOf", "oneOf", "not", "if", "patternProperties", "prefixItems", "dependentSchemas")
STRUCTURE = ("type", "properties", "required", "items", "anyOf", "enum", "$ref", "$defs", *_NEVER_STRICT)


def rooted(schema: Json) -> Json:
    """The schema with a plain object at its root. The branches of a combinator there become one set of properties."""
    node = inlined(schema) if schema.keys() & {"$ref", *COMBINATORS} else schema
    if "object" not in (types(node) or ["object"]):
        return schema  # its arguments would have to be unwrapped again
    for key in COMBINATORS:
        if key in node:
            branches = [target(node, branch.get("$ref")) or branch for branch in objects(node[key])]  # recursive ones
            branches = [branch for branch in branches if "object" in (types(branch) or ["object"])]
            node = _merged(without(node, key), key, branches)
    node = {**in_words(node, "enum", "not"), "type": "object"}
    return node if "properties" in node or node.get("additionalProperties") else {**node, "properties": {}}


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
    if "$ref" in node:
        return alone(node)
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
