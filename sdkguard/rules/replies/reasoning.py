"""Cures for reasoning that stands in the answer. They run before the others, and change the reply as it streams."""

from sdkguard.history.request import Request
from sdkguard.replies.curing.draft import Draft, DraftWatch
from sdkguard.replies.curing.parts import Call, Part, Text
from sdkguard.replies.think_blocks import ThinkReader
from sdkguard.rules.replies.rule import WITH_JSON, ReplyCure
from sdkguard.wires.view import without

AS_TAGS, AS_PARTS = "tags", "parts"  # how a host wants its reasoning back
_CLOSING = "</think>"
_NO_PROSE = tuple('<{["`')  # JSON, markup or code, in which the tag would be data


class ThinkWatch(DraftWatch):
    """Moves the blocks at the beginning of the first answer, and holds only what could begin a marker."""

    fields = ("text",)

    def __init__(self, draft: Draft, part: Part, call: Call | None) -> None:
        super().__init__(draft, part, call)
        assert isinstance(part, Text)
        self._part, self._reader, asked = part, ThinkReader(), draft.asked
        self._reader.is_done = any(each.field == "text" and each is not part for each in draft.texts)
        # Nothing marks reasoning whose block the template has opened, until its end comes. A stream can only wait for
        # that where prose is wrong anyway.
        can_wait = not asked.is_stream or (asked.wants_json and not (asked.has_tools or asked.host.parses_markup))
        self._is_waiting = can_wait and not self._reader.is_done
        self._first = self._tail = ""  # its first character; its last ones, in which the tag may have begun

    @property
    def doubt(self) -> int | None:
        reader = self._reader
        if self._is_waiting or not (reader.has_begun or reader.is_done):
            return 0
        return None if reader.is_done or reader.settled == self._part.given.tell() else reader.settled

    def feed(self, text: str, last: bool) -> None:
        if self._is_waiting:
            self._first = self._first or text.lstrip()[:1]
            seen, self._tail = self._tail + text, (self._tail + text)[-len(_CLOSING) :]
            if not (last or self._first in _NO_PROSE or _CLOSING in seen):
                return
            self._is_waiting, text = False, self._part.given.getvalue()
            if self._first not in _NO_PROSE and _is_closed_alone(text):
                self._reader.open("<think>")
        for span in self._reader.feed(text, last):
            self._part.take_out(span.start, span.end, as_reasoning=span.is_reasoning)
            self.draft.report("moved reasoning, or its markers, out of the answer")

    @classmethod
    def marker(cls) -> str:
        return r"<(?:\||\Z)"  # of what ends a Harmony answer

    @property
    def wants_text(self) -> bool:
        return not self._reader.is_in_answer or self.doubt is not None

    def skip(self, text: str) -> None:
        self._reader.skip(len(text))


def _is_closed_alone(text: str) -> bool:
    """Whether a closing tag ends reasoning here, and is not being talked about."""
    before, closing, _ = text.partition(_CLOSING)
    is_mentioned = "<think>" in before or before.count("`") % 2 or before.endswith(tuple(" \"'("))
    return bool(closing) and not is_mentioned


def is_wanted_back(request: Request) -> bool:
    """With `reasoning_split`, MiniMax keeps reasoning and answer apart itself."""
    rule = REASONING_IN_CONTENT
    return rule.name in request.lessons and rule.is_on(request.options) and not request.get("reasoning_split")


def _send_back(request: Request) -> None:
    if not is_wanted_back(request):
        return
    for entry in request.entries:
        item = entry.item
        reasoning, content = item.get("reasoning_content"), item.get("content") or ""
        if entry.role != "model" or not (reasoning and isinstance(reasoning, str) and isinstance(content, str)):
            continue
        if item.get("reasoning_details") or _CLOSING in content:
            continue
        thinking = {"type": "thinking", "thinking": [{"type": "text", "text": reasoning}]}
        parts = [thinking, *([{"type": "text", "text": content}] if content else [])]
        joined = parts if AS_PARTS in request.details else f"<think>\n{reasoning}</think>\n\n{content}"
        request.replace(entry, {**without(item, "reasoning_content"), "content": joined})
        request.report("put the reasoning back in the content, where this model wrote it", entry)


REASONING_IN_CONTENT = ReplyCure(
    "reasoning-in-content",
    _send_back,
    doc="""The answer begins with the model's reasoning: in `<think>` or `[THINK]` tags, in a Gemma or Harmony channel,
    or as a thinking part in a list of content parts.

    Moves it as it streams: to `reasoning_content` on Chat Completions, a `reasoning` item on Responses, `thought` parts
    on generateContent and a `thought` step on Interactions. A list of content parts becomes a string. Tags further on
    may be data, and stay. In later requests on Chat Completions it puts the reasoning back in the content for MiniMax's
    models and for Mistral, which want it there. [The manual](replies.md#reasoning-in-the-answer) has an example.
    """,
    runs="only when it is named in `enable`, since a program may read the tags for itself",
    is_optional=True,
    watch=ThinkWatch,
    applies=lambda asked: True,
)
JSON_BEHIND_REASONING = ReplyCure(
    "json-behind-reasoning",
    doc="""The JSON that was asked for follows a block of reasoning, so `parse()` raises.

    Moves the block to where the wire keeps reasoning, as `reasoning-in-content` does. In a stream, a `</think>` with no
    opening tag is cured only if the request has no tools.
    """,
    runs=WITH_JSON.words,
    watch=ThinkWatch,
    applies=WITH_JSON.holds,
)
