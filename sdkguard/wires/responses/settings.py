"""The settings that `configuration_update` items change in the middle of a conversation."""

from collections.abc import Iterable

from sdkguard.wires.in_force import name_of, unwrapped
from sdkguard.wires.view import Json, mapping, objects, without

UPDATE = "configuration_update"


def updates(items: object) -> list[Json]:
    return [item for item in objects(items) if item.get("type") == UPDATE]


def asks_for_compaction(body: Json) -> bool:
    history = body.get("input")
    return isinstance(history, list | tuple) and any(
        i.get("type") == "compaction_trigger" for i in objects(history[-1:])
    )


def text_in_force(body: Json, items: Iterable[Json]) -> Json:
    """The `text` parameter after these updates."""
    text = mapping(body.get("text"))
    for item in items:
        text = text | mapping(item.get("text"))
    return text


class JoinedUpdate:
    """Makes one update of several, which leaves the same settings in force."""

    def __init__(self) -> None:
        self._item: Json = {}
        self._tools: dict[str, list[Json]] = {}
        self._names: set[str] = set()  # of the tools that have been changed

    def take(self, update: Json) -> bool:
        """False, and takes nothing, if its change of tools cannot be written as one with those before."""
        changes = {key: objects(tools) for key, tools in mapping(update.get("tools")).items() if tools is not None}
        entries = [entry for tools in changes.values() for entry in tools]
        names = {str(tool.get("namespace") or name_of(tool)) for tool in map(unwrapped, entries)}
        if changes and self._tools:
            # `replace` stands alone, and one update changes a tool only once.
            if "replace" in changes or "replace" in self._tools or not names.isdisjoint(self._names):
                return False
        self._names |= names
        for key, tools in changes.items():
            self._tools.setdefault(key, []).extend(tools)
        # The server may know each id, and none stands for them all.
        for key, value in without(update, "id", "tools").items():
            if isinstance(value, dict):
                self._item[key] = mapping(self._item.get(key)) | {k: v for k, v in value.items() if v is not None}
            elif value is not None:
                self._item[key] = value
        return True

    def item(self) -> Json:
        return self._item | ({"tools": self._tools} if self._tools else {})
