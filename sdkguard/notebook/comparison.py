"""A request before and after, side by side. However long the history, the HTML stays small."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import groupby, islice

from sdkguard.events.event import Event
from sdkguard.notebook.align import Row, align
from sdkguard.notebook.markup import Html, clipped, counted, table, tag
from sdkguard.notebook.side import MOST_TEXT, Side
from sdkguard.wires.base import Wire
from sdkguard.wires.view import Json

MOST_ALIKE = 4  # changes of one sort that stay open: the first ones and the last
LEAST_FOLDED = 3
MOST_FOLDED = 12  # rows that a fold opens to
MOST_PARAMETERS = 8
MOST_FIELDS = 3


class Comparison:
    def __init__(self, wire: Wire, before: Json, after: Json, events: Sequence[Event], room: int) -> None:
        """It adds no more rows once it has written `room` characters."""
        self._wire, self._bodies, self._room = wire, (before, after), room
        self._old, self._new = Side(wire, before), Side(wire, after)
        self._rules: dict[str | None, dict[str, None]] = defaultdict(dict)
        for event in events:
            self._rules[event.path][event.rule] = None

    def html(self) -> Html:
        rows = align(self._wire, self._old.entries, self._new.entries)
        lines = list(islice(self._parameters(), MOST_PARAMETERS))
        done, for_folds = 0, self._room // 2  # what is folded must leave room for the changes
        for part in self._parts(rows):
            if self._room <= 0:
                break
            line = self._row(part) if isinstance(part, Row) else self._fold(part, for_folds)
            for_folds -= 0 if isinstance(part, Row) else len(line)
            done += 1 if isinstance(part, Row) else len(part)
            self._room -= len(line)
            lines.append(line)
        if rest := rows[done:]:
            changes = counted(sum(row.kind != "same" for row in rest), "change")
            lines.append(_note(f"Not shown: {counted(len(rest), 'more row')}, with {changes}"))
        sizes = [counted(len(side.entries), "item") for side in (self._old, self._new)]
        return table("sg-sides", [f"Before: {sizes[0]}", f"After: {sizes[1]}"], lines)

    def _parts(self, rows: list[Row]) -> Iterator[Row | list[Row]]:
        """Open rows, and lists of rows to fold. The ends of the history and of a change stay open, with neighbours."""

        def sort_of(at: int) -> tuple[str, ...]:
            return rows[at].kind, *self._rules_at(rows[at])

        ends: dict[tuple[str, ...], list[tuple[int, int]]] = defaultdict(list)
        # A cut is one change, whatever else was wrong with the items in it.
        for _, group in groupby(range(len(rows)), key=lambda at: rows[at].kind == "removed" or sort_of(at)):
            run = list(group)
            ends[sort_of(run[0])].append((run[0], run[-1]))
        ends.pop(("same",), None)
        changes = (at for runs in ends.values() for run in (*runs[: MOST_ALIKE - 1], runs[-1]) for at in run)
        kept = {at + step for at in (0, len(rows) - 1, *changes) for step in (-1, 0, 1)}
        for is_open, group in groupby(range(len(rows)), key=kept.__contains__):
            part = [rows[at] for at in group]
            yield from part if is_open or len(part) < LEAST_FOLDED else [part]

    def _parameters(self) -> Iterator[Html]:
        before, after = self._bodies
        for key in {**before, **after}:
            if key != self._wire.key and repr(before.get(key, ...)) != repr(after.get(key, ...)):
                values = (clipped(body[key], MOST_TEXT) if key in body else "(not set)" for body in self._bodies)
                name = tag("b", "", clipped(key))
                yield tag("tr", "", *(tag("td", "sg-changed", name, tag("span", "sg-code", value)) for value in values))

    def _rules_at(self, row: Row) -> list[str]:
        return list(self._rules.get(f"{self._wire.key}[{row.before}]", ()))

    def _row(self, row: Row) -> Html:
        classes = "" if row.kind == "same" else f"sg-{row.kind}"
        left = right = tag("td", "")
        if row.before is not None:
            labels = {"removed": ["removed"], "moved": [f"moved to [{row.other}]"]}.get(row.kind, [])
            left = tag("td", classes, *self._old.entry(row.before, *_chips(labels + self._rules_at(row))))
        if row.after is not None:
            labels = {"added": ["added"], "moved": [f"moved from [{row.other}]"]}.get(row.kind, [])
            if row.kind == "changed" and row.before is not None:
                fields = _differences(self._old.entries[row.before].item, self._new.entries[row.after].item, "")
                labels = [f"changed: {', '.join(islice(fields, MOST_FIELDS))}"]
            right = tag("td", classes, *self._new.entry(row.after, *_chips(labels)))
        return tag("tr", "", left, right)

    def _fold(self, rows: list[Row], room: int) -> Html:
        kinds = Counter("unchanged" if row.kind == "same" else row.kind for row in rows)
        title, lines = f"{len(rows):,} more items: {', '.join(f'{n:,} {kind}' for kind, n in kinds.items())}", []
        if len(kinds) == 1:
            title = f"{len(rows):,} more {next(iter(kinds))} items"
        changes_first = sorted(range(len(rows)), key=lambda at: rows[at].kind == "same")
        for row in (rows[at] for at in sorted(changes_first[:MOST_FOLDED])):
            line = self._row(row)
            if (room := room - len(line)) < 0:
                break
            lines.append(line)
        if not lines:
            return _note(title)
        if len(lines) < len(rows):
            lines.append(_note(f"Not shown: {len(rows) - len(lines):,} more"))
        details = tag("details", "", tag("summary", "sg-dim", title), table("sg-sides", [], lines))
        return tag("tr", "", tag("td", "sg-fold", details, span=2))


def _note(text: str) -> Html:
    return tag("tr", "", tag("td", "sg-dim", text, span=2))


def _chips(labels: list[str]) -> list[Html]:
    return [tag("span", "sg-chip", clipped(label, 100)) for label in labels]


def _differences(old: object, new: object, path: str) -> Iterator[str]:
    """The places that differ, without their values: those may be signatures."""
    if isinstance(old, dict) and isinstance(new, dict):
        for key in {**old, **new}:
            yield from _differences(old.get(key, ...), new.get(key, ...), f"{path}.{key}" if path else str(key))
    elif isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        for index, members in enumerate(zip(old, new, strict=True)):
            yield from _differences(*members, f"{path}[{index}]")
    elif repr(old) != repr(new):
        yield path
