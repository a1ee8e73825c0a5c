"""Gemini 3 and later want a thought signature on the first call of each step of the current turn."""

from collections.abc import Iterable, Iterator, Sequence

from sdkguard.errors import Refusal
from sdkguard.request import Request
from sdkguard.rules.rule import CHAT, GEMINI, INTERACTIONS, rule
from sdkguard.signatures import PLACEHOLDER
from sdkguard.view import Entry, Json, objects, spans
from sdkguard.wires.chat.fields import sealed, signed
from sdkguard.wires.gemini.fields import parts_of, put

_MISSING = ["Function call is missing a thought_signature", "function call … is missing a `thought_signature`"]
IN_DETAILS = "reasoning_details"


def _steps_with_calls(request: Request) -> Iterator[Sequence[Entry]]:
    turn = request.entries[request.current_turn() :]
    steps = (turn[start:end] for start, end in spans(turn, request.wire.joined))
    return (step for step in steps if any(entry.calls for entry in step))


@rule(wires=(GEMINI,), errors=_MISSING)
def split_model_turn(request: Request) -> None:
    """One reply's parallel calls were stored as several model contents, so the later ones look unsigned.

    Joins the contents, keeping every part as it is.
    """
    for first, *rest in _steps_with_calls(request):
        calling = [entry for entry in (first, *rest) if entry.calls]
        if not all(entry.calls[0].signature for entry in calling[1:]):
            request.replace(
                first, {**first.item, "parts": [p for entry in (first, *rest) for p in parts_of(entry.item)]}
            )
            for entry in rest:
                request.replace(entry)
            request.report(f"joined {len(rest) + 1} model contents that are one step", first)


def _where_it_goes(refusal: Refusal, request: Request, words: list[str]) -> Iterable[str]:
    if "Request contains an invalid argument" in refusal.text and request.wire.name != INTERACTIONS:
        return []
    return [IN_DETAILS if "OpenRouter" in refusal.text else ""]


@rule(
    wires=(CHAT, GEMINI, INTERACTIONS),
    errors=[
        *_MISSING,
        "Gemini models require OpenRouter reasoning details to be preserved in each request",
        "Request contains an invalid argument",
    ],
    learn=_where_it_goes,
    loses="the model's reasoning for that step, which the application had already dropped",
    evidence="documentation",
)
def missing_signature(request: Request) -> None:
    """A call of the current turn has no thought signature, and the real one is not remembered.

    Puts Google's documented placeholder on the step's first call. A real signature is never touched.
    """
    for step in _steps_with_calls(request):
        if request.wire.name == INTERACTIONS:
            _sign_thought(request, step)
            continue
        for entry in step:
            if entry.calls and not entry.calls[0].signature and not sealed(entry.item):
                request.replace(entry, *_with_placeholder(request, entry))
                request.report("put the placeholder signature on a call that has none", entry)


def _with_placeholder(request: Request, entry: Entry) -> list[Json]:
    call = entry.calls[0]
    if request.wire.name == GEMINI:
        return request.wire.edited(entry, {id(call.piece): put(call.piece, "thoughtSignature", PLACEHOLDER)})
    if IN_DETAILS not in request.details:
        return request.wire.edited(entry, {id(call.piece): signed(call.piece, PLACEHOLDER)})
    details = objects(entry.item.get(IN_DETAILS))
    ours = {"type": "reasoning.encrypted", "data": PLACEHOLDER, "id": call.id, "format": "google-gemini-v1"}
    return [{**entry.item, IN_DETAILS: [*details, {**ours, "index": len(details)}]}]


def _sign_thought(request: Request, step: Sequence[Entry]) -> None:
    thoughts = [entry for entry in step if entry.item.get("type") == "thought"]
    if any(entry.item.get("signature") for entry in thoughts):
        return
    if thoughts:
        request.replace(thoughts[0], {**thoughts[0].item, "signature": PLACEHOLDER})
    else:
        request.insert_before(step[0], {"type": "thought", "signature": PLACEHOLDER})
    request.report("put a thought with the placeholder signature before calls that have none", step[0])
