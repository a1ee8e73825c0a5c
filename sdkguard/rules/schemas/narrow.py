"""Takes keywords out of a plain schema, and says in its descriptions what they asked. No argument changes its type."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Any

from sdkguard.rules.schemas.openai import rooted
from sdkguard.rules.schemas.plain import plain
from sdkguard.rules.schemas.references import unrolled
from sdkguard.wires.schema_walk import COMBINATORS, described, in_words, joined, listed, nodes, types, with_children
from sdkguard.wires.view import Json, objects, without

# These say what the arguments are. At most they are spelled in a simpler way.
_STRUCTURE = ("type", "description", "properties", "required", "items", "enum", "anyOf", "oneOf", "$ref", "$defs")
_SCALARS = [{"type": "string"}, {"type": "number"}, {"type": "boolean"}]
_ANY_OBJECT = {"type": "object", "properties": {}, "additionalProperties": True}
_ANY_VALUE = [*_SCALARS, _ANY_OBJECT, {"type": "array", "items": {"anyOf": _SCALARS}}]


def keywords(schema: Json) -> set[str]:
    return {key for node in nodes(schema) for key in node if isinstance(key, str)}


@dataclass(frozen=True)
class Narrowing:
    """Rewrites a schema for a host that refuses some keywords."""

    refused: Collection[str] | None  # None stands for all that any host refuses
    of_arguments: bool
    is_enforced: bool  # the host holds the model to the schema, so that words could not allow a null or bar a key

    def schema(self, schema: Json) -> Json:
        if self._refuses("$ref", "$defs") and not self.is_enforced and "$ref" in keywords(schema):
            schema = plain(unrolled(schema), of_arguments=self.of_arguments)
        if self.of_arguments and self._refuses(*COMBINATORS) and schema.keys() & set(COMBINATORS):
            schema = rooted(schema)
        whole: Json = self._node(schema, "")
        return whole

    def _refuses(self, *keys: str) -> bool:
        return self.refused is None or any(key in self.refused for key in keys)

    def _node(self, given: Any, under: str) -> Any:
        if given is True and under in ("properties", "items") and self._refuses("type"):
            given = {}
        if not isinstance(given, dict):
            return given
        node = self._without_keywords(self._simpler_union(given))
        if (
            self._refuses("type")
            and under in ("properties", "items")
            and not node.keys() & {"type", "$ref", *COMBINATORS}
        ):
            node = {**node, "anyOf": _ANY_VALUE}
        return with_children(node, self._node)

    def _simpler_union(self, node: Json) -> Json:
        if "oneOf" in node and "anyOf" not in node and self._refuses("oneOf"):
            node = {**without(node, "oneOf", "discriminator"), "anyOf": node["oneOf"]}
        if (branches := objects(node.get("anyOf"))) and self._refuses("anyOf", "type"):
            real = [branch for branch in branches if self.is_enforced or types(branch) != ["null"]] or branches
            held = "items" if "items" in node and "type" in node else "properties"
            if held in node and not any(held in branch for branch in branches):
                return in_words(node, "anyOf")  # it only says which properties go together, or how many items
            node = _nullable(node) if len(real) < len(branches) else node
            if len(real) > 1 or "$ref" in real[0]:
                return {**node, "anyOf": real}
            return self._simpler_union(joined(without(node, "anyOf"), real[0]))
        if len(kinds := types(node)) > 1 and self._refuses("type") and "anyOf" not in node:
            return self._with_one_type(node, kinds)
        return node

    def _with_one_type(self, node: Json, kinds: list[str]) -> Json:
        if "null" in kinds and not self.is_enforced:
            kinds, node = [kind for kind in kinds if kind != "null"] or ["null"], _nullable(node)
            if values := [value for value in listed(node.get("enum")) if value is not None]:
                node["enum"] = values
        if len(kinds) == 1:
            return {**node, "type": kinds[0]}
        own = {"array": ("items",), "object": ("properties", "required", "additionalProperties")}
        branches = [{"type": kind} | {key: node[key] for key in own.get(kind, ()) if key in node} for kind in kinds]
        return {**without(node, "type", *own["array"], *own["object"]), "anyOf": branches}

    def _without_keywords(self, node: Json) -> Json:
        keys = [key for key in node if key not in _STRUCTURE and self._refuses(key)]
        is_free_form = node.get("additionalProperties") and not node.get("properties")
        if self.refused is None and (self.is_enforced or is_free_form):
            keys = [key for key in keys if key != "additionalProperties"]
        if not self.is_enforced and self._refuses("enum"):
            keys += ["enum"] * any(not isinstance(value, str) for value in listed(node.get("enum")))
        # These would tell the model nothing that it does not see.
        silent = [
            key for key in keys if key == "title" or (key == "additionalProperties" and node[key] in (True, False))
        ]
        return in_words(without(node, *silent), *keys)


def _nullable(node: Json) -> Json:
    return described(node, "(May be null.)")
