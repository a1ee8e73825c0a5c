"""Reasoning that a host wants back, or cannot take back."""

from collections.abc import Collection, Iterable, Iterator, Sequence

from sdkguard.history.links import replies
from sdkguard.history.request import Request
from sdkguard.rules.clues import Clues
from sdkguard.rules.guess import Guess, Rung
from sdkguard.rules.learning import count_refused, is_for, likeliest, says, up_to
from sdkguard.rules.refusal import Refusal
from sdkguard.rules.rule import CHAT, RESPONSES, rule
from sdkguard.wires.responses.kinds import kind_of
from sdkguard.wires.responses.request import is_reasoning
from sdkguard.wires.view import Entry, mapping, without

BESIDE_CALLS, EMPTY, WITHOUT_TOOLS, _IN_ANSWERS = "beside calls", "empty", "without tools", "in answers"
ALONE, UNNAMED = "alone", "follower without id"
_WANTED = "(missing|required|passed back|must be (provided|included|present))"
_NAMED, _RECURS, _EVERYWHERE, _BUILT_IN = "item ", "every step", "everywhere", "built-in tools too"


def thinks(request: Request) -> bool:
    efforts = (request.get("reasoning_effort"), mapping(request.get("reasoning")).get("effort"))
    switches = (request.get("enable_thinking"), mapping(request.get("chat_template_kwargs")).get("enable_thinking"))
    switched_off = mapping(request.get("thinking")).get("type") == "disabled" or False in switches
    return not switched_off and "none" not in efforts


def _lacks(entry: Entry) -> str | None:
    if entry.role != "model" or (text := entry.item.get("reasoning_content")):
        return None
    return _IN_ANSWERS if not entry.calls else BESIDE_CALLS if text is None else EMPTY


def _where_wanted(refusal: Refusal, request: Request, words: list[str]) -> Iterable[str]:
    kinds = likeliest(map(_lacks, request.entries), [BESIDE_CALLS], [EMPTY], [_IN_ANSWERS])
    return [*kinds, *([] if request.get("tools") else [WITHOUT_TOOLS])] if kinds else []


def _wherever_missing(clues: Clues, request: Request) -> Iterable[str]:
    return [BESIDE_CALLS, EMPTY, _IN_ANSWERS] if request.get("tools") else [_EVERYWHERE]


@rule(
    wires=(CHAT,),
    errors=[
        "The `reasoning_content` in the thinking mode must be passed back to the API",
        "Missing `reasoning_content` field in the assistant message",
        "thinking is enabled but reasoning_content is missing in assistant tool call message",
        "reasoning_content in the thinking mode must be passed back",
    ],
    learn=_where_wanted,
    evidence="documentation",
    guesses=[
        Guess(
            Rung.PLAIN,
            lambda _, request: [BESIDE_CALLS, EMPTY] if is_for(request, "deepseek|kimi|moonshot|mimo") else [],
        ),
        Guess(
            Rung.POINTED,
            _wherever_missing,
            cue=rf"reasoning.?content.{{0,80}}{_WANTED}|{_WANTED}.{{0,40}}(reasoning|thinking)",
        ),
    ],
)
def missing_reasoning_content(request: Request) -> None:
    """An assistant message lacks the `reasoning_content` that this host wants back in thinking mode, and the real
    text is not remembered.

    Copies the message's `reasoning` if it has one. Otherwise puts in a space (DeepSeek) or a full stop, and the model
    goes on without the reasoning that the application has dropped.
    """
    kinds = (BESIDE_CALLS, EMPTY, _IN_ANSWERS, WITHOUT_TOOLS) if _EVERYWHERE in request.details else request.details
    if not thinks(request) or not (request.get("tools") or WITHOUT_TOOLS in kinds):
        return
    placeholder = " " if "deepseek" in (request.host + request.model).lower() else "."
    for entry in request.entries:
        if entry.role == "model" and _lacks(entry) in kinds:
            own = entry.item.get("reasoning")
            text = own if own and isinstance(own, str) else placeholder
            request.replace(entry, {**entry.item, "reasoning_content": text})
            request.report("filled in the reasoning_content of a message that has none", entry)


def is_hosted(entry: Entry) -> bool:
    """A call that the server ran, and that holds its own result. It is not valid without its id."""
    return not entry.calls and kind_of(entry.item).holds_result


def _steps(request: Request) -> Iterator[Sequence[Entry]]:
    return replies(request.wire, list(request.entries))


def _needs_reasoning(request: Request, entry: Entry) -> bool:
    """Whether the server would know the item by its id, and look for the reasoning that came before it."""
    is_known = "role" in entry.item or kind_of(entry.item).partner or is_hosted(entry)
    return bool(entry.item.get("id") and is_known) and entry.role != "other"


def is_nothing_without_id(entry: Entry) -> bool:
    return is_hosted(entry) or kind_of(entry.item).id_key == "id"


def _detach(request: Request, entries: Collection[Entry]) -> None:
    """Removes the items' ids. One that cannot do without is dropped, and so is an approval that names it."""
    dropped = set(filter(is_nothing_without_id, entries))
    for entry in entries:
        request.replace(entry, without(entry.item, "id"))
    ids = {str(entry.item["id"]) for entry in dropped}
    for entry in request.entries if dropped else ():
        if entry in dropped or (entry.results and str(entry.item.get("approval_request_id")) in ids):
            request.replace(entry)
            request.report("dropped a hosted tool's item, which is not valid without its reasoning", entry, lossy=True)


def drop_reasoning(request: Request, dropped: Collection[Entry], why: str) -> None:
    """Drops reasoning items. What followed them is refused without them for as long as it has its id."""
    gone, orphans = set(dropped), []
    for step in _steps(request) if gone else ():
        orphaned = False
        for entry in step:
            if entry in gone:
                orphaned = True
                request.replace(entry)
                request.report(f"dropped reasoning {why}", entry, lossy=True)
            elif is_reasoning(entry):
                orphaned = False
            elif orphaned and _needs_reasoning(request, entry):
                orphans.append(entry)
    _detach(request, orphans)


def _without_follower(request: Request) -> Iterator[tuple[Entry, str]]:
    stored = request.get("store") is not False
    follower = None
    for entry in reversed(request.entries):
        if not is_reasoning(entry):
            follower = entry if entry.role in ("model", "other") or request.wire.is_by_server(entry.item) else None
        elif entry.item.get("id") and follower is None:
            yield entry, ALONE
        elif entry.item.get("id") and follower and not follower.item.get("id"):
            encrypted = entry.item.get("encrypted_content")
            yield entry, UNNAMED + (", encrypted" if encrypted else "") + ("" if stored else ", not stored")


def _why_unfollowed(refusal: Refusal, request: Request, ids: list[str]) -> Iterable[str]:
    found = dict(_without_follower(request))
    kinds = [kind for entry, kind in found.items() if entry.item["id"] in ids]
    # Otherwise it is followed by some item that is not its own, which only the server can tell.
    present = {str(entry.item.get("id")) for entry in request.entries if is_reasoning(entry)}
    return kinds or [_NAMED + each for each in ids if each in present] or sorted(set(found.values()))


@rule(
    wires=(RESPONSES,),
    errors=["Item '{}' of type 'reasoning' was provided without its required following item"],
    learn=_why_unfollowed,
    loses="that reasoning",
    evidence="recorded traffic",
    guesses=[
        Guess(
            Rung.SPARE,
            lambda _, request: sorted({kind for _, kind in _without_follower(request)}),
            cue="following item",
        )
    ],
)
def reasoning_without_follower(request: Request) -> None:
    """A reasoning item is not followed by the item that it led to, or that item has lost its id.

    Drops the reasoning, and removes the ids of what remains of its step.
    """
    dropped = {entry for entry, kind in _without_follower(request) if kind in request.details}
    if named := {detail.removeprefix(_NAMED) for detail in request.details if detail.startswith(_NAMED)}:
        dropped |= {entry for entry in request.entries if is_reasoning(entry) and str(entry.item.get("id")) in named}
    drop_reasoning(request, dropped, "that lacks the item which followed it")


def _without_reasoning(request: Request, *, built_in: bool = False) -> list[Entry]:
    """Items with ids that no reasoning precedes in their step. The model may simply have had none.

    Some built-in tools' items need their ids, so those only count once a refusal has named one.
    """
    found = []
    for step in _steps(request):
        for entry in step:
            if is_reasoning(entry) or request.wire.may_hold_call(entry):
                break
            is_built_in = entry.results or any(call.is_built_in for call in entry.calls)
            if _needs_reasoning(request, entry) and (
                not is_built_in or (built_in and not is_nothing_without_id(entry))
            ):
                found.append(entry)
    return found


def _which_followers(refusal: Refusal, request: Request, ids: list[str]) -> Iterable[str]:
    built_in = not any(entry.item["id"] in ids for entry in _without_reasoning(request))
    suspects = [entry.item["id"] for entry in _without_reasoning(request, built_in=built_in)]
    if not any(each in ids for each in suspects):
        return [_NAMED + each for each in ids]
    # An application that drops all reasoning would pay for a refusal on every turn.
    recurs = any(finding.rule == follower_without_reasoning.name for finding in request.findings)
    return [up_to(suspects[-1]), *([_RECURS] if recurs else []), *([_BUILT_IN] if built_in else [])]


@rule(
    wires=(RESPONSES,),
    errors=["Item '{}' of type '…' was provided without its required 'reasoning' item"],
    learn=_which_followers,
    loses="the rest of those steps' reasoning, and their hosted tools' calls, which cannot do without an id",
    guesses=[
        Guess(Rung.PLAIN, lambda _, request: [up_to(entry.item["id"]) for entry in _without_reasoning(request)[-1:]])
    ],
)
def follower_without_reasoning(request: Request) -> None:
    """A message or call has kept its id, but the reasoning item that came before it was dropped.

    Removes the ids from steps that lack their reasoning. `call_id` stays.
    """
    suspects = _without_reasoning(request, built_in=_BUILT_IN in request.details)
    count = count_refused(request, [entry.item["id"] for entry in suspects])
    always = _RECURS in request.details and not request.on_server
    faulty = dict.fromkeys([*suspects[:count], *(e for e in suspects[count:] if always and not is_hosted(e))])
    named = {detail.removeprefix(_NAMED) for detail in request.details if detail.startswith(_NAMED)}
    for step in _steps(request) if named else ():
        if any(str(entry.item.get("id")) in named and _needs_reasoning(request, entry) for entry in step):
            faulty |= dict.fromkeys(e for e in step if is_reasoning(e) or _needs_reasoning(request, e))
    for entry in faulty:
        if is_reasoning(entry):
            request.replace(entry)
            request.report("dropped the rest of a step's reasoning", entry, lossy=True)
        elif not is_nothing_without_id(entry):
            request.report("removed the id of an item whose reasoning is missing", entry)
    _detach(request, [entry for entry in faulty if not is_reasoning(entry)])


def _encrypted(request: Request) -> list[Entry]:
    return [entry for entry in request.entries if is_reasoning(entry) and entry.item.get("encrypted_content")]


def _which_blobs(refusal: Refusal, request: Request, ids: list[str]) -> Iterable[str]:
    named = [entry for entry in request.entries if entry.item.get("id") in ids]
    if named and not any(map(is_reasoning, named)):
        return []
    return _all_blobs(request)


def _all_blobs(request: Request) -> list[str]:
    return [up_to(entry.item["encrypted_content"]) for entry in _encrypted(request)[-1:]]


@rule(
    wires=(RESPONSES,),
    errors=[
        "The encrypted content for item {} could not be verified",
        "The encrypted content … could not be verified",
        "invalid_encrypted_content",
        "Could not decrypt the provided encrypted_content",
    ],
    learn=_which_blobs,
    loses="the reasoning so far; what the host issues afterwards is kept",
    guesses=[Guess(Rung.SPARE, lambda _, request: _all_blobs(request), cue="crypt|reasoning|signature")],
)
def invalid_encrypted_content(request: Request) -> None:
    """Encrypted reasoning comes from another account or provider.

    Drops the reasoning items of the refused request, and their followers' ids. A `compaction` item holds the
    conversation itself, so it is never dropped.
    """
    suspects = _encrypted(request)
    count = count_refused(request, [entry.item["encrypted_content"] for entry in suspects])
    drop_reasoning(request, suspects[:count], "that this host cannot decrypt")


def _foreign(entry: Entry) -> Iterator[str]:
    if is_reasoning(entry):
        yield "plain text" if entry.item.get("content") else "no text"
        if entry.item.get("summary") is None:
            yield "no summary"


def _how_foreign(refusal: Refusal, request: Request, words: list[str]) -> Iterable[str]:
    found = (kind for entry in request.entries for kind in _foreign(entry))
    if says(refusal, "item['content']"):
        return likeliest(found, ["no text"])
    kinds = (["no summary"], ["plain text"])
    return likeliest(found, *(kinds if says(refusal, "summary") else reversed(kinds)))


@rule(
    wires=(RESPONSES,),
    errors=[
        "Invalid 'input[…].content': array too long. Expected an array with maximum length 0",
        "Missing required parameter: 'input[…].summary'",
        "Invalid type for 'input[…].summary'",
        "item['content'] is not an array",
        "item['content'] is empty",
    ],
    learn=_how_foreign,
    loses="that reasoning",
    evidence="recorded traffic",
    guesses=[
        Guess(Rung.PLAIN, ["no summary"], cue="summary"),
        Guess(Rung.SPARE, ["plain text"], cue="reasoning"),
        Guess(
            Rung.BARE,
            lambda _, request: (
                ["no text"] if any(is_reasoning(e) and not e.item.get("id") for e in request.entries) else []
            ),
        ),
    ],
)
def foreign_reasoning_item(request: Request) -> None:
    """A reasoning item is in another provider's form: plain text for OpenAI, without text for llama.cpp.

    Drops it. One that is also encrypted only loses its text, and a missing `summary` is added.
    """
    dropped = []
    for entry in request.entries:
        if kinds := set(_foreign(entry)).intersection(request.details):
            if "no text" in kinds or ("plain text" in kinds and not entry.item.get("encrypted_content")):
                dropped.append(entry)
                continue
            item = without(entry.item, "content") if "plain text" in kinds else entry.item
            request.replace(entry, {**item, "summary": item.get("summary") or []})
            request.report("gave a reasoning item the form that this host takes", entry, lossy="plain text" in kinds)
    drop_reasoning(request, dropped, "that another provider wrote")
