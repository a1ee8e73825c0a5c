"""Which parameters to change after an error that no rule knows. Each lesson holds only for the value that was sent."""

from collections.abc import Collection, Iterator
from typing import Any

from sdkguard.history.request import Request
from sdkguard.rules.clues import Clues, parameter_paths
from sdkguard.rules.guess import Find, Guess, Rung
from sdkguard.rules.learning import OPENAIS_OWN, is_for
from sdkguard.rules.output_cap import any_limit
from sdkguard.rules.parameters import kinds
from sdkguard.rules.parameters.kinds import gist, has_no_effect, is_empty, is_kept, lesson, name_of
from sdkguard.wires.view import value_at

_SYNONYMS = ({"required", "any"}, {"enabled", "adaptive", "auto", "on"}, {"disabled", "off"}, {"auto", "default"})
_MOST_NAMED = 4  # an error that names more is repeating the request
_CAP_REACHED = r"max\w*tokens.{0,40}\b(reached|hit)\b"
_TOGETHER = r"\b(when|while|if|unless|both|together|combin\w+|incompatible|conflicts?|exclusive|same time|than)\b|同时"


def _this_value(request: Request, path: str, **change: Any) -> str:
    value = value_at(request.body, path)
    is_private = value and isinstance(value, str) and name_of(path) in (*kinds.BOOKKEEPING, "stop")
    return lesson(path, **({} if is_private else {"when": {path: gist(value)}}), **change)


def _pointed(clues: Clues, request: Request) -> Iterator[str]:
    body = request.body
    named = [path for path in clues.parameters if not is_kept(_holder(path), empty=is_empty(value_at(body, path)))]
    if len(named) > _MOST_NAMED or any_limit(clues, request):  # a lower cap loses less than none
        return
    if clues.says(_CAP_REACHED):  # the cap has done what the caller set it for
        return
    if clues.says(_TOGETHER):  # one of them is enough, and the answer depends least on how it is sampled
        named = [path for path in named if name_of(path) in kinds.SAMPLING][-1:] or named[:1]
    for path in named:
        value = value_at(body, path)
        if isinstance(value, list | tuple) and 0 < (clues.bounds.most or 0) < len(value):
            yield lesson(path, most=int(clues.bounds.most or 0))
        elif not name_of(path).endswith("tokens") and (other := _offered(clues, path, value)) is not None:
            yield _this_value(request, path, use=other)
        else:
            yield _this_value(request, _holder(path))


def _holder(path: str) -> str:
    """An object cannot do without its `type`, so the whole of it goes."""
    return path.removesuffix(".type")


def _offered(clues: Clues, path: str, value: Any) -> Any:
    """The nearest value that the error allows; None if it gives none."""
    offered = [each.lower() for each in clues.allowed]
    if isinstance(value, bool):
        is_demanded = str(not value).lower() in offered and name_of(path) not in kinds.OFF
        return not value if is_demanded and (value or name_of(path) != "store") else None
    if isinstance(value, int | float):
        least, most = clues.bounds
        near = most if most is not None and value > most else least if least is not None and value < least else None
        return near if near is None or isinstance(value, float) or not near.is_integer() else int(near)
    if not isinstance(value, str):
        return None
    if effort := kinds.nearest_effort(value, offered):
        return effort.upper() if value.isupper() else effort
    alike = (other for group in _SYNONYMS if value.lower() in group for other in offered if other in group)
    return next((other for other in alike if other != value.lower()), None)


def _idle(clues: Clues, request: Request) -> Iterator[str]:
    """Parameters that ask for nothing, and OpenAI's newer name for the output cap where the host is another."""
    body, is_openai = request.body, is_for(request, OPENAIS_OWN)
    yield lesson("*")
    for path in parameter_paths(body):
        is_unset = value_at(body, path) is None or path == "generationConfig"  # google-genai itself sends that empty
        if is_unset or path == request.wire.key or (is_openai and path == "store") or not has_no_effect(body, path):
            continue
        needed = kinds.NEEDS.get(name_of(path))
        yield lesson(path, when={needed: False}) if needed else _this_value(request, path)
    if "max_completion_tokens" in body and not (is_openai or is_for(request, r"[ /](o\d|gpt-[5-9])")):
        yield lesson("max_completion_tokens")


def _all_of(names: Collection[str]) -> Find:
    return lambda _, request: [lesson(path) for path in parameter_paths(request.body) if name_of(path) in names]


GUESSES = (
    Guess(Rung.POINTED, _pointed),
    Guess(Rung.PLAIN, _idle),
    Guess(Rung.SPARE, _all_of(kinds.BOOKKEEPING)),
    Guess(Rung.DEGRADED, _all_of(kinds.SAMPLING | kinds.THINKING)),
)
