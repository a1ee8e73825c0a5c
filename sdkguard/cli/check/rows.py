"""Tables and logs with a message in each row, which may belong to several conversations."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import Any

from sdkguard.cli.terminal import shortened
from sdkguard.wires.view import mapping, objects

OUTSIDE_A_LIST = (
    "a message stands outside any list. If each row holds one, save each conversation as a list of those messages,"
    " without the rest of their rows"
)
# A `thread` alone is likelier the logger's own.
_NAME = r"(?:session|conversation|conv|dialog|dialogue)(?:[_.-]?(?:id|uuid|key))?|(?:thread|chat|user)[_.-]?(?:id|uuid)"
_FIELD = re.compile(rf"(?:\w*[_.])?(?:{_NAME})", re.IGNORECASE)
_IN_TEXT = re.compile(rf"(?<![a-z])({_NAME})(?:=|: ?| (?=[\w-]{{1,80}}\]))[\"']?([\w-]+)", re.IGNORECASE)


def why_mixed(rows: list[Any], texts: Iterable[str] = ()) -> str | None:
    """Says so if the rows, or a log's texts around them, name more than one conversation."""
    named: dict[str, set[str]] = defaultdict(set)
    for name, value in (*_fields(rows), *(found for text in texts for found in _IN_TEXT.findall(text))):
        named[name].add(str(value))
    # Several users can share a conversation, so they count only if nothing else names it.
    for name in [name for name in named if "user" not in name.lower()] or named:
        if len(named[name]) > 1:
            name = shortened(name, 40)
            return f"these messages are of several conversations: group them by {name!r}, and save one list a line"
    return None


def _fields(rows: list[Any]) -> Iterator[tuple[str, object]]:
    for row in objects(rows):
        for key, value in (*row.items(), *mapping(row.get("metadata")).items()):
            if isinstance(value, str | int) and isinstance(key, str) and _FIELD.fullmatch(key[-60:]):
                yield key, value
