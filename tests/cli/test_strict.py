"""`sdkguard check --strict`: what only the strictest hosts refuse."""

import json

import pytest
from conversations import CHAT, GEMINI, INTERACTIONS, KEY, MODEL, RESPONSES, WIRES, connect, send, spell

import sdkguard
from sdkguard.testing import Provider, error

LATE_SYSTEM = [*spell(CHAT, [("user", "Tides?"), ("model", "At six.")]), {"role": "system", "content": "Be brief."}]
BODY = {"model": "gpt-4o", "messages": [*LATE_SYSTEM, *spell(CHAT, [("user", "Ferry?"), ("calls", "abcdefghi")])]}
PARALLEL = [("user", "Tides?"), ("calls", "c1", "c2"), ("results", ("c1", "6"), ("c2", "7"))]
UNTIDY = {
    CHAT: spell(CHAT, [("user", "Hello"), *PARALLEL]),
    RESPONSES: spell(RESPONSES, PARALLEL),
    GEMINI: spell(GEMINI, [("user", "Tides?"), ("model", ""), ("user", "Well?")]),
    INTERACTIONS: spell(INTERACTIONS, [("user", "Tides?"), ("model", ""), ("user", "Well?")]),
}


def found(outcome):
    return [(record["rule"], record["path"], record["strict"]) for record in outcome.records]


def test_strict_findings_are_marked_apart_and_may_be_lossy(cli):
    text = json.dumps(BODY)
    records = found(cli("check", "--strict", "--json", "-", stdin=text))
    assert {("system-position", "messages[2]", True), ("call-without-result", "messages[4]", False)} <= set(records)
    assert [rule for rule, *_ in records].count("call-without-result") == 1
    out = cli("check", "--strict", "-", stdin=text).out
    assert "system-position at messages[2] (strict) (lossy)\n" in out
    assert "call-without-result at messages[4]\n" in out
    assert f"{len(records) - 1} marked (strict)" in out


def test_without_the_flag_there_is_only_a_hint_on_a_terminal(cli):
    assert "strict" not in cli("check", "--json", "-", stdin=json.dumps(BODY)).out
    text = json.dumps({"model": "gpt-4o", "messages": UNTIDY[CHAT]})
    assert cli("check", "-", stdin=text)[:2] == (0, "No findings in 1 conversation.\n")
    assert "--strict" in cli("check", "-", stdin=text, tty=True).out


def test_the_host_decides_what_is_strict_and_a_rule_can_be_disabled(cli):
    def ids(*flags):
        outcome = cli("check", "--strict", "--json", *flags, "-", stdin=json.dumps(spell(CHAT, PARALLEL)))
        return {is_strict for rule, _, is_strict in found(outcome) if rule == "too-many-calls"}

    assert (ids(), ids("--host", "google", "--model", MODEL[GEMINI])) == ({True}, set())
    assert ids("--disable", "too-many-calls") == set()
    text = json.dumps([{"role": "developer", "content": "Be brief."}, *spell(CHAT, [("user", "Tides?")])])
    for host, is_strict in (("openai", True), ("deepseek", False)):
        outcome = cli("check", "--strict", "--json", "--host", host, "-", stdin=text)
        assert found(outcome) == [("developer-role", "messages[0]", is_strict)]


@pytest.mark.parametrize("wire", WIRES)
@pytest.mark.parametrize("shape", ["body", "list", "repr", "lines"])
def test_what_fix_writes_passes(cli, wire, shape):
    body = {"model": MODEL[wire], KEY[wire]: UNTIDY[wire]}
    shapes = {"body": json.dumps(body), "list": json.dumps(UNTIDY[wire]), "repr": f"DEBUG {body}"}
    fixed = cli("check", "--strict", "--fix", "-", stdin=shapes.get(shape, f"{json.dumps(body)}\n" * 2))
    assert (fixed.status, "Tides?" in fixed.out) == (1, True)
    assert cli("check", "--strict", "-", stdin=fixed.out).status == 0


def test_repairs_that_undo_each_other_are_no_finding(cli):
    history = spell(CHAT, [("user", "Tides?"), ("calls", "c1"), ("results", ("c1", "6"))])
    history[1]["content"] = "I will look."
    fixed = cli("check", "--strict", "--fix", "-", stdin=json.dumps({"model": MODEL[GEMINI], "messages": history}))
    assert "text-beside-call" in fixed.err
    assert cli("check", "--strict", "-", stdin=fixed.out).status == 0


def test_where_nothing_is_lost_it_writes_what_the_guard_guesses(cli):
    provider = Provider([error(400, "Computer says no")])
    send(sdkguard.wrap(connect(provider, CHAT)), CHAT, UNTIDY[CHAT])
    first, guess = (sent.body for sent in provider.requests)
    assert json.loads(cli("check", "--strict", "--fix", "-", stdin=json.dumps(first)).out) == guess != first
