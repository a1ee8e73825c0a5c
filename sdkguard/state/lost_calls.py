"""Which results may have a call in the store: all whose call is missing, in doubt, or a stand-in of ours."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from sdkguard.history.pairing import Pairing, Placed
from sdkguard.state.identity import calls_of, has_random_id
from sdkguard.wires.base import Wire
from sdkguard.wires.placeholders import is_bare, is_stand_in
from sdkguard.wires.view import Call, Entry, Json, spans


class StandIn(NamedTuple):
    """A call that an earlier repair made up for a result, and that the application then saved in its history."""

    span: tuple[int, int]
    call: Call
    result: Placed


def uncertain_results(pairing: Pairing) -> Iterator[Placed]:
    """Results that were given to a call by inference. They may be those of another, which the history has lost."""
    for placed, (step, call) in pairing.inferred.items():
        is_certain = call.id == placed.result.id and (call in step.calls or has_random_id(call))
        if not is_certain and placed not in pairing.stand_ins:
            yield placed


def stand_ins(wire: Wire, body: Json, entries: Sequence[Entry], pairing: Pairing) -> Iterator[StandIn]:
    """The stand-ins in a saved history, except those whose real calls are in it too.

    One that took its result's name is recognised by a placeholder signature, or by lacking required arguments.
    """
    bare = [call for entry in entries for call in entry.calls if is_bare(call)]
    demanding = wire.needing_arguments(body) if bare else set()
    suspects = {call for call in bare if is_stand_in(call) or call.signature or call.name in demanding}
    suspects -= {call for _, call in pairing.stand_ins.values()}
    for start, end in spans(entries, wire.joined, with_unknown=False) if suspects else ():
        calls = calls_of(entries[start:end])
        if calls and suspects.issuperset(calls):
            following = range(end, min(end + len(calls), len(entries)))
            results = (Placed(at, result) for at in following for result in entries[at].results)
            for call, placed in zip(calls, results, strict=False):
                if call.id == placed.result.id:
                    yield StandIn((start, end), call, placed)
