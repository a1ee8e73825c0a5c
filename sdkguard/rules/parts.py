"""How calls and responses are spread over Gemini's contents."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from sdkguard.history.request import Request
from sdkguard.rules.guess import Guess, Rung
from sdkguard.rules.learning import likeliest, says
from sdkguard.rules.pairing import COUNT, RESULT_AFTER_CALL
from sdkguard.rules.refusal import Refusal
from sdkguard.rules.rule import GEMINI, rule
from sdkguard.rules.signatures import MISSING
from sdkguard.rules.turns import CALL_AFTER_USER, MODEL_LAST
from sdkguard.wires.gemini_fields import get, parts_of
from sdkguard.wires.view import Entry, Json, spans

TRAILING, USERS_CALL, _OWN_ANSWER = "after the responses", "call from the user", "response from the model"
_UNSIGNED, _EVERY_STEP = "unsigned", "every step"


def _kind(part: Json) -> str | None:
    """The role that a part needs, if it needs one."""
    return "model" if get(part, "functionCall") is not None else "user" if get(part, "functionResponse") else None


def _mixture(entry: Entry) -> str | None:
    if entry.role != "model":
        return _OWN_ANSWER if entry.results and entry.item.get("role") == "model" else None
    kinds = set(map(_kind, parts_of(entry.item)))
    if "model" in kinds and entry.item.get("role") in ("user", None):
        return USERS_CALL
    return _OWN_ANSWER if "user" in kinds else None


def _trailing(request: Request) -> list[Json]:
    """Other parts after a response in the last content. Earlier contents are accepted with them."""
    last = request.entries[-1] if request.entries else None
    if last is None or not last.results:
        return []
    parts = parts_of(last.item)
    first = next(at for at, part in enumerate(parts) if part is last.results[0].piece)
    return [part for part in parts[first:] if _kind(part) is None]


def _which_mixture(refusal: Refusal, request: Request, words: list[str]) -> Iterable[str]:
    if says(refusal, MODEL_LAST) and _trailing(request):
        return [TRAILING]
    return likeliest(map(_mixture, request.entries), [USERS_CALL], [_OWN_ANSWER])


@rule(
    wires=(GEMINI,),
    errors=[
        "function call turn contains at least one function_call part which can not be mixed with function_response",
        MODEL_LAST,
        RESULT_AFTER_CALL,
        CALL_AFTER_USER,
    ],
    learn=_which_mixture,
    guesses=[Guess(Rung.PLAIN, [USERS_CALL, _OWN_ANSWER, TRAILING])],
)
def mixed_response_parts(request: Request) -> None:
    """A function response shares its content with a call, or text or media follows it in the last content.

    Gives calls a model content, responses a user content, and what followed them a user content of its own.
    """
    mixed = [e for e in request.entries if _mixture(e) in request.details] if set(request.details) - {TRAILING} else []
    for entry in mixed:
        request.replace(entry, *_by_role(entry))
        request.report("gave calls and responses contents of their own", entry)
    if TRAILING in request.details and (extra := _trailing(request)) and (last := request.entries[-1]) not in mixed:
        request.replace(last, *request.wire.edited(last, {id(part): None for part in extra}))
        if said := [part for part in extra if not (part.keys() == {"text"} and not str(part["text"]).strip())]:
            request.insert_after(last, {"role": "user", "parts": said})
        request.report("moved what followed the responses to a content of its own", last)


def _by_role(entry: Entry) -> list[Json]:
    speaker = entry.item.get("role") or "user"
    runs = groupby(parts_of(entry.item), lambda part: _kind(part) or (speaker if speaker == "model" else None))
    return [{**entry.item, "role": role or speaker, "parts": list(parts)} for role, parts in runs]


def _join(request: Request, run: Sequence[Entry], parts: list[Json]) -> None:
    request.replace_run(run, {**run[0].item, "parts": parts})


def _split_steps(entries: Sequence[Entry]) -> Iterator[Sequence[Entry]]:
    steps = (entries[start:end] for start, end in spans(entries, joined=True) if end > start + 1)
    return (step for step in steps if any(entry.calls for entry in step))


def _which_steps(refusal: Refusal, request: Request, words: list[str]) -> Iterable[str]:
    if says(refusal, "thought_signature"):
        return [_UNSIGNED]
    return [_EVERY_STEP] if any(_split_steps(request.entries)) else []


@rule(
    wires=(GEMINI,),
    errors=[*MISSING, CALL_AFTER_USER, RESULT_AFTER_CALL, COUNT],
    learn=_which_steps,
    guesses=[Guess(Rung.PLAIN, [_EVERY_STEP])],
)
def split_model_turn(request: Request) -> None:
    """One reply with calls was stored as several model contents, so that later calls look unsigned or out of turn.

    Joins the contents, keeping every part as it is.
    """
    everywhere = _EVERY_STEP in request.details
    for step in _split_steps(request.entries if everywhere else request.entries[request.current_turn() :]):
        if everywhere or not all(entry.calls[0].signature for entry in [e for e in step if e.calls][1:]):
            _join(request, step, [part for entry in step for part in parts_of(entry.item)])
            request.report(f"joined {len(step)} model contents that are one step", step[0])


def _split_runs(request: Request) -> Iterator[list[Entry]]:
    runs = (list(run) for is_result, run in groupby(request.entries, lambda entry: entry.role == "tool") if is_result)
    return (run for run in runs if len(run) > 1)


def _has_split_runs(refusal: Refusal, request: Request, words: list[str]) -> Iterable[str]:
    return [""] if any(_split_runs(request)) else []


@rule(
    wires=(GEMINI,),
    errors=[COUNT, RESULT_AFTER_CALL],
    learn=_has_split_runs,
    evidence="documentation",
    guesses=[Guess(Rung.PLAIN)],
)
def split_results(request: Request) -> None:
    """The responses to one step's calls are spread over several contents.

    Gathers them in one content, after any other parts that stood beside them.
    """
    for run in _split_runs(request):
        parts = [part for entry in run for part in parts_of(entry.item)]
        _join(request, run, sorted(parts, key=lambda part: _kind(part) is not None))
        request.report(f"gathered the responses of {len(run)} contents in one", run[0])
