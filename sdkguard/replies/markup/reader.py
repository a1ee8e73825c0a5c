"""Divides a text, as it arrives, into plain text and markup."""

import re
from functools import cache
from itertools import groupby

from sdkguard.replies.markup.cursor import MOST_HELD, Cursor, Reading
from sdkguard.replies.markup.formats import FORMATS
from sdkguard.replies.markup.found import Markup
from sdkguard.replies.markup.parser import BARE_BEGINNINGS, read_markup
from sdkguard.replies.markup.place import Place
from sdkguard.replies.tools import Tools


class MarkupReader:
    """Reads one text. Quoted markup is plain text to it, unless `in_quotes` is set."""

    def __init__(self, tools: Tools, in_quotes: bool = False) -> None:
        self._tools, self._in_quotes = tools, in_quotes
        self._cursor, self._place = Cursor(), Place()
        self._find_marker = markers().search
        self._reading: Reading[str | Markup] | None = None
        self._has_overflowed = False

    @property
    def is_holding(self) -> bool:
        return self._reading is not None

    @property
    def is_at_start(self) -> bool:
        """Whether a call without a marker can begin here."""
        return self._place.is_first

    def may_skip(self, text: str) -> bool:
        """True only if nothing is held and `feed` would just give the text back. Then `skip` will do instead."""
        place = self._place
        if self._reading or (place.is_first and text.lstrip().startswith(BARE_BEGINNINGS)):
            return False
        return not self._find_marker(place.newline + text)

    def skip(self, text: str) -> None:
        self._place.advance(text)

    def feed(self, text: str, last: bool) -> list[str | Markup]:
        """What is settled now. All that it ever gives, put together, is exactly what it was fed."""
        if self.may_skip(text):
            self.skip(text)
            return [text] if text else []
        self._cursor.add(text, last)
        found: list[str | Markup] = []
        while self._cursor.held:
            self._reading = self._reading or self._next_piece()
            try:
                next(self._reading)
                break
            except StopIteration as done:
                found.append(done.value)
                self._reading = None
        return _joined(found) if len(found) > 1 else found

    def _next_piece(self) -> Reading[str | Markup]:
        cursor, place = self._cursor, self._place
        ahead = cursor.ahead()
        if length := self._plain_length(ahead):
            return self._plain(length)
        is_quoted = place.is_quoted(ahead[0])
        if is_quoted and not self._in_quotes:
            return self._plain(1)
        if not (parsed := (yield from read_markup(cursor, self._tools, place.is_first, is_quoted))):
            return self._plain(cursor.at)
        # What follows markup that was too long may be the inside of one of its values.
        self._has_overflowed |= cursor.at >= MOST_HELD
        text = cursor.release(cursor.at)
        if is_quoted:
            place.advance(text)
        else:
            place.after_markup()
        is_sound = parsed.is_sound and not self._has_overflowed
        return Markup(text, tuple(parsed.calls), is_sound, is_quoted, parsed.is_ambiguous)

    def _plain_length(self, text: str) -> int:
        """How much of the text comes before the first place where markup may begin."""
        place = self._place
        if place.is_first and (rest := text.lstrip()).startswith(BARE_BEGINNINGS):
            return len(text) - len(rest)
        if not (found := self._find_marker(place.newline + text)):
            return len(text)
        return found.end() - len(found[0].lstrip()) - len(place.newline)

    def _plain(self, length: int) -> str:
        self._place.advance(text := self._cursor.release(length))
        return text


@cache
def markers() -> re.Pattern[str]:
    """Those that begin as a word or a fence does count only at the start of a line, so that prose is never held."""
    beginnings = dict.fromkeys(spelling.beginning for form in FORMATS for spelling in form.marker.spellings)
    on_new_line = [each for each in beginnings if each[0].isalpha() or each[0] == "`"]
    anywhere = [each for each in beginnings if each not in on_new_line]
    return re.compile("|".join([*anywhere, rf"\n[ \t\r]*+(?:{'|'.join(on_new_line)})"]))


def _joined(pieces: list[str | Markup]) -> list[str | Markup]:
    joined: list[str | Markup] = []
    for kind, group in groupby(pieces, type):
        run = list(group)
        joined += ["".join(map(str, run))] if kind is str else run
    return joined
