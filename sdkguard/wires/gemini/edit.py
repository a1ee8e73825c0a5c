"""Applies reply rules to generateContent replies and chunks, which have the same shape."""

from collections.abc import Callable

from sdkguard.wires.editing import Changes, Editor, Kind, Speech, changed_call
from sdkguard.wires.gemini.fragments import FragmentedCall, is_fragment
from sdkguard.wires.gemini_fields import get, parts_of
from sdkguard.wires.view import Json, index_of, mapping, objects, without

_FINISH = {"stop": "STOP", "length": "MAX_TOKENS", "content_filter": "SAFETY"}


class GeminiEditor(Editor):
    def __init__(self, new_changes: Callable[[], Changes], body: Json) -> None:
        super().__init__(new_changes, body)
        count = get(mapping(get(body, "generationConfig")), "candidateCount")
        self._count = count if isinstance(count, int) else 1
        self._candidates = {0: _Candidate(self.new_changes())}
        self._head: Json = {}  # the fields that every chunk repeats

    @property
    def wants_text(self) -> bool:
        return self._candidates[0].speech.wants_text or self._candidates[0].call is not None

    def whole(self, reply: Json) -> Json:
        return self._edited(reply, closing=True)

    def feed(self, event: Json) -> list[Json]:
        self._head = {key: event[key] for key in ("modelVersion", "responseId") if key in event}
        edited, states = self._edited(event, closing=False), self._candidates.values()
        all_done = sum(state.finished for state in states) >= max(self._count, len(states))
        self.stopped = all_done and self.has_ended
        return [edited] if edited is event or edited["candidates"] else []

    def flush(self) -> list[Json]:
        open_ones = [{"index": index} for index, state in self._candidates.items() if not state.is_over]
        rests = self.whole({"candidates": open_ones})["candidates"]
        return [{**self._head, "candidates": [rest]} for rest in rests if "content" in rest]

    def _edited(self, event: Json, *, closing: bool) -> Json:
        given, candidates = objects(event.get("candidates")), []
        for position, candidate in enumerate(given):
            index = index_of(candidate, position)
            if index not in self._candidates:
                self._candidates[index] = _Candidate(self.new_changes())
            state = self._candidates[index]
            if not state.is_over:
                candidates.append(state.edited(candidate, closing=closing or bool(candidate.get("finishReason"))))
        return event if candidates == given else {**event, "candidates": candidates}


class _Candidate:
    def __init__(self, changes: Changes) -> None:
        self.changes, self.speech = changes, Speech(changes)
        self.finished = False
        self.call: FragmentedCall | None = None  # rules get its arguments once they are whole

    @property
    def is_over(self) -> bool:
        """Only a rule's ending is final: more text may follow a host's finish reason."""
        return self.finished and self.changes.ending is not None

    def edited(self, candidate: Json, *, closing: bool) -> Json:
        content = mapping(candidate.get("content"))
        given = parts_of(content)
        parts: list[Json] = []
        for part in given:
            if not self.changes.ending:
                self._add(parts, part)
        if closing:
            _add_text(parts, self.speech.close())
            parts += self._released()
        if ending := self.changes.ending:
            candidate = {**without(candidate, "finishMessage", "continuationToken"), "finishReason": _FINISH[ending]}
        self.finished = self.finished or closing or bool(ending)
        if parts == given and not ending:
            return candidate
        # The SDK's chats drop a turn that has a chunk without parts.
        return {**candidate, "content": {"role": "model", **content, "parts": parts or [{"text": ""}]}}

    def _add(self, parts: list[Json], part: Json) -> None:
        text, call = part.get("text"), part.get("functionCall")
        if text == "":
            parts.append(part)
        elif isinstance(text, str):
            *before, (_, said) = self.speech.say(_kind(part), text)
            _add_text(parts, before)
            parts += [{**part, "text": said}] if said or not self.changes.ending else []
        else:
            _add_text(parts, self.speech.close())
            if not self.changes.ending:
                parts += self._calls(part, call) if isinstance(call, dict) else [part]

    def _calls(self, part: Json, call: Json) -> list[Json]:
        before = self._released() if call.get("name") else []
        if not is_fragment(call):
            return before + self._whole_call(part)
        if self.changes.wants.isdisjoint(("calls", "arguments")):
            named = {"name": self.changes.name(name)} if isinstance(name := call.get("name"), str) else {}
            return [{**part, "functionCall": {**call, **named}}]
        if call.get("name"):
            self.call = FragmentedCall(part)
        elif self.call:
            self.call.add(call)
        return before + ([] if call.get("willContinue") else self._released())

    def _released(self) -> list[Json]:
        call, self.call = self.call, None
        return self._whole_call(call.part()) if call else []

    def _whole_call(self, part: Json) -> list[Json]:
        call = changed_call(self.changes, part["functionCall"], "args")
        return [] if call is None else [{**part, "functionCall": call}]


def _kind(part: Json) -> Kind:
    return "reasoning" if part.get("thought") else "text"


def _add_text(parts: list[Json], said: list[tuple[Kind, str]]) -> None:
    """What was held back joins the last part if it can, so that it stays in front of that part's signature."""
    for kind, text in said:
        if parts and isinstance(parts[-1].get("text"), str) and _kind(parts[-1]) == kind:
            parts[-1] = {**parts[-1], "text": parts[-1]["text"] + text}
        else:
            parts.append({"text": text, "thought": True} if kind == "reasoning" else {"text": text})
