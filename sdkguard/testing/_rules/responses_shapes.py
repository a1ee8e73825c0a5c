"""The fields that the SDK's types demand of the items of built-in tools, in OpenAI's words for any field."""

from collections.abc import Iterator
from typing import Any

from .._incoming import Incoming
from .._script import Error
from .fields import MISSING, type_name
from .rule import OPENAI, Found, rule

# A shape is a type, a tuple of allowed values, a list of one shape, or a dict of fields. "?" marks an optional field.
_CHUNK = {"stdout": str, "stderr": str, "outcome": {"type": ("exit", "timeout"), "exit_code?": int}}
_SHAPES: dict[str, dict[str, Any]] = {
    "shell_call": {"call_id": str, "action": {"commands": [str]}},
    "shell_call_output": {"call_id": str, "output": [_CHUNK]},
    "local_shell_call": {"call_id": str, "action": dict},
    "local_shell_call_output": {"output": str},
    "apply_patch_call": {"call_id": str, "status": str, "operation": dict},
    "apply_patch_call_output": {"call_id": str, "status": ("completed", "failed"), "output?": str},
    "computer_call": {"call_id": str},
    "computer_call_output": {"call_id": str, "output": {"type": str}},
    "tool_search_call": {"arguments": object},
    "tool_search_output": {"tools": [dict]},
    "additional_tools": {"role": ("developer",), "tools": [dict]},
    "mcp_approval_request": {"id": str},
    "mcp_approval_response": {"approval_request_id": str, "approve": bool},
    "program": {"call_id": str, "code": str, "fingerprint": str},
    "program_output": {"call_id": str, "result": str, "status": ("completed", "incomplete")},
}


def _fields(path: str, value: Any, shape: Any) -> Iterator[tuple[str, Any, Any]]:
    yield path, value, shape
    if isinstance(shape, list) and isinstance(value, list):
        for i, each in enumerate(value):
            yield from _fields(f"{path}[{i}]", each, shape[0])
    elif isinstance(shape, dict) and isinstance(value, dict):
        for key, inner in shape.items():
            name = key.removesuffix("?")
            if name == key or value.get(name) is not None or (name, value.get("type")) == ("exit_code", "exit"):
                yield from _fields(f"{path}.{name}", value.get(name), inner)


def _all_fields(request: Incoming) -> Iterator[tuple[str, Any, Any]]:
    # An item that the server put in place of a reference is its own, and is not checked.
    given = request.body.get("input")
    for i, item in enumerate(given if isinstance(given, list) else ()):
        if shape := _SHAPES.get(item.get("type")):
            yield from _fields(f"input[{i}]", item, shape)


@rule("missing-field", {OPENAI: MISSING})
def absent(request: Incoming) -> Found:
    yield from ({"path": path} for path, value, _ in _all_fields(request) if value is None)


@rule(
    "content-wrong-type",
    {
        OPENAI: Error(
            "Invalid type for '{path}': expected {wanted}, but got {type} instead.", code="invalid_type", param="{path}"
        )
    },
)
def wrong_type(request: Incoming) -> Found:
    for path, value, shape in _all_fields(request):
        wanted = str if isinstance(shape, tuple) else shape if isinstance(shape, type) else type(shape)
        if value is not None and not isinstance(value, wanted):
            yield {"path": path, "wanted": type_name(wanted()), "type": type_name(value)}


@rule(
    "invalid-value",
    {OPENAI: Error("Invalid value: '{value}'. Supported values are: {allowed}.", code="invalid_value", param="{path}")},
)
def wrong_value(request: Incoming) -> Found:
    for path, value, shape in _all_fields(request):
        if isinstance(shape, tuple) and isinstance(value, str) and value not in shape:
            yield {"path": path, "value": value, "allowed": " and ".join(map(repr, shape))}
