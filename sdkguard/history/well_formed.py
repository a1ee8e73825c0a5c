"""Most histories have nothing wrong with them. One quick pass proves that, and saves reading them into entries.

Only openai's wires need it: google-genai is so slow itself that reading a history adds little.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

from sdkguard.wires.base import MOST_ITEMS, Wire
from sdkguard.wires.view import Entry, Json

# The rules that can find nothing in a well-formed history, unless they are given details besides these.
_SKIPPABLE: dict[str, set[str]] = {
    "result-not-adjacent": set(),
    "duplicate-result": set(),
    "result-without-call": set(),
    "call-without-result": set(),
    "result-mismatch": set(),
    "caller-mismatch": set(),
    "consecutive-updates": {""},
    "empty-tool-calls": {""},
    "empty-content": {"null"},
    "duplicate-call-id": {"in a step"},
    "reasoning-without-follower": {"alone", "follower without id"},
}


class WellFormed(Sequence[Entry]):
    """The entries of a well-formed history. Each is read when something first asks for it."""

    def __init__(self, wire: Wire, body: Json) -> None:
        self._wire, self.items = wire, list(body[wire.key])
        self._read: list[Any] = [None] * len(self.items)

    def read_once(self) -> Iterable[Entry]:
        """The entries, for a single pass. Not keeping them spares the garbage collector. Their `origin` is not set."""
        return map(self._wire.read, self.items)

    def __len__(self) -> int:
        return len(self.items)

    def __getitem__(self, at: Any) -> Any:
        found = self._read[at]
        if type(at) is slice:
            if all(found):
                return found
            self._fill(range(len(self.items))[at])
        elif found is None:
            self._fill([at % len(self.items)])
        return self._read[at]

    def __iter__(self) -> Iterator[Entry]:
        entries: list[Entry] = self[:]
        return iter(entries)

    def _fill(self, places: Iterable[int]) -> None:
        entries, items, read = self._read, self.items, self._wire.read
        for at in places:
            if entries[at] is None:
                entry = entries[at] = read(items[at])
                entry.origin = at


def entries_of(wire: Wire, body: Json) -> Sequence[Entry]:
    return WellFormed(wire, body) if is_well_formed(wire, body) else wire.entries(body)


def read_once(entries: Sequence[Entry]) -> Iterable[Entry]:
    return entries.read_once() if type(entries) is WellFormed else entries


def is_well_formed(wire: Wire, body: Json) -> bool:
    history = body.get(wire.key)
    try:
        return isinstance(history, list) and len(history) <= MOST_ITEMS and wire.is_well_formed(history)
    except LookupError:  # a field is missing, or a result has no call
        return False


def is_skippable(rule: str, lessons: Mapping[str, Sequence[str]]) -> bool:
    return rule in _SKIPPABLE and (rule not in lessons or _SKIPPABLE[rule].issuperset(lessons[rule]))
