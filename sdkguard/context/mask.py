"""Masks an old tool result: a line that says what it was takes its place, and its step stays.

Screenshots of computer calls, and images in the `parts` of a Gemini response, are not masked. They go with their step.
"""

from collections.abc import Sequence
from typing import Any

from sdkguard.context.estimate import as_json
from sdkguard.replies.context_tags import ref_tag
from sdkguard.wires.media import media_type
from sdkguard.wires.placeholders import only_text
from sdkguard.wires.view import Json, mapping, objects

LEAST_MASKED = 100  # in estimated tokens. A smaller result is worth more than masking it would save.


def mask_note(tool: str | None, value: Any, unit: int | None) -> str:
    """With `unit`, it also says how the model can read the result again."""
    way_back = "" if unit is None else f"; decompress has it as {ref_tag(unit)}"
    return f"[{(tool or 'tool')[:64]} output left out to fit the context window: {_extent(value)}{way_back}]"


def _extent(value: Any) -> str:
    value = only_text(value) if isinstance(value, dict) else value
    if not is_parts(value):
        return f"{len(value if isinstance(value, str) else as_json(value))} characters"
    texts = [part["text"] for part in value if isinstance(part.get("text"), str)]
    count = len(value) - len(texts)
    return f"{sum(map(len, texts))} characters" + (f" and {count} attachment{'s' * (count > 1)}" if count else "")


def is_parts(value: Any) -> bool:
    """Whether it is a list of content parts."""
    return isinstance(value, list | tuple) and bool(value) and all(map(_is_part, value))


def _is_part(value: Any) -> bool:
    """Records of the tool's own may have a type too."""
    part = mapping(value)
    return "type" in part and bool(isinstance(part.get("text"), str) or media_type(part))


def masked(value: Any, note: str, chunk_fields: Sequence[str]) -> Any:
    """The note, in a form that the host takes where it took `value`."""
    if chunk_fields and isinstance(value, list | tuple):
        return as_chunk(objects(value), chunk_fields, note) or value
    if isinstance(value, dict):
        return {"error" if value.get("error") else "output": note}
    return note


def as_chunk(chunks: Sequence[Json], fields: Sequence[str], note: str) -> list[Json]:
    """The note in the shape of one of the chunks that it stands for; nothing if none of them has text."""
    like = next((chunk for chunk in chunks if fields[0] in chunk), None)
    return [like | {key: "" for key in fields if key in like} | {fields[0]: note}] if like else []
