"""Tells from its JSON alone which wire a request or a history is for."""

import re

from sdkguard.wires import CHAT, GEMINI, INTERACTIONS, RESPONSES
from sdkguard.wires.base import Wire
from sdkguard.wires.view import Json, objects

_INTERACTIONS_STEPS = ("user_input", "system_input", "model_output", "thought", "function_result")
_RESPONSES_ITEM = re.compile(r"reasoning|item_reference|compaction|mcp_\w+|\w+_call(_output)?|\w+_output")


def wire_of(body: Json, *, guess: bool = False) -> Wire:
    """Two wires share `input`. With `guess`, weaker signs than an item's type count, such as the model."""
    for wire in (CHAT, GEMINI):
        if wire.key in body:
            return wire
    items = objects(body.get("input"))
    if not guess:
        return INTERACTIONS if any(item.get("type") in _INTERACTIONS_STEPS for item in items) else RESPONSES
    is_googles = INTERACTIONS.previous_key in body or str(body.get("model")).startswith("gemini-")
    is_steps = any(map(is_step, items)) or (is_googles and not any(map(is_responses_item, items)))
    return INTERACTIONS if is_steps else RESPONSES


def wire_of_items(items: list[Json]) -> Wire:
    if any("parts" in item for item in items):
        return GEMINI
    if any(map(is_step, items)):
        return INTERACTIONS
    kinds = [part.get("type") for item in items for part in objects(item.get("content"))]
    if any(map(is_responses_item, items)) or "input_text" in kinds or "output_text" in kinds:
        return RESPONSES
    return CHAT


def is_step(item: Json) -> bool:
    kind = item.get("type")
    return kind in _INTERACTIONS_STEPS or (kind == "function_call" and "id" in item and "call_id" not in item)


def is_responses_item(item: Json) -> bool:
    return isinstance(kind := item.get("type"), str) and _RESPONSES_ITEM.fullmatch(kind) is not None
