"""A position in text that is still arriving.

Whatever reads through it is a generator that yields when it needs more text, and goes on from there when more has come.
So nothing is read again for each chunk, and no outcome can depend on where the chunks were cut.
"""

import re
from collections.abc import Collection, Generator
from io import StringIO
from typing import TypeAlias, TypeVar

from sdkguard.replies.markup.tokens import Token

MOST_HELD = 1_000_000  # characters; markup that is longer counts as cut off there
_WINDOW = 512  # longer than any token
_SPACE = re.compile(r"\s*")

T = TypeVar("T")
Reading: TypeAlias = Generator[None, None, T]


class Broken(Exception):
    """The text does not go on as the format requires."""


class Cursor:
    def __init__(self) -> None:
        self._buffer = StringIO()
        self._start = self._size = 0  # what is held lies between these two
        self._is_last = False
        self.at = 0  # counted from the start of what is held

    def add(self, text: str, last: bool) -> None:
        if self._start:
            self._buffer = StringIO(self._read(0, self.held))
            self._start, self._size = 0, self.held
        self._buffer.seek(self._size)
        self._size += self._buffer.write(text)
        self._is_last = last

    def release(self, length: int) -> str:
        text = self._read(0, length)
        self._start, self.at = self._start + length, 0
        return text

    @property
    def held(self) -> int:
        return self._size - self._start

    @property
    def _has_all(self) -> bool:
        return self._is_last or self._size - self._start >= MOST_HELD

    def ahead(self) -> str:
        return self._read(self.at, min(_WINDOW, MOST_HELD - self.at))

    def since(self, start: int) -> str:
        return self._read(start, self.at - start)

    def next_character(self) -> Reading[str]:
        """Does not move on. It is empty at the end of the text."""
        while not (ahead := self.ahead()) and not self._has_all:
            yield
        return ahead[:1]

    def skip(self, run: re.Pattern[str] = _SPACE) -> Reading[str]:
        """Moves over a run of single characters, and gives the one that ends it."""
        while (ahead := self.ahead()) or not self._has_all:
            length = found.end() if (found := run.match(ahead)) else 0
            self.at += length
            if length < len(ahead):
                return ahead[length]
            if not ahead:
                yield
        return ""

    def accept(self, token: Token) -> Reading[re.Match[str] | None]:
        """Moves over white space and the token, or else stays where it is."""
        start = self.at
        if token and (yield from self.skip()) and (found := (yield from self._match(token))):
            self.at += found.end()
            return found
        self.at = start
        return None

    def expect(self, token: Token) -> Reading[re.Match[str]]:
        if found := (yield from self.accept(token)):
            return found
        raise Broken

    def sees(self, token: Token) -> Reading[bool]:
        start = self.at
        found = yield from self.accept(token)
        self.at = start
        return found is not None

    def sees_any(self, words: Collection[str]) -> Reading[bool]:
        """Whether one of these case-folded words comes next. It says no at the first letter that fits none."""
        while not (ahead := self.ahead().casefold()).startswith(tuple(words)):
            if self._has_all or not any(word.startswith(ahead) for word in words):
                return False
            yield
        return True

    def find(self, token: Token) -> Reading[re.Match[str]]:
        """Moves to where the token next begins."""
        while (ahead := self.ahead()) or not self._has_all:
            if not ahead:
                yield
            elif not (candidate := token.beginning.search(ahead)):
                self.at += len(ahead)
            else:
                self.at += candidate.start()
                if found := (yield from self._match(token)):
                    return found
                self.at += 1
        raise Broken

    def cut_off(self, token: Token) -> re.Match[str] | None:
        """Moves over a token that the end of the text has cut short, once `accept` has refused it."""
        ahead = self.ahead()
        for spelling in token.spellings if self._has_all and len(ahead) < _WINDOW else ():
            if found := spelling.so_far.fullmatch(ahead.lstrip()):
                self.at += len(ahead)
                return found
        return None

    def _match(self, token: Token) -> Reading[re.Match[str] | None]:
        if not token.beginning.match(ahead := self.ahead()):
            return None
        for spelling in token.spellings:
            while so_far := spelling.so_far.match(ahead):
                found = spelling.whole.match(ahead)
                if so_far.end() < len(ahead) or self._has_all or (found and not spelling.may_grow):
                    if found:
                        return found
                    break
                yield
                ahead = self.ahead()
        return None

    def _read(self, start: int, length: int) -> str:
        self._buffer.seek(self._start + start)
        return self._buffer.read(length)
