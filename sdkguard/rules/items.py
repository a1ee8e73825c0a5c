"""The ids of Responses items. An id is removed, never invented, and `call_id` is never touched."""

import re
from collections.abc import Iterable, Iterator

from sdkguard.history.request import Request
from sdkguard.rules.clues import Clues
from sdkguard.rules.guess import Guess, Rung
from sdkguard.rules.learning import count_refused, likeliest, says, up_to
from sdkguard.rules.reasoning import drop_reasoning, is_hosted, is_nothing_without_id
from sdkguard.rules.refusal import Refusal
from sdkguard.rules.rule import RESPONSES, rule
from sdkguard.state.route import digest
from sdkguard.wires.responses.request import is_reasoning
from sdkguard.wires.view import Entry, spans, without

_PREFIXES = {"reasoning": "rs", "message": "msg", "function_call": "fc", "function_call_output": "fc"}
_NOT_FOUND = "Item with id '{}' not found"
_ITEM_ID = r"\bitem.{0,20}\bid\b|[\]\d][./]id\b|\b(rs|msg|fc)_\w"
_REPEATED, _UNSTORED = "repeated", "not stored"


def _with_ids(request: Request) -> Iterator[tuple[Entry, str]]:
    for entry in request.entries:
        if isinstance(found := entry.item.get("id"), str):
            yield entry, found


def _is_reference(request: Request, entry: Entry) -> bool:
    return request.wire.may_hold_call(entry)


def _remove_ids(request: Request, entries: Iterable[Entry], why: str) -> None:
    """Items that are nothing without their id are dropped."""
    dropped = []
    for entry in entries:
        if is_reasoning(entry) and not entry.item.get("encrypted_content"):
            dropped.append(entry)
        elif is_hosted(entry):
            request.replace(entry)
            request.report(f"dropped a hosted tool's call whose id {why}", entry, lossy=True)
        elif not (_is_reference(request, entry) or is_nothing_without_id(entry)):  # an approval names its request
            request.replace(entry, without(entry.item, "id"))
            request.report(f"removed an item id that {why}", entry)
    drop_reasoning(request, dropped, f"whose id {why}")


def _id_faults(entry: Entry, given: str, prefixes: Iterable[str]) -> Iterator[str]:
    kind = str(entry.item.get("type") or "message")
    if not re.fullmatch(r"[a-zA-Z0-9_-]+", given):
        yield "characters"
    if len(given) > 64:
        yield "length"
    if not given.startswith(_PREFIXES.get(kind, "")):
        yield "prefix"
    for lesson in prefixes:
        if lesson.startswith(f"{kind} ") and not given.startswith(lesson.removeprefix(f"{kind} ")):
            yield lesson


def _which_id_faults(refusal: Refusal, request: Request, words: list[str]) -> Iterable[str]:
    named = Clues(refusal, request).entry
    kinds = [str(named.item.get("type"))] if named else []
    prefixes = [f"{kind} {prefix}" for kind in kinds if kind not in _PREFIXES for prefix in words]
    found = (fault for entry, given in _with_ids(request) for fault in _id_faults(entry, given, prefixes))
    first = [*prefixes, "prefix"] if words else ["length" if says(refusal, "too long") else "characters"]
    return likeliest(found, first, ["characters", "length", "prefix"])


@rule(
    wires=(RESPONSES,),
    errors=[
        "Invalid 'input[…].id': '…'. Expected an ID that begins with '{}'",
        "Invalid 'input[…].id': '…'. Expected an ID that contains letters, numbers, underscores, or dashes",
        "Invalid 'input[…].id': string too long",
        "Invalid 'input[…].id': empty string",
    ],
    learn=_which_id_faults,
    loses="reasoning and hosted calls that are nothing without their id",
    guesses=[Guess(Rung.PLAIN, ["characters", "length", "prefix"], cue=_ITEM_ID)],
)
def item_id_format(request: Request) -> None:
    """An item's id was made up by a framework or another provider.

    Removes the id.
    """
    kinds = set(request.details)
    faulty = [entry for entry, given in _with_ids(request) if kinds.intersection(_id_faults(entry, given, kinds))]
    _remove_ids(request, faulty, "this host refuses")


def _held_detail(request: Request, item_id: str) -> str:
    return "held " + digest(request.wire.on_server(request.body), item_id)[:16]


def _where_duplicated(refusal: Refusal, request: Request, ids: list[str]) -> Iterable[str]:
    given = [found for _, found in _with_ids(request)]
    if any(given.count(each) > 1 for each in ids):
        return [_REPEATED]
    if not request.on_server:
        return []
    # The server holds whole steps. If it holds a second one, the application is resending everything.
    everything = any(finding.rule == duplicate_item_id.name for finding in request.findings)
    steps = [request.entries[start:end] for start, end in spans(request.entries, joined=True)]
    named = [step for step in steps if any(entry.item.get("id") in ids for entry in step)]
    held = [*named, *(step for step in steps if everything and step[0].role == "model")]
    return [_held_detail(request, entry.item["id"]) for step in held for entry in step if entry.item.get("id")]


@rule(
    wires=(RESPONSES,),
    errors=["Duplicate item found with id {}"],
    learn=_where_duplicated,
    loses="reasoning and hosted calls that are nothing without their id",
    guesses=[Guess(Rung.PLAIN, [_REPEATED], cue="duplicat|unique")],
)
def duplicate_item_id(request: Request) -> None:
    """Two items have one id, or the input repeats an item that the server already holds.

    Leaves out exact repeats and what the server holds. Of two different items, the later one loses its id.
    """
    lessons = set(request.details)
    firsts: dict[str, Entry] = {}
    different = []
    for entry, given in _with_ids(request):
        first = firsts.setdefault(given, entry) if _REPEATED in lessons else entry
        if request.on_server and _held_detail(request, given) in lessons:
            request.replace(entry)
            request.report("left out an item that the server already holds", entry)
        elif first is not entry and (first.item == entry.item or _is_reference(request, entry)):
            request.replace(entry)
            request.report("left out a repeated item", entry)
        elif first is not entry:
            different.append(entry)
    _remove_ids(request, different, "an earlier item has")


def _reasoning_pointers(request: Request) -> list[tuple[Entry, str]]:
    """Reasoning that is only a pointer to what the server stored."""
    return [
        (entry, given)
        for entry, given in _with_ids(request)
        if (is_reasoning(entry) and not entry.item.get("encrypted_content"))
        or (_is_reference(request, entry) and given.startswith("rs_"))
    ]


def _which_unstored(refusal: Refusal, request: Request, ids: list[str]) -> Iterable[str]:
    pointers = [given for _, given in _reasoning_pointers(request)]
    if any(each in ids for each in pointers):
        return [_UNSTORED if request.get("store") is False else up_to(pointers[-1])]
    whole = [given for entry, given in _with_ids(request) if not _is_reference(request, entry)]
    return [up_to(("whole", whole[-1]))] if any(each in ids for each in whole) else []


def _all_pointers(clues: Clues, request: Request) -> Iterable[str]:
    pointers = [given for _, given in _reasoning_pointers(request)]
    return [_UNSTORED if request.get("store") is False else up_to(last) for last in pointers[-1:]]


def _all_ids(clues: Clues, request: Request) -> Iterable[str]:
    whole = [given for entry, given in _with_ids(request) if not _is_reference(request, entry)]
    return [up_to(("whole", last)) for last in whole[-1:]]


@rule(
    wires=(RESPONSES,),
    errors=[_NOT_FOUND],
    learn=_which_unstored,
    loses="reasoning that has no `encrypted_content`",
    guesses=[Guess(Rung.SPARE, _all_pointers, cue="reasoning|\\brs_"), Guess(Rung.BARE, _all_ids, cue=_ITEM_ID)],
)
def unstored_item_id(request: Request) -> None:
    """An item's id points to nothing: it was made with `store: false`, has expired, or is another account's.

    Drops reasoning that has no `encrypted_content`, and removes its followers' ids. `store` is never changed.
    """
    pointers = _reasoning_pointers(request)
    everything = _UNSTORED in request.details and request.get("store") is False
    count = len(pointers) if everything else count_refused(request, [given for _, given in pointers])
    whole = [(entry, given) for entry, given in _with_ids(request) if not _is_reference(request, entry)]
    unknown = whole[: count_refused(request, [("whole", given) for _, given in whole])]
    _remove_ids(request, [entry for entry, _ in unknown], "the server does not have")
    drop_reasoning(request, [entry for entry, _ in pointers[:count]], "that the server has not stored")


def _references(request: Request) -> list[tuple[Entry, str]]:
    return [(entry, given) for entry, given in _with_ids(request) if _is_reference(request, entry)]


def _which_references(refusal: Refusal, request: Request, ids: list[str]) -> Iterable[str]:
    given = [found for _, found in _references(request)]
    if not ids:
        return ["unsupported"] if given else []
    return [up_to(given[-1])] if any(each in ids and not each.startswith("rs_") for each in given) else []


@rule(
    wires=(RESPONSES,),
    errors=[_NOT_FOUND, "Cannot determine type of 'item'"],
    learn=_which_references,
    loses="with `degrade=True`, the part of the conversation that the references stood for",
    evidence="recorded traffic",
)
def dead_reference(request: Request) -> None:
    """An `item_reference` stands for an item that the server does not have.

    Its content cannot be recovered. With `degrade=True`, leaves out the references of the refused request.
    """
    references = _references(request)
    count = len(references) if "unsupported" in request.details else count_refused(request, [r for _, r in references])
    if count and request.may_degrade("leaving out references to items that the server does not have"):
        for entry, _ in references[:count]:
            request.replace(entry)
            request.report("dropped a reference to an item that the server does not have", entry, lossy=True)
