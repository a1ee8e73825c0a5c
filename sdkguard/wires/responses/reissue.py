"""Puts the items that the provider issued back among those that the caller kept, each of them once."""

from collections import defaultdict
from collections.abc import Hashable, Sequence

from sdkguard.wires.base import Wire
from sdkguard.wires.view import Entry, Json, objects, without


def reissued(wire: Wire, held: Sequence[Entry], items: Sequence[Json]) -> list[Json]:
    """The issued `items` in their order. What else the caller has stays after the item that it followed."""
    issued = [wire.read(item) for item in items]
    places = _places(wire, held, issued)
    said = "".join(wire.text(entry.item) for entry in issued if _is_message(entry))
    merged = [[item] for item in items]
    before: list[Json] = []
    following = before
    for entry in held:
        if (at := places.get(entry)) is not None:
            following = merged[at]
            following[0] = _merged(entry, items[at])
        elif not _is_retold(wire, entry, said):
            following.append(entry.item)
    return [*before, *(item for group in merged for item in group)]


def _places(wire: Wire, held: Sequence[Entry], issued: Sequence[Entry]) -> dict[Entry, int]:
    """The index in `issued` of each held item, found by id or else by content. Among equals the later one wins."""
    places: dict[Entry, int] = {}
    for key in (_id, _call_id, _content, _type):
        taken = set(places.values())
        free: dict[Hashable, list[int]] = defaultdict(list)
        for at, entry in enumerate(issued):
            if at not in taken:
                free[key(wire, entry)].append(at)
        for entry in reversed(held):
            if entry in places or (key is _type and entry.item.get("id")):
                continue
            if (wanted := key(wire, entry)) is not None and free.get(wanted):
                places[entry] = free[wanted].pop()
    return places


def _id(wire: Wire, entry: Entry) -> Hashable:
    return str(entry.item["id"]) if entry.item.get("id") else None


def _call_id(wire: Wire, entry: Entry) -> Hashable:
    return (str(entry.item.get("type")), entry.calls[0].id, entry.calls[0].name) if entry.calls else None


def _content(wire: Wire, entry: Entry) -> Hashable:
    item = entry.item
    if _is_message(entry):
        return None if _has_more_than_text(entry) else ("message", wire.text(item).strip())
    if _is_function_call(entry):
        return "call", entry.calls[0].name
    if item.get("type") == "reasoning":
        return "reasoning", *(str(part.get("text")) for part in objects(item.get("summary")))
    return repr(sorted((key, repr(value)) for key, value in without(item, "id", "status").items() if value is not None))


def _type(wire: Wire, entry: Entry) -> Hashable:
    """For hosted items and reasoning that were stored in part, and without their ids."""
    is_plain = _is_message(entry) or _is_function_call(entry)
    return None if is_plain else (str(entry.item.get("type")), str(entry.item.get("call_id")))


def _merged(entry: Entry, issued: Json) -> Json:
    item = entry.item
    if item.get("type") == "reasoning":
        return {**item, **{key: value for key, value in issued.items() if key == "id" or not item.get(key)}}
    if issued.get("type") != (item.get("type") or ("message" if "role" in item else None)):
        return item  # a reference to it
    same_call = item.get("call_id") == issued.get("call_id")
    if item.get("id") and item["id"] == issued.get("id") and same_call:
        return item
    if _is_message(entry) or _is_function_call(entry):
        return {**item, **issued}  # an id is only accepted on the form in which it was issued
    return {**issued, **item, **({"id": issued["id"]} if "id" in issued else {})}


def _is_retold(wire: Wire, entry: Entry, said: str) -> bool:
    """Whether it is a message that the issued ones say in full, split in another way."""
    return _is_message(entry) and not _has_more_than_text(entry) and wire.text(entry.item).strip() in said


def _is_message(entry: Entry) -> bool:
    return entry.role == "model" and "role" in entry.item


def _has_more_than_text(entry: Entry) -> bool:
    return any("text" not in part for part in objects(entry.item.get("content")))


def _is_function_call(entry: Entry) -> bool:
    return bool(entry.calls and entry.calls[0].name)
