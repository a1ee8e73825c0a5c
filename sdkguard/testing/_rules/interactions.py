"""Steps of the Interactions API."""

from collections import Counter

from .._incoming import Incoming
from .._script import Error
from .rule import GOOGLE, Found, rule
from .signatures import CORRUPTED, genuine

_INVALID = "Request contains an invalid argument."


@rule("previous-response-missing", {GOOGLE: Error("Requested entity was not found.", 404, "not_found")})
def unknown_previous(request: Incoming) -> Found:
    previous = request.body.get("previous_interaction_id")
    if previous and previous not in request.memory.histories:
        yield {}


@rule("result-mismatch", {GOOGLE: "Invalid input received"})
def nameless_result(request: Incoming) -> Found:
    yield from ({} for step in request.items if step["type"] == "function_result" and not step.get("name"))


def _unpaired(request: Incoming) -> set[str]:
    """The types of the steps that lack their other half."""
    waiting: Counter[tuple[str, str]] = Counter()
    faults, answering = set(), False
    for step in [*request.held, *request.items, {"type": "user_input"}]:
        kind = step["type"]
        if kind == "function_result":
            key = step.get("call_id", ""), step.get("name", "")
            if waiting[key]:
                waiting[key] -= 1
            else:
                faults.add(kind)
        elif (answering or kind == "user_input") and waiting.total():
            faults.add("function_call")
            waiting.clear()
        if kind == "function_call":
            waiting[step.get("id", ""), step["name"]] += 1
        answering = kind == "function_result"
    return faults


@rule("result-without-call", {GOOGLE: _INVALID})
def orphan(request: Incoming) -> Found:
    if "function_result" in _unpaired(request):
        yield {}


@rule("call-without-result", {GOOGLE: _INVALID})
def unanswered(request: Incoming) -> Found:
    if "function_call" in _unpaired(request):
        yield {}


@rule("invalid-signature", {GOOGLE: CORRUPTED})
def never_issued(request: Incoming) -> Found:
    signatures = (step.get("signature") for step in request.items if step["type"] == "thought")
    yield from ({} for signature in signatures if signature and not genuine(request, signature))


@rule("missing-signature", {"gemini3": _INVALID})
def call_without_signed_thought(request: Incoming) -> Found:
    start = max((i for i, step in enumerate(request.items) if step["type"] == "user_input"), default=0)
    signed = False
    for step in request.items[start:]:
        if step["type"] == "function_call" and not signed:
            yield {}
        signed = step["type"] != "function_result" and (signed or bool(step.get("signature")))
