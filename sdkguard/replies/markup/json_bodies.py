"""Calls and arguments that are written in JSON."""

import json
import math
import re
from dataclasses import dataclass
from typing import Any

from sdkguard.replies.markup.cursor import Broken, Cursor, Reading
from sdkguard.replies.markup.found import DEEPEST, Parsed
from sdkguard.replies.markup.tokens import Token
from sdkguard.wires.view import Json

_IN_STRING = re.compile(r'[^"\\]*')
_BETWEEN_STRINGS = re.compile(r'[^"{}\[\]<`]*')  # a tag or a fence ends JSON that lacks a bracket
_OBJECT, _OBJECT_END, _LIST, _LIST_END, _COMMA = map(Token, "{}[],")
_FIRST_KEY = Token('{ "', "{ '")
_NAME_KEY, _NAME = Token('"name" : "'), Token('{name}(:{any})?"')
_ARGUMENTS_KEY = Token('"arguments" :', '"parameters" :')
_TYPE, _NULL = Token('"type" : "function"'), Token("null")
_TYPE_OR_ID = Token(_TYPE, '"id" : "{key}"', '"id" : {any}')  # too many ordinary answers begin with an id
_SEMICOLON, _ANOTHER = Token(";"), Token('; { "name"', '; { "type"')


@dataclass(frozen=True)
class JsonArguments:
    """An object of arguments, for a call whose head has named the tool. Some formats put tags round it."""

    opener: Token | None = None
    closer: Token | None = None

    def __call__(self, parsed: Parsed) -> Reading[None]:
        cursor = parsed.cursor
        if (yield from cursor.sees(parsed.tail)):
            return parsed.end_call({})
        if self.opener:
            yield from cursor.expect(self.opener)
        if not (yield from cursor.sees(_OBJECT)):
            raise Broken
        parsed.is_certain = True
        parsed.end_call(_as_arguments((yield from _source(cursor))))
        if self.closer:
            yield from cursor.expect(self.closer)
        return None


def json_calls(parsed: Parsed) -> Reading[None]:
    """An object that holds both name and arguments, or several: in a list, or between semicolons."""
    cursor = parsed.cursor
    is_list = yield from cursor.accept(_LIST)
    yield from _json_call(parsed)
    while (yield from cursor.sees(_COMMA if is_list else _ANOTHER)):
        yield from cursor.expect(_COMMA if is_list else _SEMICOLON)
        yield from _json_call(parsed)
    if is_list:
        yield from cursor.expect(_LIST_END)


def decoded(text: str) -> Any:
    """Raises `Broken` unless the text is JSON with just one meaning."""
    try:
        return shallow(_decode(text))
    except (ValueError, RecursionError):
        raise Broken from None


def shallow(value: Any) -> Any:
    """The value itself, unless it is nested too deeply."""
    level = [value]
    for _ in range(DEEPEST):
        groups = [each.values() if isinstance(each, dict) else each for each in level if isinstance(each, dict | list)]
        if not (level := [member for group in groups for member in group]):
            return value
    raise Broken


def _json_call(parsed: Parsed) -> Reading[None]:
    """Goes member by member, to learn early that an object is no call, and the name of one that is cut off."""
    cursor, has_name, source = parsed.cursor, False, None
    if not parsed.is_bare and (yield from cursor.sees(_FIRST_KEY)):
        parsed.is_certain = True
    yield from cursor.expect(_OBJECT)
    while True:
        if not has_name and (yield from cursor.accept(_NAME_KEY)):
            yield from parsed.before_name()
            parsed.begin_call((yield from cursor.expect(_NAME))[0][:-1])
            has_name = True
        elif source is None and (yield from cursor.accept(_ARGUMENTS_KEY)):
            source = "{}" if (yield from cursor.accept(_NULL)) else (yield from _source(cursor))
        elif not (yield from cursor.accept(_TYPE_OR_ID if has_name or parsed.is_certain else _TYPE)):
            cursor.cut_off(_ARGUMENTS_KEY)
            raise Broken
        if not (yield from cursor.accept(_COMMA)):
            break
    if not has_name or (source is None and not parsed.is_certain):
        raise Broken
    yield from cursor.expect(_OBJECT_END)
    parsed.end_call(_as_arguments(source or "{}"))


def _source(cursor: Cursor) -> Reading[str]:
    """The text of the object, list or string that comes next. Only its extent is checked."""
    before, depth = cursor.at, 0
    if (yield from cursor.skip()) not in ("{", "[", '"'):
        cursor.at = before
        raise Broken
    while (mark := (yield from cursor.skip(_BETWEEN_STRINGS))) not in ("", "<", "`"):
        cursor.at += 1
        if mark == '"':
            yield from _rest_of_string(cursor)
        else:
            depth += 1 if mark in "{[" else -1
        if not depth:
            return cursor.since(before)
    raise Broken


def _rest_of_string(cursor: Cursor) -> Reading[None]:
    while mark := (yield from cursor.skip(_IN_STRING)):
        cursor.at += 1
        if mark == '"':
            return
        if (yield from cursor.next_character()):
            cursor.at += 1
    raise Broken


def _as_arguments(source: str) -> Json | None:
    try:
        value = decoded(source)
        value = decoded(value) if isinstance(value, str) else value  # as on the wire, where arguments are a string
    except Broken:
        return None
    return value if isinstance(value, dict) else None


def _without_repeats(members: list[tuple[str, Any]]) -> Json:
    if len(found := dict(members)) < len(members):
        raise ValueError("a key is repeated")
    return found


def _finite(text: str) -> float:
    if not math.isfinite(number := float(text)):
        raise ValueError("JSON has no such number")
    return number


_decode = json.JSONDecoder(
    object_pairs_hook=_without_repeats, parse_constant=_finite, parse_float=_finite, strict=False
).decode
