"""The notation in which the table of formats spells its tags, and the regular expressions made from it.

    {name} {key}   a tool's name, an argument's key
    {type} {any}   a word that gives a value's type, a word that does not matter
    (...)?         an optional part, which cannot come first
    a space        white space, or none

DeepSeek's wide bar and low block also match what they become on the way: doubled bars, and ASCII. Anything else stands
for itself. Every part has a greatest length, so trying a token takes constant time.
"""

import re
from collections.abc import Iterable
from functools import cached_property

_PART = re.compile(r"\([^()]*\)\?|\{(?:name|key|type|any)\}|.", re.DOTALL)
_WORD = r"[\w-]{1,40}+"
_MEANINGS = {
    "{name}": r"(?P<name>\w(?:[\w./-]|:(?!\d)){0,127}+)",
    "{key}": r"""(?P<key>[^\s<>"/][^\n<>"]{0,127}+)""",
    "{type}": f"(?P<type>{_WORD})",
    "{any}": _WORD,
    " ": r"\s{0,20}+",
    "｜": "[｜|]{1,2}+",
    "▁": "[▁_]",
}
_TELLING_PARTS = 6  # enough to tell a marker from prose, and few enough to compile quickly


class Spelling:
    """One way to write a token. It is compiled when first needed, since most processes never meet most formats."""

    def __init__(self, template: str) -> None:
        self._parts: list[str] = _PART.findall(template)
        self.may_grow = len(self._parts[-1]) > 1 or self._parts[-1] in " ｜"

    @cached_property
    def whole(self) -> re.Pattern[str]:
        return re.compile("".join(_pattern(part, may_end=False) for part in self._parts))

    @cached_property
    def so_far(self) -> re.Pattern[str]:
        """Matches the whole of it, or as much as there is room for before the text ends."""
        return re.compile(_so_far(self._parts))

    @cached_property
    def beginning(self) -> str:
        return re.sub(r"\?P<\w+>", "?:", _so_far(self._parts[:_TELLING_PARTS]))


class Token:
    """A tag or other short piece of markup, in each of its spellings. The first that fits counts."""

    def __init__(self, *spellings: "str | Token") -> None:
        self.spellings: list[Spelling] = []
        for each in spellings:
            self.spellings += [Spelling(each)] if isinstance(each, str) else each.spellings

    def __bool__(self) -> bool:
        return bool(self.spellings)

    @cached_property
    def beginning(self) -> re.Pattern[str]:
        """Finds every place where it may begin, and a few more."""
        return re.compile(any_beginning([self]) or "(?!)")


def any_beginning(tokens: Iterable[Token]) -> str:
    return "|".join(dict.fromkeys(spelling.beginning for token in tokens for spelling in token.spellings))


def _so_far(parts: list[str]) -> str:
    return "".join(_pattern(part, may_end=at > 0) for at, part in enumerate(parts))


def _pattern(part: str, may_end: bool) -> str:
    if part.endswith(")?"):
        return f"(?:{''.join(_pattern(inner, may_end) for inner in _PART.findall(part[1:-2]))})?"
    pattern = _MEANINGS.get(part) or re.escape(part)
    return rf"(?:{pattern}|\Z)" if may_end else pattern
