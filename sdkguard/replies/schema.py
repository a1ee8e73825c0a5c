"""What a tool's schema says about the type of each value in its arguments. Where it is unclear, it allows any."""

import json
import math
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Any

from sdkguard.wires.schema_walk import implied_type, joined, listed, target, types
from sdkguard.wires.view import Json, mapping, without

_ALTERNATIVES = ("anyOf", "any_of", "oneOf")
_MOST_NODES = 200  # for one value, so that references which go round in circles end
_KINDS = {str: "string", bool: "boolean", int: "integer", float: "number", list: "array", dict: "object"}
_PYTHON_WORDS = {"True": "true", "False": "false", "None": "null"}  # chat templates print values as Python does


class Schema:
    """The schema of one value. `nodes` are alternatives, and `root` is what their references point into."""

    def __init__(self, nodes: Sequence[Any] = (True,), root: Json | None = None) -> None:
        self._given, self._root = nodes, root or {}

    @cached_property
    def _nodes(self) -> list[Json]:
        """The alternatives, with references followed. An empty one allows anything."""
        found: list[Json] = []
        pending = [mapping(node) for node in self._given if node is not False]
        for _ in range(_MOST_NODES):
            if not pending:
                return found
            node = pending.pop()
            if key := next((key for key in ("$ref", "ref") if isinstance(node.get(key), str)), None):
                pending.append(joined(without(node, key), target(self._root, node[key]) or {}))
            elif parts := listed(node.get("allOf")):
                pending.append(joined({**without(node, "allOf"), "allOf": parts[1:]}, mapping(parts[0])))
            elif key := next((key for key in _ALTERNATIVES if listed(node.get(key))), None):
                pending += [joined(mapping(each), without(node, key)) for each in node[key]]
            else:
                found.append(node)
        return [{}]

    @cached_property
    def _kinds(self) -> set[str] | None:
        """None if any type will do."""
        kinds: set[str] = set()
        for node in self._nodes:
            values = [node["const"]] if "const" in node else listed(node.get("enum"))
            implied = types({"type": implied_type({"enum": values})})
            if not (own := types(node) or implied) or not set(own) <= {*_KINDS.values(), "null"}:
                return None
            kinds.update(own, implied, ["null"] if node.get("nullable") else [])
        return (kinds | {"integer"} if "number" in kinds else kinds) or None

    def allows(self, kind: str) -> bool:
        return self._kinds is None or kind in self._kinds

    def member(self, key: str) -> "Schema":
        """The schema of a property."""
        return Schema([_property(node, key) for node in self._of_kind("object")], self._root)

    def item(self, index: int) -> "Schema":
        return Schema([_item(node, index) for node in self._of_kind("array")], self._root)

    @property
    def keys(self) -> set[str]:
        """The properties that are declared by name."""
        return {key for node in self._nodes for key in mapping(node.get("properties"))}

    def fits(self, arguments: Json) -> bool:
        """Whether they have the required keys, and none that a schema with named properties leaves unnamed."""
        for node in self._of_kind("object"):
            is_open = node.get("additionalProperties") or node.get("patternProperties") or "properties" not in node
            if all(key in arguments for key in map(str, listed(node.get("required")))):
                if is_open or arguments.keys() <= mapping(node["properties"]).keys():
                    return True
        return False

    def from_text(self, text: str) -> Any:
        """The value that `text` spells, if the schema rules out a string and allows that value. Otherwise `text`."""
        if self.allows("string"):
            return text
        try:
            value = _decode(_PYTHON_WORDS.get(text.strip(), text))
        except (ValueError, RecursionError):
            return text
        if type(value) is float and value.is_integer() and abs(value) < 2**53 and not self.allows("number"):
            value = int(value)
        return value if self.allows(_KINDS.get(type(value), "null")) else text

    def _of_kind(self, kind: str) -> Iterator[Json]:
        return (node for node in self._nodes if kind in (types(node) or [kind]))


def _property(node: Json, key: str) -> Any:
    if key in (properties := mapping(node.get("properties"))):
        return properties[key]
    return True if node.get("patternProperties") else node.get("additionalProperties", True)


def _item(node: Json, index: int) -> Any:
    leading = listed(node.get("prefixItems")) or listed(node.get("items"))
    return leading[index] if index < len(leading) else node.get("items", True)


def _finite(text: str) -> float:
    if not math.isfinite(number := float(text)):
        raise ValueError("JSON has no such number")
    return number


_decode = json.JSONDecoder(parse_constant=_finite, parse_float=_finite, strict=False).decode
