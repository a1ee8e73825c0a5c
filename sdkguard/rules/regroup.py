"""Moves results between steps. Edits are gathered first, since several may touch one entry."""

from collections import defaultdict

from sdkguard.pairing import Placed, Step
from sdkguard.request import Request
from sdkguard.view import Call, Json


class Regrouping:
    def __init__(self, request: Request) -> None:
        self._request = request
        self._pieces: dict[int, dict[int, Json | None]] = defaultdict(dict)  # by entry index, then by id() of the piece
        self._given: dict[Step, dict[Call, Json]] = defaultdict(dict)

    def rewrite(self, placed: Placed, piece: Json | None) -> None:
        """Replaces a result where it stands, or with None takes it out."""
        self._pieces[placed.at][id(placed.result.piece)] = piece

    def give(self, step: Step, call: Call, piece: Json) -> None:
        """Puts a result directly after its step."""
        self._given[step][call] = piece

    def stage(self) -> None:
        request, wire = self._request, self._request.wire
        for step, given in self._given.items():
            # Gemini wants one content per step, and without ids it pairs by position.
            for call, placed in step.answers.items():
                if step.end <= placed.at < step.stop and not placed.result.foreign:
                    given.setdefault(call, placed.result.piece)
                    self.rewrite(placed, None)
            ordered = [given[call] for call in step.calls if call in given]
            request.insert_after(request.entries[step.end - 1], *wire.result_items(ordered))
        for at, pieces in self._pieces.items():
            request.replace(request.entries[at], *wire.edited(request.entries[at], pieces))
