"""The names and arguments of calls in the history."""

import re
from collections.abc import Iterable, Iterator

from sdkguard.history.request import Request
from sdkguard.rules.guess import Guess, Rung
from sdkguard.rules.learning import likeliest, says
from sdkguard.rules.refusal import Refusal
from sdkguard.rules.rule import CHAT, GEMINI, RESPONSES, rule
from sdkguard.wires.arguments import NOT_AN_OBJECT, NOT_JSON, NOT_TEXT, as_arguments, object_text, text_fault
from sdkguard.wires.gemini_fields import get, parts_of, put
from sdkguard.wires.placeholders import UNKNOWN_TOOL
from sdkguard.wires.view import Call, Entry, Json, mapping, without

CALLS, SPEAKERS = "calls", "speakers"
_NAME = re.compile(r"[a-zA-Z0-9_-]{1,64}").fullmatch


def _argument_fault(request: Request, call: Call) -> str | None:
    if request.wire.takes_data:
        return None if isinstance(call.args, dict | None) else NOT_AN_OBJECT
    return text_fault(call.args) if request.wire.is_function(call) else None


def _which_arguments(refusal: Refusal, request: Request, words: list[str]) -> Iterable[str]:
    found = (_argument_fault(request, call) for entry in request.entries for call in entry.calls)
    if says(refusal, "Invalid type for", "expected a string", "must be a string", "valid string", "must be str"):
        return likeliest(found, [NOT_TEXT], [NOT_JSON])
    if says(refusal, "JSON format", "JSON object", "dictionary", "mapping"):
        return likeliest(found, [NOT_JSON, NOT_AN_OBJECT], [NOT_TEXT])
    return likeliest(found, [NOT_JSON], [NOT_AN_OBJECT], [NOT_TEXT])


@rule(
    errors=[
        'The "function.arguments" parameter of the code model must be in JSON format',
        "Failed to parse tool call arguments as JSON",
        "Unterminated string starting at: line",
        "Expecting …: line … column",
        "Extra data: line … column",
        "Invalid control character at: line",
        "Invalid \\escape: line",
        "Invalid \\uXXXX escape: line",
        "Illegal trailing comma before end of",
        "arguments must be a valid JSON",
        "invalid tool call arguments",
        "invalid function arguments json string",
        "Expected a valid JSON object in the request",
        "Can only get item pairs from a mapping",
        "tool_use.input: Input should be a valid dictionary",
        "Invalid type for '….arguments'",
        "Missing required parameter: '….arguments'",
        "messages.….function.arguments",
        "invalid type: map, expected a string",
        "the JSON object must be str, bytes or bytearray",
        "Invalid value at '…function_call.args'",
    ],
    learn=_which_arguments,
    evidence="recorded traffic",
    guesses=[Guess(Rung.PLAIN, [NOT_TEXT, NOT_JSON, NOT_AN_OBJECT], cue="arguments|json|input|mapping")],
)
def invalid_arguments(request: Request) -> None:
    """An earlier call's arguments are no JSON object, as when the reply was cut off, and the host parses them.

    Makes them one: `{}` for none, otherwise the original text under the key `arguments`. A call that was cut off is
    never completed, and calls in a reply are never touched.
    """
    wire = request.wire
    repaired = as_arguments if wire.takes_data else object_text
    for entry in request.entries:
        if entry.calls and (faulty := [c for c in entry.calls if _argument_fault(request, c) in request.details]):
            pieces = {id(call.piece): wire.with_fields(call, arguments=repaired(call.args)) for call in faulty}
            request.replace(entry, *wire.edited(entry, pieces))
            request.report("made a call's arguments a JSON object", entry)


def _bad_names(request: Request) -> Iterator[tuple[Entry, str]]:
    good: set[str | None] = set()
    speakers = request.wire.content.names_speakers
    for entry in request.entries:
        for call in entry.calls:
            if call.name not in good and not call.is_built_in:
                if not _NAME(call.name or ""):
                    yield entry, CALLS
                    break
                good.add(call.name)
        if speakers and "name" in entry.item and isinstance(name := entry.item["name"], str) and not _NAME(name):
            yield entry, CALLS if entry.role == "tool" else SPEAKERS


def _whose_names(refusal: Refusal, request: Request, words: list[str]) -> Iterable[str]:
    if request.wire.takes_any_name:
        return [CALLS]
    found = (kind for _, kind in _bad_names(request))
    speaker = re.search(r"messages[\[.]\d+\]?\.name", refusal.text)
    return likeliest(found, *([[SPEAKERS], [CALLS]] if speaker else [[CALLS], [SPEAKERS]]))


@rule(
    wires=(CHAT, RESPONSES, GEMINI),
    errors=[
        "Invalid 'messages[…name': string does not match pattern",
        "Invalid 'messages[…name': empty string",
        "Invalid 'messages[…name': string too long",
        "Invalid 'input[…name': string does not match pattern",
        "Invalid 'input[…name': empty string",
        "Invalid 'input[…name': string too long",
        "Missing required parameter: 'messages[…function.name'",
        "Missing required parameter: 'input[…].name'",
        "Invalid type for 'messages[…function.name'",
        "does not match '^[a-zA-Z0-9_-]…' - 'messages.",
        "Function name was …but must be a-z, A-Z, 0-9",
        "tool_use.name: String should",
        "toolUse.name' failed to satisfy constraint",
        "function_call.name: Name cannot be empty",
    ],
    learn=_whose_names,
    loses="a name's letters outside ASCII, and its end",
    guesses=[Guess(Rung.PLAIN, [CALLS, SPEAKERS], cue="name")],
)
def history_name_format(request: Request) -> None:
    """An earlier call, or a message's speaker, has a name that is empty, too long or has characters that are refused.

    Replaces those characters by `_` and cuts the name at 64. A call without a name gets a stand-in.
    """
    if request.wire.takes_any_name:
        _name_calls(request)
        return
    faulty: dict[Entry, set[str]] = {}
    for entry, kind in _bad_names(request):
        if kind in request.details:
            faulty.setdefault(entry, set()).add(kind)
    for entry, kinds in faulty.items():
        item = entry.item
        if entry.calls and CALLS in kinds:
            calls = [call for call in entry.calls if not _NAME(call.name or "")]
            pieces = {id(c.piece): request.wire.with_fields(c, name=_legal(c.name) or UNKNOWN_TOOL) for c in calls}
            [item] = request.wire.edited(entry, pieces)
        if SPEAKERS in kinds or entry.role == "tool":
            item = {**item, "name": _legal(item["name"])} if item["name"] else without(item, "name")
        request.replace(entry, item)
        names = [entry.item.get("name"), *(call.name for call in entry.calls)]
        lossy = any(isinstance(name, str) and _loses_letters(name) for name in names)
        request.report("replaced a name that this host refuses", entry, lossy=lossy)


def _legal(name: str | None) -> str:
    return re.sub(r"[^a-zA-Z0-9_-]", "_", name or "")[:64]


def _loses_letters(name: str) -> bool:
    return sum(map(str.isalnum, _legal(name))) < sum(map(str.isalnum, name))


def _name_calls(request: Request) -> None:
    """Gemini only refuses a call without any name. Its response may still have the name."""
    for index, entry in enumerate(request.entries):
        calls = [(part, call) for part in parts_of(entry.item) if (call := mapping(get(part, "functionCall")))]
        results = [result for after in request.entries[index + 1 : index + 2] for result in after.results]
        pieces: dict[int, Json | None] = {}
        for at, (part, call) in enumerate(calls):
            if not call.get("name") and not call.keys() & {"partialArgs", "partial_args", "willContinue"}:
                name = results[at].name if len(results) == len(calls) else None
                pieces[id(part)] = put(part, "functionCall", {**call, "name": name or UNKNOWN_TOOL})
        if pieces:
            request.replace(entry, *request.wire.edited(entry, pieces))
            request.report("gave a name to a call that has none", entry)
