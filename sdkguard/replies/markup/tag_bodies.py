"""Arguments that are written between tags. This is no XML: nothing is escaped, and most values have no type."""

import re
from typing import Any

from sdkguard.replies.markup.cursor import Broken, Reading
from sdkguard.replies.markup.found import DEEPEST, Body, Parsed
from sdkguard.replies.markup.json_bodies import decoded, shallow
from sdkguard.replies.markup.tokens import Token
from sdkguard.replies.schema import Schema
from sdkguard.wires.view import Json

_TEXT_TYPES = (None, "string", "true")  # the last is DeepSeek's string="true"
_OUTER_NEWLINES = re.compile(r"\A\r?\n|\n\Z")


class Parameters:
    """A tag for each argument, with the key inside the tag. `otherwise` reads a call that has no such tag."""

    def __init__(self, opener: Token, closer: Token, otherwise: Body, on_own_lines: bool = False) -> None:
        self._opener, self._closer, self._either = opener, closer, Token(closer, opener)
        self._otherwise, self._on_own_lines = otherwise, on_own_lines

    def __call__(self, parsed: Parsed) -> Reading[None]:
        if not (yield from parsed.cursor.sees(self._opener)):
            return (yield from self._otherwise(parsed))
        parsed.is_certain = True
        schema, arguments, is_readable = parsed.schema, {}, True
        while tag := (yield from parsed.cursor.accept(self._opener)):
            text = yield from self._text(parsed)
            is_readable &= text is not None and tag["key"] not in arguments
            if tag.groupdict().get("type") in _TEXT_TYPES:
                arguments[tag["key"]] = shallow(schema.member(tag["key"]).from_text(text or ""))
            else:
                arguments[tag["key"]] = decoded(text or "")
        return parsed.end_call(arguments if is_readable else None)

    def _text(self, parsed: Parsed) -> Reading[str | None]:
        """None if another argument opens inside it: that may be part of the value, or a closing tag may be missing."""
        cursor, start, is_readable = parsed.cursor, parsed.cursor.at, True
        while True:
            tag = yield from cursor.find(self._either)
            cursor.at += tag.end()
            if "key" in tag.groupdict():
                is_readable = False
            elif (yield from cursor.sees(self._opener)) or (yield from cursor.sees(parsed.tail)):
                text = cursor.since(start)[: -tag.end()]
                return (_OUTER_NEWLINES.sub("", text) if self._on_own_lines else text) if is_readable else None


class Elements:
    """Tags that are named after the keys, and nest. A list's are named `item`. `prefix` stands before every tag."""

    def __init__(self, prefix: str = "") -> None:
        self._has_prefix = bool(prefix)
        self._opener, self._closer = Token(prefix + "<{key}>"), Token(prefix + "</{key}>")
        self._either = Token(self._opener, self._closer)

    def __call__(self, parsed: Parsed) -> Reading[None]:
        members = yield from self._members(parsed, parsed.schema, is_list=False, depth=1)
        if not (yield from parsed.cursor.sees(parsed.tail)):
            raise Broken
        parsed.end_call(_as_object(members))

    def _members(self, parsed: Parsed, schema: Schema, is_list: bool, depth: int) -> Reading[list[tuple[str, Any]]]:
        members: list[tuple[str, Any]] = []
        while tag := (yield from parsed.cursor.accept(self._opener)):
            key = tag["key"]
            parsed.is_certain |= self._has_prefix or key in schema.keys
            inner = schema.item(len(members)) if is_list and key == "item" else schema.member(key)
            members.append((key, (yield from self._value(parsed, key, inner, depth))))
        return members

    def _value(self, parsed: Parsed, key: str, schema: Schema, depth: int) -> Reading[Any]:
        if depth > DEEPEST or not parsed.is_certain:
            raise Broken
        is_list = schema.allows("array") and "item" not in schema.keys
        # Without a prefix, tags where a string is allowed are part of that string.
        if (self._has_prefix or not schema.allows("string")) and (yield from parsed.cursor.sees(self._opener)):
            members = yield from self._members(parsed, schema, is_list, depth + 1)
            if (yield from parsed.cursor.expect(self._closer))["key"] != key:
                raise Broken
            if is_list and all(name == "item" for name, _ in members):
                return [value for _, value in members]
            return _as_object(members)
        text = yield from self._text(parsed, key)
        if not (text.strip() or schema.allows("string")) and schema.allows("array") != schema.allows("object"):
            return [] if schema.allows("array") else {}
        return shallow(schema.from_text(text))

    def _text(self, parsed: Parsed, key: str) -> Reading[str]:
        cursor, start = parsed.cursor, parsed.cursor.at
        while (tag := (yield from cursor.find(self._either)))["key"] != key and not self._has_prefix:
            cursor.at += tag.end()
        text = cursor.since(start)
        if (yield from cursor.expect(self._closer))["key"] != key:
            raise Broken
        return text


def _as_object(members: list[tuple[str, Any]]) -> Json:
    if len(found := dict(members)) < len(members):
        raise Broken
    return found
