"""`check` on logs as they are found: torn, with plain lines, packed, in folders, and with many findings."""

import gzip
import json
import os

import pytest
from conversations import CHAT, orphaned, sound, spell

from sdkguard.cli.check import stretches

BAD, GOOD = (
    json.dumps({"ts": 1, "request": {"model": "gpt-4o", "messages": each(CHAT)}}) for each in (orphaned, sound)
)
PLAIN = 'INFO:     127.0.0.1 - "GET /users/{id} HTTP/1.1" 200'


def lines_of(outcome, key):
    return [record["line"] for record in outcome.records if key in record]


@pytest.mark.parametrize("lead", ["", "12:00 INFO "])
@pytest.mark.parametrize("at", range(3))
def test_a_line_that_is_torn_anywhere_costs_only_itself(cli, at, lead):
    for end in range(2 + len(lead), len(lead + BAD), 5):
        lines = [lead + BAD] * 2
        lines.insert(at, (lead + BAD)[:end])
        outcome = cli("check", "--json", "-", stdin="\n".join(lines))
        others = [number for number in (1, 2, 3) if number != at + 1]
        assert (outcome.status, lines_of(outcome, "error"), lines_of(outcome, "rule")) == (2, [at + 1], others), end


@pytest.mark.parametrize("torn", [BAD[30:].encode(), BAD[-9:].encode(), b'{"a": "caf\xc3', b"\0" * 99 + GOOD.encode()])
@pytest.mark.parametrize("at", range(3))
def test_fix_passes_torn_and_plain_lines_through_as_they_are(cli, torn, at):
    lines = [b"\x1b[32mcaf\xe9 started\x1b[0m", GOOD.encode(), PLAIN.encode(), BAD.encode()]
    lines.insert(at, torn)
    outcome = cli("check", "--fix", "-", stdin=b"\n".join(lines))
    *kept, repaired = outcome.out.encode(errors="surrogateescape").splitlines()
    assert (outcome.status, kept) == (2, lines[:-1])
    assert f"<stdin>:{at + 1}:" in outcome.err
    assert cli("check", "-", stdin=repaired).status == 0


def test_plain_lines_are_counted_and_are_no_error(cli):
    outcome = cli("check", "-", stdin=f"{PLAIN}\n{GOOD}\n{PLAIN}\n\n{PLAIN}\nDEBUG {GOOD} sent\n")
    assert outcome[:2] == (
        0,
        "No findings in 2 conversations.\nPassed over 3 lines of plain text, the first at <stdin>:1.\n",
    )


def test_fix_repairs_a_value_within_its_line_and_shows_a_terminal_no_control_character(cli):
    log = f"\x1b[2J\nDEBUG {BAD} sent\nDEBUG {json.loads(GOOD)} sent\n{GOOD}\n"
    first, second, *rest = cli("check", "--fix", "-", stdin=log).out.splitlines()
    assert [first, *rest] == [log.splitlines()[0], *log.splitlines()[2:]]
    assert len(json.loads(second.removeprefix("DEBUG ").removesuffix(" sent"))["request"]["messages"]) == 3
    assert "\x1b" not in cli("check", "--fix", "-", stdin=log, tty=True).out


def test_fix_says_when_it_takes_one_value_out_of_its_text(cli):
    assert "without the text around it" in cli("check", "--fix", "-", stdin=f"DEBUG {BAD}").err


def test_values_of_many_lines_are_read_after_a_torn_one_and_between_lines_of_json(cli):
    pretty = json.dumps(json.loads(BAD), indent=2)
    outcome = cli("check", "--json", "-", stdin=f"{BAD}\n{pretty[:99]}\n{pretty}\n{BAD}\n")
    assert (len(lines_of(outcome, "error")), len(lines_of(outcome, "rule"))) == (1, 3)


def test_a_list_with_a_message_on_each_line_is_one_value(cli):
    assert cli("check", "-", stdin="[\n" + ",\n".join(map(json.dumps, sound(CHAT))) + "\n]").status == 0


def test_a_plain_line_does_not_part_the_messages_of_a_session(cli):
    turns = [("user", "Go"), ("calls", "c1"), ("results", ("c1", "6")), ("calls", "c2"), ("user", "Well?")]
    lines = list(map(json.dumps, spell(CHAT, turns)))
    lines.insert(2, PLAIN)
    outcome = cli("check", "--fix", "-", stdin="\n".join(lines))
    written = outcome.out.splitlines()
    assert json.loads(written.pop(5))["tool_call_id"] == "c2"
    assert (outcome.status, written) == (1, lines)


def test_a_log_that_begins_with_other_text_is_streamed_too(cli, monkeypatch):
    monkeypatch.setattr(stretches, "MOST_JSON", len(GOOD) * 2)
    assert cli("check", "-", stdin=f"{PLAIN}\n" + f"{GOOD}\n" * 9).status == 0


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_gzip_is_read_like_the_text_in_it(cli, encoding):
    text = f"{GOOD}\n{BAD}\n"
    for flag in ("--json", "--fix"):
        assert cli("check", flag, "-", stdin=gzip.compress(text.encode(encoding))) == cli(
            "check", flag, "-", stdin=text
        )


@pytest.mark.parametrize(
    ("damage", "said"), [(lambda data: data[:-40], "cut off"), (lambda data: data[:-8] + bytes(8), "damaged")]
)
def test_gzip_that_is_damaged_is_read_as_far_as_it_goes(cli, damage, said):
    outcome = cli("check", "--json", "-", stdin=damage(gzip.compress(f"{BAD}\n{BAD}\n{GOOD}\n".encode(), 0)))
    assert (outcome.status, lines_of(outcome, "rule")) == (2, [1, 2])
    assert outcome.records[-1]["error"] == f"the gzip data is {said}"


@pytest.mark.parametrize("filler", [b"a", b"\n", b"a\n"])
def test_the_limits_count_what_is_unpacked(cli, monkeypatch, filler):
    monkeypatch.setattr(stretches, "MOST_JSON", 2**21)
    outcome = cli("check", "-", stdin=gzip.compress(filler * 2**20) * 2**10)
    assert (outcome.status, " is over " in outcome.err) == (2, True)


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def fill(files):
        for name, data in files.items():
            (path := tmp_path / "logs" / name).parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(data if isinstance(data, bytes) else data.encode())
        return "logs"

    return fill


def test_a_folder_is_read_at_any_depth_in_order_and_once(cli, folder):
    names = ["a.jsonl", "b/app.log.1", "b/c/dump", "b/d.gz", "e.txt"]
    logs = folder({name: gzip.compress(BAD.encode()) if name.endswith(".gz") else BAD for name in reversed(names)})
    os.symlink("..", "logs/b/up")
    os.symlink("loop", "logs/loop")
    outcome = cli("check", "--json", logs)
    assert (outcome.status, [record["file"] for record in outcome.records]) == (1, [f"logs/{name}" for name in names])


def test_unrelated_files_in_a_folder_are_counted(cli, folder):
    others = {".git/x.json": BAD, "README.md": BAD, "a.png": b"\x89PNG\0", "b.json": "{}", "c.log": "", "d.txt": "{'"}
    outcome = cli("check", folder(others | {"e.json": GOOD}))
    assert outcome.status == 0
    names = "logs/.git logs/README.md logs/a.png logs/b.json logs/c.log logs/d.txt"
    assert f"Passed over 6 files that seemed unrelated: {names}" in outcome.said


@pytest.mark.parametrize(
    ("name", "data"),
    [
        ("b.json", json.dumps([{"from": "human", "value": "Hello"}])),
        ("b.json", BAD[:20]),
        ("dump", json.dumps([{"speaker": "user", "text": "Hello"}])),
        ("b.jsonl.zst", b"\x28\xb5\x2f\xfd\0"),
        ("b.csv", 'id,input\n1,"[{""role"": ""user""}]"\n'),
    ],
)
def test_a_file_in_a_folder_that_may_hold_conversations_is_read_or_named(cli, folder, name, data):
    outcome = cli("check", folder({"a.json": GOOD, name: data}))
    assert (outcome.status, outcome.err.startswith(f"logs/{name}")) == (2, True)


def test_a_folder_with_no_conversation_is_an_error_and_fix_takes_none(cli, folder):
    assert cli("check", folder({"b.json": "{}"}))[::2] == (2, "logs: found no conversation in this folder\n")
    assert "takes one file" in cli("check", "--fix", "logs").err


def test_many_findings_are_summed_up_by_rule(cli):
    other = json.dumps({"model": "gpt-4o", "messages": spell(CHAT, [("user", "Go"), ("calls", "c1"), ("user", "Hm")])})
    log = f"{BAD}\n" * 120 + f"{other}\n" * 2 + f"{BAD[:50]}\n" * 9
    _, out, err = cli("check", "-", stdin=log)
    assert (
        "  120  result-without-call  first at <stdin>:1 request\n    2  call-without-result  first at <stdin>:121"
        in out
    )
    assert (out.count("result-without-call at"), out.count("call-without-result at"), err.count("\n")) == (20, 1, 5)
    assert "Not shown: 101 findings and 4 errors" in out
    assert "122 findings in 122 conversations." in out
    assert len(cli("check", "--json", "-", stdin=log).records) == 131


def test_json_names_all_that_was_passed_over_on_stderr(cli, folder):
    logs = folder({f"{n:02}.md": "" for n in range(25)} | dict.fromkeys(["a.log", "b.log"], f"{GOOD}\n{PLAIN}\n"))
    assert "logs/19.md and 5 more." in cli("check", logs).said
    status, out, err = cli("check", "--json", logs)
    assert (status, out) == (0, "")
    assert {"logs/24.md", "logs/a.log:2", "logs/b.log:2"} <= set(err.split())


@pytest.mark.parametrize("values", [1, 2])
def test_fix_writes_the_printed_values_of_a_long_log_as_json_and_warns(cli, values):
    log = f"{PLAIN}\n" * 20 + f"DEBUG {BAD}\n" * values + f"{PLAIN}\n" * 20
    status, out, err = cli("check", "--fix", "-", stdin=log)
    assert (status, len(json.loads("[" + out.replace("}\n{", "},{") + "]")), "warning" in err) == (1, values, True)
    assert cli("check", "-", stdin=out).status == 0


@pytest.mark.parametrize("saved", [str, lambda text: json.dumps({"request": text})])
def test_fix_writes_a_huge_number_as_json(cli, saved):
    out = cli("check", "--fix", "-", stdin=saved('{"x": -1e400, "note": "Infinity", ' + BAD[1:])).out
    assert ("-1e999" in out, out.count("Infinity")) == (True, 1)
