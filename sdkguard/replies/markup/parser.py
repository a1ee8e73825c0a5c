"""Reads one piece of markup, in whichever format it is."""

import re
from contextlib import suppress
from functools import cache

from sdkguard.replies.markup.cursor import Broken, Cursor, Reading
from sdkguard.replies.markup.formats import FORMATS, Format
from sdkguard.replies.markup.found import Parsed, WrittenCall
from sdkguard.replies.markup.json_bodies import json_calls
from sdkguard.replies.markup.tokens import Token
from sdkguard.replies.tools import Tools

BARE_BEGINNINGS = ("{", "[")
_QUOTE_END = Token("`", "~~~")
_NAME_IN_JSON = re.compile(r"""["']name["']\s{0,20}:\s{0,20}["']([\w.:/-]{1,128})["']""")


def read_markup(cursor: Cursor, tools: Tools, may_be_bare: bool, is_quoted: bool = False) -> Reading[Parsed | None]:
    """Reads from the start of what is held, and leaves the cursor at the end of the markup.

    If there is none, the cursor is left after all that looked like some, so that no text is gone over again and again.
    """
    furthest, named, named_end = 1, None, 0
    ahead = cursor.ahead()
    for form in FORMATS:
        if not (form.marker.beginning.match(ahead) if form.head else may_be_bare and ahead[0] in BARE_BEGINNINGS):
            continue
        parsed = Parsed(cursor, tools, form.tail, is_bare=not form.head)
        try:
            yield from _read(form, parsed, is_quoted)
        except Broken:
            furthest = max(furthest, cursor.at)
            if (yield from _names_a_tool(parsed)) and cursor.at > named_end:
                named, named_end, parsed.is_sound = parsed, cursor.at, False
        else:
            if form.body is json_calls and not parsed.is_sound:
                _add_unread_names(parsed)
            return parsed
        cursor.at = 0
        ahead = cursor.ahead()
    cursor.at = named_end or furthest
    return named


def _read(form: Format, parsed: Parsed, is_quoted: bool) -> Reading[None]:
    """Raises `Broken` only while the text may still be prose, or another format."""
    cursor = parsed.cursor
    is_wrapped = bool((yield from cursor.accept(form.opener)))
    while True:
        try:
            yield from _call(form, parsed, is_wrapped)
        except Broken:
            if not parsed.is_certain:
                raise
            parsed.is_sound = False
            if not (yield from _recover(form, cursor, form.closer if is_wrapped else form.tail, is_quoted)):
                return
        else:
            if not is_wrapped:
                yield from _stray_closer(form, cursor)
                return
            if (yield from cursor.accept(form.closer)):
                return


def _call(form: Format, parsed: Parsed, is_wrapped: bool) -> Reading[None]:
    cursor = parsed.cursor
    if form.head:
        head = yield from cursor.accept(form.head)
        if (found := head or cursor.cut_off(form.head)) and (name := found.groupdict().get("name")):
            parsed.begin_call(name.rstrip(":"))  # it may be cut off inside Kimi's ":0"
        if not head:
            raise Broken
        if is_wrapped and parsed.calls and parsed.tools.meant_by(parsed.calls[-1].name):
            parsed.is_certain = True
    yield from form.body(parsed)
    if form.tail and not (yield from cursor.accept(form.tail)) and not form.is_tail_optional:
        raise Broken


def _stray_closer(form: Format, cursor: Cursor) -> Reading[None]:
    """Models that leave out a wrapper's opening tag often still close it. A fence, though, would open something new."""
    start = cursor.at
    if (closer := (yield from cursor.accept(form.closer))) and closer[0].startswith("`"):
        cursor.at = start


def _recover(form: Format, cursor: Cursor, end: Token, is_quoted: bool) -> Reading[bool]:
    """Moves past the end of broken markup, or to another call in it, and says whether there is one.

    That call stays part of the unsound whole, since it may be no more than a value of the broken one. An example
    that is abridged ends with its quotation.
    """
    if form.head:
        with suppress(Broken):
            stops = _any_of(end, form.head, _QUOTE_END) if is_quoted else _any_of(end, form.head)
            yield from cursor.find(stops)
            if is_quoted and (yield from cursor.sees(_QUOTE_END)):
                return False
            return not (yield from cursor.accept(end))
    return False


@cache
def _any_of(*tokens: Token) -> Token:
    return Token(*tokens)


def _names_a_tool(parsed: Parsed) -> Reading[bool]:
    """Whether what broke off before its arguments is worth reporting. A bare form is only if the text ends there."""
    if not (parsed.calls and parsed.tools.meant_by(parsed.calls[0].name)):
        return False
    return not (parsed.is_bare and (yield from parsed.cursor.skip()))


def _add_unread_names(parsed: Parsed) -> None:
    known = {call.name for call in parsed.calls}
    names = dict.fromkeys(_NAME_IN_JSON.findall(parsed.cursor.since(0)))
    parsed.calls += [WrittenCall(name, None) for name in names if name not in known and parsed.tools.meant_by(name)]
