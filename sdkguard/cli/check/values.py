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


def values_in(text: str, first_line: int = 1) -> Iterator[tuple[Any, int]]:
    """Each value, with the line on which it begins."""
    opening = _OPENING.match(text)
    start = opening.end() if opening else _next_start(text, 0)
    line, counted_to = first_line, 0
    while start is not None:
        value, end = value_at(text, start, first_line)
        if stray := _UNMATCHED.match(text, end):
            raise BadInput.at(
                "this bracket closes nothing: is the beginning missing?", text, stray.end() - 1, first_line
            )
        line, counted_to = line + text.count("\n", counted_to, start), start
        yield value, line
        start = _next_start(text, end)


def _next_start(text: str, offset: int) -> int | None:
    match = _START.search(text, offset)
    return match.start() if match else None


def value_at(text: str, start: int, first_line: int = 1) -> tuple[Any, int]:
    """The value that begins at `start`, and where it ends."""
    # A failure costs a count of all lines before it, which a log of many reprs must not pay for each.
    if not _LOOKS_LIKE_REPR.match(text, start):
        try:
            value, end = _decode(text, start)
            if not is_too_deep(value):
                return value, end
            if end > start + MOST_SLOW:
                raise BadInput.at(f"this value is {TOO_DEEP}", text, start, first_line)
        except json.JSONDecodeError as error:
            if error.msg.startswith("Unterminated") or not text[error.pos :].strip():
                raise BadInput.at(CUT_OFF, text, len(text.rstrip()), first_line) from None
            if error.pos > start + MOST_SLOW:
                fault = error.msg.removesuffix(" at").lower()
                raise BadInput.at(f"not valid JSON ({fault})", text, error.pos, first_line) from None
        except (ValueError, RecursionError):
            pass  # the other reader finds the same fault, and knows its place
    try:
        return read_literal(text, start)
    except NotLiteral as error:
        raise BadInput.at(str(error), text, error.offset, first_line) from None


def is_too_deep(value: Any) -> bool:
    level = [value]
    for _ in range(MOST_DEPTH + 1):
        level = [each for each in level if isinstance(each, dict | list)]
        if not level:
            return False
        level = [inner for each in level for inner in (each.values() if isinstance(each, dict) else each)]
    return True
