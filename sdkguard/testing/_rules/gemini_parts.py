"""Roles and single parts on generateContent."""

import json
from collections.abc import Iterator
from typing import Any

from .._incoming import Incoming
from .._memory import Json
from .._wires.generate import camel, listed
from .rule import GEMINI, GOOGLE, NOBODY, Found, rule

UNKNOWN = "Invalid JSON payload received. Unknown name \"{key}\" at '{path}': "
NOT_REPEATING = UNKNOWN + "Proto field is not repeating, cannot start list."
_FIELD = "* GenerateContentRequest.{path}"
_UNABLE = "Unable to submit request because "
_LEARN = " Learn more: https://cloud.google.com/vertex-ai/generative-ai/docs/model-reference/gemini"
_ROLES = ("user", "model")


def _parts(request: Incoming) -> Iterator[tuple[str, Json]]:
    for i, content in enumerate(request.items):
        yield from ((f"contents[{i}].parts[{j}]", part) for j, part in enumerate(content["parts"]))


def _responses(request: Incoming) -> Iterator[tuple[str, Json]]:
    for path, part in _parts(request):
        if "functionResponse" in part:
            yield f"{path}.function_response", part["functionResponse"]


@rule(
    "empty-content",
    {
        "google": "* GenerateContentRequest.contents: contents is not specified\n",
        "vertex": f"{_UNABLE}at least one contents field is required.{_LEARN}",
    },
)
def no_contents(request: Incoming) -> Found:
    if not request.items and request.route != "gemini-cache":
        yield {}


@rule(
    "empty-content",
    {
        "google": _FIELD + ".parts: contents.parts must not be empty.\n",
        "vertex": f"{_UNABLE}it must include at least one parts field, which describes the prompt input.{_LEARN}",
    },
)
def no_parts(request: Incoming) -> Found:
    yield from ({"path": f"contents[{i}]"} for i, content in enumerate(request.items) if not content["parts"])


@rule("empty-content", {GOOGLE: _FIELD + ".data: required oneof field 'data' must have one initialized field\n"})
def no_data(request: Incoming) -> Found:
    system = listed(camel(camel(request.body).get("systemInstruction")).get("parts"))
    yield from ({"path": f"system_instruction.parts[{j}]"} for j, part in enumerate(system) if not camel(part))
    yield from ({"path": path} for path, part in _parts(request) if not part)


@rule("empty-text", {"any": f"{_UNABLE}it has an empty text parameter.{_LEARN}"}, when=NOBODY)
def empty_text(request: Incoming) -> Found:
    yield from ({} for _, part in _parts(request) if part == {"text": ""})


@rule("invalid-role", {"vertex+!not-gemini": "Content with system role is not supported."})
def system_role(request: Incoming) -> Found:
    yield from ({} for content in request.items if content["role"] == "system")


@rule(
    "invalid-role",
    {
        "gemini3.6": "Role '{role}' is not supported. Please use a valid role: SYSTEM, SYSTEM_1, USER, "
        "ASSISTANT, DEVELOPER, "
        "CONTEXT, USER_CONTEXT, MODEL, USER.",
        GEMINI: "Please use a valid role: user, model.",
    },
)
def unknown_role(request: Incoming) -> Found:
    valid = _ROLES if request.has("gemini3.6") else (*_ROLES, "function", "tool")
    yield from (content for content in request.items if content["role"].lower() not in valid)


@rule("result-mismatch", {GOOGLE: _FIELD + ".name: Name cannot be empty.\n"})
def nameless(request: Incoming) -> Found:
    yield from ({"path": path} for path, response in _responses(request) if not response.get("name"))


@rule("result-not-object", {GOOGLE: NOT_REPEATING})
def list_response(request: Incoming) -> Found:
    yield from (
        {"path": path, "key": "response"} for path, r in _responses(request) if isinstance(r.get("response"), list)
    )


@rule(
    "result-not-object",
    {GOOGLE: "Invalid value at '{path}.response' (type.googleapis.com/google.protobuf.Struct), {value}"},
)
def scalar_response(request: Incoming) -> Found:
    for path, response in _responses(request):
        if not isinstance(response.get("response"), dict | None):
            yield {"path": path, "value": json.dumps(response["response"])}


def _references(value: Any) -> Iterator[str]:
    if isinstance(value, dict) and isinstance(value.get("$ref"), str):
        yield value["$ref"]
    for child in value.values() if isinstance(value, dict) else value if isinstance(value, list) else ():
        yield from _references(child)


@rule(
    "ref-in-result",
    {
        GOOGLE: "The referenced name `{name}` in function_response.response does not match to a display_name in the "
        "function_response.parts."
    },
    when="gemini3",
)
def dangling_reference(request: Incoming) -> Found:
    for _, response in _responses(request):
        names = {camel(blob).get("displayName") for part in response.get("parts") or () for blob in part.values()}
        yield from ({"name": name} for name in _references(response.get("response")) if name not in names)


@rule(
    "response-media-unsupported",
    {
        GOOGLE: _UNABLE + "`function_response.parts` is not supported for this model. Learn more: "
        "https://cloud.google.com/vertex-ai/generative-ai/docs/multimodal/function-calling"
    },
    when="!gemini3",
)
def media_in_response(request: Incoming) -> Found:
    yield from ({} for _, response in _responses(request) if response.get("parts"))


@rule("vertex-call-id", {"vertex": UNKNOWN + "Cannot find field."}, when=NOBODY)
def call_id(request: Incoming) -> Found:
    for path, part in _parts(request):
        for key, name in (("functionCall", "function_call"), ("functionResponse", "function_response")):
            if part.get(key, {}).get("id"):
                yield {"key": "id", "path": f"{path}.{name}"}
