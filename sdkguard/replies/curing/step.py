"""The pipeline step that runs cures. An event that no cure changes goes out as it came, if later."""

from collections import deque
from collections.abc import Callable, Iterable
from itertools import islice
from typing import Any, NamedTuple

from sdkguard.replies.curing.asked import Asked
from sdkguard.replies.curing.draft import Cure, Draft, Mark
from sdkguard.replies.curing.parts import Finish, Part, Text, Value
from sdkguard.replies.run import Outlet
from sdkguard.wires.editing import ToolCall
from sdkguard.wires.replies import Replies
from sdkguard.wires.rewriting import Slot
from sdkguard.wires.steps import Lookout, Step
from sdkguard.wires.view import Json, mapping


class _Waiting(NamedTuple):
    event: Json
    slots: list[Slot]
    marks: list[Mark]  # one for each slot


class Curing(Step):
    """Where it is not `applied`, the cures still run and report, but nothing waits and nothing is changed."""

    def __init__(
        self, replies: Replies, asked: Asked, cures: list[Cure], outlet: Callable[[str], Outlet], *, applied: bool
    ) -> None:
        self._replies, self._asked, self._cures, self._outlet, self._applied = replies, asked, cures, outlet, applied
        self._rewriter = replies.rewriter(asked.body, is_stream=asked.is_stream)
        self._reads_text = any("text" in cure.watch.fields for cure in cures)
        self._drafts: dict[int, Draft] = {}
        self._finished: set[int] = set()  # the choices whose finish has come
        self._waiting: deque[_Waiting] = deque()
        self._flowing: Part | None = None  # the answer, if the latest event was a piece of it and nothing else
        self._missed: list[str] = []  # more of it, which has gone round the pipeline
        self._is_over = False
        self._added: dict[tuple[int, int | None], list[ToolCall]] = {}  # by choice, and the call that they precede

    @property
    def is_unusable(self) -> bool:
        return self._applied and any(draft.is_unusable for draft in self._drafts.values())

    @property
    def is_holding(self) -> bool:
        return bool(self._waiting)

    @property
    def wants_text(self) -> bool:
        if self._waiting or self._rewriter.renumbers:
            return True
        return self._reads_text and (self._flowing is None or any(watch.wants_text for watch in self._flowing.watches))

    @property
    def lookout(self) -> Lookout | None:
        patterns = dict.fromkeys(cure.watch.marker() for cure in self._cures if "text" in cure.watch.fields)
        return Lookout("|".join(patterns), self._missed, holds=self._applied) if patterns else None

    def whole(self, reply: Json) -> Json:
        waiting = self._read(reply)
        self._cure()
        return self._written(waiting)[-1] if self._applied else reply

    def feed(self, event: Json) -> list[Json]:
        waiting = self._read(event)
        if not self._applied:
            return [event]
        self._waiting.append(waiting)
        try:
            return self.abandon() if self._replies.failure(event) else self._released()
        except Exception:
            self._waiting.pop()  # the flow still has this event
            raise

    def flush(self) -> list[Json]:
        for choice, draft in self._drafts.items():
            draft.is_broken = draft.is_broken or not (choice in self._finished or self._rewriter.ending(choice))
        self._cure()
        finishing = {slot.choice for each in self._waiting for slot in each.slots if slot.field == "finish"}
        for choice, draft in self._drafts.items():
            if self._applied and (choice, None) in self._added and choice not in finishing:
                reason = draft.finish.reason
                self._waiting.append(self._read(self._rewriter.ending(choice) or {}))
                draft.finish.set(reason)
        return self._released()

    def abandon(self) -> list[Json]:
        for draft in self._drafts.values():
            draft.is_broken = True
        try:
            return self.flush()
        except Exception:  # this also runs after a bug, which has been reported and may strike again
            held, self._waiting = self._waiting, deque()
            return [each.event for each in held]

    def _catch_up(self) -> None:
        if self._flowing and self._missed:
            self._flowing.skip("".join(self._missed))
            self._missed.clear()

    def _read(self, event: Json) -> _Waiting:
        self._catch_up()
        waiting = _Waiting(event, [], [])
        for slot in self._rewriter.slots(event):
            if not self._reads_text and slot.field in ("text", "reasoning", "hosted"):
                continue
            if (draft := self._drafts.get(slot.choice)) is None:
                draft = self._drafts[slot.choice] = Draft(self._asked, self._cures, self._outlet)
            if mark := draft.read(slot, self._rewriter.read(slot)):
                waiting.slots.append(slot)
                waiting.marks.append(mark)
            if slot.field == "finish":
                self._finished.add(slot.choice)
        if len(self._drafts) == 1 and self._finished and (usage := self._replies.usage(_reply_in(event))):
            next(iter(self._drafts.values())).output_tokens = usage[1]
        is_piece = [(slot.field, slot.choice, slot.is_copy) for slot in waiting.slots] == [("text", 0, False)]
        self._flowing = waiting.marks[0].part if is_piece and self._drafts[0].has_answer else None
        return waiting

    def _cure(self) -> None:
        if self._is_over:
            return
        self._is_over = True
        self._catch_up()
        for choice, draft in self._drafts.items():
            draft.close_text()
            if draft.is_in_doubt:
                draft.cure()
            before = None
            for call in reversed(draft.calls):
                if call.item is None:
                    self._added.setdefault((choice, before), []).append(ToolCall(call.name.text, call.arguments.text))
                else:
                    before = call.item

    def _released(self) -> list[Json]:
        """The events that need wait no longer. They leave the queue last, so that a bug cannot lose them."""
        count = 0
        for waiting in self._waiting:
            if not (self._is_over or all(map(_is_settled, waiting.slots, waiting.marks))):
                break
            count += 1
        events = [event for waiting in islice(self._waiting, count) for event in self._written(waiting)]
        for _ in range(count):
            self._waiting.popleft()
        return events

    def _written(self, waiting: _Waiting) -> list[Json]:
        event, slots, marks = waiting
        if not (self._added or self._rewriter.renumbers or any(mark.part.is_changed for mark in marks)):
            _count_as_sent(marks)
            return [event]
        copies: dict[int, Json] = {}
        copy = _copied(event, copies)
        for slot, mark in zip(slots, marks, strict=True):
            self._write(copy, slot._replace(holder=copies.get(id(slot.holder), slot.holder)), mark)
        return [event if each == event else each for each in self._rewriter.written(copy)]

    def _write(self, event: Json, slot: Slot, mark: Mark) -> None:
        part, rewriter = mark.part, self._rewriter
        if slot.field in ("name", "finish"):
            before = slot.choice, slot.item if slot.field == "name" else None
            if calls := self._added.get(before):
                rewriter.add_calls(event, slot, calls[::-1])
        if not part.is_changed:
            _count_as_sent([mark])
        elif isinstance(part, Finish):
            rewriter.write(slot, part.reason)
        elif isinstance(part, Value):
            rewriter.write(slot, part.text if slot.is_copy else part.rest())
        elif isinstance(part, Text):
            given = rewriter.read(slot)
            given = given if isinstance(given, str) and not slot.is_copy else part.given.getvalue()[mark.start :]
            rewriter.write(slot, part.kept(given, mark.start))
            if part.is_gone and part.field == "text" and (slot.is_copy or self._is_over):
                rewriter.leave_out(slot)
            if part.has_reasoning:
                rewriter.add_reasoning(event, slot, part.reasoning(given, mark.start))


def _reply_in(event: Json) -> Json:
    return mapping(event.get("response") or event.get("interaction")) or event


def _copied(value: Any, copies: dict[int, Json]) -> Any:
    """`copies` gets the copy of each object, by the id() of its original. `deepcopy` takes several times as long."""
    if isinstance(value, dict):
        copies[id(value)] = {key: _copied(member, copies) for key, member in value.items()}
        return copies[id(value)]
    return [_copied(member, copies) for member in value] if isinstance(value, list) else value


def _is_settled(slot: Slot, mark: Mark) -> bool:
    """With a doubt at 0, even the event that opens a part waits."""
    doubt = mark.part.doubt
    return doubt is None or (not slot.is_copy and doubt > 0 and mark.end <= doubt)


def _count_as_sent(marks: Iterable[Mark]) -> None:
    for mark in marks:
        if isinstance(mark.part, Value):
            mark.part.sent = mark.end
