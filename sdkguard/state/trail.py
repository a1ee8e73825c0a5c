"""The hashes of a history, and of each shorter one that it continues. Stored keys are made of them."""

import hashlib
from collections.abc import Sequence
from itertools import islice, pairwise
from typing import Any

from sdkguard.history.well_formed import read_once
from sdkguard.state.identity import canonical, encoded
from sdkguard.state.route import digest
from sdkguard.wires.base import Wire
from sdkguard.wires.placeholders import without_ours
from sdkguard.wires.view import Entry, Json, spans, without

_BATCH = 64  # entries hashed at once: more would wake the garbage collector, and all would copy the history twice


class Trail:
    def __init__(self, wire: Wire, body: Json, entries: Sequence[Entry]) -> None:
        self._wire, self._body, self._entries = wire, body, entries
        self._walked: list[tuple[int, int, Any]] | None = None

    def walk(self) -> list[tuple[int, int, Any]]:
        """Each span, with the hash of the conversation up to its end. The first is the empty conversation's."""
        if self._walked is None:
            wire, entries = self._wire, self._entries
            state = self._origin()
            self._walked = [(0, 0, state.copy())]
            for start, end in spans(entries, wire.joined, loose=False):
                state.update(canonical(wire, entries[start:end]))
                self._walked.append((start, end, state.copy()))
        return self._walked

    def hashes(self) -> dict[int, list[Any]]:
        """By where a span ends: the conversation's hash; and its hash before a repair, if that has been saved since."""
        wire, entries = self._wire, self._entries
        hashes = {end: [so_far] for _, end, so_far in self.walk()}
        unrepaired = None
        for (_, _, before), (start, end, _) in pairwise(self.walk()):
            span = entries[start:end]
            kept = without_ours(span)
            if kept is not span and unrepaired is None:
                unrepaired = before.copy()
            if unrepaired is not None:
                unrepaired.update(canonical(wire, kept))
                hashes[end].append(unrepaired.copy())
        return hashes

    def _origin(self) -> Any:
        return hashlib.sha256(repr(self._wire.on_server(self._body)).encode(errors="surrogatepass"))

    def whole(self) -> Any:
        """The hash of the whole conversation. In batches it is several times quicker than by spans."""
        if self._walked is not None:
            return self._walked[-1][2]
        state = self._origin()
        batch = []
        for entry in read_once(self._entries):
            batch.append(entry)
            if entry.role != "model" and len(batch) >= _BATCH:  # at the end of a span
                state.update(canonical(self._wire, batch))
                batch.clear()
        state.update(canonical(self._wire, batch))
        return state

    def opening(self) -> Any:
        """The hash of the first user message."""
        state = self._origin()
        state.update(canonical(self._wire, islice((e for e in read_once(self._entries) if e.role == "user"), 1)))
        return state

    def after(self, step: Sequence[Entry]) -> Any:
        """The hash of the conversation once it has this reply too."""
        state = self.whole().copy()
        state.update(canonical(self._wire, step))
        return state

    def has_reply(self) -> bool:
        return any(entry.role == "model" for entry in read_once(self._entries))

    def setting(self) -> str:
        """A digest of what the hashes leave out: the system messages and the parameters."""
        system = [entry.item for entry in read_once(self._entries) if entry.role == "system"]
        return digest(encoded([system, without(self._body, self._wire.key, "stream", "stream_options")]))
