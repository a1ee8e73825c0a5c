"""The settings that `configuration_update` items change in the middle of a conversation."""

from collections.abc import Iterable

from sdkguard.wires.view import Json, mapping, objects, without

UPDATE = "configuration_update"


def updates(items: object) -> list[Json]:
    return [item for item in objects(items) if item.get("type") == UPDATE]


def text_in_force(body: Json, items: Iterable[Json]) -> Json:
    """The `text` parameter after these updates."""
    text = mapping(body.get("text"))
    for item in items:
        text = text | mapping(item.get("text"))
    return text


def merged(earlier: Json, later: Json) -> Json | None:
    """One update that leaves the same in force as the two; None if their changes of tools cannot be written as one."""
    before, after = mapping(earlier.get("tools")), mapping(later.get("tools"))
    both = {**without(earlier, "id"), **{key: value for key, value in later.items() if value is not None}}
    for key in ("reasoning", "text"):
        if earlier.get(key) and later.get(key):
            both[key] = mapping(earlier[key]) | mapping(later[key])
    if before and after and "replace" not in after:
        changes = [objects(each.get(key)) for each in (before, after) for key in ("add", "remove")]
        names = [str(tool.get("name") or tool.get("server_label") or tool.get("type")) for c in changes for tool in c]
        if "replace" in before or len(set(names)) < len(names):
            return None
        both["tools"] = {key: objects(before.get(key)) + objects(after.get(key)) for key in before | after}
    return without(both, "id")  # the server may know each id, and neither stands for both
