"""Splits a file into its lines of JSON and the stretches of other text between them, and holds only one at a time."""

import io
import json
import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from sdkguard.cli.check.formats.tables import CSV, is_csv_of_messages
from sdkguard.cli.check.limits import MIB, MOST_JSON, BadInput, Nothing, too_large
from sdkguard.cli.check.values import json_in

NOT_TEXT = re.compile("[\0\udc80-\udcff]")
BINARY = "binary data, or text that is not UTF-8 or UTF-16"
_SNIFFED = 2**12
_A_KEY = re.compile(r"""\{\s?["'][\w.-]{1,40}["']:""")
_MAY_BE_JSON = re.compile(r"^[ \t]*+[\[{].*+(?<=[\]} \t])(?:\n|\Z)", re.MULTILINE)
_GOES_ON = ",:[({="  # after a line that ends so, a line of JSON is part of a larger value


class Stretch(NamedTuple):
    text: str
    line: int
    value: Any = None  # if it is a line of JSON
    is_whole_file: bool = False
    has_mixed_line_ends: bool = False


def stretches_in(stream: io.BufferedReader) -> Iterator[Stretch]:
    head = stream.peek(_SNIFFED)[:_SNIFFED]
    encoding = json.detect_encoding(head[:4]) if any(head[:4]) else "utf-8"
    if encoding.startswith("utf-8"):
        _refuse_binary(head)
    if is_csv_of_messages(head.decode(encoding, "replace")):
        raise BadInput(CSV)
    text = io.TextIOWrapper(stream, encoding, "surrogateescape")
    try:
        yield from _stretches(text)
    finally:
        if not stream.closed:
            text.detach()  # the stream is the caller's to close


def _refuse_binary(head: bytes) -> None:
    """A log may begin with a torn character, or with the zeros that a crash leaves. But then its records follow."""
    text = head.decode(errors="surrogateescape")
    bad = NOT_TEXT.search(text, 0, len(text) - 3 if len(head) == _SNIFFED else len(text))
    if bad and not _A_KEY.search(text):
        raise BadInput.at(BINARY, text, bad.start())


def _stretches(text: io.TextIOWrapper) -> Iterator[Stretch]:
    other, has_json = _Other(1), False
    while chunk := _read(text, other):
        taken = 0
        for match in _MAY_BE_JSON.finditer(chunk):
            other.add(chunk[taken : match.start()])
            taken = match.end()
            if other.goes_on_with(match[0]) or (value := json_in(match[0])) is None:
                other.add(match[0])
                continue
            if not other.is_blank:
                yield Stretch(other.text(), other.first_line)
            yield Stretch(match[0], other.next_line, value)
            other, has_json = _Other(other.next_line + 1), True
        other.add(chunk[taken:])
        if other.size > MOST_JSON:
            raise too_large("this text" if has_json else "the file", MOST_JSON, other.first_line if has_json else None)
    if not other.is_blank:
        yield Stretch(other.text(), other.first_line, None, not has_json, isinstance(text.newlines, tuple))
    elif not has_json:
        raise Nothing("the file is empty")


def _read(text: io.TextIOWrapper, other: "_Other") -> str:
    """A line, so that a log is checked as it comes. Once the lines are not JSON, many of them."""
    try:
        many = text.read(MIB) if other.size > 2**16 else ""
        line = text.readline(MOST_JSON + 1)
    except UnicodeError:
        raise BadInput("binary data, or UTF-16 that is cut off", other.next_line) from None
    if len(line) > MOST_JSON:
        raise too_large("this line", MOST_JSON, other.next_line + many.count("\n"))
    return (many + line).removeprefix("\ufeff")  # joined files have a mark each


class _Other:
    """The text since the last line of JSON."""

    def __init__(self, line: int) -> None:
        self.first_line = self.next_line = line
        self.size = self._triple_quotes = 0
        self._pieces: list[str] = []
        self._last = ""

    @property
    def is_blank(self) -> bool:
        return not self._last

    def add(self, text: str) -> None:
        if text:
            self._pieces.append(text)
            self.size += len(text)
            self.next_line += text.count("\n")
            self._triple_quotes += text.count('"""')
            self._last = text.rstrip()[-1:] or self._last

    def goes_on_with(self, line: str) -> bool:
        return not self.is_blank and (line[0].isspace() or self._last in _GOES_ON or self._triple_quotes % 2 == 1)

    def text(self) -> str:
        whole, self._pieces = "".join(self._pieces), []
        return whole
