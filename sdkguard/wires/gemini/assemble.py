"""Adds generateContent chunks up to a whole reply."""

from io import StringIO

from sdkguard.wires.gemini.fragments import FragmentedCall, is_fragment
from sdkguard.wires.gemini_fields import parts_of, with_parts
from sdkguard.wires.steps import Assembler
from sdkguard.wires.view import Json, index_of, mapping, objects

_UNSIGNED = frozenset({"text", "thought"})


class GeminiAssembler(Assembler):
    def __init__(self) -> None:
        self._reply: Json = {}
        self._candidates = {0: _Candidate()}

    def add(self, event: Json) -> None:
        self._reply |= event
        for position, given in enumerate(objects(event.get("candidates"))):
            index = index_of(given, position)
            (self._candidates.get(index) or self._candidates.setdefault(index, _Candidate())).add(given)

    def add_text(self, text: str) -> None:
        self._candidates[0].say(text, is_thought=False)

    def reply(self) -> Json:
        replies = (with_parts({}, each.parts(), each.fields) for each in self._candidates.values())
        return {**self._reply, "candidates": [reply["candidates"][0] for reply in replies]}


class _Candidate:
    """Joins runs of unsigned text, and the fragments of a call. A signed part must stay as it was issued."""

    def __init__(self) -> None:
        self.fields: Json = {}
        self._parts: list[Json | FragmentedCall | tuple[bool, StringIO]] = []
        self._call: FragmentedCall | None = None

    def add(self, candidate: Json) -> None:
        self.fields |= candidate
        for part in parts_of(mapping(candidate.get("content"))):
            call = part.get("functionCall")
            if isinstance(part.get("text"), str) and part.keys() <= _UNSIGNED:
                self.say(part["text"], is_thought=bool(part.get("thought")))
            elif not isinstance(call, dict):
                self._parts.append(part)
            elif call.get("name"):
                self._call = FragmentedCall(part) if is_fragment(call) else None
                self._parts.append(self._call or part)
            elif self._call:
                self._call.add(call)

    def say(self, text: str, *, is_thought: bool) -> None:
        run = self._parts[-1] if self._parts else None
        if type(run) is not tuple or run[0] != is_thought:
            self._parts.append(run := (is_thought, StringIO()))
        run[1].write(text)

    def parts(self) -> list[Json]:
        return [_whole(part) for part in self._parts]


def _whole(part: Json | FragmentedCall | tuple[bool, StringIO]) -> Json:
    if isinstance(part, tuple):
        return {"text": part[1].getvalue(), **({"thought": True} if part[0] else {})}
    return part.part() if isinstance(part, FragmentedCall) else part
