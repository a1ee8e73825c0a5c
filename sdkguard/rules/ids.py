"""Call ids that a host refuses. A call and its result always change together."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import replace

from sdkguard.history.pairing import calls_by_result
from sdkguard.history.request import Request
from sdkguard.rules.clues import Clues
from sdkguard.rules.guess import Guess, Rung
from sdkguard.rules.learning import GOOGLES_MODELS, OPENAIS_OWN, is_for, likeliest, says
from sdkguard.rules.refusal import Refusal
from sdkguard.rules.rule import CHAT, GEMINI, RESPONSES, rule
from sdkguard.state.route import digest
from sdkguard.wires.gemini_fields import get, parts_of, put
from sdkguard.wires.view import Call, Entry, Json, spans, without

IN_A_STEP, _ANYWHERE = "in a step", "anywhere"
PLAIN, _NINE, _ABSENT = "plain", "nine", "absent"
_FORMATS = {PLAIN: r"[a-zA-Z0-9_-]+", _NINE: r"[a-zA-Z0-9]{9}", _ABSENT: r"(?s).+"}
_COUNTED = re.compile(r"(.+:)(\d{1,9})")  # Kimi's models stop calling tools once their ids lose this form
_KEEP_THEIR_IDS = f"{OPENAIS_OWN}|{GOOGLES_MODELS}|claude|kimi|moonshot"
_DIGITS = "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"


def made_up_id(*sources: object) -> str:
    """Nine letters or digits, the one form that every host takes."""
    number = int(digest(*sources), 16)
    return "".join(_DIGITS[number // len(_DIGITS) ** place % len(_DIGITS)] for place in range(9))


def _rename(request: Request, ids: Mapping[Call, str], message: str) -> None:
    """Gives calls and their results new ids. A result whose call the server holds keeps its id."""
    wire = request.wire
    calls = calls_by_result(wire, request.entries, request.pairing) if ids else {}
    for entry in request.entries if ids else ():
        if renamed := [call for call in entry.calls if call in ids]:
            request.replace(entry, wire.with_ids(entry, {call: ids[call] for call in renamed}))
            request.report(message, entry)
        for result in entry.results:
            if (owner := calls.get(result)) and owner in ids and (owner.id or None) == (result.id or None):
                request.replace(entry, wire.addressed(result, replace(owner, id=ids[owner])))


def _repeats(request: Request, kind: str) -> Iterator[tuple[Call, int]]:
    """Each call whose id came before, and how often it did."""
    entries = request.entries
    if kind == _ANYWHERE:
        groups: Iterable[Iterable[Entry]] = [entries]
    elif request.wire.joined:
        groups = (entries[start:end] for start, end in spans(entries, joined=True) if end > start + 1)
    else:
        groups = ([entry] for entry in entries if len(entry.calls) > 1)
    for group in groups:
        seen: dict[str | None, int] = {}
        for call in (call for entry in group for call in entry.calls if not call.optional):
            seen[call.id] = count = seen.get(call.id, -1) + 1
            if count:
                yield call, count


def _where_repeated(refusal: Refusal, request: Request, words: list[str]) -> Iterable[str]:
    return likeliest(
        (kind for kind in (IN_A_STEP, _ANYWHERE) if any(_repeats(request, kind))), [IN_A_STEP], [_ANYWHERE]
    )


@rule(
    wires=(CHAT, RESPONSES),
    errors=[
        "Duplicate value for 'tool_call_id'",
        "Duplicate tool call id … in assistant message",
        "duplicate tool_call id",
        "tool call id … is duplicated",
        "`tool_use` ids must be unique",
        "blocks at … contain duplicate Ids",
    ],
    learn=_where_repeated,
    guesses=[Guess(Rung.PLAIN, [IN_A_STEP, _ANYWHERE], cue="duplicat|unique|重复")],
)
def duplicate_call_id(request: Request) -> None:
    """Two calls have one id: within a step or, on hosts that check it, anywhere in the history.

    Gives the later calls new ids, and pairs the results by their order. In Kimi's ids only the counter changes.
    """
    repeats = list(_repeats(request, _ANYWHERE if _ANYWHERE in request.details else IN_A_STEP))
    if not repeats:
        return
    ids: dict[Call, str] = {}
    repeated, counters = dict(repeats), Counter[str]()
    for call in (call for entry in request.entries for call in entry.calls):
        counted = _COUNTED.fullmatch(call.id or "")
        if counted:
            stem = counted[1]
            counters[stem] = counters[stem] + 1 if call in repeated else max(counters[stem], int(counted[2]))
        if call in repeated:
            # Far above the model's own counter, so that no later call meets it.
            ids[call] = f"{stem}{1000 + counters[stem]}" if counted else made_up_id(call.id, repeated[call])
    _rename(request, ids, "gave a call that repeats an id a new one")


def _checks(formats: Iterable[str]) -> list[Callable[[str], object]]:
    return [re.compile(_FORMATS.get(each) or rf"(?s).{{1,{int(each)}}}").fullmatch for each in formats]


def _which_format(refusal: Refusal, request: Request, words: list[str]) -> Iterable[str]:
    limits = [word for word in words if word.isascii() and word.isdigit() and 9 <= int(word) < 10_000]
    if limits or says(refusal, "length of 9", "length 9"):
        return limits or [_NINE]
    return [PLAIN if says(refusal, "pattern") else _ABSENT]


def _usual_formats(clues: Clues, request: Request) -> Iterable[str]:
    if is_for(request, r"(mis|mix|code|dev|magi|mini|pix|vox)s?tral"):
        return [_NINE]
    return [_ABSENT] if is_for(request, "kimi|moonshot") else [PLAIN, "64" if request.wire.joined else "40"]


def _stated_format(clues: Clues, request: Request) -> Iterable[str]:
    most = int(clues.bounds.most or 0)
    return [str(most) if 9 < most < 10_000 else _NINE]


@rule(
    wires=(CHAT, RESPONSES),
    errors=[
        "Invalid '….tool_calls[…].id': string too long. Expected a string with maximum length {}",
        "Invalid '…call_id': string too long. Expected a string with maximum length {}",
        "Tool call id was … but must be a-z, A-Z, 0-9, with a length of 9",
        "Tool call IDs should be alphanumeric strings with length 9",
        "tool_use.id: String should match pattern",
        "tool_use_id: String should match pattern",
        "toolUseId' failed to satisfy constraint: Member must satisfy regular expression pattern",
        "Invalid '…call_id': string does not match pattern",
        "Invalid '…call_id': empty string",
        "Invalid '….tool_calls[…].id': empty string",
        "Invalid type for '….tool_calls[…].id'",
        "Missing required parameter: '….tool_calls[…].id'",
        "Missing required parameter: '…call_id'",
        "Tool call id has to be defined",
    ],
    learn=_which_format,
    guesses=[
        Guess(Rung.PLAIN, _usual_formats),
        Guess(Rung.OTHER, lambda _, request: [] if is_for(request, _KEEP_THEIR_IDS) else [_NINE]),
        Guess(Rung.POINTED, _stated_format, cue=r"(call|tool_?use|tool)s?[\W_\d]{0,8}ids?\b"),
    ],
)
def call_id_format(request: Request) -> None:
    """A call's id is missing, too long, or has characters that this host refuses, often after a change of provider.

    Replaces it, on the call and on its result, by a hash of the whole id. Ids that the host takes stay.
    """
    checks = _checks(request.details)
    ids = {
        call: made_up_id(call.id) if call.id else made_up_id(entry.origin, at)
        for entry in request.entries
        for at, call in enumerate(entry.calls)
        if not call.optional and not all(check(call.id or "") for check in checks)
    }
    _rename(request, ids, "replaced a call id that this host refuses")


@rule(
    wires=(GEMINI,),
    errors=["Unknown name \"id\" at '…function_call'", "Unknown name \"id\" at '…function_response'"],
    guesses=[Guess(Rung.PLAIN, cue=r"[\"'`.]id\b", suits=lambda request: "generativelanguage" not in request.host)],
)
def vertex_call_id(request: Request) -> None:
    """Calls and responses have ids, which some Vertex endpoints refuse.

    Puts each step's responses in the order of its calls, then removes the ids.
    """
    order: dict[str | None, tuple[int, int]] = {}
    for at, entry in enumerate(request.entries):
        order |= {call.id: (at, place) for place, call in enumerate(entry.calls)}
        if any(call.id for call in entry.calls) or any(result.id for result in entry.results):
            results = iter(sorted(entry.results, key=lambda result: order.get(result.id, (0, 0))))
            places = {id(result.piece) for result in entry.results}
            parts = [next(results).piece if id(part) in places else part for part in parts_of(entry.item)]
            request.replace(entry, {**entry.item, "parts": list(map(_without_id, parts))})
            request.report("removed the ids of calls and responses", entry)


def _without_id(part: Json) -> Json:
    for key in ("functionCall", "functionResponse"):
        if isinstance(inner := get(part, key), dict):
            return put(part, key, without(inner, "id"))
    return part
