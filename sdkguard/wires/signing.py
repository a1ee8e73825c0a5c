"""Where each wire keeps Gemini's thought signatures."""

from collections.abc import Callable
from typing import ClassVar, TypeAlias

from sdkguard.wires.chat_fields import detail_signatures, signature_of, signed
from sdkguard.wires.gemini_fields import get, parts_of, put
from sdkguard.wires.view import Entry, Json, objects, without

IN_DETAILS = "reasoning_details"
_GOOGLES = "google-gemini-v1"

# Given a signature and whether one is required there, what to put in its place; None for nothing.
Change: TypeAlias = Callable[[str, bool], str | None]


class Signing:
    """Finds, adds and changes the signatures in one wire's items. The defaults suit a wire that has none."""

    on_thoughts: ClassVar[bool] = False  # signatures sit on thought items, and not on calls
    has_two_places: ClassVar[bool] = False  # a signature is in Google's field on a call, or in OpenRouter's details

    def is_signed(self, entry: Entry, *, in_details: bool = False, strict: bool = False) -> bool:
        """Whether the entry's first call has one. With `strict`, only the place that `in_details` chooses counts."""
        return bool(entry.calls[0].signature)

    def signed(self, entry: Entry, signature: str, *, in_details: bool) -> Json:
        """The item with `signature` on its first call."""
        return entry.item

    def changed(self, entry: Entry, change: Change) -> Json | None:
        """The item with each signature changed; None if nothing is left of it."""
        return entry.item

    def found(self, entry: Entry) -> list[str]:
        found: list[str] = []
        self.changed(entry, lambda signature, _: found.append(signature) or signature)  # type: ignore[func-returns-value]
        return found


class ChatSigning(Signing):
    has_two_places = True

    def is_signed(self, entry: Entry, *, in_details: bool = False, strict: bool = False) -> bool:
        if strict and in_details:
            details = objects(entry.item.get(IN_DETAILS))
            return any(detail.get("data") and detail.get("format", _GOOGLES) == _GOOGLES for detail in details)
        return bool(entry.calls[0].signature or (not strict and detail_signatures(entry.item)))

    def signed(self, entry: Entry, signature: str, *, in_details: bool) -> Json:
        first, *rest = entry.calls
        if not in_details:
            return {**entry.item, "tool_calls": [signed(first.piece, signature), *(call.piece for call in rest)]}
        details = objects(entry.item.get(IN_DETAILS))
        ours = {"type": "reasoning.encrypted", "data": signature, "id": first.id, "format": _GOOGLES}
        return {**entry.item, IN_DETAILS: [*details, {**ours, "index": len(details)}]}

    def changed(self, entry: Entry, change: Change) -> Json | None:
        item, first = entry.item, entry.calls[0].piece if entry.calls else None

        def holder(piece: Json) -> Json:
            if (old := signature_of(piece)) is None:
                return piece
            if new := change(old, piece is first):
                return signed(piece, new)
            google = without(piece["extra_content"]["google"], "thought_signature")
            extra = without(piece["extra_content"], "google") | ({"google": google} if google else {})
            return without(piece, "extra_content", "thought_signature") | ({"extra_content": extra} if extra else {})

        message = holder(item)
        if first:
            message = {**message, "tool_calls": [holder(call) for call in item["tool_calls"]]}
        details = []
        for detail in (given := objects(item.get(IN_DETAILS))):
            key = "data" if detail.get("data") else "signature"
            required = bool(first) and key == "data" and detail.get("format", _GOOGLES) == _GOOGLES
            if not (isinstance(old := detail.get(key), str) and old):
                details.append(detail)
            elif new := change(old, required):
                details.append({**detail, key: new})
        if details != given:
            message = {**message, IN_DETAILS: details} if details else without(message, IN_DETAILS)
        return message


class GeminiSigning(Signing):
    def signed(self, entry: Entry, signature: str, *, in_details: bool) -> Json:
        first = entry.calls[0].piece
        parts = [put(part, "thoughtSignature", signature) if part is first else part for part in parts_of(entry.item)]
        return {**entry.item, "parts": parts}

    def changed(self, entry: Entry, change: Change) -> Json | None:
        item, first, parts = entry.item, entry.calls[0].piece if entry.calls else None, []
        for part in parts_of(item):
            if not isinstance(old := get(part, "thoughtSignature"), str):
                parts.append(part)
            elif (new := change(old, part is first)) is not None:
                parts.append(put(part, "thoughtSignature", new))
            elif any(without(bare := without(part, "thoughtSignature", "thought_signature"), "thought").values()):
                parts.append(bare)
        return item if parts == parts_of(item) else {**item, "parts": parts} if parts else None


class InteractionsSigning(Signing):
    on_thoughts = True

    def changed(self, entry: Entry, change: Change) -> Json | None:
        item = entry.item
        if item.get("type") != "thought" or not isinstance(old := item.get("signature"), str):
            return item
        return {**item, "signature": new} if (new := change(old, True)) is not None else without(item, "signature")
