"""Writes the tools and the tool choice of the other OpenAI wire, or of Anthropic's API, in a wire's own shape."""

from typing import Any

from sdkguard.wires import CHAT, RESPONSES
from sdkguard.wires.base import Wire
from sdkguard.wires.view import Json, mapping, without

_MODES = {"auto": "auto", "none": "none", "any": "required", "required": "required"}


def translated_tools(wire: Wire, body: Json) -> Json:
    """The parameters to set."""
    if wire not in (CHAT, RESPONSES):
        return {}
    new = {"tool_choice": _choice(wire, body.get("tool_choice"))}
    if isinstance(tools := body.get("tools"), list | tuple):
        new["tools"] = type(tools)(_tool(wire, tool) for tool in tools)
    return {key: value for key, value in new.items() if value != body.get(key)}


def _tool(wire: Wire, tool: Any) -> Any:
    given = mapping(tool)
    if "input_schema" in given and "name" in given and given.get("type") in (None, "custom", "function"):
        given = {**without(given, "type", "input_schema"), "parameters": given["input_schema"]}
    new = _function(wire, given)
    if new is None:
        return tool
    # Responses alone makes a tool strict that does not say.
    return {**new, "strict": new.get("strict") or False} if wire is RESPONSES else new


def _function(wire: Wire, given: Json) -> Json | None:
    """A function's declaration or choice in the wire's shape; None if it has that already, or is something else."""
    kind, inner = given.get("type"), mapping(given.get("function"))
    if kind not in (None, "function") or not (inner.get("name") or given.get("name")):
        return None
    if kind and (inner if wire is CHAT else given.get("name")):
        return None
    fields = {**without(given, "type", "function"), **inner}
    return {"type": "function", "function": fields} if wire is CHAT else {"type": "function", **fields}


def _choice(wire: Wire, choice: Any) -> Any:
    given = mapping(choice)
    if given.keys() == {"type"}:
        return _MODES.get(str(given["type"]), choice)
    if given.keys() == {"type", "name"} and given["type"] == "tool":
        given = without(given, "type")
    return _function(wire, given) or choice
