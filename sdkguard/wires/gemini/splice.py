"""Joins the rounds of a generateContent stream, and leaves out their hidden calls."""

from collections.abc import Collection, Sequence

from sdkguard.wires.gemini_fields import candidate_of, reply_parts, says_something, with_parts
from sdkguard.wires.steps import Splicer
from sdkguard.wires.tooling import summed
from sdkguard.wires.view import Json, without


class HiddenCallFilter:
    """Takes the hidden calls out of one round's parts, and promotes their signature onto the first call left."""

    def __init__(self) -> None:
        self.removed = False
        self.signature: str | None = None  # still looking for a part to carry it
        self._has_survivor = False
        self._in_hidden = False

    def sift(self, parts: list[Json], hidden: Collection[str]) -> list[Json]:
        kept: list[Json] = []
        heir = None
        for part in parts:
            call = part.get("functionCall")
            if isinstance(call, dict):
                if call.get("name"):  # else it is a fragment of the call before it
                    self._in_hidden = call["name"] in hidden
                if self._in_hidden:
                    self.removed = True
                    self.signature = self.signature or part.get("thoughtSignature")
                    continue
                if not self._has_survivor:
                    self._has_survivor, heir = True, len(kept)
            kept.append(part)
        if heir is not None and self.signature and not kept[heir].get("thoughtSignature"):
            kept[heir] = {**kept[heir], "thoughtSignature": self.signature}
        if self._has_survivor:
            self.signature = None
        return kept


def closing_part(signature: str | None) -> Json:
    return {"text": "", "thoughtSignature": signature} if signature else {"text": ""}


def total_usage(replies: Sequence[Json]) -> Json:
    outputs = ("candidatesTokenCount", "thoughtsTokenCount")
    usage = summed([reply.get("usageMetadata") for reply in replies], outputs, ("totalTokenCount",))
    return {"usageMetadata": usage} if usage else {}


class GeminiSplicer(Splicer):
    """The SDK's chats drop a turn that has a chunk without parts or no finish reason, so it writes neither."""

    def __init__(self, hidden: Collection[str]) -> None:
        super().__init__(hidden)
        self._sieve = HiddenCallFilter()
        self._earlier: list[Json] = []
        self._has_output = False
        self._last_parts: list[Json] = []

    @property
    def wants_text(self) -> bool:
        return self.active or not self._has_output

    def feed(self, event: Json) -> list[Json]:
        parts = self._sieve.sift(reply_parts(event), self.hidden)
        self.active = self.active or self._sieve.removed
        has_output = any(says_something(p) or p.get("thoughtSignature") or "functionCall" in p for p in parts)
        self._has_output = self._has_output or has_output
        if not self.active or event.get("error"):
            return [event]
        if candidate_of(event).get("finishReason") and any("functionCall" in part for part in parts):
            # They stay in the last chunk: older SDKs' automatic function calling looks at no other.
            self._last_parts += parts
            return []
        if not has_output:
            return []
        # The SDK would resume from a checkpoint's token with a history that lacks the hidden rounds.
        chunk = with_parts(
            event, parts, without(candidate_of(event), "finishReason", "finishMessage", "continuationToken")
        )
        return [{**chunk, **total_usage([*self._earlier, event])} if event.get("usageMetadata") else chunk]

    def next_round(self, reply: Json) -> None:
        super().next_round(reply)
        self._earlier.append(reply)
        self._sieve = HiddenCallFilter()

    def close(self, merged: Json, *, finished: bool) -> list[Json]:
        if self._last_parts:
            return [with_parts(merged, self._last_parts)]
        if not (self.active and finished):
            return []
        # A reply that says nothing has, as its only part, the signature of whichever round had one last.
        unsent = [] if self._has_output else [part for part in reply_parts(merged) if not says_something(part)]
        return [with_parts(merged, unsent or [closing_part(self._sieve.signature)])]
