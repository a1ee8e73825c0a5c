"""`check --transcripts`: a conversation may end on the model's turn."""

import json

import pytest
from conversations import CHAT, GEMINI, KEY, MODEL, WIRES, spell

ASKED = [("user", "Tides?")]
ENDINGS = {
    "a call": [("calls", "call00001")],
    "calls": [("calls", "call00001", "call00002")],
    "words": [("model", "Six.")],
}


def example(wire, turns):
    return json.dumps({"model": MODEL[wire], KEY[wire]: spell(wire, turns)}) + "\n"


def found(cli, text, *flags):
    return [(each["rule"], each["path"]) for each in cli("check", "--json", *flags, "-", stdin=text).records]


@pytest.mark.parametrize("wire", WIRES)
@pytest.mark.parametrize("ending", ENDINGS)
def test_it_may_end_on_the_models_turn_and_fix_keeps_that(cli, wire, ending):
    text = example(wire, ASKED + ENDINGS[ending])
    assert cli("check", "--transcripts", "--fix", "-", stdin=text)[:2] == (0, text)
    strict = cli("check", "--transcripts", "--strict", "--fix", "-", stdin=text).out
    assert json.loads(strict)[KEY[wire]][-1] == json.loads(text)[KEY[wire]][-1]
    assert len(json.loads(strict)[KEY[wire]]) == len(json.loads(text)[KEY[wire]])


@pytest.mark.parametrize("wire", WIRES)
@pytest.mark.parametrize("flags", [[], ["--strict"], ["--unpaired", "drop"]], ids=str)
@pytest.mark.parametrize("ending", ["a call", "words"])
def test_an_earlier_call_still_needs_its_result(cli, wire, flags, ending):
    text = example(wire, [*ASKED, ("calls", "call00000"), ("user", "Well?"), *ENDINGS[ending]])
    faults = [path for rule, path in found(cli, text, "--transcripts", *flags) if rule == "call-without-result"]
    assert faults == [f"{KEY[wire]}[1]"]
    fixed = cli("check", "--transcripts", "--fix", *flags, "-", stdin=text)
    assert json.loads(fixed.out)[KEY[wire]][-1] == json.loads(text)[KEY[wire]][-1]
    assert "warning" not in fixed.err
    assert found(cli, fixed.out, "--transcripts", *flags) == []


@pytest.mark.parametrize("wire", WIRES)
@pytest.mark.parametrize(
    "turns", [[("calls", "c1"), ("model", "Six.")], [("calls", "c1", "c2"), ("results", ("c1", "6"))]], ids=range(2)
)
def test_a_call_is_not_the_last_turn_once_something_follows_it(cli, wire, turns):
    assert "call-without-result" in dict(found(cli, example(wire, ASKED + turns), "--transcripts"))


def test_the_last_turn_is_still_checked(cli):
    assert "duplicate-call-id" in dict(found(cli, example(CHAT, [*ASKED, ("calls", "c1", "c1")]), "--transcripts"))


def test_a_trainers_own_fields_stay(cli):
    text = json.dumps({"messages": [*spell(CHAT, ASKED), {"role": "assistant", "content": "Six.", "weight": 1}]}) + "\n"
    assert cli("check", "--transcripts", "--strict", "--fix", "-", stdin=text)[:2] == (0, text)


@pytest.mark.parametrize(
    ("wire", "ending", "flags"),
    [*((wire, "a call", []) for wire in WIRES), (GEMINI, "words", ["--model", "gemini-3.8-flash"])],
)
def test_without_the_flag_fix_warns_once_before_it_adds_to_the_end(cli, wire, ending, flags):
    text = example(wire, ASKED + ENDINGS[ending]) * 2
    status, out, err = cli("check", "--fix", *flags, "-", stdin=text)
    assert (status, len(out) > len(text)) == (1, True)
    [warning] = [line for line in err.splitlines() if "warning" in line]
    assert warning.startswith("<stdin>:1: warning:")
    assert "--transcripts" in warning
    assert "last turn in 2 of them. --transcripts" in cli("check", *flags, "-", stdin=text).out
    assert cli("check", "--transcripts", *flags, "-", stdin=text).status == 0


def test_a_repair_in_the_middle_brings_no_warning(cli):
    text = example(CHAT, [*ASKED, ("calls", "c1"), ("model", "Six.")])
    assert "--transcripts" not in cli("check", "--fix", "-", stdin=text).err


def test_fix_warns_once_of_calls_that_a_fine_tune_would_learn(cli):
    text = example(CHAT, [*ASKED, ("results", ("c1", "6")), ("model", "Six.")]) * 2
    assert cli("check", "--transcripts", "--fix", "-", stdin=text).err.count("a fine-tune would learn") == 1
    assert "warning" not in cli("check", "--transcripts", "--fix", "--unpaired", "drop", "-", stdin=text).err
