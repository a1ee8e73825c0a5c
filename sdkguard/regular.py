"""Most histories have nothing wrong with them. One quick pass proves that, and saves reading them into entries.

Only openai's wires need it: beside google-genai's own costs, reading a history is nothing.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any

from sdkguard.view import Entry, Json
from sdkguard.wires.base import MOST_ITEMS, Wire
from sdkguard.wires.placeholders import UNKNOWN_TOOL

# The rules that can find nothing in a regular history, unless they are given details besides these.
_SETTLED: dict[str, set[str]] = {
    "result-not-adjacent": set(),
    "duplicate-result": set(),
    "result-without-call": set(),
    "call-without-result": set(),
    "result-mismatch": set(),
    "empty-tool-calls": {""},
    "empty-content": {"null"},
    "duplicate-call-id": {"in a step"},
    "reasoning-without-follower": {"alone", "follower without id"},
}
_ASKERS = ("user", "system", "developer")


class Regular(Sequence[Entry]):
    """The entries of a regular history. They are read when something first asks for them."""

    def __init__(self, wire: Wire, body: Json) -> None:
        self._wire, self._items = wire, list(body[wire.key])
        self._read: list[Entry] | None = None

    def read(self) -> list[Entry]:
        if self._read is None:
            self._read = self._wire.entries({self._wire.key: self._items})
        return self._read

    def in_passing(self) -> Iterable[Entry]:
        """For one look at each. Entries that are not kept cost the garbage collector nothing, but have no origin."""
        return map(self._wire.read, self._items) if self._read is None else self._read

    def __len__(self) -> int:
        return len(self._items)

    def __getitem__(self, at: Any) -> Any:
        return self.read()[at]

    def __iter__(self) -> Iterator[Entry]:
        return iter(self.read())

    def __reversed__(self) -> Iterator[Entry]:
        return reversed(self.read())


def entries_of(wire: Wire, body: Json) -> Sequence[Entry]:
    return Regular(wire, body) if is_regular(wire, body) else wire.entries(body)


def in_passing(entries: Sequence[Entry]) -> Iterable[Entry]:
    return entries.in_passing() if type(entries) is Regular else entries


def is_regular(wire: Wire, body: Json) -> bool:
    history, test = body.get(wire.key), _TESTS.get(wire.name)
    try:
        return test is not None and isinstance(history, list) and len(history) <= MOST_ITEMS and test(history)
    except LookupError:  # a field is missing, or a result has no call
        return False


def is_settled(rule: str, details: Sequence[str]) -> bool:
    return rule in _SETTLED and _SETTLED[rule].issuperset(details)


def _is_regular_chat(messages: list[Any]) -> bool:
    """Each message has content or calls, and the calls' results follow at once and in order."""
    waiting: list[str] = []  # the next one last
    for message in messages:
        if type(message) is not dict:
            return False
        role, calls = message["role"], message.get("tool_calls")
        if calls is None:
            if message["content"] is None:
                return False
            if role == "tool":
                if type(answered := message["tool_call_id"]) is not str or answered != waiting.pop():
                    return False
            elif waiting or not (role == "assistant" or role in _ASKERS):
                return False
            continue
        if waiting or role != "assistant" or type(calls) is not list:
            return False
        for call in calls:
            if type(call) is not dict or type(function := call["function"]) is not dict:
                return False
            if type(called := call["id"]) is not str or not called or type(name := function["name"]) is not str:
                return False
            if name == UNKNOWN_TOOL:
                return False
            waiting.append(called)
        if len(calls) != 1:
            if not calls or len(set(waiting)) < len(calls):
                return False
            waiting.reverse()
    return not waiting


def _is_regular_responses(items: list[Any]) -> bool:
    """Only messages, reasoning that leads to an item with an id, and function calls whose results follow in order."""
    waiting: list[str] = []
    answered = 0
    reasoned = False
    for item in items:
        if type(item) is not dict:
            return False
        kind = item.get("type")
        if kind == "function_call":
            if answered or type(called := item["call_id"]) is not str or type(name := item["name"]) is not str:
                return False
            # The limit keeps this linear.
            if not called or name == UNKNOWN_TOOL or called in waiting or len(waiting) > 128:
                return False
            waiting.append(called)
        elif kind == "function_call_output":
            if type(called := item["call_id"]) is not str or called != waiting[answered] or item["output"] is None:
                return False
            answered += 1
            if answered == len(waiting):
                waiting.clear()
                answered = 0
        elif waiting:
            return False
        elif kind == "reasoning":
            reasoned = True
            continue
        else:
            role = item["role"] if kind is None or kind == "message" else None
            if item["content"] is None or (role != "assistant" and (reasoned or role not in _ASKERS)):
                return False
        if reasoned:
            if not item["id"]:
                return False
            reasoned = False
    return not (waiting or reasoned)


_TESTS: dict[str, Callable[[list[Any]], bool]] = {
    "openai-chat": _is_regular_chat,
    "openai-responses": _is_regular_responses,
}
