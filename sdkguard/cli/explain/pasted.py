"""Recognises an error as people paste it: in a traceback or a log, escaped, wrapped, or without its quotes."""

import contextlib
import re
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from sdkguard.cli.check.limits import BadInput
from sdkguard.cli.check.values import Values
from sdkguard.cli.explain.topics import KEPT_PARAMETER, NO_HISTORY, NOT_OURS, UNREPAIRED, VAGUE, Topic
from sdkguard.rules import RULES
from sdkguard.rules.clues import HISTORIES
from sdkguard.rules.flow import CONTEXT_OVERFLOW
from sdkguard.rules.overflow import Overflow, read_overflow
from sdkguard.rules.parameters import unsupported_parameter
from sdkguard.rules.parameters.kinds import is_kept
from sdkguard.rules.refusal import Refusal, read_refusal, wording_pattern
from sdkguard.rules.rule import BuiltInRule

_MOST_READ = 8_000  # as much as the guard reads of an error
_COLOUR = re.compile(r"\x1b\[[0-9;]{0,30}m")
_FRAME = re.compile(
    r'^([ |]{1,40})File "[^\n]*(?:\n\1 [^\n]*)*', re.MULTILINE
)  # with its source, which may say anything
_STATUS = re.compile(r"""(?:^|Error:? |code\W{1,4}|status\W{1,4}|HTTP(?:/[\d.]{1,3})? )([45]\d\d)(?![\d,]\d)\b""", re.I)
_ESCAPED_SPACE = re.compile(r"(?<!\\)\\+[nrt]")
_ESCAPED_ASCII = re.compile(r"(?<!\\)\\+u00([2-7][0-9a-fA-F])")
_SUBJECT = re.compile(r"parameter: (\w+) of type |arguments? supplied: (\w+)(?![\w,])")
_EMPTY = re.compile(r"empty array|\[\] is too short")
_QUOTES = str.maketrans("", "", "'\"`\u2018\u2019\u201c\u201d\\")


class Diagnosis(NamedTuple):
    rules: list[BuiltInRule]
    topic: Topic | None = None
    overflow: Overflow | None = None


def diagnose(pasted: str) -> Diagnosis | None:
    text = _FRAME.sub("", _COLOUR.sub("", pasted)).strip()
    status = int(statuses[-1]) if (statuses := _STATUS.findall(text)) else 0
    readings = list(_readings(status, text))
    return next(filter(None, map(_as_the_guard_would, readings)), None) or _unrepaired(readings[-1])


def _readings(status: int, text: str) -> Iterator[Refusal]:
    """The last error body in the text, since a body may echo the request; then the text's end and its beginning."""
    with contextlib.suppress(BadInput):
        for body, _ in list(Values(text))[-1:]:
            yield read_refusal(status, body)
    text = _ESCAPED_ASCII.sub(lambda match: chr(int(match[1], 16)), _ESCAPED_SPACE.sub(" ", text))
    text = " ".join(text.replace("\\", "").split())
    if len(text) > _MOST_READ:
        yield Refusal(status, text[:_MOST_READ])
    yield Refusal(status, text[-_MOST_READ:])


def _as_the_guard_would(refusal: Refusal) -> Diagnosis | None:
    if not refusal.may_be_repaired:
        return _topic(refusal, NOT_OURS)
    if overflow := read_overflow(refusal):
        return Diagnosis([CONTEXT_OVERFLOW], overflow=overflow)
    text = _unquoted(refusal.text)
    lengths = {
        rule: max(
            (len(wording) for wording in rule.errors if wording_pattern(_unquoted(wording)).search(text)), default=0
        )
        for rule in RULES
    }
    # A rule whose name the error spells out comes first, then the one with the closest wording.
    rules = sorted(filter(lengths.__getitem__, RULES), key=lambda rule: (not _is_named(rule, text), -lengths[rule]))
    if unsupported_parameter in rules and (topic := _beyond_the_parameter_rule(text)):
        rules.remove(unsupported_parameter)
        if not rules:
            return Diagnosis([], topic)
    vague = re.search(VAGUE.pattern, text) and all(lengths[rule] <= len(VAGUE.pattern) + 1 for rule in rules)
    return Diagnosis(rules, VAGUE if vague else None) if rules or vague else None


def _beyond_the_parameter_rule(text: str) -> Topic | None:
    """Its wordings fit any parameter, also those that it never leaves out."""
    patterns = [wording_pattern(_unquoted(wording)) for wording in unsupported_parameter.errors]
    matches = [*_SUBJECT.finditer(text)] or [match for pattern in patterns for match in pattern.finditer(text)]
    paths, empty = {word for match in matches for word in match.groups() if word}, bool(_EMPTY.search(text))
    if not paths or not all(is_kept(path, empty=empty) for path in paths):
        return None
    return NO_HISTORY if empty and paths.issubset(HISTORIES) else KEPT_PARAMETER


def _is_named(rule: BuiltInRule, text: str) -> bool:
    return all(word in text.lower() for word in rule.name.split("-") if word != "without")


def _unrepaired(refusal: Refusal) -> Diagnosis | None:
    return _topic(replace(refusal, text=_unquoted(refusal.text)), (*NOT_OURS, *UNREPAIRED))


def _topic(refusal: Refusal, topics: tuple[Topic, ...]) -> Diagnosis | None:
    """The wording says more than the status: Azure's filter answers 400 and OpenRouter's 403."""
    by_wording = (topic for topic in topics if re.search(topic.pattern, refusal.text, re.IGNORECASE))
    by_status = (topic for topic in topics if refusal.status in topic.statuses)
    topic = next(by_wording, None) or next(by_status, None)
    return Diagnosis([], topic) if topic else None


def _unquoted(text: str) -> str:
    return " ".join(text.translate(_QUOTES).split())
