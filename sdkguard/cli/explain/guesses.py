"""What the guard would try after an error that no rule knows, as far as the error alone can tell."""

import re
from dataclasses import replace
from typing import NamedTuple

from sdkguard.cli.explain.stand_ins import named_parameters, named_paths, stand_ins
from sdkguard.history.request import Request
from sdkguard.rules import RULES
from sdkguard.rules.causes import blames_request, makes_demand
from sdkguard.rules.clues import Clues
from sdkguard.rules.guess import Guess, Rung
from sdkguard.rules.refusal import Refusal

USUAL_STATUS = 400  # for a text that gives none


class Plan(NamedTuple):
    clues: dict[str, list[str]]  # what the error names, by kind
    rules: list[str]  # those that it points at
    climbs: bool  # False where its status allows only the guesses that it points at


def plan(refusal: Refusal) -> Plan | None:
    """None if the status allows no guess. The caller has ruled out the causes that never get one."""
    refusal = replace(refusal, status=refusal.status or USUAL_STATUS)
    readings = [(Clues(refusal, request), request) for request in stand_ins(refusal)]
    rules = [
        rule.name
        for rule in RULES
        if any(
            _points_at(guess, clues, request)
            for guess in rule.guesses
            for clues, request in readings
            if request.wire.name in rule.wires
        )
    ]
    climbs = blames_request(refusal)
    if not (climbs or (rules and makes_demand(refusal))):
        return None
    clues, parameters = readings[0][0], named_parameters(refusal)
    bounds = zip(("at least", "at most"), clues.bounds, strict=True)
    named = {
        "path": named_paths(refusal),
        "parameter": parameters,
        "allowed": list(dict.fromkeys(clues.allowed)) if clues.bounds == (None, None) else [],
        "bounds": [f"{words} {number:,.12g}" for words, number in bounds if number is not None],
    }
    return Plan({kind: found for kind, found in named.items() if found}, rules, climbs)


def _points_at(guess: Guess, clues: Clues, request: Request) -> bool:
    """A cue that any text has says nothing. Then, as with none, it depends on what the guess finds."""
    if guess.cue and not re.search(guess.cue, "?"):
        return clues.says(guess.cue)
    return guess.rung is Rung.POINTED and bool(guess.find(clues, request))
