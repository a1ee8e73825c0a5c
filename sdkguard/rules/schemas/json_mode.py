"""Hosts that take only one of the two ways to ask for JSON, or neither beside tools."""

from sdkguard.events.event import DECLARED
from sdkguard.history.request import Request
from sdkguard.rules.guess import Guess, Rung
from sdkguard.rules.rule import CHAT, GEMINI, RESPONSES, rule
from sdkguard.rules.wanted import IN_JSON
from sdkguard.wires.gemini_fields import get, spelled
from sdkguard.wires.values import as_text
from sdkguard.wires.view import Json, mapping, without

_ANY_OBJECT = {"type": "json_object"}
_FEATURE = r"(json_schema|response[_ ]format|structured outputs?)"
_LACKED = (
    rf"{_FEATURE}['\"`]?( type| mode)?( is| are)?( currently)? (not (yet )?(supported|available|enabled)|unsupported)"
    rf"|((not|n't) support|unsupported|unknown variant|invalid value:|不支持)[\w :'\"`]{{0,30}}{_FEATURE}(?![./\w])"
    r"|(response_format|text\.format)\.type\b"
)
_TOOLS, _JSON = r"\b(tools?|functions?)\b", r"(json|response[_ ](format|mime)|structured output|controlled generation)"
_CLASH = r"(together|same time|simultaneous|(is|are) (not |un)supported)"
_JOINED = r".{0,40}(combined|incompatible|conflicts?|(used|supported|allowed)) (together )?(with|alongside).{0,30}"
_BESIDE = "|".join(
    rf"{one}{_JOINED}{other}|{one}.{{0,20}} (and|with) .{{0,10}}{other}.{{0,60}}{_CLASH}"
    for one, other in ((_JSON, _TOOLS), (_TOOLS, _JSON))
)
_GEMINIS_KEYS = ("responseMimeType", "responseSchema", "responseJsonSchema")


def _format(request: Request) -> Json:
    """The object whose `type` names the response format, if that is a schema."""
    outer, inner = request.wire.format_path
    given = mapping(request.get(outer))
    return next((each for each in (given, mapping(given.get(inner))) if each.get("type") == "json_schema"), {})


def _instruct(request: Request, schema: object, description: object = None) -> None:
    """Asks in the system instructions for what a response format would have asked."""
    text = f"Answer with JSON alone, which fits this JSON Schema: {as_text(schema)}" if schema else IN_JSON
    text += f"\n{description}" if description else ""
    wire = request.wire
    if parameters := wire.content.as_instructions(request.body, [wire.read(wire.user(text))])[1]:
        request.update(parameters)
    elif request.entries and (first := request.entries[0]).role == "system":
        request.replace(first, request.wire.content.prefixed(first, f"{text}\n\n"))
    else:
        request.prepend({"role": "system", "content": text})


@rule(
    wires=(CHAT, GEMINI),
    errors=[
        "Function calling with a response mime type: 'application/json' is unsupported",
        "json mode cannot be combined with tool/function calling",
    ],
    guesses=[Guess(Rung.POINTED, cue=_BESIDE)],
    loses="the host's promise that the reply is JSON and fits the schema",
)
def json_beside_tools(request: Request) -> None:
    """The request has tools and asks for JSON, and the model takes only one of the two.

    With `degrade=True`, keeps the tools, and asks for the JSON and its schema in the system instructions. Hidden tools
    are left out first.
    """
    key = spelled(request.body, request.wire.format_path[0])
    given = mapping(request.get(key))
    is_config = get(given, "responseMimeType") == "application/json"  # Gemini's, which holds other settings too
    if not (request.get("tools") and (is_config or given.get("type") in ("json_object", "json_schema"))):
        return
    if any(finding.message.startswith(DECLARED) for finding in request.findings):
        return
    if not request.may_degrade("asking for JSON in the instructions only"):
        return
    if is_config:
        _instruct(request, get(given, "responseJsonSchema") or get(given, "responseSchema"))
        request.set(key, without(given, *(spelled(given, name) for name in _GEMINIS_KEYS)))
    else:
        holder = mapping(given.get("json_schema"))
        _instruct(request, holder.get("schema"), holder.get("description"))
        request.remove(key)
    request.report("asked for JSON in the instructions, since the model takes no format beside tools", key, lossy=True)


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
    _instruct(request, holder["schema"], holder.get("description"))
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
