"""Shows findings: for people, with the messages around each, or as lines of JSON."""

import json
import re
import sys
from collections import Counter
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple, Protocol

from sdkguard.cli.terminal import BOLD, CYAN, DIM, RED, YELLOW, Styled, Terminal, counted, shortened
from sdkguard.events.event import Event
from sdkguard.rules import RULES
from sdkguard.rules.reference import describe
from sdkguard.wires import WIRES
from sdkguard.wires.base import Wire
from sdkguard.wires.view import Entry, Json

_AROUND = 2
_MOST_CALLS = 5
_MANY = 10  # from this many findings on, they are summed up by rule
_MOST_SHOWN = 20  # after these, only each rule's first finding is shown
_MOST_ERRORS = 5  # of one kind in one file
_IN_HISTORY = re.compile(r"(?:messages|input|contents)\[(\d{1,9})\]")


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


class History(NamedTuple):
    body: Json
    origins: Sequence[int]  # each item's index as it was saved. Empty if they are the same


class Found(NamedTuple):
    event: Event
    is_strict: bool  # only stricter hosts than the target are known to refuse it


class Report(Protocol):
    def findings(self, place: Place, target: Target, history: History, found: Sequence[Found]) -> None: ...

    def error(self, place: Place, message: str) -> None: ...


class ForScripts:
    def __init__(self, *, strict: bool) -> None:
        self._strict = strict

    def findings(self, place: Place, target: Target, history: History, found: Sequence[Found]) -> None:
        for event, is_strict in found:
            path = moved(event.path, history.origins)
            facts = {"rule": event.rule, "path": path, "message": event.message, "lossy": event.lossy}
            facts |= {"strict": is_strict} if self._strict else {}
            print(json.dumps(place._asdict() | target._asdict() | facts))

    def error(self, place: Place, message: str) -> None:
        print(json.dumps(place._asdict() | {"error": message}))


class ForPeople:
    def __init__(self, out: Terminal) -> None:
        self._out = out
        self._counts: Counter[str] = Counter()
        self._first: dict[str, Place] = {}
        self._errors: Counter[tuple[str, str]] = Counter()
        self._shown = 0

    def findings(self, place: Place, target: Target, history: History, found: Sequence[Found]) -> None:
        if not (found := [each for each in found if self._is_shown(each.event.rule, place)]):
            return
        out, wire = self._out, WIRES[target.wire]
        entries = wire.entries(history.body)
        out.line(Styled(str(place), BOLD), Styled(f"  {shortened(', '.join(filter(None, target)), 120)}", DIM))
        explained = set()
        for event, is_strict in found:
            at = f" at {shortened(path, 100)}" if (path := moved(event.path, history.origins)) else ""
            strict = [Styled(" (strict)", CYAN)] if is_strict else []
            out.line("  ", Styled(event.rule, YELLOW), at, *strict, Styled(" (lossy)" if event.lossy else "", RED))
            if event.rule not in explained:
                explained.add(event.rule)
                out.paragraph(_cause(event.rule), "    ", Styled("cause:  ", DIM))
            out.paragraph(event.message, "    ", Styled("repair: ", DIM))
            if (index := index_of(event)) is not None:
                self._around(wire, entries, index, history.origins)
            out.line()

    def _is_shown(self, rule: str, place: Place) -> bool:
        self._counts[rule] += 1
        self._first.setdefault(rule, place)
        is_shown = self._shown < _MOST_SHOWN or self._counts[rule] == 1
        self._shown += is_shown
        return is_shown

    def sum_up(self) -> None:
        """The count for each rule if there are many findings, and how much was not shown."""
        out, total = self._out, self._counts.total()
        if total >= _MANY:
            width, digits = max(map(len, self._counts)), len(f"{max(self._counts.values()):,}")
            for rule, count in self._counts.most_common():
                first = Styled(f"  first at {self._first[rule]}", DIM)
                out.line(f"  {count:>{digits},}  ", Styled(rule.ljust(width), YELLOW), first)
            out.line()
        hidden = {
            "finding": total - self._shown,
            "error": sum(max(count - _MOST_ERRORS, 0) for count in self._errors.values()),
        }
        if any(hidden.values()):
            what = " and ".join(counted(count, noun) for noun, count in hidden.items() if count)
            out.line(f"Not shown: {what} of the same kinds. --json lists them all.")

    def _around(self, wire: Wire, entries: Sequence[Entry], index: int, origins: Sequence[int]) -> None:
        near = entries[max(index - _AROUND, 0) : index + _AROUND + 1]
        roles = [shortened(str(entry.item.get("role") or entry.item.get("type") or entry.role), 24) for entry in near]
        digits = max((len(str(origin(entry.origin, origins))) for entry in near), default=0)
        for entry, role in zip(near, roles, strict=True):
            here, number = entry.origin == index, str(origin(entry.origin, origins)).rjust(digits)
            lead = f"    {'>' if here else ' '} {number}  {role.ljust(max(map(len, roles)))}  "
            said = shortened(_gist(wire, entry), max(self._out.width - len(lead), 20))
            self._out.line(Styled((lead + said).rstrip(), "" if here else DIM))

    def error(self, place: Place, message: str) -> None:
        kind = place.file, re.sub(r"\d+|'.*", "", message)
        self._errors[kind] += 1
        if self._errors[kind] <= _MOST_ERRORS:
            sys.stdout.flush()
            Terminal(sys.stderr).line(f"{place}: {message}")


def index_of(event: Event) -> int | None:
    """The place in the history that an event is about."""
    match = _IN_HISTORY.match(event.path or "")
    return int(match[1]) if match else None


def origin(index: int, origins: Sequence[int]) -> int:
    return origins[index] if index < len(origins) else index


def moved(path: str | None, origins: Sequence[int]) -> str | None:
    """The path in the history that these origins point into."""
    if not (path and (match := _IN_HISTORY.match(path))):
        return path
    return path.replace(match[1], str(origin(int(match[1]), origins)), 1)


@cache
def _cause(name: str) -> str:
    return "".join(describe(rule).finds for rule in RULES if rule.name == name)


def _gist(wire: Wire, entry: Entry) -> str:
    calls = [f"[call {_named(call.name, call.id)}]" for call in entry.calls[:_MOST_CALLS]]
    results = [f"[result {_named(result.name, result.id)}]" for result in entry.results[:_MOST_CALLS]]
    said = entry.results[0].value if len(results) == 1 else "" if results else wire.text(entry.item)
    others = ["[attachment]"] if entry.role == "user" and not results and wire.attachments(entry.item) else []
    return " ".join([*calls, *results, *others, said if isinstance(said, str) else _as_json(said)])


def _as_json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, skipkeys=True, default=str)  # YAML has dates and bytes too


def _named(name: str | None, call_id: str | None) -> str:
    return " ".join(shortened(part, 40) for part in (name, call_id) if part) or "with no id"
