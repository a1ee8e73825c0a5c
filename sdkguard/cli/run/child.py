"""Runs a command as if it had been started directly: the same descriptors, signals and exit status."""

import contextlib
import os
import signal
import subprocess
from collections.abc import Mapping, Sequence

from sdkguard.cli.terminal import Failure


def _signals(*names: str) -> list[int]:
    return [getattr(signal, name) for name in names if hasattr(signal, name)]


_FROM_KEYS = _signals("SIGINT", "SIGQUIT", "SIGBREAK")
_PASSED_ON = _FROM_KEYS + _signals("SIGTERM", "SIGHUP", "SIGUSR1", "SIGUSR2", "SIGALRM")
_NO_CORE_DUMP = _signals("SIGINT", "SIGTERM", "SIGHUP", "SIGUSR1", "SIGUSR2", "SIGALRM", "SIGPIPE")


def wait_for(command: Sequence[str], environment: Mapping[str, str]) -> int:
    """Returns its exit status, or minus the signal that ended it."""
    child: subprocess.Popen[bytes] | None = None
    early: list[int] = []

    def pass_on(number: int, frame: object) -> None:
        if child is None:
            early.append(number)
        elif not (number in _FROM_KEYS and _in_foreground()):  # there the terminal has signalled the child too
            child.send_signal(number)

    with contextlib.ExitStack() as handlers:
        for number in _PASSED_ON:
            if signal.getsignal(number) != signal.SIG_IGN:  # under nohup, the child must inherit that
                handlers.callback(signal.signal, number, signal.signal(number, pass_on))
        try:
            child = subprocess.Popen(command, env=environment, close_fds=False)
        except OSError as error:
            hint = f"; try: sdkguard run -- python {command[0]}" if command[0].endswith(".py") else ""
            status = 127 if isinstance(error, FileNotFoundError) else 126  # as a shell does
            raise Failure(f"cannot run {command[0]}: {error.strerror}{hint}", status) from None
        for number in early:
            child.send_signal(number)
        while True:  # Python only handles a signal that lands just before a blocking call once that call returns
            with contextlib.suppress(subprocess.TimeoutExpired):
                return child.wait(timeout=1)


def end_like(status: int) -> int:
    """Dies of the child's signal, since shells and supervisors tell that from an exit. Else returns the status."""
    if -status in _NO_CORE_DUMP:
        signal.signal(-status, signal.SIG_DFL)
        signal.raise_signal(-status)
    return status if status >= 0 else 128 - status


def _in_foreground() -> bool:
    if os.name == "nt":
        return True
    try:
        with open("/dev/tty", "rb", buffering=0) as terminal:
            return os.tcgetpgrp(terminal.fileno()) == os.getpgrp()
    except OSError:
        return False
