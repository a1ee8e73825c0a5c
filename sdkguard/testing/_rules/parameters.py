"""Top-level parameters on the OpenAI wires, and what their parsers refuse anywhere in a body."""

import json
import re
from collections.abc import Iterator
from typing import Any

from .._incoming import Incoming
from .._items import kind_of
from .._script import Error
from .fields import EXTRA, forbidden
from .rule import NOBODY, OPENAI, Finder, Found, Rule, rule

_NAME = "unsupported-parameter"
_UNSUPPORTED = "Unsupported parameter: '{key}' is not supported with this model."
_ESCAPE = re.compile(rb"\\u[dD]")  # spares most requests the exact check
_SURROGATE = re.compile("[\ud800-\udfff]")


def _present(*keys: str) -> Finder:
    """Finds these parameters on Chat Completions."""

    def find(request: Incoming) -> Found:
        found = [key for key in keys if request.body.get(key) is not None]
        if found and request.wire == "openai-chat":
            lines = (f'Invalid JSON payload received. Unknown name "{key}": Cannot find field.' for key in found)
            detail = [forbidden([key], request.body[key]) for key in found]
            yield {"key": found[0], "lines": "\n".join(lines), "extra": {"detail": detail}}

    return find


def _unsupported(advice: str = "") -> Error:
    return Error(_UNSUPPORTED + advice, code="unsupported_parameter", param="{key}")


max_tokens = Rule(
    _NAME, _present("max_tokens"), {OPENAI: _unsupported(" Use 'max_completion_tokens' instead.")}, "reasoning"
)
sampling = Rule(
    _NAME,
    _present("stop", "logprobs", "top_p", "presence_penalty", "frequency_penalty"),
    {OPENAI: _unsupported()},
    "fixed-temperature",
)
mistral = Rule(
    _NAME, _present("store", "max_completion_tokens", "user", "seed", "logit_bias"), {"mistral": EXTRA}, "any"
)
groq = Rule(_NAME, _present("store"), {"groq": "property '{key}' is unsupported, did you mean 'stop'?"}, "any")
xai = Rule(
    _NAME,
    _present("reasoning_effort"),
    {"xai": "Model {model} does not support parameter reasoningEffort."},
    "non-reasoning",
)
google = Rule(
    _NAME, _present("store", "metadata", "frequency_penalty", "top_k", "reasoning"), {"google": "{lines}"}, "any"
)


@rule(
    _NAME,
    {
        OPENAI: Error(
            "Unsupported value: 'temperature' does not support {value} with this model. Only the default (1) value "
            "is supported.",
            code="unsupported_value",
            param="temperature",
        ),
        "kimi": "invalid temperature: only 1 is allowed for this model",
    },
    when="fixed-temperature",
)
def temperature(request: Incoming) -> Found:
    if request.body.get("temperature") not in (None, 1):
        yield {"value": request.body["temperature"]}


@rule(
    _NAME,
    {
        OPENAI: Error(
            "Invalid value for 'parallel_tool_calls': 'parallel_tool_calls' is only allowed when 'tools' "
            "are specified.",
            param="parallel_tool_calls",
        )
    },
)
def parallel_without_tools(request: Incoming) -> Found:
    if not request.body.get("tools"):
        yield from _present("parallel_tool_calls")(request)


@rule(
    _NAME,
    {
        OPENAI: Error(
            "Function tools with reasoning_effort are not supported for {model} in /v1/chat/completions. To "
            "use function "
            "tools, use /v1/responses or set reasoning_effort to 'none'.",
            param="reasoning_effort",
        )
    },
    when="gpt5.4",
)
def tools_with_reasoning(request: Incoming) -> Found:
    effort = request.body.get("reasoning_effort") or ("medium" if request.has("gpt5.6") else "none")
    if effort != "none" and request.body.get("tools"):
        yield from _present("tools")(request)


@rule(
    "empty-tools",
    {
        "deepseek": "Invalid 'tools': empty array. Expected an array with minimum length 1, but got an empty "
        "array instead."
    },
)
def no_tools(request: Incoming) -> Found:
    if request.body.get("tools") == []:
        yield from _present("tools")(request)


@rule("null-field", {"google": "Value is not a string: null"}, when=NOBODY)
def explicit_null(request: Incoming) -> Found:
    yield from ({} for holder in (request.body, *request.items) if None in holder.values())


@rule(
    "lone-surrogate",
    {"anthropic deepseek openai azure": "The request body is not valid JSON: no low surrogate in string"},
)
def lone_surrogate(request: Incoming) -> Found:
    if _ESCAPE.search(request.raw) and _SURROGATE.search(json.dumps(request.body, ensure_ascii=False)):
        yield {}


def _arguments(request: Incoming) -> Iterator[Any]:
    for item in request.items:
        if request.wire == "openai-responses" and kind_of(item) == "function_call":
            yield item.get("arguments")
        yield from (call["function"].get("arguments") for call in item.get("tool_calls") or () if "function" in call)


@rule(
    "invalid-arguments",
    {
        "dashscope": 'The "function.arguments" parameter of the code model must be in JSON format.',
        "vllm": "{cause}",
        "llama.cpp": Error(
            "Failed to parse tool call arguments as JSON: [json.exception.parse_error.101] {cause}", 500
        ),
    },
)
def unparsable_arguments(request: Incoming) -> Found:
    for arguments in _arguments(request):
        try:
            value = json.loads(arguments) if isinstance(arguments, str) else arguments
        except ValueError as cause:
            yield {"cause": cause}
        else:
            if request.has("dashscope") and not isinstance(value, dict):
                yield {}
