"""Finds the values in a text: JSON, or reprs among the other lines of a log."""

import json
import re
from collections.abc import Iterator
from typing import Any

from sdkguard.cli.check.limits import MOST_DEPTH, MOST_SLOW, TOO_DEEP, BadInput
from sdkguard.cli.check.literal import CUT_OFF, NotLiteral, read_literal

# A dict, or a list of dicts or objects. `[INFO]` and `[12:00]` are part of a log's prefix.
_START = re.compile(r"""(?:\[\s*){0,2}(?:\{\s*(?:u?["']|\Z))|(?:\[\s*){1,2}[A-Z]\w*\(""")
_OPENING = re.compile(r"""\s*(?=\{|\[\s*(?:[\[\]{"']|null|None|\Z))""")
_UNMATCHED = re.compile(r"[\s,]*[\]}]")
_LOOKS_LIKE_REPR = re.compile(r"[\[{\s]{1,200}['A-Z]")
_decode = json.JSONDecoder().raw_decode
_MOST_FALSE_STARTS = 20


class Values:
    """With `exact`, bytes that were shortened when they were printed are an error."""

    def __init__(self, text: str, first_line: int = 1, *, exact: bool = False) -> None:
        self._text, self._first_line, self._exact = text, first_line, exact
        self._false_starts = 0

    def __iter__(self) -> Iterator[tuple[Any, int]]:
        """Each value, with the line on which it begins."""
        text, line, counted_to = self._text, self._first_line, 0
        opening = _OPENING.match(text)
        start = opening.end() if opening else self._next_start(0)
        while start is not None:
            value, end = self.at(start)
            if stray := _UNMATCHED.match(text, end):
                raise self._bad("this bracket closes nothing: is the beginning missing?", stray.end() - 1)
            line, counted_to = line + text.count("\n", counted_to, start), start
            yield value, line
            start = self._next_start(end)

    def at(self, start: int) -> tuple[Any, int]:
        """The value that begins at `start`, and where it ends."""
        # JSON's errors count all the lines before them, which a log of many reprs must not pay for each.
        if self._false_starts < _MOST_FALSE_STARTS and not _LOOKS_LIKE_REPR.match(self._text, start):
            if found := self._json(start):
                return found
            self._false_starts += 1
        try:
            return read_literal(self._text, start, self._exact)
        except NotLiteral as error:
            raise self._bad(str(error), error.offset) from None

    def _json(self, start: int) -> tuple[Any, int] | None:
        """None leaves it to the other reader, which takes more, and knows the place of every fault that it reaches."""
        text = self._text
        try:
            value, end = _decode(text, start)
        except json.JSONDecodeError as error:
            if error.msg.startswith("Unterminated") or not text[error.pos :].strip():
                raise self._bad(CUT_OFF, len(text.rstrip())) from None
            if error.pos > start + MOST_SLOW:
                raise self._bad(f"not valid JSON ({error.msg.removesuffix(' at').lower()})", error.pos) from None
            return None
        except (ValueError, RecursionError):
            return None
        if not _is_too_deep(value):
            return value, end
        if end > start + MOST_SLOW:
            raise self._bad(f"this value is {TOO_DEEP}", start)
        return None

    def _next_start(self, offset: int) -> int | None:
        match = _START.search(self._text, offset)
        return match.start() if match else None

    def _bad(self, message: str, offset: int) -> BadInput:
        return BadInput.at(message, self._text, offset, self._first_line)


def _is_too_deep(value: Any) -> bool:
    level = [value]
    for _ in range(MOST_DEPTH + 1):
        level = [each for each in level if isinstance(each, dict | list)]
        if not level:
            return False
        level = [inner for each in level for inner in (each.values() if isinstance(each, dict) else each)]
    return True
