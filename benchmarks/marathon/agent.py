"""One marathon: an agent that appends to its history for ever, and a record of each round."""

import json
import time
import tracemalloc
from collections.abc import Iterator
from typing import Any

import sdkguard
from sdkguard.state.stores import MemoryStore
from sdkguard.testing import Provider

from .story import Model, Round
from .strategies import Step, Strategy
from .wires import Json, Wire

STORE_BOUND = 4 * 2**20
_MEMORY_EVERY = 100  # tracing is slow, so those rounds are left out of the CPU figures


class _Metered(Provider):
    """Adds up what it bills, and the CPU time that is its own."""

    def __init__(self, model: Model, window: int, seed: int) -> None:
        super().__init__(model, window=window, seed=seed, log=False)
        self.tally: Json = {}

    def _handle(self, *request: Any) -> Any:
        began = time.process_time()
        exchange = super()._handle(*request)
        self.tally["rule"] = exchange.rule
        self.tally["refusals"] += exchange.refusal is not None
        self.tally["tokens"] += exchange.input_tokens
        self.tally["cached"] += exchange.cached_tokens
        self.tally["size"] = exchange.input_tokens or self.tally["size"]
        self.tally["cpu"] -= time.process_time() - began
        return exchange


def run(wire: Wire, strategy: Strategy, story: list[Round], window: int, seed: int) -> Iterator[Json]:
    model, store = Model(), MemoryStore(STORE_BOUND)
    provider = _Metered(model, window, seed)
    client, trimmer = wire.connect(provider), strategy.trimmer(window)
    guarded = strategy.guard is not None
    if strategy.guard is not None:
        sdkguard.wrap(client, store=store, **strategy.guard)

    def ask(steps: list[Step]) -> list[Json] | None:
        for history in trimmer(steps):
            try:
                return wire.ask(client, history)
            except Exception:
                if not provider.tally["refusals"]:
                    raise
                if provider.tally["rule"] != "context-overflow":
                    break
        return None

    steps: list[Step] = []
    for number, round in enumerate(story):
        if round.question:
            steps.append(Step([wire.user(round.question)], is_question=True))
        model.begin(number, round)
        provider.tally = record = {"refusals": 0, "tokens": 0, "cached": 0, "size": 0, "cpu": 0.0}
        if traced := guarded and (number + 1) % _MEMORY_EVERY == 0:
            tracemalloc.start()
        began = time.process_time()
        reply = ask(steps)
        record["cpu"] += time.process_time() - began
        if traced:
            record |= {"cpu": None, "memory": tracemalloc.get_traced_memory()[1]}
            tracemalloc.stop()
        record |= {"failed": reply is None, "blind": model.blind, "store": store._bytes}
        if round.code:
            record["recalled"] = any(round.code == text for text in _strings(reply))
        yield record
        if reply is None:  # so that every strategy meets the same history, a provider without limits steps in
            reply = wire.ask(wire.connect(Provider(model)), [wire.user(model.question)])
        steps.append(Step(reply if round.result is None else [*reply, wire.result(reply, round.result)]))


def _strings(reply: list[Json] | None) -> list[str]:
    return json.dumps(reply).split('"')
