"""Where in a Markdown text the next character will stand: at its start, at a line's, or in quoted code."""

import re

_PIECE = re.compile(r"`+|~+|\n|[^`~\n]+")
_SHORTEST_FENCE = 3


class Place:
    """Where Markdown is in doubt it says "quoted", because that keeps an example from being run."""

    def __init__(self) -> None:
        self.is_first = True  # only white space has come since the start, or since markup
        self.newline = "\n"  # empty once the line has more than indentation; a string, to put before text in a search
        self._quote, self._quote_length = "", 0  # the run of backticks or tildes that is open
        self._is_opening_line = False
        self._run, self._run_length, self._run_begins_line = "", 0, False  # a run that may still grow
        self._is_simple = False  # nothing but a backtick, a tilde or the last character can change anything

    def advance(self, text: str) -> None:
        if self._is_simple and "`" not in text and "~" not in text:
            if text := text.rstrip(" \t\r"):
                self.newline = "\n" if text[-1] == "\n" else ""
            return
        for piece in _PIECE.findall(text):
            self._advance(piece)
        is_inline = 0 < self._quote_length < _SHORTEST_FENCE
        self._is_simple = not (self.is_first or self._run or self._is_opening_line or is_inline)

    def after_markup(self) -> None:
        self.is_first, self.newline, self._is_simple = True, "\n", False

    def is_quoted(self, next_character: str) -> bool:
        self._end_run(next_character)
        return bool(self._quote)

    def _advance(self, piece: str) -> None:
        self._end_run(piece[0])
        if piece[0] in "`~":
            if not self._run:
                self._run, self._run_length, self._run_begins_line = piece[0], 0, bool(self.newline)
            self._run_length += len(piece)
        if piece == "\n":
            if self.newline and self._quote_length < _SHORTEST_FENCE:  # inline code ends with its paragraph
                self._quote, self._quote_length = "", 0
            self.newline, self._is_opening_line = "\n", False
        elif piece.strip(" \t\r"):
            self.newline = ""
            self.is_first &= piece.isspace()

    def _end_run(self, next_character: str) -> None:
        if not self._run or self._run == next_character:
            return
        run, length, self._run = self._run, self._run_length, ""
        if not self._quote:
            if run == "`" or (self._run_begins_line and length >= _SHORTEST_FENCE):
                self._quote, self._quote_length, self._is_opening_line = run, length, True
        elif run == self._quote and self._closes(length, next_character):
            self._quote, self._quote_length, self._is_opening_line = "", 0, False

    def _closes(self, length: int, next_character: str) -> bool:
        if self._quote_length < _SHORTEST_FENCE or self._is_opening_line:
            return length == self._quote_length
        return length >= self._quote_length and self._run_begins_line and not next_character.isalnum()
