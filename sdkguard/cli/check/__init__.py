"""`sdkguard check`: the rules on saved conversations."""

import argparse
import os
import sys
import time
from dataclasses import replace
from functools import partial

from sdkguard.api.checks import checked
from sdkguard.api.offline import wire_mismatch
from sdkguard.cli.arguments import guard_options
from sdkguard.cli.check.conversation import Conversation, Unread
from sdkguard.cli.check.documents import Document, Piece, Text, pieces_in
from sdkguard.cli.check.files import Opened, members_of, opened
from sdkguard.cli.check.formats.converted import NOT_KEPT
from sdkguard.cli.check.formats.unread import first_gap, why_unread
from sdkguard.cli.check.limits import BadInput, Nothing
from sdkguard.cli.check.repairs import Repairs, repairs
from sdkguard.cli.check.report import ForPeople, ForScripts, Found, History, Place, Report, Target, index_of
from sdkguard.cli.check.rows import why_mixed
from sdkguard.cli.check.search import Search
from sdkguard.cli.check.tally import Tally
from sdkguard.cli.check.transcripts import model_ending
from sdkguard.cli.terminal import Failure, Terminal, counted, visible
from sdkguard.config.options import Options
from sdkguard.config.switch import switched_off
from sdkguard.events.event import GUARD_ERROR
from sdkguard.rules import ADDING_AT_THE_END
from sdkguard.rules.hosts.names import SHORT_NAMES, host_name
from sdkguard.state.route import Route
from sdkguard.wires import WIRES
from sdkguard.wires.view import Unreadable

PROGRESS_EVERY = 0.25  # seconds
_NOTHING = (
    "found no conversation: expected a request body or a list of messages, as JSON, JSON Lines, a Python repr or a"
    " vcrpy cassette"
)
_ADDS_TO_THE_END = (
    "this conversation ends on the model's turn, and --fix changes its end. If it is a finished transcript, such as a"
    " fine-tuning example, pass --transcripts"
)
_MAKES_UP_A_CALL = (
    "--fix makes up the model's call for a result that has none, and a fine-tune would learn that call. To remove such"
    " results instead, pass --unpaired drop"
)


def main(args: argparse.Namespace) -> int:
    if switched_off():
        raise Failure("SDKGUARD=off is set, so no rule would run. Unset it and try again.")
    if args.fix and (len(args.files) > 1 or _is_folder(args.files[0])):
        raise Failure("--fix writes to standard output, so it takes one file")
    checker = Checker(args)
    for path in args.files:
        if _is_folder(path):
            checker.folder(path)
        else:
            checker.file(path)
    checker.summarise()
    return 2 if checker.tally.errors else 1 if checker.tally.findings else 0


def _is_folder(path: str) -> bool:
    return path != "-" and os.path.isdir(path)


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
        self.tally = Tally()
        self._args, self._options = args, Options(**checked(guard_options(args)))
        self._host = None if args.host is None else _host(args.host)
        self._out, self._progress = Terminal(sys.stderr if args.fix or args.json else sys.stdout), Terminal(sys.stderr)
        self._report: Report = ForScripts(strict=args.strict) if args.json else ForPeople(self._out)
        self._warned: set[str] = set()
        self._shown_at = time.monotonic()

    def folder(self, folder: str) -> None:
        before = self.tally.outcomes
        for path, is_wanted, fault in members_of(folder):
            if fault:
                self._error(Place(path), fault)
            elif is_wanted:
                self.file(path, in_folder=True)
            else:
                self.tally.pass_over("file", Place(path))
        if self.tally.outcomes == before:
            self._error(Place(folder), "found no conversation in this folder")

    def file(self, path: str, *, in_folder: bool = False) -> None:
        name, before, passed = "<stdin>" if path == "-" else path, self.tally.outcomes, Tally()
        try:
            with opened(path) as file:
                for piece in pieces_in(file.stream, warn=partial(self._warn_of, name) if self._args.fix else None):
                    self._write(piece, changed=self._piece(name, piece, passed))
                    self._show_progress(name, piece.line or 1, file)
            if self.tally.outcomes == before:
                raise Nothing(_NOTHING)
            self.tally.pass_over_all(passed)
        except BadInput as error:
            if in_folder and isinstance(error, Nothing):
                self.tally.pass_over("file", Place(name))
            else:
                self._error(Place(name, error.line, error.column), str(error))
        except BrokenPipeError:
            raise
        except OSError as error:
            self._error(Place(name), error.strerror or str(error))
        finally:
            self._progress.status()

    def _piece(self, name: str, piece: Piece, passed: Tally) -> bool:
        """Says whether it was changed."""
        for text in [piece] if isinstance(piece, Text) else piece.texts:
            self._text(name, text, passed)
        if isinstance(piece, Text):
            return False
        if piece.members and (why := why_mixed(piece.value, [piece.lead, *(text.source for text in piece.texts)])):
            self._error(Place(name, piece.line), why)
            return False
        search = Search(piece.value, self._args.wire)
        if not search.held:
            passed.pass_over("value", Place(name, piece.line))
        for held in search.held:
            place = Place(name, piece.line, None, held.place or None)
            if isinstance(held, Unread):
                self._error(place, held.why)
            else:
                self._conversation(place, held, piece)
        return search.write_back()

    def _text(self, name: str, text: Text, passed: Tally) -> None:
        if text.fault:
            self._error(Place(name, text.fault.line, text.fault.column), str(text.fault))
        elif text.whole_lines:
            passed.pass_over("line", Place(name, text.first_whole_line), text.whole_lines)
        self.tally.left_out_text |= self._args.fix and not (text.is_kept or text.fault) and bool(text.source.strip())

    def _conversation(self, place: Place, conversation: Conversation, document: Document) -> None:
        body, model = conversation.body, self._args.model or conversation.model
        target = Target(conversation.wire, self._host or conversation.host(model), model or None)
        try:
            result, found = self._repairs(conversation, Route(WIRES[target.wire], target.host, model))
        except BadInput as error:
            self._error(place, str(error))
            return
        if conversation.borrowed:
            found = [each for each in found if (index_of(each.event) or 0) >= conversation.borrowed]
            result = result if found else body
        self.tally.count(found, has_model=bool(model))
        if found:
            self._progress.status()
            found.sort(key=lambda each: index_of(each.event) or 0)
            self._report.findings(place, target, History(body, conversation.origins), found)
            if not self._args.transcripts and _changes_the_end(conversation, found):
                self.tally.open_ends += 1
                if self._args.fix and not conversation.converted_from:
                    self._warn(place, _ADDS_TO_THE_END)
        if not self._args.fix or result is body:
            return
        if obstacle := document.read_only or conversation.put(result):
            self._error(place, f"--fix cannot write {obstacle} back, so this conversation is not repaired")
        elif self._args.transcripts and any("a stand-in call before" in event.message for event, _ in found):
            self._warn(place, _MAKES_UP_A_CALL)

    def _repairs(self, conversation: Conversation, route: Route) -> Repairs:
        """Raises `BadInput` unless the rules have read all of it."""
        body, gap, strict = conversation.body, conversation.gap, self._args.strict
        if mismatch := wire_mismatch(body, route.wire.name, "--wire {}"):
            raise BadInput(mismatch)
        unread = BadInput(why_unread(body.get(route.wire.key), gap.why)) if gap else None
        # The plain form translates what is foreign in a request, and that is a finding like any other.
        if unread and not (strict and conversation.may_be_translated):
            raise unread
        options = self._options
        if conversation.converted_from:
            options = replace(options, disable=options.disable | NOT_KEPT)
        try:
            is_transcript = self._args.transcripts or conversation.has_reply
            done = repairs(route, body, options, strict=strict, is_transcript=is_transcript)
        except (Unreadable, RecursionError) as error:
            cause = error if isinstance(error, Unreadable) else "it is nested too deeply"
            raise unread or BadInput(f"left the request as it is: {cause} (read as {route.wire.name})") from None
        if bug := next((event for event, _ in done.found if event.rule == GUARD_ERROR), None):
            raise BadInput(f"{bug.message} (read as {route.wire.name})")
        if unread and first_gap(route.wire, done.body):
            raise unread
        return done

    def _write(self, piece: Piece, *, changed: bool) -> None:
        if self._args.fix:
            self._progress.status()
            text = piece.written(changed)
            if sys.stdout.isatty():  # a log's own lines may hold anything
                text = "\n".join(map(visible, text.split("\n")))
            sys.stdout.buffer.write(text.encode(errors="surrogateescape"))

    def _error(self, place: Place, message: str) -> None:
        self.tally.errors += 1
        self._progress.status()
        self._report.error(place, message)

    def _warn_of(self, name: str, guess: BadInput) -> None:
        self._warn(Place(name, guess.line, guess.column), str(guess))

    def _warn(self, place: Place, message: str) -> None:
        """Only the first time."""
        if message not in self._warned:
            self._warned.add(message)
            self._progress.status()
            self._out.line(f"{place}: warning: {message}")

    def _show_progress(self, name: str, line: int, file: Opened) -> None:
        if self._progress.live and (now := time.monotonic()) - self._shown_at >= PROGRESS_EVERY:
            self._shown_at = now
            size = os.path.getsize(name) if os.path.isfile(name) else 0
            share = f" ({min(file.stored.tell() / size, 1):.0%})" if size else ""
            self._progress.status(f"{name}: line {line:,}{share}, {counted(self.tally.findings, 'finding')}")

    def summarise(self) -> None:
        if isinstance(self._report, ForPeople):
            self._report.sum_up()
        sys.stdout.flush()
        self.tally.show(self._out, strict=self._args.strict, in_full=self._args.json)


def _changes_the_end(conversation: Conversation, found: list[Found]) -> bool:
    adding = {index_of(event) for event, _ in found if event.rule in ADDING_AT_THE_END}
    wire = WIRES[conversation.wire]
    return bool(adding) and any(entry.origin in adding for entry in model_ending(wire, conversation.body))
