"""Reads what an error says that the host would take: a list of values, or a range of numbers."""

import re
from typing import NamedTuple

_LEAD = (
    r"(?<!not )\b(?:allowed|supported|valid|accepted|permitted|possible|available)(?: \w{1,20}){0,3}?(?: are:?| is:?|:)"
    r"|(?:must|should|can only) be(?: set to| one of| either| in)?:?|\bexpected(?: one of)?:?|\bone of:?"
    r"|\bonly (?:supports?|accepts?|allows?):?|not in(?= ?[\[({])|did you mean|\b(?:use|using)(?=.{1,60} instead)"
)
# A list ends with its sentence, or where the error turns to what it was given.
_OFFER = re.compile(
    rf"(?:{_LEAD})(.{{1,400}}?)(?=\.\s|\.?$|;|\bbut\b|\bgot\b|\b(?:when|if|for|with|in|at|to)\b)", re.I | re.M
)
_VALUE = re.compile(r"[\w+-]+(?:[./][\w+-]+){0,4}")
_FILLERS = {"and", "or", "a", "an", "the", "of", "following", "instead", "values", "value"}

_NUMBER = r"[`'\"(]?(-?\d{1,12}(?:\.\d{1,9})?)"
_RANGE = re.compile(rf"([\[(]) ?{_NUMBER} ?[,~] ?{_NUMBER} ?([\])])")
_BETWEEN = re.compile(
    rf"\b(?:between|from|range(?: of| is)?:?) {_NUMBER}(?: \(inclusive\))? ?(?:and|to|-|~) ?{_NUMBER}"
)
_AT_MOST = re.compile(
    r"(?:<=|≤|less than or equal(?: to)?|at most|up to"
    r"|(?:not|n't|no) (?:be |have |contain )?(?:more|greater|longer) than"
    r"|(?:not|n't) exceed|\bmax(?:imum)?\b[a-z ]{0,40}?:?|\blimit(?: of| is|:)|不能?(?:超过|大于)|\{\d,) ?" + _NUMBER,
    re.IGNORECASE,
)
_AT_LEAST = re.compile(
    rf"(?:>=|≥|greater than or equal(?: to)?|at least|\bmin(?:imum)?\b[a-z ]{{0,40}}?:?) ?{_NUMBER}", re.IGNORECASE
)


class Bounds(NamedTuple):
    """Both ends are allowed. An end that the error excludes is left open here, since no number stands for it."""

    least: float | None = None
    most: float | None = None


def offered(text: str) -> list[str]:
    return [value for match in _OFFER.finditer(text) for value in _VALUE.findall(match[1]) if value not in _FILLERS]


def without_offers(text: str) -> str:
    """What is left is what the error blames."""
    return _OFFER.sub(lambda match: match[0].removesuffix(match[1]) + " ", text)


def bounds(text: str) -> Bounds:
    if found := _RANGE.search(text):
        return Bounds(float(found[2]) if found[1] == "[" else None, float(found[3]) if found[4] == "]" else None)
    if found := _BETWEEN.search(text):
        return Bounds(float(found[1]), None if "(exclusive)" in text else float(found[2]))
    least, most = _AT_LEAST.search(text), _AT_MOST.search(text)
    return Bounds(float(least[1]) if least else None, float(most[1]) if most else None)
