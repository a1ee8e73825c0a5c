"""Names a conversation after its latest replies, which outlast a change to its beginning."""

from collections.abc import Iterator, Sequence
from hashlib import sha256
from itertools import groupby
from typing import NamedTuple

from sdkguard.state.identity import canonical, proofs
from sdkguard.state.route import digest
from sdkguard.wires.base import Wire
from sdkguard.wires.view import Entry

_LONG = 100  # bytes of a reply that few other conversations will have got


class NamedReply(NamedTuple):
    """One reply in a history."""

    start: int
    end: int
    words: str  # a hash of what it says
    exchange: str  # and of that together with what it answers
    proof: str | None  # of an id or a signature that cannot be guessed
    is_long: bool

    @property
    def names(self) -> list[str]:
        """The surest first. An application may drop the ids, or edit what the reply answers."""
        return [name for name in (self.proof, self.words if self.is_long else None, self.exchange) if name]


def named_replies(wire: Wire, entries: Sequence[Entry], hashes: Sequence[str]) -> Iterator[NamedReply]:
    """From the last one back, without repeats such as "continue" and "ok". `hashes` are those of the entries."""
    seen = set()
    for is_reply, run in groupby(reversed(range(len(entries))), lambda at: entries[at].role == "model"):
        if not is_reply:
            continue
        places = list(run)
        start, end = places[-1], places[0] + 1
        said = canonical(wire, entries[start:end])
        words = sha256(said).hexdigest()[:32]
        exchange = digest(words, *hashes[max(start - 1, 0) : start])
        proof = next(map(digest, proofs(wire, entries[start:end])), None)
        if (proof or exchange) not in seen:
            seen.add(proof or exchange)
            yield NamedReply(start, end, words, exchange, proof, len(said) >= _LONG)
