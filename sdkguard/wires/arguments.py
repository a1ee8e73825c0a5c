"""A call's arguments as JSON text: what can be wrong with them, and the object to send in their place."""

import json
from typing import Any

from sdkguard.wires.values import as_text

NOT_JSON, NOT_AN_OBJECT, NOT_TEXT = "not JSON", "not an object", "not text"


def text_fault(args: Any) -> str | None:
    if not isinstance(args, str):
        return NOT_JSON if args is None else NOT_TEXT
    try:
        return None if isinstance(_decode(args), dict) else NOT_AN_OBJECT
    except (ValueError, RecursionError):
        return NOT_JSON


def object_text(args: Any) -> str:
    if args is None or (isinstance(args, str) and args.strip() in ("", "null")):
        return "{}"
    fault = text_fault(text := as_text(args))
    if fault == NOT_AN_OBJECT and isinstance(inner := _decode(text), str) and text_fault(inner) is None:
        return inner  # encoded twice
    return as_text({"arguments": args}) if fault else text


def as_arguments(args: Any) -> Any:
    return _decode(object_text(args))


def _no_constant(name: str) -> None:
    raise ValueError(f"{name} is not JSON")


_decode = json.JSONDecoder(parse_constant=_no_constant).decode
