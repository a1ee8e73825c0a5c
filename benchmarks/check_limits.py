"""Time and memory of `sdkguard check` by size, and on input past its limits: python benchmarks/check_limits.py"""

import gzip
import json
import os
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterable
from itertools import chain, repeat
from pathlib import Path

MIB = 2**20
CALL = {"id": "c1", "type": "function", "function": {"name": "tide", "arguments": '{"port": "Oban"}'}}
TURN = [
    {"role": "user", "content": "When is high water in Oban? " * 8},
    {"role": "assistant", "content": None, "tool_calls": [CALL]},
    {"role": "tool", "tool_call_id": "c1", "content": "06:10, 3.9 metres. " * 60},
]
BODY = json.dumps({"model": "gpt-4o", "messages": TURN * 5})
INTERACTION = f"- request:\n    body: '{BODY}'\n    method: POST\n    uri: https://api.openai.com/v1/chat/completions\n"


def filled(head: str, piece: str, tail: str = "") -> Callable[[int], Iterable[str]]:
    return lambda size: chain([head], repeat(piece, (size - len(head + tail)) // len(piece)), [tail])


ONE_BODY = filled('{"model": "gpt-4o", "messages": [', json.dumps(TURN)[1:-1] + ", ", json.dumps(TURN[0]) + "]}")
REPR = filled("[", repr(TURN)[1:-1] + ", ", "]")
CASSETTE = filled("interactions:\n", INTERACTION)
CASES = [
    ("JSON Lines", filled("", BODY + "\n"), (16, 64)),
    ("a log with torn lines", filled("", f"{BODY}\nINFO: served\n{BODY[:-9]}\n"), (16, 64)),
    ("one JSON body", ONE_BODY, (16, 64, 256)),
    ("a cassette", CASSETTE, (16, 64, 256)),
    ("one repr", REPR, (2, 8, 32)),
    ("one repr on many lines", filled("[", repr(TURN)[1:-1] + ",\n", "]"), (32,)),
    ("nested too deeply", filled("", "[" * 1024), (32,)),
    ("binary", filled("", "\0" * 1024), (256,)),
]


def measure(name: str, path: Path) -> None:
    """The file is written in pieces, since a child's peak memory starts at its parent's."""
    command = [sys.executable, "-m", "sdkguard", "check", str(path)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True) as child:
        said = child.stdout.readlines()[0].strip().removeprefix(str(path))
        usage = os.wait4(child.pid, 0)[2]
    peak = usage.ru_maxrss / (MIB if sys.platform == "darwin" else 1024)
    seconds = usage.ru_utime + usage.ru_stime
    print(f"{name:<26}{path.stat().st_size / MIB:>5.0f} MiB{seconds:>7.1f} s{peak:>6.0f} MiB  {said[:60]}")


if __name__ == "__main__":
    print(f"{'input':<26}{'size':>9}{'CPU':>9}{'memory':>10}")
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "input")
        path.write_text(BODY)
        measure("start-up", path)
        for name, pieces, sizes in CASES:
            for size in sizes:
                with path.open("w") as file:
                    file.writelines(pieces(size * MIB))
                measure(name, path)
        for name, piece in (("gzip, 4 GiB in one line", b"a"), ("gzip, 4 GiB of line ends", b"\n")):
            path.write_bytes(gzip.compress(piece * MIB) * 4096)
            measure(name, path)
