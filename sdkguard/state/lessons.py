"""What an endpoint and model have refused, so that each round trip is paid once."""

import json
import time
from collections.abc import Mapping, Sequence

from sdkguard.effects import Flow
from sdkguard.hosts import enforced
from sdkguard.site import Site, digest
from sdkguard.state.records import Records
from sdkguard.view import Json

TTL = 24 * 3600
_MOST_DETAILS = 1_000  # for one rule; the oldest go first
_MOST_RULES = 500  # a rule counts once for each route
# With these a request picks who answers behind a gateway. What one upstream refuses, another may take.
_ROUTING = ("provider", "providerOptions", "models", "route", "fallbacks")


def _route(body: Json) -> str:
    chosen = {key: body[key] for key in _ROUTING if body.get(key)}
    return digest(json.dumps(chosen, sort_keys=True, skipkeys=True, default=str))[:16] if chosen else ""


class Lessons:
    def __init__(self, site: Site, record: Json | None, body: Json) -> None:
        self._body = body
        self._table = enforced(site.wire.name, site.host, site.model)
        # Each detail has its own expiry, so that a busy record does not keep old lessons alive.
        self._stored: dict[str, dict[str, float]] = record or {}
        self._new: dict[str, list[str]] = {}
        self.known: Mapping[str, Sequence[str]] = self._table
        if record:
            now = time.time()
            live = {name: {d: t for d, t in details.items() if t > now} for name, details in record.items()}
            self._stored = {name: details for name, details in live.items() if details}
            route = _route(self._body)
            named = ((*name.partition("@"), details) for name, details in self._stored.items())
            self.known = self.plus({rule: list(details) for rule, _, via, details in named if via == route})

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
        until, route = time.time() + TTL, _route(self._body)
        for rule, details in self._new.items():
            name = f"{rule}@{route}" if route else rule
            merged = self._stored.pop(name, {}) | dict.fromkeys(details, until)
            self._stored[name] = dict(list(merged.items())[-_MOST_DETAILS:])
        self._stored, self._new = dict(list(self._stored.items())[-_MOST_RULES:]), {}
        yield from records.put({records.lessons_key: self._stored}, TTL)
