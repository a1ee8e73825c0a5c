import io
import json
import sys
from typing import NamedTuple

import pytest

from sdkguard.cli import main


class Screen(io.TextIOWrapper):
    def __init__(self, tty, encoding):
        super().__init__(io.BytesIO(), encoding, newline="", write_through=True)
        self._tty = tty

    def isatty(self):
        return self._tty

    def text(self):
        return self.buffer.getvalue().decode(self.encoding, "surrogateescape")


class Outcome(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def said(self):
        """Both streams, unwrapped."""
        return " ".join((self.out + self.err).split())

    @property
    def records(self):
        return [json.loads(line) for line in self.out.splitlines()]


@pytest.fixture
def cli(monkeypatch):
    """Runs the command in this process."""
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setenv("COLUMNS", "100")
    monkeypatch.delenv("NO_COLOR", raising=False)

    def run(*argv, stdin=b"", tty=False, encoding="utf-8"):
        out, err = Screen(tty, encoding), Screen(tty, encoding)
        data = stdin.encode() if isinstance(stdin, str) else stdin
        with monkeypatch.context() as patch:
            patch.setattr(sys, "stdin", io.TextIOWrapper(io.BufferedReader(io.BytesIO(data))))
            patch.setattr(sys, "stdout", out)
            patch.setattr(sys, "stderr", err)
            try:
                status = main([str(argument) for argument in argv])
            except SystemExit as ending:
                status = ending.code
        return Outcome(status, out.text(), err.text())

    return run
