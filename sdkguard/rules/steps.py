"""A model's step that holds more than a host or its chat template takes in one message."""

from collections.abc import Iterable

from sdkguard.history.pairing import calls_by_result
from sdkguard.history.request import Request
from sdkguard.rules.clues import Clues
from sdkguard.rules.empty import wants_null
from sdkguard.rules.guess import Guess, Rung
from sdkguard.rules.learning import GOOGLES_MODELS, is_for
from sdkguard.rules.rule import CHAT, RESPONSES, rule
from sdkguard.rules.turns import GO_ON
from sdkguard.wires.blanks import NULL_WITH_CALLS
from sdkguard.wires.view import Entry, Json, spans

_CALLS = r"(tool|function)[ _-]?(call|use)"
_NOT_BOTH = (
    rf"(content|text|thinking).{{0,60}}{_CALLS}.{{0,60}}(both|together|same)"
    rf"|(both|mix).{{0,40}}(content|text).{{0,60}}{_CALLS}|{_CALLS}s? and (content|text)"
    rf"|(content|text).{{0,40}}(null|empty).{{0,30}}(when|if|with).{{0,30}}{_CALLS}"
)
_BRIDGED = "bridged"


def _most_calls(clues: Clues, request: Request) -> Iterable[str]:
    if clues.says(rf"(single|one|multiple|parallel)[\w -]{{0,20}}({_CALLS}|tools?\b)"):
        return ["1"]
    most = int(clues.bounds.most or 0)
    return [str(most)] if most > 0 and clues.says(_CALLS) else []


def _no_text(request: Request, like: Entry) -> str | None:
    """What stands beside calls for no text. Many templates fail on null, and Claude and Gemini refuse an empty text."""
    return None if wants_null(request) or like.item.get("content") is None else ""


def _is_for_google(request: Request) -> bool:
    return is_for(request, GOOGLES_MODELS)


@rule(
    wires=(CHAT, RESPONSES),
    errors=[
        "This model only supports single tool-calls at once",
        "Invalid '….tool_calls': array too long. Expected an array with maximum length",
    ],
    reads=lambda clues, request: _most_calls(clues, request) if clues.says("single tool.calls|array too long") else [],
    # Gemini signs only the first of a step's calls, and refuses a step that begins with another.
    guesses=[Guess(Rung.POINTED, _most_calls), Guess(Rung.PLAIN, ["1"], suits=lambda each: not _is_for_google(each))],
)
def too_many_calls(request: Request) -> None:
    """One step has more calls than the host takes. The chat templates of Llama 3 take only one.

    Makes consecutive steps of it, each followed by its own results. The first keeps the text and the reasoning.
    """
    most, entries, wire = min(map(int, request.details)), request.entries, request.wire
    owners = calls_by_result(wire, entries, request.pairing)
    places = {call: at for at, entry in enumerate(entries) for result in entry.results if (call := owners.get(result))}
    for start, end in spans(entries, wire.joined):
        calls = [call for entry in entries[start:end] for call in entry.calls]
        if len(calls) <= most or any(call.optional or places.get(call, -1) < end for call in calls):
            continue
        later: list[Json] = []
        for first in range(most, len(calls), most):
            later += wire.step_items(
                _no_text(request, entries[start]), [call.piece for call in calls[first : first + most]]
            )
            later += [entries[places[call]].item for call in calls[first : first + most]]
        for entry in entries[start:end]:
            if moved := {id(call.piece): None for call in set(entry.calls).difference(calls[:most])}:
                request.replace(entry, *wire.edited(entry, moved))
        for call in calls[most:]:
            request.replace(entries[places[call]])
        request.insert_after(entries[max(places[call] for call in calls)], *later)
        request.report(f"split a step of {len(calls)} calls into steps of {most}", entries[start])


def _how_to_part(request: Request) -> list[str]:
    """For Gemini, a user message would end the turn, and with it the reasoning that the turn's signatures hold."""
    return ["" if _is_for_google(request) else _BRIDGED]


@rule(
    wires=(CHAT,),
    errors=["Assistant message must have either content or tool_calls, but not both"],
    learn=lambda _, request, __: _how_to_part(request),
    guesses=[Guess(Rung.PLAIN, lambda _, request: _how_to_part(request), cue=_NOT_BOTH, suits=_is_for_google)],
)
def text_beside_call(request: Request) -> None:
    """An assistant message has both text and calls, and the host takes only one of them in a message.

    Gives the text a message of its own, before the calls. Except on Gemini, a short user message goes between them,
    since other servers join or refuse two assistant messages in a row.
    """
    blank = "" if NULL_WITH_CALLS in request.lessons.get("empty-content", ()) else None
    bridge = [request.wire.user(GO_ON)] if _BRIDGED in request.details else []
    for entry in request.entries:
        if entry.calls and (content := entry.item.get("content")):
            request.insert_before(entry, {"role": "assistant", "content": content}, *bridge)
            request.replace(entry, {**entry.item, "content": blank})
            request.report("gave the text beside a call a message of its own", entry)
