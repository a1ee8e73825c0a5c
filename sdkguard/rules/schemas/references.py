"""Spells out a schema's references and its `allOf`."""

import re
from typing import Any

from sdkguard.wires.schema_walk import described, joined, nodes, target, with_children
from sdkguard.wires.view import Json, mapping, objects, without

DEFINITIONS = ("$defs", "definitions")
_ANNOTATIONS = ("title", "description", "default", "examples", "$schema", "$id", "$comment")
_MOST_NODES = 2_000  # that references may add to one schema: each level can double their number
_MOST_REFERENCES = 500  # the search for cycles is quadratic


def inlined(schema: Json) -> Json:
    """The same schema with as few references as it can have. Those that must stay point into `$defs`."""
    body = without(schema, *DEFINITIONS)
    leads_to = _reachable(schema)
    if any(target(schema, reference) is None for reference in leads_to):
        return schema
    if len(leads_to) <= _MOST_REFERENCES:
        inliner = _Inliner(schema, {reference for reference in leads_to if _is_recursive(reference, leads_to)})
        whole = inliner.with_definitions(body)
        if inliner.budget >= 0:
            return whole
    return _Inliner(schema, set(leads_to)).with_definitions(body)


def unrolled(schema: Json) -> Json:
    """A schema without references. A recursive one is spelled out once, and after that only named."""
    return mapping(_Inliner(schema, None).node(schema, ("#",)))


def has_named_references(schema: Json) -> bool:
    """Whether a reference finds its target by an `$id`."""
    return any(not str(node.get("$ref", "#")).startswith("#") for node in nodes(schema))


def _references(schema: Json | None) -> list[str]:
    own = nodes(without(schema or {}, *DEFINITIONS))
    return [node["$ref"] for node in own if isinstance(node.get("$ref"), str)]


def _reachable(schema: Json) -> dict[str, list[str]]:
    """Each reference that is in use, with those in what it points at."""
    found: dict[str, list[str]] = {}
    pending = _references(schema)
    while pending:
        if (reference := pending.pop()) not in found:
            found[reference] = _references(target(schema, reference))
            pending += found[reference]
    return found


def _is_recursive(reference: str, leads_to: dict[str, list[str]]) -> bool:
    seen, pending = set(), list(leads_to[reference])
    while pending and reference not in seen:
        if (other := pending.pop()) not in seen:
            seen.add(other)
            pending += leads_to[other]
    return reference in seen


class _Inliner:
    def __init__(self, root: Json, kept: set[str] | None) -> None:
        """`kept` holds the references that stay. With None, none does, and words stand for what cannot be inlined."""
        self.budget = _MOST_NODES
        self._root, self._kept = root, kept
        self._names: dict[str, str] = {}  # in `$defs`, by the reference that stays
        self._undefined: list[str] = []

    def with_definitions(self, body: Json) -> Json:
        if body.get("$ref") != "#" and (found := target(self._root, body.get("$ref"))) and "$ref" not in found:
            body = _both(without(body, "$ref"), found)  # hosts want to see an object at the root
        whole, definitions = self.node(body, ()), {}
        while self._undefined:
            reference = self._undefined.pop()
            definitions[self._names[reference]] = self.node(target(self._root, reference), ())
        return {**whole, "$defs": definitions} if definitions else whole

    def node(self, given: Any, inside: tuple[str, ...]) -> Any:
        if not isinstance(given, dict):
            return given
        self.budget -= bool(inside)
        node = with_children(without(given, *DEFINITIONS), lambda inner, _: self.node(inner, inside))
        parts = objects(node.pop("allOf", None))
        if isinstance(reference := node.get("$ref"), str):
            node = self._resolved(without(node, "$ref"), reference, inside)
        for part in parts:
            node = _both(node, part)
        return node

    def _resolved(self, node: Json, reference: str, inside: tuple[str, ...]) -> Json:
        if self._kept is not None and reference in self._kept:
            return {**node, "$ref": self._moved(reference)}
        found = target(self._root, reference)
        if found is None or reference in inside or self.budget < 0:
            name = reference.rpartition("/")[2].strip("#") or "the whole schema"
            return described({"type": (found or {}).get("type", "object"), **node}, f"(Has the form of {name}.)")
        return _both(node, self.node(found, (*inside, reference)))

    def _moved(self, reference: str) -> str:
        if reference == "#":
            return reference
        if reference not in self._names:
            name = re.sub(r"[^\w.-]", "_", reference.rpartition("/")[2])
            while name in self._names.values():
                name += "_"
            self._names[reference] = name
            self._undefined.append(reference)
        return f"#/$defs/{self._names[reference]}"


def _both(node: Json, other: Json) -> Json:
    """One schema that asks all that both do. What `other` asks differently stays under `allOf`."""
    both = joined(node, other)
    ours, theirs = mapping(node.get("properties")), mapping(other.get("properties"))
    for name in ours.keys() & theirs.keys():
        both["properties"][name] = _both(mapping(ours[name]), mapping(theirs[name]))
    if (more := other.get("description")) and str(more) not in str(both["description"]):
        both = described(both, str(more))
    merged = (*_ANNOTATIONS, "properties", "required")
    clash = {key: value for key, value in other.items() if key not in merged and both[key] != value}
    return {**both, "allOf": [*objects(both.get("allOf")), clash]} if clash else both
