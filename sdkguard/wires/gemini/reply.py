"""generateContent replies and stream chunks. Replies are always in camelCase."""

from collections.abc import Sequence
from itertools import groupby

from sdkguard.view import Json, mapping, objects, without
from sdkguard.wires.gemini.fields import candidate_of, reply_parts, says_something, with_parts
from sdkguard.wires.gemini.fragments import joined_calls
from sdkguard.wires.replies import Mender, Replies, TextMap

# Safety blocks, MAX_TOKENS and CONTINUATION mean something to the caller, so they are not here.
_WORTH_A_RETRY = (None, "STOP", "MALFORMED_FUNCTION_CALL", "MALFORMED_RESPONSE", "UNEXPECTED_TOOL_CALL")
_UNSIGNED = "MISSING_THOUGHT_SIGNATURE"  # a refusal that comes with status 200


class GeminiMender(Mender):
    """One chunk without parts makes the SDK's chats drop the whole turn from their history."""

    _has_output = False

    def mend(self, event: Json) -> Json:
        if reply_parts(event):
            self._has_output = True
            return event
        candidate = candidate_of(event)
        refused = event.get("error") or mapping(event.get("promptFeedback")).get("blockReason")
        several = candidate.get("index") or len(objects(event.get("candidates"))) > 1
        finish = candidate.get("finishReason")
        if refused or several or not (finish is None or (finish in ("STOP", "MAX_TOKENS") and self._has_output)):
            return event
        self.found("a chunk had no parts")
        return with_parts(event, [{"text": ""}])


class GeminiReplies(Replies):
    mender = GeminiMender
    resume_key = "continuationToken"
    usage_keys = ("usageMetadata", "promptTokenCount", "candidatesTokenCount")

    def items(self, reply: Json) -> list[Json]:
        parts = reply_parts(reply)
        return [{"role": "model", "parts": [p for p in parts if p != {"text": ""}] or parts}] if parts else []

    def assemble(self, events: Sequence[Json]) -> Json:
        reply: Json = {}
        candidate: Json = {}
        parts: list[Json] = []
        for event in events:
            if not candidate_of(event).get("index"):
                reply |= event
                candidate |= candidate_of(event)
                parts += reply_parts(event)
        return with_parts(reply, _joined_texts(joined_calls(parts)), candidate)

    def failure(self, event: Json) -> object:
        if candidate_of(event).get("finishReason") == _UNSIGNED and not any(map(says_something, reply_parts(event))):
            return {"message": _UNSIGNED}
        return event.get("error")

    def pause_token(self, reply: Json) -> str | None:
        candidate = candidate_of(reply)
        token = candidate.get("continuationToken")
        return token if candidate.get("finishReason") == "CONTINUATION" and isinstance(token, str) else None

    def is_empty(self, reply: Json) -> bool:
        return not reply.get("error") and not self.is_output(reply)

    def is_plain(self, frame: Json) -> bool:
        try:
            (candidate,) = frame["candidates"]
            (part,) = candidate["content"]["parts"]
            return len(part) == 1 and "text" in part and "finishReason" not in candidate and "error" not in frame
        except (KeyError, TypeError, ValueError):
            return False

    def plain_text(self, event: Json) -> str | None:
        candidate = event["candidates"][0]
        text = candidate["content"]["parts"][0]["text"]
        return text if type(text) is str and not candidate.get("index") else None

    def is_output(self, event: Json) -> bool:
        candidates = objects(event.get("candidates"))
        return bool(mapping(event.get("promptFeedback")).get("blockReason")) or any(
            candidate.get("finishReason") not in _WORTH_A_RETRY
            or candidate.get("continuationToken")
            or any(map(says_something, objects(mapping(candidate.get("content")).get("parts"))))
            for candidate in candidates
        )

    def finishes(self, event: Json) -> bool:
        return bool(candidate_of(event).get("finishReason") or mapping(event.get("promptFeedback")).get("blockReason"))

    def map_text(self, event: Json, delta: TextMap, whole: TextMap) -> Json:
        parts = reply_parts(event)
        mapped = [{**p, "text": delta(p["text"])} if _says_text(p) else p for p in parts]
        return event if mapped == parts else with_parts(event, mapped)

    def text_event(self, template: Json, text: str) -> Json:
        return with_parts(template, [{"text": text}], without(candidate_of(template), "finishReason"))


def _says_text(part: Json) -> bool:
    return isinstance(part.get("text"), str) and part["text"] != "" and not part.get("thought")


def _joined_texts(parts: list[Json]) -> list[Json]:
    """Joins runs of unsigned text. A signed part must stay as it was issued."""

    def kind(part: Json) -> bool | None:
        return bool(part.get("thought")) if isinstance(part.get("text"), str) and part.keys() <= _PLAIN else None

    joined: list[Json] = []
    for is_thought, group in groupby(parts, kind):
        run = list(group)
        joined += run if is_thought is None else [{**run[0], "text": "".join(part["text"] for part in run)}]
    return joined


_PLAIN = frozenset({"text", "thought"})
