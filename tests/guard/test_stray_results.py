"""A misnamed, late or second result goes to its call, also in a history that was repaired and saved."""

import json

import pytest
from conversations import CHAT, GEMINI, HOST, INTERACTIONS, KEY, MODEL, RESPONSES, WIRES, connect, send, spell

import sdkguard
from sdkguard.testing import Provider, call, error
from sdkguard.wires.placeholders import NO_OUTPUT, NO_RESULT, UNKNOWN_TOOL

ASK, NEXT, SAID = ("user", "Tides?"), ("user", "Ferry?"), ("model", "One moment.")
A, B = ("a", "06:42"), ("b", "11:15")
LONG, OTHER = "call_Zq81LmXw04RtVb72KsPd", "call_Hn55TcYe93WuJa16GoFi"
each_wire = pytest.mark.parametrize("wire", WIRES)


def saved(wire, history, **options):
    return sdkguard.repair({KEY[wire]: history}, wire, HOST[wire], MODEL[wire], **options).body[KEY[wire]]


def sent(wire, history, **more):
    """The history that a guarded client sends. The host takes it at once, and nothing is said to be lost."""
    provider = Provider()
    with sdkguard.capture() as events:
        send(sdkguard.wrap(connect(provider, wire)), wire, history, **more)
    [exchange] = provider.requests
    assert exchange.refusal is None and not any(event.lossy for event in events)
    assert saved(wire, exchange.body[KEY[wire]]) == exchange.body[KEY[wire]]
    return exchange.body[KEY[wire]]


def edited(history, old, new):
    return json.loads(json.dumps(history).replace(old, new))


def gemini(calls, responses):
    return [
        *spell(GEMINI, [ASK]),
        {"role": "model", "parts": [{"functionCall": {"args": {"at": n}, **each}} for n, each in enumerate(calls)]},
        {"role": "user", "parts": [{"functionResponse": {"response": {"n": n}, **r}} for n, r in enumerate(responses)]},
    ]


@each_wire
@pytest.mark.parametrize("wrong", ["zzz", ""])
def test_a_wrong_id_goes_to_the_only_call_left(wire, wrong):
    history = sent(wire, spell(wire, [ASK, ("calls", "a", "b"), ("results", A, (wrong, "11:15"))]))
    kept = "" if wire == GEMINI and not wrong else "b"  # generateContent takes an id on one side only
    assert history == spell(wire, [ASK, ("calls", "a", "b"), ("results", A, (kept, "11:15"))])


@each_wire
@pytest.mark.parametrize("mangled", [LONG[5:], LONG[:18], LONG.lower(), "fc_" + LONG[5:], LONG + "|fc_77"])
@pytest.mark.parametrize("between", [[], [NEXT]], ids=["in place", "late"])
def test_a_mangled_id_tells_its_call_from_the_others(wire, mangled, between):
    def history(id):
        return spell(wire, [ASK, ("calls", OTHER, LONG), *between, ("results", (id, "06:42"))])

    assert sent(wire, history(mangled)) == sent(wire, history(LONG))


@each_wire
@pytest.mark.parametrize("wrong", ["zzz", "", "call_12"])
def test_a_result_that_fits_several_calls_goes_to_none(wire, wrong):
    history = json.dumps(sent(wire, spell(wire, [ASK, ("calls", "call_1", "call_2"), ("results", (wrong, "06:42"))])))
    assert (history.count(NO_RESULT), history.count("06:42")) == (2, 1)


@pytest.mark.parametrize("name", ["call_7", "default_api.tide", "default_api:tide", "functions.Tide"])
def test_a_gemini_response_named_by_its_calls_id_or_with_a_prefix(name):
    calls = [{"name": "wind", "id": "call_6"}, {"name": "tide", "id": "call_7"}]
    responses = sent(GEMINI, gemini(calls, [{"name": name}]))[2]["parts"]
    assert [part["functionResponse"] for part in responses] == [
        {"id": "call_6", "name": "wind", "response": {"error": NO_RESULT}},
        {"id": "call_7", "name": "tide", "response": {"n": 0}},
    ]


def test_a_response_that_names_another_declared_tool_is_not_given_away():
    tools = [{"function_declarations": [{"name": "tide"}, {"name": "wind"}]}]
    history = gemini([{"name": "tide"}], [{"name": "wind"}])
    assert sent(GEMINI, history) == gemini([{"name": "tide"}], [{"name": "tide"}])
    parts = [part for content in sent(GEMINI, history, config={"tools": tools}) for part in content["parts"]]
    assert [part["functionResponse"] for part in parts if "functionResponse" in part] == [
        {"name": "tide", "response": {"error": NO_RESULT}},
        {"name": "wind", "response": {"n": 0}},
    ]


def test_a_result_whose_own_call_is_remembered_is_not_given_away():
    provider = Provider([[call("look").with_options(id=OTHER), call("tide", port="Oban").with_options(id=LONG)]])
    client = sdkguard.wrap(provider.openai())
    send(client, CHAT, spell(CHAT, [ASK]))
    send(client, CHAT, spell(CHAT, [ASK, ("calls", OTHER), ("results", (LONG, "06:42"))]))
    messages = provider.requests[-1].body["messages"]
    assert [made["function"]["name"] for m in messages for made in m.get("tool_calls", ())] == ["look", "tide"]
    assert [(m["tool_call_id"], m["content"]) for m in messages[2::2]] == [(OTHER, NO_RESULT), (LONG, "06:42")]


def test_an_output_without_a_call_id_answers_the_only_call():
    history = spell(RESPONSES, [ASK, ("calls", "a"), ("results", A)])
    assert sent(RESPONSES, [*history[:2], {"type": "function_call_output", "output": "06:42"}]) == history


def test_a_call_without_an_id_gets_that_of_its_result():
    history = sent(CHAT, spell(CHAT, [ASK, ("calls", ""), ("results", A)]))
    assert history == spell(CHAT, [ASK, ("calls", "a"), ("results", A)])


@each_wire
@pytest.mark.parametrize("between", [[], [SAID, NEXT]], ids=["at once", "turns later"])
def test_a_late_result_takes_its_fillers_place(wire, between):
    start, rest = spell(wire, [ASK, ("calls", "a", "b"), ("results", B)]), spell(wire, [*between, ("results", A)])
    history = sent(wire, saved(wire, start) + rest)
    assert NO_RESULT not in json.dumps(history)
    expected = [("results", B), *between, ("results", A)] if wire == RESPONSES else [("results", A, B), *between]
    assert history == spell(wire, [ASK, ("calls", "a", "b"), *expected])


def test_without_ids_a_late_response_takes_the_position_of_the_filler():
    history = saved(GEMINI, gemini([{"name": "tide"}, {"name": "wind"}], [{"name": "wind"}]))
    late = {"functionResponse": {"name": "tide", "response": {"n": 9}}}
    history = sent(GEMINI, [*history, *spell(GEMINI, [SAID, NEXT]), {"role": "user", "parts": [late]}])
    assert [part["functionResponse"]["response"] for part in history[2]["parts"]] == [{"n": 9}, {"n": 0}]
    assert history[3:] == spell(GEMINI, [SAID, NEXT])


def test_a_late_result_passes_the_messages_that_bridge_roles():
    provider = Provider([error(400, "Unexpected role 'user' after role 'tool'"), "At six.", "At six."])
    client = sdkguard.wrap(provider.openai("https://gateway.example/v1"))
    send(client, CHAT, spell(CHAT, [ASK, ("calls", "abcdefghi"), NEXT]))
    bridged = provider.requests[-1].body["messages"]
    assert [message["role"] for message in bridged] == ["user", "assistant", "tool", "assistant", "user"]
    send(client, CHAT, bridged + spell(CHAT, [("results", ("abcdefghi", "06:42"))]))
    assert provider.requests[-1].body["messages"] == edited(bridged, NO_RESULT, "06:42")


def test_the_filler_for_a_call_on_the_server_gives_way_too():
    history = spell(RESPONSES, [("results", ("a", NO_RESULT), ("b", NO_RESULT), A)])
    fixed = sdkguard.repair({"input": history, "previous_response_id": "resp_1"}, RESPONSES)
    assert fixed.body["input"] == history[1:]


@each_wire
def test_a_filler_whose_call_is_gone_gets_no_stand_in(wire):
    history = saved(wire, spell(wire, [ASK, ("calls", "a"), NEXT]))
    assert sent(wire, [history[0], *history[2:]]) == spell(wire, [ASK, NEXT])


@each_wire
def test_the_real_call_takes_its_stand_ins_place(wire):
    whole = spell(wire, [ASK, ("calls", "a"), ("results", A)])
    whole = edited(whole, '"{}"', '"{\\"at\\": 1}"') if wire in (CHAT, RESPONSES) else edited(whole, "{}", '{"at": 1}')
    ask, stand_in, result = saved(wire, [whole[0], whole[2]])
    assert sent(wire, [ask, whole[1], stand_in, result]) == whole
    if wire in (CHAT, RESPONSES):
        assert sent(wire, [ask, stand_in, result, whole[1]]) == whole


@pytest.mark.parametrize("wire", [CHAT, RESPONSES])
def test_a_filler_and_a_stand_in_that_belong_together_are_both_undone(wire):
    stand_in = edited(spell(wire, [("calls", "zzz"), ("results", ("zzz", "06:42"))]), "look", UNKNOWN_TOOL)
    history = spell(wire, [ASK, ("calls", "a"), ("results", ("a", NO_RESULT))]) + stand_in
    assert sent(wire, history) == spell(wire, [ASK, ("calls", "a"), ("results", A)])


@each_wire
def test_a_second_result_joins_the_first_once(wire):
    second = spell(wire, [("results", A)])
    history = sent(wire, spell(wire, [ASK, ("calls", "a"), ("results", ("a", "Running.")), SAID, NEXT]) + second)
    expected = spell(wire, [ASK, ("calls", "a"), ("results", ("a", "Running.\n\n06:42")), SAID, NEXT])
    if wire == GEMINI:
        both = {"outputs": [{"output": "Running."}, {"output": "06:42"}]}
        expected[2]["parts"][0]["functionResponse"]["response"] = both
    assert history == expected == sent(wire, history + second)


@pytest.mark.parametrize(("wire", "kind"), [(CHAT, "text"), (RESPONSES, "input_text"), (INTERACTIONS, "text")])
def test_a_second_result_in_parts_stays_in_parts(wire, kind):
    parts = [{"type": kind, "text": "06:42"}, {"type": kind, "text": "18:55"}]
    history = sent(wire, spell(wire, [ASK, ("calls", "a"), ("results", ("a", "Running."), ("a", parts))]))
    both = [{"type": kind, "text": "Running."}, *parts]
    assert history == spell(wire, [ASK, ("calls", "a"), ("results", ("a", both))])


def test_the_media_of_a_second_gemini_response_is_kept():
    image = {"inlineData": {"mimeType": "image/png", "data": "AAAA"}}
    history = gemini([{"name": "tide", "id": "a"}], [{"name": "tide", "id": "a", "response": {"ok": 1}}] * 2)
    history[2]["parts"][1]["functionResponse"]["parts"] = [image]
    assert saved(GEMINI, history)[2]["parts"] == history[2]["parts"][1:]


@each_wire
def test_no_output_gives_way_to_a_second_result(wire):
    history = sent(wire, spell(wire, [ASK, ("calls", "a"), ("results", ("a", NO_OUTPUT), A)]))
    assert history == spell(wire, [ASK, ("calls", "a"), ("results", A)])


@each_wire
def test_two_results_of_a_lost_call_share_one_stand_in(wire):
    history = sent(wire, spell(wire, [ASK, ("results", ("a", "Running.")), SAID, NEXT, ("results", A)]))
    assert len(history) == 5 and "Running." in json.dumps(history[2]) and "06:42" in json.dumps(history[2])


@each_wire
def test_where_ids_recur_a_result_that_stands_apart_is_not_taken_for_a_second(wire):
    steps = [("calls", "a"), ("results", ("a", "1")), ("calls", "a"), ("results", ("a", "2"))]
    start = spell(wire, [ASK, *steps, SAID, NEXT])
    history = sent(wire, start + spell(wire, [("results", A)]))
    assert history[:-2] == start and "06:42" in json.dumps(history[-1])


def custom_run():
    outputs = [{"type": "custom_tool_call_output", "call_id": "a", "output": text} for text in ("Begun.", "Built.")]
    made = {"type": "custom_tool_call", "call_id": "a", "name": "build", "input": "all"}
    return [*spell(RESPONSES, [ASK]), made, outputs[0], *spell(RESPONSES, [SAID]), outputs[1]]


def test_a_custom_call_keeps_its_several_outputs():
    assert sent(RESPONSES, custom_run()) == custom_run()


def test_they_are_joined_for_a_host_that_refuses_them():
    provider = Provider([error(400, "messages.2: each tool_use must have a single result."), "Done."])
    send(sdkguard.wrap(provider.openai("https://gateway.example/v1")), RESPONSES, custom_run())
    assert [item.get("output") for item in provider.requests[1].body["input"]] == [None, None, "Begun.\n\nBuilt.", None]


def test_dropping_a_chain_keeps_the_hosted_items_beside_it():
    hosted = [{"type": "reasoning", "id": "rs_1", "summary": []}, {"type": "future_call", "id": "fu_1"}]
    history = [*spell(RESPONSES, [ASK]), *hosted, *spell(RESPONSES, [("calls", "a"), NEXT])]
    assert saved(RESPONSES, history, unpaired="drop") == [*history[:3], history[4]]


def test_all_outputs_of_a_call_get_its_new_id():
    made, long = {"type": "custom_tool_call", "name": "build", "input": "all"}, "c" * 70
    outputs = [{"type": "custom_tool_call_output", "call_id": long, "output": text} for text in ("Begun.", "Built.")]
    provider = Provider(
        [error(400, "Invalid 'input[1].call_id': string too long. Expected a string with maximum length 64,")],
        accept=["call-id-format"],
    )
    history = [*spell(RESPONSES, [("user", "Build.")]), {**made, "call_id": long}, *outputs]
    send(sdkguard.wrap(provider.openai()), RESPONSES, history)
    ids = [item["call_id"] for item in provider.requests[-1].body["input"][1:]]
    assert ids == [ids[0]] * 3 != [long] * 3


def test_a_cut_keeps_a_later_output_with_its_call():
    made = {"type": "custom_tool_call", "call_id": "a", "name": "build", "input": "all"}
    begun, built = (
        {"type": "custom_tool_call_output", "call_id": "a", "output": text} for text in ("Begun.", "Built.")
    )
    chat = spell(RESPONSES, [("user", "Wait " * 200), ("model", "Yes.")])
    history = [*spell(RESPONSES, [("user", "Build.")]), *chat * 4, made, begun, *chat, built, *chat, *chat[:1]]
    for budget in range(400, 1600, 100):
        sent = sdkguard.repair({"input": history}, RESPONSES, max_input_tokens=budget).body["input"]
        assert (made in sent) == (begun in sent) == (built in sent)
