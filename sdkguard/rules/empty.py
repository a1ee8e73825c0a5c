"""Messages, parts and lists that hold nothing."""

from collections.abc import Iterable, Iterator
from typing import Any

from sdkguard.errors import Refusal
from sdkguard.request import Request
from sdkguard.rules.content import content_key, text_part
from sdkguard.rules.foreign import REASONING_FIELDS, has_unknown_fields, is_foreign
from sdkguard.rules.lessons import likeliest, named_entry, says
from sdkguard.rules.rule import CHAT, GEMINI, INTERACTIONS, RESPONSES, rule
from sdkguard.rules.turns import OPENING
from sdkguard.view import Entry, Json, mapping, without
from sdkguard.wires.chat.fields import sealed, signature_of
from sdkguard.wires.gemini.fields import parts_of, spelled
from sdkguard.wires.placeholders import NO_OUTPUT

NO_TEXT = "(empty message)"
NULL, BLANK_PART, NO_MESSAGES = "null", "blank part", "no messages"
BLANK = tuple(f"blank {role}" for role in ("system", "user", "model", "tool"))
# Hosts contradict each other here: Ollama has wanted "" beside calls, and Claude wants null.
_NULL_WITH_CALLS, _BLANK_WITH_CALLS = "null beside calls", "blank beside calls"
_NULLABLE, _INSTRUCTIONS = "null where the API allows it", "instructions"
_MARKERS = ("thought", "partMetadata", "part_metadata")


@rule(
    wires=(CHAT,),
    errors=[
        "Invalid '….tool_calls': empty array",
        "Empty tool_calls is not supported in message",
        "[] is too short - '….tool_calls'",
        "tool_calls' : minimum number of items is 1",
    ],
)
def empty_tool_calls(request: Request) -> None:
    """An assistant message has `tool_calls: []`, as some compatible servers write it.

    Removes the field.
    """
    for entry in request.entries:
        if (calls := entry.item.get("tool_calls")) is not None and not calls:
            request.replace(entry, without(entry.item, "tool_calls"))
            request.report("removed an empty list of calls", entry)


def _is_blank(value: Any) -> bool:
    return isinstance(value, str) and (not value or value.isspace())


def _is_blank_text(part: Any) -> bool:
    return mapping(part).get("type") in ("text", "input_text", "output_text") and _is_blank(part.get("text") or "")


def _part_fault(part: Json) -> str | None:
    """Gemini takes a signature without text, and ends its own streams with an empty text."""
    held = [value for key, value in part.items() if value is not None and key not in _MARKERS]
    if not held and part.get("thought") is None:
        return NULL
    return BLANK_PART if all(map(_is_blank, held)) else None


def _faults(request: Request, entry: Entry) -> list[str | None]:
    item = entry.item
    if is_foreign(request, entry) or (entry.role == "other" and has_unknown_fields(entry)):
        return []
    if request.wire.name == GEMINI:
        return [_part_fault(part) for part in parts_of(item)] or [NULL]
    if (key := content_key(request, entry)) is None:
        return []
    content, calls = item.get(key), entry.calls or item.get("function_call") or item.get("audio")
    if content is None:
        nullable = item.get("refusal") or item.get("role") == "function"
        return [_NULL_WITH_CALLS if calls else _NULLABLE if nullable else NULL]
    if _is_blank(content) or content in ([], ()):
        return [_BLANK_WITH_CALLS if calls else f"blank {entry.role}"]
    if isinstance(content, list | tuple) and any(map(_is_blank_text, content)):
        return [BLANK_PART]
    return []


def _suspects(request: Request) -> Iterator[Entry]:
    """A quick pass over a long history: nearly every entry has text, or one part that holds something."""
    if request.wire.name != GEMINI and list(request.details) == [NULL]:
        yield from [entry for entry in request.entries if not entry.calls and entry.item.get("content") is None]
        return
    if request.wire.name != GEMINI:
        beside_calls = _NULL_WITH_CALLS in request.details
        for entry in request.entries:
            content = entry.item.get("content")
            if type(content) is str and content and not content.isspace():
                continue
            if content is not None or beside_calls or not entry.calls:
                yield entry
        return
    for entry in request.entries:
        parts = entry.item.get("parts")
        if type(parts) is not list or not parts:
            yield entry
        elif len(parts) > len(entry.calls) + len(entry.results):
            if len(parts) > 1 or type(text := parts[0].get("text")) is not str or not text or text.isspace():
                yield entry


def _instructions(request: Request) -> Json | None:
    found = (request.get(key) for key in ("systemInstruction", "system_instruction"))
    return next((each for each in found if isinstance(each, dict)), None)


def _has_empty_instructions(request: Request) -> bool:
    instructions = _instructions(request) if request.wire.name == GEMINI else None
    return instructions is not None and any(_faults(request, Entry("system", instructions)))


def _only_instructions(request: Request) -> bool:
    if request.wire.name == GEMINI:
        return not request.entries and bool(_instructions(request) or request.on_server)
    return bool(request.entries) and all(entry.role == "system" for entry in request.entries)


def _what_is_empty(refusal: Refusal, request: Request, words: list[str]) -> Iterable[str]:
    found = {fault for entry in request.entries for fault in _faults(request, entry)}
    if _has_empty_instructions(request):
        found.add(_INSTRUCTIONS)
    if _only_instructions(request):
        found.add(NO_MESSAGES)
    if {_NULL_WITH_CALLS, _BLANK_WITH_CALLS} & set(request.details):
        found -= {_NULL_WITH_CALLS, _BLANK_WITH_CALLS}
    if says(refusal, "null", "<nil>", "Missing required", "must contain either"):
        return likeliest(found, [NULL], [_NULLABLE], [_NULL_WITH_CALLS])
    named = named_entry(refusal, request)
    first = [fault for fault in _faults(request, named) if fault and fault != _NULL_WITH_CALLS] if named else []
    if not first and says(refusal, "assistant"):
        first = [NULL, "blank model"]
    elif says(refusal, "system_instruction"):
        first = [_INSTRUCTIONS]
    elif not first and says(refusal, "block", "text parameter"):
        first = [BLANK_PART, _BLANK_WITH_CALLS, "blank user", "blank model"]
    blanks = [*BLANK, BLANK_PART, _NULLABLE, _INSTRUCTIONS]
    return likeliest(found, first, [NULL, NO_MESSAGES], blanks, [_BLANK_WITH_CALLS])


@rule(
    errors=[
        "Invalid value for 'content': expected a string, got null",
        "Invalid type for '….content': expected … but got null",
        "Invalid type for '….output': expected … but got null",
        "Missing required parameter: '….content'",
        "Missing required parameter: '….output'",
        "Invalid '….content': empty array",
        "None is not of type 'string' - '….content'",
        "the message at position … must not be empty",
        "Assistant message must have either content or tool_calls, but not none",
        "Assistant message must contain either 'content' or 'tool_calls'",
        "Invalid assistant message: content or tool_calls must be set",
        "All non-assistant messages must contain 'content'",
        "Each message must have at least one content element",
        "An empty message was provided",
        "invalid message content type: <nil>",
        "text content blocks must be non-empty",
        "text content blocks must contain non-whitespace text",
        "messages must have non-empty content",
        "text content is empty",
        "The text field in the ContentBlock object at … is blank",
        "The content field in the Message object at … is empty",
        "messages: at least one message is required",
        "contents.parts must not be empty",
        "required oneof field 'data' must have one initialized field",
        "contents is not specified",
        "it must include at least one parts field",
        "it has an empty text parameter",
        "it must have a text parameter",
        "at least one contents field is required",
    ],
    learn=_what_is_empty,
    loses="the reasoning of an assistant message that says nothing",
    evidence="recorded traffic",
)
def empty_content(request: Request) -> None:
    """A message, a part or a tool result is null or empty, or there are only system instructions.

    Removes empty parts, then messages that carry nothing. An empty tool result, and an empty user message that the
    model has to answer, get a short placeholder, and so does a message with fields that sdkguard does not know.
    Instructions alone get a short user message. Signatures stay. A message in another API's format is left alone.
    """
    kinds = set(request.details)
    faulty = {entry for entry in _suspects(request) if kinds.intersection(_faults(request, entry))}
    before: Entry | None = None  # the latest entry that stays
    for entry in request.entries if faulty else ():
        if entry in faulty:
            awaited = entry.role == "user" and (before is None or before.role not in ("user", "tool"))
            stays = awaited or has_unknown_fields(entry)
            item = (_filled_parts if request.wire.name == GEMINI else _filled)(request, entry, stays)
            request.replace(entry, *([item] if item else []))
            lossy = not item and any(map(entry.item.get, REASONING_FIELDS))
            request.report("mended empty content" if item else "removed an empty message", entry, lossy=lossy)
            if not item:
                continue
        before = entry
    if _INSTRUCTIONS in kinds and _has_empty_instructions(request):
        _mend_instructions(request)
    if NO_MESSAGES in kinds and _only_instructions(request):
        request.append(request.wire.user(OPENING))
        request.report("added a user message to a request that has only instructions", request.wire.key)


def _filled_parts(request: Request, entry: Entry, stays: bool) -> Json | None:
    parts = [part for part in parts_of(entry.item) if _part_fault(part) not in request.details]
    return {**entry.item, "parts": parts or [{"text": NO_TEXT}]} if parts or stays else None


def _mend_instructions(request: Request) -> None:
    key, instructions = spelled(request.body, "systemInstruction"), _instructions(request) or {}
    if parts := [part for part in parts_of(instructions) if not _part_fault(part)]:
        request.set(key, {**instructions, "parts": parts})
    else:
        request.remove(key)
    request.report("removed empty system instructions", key)


def _filled(request: Request, entry: Entry, stays: bool) -> Json | None:
    item, key = entry.item, content_key(request, entry) or "content"
    content = item.get(key)
    if isinstance(content, list | tuple) and (parts := [part for part in content if not _is_blank_text(part)]):
        return {**item, key: parts}
    if entry.calls or item.get("function_call") or item.get("audio"):
        return {**item, key: "" if _NULL_WITH_CALLS in request.details else None}
    if entry.role == "tool":
        return {**item, key: NO_OUTPUT}
    if isinstance(item.get("refusal"), str) and item["refusal"]:
        return {**item, key: item["refusal"]}
    # On Responses, reasoning is refused without the item that followed it.
    if stays or signature_of(item) or sealed(item) or (request.wire.name == RESPONSES and item.get("id")):
        listed = request.wire.name == INTERACTIONS or "id" in item
        return {**item, key: [text_part(request, entry, NO_TEXT)] if listed else NO_TEXT}
    return None
