"""Lets the frames of a stream that hold only plain text go round the pipeline, which costs several times a chunk."""

import re
from collections import deque
from collections.abc import Callable, Sequence
from itertools import islice

from sdkguard.state.effects import Frame
from sdkguard.wires.replies import TextReader
from sdkguard.wires.steps import Lookout

_MOST_AHEAD = 4  # frames


class Bypass:
    """`text(frame)` gives the text of a frame that can go round, which the caller must then hand to `add_text`."""

    def __init__(self, read: TextReader, lookouts: Sequence[Lookout], add_text: Callable[[str], None]) -> None:
        self.text = self._unmarked if lookouts else read
        self._read, self._add_text = read, add_text
        self._search = re.compile("|".join(each.pattern for each in lookouts)).search
        self._missed = [each.missed for each in lookouts]
        self._looks_ahead = any(each.holds for each in lookouts)
        self._newline = "\n"  # empty where the next text cannot begin a line

    def move(self, unread: deque[Frame], ready: list[Frame]) -> bool:
        """Moves the frames that can go round. True if only the next frame can tell whether those that are left can."""
        while unread:
            if (text := self.text(unread[0])) is not None:
                self._add_text(text)
                ready.append(unread.popleft())
                continue
            if not (texts := self._false_alarm(unread) if self._looks_ahead else []):
                return texts is None
            self._add_text(joined := "".join(texts))
            self._note(joined)
            ready += [unread.popleft() for _ in texts]
        return False

    def _unmarked(self, frame: Frame) -> str | None:
        if (text := self._read(frame)) is None or self._search(self._newline + text):
            self._newline = "\n"
            return None
        self._note(text)
        return text

    def _note(self, text: str) -> None:
        self._newline = "\n" if "\n" in text or (self._newline and not text.strip()) else ""
        for missed in self._missed:
            missed.append(text)

    def _false_alarm(self, unread: deque[Frame]) -> list[str] | None:
        """The texts of the first frames, if what began like a marker has turned out to be none. None if it may yet."""
        texts = []
        for frame in islice(unread, _MOST_AHEAD):
            if (text := self._read(frame)) is None:
                return []
            texts.append(text)
            if not (found := self._search(seen := self._newline + "".join(texts))):
                return texts
            if found.end() < len(seen):
                return []
        return None if len(texts) < _MOST_AHEAD else []
