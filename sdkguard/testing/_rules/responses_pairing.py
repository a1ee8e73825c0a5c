"""Calls and their outputs on Responses, in the request and in what the server holds."""

from .._declared import Namespaces
from .._incoming import Incoming
from .._items import CALL_OF, NAMED_CALLS, NAMED_OUTPUTS, call_id_of, is_for_application, kind_of, program_of
from .fields import MISSING, on_input
from .rule import OPENAI, Found, rule

_STRICT = "!deepseek+!llama.cpp"
_APPROVALS = "The following MCP approval requests "


def _spoken(kind: str) -> str:
    return kind.replace("_", " ")


# Public reports have this wording for function, custom tool, shell and tool search outputs, and without "output" for a
# computer call's. For the other kinds it is the simulation's own, by that pattern.
@rule(
    "result-without-call",
    {
        _STRICT: on_input("No tool call found for {kind} with call_id {id}."),
        "deepseek": "No tool call found for tool output with call_id {id}.",
    },
)
def orphan(request: Incoming) -> Found:
    called = set()
    for item in request.held + request.items:
        kind, call_id = kind_of(item), call_id_of(item)
        if kind not in CALL_OF:
            called.add(call_id)
        elif call_id and call_id not in called and item.get("execution") != "server":
            yield {"id": call_id, "kind": "computer call" if kind == "computer_call_output" else _spoken(kind)}


# Public reports have this wording for every kind but the video calls.
@rule(
    "call-without-result",
    {
        _STRICT: on_input("No tool output found for {kind} {id}."),
        "deepseek": "No tool output found for tool call {id}.",
    },
)
def unanswered(request: Incoming) -> Found:
    waiting = {}
    for item in request.held + request.items:
        if is_for_application(item) and not item.get("async"):
            waiting[call_id_of(item)] = item
        elif kind_of(item) in CALL_OF:
            waiting.pop(call_id_of(item), None)
    yield from ({"id": id, "kind": _spoken(kind_of(item))} for id, item in waiting.items())


def _approvals(request: Incoming) -> tuple[list[str], list[str]]:
    """The ids that ask for an approval, and those that have one."""
    history = request.held + request.items
    return (
        [item["id"] for item in history if kind_of(item) == "mcp_approval_request"],
        [item["approval_request_id"] for item in history if kind_of(item) == "mcp_approval_response"],
    )


@rule(
    "result-without-call", {OPENAI: on_input(_APPROVALS + "have approval responses but weren't passed as input: {ids}")}
)
def approval_without_request(request: Incoming) -> Found:
    asked, answered = _approvals(request)
    if ids := [id for id in answered if id not in asked]:
        yield {"ids": ", ".join(ids)}


@rule("call-without-result", {OPENAI: on_input(_APPROVALS + "do not have an approval: {ids}")})
def request_without_approval(request: Incoming) -> Found:
    asked, answered = _approvals(request)
    if ids := [id for id in asked if id not in answered]:
        yield {"ids": ", ".join(ids)}


@rule("result-not-adjacent", {"deepseek": "No tool output found for tool call {id}."})
def interrupted(request: Incoming) -> Found:
    waiting: dict[str, None] = {}
    for item in request.items:
        if kind_of(item) in NAMED_CALLS:
            waiting[item["call_id"]] = None
        elif kind_of(item) in NAMED_OUTPUTS:
            waiting.pop(item.get("call_id", ""), None)
        elif kind_of(item) == "message":
            yield from ({"id": id} for id in waiting)


# OpenAI documents that a program is replayed from its item, and that an output keeps its call's `caller`. No report
# quotes either refusal, so the next two wordings are the simulation's choice.
@rule("call-without-program", {OPENAI: on_input("No program found for {kind} {id} with caller_id {program}.")})
def program_missing(request: Incoming) -> Found:
    programs = set()
    for item in request.held + request.items:
        if kind_of(item) == "program":
            programs.add(call_id_of(item))
        elif (program := program_of(item)) and program not in programs and kind_of(item) not in CALL_OF:
            yield {"kind": _spoken(kind_of(item)), "id": call_id_of(item), "program": program}


@rule("missing-caller", {OPENAI: MISSING})
def caller_missing(request: Incoming) -> Found:
    programs = {}
    for i, item in enumerate(request.held + request.items, start=-len(request.held)):
        if kind_of(item) not in CALL_OF:
            programs[call_id_of(item)] = program_of(item)
        elif i >= 0 and programs.get(call_id_of(item)) not in (None, program_of(item)):
            yield {"path": f"input[{i}].caller"}


@rule(
    "missing-namespace",
    {
        OPENAI: on_input(
            "Missing namespace for function_call '{name}'. It does not exist in the default namespace. Round-trip the "
            "model's function_call item with its namespace field included."
        )
    },
)
def namespace_missing(request: Incoming) -> Found:
    namespaces = Namespaces(request.body)
    for i, item in enumerate(request.held + request.items, start=-len(request.held)):
        namespaces.read(item)
        if i >= 0 and kind_of(item) == "function_call" and not item.get("namespace") and namespaces.of(item["name"]):
            yield {"name": item["name"]}
