"""How each wire writes a message: its roles, its parts, and the fields that hold them."""

from collections.abc import Mapping, Sequence
from itertools import takewhile
from typing import ClassVar

from sdkguard.wires.gemini_fields import get, parts_of, put, spelled
from sdkguard.wires.values import as_text
from sdkguard.wires.view import Entry, Json, mapping, objects, without

PROMPT_ROLES = ("user", "system", "developer")
TEXT_TYPES = ("text", "input_text", "output_text")
# What the SDKs add to a reply's objects, and applications send back.
ECHOES = frozenset({"parsed", "parsed_arguments", "annotations", "logprobs", "index", "async_", "status"})


class Content:
    """Reads and writes one wire's messages. The defaults suit typed items, of which only some are messages."""

    parts_key: ClassVar[str] = "content"
    result_key: ClassVar[str] = "output"
    roles: ClassVar[tuple[str | None, ...]] = (*PROMPT_ROLES, "assistant", None)
    only_messages: ClassVar[bool] = False  # every item is a message, so a tool can speak in one
    call_fields: ClassVar[tuple[str, ...]] = ()  # where a message has calls beside its parts
    names_speakers: ClassVar[bool] = False  # a message can have a `name`
    media_in_results: ClassVar[bool] = False  # a result has a place of its own for attachments of any kind
    fields: ClassVar[
        Mapping[str, str]
    ] = {}  # that the API defines, by an item's kind or by the path to an object in it

    def key(self, entry: Entry) -> str | None:
        """The field that holds what a message or a result says; None for other items."""
        item = entry.item
        if entry.results:
            is_editable = not entry.results[0].read_only or item.get("type") == "function_call_output"
            return self.result_key if is_editable else None
        is_message = "role" in item and item.get("type") in (None, "message")
        return "content" if is_message or item.get("type") in ("user_input", "model_output") else None

    def text_part(self, text: str, role: str = "user") -> Json:
        return {"type": "text", "text": text}

    def own_media(self, part: Json) -> Json:
        """An image or a file of the other OpenAI wire, as this one spells it; otherwise the part itself."""
        return part

    def prefixed(self, entry: Entry, text: str) -> Json:
        """The message with `text` before what it says."""
        if isinstance(said := entry.item.get("content"), list | tuple):
            return {**entry.item, "content": [self.text_part(text, entry.role), *said]}
        return {**entry.item, "content": text + as_text(said or "")}

    def with_role(self, entry: Entry, role: str) -> Json:
        return {**entry.item, "role": "assistant" if role == "model" else role}

    def as_instructions(self, body: Json, entries: Sequence[Entry]) -> tuple[Sequence[Entry], Json]:
        """Where no message has the system role: the first of these that can be instructions, and what to set."""
        return (), {}

    def flattened(self, item: Json) -> Json:
        """The message with one string for its text parts, where hosts of text-only models often take no list."""
        return item

    def ends_in_speech(self, item: Json) -> bool:
        """Whether an item of the model's ends with its own words or thoughts, and not with a hosted tool."""
        return "role" in item or item.get("type") in ("model_output", "thought")

    def is_echo(self, item: Json, key: str) -> bool:
        """Whether a field is one of `ECHOES` that the API does not define for a request."""
        return key in ("parsed", "parsed_arguments", "async_") or (key == "status" and item.get("type") == "reasoning")

    def is_defined(self, item: Json, keys: Sequence[str]) -> bool:
        """Whether the API has the field at the end of these keys. In an item of an unknown kind, any field may be."""
        kind = item.get("type") or item.get("role")
        known = self.fields.get(str(kind) if len(keys) == 1 else ".".join(keys[:-1]))
        return known is None or keys[-1] in known.split()

    def completed(self, entry: Entry, field: str) -> Json:
        """The item with `field` filled in, if it lacks it and only one value is possible."""
        return entry.item


class ChatContent(Content):
    result_key = "content"
    roles = (*PROMPT_ROLES, "assistant", "tool")
    only_messages = names_speakers = True
    call_fields = ("tool_calls", "function_call")
    fields: ClassVar[Mapping[str, str]] = {
        **dict.fromkeys(PROMPT_ROLES, "role content name"),
        "assistant": "role content name tool_calls function_call refusal audio",
        "tool": "role content tool_call_id",
        "tool_calls.*": "id type function custom",
        "tool_calls.*.function": "name arguments",
        "content.*": "type text refusal image_url input_audio file",
    }

    def key(self, entry: Entry) -> str | None:
        return "content"

    def own_media(self, part: Json) -> Json:
        if part.get("type") == "input_image" and isinstance(part.get("image_url"), str):
            detail = {"detail": part["detail"]} if part.get("detail") else {}
            return {"type": "image_url", "image_url": {"url": part["image_url"], **detail}}
        is_file = part.get("type") == "input_file" and "file_url" not in part
        return {"type": "file", "file": without(part, "type")} if is_file else part

    def flattened(self, item: Json) -> Json:
        if isinstance(parts := item.get("content"), list | tuple):
            if all(mapping(part).keys() == {"type", "text"} and isinstance(part["text"], str) for part in parts):
                return {**item, "content": "\n".join(part["text"] for part in parts)}
        return item

    def is_echo(self, item: Json, key: str) -> bool:
        return key in ECHOES

    def completed(self, entry: Entry, field: str) -> Json:
        calls = [call.piece for call in entry.calls]
        if field != "type" or all(call.get("type") for call in calls):
            return entry.item
        typed = [{**c, "type": c.get("type") or ("custom" if "custom" in c else "function")} for c in calls]
        return {**entry.item, "tool_calls": typed}


class ResponsesContent(Content):
    fields: ClassVar[Mapping[str, str]] = {
        **dict.fromkeys((*PROMPT_ROLES, "assistant", "message"), "type role content id status phase"),
        "content.*": "type text refusal annotations logprobs detail image_url file_id file_url file_data filename",
    }

    def text_part(self, text: str, role: str = "user") -> Json:
        return {"type": "output_text" if role == "model" else "input_text", "text": text}

    def own_media(self, part: Json) -> Json:
        if part.get("type") == "image_url":
            image = mapping(part.get("image_url"))
            url = image.get("url", part.get("image_url"))
            return {"type": "input_image", "image_url": url, "detail": image.get("detail") or "auto"}
        is_file = part.get("type") == "file" and isinstance(part.get("file"), dict)
        return {"type": "input_file", **part["file"]} if is_file else part

    def completed(self, entry: Entry, field: str) -> Json:
        item = entry.item
        content, spoken = item.get("content"), item.get("role") == "assistant"
        if field == "type" and spoken and not item.get("type"):
            parts = [self.text_part(content, entry.role)] if isinstance(content, str) else content
            return {**item, "type": "message", "content": parts}
        if field == "status" and not item.get("status") and (spoken or entry.calls or entry.results):
            return {**item, "status": "completed"}
        bare = [part for part in objects(content) if part.get("type") == "output_text" and part.get(field) is None]
        if field == "annotations" and bare:
            return {**item, "content": [{**part, field: []} if part in bare else part for part in objects(content)]}
        return item


class InteractionsContent(Content):
    result_key = "result"

    def with_role(self, entry: Entry, role: str) -> Json:
        return {**entry.item, "type": "model_output" if role == "model" else f"{role}_input"}


class GeminiContent(Content):
    parts_key = "parts"
    roles = ("user", "model", None)
    only_messages = media_in_results = True
    fields: ClassVar[Mapping[str, str]] = dict.fromkeys(("user", "model"), "role parts")

    def text_part(self, text: str, role: str = "user") -> Json:
        return {"text": text}

    def prefixed(self, entry: Entry, text: str) -> Json:
        return {**entry.item, "parts": [{"text": text}, *parts_of(entry.item)]}

    def with_role(self, entry: Entry, role: str) -> Json:
        if role == "tool" and not entry.calls:
            return {**entry.item, "role": "user", "parts": _as_responses(entry)}
        return {**entry.item, "role": "model" if role == "model" or entry.calls else "user"}

    def as_instructions(self, body: Json, entries: Sequence[Entry]) -> tuple[Sequence[Entry], Json]:
        texts = list(takewhile(lambda entry: all("text" in part for part in parts_of(entry.item)), entries))
        given = mapping(get(body, "systemInstruction"))
        parts = [part for content in (given, *(entry.item for entry in texts)) for part in parts_of(content)]
        return texts, {spelled(body, "systemInstruction"): {**given, "parts": parts}} if texts else {}

    def ends_in_speech(self, item: Json) -> bool:
        return not any(get(part, "functionResponse") for part in parts_of(item)[-1:])


def _as_responses(entry: Entry) -> list[Json]:
    """The parts, with their text moved into a function response. The pairing rules then find its call."""
    texts = [part["text"] for part in parts_of(entry.item) if isinstance(part.get("text"), str)]
    parts = [part for part in parts_of(entry.item) if not isinstance(part.get("text"), str)]
    if not texts:
        return parts
    if not entry.results:
        return [{"functionResponse": {"response": {"output": "\n".join(texts)}}}, *parts]
    last = entry.results[-1]
    response = {"output": last.value, "text": "\n".join(texts)}
    noted = put(last.piece, "functionResponse", {**get(last.piece, "functionResponse"), "response": response})
    return [noted if part is last.piece else part for part in parts]
