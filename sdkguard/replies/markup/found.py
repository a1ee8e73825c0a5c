"""What was found, and the notes that are kept while it is being read."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import TypeAlias

from sdkguard.replies.markup.cursor import Broken, Cursor, Reading
from sdkguard.replies.markup.tokens import Token
from sdkguard.replies.schema import Schema
from sdkguard.replies.tools import Tools
from sdkguard.wires.view import Json

DEEPEST = 50  # levels of nesting in arguments, so that nothing which walks them runs out of stack


@dataclass(frozen=True)
class WrittenCall:
    name: str  # as written, without what the format adds
    arguments: Json | None  # None if they are unreadable or cut off


@dataclass(frozen=True)
class Markup:
    text: str  # exactly as it came
    calls: tuple[WrittenCall, ...]
    is_sound: bool  # closed, and read without guessing
    is_quoted: bool = False  # inside a code fence or inline code
    is_ambiguous: bool = False  # in a format whose strings have no quotes


@dataclass
class Parsed:
    """One attempt to read the text at the cursor in one format."""

    cursor: Cursor
    tools: Tools
    tail: Token  # what ends a call in this format
    is_bare: bool  # with no marker, only a declared tool's name tells a call from an answer
    calls: list[WrittenCall] = field(default_factory=list)
    is_certain: bool = False  # it has gone too far to be prose that mentions a marker
    is_sound: bool = True
    is_ambiguous: bool = False

    def begin_call(self, name: str) -> None:
        if self.is_bare and not self.is_certain and not self.tools.meant_by(name):
            raise Broken
        self.calls.append(WrittenCall(name, None))

    def end_call(self, arguments: Json | None) -> None:
        self.calls[-1] = WrittenCall(self.calls[-1].name, arguments)
        self.is_certain = True
        self.is_sound &= arguments is not None

    @property
    def schema(self) -> Schema:
        """That of the call which is being read."""
        name = self.calls[-1].name
        return self.tools.schema(self.tools.meant_by(name) or name)

    def before_name(self) -> Reading[None]:
        """Gives up on a bare form at the first letter that fits no declared tool, so that an answer is not held."""
        if self.is_bare and not self.is_certain:
            names = [prefix + name.casefold() for name in self.tools.names for prefix in ("", "functions.")]
            if not (yield from self.cursor.sees_any(names)):
                raise Broken


Body: TypeAlias = Callable[[Parsed], Reading[None]]  # reads what stands between a call's head and its tail
