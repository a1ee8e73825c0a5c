"""Reads a stream with a block entered around each read, and left before the application gets the chunk.

The stream may be a tracer's proxy, which passes for the generator that it wraps but may only be iterable.
"""

from collections.abc import AsyncIterator, Iterator
from contextlib import AbstractContextManager, aclosing
from typing import Any

END = object()


def read_within(block: AbstractContextManager[None], chunks: Any) -> Iterator[Any]:
    try:
        reader = iter(chunks)
        while True:
            with block:
                chunk = next(reader, END)
            if chunk is END:
                return
            yield chunk
    finally:
        if hasattr(chunks, "close"):
            chunks.close()


async def read_within_async(block: AbstractContextManager[None], chunks: Any) -> AsyncIterator[Any]:
    async with aclosing(chunks):
        reader = aiter(chunks)
        while True:
            with block:
                chunk = await anext(reader, END)
            if chunk is END:
                return
            yield chunk
