"""The client's own retry budget, which our resends share with the SDK's."""

CUT_OFF = "The stream ended before the reply was complete."

# By name, since the HTTP library may be httpx, httpx2, aiohttp or requests. A timeout leaves no time for a retry.
_DROPS = frozenset(
    {
        *("ReadError", "WriteError", "RemoteProtocolError", "SSLError", "EndOfStream", "ConnectionResetError"),
        *("ClientPayloadError", "ChunkedEncodingError"),
    }
)


def is_dropped(error: BaseException | None) -> bool:
    """Whether an exception of the HTTP library says that an open connection was lost."""
    return any(kind.__name__ in _DROPS for kind in type(error).__mro__)


class Budget:
    """Counts the retries of one request. A repaired request or a new round starts afresh, as it would in the SDK."""

    spent = 0  # on the latest request, before it was handed to the SDK
    _next = 0

    def spend(self, allowed: int, by_sdk: int = 0) -> int | None:
        """The number of the retry that follows, from 1; None if it would be one too many."""
        number = self.spent + by_sdk + 1
        if number > allowed:
            return None
        self._next = number
        return number

    def begin_request(self) -> int:
        """How many retries the SDK must go without for the request that is about to be sent."""
        self.spent, self._next = self._next, 0
        return self.spent
