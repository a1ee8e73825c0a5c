"""What counts as empty on each wire, and what can stand in its place. The faults' names are stored in lessons."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from sdkguard.wires.chat_fields import detail_signatures, signature_of
from sdkguard.wires.content import TEXT_TYPES, Content
from sdkguard.wires.gemini_fields import parts_of, spelled
from sdkguard.wires.placeholders import NO_OUTPUT
from sdkguard.wires.view import Entry, Json, mapping

NO_TEXT = "(empty message)"
NULL, BLANK_PART, NULLABLE = "null", "blank part", "null where the API allows it"
# Hosts contradict each other here: Ollama has wanted "" beside calls, and Claude wants null.
NULL_WITH_CALLS, BLANK_WITH_CALLS = "null beside calls", "blank beside calls"
_METADATA = ("thought", "partMetadata", "part_metadata")


@dataclass(frozen=True)
class Blanks:
    """Finds and fills the empty content of one wire, for the rule `empty-content`."""

    content: Content
    keeps_ids: bool = False  # an item with an id must stay, since reasoning is refused without its follower
    needs_parts: bool = False  # content cannot be a string

    def suspects(self, entries: Sequence[Entry], faults: set[str]) -> Iterator[Entry]:
        """The entries that may have these faults. It is a quick filter, since nearly every entry has content."""
        if faults == {NULL}:
            yield from [entry for entry in entries if not entry.calls and entry.item.get("content") is None]
            return
        beside_calls = NULL_WITH_CALLS in faults
        for entry in entries:
            content = entry.item.get("content")
            if type(content) is str and content and not content.isspace():
                continue
            if content is not None or beside_calls or not entry.calls:
                yield entry

    def faults(self, entry: Entry) -> list[str | None]:
        if (key := self.content.key(entry)) is None:
            return []
        item = entry.item
        content, calls = item.get(key), entry.calls or item.get("function_call") or item.get("audio")
        if content is None:
            nullable = item.get("refusal") or item.get("role") == "function"
            return [NULL_WITH_CALLS if calls else NULLABLE if nullable else NULL]
        if _is_blank(content) or content in ([], ()):
            return [BLANK_WITH_CALLS if calls else f"blank {entry.role}"]
        return [BLANK_PART] if isinstance(content, list | tuple) and any(map(_is_blank_text, content)) else []

    def filled(self, entry: Entry, faults: set[str], *, stays: bool) -> Json | None:
        """The item without those faults; None if nothing is left of it, and it need not stay."""
        item, key = entry.item, self.content.key(entry) or "content"
        content = item.get(key)
        if isinstance(content, list | tuple) and (parts := [part for part in content if not _is_blank_text(part)]):
            return {**item, key: parts}
        if entry.calls or item.get("function_call") or item.get("audio"):
            return {**item, key: "" if NULL_WITH_CALLS in faults else None}
        if entry.role == "tool":
            return {**item, key: NO_OUTPUT}
        if isinstance(item.get("refusal"), str) and item["refusal"]:
            return {**item, key: item["refusal"]}
        if stays or signature_of(item) or detail_signatures(item) or (self.keeps_ids and item.get("id")):
            listed = self.needs_parts or "id" in item
            return {**item, key: [self.content.text_part(NO_TEXT, entry.role)] if listed else NO_TEXT}
        return None

    def instructions(self, body: Json) -> Json | None:
        """The system instructions, where they are a message outside the history."""
        return None

    def mended_instructions(self, body: Json) -> Json:
        """The parameters to set so that those have no empty part; with None, to remove."""
        return {}

    def only_instructions(self, body: Json, entries: Sequence[Entry], on_server: bool) -> bool:
        return bool(entries) and all(entry.role == "system" for entry in entries)


class GeminiBlanks(Blanks):
    def suspects(self, entries: Sequence[Entry], faults: set[str]) -> Iterator[Entry]:
        for entry in entries:
            parts = entry.item.get("parts")
            if type(parts) is not list or not parts:
                yield entry
            elif len(parts) > len(entry.calls) + len(entry.results):
                if len(parts) > 1 or type(text := parts[0].get("text")) is not str or not text or text.isspace():
                    yield entry

    def faults(self, entry: Entry) -> list[str | None]:
        return [_part_fault(part) for part in parts_of(entry.item)] or [NULL]

    def filled(self, entry: Entry, faults: set[str], *, stays: bool) -> Json | None:
        parts = [part for part in parts_of(entry.item) if _part_fault(part) not in faults]
        return {**entry.item, "parts": parts or [{"text": NO_TEXT}]} if parts or stays else None

    def instructions(self, body: Json) -> Json | None:
        found = (body.get(key) for key in ("systemInstruction", "system_instruction"))
        return next((each for each in found if isinstance(each, dict)), None)

    def mended_instructions(self, body: Json) -> Json:
        instructions = self.instructions(body) or {}
        parts = [part for part in parts_of(instructions) if not _part_fault(part)]
        return {spelled(body, "systemInstruction"): {**instructions, "parts": parts} if parts else None}

    def only_instructions(self, body: Json, entries: Sequence[Entry], on_server: bool) -> bool:
        return not entries and bool(self.instructions(body) or on_server)


def _is_blank(value: Any) -> bool:
    return isinstance(value, str) and (not value or value.isspace())


def _is_blank_text(part: Any) -> bool:
    return mapping(part).get("type") in TEXT_TYPES and _is_blank(part.get("text") or "")


def _part_fault(part: Json) -> str | None:
    """Gemini takes a signature without text, and ends its own streams with an empty text."""
    held = [value for key, value in part.items() if value is not None and key not in _METADATA]
    if not held and part.get("thought") is None:
        return NULL
    return BLANK_PART if all(map(_is_blank, held)) else None
