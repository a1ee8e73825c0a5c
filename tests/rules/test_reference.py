"""The rule reference."""

import subprocess
import sys
from pathlib import Path

import pytest

from sdkguard.rules import NAMES, RULES
from sdkguard.rules.guess import Guess, Rung
from sdkguard.rules.hosts import TABLE
from sdkguard.rules.reference import COMMAND, describe, ladder, page
from sdkguard.rules.rule import BuiltInRule

ROOT = Path(__file__).parents[2]


@pytest.mark.slow
def test_the_page_is_what_its_command_prints():
    printed = subprocess.run([sys.executable, *COMMAND.split()[1:3]], capture_output=True, check=True, cwd=ROOT).stdout
    assert (ROOT / "docs/rules.md").read_text("utf-8") == printed.decode(), f"docs/rules.md is stale. Run: {COMMAND}"


@pytest.mark.parametrize("rule", RULES, ids=NAMES)
def test_a_rule_says_what_it_finds_and_does_and_can_come_to_run(rule):
    described = describe(rule)
    assert described.finds.endswith(".") and described.repair.endswith(".")
    assert described.runs


def test_the_table_of_hosts_names_only_rules_and_their_wires():
    rules = dict(zip(NAMES, RULES, strict=True))
    assert [row for row in TABLE if row.rule not in rules or not set(row.wires) & set(rules[row.rule].wires)] == []


def test_a_description_has_the_hosts_and_readable_errors():
    described = describe(RULES[NAMES.index("unsupported-parameter")])
    assert "the o-series, GPT-5 and later on OpenAI (openai-chat)" in described.runs
    assert "Unsupported parameter: '…' is not supported with this model" in described.errors


@pytest.mark.parametrize(
    ("facts", "runs", "rungs"),
    [
        ({}, "", []),
        ({"errors": ["No"]}, "after the error", []),
        ({"reads": lambda *_: []}, "after the error, in any words that leave no doubt", []),
        ({"guesses": [Guess(Rung.BARE)]}, "only as a guess", [Rung.BARE]),
        ({"guesses": [Guess(Rung.SPARE, cue="x")]}, "only as a guess", [Rung.POINTED, Rung.SPARE]),
        ({"guesses": [Guess(Rung.PLAIN, suits=bool)], "always": True}, "always", [Rung.PLAIN, Rung.OTHER]),
    ],
)
def test_when_a_rule_runs_follows_from_its_declaration(facts, runs, rungs):
    described = describe(BuiltInRule("made-up", **facts))
    assert (described.runs, described.guessed) == (runs, "; ".join(rung.value for rung in rungs))


def test_the_page_has_the_ladder():
    text = page()
    assert "(refusals.md#unknown-wordings)" in text.partition("| Rule |")[0]
    assert text.count("- **Guessed:**") == sum(bool(rule.guesses) for rule in RULES)
    assert "role-order" in ladder()[Rung.PLAIN] and "role-order" not in ladder()[Rung.SPARE]
    assert f"| {Rung.DEGRADED.value} | [`" in text
