"""Reads a Python `repr` as JSON, with the SDKs' objects in it. It is a parser: nothing is looked up or called."""

import ast
import base64
import json
import math
import re
import warnings
from typing import Any

from sdkguard.cli.check.limits import MIB, MOST_DEPTH, MOST_SLOW, TOO_DEEP

CUT_OFF = "cut off in the middle of a value"
_SHORTENED = "this was shortened when it was printed; save it as JSON instead"
_TOO_LARGE = f"this repr is over {MOST_SLOW // MIB} MiB; save it as JSON instead"
_LONG = 2**16  # from here on, it pays to look ahead for the end of the line
_STRING = "|".join(
    rf"{q * 3}[^{q}\\]*(?:(?:\\.|{q}(?!{q * 2}))[^{q}\\]*)*{q * 3}|{q}(?!{q * 2})[^{q}\\\n]*+(?:\\.[^{q}\\\n]*+)*+{q}"
    for q in "'\""
)
_SPACE = re.compile(r"\s*")
_TOKEN = re.compile(
    rf"(?P<string>[bu]?(?:{_STRING}))"
    r"|(?P<unclosed>b?['\"])"
    r"|(?P<number>-?\d+(?:\.\d*)?(?:[eE][-+]?\d+)?)"
    r"|(?P<elided>\.\.\.|<\.\.\. \d+ more items? \.\.\.>|<Max depth[^<>]{0,50}>|<dict len=\d+>|<\d+ items? at Max)"
    r"|<[\w.]{1,200}: (?P<enum>'[^'\n]{0,200}')>"
    r"|(?P<opaque><(?:[^<>\n]|<[^<>\n]{0,200}>){1,500}>)"
    r"|(?P<keyword>[A-Za-z_]\w*)\s?=\s?"
    r"|(?P<call>[A-Za-z_][\w.]*(?:\[[\w.]*\])?)\("
    r"|(?P<name>[A-Za-z_][\w.]*)"
    r"|(?P<mark>.)",
    re.DOTALL,
)
_ABSENT: Any = object()  # what the SDK would not send
_NAMES = {"None": None, "null": None, "True": True, "true": True, "False": False, "false": False, "NOT_GIVEN": _ABSENT}
_NAMES |= {"nan": math.nan, "NaN": math.nan, "inf": math.inf, "Infinity": math.inf}
_CONSTANT = re.compile(r"UTC|datetime\.[\w.]+|openai\.\w+")  # inside a timestamp, or one of the SDK's marks
_CLOSERS = {"[": "]", "{": "}", "(": ")"}


class NotLiteral(Exception):
    def __init__(self, message: str, offset: int) -> None:
        super().__init__(message)
        self.offset = offset


def read_literal(text: str, start: int, exact: bool) -> tuple[Any, int]:
    """The value that begins at `start`, and where it ends."""
    reader = _Reader(text, start, exact)
    with warnings.catch_warnings(action="ignore"):  # an unknown escape in a string warns
        return reader.value(0), reader.end


class _Reader:
    def __init__(self, text: str, start: int, exact: bool) -> None:
        self._text, self._start, self._exact = text, start, exact
        self._limit, self._is_long = start + MOST_SLOW, False
        self._token, self._next = "", start
        self._take()

    def _take(self) -> str:
        """Moves on by one token, and returns the one that was current."""
        taken, self.end = self._token, self._next
        self._at = _SPACE.match(self._text, self._next).end()  # type: ignore[union-attr]
        match = _TOKEN.match(self._text, self._at, self._at + MOST_SLOW)
        self._kind = str(match.lastgroup) if match else "end"
        self._token, self._next = (match[self._kind], match.end()) if match else ("", self._at)
        return taken

    def _takes(self, mark: str) -> bool:
        return self._kind == "mark" and self._token == mark and bool(self._take())

    def _fault(self, wanted: str) -> NotLiteral:
        if self._at > self._limit:
            return NotLiteral(_TOO_LARGE, self._start)
        if self._kind == "elided":
            return NotLiteral(_SHORTENED, self._at)
        if self._kind == "unclosed":
            self._refuse_a_long_line()
            return NotLiteral("this string does not end: the text is cut off, or its lines were wrapped", self._at)
        if _SPACE.fullmatch(self._text, self._next) and self._kind != "mark":
            return NotLiteral(CUT_OFF, len(self._text.rstrip()))
        return NotLiteral(f"expected {wanted}, not {self._token[:20]!r}", self._at)

    def _refuse_a_long_line(self) -> None:
        if len(self._text) > self._limit and self._text.find("\n", self._start, self._limit) < 0:
            raise NotLiteral(_TOO_LARGE, self._start)

    def value(self, depth: int) -> Any:
        kind, token, at = self._kind, self._token, self._at
        if at > self._limit:
            raise NotLiteral(_TOO_LARGE, self._start)
        if at > self._start + _LONG and not self._is_long:
            self._is_long = True
            self._refuse_a_long_line()
        if kind == "call" or (kind == "mark" and token in _CLOSERS):
            if depth >= MOST_DEPTH:
                raise NotLiteral(TOO_DEEP, at)
            self._take()
            members, named = self._members(_CLOSERS.get(token, ")"), depth + 1)
            return _built(token, members, named)
        if kind == "name" and token in _NAMES:
            return _NAMES[self._take()]
        if kind == "opaque" or (kind == "name" and _CONSTANT.fullmatch(token)):
            self._take()
            return _ABSENT
        if kind not in ("string", "enum", "number"):
            raise self._fault("a value")
        if self._exact and token.startswith("b") and token[:-1].endswith("..."):  # as google-genai prints signatures
            raise NotLiteral(_SHORTENED, at)
        pieces = [self._take()]
        while kind == self._kind == "string" and self._at <= self._limit:  # pprint splits long strings
            pieces.append(self._take())
        try:
            return _scalar(pieces)
        except (ValueError, SyntaxError, TypeError):
            raise NotLiteral(f"cannot read this {kind}", at) from None

    def _members(self, closer: str, depth: int) -> tuple[list[Any], dict[str, Any]]:
        members, named = [], {}
        while not self._takes(closer):
            if self._kind == "keyword":
                name = self._take().removesuffix("_")
                if (value := self.value(depth)) is not None:  # the SDKs' objects show the fields that are unset
                    named[name] = value
            else:
                value = self.value(depth)
                if closer == "}" and self._takes(":"):
                    named[str(value)] = self.value(depth)
                elif closer == "}" and named:
                    raise self._fault("':'")
                elif value is not _ABSENT:
                    members.append(value)
            if not self._takes(",") and (self._kind, self._token) != ("mark", closer):
                raise self._fault(f"',' or '{closer}'")
        return members, {name: value for name, value in named.items() if value is not _ABSENT}


def _built(opener: str, members: list[Any], named: dict[str, Any]) -> Any:
    if opener == "[" or (opener == "{" and members and not named):  # a list, or a set
        return members
    if named or (opener != "(" and not members):
        return named
    return members[0] if len(members) == 1 and (opener != "(" or isinstance(members[0], str)) else members


def _scalar(pieces: list[str]) -> Any:
    values = [_piece(piece) for piece in pieces]
    if isinstance(values[0], bytes):
        return base64.b64encode(b"".join(values)).decode()
    return "".join(values) if isinstance(values[0], str) else values[0]


def _piece(token: str) -> Any:
    if token[0] == "'" and "\\" not in token and not token.startswith("'''"):
        return token[1:-1]
    try:
        return json.loads(token)
    except ValueError:
        return ast.literal_eval(token)  # one string token, so there is nothing to evaluate
