"""What a scenario is, and what it gets to work with."""

import json
from collections.abc import Callable
from contextlib import contextmanager
from dataclasses import dataclass
from typing import NamedTuple

import sdkguard
from cassettes.wires import Wire
from sdkguard.state.stores import MemoryStore

WINDOW = 1024  # of the local server
SCENARIOS = {}


@dataclass(frozen=True)
class Scenario:
    name: str
    play: Callable
    wire: type[Wire]
    hosted: bool  # it also makes sense against OpenAI and Google
    parse_calls: bool  # whether the local server turns the model's markup into calls
    template: str | None  # the local server's chat template, if it is another model's


def scenario(*wires, hosted=False, parse_calls=True, template=None):
    """Registers `play(stage, wire)` once for each wire, as `function-name-wire`."""

    def register(play):
        for wire in wires:
            name = f"{play.__name__.replace('_', '-')}-{wire.name}"
            SCENARIOS[name] = Scenario(name, play, wire, hosted, parse_calls, template)
        return play

    return register


class Exchange(NamedTuple):
    sent: dict
    status: int
    received: str


class Stage:
    def __init__(self, wire, cassette, hosted):
        self.hosted = hosted
        self._wire, self._cassette, self._seen = wire, cassette, 0

    @contextmanager
    def guarded(self, **options):
        """Guards the wire's clients, with nothing remembered, and gives the events."""
        events, store = [], MemoryStore()
        for client in self._wire.clients:
            sdkguard.wrap(client, store=store, on_event=events.append, **options)
        try:
            yield events
        finally:
            for client in self._wire.clients:
                sdkguard.unwrap(client)
        assert not [event for event in events if event.rule == "guard-error"]

    def traffic(self):
        """The exchanges since the last look."""
        cassette, start = self._cassette, self._seen
        self._seen = cassette.play_count if cassette.write_protected else len(cassette)
        return [
            Exchange(json.loads(request.body), response["status"]["code"], response["body"]["string"].decode())
            for request, response in cassette.data[start : self._seen]
        ]

    def statuses(self):
        return [exchange.status for exchange in self.traffic()]
