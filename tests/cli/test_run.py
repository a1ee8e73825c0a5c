"""`sdkguard run`, with real processes below it. Where it is to die of a signal, it is a real process too."""

import io
import json
import os
import signal
import subprocess
import sys
import venv

import pytest

from sdkguard.cli.run.summary import summarise
from sdkguard.cli.terminal import Terminal
from sdkguard.testing import Provider

RUN = [sys.executable, "-m", "sdkguard", "run"]
APP = """
import sys, openai
client = openai.OpenAI(base_url=sys.argv[1] + "/v1", api_key="fake", max_retries=0)
history = [{"role": "user", "content": "A secret"}, {"role": "tool", "tool_call_id": "c1", "content": "06:42"}]
for _ in range(2):
    print(client.chat.completions.create(model="gpt-4o", messages=history).choices[0].message.content)
"""
PARENT = "import subprocess, sys; sys.exit(subprocess.call([sys.executable, '-c', *sys.argv[1:]], cwd='/'))"
SETTINGS = "import sdkguard; print(sdkguard.config.settings.installed)"
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs signals and a shell")


@pytest.fixture
def python(cli):
    return lambda *arguments, flags=(): cli("run", *flags, "--", sys.executable, *arguments)


def test_an_unchanged_program_is_guarded_in_a_child_process_too(python, capfd, monkeypatch, tmp_path):
    monkeypatch.setenv("NO_PROXY", "127.0.0.1")
    monkeypatch.chdir(tmp_path)
    with Provider(["One", "Two"]).serve() as url:
        status, _, summary = python("-c", PARENT, APP, url, flags=["--store", "sqlite:///state.db"])
    assert (status, capfd.readouterr().out.split()) == (0, ["One", "Two"])
    assert [line.split() for line in summary.splitlines()[:4]] == [
        ["sdkguard:", "2", "calls."],
        ["repair", "mode", "calls", "rescued", "changed", "(lossy)", "extra", "requests", "no", "cure"],
        ["all", "calls", "2", "0", "2", "0", "0", "0"],
        ["result-without-call", "2", "0", "2", "0", "0", "0"],
    ]
    assert "secret" not in summary
    assert (tmp_path / "state.db").exists()  # where `run` was started, although the child changed directory


@pytest.mark.slow
def test_report_mode_holds_in_a_program_that_has_options_of_its_own(python, capfd, monkeypatch):
    monkeypatch.setenv("NO_PROXY", "127.0.0.1")
    monkeypatch.setenv("SDKGUARD", "repair")
    program = f"import sdkguard; sdkguard.install(mode='repair', on_event=id)\n{APP}"
    with Provider().serve() as url:
        status, _, summary = python("-c", program, url, flags=["--mode", "report"])
    assert (status, "would have sent a repaired request" in capfd.readouterr().err) == (1, True)
    assert summary.splitlines()[3].split() == ["result-without-call", "1", "1", "0", "0", "0"]


def test_the_flags_become_options(python, capfd):
    flags = ["--mode", "report", "--max-input-tokens", "900", "--no-fast", "--disable", "context-overflow"]
    assert python("-c", SETTINGS, flags=flags).err == "sdkguard: no calls.\n"
    options = capfd.readouterr().out
    for option in ("'mode': 'report'", "'max_input_tokens': 900", "'fast': False", "{'context-overflow'}"):
        assert option in options


def test_the_status_and_the_arguments_pass_and_nothing_is_imported_for_nothing(python, capfd):
    program = "import sys; print(sys.argv[1:], 'sdkguard' in sys.modules); sys.exit(7)"
    status, out, summary = python("-c", program, "--", "-q", "a b")
    assert (status, out, capfd.readouterr().out) == (7, "", "['--', '-q', 'a b'] False\n")
    assert "imported neither" in summary
    assert python("-c", "", flags=["--quiet"]) == (0, "", "")


@pytest.mark.slow
def test_an_existing_sitecustomize_still_runs_and_is_the_one_imported(python, capfd, monkeypatch, tmp_path):
    (tmp_path / "sitecustomize.py").write_text("print('theirs'); MARK = 42")
    monkeypatch.setenv("PYTHONPATH", os.pathsep.join(filter(None, [str(tmp_path), os.environ.get("PYTHONPATH")])))
    assert python("-c", "import sitecustomize, sdkguard; print(sitecustomize.MARK)").err == "sdkguard: no calls.\n"
    assert capfd.readouterr().out.split() == ["theirs", "42"]


@posix_only
@pytest.mark.slow
def test_it_guards_another_environment_that_lacks_sdkguard(cli, capfd, tmp_path, monkeypatch):
    venv.create(tmp_path / "env", symlinks=True)
    (tmp_path / "openai.py").touch()  # only its import matters here
    monkeypatch.chdir(tmp_path)
    program = "import sys, openai; print(sys.modules['sdkguard.config.settings'].installed is not None); import pytest"
    assert cli("run", "--", tmp_path / "env/bin/python", "-c", program).status == 1
    out, err = capfd.readouterr()
    assert out == "True\n"
    assert "No module named 'pytest'" in err  # nothing else of our environment is lent


def test_it_says_so_when_nothing_was_guarded(python, monkeypatch):
    assert "python -I" in python("-I", "-c", "").err
    monkeypatch.setenv("SDKGUARD", "off")
    assert "SDKGUARD=off" in python("-c", "").err


@pytest.mark.parametrize(
    ("arguments", "status", "message"),
    [
        ([], 2, "give the command to run"),
        (["--", "no-such-app.py"], 127, "try: sdkguard run -- python no-such-app.py"),
        (["--", os.devnull], 126, "cannot run"),
        (["--disable", "nonsense", "--", "x"], 2, "unknown rule"),
        (["--mode", "report", "--compress", "--", "x"], 2, "cannot be combined"),
        (["--store", "state.db", "--", "x"], 2, "sqlite:///"),
    ],
)
def test_a_mistake_is_refused_before_anything_runs(cli, arguments, status, message):
    outcome = cli("run", *arguments)
    assert (outcome.status, message in outcome.err) == (status, True)


def started(program):
    # Short sleeps, since a signal that lands just before one is only handled after it.
    naps = "[time.sleep(0.05) for _ in range(2400)]"
    waiting = f"import signal, sys, time; {program}; print(input(), flush=True); {naps}"
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    process = subprocess.Popen(
        [*RUN, "--", sys.executable, "-c", waiting],
        bufsize=0,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # a background job inherits it ignored
        **pipes,
    )
    process.stdin.write(b"ready\n")
    assert process.stdout.readline() == b"ready\n"
    return process


@posix_only
@pytest.mark.slow
def test_a_signal_reaches_the_program_which_decides_the_status():
    with started("signal.signal(signal.SIGTERM, lambda *_: sys.exit(3))") as process:
        process.terminate()
        assert process.wait(60) == 3


@posix_only
@pytest.mark.slow
def test_it_dies_of_the_signal_that_the_program_died_of_after_the_summary():
    with started("signal.signal(signal.SIGINT, signal.SIG_DFL)") as process:
        process.send_signal(signal.SIGINT)
        assert process.wait(60) == -signal.SIGINT
        assert process.stderr.read().startswith(b"sdkguard: ")


@posix_only
def test_a_killed_program_gives_the_shells_status(python):
    assert python("-c", "import os; os.kill(os.getpid(), 9)").status == 137


def summed_up(*notes):
    lines = [note if isinstance(note, str) else f"count {json.dumps(note)}" for note in notes]
    summarise(["started", "guarded", *lines], Terminal(screen := io.StringIO()))
    return screen.getvalue().splitlines()


def test_the_summary_adds_up_the_processes_and_survives_a_cut_line():
    call, changed = ["report", "all calls", "calls"], ["report", "b\x1b", "changed"]
    assert summed_up("failed", "uncounted", call, call, changed, changed, 'count ["rep') == [
        "sdkguard: 2 calls; 1 of the processes have an older sdkguard, whose calls are not counted;"
        " 1 of the processes ran unguarded.",
        "report mode  calls  would rescue  would change  (lossy)  no cure",
        "all calls        2             0             0        0        0",
        "b\\x1b            0             0             2        0        0",
    ]


def test_calls_that_needed_nothing_get_one_line():
    assert summed_up(["repair", "all calls", "calls"]) == ["sdkguard: 1 call, with nothing to repair."]
