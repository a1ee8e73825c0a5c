"""Reads a Python `repr` as JSON, with the SDKs' objects in it. It is a parser: nothing is looked up or called."""

import ast
import base64
import contextlib
import json
import math
import re
import warnings
from typing import Any

from sdkguard.cli.check.limits import MIB, MOST_DEPTH, MOST_REPR, TOO_DEEP
from sdkguard.cli.check.objects import UNKNOWN, UTC_NAMES, built

CUT_OFF = "cut off in the middle of a value"
_SHORTENED = "this was shortened when it was printed; save it as JSON instead"
TOO_LARGE = f"this repr is over {MOST_REPR // MIB} MiB; save it as JSON instead"
_LONG = 2**16  # from here on, it pays to look ahead for the end of the line
STRING = "|".join(
    rf"{q * 3}[^{q}\\]*(?:(?:\\.|{q}(?!{q * 2}))[^{q}\\]*)*{q * 3}|{q}(?!{q * 2})[^{q}\\\n]*+(?:\\.[^{q}\\\n]*+)*+{q}"
    for q in "'\""
)
_SPACE = re.compile(r"\s*")
_TOKEN = re.compile(
    rf"(?P<string>[bu]?(?:{STRING}))"
    r"""|(?P<shortened>b"[^"\n]{0,400}\.\.\.')"""  # google-genai closes these with the wrong quote
    r"|(?P<unclosed>b?['\"])"
    r"|(?P<number>-?\d+(?:\.\d*)?(?:[eE][-+]?\d+)?)"
    r"|(?P<elided>\.\.\.|<\.\.\. [^<>]{1,50}\.\.\.>|<dict len=\d+>)"
    r"|<[\w.]{1,200}: (?P<enum>'[^'\n]{0,200}'|-?\d{1,20})>"
    r"|(?P<opaque><(?:[^<>\n]|<[^<>\n]{0,200}>){1,500}>)"
    r"|(?P<keyword>[A-Za-z_]\w*)\s?=\s?"
    r"|(?P<call>[A-Za-z_][\w.]*(?:\[[\w.]*\])?)\("
    r"|(?P<name>[A-Za-z_][\w.]*)"
    r"|(?P<symbol>.)",
    re.DOTALL,
)
# google-genai prints text of several lines as it is, but for runs of three quotes. The text may end in a quote.
_ESCAPED_QUOTES = r"\"\"\""
_LINES = re.compile(r'"""(?:[^"\\]++|\\"\\"\\"|\\|"(?!"")|"(?="""))*+"""')
_DATA = ("args", "arguments", "response", "output", "result")  # these hold the application's values, not the SDK's
_BINARY = re.compile(r"data|(thought_?)?signature|\w+bytes", re.IGNORECASE)  # fields that are base64 in JSON
_ABSENT: Any = object()  # what the SDK would not send
_NAMES = {"None": None, "null": None, "True": True, "true": True, "False": False, "false": False, "NOT_GIVEN": _ABSENT}
_NAMES |= {"nan": math.nan, "NaN": math.nan, "inf": math.inf, "Infinity": math.inf}
_NOT_SENT = re.compile(r"openai\.\w+$|<openai\.[\w.]*(Omit|NotGiven) ")
_CONSTANT = re.compile(r"UTC|datetime\.[\w.]+|u?int\d+|float\d+")  # inside a timestamp or an array
_CLOSERS = {"[": "]", "{": "}", "(": ")"}


class NotLiteral(Exception):
    def __init__(self, message: str, offset: int) -> None:
        super().__init__(message)
        self.offset = offset


def read_literal(text: str, start: int, guesses: dict[str, int] | None = None) -> tuple[Any, int]:
    """The value that begins at `start`, and where it ends.

    Give `guesses` if the value will be written: it gets each kind of guess with its first offset, and whatever was
    shortened in printing is an error.
    """
    reader = _Reader(text, start, guesses)
    return reader.value(0), reader.end


class _Reader:
    def __init__(self, text: str, start: int, guesses: dict[str, int] | None) -> None:
        self._text, self._start, self._guesses = text, start, guesses
        self._in_genai = self._in_data = False
        self._limit, self._is_long = start + MOST_REPR, False
        self._token, self._next = "", start
        self._take()

    def _take(self) -> str:
        """Moves on by one token, and returns the one that was current."""
        taken, self.end = self._token, self._next
        self._at = _SPACE.match(self._text, self._next).end()  # type: ignore[union-attr]
        if self._in_genai and self._text.startswith('"""', self._at):
            match = _LINES.match(self._text, self._at, self._at + MOST_REPR)
            self._kind, self._token = ("lines", match[0]) if match else ("unclosed", '"')
            self._next = self._at + len(self._token)
            return taken
        match = _TOKEN.match(self._text, self._at, self._at + MOST_REPR)
        self._kind = str(match.lastgroup) if match else "end"
        self._token, self._next = (match[self._kind], match.end()) if match else ("", self._at)
        return taken

    def _takes(self, symbol: str) -> bool:
        return self._kind == "symbol" and self._token == symbol and bool(self._take())

    def _fault(self, wanted: str) -> NotLiteral:
        if self._at > self._limit:
            return NotLiteral(TOO_LARGE, self._start)
        if self._kind == "elided":
            return NotLiteral(_SHORTENED, self._at)
        if self._kind == "unclosed":
            self._refuse_a_long_line()
            return NotLiteral("this string does not end: the text is cut off, or its lines were wrapped", self._at)
        if _SPACE.fullmatch(self._text, self._next) and self._kind != "symbol":
            return NotLiteral(CUT_OFF, len(self._text.rstrip()))
        return NotLiteral(f"expected {wanted}, not {self._token[:20]!r}", self._at)

    def _refuse_a_long_line(self) -> None:
        if len(self._text) > self._limit and self._text.find("\n", self._start, self._limit) < 0:
            raise NotLiteral(TOO_LARGE, self._start)

    def value(self, depth: int, key: str = "") -> Any:
        """`key` is the name that it stands under."""
        kind, token, at = self._kind, self._token, self._at
        if at > self._limit:
            raise NotLiteral(TOO_LARGE, self._start)
        if at > self._start + _LONG and not self._is_long:
            self._is_long = True
            self._refuse_a_long_line()
        if kind == "call" or (kind == "symbol" and token in _CLOSERS):
            if depth >= MOST_DEPTH:
                raise NotLiteral(TOO_DEEP, at)
            return self._container(depth + 1)
        if kind == "name" and token in _NAMES:
            return _NAMES[self._take()]
        if kind in ("opaque", "name") and _NOT_SENT.match(token):
            self._take()
            return _ABSENT
        if kind == "opaque" or (kind == "name" and _CONSTANT.fullmatch(token)):
            self._take()
            return token if token in UTC_NAMES else self._as_text(at)
        if kind == "elided" and self._guesses is None and (self._in_data or "Max depth" in token):
            return {} if self._take().startswith("<dict") else _ABSENT  # no rule needs what is missing here
        if kind == "lines":
            return self._lines()
        if kind not in ("string", "shortened", "enum", "number"):
            raise self._fault("a value")
        return self._scalar(key)

    def _note_guess(self, message: str, at: int) -> None:
        if self._guesses is not None:
            self._guesses.setdefault(message, at)

    def _as_text(self, at: int) -> str:
        self._note_guess("an object that has no JSON form is written as its text", at)
        return self._text[at : self.end]

    def _lines(self) -> str:
        at, text = self._at, self._take()[3:-3]
        if _ESCAPED_QUOTES in text:
            self._note_guess(f'google-genai prints """ and {_ESCAPED_QUOTES} alike; both are written as """', at)
        return text.replace(_ESCAPED_QUOTES, '"""')

    def _scalar(self, key: str) -> Any:
        kind, token, at = self._kind, self._token, self._at
        if self._guesses is not None and self._in_genai and token.startswith("b") and token.endswith("...'"):
            raise NotLiteral(_SHORTENED, at)
        pieces = [self._take()]
        if kind == "shortened":
            pieces = [token[:-1] + '"']
        while kind == self._kind == "string" and self._at <= self._limit:  # pprint splits long strings
            pieces.append(self._take())
        try:
            first, *rest = map(unquoted, pieces)
            value = first + first[:0].join(rest) if rest else first
        except (ValueError, SyntaxError, TypeError):
            raise NotLiteral(f"cannot read this {kind}", at) from None
        if not isinstance(value, bytes):
            return value
        if self._in_data or not _BINARY.fullmatch(key):
            with contextlib.suppress(UnicodeError):
                return value.decode()
            self._note_guess("bytes that are not UTF-8 are written as base64", at)
        return base64.b64encode(value).decode()

    def _container(self, depth: int) -> Any:
        at, opener, outer = self._at, self._token, self._in_genai
        self._in_genai |= self._kind == "call" and self._text.startswith("\n", self._next)
        self._take()
        members, named, has_comma = self._members(_CLOSERS.get(opener, ")"), depth)
        self._in_genai = outer
        if opener not in _CLOSERS:
            value = built(opener, members, named)
            return self._as_text(at) if value is UNKNOWN else value
        if members and named:
            raise NotLiteral("this mixes named and unnamed values", at)
        if opener == "(" and len(members) == 1 and not has_comma:
            return members[0]
        return named if named or (opener == "{" and not members) else members

    def _members(self, closer: str, depth: int) -> tuple[list[Any], dict[str, Any], bool]:
        members: list[Any] = []
        named: dict[str, Any] = {}
        has_comma = False
        while not self._takes(closer):
            at = self._at
            if self._kind == "keyword":
                name = self._take() if self._in_data else self._take().removesuffix("_")
                # The SDKs' objects show the fields that are unset.
                if (value := self._field(name, named, depth)) is not None or self._in_data:
                    named[name] = value
            else:
                value = self.value(depth)
                if closer == "}" and self._takes(":"):
                    name = value if isinstance(value, str) else json.dumps(value, default=str)
                    if name in named:
                        self._note_guess("two keys are the same in JSON; only the last is written", at)
                    named[name] = self._field(name, named, depth)
                elif closer == "}" and named:
                    raise self._fault("':'")
                elif value is not _ABSENT:
                    members.append(value)
            if self._takes(","):
                has_comma = True
            elif (self._kind, self._token) != ("symbol", closer):
                raise self._fault(f"',' or '{closer}'")
        return members, {name: value for name, value in named.items() if value is not _ABSENT}, has_comma

    def _field(self, name: str, before: dict[str, Any], depth: int) -> Any:
        outer = self._in_data
        self._in_data |= name in _DATA or (name == "content" and before.get("role") == "tool")
        is_body = name == "data" and not before.keys().isdisjoint(("url", "method"))  # as HTTP libraries log it
        value = self.value(depth, "" if is_body else name)
        self._in_data = outer
        return value


def unquoted(token: str) -> Any:
    """The value of one string or number token."""
    if token[0] == "'" and "\\" not in token and not token.startswith("'''"):
        return token[1:-1]
    try:
        return json.loads(token)
    except ValueError:
        with warnings.catch_warnings(action="ignore"):  # an unknown escape warns
            return ast.literal_eval(token)  # one token, so there is nothing to evaluate
