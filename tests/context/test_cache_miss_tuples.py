"""A tuple is sent as the same JSON as a list, so switching between the two is no cache miss."""

import pytest

import sdkguard
from sdkguard.testing import Provider

QUESTION = "When is high water?"
ANSWER = "At 06:42, and again in the evening. " * 5  # long enough to recognise the conversation after an edit
PART = {"type": "text", "text": QUESTION}


def misses(first, second, in_extra_body):
    """The paths of the events for two turns. Each turn gives its opening message and its other parameters."""
    client, later = sdkguard.wrap(Provider([ANSWER]).openai(), enable=["cache-miss"]), []
    with sdkguard.capture() as events:
        for turn in (first, second):
            parameters = dict(turn)
            opening = {"role": "user", "content": QUESTION, **parameters.pop("opening", {})}
            parameters["messages"] = [opening, *later]
            if in_extra_body:  # elsewhere the SDK makes lists of most tuples before the guard sees them
                parameters = {"messages": [], "extra_body": parameters}
            reply = client.chat.completions.create(model="gpt-4o", **parameters)
            later += [
                {"role": "assistant", "content": reply.choices[0].message.content},
                {"role": "user", "content": "And low water?"},
            ]
    return [event.path for event in events if event.rule == "cache-miss"]


def with_content(content):
    return {"opening": {"content": content}}


def with_required(required):
    schema = {"type": "object", "properties": {"port": {"type": "string"}}, "required": required}
    return {"tools": [{"type": "function", "function": {"name": "tide", "parameters": schema}}]}


@pytest.mark.parametrize("in_extra_body", [True, False])
@pytest.mark.parametrize(
    ("first", "second", "paths"),
    [
        pytest.param(with_content([PART]), with_content((PART,)), [], id="one part"),
        pytest.param(with_content((PART,)), with_content(QUESTION), [], id="one part and a string"),
        pytest.param(with_required(["port"]), with_required(("port",)), [], id="in a schema"),
        pytest.param({"opening": {"tags": []}}, {"opening": {"tags": ()}}, [], id="empty"),
        pytest.param(with_required(()), with_required(("port",)), ["tools[0]"], id="a changed schema"),
        pytest.param(with_content((PART,)), with_content("When?"), ["messages[0]"], id="a changed text"),
    ],
)
def test_only_what_a_tuple_holds_counts(first, second, paths, in_extra_body):
    assert misses(first, second, in_extra_body) == paths


def test_a_tuple_in_a_gemini_result():
    client = sdkguard.wrap(Provider().google(), enable=["cache-miss"])
    later = []
    with sdkguard.capture() as events:
        for times in (["06:42", "19:05"], ("06:42", "19:05")):
            contents = [
                {"role": "user", "parts": [{"text": QUESTION}]},
                {"role": "model", "parts": [{"function_call": {"name": "tide", "args": {}}}]},
                {"role": "user", "parts": [{"function_response": {"name": "tide", "response": {"times": times}}}]},
                *later,
            ]
            reply = client.models.generate_content(model="gemini-2.5-flash", contents=contents)
            later += [reply.candidates[0].content, {"role": "user", "parts": [{"text": "And low water?"}]}]
    assert events == []
