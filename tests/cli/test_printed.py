"""`check --fix` on printed values: it writes the value that was printed, or says that it cannot know."""

import base64
import collections
import dataclasses
import datetime
import decimal
import enum
import json
import pathlib
import random
import shlex
import uuid

import pytest
from conversations import CHAT, spell
from google.genai import types

from sdkguard.cli.check.values import Values

TEXT = 'Sé útil 😀, it\'s "C:\\new"\nnow'
BODY = {"model": "gpt-4o", "messages": [{"role": "user", "content": TEXT}]}
JSON = json.dumps(BODY, ensure_ascii=False)
Row = dataclasses.make_dataclass("Row", ["from_", "to"])
Level = enum.Enum("Level", ["LOW"])


def fixed(cli, text):
    status, out, err = cli("check", "--fix", "-", stdin=text)
    assert status in (0, 1), err
    return json.loads(out), [line for line in err.splitlines() if ": warning: " in line]


def gemini(*parts):
    return repr([types.Content(role="user", parts=list(parts))])


def with_result(printed):
    return repr(spell(CHAT, [("user", "Go"), ("calls", "c1"), ("results", ("c1", "?"))])).replace("'?'", printed)


def test_googles_text_of_several_lines_is_read_back_as_it_was():
    chance, exact = random.Random(7), 0
    pieces = ['"', '"', "'", "\\", "n", "t", "\n", ",\n", ")", "é", " ", '"""']
    for _ in range(500):
        text, warned = "".join(chance.choices(pieces, k=chance.randrange(1, 9))), []
        [([content], _)] = Values(gemini(types.Part(text=text), types.Part(text="a\nb")), warn=warned.append)
        assert content["parts"] == [{"text": text}, {"text": "a\nb"}]
        assert bool(warned) == ('"""' in text and "\n" in text)
        exact += "\n" in text and not warned
    assert exact > 100


@pytest.mark.parametrize(
    ("text", "written", "warning"),
    [('a\n\\"\\"\\"', 'a\n"""', ":4:12: warning: google-genai prints"), ("a\r\nb", "a\nb", "line ends are mixed")],
)
def test_text_that_google_prints_like_another_is_warned_about(cli, text, written, warning):
    [content], [said] = fixed(cli, gemini(types.Part(text=text)))
    assert content["parts"] == [{"text": written}]
    assert warning in said


def test_triple_quotes_outside_googles_objects_are_pythons(cli):
    assert fixed(cli, "[{'role': 'user', 'content': \"\"\"a\\tb\"\"\"}]")[0][0]["content"] == "a\tb"


@pytest.mark.parametrize(
    ("value", "written"),
    [
        (datetime.date(2026, 1, 31), "2026-01-31"),
        (datetime.datetime(2026, 1, 31, 6, 42, tzinfo=datetime.UTC), "2026-01-31T06:42:00+00:00"),
        (datetime.time(6, 42), "06:42:00"),
        (datetime.timedelta(days=1, seconds=5), "1 day, 0:00:05"),
        (decimal.Decimal("1.50"), "1.50"),
        (uuid.UUID(int=5), "00000000-0000-0000-0000-000000000005"),
        (pathlib.PurePosixPath("/a"), "/a"),
        (Level.LOW, 1),
        ("é".encode(), "é"),
        (("a",), ["a"]),
        (set(), []),
        (collections.deque([1], maxlen=5), [1]),
        (collections.OrderedDict(a=1), {"a": 1}),
        ({None: 1, True: 2, 3: 4}, {"null": 1, "true": 2, "3": 4}),
        (Row(1, None), {"from_": 1, "to": None}),
    ],
    ids=repr,
)
def test_a_value_in_a_result_is_written_as_what_it_means(cli, value, written):
    history, warnings = fixed(cli, with_result(repr({"v": value})))
    assert (history[2]["content"], warnings) == ({"v": written}, [])


@pytest.mark.parametrize(
    "printed",
    ["<Response [200]>", "ValueError('no')", "range(0, 3)", "datetime.time(6, 0, tzinfo=zoneinfo.ZoneInfo(key='CET'))"],
)
def test_any_other_object_is_kept_as_its_text_with_a_warning(cli, printed):
    saved = with_result(printed)
    assert cli("check", "-", stdin=saved)[::2] == (0, "")
    history, [warning] = fixed(cli, saved)
    assert history[2]["content"] == printed
    assert warning.startswith(f"<stdin>:1:{saved.index(printed) + 1}: warning: an object")


@pytest.mark.parametrize(
    ("value", "written", "warning"), [(b"\xff", "/w==", "as base64"), ({1: 1, "1": 2}, {"1": 2}, "two keys")]
)
def test_what_json_cannot_hold_is_warned_about(cli, value, written, warning):
    history, [said] = fixed(cli, with_result(repr(value)))
    assert history[2]["content"] == written
    assert warning in said


def test_signatures_and_attachments_are_base64_even_if_they_are_text(cli):
    part = types.Part(thought_signature=b"sig", inline_data=types.Blob(data=b"hi", mime_type="text/plain"))
    [content], warnings = fixed(cli, gemini(part))
    [written] = content["parts"]
    assert [base64.b64decode(written["thought_signature"]), written["inline_data"]["data"]] == [b"sig", "aGk="]
    assert warnings == []


@pytest.mark.parametrize(
    "part",
    [
        types.Part(text="a", thought_signature=b"'" * 200),
        types.Part.from_function_call(name="t", args=dict.fromkeys("abcdef", 1)),
        types.Part.from_function_call(name="t", args={"a": list(range(9))}),
        types.Part.from_function_call(name="t", args={"a": {"b": {"c": {"d": [1]}}}}),
    ],
    ids=["signature", "wide", "long", "deep"],
)
def test_what_google_shortened_is_checked_but_never_written(cli, part):
    saved = repr([types.UserContent("Go"), types.ModelContent([part])])
    assert cli("check", "-", stdin=saved).status in (0, 1)
    status, out, err = cli("check", "--fix", "-", stdin=saved)
    assert (status, out) == (2, "")
    assert "shortened when it was printed" in err


@pytest.mark.parametrize(
    "saved",
    [
        repr(JSON.encode()),
        f"DEBUG body={JSON.encode()!r} sent\n",
        repr(b"POST /v1/chat/completions HTTP/1.1\r\n\r\n" + JSON.encode()),
        f"DEBUG body={JSON!r}",
        f"DEBUG body={repr(BODY)!r}",
        json.dumps(JSON),
        json.dumps(json.dumps(BODY, indent=2)),
        f"level=error body={json.dumps(JSON)} status=400",
        f"curl https://h.test -d {shlex.quote(JSON)}",
        "curl https://h.test --data-raw '" + JSON.replace("'", "'\\''") + "'",
        f"sent '{JSON}' at noon",
        f'sent "{JSON}" at noon',
    ],
    ids=range(12),
)
def test_a_body_inside_a_string_is_read_as_it_was(cli, saved):
    assert fixed(cli, saved) == (BODY, [])


@pytest.mark.parametrize("printed", [lambda body: repr(json.dumps(body)), lambda body: json.dumps(repr(body))])
def test_backslashes_that_can_be_read_in_two_ways_are_warned_about(cli, printed):
    body = {"messages": [{"role": "user", "content": "a\nb"}]}
    written, [warning] = fixed(cli, f"sent {printed(body)}")
    assert (written, "backslashes" in warning) == (body, True)


@pytest.mark.parametrize("saved", [repr(JSON.encode())[:-9], json.dumps(JSON)[:-9], repr(JSON.encode()[:-9])])
def test_a_string_that_is_cut_off_is_refused(cli, saved):
    outcome = cli("check", "--fix", "-", stdin=saved)
    assert (outcome.status, outcome.out, "cut off" in outcome.err) == (2, "", True)


@pytest.mark.parametrize("bare", [False, True])
@pytest.mark.parametrize("printed", [json.dumps, repr])
def test_json_in_a_records_field_is_repaired_and_stays_a_string(cli, bare, printed):
    history = spell(CHAT, [("user", TEXT), ("calls", "c1")])
    field = json.dumps(history if bare else {"messages": history})
    record, _ = fixed(cli, printed({"note": '{"a":  1}', "request": field}))
    written = json.loads(record["request"]) if bare else json.loads(record["request"])["messages"]
    assert (record["note"], written[:2], written[2]["tool_call_id"]) == ('{"a":  1}', history, "c1")
