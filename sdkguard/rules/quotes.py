"""Takes out of an error what it only quotes of the request. People paste error messages, and hosts repeat their input.

The host's own words may be in the conversation too, so a passage counts as quoted only if it looks like a quotation: it
stands between quotation marks, or it is a long text of the request, whole or cut short.

If a user has pasted the host's message and a gateway quotes it inside a sentence of its own, it may be taken for the
user's. The error then stands.
"""

import operator
import re
import string
from collections import defaultdict
from collections.abc import Iterator
from itertools import islice, takewhile
from typing import Any

_SHORTEST, _LONG = 12, 40  # letters
_MOST_SEARCHES = 100  # each reads all of the request's text
_ESCAPE = r"\\(?:[nrt]|u[0-9a-fA-F]{4}|x[0-9a-f]{2})"
_ESCAPES = re.compile(_ESCAPE.encode())
_LETTER = re.compile(rf"{_ESCAPE}|([A-Za-z0-9]|\.\.\.|…)")  # an ellipsis equals no letter, so a comparison ends there
_NO_LETTERS = bytes(byte for byte in range(256) if chr(byte) not in string.ascii_letters + string.digits)
_QUOTATION = re.compile(r"""(?<!\w)(?=(['"`])(\S.{0,1000}?)\1(?!\w))""", re.DOTALL)
_CUT_SHORT = re.compile(r"\W{0,8}?(\.\.\.|…|$)|['\"`]\W")
_NESTED_MESSAGE = re.compile(r"""(['"](message|msg|detail)['"]: ?['"]|[a-z]Error: |[A-Za-z]Exception - )$""")


class Quotes:
    """The texts of one request. They are compared by their ASCII letters and digits, which survive any escaping."""

    def __init__(self, body: Any) -> None:
        texts = {letters for text in _phrases(body) if len(letters := _letters(text)) >= _SHORTEST}
        self._all = " ".join(texts)
        self._by_start: dict[str, list[str]] = defaultdict(list)
        for letters in texts:
            self._by_start[letters[:_SHORTEST]].append(letters)
        self._searches = 0

    def removed(self, text: str, *, is_message: bool) -> str:
        """`text` with `…` for each quotation. `is_message` says that the host has given it as its own message."""
        if self._has(text):
            return text if is_message else "…"
        kept, done = [], 0
        for start, end in sorted([*self._whole_texts(text), *self._quotations(text)]):
            before = text[max(start - 20, 0) : start]
            opens_message = (is_message and not text[:start].strip()) or _NESTED_MESSAGE.search(before)
            if end > done and not opens_message:
                kept += [text[done:start], "…"]
                done = end
        return "".join(kept) + text[done:]

    def holds(self, passage: str) -> bool:
        """Whether the request says these words anywhere."""
        return _letters(passage) in self._all

    def _has(self, passage: str) -> bool:
        if passage.count(" ") < 2 or len(_letters(passage)) < _SHORTEST:
            return False
        self._searches += 1
        return self._searches <= _MOST_SEARCHES and self.holds(passage)

    def _whole_texts(self, text: str) -> Iterator[tuple[int, int]]:
        places = [match.start() for match in _LETTER.finditer(text) if match[1]]
        letters, at = "".join(text[place] for place in places).lower(), 0
        while at < len(letters):
            longest = 0
            for said in self._by_start.get(letters[at : at + _SHORTEST], ()):
                count = sum(takewhile(bool, map(operator.eq, said, letters[at:])))
                if count == len(said) or _CUT_SHORT.match(text, places[at + count - 1] + 1):
                    longest = max(longest, count)
            if longest:
                start, end = places[at], places[at + longest - 1] + 1
                if longest >= _LONG or (text.endswith(("'", '"', "`"), 0, start) and " " in text[start:end]):
                    yield start, end
            at += longest or 1

    def _quotations(self, text: str) -> Iterator[tuple[int, int]]:
        for match in islice(_QUOTATION.finditer(text), 10 * _MOST_SEARCHES):
            if any(map(self._has, re.split(r"\.\.\.|…", match[2]))):
                yield match.span(2)


def _letters(text: str) -> str:
    return _ESCAPES.sub(b"", text.encode("ascii", "ignore")).translate(None, _NO_LETTERS).decode().lower()


def _phrases(body: Any) -> Iterator[str]:
    """Every text of several words. Ids, names and addresses are left out: an error must be able to point at those."""
    pending = [body]
    while pending:
        value = pending.pop()
        if isinstance(value, dict):
            pending += (*value, *value.values())
        elif isinstance(value, list | tuple):
            pending += value
        elif isinstance(value, str) and " " in value:
            yield value
