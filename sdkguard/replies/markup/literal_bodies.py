"""Arguments that are written like a program's literals: Python's, Gemma's and Gemini's."""

import ast
import re
from typing import Any

from sdkguard.replies.markup.cursor import Broken, Cursor, Reading
from sdkguard.replies.markup.found import DEEPEST, Parsed
from sdkguard.replies.markup.json_bodies import decoded, shallow
from sdkguard.replies.markup.tokens import Token
from sdkguard.replies.schema import Schema
from sdkguard.wires.view import Json, without

_OBJECT, _OBJECT_END, _LIST, _LIST_END, _CALL_END, _COMMA, _COLON, _EQUALS = map(Token, "{}[]),:=")
_CALL, _KEYWORD = Token("{name}("), Token("{any} =")
_RECORD = Token("default_api.{name}(", "dict(")  # Gemini sees an object's schema as a class
_WORD = re.compile(r"[\w.+$@-]*")
_PYTHON_WORDS = {"True": "true", "False": "false", "None": "null"}
_PYTHON_QUOTES = {quote: Token(quote) for quote in ('"""', "'''", '"', "'")}
_PYTHON_QUOTE = Token(*_PYTHON_QUOTES.values())
_IN_PYTHON_STRING = re.compile(r"""[^"'\\]*""")
_ESCAPE_OR_NEWLINE = re.compile(r"""(\\(?:[\n\\'"abfnrtvxuUN]|[0-3][0-7]{2}|[0-7](?![0-7]{2})))|[\\\n\r]""")
_GEMMA_QUOTE = Token('<|"|>')
_IN_MEMBER, _IN_ITEM = Token("{", "}", ", {any}:"), Token("[", "]", ",")


class _Literals:
    """Lists, objects, numbers and the like. A subclass says how strings are written."""

    def __init__(self, parsed: Parsed) -> None:
        self.parsed, self.cursor = parsed, parsed.cursor

    def string(self) -> Reading[str | None]:
        raise NotImplementedError

    def members(self, schema: Schema, sign: Token, end: Token, depth: int = 1) -> Reading[Json]:
        found: Json = {}
        while not (yield from self.cursor.accept(end)):
            if (key := (yield from self.string())) is None:
                key = yield from self._word()
            yield from self.cursor.expect(sign)
            if key in found:
                raise Broken
            found[key] = yield from self.value(schema.member(key), depth, is_item=False)
            yield from self._comma_or(end)
        return found

    def items(self, schema: Schema, end: Token, depth: int) -> Reading[list[Any]]:
        found: list[Any] = []
        while not (yield from self.cursor.accept(end)):
            found.append((yield from self.value(schema.item(len(found)), depth, is_item=True)))
            yield from self._comma_or(end)
        return found

    def value(self, schema: Schema, depth: int, is_item: bool) -> Reading[Any]:
        if depth > DEEPEST:
            raise Broken
        if (yield from self.cursor.accept(_OBJECT)):
            return (yield from self.members(schema, _COLON, _OBJECT_END, depth + 1))
        if (yield from self.cursor.accept(_LIST)):
            return (yield from self.items(schema, _LIST_END, depth + 1))
        if (text := (yield from self.string())) is not None:
            return text
        word = yield from self._word()
        return decoded(_PYTHON_WORDS.get(word, word))

    def _word(self) -> Reading[str]:
        yield from self.cursor.skip()
        start = self.cursor.at
        yield from self.cursor.skip(_WORD)
        if self.cursor.at == start:
            raise Broken
        return self.cursor.since(start)

    def _comma_or(self, end: Token) -> Reading[None]:
        if not (yield from self.cursor.accept(_COMMA)) and not (yield from self.cursor.sees(end)):
            raise Broken


class _Python(_Literals):
    def value(self, schema: Schema, depth: int, is_item: bool) -> Reading[Any]:
        if depth <= DEEPEST and (yield from self.cursor.accept(_RECORD)):
            return (yield from self.members(schema, _EQUALS, _CALL_END, depth + 1))
        return (yield from super().value(schema, depth, is_item))

    def string(self) -> Reading[str | None]:
        if not (opener := (yield from self.cursor.accept(_PYTHON_QUOTE))):
            return None
        cursor, start, quote = self.cursor, self.cursor.at, opener[0]
        while mark := (yield from cursor.skip(_IN_PYTHON_STRING)):
            if (yield from cursor.accept(_PYTHON_QUOTES[quote])):
                return _unescaped(cursor.since(start)[: -len(quote)], quote)
            cursor.at += 1
            if mark == "\\" and (yield from cursor.next_character()):
                cursor.at += 1
        raise Broken


class _Gemma(_Literals):
    def string(self) -> Reading[str | None]:
        if not (yield from self.cursor.accept(_GEMMA_QUOTE)):
            return None
        start = self.cursor.at
        yield from self.cursor.find(_GEMMA_QUOTE)
        text = self.cursor.since(start)
        yield from self.cursor.expect(_GEMMA_QUOTE)
        return text


class _Unquoted(_Gemma):
    """Any comma may be part of a string. The likeliest reading is taken, but is sound only if there is no other."""

    def members(self, schema: Schema, sign: Token, end: Token, depth: int = 1) -> Reading[Json]:
        found = yield from super().members(schema, sign, end, depth)
        self.parsed.is_sound &= found.keys() <= schema.keys and schema.fits(found)
        for before, key in zip(found, list(found)[1:], strict=False):
            if self.parsed.is_sound and isinstance(found[before], str) and schema.fits(without(found, key)):
                self.parsed.is_sound = False  # the string before it may just as well run on
        return found

    def items(self, schema: Schema, end: Token, depth: int) -> Reading[list[Any]]:
        found = yield from super().items(schema, end, depth)
        self.parsed.is_sound &= not any(isinstance(each, str) for each in found[:-1])
        return found

    def value(self, schema: Schema, depth: int, is_item: bool) -> Reading[Any]:
        first = yield from self.cursor.skip()
        if (kind := {"{": "object", "[": "array"}.get(first)) and schema.allows(kind):
            self.parsed.is_sound &= not schema.allows("string")
            return (yield from super().value(schema, depth, is_item))
        text = yield from _unquoted_text(self.cursor, _IN_ITEM if is_item else _IN_MEMBER)
        value = shallow(schema.from_text(text))
        if isinstance(value, str):  # quotes may or may not be part of it
            self.parsed.is_sound &= schema.allows("string") and not text.startswith(('"', "'", "<"))
        return value


def python_arguments(parsed: Parsed) -> Reading[None]:
    """Keyword arguments, between the parentheses."""
    parsed.is_certain |= yield from parsed.cursor.sees(_KEYWORD)
    parsed.end_call((yield from _Python(parsed).members(Schema(), _EQUALS, _CALL_END)))
    parsed.cursor.at -= 1  # the parenthesis is the tail, by which the end of a broken call is found too


def python_calls(parsed: Parsed) -> Reading[None]:
    """A list of calls, each with its name."""
    yield from parsed.cursor.expect(_LIST)
    while True:
        yield from parsed.cursor.skip()
        yield from parsed.before_name()
        parsed.begin_call((yield from parsed.cursor.expect(_CALL))["name"])
        yield from python_arguments(parsed)
        yield from parsed.cursor.expect(_CALL_END)
        has_comma = yield from parsed.cursor.accept(_COMMA)
        if (yield from parsed.cursor.accept(_LIST_END)):
            return
        if not has_comma:
            raise Broken


def gemma_arguments(parsed: Parsed) -> Reading[None]:
    yield from parsed.cursor.expect(_OBJECT)
    parsed.is_certain = True
    parsed.end_call((yield from _Gemma(parsed).members(Schema(), _COLON, _OBJECT_END)))


def unquoted_arguments(parsed: Parsed) -> Reading[None]:
    parsed.is_ambiguous = True
    yield from parsed.cursor.expect(_OBJECT)
    parsed.is_certain = True
    parsed.end_call((yield from _Unquoted(parsed).members(parsed.schema, _COLON, _OBJECT_END)))


def _unquoted_text(cursor: Cursor, marks: Token) -> Reading[str]:
    """Up to the next comma or closing bracket that is outside the text's own brackets."""
    start, depth = cursor.at, 0
    while (mark := (yield from cursor.find(marks))[0][0]) in "{[" or depth:
        depth += (mark in "{[") - (mark in "}]")
        cursor.at += 1
    return cursor.since(start)


def _unescaped(text: str, quote: str) -> str:
    """Escapes raw newlines, and the backslashes that Python would keep with a warning, before Python reads it."""
    source = _ESCAPE_OR_NEWLINE.sub(lambda found: found[1] or repr(found[0])[1:-1], text)
    try:
        return str(ast.literal_eval(quote + source + quote))
    except (SyntaxError, ValueError):
        raise Broken from None
