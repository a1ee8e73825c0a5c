"""An output cap outside the range that the model takes."""

import re
from collections.abc import Iterator

from sdkguard.history.request import Request
from sdkguard.rules.clues import Clues
from sdkguard.rules.clues.sizes import ABOVE, OUTPUT, PROMPT, Role, is_round, plain, sizes
from sdkguard.rules.guess import Guess, Rung
from sdkguard.rules.rule import rule

# These patterns are for the text that `plain` gives.
_CAP = re.compile(r"\bcap\b|\b(?:max|maximum|output|completion|new) tokens?\b|\b(?:output|completion) (?:length|limit)")
# A number beside one of these is that setting's, also where the error compares it with the cap.
_OTHER_SETTING = re.compile(r"\b(?:thinking|reasoning|budget|temperature|top [kp]|penalty|logprobs|min tokens|n)\b")
_OF_THE_MODEL = re.compile(r"\b(?:model|range|supported)\b")
_OF_THIS_PROMPT = re.compile(rf"{PROMPT}|\b(?:context|remaining|available|left)\b")
_TOO_LARGE = re.compile(rf"\bcap\b.{{0,40}}(?:too (?:large|big|high)|{ABOVE}|out of range)")
_COMMON_LIMITS = (8192, 4096)


def _bounds(text: str, cap: int | None) -> Iterator[tuple[str, bool]]:
    """Each detail that a `plain` error gives for this cap, and whether it holds whatever the prompt."""
    if cap is None or not _CAP.search(text):
        return
    found = [size for size in sizes(text) if size.unit in ("", "tokens") and not _OTHER_SETTING.search(size.words)]
    for size in sorted(found, key=lambda size: (size.role is not Role.ROOM, not re.search(OUTPUT, size.words))):
        is_excluded = re.search(r"# ?\(exclusive|(?:less than|<) #|up to #\)", size.words)
        most = size.value - bool(is_excluded)
        if size.role in (Role.LIMIT, Role.ROOM) and 1 < most < cap:
            is_models = _OF_THE_MODEL.search(text) and not _OF_THIS_PROMPT.search(text)
            yield f"most {most}", size.role is Role.LIMIT and bool(is_round(size.value) or is_round(most) or is_models)
        elif size.role is Role.LEAST and 0 < cap < (least := size.value + ("one past #" in size.words)):
            yield f"least {least}", True


def _fixed_limit(clues: Clues, request: Request) -> list[str]:
    first = next(_bounds(plain(clues.text), request.wire.output_cap(request.body)), None)
    return [first[0]] if first and first[1] else []


def any_limit(clues: Clues, request: Request) -> list[str]:
    """A guess is kept for one conversation only, as a limit must be that may depend on the prompt's length."""
    text, cap = plain(clues.text), request.wire.output_cap(request.body)
    if first := next(_bounds(text, cap), None):
        return [first[0]]
    if not (cap and _CAP.search(text)) or _OTHER_SETTING.search(text):
        return []
    # In a language whose words are not known, one round number below the cap is likely to be its limit.
    lower = {size.value for size in sizes(text) if size.value < cap and is_round(size.value)}
    if len(lower) == 1 and not _OF_THIS_PROMPT.search(text):
        return [f"most {lower.pop()}"]
    return [f"most {limit}" for limit in _COMMON_LIMITS if limit < cap][:1] if _TOO_LARGE.search(text) else []


@rule(
    errors=[
        "This model supports at most {} completion tokens",
        "the valid range of max_tokens is [1, {}]",
        "Range of max_tokens should be [1, {}]",
        "max_tokens must be less than or equal to {}",
        "max_completion_tokens must be less than or equal to {}",
        "Invalid 'max_tokens': integer above maximum value. Expected a value <= {},",
        "_tokens': integer below minimum value. Expected a value >= {},",
        "> {}, which is the maximum allowed number of output tokens",
        "The maximum tokens you requested exceeds the model limit of {}",
        "maxOutputTokens value of … but the supported range is from 1 (inclusive) to {} (exclusive)",
    ],
    reads=_fixed_limit,
    guesses=[Guess(Rung.POINTED, any_limit)],
    names_parameter=True,
    loses="room for output that the model does not have",
    evidence="recorded traffic",
)
def output_limit(request: Request) -> None:
    """The output cap is above what the model can write, or below the least that the host takes.

    Sets it to the limit that the error states, in any wording. A limit that may depend on the prompt's length holds
    for that conversation only. If the error states none, 8,192 and 4,096 are tried. The history is not touched.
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
