"""What every built-in rule must do, checked on its examples through the real SDK clients.

Each `examples_*.py` in this folder has a list `EXAMPLES` of `rules.example.Example`:

    Example("empty-tool-calls", "beside text", {"messages": [...]}, keep=("High water",), valid={"messages": [...]})

rule        the rule that must report a change
title       a few words that tell it from the rule's other examples
body        the faulty request as REST JSON. It may name a "model", also on generateContent
wire        Chat Completions unless given
host        a host's name or base URL for `Provider.openai`; on generateContent, "vertex" or None
provider    arguments for `Provider`, such as {"like": "mistral"} for a gateway that hides its host
options     arguments for `wrap`, such as {"degrade": True}
keep        texts that must still be in the repaired request
valid       a close neighbour of the body that this host accepts, which must pass untouched, also after the lesson
refused     False where the simulated provider takes the faulty body, and the rule acts all the same
remembered  False where the lesson is about one request only, so that its refusal is paid each time
typed       generateContent: top-level keys to pass in `config`, where the SDK converts them; the rest go unconverted
raw         generateContent: True sends the contents unconverted too, past the SDK's check and our cure of its error
"""

import copy
import importlib
import json
from pathlib import Path

import pytest
from conversations import INTERACTIONS, KEY, MODEL, sound
from rules.example import Example

import sdkguard
from sdkguard.rules import RULES

FILES = sorted(Path(__file__).parent.glob("examples_*.py"))
EXAMPLES: list[Example] = [each for file in FILES for each in importlib.import_module(f"rules.{file.stem}").EXAMPLES]


def test_every_rule_has_an_example():
    """Rules without a repair of their own are cured by the flow, and tested with it."""
    assert {rule.name for rule in RULES if rule.repair} - {example.rule for example in EXAMPLES} == set()


def test_no_two_rules_share_a_name():
    assert len({rule.name for rule in RULES}) == len(RULES)


@pytest.mark.parametrize("example", EXAMPLES, ids=str)
def test_a_rule_cures_its_example_and_nothing_else(example):
    provider, client = example.connect()
    question = sound(example.wire)[:1] if example.wire != INTERACTIONS else "When is high water?"
    valid = {
        "model": example.body.get("model", MODEL[example.wire]),
        **(example.valid or {KEY[example.wire]: question}),
    }
    example.send(client, valid)
    untouched = provider.requests.pop().raw
    if example.refused:
        with pytest.raises(Exception) as bare:
            example.send(client, copy.deepcopy(example.body))
        assert not provider.requests or provider.requests[-1].refusal, bare.value
        provider.requests.clear()
    sdkguard.wrap(client, **example.options)
    given = copy.deepcopy(example.body)
    before = repr(given)

    with sdkguard.capture() as events:
        example.send(client, given)
    cured = provider.requests[-1]
    assert cured.refusal is None
    assert example.rule in {event.rule for event in events}
    assert repr(given) == before, "the caller's objects were changed"
    assert len({exchange.raw for exchange in provider.requests}) == len(provider.requests), "a body was sent twice"
    for text in example.keep:
        assert any(text in found for found in _strings(cured.body)), f"{text!r} was lost"
        assert not any(text in event.message for event in events), "an event quotes the conversation"

    paid = len(provider.requests)
    example.send(client, given)
    assert provider.requests[-1].raw == cured.raw, "the repair is not deterministic"
    assert len(provider.requests) == paid + 1 or not example.remembered, "the refusal was paid for again"

    with sdkguard.capture() as events:
        example.send(client, {"model": cured.model, **cured.body})
    assert [(event.rule, event.message) for event in events] == [], "the repaired request was repaired again"

    with sdkguard.capture() as events:
        example.send(client, valid)
    assert [(event.rule, event.message) for event in events] == [], "the lesson is too wide"
    assert provider.requests[-1].raw == untouched


@pytest.mark.slow
@pytest.mark.parametrize("rule", [rule for rule in RULES if rule.repair], ids=lambda rule: rule.name)
def test_a_rule_that_reports_without_repairing_is_noticed(rule, monkeypatch):
    """Breaks each rule on purpose, to show that the test above can fail for it."""
    repair = rule.repair

    def all_talk(request):
        repair(request)
        reports = request._reports
        request.begin(rule.name)
        request._reports = reports

    monkeypatch.setitem(vars(rule), "repair", all_talk)
    with pytest.raises(Exception):  # noqa: B017 - the host's refusal, the SDK's own error or an assertion
        for example in EXAMPLES:
            if example.rule == rule.name:
                test_a_rule_cures_its_example_and_nothing_else(example)


def _strings(value):
    if isinstance(value, dict | list):
        return [text for child in (value.values() if isinstance(value, dict) else value) for text in _strings(child)]
    return [value if isinstance(value, str) else json.dumps(value)]
