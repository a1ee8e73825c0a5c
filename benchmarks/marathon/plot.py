"""One picture of the runs on Chat Completions."""

from itertools import accumulate
from pathlib import Path
from statistics import median

from matplotlib.figure import Figure

from .report import CACHED_PRICE, Runs, billed
from .strategies import STRATEGIES

_WIRE = "openai-chat"
_COLOURS = dict(zip(STRATEGIES, ("#0072b2", "#009e73", "#d55e00", "#e69f00", "#cc79a7", "#666666"), strict=True))
_SHOWN = 400  # rounds in which single cuts can be told apart
_BIN = 50


def draw(runs: Runs, window: int, path: Path) -> None:
    figure = Figure(figsize=(11, 6.8), layout="constrained")
    (size, cost), (cpu, memory) = axes = figure.subplots(2, 2)
    size.axhline(window / 1e3, color="black", linewidth=0.8, linestyle=":")
    size.annotate("window", (0, window / 1e3), (0, 3), textcoords="offset points", fontsize=9)
    for (name, wire), run in runs.items():
        if wire != _WIRE:
            continue
        strategy, colour = STRATEGIES[name], _COLOURS[name]
        failed = sum(record["failed"] for record in run)
        label = strategy.label + (f" ({failed:,} failed calls, not billed)" if failed else "")
        cost.plot([total / 1e6 for total in accumulate(map(billed, run))], color=colour, label=label)
        if name in ("guard", "compress", "sliding"):
            size.plot([record["size"] / 1e3 for record in run[:_SHOWN]], color=colour, linewidth=1.2)
        if strategy.guard is not None:
            starts = range(0, len(run) - _BIN + 1, _BIN)
            times = [1000 * median(r["cpu"] for r in run[at : at + _BIN] if r["cpu"]) for at in starts]
            cpu.plot([at + _BIN / 2 for at in starts], times, color=colour)
            peaks = {at: record["memory"] / 2**20 for at, record in enumerate(run) if "memory" in record}
            memory.plot(list(peaks), list(peaks.values()), color=colour)
            memory.plot([record["store"] / 2**20 for record in run], color=colour, linestyle="--")
    titles = (
        f"Request size in the first {_SHOWN} rounds, thousand tokens",
        f"Input billed so far, million tokens (cached ones at {CACHED_PRICE:.0%})",
        "CPU time of a guarded call, ms",
        "Peak memory of a guarded call, and the store (dashed), MiB",
    )
    for each, title in zip(axes.flat, titles, strict=True):
        each.set_title(title, loc="left", fontsize=11)
        each.set(xlabel="round", ylim=(0, None))
        each.spines[["top", "right"]].set_visible(False)
    size.set_ylim(0, 1.1 * window / 1e3)
    figure.legend(loc="outside lower center", ncols=3, frameon=False)
    figure.suptitle("An agent that never trims, on Chat Completions (simulated provider, scripted model)")
    figure.savefig(path, dpi=100)
