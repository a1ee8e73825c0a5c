"""The replay's table, and what a reader must know about it."""

from collections import Counter
from collections.abc import Iterator, Mapping

from ..marathon.report import CACHED_PRICE, billed
from .strategies import STRATEGIES

_CAVEATS = (
    "The cache is ideal: it holds every earlier request of the run, message by message, and its tokens cost"
    f" {CACHED_PRICE:.0%} of the price. Real caches miss more: mini-swe-agent's SWE-bench runs with Gemini 3 Pro really"
    " got 84%, where the ideal is 96%.",
    "Task success is not measured.",
    "The steps are replayed as recorded, so they do not react to what was left out. A live agent might read it again.",
    "Tokens are those of the simulation's tokenizer. Only input is billed, relative to sending everything.",
    '"Name out of view" is a share of the commands that use a name from earlier in the run. A name is a snake_case or'
    " camelCase word of six characters or more. A command is a step from its first shell code block on, or else all"
    " of it.",
    "The last three columns count calls. A result that is larger than the budget is either over it or not whole.",
)


def _share(part: float, whole: float) -> str:
    return f"{part / whole:.1%}" if whole else "-"


def report(tallies: Mapping[str, Counter[str]], everything: Counter[str]) -> Iterator[str]:
    yield (
        "| Strategy | Billed | From cache | Own steps in view | Name out of view | Over budget"
        " | Newest result not whole | Task lost |"
    )
    yield "|---|--:|--:|--:|--:|--:|--:|--:|"
    for name, tally in tallies.items():
        cells = (
            _share(billed(tally), billed(everything)),
            _share(tally["cached"], tally["tokens"]),
            _share(tally["steps_shown"], tally["steps"]),
            _share(tally["name_unseen"], tally["reusing"]),
            *(f"{tally[key]:,}" for key in ("over_budget", "result_cut", "task_lost")),
        )
        yield f"| {STRATEGIES[name].label} | {' | '.join(cells)} |"
    yield ""
    yield from (f"- {note}" for note in (*_CAVEATS, *(STRATEGIES[name].note for name in tallies)) if note)
