"""Shows findings: for people, with the messages around each, or as lines of JSON."""

import json
import re
import sys
from collections.abc import Sequence
from typing import NamedTuple, Protocol

from sdkguard.cli.terminal import BOLD, DIM, RED, YELLOW, Styled, Terminal, shortened
from sdkguard.events import Event
from sdkguard.view import Entry, Json
from sdkguard.wires import WIRES
from sdkguard.wires.base import Wire

_AROUND = 2
_MOST_CALLS = 5


class Place(NamedTuple):
    file: str
    line: int | None = None
    column: int | None = None
    within: str | None = None

    def __str__(self) -> str:
        position = ":".join(str(part) for part in self[:3] if part)
        return f"{position} {self.within}" if self.within else position


class Target(NamedTuple):
    wire: str
    host: str
    model: str | None


class Report(Protocol):
    def findings(self, place: Place, target: Target, body: Json, events: Sequence[Event]) -> None: ...

    def error(self, place: Place, message: str) -> None: ...


class ForScripts:
    def findings(self, place: Place, target: Target, body: Json, events: Sequence[Event]) -> None:
        for event in events:
            facts = {"rule": event.rule, "path": event.path, "message": event.message, "lossy": event.lossy}
            print(json.dumps(place._asdict() | target._asdict() | facts))

    def error(self, place: Place, message: str) -> None:
        print(json.dumps(place._asdict() | {"error": message}))


class ForPeople:
    def __init__(self, out: Terminal) -> None:
        self._out = out

    def findings(self, place: Place, target: Target, body: Json, events: Sequence[Event]) -> None:
        out, wire = self._out, WIRES[target.wire]
        entries = wire.entries(body)
        out.line(Styled(str(place), BOLD), Styled(f"  {shortened(', '.join(filter(None, target)), 120)}", DIM))
        for event in events:
            at = f" at {event.path}" if event.path else ""
            out.line("  ", Styled(event.rule, YELLOW), at, Styled(" (lossy)" if event.lossy else "", RED))
            out.paragraph(event.message, "    repair: ")
            if index := re.match(rf"{wire.key}\[(\d{{1,9}})\]", event.path or ""):
                self._around(wire, entries, int(index[1]))
        out.line()

    def _around(self, wire: Wire, entries: Sequence[Entry], index: int) -> None:
        for entry in entries[max(index - _AROUND, 0) : index + _AROUND + 1]:
            here = entry.origin == index
            role = entry.item.get("role") or entry.item.get("type") or entry.role
            lead = f"    {'>' if here else ' '} {entry.origin:>{len(str(len(entries)))}}  {shortened(str(role), 24):<9}  "
            said = shortened(_gist(wire, entry), max(self._out.width - len(lead), 20))
            self._out.line(Styled((lead + said).rstrip(), "" if here else DIM))

    def error(self, place: Place, message: str) -> None:
        sys.stdout.flush()
        Terminal(sys.stderr).line(f"{place}: {message}")


def _gist(wire: Wire, entry: Entry) -> str:
    calls = [f"[call {_named(call.name, call.id)}]" for call in entry.calls[:_MOST_CALLS]]
    results = [f"[result {_named(result.name, result.id)}]" for result in entry.results[:_MOST_CALLS]]
    said = entry.results[0].value if len(results) == 1 else "" if results else wire.text(entry.item)
    return " ".join([*calls, *results, said if isinstance(said, str) else json.dumps(said, ensure_ascii=False)])


def _named(name: str | None, call_id: str | None) -> str:
    return " ".join(shortened(part, 40) for part in (name, call_id) if part) or "with no id"
