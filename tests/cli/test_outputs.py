"""`check` on a trace's output in which no user speaks: one reply, or steps that go on from the input."""

import json

import pytest
from conversations import CHAT, KEY, WIRES, spell

ASKED, CALL, RESULT, WORDS = ("user", "Tides?"), ("calls", "c1"), ("results", ("c1", "6")), ("model", "Six.")


def run(wire, given, made):
    return json.dumps({"inputs": {KEY[wire]: spell(wire, given)}, "outputs": {KEY[wire]: spell(wire, made)}}) + "\n"


def found(cli, text):
    return [(each["within"], each["rule"], each["path"]) for each in cli("check", "--json", "-", stdin=text).records]


@pytest.mark.parametrize("wire", WIRES)
@pytest.mark.parametrize("made", [[CALL], [CALL, RESULT, WORDS], [CALL, RESULT, ("calls", "c2")]], ids=range(3))
def test_a_sound_output_is_clean_even_if_it_ends_on_a_call(cli, wire, made):
    assert cli("check", "--json", "-", stdin=run(wire, [ASKED], made))[:2] == (0, "")


@pytest.mark.parametrize("wire", WIRES)
def test_a_broken_output_is_found_and_left_as_it_is(cli, wire):
    text = run(wire, [ASKED], [CALL, RESULT, ("calls", "c2"), WORDS])
    assert ("outputs", "call-without-result", f"{KEY[wire]}[2]") in found(cli, text)
    assert cli("check", "--fix", "-", stdin=text)[:2] == (2, text)


@pytest.mark.parametrize("saved", [list, json.dumps])
@pytest.mark.parametrize("given", ["Tides?", spell(CHAT, [ASKED])], ids=range(2))
def test_two_chat_messages_are_no_single_reply(cli, given, saved):
    text = json.dumps({"input": given, "output": saved(spell(CHAT, [CALL, WORDS]))})
    assert found(cli, text) == [("output", "call-without-result", "messages[0]")]


def test_its_first_results_are_paired_with_the_inputs_calls(cli):
    assert [each for each in found(cli, run(CHAT, [ASKED, CALL], [RESULT, WORDS])) if each[0] == "outputs"] == []
    bare = json.dumps({"input": spell(CHAT, [ASKED]), "output": spell(CHAT, [RESULT, WORDS])})
    assert found(cli, bare) == [("output", "result-without-call", "messages[0]")]
    assert found(cli, run(CHAT, [ASKED], [RESULT, WORDS])) == [("outputs", "result-without-call", "messages[0]")]
