"""Gemini 3 and later want a thought signature of their own on the first call of each step of the current turn."""

import base64
import binascii
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import TypeAlias

from sdkguard.errors import Refusal
from sdkguard.request import Request
from sdkguard.rules.lessons import mark, marked, says
from sdkguard.rules.rule import CHAT, GEMINI, INTERACTIONS, rule
from sdkguard.signatures import PLACEHOLDER, is_real, normal
from sdkguard.view import Entry, Json, objects, spans, without
from sdkguard.wires.chat.fields import sealed, signature_of, signed
from sdkguard.wires.gemini.fields import get, parts_of, put

MISSING = ["Function call is missing a thought_signature", "function call … is missing a `thought_signature`"]
IN_DETAILS = "reasoning_details"
MALFORMED = "malformed"
_ONLY_ITS_OWN = "only in its own field"  # a signature from another route does not count
_LITERAL, _ENCODED = "literal placeholder", "encoded placeholder"
_GOOGLES = "google-gemini-v1"
_BASE64 = re.compile(r"[A-Za-z0-9+/_-]+={0,2}")

# Given a signature and whether one is required there, what to put in its place; None for nothing.
_Change: TypeAlias = Callable[[str, bool], str | None]


def _placeholder(request: Request) -> str:
    encoded = _ENCODED in request.lessons.get(invalid_signature.name, ())
    return base64.b64encode(PLACEHOLDER.encode()).decode() if encoded else PLACEHOLDER


def _steps_with_calls(request: Request) -> Iterator[Sequence[Entry]]:
    turn = request.entries[request.current_turn() :]
    steps = (turn[start:end] for start, end in spans(turn, request.wire.joined))
    return (step for step in steps if any(entry.calls for entry in step))


def _is_unsigned(entry: Entry, details: Sequence[str]) -> bool:
    if _ONLY_ITS_OWN not in details:
        return not entry.calls[0].signature and not sealed(entry.item)
    if IN_DETAILS not in details:
        return not entry.calls[0].signature
    return not any(d.get("data") and d.get("format", _GOOGLES) == _GOOGLES for d in objects(entry.item.get(IN_DETAILS)))


def _where_it_goes(refusal: Refusal, request: Request, words: list[str]) -> Iterable[str]:
    if says(refusal, "Request contains an invalid argument") and request.wire.name != INTERACTIONS:
        return []
    details = [IN_DETAILS if says(refusal, "OpenRouter") else ""]
    calling = [entry for step in _steps_with_calls(request) for entry in step if entry.calls]
    if request.wire.name == CHAT and not any(_is_unsigned(entry, details) for entry in calling):
        details.append(_ONLY_ITS_OWN)
    return details


@rule(
    wires=(CHAT, GEMINI, INTERACTIONS),
    errors=[
        *MISSING,
        "Gemini models require OpenRouter reasoning details to be preserved in each request",
        "MISSING_THOUGHT_SIGNATURE",
        "Request contains an invalid argument",
    ],
    learn=_where_it_goes,
    evidence="documentation",
)
def missing_signature(request: Request) -> None:
    """A call of the current turn has no thought signature, and the real one is not remembered.

    Puts Google's documented placeholder on the step's first call, and the model goes on without the reasoning that the
    application has dropped. A real signature is never touched.
    """
    details = request.details
    for step in _steps_with_calls(request):
        if request.wire.name == INTERACTIONS:
            _sign_thought(request, step)
            continue
        for entry in step:
            if entry.calls and _is_unsigned(entry, details):
                request.replace(entry, *_with_placeholder(request, entry))
                request.report("put the placeholder signature on a call that has none", entry)


def _with_placeholder(request: Request, entry: Entry) -> list[Json]:
    call, placeholder = entry.calls[0], _placeholder(request)
    if request.wire.name == GEMINI:
        return request.wire.edited(entry, {id(call.piece): put(call.piece, "thoughtSignature", placeholder)})
    if IN_DETAILS not in request.details:
        return request.wire.edited(entry, {id(call.piece): signed(call.piece, placeholder)})
    details = objects(entry.item.get(IN_DETAILS))
    ours = {"type": "reasoning.encrypted", "data": placeholder, "id": call.id, "format": _GOOGLES}
    return [{**entry.item, IN_DETAILS: [*details, {**ours, "index": len(details)}]}]


def _sign_thought(request: Request, step: Sequence[Entry]) -> None:
    thoughts = [entry for entry in step if entry.item.get("type") == "thought"]
    if any(entry.item.get("signature") for entry in thoughts):
        return
    if thoughts:
        request.replace(thoughts[0], {**thoughts[0].item, "signature": _placeholder(request)})
    else:
        request.insert_before(step[0], {"type": "thought", "signature": _placeholder(request)})
    request.report("put a thought with the placeholder signature before calls that have none", step[0])


def _changed(request: Request, entry: Entry, change: _Change) -> Json | None:
    """The entry's item with each signature changed; None if nothing is left of it."""
    item, first = entry.item, entry.calls[0].piece if entry.calls else None
    if request.wire.name == CHAT:
        return _changed_message(item, first, change)
    if request.wire.name == INTERACTIONS:
        if item.get("type") != "thought" or not isinstance(old := item.get("signature"), str):
            return item
        return {**item, "signature": new} if (new := change(old, True)) is not None else without(item, "signature")
    parts = []
    for part in parts_of(item):
        if not isinstance(old := get(part, "thoughtSignature"), str):
            parts.append(part)
        elif (new := change(old, part is first)) is not None:
            parts.append(put(part, "thoughtSignature", new))
        elif any(without(bare := without(part, "thoughtSignature", "thought_signature"), "thought").values()):
            parts.append(bare)
    return item if parts == parts_of(item) else {**item, "parts": parts} if parts else None


def _changed_message(item: Json, first: Json | None, change: _Change) -> Json:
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


def _signatures(request: Request, entries: Sequence[Entry]) -> Iterator[tuple[Entry, str]]:
    for entry in entries:
        found: list[str] = []
        _changed(request, entry, lambda signature, _: found.append(signature) or signature)  # type: ignore[func-returns-value]  # noqa: B023
        yield from ((entry, signature) for signature in found)


def _well_formed(entry: Entry, signature: str) -> str | None:
    """The signature itself; what it was before it was encoded twice; or None if it cannot be one."""
    if entry.role != "model" or not _BASE64.fullmatch(signature):
        return None
    try:
        inner = base64.urlsafe_b64decode(normal(signature) + "==").decode("latin-1")
    except binascii.Error:
        return None
    return inner if is_real(signature) and len(inner) >= 16 and _BASE64.fullmatch(inner) else signature


def _which_signatures(refusal: Refusal, request: Request, words: list[str]) -> Iterable[str]:
    """The error does not say which, so each refusal gives up a little more."""
    every = list(_signatures(request, request.entries))
    if MALFORMED not in request.details and any(_well_formed(entry, given) != given for entry, given in every):
        return [MALFORMED]
    earlier = _signatures(request, request.entries[: request.current_turn()])
    for suspects in (earlier, every):
        if real := [given for _, given in suspects if is_real(given)]:
            return [mark(normal(real[-1]))]
    if not every:
        return []
    return [_ENCODED if all(given == PLACEHOLDER for _, given in every) else _LITERAL]


@rule(
    wires=(CHAT, GEMINI, INTERACTIONS),
    errors=[
        "Corrupted thought signature",
        "Invalid thought signature",
        "Thought signature is not valid",
        "thought_signature' (TYPE_BYTES), Base64 decoding failed",
        "Invalid `signature` in `thinking` block",
        "The encrypted content … could not be verified",
    ],
    learn=_which_signatures,
    loses="the reasoning behind the refused signatures; what the host issues afterwards is kept",
)
def invalid_signature(request: Request) -> None:
    """A thought signature is damaged, or was issued by another host or model.

    Decodes one that was encoded twice, and removes one that is not base64 or is on a user's part. Otherwise gives up
    the signatures of earlier turns, then those of the current turn: a call gets the placeholder. If the placeholder is
    refused, tries its other spelling.
    """
    details, placeholder = request.details, _placeholder(request)
    found = list(_signatures(request, request.entries))
    mended = [_well_formed(entry, given) if MALFORMED in details else given for entry, given in found]
    refused = marked(request, [normal(given or "") for given in mended])
    respelled = _LITERAL in details or _ENCODED in details
    verdicts: dict[Entry, dict[str, str | None]] = {}
    for at, ((entry, given), new) in enumerate(zip(found, mended, strict=True)):
        if new and not is_real(new):
            new = placeholder if respelled else new
        elif at < refused:
            new = None
        if new != given:
            verdicts.setdefault(entry, {})[given] = new
    for entry, verdict in verdicts.items():
        item = _changed(request, entry, _by_verdict(verdict, placeholder))
        request.replace(entry, *([item] if item else []))
        lossy = any(new is None and is_real(old) for old, new in verdict.items())
        request.report(f"{'gave up' if lossy else 'mended'} a signature that this host refuses", entry, lossy=lossy)


def _by_verdict(verdict: dict[str, str | None], placeholder: str) -> _Change:
    return lambda signature, required: verdict.get(signature, signature) or (placeholder if required else None)
