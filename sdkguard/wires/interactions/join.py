"""Joins a second attempt to an Interactions stream that has shown only thoughts."""

from sdkguard.wires.attempts import Joiner
from sdkguard.wires.interactions.events import step_event
from sdkguard.wires.view import Json


class InteractionsJoiner(Joiner):
    """The last event keeps the id of the attempt that has answered, so that the caller can continue from it."""

    def __init__(self) -> None:
        self._is_created = False
        self._steps = 0  # how many the caller has,
        self._earlier_steps = 0  # and how many of them are from earlier attempts
        self._open: set[int] = set()

    def next_attempt(self) -> list[Json]:
        super().next_attempt()
        self._earlier_steps, unfinished, self._open = self._steps, self._open, set()
        return [step_event("stop", index) for index in sorted(unfinished)]

    def feed(self, event: Json) -> list[Json]:
        kind = event.get("event_type")
        if kind == "interaction.created":
            was_created, self._is_created = self._is_created, True
            return [] if was_created and self.is_joining else [event]
        if not isinstance(event.get("index"), int):
            return [event]
        index = event["index"] + self._earlier_steps
        self._steps = max(self._steps, index + 1)
        if kind == "step.start":
            self._open.add(index)
        elif kind == "step.stop":
            self._open.discard(index)
        return [{**event, "index": index} if self._earlier_steps else event]
