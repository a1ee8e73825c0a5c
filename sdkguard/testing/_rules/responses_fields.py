"""The fields of single items on Responses."""

import re
from collections.abc import Iterator

from .._incoming import Incoming
from .._items import CALL_OF, CALLS, NAMED_CALLS, NAMED_OUTPUTS, kind_of
from .._memory import Json
from .._script import Error
from .fields import INVALID, MAX_TEXT, MISSING, NAME, UNKNOWN, bad_names, too_long, type_name
from .rule import OPENAI, Found, rule

_PREFIXES = {"reasoning": "rs", "message": "msg", "function_call": "fc"}
_OUTPUT_ONLY = {"reasoning": ("status",), "function_call": ("parsed_arguments", "async_")}
_REQUIRED = {
    "message": ("content",),
    "function_call": ("call_id", "name", "arguments"),
    "function_call_output": ("output",),
}


def _items(request: Incoming, *kinds: str) -> Iterator[tuple[str, Json]]:
    # An item that the server put in place of a reference is its own, and is not checked.
    given = request.body.get("input")
    for i, item in enumerate(given if isinstance(given, list) else request.items):
        if kind_of(item) in kinds:
            yield f"input[{i}]", item


def _parts(request: Incoming) -> Iterator[tuple[str, Json, Json]]:
    for path, item in _items(request, "message"):
        if isinstance(item.get("content"), list):
            yield from ((f"{path}.content[{j}]", item, part) for j, part in enumerate(item["content"]))


@rule(
    "conflicting-history",
    {
        OPENAI: Error(
            "Mutually exclusive parameters: ''. Ensure you are only providing one of: 'previous_response_id' or "
            "'conversation'.",
            code="mutually_exclusive_parameters",
        )
    },
)
def two_histories(request: Incoming) -> Found:
    if request.body.get("previous_response_id") and request.body.get("conversation"):
        yield {}


@rule("missing-field", {OPENAI: MISSING})
def missing(request: Incoming) -> Found:
    for path, item in _items(request, *_REQUIRED):
        yield from ({"path": f"{path}.{key}"} for key in _REQUIRED[kind_of(item)] if item.get(key) is None)


@rule("missing-field", {"llama.cpp": "Cannot determine type of 'item'"})
def untyped_answer(request: Incoming) -> Found:
    yield from ({} for _, item in _items(request, "message") if item["role"] == "assistant" and "type" not in item)


@rule("extra-field", {OPENAI: UNKNOWN})
def output_only(request: Incoming) -> Found:
    for path, item in _items(request, *_OUTPUT_ONLY):
        yield from ({"path": f"{path}.{key}"} for key in _OUTPUT_ONLY[item["type"]] if key in item)
    yield from ({"path": f"{path}.parsed"} for path, _, part in _parts(request) if "parsed" in part)


@rule(
    "foreign-reasoning-item",
    {
        OPENAI: Error(
            "Invalid '{path}': array too long. Expected an array with maximum length 0, but got an array with length "
            "{length} instead.",
            code="array_above_max_length",
            param="{path}",
        )
    },
)
def plain_reasoning(request: Incoming) -> Found:
    for path, item in _items(request, "reasoning"):
        if item.get("content"):
            yield {"path": f"{path}.content", "length": len(item["content"])}


@rule("foreign-reasoning-item", {"llama.cpp": "item['content'] is not an array"})
def reasoning_without_text(request: Incoming) -> Found:
    yield from ({} for _, item in _items(request, "reasoning") if not isinstance(item.get("content"), list))


@rule("foreign-reasoning-item", {OPENAI: MISSING})
def no_summary(request: Incoming) -> Found:
    yield from (
        {"path": f"{path}.summary"} for path, item in _items(request, "reasoning") if item.get("summary") is None
    )


@rule(
    "item-id-format",
    {OPENAI: Error("Invalid '{path}': '{id}'. Expected an ID that {fault}.", code="invalid_value", param="{path}")},
)
def foreign_id(request: Incoming) -> Found:
    for path, item in _items(request, *_PREFIXES):
        id, prefix = item.get("id"), _PREFIXES[kind_of(item)]
        if id is not None and not re.fullmatch(NAME, id):
            fault = "contains letters, numbers, underscores, or dashes, but this value contained additional characters"
            yield {"path": f"{path}.id", "id": id, "fault": fault}
        elif id is not None and not id.startswith(prefix):
            yield {"path": f"{path}.id", "id": id, "fault": f"begins with '{prefix}'"}


@rule(
    "content-part-type",
    {OPENAI: Error("Invalid value: '{type}'. Supported values are: {allowed}.", code="invalid_value", param="{path}")},
)
def wrong_part(request: Incoming) -> Found:
    for path, item, part in _parts(request):
        kind = part.get("type") or ""
        if item["role"] == "assistant" and kind not in ("output_text", "refusal"):
            yield {"path": path, "type": kind, "allowed": "'output_text' and 'refusal'"}
        elif item["role"] != "assistant" and not kind.startswith("input_"):
            yield {"path": path, "type": kind, "allowed": "'input_text', 'input_image', and 'input_file'"}


@rule(
    "content-wrong-type",
    {
        OPENAI: Error(
            "Invalid type for '{path}': expected one of a string or array of objects, but got {type} instead.",
            code="invalid_type",
            param="{path}",
        )
    },
)
def data_as_content(request: Incoming) -> Found:
    yield from (
        {"path": path, "type": type_name(value)}
        for path, value in _contents(request)
        if not isinstance(value, str | list)
    )


def _contents(request: Incoming) -> Iterator[tuple[str, object]]:
    for path, item in _items(request, "message", *NAMED_OUTPUTS):
        yield from ((f"{path}.{key}", item[key]) for key in ("content", "output") if key in item)


@rule("context-overflow", {OPENAI: INVALID})
def huge_string(request: Incoming) -> Found:
    yield from too_long(_contents(request), MAX_TEXT)


@rule("call-id-format", {OPENAI: INVALID})
def long_id(request: Incoming) -> Found:
    yield from too_long(
        ((f"{path}.call_id", item.get("call_id")) for path, item in _items(request, *CALLS, *CALL_OF)), 64
    )


@rule("history-name-format", {OPENAI: INVALID})
def call_name(request: Incoming) -> Found:
    yield from bad_names((f"{path}.name", item.get("name")) for path, item in _items(request, *NAMED_CALLS))
