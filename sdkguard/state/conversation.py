"""What one conversation's own refusals have shown.

It is kept under the hash of the refused history, so only a history that begins with all of that one can find it.
"""

from collections.abc import Iterable
from typing import Any

from sdkguard.effects import Flow
from sdkguard.lesson import HOUR
from sdkguard.site import Site, digest
from sdkguard.state.records import Records
from sdkguard.state.trail import Trail
from sdkguard.view import Entry, Json
from sdkguard.wires.base import Wire

_TTL = 24 * HOUR


def opening_of(wire: Wire, entries: Iterable[Entry]) -> str:
    """How the first user message begins."""
    return next((wire.text(entry.item)[:500] for entry in entries if entry.role == "user"), "")


def refused_key(site: Site, scope: str | None, opening: str) -> str:
    """Its record says that a conversation which opens so was refused. All others need not hash their history."""
    return f"refused:{digest(site.wire.name, *site[1:], repr(scope), opening)}"


class ConversationRecord:
    def __init__(self, records: Records, trail: Trail, refused_key: str) -> None:
        self._records, self._trail, self._refused_key = records, trail, refused_key
        self._record: Json = {}

    def load(self) -> Flow[None]:
        """Fetches the record of the latest refusal that this history continues."""
        keys = [self._key(prefix) for prefix in self._trail.prefixes()]
        found = yield from self._records.get(keys)
        self._record = next((found[key] for key in reversed(keys) if key in found), {})

    def get(self, field: str) -> Any:
        return self._record.get(field)

    def update(self, **fields: Any) -> Flow[None]:
        self._record = self._record | fields
        key = self._key(self._trail.prefixes()[-1])
        yield from self._records.put({self._refused_key: {"seen": True}, key: self._record}, _TTL)

    def _key(self, prefix: str) -> str:
        return f"learned{self._refused_key.removeprefix('refused')}:{prefix}"
