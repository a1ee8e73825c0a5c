"""Finds which result answers which call, on any wire. It changes nothing: the pairing rules act on what it finds.

Ids recur across turns and are often absent, so results are matched step by step, never against one global set.
"""

from collections.abc import Sequence

from sdkguard.history.pairing.matcher import Matcher, match_in_place, match_in_step
from sdkguard.history.pairing.steps import Pairing, Placed, Step, steps_of
from sdkguard.history.well_formed import WellFormed
from sdkguard.wires.base import Wire
from sdkguard.wires.placeholders import is_filler
from sdkguard.wires.view import Call, Entry, Result, spans

__all__ = ["Pairing", "Placed", "Step", "calls_by_result", "match_in_step", "pair"]


def pair(wire: Wire, entries: Sequence[Entry], on_server: bool) -> Pairing:
    if type(entries) is WellFormed:
        return Pairing()
    steps = steps_of(wire, entries)
    strays = sum(match_in_place(wire, entries, step) for step in steps)
    if not strays and all(c in step.answers or not wire.needs_result(c) for step in steps for c in step.calls):
        return Pairing(steps)
    if strays:
        # A step that looks sound may hold the filler that a stray replaces, or the first result of its call.
        ids = {placed.result.id for step in steps for placed in step.results(entries) if placed.result.id}
        concerned = {at for at, entry in enumerate(entries) for r in entry.results if r.id in ids or is_filler(r)}
        steps = steps_of(wire, entries, also=concerned)
    return Matcher(wire, entries, on_server).match([Step(s.start, s.end, s.stop, s.calls) for s in steps])


def calls_by_result(wire: Wire, entries: Sequence[Entry], pairing: Pairing) -> dict[Result, Call]:
    """The call of every result that has one, also in the steps that `pairing` leaves out as sound."""
    calls = {placed.result: call for step in pairing.steps for call, placed in step.answers.items()}
    listed = {step.start for step in pairing.steps}
    entries = list(entries)  # a `WellFormed` is slow to index
    for start, end in spans(entries, wire.joined):
        if start not in listed and (made := [call for entry in entries[start:end] for call in entry.calls]):
            results = (result for at in range(end, len(entries)) for result in entries[at].results)
            calls.update((result, call) for call, result in zip(made, results, strict=False))
    further = [*pairing.repeats, *pairing.fillers.items()]
    return calls | {other.result: calls[first.result] for first, other in further if first.result in calls}
