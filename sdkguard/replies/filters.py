"""Filters find things in a text that arrives in pieces, and hold back only what may be the start of one.

A filter only splits the text: it gives the stretches to pass on, and for each find a function that makes its
replacement. `RuleRun` calls those functions, since they are a rule's own code.
"""

import re
from abc import ABC, abstractmethod
from bisect import bisect_right
from collections.abc import Callable, Mapping
from functools import partial
from io import StringIO
from typing import NamedTuple, TypeAlias

Change: TypeAlias = Callable[[str], str]


class Stretch(NamedTuple):
    text: str
    replacement: Callable[[], str] | None = None  # None if the text goes out as it is


class Filter(ABC):
    """Serves one passage."""

    def __init__(self) -> None:
        self._held = StringIO()

    def feed(self, text: str, last: bool) -> list[Stretch]:
        """The stretches that `text` settles."""
        self._held.write(text)
        if not last and self._is_waiting(text):
            return []
        held = self._held.getvalue()
        stretches = self._split(held, last)
        self._held = StringIO()
        self._held.write(held[sum(len(stretch.text) for stretch in stretches) :])
        return stretches

    def _is_waiting(self, text: str) -> bool:
        """Whether the new text settles nothing. This keeps a long wait linear."""
        return False

    @abstractmethod
    def _split(self, text: str, last: bool) -> list[Stretch]:
        """Stretches that add up to a beginning of `text`; to all of it, if it is the `last`."""


class Pieces(Filter):
    """Finds each piece as it comes or, with `whole`, the whole passage."""

    def __init__(self, change: Change, *, whole: bool) -> None:
        super().__init__()
        self._change, self._whole = change, whole

    def _is_waiting(self, text: str) -> bool:
        return self._whole

    def _split(self, text: str, last: bool) -> list[Stretch]:
        return [Stretch(text, partial(self._change, text))] if text else []


class Matches(Filter):
    """Finds a pattern. `unsettled(text, start)` is the first place from `start` on where more text could matter."""

    def __init__(
        self,
        pattern: re.Pattern[str],
        change: Callable[[re.Match[str]], str],
        unsettled: Callable[[str, int], int],
        context: int = 0,
    ) -> None:
        super().__init__()
        self._pattern, self._change, self._unsettled, self._context = pattern, change, unsettled, context
        self._before = ""  # the last `context` characters that went out, for look-behinds and word boundaries

    def _split(self, text: str, last: bool) -> list[Stretch]:
        text, at = self._before + text, len(self._before)
        limit = len(text) if last else self._unsettled(text, at)
        stretches = []
        for match in self._pattern.finditer(text, at):
            if match.start() >= limit:
                break
            if match[0]:
                stretches += [Stretch(text[at : match.start()]), Stretch(match[0], partial(self._change, match))]
                at = match.end()
                limit = limit if at <= limit else self._unsettled(text, at)
        self._before = text[max(limit - self._context, 0) : limit]
        return [*stretches, Stretch(text[at:limit])]


class Between(Filter):
    """Finds what stands between two markers, and holds it from the first until the second comes."""

    def __init__(self, start: str, end: str, change: Change, *, unclosed: bool) -> None:
        super().__init__()
        self._start, self._end, self._change, self._unclosed = start, end, change, unclosed
        self._tail: str | None = None  # inside a span: its last characters, in which the end marker may have begun

    def _is_waiting(self, text: str) -> bool:
        if self._tail is None:
            return False
        seen = self._tail + text
        self._tail = seen[-len(self._end) :]
        return self._end not in seen

    def _split(self, text: str, last: bool) -> list[Stretch]:
        stretches, at, self._tail = [], 0, None
        while (opening := text.find(self._start, at)) >= 0:
            stretches.append(Stretch(text[at:opening]))
            inner = opening + len(self._start)
            closing = text.find(self._end, inner)
            if closing < 0 and not last:
                self._tail = text[inner:][-len(self._end) :]
                return stretches
            if closing < 0:
                change = partial(self._change, text[inner:]) if self._unclosed else None
                return [*stretches, Stretch(text[opening:], change)]
            at = closing + len(self._end)
            stretches.append(Stretch(text[opening:at], partial(self._change, text[inner:closing])))
        return [
            *stretches,
            Stretch(text[at : len(text) if last else begun([self._start], len(self._start), text, at)]),
        ]


def literals(replacements: Mapping[str, str]) -> Callable[[], Filter]:
    """Makes filters that find the keys of `replacements`. Where two begin at one place, the longer wins."""
    keys = sorted(replacements)
    pattern = re.compile("|".join(map(re.escape, reversed(keys))))
    unsettled = partial(begun, keys, max(map(len, keys)))
    return partial(Matches, pattern, lambda match: replacements[match[0]], unsettled)


def begun(keys: list[str], longest: int, text: str, start: int) -> int:
    """Where the end of `text` is the beginning of one of the sorted `keys`; its length if nowhere."""
    for at in range(max(start, len(text) - longest + 1), len(text)):
        tail = text[at:]
        if (after := bisect_right(keys, tail)) < len(keys) and keys[after].startswith(tail):
            return at
    return len(text)
