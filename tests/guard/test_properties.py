"""Whatever the damage: the result is valid, stable and complete, and the input is untouched."""

import copy
import json
import random
import re
from collections import Counter, defaultdict

import pytest
from conversations import GEMINI, HOST, KEY, MODEL, WIRES, connect, send, spell
from hypothesis import given, settings
from hypothesis import strategies as st

import sdkguard
from sdkguard.testing import Provider
from sdkguard.wires.placeholders import NO_RESULT


@st.composite
def valid(draw):
    """Ids are unique or recur in every step, as hosts differ. Every text is unique."""
    recurring, turns = draw(st.booleans()), [("user", "u-first")]
    for number, kind in enumerate(draw(st.lists(st.sampled_from([0, 1, 1, 2, 3]), min_size=1, max_size=6))):
        ids = [f"c{'' if recurring else number}x{at}" for at in range(kind)]
        if ids:
            turns += [("calls", *ids), ("results", *((id, f"r-{number}-{id}.") for id in ids))]
        else:
            turns += [("model", f"m-{number}."), ("user", f"u-{number}.")]
    return turns


@st.composite
def damaged(draw, wire):
    history = spell(wire, draw(valid()))
    if wire == GEMINI and draw(st.booleans()):
        for part in (part for content in history for part in content["parts"]):
            (part.get("functionCall") or part.get("functionResponse") or {}).pop("id", None)
    for _ in range(draw(st.integers(1, 4))):
        at, to = (draw(st.integers(0, len(history) - 1)) for _ in range(2))
        how = draw(st.sampled_from(["lose", "lose part", "repeat", "move", "interrupt", "cut head"]))
        if how == "lose" and len(history) > 1:
            del history[at]
        elif how == "lose part" and len(history[at].get("parts", ())) > 1:
            history[at] = {**history[at], "parts": history[at]["parts"][1:]}
        elif how == "repeat" and "r-" in json.dumps(history[at]):
            history.insert(to, history[at])
        elif how == "move":
            history.insert(to, history.pop(at))
        elif how == "interrupt":
            history[at:at] = spell(wire, [("user", "u-wait.")])
        elif how == "cut head":
            del history[:at]
    return history + spell(wire, [("user", "u-last.")] * draw(st.booleans()))


def fix(wire, history, **options):
    return sdkguard.repair({KEY[wire]: history}, wire=wire, host=HOST[wire], model=MODEL[wire], **options)


def words(value, prefixes):
    return {word for word in json.dumps(value).replace("\\n", '"').split('"') if word.startswith(prefixes)}


@pytest.mark.parametrize("wire", WIRES)
@given(turns=valid())
@settings(max_examples=25)
def test_a_valid_history_is_returned_itself(wire, turns):
    body = {KEY[wire]: spell(wire, turns)}
    fixed = sdkguard.repair(body, wire=wire, host=HOST[wire], model=MODEL[wire])
    assert fixed.body is body
    assert fixed.events == []


@pytest.mark.slow
@pytest.mark.parametrize("unpaired", ["fill", "drop"])
@pytest.mark.parametrize("wire", WIRES)
@given(data=st.data())
@settings(max_examples=60)
def test_damage_is_repaired_once_and_for_all(wire, unpaired, data):
    history = data.draw(damaged(wire))
    before = copy.deepcopy(history)
    fixed = fix(wire, history, unpaired=unpaired)
    repaired = fixed.body[KEY[wire]]

    assert history == before
    assert (repaired != history) == bool(fixed.events)
    assert fix(wire, before, unpaired=unpaired).body == fixed.body
    assert fix(wire, repaired, unpaired=unpaired).events == []
    assert words(repaired, ("u-", "m-")) == words(history, ("u-", "m-"))
    if not any(event.lossy for event in fixed.events):
        assert words(repaired, "r-") == words(history, "r-")
    if repaired:
        send(connect(Provider(), wire), wire, repaired)  # a bare client, so a refusal raises


@pytest.mark.slow
@pytest.mark.parametrize("wire", WIRES)
@given(data=st.data())
@settings(max_examples=30)
def test_a_longer_history_keeps_the_repaired_prefix(wire, data):
    history = data.draw(damaged(wire)) + spell(wire, [("user", "u-now.")])
    longer = history + spell(
        wire, [("calls", "new"), ("results", ("new", "r-new.")), ("calls", "lost"), ("user", "u-then.")]
    )
    prefix = fix(wire, history).body[KEY[wire]]
    assert fix(wire, longer).body[KEY[wire]][: len(prefix)] == prefix


def outputs_by_call(history):
    """The ids of the calls, and the text of all that answers each."""
    calls, outputs = [], defaultdict(str)
    for item in history:
        for piece in item.get("tool_calls") or item.get("parts") or [item]:
            piece = piece.get("functionCall") or piece.get("functionResponse") or piece
            if piece.keys() & {"function", "arguments", "args"}:
                calls.append(piece.get("call_id") or piece["id"])
            elif answered := piece.get("tool_call_id") or piece.get("call_id") or piece.get("id"):
                outputs[answered] += json.dumps(piece)
    return calls, outputs


@pytest.mark.slow
@pytest.mark.parametrize("wire", WIRES)
@pytest.mark.parametrize("seed", range(40))
def test_a_history_that_is_repaired_and_saved_on_every_turn_invents_and_loses_nothing(wire, seed):
    """Results come at once, late or never; once, twice or in two parts; under their own id or a mangled one."""
    chance = random.Random(seed)
    history, made, due, given = spell(wire, [("user", "u-first.")]), [], [], defaultdict(set)
    for turn in range(6):
        ids = [f"call_{chance.getrandbits(80):020x}" for _ in range(chance.randint(1, 3))]
        made += ids
        for id in ids:
            due += [(id, f"r-{id}-{part}.") for part in chance.choice([[], [1], [1], [1], [1, 1], [1, 2]])]
        chance.shuffle(due)
        history += spell(wire, [("calls", *ids)])
        for words_after in ([("model", f"m-{turn}."), ("user", f"u-{turn}.")], []):
            arriving = [due.pop() for _ in range(chance.randint(0, len(due)))]
            for id, text in arriving:
                given[id].add(text)
            lone = Counter(id for id, _ in arriving)
            mangles = [id for id, text in arriving if lone[id] == len(given[id]) == 1 and chance.random() < 0.3]
            fresh = [id for id in mangles if f"r-{id}" not in json.dumps(history)]
            results = [(id.removeprefix("call_") if id in fresh else id, text) for id, text in arriving]
            history += spell(wire, [*([("results", *results)] if results else []), *words_after])
            fixed = fix(wire, history)
            assert not any(event.lossy for event in fixed.events)
            history = list(fixed.body[KEY[wire]])
            calls, outputs = outputs_by_call(history)
            assert calls == made and outputs.keys() == set(made)
            for id in made:
                assert sorted(re.findall(r"r-[\w-]+\.", outputs[id])) == sorted(given[id])
                assert outputs[id].count(NO_RESULT) == (not given[id])
            assert fix(wire, history).events == []
    send(connect(Provider(), wire), wire, history)  # a bare client, so a refusal raises
