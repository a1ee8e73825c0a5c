"""Files that are broken, huge or hostile: one line with the position, and nothing evaluated."""

import json
import pprint
import random
import re
import signal

import pytest
from conversations import CHAT, KEY, MODEL, WIRES, orphaned, sound

from sdkguard.cli.check import documents, literal, stretches, values
from sdkguard.cli.check.limits import MOST_DEPTH, BadInput
from sdkguard.cli.check.values import Values

BODY = {"model": "gpt-4o", "messages": orphaned(CHAT)}
TAPE = "interactions:\n- request:\n    method: POST\n    uri: https://h.test/v1/chat/completions\n    body: "


@pytest.fixture(autouse=True)
def no_hang():
    """Counts CPU time, not the clock. The inputs here take under a second, or hours if a reader is quadratic."""
    if not hasattr(signal, "setitimer"):
        pytest.skip("needs a CPU timer")
    previous = signal.signal(signal.SIGPROF, lambda *_: pytest.fail("a reader hangs"))
    signal.setitimer(signal.ITIMER_PROF, 20)
    yield
    signal.setitimer(signal.ITIMER_PROF, 0)
    signal.signal(signal.SIGPROF, previous)


def refusal(cli, data):
    status, out, err = cli("check", "-", stdin=data)
    assert (status, out, err.count("\n")) == (2, "", 1)
    return err.removeprefix("<stdin>")


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"", ": the file is empty"),
        (b"\xef\xbb\xbf \r\n\r\n", ": the file is empty"),
        ('{\n "messages": [\n  {"role": "us', ":3:15: cut off"),
        ("[{'role': 'user', 'content': 'Go'},", ":1:36: cut off"),
        ("[{'role': 'user', 'content': 'G\no'}]", ":1:30: this string does not end"),
        ("[{'role': 'user'}, ...]", ":1:20: this was shortened"),
        ('"Go"}, {"role": "user"}]', ":1:24: this bracket closes nothing"),
        ('{\n "a": 1\n "b": 2}', ":3:2: expected ',' or '}'"),
        (b"\x89PNG\r\n\x1a\n\0\0", ":1:1: binary data"),
        ('{\n"a": "café"}'.encode("latin-1"), ":2:10: binary data, or text that is not UTF-8"),
        ("{}".encode("utf-16")[:-1], ":1: binary data, or UTF-16 that is cut off"),
        ("[" * 100_000, f":1:{MOST_DEPTH + 1}: nested more than"),
        ("[" * (MOST_DEPTH + 1) + "]" * (MOST_DEPTH + 1), f":1:{MOST_DEPTH + 1}: nested more than"),
        ("[" * MOST_DEPTH + "]" * MOST_DEPTH, ": found no conversation"),
        ('{"n": ' + "9" * 5000 + "}", ":1:7: cannot read this number"),
        ("Dear diary", ": found no conversation"),
    ],
    ids=lambda value: ascii(value[:24]),
)
def test_a_broken_file_gets_one_line_with_the_position(cli, data, message):
    assert refusal(cli, data).startswith(message)


@pytest.mark.parametrize(
    ("tail", "message"),
    [
        ("'{\"messages\": ['", "interactions[0].request.body is not JSON"),
        ("[" * 200 + "]" * 200, "nested more than"),
        ("[" * 100_000, "nest"),
        ("&a [*a]", "this alias refers to nothing"),
        ("!!int x", "a value does not fit its type"),
        ("1" + ":1" * 20_000, "a number of more than"),
        ("&n0 [x]\n" + "".join(f"n{n + 1}: &n{n + 1} [{f'*n{n}, ' * 9}x]\n" for n in range(12)), "aliases spelled out"),
    ],
    ids=lambda value: value[:12],
)
def test_a_broken_cassette_gets_one_line(cli, tail, message):
    pytest.importorskip("yaml")
    assert message in refusal(cli, TAPE + tail)


def test_a_cassette_of_too_many_values_is_refused_before_it_is_loaded(cli, monkeypatch):
    monkeypatch.setattr(pytest.importorskip("yaml"), "load", None)
    monkeypatch.setattr("sdkguard.cli.check.cassettes.MOST_TOKENS", 100)
    assert "more than 100 keys, values" in refusal(cli, TAPE + "[" + "x, " * 100 + "]")


def test_nothing_in_a_file_is_evaluated(cli, tmp_path):
    mark = str(tmp_path / "ran")
    for text in (
        f"[{{'role': 'user', 'content': open({mark!r}, 'w')}}]",
        f"[{{'role': 'user', 'content': f'{{open(\"{mark}\", \"w\")}}'}}]",
        f"{TAPE}!!python/object/apply:builtins.open [{mark!r}, w]",
    ):
        assert cli("check", "-", stdin=text).status in (0, 1, 2)
    assert list(tmp_path.iterdir()) == []


def test_the_limit_of_size_is_on_a_line_or_a_whole_document_not_on_json_lines(cli, monkeypatch):
    line = json.dumps({"model": "gpt-4o", "messages": sound(CHAT)}) + "\n"
    for module in (documents, stretches):
        monkeypatch.setattr(module, "MOST_JSON", len(line))
    assert cli("check", "-", stdin=line * 5).status == 0
    assert refusal(cli, " " + line).startswith(":1: this line is over")
    assert refusal(cli, json.dumps(json.loads(line), indent=1)).startswith(": the file is over")
    assert "this conversation is over" in refusal(cli, '{"role": "user", "content": "Go"}\n' * 50)


def test_a_repr_has_a_lower_limit_which_faulty_json_is_not_blamed_on(cli, monkeypatch):
    for module in (literal, values):
        monkeypatch.setattr(module, "MOST_REPR", 1000)
    history = [{"role": "user", "content": "Go"}] * 100
    unindented = repr(history).replace("}, ", "},\n")
    for text in (repr(history), pprint.pformat(history), unindented, repr([{"role": "user", "content": "x" * 2000}])):
        assert "this repr is over" in refusal(cli, text)
    assert "not valid JSON" in refusal(cli, json.dumps(history)[:-1] + " oops]")
    assert "nested more than" in refusal(cli, json.dumps(history)[:-1] + ", " + "[" * 200 + "]" * 201)


def test_a_log_of_near_json_does_not_pay_for_a_json_error_on_every_line(monkeypatch):
    attempts, decode = [], values._decode
    monkeypatch.setattr(values, "_decode", lambda *args: attempts.append(1) or decode(*args))
    assert [value for value, _ in Values('{"a": True}\n' * 500)] == [{"a": True}] * 500
    assert len(attempts) < 50


@pytest.mark.parametrize("opening", ["", "log ", "[{'a': ", "[{'a': '", "[{'a': '''", "[{'a': <", "[{}"])
def test_long_runs_do_not_slow_a_regular_expression(opening):
    for run in (" ", "[ ", "a", "A.", "[A", "\\", "''", "<a", "<a: ", "1", ", ", "{ ", "b' ", "\\'{"):
        try:
            assert len(list(Values(opening + run * (2_000 if run == "''" else 40_000)))) <= 1
        except BadInput as error:
            assert error.line == 1


def random_value(chance, depth=0):
    def text():
        return "".join(chance.choices("ab '\"\\/\n\x00\x1b<>.:,{]é\u2028😀", k=chance.randrange(12)))

    members = [random_value(chance, depth + 1) for _ in range(chance.randrange(3) if depth < 3 else 0)]
    scalars = [None, True, False, chance.randint(-99, 10**20), chance.gauss(0, 1) * 10 ** chance.randint(-30, 30)]
    return chance.choice([chance.choice(scalars), text(), members, {text(): member for member in members}])


@pytest.mark.parametrize("printed", [repr, ascii, json.dumps, lambda value: pprint.pformat(value, width=10)])
def test_a_printed_value_is_read_back_as_it_was(printed):
    chance = random.Random(7)
    for _ in range(200):
        value = {"v": random_value(chance)}
        assert literal.read_literal(printed(value), 0)[0] == value


def samples():
    bodies = [{"model": MODEL[wire], KEY[wire]: orphaned(wire) + sound(wire)} for wire in WIRES]
    tape = TAPE + f"'{json.dumps(BODY)}'\n- request:\n    parsed_body: {json.dumps(BODY)}\n"
    printed = [form(body) for body in bodies for form in (json.dumps, pprint.pformat)]
    return [*printed, "\n".join(map(json.dumps, bodies)), tape, tape, "[Content(parts=[Part(text=b'x')], role='user')]"]


SPLICES = [*"[]{}(),:'\"\\<>&*!\n\0\x1b", "'''", "\\ud800", "\\x", "b'", "...", "null", "7", "[]", "{}", "2026-01-01"]
VALUES = [
    "null",
    "7",
    "1e999",
    "true",
    "[]",
    "{}",
    '""',
    "[[7]]",
    '{"a": []}',
    "[{}]",
    '"\\ud800"',
    "b'x'",
    "2026-01-01",
]


def damaged(text, chance):
    """Either its syntax is broken, or one of its values has another type."""
    for _ in range(chance.randint(1, 3)):
        strings = list(re.finditer(r"""(?<=: )("[^"]*"|'[^']*'|\{\})""", text))
        if strings and chance.random() < 0.6:
            (start, end), new = chance.choice(strings).span(), chance.choice(VALUES)
        else:
            start = chance.randrange(len(text) + 1)
            end, new = start + chance.choice([0, 1, 5, 10_000]), chance.choice(SPLICES)
        text = text[:start] + new + text[end:]
    return text.encode(chance.choice(["utf-8", "utf-8", "utf-16"]))


def test_damaged_files_never_crash_it(cli):
    chance, texts, statuses = random.Random(7), samples(), set()
    for _ in range(250):
        data = damaged(chance.choice(texts), chance)
        flags = chance.choice([[], ["--fix"], ["--json"], ["--strict", "--transcripts"]])
        status, out, err = cli("check", *flags, "-", stdin=data)
        statuses.add(status)
        assert (err if "--fix" in flags else out + err).replace("\n", "").isprintable(), data
    assert statuses >= {1, 2}
