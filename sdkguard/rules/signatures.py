"""Gemini 3 and later want a thought signature of their own on the first call of each step of the current turn."""

import base64
import binascii
import re
from collections.abc import Iterable, Iterator, Sequence
from functools import partial

from sdkguard.history.request import Request
from sdkguard.rules.clues import Clues
from sdkguard.rules.guess import Guess, Rung
from sdkguard.rules.learning import count_refused, is_for, says, up_to
from sdkguard.rules.refusal import Refusal
from sdkguard.rules.rule import CHAT, GEMINI, INTERACTIONS, rule
from sdkguard.wires.signatures import PLACEHOLDER, is_real, normal
from sdkguard.wires.signing import IN_DETAILS, Change
from sdkguard.wires.view import Entry, spans

MISSING = ["Function call is missing a thought_signature", "function call … is missing a `thought_signature`"]
MALFORMED = "malformed"
_ONLY_ITS_OWN = "only in its own field"  # a signature from another route does not count
_LITERAL, _ENCODED = "literal placeholder", "encoded placeholder"
_BASE64 = re.compile(r"[A-Za-z0-9+/_-]+={0,2}")


def _placeholder(request: Request) -> str:
    encoded = _ENCODED in request.lessons.get(invalid_signature.name, ())
    return base64.b64encode(PLACEHOLDER.encode()).decode() if encoded else PLACEHOLDER


def _steps_with_calls(request: Request) -> Iterator[Sequence[Entry]]:
    turn = request.entries[request.current_turn() :]
    steps = (turn[start:end] for start, end in spans(turn, request.wire.joined))
    return (step for step in steps if any(entry.calls for entry in step))


def _where_it_goes(refusal: Refusal, request: Request, words: list[str]) -> Iterable[str]:
    if says(refusal, "Request contains an invalid argument") and not request.wire.signing.on_thoughts:
        return []
    signing, in_details = request.wire.signing, says(refusal, "OpenRouter")
    calling = [entry for step in _steps_with_calls(request) for entry in step if entry.calls]
    elsewhere = signing.has_two_places and all(map(signing.is_signed, calling))
    return [IN_DETAILS if in_details else "", *([_ONLY_ITS_OWN] if elsewhere else [])]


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
    guesses=[
        Guess(Rung.PLAIN, lambda _, request: [""] if is_for(request, r"gemini(?!-[12]\.)") else []),
        Guess(Rung.POINTED, cue="thought.?signature"),
    ],
)
def missing_signature(request: Request) -> None:
    """A call of the current turn has no thought signature, and the real one is not remembered.

    Puts Google's documented placeholder on the step's first call, and the model goes on without the reasoning that the
    application has dropped. A real signature is never touched.
    """
    signing, in_details = request.wire.signing, IN_DETAILS in request.details
    is_signed = partial(signing.is_signed, in_details=in_details, strict=_ONLY_ITS_OWN in request.details)
    for step in _steps_with_calls(request):
        if signing.on_thoughts:
            _sign_thought(request, step)
            continue
        for entry in step:
            if entry.calls and not is_signed(entry):
                request.replace(entry, signing.signed(entry, _placeholder(request), in_details=in_details))
                request.report("put the placeholder signature on a call that has none", entry)


def _sign_thought(request: Request, step: Sequence[Entry]) -> None:
    thoughts = [entry for entry in step if entry.item.get("type") == "thought"]
    if any(entry.item.get("signature") for entry in thoughts):
        return
    if thoughts:
        request.replace(thoughts[0], {**thoughts[0].item, "signature": _placeholder(request)})
    else:
        request.insert_before(step[0], {"type": "thought", "signature": _placeholder(request)})
    request.report("put a thought with the placeholder signature before calls that have none", step[0])


def _signatures(request: Request, entries: Sequence[Entry]) -> Iterator[tuple[Entry, str]]:
    for entry in entries:
        yield from ((entry, signature) for signature in request.wire.signing.found(entry))


def _mended(entry: Entry, signature: str) -> str | None:
    """The signature itself; what it was before it was encoded twice; or None if it cannot be one."""
    if entry.role != "model" or not _BASE64.fullmatch(signature):
        return None
    try:
        inner = base64.urlsafe_b64decode(normal(signature) + "==").decode("latin-1")
    except binascii.Error:
        return None
    return inner if is_real(signature) and len(inner) >= 16 and _BASE64.fullmatch(inner) else signature


def _all_real(request: Request, entries: Sequence[Entry]) -> list[str]:
    real = [given for _, given in _signatures(request, entries) if is_real(given)]
    return [up_to(normal(last)) for last in real[-1:]]


def _of_earlier_turns(clues: Clues, request: Request) -> list[str]:
    """A malformed signature is the likelier cause, so the good ones beside it wait for the last rung."""
    has_malformed = MALFORMED in request.lessons.get(invalid_signature.name, ())
    return [] if has_malformed else _all_real(request, request.entries[: request.current_turn()])


def _which_signatures(refusal: Refusal, request: Request, words: list[str]) -> Iterable[str]:
    """The error does not say which signature is bad, so each refusal gives up a few more of them."""
    every = list(_signatures(request, request.entries))
    if MALFORMED not in request.details and any(_mended(entry, given) != given for entry, given in every):
        return [MALFORMED]
    if given_up := _all_real(request, request.entries[: request.current_turn()]) or _all_real(request, request.entries):
        return given_up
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
    guesses=[
        Guess(Rung.PLAIN, [MALFORMED], cue="signature"),
        Guess(
            Rung.SPARE,
            _of_earlier_turns,
            cue="signature",
        ),
        Guess(Rung.BARE, lambda _, request: _all_real(request, request.entries)),
    ],
)
def invalid_signature(request: Request) -> None:
    """A thought signature is damaged, or was issued by another host or model.

    Decodes one that was encoded twice, and removes one that is not base64 or is on a user's part. Otherwise gives up
    the signatures of earlier turns, then those of the current turn: a call gets the placeholder. If the placeholder is
    refused, tries its other spelling.
    """
    details, placeholder = request.details, _placeholder(request)
    found = list(_signatures(request, request.entries))
    mended = [_mended(entry, given) if MALFORMED in details else given for entry, given in found]
    refused = count_refused(request, [normal(given or "") for given in mended])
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
        item = request.wire.signing.changed(entry, _by_verdict(verdict, placeholder))
        request.replace(entry, *([item] if item else []))
        lossy = any(new is None and is_real(old) for old, new in verdict.items())
        request.report(f"{'gave up' if lossy else 'mended'} a signature that this host refuses", entry, lossy=lossy)


def _by_verdict(verdict: dict[str, str | None], placeholder: str) -> Change:
    return lambda signature, required: verdict.get(signature, signature) or (placeholder if required else None)
