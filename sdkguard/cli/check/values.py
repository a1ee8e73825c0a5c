"""Finds the values in a text: JSON, or reprs among the other lines of a log."""

import json
import re
from collections.abc import Callable, Iterator
from typing import Any, TypeAlias

from sdkguard.cli.check.limits import MOST_DEPTH, MOST_REPR, TOO_DEEP, BadInput
from sdkguard.cli.check.literal import CUT_OFF, STRING, NotLiteral, read_literal, unquoted

Warn: TypeAlias = Callable[[BadInput], None]

# A dict, or a list of dicts or objects. `[INFO]` and `[12:00]` are part of a log's prefix.
_VALUE = r"""(?:\[\s*){0,2}(?:\{\s*(?:u?["']|\Z))|(?:\[\s*){1,2}[A-Z]\w*\("""
# Or one of LangChain's messages, or its list that begins with a pair.
_VALUE += r"""|(?:Human|AI|System|Tool)Message(?:Chunk)?\((?=content=)|\[\(['"](?:human|user|system)['"],"""
# Or the quote of a string that holds one. Printed bytes may have headers before it.
_GAP = r"(?:\s|\\[nrt]){0,40}+"
_START = re.compile(
    rf"""{_VALUE}|(?P<quote>(?<![\w\\])b(?=['"][^'"\n{{]{{0,2000}}+\{{)|(?<!\\)(?=['"]\[?{_GAP}\{{{_GAP}\\?["']))['"]"""
)
_STRING = re.compile(rf"b?(?:{STRING})")
_CURL_FLAG = re.compile(r"\s(-d|--json|--data[\w-]*)[ =]\Z")
_SHELL_WORD = re.compile(r"""'[^']*+(?:'(?:\\'|"'")'[^']*+)*+'""")
_OPENING = re.compile(r"""\s*(?=\{|\[\s*(?:[\[\]{"']|null|None|\Z))""")
_UNMATCHED = re.compile(r"[\s,]*[\]}]")
_LOOKS_LIKE_REPR = re.compile(r"[\[{\s]{1,200}['A-Z]")
_STRING_OR_INFINITY = re.compile(r'("(?:[^"\\]++|\\.)*+")|Infinity')
_decode = json.JSONDecoder().raw_decode
_MOST_JSON_FAILURES = 20
_ESCAPES = "the backslashes here are read as this string's escapes, but may belong to the value inside it"


class Values:
    """Give `warn` if the values will be written: it gets the first guess of each kind, and a loss is an error."""

    def __init__(self, text: str, first_line: int = 1, *, warn: Warn | None = None) -> None:
        self._text, self._first_line, self._warn = text, first_line, warn
        self._json_failures = 0
        self._warned: set[str] = set()

    def __iter__(self) -> Iterator[tuple[Any, int]]:
        """Each value, with the line on which it begins."""
        line, counted_to = self._first_line, 0
        for value, start, _ in self.spans():
            line, counted_to = line + self._text.count("\n", counted_to, start), start
            yield value, line

    def spans(self) -> Iterator[tuple[Any, int, int]]:
        """Each value, with where it begins and ends. For one in a string, those are the string's."""
        text = self._text
        opening = _OPENING.match(text)
        start, is_quoted = (opening.end(), False) if opening else self._next_start(0)
        while start is not None:
            if is_quoted:
                values, end = self._quoted(start)
            else:
                value, end = self.at(start)
                values = [value]
                if stray := _UNMATCHED.match(text, end):
                    raise self._bad("this bracket closes nothing: is the beginning missing?", stray.end() - 1)
            yield from ((value, start, end) for value in values)
            start, is_quoted = self._next_start(end)

    def _quoted(self, start: int) -> tuple[list[Any], int]:
        """The values in the string at `start`, and its end. If the quotes only surround a value, nothing is read."""
        text = self._text
        is_bytes = text[start] == "b"
        skipped: tuple[list[Any], int] = [], start + 1
        if text[start] == "'" and _CURL_FLAG.search(text[max(start - 20, 0) : start]):
            word = _SHELL_WORD.match(text, start)
            value = word and json_in(word[0][1:-1].replace("'\\''", "'").replace("'\"'\"'", "'"))
            return ([value], word.end()) if word and value else skipped
        if not (string := _STRING.match(text, start)):
            if is_bytes or text.startswith(('{\\"', '[{\\"'), start + 1):
                raise self._bad(CUT_OFF, start)
            return skipped
        try:
            inner = unquoted(string[0])
            inner = inner.decode() if is_bytes else inner
        except (ValueError, SyntaxError):
            if is_bytes:
                raise self._bad("these bytes are not UTF-8 text", start) from None
            return skipped
        if text[start] == "'" and not text.startswith(("{\\'", "[{\\'"), start + 1):
            if (value := json_in(inner)) is None:
                return skipped
            if json_in(string[0][1:-1]) not in (None, value):
                self._note_guess(_ESCAPES, start)
            return [value], string.end()
        try:
            found = Values(inner, warn=self._warn and (lambda guess: self._note_guess(str(guess), start)))
            values = [value for value, _ in found]
        except BadInput as error:
            if is_bytes or '\\"' in string[0]:
                raise self._bad(f"in this string: {error}", start) from None
            return skipped
        if (
            text[start] == '"' and "\\\\" in string[0] and '\\"' not in string[0]
        ):  # or a repr that was only put in quotes
            self._note_guess(_ESCAPES, start)
        return values, string.end()

    def _note_guess(self, message: str, offset: int) -> None:
        if self._warn and message not in self._warned:
            self._warned.add(message)
            self._warn(self._bad(message, offset))

    def at(self, start: int) -> tuple[Any, int]:
        """The value that begins at `start`, and where it ends."""
        # JSON's errors count all the lines before them, which a log of many reprs must not pay for each.
        if self._json_failures < _MOST_JSON_FAILURES and not _LOOKS_LIKE_REPR.match(self._text, start):
            if found := self._json(start):
                return found
            self._json_failures += 1
        guesses: dict[str, int] = {}
        try:
            found = read_literal(self._text, start, guesses if self._warn else None)
        except NotLiteral as error:
            raise self._bad(str(error), error.offset) from None
        for message, offset in guesses.items():
            self._note_guess(message, offset)
        return found

    def _json(self, start: int) -> tuple[Any, int] | None:
        """None leaves it to the other reader, which takes more, and knows the place of every fault that it reaches."""
        text = self._text
        try:
            value, end = _decode(text, start)
        except json.JSONDecodeError as error:
            if error.msg.startswith("Unterminated") or not text[error.pos :].strip():
                raise self._bad(CUT_OFF, len(text.rstrip())) from None
            if error.pos > start + MOST_REPR:
                raise self._bad(f"not valid JSON ({error.msg.removesuffix(' at').lower()})", error.pos) from None
            return None
        except (ValueError, RecursionError):
            return None
        if not _is_too_deep(value):
            return value, end
        if end > start + MOST_REPR:
            raise self._bad(f"this value is {TOO_DEEP}", start)
        return None

    def _next_start(self, offset: int) -> tuple[int | None, bool]:
        """And whether it is a string's."""
        match = _START.search(self._text, offset)
        return (match.start(), match["quote"] is not None) if match else (None, False)

    def _bad(self, message: str, offset: int) -> BadInput:
        return BadInput.at(message, self._text, offset, self._first_line)


def as_json(value: Any, *, ensure_ascii: bool = False, **layout: Any) -> str:
    """A number beyond a double's range stays a number: Python would write `Infinity`, which is not JSON."""
    text = json.dumps(value, ensure_ascii=ensure_ascii, **layout)
    return _STRING_OR_INFINITY.sub(lambda match: match[1] or "1e999", text) if "Infinity" in text else text


def json_in(text: str) -> Any:
    """The object or array that is the whole of this text, or None."""
    if not text.lstrip().startswith(("{", "[")):
        return None
    try:
        value = json.loads(text)
    except (ValueError, RecursionError):
        return None
    return None if _is_too_deep(value) else value


def _is_too_deep(value: Any) -> bool:
    level = [value]
    for _ in range(MOST_DEPTH + 1):
        level = [each for each in level if isinstance(each, dict | list)]
        if not level:
            return False
        level = [inner for each in level for inner in (each.values() if isinstance(each, dict) else each)]
    return True
