"""Runs the rules on a saved conversation: those for its host, and with `--strict` those of the plain form too."""

from typing import NamedTuple

from sdkguard.cli.check.report import Found, moved, origin
from sdkguard.cli.check.transcripts import Transcript
from sdkguard.config.options import Options
from sdkguard.events.event import Event
from sdkguard.events.reporter import Reporter
from sdkguard.flow.dry_call import DryCall
from sdkguard.history.request import Request
from sdkguard.rules.clues import Clues
from sdkguard.rules.engine import on_wire
from sdkguard.rules.guess import Rung
from sdkguard.rules.ladder import Form, Ladder
from sdkguard.rules.refusal import Refusal
from sdkguard.state.route import Route
from sdkguard.wires.view import Json

_MOST_PASSES = 5


class Repairs(NamedTuple):
    body: Json
    found: list[Found]


def repairs(route: Route, body: Json, options: Options, *, strict: bool, is_transcript: bool) -> Repairs:
    kind = Transcript if is_transcript else DryCall
    dry = kind(route, body, options)
    request = dry.build()
    found = [Found(event, False) for event in (*(Event(*each) for each in request.findings), *dry.call.reporter.events)]
    if not strict:
        return Repairs(request.body, found)
    plain, more = _strictly(kind, route, body, options)
    return Repairs(plain, found + [Found(event, True) for event in more])


def _strictly(kind: type[DryCall], route: Route, body: Json, options: Options) -> tuple[Json, list[Event]]:
    """The plain form, with those repairs of it too that lose something, and the events beyond the host's own.

    A repair can uncover a fault for a rule that has had its turn, so the result is read again until it is plain.
    Where two plain forms conflict, the host and the model choose: parallel calls are split, but not for Gemini.
    """
    events: list[Event] = []
    origins: list[int] = []  # for each item of `body`, its place in the given history. Empty while they are the same
    for number in range(_MOST_PASSES):
        dry = kind(route, body, options)
        usual = dry.build()
        details = _plain_form(usual, dry.call.reporter).details
        request = dry.build(details) if details else usual
        if request.body == usual.body:  # one repair may undo another
            request = usual
        known = set() if number else set(usual.findings)
        events += [
            Event(*each._replace(path=moved(each.path, origins)))
            for each in dict.fromkeys(request.findings)
            if each not in known
        ]
        events += dry.call.reporter.events
        if request.body == body:
            break
        body, origins = request.body, [origin(entry.origin, origins) for entry in request.entries]
    return body, events


def _plain_form(request: Request, reporter: Reporter) -> Form:
    """The ladder lets a repair lose something if it is given as one to keep."""
    clues = Clues(Refusal(400, ""), request)
    plain = [
        (rule.name, detail)
        for rule in on_wire(request.wire.name)
        for guess in rule.guesses
        if guess.rung_for(request) is Rung.PLAIN
        for detail in guess.find(clues, request)
    ]
    return Ladder(request, clues, reporter, kept=plain).form(Rung.PLAIN)
