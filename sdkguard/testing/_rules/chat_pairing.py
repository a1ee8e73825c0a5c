"""Calls and results on Chat Completions."""

from collections.abc import Iterator
from typing import Any

from .._incoming import Incoming
from .._script import Error
from .gemini_turns import COUNT
from .rule import GEMINI, GOOGLE, Found, rule, upstream

_HOSTED = "!ollama+!llama.cpp+!vllm"  # local servers render whatever they are given
_FOLLOWED = "assistant message with 'tool_calls' must be followed by tool messages responding to each 'tool_call_id'."
_MISSING = " The following tool_call_ids did not have response messages: {ids}"
_ORPHAN = "essages with role 'tool' must be a response to a preceding message with 'tool_calls'"


def out_of_order(message: str) -> Error:
    return Error(message, code="3230", type="invalid_request_message_order")


def _steps(request: Incoming) -> Iterator[tuple[int, list[Any], list[tuple[int, Any]]]]:
    """Each message's place and call ids, with the place and id of each tool message straight after it."""
    at = -1
    calls: list[Any] = []
    results: list[tuple[int, Any]] = []
    for index, message in enumerate(request.items):
        if message["role"] == "tool":
            results.append((index, message.get("tool_call_id")))
            continue
        if calls or results:
            yield at, calls, results
        at, calls, results = index, [call.get("id") for call in message.get("tool_calls") or ()], []
    yield at, calls, results


@rule(
    "duplicate-call-id",
    {
        "mistral": out_of_order("Duplicate tool call id {id} in assistant message"),
        "minimax": "duplicate tool_call id: {id}",
    },
)
def repeated_call(request: Incoming) -> Found:
    for _, calls, _ in _steps(request):
        yield from ({"id": id} for index, id in enumerate(calls) if id in calls[:index])


@rule(
    "call-without-result",
    {
        f"{_HOSTED}+!mistral+!deepseek+!kimi+!google+!vertex+!openrouter": Error(
            f"An {_FOLLOWED}{_MISSING}", param="messages.[{i}].role"
        ),
        "mistral": out_of_order("Not the same number of function calls and responses"),
        "deepseek": f"An {_FOLLOWED} (insufficient tool messages following tool_calls message)",
        "kimi": f"Invalid request: an {_FOLLOWED}{_MISSING}",
        GOOGLE: COUNT,
        "openrouter": upstream(f"An {_FOLLOWED}{_MISSING}", "OpenAI"),
    },
)
def unanswered(request: Incoming) -> Found:
    for at, calls, results in _steps(request):
        answered = {id for _, id in results}
        missing = [str(id) for id in calls if id not in answered]
        if missing and answered.issubset(calls):  # a result with the wrong id is reported as that
            yield {"i": at + len(results) + 1, "ids": ", ".join(missing)}


@rule(
    "result-without-call",
    {
        f"{_HOSTED}+!mistral+!deepseek+!dashscope+!google+!vertex": Error(
            "Invalid parameter: m" + _ORPHAN.replace("preceding", "preceeding") + ".", param="messages.[{i}].role"
        ),
        "mistral": out_of_order("Unexpected role 'tool' after role '{before}'"),
        "deepseek": "M" + _ORPHAN,
        "dashscope": "m" + _ORPHAN.replace("'", '"').replace("preceding", "preceeding") + ".",
        GOOGLE: "* GenerateContentRequest.contents[{i}].parts[0].function_response.name: Name cannot be empty.\n",
    },
)
def orphan(request: Incoming) -> Found:
    for at, calls, results in _steps(request):
        before = request.items[at]["role"] if at >= 0 else "system"
        yield from ({"i": index, "before": before} for index, id in results if id not in calls)


@rule(
    "duplicate-result",
    {
        f"{_HOSTED}+!mistral+!google+!vertex": Error(
            "Invalid parameter: Duplicate value for 'tool_call_id' of '{id}', in messages[{first}] and messages[{i}].",
            param="messages.[{i}].tool_call_id",
        ),
        "mistral": out_of_order("Not the same number of function calls and responses"),
    },
)
def repeated_result(request: Incoming) -> Found:
    for _, _, results in _steps(request):
        first: dict[Any, int] = {}
        yield from ({"id": id, "first": first[id], "i": i} for i, id in results if first.setdefault(id, i) != i)


@rule("response-count", {GEMINI: COUNT})
def counts_differ(request: Incoming) -> Found:
    yield from ({} for _, calls, results in _steps(request) if len(calls) != len(results))
