"""Where a chat message or call keeps its name and its opaque state."""

from typing import Any

from sdkguard.wires.view import Json, mapping, objects


def name_of(call: Json) -> Any:
    return mapping(call.get("function") or call.get("custom")).get("name")


def signature_of(holder: Json) -> str | None:
    """The signature that Google's compatible endpoint puts on a call, or on a message without calls."""
    found = mapping(mapping(holder.get("extra_content")).get("google")).get("thought_signature")
    return found if isinstance(found, str) and found else None


def signed(holder: Json, signature: str) -> Json:
    extra = mapping(holder.get("extra_content"))
    google = {**mapping(extra.get("google")), "thought_signature": signature}
    return {**holder, "extra_content": {**extra, "google": google}}


def detail_signatures(message: Json) -> list[str]:
    """The encrypted values and signatures in OpenRouter's `reasoning_details`."""
    values = (detail.get("data") or detail.get("signature") for detail in objects(message.get("reasoning_details")))
    return [value for value in values if isinstance(value, str) and value]


def choice_of(reply: Json) -> Json:
    return next(iter(objects(reply.get("choices"))), {})
