"""Follows a text as it streams, and keeps the markup in it that a cure may act on."""

from typing import NamedTuple

from sdkguard.replies.curing.draft import Draft, DraftWatch
from sdkguard.replies.curing.parts import Call, Part
from sdkguard.replies.markup import Markup, MarkupReader, markers
from sdkguard.replies.tools import Tools
from sdkguard.wires.rewriting import is_json


class Found(NamedTuple):
    start: int
    markup: Markup

    @property
    def end(self) -> int:
        return self.start + len(self.markup.text)


class MarkupWatch(DraftWatch):
    """Text flows, but for what could begin markup, and for markup that is still the last thing in it."""

    fields = ("text", "reasoning")

    def __init__(self, draft: Draft, part: Part, call: Call | None) -> None:
        super().__init__(draft, part, call)
        self.last: list[Found] = []  # the markup that the text ends with
        self.earlier: list[Found] = []  # the latest that other text has followed
        self.hidden: list[Found] = []  # all that names a hidden tool
        self.has_words = False  # outside that markup
        self._is_spoiled = False  # what follows broken markup may be the inside of one of its values
        self._is_reasoning = part.field == "reasoning"
        self._reader: MarkupReader | None = None
        self._at = 0  # how much the reader has given back
        self._is_closed = False

    @property
    def doubt(self) -> int | None:
        doubt = self._at if self._reader and self._reader.is_holding else None
        is_overtaken = self._is_reasoning and (self.draft.has_answer or self.draft.calls)
        if self.last and not is_overtaken:
            doubt = self.last[0].start
        if self.hidden and (doubt is None or self.hidden[0].start < doubt):
            doubt = self.hidden[0].start
        if not (self.has_words or self._is_reasoning) and (doubt is not None or not self._is_closed):
            return 0  # if markup is all that it has, the white space goes too
        return doubt

    def feed(self, text: str, last: bool) -> None:
        asked = self.draft.asked
        reader = self._reader or MarkupReader(asked.tools, in_quotes=bool(asked.hidden))
        self._reader, self._is_closed = None if last else reader, last
        for piece in reader.feed(text, last):
            if isinstance(piece, Markup):
                self._found(Found(self._at, piece))
            elif piece.strip():
                self.earlier, self.last, self.has_words = self.last or self.earlier, [], True
            self._at += len(piece.text if isinstance(piece, Markup) else piece)

    def _found(self, found: Found) -> None:
        markup, asked = found.markup, self.draft.asked
        is_answer = is_json(markup.text) and (asked.wants_json or not _fits(asked.tools, markup))
        was_spoiled, self._is_spoiled = self._is_spoiled, self._is_spoiled or not (markup.is_sound or markup.is_quoted)
        names = {asked.tools.meant_by(call.name) or call.name for call in markup.calls}
        if names & asked.hidden and not is_answer:
            self.hidden.append(found)
        if markup.is_quoted or is_answer or was_spoiled or not self.draft.is_on("call-as-text"):
            self.last, self.has_words = [], self.has_words or found not in self.hidden[-1:]
        else:
            self.last.append(found)

    @classmethod
    def marker(cls) -> str:
        return markers().pattern

    @property
    def wants_text(self) -> bool:
        return self._reader is None or self._reader.is_at_start or self.doubt is not None

    def skip(self, text: str) -> None:
        assert self._reader
        self._reader.skip(text)
        self._at += len(text)


def _fits(tools: Tools, markup: Markup) -> bool:
    """JSON with no marker can be something else that has a name and parameters, such as the tool's declaration."""
    return all(tools.schema(tools.meant_by(call.name) or "").fits(call.arguments or {}) for call in markup.calls)
