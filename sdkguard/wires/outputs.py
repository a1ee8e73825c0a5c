"""Several outputs of one call as a single value, for hosts that take only one."""

from collections.abc import Callable, Sequence
from typing import Any

from sdkguard.wires.placeholders import NO_OUTPUT, only_text
from sdkguard.wires.values import as_text
from sdkguard.wires.view import Json, mapping

_PARTS = ("text", "image", "file", "audio", "video", "document")


def distinct(values: Sequence[Any]) -> list[Any]:
    """The values that say something new. The first may hold others already, if it was joined before and saved."""
    first, *rest = [value for value in values if only_text(value) not in (None, "", [], {}, NO_OUTPUT)] or values[:1]
    members = first if isinstance(first, list | tuple) else mapping(first).get("outputs")
    seen = {as_text(first), *(map(_key, members) if isinstance(members, list | tuple) else ())}
    blocks = f"\n\n{first}\n\n" if isinstance(first, str) else ""
    kept = [first]
    for value in rest:
        keys = set(map(_key, value)) if _is_parts(value) else {as_text(value)}
        if not keys <= seen and f"\n\n{as_text(value)}\n\n" not in blocks:
            kept.append(value)
            seen |= keys
    return kept


def as_content(values: Sequence[Any], text_part: Callable[[str], Json]) -> Any:
    """One text; or one list of parts, if any value is such a list."""
    if len(values) == 1:
        return values[0]
    if not any(map(_is_parts, values)):
        return "\n\n".join(map(as_text, values))
    lists = (value if _is_parts(value) else [text_part(as_text(value))] for value in values)
    return [part for parts in lists for part in parts]


def as_object(values: Sequence[Any]) -> Any:
    """One object that lists them under `outputs`."""
    first, *rest = values
    if not rest:
        return first
    was_joined = mapping(first).keys() == {"outputs"} and isinstance(first["outputs"], list)
    return {"outputs": [*(first["outputs"] if was_joined else [first]), *rest]}


def _is_parts(value: Any) -> bool:
    """Whether it is a list of content parts. Only known types count, since rows of data may have a `type` too."""
    return isinstance(value, list | tuple) and bool(value) and all(_is_part(mapping(part)) for part in value)


def _is_part(part: Json) -> bool:
    return str(part.get("type")).removeprefix("input_").removeprefix("output_").removesuffix("_url") in _PARTS


def _key(part: Any) -> str:
    return as_text(part.get("text", part) if _is_part(mapping(part)) else part)
