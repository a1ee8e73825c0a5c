"""Which steps of an Interactions reply the caller sees, when some of its calls are hidden."""

from collections.abc import Collection

from sdkguard.wires.interactions.events import step_event
from sdkguard.wires.view import Json, mapping, objects


def is_hidden(step: Json, hidden: Collection[str]) -> bool:
    """Also for a declaration or a result, which a reply may echo."""
    return step.get("type") in ("function_call", "function_result", "function") and step.get("name") in hidden


class StepSieve:
    """Takes the hidden calls out of the step events of several rounds, and numbers the rest without gaps.

    A thought that shows no summary waits for the next step, and is left out if only hidden calls follow it. Its
    signature then goes to a later call that would have none, or to a reply that would be empty.
    """

    def __init__(self) -> None:
        self.removed = False  # a hidden call of this round
        self._next: int | None = None  # the index of the caller's next step; None until it has one
        self._first: int | None = None  # the index at which the host began
        self._indexes: dict[int, int | None] = {}  # this round's, in the caller's stream; None for a hidden call's
        self._thoughts: set[int] = set()
        self._waiting: list[Json] = []
        self._signature: str | None = None  # the latest of the finished rounds
        self._is_signed = False  # the caller has a signed thought

    def feed(self, event: Json, hidden: Collection[str]) -> list[Json]:
        index, step = event["index"], mapping(event.get("step"))
        self._first = index if self._first is None else self._first
        if index not in self._indexes:
            if is_hidden(step, hidden):
                self._indexes[index], self.removed = None, True
            elif step.get("type") == "thought" or index in self._thoughts:
                self._thoughts.add(index)
                if not _shows_summary(event):
                    self._waiting.append(event)
                    return []
        if self._indexes.get(index, 0) is None:
            return []
        events = self.release()
        if step.get("type") == "function_call" and not self._is_signed:
            events += self._promoted()
        return [*events, self._placed(event)]

    def release(self) -> list[Json]:
        """The events of the thoughts that are waiting."""
        waiting, self._waiting = self._waiting, []
        return [self._placed(event) for event in waiting]

    def end_round(self, reply: Json) -> list[Json]:
        """The last events of the round that adds up to `reply`."""
        events = [] if self.removed else self.release()
        signatures = (step.get("signature") for step in objects(reply.get("steps")) if step.get("type") == "thought")
        self._signature = [self._signature, *filter(None, signatures)][-1]
        self.removed, self._indexes, self._thoughts, self._waiting = False, {}, set(), []
        return events

    def close(self) -> list[Json]:
        return self._promoted() if self._next is None else []

    def _promoted(self) -> list[Json]:
        if not self._signature:
            return []
        index, self._is_signed = self._new_index(), True
        return [
            step_event("start", index, step={"type": "thought"}),
            step_event("delta", index, delta={"type": "thought_signature", "signature": self._signature}),
            step_event("stop", index),
        ]

    def _placed(self, event: Json) -> Json:
        index = event["index"]
        if index not in self._indexes:
            self._indexes[index] = self._new_index()
        if index in self._thoughts and mapping(event.get("step") or event.get("delta")).get("signature"):
            self._is_signed = True
        return event if self._indexes[index] == index else {**event, "index": self._indexes[index]}

    def _new_index(self) -> int:
        index = (self._first or 0) if self._next is None else self._next
        self._next = index + 1
        return index


def _shows_summary(event: Json) -> bool:
    blocks = objects(mapping(event.get("step")).get("summary") or [mapping(event.get("delta")).get("content")])
    return any(block.get("text") != "" for block in blocks)
