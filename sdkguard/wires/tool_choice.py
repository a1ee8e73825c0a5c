"""Which of its tools a request lets the model call, on any wire."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from sdkguard.wires.declarations import CHOICES, NAME_KEYS
from sdkguard.wires.view import Json, mapping, objects

_MODE_KEYS = ("tool_choice", "function_call", "mode", "type")
_ANY_TOOL = ("auto", "any", "required")


class ToolChoice(NamedTuple):
    is_off: bool
    is_forced: bool  # the reply has to be a call
    names: set[str]  # empty if any will do

    def allows(self, name: str) -> bool:
        return not self.is_off and (name in self.names or not self.names)


def tool_choice(body: Json) -> ToolChoice:
    words = [pair for key in CHOICES for pair in _words(body.get(key), key)]
    modes = {word.lower() for key, word in words if key in _MODE_KEYS}
    names = {word for key, word in words if key in NAME_KEYS}
    is_forced = bool(modes & {"required", "any"}) or (bool(names) and modes.isdisjoint(("auto", "validated")))
    # A choice that names no function, such as {"type": "web_search"}, is one of a hosted tool.
    is_hosted = not names and "type" in (given := mapping(body.get("tool_choice"))) and given["type"] not in _ANY_TOOL
    return ToolChoice("none" in modes or is_hosted, is_forced, names)


def other_tools(body: Json) -> set[str]:
    """The declared tools that a plain function call cannot reach: custom ones, and those in a namespace."""
    tools = objects(body.get("tools"))
    found = [mapping(tool.get("custom")) or tool for tool in tools if tool.get("type") == "custom"]
    found += [inner for tool in tools if tool.get("type") == "namespace" for inner in objects(tool.get("tools"))]
    return {str(tool.get("name")) for tool in found}


def _words(node: Any, key: str) -> Iterator[tuple[str, str]]:
    """Each string in a tool choice, with the key that it stands under."""
    if isinstance(node, dict):
        for name, inner in node.items():
            yield from _words(inner, name)
    elif isinstance(node, list | tuple):
        for inner in node:
            yield from _words(inner, key)
    elif isinstance(node, str):
        yield key, node
