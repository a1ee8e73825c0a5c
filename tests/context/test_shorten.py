"""Whatever a tool returns, its shortened form fits and keeps its shape."""

import json

from hypothesis import given, settings
from hypothesis import strategies as st

from sdkguard.context.estimate import of_result
from sdkguard.context.shorten import shortened

texts = st.builds(lambda text, times: text * times, st.text(max_size=8), st.integers(1, 300))
values = st.recursive(
    st.none() | st.integers() | st.floats(allow_nan=False, allow_infinity=False) | texts,
    lambda inner: (
        st.builds(lambda members, times: members * times, st.lists(inner, max_size=3), st.integers(1, 12))
        | st.dictionaries(texts, inner, max_size=4)
    ),
    max_leaves=6,
)


@settings(max_examples=25)
@given(values, st.integers(100, 600))
def test_json_stays_valid_and_fits(value, budget):
    short = shortened({"value": value}, budget)
    assert list(short) == ["value"]
    assert of_result(short) <= budget
    text = shortened(json.dumps([value]), budget)
    assert isinstance(json.loads(text), list)
    assert of_result(text) <= budget
    text.encode()


@settings(max_examples=30)
@given(texts, st.integers(60, 600))
def test_text_keeps_both_ends_and_fits(middle, budget):
    short = shortened(f"head {middle * 4} tail", budget)
    assert (short[:2], short[-2:], of_result(short) <= budget) == ("he", "il", True)


def test_content_parts_stay_parts_of_their_own_kind():
    image = {"type": "input_image", "image_url": "data:image/png;base64,QUJD"}
    first, second = shortened([{"type": "input_text", "text": "word " * 3000}, image], 400)
    assert (first["type"], second["type"]) == ("input_text", "input_text")
    assert ("characters left out" in first["text"], "attachment was left out" in second["text"]) == (True, True)


def test_records_that_have_a_type_are_not_taken_for_content_parts():
    short = shortened([{"type": "ship", "name": f"ship {n}"} for n in range(500)], 300)
    assert (short[0], short[-1]) == ({"type": "ship", "name": "ship 0"}, {"type": "ship", "name": "ship 499"})


def test_json_that_python_cannot_write_back_stays_valid():
    def refuse(constant):
        raise AssertionError(constant)

    short = shortened('[1e999, "\\ud83d", ' + '"filler", ' * 2000 + "1]", 100)
    assert json.loads(short.encode(), parse_constant=refuse)[-1] == 1


def test_json_that_is_nested_too_deeply_is_shortened_as_text():
    assert len(shortened("[" * 50_000 + "]" * 50_000, 100)) < 400


def test_numbers_stay_as_the_tool_wrote_them():
    head = '{"total":12345678901234567.89,"version":3.10,"small":-1E-400,"log":"'
    assert shortened(head + "word " * 3000 + '"}', 200).startswith(head)
