"""Hosts that take only one of the two ways to ask for JSON."""

from sdkguard.history.request import Request
from sdkguard.rules.guess import Guess, Rung
from sdkguard.rules.rule import CHAT, RESPONSES, rule
from sdkguard.wires.values import as_text
from sdkguard.wires.view import Json, mapping

_ANY_OBJECT = {"type": "json_object"}
_FEATURE = r"(json_schema|response[_ ]format|structured outputs?)"
_LACKED = (
    rf"{_FEATURE}['\"`]?( type| mode)?( is| are)?( currently)? (not (yet )?(supported|available|enabled)|unsupported)"
    rf"|((not|n't) support|unsupported|unknown variant|invalid value:|不支持)[\w :'\"`]{{0,30}}{_FEATURE}(?![./\w])"
    r"|(response_format|text\.format)\.type\b"
)


def _format(request: Request) -> Json:
    """The object whose `type` names the response format, if that is a schema."""
    outer, inner = request.wire.format_path
    given = mapping(request.get(outer))
    return next((each for each in (given, mapping(given.get(inner))) if each.get("type") == "json_schema"), {})


@rule(
    wires=(CHAT, RESPONSES),
    errors=["of type 'json_schema' is not supported with this model", "This response_format type is unavailable"],
    learn=lambda _, request, __: [""] if _format(request) else [],
    guesses=[Guess(Rung.POINTED, cue=_LACKED)],
    loses="the host's promise that the reply fits the schema",
)
def json_schema_unsupported(request: Request) -> None:
    """The model or the server takes no response format of the type `json_schema`.

    With `degrade=True`, asks for `json_object` instead, and gives the schema in the system instructions.
    """
    outer, inner = request.wire.format_path
    given = _format(request)
    holder = mapping(given.get(inner)) or given
    if not holder.get("schema") or not request.may_degrade("asking for JSON with its schema in the instructions"):
        return
    mode = dict(_ANY_OBJECT)
    request.set(outer, mode if given is request.get(outer) else {**request.get(outer), inner: mode})
    text = f"Answer with one JSON object that fits this JSON Schema: {as_text(holder['schema'])}"
    text += f"\n{holder['description']}" if holder.get("description") else ""
    if request.entries and (first := request.entries[0]).role == "system":
        request.replace(first, request.wire.content.prefixed(first, f"{text}\n\n"))
    else:
        request.prepend({"role": "system", "content": text})
    request.report("asked for any JSON object, and gave the schema in the instructions", outer, lossy=True)


@rule(
    wires=(CHAT,),
    errors=["'response_format.type' must be 'json_schema'"],
    learn=lambda _, request, __: [""] if request.get("response_format") == _ANY_OBJECT else [],
    guesses=[
        Guess(Rung.POINTED, lambda clues, _: [""] if "json_schema" in clues.allowed else [], cue="response.?format")
    ],
)
def json_object_unsupported(request: Request) -> None:
    """The server takes no response format of the type `json_object`, but does take a schema.

    Asks for the same with a schema that any object fits.
    """
    if request.get("response_format") == _ANY_OBJECT:
        any_object = {"name": "answer", "schema": {"type": "object"}}
        request.set("response_format", {"type": "json_schema", "json_schema": any_object})
        request.report("asked for a JSON object by a schema that any object fits", "response_format")
