"""How the items of a Responses request hang together, with each other and with what the server holds."""

from itertools import pairwise

from .._incoming import Incoming
from .._items import kind_of
from .._memory import Json
from .._script import Error
from .fields import on_input
from .rule import OPENAI, Found, rule

_NOT_FOUND = "Item with id '{id}' not found."
_FROM_APPLICATION = ("mcp_approval_response", "additional_tools", "configuration_update")


@rule(
    "previous-response-missing",
    {
        "llama.cpp": "llama.cpp does not support 'previous_response_id'.",
        "any": Error(
            "Previous response with id '{id}' not found.",
            code="previous_response_not_found",
            param="previous_response_id",
        ),
    },
)
def unknown_previous(request: Incoming) -> Found:
    previous = request.body.get("previous_response_id")
    if previous and (previous not in request.memory.histories or request.has("llama.cpp")):
        yield {"id": previous}


@rule(
    "unstored-item-id",
    {
        OPENAI: on_input(
            _NOT_FOUND
            + " Items are not persisted when `store` is set to false. Try again with `store` set to true, or "
            "remove this item from your input.",
            404,
        )
    },
)
def unstored(request: Incoming) -> Found:
    if request.body.get("store") is False:
        for item in request.items:
            bare = kind_of(item) in ("reasoning", "item_reference") and not item.get("encrypted_content")
            if bare and item.get("id") and item["id"] not in request.memory.items:
                yield item


@rule("unstored-item-id", {"any": on_input(_NOT_FOUND, 404)})
def dead_reference(request: Incoming) -> Found:
    yield from (item for item in request.items if kind_of(item) == "item_reference")


@rule(
    "duplicate-item-id",
    {
        f"{OPENAI} openrouter": on_input(
            "Duplicate item found with id {id}. Remove duplicate items from your input and try again."
        )
    },
)
def repeated_id(request: Incoming) -> Found:
    seen = {item.get("id") for item in request.held}
    for item in request.items:
        if item.get("id") and item["id"] in seen:
            yield item
        seen.add(item.get("id"))


@rule(
    "invalid-encrypted-content",
    {OPENAI: Error("The encrypted content {start}...{end} could not be verified.", code="invalid_encrypted_content")},
)
def foreign_blob(request: Incoming) -> Found:
    for item in request.items:
        blob = item.get("encrypted_content") if kind_of(item) == "reasoning" else None
        if blob and not request.memory.issued(request.host, blob):
            yield {"start": blob[:4], "end": blob[-4:]}


def _from_model(item: Json) -> bool:
    kind = kind_of(item)
    if kind == "message":
        return item.get("role") == "assistant"
    return kind == "program_output" or not (kind.endswith("_output") or kind in _FROM_APPLICATION)


@rule(
    "reasoning-without-follower",
    {OPENAI: on_input("Item '{id}' of type 'reasoning' was provided without its required following item.")},
)
def lone_reasoning(request: Incoming) -> Found:
    stored = request.body.get("store") is not False
    for item, after in pairwise([*request.items, {"role": "user"}]):
        if (
            kind_of(item) == "reasoning"
            and item.get("id")
            and not (_from_model(after) and (after.get("id") or not stored))
        ):
            yield item


@rule(
    "follower-without-reasoning",
    {
        OPENAI: on_input(
            "Item '{id}' of type '{kind}' was provided without its required 'reasoning' item: '{reasoning}'."
        )
    },
)
def lone_follower(request: Incoming) -> Found:
    present = {item.get("id") for item in request.held + request.items}
    for item in request.items:
        reasoning = request.memory.reasoning_before.get(item.get("id", ""))
        if reasoning and reasoning not in present:
            yield {"id": item["id"], "kind": kind_of(item), "reasoning": reasoning}


@rule(
    "consecutive-updates",
    {
        OPENAI: Error(
            "Consecutive 'configuration_update' items are not allowed.",
            code="unsupported_value",
            param="input[{i}].type",
        )
    },
)
def adjacent_updates(request: Incoming) -> Found:
    for i, (before, item) in enumerate(pairwise(request.items), start=1):
        if kind_of(before) == kind_of(item) == "configuration_update":
            yield {"i": i}
