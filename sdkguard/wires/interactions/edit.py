"""Applies reply rules to Interactions replies and events. The text of one step is one passage."""

from collections.abc import Callable
from dataclasses import dataclass, field
from io import StringIO

from sdkguard.wires.editing import Changes, Editor, Kind, Passage, ToolCall, changed_call
from sdkguard.wires.interactions.events import step_event
from sdkguard.wires.view import Json, mapping, objects

_SPOKEN: dict[str, tuple[Kind, str]] = {"model_output": ("text", "content"), "thought": ("reasoning", "summary")}


@dataclass(slots=True)
class _OpenStep:
    kind: Kind
    passage: Passage
    held: Json | None = None  # the event that opened a call, if a rule wants the call whole
    arguments: StringIO = field(default_factory=StringIO)


class InteractionsEditor(Editor):
    def __init__(self, new_changes: Callable[[], Changes], body: Json) -> None:
        super().__init__(new_changes, body)
        self._changes = self.new_changes()
        self._interaction: Json = {}
        self._open: dict[int, _OpenStep | None] = {}  # None for a step that has nothing for the rules
        self._has_calls = False

    def whole(self, reply: Json) -> Json:
        given = objects(reply.get("steps"))
        steps = [new for step in given if not self._changes.ending and (new := self._whole_step(step))]
        edited = {**reply, **({} if steps == given else {"steps": steps}), **self._status()}
        return reply if edited == reply else edited

    def feed(self, event: Json) -> list[Json]:
        if self.stopped:
            return []
        kind, index = event.get("event_type"), event.get("index")
        self._interaction |= mapping(event.get("interaction"))
        events = [event]
        if kind == "interaction.completed":
            return [*self.flush(), self._completed(event)]
        if kind == "step.start" and isinstance(index, int):
            events = self._start(index, event)
        elif kind == "step.delta" and isinstance(index, int):
            events = self._delta(index, event)
        elif kind == "step.stop" and isinstance(index, int) and index in self._open:
            events = self._stop(index, event)
        if self._changes.ending:
            self.stopped = True
            events += [each for at in list(self._open) for each in self._stop(at, step_event("stop", at))]
            events.append(self._completed({"event_type": "interaction.completed", "interaction": self._interaction}))
        return [event if each == event else each for each in events]

    def flush(self) -> list[Json]:
        return [each for index in list(self._open) for each in self._stop(index, None)]

    def _status(self) -> Json:
        if (ending := self._changes.ending) is None:
            return {}
        return {"status": "incomplete" if ending != "stop" else "requires_action" if self._has_calls else "completed"}

    def _completed(self, event: Json) -> Json:
        given = mapping(event.get("interaction"))
        # Where a host repeats the steps at the end, the rules read that copy afresh.
        edited = InteractionsEditor(self.new_changes, self.body).whole(given) if given.get("steps") else given
        edited = {**edited, **self._status()}
        return event if edited == given else {**event, "interaction": edited}

    def _whole_step(self, step: Json) -> Json | None:
        if step.get("type") == "function_call":
            call = changed_call(self._changes, step, "arguments")
            self._has_calls = self._has_calls or call is not None
            return call
        if spoken := _SPOKEN.get(str(step.get("type"))):
            return _with_texts(step, spoken[1], self._changes.passage(spoken[0]), last=True)
        return step

    def _start(self, index: int, event: Json) -> list[Json]:
        step = mapping(event.get("step"))
        self._open[index] = None
        if spoken := _SPOKEN.get(str(step.get("type"))):
            self._open[index] = opened = _OpenStep(spoken[0], self._changes.passage(spoken[0]))
            return [{**event, "step": _with_texts(step, spoken[1], opened.passage, last=False)}]
        if step.get("type") != "function_call" or not isinstance(step.get("name"), str):
            return [event]
        if step.get("arguments"):
            if (call := self._whole_step(step)) is None:
                del self._open[index]
            return [{**event, "step": call}] if call else []
        holds = "calls" in self._changes.wants
        self._open[index] = _OpenStep("arguments", self._changes.passage("arguments"), event if holds else None)
        self._has_calls = self._has_calls or not holds
        return [] if holds else [{**event, "step": {**step, "name": self._changes.name(step["name"])}}]

    def _delta(self, index: int, event: Json) -> list[Json]:
        delta = mapping(event.get("delta"))
        kind, text = _read(delta)
        if kind is None or not isinstance(text, str):
            return [event]
        opened = self._open.get(index)
        if opened is None:  # the host did not announce the step
            opened = self._open[index] = _OpenStep(kind, self._changes.passage(kind))
        if opened.held:
            opened.arguments.write(text)
            return []
        return [{**event, "delta": _written(kind, opened.passage(text, False), delta)}]

    def _stop(self, index: int, event: Json | None) -> list[Json]:
        opened, last = self._open.pop(index), [event] if event else []
        if opened is None:
            return last
        if opened.held is None:
            before, rest = [], opened.passage("", True)
        else:
            step, given = opened.held["step"], opened.arguments.getvalue() or "{}"
            if (call := self._changes.call(ToolCall(step["name"], given, step.get("id")))) is None:
                return []
            self._has_calls = True
            before, rest = [{**opened.held, "step": {**step, "name": call.name}}], call.arguments
        more = [step_event("delta", index, delta=_written(opened.kind, rest, {}))] if rest else []
        return [*before, *more, *last]


def _with_texts(step: Json, key: str, passage: Passage, *, last: bool) -> Json:
    blocks = objects(step.get(key))
    texts = [block for block in blocks if isinstance(block.get("text"), str)]
    shown = {id(block): {**block, "text": passage(block["text"], last and block is texts[-1])} for block in texts}
    return {**step, key: [shown.get(id(block), block) for block in blocks]} if texts else step


def _read(delta: Json) -> tuple[Kind | None, object]:
    match delta.get("type"):
        case "text":
            return "text", delta.get("text")
        case "thought_summary":
            return "reasoning", mapping(delta.get("content")).get("text")
        case "arguments_delta":
            return "arguments", delta.get("arguments")
    return None, None


def _written(kind: Kind, text: str, delta: Json) -> Json:
    if kind == "reasoning":
        return {
            **delta,
            "type": "thought_summary",
            "content": {"type": "text", **delta.get("content", {}), "text": text},
        }
    return {
        **delta,
        **({"type": "text", "text": text} if kind == "text" else {"type": "arguments_delta", "arguments": text}),
    }
