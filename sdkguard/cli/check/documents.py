"""Splits a file into documents, and writes each back in the shape that it came in."""

import io
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any, Literal, TypeAlias

from sdkguard.cli.check import cassettes
from sdkguard.cli.check.limits import MOST_JSON, BadInput, too_large
from sdkguard.cli.check.literal import TOO_LARGE
from sdkguard.cli.check.messages import MENTION, is_message
from sdkguard.cli.check.stretches import BINARY, NOT_TEXT, Stretch, stretches_in
from sdkguard.cli.check.values import Values, Warn, as_json

_CASSETTE = re.compile(r"^interactions:", re.MULTILINE)
# A line, with the lines after it that are indented or close a bracket. If a value's lines are not indented, nothing
# tells where it ends.
_STANZA = re.compile(r"""\n*+(?:\[\n[{\[]|\{\n["'])(?s:.*+)|\n*+.++(?:\n++[ \t\]})].*+)*+\n*+|\n+""")
_TORN_END = re.compile(r'"[^"{\n]{0,40}\}[\]}]*+[ \t]*+$', re.MULTILINE)
_NOT_BLANK = re.compile(r"\S.*")
_OTHER_SYNTAX = "these messages are torn, or in a format that is not read: not JSON, a Python repr or a vcrpy cassette"
# JSON lets these stand in a string as they are, but a terminal would act on them.
_CONTROLS = re.compile("[\x7f-\x9f\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


@dataclass
class Text:
    """What is no value: plain lines, or with a `fault`, lines that cannot be read."""

    source: str
    line: int
    fault: BadInput | None = None
    is_kept: bool = True  # by `--fix`
    whole_lines: int = 0  # that are not blank, and have no value in them
    first_whole_line: int = 0

    def written(self, changed: bool) -> str:
        return self.source if self.is_kept else ""


@dataclass
class Document:
    value: Any
    line: int | None  # None where it is the whole file
    shape: Literal["line", "in a log", "whole", "messages", "cassette"]
    source: str = ""
    members: list["Piece"] = field(default_factory=list)  # its messages, and the text between them
    lead: str = ""  # what stands before its first message, on that line

    @property
    def texts(self) -> list[Text]:
        return [member for member in self.members if isinstance(member, Text)]

    @property
    def read_only(self) -> str:
        return "a quoted string in a log" if self.shape == "in a log" and self.source[:1] in "b'\"" else ""

    def written(self, changed: bool) -> str:
        if self.shape == "cassette":
            return cassettes.dump(self.value)
        if self.shape == "messages":
            return self._messages(changed)
        if self.shape == "line":
            return _escaped(as_json(self.value) if changed else self.source.strip()) + "\n"
        if self.shape == "whole":
            return _escaped(as_json(self.value, indent=2)) + "\n"
        return _escaped(as_json(self.value, indent=2 if "\n" in self.source else None)) if changed else self.source

    def _messages(self, changed: bool) -> str:
        """A message on each line. Other text stays before the message that followed it."""
        if not changed and all(isinstance(each, Text) or each.shape != "whole" for each in self.members):
            return "".join(each.written(False) for each in self.members)
        before: dict[int, list[str]] = {}
        waiting: list[str] = []
        kept = set(map(id, self.value))
        for member in self.members:
            if isinstance(member, Text):
                waiting += [text.strip("\n")] if (text := member.written(False)).strip() else []
            elif id(member.value) in kept:
                before[id(member.value)], waiting = waiting, []
        lines = [line for message in self.value for line in (*before.pop(id(message), ()), _escaped(as_json(message)))]
        return "".join(f"{line}\n" for line in (*lines, *waiting))


Piece: TypeAlias = Document | Text


def _escaped(text: str) -> str:
    return _CONTROLS.sub(lambda match: f"\\u{ord(match[0]):04x}", text)


def pieces_in(stream: io.BufferedReader, *, warn: Warn | None) -> Iterator[Piece]:
    """All of a file, in its order. `warn` is `Values`'s."""
    return _messages_joined(piece for stretch in stretches_in(stream) for piece in _pieces(stretch, warn))


def _pieces(stretch: Stretch, warn: Warn | None) -> Iterable[Piece]:
    text, line = stretch.text, stretch.line
    if stretch.value is not None and not NOT_TEXT.search(text):
        return [Document(stretch.value, line, "line", text)]
    if not stretch.is_whole_file:
        return _with_recovery(text, line, warn)
    if _CASSETTE.search(text):
        if bad := NOT_TEXT.search(text):
            raise BadInput.at(BINARY, text, bad.start())
        return [Document(cassettes.load(text), None, "cassette")]
    if warn and stretch.has_mixed_line_ends and (at := text.find('"""')) >= 0:
        warn(BadInput.at("the file's line ends are mixed; in text, all are written as \\n", text, at))
    return _as_json_if_safe(_with_recovery(text, line, warn)) if warn else _with_recovery(text, line, warn)


def _as_json_if_safe(found: Iterable[Piece]) -> list[Piece]:
    """`--fix` makes JSON of printed values, without the text around them.

    That text stays if some of it is a torn value, or if it stands between single messages and may say whose they are.
    """
    pieces = list(found)
    values = [piece.value for piece in pieces if isinstance(piece, Document)]
    texts = [piece for piece in pieces if isinstance(piece, Text) and piece.source.strip()]
    if (values and any(text.fault for text in texts)) or (texts and any(map(is_message, values))):
        return pieces
    for piece in pieces:
        if isinstance(piece, Document):
            piece.shape = "whole"
        else:
            piece.is_kept = False
    return pieces


def _with_recovery(text: str, line: int, warn: Warn | None) -> Iterator[Piece]:
    """After a fault, no value is taken to reach past its stanza. So a torn line costs only itself."""
    end = 0
    try:
        for piece in _values_and_text(text, line, warn):
            end += len(piece.source)
            yield piece
        return
    except BadInput as error:
        if str(error) == TOO_LARGE:
            raise
    line += text.count("\n", 0, end)
    column = end - text.rfind("\n", 0, end) - 1
    for match in _STANZA.finditer(text, end):
        try:
            yield from list(_values_and_text(match[0], line, warn))
        except BadInput as error:
            if error.line == line and error.column:
                error.column += column
            yield Text(match[0], line, error)
        line, column = line + match[0].count("\n"), 0


def _values_and_text(text: str, line: int, warn: Warn | None) -> Iterator[Piece]:
    """Their sources, joined, are the text."""
    taken, first_line = 0, line
    for value, start, end in Values(text, line, warn=warn).spans():
        if bad := NOT_TEXT.search(text, start, end):
            raise BadInput.at(BINARY, text, bad.start(), first_line)
        if start > taken:
            yield _plain(text[taken:start], line, starts_line=not taken, ends_line=False)
            line += text.count("\n", taken, start)
        source = text[start:end] if start >= taken else ""  # a string may hold several values
        yield Document(value, line, "in a log", source)
        line, taken = line + source.count("\n"), end
    if taken < len(text):
        yield _plain(text[taken:], line, starts_line=not taken, ends_line=True)


def _plain(text: str, line: int, *, starts_line: bool, ends_line: bool) -> Text:
    """Text in which no value begins. It must not pass for plain if it holds messages, or the end of a record."""

    def line_of(match: re.Match[str]) -> int:
        return line + text.count("\n", 0, match.start())

    if zero := re.search("\0", text):  # other bytes may be a plain line's, in whatever encoding
        return Text(text, line, BadInput(BINARY, line_of(zero)))
    if mention := MENTION.search(text):
        return Text(text, line, BadInput(_OTHER_SYNTAX, line_of(mention)))
    start = 0 if starts_line else text.find("\n") + 1 or len(text)
    end = len(text) if ends_line else text.rfind("\n") + 1
    if torn := _TORN_END.search(text, start, end):
        return Text(text, line, BadInput("the beginning of this line is missing", line_of(torn)))
    if not (first := _NOT_BLANK.search(text, start, end)):
        return Text(text, line)
    return Text(
        text, line, whole_lines=sum(1 for _ in _NOT_BLANK.finditer(text, start, end)), first_whole_line=line_of(first)
    )


def _messages_joined(pieces: Iterable[Piece]) -> Iterator[Piece]:
    """Messages that stand one after another, as in a session's log, are one conversation. Text does not part them."""
    whole, size, lead = None, 0, ""
    try:
        for piece in pieces:
            if isinstance(piece, Document) and is_message(piece.value):
                if whole is None:
                    whole, size = Document([], piece.line, "messages", lead=lead), 0
                whole.value.append(piece.value)
            elif whole is None or isinstance(piece, Document):
                yield from [whole, piece] if whole else [piece]
                whole, lead = None, piece.source.rpartition("\n")[2] if isinstance(piece, Text) else ""
                continue
            whole.members.append(piece)
            if (size := size + len(piece.source)) > MOST_JSON:
                whole = None
                raise too_large("this conversation", MOST_JSON, piece.line)
    except BadInput:
        yield from [whole] if whole else []
        raise
    yield from [whole] if whole else []
