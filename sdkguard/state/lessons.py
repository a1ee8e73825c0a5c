"""What an endpoint and model have refused, so that each round trip is paid once."""

import time
from collections.abc import Mapping, Sequence

from sdkguard.effects import Flow
from sdkguard.hosts import enforced
from sdkguard.site import Site
from sdkguard.state.records import Records
from sdkguard.view import Json

TTL = 24 * 3600
_MOST_DETAILS = 1_000  # for one rule; the oldest go first


class Lessons:
    def __init__(self, site: Site, record: Json | None) -> None:
        self._table = enforced(site.wire.name, site.host, site.model)
        # Each detail has its own expiry, so that a busy record does not keep old lessons alive.
        self._stored: dict[str, dict[str, float]] = record or {}
        self._new: dict[str, list[str]] = {}
        self.known: Mapping[str, Sequence[str]] = self._table
        if record:
            now = time.time()
            self._stored = {rule: {d: t for d, t in details.items() if t > now} for rule, details in record.items()}
            self.known = self.plus({rule: list(details) for rule, details in self._stored.items() if details})

    def plus(self, more: Mapping[str, Sequence[str]]) -> Mapping[str, Sequence[str]]:
        merged = {rule: list(dict.fromkeys([*self.known.get(rule, ()), *details])) for rule, details in more.items()}
        return {**self.known, **merged}

    def adopt(self, rule: str, details: Sequence[str], *, remember: bool) -> None:
        self.known = self.plus({rule: details})
        if remember:
            self._new.setdefault(rule, []).extend(details)

    def save(self, records: Records) -> Flow[None]:
        """To be called once a request that rests on the new lessons was accepted."""
        if not self._new:
            return
        until = time.time() + TTL
        for rule, details in self._new.items():
            merged = self._stored.get(rule, {}) | dict.fromkeys(details, until)
            self._stored[rule] = dict(list(merged.items())[-_MOST_DETAILS:])
        self._new = {}
        yield from records.put({records.lessons_key: self._stored}, TTL)
