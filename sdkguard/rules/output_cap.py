"""An output cap outside the range that the model takes."""

from collections.abc import Iterable

from sdkguard.history.request import Request
from sdkguard.rules.refusal import Refusal
from sdkguard.rules.rule import rule


def _learn_limit(refusal: Refusal, request: Request, words: list[str]) -> Iterable[str]:
    numbers = [int(word) for word in words if word.isdecimal() and len(word) < 10]
    cap = request.wire.output_cap(request.body)
    if not numbers or cap is None:
        return []
    if "below minimum" in refusal.text:
        return [f"least {numbers[0]}"]
    limit = numbers[0] - ("(exclusive)" in refusal.text)
    return [f"most {limit}"] if 0 < limit < cap else []


@rule(
    errors=[
        "This model supports at most {} completion tokens",
        "the valid range of max_tokens is [1, {}]",
        "Range of max_tokens should be [1, {}]",
        "_tokens must be less than or equal to {}",
        "_tokens` must be less than or equal to `{}`",
        "_tokens': integer above maximum value. Expected a value <= {},",
        "_tokens': integer below minimum value. Expected a value >= {},",
        "> {}, which is the maximum allowed number of output tokens",
        "The maximum tokens you requested exceeds the model limit of {}",
        "maxOutputTokens value of … but the supported range is from 1 (inclusive) to {} (exclusive)",
    ],
    learn=_learn_limit,
    names_parameter=True,
    loses="room for output that the model does not have",
    evidence="recorded traffic",
)
def output_limit(request: Request) -> None:
    """The output cap is above what the model can write, or below the least that the host takes.

    Sets it to the limit that the error states. The history is not touched.
    """
    body = request.body
    if (cap := request.wire.output_cap(body)) is None:
        return
    allowed = cap
    for side, limit in map(str.split, request.details):
        allowed = (min if side == "most" else max)(allowed, int(limit))
    if allowed != cap:
        changed = request.wire.capped(body, allowed)
        request.update(changed)
        message = f"changed the output cap from {cap} to the model's limit of {allowed}"
        request.report(message, next(iter(changed)), lossy=allowed < cap)
