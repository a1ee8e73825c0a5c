"""The hashes of a history, and of each shorter one that it continues. Stored keys are made of them."""

import hashlib
from collections.abc import Sequence
from itertools import islice, pairwise
from typing import Any

from sdkguard.history.well_formed import read_once
from sdkguard.state.identity import canonical, encoded
from sdkguard.state.route import digest
from sdkguard.wires.base import Wire
from sdkguard.wires.placeholders import without_placeholders
from sdkguard.wires.view import Entry, Json, spans, without

_BATCH = 64  # entries hashed at once: more would wake the garbage collector, and all would copy the history twice


class HistoryHashes:
    """Hashes one history on demand. Each hash is a `hashlib` object, so that a copy can be fed further entries."""

    def __init__(self, wire: Wire, body: Json, entries: Sequence[Entry]) -> None:
        self._wire, self._body, self._entries = wire, body, entries
        self._by_span: list[tuple[int, int, Any]] | None = None

    def by_span(self) -> list[tuple[int, int, Any]]:
        """Each span, with the hash of the conversation up to its end. The first is the empty conversation's."""
        if self._by_span is None:
            wire, entries = self._wire, self._entries
            hasher = self._empty()
            self._by_span = [(0, 0, hasher.copy())]
            for start, end in spans(entries, wire.joined, with_unknown=False):
                hasher.update(canonical(wire, entries[start:end]))
                self._by_span.append((start, end, hasher.copy()))
        return self._by_span

    def by_end(self) -> dict[int, list[Any]]:
        """The hashes at the end of each span: of the history as it is, and without saved fillers and stand-ins."""
        wire, entries = self._wire, self._entries
        by_end = {end: [so_far] for _, end, so_far in self.by_span()}
        unrepaired = None
        for (_, _, before), (start, end, _) in pairwise(self.by_span()):
            span = entries[start:end]
            kept = without_placeholders(span)
            if kept is not span and unrepaired is None:
                unrepaired = before.copy()
            if unrepaired is not None:
                unrepaired.update(canonical(wire, kept))
                by_end[end].append(unrepaired.copy())
        return by_end

    def _empty(self) -> Any:
        return hashlib.sha256(repr(self._wire.on_server(self._body)).encode(errors="surrogatepass"))

    def whole(self) -> Any:
        """The hash of the whole conversation. In batches it is several times quicker than by spans."""
        if self._by_span is not None:
            return self._by_span[-1][2]
        hasher = self._empty()
        batch = []
        for entry in read_once(self._entries):
            batch.append(entry)
            if entry.role != "model" and len(batch) >= _BATCH:  # at the end of a span
                hasher.update(canonical(self._wire, batch))
                batch.clear()
        hasher.update(canonical(self._wire, batch))
        return hasher

    def opening(self) -> Any:
        """The hash of the first user message."""
        hasher = self._empty()
        hasher.update(canonical(self._wire, islice((e for e in read_once(self._entries) if e.role == "user"), 1)))
        return hasher

    def after(self, step: Sequence[Entry]) -> Any:
        """The hash of the conversation once it has this reply too."""
        hasher = self.whole().copy()
        hasher.update(canonical(self._wire, step))
        return hasher

    def has_reply(self) -> bool:
        return any(entry.role == "model" for entry in read_once(self._entries))

    def settings_digest(self) -> str:
        """A digest of what the hashes leave out: the system messages and the parameters."""
        system = [entry.item for entry in read_once(self._entries) if entry.role == "system"]
        return digest(encoded([system, without(self._body, self._wire.key, "stream", "stream_options")]))
