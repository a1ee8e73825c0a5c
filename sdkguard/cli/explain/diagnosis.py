"""Tells which rules know a pasted error, or why the guard passes it on. It asks in the guard's own order."""

import re
from dataclasses import replace
from typing import NamedTuple

from sdkguard.cli.explain.guesses import plan
from sdkguard.cli.explain.pasted import Pasted
from sdkguard.cli.explain.rehearsal import rules_that_read
from sdkguard.cli.explain.stand_ins import named_parameters, named_paths, stand_ins
from sdkguard.cli.explain.topics import (
    BY_CAUSE,
    BY_STATUS,
    HOST_FAILED,
    KEPT_PARAMETER,
    LOST_HISTORY,
    NO_HISTORY,
    OTHER_STATUS,
    VAGUE,
    Topic,
)
from sdkguard.rules import RULES
from sdkguard.rules.causes import CAUSES, other_cause
from sdkguard.rules.clues import HISTORIES, Clues
from sdkguard.rules.flow import CONTEXT_OVERFLOW, FAILED_GENERATION
from sdkguard.rules.overflow import Overflow, read_overflow
from sdkguard.rules.parameters import unsupported_parameter
from sdkguard.rules.parameters.kinds import is_kept
from sdkguard.rules.refusal import Refusal, wording_pattern
from sdkguard.rules.rule import BuiltInRule

_EMPTY = re.compile(r"empty array|\[\] is too short")
_WHAT_IS_EMPTY = re.compile(r"([\w.\[\]]{1,100}): empty array|is too short - ([\w.\[\]]{1,100})")
_QUOTES = str.maketrans("", "", "'\"`\u2018\u2019\u201c\u201d\\")


class Diagnosis(NamedTuple):
    rules: list[BuiltInRule]
    topic: Topic | None = None
    overflow: Overflow | None = None


def diagnose(pasted: Pasted) -> Diagnosis | None:
    """None if the guard would guess."""
    if found := next(filter(None, map(_by_wording, pasted.readings)), None):
        return found
    error = pasted.error
    if rules := rules_that_read(pasted) if pasted.request else _by_clues(error):
        return Diagnosis(rules)
    topic = _not_guessed(error) or (_never_left_out(error) if _refuses_a_name(error) else None)
    return Diagnosis([], topic) if topic else None


def _by_wording(refusal: Refusal) -> Diagnosis | None:
    if refusal.is_failed_generation:
        return Diagnosis([FAILED_GENERATION])
    if overflow := read_overflow(refusal):
        return Diagnosis([CONTEXT_OVERFLOW], overflow=overflow)
    if not refusal.may_be_repaired:
        # A filter's code, such as `invalid_prompt`, is all that can come with neither words nor a status of its own.
        return Diagnosis([], _by_cause(refusal) or _by_status(refusal.meant_status(0)) or BY_CAUSE["moderation"])
    text = _unquoted(refusal.text)
    lengths = {
        rule: max(
            (len(wording) for wording in rule.errors if wording_pattern(_unquoted(wording)).search(text)), default=0
        )
        for rule in RULES
    }
    # A rule whose name the error spells out comes first, then the one with the closest wording.
    rules = sorted(filter(lengths.__getitem__, RULES), key=lambda rule: (not _is_named(rule, text), -lengths[rule]))
    if unsupported_parameter in rules and (_never_left_out(refusal) or _is_about_an_item(refusal)):
        rules.remove(unsupported_parameter)
    vague = re.search(VAGUE.pattern, text) and all(lengths[rule] <= len(VAGUE.pattern) + 1 for rule in rules)
    return Diagnosis(rules, VAGUE if vague else None) if rules or vague else None


def _by_clues(refusal: Refusal) -> list[BuiltInRule]:
    """The rules that need no listed wording, and would know this error in a request that has what it names."""
    requests = list(stand_ins(refusal))
    return [
        rule
        for rule in RULES
        if rule.reads
        and any(list(rule.reads(Clues(refusal, each), each)) for each in requests if each.wire.name in rule.wires)
    ]


def _refuses_a_name(refusal: Refusal) -> bool:
    lines = Clues(refusal, next(stand_ins(refusal))).lines()
    return any(line.refuses_by_name or _EMPTY.search(line.text) for line in lines)


def _never_left_out(refusal: Refusal) -> Topic | None:
    """The wordings about parameters fit any, also those that the rule leaves alone."""
    paths, empty = named_parameters(refusal), bool(_EMPTY.search(refusal.text))
    if empty:
        paths = [before or after for before, after in _WHAT_IS_EMPTY.findall(_unquoted(refusal.text))[:1]] or paths
    if not paths or not all(is_kept(path, empty=empty) for path in paths):
        return None
    return NO_HISTORY if empty and set(paths).issubset(HISTORIES) else KEPT_PARAMETER


def _is_about_an_item(refusal: Refusal) -> bool:
    return bool(named_paths(refusal)) and not named_parameters(refusal)


def _not_guessed(refusal: Refusal) -> Topic | None:
    if re.search(LOST_HISTORY.pattern, refusal.text, re.IGNORECASE):
        return LOST_HISTORY
    if other_cause(refusal):
        return _by_cause(refusal)
    for topic in BY_STATUS:
        if topic.pattern and refusal.status in (0, *topic.statuses) and re.search(topic.pattern, refusal.text, re.I):
            # A chat template's error comes as a 500, and is guessed at all the same.
            return None if topic is HOST_FAILED and plan(replace(refusal, status=500)) else topic
    if plan(refusal):
        return None
    return _by_status(refusal.status) or (HOST_FAILED if refusal.is_transient else OTHER_STATUS)


def _by_cause(refusal: Refusal) -> Topic | None:
    """An error may have the words of several causes. None of them gets a guess, so this only chooses the advice."""
    cause, by_status = other_cause(refusal), _by_status(refusal.status)
    # A filter answers with any status, and so may an empty account. But a rate limit often speaks of billing.
    is_plain = cause in ("moderation", "billing") and refusal.status != 429
    if not cause or (refusal.status in (401, 402, 403, 429) and not is_plain):
        return by_status
    if cause == "authentication" and re.search(CAUSES["model"], refusal.text, re.IGNORECASE):
        cause = "model"  # "does not exist, or you do not have access to it"
    return BY_CAUSE.get(cause, OTHER_STATUS)


def _by_status(status: int) -> Topic | None:
    return next((topic for topic in BY_STATUS if status in topic.statuses), None)


def _is_named(rule: BuiltInRule, text: str) -> bool:
    return all(word in text.lower() for word in rule.name.split("-") if word != "without")


def _unquoted(text: str) -> str:
    return " ".join(text.translate(_QUOTES).split())
