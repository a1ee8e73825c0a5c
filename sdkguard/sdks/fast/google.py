"""google-genai validates a history, converts it, and copies it twice. Known turns skip all four steps.

Validation gets only the other turns, plus a dummy turn that carries the known ones. The last copy merges them again.

Left to the SDK are turns with images, files or other parts, a `contents` that mixes in bare parts, and the config.
"""

import contextlib
import inspect
import json
import sys
from functools import cache, partial
from types import ModuleType
from typing import Any

import wrapt

from sdkguard.sdks.fast.contents import Converter
from sdkguard.sdks.fast.gate import Gate, SdkDiffers, client_of
from sdkguard.sdks.fast.plain import SplitHistory
from sdkguard.sdks.google.calls import current_request_id
from sdkguard.sdks.patching import absence

_WIRE = "gemini-generate"
_METHODS = ("_generate_content", "_generate_content_stream")


def patch(models: Any) -> None:
    with contextlib.suppress(AttributeError):  # `status` reports a failure
        parameters, common = models.types._GenerateContentParameters, models._common
        original = getattr(parameters.__init__, "sdkguard_original", parameters.__init__)

        def __init__(self: Any, /, **given: Any) -> None:
            _initialise(partial(original, self), self, given)

        vars(__init__).update(vars(original), sdkguard_original=original)
        models._common = _Common(getattr(common, "__wrapped__", common))
        parameters.__init__ = __init__


def status() -> dict[str, str | None]:
    if absent := absence("google.genai.models"):
        return {_WIRE: absent}
    patch(_models())
    return {_WIRE: _gate.fault}


def _initialise(validate: Any, parameters: Any, given: dict[str, Any]) -> None:
    frame, split = sys._getframe(2), None
    if frame.f_code.co_name in _METHODS and (client := client_of(frame, "_api_client")) is not None:
        convert = partial(_split, given.get("contents"))
        split = (convert() if client.fast else None) if type(client) is _Probe else _gate.attempt(client, convert)
    if split is not None:
        # An error must name the places in the whole history, so it is left to the second attempt.
        with contextlib.suppress(Exception):
            validate(**{**given, "contents": split.rest or None})
            carrier = _models().types.Content.model_construct(role=split)
            vars(parameters)["contents"] = [*(parameters.contents or ()), carrier]
            return
    validate(**given)


class _Common(wrapt.ObjectProxy):  # type: ignore[type-arg]
    """The SDK's helpers, as `models` sees them. Patching the helper itself would slow each step of its recursion."""

    def encode_unserializable_types(self, data: Any, *args: Any, **kwargs: Any) -> Any:
        body = self.__wrapped__.encode_unserializable_types(data, *args, **kwargs)
        match body:
            case {"contents": [*rest, {"role": SplitHistory() as split}]}:
                body["contents"] = split.joined(rest)
        return body


def _models() -> Any:
    return sys.modules["google.genai.models"]


@cache
def _converter(types: ModuleType) -> Converter:
    return Converter(types)


def _split(contents: Any) -> SplitHistory | None:
    return _converter(_models().types).split(contents)


class _Sent(Exception):
    pass


class _Probe:
    """Stands in for the client in the self-check, and stops the call where a request would be made."""

    def __init__(self, vertexai: bool, fast: bool) -> None:
        self.vertexai, self.fast = vertexai, fast

    def request(self, method: str, path: str, body: Any, *args: Any, **kwargs: Any) -> None:
        raise _Sent(json.dumps(body))

    request_streamed = async_request = async_request_streamed = request

    def body(self, resource: Any, method: str, contents: list[Any]) -> str:
        try:
            call = inspect.unwrap(vars(resource)[method])(resource(self), model="model", contents=contents)
            call.send(None)  # a generator or coroutine has yet to start
        except _Sent as sent:
            return str(sent)
        raise SdkDiffers("the SDK makes its requests elsewhere")


def _check() -> None:
    models = _models()
    if not hasattr(models.types._GenerateContentParameters.__init__, "sdkguard_original"):
        raise SdkDiffers("the SDK converts its parameters elsewhere")
    sample = _sample(models.types)
    for vertexai in (False, True):
        theirs = _Probe(vertexai, fast=False).body(models.Models, _METHODS[0], sample)
        for resource in (models.Models, models.AsyncModels):
            if any(_Probe(vertexai, fast=True).body(resource, method, sample) != theirs for method in _METHODS):
                raise SdkDiffers("the SDK converts a sample history differently")


def _sample(types: Any) -> list[Any]:
    data: Any = {"snake_case": [1, 2.0, True, None, {"b": None}, []], "a": "é"}
    call, result = {"name": "f", "args": data, "id": "1"}, {"response": data, "name": "f", "id": "1"}
    part = {"thought_signature": b"\xfb\xff", "thought": False, "text": "", "function_response": result}
    turn = {"role": "model", "parts": [{**part, "function_call": call}, {"text": None}]}
    return [
        turn,
        {"parts": [{"thoughtSignature": "+/8=", "functionCall": {"args": {}}}, {"functionResponse": {}}]},
        {"role": "user", "parts": [{"inline_data": {"mime_type": "image/png", "data": b"\xff"}}]},
        types.Content.model_validate(turn),
        types.UserContent("a"),
        "b",
        "c",
    ]


_gate = Gate(_WIRE, _check, current_request_id)
