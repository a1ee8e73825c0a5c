"""The replay of recorded runs, on runs that are small enough to work out by hand."""

import gzip
import importlib
import json
import sys
from pathlib import Path

import pytest


def words(count, word="tide"):
    """A text of so many tokens."""
    return " ".join([word] * count)


# A message costs its text and 3 tokens, or 10 with a call.
# So the opening has 100 tokens, and each step with its result has 100. The four calls have 100 to 400.
RUN = [
    words(46),
    words(48, "task"),
    words(38, "one"),
    words(46) + " north_quay",
    words(38, "two"),
    words(49),
    words(38, "three"),
    words(49),
    "```bash\ncat north_quay never_seen\n```",
]
LINE = json.dumps(RUN) + "\n"


@pytest.fixture
def replay(monkeypatch, tmp_path, capsys):
    """Runs the command on a folder with these files, and gives its status, output and errors."""
    monkeypatch.syspath_prepend(Path(__file__).resolve().parents[1])
    main = importlib.import_module("benchmarks.runs.__main__").main

    def run(files, *options, folder=tmp_path):
        for name, content in files.items():
            (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return main([str(folder), *options]), *capsys.readouterr()

    return run


def row(replay, strategy, budget, run=RUN):
    status, out, _ = replay({"a.jsonl": json.dumps(run)}, "--strategies", strategy, "--budget", str(budget))
    assert status == 0
    return out.splitlines()[4].strip("| ").split(" | ")[1:]


def test_everything(replay):
    # Of 1,000 tokens, 100 + 200 + 300 are cached, which bills 460.
    assert row(replay, "everything", 300) == ["100.0%", "60.0%", "100.0%", "0.0%", "1", "0", "0"]


def test_a_sliding_window_loses_the_cache_and_a_name(replay):
    # The last call lacks the first step: of 900 tokens, 100 + 200 + 100 are cached, which bills 540.
    assert row(replay, "sliding", 300) == ["117.4%", "44.4%", "83.3%", "100.0%", "0", "0", "0"]


def test_a_sliding_window_keeps_a_step_that_is_too_large(replay):
    # Of 100 + 3 * 200 tokens, 3 * 100 are cached, which bills 430.
    assert row(replay, "sliding", 150) == ["93.5%", "42.9%", "50.0%", "100.0%", "3", "0", "0"]


def test_langchain_cuts_inside_the_turn_and_loses_the_task(replay):
    pytest.importorskip("langchain_core")
    # The last call has the system prompt and all steps: of 949 tokens, 100 + 200 + 49 are cached, which bills 634.9.
    assert row(replay, "langchain", 350) == ["138.0%", "36.8%", "100.0%", "0.0%", "0", "0", "1"]


def test_langchain_is_skipped_if_it_is_missing(replay, monkeypatch):
    monkeypatch.setitem(sys.modules, "langchain_core", None)
    status, out, err = replay({"a.jsonl": LINE})
    assert status == 0
    assert "skipped langchain: langchain_core is not installed" in err
    assert "LangChain" not in out


def test_the_guard_sends_everything_that_fits(replay):
    assert row(replay, "guard", 24_000) == ["100.0%", "60.0%", "100.0%", "0.0%", "0", "0", "0"]


def test_the_guard_shortens_a_result_that_is_over_the_budget(replay):
    run = [*RUN[:3], words(5000), "Done."]
    assert row(replay, "guard", 2000, run)[2:] == ["100.0%", "-", "0", "1", "0"]


def test_the_caveats_are_printed(replay):
    out = replay({"a.jsonl": LINE}, "--strategies", "everything")[1]
    assert all(words in out for words in ("cache is ideal", "success is not measured", "do not react"))


@pytest.mark.parametrize(("options", "counts"), [((), "Runs: 3. Calls: 12."), (("--runs", "2"), "Runs: 2. Calls: 8.")])
def test_runs_come_from_all_files_and_share_no_cache(replay, options, counts):
    files = {"a.jsonl": LINE, "b.jsonl.gz": gzip.compress(2 * LINE.encode()), "notes.txt": "Not a run."}
    out = replay(files, "--strategies", "everything", *options)[1]
    assert out.startswith(counts)
    assert "| 100.0% | 60.0% |" in out


@pytest.mark.parametrize("name", ["a.jsonl", "a.jsonl.gz"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
@pytest.mark.parametrize("end", ["\n", "\r\n", "\r", "\n \n\n"])
def test_files_read_alike_however_they_were_saved(replay, tmp_path, name, encoding, end):
    run = ["Système", "潮\u2028汐", "ls"]
    data = (2 * (json.dumps(run, ensure_ascii=False) + end)).encode(encoding)
    (tmp_path / name).write_bytes(gzip.compress(data) if name.endswith(".gz") else data)
    assert list(importlib.import_module("benchmarks.runs.folder").runs_in(tmp_path)) == [run, run]


@pytest.mark.parametrize(
    ("name", "content", "error"),
    [
        ("a.jsonl", LINE + '\n["cut', "a.jsonl:3: not JSON at column 2"),
        ("a.jsonl", LINE + '{"messages": []}', "a.jsonl:2: not a list of texts"),
        ("a.jsonl", '["system", "task", null]', "a.jsonl:1: not a list of texts"),
        ("a.jsonl", '["system", "task"]', "a.jsonl:1: no step"),
        ("a.jsonl", LINE.encode() + b'["caf\xe9"]', "a.jsonl:2: not UTF-8 or UTF-16"),
        ("a.jsonl", "\n", "a.jsonl: the file is empty"),
        ("a.jsonl.gz", LINE, "a.jsonl.gz: cannot be read"),
        ("a.jsonl.gz", gzip.compress(LINE.encode(), mtime=0)[:-20], "a.jsonl.gz: cannot be read"),
        ("a.json", LINE, "no *.jsonl or *.jsonl.gz files"),
    ],
    ids=range(9),
)
def test_bad_input_gets_one_line(replay, name, content, error):
    status, out, err = replay({name: content})
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert error in err


def test_a_missing_folder(replay, tmp_path):
    assert replay({}, folder=tmp_path / "gone") == (2, "", f"{tmp_path / 'gone'}: no such folder\n")
