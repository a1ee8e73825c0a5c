"""Takes the measurements. Each agent has a new process, so that it pays for its own garbage and no other's."""

import multiprocessing
from collections.abc import Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from multiprocessing.managers import BaseManager

from ..speed.traffic import CHAT, GEMINI, INTERACTIONS, RESPONSES
from .agent import Agent, Turn

BUDGET = 32_000
BARE, WHOLE, FITTED, COMPRESS = "bare SDK", "sent whole", "fitted", "fitted, compress=True"
_OPTIONS = {
    BARE: None,
    WHOLE: {},
    FITTED: {"max_input_tokens": BUDGET},
    COMPRESS: {"max_input_tokens": BUDGET, "compress": True},
}
_STEPS = {CHAT: 1000, RESPONSES: 950, GEMINI: 1000, INTERACTIONS: 667}  # of two or three items each
_FEW_STEPS = 3
# The bare SDK keeps nothing from one turn to the next, so where it is slow it can sit some out.
_BARE_EVERY = {CHAT: 1, RESPONSES: 2, GEMINI: 8, INTERACTIONS: 1}
_LATER_TURNS = 2
_CONTEXT = multiprocessing.get_context("forkserver")
# Or imports would take most of the run.
_CONTEXT.set_forkserver_preload(["openai.resources", "google.genai", "sdkguard.api.guarding", Agent.__module__])


class _Process(BaseManager):
    pass


_Process.register("Agent", Agent)


@contextmanager
def _agents(wire: str, names: Iterable[str], steps: int) -> Iterator[dict[str, Agent]]:
    with ExitStack() as stack:
        processes = {name: stack.enter_context(_Process(ctx=_CONTEXT)) for name in names}
        with ThreadPoolExecutor() as pool:  # warming up is not timed, so they can do it at once
            ready = {name: pool.submit(each.Agent, wire, _OPTIONS[name], steps) for name, each in processes.items()}
        yield {name: agent.result() for name, agent in ready.items()}


def loop(wire: str, turns: int, parsed_anew: bool) -> dict[str, list[Turn]]:
    """The agents take turns, so that a change in the machine's load meets them all."""
    if wire == INTERACTIONS:  # the SDK takes seconds for a turn, guarded or not, beside which a cut is nothing
        turns = max(2, turns // 20)
    taken: dict[str, list[Turn]] = {name: [] for name in _OPTIONS}
    with _agents(wire, _OPTIONS, _STEPS[wire]) as agents:
        for number in range(turns):
            for name, agent in agents.items():
                if name == BARE and number % _BARE_EVERY[wire]:
                    agent.skip_turn()
                else:
                    taken[name].append(agent.turn(parsed_anew))
    return taken


def large_result(wire: str, name: str, size: int) -> list[Turn]:
    """The turn that first sends a large JSON result, and those after it."""
    with _agents(wire, [name], _FEW_STEPS) as agents:
        agents[name].add_large_result(size, as_json=True)
        return [agents[name].turn() for _ in range(1 + _LATER_TURNS)]


def memory(wire: str, name: str, size: int, as_json: bool) -> tuple[int, int]:
    """How far a turn with a large result raises the process's peak, and the size of its body."""
    with _agents(wire, [name], _FEW_STEPS) as agents:
        agent = agents[name]
        agent.add_large_result(size, as_json)
        before = agent.peak()
        sent = agent.turn().sent
        return agent.peak() - before, sent
