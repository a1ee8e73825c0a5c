"""The `sdkguard` command."""

import importlib
import logging
import os
import sys
from collections.abc import Sequence

from sdkguard.cli.arguments import parser
from sdkguard.cli.terminal import Failure, Terminal


def main(argv: Sequence[str] | None = None) -> int:
    """Runs one command, and returns its exit status."""
    commands = parser()
    args = commands.parse_args(argv)
    if args.command is None:
        commands.print_help(sys.stderr)
        return 2
    log, quiet = logging.getLogger("sdkguard"), logging.NullHandler()
    log.addHandler(quiet)  # the commands show events themselves; without a handler, logging would repeat them
    try:
        status: int = importlib.import_module(f"{__name__}.{args.command}").main(args)
        sys.stdout.flush()
    except Failure as failure:
        Terminal(sys.stderr).line(f"sdkguard {args.command}: {failure}")
        return failure.status
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:  # as in `| head`; Python would complain again when it flushes at exit
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141
    finally:
        log.removeHandler(quiet)
    return status
