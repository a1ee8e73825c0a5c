"""Malformed streams add up in the SDKs' own accumulators, wherever the bytes are split."""

import json

import openai
import pytest
from canned import google_client, openai_client
from hypothesis import given, settings
from hypothesis import strategies as st

import sdkguard

HI = [{"role": "user", "content": "Hi."}]
TIDE, WIND = ("a", "tide", '{"port":"Åland"}'), ("b", "wind", "{}")


def piece(arguments="", name=None, **more):
    return {**more, "function": {"arguments": arguments, **({"name": name} if name else {})}}


def opens(id, name, arguments="", **more):
    return piece(arguments, name, id=id, type="function", **more)


def chat_stream(deltas, *, newline="\n", drop=(), finish="tool_calls"):
    choices = [{"index": 0, "delta": delta} for delta in deltas] + [{"index": 0, "delta": {}, "finish_reason": finish}]
    head = {"id": "c", "object": "chat.completion.chunk", "created": 1, "model": "m"}
    chunks = [{**head, "choices": [{k: v for k, v in choice.items() if k not in drop}]} for choice in choices]
    lines = [json.dumps({k: v for k, v in chunk.items() if k not in drop}, ensure_ascii=False) for chunk in chunks]
    return "".join(f"data: {line}{newline * 2}" for line in [*lines, "[DONE]"]).encode()


def calls(*pieces):
    return [{"role": "assistant"}, *({"tool_calls": [each]} for each in pieces)]


SOUND = calls(
    opens("a", "tide", index=0), piece('{"port":', index=0), piece('"Åland"}', index=0), opens(*WIND, index=1)
)
FAULTS = {
    "no object": chat_stream(SOUND, drop=["object"]),
    "no choice index": chat_stream(SOUND, drop=["index"]),
    "no role": chat_stream(SOUND[1:]),
    "role repeated": chat_stream([{**delta, "role": "assistant"} for delta in SOUND], newline="\r\n"),
    "no delta": chat_stream([SOUND[0], None, *SOUND[1:]]),
    "no index": chat_stream(calls(opens("a", "tide"), piece('{"port":'), piece('"Åland"}'), opens(*WIND))),
    "no index, one delta": chat_stream([{"role": "assistant", "tool_calls": [opens(*TIDE), opens(*WIND)]}]),
    "index reused": chat_stream(calls(opens(*TIDE, index=0), opens("b", "wind", index=0), piece("{}", index=0))),
    "index from one": chat_stream(calls(opens(*TIDE, index=1), opens(*WIND, index=2))),
    "index negative": chat_stream(calls(opens(*TIDE, index=-1), opens(*WIND, index=-1))),
    "index drifts": chat_stream(calls(opens("a", "tide", index=0), piece(TIDE[2], index=1), opens(*WIND, index=2))),
    "no type": chat_stream(calls(piece(TIDE[2], "tide", id="a", index=0), piece("{}", "wind", id="b", index=1))),
    "id and name repeated": chat_stream(
        calls(opens("a", "tide", '{"port":', index=0), opens("a", "tide", '"Åland"}', index=0), opens(*WIND, index=1))
    ),
    "new id for each fragment": chat_stream(
        calls(opens("a", "tide", index=0), piece(TIDE[2], id="x", index=0), opens(*WIND, index=1))
    ),
    "interleaved, told apart by id": chat_stream(
        calls(opens("a", "tide"), opens("b", "wind"), piece(TIDE[2], id="a"), piece("{}", id="b"))
    ),
}


def accumulate(chunks, host="api.example.com", request=None, model="m", **options):
    with sdkguard.wrap(openai_client(chunks, host), **options).chat.completions.stream(
        model=model, messages=HI, **request or {}
    ) as stream:
        return stream.get_final_completion().choices[0]


def summary(choice):
    made = choice.message.tool_calls
    return choice.message.role, [(c.id, c.function.name, c.function.arguments) for c in made], {c.type for c in made}


def forwarded(chunks):
    client = sdkguard.wrap(openai_client(chunks))
    with client.chat.completions.with_streaming_response.create(model="m", messages=HI, stream=True) as response:
        return response.read()


@pytest.mark.parametrize("fault", FAULTS)
def test_each_fault_is_mended_and_reported(fault):
    with sdkguard.capture() as events:
        assert summary(accumulate([FAULTS[fault]])) == ("assistant", [TIDE, WIND], {"function"})
    assert {event.rule for event in events} == {"malformed-stream"}


@pytest.mark.slow
@given(st.sampled_from(sorted(FAULTS)), st.lists(st.integers(0, 1500), max_size=30))
@settings(max_examples=100)
def test_the_outcome_does_not_depend_on_where_the_bytes_are_split(fault, cuts):
    content, edges = FAULTS[fault], sorted({0, *cuts})
    assert forwarded([content[a:b] for a, b in zip(edges, [*edges[1:], None], strict=True)]) == forwarded([content])


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("size", [1, 7, 10_000])
def test_a_sound_stream_keeps_its_bytes(newline, size):
    content = f": waiting{newline * 2}".encode() + chat_stream(SOUND, newline=newline) + b": unfinished"
    with sdkguard.capture() as events:
        assert forwarded([content[at : at + size] for at in range(0, len(content), size)]) == content
    assert events == []


@pytest.mark.parametrize("choice_of_tool", ["auto", "required"])
def test_googles_calls_without_id_or_index_become_separate_calls(choice_of_tool):
    signature = {"extra_content": {"google": {"thought_signature": "c2ln"}}}
    deltas = calls(opens("", "tide", '{"n":1}'), signature, opens("", "tide", '{"n":2}'))
    request = {"tools": [{"type": "function", "function": {"name": "tide"}}], "tool_choice": choice_of_tool}
    with sdkguard.capture() as events:
        chunks = [chat_stream(deltas, finish="stop")]
        choice = accumulate(chunks, "generativelanguage.googleapis.com", request, "gemini-2.5-flash", mode="raise")
    assert {event.rule for event in events} == {"malformed-stream"}
    first, second = choice.message.tool_calls
    assert (first.function.arguments, second.function.arguments) == ('{"n":1}', '{"n":2}')
    assert first.id and second.id and first.id != second.id
    assert (first.extra_content, choice.finish_reason) == (signature["extra_content"], "tool_calls")


@pytest.mark.parametrize("shared", [{"id": "", "index": 0}, {"id": "same", "index": 0}, {"id": "same"}])
def test_two_calls_of_one_tool_under_one_address_are_told_apart(shared):
    pieces = [piece(arguments, "tide", type="function", **shared) for arguments in ('{"n":', "{}}", '{"n":2}')]
    _, made, _ = summary(accumulate([chat_stream(calls(*pieces))]))
    assert [(name, arguments) for _, name, arguments in made] == [("tide", '{"n":{}}'), ("tide", '{"n":2}')]
    assert made[0][0] != made[1][0]


def test_a_signature_that_comes_before_its_call():
    signature = {"extra_content": {"google": {"thought_signature": "c2ln"}}}
    [made] = accumulate([chat_stream(calls(signature, opens(*TIDE)))]).message.tool_calls
    assert (made.function.name, made.function.arguments, made.extra_content) == (*TIDE[1:], signature["extra_content"])


def test_stop_after_calls_stays_on_other_hosts():
    assert accumulate([chat_stream(SOUND, finish="stop")]).finish_reason == "stop"


def test_reasoning_details_are_not_fused_by_the_helper():
    text = {"type": "reasoning.text", "format": "f", "index": 0}
    sealed = {"type": "reasoning.encrypted", "data": "c2ln", "format": "f", "index": 0}
    details = [{"reasoning_details": [each]} for each in ({**text, "text": "Hm"}, {**text, "text": "m."}, sealed)]
    message = accumulate([chat_stream([SOUND[0], *details, *SOUND[1:]])]).message
    assert message.reasoning_details == [{**text, "text": "Hmm."}, {**sealed, "index": 1}]


@pytest.mark.parametrize("options", [{"mode": "report"}, {"disable": ["malformed-stream"]}])
def test_mending_can_be_turned_off(options):
    assert accumulate([FAULTS["role repeated"]], **options).message.role == "assistant" * len(SOUND)


@pytest.mark.parametrize("index", [{}, {"output_index": 0}])
@pytest.mark.parametrize("output", [{}, {"output": []}])
def test_responses_events_without_usable_indexes(index, output):
    text = {"type": "output_text", "text": "Hm.", "annotations": []}
    message = {"type": "message", "id": "msg_1", "role": "assistant", "status": "completed", "content": [text]}
    made = [
        {"type": "function_call", "call_id": id, "name": name, "arguments": args} for id, name, args in (TIDE, WIND)
    ]
    inner = [
        {"type": "response.output_item.added", "item": {**message, "content": []}},
        {"type": "response.content_part.added", "item_id": "msg_1", "part": {**text, "text": ""}},
        {"type": "response.output_text.delta", "item_id": "msg_1", "delta": "Hm."},
        *({"type": "response.output_item.added", "item": {**item, "arguments": ""}} for item in made),
        *(
            {"type": "response.function_call_arguments.delta", "item_id": m["call_id"], "delta": m["arguments"]}
            for m in made
        ),
        *({"type": "response.output_item.done", "item": item} for item in (message, *made)),
    ]
    events = [
        {"type": "response.created", "response": {"id": "r", **output}},
        *({**event, **index} for event in inner),
        {"type": "response.completed", "response": {"id": "r", "output": [message, *made]}},
    ]
    client = sdkguard.wrap(openai_client([f"data: {json.dumps(event)}\n\n".encode() for event in events]))
    with client.responses.stream(model="m", input="Hi.") as stream:
        assert [event.snapshot for event in stream if hasattr(event, "snapshot")] == ["Hm.", TIDE[2], WIND[2]]
        assert len(stream.get_final_response().output) == 3


@pytest.mark.parametrize(
    "last", [{"usageMetadata": {"totalTokenCount": 9}}, {"candidates": [{"finishReason": "STOP"}]}]
)
def test_a_gemini_chunk_without_parts_does_not_cost_the_chat_its_turn(last):
    said = {"candidates": [{"content": {"role": "model", "parts": [{"text": "Six."}]}, "finishReason": "STOP"}]}

    def history(wrap):
        client = wrap(google_client([f"data: {json.dumps(chunk)}\r\n\r\n".encode() for chunk in (said, last)]))
        chat = client.chats.create(model="gemini-2.5-flash")
        list(chat.send_message_stream("Tides?"))
        return "".join(part.text for content in chat.get_history(curated=True) for part in content.parts)

    assert (history(lambda client: client), history(sdkguard.wrap)) == ("", "Tides?Six.")


def test_an_error_after_output_is_passed_on_and_not_retried():
    overflow = {"error": {"message": "Too long.", "code": "context_length_exceeded"}}
    content = chat_stream([{"role": "assistant", "content": "Six"}]).split(b"\n\n")[0] + b"\n\n"
    client = openai_client([content, f"data: {json.dumps(overflow)}\n\n".encode()])
    stream = sdkguard.wrap(client).chat.completions.create(model="m", messages=HI * 9, stream=True)
    assert next(stream).choices[0].delta.content == "Six"
    with pytest.raises(openai.APIError, match="Too long"):
        next(stream)
