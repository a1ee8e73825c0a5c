"""The commands and their flags. Each command is the `main` of the module with its name."""

import argparse
import re
from typing import Any, NoReturn

from sdkguard.api.checks import OptionKwargs, checked
from sdkguard.api.environment import rule_names
from sdkguard.cli.terminal import Failure, visible
from sdkguard.wires import WIRES

_STORE = "sqlite:///path or redis://host"


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        # argparse quotes the arguments that it rejects, and a store's URL may hold a password.
        super().error(visible(re.sub(r"://\S+", "://...", message)))


class _Version(argparse.Action):
    def __call__(self, parser: argparse.ArgumentParser, *args: Any, **kwargs: Any) -> NoReturn:
        print("sdkguard", version_of("sdkguard") or "(not installed)")
        parser.exit()


def version_of(package: str) -> str | None:
    from importlib import metadata

    try:
        return metadata.version(package)
    except metadata.PackageNotFoundError:
        return None


def parser() -> argparse.ArgumentParser:
    top = _Parser(prog="sdkguard", description="Keeps conversations with OpenAI and Gemini valid.")
    top.add_argument("--version", action=_Version, nargs=0, help="show the version and exit")
    commands = top.add_subparsers(dest="command", metavar="COMMAND")

    def command(name: str, does: str, **more: Any) -> argparse.ArgumentParser:
        return commands.add_parser(name, help=does, description=f"{does[0].upper()}{does[1:]}.", **more)

    command("demo", "watch stuck conversations fail bare and succeed guarded, with no key")

    explain = command("explain", "say what a provider's error or a rule means, and what the guard does about it")
    explain.add_argument("text", nargs="*", metavar="TEXT", help="an error or a rule's name (default: standard input)")
    explain.add_argument("--list", action="store_true", help="list the rules")

    check = command(
        "check", "find the faults in saved conversations", epilog="Exit status: 0 clean, 1 findings, 2 unreadable."
    )
    check.add_argument(
        "files", nargs="+", metavar="FILE", help="JSON, a log, a repr or a cassette, also as .gz; a folder; - is stdin"
    )
    check.add_argument(
        "--host", help="a host, a base URL or a name such as openrouter (default: the saved URL, else OpenAI or Google)"
    )
    check.add_argument("--model", help="the model that they go to (default: the saved one)")
    check.add_argument("--wire", choices=list(WIRES), help="their protocol (default: detected)")
    check.add_argument(
        "--strict", action="store_true", help="also find what the strictest hosts and chat templates would refuse"
    )
    check.add_argument(
        "--transcripts", action="store_true", help="let them end on the model's turn, as fine-tuning examples do"
    )
    output = check.add_mutually_exclusive_group()
    output.add_argument("--fix", action="store_true", help="write the repaired input to stdout; FILE is not touched")
    output.add_argument("--json", action="store_true", help="write each finding as a line of JSON")
    _repair_options(check)

    run = command(
        "run", "run a Python program guarded, with no change to its code", usage="%(prog)s [options] -- COMMAND..."
    )
    run.add_argument("program", nargs=argparse.REMAINDER, metavar="COMMAND", help="such as: python app.py")
    run.add_argument("--mode", choices=["repair", "report", "raise"], help="report changes nothing (default: repair)")
    _repair_options(run)
    run.add_argument("--compress", action="store_true", default=None, help="let the model manage its own context")
    run.add_argument("--scope", help="the user or conversation that remembered state belongs to")
    run.add_argument("--store", metavar="URL", help=f"{_STORE} (default: each process's memory)")
    run.add_argument("--no-fast", dest="fast", action="store_false", default=None, help="turn the fast paths off")
    run.add_argument("-q", "--quiet", action="store_true", help="leave out the summary")

    doctor = command("doctor", "show the versions, the settings in force, the seams, and whether the store answers")
    doctor.add_argument("--store", metavar="URL", help=f"{_STORE} (default: SDKGUARD_STORE, else memory)")
    return top


def _repair_options(command: argparse.ArgumentParser) -> None:
    command.add_argument("--unpaired", choices=["fill", "drop"], help="what to do with half a call (default: fill)")
    for flag, which in (("--disable", "rules to leave out"), ("--enable", "rules to run that are off by default")):
        command.add_argument(flag, action="extend", type=rule_names, metavar="RULE[,RULE]", help=which)
    command.add_argument("--degrade", action="store_true", default=None, help="allow repairs that change the question")
    command.add_argument("--max-input-tokens", type=int, metavar="N", help="fit each request to this budget")


def guard_options(args: argparse.Namespace) -> dict[str, Any]:
    """The guard's options that were given as flags. All but the store are checked."""
    given = {
        name: value for name, value in vars(args).items() if name in OptionKwargs.__annotations__ and value is not None
    }
    try:
        checked({**given, "store": None})
    except (TypeError, ValueError) as error:
        raise Failure(re.sub("the rules are .*", "`sdkguard explain --list` names the rules", str(error))) from None
    return given
