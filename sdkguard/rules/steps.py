"""A model's step that holds more than a host or its chat template takes in one message."""

from collections.abc import Iterable

from sdkguard.history.pairing import calls_by_result
from sdkguard.history.request import Request
from sdkguard.rules.clues import Clues
from sdkguard.rules.guess import Guess, Rung
from sdkguard.rules.learning import GOOGLES_MODELS, is_for
from sdkguard.rules.rule import CHAT, RESPONSES, rule
from sdkguard.wires.view import Json, spans

_CALLS = r"(tool|function)[ _-]?(call|use)"


def _most_calls(clues: Clues, request: Request) -> Iterable[str]:
    if clues.says(rf"(single|one|multiple|parallel)[\w -]{{0,20}}({_CALLS}|tools?\b)"):
        return ["1"]
    most = int(clues.bounds.most or 0)
    return [str(most)] if most > 0 and clues.says(_CALLS) else []


def _shares_no_signature(request: Request) -> bool:
    """Gemini signs only the first of a step's calls, and refuses a step that begins with another."""
    return not is_for(request, GOOGLES_MODELS)


@rule(
    wires=(CHAT, RESPONSES),
    errors=[
        "This model only supports single tool-calls at once",
        "Invalid '….tool_calls': array too long. Expected an array with maximum length",
    ],
    reads=lambda clues, request: _most_calls(clues, request) if clues.says("single tool.calls|array too long") else [],
    guesses=[Guess(Rung.POINTED, _most_calls), Guess(Rung.PLAIN, ["1"], suits=_shares_no_signature)],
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
            later += wire.step_items(entries[start], [call.piece for call in calls[first : first + most]])
            later += [entries[places[call]].item for call in calls[first : first + most]]
        for entry in entries[start:end]:
            if moved := {id(call.piece): None for call in set(entry.calls).difference(calls[:most])}:
                request.replace(entry, *wire.edited(entry, moved))
        for call in calls[most:]:
            request.replace(entries[places[call]])
        request.insert_after(entries[max(places[call] for call in calls)], *later)
        request.report(f"split a step of {len(calls)} calls into steps of {most}", entries[start])


@rule(
    wires=(CHAT,),
    errors=["Assistant message must have either content or tool_calls, but not both"],
    guesses=[
        Guess(
            Rung.PLAIN,
            cue=rf"(content|text).{{0,40}}{_CALLS}.{{0,60}}(both|together|same)"
            rf"|(both|mix).{{0,40}}(content|text).{{0,40}}{_CALLS}"
            rf"|(content|text).{{0,40}}(null|empty).{{0,30}}(when|if|with).{{0,30}}{_CALLS}",
            suits=lambda request: is_for(request, GOOGLES_MODELS),
        )
    ],
)
def text_beside_call(request: Request) -> None:
    """An assistant message has both text and calls, and the host takes only one of them in a message.

    Gives the text a message of its own, before the calls.
    """
    for entry in request.entries:
        if entry.calls and (content := entry.item.get("content")):
            request.replace(entry, {"role": "assistant", "content": content}, {**entry.item, "content": None})
            request.report("gave the text beside a call a message of its own", entry)
