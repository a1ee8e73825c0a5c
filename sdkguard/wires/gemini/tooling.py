"""Hidden tools in generateContent requests, replies and streams."""

from collections.abc import Collection, Sequence
from typing import Any

from sdkguard.wires.gemini_fields import candidate_of, get, put, reply_parts, says_something, spelled, with_parts
from sdkguard.wires.steps import Splicer
from sdkguard.wires.tooling import Tooling, summed
from sdkguard.wires.view import Json, mapping, objects, without


class _Sieve:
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


def _closing(signature: str | None) -> Json:
    return {"text": "", "thoughtSignature": signature} if signature else {"text": ""}


def _usage(replies: Sequence[Json]) -> Json:
    outputs = ("candidatesTokenCount", "thoughtsTokenCount")
    usage = summed([reply.get("usageMetadata") for reply in replies], outputs, ("totalTokenCount",))
    return {"usageMetadata": usage} if usage else {}


class GeminiSplicer(Splicer):
    """The SDK's chats drop a turn that has a chunk without parts or no finish reason, so it writes neither."""

    def __init__(self, hidden: Collection[str]) -> None:
        super().__init__(hidden)
        self._sieve = _Sieve()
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
        return [{**chunk, **_usage([*self._earlier, event])} if event.get("usageMetadata") else chunk]

    def next_round(self, reply: Json) -> None:
        super().next_round(reply)
        self._earlier.append(reply)
        self._sieve = _Sieve()

    def close(self, merged: Json, *, finished: bool) -> list[Json]:
        if self._last_parts:
            return [with_parts(merged, self._last_parts)]
        if not (self.active and finished):
            return []
        # A reply that says nothing has, as its only part, the signature of whichever round had one last.
        unsent = [] if self._has_output else [part for part in reply_parts(merged) if not says_something(part)]
        return [with_parts(merged, unsent or [_closing(self._sieve.signature)])]


class GeminiTooling(Tooling):
    splicer = GeminiSplicer

    def names(self, body: Json) -> set[Any]:
        declared = (each for tool in objects(body.get("tools")) for each in objects(get(tool, "functionDeclarations")))
        return {name for each in declared if isinstance(name := each.get("name"), str)}

    def declared(self, body: Json, tools: Sequence[Json]) -> Json:
        ours = [{**without(tool, "parameters"), "parametersJsonSchema": tool["parameters"]} for tool in tools]
        theirs = [body["tools"]] if isinstance(body.get("tools"), dict) else objects(body.get("tools"))
        for at, tool in enumerate(theirs):
            # Vertex takes only one tool that holds functions.
            if declarations := objects(get(tool, "functionDeclarations")):
                return {
                    "tools": [*theirs[:at], put(tool, "functionDeclarations", declarations + ours), *theirs[at + 1 :]]
                }
        return {"tools": [*theirs, {"functionDeclarations": ours}]}

    def switched_off(self, body: Json) -> Json:
        key = spelled(body, "toolConfig")
        return {key: put(mapping(body.get(key)), "functionCallingConfig", {"mode": "NONE"})}

    def obstacle(self, body: Json) -> str | None:
        if get(body, "cachedContent"):
            return "the request uses cached content"
        if get(mapping(get(body, "generationConfig")), "candidateCount") not in (None, 1):
            return "candidate_count is above 1"
        calling = mapping(get(mapping(get(body, "toolConfig")), "functionCallingConfig"))
        forced = calling.get("mode") in ("ANY", "NONE", "any", "none") or get(calling, "allowedFunctionNames")
        return "the function calling mode is set" if forced else None

    def is_cut_off(self, reply: Json) -> bool:
        return candidate_of(reply).get("finishReason") not in (None, "STOP")

    def merge(self, rounds: Sequence[Json], hidden: Collection[str], *, structured: bool) -> Json:
        parts: list[Json] = []
        unplaced: list[str | None] = []  # each round's signature that no call has inherited
        for reply in rounds:
            sieve = _Sieve()
            kept = [part for part in sieve.sift(reply_parts(reply), hidden) if part != {"text": ""}]
            parts = kept if structured else parts + kept
            unplaced.append(sieve.signature)
        if unplaced[-1] or not parts:
            parts.append(_closing(next(filter(None, reversed(unplaced)), None)))
        blocked = mapping(rounds[-1].get("promptFeedback")).get("blockReason")
        candidate = {
            "finishReason": "OTHER" if blocked else "STOP",
            **without(candidate_of(rounds[-1]), "finishMessage"),
        }
        return {**with_parts(rounds[-1], parts, candidate), **_usage(rounds)}
