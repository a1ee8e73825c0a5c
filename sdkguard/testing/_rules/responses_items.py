"""How the items of a Responses request hang together, with each other and with what the server holds."""

from itertools import pairwise

from .._incoming import Incoming
from .._memory import Json
from .._script import Error
from .._wires.responses import CALLS, OUTPUTS, kind_of
from .rule import OPENAI, Found, rule

_NOT_FOUND = "Item with id '{id}' not found."


def _on_input(message: str, status: int = 400) -> Error:
    return Error(message, status, param="input")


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
        OPENAI: _on_input(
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


@rule("unstored-item-id", {"any": _on_input(_NOT_FOUND, 404)})
def dead_reference(request: Incoming) -> Found:
    yield from (item for item in request.items if kind_of(item) == "item_reference")


@rule(
    "duplicate-item-id",
    {
        f"{OPENAI} openrouter": _on_input(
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
    return item.get("role") == "assistant" if kind == "message" else not kind.endswith("_output")


@rule(
    "reasoning-without-follower",
    {OPENAI: _on_input("Item '{id}' of type 'reasoning' was provided without its required following item.")},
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
        OPENAI: _on_input(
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


def _called(item: Json) -> str:
    return "custom tool call" if kind_of(item).startswith("custom") else "function call"


@rule(
    "result-without-call",
    {
        "!deepseek+!llama.cpp": _on_input("No tool call found for {kind} output with call_id {id}."),
        "deepseek": "No tool call found for tool output with call_id {id}.",
    },
)
def orphan(request: Incoming) -> Found:
    called = set()
    for item in request.held + request.items:
        if kind_of(item) not in OUTPUTS:
            called.add(item.get("call_id"))
        elif item.get("call_id") and item["call_id"] not in called:
            yield {"id": item["call_id"], "kind": _called(item)}


@rule(
    "call-without-result",
    {
        "!deepseek+!llama.cpp": _on_input("No tool output found for {kind} {id}."),
        "deepseek": "No tool output found for tool call {id}.",
    },
)
def unanswered(request: Incoming) -> Found:
    waiting = {}
    for item in request.held + request.items:
        if kind_of(item) in CALLS and not item.get("async"):
            waiting[item.get("call_id")] = item
        elif kind_of(item) in OUTPUTS:
            waiting.pop(item.get("call_id"), None)
    yield from ({"id": id, "kind": _called(item)} for id, item in waiting.items())


@rule("result-not-adjacent", {"deepseek": "No tool output found for tool call {id}."})
def interrupted(request: Incoming) -> Found:
    waiting: dict[str, None] = {}
    for item in request.items:
        if kind_of(item) in CALLS:
            waiting[item["call_id"]] = None
        elif kind_of(item) in OUTPUTS:
            waiting.pop(item.get("call_id", ""), None)
        elif kind_of(item) == "message":
            yield from ({"id": id} for id in waiting)
