"""An agent that never trims runs against the simulated provider, with sdkguard and with other ways to fit the window.

Run it from the repository's root: python -m benchmarks.marathon

It needs tqdm, and langchain-core and litellm for their rows, and takes about an hour. It fails if sdkguard misses a
target in `report.py`. `story.py` has the rounds and the model, and `strategies.py` the other ways to fit.
"""

import argparse
import json
import logging
import sys
from importlib.util import find_spec
from pathlib import Path

from tqdm import tqdm

from .agent import run
from .report import missed, tables
from .story import story
from .strategies import STRATEGIES
from .wires import WIRES


def _arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.marathon", description=__doc__.splitlines()[0])
    parser.add_argument("--rounds", type=int, default=2_000)
    parser.add_argument("--window", type=int, default=32_000, help="in tokens")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--strategies", nargs="+", choices=STRATEGIES, default=list(STRATEGIES))
    parser.add_argument("--wires", nargs="+", choices=WIRES, default=list(WIRES))
    parser.add_argument("--results", type=Path, metavar="DIR", help="keep each run here, and reuse those that are")
    parser.add_argument("--plot", type=Path, metavar="PNG", help="needs matplotlib")
    arguments = parser.parse_args()
    if arguments.rounds < 100 or arguments.window < 12_000:
        parser.error("it takes at least 100 rounds, and a window of 12,000 tokens to hold the largest result")
    if arguments.plot and not find_spec("matplotlib"):
        parser.error("--plot needs matplotlib")
    return arguments


def main() -> int:
    arguments = _arguments()
    logging.getLogger("sdkguard").setLevel(logging.ERROR)
    rounds, window, seed, folder = arguments.rounds, arguments.window, arguments.seed, arguments.results
    told, runs = story(rounds, seed), {}
    for name in arguments.strategies:
        strategy = STRATEGIES[name]
        for wire in (wire for wire in arguments.wires if wire in strategy.wires):
            kept = folder and folder / f"{name}.{wire}.{rounds}.{window}.{seed}.json"
            if kept and kept.exists():
                runs[name, wire] = json.loads(kept.read_text())
            elif strategy.needs and not find_spec(strategy.needs):
                print(f"skipped {name}: {strategy.needs} is not installed", file=sys.stderr)
            else:
                records = run(WIRES[wire], strategy, told, window, seed)
                runs[name, wire] = list(tqdm(records, f"{name}, {wire}", len(told), unit="round"))
                if kept:
                    folder.mkdir(parents=True, exist_ok=True)
                    kept.write_text(json.dumps(runs[name, wire]))
    misses = list(missed(runs))
    print(*tables(runs), *misses, sep="\n")
    if arguments.plot:
        from .plot import draw

        draw(runs, window, arguments.plot)
    return bool(misses)


if __name__ == "__main__":
    sys.exit(main())
