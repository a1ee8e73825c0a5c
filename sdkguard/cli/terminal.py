"""All output for people goes through here, so that no control character of a file or an error reaches them."""

import os
import shutil
import textwrap
import unicodedata
from typing import NamedTuple, TextIO

BOLD, DIM, RED, GREEN, YELLOW, CYAN = "1", "2", "31", "32", "33", "36"
_JOINERS = "\u200c\u200d"  # part of Persian and Indic words, and of emoji


class Failure(Exception):
    """Ends a command with one line on stderr."""

    def __init__(self, message: str, status: int = 2) -> None:
        super().__init__(message)
        self.status = status


class Styled(NamedTuple):
    text: str
    style: str


class Terminal:
    def __init__(self, stream: TextIO) -> None:
        self._stream = stream
        self.live = stream.isatty() and os.environ.get("TERM") != "dumb"
        self._colour = self.live and not os.environ.get("NO_COLOR")
        self.width = max(40, min(shutil.get_terminal_size().columns, 100)) if self.live else 100
        self._has_status = False

    def line(self, *pieces: str | Styled) -> None:
        self._stream.write("".join(map(self._painted, pieces)) + "\n")

    def paragraph(self, text: str, *lead: str | Styled, style: str = "") -> None:
        """Wraps `text`, and hangs it after `lead`."""
        indent = sum(len(piece if isinstance(piece, str) else piece.text) for piece in lead)
        rows = textwrap.wrap(visible(" ".join(text.split())), max(self.width - indent, 20), break_on_hyphens=False)
        for number, row in enumerate(rows):
            self.line(*([" " * indent] if number else lead), Styled(row, style))

    def status(self, text: str = "") -> None:
        """Shows a line that the next one overwrites. With no text, clears it."""
        if self.live and (text or self._has_status):
            self._stream.write("\r\x1b[K" + self._painted(text[-(self.width - 1) :]))
            self._stream.flush()
            self._has_status = bool(text)

    def _painted(self, piece: str | Styled) -> str:
        text, style = (piece, "") if isinstance(piece, str) else piece
        encoding = self._stream.encoding or "utf-8"
        text = visible(text).encode(encoding, "backslashreplace").decode(encoding)
        return f"\x1b[{style}m{text}\x1b[0m" if style and self._colour else text


def visible(text: str) -> str:
    """Spells out control characters, direction marks and lone surrogates."""
    return text if text.isprintable() else "".join(ascii(c)[1:-1] if _is_control(c) else c for c in text)


def _is_control(character: str) -> bool:
    return unicodedata.category(character) in ("Cc", "Cf", "Cs", "Zl", "Zp") and character not in _JOINERS


def shortened(text: str, width: int) -> str:
    """One line of at most `width` characters."""
    line = " ".join(text[: width * 20].split())
    if len(line) <= width and len(text) <= width * 20:
        return line
    space = line.rfind(" ", max(width - 15, 1), width - 2)  # between words, if that costs little
    return line[: space if space > 0 else width - 3] + "..."


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
