"""What a store must do."""

from collections.abc import Mapping, Sequence
from typing import Protocol, runtime_checkable


@runtime_checkable
class Store(Protocol):
    """Bytes under text keys, with expiry. Any thread may call it, and each method should cost one round trip.

    A store may forget anything at any time, and may raise: either costs an event, never the call.
    """

    def get(self, keys: Sequence[str]) -> Sequence[bytes | None]:
        """The value of each key, in order; None where it is absent or has expired."""
        ...

    def put(self, items: Mapping[str, bytes], ttl: float) -> None:
        """Set each key for `ttl` seconds."""
        ...

    def add(self, items: Mapping[str, bytes], ttl: float) -> Sequence[bytes | None]:
        """Set each absent key for `ttl` seconds, atomically per key. Returns what each held before, in order."""
        ...
