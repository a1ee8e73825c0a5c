"""The texts that a model did not write itself, and may be repeating."""

import json
from collections.abc import Iterable, Iterator, Sequence

from sdkguard.wires.gemini_fields import get, parts_of
from sdkguard.wires.media import media
from sdkguard.wires.view import Entry, Json

_OWN_ITEMS = ("reasoning", "function_call", "custom_tool_call", "model_output", "thought")


def given_texts(entries: Sequence[Entry], hosted: Iterable[Json]) -> Iterator[str]:
    """From users, tools and attached text files. `hosted` is what the host's own tools brought to this very reply."""
    pending: list[object] = [*hosted, *(piece for entry in entries for piece in _given(entry))]
    while pending:
        if isinstance(value := pending.pop(), str):
            yield value
        elif isinstance(value, list | tuple):
            pending += value
        elif isinstance(value, dict):
            pending += value.values()
            if isinstance(value.get("name"), str) and value.keys() & {"arguments", "parameters"}:
                yield json.dumps(value, default=str)  # it reads as a call once the model has written it out
    for _, medium in media(entries):
        if medium.kind == "file" and not medium.sniffed():
            yield medium.decoded().decode(errors="replace")


def _given(entry: Entry) -> list[Json]:
    """Instructions are left out, since they may show the model a call to imitate."""
    item = entry.item
    if entry.role != "model":
        return [] if entry.role == "system" else [item]
    if "role" in item:
        return [part for part in parts_of(item) if "text" not in part and not get(part, "functionCall")]
    return [] if item.get("type") in _OWN_ITEMS else [item]
