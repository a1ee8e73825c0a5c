"""Tells markup that a model copied from untrusted text from markup of its own."""

import html
import json
import re
from collections.abc import Iterable, Iterator
from functools import cache

from sdkguard.replies.markup.cursor import Cursor
from sdkguard.replies.markup.formats import FORMATS
from sdkguard.replies.markup.found import Markup, Parsed, WrittenCall
from sdkguard.replies.markup.parser import read_markup
from sdkguard.replies.markup.tokens import any_beginning
from sdkguard.replies.tools import Tools

_ESCAPES = re.compile(r'(?:\\u[0-9a-fA-F]{4}|\\["\\/bfnrt])++')
_LAYOUT = re.compile(r'\\[nrt]|[\s"\\]|\.0\b')  # in dumped arguments: white space, and what only gives a type
_BARE = r'\{\s{0,20}+"(?:name|arguments|parameters|type)"|\[\s{0,20}+[\w.-]{1,128}+\('
# What tools put in front of each line: a number, as editors and grep do, or the mark of a quotation or a diff.
_MARGINS = re.compile(r"^(?:[ \t]{0,12}+(?:[\w./-]{1,200}+:)?\d++[\t:|→-] ?|(?:> ?)++|[+-])", re.MULTILINE)
_MOST_ENCODINGS = 3
_MOST_PASSES = 20  # over a text whose markup overlaps


def is_echo(markup: Markup, texts: Iterable[str], tools: Tools) -> bool:
    """Whether one of the texts holds this markup, or markup of any family for one of its calls."""
    written = "".join(markup.text.split())
    names = {_name(call, tools).casefold() for call in markup.calls}
    calls = {_essence(call, tools) for call in markup.calls if call.arguments is not None}
    for text in (decoding for each in texts for decoding in _decodings(each)):
        folded = text.casefold()
        if names and not any(name in folded for name in names):
            continue
        if written in "".join(text.split()) or (calls and _has_call(text, calls, tools)):
            return True
    return False


def _decodings(text: str) -> Iterator[str]:
    """The text with each layer of JSON escapes taken off, and each of those as a reader would see it."""
    for each in _unescaped(text):
        yield each
        if (plain := _MARGINS.sub("", html.unescape(each))) != each:
            yield plain


def _unescaped(text: str) -> Iterator[str]:
    yield text
    for _ in range(_MOST_ENCODINGS):
        text, count = _ESCAPES.subn(lambda escapes: json.loads(f'"{escapes[0]}"'), text)
        if not count:
            return
        yield text


def _has_call(text: str, calls: set[tuple[str, str]], tools: Tools) -> bool:
    """Reads from every marker wherever it stands, even inside other markup, which could otherwise hide it."""
    cursor, start, allowance = Cursor(), 0, _MOST_PASSES * len(text)
    cursor.add(text, last=True)
    for marker in _markers().finditer(text):
        cursor.release(marker.start() - start)
        start = marker.start()
        if (parsed := _read(cursor, tools)) and any(_essence(call, tools) in calls for call in parsed.calls):
            return True
        if (allowance := allowance - cursor.at) < 0:
            return True  # too tangled to clear in linear time, and a call that is not made does the lesser harm
    return False


def _read(cursor: Cursor, tools: Tools) -> Parsed | None:
    try:
        next(read_markup(cursor, tools, may_be_bare=True))
    except StopIteration as done:
        parsed: Parsed | None = done.value
        return parsed
    raise AssertionError("a whole text leaves nothing to wait for")


@cache
def _markers() -> re.Pattern[str]:
    return re.compile(f"{any_beginning(form.marker for form in FORMATS)}|{_BARE}")


def _name(call: WrittenCall, tools: Tools) -> str:
    return tools.meant_by(call.name) or call.name


def _essence(call: WrittenCall, tools: Tools) -> tuple[str, str]:
    return _name(call, tools), _LAYOUT.sub("", json.dumps(call.arguments, sort_keys=True, ensure_ascii=False))
