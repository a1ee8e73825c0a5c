"""Replays recorded agent runs under a token budget, with sdkguard and with other ways to trim.

Run it from the repository's root: python -m benchmarks.runs FOLDER

It takes about a minute for 40 runs, and needs langchain-core for that row. Each recorded step is recast as a tool call.
The runs behind the manual's figures are not in this repository; docs/benchmarks.md names their source.
"""

import argparse
import logging
import sys
from collections import Counter
from collections.abc import Sequence
from importlib.util import find_spec
from itertools import islice
from pathlib import Path

from .folder import BadInput, runs_in
from .replay import replay
from .report import report
from .strategies import STRATEGIES


def _arguments(argv: Sequence[str] | None) -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.runs", description=__doc__.splitlines()[0])
    parser.add_argument(
        "folder",
        type=Path,
        help="holds *.jsonl or *.jsonl.gz files, in which each line is a JSON list of one run's texts: the system"
        " prompt, the task, then the model's steps and their outputs in turn",
    )
    parser.add_argument("--budget", type=int, default=24_000, help="in tokens (default: %(default)s)")
    parser.add_argument("--strategies", nargs="+", choices=STRATEGIES, default=list(STRATEGIES))
    parser.add_argument("--runs", type=int, metavar="N", help="take only the first N")
    arguments = parser.parse_args(argv)
    if arguments.budget < 1 or (arguments.runs is not None and arguments.runs < 1):
        parser.error("--budget and --runs must be at least 1")
    return arguments


def _tally(name: str, runs: list[list[str]], budget: int) -> Counter[str]:
    print(f"replaying: {name}", file=sys.stderr)
    return sum((replay(texts, STRATEGIES[name].trimmer(budget), budget) for texts in runs), Counter())


def main(argv: Sequence[str] | None = None) -> int:
    arguments = _arguments(argv)
    try:
        runs = list(islice(runs_in(arguments.folder), arguments.runs))
    except BadInput as error:
        print(error, file=sys.stderr)
        return 2
    everything, tallies = _tally("everything", runs, arguments.budget), {}
    for name in arguments.strategies:
        if (needs := STRATEGIES[name].needs) and not find_spec(needs):
            print(f"skipped {name}: {needs} is not installed", file=sys.stderr)
        else:
            tallies[name] = everything if name == "everything" else _tally(name, runs, arguments.budget)
    print(f"Runs: {len(runs):,}. Calls: {everything['calls']:,}. Budget: {arguments.budget:,} tokens.\n")
    print(*report(tallies, everything), sep="\n")
    return 0


if __name__ == "__main__":
    logging.getLogger("sdkguard").setLevel(logging.ERROR)
    sys.exit(main())
