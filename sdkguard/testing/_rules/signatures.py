"""Gemini's thought signatures: natively, in ``extra_content`` and in OpenRouter's ``reasoning_details``."""

import base64
from collections.abc import Iterator
from typing import Any, NamedTuple

from .._answer import parsed, subject_of
from .._incoming import Incoming
from .._memory import Json, decode, signs
from .._wires.chat import function_of
from .gemini_turns import responses_in
from .rule import GOOGLE, NOBODY, Found, rule, upstream

_MISSING = (
    "Function call is missing a thought_signature in functionCall parts. This is required for tools to work "
    "correctly, and missing thought_signature may lead to degraded model performance. Additional data, function call "
    "`default_api:{name}` , position {position}. Please refer to "
    "https://ai.google.dev/gemini-api/docs/thought-signatures"
    " for more details."
)
CORRUPTED = "Corrupted thought signature."
_PLACEHOLDERS = {
    b"skip_thought_signature_validator": "any",
    b"context_engineering_is_the_way_to_go": "!vertex",
}
# Each is accepted as it stands, where it happens to be valid base64, and encoded.
_ACCEPTED = {
    decode(form.decode()): who for text, who in _PLACEHOLDERS.items() for form in (text, base64.b64encode(text))
}


class _Slot(NamedTuple):
    """A place that can hold a signature."""

    i: int
    j: int
    name: str | None  # of the call, if it is one
    args: Any
    signature: Any


def _slots(request: Incoming) -> Iterator[_Slot]:
    for i, item in enumerate(request.items):
        if request.wire == "gemini-generate":
            for j, part in enumerate(item["parts"]):
                call = part.get("functionCall", {})
                yield _Slot(i, j, call.get("name"), call.get("args"), part.get("thoughtSignature"))
            continue
        for j, call in enumerate(item.get("tool_calls") or ()):
            function = function_of(call)
            yield _Slot(i, j, function.get("name"), function.get("arguments"), _chat_signature(request, item, call))


def _chat_signature(request: Incoming, message: Json, call: Json) -> Any:
    if not request.has("openrouter"):
        return ((call.get("extra_content") or {}).get("google") or {}).get("thought_signature")
    details = message.get("reasoning_details") or ()
    return next((d["data"] for d in details if d.get("data") and d.get("id") == call.get("id")), None)


def genuine(request: Incoming, signature: Any) -> bool:
    return request.memory.issued(request.host, signature) or request.has(_ACCEPTED.get(decode(signature), NOBODY))


def _foreign(request: Incoming) -> Iterator[_Slot]:
    return (slot for slot in _slots(request) if slot.signature and not genuine(request, slot.signature))


@rule(
    "invalid-signature",
    {
        GOOGLE: "Invalid value at 'contents[{i}].parts[{j}].thought_signature' (TYPE_BYTES), Base64 "
        "decoding failed for "
        '"{signature}"'
    },
)
def not_base64(request: Incoming) -> Found:
    yield from (slot._asdict() for slot in _foreign(request) if decode(slot.signature) is None)


@rule(
    "invalid-signature",
    {
        "google": CORRUPTED,
        "vertex": "Unable to submit request because Thought signature is not valid.",
        "openrouter+gemini2.5": upstream(CORRUPTED, "Google AI Studio"),
    },
)
def never_issued(request: Incoming) -> Found:
    yield from ({} for _ in _foreign(request))


@rule("moved-signature", {"any": CORRUPTED}, when=NOBODY)
def on_another_call(request: Incoming) -> Found:
    for slot in _slots(request):
        issued = slot.name and request.memory.issued(request.host, slot.signature)
        if issued and not signs(slot.signature, subject_of(slot.name, parsed(slot.args))):
            yield {}


@rule(
    "missing-signature",
    {
        "google": _MISSING,
        "vertex": "Unable to submit request because function call `default_api:{name}` in the "
        "{position}. content block is missing a `thought_signature`. Learn more: "
        "https://docs.cloud.google.com/vertex-ai/generative-ai/docs/thought-signatures",
        "openrouter": upstream(
            _MISSING,
            "Google AI Studio",
            "Gemini models require OpenRouter reasoning details to be preserved in each request. Please refer to our "
            "docs: https://openrouter.ai/docs/guides/best-practices/reasoning-tokens#preserving-reasoning-blocks. "
            "Upstream error: ",
        ),
    },
    when="gemini3+!image-model",
)
def unsigned_first_call(request: Incoming) -> Found:
    native = request.wire == "gemini-generate"
    asked = (
        i for i, item in enumerate(request.items) if item["role"] == "user" and not (native and responses_in(item))
    )
    checked = max(asked, default=-1)  # earlier turns are not checked
    for slot in _slots(request):
        if slot.name and slot.i > checked:
            checked = slot.i
            if not slot.signature:
                yield {"name": slot.name, "position": slot.i + 1}
