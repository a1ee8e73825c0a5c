"""One module for each wire, all with the same functions."""

from collections.abc import Iterator
from typing import Any, Protocol

from .._answer import Answer
from .._incoming import Incoming
from .._memory import Json
from .._request import Entry
from . import chat, generate, interactions, responses


class Wire(Protocol):
    def load(self, request: Incoming) -> list[Any]:
        """Fill in the request's items, held history and cap; return what the prompt holds before the history."""

    def entries(self, request: Incoming) -> Iterator[Entry]: ...

    def tools(self, body: Json) -> tuple[list[str], bool]:
        """The declared names, and whether their use is turned off."""

    def whole(self, request: Incoming, answer: Answer) -> Json: ...

    def stream(self, request: Incoming, answer: Answer) -> Iterator[bytes]:
        """The events, with ``OUTPUT_ENDS`` after the last piece of output."""


WIRES: dict[str, Wire] = {
    "openai-chat": chat,
    "openai-responses": responses,
    "gemini-generate": generate,
    "gemini-interactions": interactions,
}
