"""Joins the two ends of a huge JSON text into a valid one. Parsing it all would take seconds, and much memory.

The middle is never read, so records from the end may come to stand in a list from the beginning, after the marker.
"""

import json
import re
from collections.abc import Iterator
from itertools import pairwise

_TOKEN = re.compile(r'"(?:[^"\\]++|\\.)*+"?|[][{},]', re.DOTALL)
_QUOTE = re.compile(r'\\.|(")', re.DOTALL)
_DEEPEST = 64
_OPENER = {"]": "[", "}": "{"}
_CLOSER = {"[": "]", "{": "}"}


def joined_ends(text: str, keep: int) -> str | None:
    """About `keep` characters of whole members, with a marker between. None if an end has no place to be cut."""
    offset = len(text) - keep // 3
    while offset and text[offset - 1] == "\\":  # not inside an escape
        offset -= 1
    head, tail = text[: keep - keep // 3], text[offset:]
    # The text ends outside any string, so an odd number of quotes means that the tail begins inside one.
    quotes = [found.end() for found in _QUOTE.finditer(tail) if found[1]]
    before = _best(_commas(_TOKEN.finditer(head), "[{"), len(head) // 2, 1)
    tokens = list(_TOKEN.finditer(tail, quotes[0] if len(quotes) % 2 else 0))
    after = _best(_commas(reversed(tokens), "]}"), len(tail) // 2, -1)
    if not (before and after):
        return None
    (end, opened), (start, closed) = before, after
    needed = "".join(_OPENER[bracket] for bracket in closed)
    # The containers that are of the same kind at both ends are taken to be the same ones.
    shared = max(at for at in range(min(len(opened), len(needed)) + 1) if opened[:at] == needed[:at])
    if not shared:
        return None
    closing = "".join(_CLOSER[bracket] for bracket in reversed(opened[shared:]))
    marker = f'{_key(needed[shared - 1], "…")}"[… {offset + start - end} characters left out …]"'
    opening = "".join(_key(outer, "……") + inner for outer, inner in pairwise(needed[shared - 1 :]))
    joined = f"{head[:end]}{closing},{marker},{opening}{tail[start + 1 :]}"
    try:
        json.loads(joined, parse_int=str)
    except (ValueError, RecursionError):
        return None
    return joined


def _key(bracket: str, name: str) -> str:
    return f'"{name}":' if bracket == "{" else ""


def _commas(tokens: Iterator[re.Match[str]], entering: str) -> Iterator[tuple[int, str]]:
    """Each comma's place, with the brackets that are open there, the outermost first."""
    brackets = ""
    for token in tokens:
        if token[0] == ",":
            yield token.start(), brackets
        elif token[0] in entering:
            if len(brackets) == _DEEPEST:
                return
            brackets += token[0]
        elif token[0][0] != '"':
            brackets = brackets[:-1]


def _best(commas: Iterator[tuple[int, str]], middle: int, direction: int) -> tuple[int, str] | None:
    """Of those beyond `middle`, the furthest of the least nested. A cut there splits no record."""
    beyond = [comma for comma in commas if (comma[0] - middle) * direction > 0]
    return min(reversed(beyond), key=lambda comma: len(comma[1]), default=None)
