"""One choice of a reply as the cures see it: the same on every wire, whole or streamed."""

from collections.abc import Callable, Iterator
from typing import NamedTuple, Protocol

from sdkguard.events.event import Finding
from sdkguard.replies.curing.asked import Asked
from sdkguard.replies.curing.parts import Call, Finish, Part, Text, Value, Watch
from sdkguard.replies.run import Outlet
from sdkguard.wires.rewriting import DONE, Slot, as_json
from sdkguard.wires.view import Json

_GOOD_ENDS = ("", "stop", "tool_calls", DONE)


class DraftWatch(Watch):
    """A watch that can see the rest of the draft."""

    def __init__(self, draft: "Draft", part: Part, call: Call | None) -> None:
        self.draft, self.part, self.call = draft, part, call


class Cure(Protocol):
    @property
    def name(self) -> str: ...
    @property
    def watch(self) -> type[DraftWatch]: ...
    @property
    def cure(self) -> Callable[["Draft"], None] | None: ...


class Mark(NamedTuple):
    """The stretch of a part that one slot holds."""

    part: Part
    start: int
    end: int


class Draft:
    def __init__(self, asked: Asked, cures: list[Cure], outlet: Callable[[str], Outlet]) -> None:
        self.asked = asked
        self.texts: list[Text] = []  # answers and reasoning, in the order in which they began
        self.calls: list[Call] = []
        self.has_other_calls = False  # of a kind that no cure reads, such as a custom tool's
        self.hosted: list[Json] = []  # what the host's own tools have brought
        self.has_answer = False
        self.output_tokens: int | None = None  # if the host has said
        self.is_broken = False  # the stream failed, or broke off
        self.is_unusable = False  # only asking again can help
        self._cures, self._outlet, self._running = cures, outlet, cures[0].name
        self._texts: dict[tuple[str, int, str], Text] = {}
        self._calls: dict[int, Call] = {}
        self._open: Text | None = None
        self.finish = Finish("finish")
        self._start(self.finish)

    @property
    def is_cut(self) -> bool:
        """Whether the model was stopped before it was done."""
        return self.is_broken or self.finish.reason not in _GOOD_ENDS

    @property
    def is_in_doubt(self) -> bool:
        return any(part.doubt is not None for part in self._parts())

    def is_on(self, rule: str) -> bool:
        return any(cure.name == rule for cure in self._cures)

    def report(self, message: str, *, lossy: bool = False, rule: str = "") -> None:
        """Says what the running cure has changed, under its name or that of `rule`. It must not quote the reply."""
        rule = rule or self._running
        self._outlet(rule).emit(Finding(rule, message, None, lossy))

    def read(self, slot: Slot, value: object) -> Mark | None:
        """Takes in what a slot holds."""
        text = value if isinstance(value, str) else as_json(value)
        if slot.field == "hosted":
            self.hosted.append(slot.holder)
            return None
        if slot.field == "other call":
            self.has_other_calls = True
            self.close_text()
            return None
        if slot.field == "finish":
            self.finish.reason = text
            self.close_text()
            return Mark(self.finish, 0, 0)
        part = self._text(slot) if slot.field in ("text", "reasoning") else self._value(slot)
        start = part.given.tell()
        if slot.is_copy:  # it brings news only if the deltas were incomplete
            text = text[start:] if len(text) > start and text.startswith(part.given.getvalue()) else ""
        if part is not self._open and (text or (isinstance(part, Text) and not slot.is_copy)):
            self.close_text()
            self._open = part if isinstance(part, Text) else None
        if text:
            part.is_object = part.is_object or not isinstance(value, str)
            self.has_answer = self.has_answer or (slot.field == "text" and not text.isspace())
            part.add(text)
        if slot.is_copy and part is self._open:
            self.close_text()
        return Mark(part, 0 if slot.is_copy else start, part.given.tell())

    def close_text(self) -> None:
        if self._open:
            self._open.add("", last=True)
        self._open = None

    def cure(self) -> None:
        """Runs the cures, once the reply has ended. One that raises is skipped."""
        for cure in self._cures:
            self._running = cure.name
            try:
                if cure.cure:
                    cure.cure(self)
            except Exception as error:
                self._outlet(cure.name).fail(error)

    def _parts(self) -> Iterator[Part]:
        yield self.finish
        yield from self.texts
        for call in self.calls:
            yield from (call.name, call.arguments)

    def _text(self, slot: Slot) -> Text:
        if (text := self._texts.get(key := (slot.field, slot.item, slot.place))) is None:
            self._texts[key] = text = Text(slot.field)
            self.texts.append(text)
            self._start(text)
        return text

    def _value(self, slot: Slot) -> Value:
        if (call := self._calls.get(slot.item)) is None:
            self._calls[slot.item] = call = Call(slot.item)
            self.calls.append(call)
        value = call.name if slot.field == "name" else call.arguments
        if not (value.watches or value.given.tell()):
            self._start(value, call)
        return value

    def _start(self, part: Part, call: Call | None = None) -> None:
        kinds = dict.fromkeys(cure.watch for cure in self._cures if part.field in cure.watch.fields)
        part.watches = [kind(self, part, call) for kind in kinds]
