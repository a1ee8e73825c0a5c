"""Versioned JSON records in the store. A store that fails costs one event, and is then left alone for this call.

Reads and writes are batched, so that their number does not grow with the history:

- every call reads once, and once more if something may have to be put back, or if a conversation with its opening was
  refused within a day;
- a reply with calls, state or hidden rounds takes one write, or up to two in a stream, as does any reply if there are
  hidden tools and a scope. Each hidden round of a stream that the server stores takes one more;
- fitting takes one read, or two on the first turn and before a new cut, and one to three writes a round;
- `cache-miss` takes one read and one write; a lesson, an ambiguity or a model's first state takes one write.
"""

import json
import re
import zlib
from collections import Counter
from collections.abc import Mapping, Sequence
from functools import lru_cache, partial
from typing import Any

from sdkguard.events.event import STORE_ERROR, Finding
from sdkguard.events.reporter import Reporter
from sdkguard.state.effects import Flow, Raised, perform
from sdkguard.state.route import Route, digest
from sdkguard.state.stores import MemoryStore, Store
from sdkguard.wires.sse import parse_json
from sdkguard.wires.view import Json

VERSION = 1
LONG_TTL = 7 * 24 * 3600
# The most that one write may hold, all copies of a record counted. More would crowd out other users' records, and
# keep a shared store busy while they wait.
MAX_WRITE = 16 * 2**20
_AMBIGUOUS: Json = {"ambiguous": True}
_ENVELOPE = re.compile(rb'\{"v":(\d{1,9}),"crc":(\d{1,10}),"record":(.*)\}', re.DOTALL)


class Records:
    """One call's view of the store. It makes keys for the route and scope, and encodes and checks each record."""

    def __init__(self, store: Store | None, route: Route, scope: str | None, reporter: Reporter) -> None:
        self._store, self.route, self._scope, self._reporter = store, route, scope, reporter
        self._claimed: dict[str, bytes] = {}  # what this call has written, and may therefore correct
        # What is learned about a model holds for every scope, and holds nothing that anyone said.
        self.lessons_key, self.window_key, self.carries_key = model_keys(route)

    @property
    def available(self) -> bool:
        return self._store is not None

    @property
    def scoped(self) -> bool:
        return self._scope is not None

    def key(self, kind: str, *parts: object, any_model: bool = False) -> str:
        return _key(self.route, self._scope, kind, any_model, parts)

    def get(self, keys: Sequence[str]) -> Flow[dict[str, Json]]:
        """The records that exist. One that was found to be ambiguous is empty."""
        values = yield from self._use("get", keys)
        if not any(values):
            return {}
        found = {}
        for key, value in zip(keys, values, strict=False):
            if value is not None and (record := self._decoded(key, value)) is not None:
                found[key] = {} if record == _AMBIGUOUS else record
        return found

    def put(self, records: Mapping[str, Json], ttl: float) -> Flow[None]:
        yield from self._use("put", self._items(records, substitute=None), ttl)

    def claim(self, records: Mapping[str, Json | None]) -> Flow[None]:
        """Writes records that must each be alone under a key. A second value, or None, makes it ambiguous."""
        # So does a record that is too large, or its conversation could be given another's record.
        filled = {key: _AMBIGUOUS if record is None else record for key, record in records.items()}
        items = self._items(filled, substitute=_AMBIGUOUS)
        before = yield from self._use("add", items, LONG_TTL)
        changes = {
            key: new if old == self._claimed.get(key) else _in_envelope(key, _text(_AMBIGUOUS))
            for (key, new), old in zip(items.items(), before, strict=False)
            if old is not None and old != new
        }
        self._claimed |= items
        yield from self._use("put", changes, LONG_TTL)

    def _items(self, records: Mapping[str, Json], substitute: Json | None) -> dict[str, bytes]:
        """The values of one write. If it is too large, `substitute` replaces the records that take the most room.

        Their keys are still written, so that no older value survives under them. None reads as no record.
        """
        texts = {key: _text(record) for key, record in records.items()}
        excess = sum(map(len, texts.values())) - MAX_WRITE
        if excess > 0 and self._store is not None:
            room = Counter({text: len(text) * copies for text, copies in Counter(texts.values()).items()})
            for largest, size in room.most_common():
                texts |= {key: _text(substitute) for key, text in texts.items() if text == largest}
                if (excess := excess - size) <= 0:
                    break
            message = (
                f"a record was too large to store (over {MAX_WRITE >> 20} MiB a write), so later turns go without it"
            )
            self._reporter.emit(Finding(STORE_ERROR, message, lossy=True))
        return {key: _in_envelope(key, text) for key, text in texts.items()}

    def _use(self, method: str, items: Any, *ttl: float) -> Flow[list[bytes | None]]:
        """What the store answers; nothing if it fails."""
        if self._store is None or not items:
            return []
        try:
            operation = partial(getattr(self._store, method), items, *ttl)
            if type(self._store) is MemoryStore:  # it never waits, so it needs no thread
                return operation() or []
            answer = yield perform(operation)
            if method == "put":
                return []
            values = [None if value is None else bytes(memoryview(value)) for value in answer]
            if len(values) == len(items):
                return values
            fault = "did not answer with one value for each key"
        except Raised as raised:
            fault = f"raised {type(raised.error).__name__}"
        except Exception as error:
            direct = type(self._store) is MemoryStore
            fault = f"raised {type(error).__name__}" if direct else "did not answer with a list of bytes or None"
        self._store = None
        self._reporter.emit(Finding(STORE_ERROR, f"the store {fault}, so the call went without it"))
        return []

    def _decoded(self, key: str, value: bytes) -> Json | None:
        if envelope := _ENVELOPE.fullmatch(value):
            version, checksum, text = envelope.groups()
            if int(checksum) == _checksum(key, int(version), text):
                # Another version is another release's, in a fleet that is being upgraded.
                return parse_json(text) if int(version) == VERSION else None
        self._reporter.emit(Finding(STORE_ERROR, "a record in the store is corrupt, and was ignored"))
        return None


def _text(record: Json | None) -> bytes:
    return json.dumps(record, separators=(",", ":")).encode()


def _in_envelope(key: str, text: bytes) -> bytes:
    return b'{"v":%d,"crc":%d,"record":%s}' % (VERSION, _checksum(key, VERSION, text), text)


def _checksum(key: str, version: int, text: bytes) -> int:
    """Catches damage, which would fail every later request, and a record that has moved to another key."""
    return zlib.crc32(text, zlib.crc32(f"{key} {version} ".encode()))


@lru_cache(maxsize=1024)
def model_keys(route: Route) -> tuple[str, str, str]:
    model = route.wire.name, route.endpoint, route.account, route.model
    name = digest(*model, *route.via)
    return f"lessons:{name}", f"window:{name}", f"carries:{digest(*model)}"


@lru_cache(maxsize=1024)
def _key(route: Route, scope: str | None, kind: str, any_model: bool, parts: tuple[object, ...]) -> str:
    account = route.wire.name, route.endpoint, route.account
    return f"{kind}:{digest(*account, repr(scope), any_model or route.model, *parts)}"
