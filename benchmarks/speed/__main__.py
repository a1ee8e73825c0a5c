"""Prints the speed tables of docs/benchmarks.md and draws their plot. Start it with benchmarks/speed/run."""

import argparse
import os
import platform
import re
from collections.abc import Iterable, Iterator, Sequence
from importlib.metadata import version
from pathlib import Path

from . import measure, plot
from .contenders import BARE, GUARD, LANGCHAIN, LITELLM, SLOW, TURNSAFE
from .traffic import AGENT, ANSWER, CHAT, CHUNKS, GEMINI, LOCAL_STREAM, OBJECTS, RESPONSES, STREAM, THINKING, Case

DOCS = Path(__file__).resolve().parents[2] / "docs"
SIZES = (3, 100, 1000, 10_000)
PEERS = (LANGCHAIN, LITELLM, TURNSAFE)
ROWS = (
    *((wire, ANSWER) for wire in (CHAT, RESPONSES, GEMINI, OBJECTS)),
    *((wire, AGENT) for wire in (CHAT, RESPONSES, OBJECTS)),
    (RESPONSES, THINKING),
)
# Each kind of chunk: its row's title, and the most that it may cost.
STREAMS = {STREAM: ("text", 1.15), LOCAL_STREAM: ("text, with tools declared on a local host", 1.25)}
START, END = "<!-- benchmark -->\n", "<!-- end of benchmark -->\n"


def table(title: str, head: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    lines = [head, ["---", *["---:"] * (len(head) - 1)], *rows]
    return f"{title}\n\n" + "".join(f"| {' | '.join(line)} |\n" for line in lines)


def figure(value: float) -> str:
    return f"{value:,.{0 if value >= 20 else 1 if value >= 2 else 2}f}"


def against_bare(timings: dict[str, measure.Timing], unit: str = "ms", scale: float = 1000) -> str:
    return f"**{timings[GUARD].ratio:.2f}** of {figure(timings[BARE].seconds * scale)} {unit}"


def calls(field: measure.Field) -> Iterator[str]:
    def names(wire: str, kind: str) -> tuple[str, ...]:
        return (BARE, GUARD, SLOW, *PEERS) if wire == CHAT and kind in (ANSWER, STREAM) else (BARE, GUARD)

    whole = {row: {size: field.calls(Case(*row, size), names(*row)) for size in SIZES} for row in ROWS}
    sizes = [f"{size:,} items" for size in SIZES]
    rows = [[f"{wire}: {kind}", *map(against_bare, by_size.values())] for (wire, kind), by_size in whole.items()]
    yield table("### A call, as a share of the bare SDK's time", ["", *sizes], rows)

    wires = (CHAT, RESPONSES, GEMINI)
    streams = {(wire, kind): field.calls(Case(wire, kind, 1), names(wire, kind)) for kind in STREAMS for wire in wires}
    rows = [
        [title, *(against_bare(streams[wire, kind], "µs", 1e6 / CHUNKS) for wire in wires), f"{limit:.2f}"]
        for kind, (title, limit) in STREAMS.items()
    ]
    yield table("### A streamed chunk", ["", CHAT, RESPONSES, "Gemini", "limit"], rows)

    columns = [*whole[CHAT, ANSWER].values(), streams[CHAT, STREAM]]
    rows = [[name, *(f"{each[name].ratio:.2f}" for each in columns)] for name in names(CHAT, ANSWER)[1:]]
    yield table(
        "### Beside other libraries: a Chat Completions answer, over the bare SDK", ["", *sizes, "a chunk"], rows
    )

    panels = {wire: whole[wire, ANSWER] for wire in wires}
    for timings in panels[CHAT].values():
        del timings[SLOW]
    plot.draw(panels, DOCS / "img" / "speed.svg")


def repairs(field: measure.Field) -> Iterator[str]:
    names, rows = (GUARD, LITELLM, TURNSAFE), []
    for broken in (False, True):
        work = {f"{name}#{size}": ("repair", size, broken) for name in names for size in (1000, 10_000)}
        timings = field.race(work, 2)
        for name in names:
            small, large = (timings[f"{name}#{size}"].seconds for size in (1000, 10_000))
            times, growth = [f"{figure(seconds * 1000)} ms" for seconds in (small, large)], f"{large / small:.1f}×"
            rows.append([f"{name}: {'1% of messages lost' if broken else 'valid'}", *times, growth])
    yield table("### `repair`, with no client", ["", "1,000 messages", "10,000 messages", "growth"], rows)


def weight() -> Iterator[str]:
    rows = []
    for wire in (CHAT, RESPONSES, GEMINI):
        (bare, body), (ours, _) = (measure.memory(name, Case(wire, AGENT, 4000, 1500)) for name in (BARE, GUARD))
        rows.append([wire, *(f"{size / 2**20:.0f} MiB" for size in (body, bare, ours))])
    yield table("### Rise in peak memory during an agent turn", ["", "body", BARE, GUARD], rows)
    cells = [f"{figure(seconds * 1000)} ms" for seconds in measure.imports()]
    yield table("### Starting up", ["", "`import sdkguard`", "the first `install()`"], [["beyond wrapt", *cells]])


def setting() -> str:
    cpu = Path("/proc/cpuinfo")
    model = re.search(r"model name\s*: (.*)", cpu.read_text()) if cpu.exists() else None
    packages = ", ".join(
        f"{p} {version(p)}" for p in ("openai", "google-genai", "langchain-openai", "litellm", "turnsafe")
    )
    return (
        f"Measured on {model[1] if model else platform.machine()}, {os.cpu_count()} cores, load average"
        f" {os.getloadavg()[1]:.1f}, Python {platform.python_version()}, with\n{packages}.\n"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--write", action="store_true", help="also put the tables into docs/benchmarks.md")
    arguments, field, sections = parser.parse_args(), measure.Field(), []
    for part in (calls(field), repairs(field), weight()):
        for section in part:
            print(section, flush=True)
            sections.append(section)
    sections.append(setting())
    print(sections[-1])
    for worker in field.values():
        worker.stop()
    if arguments.write:
        page = DOCS / "benchmarks.md"
        before, _, rest = page.read_text(encoding="utf-8").partition(START)
        page.write_text(before + START + "\n" + "\n".join(sections) + "\n" + END + rest.partition(END)[2], "utf-8")


if __name__ == "__main__":
    main()
