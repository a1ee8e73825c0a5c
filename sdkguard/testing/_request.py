"""What a script sees of a request."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple


class Text(NamedTuple):
    role: str  # "system", "user" or "assistant"
    text: str


class ToolCall(NamedTuple):
    id: str | None
    name: str
    args: Any  # parsed; the raw text where that is not JSON


class ToolResult(NamedTuple):
    id: str | None
    name: str | None
    text: str  # JSON where the wire carries an object


Entry = Text | ToolCall | ToolResult


@dataclass(frozen=True)
class Request:
    """An accepted request, the same on every wire. Its history includes what the server holds."""

    wire: str
    model: str
    body: Mapping[str, Any]
    history: tuple[Entry, ...]
    tools: tuple[str, ...]  # the declared names
    tools_off: bool  # the request turns their use off
    input_tokens: int

    @property
    def texts(self) -> list[str]:
        """System, user and assistant texts, in order."""
        return [entry.text for entry in self.history if isinstance(entry, Text)]

    @property
    def calls(self) -> list[ToolCall]:
        return [entry for entry in self.history if isinstance(entry, ToolCall)]

    @property
    def results(self) -> list[ToolResult]:
        return [entry for entry in self.history if isinstance(entry, ToolResult)]

    @property
    def answered(self) -> bool:
        """Whether the history ends with a tool result."""
        return bool(self.history) and isinstance(self.history[-1], ToolResult)
