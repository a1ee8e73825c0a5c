"""generateContent replies and stream chunks. Replies are always in camelCase."""

from sdkguard.wires.gemini.assemble import GeminiAssembler
from sdkguard.wires.gemini.edit import GeminiEditor
from sdkguard.wires.gemini.rewrite import GeminiRewriter
from sdkguard.wires.gemini_fields import candidate_of, get, reply_parts, says_something, with_parts
from sdkguard.wires.replies import Carries, Replies, TextReader, text_carries
from sdkguard.wires.steps import Mender
from sdkguard.wires.view import Json, mapping, objects, without

_MALFORMED = ("MALFORMED_FUNCTION_CALL", "MALFORMED_RESPONSE", "UNEXPECTED_TOOL_CALL")
# Safety blocks, MAX_TOKENS and CONTINUATION mean something to the caller, so they are not here.
_WORTH_A_RETRY = (None, "STOP", *_MALFORMED)
_UNSIGNED = "MISSING_THOUGHT_SIGNATURE"  # a refusal that comes with status 200


class GeminiMender(Mender):
    """One chunk without parts makes the SDK's chats drop the whole turn from their history."""

    _has_output = False

    @property
    def wants_text(self) -> bool:
        return not self._has_output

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
    rewriter = GeminiRewriter
    mender, editor, assembler = GeminiMender, GeminiEditor, GeminiAssembler
    choices_key = "candidates"
    resume_key = "continuationToken"
    usage_keys = ("usageMetadata", "promptTokenCount", "candidatesTokenCount")

    def is_structured(self, body: Json) -> bool:
        config = mapping(get(body, "generationConfig"))
        return get(config, "responseMimeType") not in (None, "text/plain") or bool(get(config, "responseFormat"))

    def items(self, reply: Json) -> list[Json]:
        parts = reply_parts(reply)
        return [{"role": "model", "parts": [p for p in parts if p != {"text": ""}] or parts}] if parts else []

    def failure(self, event: Json) -> object:
        if candidate_of(event).get("finishReason") == _UNSIGNED and not any(map(says_something, reply_parts(event))):
            return {"message": _UNSIGNED}
        return event.get("error")

    def pause_token(self, reply: Json) -> str | None:
        candidate = candidate_of(reply)
        token = candidate.get("continuationToken")
        return token if candidate.get("finishReason") == "CONTINUATION" and isinstance(token, str) else None

    def text_reader(self) -> TextReader:
        return _plain_text

    def carries(self, event: Json) -> Carries:
        most = Carries.OUTPUT if mapping(event.get("promptFeedback")).get("blockReason") else Carries.NOTHING
        for candidate in objects(event.get("candidates")):
            if candidate.get("finishReason") not in _WORTH_A_RETRY or candidate.get("continuationToken"):
                return Carries.OUTPUT
            for part in objects(mapping(candidate.get("content")).get("parts")):
                if (most := max(most, _part_carries(part))) is Carries.OUTPUT:
                    return most
        return most

    def is_malformed(self, ending: Json) -> bool:
        return candidate_of(ending).get("finishReason") in _MALFORMED

    def is_opening(self, event: Json) -> bool:
        return self.carries(event) is Carries.NOTHING

    def finishes(self, event: Json) -> bool:
        return bool(candidate_of(event).get("finishReason") or mapping(event.get("promptFeedback")).get("blockReason"))


def _part_carries(part: Json) -> Carries:
    if not says_something(part):
        return Carries.NOTHING
    if says_something(without(part, "text")):
        return Carries.REASONING if part.get("thought") and "functionCall" not in part else Carries.OUTPUT
    return Carries.REASONING if part.get("thought") else text_carries(part["text"])


def _plain_text(frame: Json) -> str | None:
    try:
        (candidate,) = frame["candidates"]
        (part,) = candidate["content"]["parts"]
        is_plain = len(part) == 1 and not ("finishReason" in candidate or candidate.get("index") or "error" in frame)
        return text if is_plain and type(text := part["text"]) is str else None
    except (AttributeError, KeyError, TypeError, ValueError):
        return None
