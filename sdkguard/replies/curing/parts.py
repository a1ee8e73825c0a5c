"""The parts of a draft. Each keeps what the host sent, and what the cures have made of it."""

from bisect import bisect_right
from collections.abc import Iterator
from io import StringIO
from typing import ClassVar, NamedTuple, TypeVar

from sdkguard.replies.markup import MOST_HELD
from sdkguard.wires.rewriting import Field


class Watch:
    """Follows one part as it streams. `fields` are the kinds of part that it is made for."""

    fields: ClassVar[tuple[Field, ...]]

    @property
    def doubt(self) -> int | None:
        """The position from which the part may still be changed; None if all of it can go out."""
        return None

    def feed(self, text: str, last: bool) -> None:
        """`last` says that the model has gone on to something else, though it may come back."""

    @classmethod
    def marker(cls) -> str:
        """A pattern for the pieces of an answer that it must be fed. By default it matches none."""
        return "(?!)"

    @property
    def wants_text(self) -> bool:
        """Whether it must be fed the next piece in any case."""
        return self.doubt is not None

    def skip(self, text: str) -> None:
        """Takes the place of `feed` for text that has gone out unseen."""


_Watch = TypeVar("_Watch", bound=Watch)


class Part:
    def __init__(self, field: Field) -> None:
        self.field = field
        self.given = StringIO()
        self.watches: list[Watch] = []
        self.is_object = False  # the host sent JSON where its text was due, and `given` is that text
        self.is_changed = False

    @property
    def doubt(self) -> int | None:
        """Past `MOST_HELD` characters in doubt, the part is let go as it is."""
        doubts = [at for watch in self.watches if (at := watch.doubt) is not None]
        if doubts and self.given.tell() - min(doubts) > MOST_HELD:
            self.watches, doubts = [], []
        return min(doubts, default=None)

    def watch(self, kind: type[_Watch]) -> _Watch | None:
        return next((watch for watch in self.watches if isinstance(watch, kind)), None)

    def add(self, text: str, *, last: bool = False) -> None:
        self.given.write(text)
        for watch in self.watches:
            watch.feed(text, last)

    def skip(self, text: str) -> None:
        self.given.write(text)
        for watch in self.watches:
            watch.skip(text)


class Value(Part):
    """A call's name or arguments. A cure replaces it."""

    def __init__(self, field: Field) -> None:
        super().__init__(field)
        self.sent = 0  # how much of it has gone out
        self._new: str | None = None

    @property
    def text(self) -> str:
        return self.given.getvalue() if self._new is None else self._new

    def set(self, text: str) -> bool:
        """False if that would take back what has gone out."""
        if not text.startswith(self.given.getvalue()[: self.sent]):
            return False
        self._new, self.is_changed = text, True
        return True

    def rest(self) -> str:
        """What has not gone out. From now on it counts as sent."""
        rest = self.text[self.sent :]
        self.sent += len(rest)
        return rest


class Finish(Part):
    """Why the model stopped, in Chat's words. Empty until the host says."""

    reason = ""

    def set(self, reason: str) -> None:
        self.reason, self.is_changed = reason, True


class _Span(NamedTuple):
    start: int
    end: int
    is_reasoning: bool


class Text(Part):
    """An answer, or reasoning. A cure takes spans out of it."""

    def __init__(self, field: Field) -> None:
        super().__init__(field)
        self.has_words = False  # it is more than white space
        self.has_reasoning = False  # some was taken out of it
        self._spans: list[_Span] = []
        self._taken = 0  # characters

    @property
    def is_gone(self) -> bool:
        return self.is_changed and self._taken == self.given.tell()

    def add(self, text: str, *, last: bool = False) -> None:
        self.has_words = self.has_words or bool(text.strip())
        super().add(text, last=last)

    def take_out(self, start: int, end: int, *, as_reasoning: bool = False) -> None:
        """What has been taken out already stays as it is."""
        spans = self._spans
        for gap in list(self._gaps(start, end)):
            at = bisect_right(spans, gap[0], key=_start)
            if at and spans[at - 1].end == gap[0] and spans[at - 1].is_reasoning == as_reasoning:
                spans[at - 1] = spans[at - 1]._replace(end=gap[1])
            else:
                spans.insert(at, _Span(*gap, as_reasoning))
            self._taken += gap[1] - gap[0]
            self.is_changed, self.has_reasoning = True, self.has_reasoning or as_reasoning

    def kept(self, text: str, start: int = 0) -> str:
        """What is left of `text`, which stands at `start`."""
        return "".join(text[a - start : b - start] for a, b in self._gaps(start, start + len(text)))

    def reasoning(self, text: str, start: int = 0) -> str:
        spans = (span for span in self._within(start, start + len(text)) if span.is_reasoning)
        return "".join(text[max(span.start - start, 0) : span.end - start] for span in spans)

    def _within(self, start: int, end: int) -> Iterator[_Span]:
        for at in range(bisect_right(self._spans, start, key=_end), len(self._spans)):
            if self._spans[at].start >= end:
                return
            yield self._spans[at]

    def _gaps(self, start: int, end: int) -> Iterator[tuple[int, int]]:
        for span in self._within(start, end):
            if start < span.start:
                yield start, span.start
            start = span.end
        if start < end:
            yield start, end


def _start(span: _Span) -> int:
    return span.start


def _end(span: _Span) -> int:
    return span.end


class Call:
    """A function call. `item` is its index in the host's reply; one that a cure has added has none."""

    def __init__(self, item: int | None) -> None:
        self.item = item
        self.name, self.arguments = Value("name"), Value("arguments")

    @classmethod
    def added(cls, name: str, arguments: str) -> "Call":
        call = cls(None)
        call.name.set(name)
        call.arguments.set(arguments)
        return call
