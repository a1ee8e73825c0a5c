"""Who speaks first, next and last."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from typing import Any

from sdkguard.history.request import Request
from sdkguard.rules.guess import Guess, Rung
from sdkguard.rules.learning import likeliest, says
from sdkguard.rules.reasoning import thinks
from sdkguard.rules.refusal import Refusal
from sdkguard.rules.rule import CHAT, GEMINI, rule
from sdkguard.wires.values import as_text
from sdkguard.wires.view import Entry, Json, mapping, spans

OPENING, GO_ON, RECEIVED = "(The conversation continues.)", "Continue.", "(I have the results.)"
CALL_AFTER_USER = (
    "Please ensure that function call turn comes immediately after a user turn or after a function response"
)
MODEL_LAST = "Requests ending with a model turn are not supported"
ALTERNATE = [
    "roles must alternate",
    "user or tool message(s) should alternate with assistant message(s)",
    "user and assistant roles should be alternating",
]
_TWO_USERS, _TWO_MODELS, _AFTER_TOOL = "two users", "two assistants", "user after tool"
_NO_USER, _MODEL_FIRST = "no user", "assistant first"
_THINKING, _SPACE = "while thinking", "trailing whitespace"


@rule(wires=(CHAT, GEMINI), errors=[CALL_AFTER_USER], guesses=[Guess(Rung.PLAIN)])
def call_without_user_turn(request: Request) -> None:
    """The history opens with a tool call, which Gemini only takes after a user's turn or a result.

    Puts a short user message first.
    """
    entries = request.entries
    for start, end in spans(entries, joined=True):
        if entries[start].role == "system":
            continue
        if any(entry.calls for entry in entries[start:end]) and not request.on_server:
            request.insert_before(entries[start], request.wire.user(OPENING))
            request.report("added a user message before the opening call", entries[start])
        return


def joined(request: Request, entries: Sequence[Entry]) -> Any:
    """The contents of several messages as one."""
    contents = [content for entry in entries if (content := entry.item.get("content"))]
    if all(isinstance(content, str) for content in contents):
        return "\n\n".join(contents)
    text_part, role = request.wire.content.text_part, entries[0].role
    listed = (c if isinstance(c, list | tuple) else [text_part(as_text(c), role)] for c in contents)
    return [part for parts in listed for part in parts]


def _merged(request: Request, run: Sequence[Entry]) -> Json | None:
    """Neighbouring messages as one; None if that would lose a field, such as a second speaker's name."""
    merged: Json = {}
    for entry in run:
        for key, value in entry.item.items():
            if key != "content" and value is not None and merged.setdefault(key, value) != value:
                return None
    return {**merged, "content": joined(request, run)}


def _disorder(entries: Sequence[Entry]) -> Iterator[tuple[int, str]]:
    first = next((at for at, entry in enumerate(entries) if entry.role != "system"), len(entries))
    if not any(entry.role == "user" for entry in entries):
        yield first, _NO_USER
    if first < len(entries) and entries[first].role == "model":
        yield first, _MODEL_FIRST
    kinds = {("user", "user"): _TWO_USERS, ("model", "model"): _TWO_MODELS, ("tool", "user"): _AFTER_TOOL}
    for at, (before, entry) in enumerate(pairwise(entries), 1):
        if kind := kinds.get((before.role, entry.role)):
            yield at, kind


def _which_order(refusal: Refusal, request: Request, words: list[str]) -> Iterable[str]:
    found = (kind for _, kind in _disorder(request.entries))
    if says(refusal, "Unexpected role 'system'") and any(entry.role == "system" for entry in request.entries[1:]):
        return []
    if says(refusal, "Unexpected role"):
        return likeliest(found, [_AFTER_TOOL], [_NO_USER])
    if says(refusal, "No user query"):
        return likeliest(found, [_NO_USER])
    if says(refusal, CALL_AFTER_USER):
        return likeliest(found, [_TWO_MODELS])
    if says(refusal, "first message", "must start"):
        return likeliest(found, [_MODEL_FIRST, _NO_USER])
    return likeliest(found, [_TWO_USERS, _TWO_MODELS, _MODEL_FIRST], [_AFTER_TOOL, _NO_USER])


@rule(
    wires=(CHAT,),
    errors=[
        "Unexpected role 'user' after role 'tool'",
        "Unexpected role 'system' after role",
        *ALTERNATE,
        "does not support successive user or assistant messages",
        "No user query found in messages",
        'first message must use the "user" role',
        "A conversation must start with a user message",
        "The first message (except the system message) of … must be a user message",
        CALL_AFTER_USER,
    ],
    learn=_which_order,
    evidence="recorded traffic",
    guesses=[
        Guess(
            Rung.PLAIN,
            [_NO_USER, _MODEL_FIRST, _TWO_USERS, _TWO_MODELS, _AFTER_TOOL],
            cue=r"role|alternat|consecutive|successive|\border\b|first message|\buser\b|follow|preced",
        )
    ],
)
def role_order(request: Request) -> None:
    """Roles follow in an order that the host or its chat template refuses, such as a user's message after a result.

    Joins neighbours of one role. Puts a short assistant message between a result and the user, and a short user
    message first where there is none.
    """
    entries = request.entries
    faults = {at: kind for at, kind in _disorder(entries) if kind in request.details}
    runs: dict[int, list[Entry]] = {}  # by the index of their last entry
    for at, kind in faults.items():
        if kind in (_TWO_USERS, _TWO_MODELS):
            runs[at] = runs.pop(at - 1, [entries[at - 1]])
            runs[at].append(entries[at])
        elif at == len(entries):
            if entries:
                request.append(request.wire.user(OPENING))
                request.report("added a user message to a request that has none", request.wire.key)
        else:
            _bridge(request, entries[at], RECEIVED if kind == _AFTER_TOOL else OPENING)
    for run in runs.values():
        if not _merge(request, run):
            for entry in run[1:]:
                _bridge(request, entry, OPENING)


def _bridge(request: Request, entry: Entry, text: str) -> None:
    role = "assistant" if entry.role == "user" else "user"
    request.insert_before(entry, {"role": role, "content": text})
    request.report(f"added a short {role} message, so that roles follow in order", entry)


def _merge(request: Request, run: Sequence[Entry]) -> Entry | None:
    """Joins the messages if they can be joined, and returns the entry whose place they take."""
    if not (merged := _merged(request, run)):
        return None
    kept = next((entry for entry in reversed(run) if not entry.ours), run[-1])
    for entry in run:
        request.replace(entry, *([merged] if entry is kept else []))
    request.report(f"joined {len(run)} neighbouring messages of one role", run[0])
    return kept


def _ends_with_model(request: Request) -> bool:
    last = request.entries[-1] if request.entries else None
    if last is None or last.role != "model" or last.calls or last.item.get("prefix") or last.item.get("partial"):
        return False
    return request.wire.content.ends_in_speech(last.item)


def _how_it_ends(refusal: Refusal, request: Request, words: list[str]) -> Iterable[str]:
    if not _ends_with_model(request):
        return []
    if says(refusal, _SPACE):
        return [_SPACE]
    if says(refusal, "enable_thinking") and thinks(request):
        return [_THINKING]
    return ["two" if says(refusal, "2 or more") else "one"]


def _trimmed(content: Any) -> Any:
    """Text or a list of parts, without the whitespace at its end."""
    if isinstance(content, str):
        return content.rstrip()
    parts = list(content) if isinstance(content, list | tuple) else []
    while parts and isinstance(text := mapping(parts[-1]).get("text"), str) and text != text.rstrip():
        last = parts.pop()
        if text.strip():
            return [*parts, {**last, "text": text.rstrip()}]
        content = parts or ""
    return content


@rule(
    errors=[
        MODEL_LAST,
        "Please ensure that multiturn requests ends with a user role or a function response",
        "Please ensure that single turn requests end with a user role",
        "Expected last role User or Tool",
        "This model does not support assistant message prefill",
        "The conversation must end with a user message",
        "Assistant response prefill is incompatible with enable_thinking",
        "The last message of … must be a user message",
        "Last message must have role `user`",
        "Cannot have 2 or more assistant messages at the end of the list",
        "final assistant content cannot end with trailing whitespace",
    ],
    learn=_how_it_ends,
    loses="a deliberate prefill: the model answers anew",
    guesses=[
        Guess(Rung.PLAIN, ["two", _SPACE], cue="whitespace"),
        Guess(Rung.SPARE, ["one"], cue=r"\b(last|final|trailing)\b|prefill|\bend(s|ing)? (with|on|in)\b|最后"),
    ],
)
def ends_with_model_turn(request: Request) -> None:
    """The history ends with the model's own words, and this model does not go on from them.

    Adds a user message that asks it to continue. Where the host takes one such message but not two, joins them. Where
    it takes one that does not end in whitespace, removes that whitespace.
    """
    entries, kinds = request.entries, request.details
    if not _ends_with_model(request):
        return
    start = next((at for at in reversed(range(len(entries))) if entries[at].role != "model"), -1) + 1
    run, last = entries[start:], entries[-1]
    joins = "two" in kinds and len(run) > 1
    item = (None if request.wire.joined else _merged(request, run)) if joins else last.item
    if item is None or "one" in kinds or (_THINKING in kinds and thinks(request)):
        request.append(request.wire.user(GO_ON))
        request.report("added a user message after the model's last turn", last, lossy=True)
        return
    kept = _merge(request, run) if joins else last
    if kept and _SPACE in kinds and (content := _trimmed(item.get("content"))) != item.get("content"):
        request.replace(kept, {**item, "content": content})
        request.report("removed the whitespace at the end of the model's last turn", last)
