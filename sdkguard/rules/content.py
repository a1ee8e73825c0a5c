"""Content of the wrong type, and parts of another API."""

from collections.abc import Iterable, Iterator
from typing import Any

from sdkguard.history.request import Request
from sdkguard.rules.guess import Guess, Rung
from sdkguard.rules.learning import likeliest, says
from sdkguard.rules.refusal import Refusal
from sdkguard.rules.rule import CHAT, INTERACTIONS, RESPONSES, rule
from sdkguard.wires.content import TEXT_TYPES
from sdkguard.wires.values import as_text
from sdkguard.wires.view import Entry, Json, mapping, objects

_MEDIA = (
    *("image", "image_url", "input_image", "audio", "audio_url", "input_audio", "video", "video_url"),
    *("file", "input_file", "document", "document_url", "refusal"),
)
_THOUGHTS = ("thinking", "redacted_thinking", "reasoning")
_TYPES = r"\bstr(ing)?\b|\b(list|array|sequence|dict|map)\b|content|output"
_ECHOED_CALLS = ("tool_use", "tool_call", "function_call")


def _contents(request: Request) -> Iterator[tuple[Entry, str, Any]]:
    """Every content that is neither text nor absent."""
    for entry in request.entries:
        if (key := request.wire.content.key(entry)) and not isinstance(value := entry.item.get(key), str | None):
            yield entry, key, value


def _is_part(value: Any, *, rows: bool) -> bool:
    """Whether it is a content part. With `rows` only known types count, since data can have a `type` too."""
    kind = mapping(value).get("type")
    if kind in TEXT_TYPES:
        return isinstance(value.get("text"), str)
    if not isinstance(kind, str) or not rows:
        return isinstance(kind, str)
    return kind in _MEDIA and any(key in value for key in (kind, "image_url", "file_id", "file_data", "file_url"))


def _has_empty_value(value: Any) -> bool:
    children = value.values() if isinstance(value, dict) else value if isinstance(value, list) else None
    return children is not None and (not children or any(map(_has_empty_value, children)))


def _mistyped(request: Request, entry: Entry, value: Any) -> str | None:
    if request.wire.takes_data:
        return "empty value" if entry.results and _has_empty_value(value) else None
    if not isinstance(value, list | tuple):
        return "data"
    if not all(_is_part(member, rows=False) for member in value):
        return "untyped"
    return "rows" if entry.role == "tool" and not all(_is_part(member, rows=True) for member in value) else None


def _what_is_mistyped(refusal: Refusal, request: Request, words: list[str]) -> Iterable[str]:
    found = (_mistyped(request, entry, value) for entry, _, value in _contents(request))
    if says(refusal, "Invalid value: ", "unknown variant") and set(words) & {*TEXT_TYPES, *_MEDIA}:
        return []
    return likeliest(found, ("data", "untyped", "empty value"), ("rows",))


@rule(
    wires=(CHAT, RESPONSES, INTERACTIONS),
    errors=[
        "Invalid type for '….content': expected one of a string or array",
        "Invalid type for '….output': expected",
        "Invalid type for '….content[…': expected",
        "Invalid type for '….output[…': expected",
        "Missing required parameter: '….content[…'",
        "Missing required parameter: '….output[…'",
        "Invalid value: '{}'. Supported values are: 'text'",
        "Invalid value: '{}'. Supported values are: 'input_text'",
        "unknown variant `{}`, expected `text`",
        "data did not match any variant of untagged enum ChatCompletionRequest",
        "content should be a string or a list",
        "Expected 'content' to be a string or an array",
        "invalid message content type: ",
        "invalid message format",
        "Input should be a valid string",
        "content must be a string",
        "content' : value must be a string",
        "Invalid function_response.response: field … has an empty value",
    ],
    learn=_what_is_mistyped,
    evidence="recorded traffic",
    guesses=[Guess(Rung.PLAIN, ["data", "untyped", "rows"], cue=_TYPES), Guess(Rung.OTHER, ["empty value"])],
)
def content_wrong_type(request: Request) -> None:
    """A message or tool result holds data where text or content parts belong: an object, a number, a list of rows.

    Writes the data as JSON text. Real parts stay, and a part that stands alone is put in a list.
    """
    for entry, key, value in _contents(request):
        if _mistyped(request, entry, value) in request.details:
            request.replace(entry, {**entry.item, key: _typed(request, entry, value)})
            request.report("wrote content that was neither text nor parts as text", entry)


def _typed(request: Request, entry: Entry, value: Any) -> Any:
    listed, result = isinstance(value, list | tuple), entry.role == "tool"
    members = value if listed else [value]
    real = [_is_part(member, rows=result or not listed) for member in members]
    if request.wire.takes_data or not (any(real) or (listed and not result)):
        return as_text(value)
    text_part = request.wire.content.text_part
    return [m if is_real else text_part(_said(m), entry.role) for m, is_real in zip(members, real, strict=True)]


def _said(member: Any) -> str:
    is_text = isinstance(member, dict) and member and member.keys() <= {"type", "text"}
    return (
        as_text(member.get("text") or "") if is_text and member.get("type", "text") in TEXT_TYPES else as_text(member)
    )


def _converted(request: Request, entry: Entry, part: Json) -> Json | None:
    """The part as this wire and role spell it; None if it has no place here."""
    kind = part.get("type")
    if kind in TEXT_TYPES and isinstance(part.get("text"), str):
        proper = request.wire.content.text_part(part["text"], entry.role)
        return part if proper["type"] == kind else proper
    if entry.role == "model":
        return None if kind in _THOUGHTS or (kind in _ECHOED_CALLS and _repeats_a_call(entry, part)) else part
    return request.wire.content.own_media(part)


def _repeats_a_call(entry: Entry, part: Json) -> bool:
    said = part.get("call_id") or part.get("id")
    return any(call.id == said if said else call.name == part.get("name") for call in entry.calls)


def _foreign_types(request: Request) -> list[str]:
    parts = ((entry, part) for entry, _, value in _contents(request) for part in objects(value))
    return sorted({part["type"] for entry, part in parts if _converted(request, entry, part) is not part})


def _which_types(refusal: Refusal, request: Request, words: list[str]) -> Iterable[str]:
    found = _foreign_types(request)
    return likeliest(found, words or found)


@rule(
    wires=(CHAT, RESPONSES),
    errors=[
        "Invalid value: '{}'. Supported values are: ",
        "unknown variant `{}`, expected",
        "unsupported content[].type",
        "Content blocks are expected to be either text or image_url type",
    ],
    learn=_which_types,
    loses="another provider's reasoning, where it is a content part",
    guesses=[Guess(Rung.PLAIN, lambda _, request: _foreign_types(request), cue="type|content|thinking")],
)
def content_part_type(request: Request) -> None:
    """A content part has the type of another role or another API, such as `input_text` in an assistant's message.

    Gives text, images and files the type that belongs there. Removes parts that hold another provider's reasoning, or
    that repeat the message's calls.
    """
    for entry, key, value in _contents(request):
        given = objects(value)
        parts = [_converted(request, entry, p) if p.get("type") in request.details else p for p in given]
        if parts != given and len(given) == len(value):
            request.replace(entry, {**entry.item, key: [part for part in parts if part] or ""})
            lossy = any(new is None and old["type"] in _THOUGHTS for old, new in zip(given, parts, strict=True))
            request.report(f"{'removed' if None in parts else 'retyped'} parts of a foreign type", entry, lossy=lossy)
