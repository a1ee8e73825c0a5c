"""How the built-in cures run: what waits and for how long, odd streams, options, and bugs."""

import json
import os
import random

import pytest
from canned import google_client, openai_client
from conversations import CHAT, GEMINI, INTERACTIONS, RESPONSES, WIRES, begin, send, spell
from replies.families import FAMILIES, hermes
from replies.local import HI, LOCAL, as_json, assert_untouched, declared, exchange, outcome
from replies.seen import Seen, dumped, seen

import sdkguard
from sdkguard.replies.curing import parts
from sdkguard.replies.curing.draft import Draft
from sdkguard.rules.replies import text_calls
from sdkguard.testing import Provider, call, finish, think

TIDE = ["tide", {"port": "Oban"}]
MARKUP = hermes([TIDE])
ENABLE = ["reasoning-in-content"]


def frame(event):
    return f"data: {json.dumps(event)}\n\n".encode()


def chunk(delta, finish=None, index=0):
    choice = {"index": index, "delta": delta, "finish_reason": finish}
    return frame({"id": "c", "object": "chat.completion.chunk", "created": 1, "model": "m", "choices": [choice]})


def text(*pieces):
    return [chunk({"content": piece}) for piece in pieces]


def piece(index=0, **function):
    return chunk({"tool_calls": [{"index": index, "function": function}]})


def opens(name, index=0):
    return chunk({"tool_calls": [{"index": index, "id": f"c{index}", "type": "function", "function": {"name": name}}]})


ROLE, STOP, CALLED, DONE = chunk({"role": "assistant"}), chunk({}, "stop"), chunk({}, "tool_calls"), b"data: [DONE]\n\n"


def streamed(frames, wire=CHAT, request=None, **options):
    """The chunks, each with the number of frames that had been read when it arrived."""
    read = []

    class Counted:
        def __iter__(self):
            return (read.append(each) or each for each in frames)

    client = openai_client(Counted()) if wire in (CHAT, RESPONSES) else google_client(Counted())
    stream = begin(sdkguard.wrap(client, **options), wire, spell(wire, HI), stream=True, **request or declared(wire))
    return [(len(read), dumped(each)) for each in stream]


def arrivals(frames, **setup):
    return [count for count, _ in streamed([ROLE, *frames, DONE], **setup)][1:]


def choices(frames, wire=CHAT, **setup):
    return seen(wire, [each for _, each in streamed(frames, wire, **setup)])


def test_only_what_could_begin_a_marker_waits():
    assert arrivals([*text("At", " six", " <tool", "box>", " ok"), STOP]) == [2, 3, 5, 5, 6, 7]


def test_a_fence_counts_even_if_it_went_round_the_pipeline():
    said = ["So", " [", "see]", ":\n", "```", "xml", "\n", "def", "\n", MARKUP]
    assert arrivals([*text(*said), STOP])[:5] == [2, 5, 5, 5, 7]
    assert choices([ROLE, *text(*said), STOP, DONE])[0] == Seen("".join(said))
    assert choices([ROLE, *text(*said[:-1], "```", "\n", MARKUP), STOP, DONE])[0].calls == [TIDE]


def test_long_reasoning_in_one_piece():
    reasoning = "a" * 4085 + "</b>" * 3000
    for tail in range(12):  # so that the closing tag falls across each boundary at which the reader cuts
        said = f"<think>{reasoning[: 4080 + tail]}</think>{reasoning}"
        assert outcome(CHAT, said, (None,), enable=ENABLE)[0] == Seen(reasoning, reasoning[: 4080 + tail])


def test_markup_goes_out_as_soon_as_text_follows_it():
    assert arrivals([*text("So ", MARKUP, "\n", "is", " one."), STOP]) == [2, 5, 5, 5, 6, 7]


def test_arguments_flow_up_to_their_first_fault():
    frames = [opens("tide"), *(piece(arguments=each) for each in ('{"port"', ': "Oban",', '"days":', '"2"', "}"))]
    assert arrivals([*frames, CALLED]) == [2, 3, 4, 5, 9, 9, 9]
    assert arrivals([*frames, CALLED], disable=["argument-type"]) == [2, 3, 4, 5, 6, 7, 8]


def test_white_space_before_a_call_does_not_hold_it_back():
    frames = [*text("\n\n"), opens("tide"), piece(arguments="{"), piece(arguments="}"), CALLED]
    assert arrivals(frames) == [3, 3, 4, 5, 6]


def test_reasoning_streams_as_it_is_moved():
    frames = [ROLE, *text("<think>", "Hm", " so", "</think>", "Six", "."), STOP, DONE]
    got = [(count, each["choices"][0]["delta"]) for count, each in streamed(frames, enable=ENABLE)][1:5]
    reasoning = [(3, {"content": "", "reasoning_content": "Hm"}), (4, {"content": "", "reasoning_content": " so"})]
    assert got == [*reasoning, (6, {"content": "Six"}), (7, {"content": "."})]


def test_moved_reasoning_is_an_item_that_is_complete_before_the_message_begins():
    events, _ = exchange(RESPONSES, "<think>Hm, so.</think>Six.", 4, enable=ENABLE)
    indexes = [event["output_index"] for event in events if "output_index" in event]
    assert indexes == sorted(indexes) and indexes.count(0) == 6
    numbers = [event["sequence_number"] for event in events]
    assert numbers == sorted(numbers)


@pytest.mark.parametrize("wire", [CHAT, RESPONSES])
def test_frames_that_waited_for_nothing_keep_their_bytes(wire):
    said = [f"\n{MARKUP} is one. <", call("write", text="a\\b\né").with_options(arguments='{"text": "\\u00e9\\n"}')]
    provider = Provider([said], quirks=False)
    client = sdkguard.wrap(provider.openai(LOCAL), enable=ENABLE)
    resource = client.chat.completions if wire == CHAT else client.responses
    history = {"messages" if wire == CHAT else "input": spell(wire, HI)}
    with resource.with_streaming_response.create(model="m", stream=True, **history, **declared(wire)) as response:
        assert response.read() == provider.requests[0].response


def test_a_name_in_fragments():
    frames = [ROLE, opens("func"), piece(name="tions.ti"), piece(name="de"), piece(arguments="{}"), CALLED, DONE]
    assert choices(frames)[0].calls == [["tide", {}]]
    frames = [ROLE, opens("tide"), piece(name="<|channel|>commentary"), piece(arguments="{}"), CALLED, DONE]
    assert choices(frames)[0].calls == [["tide", {}]]


def test_a_finish_that_comes_twice():
    got = [each["choices"][0] for _, each in streamed([ROLE, *text(MARKUP), STOP, STOP, DONE])]
    assert [choice.get("finish_reason") for choice in got] == [None, None, "tool_calls", "tool_calls"]
    assert sum(len(choice["delta"].get("tool_calls", ())) for choice in got) == 1


def test_a_finish_that_comes_too_early_is_no_cut():
    early = chunk({"tool_calls": [{"index": 0, "function": {"arguments": '{"port":'}}]}, "tool_calls")
    frames = [ROLE, opens("tide"), early, piece(arguments='"Oban"}'), CALLED, DONE]
    assert choices(frames)[0] == Seen(calls=[TIDE])


def test_all_in_one_chunk():
    assert choices([chunk({"role": "assistant", "content": "So " + MARKUP}, "stop"), DONE])[0] == Seen(
        "So ", "", [TIDE]
    )


def test_each_choice_is_cured_by_itself():
    said = [(MARKUP[:9], 0), (MARKUP[:20], 1), (MARKUP[9:], 0), (MARKUP[20:] + " is one.", 1)]
    frames = [chunk({"role": "assistant", "content": each}, index=index) for each, index in said]
    got = choices([*frames, STOP, chunk({}, "stop", 1), DONE], request=declared(CHAT, n=2))
    assert got == {0: Seen(calls=[TIDE]), 1: Seen(MARKUP + " is one.")}


def test_reasoning_under_both_of_its_names():
    both = chunk(dict.fromkeys(("reasoning", "reasoning_content"), "Hm. " + MARKUP))
    delta = streamed([ROLE, both, STOP, DONE])[1][1]["choices"][0]["delta"]
    assert delta == {"reasoning": "Hm. ", "reasoning_content": "Hm. "}


def test_a_deprecated_function_call():
    frames = [chunk({"role": "assistant", "function_call": {"name": "Ports", "arguments": ""}}), STOP, DONE]
    got = [each["choices"][0] for _, each in streamed(frames, request={"functions": [{"name": "ports"}]})]
    assert (got[0]["delta"]["function_call"], got[1]["finish_reason"]) == ({"name": "ports", "arguments": "{}"}, "stop")


def steps(*arguments):
    events = [{"event_type": "interaction.created", "interaction": {"id": "i", "status": "in_progress"}}]
    for index, each in enumerate(arguments):
        step = {"type": "function_call", "id": f"c{index}", "name": "tide", "arguments": {}}
        events.append({"event_type": "step.start", "index": index, "step": step})
        for letter in each:
            delta = {"type": "arguments_delta", "arguments": letter}
            events.append({"event_type": "step.delta", "index": index, "delta": delta})
        events.append({"event_type": "step.stop", "index": index})
    events.append({"event_type": "interaction.completed", "interaction": {"id": "i", "status": "requires_action"}})
    return [frame(event) for event in events]


def test_arguments_that_interactions_streams_as_text():
    got = streamed(steps('{"port": "a\nb"}{"port": "c"}', '{"port": "d"}'), INTERACTIONS)
    assert [each["index"] for _, each in got if each["event_type"] == "step.start"] == [0, 1, 2]
    assert [made["port"] for _, made in seen(INTERACTIONS, [each for _, each in got])[0].calls] == ["a\nb", "c", "d"]
    assert choices(steps('{"port": "Ob'), INTERACTIONS)[0] == Seen(calls=[["tide", '{"port": "Ob']], finish="length")


@pytest.mark.parametrize("ending", [[frame({"error": {"message": "Down."}})], []])
def test_markup_in_a_stream_that_breaks_is_no_call(ending):
    client, got = sdkguard.wrap(openai_client([ROLE, *text("So ", MARKUP), *ending])), []
    with pytest.raises(Exception, match=r"Down|ended"):
        for each in begin(client, CHAT, spell(CHAT, HI), stream=True, **declared(CHAT)):
            got.append(dumped(each))
    assert seen(CHAT, got)[0].calls == []


def test_what_waits_has_a_limit(monkeypatch):
    monkeypatch.setattr(parts, "MOST_HELD", 20)
    assert arrivals([*text("```json\n", "[1, 2, 3,", " 4, 5, 6", "]\n```"), STOP], request=as_json(CHAT)) == [
        4,
        4,
        4,
        5,
        6,
    ]
    assert_untouched(CHAT, "```json\n[1, 2, 3, 4, 5, 6]\n```", request=as_json(CHAT))


BAD = ["<think>Hm.</think>", MARKUP]


@pytest.mark.parametrize("wire", WIRES)
def test_report_mode_changes_nothing(wire):
    got, rules = outcome(wire, "".join(BAD), mode="report", enable=ENABLE)
    assert (got, rules) == (Seen("".join(BAD)), {"reasoning-in-content", "call-as-text"})


def test_report_mode_holds_nothing():
    assert arrivals([*text("<tool_call>", MARKUP[11:]), STOP], mode="report") == [2, 3, 4]


@pytest.mark.parametrize("size", [None, 5])
@pytest.mark.parametrize("wire", WIRES)
def test_raise_mode(wire, size):
    with pytest.raises(sdkguard.InvalidConversation, match="call-as-text"):
        exchange(wire, MARKUP, size, mode="raise")


def test_the_switch_turns_the_cures_off(monkeypatch):
    monkeypatch.setenv("SDKGUARD", "off")
    assert_untouched(CHAT, MARKUP, forms=(None, 5), rules=[sdkguard.required(lambda request: None)])


def test_enable_is_checked():
    with pytest.raises(ValueError, match="did you mean 'reasoning-in-content'"):
        sdkguard.using(enable=["reasoning-in-contents"])
    with pytest.raises(TypeError, match="list of rule names"):
        sdkguard.using(enable="reasoning-in-content")
    with pytest.raises(ValueError, match="both enable and disable"):
        sdkguard.using(enable=ENABLE, disable=ENABLE)


def test_enable_for_one_block():
    with sdkguard.using(enable=[*ENABLE, "call-as-text"]):
        assert outcome(CHAT, "".join(BAD), forms=(None,))[0] == Seen("", "Hm.", [TIDE])


@pytest.mark.parametrize("wire", WIRES)
def test_a_users_rule_gets_the_cured_reply_and_may_share_a_cures_name(wire):
    @sdkguard.reply_rule
    def call_as_text(reply):
        reply.arguments.replace({"Oban": "Wick"})
        reply.reasoning.replace({"Hm": "Ah"})

    got, _ = outcome(wire, "".join(BAD), rules=[call_as_text], enable=ENABLE)
    assert got == Seen("", "Ah.", [["tide", {"port": "Wick"}]])


def test_a_tool_that_was_sent_under_an_alias():
    request = {"tools": [{"type": "function", "function": {"name": "harbour.tide"}}]}
    refusal = sdkguard.testing.error(400, "Invalid 'tools[0].name': string does not match pattern")
    got, _ = outcome(
        CHAT, lambda sent: refusal if "." in sent.tools[0] else hermes([[sent.tools[0], {}]]), request=request
    )
    assert got.calls == [["harbour.tide", {}]]


@pytest.mark.parametrize("stream", [False, True])
def test_reasoning_is_put_back_beside_a_call_that_was_made_of_text(stream):
    provider = Provider([[think("Hm."), MARKUP], "At six."])
    client, history = sdkguard.wrap(provider.openai("deepseek")), spell(CHAT, HI)
    ask = {"model": "deepseek-reasoner", **declared(CHAT)}
    reply = send(client, CHAT, history, stream=stream, **ask)
    messages = [each.choices[0].delta for each in reply if each.choices] if stream else [reply.choices[0].message]
    [made] = [{k: v for k, v in dumped(c).items() if k != "index"} for each in messages for c in each.tool_calls or ()]
    result = {"role": "tool", "tool_call_id": made["id"], "content": "06:42"}
    send(client, CHAT, [*history, {"role": "assistant", "tool_calls": [made]}, result], **ask)
    assert provider.requests[1].body["messages"][1]["reasoning_content"] == "Hm."


def test_a_server_that_holds_the_history_gets_the_result_of_a_call_that_it_never_saw():
    provider = Provider([MARKUP, "At six."])
    client = sdkguard.wrap(provider.openai("https://llm.example.com/v1"))
    reply = client.responses.create(model="m", input="When?", **declared(RESPONSES))
    result = {"type": "function_call_output", "call_id": reply.output[0].call_id, "output": "06:42"}
    reply = client.responses.create(model="m", input=[result], previous_response_id=reply.id, **declared(RESPONSES))
    assert reply.output_text == "At six." and "06:42" in json.dumps(provider.requests[-1].body["input"])


@pytest.mark.parametrize("size", [None, 5])
@pytest.mark.parametrize("wire", WIRES)
@pytest.mark.parametrize(("owner", "name"), [(text_calls, "is_echo"), (Draft, "close_text"), (parts.Text, "kept")])
def test_a_bug_loses_nothing(wire, size, owner, name, failing_open, monkeypatch):
    monkeypatch.setattr(owner, name, lambda *given: 1 / 0)
    reply, rules = exchange(wire, "So " + MARKUP, size)
    assert seen(wire, reply)[0] == Seen("So " + MARKUP) and "guard-error" in rules


SCRAPS = [
    *'{}[]":,\\\n `',
    "```",
    "<think>",
    "</think>",
    "<|end|>",
    "<|channel|>final<|message|>",
    "So",
    '"days"',
    '"2"',
]
SCRAPS += ["null", '{"port": "Oban"}', '{"port": "a', "\\u00", "12"]


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(int(os.environ.get("SDKGUARD_FUZZ", 40))))
def test_random_replies_have_one_outcome_however_they_are_cut(seed):
    chance = random.Random(seed)
    wire = chance.choice(WIRES)

    def scraps(more=()):
        return "".join(chance.choices([*SCRAPS, *more], k=chance.randrange(1, 6)))

    markup = [chance.choice(list(FAMILIES.values()))([TIDE])] * 12
    said = ["<think>" * chance.randrange(2) + "<" * chance.randrange(2) + scraps(markup)]
    for _ in range(chance.randrange(3) * (wire in (CHAT, RESPONSES))):
        arguments = (
            chance.choice(["", '{"port": "Oban", "days":', '{"port": "']) + scraps() + chance.choice(["", "}", '"}'])
        )
        said.append(call(chance.choice(["tide", "ports", "functions.tide"])).with_options(arguments=arguments))
    said += [finish("stop")] * chance.randrange(2)
    # A closing tag alone is the one thing that only a whole reply can cure.
    forms = (1, 2, 7, 1000) if "</think>" in said[0] else (None, 1, 2, 7)
    options = {"enable": ENABLE * chance.randrange(2), "disable": ["empty-reply", "malformed-stream"]}
    outcome(wire, said, forms, **options)


def test_calls_are_added_where_a_host_gives_no_finish_reason():
    assert outcome(GEMINI, [MARKUP, finish(None)], forms=(None,))[0].calls == [TIDE]
    joined = [ROLE, opens("tide"), piece(arguments='{"port": "a"}{"port": "b"}')]
    assert choices([*joined, DONE])[0] == Seen(calls=[["tide", {"port": "a"}], ["tide", {"port": "b"}]], finish=None)
