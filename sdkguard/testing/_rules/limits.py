"""The output limit and the context window, on every wire."""

from .._incoming import Incoming
from .._script import Error
from .rule import GOOGLE, OPENAI, Found, rule

_CODE = "context_length_exceeded"
_MAXIMUM = "This model's maximum context length is {limit} tokens. However, "
_REQUESTED = (
    _MAXIMUM + "you requested {total} tokens ({used} in the messages, {cap} in the completion). "
    "Please reduce the length of the messages or completion."
)
_WITH_CAP: dict[str, str | Error] = {
    "deepseek": _REQUESTED,
    "openrouter": "This endpoint's maximum context length is {limit} tokens. However, you requested about {total} "
    "tokens ({used} of text input{output}). Please reduce the length of either one, or use the context-compression "
    "plugin to compress your prompt automatically.",
    "vllm": Error(
        _MAXIMUM + "you requested {cap} output tokens and your prompt contains at least {least} input tokens, for a "
        "total of at least {over} tokens. Please reduce the length of the input prompt or the number of requested "
        "output tokens. (parameter=input_tokens, value={least})",
        param="input_tokens",
    ),
    "groq": Error("Please reduce the length of the messages or completion.", code=_CODE, param="messages"),
}


def _sizes(request: Incoming, with_cap: bool) -> Found:
    limit, used = request.settings.window, request.tokens
    cap = request.cap[1] if request.cap and with_cap else 0
    if limit is not None and used + cap > limit:
        yield {
            "limit": limit,
            "used": used,
            "cap": cap,
            "total": used + cap,
            "excess": used - limit,
            "over": limit + 1,
            "least": max(limit + 1 - cap, 1),
            "output": f", {cap} in the output" if cap else "",
            "extra": {"n_prompt_tokens": used, "n_ctx": limit},
        }


@rule(
    "output-limit",
    {
        GOOGLE: "Unable to submit request because it has a maxOutputTokens value of {cap} but the supported range is "
        "from 1 (inclusive) to {over} (exclusive). Update the value and try again.",
        "deepseek": "Invalid max_tokens value, the valid range of max_tokens is [1, {limit}]",
        "groq": Error(
            "{key} must be less than or equal to {limit}, the maximum value for {key} is less than the "
            "context_window for this model",
            param="{key}",
        ),
        "any": Error(
            "max_tokens is too large: {cap}. This model supports at most {limit} completion tokens, whereas you "
            "provided {cap}.",
            code="invalid_value",
            param="{key}",
        ),
    },
)
def cap_above_limit(request: Incoming) -> Found:
    limit = request.settings.max_output
    if limit is not None and request.cap and request.cap[1] > limit:
        yield {"key": request.cap[0], "cap": request.cap[1], "limit": limit, "over": limit + 1}


_INPUT = "Your input exceeds the context window of this model. Please adjust your input and try again."


@rule("context-overflow", {OPENAI: Error(_INPUT, code=_CODE, param="input", in_stream=True)})
def responses_input_too_long(request: Incoming) -> Found:
    if request.wire == "openai-responses":
        yield from _sizes(request, with_cap=False)


@rule("context-overflow", _WITH_CAP)
def prompt_and_cap_too_long(request: Incoming) -> Found:
    yield from _sizes(request, with_cap=True)


@rule(
    "context-overflow",
    {
        GOOGLE: "The input token count ({used}) exceeds the maximum number of tokens allowed ({limit}).",
        "mistral": "Prompt contains {used} tokens and 0 draft tokens, too large for model with {limit} maximum "
        "context length",
        "kimi": "Invalid request: Your request exceeded model token limit: {limit}",
        "xai": "This model's maximum prompt length is {limit} but the request contains {used} tokens.",
        "anthropic": "prompt is too long: {used} tokens > {limit} maximum",
        "dashscope": "Range of input length should be [1, {limit}]",
        "llama.cpp": Error(
            "request ({used} tokens) exceeds the available context size ({limit} tokens), try increasing it",
            type="exceed_context_size_error",
        ),
        "ollama": "prompt too long; exceeded max context length by {excess} tokens",
        "any": Error(
            _MAXIMUM + "your messages resulted in {used} tokens. Please reduce the length of the messages.",
            code=_CODE,
            param="messages",
        ),
    },
)
def prompt_too_long(request: Incoming) -> Found:
    yield from _sizes(request, with_cap=False)


@rule(
    "context-overflow",
    {
        OPENAI: Error(_REQUESTED, code=_CODE, param="messages"),
        "anthropic": "input length and `max_tokens` exceed context limit: {used} + {cap} > {limit}, decrease input "
        "length or `max_tokens` and try again",
    },
)
def no_room_for_cap(request: Incoming) -> Found:
    if request.wire == "openai-chat":
        yield from _sizes(request, with_cap=True)
