"""What reaches the terminal: no control character of the input, and colour only where it is wanted."""

import json
import re
import subprocess
import sys

import pytest
from conversations import CHAT, orphaned, spell

HOSTILE = "a\x1b]0;title\x07\x1b[2J\x9b31m\r\x08\x7f\u202e\u2028\ud800z"
OUR_OWN = re.compile(r"\x1b\[(0|1|2|(1;)?3[1-6])m|\r\x1b\[K|\n")
SAVED = json.dumps(orphaned(CHAT))


@pytest.mark.parametrize("tty", [False, True])
def test_control_characters_never_reach_the_terminal(cli, tty, tmp_path, monkeypatch):
    monkeypatch.setattr("sdkguard.cli.check.PROGRESS_EVERY", 0)
    history = [{"role": HOSTILE, "content": HOSTILE}, *spell(CHAT, [("user", HOSTILE), ("results", (HOSTILE,) * 2)])]
    typed = HOSTILE.replace("\ud800", "\udc9b")  # as Python decodes a stray byte of an argument
    path = tmp_path / typed.replace("\udc9b", "")
    path.write_text(json.dumps({HOSTILE: {"model": HOSTILE, "messages": history}}))
    for argv in (
        ["check", path],
        ["check", "--json", path],
        ["check", "--fix", path],
        ["check", "--host", typed, path],
        ["check", "--disable", typed, path],
        ["check", typed],
        ["check", "-"],
        ["explain", "context-overflow\x1b"],
        ["run", "--", typed],
        ["doctor", "--store", f"sqlite:///{path}"],
        [typed],
    ):
        outcome = cli(*argv, stdin="[{'a': \x1b[2J", tty=tty)
        shown = OUR_OWN.sub("", outcome.out + outcome.err) if tty else (outcome.out + outcome.err).replace("\n", "")
        assert shown.isprintable(), argv
        assert re.search(r"\\[xu][0-9a-f]{2}", shown), argv


def test_fix_escapes_control_characters_without_changing_the_value(cli):
    history = [{"role": "user", "content": HOSTILE.replace("\ud800", "")}]
    assert json.loads(cli("check", "--fix", "-", stdin=json.dumps(history, ensure_ascii=False)).out) == history


def test_colour_is_for_terminals_and_respects_no_color(cli, monkeypatch):
    assert "\x1b[33mresult-without-call\x1b[0m" in cli("check", "-", stdin=SAVED, tty=True).out
    assert "\x1b" not in cli("check", "-", stdin=SAVED).out
    for name, value in (("NO_COLOR", "1"), ("TERM", "dumb")):
        with monkeypatch.context() as patch:
            patch.setenv(name, value)
            assert "\x1b" not in cli("check", "-", stdin=SAVED, tty=True).out


def test_text_that_the_console_cannot_show_is_escaped(cli):
    saved = json.dumps(spell(CHAT, [("user", "☕"), ("results", ("c1", "x"))]))
    assert "\\u2615" in cli("check", "-", stdin=saved, encoding="ascii").out


def test_version_and_usage(cli):
    assert re.fullmatch(r"sdkguard \d+\.\d+\S*\n", cli("--version").out)
    status, _, usage = cli()
    assert status == 2
    assert all(command in usage for command in ("demo", "explain", "check", "run", "doctor"))


def test_a_rejected_argument_does_not_show_a_password(cli):
    status, _, err = cli("doctor", "redis://:hunter2@localhost")
    assert status == 2
    assert "hunter2" not in err


def test_a_closed_pipe_ends_it_quietly():
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen([sys.executable, "-m", "sdkguard", "check", "-"], **pipes) as process:
        process.stdout.close()
        _, err = process.communicate(SAVED.encode(), timeout=120)
    assert (process.returncode, err) == (141, b"")
