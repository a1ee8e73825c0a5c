"""Whatever the history, the fast path sends the bare SDK's bytes or raises its exception."""

import base64
import collections
import copy
import datetime
import enum
import inspect
import re
from functools import cache

import openai
import pydantic
import pytest
from fast.wire import Line, examples, recorded
from google.genai import types
from hypothesis import given
from hypothesis import strategies as st
from openai.types.chat import ChatCompletionMessage, ChatCompletionMessageFunctionToolCall, ParsedChatCompletionMessage
from openai.types.responses import ResponseFunctionToolCall, ResponseReasoningItem

pytestmark = pytest.mark.filterwarnings("ignore::UserWarning")


class Role(enum.StrEnum):
    USER = "user"


class Own(pydantic.BaseModel):
    role: str = pydantic.Field("user", alias="Role")
    content: str | None = None


class Once(list):
    """Becomes a generator in each copy of a history."""

    def __deepcopy__(self, memo):
        return (item for item in copy.deepcopy(list(self)))


@cache
def lines(kind, aio):
    return Line(kind, aio), Line(kind, aio, mode="report")


def same(kind, history, aio=False, stream=False, **more):
    outcomes = [line.outcome(copy.deepcopy(history), stream, **copy.deepcopy(more)) for line in lines(kind, aio)]
    bare, fast = (
        o if isinstance(o, bytes) else (o[0], re.sub(r"0x\w+|\.\.\..*?input_type", "", o[1])) for o in outcomes
    )
    assert fast == bare
    return bare


def mostly(usual, *rare):
    """One odd value sends its whole item through the SDK, so most must be usual."""
    return st.integers(0, 11).flatmap(lambda n: st.one_of(*rare) if n == 11 else usual)


def record(required=None, **optional):
    return st.fixed_dictionaries(required or {}, optional=optional).flatmap(
        lambda fields: st.permutations(list(fields.items())).map(dict)
    )


texts = st.sampled_from(["", "a", "é\n\x7f\0\\😀", "snake_case"])
odd = st.sampled_from(
    [
        *(
            openai.NOT_GIVEN,
            openai.Omit(),
            b"\xff",
            {1},
            (1, "a"),
            {1: 2},
            {None: 1},
            {(1,): 1},
            1e-7,
            float("nan"),
            2**70,
            "\ud800",
            Role.USER,
        ),
        *(datetime.datetime(2020, 1, 2), datetime.date(2020, 1, 2), Own(content="a"), {"\ud800": 1}, [], {}, None, 1),
    ]
)
values = st.recursive(
    mostly(texts | st.sampled_from([None, True, 0, -1.5, 1e22]), odd),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(texts, inner, max_size=2),
    max_leaves=4,
)
text = mostly(texts, odd)


def sequences(items, **sizes):
    lists = st.lists(items, **{"max_size": 3, **sizes})
    return mostly(lists, lists.map(tuple), lists.map(Once))


FUNCTION = {"name": "f", "arguments": "{}"}
CALL = {"id": "1", "type": "function", "function": FUNCTION}
MODELS = [
    ChatCompletionMessage.construct(role="assistant", content=None, tool_calls=[CALL], reasoning_content="a"),
    ParsedChatCompletionMessage.construct(
        role="assistant", tool_calls=[{**CALL, "function": {**FUNCTION, "parsed_arguments": {"a": 1}}}]
    ),
    ChatCompletionMessage.construct(role="assistant", content=object),
    ResponseFunctionToolCall(type="function_call", call_id="1", **FUNCTION),
    ResponseReasoningItem.construct(type="reasoning", id="rs", summary=[{"type": "summary_text", "text": "a"}]),
    Own(content="a"),
]
parts = record({"type": st.sampled_from(["text", "input_text", "image_url"])}, text=text, image_url=record(url=text))
calls = mostly(record(id=text, function=record(name=text)), st.just(ChatCompletionMessageFunctionToolCall(**CALL)))
message = record(
    {"role": mostly(st.sampled_from(["user", "assistant", "tool"]), odd)},
    type=st.sampled_from(["message", "function_call", "reasoning"]),
    content=text | sequences(parts),
    tool_calls=sequences(calls),
    output=values,
    unknown=values,
)
items = mostly(message | st.sampled_from(MODELS), odd, message.map(collections.OrderedDict))


@pytest.mark.slow
@pytest.mark.parametrize("kind", ["chat", "responses"])
@examples(50)
@given(history=sequences(items), aio=st.booleans(), stream=st.booleans())
def test_any_openai_history(kind, history, aio, stream):
    same(kind, history, aio, stream)


PARAMETERS = record(
    temperature=mostly(st.sampled_from([1, 0.5, 1e-7]), odd),
    user=text,
    metadata=mostly(st.dictionaries(texts, values, max_size=2), odd),
    tools=sequences(record(type=text, name=text, function=record(name=text, parameters=values), parameters=values)),
    extra_body=st.dictionaries(texts | st.sampled_from([None, 1, "model"]), values, max_size=2),
)


@pytest.mark.slow
@pytest.mark.parametrize("kind", ["chat", "responses"])
@examples(40)
@given(said=text, parameters=PARAMETERS, aio=st.booleans())
def test_any_openai_parameters(kind, said, parameters, aio):
    same(kind, [{"role": "user", "content": said}], aio, **parameters)


def built(kind, fields):
    """The SDK's object where it takes these fields, else one that they were assigned to."""
    try:
        return kind(**copy.deepcopy(fields))
    except (ValueError, TypeError):
        return kind().model_copy(update=fields)


def either(kind, records):
    objects = records.filter(lambda fields: "Once" not in repr(list(map(type, fields.values())))).map(
        lambda fields: built(kind, fields)
    )
    return mostly(records | objects, records.map(lambda fields: kind().model_copy(update=fields)))


payload = mostly(st.dictionaries(texts, values, max_size=2), odd)
signatures = mostly(
    st.binary(max_size=4).flatmap(
        lambda raw: st.sampled_from([raw, base64.b64encode(raw).decode(), base64.urlsafe_b64encode(raw).decode()])
    ),
    st.sampled_from(["YQ", "YR==", "a", "+_8=", "skip_thought_signature_validator", bytearray(b"a")]),
    odd,
)
call = either(types.FunctionCall, mostly(record(name=text, args=payload, id=text), record(will_continue=odd, x=odd)))
result = either(types.FunctionResponse, mostly(record(name=text, response=payload, id=text), record(parts=odd)))
blob = st.sampled_from([{"mime_type": "image/png", "data": b"\xff\xfe"}, {"mimeType": "image/png", "data": "+/8="}])
part = either(
    types.Part,
    mostly(
        record(text=text, thought=mostly(st.booleans(), odd), thought_signature=signatures)
        | record({"function_call": call}, thought_signature=signatures)
        | record({"functionCall": call}, thoughtSignature=signatures, text=text)
        | record({"function_response": result})
        | record({"functionResponse": result}),
        record({"inline_data": blob}, text=text),
        record(inlineData=st.none(), file_data=st.none(), unknown=st.none(), value=texts),
        record(functionCall=st.none() | call, function_call=st.none() | call),
    ),
)
turn = record({"parts": sequences(mostly(part, texts))}, role=mostly(st.sampled_from(["user", "model"]), odd))
turns = mostly(
    either(types.Content, turn),
    texts,
    part,
    st.lists(part, max_size=2),
    record(role=texts, parts=st.sampled_from([None, []]), unknown=st.none()),
    st.sampled_from([types.UserContent("a"), types.ModelContent("b"), types.File(uri="u", mime_type="a/b")]),
    st.just(types.Content(role="model", parts=[types.Part(text="a")]).model_dump()),
)


@pytest.mark.slow
@pytest.mark.parametrize("kind", ["gemini", "vertex"])
@examples(50)
@given(history=mostly(sequences(turns, min_size=1), turns), aio=st.booleans(), stream=st.booleans())
def test_any_gemini_history(kind, history, aio, stream):
    same(kind, history, aio, stream)


def test_pil_images():
    image = pytest.importorskip("PIL.Image").new("RGB", (1, 1))
    said = {"role": "user", "parts": [{"text": "a"}]}
    for history in ([said, image, "b"], [said, types.Content(parts=[types.Part(image)])]):
        assert b"inlineData" in same("gemini", history)


@pytest.mark.parametrize("kind", ["chat", "responses", "gemini", "vertex"])
def test_deep_and_cyclic_values(kind):
    cycle, deep = {}, {}
    cycle["a"] = cycle
    for _ in range(60):
        deep = {"a": deep}
    for value in (deep, cycle):
        history = [{"parts": [{"function_response": {"response": value}}]}]
        bare, fast = (line.outcome(history) for line in lines(kind, False))
        assert fast == bare if value is deep else fast[0] is bare[0]


@pytest.mark.parametrize("history", [[], "a", ["a", "b"], None])
@pytest.mark.parametrize("kind", ["chat", "responses", "gemini"])
def test_histories_without_turns(kind, history):
    same(kind, history)


def test_a_bad_config_is_reported_beside_a_bad_turn_at_its_own_place():
    line = Line("gemini", mode="report")
    history = [{"parts": [{"text": "a"}]}, {"parts": [{"text": 1}]}]
    with pytest.raises(pydantic.ValidationError) as fast:
        line.api._generate_content(model="m", contents=history, config={"seed": "a"})
    with pytest.raises(pydantic.ValidationError) as bare:
        types._GenerateContentParameters(model="m", contents=history, config={"seed": "a"})
    assert str(fast.value) == str(bare.value)
    assert fast.value.__context__ is None


def test_extra_body_still_overrides_the_history():
    said = [{"role": "user", "parts": [{"text": "a"}]}]
    assert b'"b"' in same("gemini", said, config={"http_options": {"extra_body": {"contents": ["b"]}}})
    assert b'"b"' in same("chat", [{"role": "user", "content": "a"}], extra_body={"messages": [{"content": "b"}]})


@pytest.mark.slow
@pytest.mark.parametrize(
    ("kind", "wire", "key"),
    [
        ("chat", "openai-chat", "messages"),
        ("responses", "openai-responses", "input"),
        ("gemini", "gemini-generate", "contents"),
        ("vertex", "gemini-generate", "contents"),
    ],
)
def test_recorded_histories(shared, kind, wire, key):
    bodies = [exchange["request"] for exchange in recorded(shared, wire, 60)]
    create = inspect.signature(lines(kind, False)[0].api.create).parameters if key != "contents" else ()
    outcomes = [
        same(kind, body[key], **{name: body[name] for name in (body.keys() & set(create)) - {key, "model", "stream"}})
        for body in bodies
        if key in body
    ]
    assert sum(isinstance(outcome, bytes) for outcome in outcomes) > len(bodies) / 2
