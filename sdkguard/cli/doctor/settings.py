"""The options that the environment sets. What a program passes to `wrap` cannot be seen from here."""

from collections.abc import Iterator

from sdkguard.api.environment import VARIABLES, read_defaults
from sdkguard.cli.doctor.row import Row
from sdkguard.cli.terminal import DIM, RED
from sdkguard.config.options import Options
from sdkguard.config.switch import switch, switch_fault


def setting_rows() -> Iterator[Row]:
    defaults, mode = read_defaults(), switch()
    for option, variable in VARIABLES.items():
        if option == "mode" and mode:
            yield Row(option, mode, detail="from SDKGUARD, whatever the program passes")
        elif option in defaults.layer:
            yield Row(option, _shown(defaults.layer[option]), detail=f"from {variable}, unless the program sets it")
        else:
            yield Row(option, "Memory" if option == "store" else _shown(getattr(Options(), option)), DIM)
    for fault in filter(None, [switch_fault(), *defaults.faults]):
        yield Row("environment", "wrong", RED, fault)


def _shown(value: object) -> str:
    """Of a store only its kind, since a URL may hold a password."""
    if isinstance(value, frozenset):
        return ", ".join(sorted(value)) or "none"
    if value is None or isinstance(value, bool):
        return str(value).lower()
    return str(value) if isinstance(value, str | int) else type(value).__name__.removesuffix("Store")
