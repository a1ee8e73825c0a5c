"""Ways to keep a conversation in its window.

The others get every advantage over sdkguard: those that trim ahead are told the window and count tokens with the
provider's own tokenizer, and the two written here keep the latest user message and never part a call from its result.
"""

import os
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Any

from sdkguard.testing._tokens import count

from .wires import SYSTEM, WIRES, Json

_FILL = 0.9  # of the window; the rest is for the system prompt, the tools and the answer
_MOST_TRIES = 50


@dataclass(eq=False)
class Step:
    """A user message, or a reply with its result."""

    items: list[Json]
    is_question: bool = False

    @cached_property
    def tokens(self) -> int:
        return count(self.items)


def items_of(steps: list[Step]) -> list[Json]:
    return [item for step in steps for item in step.items]


def newest(steps: list[Step], budget: float) -> int:
    """Where the newest steps that fit begin."""
    start = len(steps)
    while start and (budget := budget - steps[start - 1].tokens) >= 0:
        start -= 1
    return start


def _from(steps: list[Step], start: int) -> list[Json]:
    """The steps from `start` on, behind the user message that their turn began with."""
    opening = next(at for at in range(start, -1, -1) if steps[at].is_question)
    return items_of([steps[opening], *steps[max(start, opening + 1) :]])


# Gives the histories to try in one round: the next one after each overflow.
Trimmer = Callable[[list[Step]], Iterator[list[Json]]]


def untrimmed(window: int) -> Trimmer:
    return lambda steps: iter([items_of(steps)])


def drop_two(window: int) -> Trimmer:
    start = 0

    def tries(steps: list[Step]) -> Iterator[list[Json]]:
        nonlocal start  # what was dropped stays dropped
        for _ in range(_MOST_TRIES):
            yield _from(steps, start)
            start += 1

    return tries


def sliding(window: int) -> Trimmer:
    return lambda steps: iter([_from(steps, newest(steps, _FILL * window))])


def _tail(steps: list[Step], window: int) -> list[Json]:
    """More than a library can keep. It is not shown the rest, since LiteLLM would need minutes for each call."""
    return [{"role": "system", "content": SYSTEM}, *items_of(steps[max(newest(steps, window) - 1, 0) :])]


def trim_with_langchain(budget: int, start_on: tuple[str, ...]) -> Callable[[list[Json]], list[Json]]:
    """`trim_messages` on Chat Completions messages, each of which is converted and counted once."""
    from langchain_core.messages import convert_to_messages, trim_messages

    known: dict[int, tuple[Json, Any, int]] = {}

    def converted(item: Json) -> Any:
        if id(item) not in known:
            [message] = convert_to_messages([{"content": "", **item, "id": str(id(item))}])
            known[id(item)] = item, message, count(item)
        return known[id(item)][1]

    def trim(items: list[Json]) -> list[Json]:
        kept = trim_messages(
            list(map(converted, items)),
            max_tokens=budget,
            token_counter=lambda messages: sum(known[int(message.id)][2] for message in messages),
            strategy="last",
            start_on=start_on,
            include_system=True,
        )
        return [known[int(message.id)][0] for message in kept]

    return trim


def langchain(window: int) -> Trimmer:
    """Once a turn outgrows the window, `start_on="human"` leaves only the system message."""
    trim = trim_with_langchain(int(_FILL * window), start_on=("human",))
    return lambda steps: iter([[item for item in trim(_tail(steps, window)) if item["role"] != "system"]])


def litellm(window: int) -> Trimmer:
    os.environ["LITELLM_LOCAL_MODEL_COST_MAP"] = "True"  # or the import downloads a price list
    from litellm import utils

    of_text = cache(count)
    rests: dict[int, tuple[Json, int]] = {}

    def tokens(message: Json) -> int:
        if id(message) not in rests:  # all but the content, which it shortens in place
            rests[id(message)] = message, count({**message, "content": None})
        return rests[id(message)][1] + of_text(message["content"])

    utils.token_counter = lambda model, messages: sum(map(tokens, messages))

    def tries(steps: list[Step]) -> Iterator[list[Json]]:
        rests.clear()
        # It reads "content" from every message, and gives up without trimming if that is missing.
        messages = [{"content": "", **item} for item in _tail(steps, window)]
        kept = utils.trim_messages(messages, model="gpt-4o", max_tokens=int(_FILL * window))
        yield [message for message in kept if message["role"] != "system"]

    return tries


@dataclass(frozen=True)
class Strategy:
    label: str
    trimmer: Callable[[int], Trimmer] = untrimmed
    guard: Json | None = None  # options for sdkguard.wrap
    wires: tuple[str, ...] = tuple(WIRES)
    needs: str | None = None


STRATEGIES = {
    "guard": Strategy("sdkguard", guard={}),
    "compress": Strategy("sdkguard, compress=True", guard={"compress": True}, wires=tuple(WIRES)[:3]),
    "drop-two": Strategy("drop two and retry", drop_two),
    "sliding": Strategy("sliding window", sliding),
    "langchain": Strategy("LangChain trim_messages", langchain, wires=("openai-chat",), needs="langchain_core"),
    "litellm": Strategy("LiteLLM trim_messages", litellm, wires=("openai-chat",), needs="litellm"),
}
