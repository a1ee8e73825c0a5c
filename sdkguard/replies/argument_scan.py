"""Reads a call's arguments once, as they arrive, and notes each place where they break JSON or the tool's schema."""

import json
import re
from dataclasses import dataclass
from typing import Literal, NamedTuple

from sdkguard.replies.schema import Schema

_TOKEN = re.compile(r'[{}\[\],:"]|[^\s{}\[\],:"]++')
_SOUND = re.compile(r'(?:[^"\\\x00-\x1f]++|\\["\\/bfnrt]|\\u[0-9a-fA-F]{4})*+')
_UNFINISHED_ESCAPE = re.compile(r"\\(?:u[0-9a-fA-F]{0,3})?\Z")
_DEEPEST = 200


class Fault(NamedTuple):
    kind: Literal["no object", "raw character", "bad escape", "type", "more"]  # "more": after the first object's end
    at: int
    schema: Schema | None = None  # of a value whose type it rules out


@dataclass(slots=True)
class _Level:
    """An object or array that is open."""

    schema: Schema
    closer: str
    key: str = ""
    count: int = 0

    def next_schema(self) -> Schema:
        return self.schema.member(self.key) if self.closer == "}" else self.schema.item(self.count)


class ArgumentScan:
    def __init__(self, schema: Schema, whole_text: str = "") -> None:
        self.faults: list[Fault] = []
        self.ends: list[int] = []  # of each object at the top
        self.is_broken = False  # in a way that no cure mends. Reading has stopped.
        self.unread = ""  # an escape whose rest is still to come
        self._schema, self._at = schema, 0  # `_at` is the position of the text being read
        self._levels: list[_Level] = []
        self._expected = "value"  # or "key", ":" or ","; "first value" and "first key" also allow the closer
        self._string: Literal["key", "value"] | None = None  # the one that is open
        self._key: list[str] = []
        self._word_end = -1  # a number or a word can go on in the next piece
        self.feed(whole_text)

    @property
    def is_open(self) -> bool:
        """Whether the text is the beginning of an object, and stops before its end."""
        return bool(self._levels) and not self.is_broken

    @property
    def lacks_only_brackets(self) -> bool:
        """Whether it is open, but has stopped after a whole value. A number at the very end may not be whole."""
        return self.is_open and self._expected == "," and not self._string and self._word_end < self._at

    @property
    def is_complete(self) -> bool:
        return bool(self.ends) and not (self._levels or self.is_broken)

    def feed(self, text: str) -> None:
        text, self.unread, at = self.unread + text, "", 0
        while at < len(text) and not self.is_broken:
            if self._string:
                at = self._in_string(text, at)
            elif token := _TOKEN.search(text, at):
                self._take(token[0], self._at + token.start())
                at = token.end()
            else:
                break
        self._at += len(text) - len(self.unread)

    def _in_string(self, text: str, start: int) -> int:
        sound = _SOUND.match(text, start)
        at = sound.end() if sound else start
        if self._string == "key":
            self._key.append(text[start:at])
        if at == len(text) or _UNFINISHED_ESCAPE.match(text, at):
            self.unread = text[at:]
            return len(text)
        if text[at] != '"':
            self.faults.append(Fault("bad escape" if text[at] == "\\" else "raw character", self._at + at))
        elif self._string == "key":
            self._levels[-1].key, self._key = _unescaped("".join(self._key)), []
            self._string, self._expected = None, ":"
        else:
            self._string, self._expected = None, ","
        return at + 1

    def _take(self, token: str, at: int) -> None:
        expected, is_word = self._expected, token not in '{}[],:"'
        if not self._levels:
            self._begin(token, at)
        elif is_word and at == self._word_end:
            self._word_end += len(token)
        elif token == self._levels[-1].closer and expected in (",", "first key", "first value"):
            self._levels.pop()
            self._expected = ","
            self.ends += [] if self._levels else [at + 1]
        elif token == expected:
            self._levels[-1].count += token == ","
            self._expected = "key" if token == "," and self._levels[-1].closer == "}" else "value"
        elif token == '"' and expected.endswith("key"):
            self._string = "key"
        elif expected.endswith("value") and token[0] in '{["-0123456789tfn':
            self._value(token, at)
        else:
            self.is_broken = True

    def _begin(self, token: str, at: int) -> None:
        if token == "{":
            self.faults += [Fault("more", self.ends[0])] if len(self.ends) == 1 else []
            self._open(self._schema, token)
        else:
            self.faults += [] if self.ends else [Fault("no object", 0)]
            self.is_broken = True

    def _value(self, token: str, at: int) -> None:
        schema = self._levels[-1].next_schema()
        if token in "{[":
            self._open(schema, token)
            return
        if token == '"':
            self._string, is_wrong = "value", not schema.allows("string")
        else:
            self._expected, self._word_end = ",", at + len(token)
            is_wrong = token[0] in "-0123456789" and not schema.allows("integer") and schema.allows("string")
        if is_wrong:
            self.faults.append(Fault("type", at, schema))

    def _open(self, schema: Schema, bracket: str) -> None:
        self._levels.append(_Level(schema, "}" if bracket == "{" else "]"))
        self._expected = "first key" if bracket == "{" else "first value"
        self.is_broken = len(self._levels) > _DEEPEST


def _unescaped(key: str) -> str:
    return str(json.loads(f'"{key}"')) if "\\" in key else key
