"""The order of turns, calls and responses on generateContent."""

from collections.abc import Iterator
from typing import NamedTuple

from .._incoming import Incoming
from .._memory import Json
from .._wires.generate import camel
from .rule import GEMINI, Found, rule

COUNT = (
    "Please ensure that the number of function response parts is equal to the number of function call parts of the "
    "function call turn."
)
CALL_FIRST = (
    "Please ensure that function call turn comes immediately after a user turn or after a function response turn."
)
MODEL_LAST = "Requests ending with a model turn are not supported."


def calls_in(content: Json) -> list[Json]:
    """The parts that open a call. Nameless ones continue a call whose arguments were streamed."""
    return [part for part in content["parts"] if part.get("functionCall", {}).get("name")]


def responses_in(content: Json) -> list[Json]:
    return [part["functionResponse"] for part in content["parts"] if "functionResponse" in part]


class _Step(NamedTuple):
    calls: list[Json]
    answers: list[list[Json]]  # the responses, content by content


def _steps(request: Incoming) -> list[_Step]:
    """Each run of model contents with the responses that follow it."""
    steps = [_Step([], [])]
    for content in request.history:
        responses = responses_in(content)
        if (steps[-1].answers and not responses) or not (responses or content["role"] == "model"):
            steps.append(_Step([], []))
        steps[-1].calls.extend(part["functionCall"] for part in calls_in(content))
        if responses:
            steps[-1].answers.append(responses)
    return steps[1:] if _start_is_unknown(request) and not steps[0].calls else steps


def _start_is_unknown(request: Incoming) -> bool:
    """A cache that this provider did not make may hold a user's turn, or the calls that the first responses answer."""
    return "cachedContent" in camel(request.body) and not request.cache


def _answered(request: Incoming) -> Iterator[tuple[list[Json], list[Json]]]:
    for calls, answers in _steps(request):
        yield calls, [response for responses in answers for response in responses]


@rule(
    "conflicting-history",
    {
        "google": "CachedContent can not be used with GenerateContent request setting system_instruction, tools or "
        "tool_config.",
        "vertex": "Tool config, tools and system instruction should not be set in the request when using cached "
        "content.",
    },
)
def beside_cache(request: Incoming) -> Found:
    if request.cache and any(map(camel(request.body).get, ("systemInstruction", "tools", "toolConfig"))):
        yield {}


@rule(
    "mixed-response-parts",
    {
        GEMINI: "Please ensure that function call turn contains at least one function_call part which can not be "
        "mixed with function_response parts."
    },
)
def call_beside_response(request: Incoming) -> Found:
    yield from ({} for content in request.items if responses_in(content) and calls_in(content))


@rule(
    "result-without-call",
    {GEMINI: "Please ensure that function response turn comes immediately after a function call turn."},
)
def orphan(request: Incoming) -> Found:
    yield from ({} for calls, answers in _steps(request) if answers and not calls)


@rule("call-without-user-turn", {GEMINI: CALL_FIRST})
def opens_with_call(request: Incoming) -> Found:
    if not _start_is_unknown(request):
        for content in request.history:
            if content["role"] != "model":
                return
            yield from ({} for _ in calls_in(content))


@rule("call-without-result", {"gemini2.5": COUNT})
def unanswered(request: Incoming) -> Found:
    yield from ({} for calls, answers in _steps(request) if calls and not answers)


@rule("response-count", {GEMINI: COUNT})
def counts_differ(request: Incoming) -> Found:
    yield from ({} for calls, responses in _answered(request) if responses and len(calls) != len(responses))


@rule("response-count", {"vertex+!not-gemini": COUNT})
def split_responses(request: Incoming) -> Found:
    yield from ({} for _, answers in _steps(request) if len(answers) > 1)


@rule("result-mismatch", {"vertex+gemini3.6": "Request contains an invalid argument."})
def wrong_name(request: Incoming) -> Found:
    for calls, responses in _answered(request):
        names = {call["name"] for call in calls}
        yield from ({} for response in responses if response.get("name") not in names)


@rule("ends-with-model-turn", {"gemini3.6": MODEL_LAST})
def model_last(request: Incoming) -> Found:
    yield from ({} for content in request.items[-1:] if content["role"] == "model" and not responses_in(content))


@rule("mixed-response-parts", {"gemini3.6": MODEL_LAST})
def text_after_response(request: Incoming) -> Found:
    yield from ({} for last in request.items[-1:] if responses_in(last) and "functionResponse" not in last["parts"][-1])
