"""Whatever a tool returns, its shortened form fits and keeps its shape."""

import json

import pytest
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


@pytest.mark.slow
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


ROWS = [{"id": n, "note": 'a "quoted", [odd] \\ {text}', "tags": [n, [n]]} for n in range(12_000)]


@pytest.mark.slow
@pytest.mark.parametrize("indent", [None, 1])
@pytest.mark.parametrize("budget", range(300, 1000, 53))
def test_a_huge_json_text_keeps_whole_records_from_both_ends(indent, budget):
    text = shortened(json.dumps({"data": {"rows": ROWS, "count": 7}, "ok": True}, indent=indent), budget)
    short = json.loads(text)
    rows = short["data"]["rows"]
    [gap] = [at for at, row in enumerate(rows) if isinstance(row, str)]
    assert (rows[:gap], rows[gap + 1 :]) == (ROWS[:gap], ROWS[len(ROWS) - len(rows) + gap + 1 :])
    assert (short["ok"], gap > 0, budget / 2 < of_result(text) <= budget) == (True, True, True)


@pytest.mark.parametrize(
    "value",
    [
        {"list": list(range(10**5)), "table": {f"k{n}": [n] for n in range(10**4)}},
        {"table": {f"k{n}": n for n in range(10**5)}, "deep": [[[n, n] for n in range(10**4)]]},
        [list(range(10**5)), "x" * 10**5],
        {"log": "line, line\n" * 10**5},
        {"output": json.dumps(ROWS)},
    ],
    ids=["list then table", "table then list", "long text last", "one text", "json in json"],
)
def test_huge_json_of_any_shape_stays_valid_and_fits(value):
    text = shortened(json.dumps(value), 500)
    assert type(json.loads(text)) is type(value) and "left out" in text and of_result(text) <= 500


@pytest.mark.parametrize("line", ['{"a":1,"b":[2,3]}\n', "[INFO] a, b\n", "[1,"])
def test_a_huge_text_that_only_looks_like_json_keeps_its_ends(line):
    text = shortened(line * (10**6 // len(line)), 300)
    assert text.startswith(line) and text.endswith(line) and of_result(text) <= 300
