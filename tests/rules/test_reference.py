"""The rule reference."""

import subprocess
import sys
from pathlib import Path

import pytest

from sdkguard.rules import NAMES, RULES
from sdkguard.rules.hosts import TABLE
from sdkguard.rules.reference import COMMAND, describe

ROOT = Path(__file__).parents[2]


def test_the_page_is_what_its_command_prints():
    printed = subprocess.run([sys.executable, *COMMAND.split()[1:3]], capture_output=True, check=True, cwd=ROOT).stdout
    assert (ROOT / "docs/rules.md").read_text("utf-8") == printed.decode(), f"docs/rules.md is stale. Run: {COMMAND}"


@pytest.mark.parametrize("rule", RULES, ids=NAMES)
def test_a_rule_says_what_it_finds_and_does_and_can_come_to_run(rule):
    described = describe(rule)
    assert described.finds.endswith(".") and described.repair.endswith(".")
    assert rule.always or rule.runs or described.errors or any(row.rule == rule.name for row in TABLE)


def test_the_table_of_hosts_names_only_rules_and_their_wires():
    rules = dict(zip(NAMES, RULES, strict=True))
    assert [row for row in TABLE if row.rule not in rules or not set(row.wires) & set(rules[row.rule].wires)] == []


def test_a_description_has_the_hosts_and_readable_errors():
    described = describe(RULES[NAMES.index("unsupported-parameter")])
    assert "the o-series and GPT-5 on OpenAI (openai-chat)" in described.runs
    assert "Unsupported parameter: '…' is not supported with this model" in described.errors
