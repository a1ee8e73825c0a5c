"""`sdkguard explain` on errors in unknown words, held against what the guard does with them through a real client."""

import json
import re
import traceback

import openai
import pytest
from conversations import CHAT, GEMINI, KEY, MODEL, RESPONSES, connect, send, spell
from google.genai.errors import APIError

import sdkguard
from sdkguard.cli.explain.topics import BY_CAUSE
from sdkguard.rules import RULES
from sdkguard.rules.causes import CAUSES
from sdkguard.rules.guess import Rung
from sdkguard.testing import Provider, error

TURNS = [("user", "Tides?"), ("user", "And my billing?"), ("calls", "c1", "c2"), ("results", ("c1", "6"), ("c2", "7"))]
UNTIDY = [
    {"role": "developer", "content": "Be brief."},
    {"role": "user", "content": "Hello"},
    {"role": "assistant", "content": "Hi", "mood": "glad"},
    *spell(CHAT, TURNS),
]
PARAMETERS = {"temperature": 0.5, "top_p": 3.0, "user": "u1"}


def refused(refusal, wire=CHAT, history=UNTIDY, parameters=PARAMETERS, **options):
    """The traceback, the requests, the guesses and the events, where a host gives this error every time."""
    provider, events = Provider([refusal] * 9), []
    client = sdkguard.wrap(connect(provider, wire), on_event=events.append, **options)
    with pytest.raises((openai.APIStatusError, APIError)) as caught:
        send(client, wire, history, **parameters)
    guesses = [event.message.partition(": ")[2] for event in events if event.rule == "unknown-refusal"]
    return "".join(traceback.format_exception(caught.value)), provider.requests, guesses, events


@pytest.mark.parametrize(
    ("refusal", "guesses"),
    [
        (error(400, "Computer says no"), True),
        (error(422, "Computer says no"), True),
        (error(400, body="Computer says no"), True),
        (error(500, "Each role must be one that we know"), True),
        (error(500, "BadRequestError from upstream"), True),
        (error(500, "Computer says no"), False),
        (error(500, body="Computer says no"), False),
        (error(502, "The gateway must rest"), False),
        (error(404, "Computer says no"), False),
        (error(409, "Computer says no"), False),
        (error(400, "The upstream timed out"), False),
        (error(400, "Your balance is spent"), False),
        (error(400, "余额不足"), False),
        (error(400, "The role that you gave was flagged"), False),
        (error(400, "Over the concurrency that you may have"), False),
        (error(400, "Bad credentials"), False),
        (error(400, "Unknown model: tide-9"), False),
    ],
    ids=lambda value: "",
)
def test_it_says_that_the_guard_guesses_exactly_where_it_does(cli, refusal, guesses):
    pasted, sent, tried, _ = refused(refusal)
    outcome = cli("explain", stdin=pasted)
    assert (bool(tried), len(sent) > 1) == (guesses, guesses)
    assert ("would guess" in outcome.said, "does not guess" in outcome.said) == (guesses, not guesses)
    assert len(outcome.out.splitlines()) <= 24
    assert outcome.status == 1 or not guesses


def test_every_cause_has_its_advice():
    assert BY_CAUSE.keys() == CAUSES.keys()


@pytest.mark.parametrize(
    ("message", "shown"),
    [
        ("top_p must be between 0 and 1", "parameter top_p bounds at least 0, at most 1 rules unsupported-parameter"),
        ("messages[0].role must be one of 'user', 'system'", "path messages.0.role allowed user, system rules"),
        ("No consecutive turns, please", "rules role-order"),
    ],
)
def test_the_first_guess_is_among_the_rules_that_the_error_points_at(cli, message, shown):
    pasted, _, [first, *_], _ = refused(error(400, message))
    said = cli("explain", stdin=pasted).said
    assert shown in said
    assert first.startswith(Rung.POINTED.value)
    assert all(rule in said.partition(" 2. ")[0] for rule in re.findall(r"\w+(?:-\w+)+", first))
    places = [said.index(rung.value) for rung in (Rung.POINTED, Rung.PLAIN, Rung.SPARE, Rung.DEGRADED)]
    assert places == sorted(places)


def test_an_error_that_names_everything_fits_one_screen(cli):
    text = "role name content image json null id signature reasoning last unique temperature seed messages[1].x:"
    outcome = cli("explain", f"Error code: 400 - {text} expected one of {', '.join(map(str, range(70)))}")
    assert (outcome.status, " more" in outcome.out, len(outcome.out.splitlines()) <= 24) == (1, True, True)


@pytest.mark.parametrize("message", ["Computer says no", "top_p must be between 0 and 1", "No consecutive turns"])
@pytest.mark.parametrize("is_request_first", [True, False])
def test_with_the_request_it_lists_the_very_guesses(cli, message, is_request_first):
    pasted, sent, tried, _ = refused(error(400, message))
    parts = [json.dumps(sent[0].body, indent=1), pasted]
    outcome = cli("explain", stdin="\n".join(parts if is_request_first else reversed(parts)))
    assert outcome.status == 1
    assert tried and " ".join(f"{number}. {guess}" for number, guess in enumerate(tried, 1)) in outcome.said
    assert f"With degrade=True: {refused(error(400, message), degrade=True)[2][-1]}" in outcome.said


@pytest.mark.parametrize("wire", [CHAT, RESPONSES, GEMINI])
def test_a_plain_request_has_nothing_to_try(cli, wire):
    history = spell(wire, [("user", "Is my billing rate limited?")])
    assert len(refused(error(400, "Computer says no"), wire, history, {})[1]) == 1
    outcome = cli("explain", stdin=f"{ {'model': MODEL[wire], KEY[wire]: history} }\nComputer says no")
    assert (outcome.status, "has nothing to try" in outcome.said, wire in outcome.said) == (1, True, True)


@pytest.mark.parametrize(
    ("message", "rule"),
    [
        ("temperature is deprecated for this model", "unsupported-parameter"),
        ("Unexpected field: messages.2.mood", "extra-field"),
        ("Unknown parameter: 'messages[2].mood'.", "extra-field"),
        ("The model's limit is 4096 output tokens", "output-limit"),
        ("You must say how much: max_tokens is required", "missing-parameter"),
    ],
)
def test_a_rule_that_needs_no_listed_wording_is_named(cli, message, rule):
    cap = {"max_tokens": 9000} if rule == "output-limit" else {}
    pasted, sent, _, events = refused(error(400, message), parameters=PARAMETERS | cap)
    assert events[0].rule == rule
    for text in (message, pasted, f"{sent[0].body}\n{message}"):
        outcome = cli("explain", stdin=text)
        assert (outcome.status, outcome.out.splitlines()[0]) == (0, rule)


def test_a_failed_generation_is_no_refusal(cli):
    body = {"error": {"message": "The call was invalid", "code": "tool_use_failed"}}
    assert refused(error(400, body=body))[3][0].rule == "failed-generation"
    assert cli("explain", f"Error code: 400 - {body}").out.startswith("failed-generation\n")


def test_an_event_is_not_taken_for_a_hosts_error(cli):
    assert cli("explain", "store-error: the store raised PermissionError").out.startswith("store-error\n")


def test_the_ladder_lists_each_rule_on_its_rung(cli):
    rungs = dict(part.split(": ", 1) for part in cli("explain", "unknown-refusal").said.split(" Rung ")[1:])
    assert list(rungs) == [rung.value for rung in Rung]
    for rule in RULES:
        assert all(rule.name in rungs[guess.rung.value].split(", ") for guess in rule.guesses)
    assert "Guessed what the error points at; the plain form" in cli("explain", "role-order").said
