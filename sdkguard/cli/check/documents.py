"""Splits a file into documents, and writes each back in the shape that it came in."""

import io
import itertools
import json
import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import Any, Literal

from sdkguard.cli.check import cassettes
from sdkguard.cli.check.conversations import is_item
from sdkguard.cli.check.limits import MOST_JSON, BadInput, too_large
from sdkguard.cli.check.values import Values, Warn

_CASSETTE = re.compile(r"^interactions:", re.MULTILINE)
_SNIFFED = 2**16  # of a text that is refused for its size anyway
_NOT_TEXT = re.compile("[\0\udc80-\udcff]")
# JSON lets these stand in a string as they are, but a terminal would act on them.
_CONTROLS = re.compile("[\x7f-\x9f\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


@dataclass
class Document:
    value: Any
    line: int | None  # None where it is the whole file
    shape: Literal["line", "whole", "messages", "cassette"]
    source: str | None = None  # its line, in JSON Lines

    def written(self, changed: bool) -> str:
        if self.shape == "cassette":
            return cassettes.dump(self.value)
        if self.source and not changed and _is_json(self.source):
            text = self.source.strip()
        else:
            values, indent = self.value if self.shape == "messages" else [self.value], self.shape == "whole"
            text = "\n".join(json.dumps(value, ensure_ascii=False, indent=2 if indent else None) for value in values)
        return _CONTROLS.sub(lambda match: f"\\u{ord(match[0]):04x}", text) + "\n"


def documents_in(stream: io.BufferedReader, *, warn: Warn | None) -> Iterator[Document]:
    """A file whose first line is JSON is read a line at a time. Any other is read whole. `warn` is `Values`'s."""
    text = io.TextIOWrapper(stream, json.detect_encoding(stream.peek(4)[:4]), "surrogateescape")
    try:
        lines = ((number, line) for number, line in _lines(text) if line.strip())
        number, first = next(lines, (0, ""))
        if not first:
            raise BadInput("the file is empty")
        if _is_json(first):
            yield from _messages_joined(_one_a_line(itertools.chain([(number, first)], lines), warn))
            return
        whole = "\n" * (number - 1) + first + _read(text.read, number + 1)
        if len(whole) > MOST_JSON:
            raise too_large("the file", MOST_JSON)
        if _CASSETTE.search(whole):
            yield Document(cassettes.load(whole), None, "cassette")
        else:
            if warn and isinstance(text.newlines, tuple) and (at := whole.find('"""')) >= 0:
                warn(BadInput.at("the file's line ends are mixed; in text, all are written as \\n", whole, at))
            yield from _messages_joined(Document(value, line, "whole") for value, line in Values(whole, warn=warn))
    finally:
        if not stream.closed:
            text.detach()  # the stream is the caller's to close


def _lines(text: io.TextIOWrapper) -> Iterator[tuple[int, str]]:
    for number in itertools.count(1):
        if not (line := _read(text.readline, number)):
            return
        if len(line) > MOST_JSON:
            raise too_large("this line", MOST_JSON, number)
        yield number, line.removeprefix("\ufeff")  # joined files have a mark each


def _read(read: Callable[[int], str], line: int) -> str:
    try:
        text = read(MOST_JSON + 1)
    except UnicodeError:
        raise BadInput("binary data, or UTF-16 that is cut off", line) from None
    if bad := _NOT_TEXT.search(text, 0, _SNIFFED if len(text) > MOST_JSON else MOST_JSON):
        raise BadInput.at("binary data, or text that is not UTF-8 or UTF-16", text, bad.start(), line)
    return text


def _is_json(line: str) -> bool:
    try:
        return isinstance(json.loads(line), dict | list)
    except (ValueError, RecursionError):
        return False


def _one_a_line(lines: Iterable[tuple[int, str]], warn: Warn | None) -> Iterator[Document]:
    for number, line in lines:
        value, end = Values(line, number, warn=warn).at(len(line) - len(line.lstrip()))
        if line[end:].strip():
            raise BadInput("there is more after this line's JSON", number, end + 1)
        yield Document(value, number, "line", line)


def _messages_joined(found: Iterable[Document]) -> Iterator[Document]:
    """Messages that stand one after another, as in a session's log, are one conversation."""
    for are_messages, run in itertools.groupby(found, lambda document: is_item(document.value)):
        if are_messages:
            yield _conversation(run)
        else:
            yield from run


def _conversation(messages: Iterable[Document]) -> Document:
    whole, size = Document([], None, "messages"), 0
    for message in messages:
        if (size := size + len(message.source or "")) > MOST_JSON:
            raise too_large("this conversation", MOST_JSON, message.line)
        whole.line = whole.line or message.line
        whole.value.append(message.value)
    return whole
