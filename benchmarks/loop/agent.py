"""An agent on a real client, whose requests end in a mock transport that answers at once."""

import gc
import json
import logging
import resource
import sys
import time
from typing import Any, NamedTuple

import httpx2

import sdkguard
from sdkguard.testing import Provider

from ..speed import traffic
from ..speed.traffic import CHAT, GEMINI, RESPONSES, THINKING, Case, Json

# A new result is ten times as long as an old one, so that a short run fills the budget and has to cut again.
_OLD_WORDS, _NEW_WORDS = 40, 400
_EXPECTED_EVENTS = ("context-overflow", "hidden-tool")


class Turn(NamedTuple):
    seconds: float
    items: int  # in the agent's history
    sent: int  # bytes


class Agent:
    def __init__(self, wire: str, options: Json | None, steps: int) -> None:
        """`options` are those of the guard, or None for the bare SDK. It begins with so many steps behind it."""
        self._case = Case(wire, THINKING, 0, _OLD_WORDS)
        self._writer, self._tools = traffic.Writer(self._case), traffic.tools(self._case)
        http = httpx2.Client(transport=httpx2.MockTransport(self._answer), trust_env=False)
        is_openai = wire in (CHAT, RESPONSES)
        self._client = Provider().openai(http_client=http) if is_openai else Provider().google(httpx_client=http)
        self._events: set[str] = set()
        if options is not None:
            logging.getLogger("sdkguard").setLevel(logging.ERROR)
            sdkguard.wrap(self._client, on_event=lambda event: self._events.add(event.rule), **options)
        self._history = [self._writer.said("user", "Survey the berths.")]
        self._sent = 0
        self.turn()  # imports and self-checks
        for _ in range(steps):
            self._history += self._writer.step()
        if options is None:
            self.skip_turn()
        else:
            self.turn()  # a guard would have met these steps before
        gc.collect()

    def turn(self, parsed_anew: bool = False) -> Turn:
        """Sends the history, and appends the reply with its result. Only the call is timed."""
        gc.disable()  # or a pass that the calls have made due could fall outside them
        history = json.loads(json.dumps(self._history)) if parsed_anew else self._history
        self._step, items = self._new_step(), len(history)
        began = time.process_time()
        gc.enable()
        self._send(history)
        seconds = time.process_time() - began
        if unexpected := self._events.difference(_EXPECTED_EVENTS):
            raise AssertionError(f"{self._case.wire}: the guard did other work than was to be timed: {unexpected}")
        self._history += self._step
        return Turn(seconds, items, self._sent)

    def skip_turn(self) -> None:
        self._history += self._new_step()

    def add_large_result(self, size: int, as_json: bool) -> None:
        """It is joined from one block, so that making it does not raise the process's peak by a second copy."""
        notes = [self._writer.prose(8) for _ in range(500)]
        rows = ({"id": n, "note": note, "depth": n / 8, "open": n % 3 == 0} for n, note in enumerate(notes))
        block = "".join(f"{json.dumps(row)}, " for row in rows) if as_json else ".\n".join(notes)
        head, tail = ("[", "{}]") if as_json else ("", "")
        self._history += self._writer.step("".join([head, *[block] * round(size / len(block)), tail]))

    def peak(self) -> int:
        """The most memory that this process has held so far, in bytes."""
        return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * (1 if sys.platform == "darwin" else 1024)

    def _new_step(self) -> list[Json]:
        return self._writer.step(self._writer.prose(_NEW_WORDS))

    def _send(self, history: list[Json]) -> None:
        client, wire, model, tools = self._client, self._case.wire, self._case.model, self._tools
        if wire == CHAT:
            client.chat.completions.create(model=model, messages=history, tools=tools)
        elif wire == RESPONSES:
            client.responses.create(model=model, input=history, tools=tools)
        elif wire == GEMINI:
            client.models.generate_content(model=model, contents=history, config={"tools": tools})
        else:
            client.interactions.create(model=model, input=history, tools=tools, store=False)

    def _answer(self, request: Any) -> Any:
        # Usage goes by the body's length: parsing it here would add to the garbage that is being measured.
        self._sent = len(request.content)
        return httpx2.Response(200, json=traffic.reply_with(self._case, self._step[:-1], self._sent // 4))
