"""Finds reasoning at the beginning of an answer, as the text streams."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from sdkguard.replies.filters import begun


class Block(NamedTuple):
    closings: tuple[str, ...]
    is_reasoning: bool = True  # otherwise it wraps the answer


_HARMONY = {
    "analysis": Block(("<|end|>",)),
    **dict.fromkeys(
        ("final", "final <|constrain|>json", "final<|constrain|>json", "commentary"),
        Block(("<|end|>", "<|return|>"), is_reasoning=False),
    ),
}
# By what opens them.
BLOCKS = {
    "<think>": Block(("</think>",)),
    "[THINK]": Block(("[/THINK]",)),
    "<|channel>thought": Block(("<channel|>",)),
    **{
        f"{start}<|channel|>{channel}<|message|>": block
        for start in ("", "<|start|>assistant")
        for channel, block in _HARMONY.items()
    },
}
_OPENING = re.compile("|".join(map(re.escape, BLOCKS)))
_PIECE = 4096
_SPACE = re.compile(r"\s*+")


class Span(NamedTuple):
    """A stretch that is no part of the answer: reasoning, or else a marker or the white space beside one."""

    start: int
    end: int
    is_reasoning: bool = False


class ThinkReader:
    def __init__(self) -> None:
        self.settled = 0  # the text before this position has been read
        self.has_begun = False  # some reasoning or some of the answer has come
        self.is_done = False  # the rest is all answer
        self._unread, self._at = "", 0  # what may be the beginning of a marker, and its position
        self._block: Block | None = None
        self._has_content = False  # in this block

    @property
    def is_in_answer(self) -> bool:
        return self.is_done or (self._block is not None and not self._block.is_reasoning and self._has_content)

    def open(self, opening: str) -> None:
        """Begins inside a block that the chat template has opened."""
        self._block = BLOCKS[opening]

    def skip(self, length: int) -> None:
        self.settled = self._at = self._at + length

    def feed(self, text: str, last: bool) -> Iterator[Span]:
        for start in range(0, len(text) or 1, _PIECE):  # what is unread gets copied at each marker, so it stays short
            self._unread += "" if self.is_done else text[start : start + _PIECE]
            yield from self._read(last and start + _PIECE >= len(text))

    def _read(self, last: bool) -> Iterator[Span]:
        while not self.is_done:
            before = self._at, self._block
            yield from self._in_block(self._block, last) if self._block else self._between_blocks(last)
            if (self._at, self._block) == before:
                return

    def _between_blocks(self, last: bool) -> Iterator[Span]:
        self._pass_space()
        if opening := _OPENING.match(self._unread):
            self._block, self._has_content = BLOCKS[opening[0]], False
            yield self._taken(opening.end())
        elif last or not any(each.startswith(self._unread) for each in BLOCKS):
            self.is_done = self.has_begun = True
            if self.settled:  # white space after a block is no part of the answer
                yield self._taken(0)

    def _in_block(self, block: Block, last: bool) -> Iterator[Span]:
        if not self._has_content and self._pass_space():
            yield self._taken(0)
        text = self._unread
        end, closing = min(((at, each) for each in block.closings if (at := text.find(each)) >= 0), default=(-1, ""))
        if end < 0:
            end = len(text) if last else begun(sorted(block.closings), max(map(len, block.closings)), text, 0)
        if end:
            self.has_begun = self._has_content = True
            span = self._taken(end)
            yield from [span._replace(is_reasoning=True)] if block.is_reasoning else []
        if closing:
            yield self._taken(len(closing))
            self._block, self.is_done = None, not block.is_reasoning

    def _pass_space(self) -> bool:
        space = _SPACE.match(self._unread)
        length = space.end() if space else 0
        self._unread, self._at = self._unread[length:], self._at + length
        return length > 0

    def _taken(self, length: int) -> Span:
        """From the end of what is settled, over this much of the unread text."""
        self._unread, self._at = self._unread[length:], self._at + length
        start, self.settled = self.settled, self._at
        return Span(start, self.settled)
