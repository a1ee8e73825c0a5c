"""Roles that a host does not know, and system messages where it takes none."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import takewhile

from sdkguard.history.request import Request
from sdkguard.rules.foreign import is_foreign
from sdkguard.rules.guess import Guess, Rung
from sdkguard.rules.ids import made_up_id
from sdkguard.rules.learning import likeliest, says
from sdkguard.rules.refusal import Refusal
from sdkguard.rules.rule import CHAT, GEMINI, RESPONSES, rule
from sdkguard.rules.turns import ALTERNATE, joined
from sdkguard.wires.view import Entry, Json, mapping, without

LATE_SYSTEM = "System instruction: "
_MODEL = ("assistant", "model", "ai", "bot", "agent", "chatbot")
_SYSTEM = ("system", "developer")
_USER = ("user", "human")
_TOOL = re.compile("tool|function|ipython|observation")
_UNKNOWN_ROLE = [
    "role: unknown variant `{}`",
    "Invalid value: '{}'. Supported values are: 'system'",
    "Invalid value: '{}'. Supported values are: 'assistant'",
    "role' does not support '{}' with this model",
    "{} is not one of ['system'",
    "'{}' is not one of ['system'",
    "invalid role '{}'",
    "Input tag '{}' found using 'role'",
    "Input should be 'system', 'user'",
    "discriminator property 'role' has invalid value",
    "Unexpected message role",
    "Incorrect role information",
]


def _has_developer(refusal: Refusal, request: Request, words: list[str]) -> Iterable[str]:
    used = any(entry.item.get("role") == "developer" for entry in request.entries)
    return [""] if used and (not words or says(refusal, "developer")) else []


@rule(
    wires=(CHAT, RESPONSES),
    errors=_UNKNOWN_ROLE,
    learn=_has_developer,
    guesses=[Guess(Rung.PLAIN, cue="developer|role")],
)
def developer_role(request: Request) -> None:
    """A message has OpenAI's role `developer`, which this host does not know.

    Calls it `system`.
    """
    for entry in request.entries:
        if entry.role == "system" and entry.item.get("role") == "developer":
            request.replace(entry, {**entry.item, "role": "system"})
            request.report("changed the role developer to system", entry)


def _odd_roles(request: Request) -> Iterator[tuple[Entry, str]]:
    """Entries whose role is not the wire's own, each with the kind of speaker that was meant."""
    content = request.wire.content
    for entry in request.entries:
        if entry.item.get("role") not in content.roles and not is_foreign(request, entry):
            kind = _speaker(entry.item)
            if kind and (kind != "tool" or content.only_messages):
                yield entry, kind


def _speaker(item: Json) -> str | None:
    """None for an item that is no message. LangChain's messages name their speaker in `type`."""
    name = str(item.get("role") or item.get("type") or "user").lower()
    if name in _MODEL or name in _SYSTEM:
        return "model" if name in _MODEL else "system"
    if not item.get("role"):
        return "user" if name in _USER else "tool" if name == "tool" else None
    return "tool" if _TOOL.search(name) else "user"


def _which_roles(refusal: Refusal, request: Request, words: list[str]) -> Iterable[str]:
    odd = list(_odd_roles(request))
    named = [kind for entry, kind in odd if entry.item.get("role") in words]
    # Many models take `tool` and `function`, so these are suspected last.
    others = [] if words and not request.details else [("model", "system", "user"), ("tool",)]
    return likeliest((kind for _, kind in odd), named, *others)


@rule(
    wires=(CHAT, RESPONSES, GEMINI),
    errors=[
        "Role '{}' is not supported",
        "Content with {} role is not supported",
        "Please use a valid role: user, model",
        *_UNKNOWN_ROLE,
        *ALTERNATE,
    ],
    learn=_which_roles,
    loses="on Gemini, the system role of a later instruction",
    evidence="recorded traffic",
    guesses=[Guess(Rung.PLAIN, ["model", "system", "user", "tool"], cue="role")],
)
def invalid_role(request: Request) -> None:
    """A message has another API's role: `assistant`, `system` or `function` on Gemini, `model` or `human` on OpenAI.

    Uses this API's name for the speaker. On Gemini, leading system text moves to `systemInstruction`, and later system
    text becomes a user turn in place. A tool's text becomes a tool result, never the user's words. A message in
    another API's format is left alone.
    """
    odd = {entry: kind for entry, kind in _odd_roles(request) if kind in request.details}
    if not odd:
        return
    content = request.wire.content
    for entry in _lift_instructions(request, odd):
        del odd[entry]
    if "tool" in odd.values() and "function_call" in content.call_fields:
        _modern_calls(request)
    for entry, kind in odd.items():
        if lossy := kind == "system" and kind not in content.roles:
            _speak_as_user(request, entry)
        else:
            request.replace(entry, content.with_role(entry, kind))
        request.report("gave a message a role that this API knows", entry, lossy=lossy)


def _lift_instructions(request: Request, odd: dict[Entry, str]) -> Sequence[Entry]:
    candidates = () if request.on_server else request.entries[:-1]  # a cache brings its own instructions
    leading = list(takewhile(lambda entry: odd.get(entry) == "system", candidates))
    lifted, parameters = request.wire.content.as_instructions(request.body, leading)
    request.update(parameters)
    for entry in lifted:
        request.replace(entry)
        request.report("moved a system message to systemInstruction", entry)
    return lifted


def _modern_calls(request: Request) -> None:
    """The deprecated `function_call` is answered by the role `function`, so both are converted together."""
    for at, entry in enumerate(request.entries):
        function = mapping(entry.item.get("function_call"))
        if isinstance(function.get("name"), str) and not entry.calls:
            call = {"id": made_up_id("function_call", at), "type": "function", "function": function}
            request.replace(entry, {**without(entry.item, "function_call"), "tool_calls": [call]})


def _speak_as_user(request: Request, entry: Entry) -> None:
    # As an insertion, it is never taken for the caller's question.
    request.insert_before(entry, {**request.wire.content.prefixed(entry, LATE_SYSTEM), "role": "user"})
    request.replace(entry)


def _placed_systems(request: Request) -> Iterator[tuple[Entry, str]]:
    leading, before = True, ""
    for entry in request.entries:
        if entry.role != "system":
            leading, before = False, entry.role
        elif not leading:
            yield entry, "after an answer" if before in ("model", "tool") else "after the user"
        elif before:
            yield entry, "second"
        else:
            before = "system"


def _which_places(refusal: Refusal, request: Request, words: list[str]) -> Iterable[str]:
    found, late = (kind for _, kind in _placed_systems(request)), ("after an answer", "after the user")
    if says(refusal, "Unexpected role"):
        return likeliest(found, late[:1], late[1:])
    return likeliest(found, late, ["second"]) if says(refusal, "(s)") else likeliest(found, [*late, "second"])


@rule(
    wires=(CHAT, RESPONSES),
    errors=[
        "System message must be at the beginning",
        "Unexpected role 'system' after role",
        "Only one system message is allowed",
        "system message can only be the first message",
        "Only user and assistant roles are supported",
        *ALTERNATE,
    ],
    learn=_which_places,
    loses="the system role of a later instruction",
    evidence="recorded traffic",
    guesses=[Guess(Rung.PLAIN, ["second", "after an answer", "after the user"], cue="system|role|alternat")],
)
def system_position(request: Request) -> None:
    """There are several system messages, or one in the middle, and the host or its chat template takes only a first.

    Joins the leading ones. A later one becomes a labelled user message in its place, so the cached prefix stays.
    """
    extra = []
    for entry, kind in _placed_systems(request):
        if kind == "second" and kind in request.details:
            extra.append(entry)
            request.replace(entry)
        elif kind in request.details:
            _speak_as_user(request, entry)
            request.report("made a later system message a user message", entry, lossy=True)
    if extra:
        first = request.entries[0]
        request.replace(first, {**first.item, "content": joined(request, [first, *extra])})
        request.report(f"joined {len(extra) + 1} leading system messages", first)
