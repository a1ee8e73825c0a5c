"""The defaults that `SDKGUARD_*` variables give to the options that are plain values."""

import difflib
import os
from collections.abc import Callable, Collection, Iterator
from typing import Any, NamedTuple

from sdkguard.api.checks import checked, suggestion
from sdkguard.config import settings, switch
from sdkguard.rules import NAMES, OPTIONAL

PREFIX = "SDKGUARD_"
_HOW_TO_TURN_OFF = " (SDKGUARD=off turns the guard off)"
_FLAGS = dict.fromkeys(("1", "true", "yes", "on"), True) | dict.fromkeys(("0", "false", "no", "off"), False)


def rule_names(text: str) -> list[str]:
    return text.replace(",", " ").split()


def _flag(text: str) -> bool:
    if text.lower() not in _FLAGS:
        raise ValueError(f"it must be true or false (or 1, 0, yes, no, on, off), not {text!r}")
    return _FLAGS[text.lower()]


def _number(text: str) -> int:
    if not (text.isdecimal() and int(text)):
        raise ValueError(f"it must be a positive whole number, not {text!r}")
    return int(text)


READERS: dict[str, Callable[[str], Any]] = {
    "mode": str.lower,
    "unpaired": str.lower,
    "disable": rule_names,
    "enable": rule_names,
    "degrade": _flag,
    "max_input_tokens": _number,
    "compress": _flag,
    "scope": str,
    "store": str,
    "fast": _flag,
}
VARIABLES = {option: PREFIX + option.upper() for option in READERS}
_loaded: list[str | None] | None = None  # the values that `settings.defaults` were made of


class Defaults(NamedTuple):
    layer: settings.Layer
    faults: list[str]  # about the variables, or the rules in them, that were ignored


def load_defaults(layer: settings.Layer, other_rules: Collection[str]) -> None:
    """Every `wrap`, `install` and `using` calls this, so a `.env` file may be loaded after sdkguard is imported."""
    global _loaded
    values = list(map(os.environ.get, VARIABLES.values()))
    if values != _loaded:
        defaults = read_defaults([*other_rules, *(rule.name for rule in layer.get("rules", ()))])
        settings.defaults, _loaded = defaults.layer, values
        for fault in defaults.faults:
            switch.warn_once(fault)
    if "disable" in layer and (lost := settings.defaults.get("disable", frozenset()) - layer["disable"]):
        switch.warn_once(f"{VARIABLES['disable']} is only a default: the program's disable turns on {sorted(lost)}")


def read_defaults(own_rules: Collection[str] = ()) -> Defaults:
    layer: settings.Layer = {}
    faults = list(_misspelled())
    for option, variable in VARIABLES.items():
        if not (text := switch.variable(variable)):
            continue
        try:
            value = READERS[option](text)
            if READERS[option] is rule_names:
                # One slip must not cost the other names. An unknown one stays, since a later `wrap` may bring its rule.
                known = [*NAMES, *own_rules]
                faults += [_unknown_rule(variable, name, known) for name in value if name not in known]
                layer[option] = frozenset(value)
            else:
                layer |= checked({option: value})
        except (ValueError, ImportError, OSError) as error:
            faults.append(f"{variable} is ignored: {error}{_HOW_TO_TURN_OFF if option == 'mode' else ''}")
    return Defaults(layer, faults)


def _unknown_rule(variable: str, name: str, known: list[str]) -> str:
    optional = f"the rules that are off by default are {', '.join(OPTIONAL)}"
    allowed = optional if variable == VARIABLES["enable"] else "`sdkguard explain --list` names the built-in rules"
    return f"{variable} names the unknown rule {name!r}{suggestion(name, known)}; {allowed}"


def _misspelled() -> Iterator[str]:
    """Only near misses, since an application may have variables of its own with our prefix."""
    for variable in list(os.environ):
        if variable.startswith(PREFIX) and variable not in VARIABLES.values():
            for option in difflib.get_close_matches(variable.removeprefix(PREFIX).lower(), READERS, 1, 0.75):
                hint = _HOW_TO_TURN_OFF if option in ("enable", "disable") else ""
                yield f"{variable!r} is ignored: did you mean {VARIABLES[option]}?{hint}"
