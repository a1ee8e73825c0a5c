"""What the guard costs in a long agent loop, and on very large results, beside the bare SDK.

Run it from the repository's root: python -m benchmarks.loop

It takes about three minutes, and fails if it misses a limit in `tables.py`. What a turn still costs the guard is one
copy, one check and one hash of the history; the rest is kept from the turn before (`sdkguard/history/beginnings.py`).
"""

import argparse
import sys

from ..speed.traffic import CHAT, GEMINI, INTERACTIONS, RESPONSES
from . import tables

_WIRES = {
    "openai-chat": CHAT,
    "openai-responses": RESPONSES,
    "gemini-generate": GEMINI,
    "gemini-interactions": INTERACTIONS,
}
_PARTS = {
    "kept": lambda wires, turns: tables.loop(wires, turns, parsed_anew=False),
    "parsed": lambda wires, turns: tables.loop(wires, turns, parsed_anew=True),
    "large": lambda wires, turns: tables.large_result(wires),
    "memory": lambda wires, turns: tables.memory(wires),
}


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.loop", description=__doc__.splitlines()[0])
    parser.add_argument(
        "--parts",
        nargs="+",
        choices=_PARTS,
        default=list(_PARTS),
        help="the loop with its history kept in memory, or parsed anew each turn; time, or memory, of a large result",
    )
    parser.add_argument("--wires", nargs="+", choices=_WIRES, default=list(_WIRES))
    parser.add_argument("--turns", type=int, default=40, help="of each loop (default: %(default)s)")
    arguments = parser.parse_args()
    if arguments.turns < 5:
        parser.error("it takes at least 5 turns")
    wires = [_WIRES[name] for name in arguments.wires]
    misses = [miss for part in arguments.parts for miss in _PARTS[part](wires, arguments.turns)]
    print("", *(f"Missed: {miss}" for miss in misses), sep="\n")
    return bool(misses)


if __name__ == "__main__":
    sys.exit(main())
