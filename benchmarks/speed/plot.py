"""The manual's plot: CPU time of a call against the length of its history."""

from pathlib import Path

from .contenders import BARE, GUARD
from .measure import Timing


def draw(panels: dict[str, dict[int, dict[str, Timing]]], path: Path) -> None:
    import matplotlib

    matplotlib.use("svg")
    from matplotlib import pyplot

    pyplot.rcParams |= {"font.size": 9, "svg.fonttype": "none", "svg.hashsalt": "speed"}
    figure, axes = pyplot.subplots(1, len(panels), figsize=(10, 3.4), sharey=True, layout="constrained")
    for panel, (title, by_size) in zip(axes, panels.items(), strict=True):
        others = iter(("#e69f00", "#cc79a7", "#009e73"))
        for name in next(iter(by_size.values())):
            colour = {BARE: "#444444", GUARD: "#0072b2"}.get(name) or next(others)
            times = [timings[name].seconds * 1000 for timings in by_size.values()]
            width = 2.2 if name in (BARE, GUARD) else 1
            panel.loglog(list(by_size), times, "o-", color=colour, linewidth=width, markersize=3, label=name)
        panel.set(title=title, xlabel="items in the history")
        panel.set_xticks(list(by_size), [f"{size:,}" for size in by_size])
        panel.yaxis.set_major_formatter("{x:,g}")
        panel.minorticks_off()
        panel.grid(alpha=0.25)
        panel.spines[["top", "right"]].set_visible(False)
        panel.legend(frameon=False, loc="upper left")
    axes[0].set_ylabel("client CPU time of a call, ms")
    figure.savefig(path, facecolor="white", metadata={"Date": None})
