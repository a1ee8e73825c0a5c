"""Notices a model that goes round in circles, so that more rounds would only cost money."""

import json
from collections import Counter

from sdkguard.wires.sse import parse_json
from sdkguard.wires.view import Call

_TOO_OFTEN = 3


class Repeats:
    """Counts the hidden calls of one call of the application. A tool whose result changes is making progress."""

    def __init__(self) -> None:
        self._seen: Counter[tuple[str | None, str, str]] = Counter()

    def add(self, call: Call, result: str) -> None:
        arguments = parse_json(call.args or "{}") if isinstance(call.args, str) else call.args
        self._seen[call.name, json.dumps(call.args if arguments is None else arguments, sort_keys=True), result] += 1

    @property
    def is_stuck(self) -> bool:
        return any(count >= _TOO_OFTEN for count in self._seen.values())
