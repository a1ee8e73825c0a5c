"""A history that the server holds cannot be cut here. After an overflow, the server is asked to cut it."""

import time
from collections.abc import Iterable, Mapping

from sdkguard.history.request import Request
from sdkguard.state.effects import Flow
from sdkguard.state.lesson import HOUR
from sdkguard.state.records import Records
from sdkguard.wires.base import Wire
from sdkguard.wires.view import Json


class Truncation:
    """Whether this call asks for that. The replies that follow hand it on, until an hour after the refusal."""

    def __init__(self, records: Records, wire: Wire, body: Json) -> None:
        self._records, self._conversation = records, wire.conversation_id(body)
        held = self._conversation or body.get(wire.previous_key)
        # A caller who has set the parameter has decided.
        self._is_possible = bool(held and wire.truncation and not any(map(body.get, wire.truncation)))
        self.keys = [self._key(held)] if self._is_possible else []
        self.is_on = False
        self._until: float | None = None  # None while it holds for this call only

    def _key(self, held: object) -> str:
        return self._records.key("truncated", str(held))

    def load(self, found: Mapping[str, Json]) -> None:
        for key in self.keys:
            if key in found and found[key]["until"] > time.time():
                self.is_on, self._until = True, found[key]["until"]

    def begin(self, *, lasting: bool) -> bool:
        """False if it cannot be asked for, or has been."""
        if self.is_on or not self._is_possible:
            return False
        self.is_on, self._until = True, time.time() + HOUR if lasting else None
        return True

    def give_up(self) -> None:
        self.is_on = self._is_possible = False

    def apply(self, request: Request) -> None:
        for key, value in request.wire.truncation.items():
            request.set(key, value)
            request.report("let the server leave out the oldest of the history that it holds", key, lossy=True)

    def keep(self, reply_ids: Iterable[object]) -> Flow[None]:
        if self.is_on and self._until:
            keys = [*self.keys, *(self._key(each) for each in reply_ids if each and not self._conversation)]
            yield from self._records.put({key: {"until": self._until} for key in keys}, HOUR)
