"""`sdkguard doctor`: what is installed, set and hooked, and whether the store answers."""

import argparse
import os
import platform
import sys
import warnings
from collections.abc import Iterator

from sdkguard import sdks
from sdkguard.cli.arguments import version_of
from sdkguard.cli.doctor.probes import bypass_rows
from sdkguard.cli.doctor.row import Row
from sdkguard.cli.doctor.settings import setting_rows
from sdkguard.cli.doctor.store import store_row
from sdkguard.cli.terminal import BOLD, DIM, GREEN, RED, YELLOW, Styled, Terminal, counted
from sdkguard.config.switch import switched_off, variable
from sdkguard.sdks import fast, patching

_SDKS = {"openai": "openai", "google-genai": "google.genai"}
_EXTRAS = {"redis": "a Redis store", "opentelemetry-api": "spans and counters", "pyyaml": "checking cassettes"}
_SEAMS = {
    "openai": "openai requests",
    "google": "google-genai requests",
    "interactions": "google-genai Interactions",
    "google_inputs": "google-genai arguments",
}


def main(args: argparse.Namespace) -> int:
    with warnings.catch_warnings(action="ignore"):  # a seam that is off warns, and has its row here
        faults = {package: patching.absence(module) for package, module in _SDKS.items() if version_of(package)}
        usable = [package for package, fault in faults.items() if not fault]
        sections = {
            "Versions": list(_versions(faults)),
            "Settings": list(setting_rows()),
            "Seams": list(_seams(usable)),
            "Fast paths": list(_fast_paths(usable)),
            "Store": [store_row(args.store or variable("SDKGUARD_STORE") or None)],
        }
    out, rows = Terminal(sys.stdout), [row for section in sections.values() for row in section]
    width = max(len(row.subject) for row in rows)
    for title, section in sections.items():
        if section:
            out.line(Styled(title, BOLD))
            for row in section:
                lead = f"  {row.subject:<{width}}  ", Styled(row.state, row.style)
                if row.detail:
                    out.paragraph(row.detail, *lead, "  ", style=DIM)
                else:
                    out.line(*lead)
            out.line()
    problems = sum(row.style == RED for row in rows)
    out.line(f"{counted(problems, 'problem')}." if problems else "No problems.")
    return 1 if problems else 0


def _versions(faults: dict[str, str | None]) -> Iterator[Row]:
    yield Row("sdkguard", version_of("sdkguard") or "unknown")
    yield Row("Python", platform.python_version(), detail=sys.executable)
    yield Row("wrapt", version_of("wrapt") or "unknown")
    for package in _SDKS:
        version = version_of(package)
        if version is None:
            yield Row(package, "not installed", DIM)
        elif faults[package]:
            yield Row(package, version, RED, f"cannot be used: {faults[package]}")
        else:
            yield Row(package, version)
    for package, use in _EXTRAS.items():
        version = version_of(package)
        yield Row(package, version) if version else Row(package, "not installed", DIM, f"only needed for {use}")


def _seams(usable: list[str]) -> Iterator[Row]:
    if switched_off():
        yield Row("all", "off", RED, f"SDKGUARD={os.environ['SDKGUARD']} is set, so only required rules run")
    elif not usable:
        yield Row("all", "off", RED, "there is no SDK to guard here: pip install openai google-genai")
    else:
        faults = {seam: fault for seam, fault in sdks.status().items() if _package(seam) in usable}
        yield from (_seam(seam, fault) for seam, fault in faults.items())
        yield from bypass_rows([seam for seam in ("openai", "google") if seam in faults and not faults[seam]])


def _seam(seam: str, fault: str | None) -> Row:
    subject = _SEAMS.get(seam, seam)
    if fault is None:
        return Row(subject, "active", GREEN)
    # Releases with an older Interactions API are supported, without that wire.
    expected = seam == "interactions" and seam not in patching.status
    return Row(subject, "off", YELLOW if expected else RED, f"{fault}, so these calls go out unguarded")


def _package(seam_or_wire: str) -> str:
    return "openai" if seam_or_wire.startswith("openai") else "google-genai"


def _fast_paths(usable: list[str]) -> Iterator[Row]:
    """One that is off costs only time, so it is no problem."""
    for wire, fault in fast.status().items():
        if _package(wire) in usable and not switched_off():
            yield Row(wire, "off", YELLOW, fault) if fault else Row(wire, "active", GREEN)
