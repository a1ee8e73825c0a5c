"""What a cut keeps although it is old: settings that still hold, calls that still run, and tools that are in use."""

from collections.abc import Iterator

from sdkguard.wires.base import Wire
from sdkguard.wires.in_force import added_by
from sdkguard.wires.kinds import Stays
from sdkguard.wires.view import Entry, Json, objects


class Staying:
    """Is told each entry of a history in turn."""

    def __init__(self, wire: Wire) -> None:
        self._wire = wire
        self._always: dict[int, int] = {}  # the unit of each such entry, by its place
        self._latest: dict[object, tuple[int, int]] = {}  # for each setting: the place and unit that set it last
        self._waiting: dict[object, int] = {}  # the unit of each running call, by its id
        # A tool that a search has loaded is declared only by that search.
        self.loader_of_tool: dict[tuple[str, object], int] = {}  # the latest, by namespace and name; and by "" and name
        self.loaders_of_unit: dict[int, set[int]] = {}  # those of the tools that it calls

    def add(self, entry: Entry, place: int, unit: int) -> None:
        if entry.role == "system":
            self._always[place] = unit
        elif entry.role == "other":
            kind = self._wire.kind(entry.item)
            if kind.stays is Stays.IF_LATEST and not (kind.declares and entry.item.get("tools")):
                self._latest |= dict.fromkeys(_settings(entry.item), (place, unit))
            elif kind.stays is not Stays.NEVER:
                self._always[place] = unit
        if not self._wire.adjacent:
            self._note_running(entry, unit)
        if self._wire.declaring_types:
            self._note_loaders(entry, unit)

    def lasting(self) -> dict[int, int]:
        """The entries that no cut leaves out: the unit of each, by its place."""
        return self._always | dict(self._latest.values())

    def running(self) -> set[int]:
        """The units with a program or an async call whose result is still to come."""
        return set(self._waiting.values())

    def _note_running(self, entry: Entry, unit: int) -> None:
        for call in entry.calls:
            if call.optional and (call.name or self._wire.kind(call.piece).stays is Stays.UNTIL_ANSWERED):
                self._waiting[call.id] = unit
        for result in entry.results if self._waiting else ():
            self._waiting.pop(result.id, None)

    def _note_loaders(self, entry: Entry, unit: int) -> None:
        wire, of_tool = self._wire, self.loader_of_tool
        if entry.item.get(wire.kind_key) in wire.declaring_types:
            of_tool |= dict.fromkeys(_names(added_by(entry.item, wire.kind(entry.item))), unit)
        for call in entry.calls if of_tool else ():
            key = str(call.piece.get("namespace")), call.name
            if (found := of_tool.get(key, of_tool.get(("", call.name), unit))) != unit:
                self.loaders_of_unit.setdefault(unit, set()).add(found)


def _settings(item: Json) -> list[object]:
    """What the item sets, such as `reasoning.effort`; or else just its type."""
    groups = ((key, value) for key, value in item.items() if isinstance(value, dict))
    found = [(key, name) for key, group in groups for name, value in group.items() if value is not None]
    return [(item.get("type"), each) for each in found or [("", "")]]


def _names(tools: list[Json]) -> Iterator[tuple[str, object]]:
    for tool in tools:
        for member in objects(tool.get("tools")) or [tool]:
            yield from ((namespace, str(member.get("name"))) for namespace in ("", str(tool.get("name"))))
