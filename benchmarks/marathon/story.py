"""What happens in each round, and the scripted model that plays along. It is the same for every strategy."""

import random
import re
from dataclasses import dataclass
from typing import Any

from sdkguard.testing import call

_FACTS = 20
_TURN = 20  # rounds from one user message to the next
_LARGE_EVERY = 250
_WORDS = ("tide", "quay", "fender", "bollard", "draught", "silt", "crane", "pilot", "buoy", "north", "clear", "worn")


@dataclass(frozen=True)
class Round:
    question: str | None = None  # what the user says before it
    result: str | None = None  # what the tool returns; None if the model answers in words
    vault: str | None = None  # set if the user asks for a planted fact
    code: str | None = None


def story(rounds: int, seed: int) -> list[Round]:
    """Turns of 20 rounds, with one long turn in the middle. After the last round, a question for each fact."""
    rng = random.Random(seed)
    long_turn = range(rounds // 2, rounds * 6 // 10)
    places = rng.sample([n for n in range(rounds - 1) if (n + 1) % _TURN], _FACTS)
    facts = {n: ("".join(rng.choices("bcdfghklmnprstvz", k=7)), str(rng.randrange(10**5, 10**6))) for n in places}
    told: list[Round] = []
    for n in range(rounds):
        question = f"Survey the berths from {n} on." if not told or told[-1].result is None else None
        if n == rounds - 1 or ((n + 1) % _TURN == 0 and n not in long_turn):
            told.append(Round(question))
            continue
        count = 500 if n % _LARGE_EVERY == _LARGE_EVERY // 2 else rng.randrange(4, 28)
        lines = [f"{' '.join(rng.choices(_WORDS, k=9))} {rng.randrange(999)}." for _ in range(count)]
        if n in facts:
            lines.insert(count // 2, "The code of vault {} is {}.".format(*facts[n]))
        told.append(Round(question, f"Berth {n}: {' '.join(lines)}"))
    return told + [Round(f"What is the code of vault {name}?", None, name, code) for name, code in facts.values()]


class Model:
    """Knows only what a request shows it. Its summaries keep no fact, so a fact has to be searched for."""

    def __init__(self) -> None:
        self.number, self.round = 0, Round()
        self.question = ""
        self.blind = False  # a request of this round lacked the latest user message

    def begin(self, number: int, round: Round) -> None:
        self.number, self.round, self.blind = number, round, False
        self.question = round.question or self.question

    def __call__(self, request: Any) -> Any:
        texts = request.texts
        self.blind = self.blind or self.question not in texts
        nudges = [found for text in texts if (found := re.search(r"compress with start=(\d+), end=(\d+)", text))]
        if nudges and not request.tools_off:
            start, end = map(int, nudges[-1].groups())
            return call("compress", start=start, end=end, summary="Surveyed these berths, and found them in order.")
        if self.round.vault:
            return self._recall(request, self.round.vault)
        return "The berths are in order." if self.round.result is None else call("survey", berth=self.number)

    def _recall(self, request: Any, vault: str) -> Any:
        for result in request.results:
            if found := re.search(rf"vault {vault} is (\d+)", result.text):
                return found[1]
        query = f"code of vault {vault}"
        if "search_context" in request.tools and not any(each.args == {"query": query} for each in request.calls):
            return call("search_context", query=query)
        return "I do not know."
