"""Runs SDK code within a `with` block, also where that code runs later, as a coroutine or a stream."""

import inspect
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator
from contextlib import AbstractContextManager, aclosing
from contextvars import ContextVar, Token
from typing import Any

END = object()


class Variables:
    """A block that sets context variables. It can be entered again once it has been left."""

    def __init__(self, values: dict[ContextVar[Any], Any]) -> None:
        self._values = values
        self._tokens: list[Token[Any]] = []

    def __enter__(self) -> None:
        self._tokens = [variable.set(value) for variable, value in self._values.items() if variable.get() is not value]

    def __exit__(self, kind: object, error: BaseException | None, trace: object) -> None:
        try:
            while self._tokens:
                token = self._tokens.pop()
                token.var.reset(token)
        except ValueError:  # the garbage collector closes a coroutine in any context
            pass


def call_within(block: AbstractContextManager[None], function: Callable[..., Any], /, *args: Any, **kwargs: Any) -> Any:
    """Calls the function within the block. A coroutine or generator that it returns runs within the block too."""
    with block:
        return _follow(block, function(*args, **kwargs))


def _follow(block: AbstractContextManager[None], value: Any) -> Any:
    if inspect.iscoroutine(value):
        return _await_within(block, value)
    if inspect.isasyncgen(value):
        return read_within_async(block, value)
    return read_within(block, value) if inspect.isgenerator(value) else value


async def _await_within(block: AbstractContextManager[None], value: Awaitable[Any]) -> Any:
    with block:
        return _follow(block, await value)


def read_within(block: AbstractContextManager[None], chunks: Any) -> Iterator[Any]:
    """Enters the block for each read. `chunks` may be a tracer's proxy of a generator, which is only iterable."""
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
