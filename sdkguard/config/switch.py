"""The environment variable `SDKGUARD`. It is read on every call, so it can be changed in a running process."""

import os
import warnings

from sdkguard.events.reporter import log

_KEY = b"SDKGUARD" if os.supports_bytes_environ else "SDKGUARD"
_MEANINGS = {
    **{mode: mode for mode in ("repair", "report", "raise")},
    **dict.fromkeys(("off", "0", "false"), "off"),
    **dict.fromkeys(("", "on", "1", "true")),  # the program's own mode holds
}
warned: set[str] = set()


def switch() -> str | None:
    """A mode or "off"; None if the variable leaves that to the program."""
    # For speed: `os.environ.get` raises and catches two exceptions for an unset name, and a call asks three times.
    if _KEY not in getattr(os.environ, "_data", (_KEY,)):
        return None
    if (value := _value()) not in _MEANINGS:
        warn_once(str(switch_fault()))
    return _MEANINGS.get(value)


def switched_off() -> bool:
    return switch() == "off"


def switch_fault() -> str | None:
    if _value() in _MEANINGS:
        return None
    return f"SDKGUARD={_value()!r} is ignored, so repairs are on by default: it must be report, raise, repair or off"


def _value() -> str:
    return variable("SDKGUARD").lower()


def variable(name: str) -> str:
    """Some readers of `.env` files leave the quotes in."""
    return os.environ.get(name, "").strip().strip("'\"")


def warn_once(fault: str) -> None:
    """A slip in the environment must not stop a program, not even one that turns warnings into errors."""
    if fault not in warned:
        warned.add(fault)
        try:
            warnings.warn(fault, RuntimeWarning, stacklevel=1)
        except RuntimeWarning:
            log.warning("sdkguard: %s", fault)
