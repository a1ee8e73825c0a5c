"""Recognises an overflow, and reads whatever sizes its error gives. No code or wording is common to all hosts."""

import re
from dataclasses import dataclass

from sdkguard.rules.refusal import Refusal, wording_pattern

# `…` is any text, and `{name}` a number: the limit, the prompt, the output that was reserved, or their total.
WORDINGS = (
    "maximum context length is {limit} tokens",
    "Input tokens exceed the configured limit of {limit} tokens",
    "Your input exceeds the context window of this model",
    "The input token count ({prompt}) exceeds the maximum number of tokens allowed ({limit})",
    "The input token count exceeds the maximum number of tokens allowed …{limit}",
    "input token count is {prompt} but model only supports up to {limit}",
    "Prompt contains {prompt} tokens…too large for model with {limit} maximum context length",
    "exceeded model token limit: {limit}",
    "maximum prompt length is {limit} but the request contains {prompt} tokens",
    "Current message ({prompt} tokens) exceeds budget ({limit} tokens)",
    "prompt is too long: {prompt} tokens > {limit} maximum",
    "exceed context limit: {prompt} + {output} > {limit}",
    "Range of input length should be [1, {limit}]",
    "Input length {prompt} exceeds the maximum allowed input length of {limit}",
    "You passed {atleast} input tokens and requested {output} output tokens…context length is only {limit}",
    "request ({prompt} tokens) exceeds the available context size ({limit} tokens)",
    "exceeded max context length by {excess} tokens",
    "Trying to keep the first {prompt} tokens…context length of only {limit} tokens",
    "Current length is {prompt} while limit is {limit}",
    "Prompt has {prompt} tokens, but the configured context size is {limit}",
    "{prompt} tokens exceeds max context window of {limit}",
    "`inputs` tokens + `max_new_tokens` must be <= {limit}. Given: {prompt} `inputs` tokens and {output}",
    "is too large: {output}. This model's maximum context length is {limit} tokens and your request has {prompt} input",
    "input ({prompt} tokens) is longer than the model's context length ({limit} tokens)",
    "prompt (length {prompt}) is longer than the maximum model length of {limit}",
    "max_tokens must be at least 1, got -{excess}",  # vLLM's default cap is what the prompt leaves
    "Please reduce the length of the messages",
    "The total length of all messages is too long",
)
_SIZES = (
    "your messages resulted in {prompt} tokens",
    "you requested {total} tokens",
    "you requested about {total} tokens",
    "(requested: {total})",
    "{output} in the completion",
    "{output} in the output",
    "you requested {output} output tokens",
    "your request has {prompt} input tokens",
)
# Limits on bytes or characters: only the ratio of the two numbers says anything.
BULK_WORDINGS = (
    "total message size {prompt} exceeds limit {limit}",
    "content': string too long. Expected a string with maximum length {limit}, but got a string with length {prompt}",
    "output': string too long. Expected a string with maximum length {limit}, but got a string with length {prompt}",
    "text': string too long. Expected a string with maximum length {limit}, but got a string with length {prompt}",
    "Failed to buffer the request body: length limit exceeded",
    "Request payload size exceeds the limit",
)
_NO_CAP = re.compile(r"must be at least 1, got -1\b")  # the caller's own, which on other servers means no cap
_ANY_OTHER = re.compile(
    r"context_length_exceeded|exceed_context_size_error|too_many_prompt_tokens|input_too_large|ContextWindowExceeded"
    r"|(prompt|input) (is )?too long|prompt exceeds max length"
    r"|exceed(s|ed|ing)? [\w' ]{0,40}context (window|length|size|limit)"
    r"|context (window|length|size) (has been |is |was )?(exceed|overflow)"
    r"|(greater|longer) than the [\w' ]{0,20}context",
    re.IGNORECASE,
)


@dataclass(frozen=True, slots=True)
class Overflow:
    """The sizes that an overflow error states, in tokens. With `bulk` they are bytes or characters."""

    limit: int | None = None
    prompt: int | None = None
    output: int | None = None  # set where the output cap counts against the limit
    excess: int | None = None
    bulk: bool = False
    blames_output: bool = False  # it gives no sizes, but says that the output cap counts too


def read_overflow(refusal: Refusal) -> Overflow | None:
    if _NO_CAP.search(refusal.text):
        return None
    if (sizes := _numbers(BULK_WORDINGS, refusal.text)) is not None:
        return Overflow(_count(sizes.get("limit")), _count(sizes.get("prompt")), bulk=True)
    sizes = _numbers(WORDINGS, refusal.text)
    if sizes is None and not _ANY_OTHER.search(refusal.text):
        return Overflow(bulk=True) if refusal.status == 413 else None
    sizes = (_numbers(_SIZES, refusal.text) or {}) | (sizes or {})
    prompt = _count(sizes.get("prompt"), refusal.fields.get("n_prompt_tokens"))
    if not prompt and "total" in sizes:
        prompt = _count(sizes["total"] - sizes.get("output", 0))
    limit = _count(sizes.get("limit"), refusal.fields.get("n_ctx"))
    blames_output = not limit and "messages or completion" in refusal.text
    return Overflow(limit, prompt, _count(sizes.get("output")), _count(sizes.get("excess")), False, blames_output)


def _count(*numbers: int | None) -> int | None:
    """The first that can be a size. Servers write 0 or -1 for one that they do not know."""
    return next((number for number in numbers if number and 0 < number < 10**12), None)


def _numbers(wordings: tuple[str, ...], text: str) -> dict[str, int] | None:
    """The numbers in those wordings that occur; None if none does."""
    matches = [match for wording in wordings if (match := wording_pattern(wording, 120).search(text))]
    found = {
        name: int(value.replace(",", "")) for match in reversed(matches) for name, value in match.groupdict().items()
    }
    return found if matches else None
