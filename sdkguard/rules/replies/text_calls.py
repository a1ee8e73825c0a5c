"""Cures for calls that the model wrote as text. `replies/markup/` finds them; here it is decided what they are."""

import json
import re
from dataclasses import replace
from typing import NamedTuple

from sdkguard.events.event import HIDDEN_TOOL
from sdkguard.replies.curing.draft import Draft, DraftWatch
from sdkguard.replies.curing.parts import Call, Part, Text
from sdkguard.replies.markup import Markup, MarkupReader, is_echo, markers
from sdkguard.replies.tools import Tools
from sdkguard.rules.replies.rule import ReplyCure, When, reply_cure
from sdkguard.wires.rewriting import as_json, is_json
from sdkguard.wires.sse import parse_json
from sdkguard.wires.view import Json

_SPACE = re.compile(r"\s*+")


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
                self.last, self.has_words = [], True
            self._at += len(piece.text if isinstance(piece, Markup) else piece)

    def _found(self, found: Found) -> None:
        markup, asked = found.markup, self.draft.asked
        is_answer = is_json(markup.text) and (asked.wants_json or not _fits(asked.tools, markup))
        was_spoiled, self._is_spoiled = self._is_spoiled, self._is_spoiled or not (markup.is_sound or markup.is_quoted)
        names = {asked.tools.meant_by(call.name) or call.name for call in markup.calls}
        if names & asked.hidden and not is_answer:
            self.hidden.append(found)
        if markup.is_quoted or is_answer or was_spoiled or not self.draft.is_on(call_as_text.name):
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


_NOT_PARSED = When(
    "where the request declares tools, but not on OpenAI, Azure OpenAI or Google, which parse their own models' calls",
    lambda asked: asked.has_tools and not asked.host.parses_markup,
)


@reply_cure(MarkupWatch, _NOT_PARSED)
def call_as_text(draft: Draft) -> None:
    """The model wrote a tool call in its own markup, such as `<tool_call>…</tool_call>`, and the server passed that on
    as the answer or as the end of the reasoning.

    Makes real calls of it, with the types that the schema gives. The markup must be closed, outside code, and last in
    the reply. It must name tools that the request lets the model call, and must not repeat a tool result or a user
    message. Markup that only repeats a real call is dropped. [The manual](bad-replies.md#calls-written-as-text) lists
    the formats.
    """
    field = "text" if draft.has_answer else "reasoning"
    part = next((each for each in reversed(draft.texts) if each.field == field and each.has_words), None)
    if not (part and (watch := part.watch(MarkupWatch)) and watch.last):
        return
    if draft.calls or draft.has_other_calls:
        real = {_gist(draft, call.name.text, parse_json(call.arguments.text)) for call in draft.calls}
        copies = [found for found in watch.last if field == "text" and _is_copy(draft, found.markup, real)]
        if copies:
            _take_out(part, watch, copies)
            draft.report("dropped markup that repeated a real call")
    elif not draft.is_cut and _may_run(draft, [found.markup for found in watch.last]):
        _take_out(part, watch, watch.last)
        written = [call for found in watch.last for call in found.markup.calls]
        draft.calls += [Call.added(draft.asked.tools.meant_by(c.name) or "", as_json(c.arguments)) for c in written]
        draft.finish.set("tool_calls")
        draft.report(f"made {len(written)} call{'s' * (len(written) > 1)} of markup in the {field}")


def _may_run(draft: Draft, markups: list[Markup]) -> bool:
    """All or none: a later call may rest on an earlier one."""
    asked = draft.asked
    calls = tuple(call for markup in markups for call in markup.calls)
    if not (calls and asked.callable.issuperset(asked.tools.meant_by(call.name) for call in calls)):
        return False
    if is_echo(replace(markups[0], calls=calls), asked.given_texts(), asked.tools):
        return False
    draft.is_unusable = any(markup.is_ambiguous and not markup.is_sound for markup in markups)
    return all(markup.is_sound for markup in markups)


def _is_copy(draft: Draft, markup: Markup, real: set[str]) -> bool:
    return markup.is_sound and all(_gist(draft, call.name, call.arguments) in real for call in markup.calls)


def _gist(draft: Draft, name: str, arguments: Json | None) -> str:
    """Equal for two calls that differ only in spelling, or in values that one has in quotes."""
    name = draft.asked.tools.meant_by(name) or name
    schema = draft.asked.tools.schema(name)
    typed = {k: schema.member(k).from_text(v) if isinstance(v, str) else v for k, v in (arguments or {}).items()}
    return json.dumps([name, typed], sort_keys=True)


def _take_out(part: Text, watch: MarkupWatch, spans: list[Found]) -> None:
    """With the white space that follows each, and with what stands in front if that is all that is left."""
    text = part.given.getvalue()
    for found in spans:
        space = _SPACE.match(text, found.end)
        part.take_out(found.start, space.end() if space else found.end)
    if part.field == "text" and not watch.has_words and not part.kept(text).strip():
        part.take_out(0, len(text))


def _remove_hidden(draft: Draft) -> None:
    for part in draft.texts:
        if (watch := part.watch(MarkupWatch)) and watch.hidden:
            left = part.kept(text := part.given.getvalue())
            _take_out(part, watch, watch.hidden)
            if part.kept(text) != left:
                draft.report("removed markup that named a hidden tool", lossy=True)


# No rule of its own: it is a part of hidden tools, and cannot be disabled.
HIDDEN_MARKUP = ReplyCure(HIDDEN_TOOL, watch=MarkupWatch, applies=lambda asked: bool(asked.hidden), cure=_remove_hidden)
