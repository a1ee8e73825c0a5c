"""Takes the measurements. Contenders take turns, so that a change in the machine's load meets them all.

A figure is the mean CPU time of a process with a sync client, garbage collection and background threads included,
after two warm-up calls. The run takes under five minutes, and fails unless the guarded client sent the bare SDK's bytes
with no event. Memory is the rise of a new process's peak resident size.
"""

import multiprocessing
import os
import statistics
import subprocess
import sys
import time
from collections.abc import Sequence
from typing import Any, NamedTuple

from .contenders import BARE, GUARD, SLOW, serve
from .traffic import Case

SECONDS = 0.75  # for each contender of a case, unless three rounds take longer
IMPORTS = """
import time, wrapt
def lap(times=[time.process_time()]):
    times.append(time.process_time())
    return times[-1] - times[-2]
import sdkguard
print(lap())
sdkguard.install()
print(lap())
"""


class Timing(NamedTuple):
    seconds: float
    ratio: float  # against the first contender


class Worker:
    def __init__(self, name: str) -> None:
        context = multiprocessing.get_context("spawn")
        self._pipe, theirs = context.Pipe()
        self._process = context.Process(target=serve, args=(name, theirs), daemon=True)
        self._process.start()
        theirs.close()

    def ask(self, *order: object) -> Any:
        self._pipe.send(order)
        return self._pipe.recv()

    def stop(self) -> None:
        self._pipe.send(None)
        self._process.join()


class Field(dict[str, Worker]):
    """The workers by contender. A name with a `#` and a suffix gives that contender another."""

    def __missing__(self, name: str) -> Worker:
        return self.setdefault(name, Worker(name.partition("#")[0]))

    def calls(self, case: Case, names: Sequence[str]) -> dict[str, Timing]:
        timings = self.race(dict.fromkeys(names, ("call", case)), 3 if case.streamed else SECONDS)
        for name in {GUARD, SLOW}.intersection(names):
            if (ours := self[name].ask("fingerprint")) != self[BARE].ask("fingerprint"):
                raise AssertionError(f"{case}: {name} did not send the bare SDK's bytes in silence: {ours[1]}")
        return timings

    def race(self, work: dict[str, tuple[object, ...]], seconds: float) -> dict[str, Timing]:
        names, repeats = list(work), {}
        for name in names:
            self[name].ask(*work[name])
            self[name].ask("time", 1)  # imports, caches and self-checks
            repeats[name] = max(1, int(0.02 / self[name].ask("time", 1)))
        rounds: list[dict[str, float]] = []
        until = time.monotonic() + seconds * len(names)
        while len(rounds) < 3 or time.monotonic() < until:
            order = names[:: -1 if len(rounds) % 2 else 1]
            rounds.append({name: self[name].ask("time", repeats[name]) for name in order})
        # Means, since a median would leave out the garbage collector's rare long passes.
        means = {name: statistics.fmean(each[name] for each in rounds) for name in names}
        return {name: Timing(mean, mean / means[names[0]]) for name, mean in means.items()}


def memory(name: str, case: Case) -> tuple[int, int]:
    worker = Worker(name)
    try:
        return worker.ask("memory", case)
    finally:
        worker.stop()


def imports() -> list[float]:
    """Seconds for `import sdkguard` and for the first `install()`, from bytecode."""
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"}
    runs = [subprocess.check_output([sys.executable, "-c", IMPORTS], env=environment).split() for _ in range(6)]
    return [statistics.median(map(float, column)) for column in zip(*runs[1:], strict=True)]
