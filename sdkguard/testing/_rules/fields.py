"""OpenAI's checks of a single field, which Chat Completions and Responses word alike."""

import re
from collections.abc import Iterable
from typing import Any

from .._script import Error
from .rule import Found

NAME = "^[a-zA-Z0-9_-]+$"
MAX_TEXT = 10_485_760
INVALID = Error("Invalid '{path}': {fault}", code="{code}", param="{path}")
MISSING = Error("Missing required parameter: '{path}'.", code="missing_required_parameter", param="{path}")
UNKNOWN = Error("Unknown parameter: '{path}'.", code="unknown_parameter", param="{path}")

Fields = Iterable[tuple[str, Any]]


def on_input(message: str, status: int = 400) -> Error:
    return Error(message, status, param="input")


def too_long(fields: Fields, limit: int) -> Found:
    for path, value in fields:
        if isinstance(value, str) and len(value) > limit:
            fault = (
                f"string too long. Expected a string with maximum length {limit}, but got a string with length "
                f"{len(value)} instead."
            )
            yield {"path": path, "fault": fault, "code": "string_above_max_length"}


def bad_names(fields: Fields, limit: int = 64) -> Found:
    for path, name in fields:
        if name == "":
            fault = "empty string. Expected a string with minimum length 1, but got an empty string instead."
            yield {"path": path, "name": name, "fault": fault, "code": "empty_string"}
        elif name is not None and not re.fullmatch(NAME, name):
            fault = f"string does not match pattern. Expected a string that matches the pattern '{NAME}'."
            yield {"path": path, "name": name, "fault": fault, "code": "invalid_value"}
        elif name is not None and len(name) > limit:
            yield from (found | {"name": name} for found in too_long([(path, name)], limit))


def type_name(value: Any) -> str:
    names = {dict: "an object", list: "an array", bool: "a boolean", int: "an integer", float: "a decimal number"}
    return names.get(type(value), "a string" if isinstance(value, str) else "null")


def forbidden(location: list[str | int], value: Any) -> dict[str, Any]:
    """An entry of the ``detail`` of Mistral's 422."""
    return {"type": "extra_forbidden", "loc": ["body", *location], "msg": EXTRA.message, "input": value}


EXTRA = Error("Extra inputs are not permitted", 422)
MISTRAL_NAME = Error(
    "Function name was {name} but must be a-z, A-Z, 0-9, or contain underscores and dashes, with a maximum "
    "length of 64.",
    code="3280",
    type="invalid_function_call",
)
