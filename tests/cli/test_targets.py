"""A wrong host or wire must not make a faulty conversation look clean, in `check` or in `repair`."""

import json

import pytest
from conversations import CHAT, GEMINI, KEY, RESPONSES, orphaned, sound

import sdkguard
from sdkguard.rules.hosts.names import host_name
from sdkguard.testing._hosts import HOSTS

UNSIGNED = {"model": "gemini-3-flash-preview", "messages": sound(CHAT)}


@pytest.mark.parametrize("host", ["google", "Vertex", "openrouter", "https://me@openrouter.ai:443/api/v1"])
def test_a_short_name_or_a_url_selects_the_hosts_rules(cli, host):
    [record] = cli("check", "--json", "--host", host, "-", stdin=json.dumps(UNSIGNED)).records
    [event] = sdkguard.repair(UNSIGNED, host=host).events
    assert record["rule"] == event.rule == "missing-signature"


def test_the_short_names_are_those_of_the_simulated_provider():
    for name, (address, *_) in HOSTS.items():
        assert host_name(name) == address.partition(":")[0]


def test_an_unknown_word_is_refused_as_a_host_unless_it_is_an_address(cli):
    outcome = cli("check", "--host", "gogle", "-", stdin=json.dumps(UNSIGNED))
    assert (outcome.status, outcome.out) == (2, "")
    assert "--host must be a host name" in outcome.err
    assert sdkguard.repair(UNSIGNED, host="my-gateway").events == []  # in a program, such a name is a real host
    assert [host_name(each) for each in ("proxy:4000", "http://proxy/v1")] == ["proxy", "proxy"]
    saved = json.dumps({"url": "http://proxy/v1/chat/completions", "json": UNSIGNED})
    assert cli("check", "-", stdin=saved).status == 0


@pytest.mark.parametrize(("given", "real"), [(RESPONSES, CHAT), (CHAT, RESPONSES), (CHAT, GEMINI)])
def test_a_history_under_another_wires_key_is_an_error_that_names_the_wire(cli, given, real):
    body = {KEY[real]: orphaned(real)}
    outcome = cli("check", "--wire", given, "-", stdin=json.dumps(body))
    assert (outcome.status, outcome.out) == (2, "")
    assert f"pass --wire {real}" in outcome.err
    with pytest.raises(ValueError, match=f'pass wire="{real}"'):
        sdkguard.repair(body, wire=given)


def test_a_body_with_no_history_or_with_two_is_no_mismatch():
    assert sdkguard.repair({"prompt": {"id": "p"}}, wire=RESPONSES).events == []
    assert sdkguard.repair({"messages": sound(CHAT), "input": "x"}).events == []
