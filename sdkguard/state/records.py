"""Versioned JSON records in the store. A store that fails costs one event, and is then left alone for this call."""

import json
import zlib
from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache, partial
from typing import Any

from sdkguard.effects import Flow, Raised, perform
from sdkguard.events import Finding, Reporter
from sdkguard.site import Site, digest
from sdkguard.store import MemoryStore, Store
from sdkguard.view import Json

VERSION = 1
LONG_TTL = 7 * 24 * 3600
STORE_ERROR = "store-error"
_AMBIGUOUS: Json = {"ambiguous": True}


class Records:
    def __init__(self, store: Store | None, site: Site, scope: str | None, reporter: Reporter) -> None:
        self._store, self._site, self._scope, self._reporter = store, site, scope, reporter
        # What is learned about a model holds for every scope, and holds nothing that anyone said.
        self.lessons_key, self.window_key, self.carries_key = _model_keys(site)

    @property
    def available(self) -> bool:
        return self._store is not None

    def key(self, kind: str, *parts: object, any_model: bool = False) -> str:
        return _key(self._site, self._scope, kind, any_model, parts)

    def get(self, keys: Sequence[str]) -> Flow[dict[str, Json]]:
        """The records that exist. One that was found to be ambiguous is empty."""
        values = yield from self._use("get", keys)
        if not values or not any(values):
            return {}
        found = {}
        for key, value in zip(keys, values, strict=False):
            if value is not None and (record := self._decoded(value)) is not None:
                found[key] = {} if record == _AMBIGUOUS else record
        return found

    def put(self, records: Mapping[str, Json], ttl: float) -> Flow[None]:
        yield from self._use("put", {key: _encoded(record) for key, record in records.items()}, ttl)

    def claim(self, records: Mapping[str, Json | None]) -> Flow[None]:
        """Writes records that must be the only ones under their keys. A second value, or None, spoils the key."""
        items = {key: _encoded(_AMBIGUOUS if record is None else record) for key, record in records.items()}
        before = yield from self._use("add", items, LONG_TTL)
        spoilt = [key for key, old in zip(items, before or (), strict=False) if old is not None and old != items[key]]
        yield from self.put(dict.fromkeys(spoilt, _AMBIGUOUS), LONG_TTL)

    def _use(self, method: str, items: Any, *ttl: float) -> Flow[Any]:
        if self._store is None or not items:
            return None
        operation: Callable[[], Any] = partial(getattr(self._store, method), items, *ttl)
        try:
            return operation() if type(self._store) is MemoryStore else (yield perform(operation))
        except Raised as raised:
            error = raised.error
        except Exception as direct:
            error = direct
        self._store = None
        self._reporter.emit(
            Finding(STORE_ERROR, f"the store raised {type(error).__name__}, so the call went without it")
        )
        return None

    def _decoded(self, value: bytes) -> Json | None:
        try:
            envelope = json.loads(value)
            if envelope["v"] != VERSION:
                return None  # another release's, in a fleet that is being upgraded
            record: Json = envelope["record"]
            if _encoded(record) == value and isinstance(record, dict):
                return record
        except (ValueError, TypeError, KeyError, RecursionError):
            pass
        self._reporter.emit(Finding(STORE_ERROR, "a record in the store is corrupt, and was ignored"))
        return None


def _encoded(record: Json) -> bytes:
    """With a checksum, since a damaged signature that still parses would fail every later request."""
    text = json.dumps(record, separators=(",", ":")).encode()
    return b'{"v":%d,"crc":%d,"record":%s}' % (VERSION, zlib.crc32(text), text)


@lru_cache(maxsize=1024)
def _model_keys(site: Site) -> tuple[str, str, str]:
    name = digest(site.wire.name, site.endpoint, site.account, site.model)
    return f"lessons:{name}", f"window:{name}", f"carries:{name}"


@lru_cache(maxsize=1024)
def _key(site: Site, scope: str | None, kind: str, any_model: bool, parts: tuple[object, ...]) -> str:
    return f"{kind}:{digest(site.wire.name, site.endpoint, site.account, repr(scope), any_model or site.model, *parts)}"
