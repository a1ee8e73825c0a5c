"""Moves results between steps. Edits are gathered first, since several may touch one entry."""

from collections import defaultdict

from sdkguard.history.pairing import Placed, Step
from sdkguard.history.request import Request
from sdkguard.wires.base import Wire
from sdkguard.wires.view import Call, Json, Result


def addressed(wire: Wire, result: Result, call: Call) -> Json:
    """The result's piece, with its call's id and name. It is the piece itself if it has them."""
    wrong_id = call.id and result.id != call.id and (result.id or wire.needs_ids)
    if not (wrong_id or (wire.named and result.name != call.name)) or not wire.needs_call(result):
        return result.piece
    return wire.addressed(result, call if call.id or not wire.needs_ids else Call(result.id, call.name, None, {}))


class Regrouping:
    """Collects one rule's changes to calls and results. `stage` hands them to the request, one edit an entry."""

    def __init__(self, request: Request) -> None:
        self._request = request
        self._pieces: dict[int, dict[int, Json | None]] = defaultdict(dict)  # by entry index, then by id() of the piece
        self._given: dict[Step, dict[Call, Json]] = defaultdict(dict)
        self._calls: dict[Step, dict[Call, Json | None]] = defaultdict(dict)
        self._moved: dict[Placed, tuple[Step, Call]] = {}

    def rewrite(self, placed: Placed, piece: Json | None) -> None:
        """Replaces a result, or with None takes it out."""
        if piece is not None and placed in self._moved:
            self.give(*self._moved[placed], piece)
        else:
            self._pieces[placed.at][id(placed.result.piece)] = piece

    def rewrite_call(self, step: Step, call: Call, piece: Json | None) -> None:
        self._calls[step][call] = piece

    def give(self, step: Step, call: Call, piece: Json) -> None:
        """Puts a result directly after its step."""
        self._given[step][call] = piece

    def take(self, placed: Placed) -> None:
        """Takes a result out, and with it the stand-in call that it no longer needs."""
        self.rewrite(placed, None)
        if stand_in := self._request.pairing.stand_ins.get(placed):
            self.rewrite_call(*stand_in, None)

    def move(self, step: Step, call: Call, placed: Placed) -> None:
        """Puts a result directly after its step, in place of the call's filler if it has one."""
        self.take(placed)
        if filler := self._request.pairing.fillers.get(placed):
            self.rewrite(filler, None)
        self._moved[placed] = step, call
        self.give(step, call, addressed(self._request.wire, placed.result, call))

    def stage(self) -> None:
        request, wire = self._request, self._request.wire
        for step, given in self._given.items():
            # Gemini wants one content per step, and without ids it pairs by position.
            for call, answer in step.answers.items():
                for placed in filter(None, (answer, request.pairing.fillers.get(answer))):
                    if step.end <= placed.at < step.stop and not placed.result.read_only and call not in given:
                        given[call] = self._pieces[placed.at].get(id(placed.result.piece)) or placed.result.piece
                        self.rewrite(placed, None)
            ordered = [given[call] for call in step.calls if call in given]
            request.insert_after(request.entries[step.end - 1], *wire.result_items(ordered))
        for at, pieces in self._pieces.items():
            request.replace(request.entries[at], *wire.edited(request.entries[at], pieces))
        for step, calls in self._calls.items():
            self._stage_calls(step, calls)

    def _stage_calls(self, step: Step, calls: dict[Call, Json | None]) -> None:
        request, wire = self._request, self._request.wire
        entries = request.entries[step.start : step.end]
        pieces = {id(call.piece): piece for call, piece in calls.items()}
        emptied = len(calls) == len(step.calls) and not any(calls.values())
        for entry in entries:
            if any(call in calls for call in entry.calls):
                request.replace(entry, *wire.edited(entry, pieces))
            elif emptied and wire.is_placeholder(entry):
                request.replace(entry)
