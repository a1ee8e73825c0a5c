"""`sdkguard check`: the rules on saved conversations."""

import argparse
import contextlib
import io
import os
import sys
import time
from collections import Counter
from collections.abc import Iterator
from functools import partial
from typing import cast

from sdkguard.api.checks import checked
from sdkguard.api.offline import repair, wire_mismatch
from sdkguard.cli.arguments import guard_options
from sdkguard.cli.check.conversations import Conversation, conversations_in
from sdkguard.cli.check.documents import Document, documents_in
from sdkguard.cli.check.limits import BadInput
from sdkguard.cli.check.report import ForPeople, ForScripts, Found, Place, Report, Target, index_of
from sdkguard.cli.check.strict import strictly
from sdkguard.cli.terminal import DIM, Failure, Styled, Terminal, counted
from sdkguard.config.options import Options
from sdkguard.config.switch import switched_off
from sdkguard.events.event import Event
from sdkguard.events.reporter import GUARD_ERROR
from sdkguard.flow.guard import UNREADABLE
from sdkguard.rules.hosts.names import SHORT_NAMES, host_name
from sdkguard.state.route import Route
from sdkguard.wires import WIRES
from sdkguard.wires.view import objects

PROGRESS_EVERY = 0.25  # seconds
_NOTHING = (
    "found no conversation: expected a request body or a list of messages, as JSON, JSON Lines, a Python repr or a"
    " vcrpy cassette"
)


def main(args: argparse.Namespace) -> int:
    if switched_off():
        raise Failure("SDKGUARD=off is set, so no rule would run. Unset it and try again.")
    if args.fix and len(args.files) > 1:
        raise Failure("--fix writes to standard output, so it takes one file")
    checker = Checker(args)
    for name in args.files:
        checker.file(name)
    if not args.json:
        checker.summarise()
    return 2 if checker.errors else 1 if checker.findings else 0


def _host(given: str) -> str:
    """An unknown word is likelier a slip than a host, and with it the check would pass over that host's faults."""
    if given.lower() not in SHORT_NAMES and not any(symbol in given for symbol in ".:/"):
        raise Failure(
            f"--host must be a host name such as api.openai.com, a base URL, or one of {', '.join(SHORT_NAMES)},"
            f" not {given[:60]!r}"
        )
    return host_name(given)


class Checker:
    def __init__(self, args: argparse.Namespace) -> None:
        self.checked = self.findings = self.errors = self._faulty = self._without_model = self._passed_over = 0
        self._strict_findings = 0
        self._args, self._options = args, guard_options(args)
        self._host = None if args.host is None else _host(args.host)
        self._out, self._progress = Terminal(sys.stderr if args.fix else sys.stdout), Terminal(sys.stderr)
        self._report: Report = ForScripts(strict=args.strict) if args.json else ForPeople(self._out)
        self._first_passed_over: Place | None = None
        self._shown_at = time.monotonic()

    def file(self, path: str) -> None:
        name = "<stdin>" if path == "-" else path
        try:
            with _opened(path) as stream:
                held: Counter[bool] = Counter()
                first: dict[bool, Place] = {}
                for document in documents_in(stream, warn=partial(self._warn, name) if self._args.fix else None):
                    held[holds := self._document(name, document)] += 1
                    first.setdefault(holds, Place(name, document.line))
                    self._show_progress(name, document.line or 1, stream)
            if not held[True]:
                raise BadInput(_NOTHING)
            self._passed_over += held[False]
            self._first_passed_over = self._first_passed_over or first.get(False)
        except BadInput as error:
            self._error(Place(name, error.line, error.column), str(error))
        except BrokenPipeError:
            raise
        except OSError as error:
            self._error(Place(name), error.strerror or str(error))
        finally:
            self._progress.status()

    def _document(self, name: str, document: Document) -> bool:
        """Says whether it held a conversation."""
        found = conversations_in(document.value, self._args.wire)
        try:
            changed = [self._conversation(Place(name, document.line, None, each.place or None), each) for each in found]
        except BadInput as error:
            raise BadInput(str(error), document.line) from None
        if self._args.fix:
            self._progress.status()
            sys.stdout.buffer.write(document.written(any(changed)).encode())
        return bool(changed)

    def _conversation(self, place: Place, conversation: Conversation) -> bool:
        """Says whether it was changed."""
        body, model = conversation.body, self._args.model or conversation.model
        target = Target(conversation.wire, self._host or conversation.host(model), model or None)
        if _is_anthropics(conversation):
            self._error(place, "these are messages of Anthropic's API, which sdkguard does not read")
            return False
        if mismatch := wire_mismatch(body, target.wire, "--wire {}"):
            self._error(place, mismatch)
            return False
        fixed = repair(body, target.wire, f"//{target.host}", target.model, **self._options)  # a saved host is no typo
        result, found = fixed.body, [Found(event, is_strict=False) for event in fixed.events]
        if self._args.strict and not _failure(found):
            route = Route(WIRES[target.wire], target.host, model)
            result, more = strictly(route, body, Options(**checked(self._options)))
            found += [Found(event, is_strict=True) for event in more]
        if failed := _failure(found):
            self._error(place, f"{failed.message} (read as {target.wire})")
            return False
        self.checked += 1
        self._without_model += not model
        if found:
            self._faulty += 1
            self.findings += len(found)
            self._strict_findings += sum(each.is_strict for each in found)
            self._progress.status()
            self._report.findings(place, target, body, sorted(found, key=lambda each: index_of(each.event) or 0))
        if result is not body:
            conversation.put(result)
        return result is not body

    def _error(self, place: Place, message: str) -> None:
        self.errors += 1
        self._progress.status()
        self._report.error(place, message)

    def _warn(self, name: str, guess: BadInput) -> None:
        self._progress.status()
        self._out.line(f"{Place(name, guess.line, guess.column)}: warning: {guess}")

    def _show_progress(self, name: str, line: int, stream: io.BufferedReader) -> None:
        if self._progress.live and (now := time.monotonic()) - self._shown_at >= PROGRESS_EVERY:
            self._shown_at = now
            size = os.path.getsize(name) if os.path.isfile(name) else 0
            share = f" ({min(stream.tell() / size, 1):.0%})" if size else ""
            self._progress.status(f"{name}: line {line:,}{share}, {counted(self.findings, 'finding')}")

    def summarise(self) -> None:
        if not self.checked:
            return
        out, total = self._out, counted(self.checked, "conversation")
        if self.findings:
            share = f"{self._faulty:,} of " if self._faulty < self.checked else ""
            out.line(f"{counted(self.findings, 'finding')} in {share}{total}. `sdkguard explain RULE` says more.")
        else:
            out.line(f"No findings in {total}{', but not all of the input could be read' if self.errors else ''}.")
        if self._strict_findings:
            out.line(f"{self._strict_findings:,} marked (strict): some hosts refuse that; this one is not known to.")
        if not self.findings and out.live:
            out.line(Styled("Some rules wait for the host's error. If you have one, try `sdkguard explain`.", DIM))
            if not self._args.strict:
                out.line(Styled("--strict shows what the strictest hosts and chat templates would refuse.", DIM))
        if self._passed_over:
            where = f"{'the first ' if self._passed_over > 1 else ''}at {self._first_passed_over}"
            out.line(f"Passed over {counted(self._passed_over, 'value')} that held no conversation, {where}.")
        if self._without_model:
            out.line("Some rules depend on the model, and the input does not name it: pass --model.")


def _failure(found: list[Found]) -> Event | None:
    return next((event for event, _ in found if event.rule in (UNREADABLE, GUARD_ERROR)), None)


@contextlib.contextmanager
def _opened(path: str) -> Iterator[io.BufferedReader]:
    if path != "-":
        with open(path, "rb") as stream:
            yield stream
    elif sys.stdin is None:
        raise BadInput("standard input is closed")
    else:
        yield cast(io.BufferedReader, sys.stdin.buffer)


def _is_anthropics(conversation: Conversation) -> bool:
    """They look like Chat Completions, and would pass as clean whatever their calls and results."""
    blocks = (block for item in objects(conversation.body.get("messages")) for block in objects(item.get("content")))
    return not conversation.url and any(block.get("type") in ("tool_use", "tool_result") for block in blocks)
