"""Draws demo.svg from the output of `sdkguard demo`. Run it again when that changes: python docs/img/demo.py"""

import contextlib
import io
import os
import re
from html import escape
from pathlib import Path

from sdkguard.cli import main

COLUMNS, CELL, ROW, MARGIN = 100, 8.4, 19, 20
PLAIN = 'fill="#d6dae0"'
STYLES = {
    "1": 'fill="#ffffff" font-weight="bold"',
    "2": 'fill="#939ca8"',
    "31": 'fill="#ff8a80"',
    "32": 'fill="#7ee787"',
    "36": 'fill="#79d0f2"',
}


class Screen(io.StringIO):
    def isatty(self) -> bool:
        return True


def output() -> str:
    os.environ.update(COLUMNS=str(COLUMNS), TERM="xterm", NO_COLOR="")
    with contextlib.redirect_stdout(Screen()) as screen:
        status = main(["demo"])
    if status:
        raise SystemExit(status)
    return screen.getvalue()


def drawn(line: str, y: int) -> str:
    """Each run of text is placed by its column, so that the layout does not depend on the viewer's font."""
    runs, column = [], 0
    for style, styled, plain in re.findall(r"\x1b\[(\d+)m(.*?)\x1b\[0m|([^\x1b]+)", line):
        text = styled or plain
        for run in re.finditer(r"\S+( \S+)*", text):
            x, length = MARGIN + (column + run.start()) * CELL, len(run[0]) * CELL
            look = STYLES[style] if style else PLAIN
            runs.append(f'<text x="{x:.1f}" y="{y}" textLength="{length:.1f}" {look}>{escape(run[0], False)}</text>\n')
        column += len(text)
    return "".join(runs)


def picture(printed: str) -> str:
    lines = ["$ \x1b[1msdkguard demo\x1b[0m", *printed.splitlines()]
    width, height = round(COLUMNS * CELL) + 2 * MARGIN, len(lines) * ROW + 2 * MARGIN
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}"'
        ' font-family="Menlo, Consolas, DejaVu Sans Mono, monospace" font-size="14">\n'
        "<title>The output of sdkguard demo</title>\n"
        f'<rect width="{width}" height="{height}" rx="8" fill="#161b22"/>\n'
        + "".join(drawn(line, MARGIN + 14 + number * ROW) for number, line in enumerate(lines))
        + "</svg>\n"
    )


if __name__ == "__main__":
    Path(__file__).with_suffix(".svg").write_text(picture(output()), encoding="utf-8")
