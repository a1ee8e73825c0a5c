"""What one conversation's own refusals have shown.

It is kept under the hash of the refused history, so only a history that begins with all of that one can find it.
Many conversations open alike. So if the refused history had no reply yet, a request must also have the same system
text and parameters. If it is longer, it must also hold the reply that this conversation then got.
"""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Any

from sdkguard.state.effects import Flow
from sdkguard.state.history_hashes import HistoryHashes
from sdkguard.state.lesson import HOUR
from sdkguard.state.records import Records
from sdkguard.state.route import Route, digest
from sdkguard.wires.base import Wire
from sdkguard.wires.view import Entry, Json

_TTL = 24 * HOUR


def opening_of(wire: Wire, entries: Iterable[Entry]) -> str:
    """How the first user message begins."""
    return next((wire.text(entry.item)[:500] for entry in entries if entry.role == "user"), "")


@lru_cache(maxsize=1024)
def refused_key(route: Route, scope: str | None, opening: str) -> str:
    """The key of a flag: a conversation with this opening was refused. Without it, no history need be hashed."""
    return f"refused:{digest(route.wire.name, *route[1:], repr(scope), opening)}"


class ConversationRecord:
    """The stored record of one conversation's refusals. `Lessons` and the context fitter each keep fields in it."""

    def __init__(self, records: Records, hashes: HistoryHashes, refused_key: str) -> None:
        self._records, self._hashes, self._refused_key = records, hashes, refused_key
        self.name = refused_key.removeprefix("refused:")  # the same for conversations that open alike, in one scope
        self._record: Json = {}
        self.awaits_reply = False

    def load(self) -> Flow[None]:
        """Fetches the record of the latest refusal that this history continues."""
        keys = [self._key(hashes[0]) for hashes in self._hashes.by_end().values()]
        found = yield from self._records.get(keys)
        for key in filter(found.__contains__, reversed(keys)):
            record = found[key]
            is_continued = key == keys[-1] or not record["awaits_reply"]
            if is_continued and (record["setting"] is None or record["setting"] == self._hashes.settings_digest()):
                self._record = record
                return

    def get(self, field: str) -> Any:
        return self._record.get(field)

    def update(self, **fields: Any) -> Flow[None]:
        self.awaits_reply = not self._hashes.has_reply()
        setting = self._hashes.settings_digest() if self.awaits_reply else None
        self._record = self._record | fields | {"awaits_reply": self.awaits_reply, "setting": setting}
        records = {self._refused_key: {"seen": True}, self._key(self._hashes.whole().hexdigest()): self._record}
        yield from self._records.put(records, _TTL)

    def replied(self, step: Sequence[Entry]) -> Flow[None]:
        """Keeps the record of a refused opening under that opening and its reply."""
        if self.awaits_reply and step:
            self.awaits_reply = False
            record = self._record | {"awaits_reply": False}
            yield from self._records.put({self._key(self._hashes.after(step).hexdigest()): record}, _TTL)

    def _key(self, history: str) -> str:
        return f"learned:{self.name}:{history[:32]}"
