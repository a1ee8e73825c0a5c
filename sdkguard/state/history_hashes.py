"""The hashes of a history, and of each shorter one that it continues. Stored keys are made of them."""

import hashlib
from collections.abc import Sequence
from itertools import islice
from typing import NamedTuple

from sdkguard.history.beginnings import Beginnings
from sdkguard.history.well_formed import read_once
from sdkguard.state.identity import Hash, add_canonical, encoded
from sdkguard.state.route import digest
from sdkguard.wires.placeholders import without_placeholders
from sdkguard.wires.view import Entry, Json, spans, without

_ITEM_BYTES = 400


class _ByEnd(NamedTuple):
    hashes: dict[int, tuple[str, ...]]
    whole: Hash
    unrepaired: "Hash | None"  # None until the history has a filler or a stand-in


class HistoryHashes:
    """Hashes one history on demand."""

    def __init__(self, history: Beginnings, body: Json) -> None:
        self._history, self._wire, self._body, self._entries = history, history.wire, body, history.entries
        self.origin = repr(self._wire.on_server(body))  # all that the hashes depend on besides the entries
        self._by_end: dict[int, tuple[str, ...]] | None = None
        self._whole: Hash | None = None

    def by_end(self) -> dict[int, tuple[str, ...]]:
        """The hashes at 0 and at the end of each span: of the history as it is, and without fillers and stand-ins."""
        if self._by_end is None:
            empty = _ByEnd({0: (self._empty().hexdigest(),)}, self._empty(), None)
            self._by_end, self._whole, _ = self._history.fold(("ends", self.origin), empty, self._ends, _ITEM_BYTES)
        return self._by_end

    def _ends(self, known: _ByEnd, start: int, end: int) -> _ByEnd:
        wire, entries = self._wire, self._entries[start:end]
        hashes, whole, unrepaired = dict(known.hashes), known.whole.copy(), known.unrepaired and known.unrepaired.copy()
        for first, stop in spans(entries, wire.joined, with_unknown=False):
            span = entries[first:stop]
            kept = without_placeholders(span)
            if kept is not span and unrepaired is None:
                unrepaired = whole.copy()
            hashes[start + stop] = (add_canonical(whole, wire, span).hexdigest(),)
            if unrepaired is not None:
                hashes[start + stop] += (add_canonical(unrepaired, wire, kept).hexdigest(),)
        return _ByEnd(hashes, whole, unrepaired)

    def _empty(self) -> Hash:
        return hashlib.sha256(self.origin.encode(errors="surrogatepass"))

    def whole(self) -> Hash:
        """The hash of the whole conversation, to be copied before more is added. It is quicker than `by_end`."""

        def extended(known: Hash, start: int, end: int) -> Hash:
            return add_canonical(known.copy(), self._wire, self._entries[start:end])

        if self._whole is None:
            self._whole = self._history.fold(("whole", self.origin), self._empty(), extended)
        return self._whole

    def opening(self) -> Hash:
        """The hash of the first user message."""
        first = islice((entry for entry in read_once(self._entries) if entry.role == "user"), 1)
        return add_canonical(self._empty(), self._wire, first)

    def after(self, step: Sequence[Entry]) -> Hash:
        """The hash of the conversation once it has this reply too."""
        return add_canonical(self.whole().copy(), self._wire, step)

    def has_reply(self) -> bool:
        return any(entry.role == "model" for entry in read_once(self._entries))

    def settings_digest(self) -> str:
        """A digest of what the hashes leave out: the system messages and the parameters."""
        system = [entry.item for entry in read_once(self._entries) if entry.role == "system"]
        return digest(encoded([system, without(self._body, self._wire.key, "stream", "stream_options")]))
