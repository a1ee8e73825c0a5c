"""Ways to keep a run under a budget. Those that trim ahead count exactly, while sdkguard has only reported usage."""

from collections.abc import Callable
from typing import NamedTuple

import sdkguard
from sdkguard.testing import Provider

from ..marathon.strategies import Step, items_of, newest, trim_with_langchain
from ..marathon.wires import Json

# Gives the messages that the model is shown. The first step holds the system prompt and the task.
Trimmer = Callable[[list[Step]], list[Json]]


def everything(budget: int) -> Trimmer:
    return items_of


def sliding(budget: int) -> Trimmer:
    def trim(steps: list[Step]) -> list[Json]:
        opening, *rest = steps
        return items_of([opening, *(rest[newest(rest, budget - opening.tokens) :] or rest[-1:])])

    return trim


def langchain(budget: int) -> Trimmer:
    # With the usual start_on="human", only the system prompt is left once the task has slid out.
    trim = trim_with_langchain(budget, start_on=("human", "ai"))
    return lambda steps: trim(items_of(steps))


def guard(budget: int) -> Trimmer:
    provider = Provider()
    client = sdkguard.wrap(provider.openai(), max_input_tokens=budget)

    def send(steps: list[Step]) -> list[Json]:
        client.chat.completions.create(model="gpt-4o", messages=items_of(steps))
        return provider.requests.pop().body["messages"]

    return send


class Strategy(NamedTuple):
    label: str
    trimmer: Callable[[int], Trimmer]
    note: str | None = None
    needs: str | None = None


STRATEGIES = {
    "everything": Strategy("send everything", everything),
    "sliding": Strategy(
        "sliding window",
        sliding,
        "The sliding window keeps the system prompt, the task and the newest whole steps that fit, at least one.",
    ),
    "langchain": Strategy(
        "LangChain trim_messages",
        langchain,
        'LangChain has `strategy="last"`, `include_system=True` and `start_on=("human", "ai")`, so that it can cut'
        " inside one long turn. It has no setting that keeps the task.",
        needs="langchain_core",
    ),
    "guard": Strategy(
        "sdkguard",
        guard,
        "sdkguard has `max_input_tokens`, on a real openai client. It sees only the usage that the simulated provider"
        " reports, while the others count with that provider's tokenizer.",
    ),
}
