"""Finds which result answers which call, on any wire. It changes nothing: the pairing rules act on what it finds.

Ids recur across turns and are often absent, so results are matched step by step, never against one global set.
"""

from collections.abc import Sequence

from sdkguard.pairing.matcher import Matcher, is_answered_in_place
from sdkguard.pairing.steps import Pairing, Placed, Step, steps_of
from sdkguard.regular import Regular
from sdkguard.view import Entry
from sdkguard.wires.base import Wire

__all__ = ["Pairing", "Placed", "Step", "pair"]


def pair(wire: Wire, entries: Sequence[Entry], on_server: bool) -> Pairing:
    if type(entries) is Regular:
        return Pairing()
    unusual = steps_of(wire, entries, every=False)
    if all(is_answered_in_place(wire, entries, step) for step in unusual):
        return Pairing(unusual)
    # A step that looks sound may hold a filler, or the first result of a call that has a second.
    return Matcher(wire, entries, on_server).match(steps_of(wire, entries, every=True))
