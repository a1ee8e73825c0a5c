"""Lets rules work on the strings inside JSON, as in a call's arguments, which arrive escaped and cut anywhere."""

import json
import re
from collections.abc import Callable
from io import StringIO

from sdkguard.wires.editing import Passage

_HEX = "[0-9a-fA-F]"
_HIGH = rf"\\u[dD][89abAB]{_HEX}{{2}}"  # the first half of a surrogate pair
_ESCAPE = re.compile(rf'{_HIGH}\\u[dD][c-fC-F]{_HEX}{{2}}|\\u{_HEX}{{4}}|\\["\\/bfnrt]')
_UNFINISHED = rf"(?:{_HIGH})?(?:\\(?:u{_HEX}{{0,3}})?)?\Z"
_STRING = re.compile(rf'(?:[^"\\]++|(?!{_UNFINISHED})\\.)*+', re.DOTALL)


class JsonStrings:
    """A passage of JSON text. Each string in it, be it a key or a value, goes unescaped through a passage of its own.

    What a rule leaves alone keeps the host's spelling.
    """

    def __init__(self, new_passage: Callable[[], Passage], has_ended: Callable[[], bool]) -> None:
        self._new_passage, self._has_ended = new_passage, has_ended
        self._passage: Passage | None = None  # of the string that is open
        self._unfinished = ""  # an escape whose rest is still to come
        self._spelling = StringIO()  # how the host wrote the text that the passage holds

    def __call__(self, text: str, last: bool) -> str:
        text, self._unfinished = self._unfinished + text, ""
        shown, at = [], 0
        while (at < len(text) or (last and self._passage)) and not self._has_ended():
            if self._passage is None:
                end = text.find('"', at) + 1
                self._passage = self._new_passage() if end else None
                shown.append(text[at : end or None])
                at = end or len(text)
                continue
            found = _STRING.match(text, at)
            end = found.end() if found else at
            is_closed = text[end : end + 1] == '"'
            shown.append(self._through(self._passage, text[at:end], is_closed or last))
            if not (is_closed or last):
                self._unfinished = text[end:]
                break
            at, self._passage, self._spelling = end + 1 if is_closed else len(text), None, StringIO()
            shown.append("" if self._has_ended() else text[end:at])
        return "".join(shown)

    def _through(self, passage: Passage, written: str, last: bool) -> str:
        self._spelling.write(written)
        if not (text := passage(_unescaped(written), last)):
            return ""
        spelling, self._spelling = self._spelling.getvalue(), StringIO()
        if not _unescaped(spelling).startswith(text):
            return json.dumps(text, ensure_ascii=False)[1:-1]
        length = len(text)
        for escape in _ESCAPE.finditer(spelling):
            if escape.start() >= length:
                break
            length += len(escape[0]) - 1
        self._spelling.write(spelling[length:])
        return spelling[:length]


def if_json(as_json: Passage, as_text: Passage) -> Passage:
    """A passage that goes to one of two, by its first character that is not white space."""
    chosen: Passage | None = None
    space = StringIO()

    def feed(text: str, last: bool) -> str:
        nonlocal chosen
        if chosen is None:
            space.write(text)
            if not (text.strip() or last):
                return ""
            text = space.getvalue()
            chosen = as_json if text.lstrip().startswith(("{", "[", '"')) else as_text
        return chosen(text, last)

    return feed


def _unescaped(written: str) -> str:
    """An escape that JSON does not have stands for itself."""
    return _ESCAPE.sub(lambda escape: json.loads(f'"{escape[0]}"'), written)
