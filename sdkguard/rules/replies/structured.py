"""Cures for JSON that does not come as the plain text that the SDKs parse."""

import re

from sdkguard.replies.curing.draft import Draft, DraftWatch
from sdkguard.rules.replies.rule import WITH_JSON, WITH_TOOLS, reply_cure
from sdkguard.rules.rule import CHAT, RESPONSES
from sdkguard.wires.rewriting import is_json

_FENCE = "```"
_OPENING = re.compile(r"\s*+(`{3,}+)(?:json[c5]?)?\s*+", re.IGNORECASE)


class FenceWatch(DraftWatch):
    """An answer that begins with a fence waits whole. Any other flows."""

    fields = ("text",)
    _beginning = ""  # its first characters after white space
    _is_closed = False

    @property
    def doubt(self) -> int | None:
        may_become_one = _FENCE.startswith(self._beginning) and not self._is_closed
        return 0 if may_become_one or self._beginning == _FENCE else None

    def feed(self, text: str, last: bool) -> None:
        self._beginning, self._is_closed = (self._beginning + text).lstrip()[: len(_FENCE)], last


@reply_cure(FenceWatch, WITH_JSON)
def json_in_fence(draft: Draft) -> None:
    """The JSON that was asked for stands in a Markdown code fence, so `parse()` raises.

    Takes off the fence, if it is the whole answer and what is inside parses.
    """
    for part in draft.texts:
        text = part.given.getvalue()
        if part.watch(FenceWatch) and (opening := _OPENING.match(text)) and text.rstrip().endswith(opening[1]):
            inner = text[opening.end() :].rstrip().removesuffix(opening[1]).rstrip()
            if is_json(inner):
                part.take_out(0, opening.end())
                part.take_out(opening.end() + len(inner), len(text))
                draft.report("took the JSON out of a code fence")


class _ObjectWatch(DraftWatch):
    @property
    def doubt(self) -> int | None:
        return 0 if self.part.is_object else None


class ObjectAnswerWatch(_ObjectWatch):
    fields = ("text",)


class ObjectArgumentsWatch(_ObjectWatch):
    fields = ("arguments",)


@reply_cure(ObjectAnswerWatch, WITH_JSON, wires=(CHAT, RESPONSES), evidence="recorded traffic")
def json_as_object(draft: Draft) -> None:
    """The answer is the JSON value itself, where the API promises its text.

    Writes it as text.
    """
    for part in draft.texts:
        if part.is_object and part.watch(ObjectAnswerWatch):
            part.is_changed = True
            draft.report("wrote an answer that came as a JSON value as text")


@reply_cure(ObjectArgumentsWatch, WITH_TOOLS, wires=(CHAT, RESPONSES))
def arguments_as_object(draft: Draft) -> None:
    """A call's arguments are an object, where the API promises its text.

    Writes them as text.
    """
    for call in draft.calls:
        if call.arguments.is_object and call.arguments.set(call.arguments.text):
            draft.report("wrote arguments that came as an object as text")
