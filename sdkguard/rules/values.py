"""Values that cannot be written as JSON, or that a host's parser misreads."""

import json
import re
from collections.abc import Callable
from functools import partial
from typing import Any

from sdkguard.history.request import Request
from sdkguard.rules.guess import Guess, Rung
from sdkguard.rules.learning import GOOGLES_MODELS, is_for
from sdkguard.rules.rule import GEMINI, rule
from sdkguard.wires.gemini_fields import get
from sdkguard.wires.values import has_opaque_object, is_json, sendable, text_form
from sdkguard.wires.view import Result, mapping, objects

WRAPPED = "put a tool result that is no object under the key output"
_SURROGATE = re.compile("[\ud800-\udfff]")


@rule(
    errors=[
        "surrogates not allowed",
        "no low surrogate in string",
        "no high surrogate in string",
        "lone leading surrogate in hex escape",
        "unexpected end of hex escape",
        "Invalid JSON payload received. … low surrogate",
        "Invalid JSON payload received. Invalid unicode code point",
        "invalid string: surrogate U+",
    ],
    loses="half a character",
    evidence="the SDK's source",
    guesses=[Guess(Rung.SPARE, cue="surrogate|unicode|utf-?(8|16)|escape")],
)
def lone_surrogate(request: Request) -> None:
    """Text holds half of a UTF-16 pair, from an emoji that was cut in two or a file name that is not UTF-8.

    Joins halves that belong together, and replaces the others by U+FFFD. The openai SDK raises before it sends
    anything, so there this costs no request.
    """
    message = "replaced halves of UTF-16 pairs"
    for entry in request.entries:
        if _has_surrogate(entry.item):
            request.replace(entry, _encodable(entry.item))
            request.report(message, entry, lossy=True)
    for key, value in request.body.items():
        if key != request.wire.key and _has_surrogate(value):
            request.set(key, _encodable(value))
            request.report(message, key, lossy=True)


def _has_surrogate(value: Any) -> bool:
    if isinstance(value, str):
        return not value.isascii() and _SURROGATE.search(value) is not None
    if isinstance(value, dict):
        return any(map(_has_surrogate, value.values())) or any(map(_has_surrogate, value))
    return isinstance(value, list | tuple) and any(map(_has_surrogate, value))


def _encodable(value: Any) -> Any:
    if isinstance(value, str):
        return value.encode("utf-16-le", "surrogatepass").decode("utf-16-le", "replace")
    if isinstance(value, dict):
        return {_encodable(key): _encodable(inner) for key, inner in value.items()}
    return [_encodable(inner) for inner in value] if isinstance(value, list | tuple) else value


@rule(
    errors=[
        "Object of type … is not JSON serializable",
        "Out of range float values are not JSON compliant",
        "keys must be str, int, float, bool or None",
    ],
    remember=False,  # finding out costs no request
    loses="the insides of an object that has no text form",
    evidence="the SDK's source",
)
def non_json_value(request: Request) -> None:
    """A tool result holds what JSON cannot: NaN, a set, a `Decimal`, a date, a dataclass, a NumPy value.

    Sends lists and objects for containers, and text for the rest (`"NaN"`, `"1.50"`, `"2026-01-31"`). The SDKs raise
    for these before they send anything, except that google-genai sends NaN as invalid JSON.
    """
    if not is_json([result.value for entry in request.entries if entry.results for result in entry.results]):
        convert = partial(sendable, takes_data=request.wire.takes_data)
        message = "converted values of a tool result that are not JSON"
        _edit(request, lambda result: not is_json(result.value), convert, message, loses=has_opaque_object)


@rule(
    wires=(GEMINI,),
    always=True,
    errors=[
        "Unknown name \"response\" at '…function_response': Proto field is not repeating",
        "function_response.response' (type.googleapis.com/google.protobuf.Struct)",
    ],
    evidence="documentation",
)
def result_not_object(request: Request) -> None:
    """A function response is text, a number or a list, where Gemini takes only an object.

    Sends it as `{"output": value}`. google-genai raises for this while it checks its arguments, and it is cured there.
    """
    if {type(result.value) for entry in request.entries if entry.results for result in entry.results} - {dict}:
        _edit(request, lambda r: not isinstance(r.value, dict | None), lambda value: {"output": value}, WRAPPED)


@rule(
    errors=["The referenced name … in function_response.response does not match to a display_name"],
    guesses=[Guess(Rung.PLAIN, cue=r"\$ref|display_?name", suits=lambda request: is_for(request, GOOGLES_MODELS))],
)
def ref_in_result(request: Request) -> None:
    """A tool result has a `$ref` key, as a JSON Schema does, which Gemini reads as a pointer to attached media.

    Sends that result as JSON text under the key `output`. A `$ref` that does name attached media is left alone.
    """
    message = "sent a tool result that has a $ref key as JSON text"
    _edit(request, lambda result: _has_dangling_ref(_parsed(result.value), _attached(result)), _quoted, message)


def _parsed(value: Any) -> Any:
    """Google's OpenAI-compatible endpoint parses a result that is JSON text."""
    if not isinstance(value, str) or '"$ref"' not in value:
        return value
    try:
        return json.loads(value)
    except (ValueError, RecursionError):
        return value


def _quoted(value: Any) -> Any:
    if isinstance(value, str):
        return json.dumps({"output": value}, ensure_ascii=False)
    return {"output": json.dumps(value, ensure_ascii=False, default=text_form)}


def _attached(result: Result) -> list[Any]:
    parts = objects(mapping(get(result.piece, "functionResponse")).get("parts"))
    return [get(mapping(blob), "displayName") for part in parts for blob in part.values()]


def _has_dangling_ref(value: Any, attached: list[Any]) -> bool:
    if isinstance(value, dict):
        if "$ref" in value and value["$ref"] not in attached:
            return True
        value = list(value.values())
    return isinstance(value, list | tuple) and any(_has_dangling_ref(member, attached) for member in value)


def _edit(
    request: Request,
    is_faulty: Callable[[Result], bool],
    repaired: Callable[[Any], Any],
    message: str,
    loses: Callable[[Any], bool] = lambda value: False,
) -> None:
    for entry in request.entries:
        if faulty := [result for result in entry.results if not result.read_only and is_faulty(result)]:
            pieces = {id(result.piece): request.wire.with_value(result, repaired(result.value)) for result in faulty}
            request.replace(entry, *request.wire.edited(entry, pieces))
            request.report(message, entry, lossy=any(loses(result.value) for result in faulty))
