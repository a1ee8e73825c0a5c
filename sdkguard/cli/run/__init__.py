"""`sdkguard run`: guards a program and its child processes through PYTHONPATH and `boot/sitecustomize.py`."""

import argparse
import contextlib
import json
import os
import sys
import tempfile
from pathlib import Path
from typing import Any

import wrapt

import sdkguard
from sdkguard.cli.arguments import guard_options
from sdkguard.cli.run.child import end_like, wait_for
from sdkguard.cli.run.summary import summarise
from sdkguard.cli.terminal import Failure, Terminal
from sdkguard.config.switch import switched_off
from sdkguard.state.stores import open_store

_SQLITE = "sqlite:///"


def main(args: argparse.Namespace) -> int:
    command = args.program[1:] if args.program[:1] == ["--"] else args.program
    if not command:
        raise Failure("give the command to run, as in: sdkguard run -- python app.py")
    options = guard_options(args)
    if args.store is not None:
        options["store"] = _for_children(args.store)
    with tempfile.TemporaryDirectory(prefix="sdkguard-", ignore_cleanup_errors=True) as folder:
        notes = Path(folder, "notes")
        notes.touch()
        status = wait_for(command, _environment(options, str(notes)))
        if not args.quiet:
            # A closed terminal, or a program that empties the temporary folder, must not cost the exit status.
            with contextlib.suppress(OSError), notes.open(encoding="utf-8", errors="replace") as lines:
                summarise(lines, Terminal(sys.stderr))
    return end_like(status)


def _for_children(url: str) -> str:
    try:
        open_store(url)
    except ValueError as error:
        raise Failure(str(error)) from None
    except ImportError:
        pass  # it is the program's environment that needs redis, and the program says so if it lacks it
    if url.startswith(_SQLITE):  # one file for all, wherever they change directory to
        return _SQLITE + os.path.abspath(os.path.expanduser(url.removeprefix(_SQLITE)))
    return url


def _environment(options: dict[str, Any], notes: str) -> dict[str, str]:
    lend = {module.__name__: str(Path(str(module.__file__)).parents[1]) for module in (sdkguard, wrapt)}
    path = [str(Path(__file__).with_name("boot")), os.environ.get("PYTHONPATH")]
    # The switch also holds in a program that gives its own options to `wrap` or `install`.
    switch = {"SDKGUARD": options["mode"]} if "mode" in options and not switched_off() else {}
    return {
        **os.environ,
        **switch,
        "PYTHONPATH": os.pathsep.join(filter(None, path)),
        "SDKGUARD_RUN_NOTES": notes,
        "SDKGUARD_RUN_SETTINGS": json.dumps({"options": options, "lend": lend}),
    }
