"""openai decodes a stream line by line. The guard hands it whole frames, and usual ones are decoded faster here.

From the first chunk that holds anything else, the rest of the stream goes through the SDK's decoder.
"""

import contextlib
import sys
from collections.abc import AsyncIterator, Iterator
from functools import cache
from itertools import chain
from types import ModuleType
from typing import Any

from sdkguard.config import settings
from sdkguard.sdks.patching import patch_method

_LONGEST = 64 * 1024  # beyond this, the SDK takes care to make fewer copies
_SAMPLE = 'data: {"a": "é\u2028\x85:"} \n\nevent:  a b \ndata:  [DONE]\n\nevent: \ndata: \n\n'.encode()


def patch(base_client: ModuleType) -> None:
    patch_method(base_client.BaseClient, "_make_sse_decoder", _make)


def _make(wrapped: Any, client: Any, args: tuple[Any, ...], kwargs: dict[str, Any]) -> Any:
    theirs = wrapped(*args, **kwargs)
    # A subclass that overrides the method may want to work on the SDK's own decoder.
    is_last = getattr(type(client)._make_sse_decoder, "__module__", None) == "openai._base_client"
    kind: type = type(theirs)
    return _Decoder(theirs) if is_last and settings.is_fast(client) and _agrees(kind) else theirs


@cache
def _agrees(kind: type) -> bool:
    with contextlib.suppress(Exception):
        ours, theirs = _Decoder(kind())._events(_SAMPLE) or (), kind().iter_bytes(iter([_SAMPLE]))
        return kind.__module__ == "openai._streaming" and list(map(vars, ours)) == list(map(vars, theirs))
    return False


class _Decoder:
    def __init__(self, theirs: Any) -> None:
        self._theirs, self._event = theirs, sys.modules["openai._streaming"].ServerSentEvent

    def _events(self, chunk: bytes) -> list[Any] | None:
        """None unless the chunk is whole frames, each of one `data` line after at most one `event` line."""
        if type(chunk) is not bytes or len(chunk) > _LONGEST or 13 in chunk:
            return None
        try:
            frames = chunk.decode().split("\n\n")
        except UnicodeDecodeError:
            return None
        if frames.pop():
            return None
        events = []
        for frame in frames:
            name = None
            if frame[:7] == "event: ":
                name, _, frame = frame[7:].partition("\n")
            if frame[:6] != "data: " or "\n" in frame:
                return None
            events.append(self._event(event=name, data=frame[6:]))
        return events

    def iter_bytes(self, iterator: Iterator[bytes]) -> Iterator[Any]:
        chunks = iter(iterator)
        for chunk in chunks:
            events = self._events(chunk)
            yield from self._theirs.iter_bytes(chain([chunk], chunks)) if events is None else events

    async def aiter_bytes(self, iterator: AsyncIterator[bytes]) -> AsyncIterator[Any]:
        chunks = aiter(iterator)
        async for chunk in chunks:
            if (events := self._events(chunk)) is None:
                async with contextlib.aclosing(self._theirs.aiter_bytes(_Resumed(chunk, chunks))) as rest:
                    async for event in rest:
                        yield event
                return
            for event in events:
                yield event


class _Resumed:
    """Puts a chunk back before the rest. It is not a generator, since an abandoned one would need finalising."""

    def __init__(self, first: bytes, rest: AsyncIterator[bytes]) -> None:
        self._first, self._rest = [first], rest

    def __aiter__(self) -> "_Resumed":
        return self

    async def __anext__(self) -> bytes:
        return self._first.pop() if self._first else await anext(self._rest)
