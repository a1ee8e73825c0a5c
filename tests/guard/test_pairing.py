"""Each kind of damage, with the exact history that comes out."""

import pytest
from conversations import CHAT, GEMINI, HOST, INTERACTIONS, KEY, MODEL, RESPONSES, WIRES, connect, send, spell

import sdkguard
from sdkguard.testing import Provider
from sdkguard.wires.placeholders import NO_RESULT

ASK, NEXT, SAID = ("user", "Tides?"), ("user", "Ferry?"), ("model", "At six.")
A, B = ("a", "06:42"), ("b", "11:15")


def repaired(wire, history, **more):
    body = {KEY[wire]: history, **more.pop("body", {})}
    fixed = sdkguard.repair(body, wire=wire, host=HOST[wire], model=MODEL[wire], **more)
    return fixed.body[KEY[wire]], [(event.rule, event.lossy) for event in fixed.events]


def seen(wire, history, **options):
    """What the provider reads in the guarded request, which it must accept at once."""
    requests = []
    provider = Provider(lambda request: requests.append(request) or "ok")
    send(sdkguard.wrap(connect(provider, wire), **options), wire, history)
    assert [exchange.refusal for exchange in provider.requests] == [None]
    return requests[0]


EXACT = {
    "repeated result": (
        [ASK, ("calls", "a"), ("results", A), ("results", A)],
        [ASK, ("calls", "a"), ("results", A)],
        ("duplicate-result", False),
    ),
    "result repeated turns later": (
        [ASK, ("calls", "a"), ("results", A), SAID, ("results", A), NEXT],
        [ASK, ("calls", "a"), ("results", A), SAID, NEXT],
        ("duplicate-result", False),
    ),
    "result before its call": (
        [ASK, ("results", A), ("calls", "a")],
        [ASK, ("calls", "a"), ("results", A)],
        ("result-not-adjacent", False),
    ),
    "start in the middle of a chain": (
        [("results", A), SAID, NEXT],
        [SAID, NEXT],
        ("result-without-call", True),
    ),
}


@pytest.mark.parametrize("wire", WIRES)
@pytest.mark.parametrize("case", EXACT)
def test_damage_gives_exactly_this_history(wire, case):
    broken, expected, event = EXACT[case]
    assert repaired(wire, spell(wire, broken)) == (spell(wire, expected), [event])


@pytest.mark.parametrize("wire", [CHAT, GEMINI, INTERACTIONS])
def test_late_results_move_up_in_call_order(wire):
    broken = [ASK, ("calls", "a", "b"), ("results", B), NEXT, SAID, ("results", A), NEXT]
    expected = [ASK, ("calls", "a", "b"), ("results", A, B), NEXT, SAID, NEXT]
    assert repaired(wire, spell(wire, broken)) == (spell(wire, expected), [("result-not-adjacent", False)])


def test_responses_accepts_items_between_a_call_and_its_output():
    history = spell(RESPONSES, [ASK, ("calls", "a"), NEXT, ("results", A)])
    assert repaired(RESPONSES, history) == (history, [])


@pytest.mark.parametrize("wire", WIRES)
def test_a_partly_answered_step_keeps_its_real_result(wire):
    request = seen(wire, spell(wire, [ASK, ("calls", "a", "b"), ("results", B), NEXT]))
    assert [id for id, _, _ in request.results] == ["a", "b"]
    assert NO_RESULT in request.results[0].text
    assert "11:15" in request.results[1].text
    assert request.texts == ["Tides?", "Ferry?"]


@pytest.mark.parametrize("wire", WIRES)
def test_a_fresh_orphan_gets_a_stand_in_call_and_stays_tool_output(wire):
    request = seen(wire, spell(wire, [ASK, ("results", A)]))
    assert [id for id, _, _ in request.calls] == ["a"]
    assert "06:42" in request.results[0].text
    assert request.texts == ["Tides?"]


@pytest.mark.parametrize("wire", WIRES)
def test_ids_that_recur_are_paired_step_by_step(wire):
    request = seen(wire, spell(wire, [ASK, ("calls", "a"), ("results", A), SAID, NEXT, ("calls", "a"), NEXT]))
    assert ["06:42" in result.text for result in request.results] == [True, False]


@pytest.mark.parametrize("wire", [CHAT, RESPONSES, INTERACTIONS])
def test_different_results_of_one_call_are_joined(wire):
    history, _ = repaired(wire, spell(wire, [ASK, ("calls", "a"), ("results", ("a", "Cancelled."), A)]))
    assert history == spell(wire, [ASK, ("calls", "a"), ("results", ("a", "Cancelled.\n\n06:42"))])


@pytest.mark.parametrize("wire", WIRES)
def test_with_drop_a_chain_is_whole_or_gone(wire):
    broken = [
        ASK,
        ("calls", "a", "b"),
        ("results", B),
        NEXT,
        ("results", ("x", "?")),
        ("calls", "c"),
        ("results", ("c", "ok")),
    ]
    history, events = repaired(wire, spell(wire, broken), unpaired="drop")
    assert history == spell(wire, [ASK, NEXT, ("calls", "c"), ("results", ("c", "ok"))])
    assert events == [("result-without-call", True), ("call-without-result", True)]


def test_dropping_a_chain_keeps_what_the_model_said():
    chat = spell(CHAT, [ASK, ("calls", "a"), NEXT])
    chat[1]["content"] = "One moment."
    assert repaired(CHAT, chat, unpaired="drop")[0] == spell(CHAT, [ASK, ("model", "One moment."), NEXT])


def test_dropping_a_chain_takes_its_reasoning_along():
    reasoning = {"type": "reasoning", "id": "rs_1", "summary": []}
    said = {"type": "message", "id": "msg_1", "role": "assistant", "content": "One moment."}
    history = [*spell(RESPONSES, [ASK]), reasoning, said, *spell(RESPONSES, [("calls", "a"), NEXT])]
    assert repaired(RESPONSES, history, unpaired="drop")[0][1:-1] == [
        {"type": "message", "role": "assistant", "content": "One moment."}
    ]


@pytest.mark.parametrize(
    ("wire", "reference"),
    [
        (RESPONSES, {"previous_response_id": "resp_1"}),
        (RESPONSES, {"conversation": "conv_1"}),
        (GEMINI, {"cachedContent": "cachedContents/1"}),
        (INTERACTIONS, {"previous_interaction_id": "v1_1"}),
    ],
)
@pytest.mark.parametrize("unpaired", ["fill", "drop"])
def test_the_server_may_hold_the_call(wire, reference, unpaired):
    history = spell(wire, [("results", A), NEXT])
    assert repaired(wire, history, body=reference, unpaired=unpaired) == (history, [])


@pytest.mark.parametrize(
    "items",
    [
        [{"type": "item_reference", "id": "fc_1"}, {"type": "function_call_output", "call_id": "a", "output": "x"}],
        [{"type": "function_call", "call_id": "a", "name": "look", "arguments": "{}", "async": True}],
        [{"type": "computer_call", "id": "cu_1", "call_id": "a", "action": {"type": "screenshot"}}],
        [{"type": "web_search_call", "id": "ws_1", "status": "completed"}],
        [{"type": "function_call_output", "output": "names no call"}],
        [{"type": "from_the_future", "payload": {"call_id": "a"}}],
    ],
)
def test_responses_items_that_need_no_partner_are_left_alone(items):
    history = [*spell(RESPONSES, [ASK]), *items]
    assert repaired(RESPONSES, history) == (history, [])


def test_a_custom_call_gets_an_output_of_its_own_kind():
    call = {"type": "custom_tool_call", "call_id": "a", "name": "almanac", "input": "tide"}
    history, _ = repaired(RESPONSES, [*spell(RESPONSES, [ASK]), call])
    assert history[-1] == {"type": "custom_tool_call_output", "call_id": "a", "output": NO_RESULT}


def test_gemini_without_ids_pairs_by_name_and_position():
    calls = [{"functionCall": {"name": name, "args": {}}} for name in ("tide", "wind", "tide")]
    results = [{"function_response": {"name": name, "response": {"n": n}}} for n, name in enumerate(("tide", "tide"))]
    history, _ = repaired(
        GEMINI, [*spell(GEMINI, [ASK]), {"role": "model", "parts": calls}, {"role": "user", "parts": results}]
    )
    filler = {"functionResponse": {"name": "wind", "response": {"error": NO_RESULT}}}
    assert history[2:] == [{"role": "user", "parts": [results[0], filler, results[1]]}]


def test_a_result_that_lost_its_id_is_given_its_calls():
    history = spell(CHAT, [ASK, ("calls", "a"), ("results", ("", "06:42"))])
    assert repaired(CHAT, history) == (spell(CHAT, [ASK, ("calls", "a"), ("results", A)]), [("result-mismatch", False)])


def test_gemini_gets_a_user_turn_before_an_opening_call():
    request = seen(GEMINI, spell(GEMINI, [("calls", "a"), ("results", A)]))
    assert len(request.texts) == len(request.calls) == len(request.results) == 1


def test_events_point_into_the_callers_history():
    history = spell(CHAT, [("results", A), ASK, ("calls", "b"), NEXT, ("results", ("x", "?"))])
    events = sdkguard.repair({"messages": history}).events
    assert sorted(event.path for event in events) == ["messages[0]", "messages[2]", "messages[4]"]


def test_a_disabled_rule_leaves_its_defect_and_the_others_run():
    history = spell(CHAT, [ASK, ("calls", "a"), NEXT, ("results", B)])
    assert repaired(CHAT, history, disable=["call-without-result"])[1] == [("result-without-call", False)]


@pytest.mark.parametrize("turns", [[("results", ("c1", "06:42"))], [("calls", "c1")]], ids=["result", "call"])
@pytest.mark.parametrize("wire", [CHAT, RESPONSES, GEMINI])
def test_dropping_never_leaves_an_empty_history(wire, turns):
    body = {KEY[wire]: spell(wire, turns)}
    dropped, filled = (sdkguard.repair(body, wire, HOST[wire], unpaired=way).body for way in ("drop", "fill"))
    assert dropped == filled != body
