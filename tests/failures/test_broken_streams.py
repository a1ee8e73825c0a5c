"""After output nothing is sent again, and a broken stream never passes for a whole answer."""

import json

import openai
import pytest
from conversations import CHAT, GEMINI, INTERACTIONS, RESPONSES
from failures.host import ANSWER, GOOD, OVERLOADED, Attempt, Host, is_sdk_error, response_events, status_of
from replies.seen import seen

import sdkguard

COMMENT = b": keepalive\n\n"


@pytest.mark.parametrize("extra", [(), (b'data: {"cho',)], ids=["between-frames", "inside-a-frame"])
def test_a_cut_stream_raises_after_what_has_come(wire, aio, extra):
    host = Host(wire, Attempt("High |wat", end="close", extra=extra), GOOD, aio=aio)
    with pytest.raises(Exception, match=r"ended before|Failed to parse") as caught:
        host.ask()
    assert (is_sdk_error(caught.value), "wat" in json.dumps(host.chunks), len(host.bodies)) == (True, True, 1)


def test_an_error_after_output_raises_with_its_status(wire, aio):
    host = Host(wire, Attempt("High wat", end=OVERLOADED), GOOD, aio=aio)
    with pytest.raises(Exception, match="overloaded") as caught:
        host.ask()
    assert (status_of(caught.value), "wat" in json.dumps(host.chunks), len(host.bodies)) == (503, True, 1)


@sdkguard.reply_rule
def shout(reply):
    reply.text.replace({"water": "WATER"})


@pytest.mark.parametrize("end", ["close", "drop", OVERLOADED], ids=str)
def test_text_that_a_rule_holds_goes_out_before_the_error(wire, end):
    host = Host(wire, Attempt("High wat", end=end), rules=[shout])
    with pytest.raises(Exception, match=r"ended before|Connection|overloaded"):
        host.ask()
    assert "wat" in json.dumps(host.chunks)


MARKUP = '<tool_call>\n{"name": "tide", "arguments": {"of": "water"}}\n</tool_call>'
TOOLS = [{"type": "function", "function": {"name": "tide", "parameters": {"properties": {"of": {"type": "string"}}}}}]


@pytest.mark.parametrize("end", ["close", "drop", OVERLOADED], ids=str)
def test_markup_in_a_broken_stream_stays_text_and_passes_the_applications_rules(end):
    host = Host(CHAT, Attempt(f"Wait.\n|{MARKUP}", end=end), rules=[shout])
    with pytest.raises(Exception, match=r"ended before|Connection|overloaded"):
        host.ask(tools=TOOLS)
    got = seen(CHAT, host.chunks)[0]
    assert (got.text, got.calls) == (f"Wait.\n{MARKUP}".replace("water", "WATER"), [])


def test_markup_that_was_held_when_the_stream_broke_is_not_yet_output():
    host = Host(CHAT, Attempt(MARKUP[:30], end="drop"), GOOD)
    assert host.ask(tools=TOOLS).text == ANSWER


def test_a_call_at_the_end_of_the_reasoning_is_output():
    host = Host(CHAT, Attempt(thought=f"Hm.\n|{MARKUP}"), GOOD)
    assert (host.ask(tools=TOOLS).calls, len(host.bodies)) == ([["tide", {"of": "water"}]], 1)


@pytest.mark.parametrize("last", ["[DONE]", {"choices": [], "usage": {"completion_tokens": 6}}], ids=["done", "usage"])
def test_a_missing_finish_reason_alone_proves_nothing(last):
    host = Host(CHAT, Attempt(ANSWER, end="close", extra=(last,)))
    assert host.ask().text == ANSWER


@pytest.mark.parametrize(
    ("options", "rules"), [({"mode": "report"}, ["cut-stream"]), ({"disable": ["cut-stream"]}, [])]
)
def test_report_mode_and_disable_let_a_cut_stream_end(options, rules):
    host = Host(GEMINI, Attempt("High wat", end="close"), **options)
    assert (host.ask().text, host.rules) == ("High wat", rules)


@pytest.mark.usefixtures("slow_host")
@pytest.mark.parametrize("text", ["", "High |water |is"])
@pytest.mark.parametrize(
    ("wire", "keep_alive"),
    [(CHAT, COMMENT), (RESPONSES, COMMENT), (RESPONSES, {"type": "keepalive"}), (INTERACTIONS, COMMENT)],
)
def test_keep_alives_do_not_defeat_the_timeout(wire, keep_alive, text, aio):
    host = Host(wire, Attempt(text, end="close", extra=(keep_alive,) * 100), aio=aio)
    with pytest.raises(Exception, match="timed out") as caught:
        host.ask(timeout=35)
    assert (type(caught.value).__name__, host.read < 15, host.rules) == ("APITimeoutError", True, ["stalled-stream"])


@pytest.mark.usefixtures("slow_host")
def test_data_starts_the_timeout_again_and_no_deadline_is_invented():
    word = {"object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "!"}}]}
    assert Host(CHAT, Attempt("Six", extra=(COMMENT, COMMENT, word, word) * 9)).ask(timeout=35).text == "Six" + "!" * 18
    assert Host(CHAT, Attempt("Six", extra=(COMMENT,) * 100)).ask(timeout=None).text == "Six"


def with_call():
    *events, last = response_events(Attempt("High |water."))
    call = {"type": "function_call", "id": "fc_1", "call_id": "call_1", "name": "tide", "arguments": '{"a":1}'}
    at = {"item_id": "fc_1", "output_index": 1}
    return [
        *events,
        {"type": "response.output_item.added", "output_index": 1, "item": {**call, "arguments": ""}},
        *({"type": "response.function_call_arguments.delta", **at, "delta": piece} for piece in ('{"a"', ":1}")),
        {"type": "response.output_item.done", "output_index": 1, "item": call},
        {**last, "response": {**last["response"], "output": [*last["response"]["output"], call]}},
    ]


@pytest.mark.parametrize(
    "fields", [(), ("output_index", "content_index"), ("item_id",), ("output_index", "content_index", "item_id")]
)
@pytest.mark.parametrize(
    "lacking",
    [
        ["content_part"],
        ["output_item.added"],
        ["output_item.done"],
        ["created"],
        ["completed"],
        ["added"],
        ["created", "added", "done"],
    ],
    ids=str,
)
def test_the_helper_adds_up_a_responses_stream_that_lacks_events(lacking, fields):
    kept = (event for event in with_call() if not any(word in event["type"] for word in lacking))
    host = Host(RESPONSES, [*({k: v for k, v in event.items() if k not in fields} for event in kept), "[DONE]"])
    with host.client.responses.stream(model="m", input="When?") as stream:
        events, final = list(stream), stream.get_final_response()
    snapshots = {event.output_index: event.snapshot for event in events if event.type.endswith(".delta")}
    assert snapshots == {0: "High water.", 1: '{"a":1}'}
    assert [event.item.type for event in events if event.type.endswith("item.done")] == ["message", "function_call"]
    assert (final.output_text, final.output[1].name, host.rules[0]) == ("High water.", "tide", "malformed-stream")


def test_nothing_but_deltas_add_up_to_a_response():
    deltas = [{"type": "response.output_text.delta", "delta": piece} for piece in ("High ", "water.")]
    with Host(RESPONSES, [*deltas, "[DONE]"]).client.responses.stream(model="m", input="When?") as stream:
        assert stream.get_final_response().output_text == "High water."
    with pytest.raises(openai.APIConnectionError):
        Host(RESPONSES, deltas).ask()


def test_a_sound_responses_stream_gets_no_event_and_report_mode_adds_none():
    host = Host(RESPONSES, with_call())
    host.ask()
    assert (len(host.chunks), host.rules) == (len(with_call()), [])
    lacking = [event for event in with_call() if "added" not in event["type"]]
    host = Host(RESPONSES, lacking, mode="report")
    host.ask()
    assert (len(host.chunks), set(host.rules)) == (len(lacking), {"malformed-stream"})


@pytest.mark.parametrize("wire", [CHAT, GEMINI])
def test_one_choice_of_two_is_cut(wire):
    def said(index, finish):
        if wire == CHAT:
            choice = {"index": index, "delta": {"role": "assistant", "content": "Six"}, "finish_reason": finish}
            return {"object": "chat.completion.chunk", "choices": [choice]}
        content = {"role": "model", "parts": [{"text": "Six"}]}
        return {"candidates": [{"index": index, "content": content, "finishReason": finish and "STOP"}]}

    assert Host(wire, [said(0, "stop"), said(1, "stop")]).ask().text == "Six"
    host = Host(wire, [said(0, "stop"), said(1, None)])
    with pytest.raises(Exception) as caught:
        host.ask()
    assert is_sdk_error(caught.value) and host.rules == ["cut-stream"]
