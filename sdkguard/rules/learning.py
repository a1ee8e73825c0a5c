"""Helpers for the rules' `learn` functions, which turn a refusal into details.

A rule sorts its defect into kinds, and learns only kinds that the refused request had. That keeps lessons narrow.
"""

import re
from collections.abc import Collection, Iterable, Sequence

from sdkguard.history.request import Request
from sdkguard.rules.refusal import Refusal
from sdkguard.state.route import digest

OPENAIS_OWN = r"api\.openai\.com|\.azure\.(com|us|cn)"
# Google's hosts serve other models too. One that goes by an endpoint's number, or by no name, may be a tuned Gemini.
GOOGLES_MODELS = r"gemini|\.googleapis\.com \d*$"


def is_for(request: Request, pattern: str) -> bool:
    """Whether the request's host or model matches. Gateways hide the host, but seldom the model's family."""
    return re.search(pattern, f"{request.host} {request.model}", re.IGNORECASE) is not None


def likeliest(found: Iterable[str | None], *guesses: Collection[str]) -> list[str]:
    """The kinds of the first guess that occur in `found`. Once they are repaired, a refusal reaches the next guess."""
    present = set(filter(None, found))
    return next((kinds for guess in guesses if (kinds := sorted(present.intersection(guess)))), [])


def says(refusal: Refusal, *words: str) -> bool:
    text = refusal.text.lower()
    return any(word.lower() in text for word in words)


def up_to(value: object) -> str:
    """A detail which says that one conversation's values of this sort are refused, up to and including `value`.

    Errors name one bad signature or item at most, and those that the host issues afterwards are good.
    """
    return "up to " + digest(value)[:16]


def count_refused(request: Request, values: Sequence[object]) -> int:
    """How many of `values`, from the first, the running rule's `up_to` details cover."""
    limits = {detail for detail in request.details if detail.startswith("up to ")}
    return next((at + 1 for at in reversed(range(len(values))) if up_to(values[at]) in limits), 0) if limits else 0
