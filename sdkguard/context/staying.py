"""What a cut keeps although it is old: settings that still hold, calls that still run, and tools that are in use."""

from collections.abc import Iterator, Sequence

from sdkguard.context.units import Unit
from sdkguard.wires.base import Wire
from sdkguard.wires.in_force import added_by
from sdkguard.wires.kinds import Stays
from sdkguard.wires.view import Entry, Json, objects


def lasting(wire: Wire, entries: Sequence[Entry]) -> set[Entry]:
    """The entries that no cut leaves out."""
    always: set[Entry] = set()
    latest: dict[object, Entry] = {}
    for entry in entries:
        if entry.role == "system":
            always.add(entry)
        elif entry.role == "other":
            kind = wire.kind(entry.item)
            if kind.stays is Stays.IF_LATEST and not (kind.declares and entry.item.get("tools")):
                latest |= dict.fromkeys(_settings(entry.item), entry)
            elif kind.stays is not Stays.NEVER:
                always.add(entry)
    return always.union(latest.values())


def _settings(item: Json) -> list[object]:
    """What the item sets, such as `reasoning.effort`; or else just its type."""
    groups = ((key, value) for key, value in item.items() if isinstance(value, dict))
    found = [(key, name) for key, group in groups for name, value in group.items() if value is not None]
    return [(item.get("type"), each) for each in found or [("", "")]]


def running(wire: Wire, units: Sequence[Unit]) -> set[int]:
    """The units with a program or an async call whose result is still to come."""
    waiting: dict[object, int] = {}
    for at, unit in enumerate(() if wire.adjacent else units):
        for entry in unit.entries:
            for call in entry.calls:
                if call.optional and (call.name or wire.kind(call.piece).stays is Stays.UNTIL_ANSWERED):
                    waiting[call.id] = at
            for result in entry.results if waiting else ():
                waiting.pop(result.id, None)
    return set(waiting.values())


class Loaders:
    """A tool that a search has loaded is declared only by that search."""

    def __init__(self, wire: Wire, units: Sequence[Unit]) -> None:
        self.of_tool: dict[tuple[str, object], int] = {}  # the latest, by namespace and name; and by "" and name
        self.of_unit: dict[int, set[int]] = {}  # those of the tools that it calls
        for at, unit in enumerate(units if wire.declaring_types else ()):
            for entry in unit.entries:
                if entry.item.get(wire.kind_key) in wire.declaring_types:
                    self.of_tool |= dict.fromkeys(_names(added_by(entry.item, wire.kind(entry.item))), at)
                for call in entry.calls if self.of_tool else ():
                    key = str(call.piece.get("namespace")), call.name
                    if (found := self.of_tool.get(key, self.of_tool.get(("", call.name), at))) != at:
                        self.of_unit.setdefault(at, set()).add(found)


def _names(tools: list[Json]) -> Iterator[tuple[str, object]]:
    for tool in tools:
        for member in objects(tool.get("tools")) or [tool]:
            yield from ((namespace, str(member.get("name"))) for namespace in ("", str(tool.get("name"))))
