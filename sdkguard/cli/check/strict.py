"""`check --strict`: a conversation in its plain form, with those repairs of it too that lose something."""

from collections.abc import Sequence
from typing import NamedTuple

from sdkguard.cli.check.report import IN_HISTORY
from sdkguard.config.options import Options
from sdkguard.events.event import Event, Finding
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


class Strict(NamedTuple):
    body: Json
    events: list[Event]  # beyond those for the route's own host


def strictly(route: Route, body: Json, options: Options) -> Strict:
    """A repair can uncover a fault for a rule that has had its turn, so the result is read again until it is plain."""
    events: list[Event] = []
    origins: list[int] = []  # for each item of `body`, its place in the given history. Empty while they are the same
    for number in range(_MOST_PASSES):
        dry = DryCall(route, body, options)
        usual = dry.build()
        details = _plain_form(usual, dry.call.reporter).details
        request = dry.build(details) if details else usual
        if request.body == usual.body:  # one repair may undo another
            request = usual
        known = set() if number else set(usual.findings)
        events += [Event(*_moved(each, origins)) for each in dict.fromkeys(request.findings) if each not in known]
        events += dry.call.reporter.events
        if request.body == body:
            break
        body, origins = request.body, [_origin(entry.origin, origins) for entry in request.entries]
    return Strict(body, events)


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


def _origin(index: int, origins: Sequence[int]) -> int:
    return origins[index] if index < len(origins) else index


def _moved(finding: Finding, origins: Sequence[int]) -> Finding:
    """The finding with its path in the given history."""
    if not (finding.path and (match := IN_HISTORY.match(finding.path))):
        return finding
    return finding._replace(path=finding.path.replace(match[1], str(_origin(int(match[1]), origins)), 1))
