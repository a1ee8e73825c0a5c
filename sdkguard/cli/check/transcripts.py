"""`check --transcripts`: a conversation that is over may end on the model's turn, even on its calls."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile

from sdkguard.config.options import Options
from sdkguard.events.reporter import Reporter
from sdkguard.flow.dry_call import DryCall
from sdkguard.flow.side_call import fill_earlier_calls
from sdkguard.history.request import Request
from sdkguard.rules import ADDING_AT_THE_END
from sdkguard.rules.pairing import call_without_result
from sdkguard.state.lessons import Details
from sdkguard.state.route import Route
from sdkguard.wires.base import Wire
from sdkguard.wires.view import Entry, Json


class Transcript(DryCall):
    """Adds nothing at the end. Calls before the last turn get their results as usual."""

    def __init__(self, route: Route, body: Json, options: Options, reporter: Reporter | None = None) -> None:
        has_open_calls = any(entry.calls for entry in _last_turn(route.wire, route.wire.entries(body)))
        self._fills = has_open_calls and call_without_result.name not in options.disable
        adding = {name for name in ADDING_AT_THE_END if has_open_calls or name != call_without_result.name}
        super().__init__(route, body, replace(options, disable=options.disable | adding), reporter)

    def build(self, more: Details | None = None) -> Request:
        request = super().build(more)
        if self._fills:
            open_calls = {call for entry in _last_turn(request.wire, request.entries) for call in entry.calls}
            fill_earlier_calls(request, self.call.reporter, stays_open=lambda _, call: call in open_calls)
        return request


def model_ending(wire: Wire, body: Json) -> list[Entry]:
    """The model's reply at the end of the history, if it ends on one."""
    ending = list(takewhile(lambda entry: entry.role == "model", reversed(wire.entries(body))))
    return ending if wire.joined else ending[:1]


def _last_turn(wire: Wire, entries: Sequence[Entry]) -> list[Entry]:
    """The model's last entries, back to its last words: if it spoke after a call, that call's result is missing."""
    found: list[Entry] = []
    for entry in reversed(entries):
        if entry.role != "model":
            break
        found.append(entry)
        if not wire.joined or (not entry.calls and wire.text(entry.item) and wire.content.ends_in_speech(entry.item)):
            break
    return found
