"""Joins a second attempt to a chat stream that has shown only reasoning."""

from sdkguard.wires.attempts import Joiner
from sdkguard.wires.view import Json, mapping, objects, without


class ChatJoiner(Joiner):
    def __init__(self) -> None:
        self._head: Json = {}  # what identifies the caller's stream
        self._has_role: set[str] = set()  # by choice
        self._details = 0  # how many entries of reasoning_details the caller has,
        self._earlier_details = 0  # and how many of them are from earlier attempts

    def next_attempt(self) -> list[Json]:
        self._earlier_details = self._details
        return super().next_attempt()

    def feed(self, event: Json) -> list[Json]:
        if not self._head.get("id"):
            self._head = {key: event[key] for key in ("id", "created") if key in event}
        given = objects(event.get("choices"))
        choices = list(map(self._choice, given))
        if not self.is_joining:
            return [event]
        return [{**event, **self._head, **({"choices": choices} if given else {})}]

    def _choice(self, choice: Json) -> Json:
        """The SDK's accumulator would join a repeated role, and fuse details that share an index."""
        delta = mapping(choice.get("delta"))
        if "role" not in delta and "reasoning_details" not in delta:
            return choice
        if delta.get("role"):
            if (index := repr(choice.get("index"))) in self._has_role:
                delta = without(delta, "role")
            self._has_role.add(index)
        if details := objects(delta.get("reasoning_details")):
            delta = {**delta, "reasoning_details": [self._renumbered(detail) for detail in details]}
        return {**choice, "delta": delta}

    def _renumbered(self, detail: Json) -> Json:
        if not isinstance(detail.get("index"), int):
            return detail
        index = detail["index"] + self._earlier_details
        self._details = max(self._details, index + 1)
        return {**detail, "index": index}
