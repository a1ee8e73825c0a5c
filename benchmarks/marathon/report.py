"""The figures of finished runs: as tables, and against their targets.

"Question lost" counts answered calls that lacked the latest user message. "Billed" prices the reused prefix at
`CACHED_PRICE`, and includes hidden rounds. A refused request is not billed.
"""

from collections.abc import Iterator, Mapping
from statistics import median

from .agent import STORE_BOUND
from .strategies import STRATEGIES
from .wires import Json

Runs = Mapping[tuple[str, str], list[Json]]  # by strategy and wire
CACHED_PRICE = 0.1


def billed(record: Json) -> float:
    return record["tokens"] - (1 - CACHED_PRICE) * record["cached"]


def _total(run: list[Json], key: str) -> int:
    return sum(record.get(key, 0) for record in run)


def _reuse(run: list[Json]) -> float:
    return _total(run, "cached") / _total(run, "tokens")


def _facts(run: list[Json]) -> tuple[int, int]:
    return _total(run, "recalled"), sum("recalled" in record for record in run)


def cpu_ms(run: list[Json], share: float) -> float:
    """The median of the twentieth of the rounds that ends at this share of the run."""
    rounds = len(run) - _facts(run)[1]
    return 1000 * median(r["cpu"] for r in run[int(rounds * (share - 0.05)) : int(rounds * share)] if r["cpu"])


def tables(runs: Runs) -> Iterator[str]:
    yield "| Strategy | Wire | Failed calls | Refusals | Question lost | Prefix reuse | Input | Billed | Facts |"
    yield "|---|---|--:|--:|--:|--:|--:|--:|--:|"
    for (name, wire), run in runs.items():
        yield (
            f"| {STRATEGIES[name].label} | {wire} | {_total(run, 'failed'):,} | {_total(run, 'refusals'):,}"
            f" | {_total(run, 'blind'):,} | {_reuse(run):.1%} | {_total(run, 'tokens') / 1e6:.1f} M"
            f" | {sum(map(billed, run)) / 1e6:.1f} M | {'{}/{}'.format(*_facts(run))} |"
        )
    yield "\n| Strategy | Wire | CPU ms at 1/4 | at 1/2 | at the end | Peak MiB of a call | Store MiB |"
    yield "|---|---|--:|--:|--:|--:|--:|"
    for (name, wire), run in runs.items():
        if STRATEGIES[name].guard is not None:
            times = " | ".join(f"{cpu_ms(run, share):.0f}" for share in (0.25, 0.5, 1))
            memory, store = (max(record.get(key, 0) for record in run) / 2**20 for key in ("memory", "store"))
            yield f"| {STRATEGIES[name].label} | {wire} | {times} | {memory:.1f} | {store:.1f} |"


def missed(runs: Runs) -> Iterator[str]:
    for (name, wire), run in runs.items():
        if (options := STRATEGIES[name].guard) is None:
            continue
        found, planted = _facts(run)
        targets = {
            "no failed call": not _total(run, "failed"),
            "no question lost": not _total(run, "blind"),
            "at most 4 refusals": _total(run, "refusals") <= 4,
            "at least 95% prefix reuse": _reuse(run) >= 0.95,
            "every fact reachable": found == planted or not options.get("compress"),
            # Linear growth gives 4.4 at most, and quadratic growth 19.
            "linear CPU time": cpu_ms(run, 1) <= 5.5 * cpu_ms(run, 0.25),
            "the store within its bound": max(record["store"] for record in run) <= STORE_BOUND,
        }
        yield from (f"{name} on {wire} misses: {target}" for target, met in targets.items() if not met)
