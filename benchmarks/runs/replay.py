"""Replays one run, and counts what each call was shown."""

import re
from collections import Counter
from functools import lru_cache

from sdkguard.testing._tokens import Meter

from ..marathon.strategies import Step
from .strategies import Trimmer

# Only snake_case and camelCase: a plain word could be written without having been seen.
_NAME = re.compile(r"\b(?=\w*(?:_|[a-z][A-Z]))[A-Za-z_]\w{5,}")
_SHELL_BLOCK = re.compile(r"```(?:bash|sh|shell)\b")


@lru_cache(maxsize=4096)
def _names(text: str) -> frozenset[str]:
    return frozenset(_NAME.findall(text))


def _step(number: int, said: str, output: str) -> Step:
    """The command stays in the model's text, so the call needs no arguments."""
    call = {"id": f"call_{number}", "type": "function", "function": {"name": "shell", "arguments": "{}"}}
    asked = {"role": "assistant", "content": said, "tool_calls": [call]}
    return Step([asked, {"role": "tool", "tool_call_id": call["id"], "content": output}])


def replay(texts: list[str], trim: Trimmer, budget: int) -> Counter[str]:
    system, task = {"role": "system", "content": texts[0]}, {"role": "user", "content": texts[1]}
    steps, meter, tally = [Step([system, task])], Meter(), Counter[str]()
    met: set[str] = set()
    for at in range(2, len(texts), 2):  # the call that texts[at] answered
        if at > 2:
            steps.append(_step(len(steps), *texts[at - 2 : at]))
        met.update(*map(_names, texts[at - 2 : at]))
        shown = trim(steps)
        prefixes = meter.measure(None, shown)
        tokens = prefixes[-1].tokens if prefixes else 0
        own = Counter(message["content"] for message in shown if message["role"] == "assistant")
        reused = met & _names(_SHELL_BLOCK.split(texts[at], maxsplit=1)[-1])
        tally.update(
            calls=1,
            tokens=tokens,
            cached=meter.serve(prefixes),
            steps=len(steps) - 1,
            steps_shown=(own & Counter(texts[2:at:2])).total(),
            reusing=bool(reused),
            name_unseen=bool(reused.difference(*(_names(message["content"] or "") for message in shown))),
            over_budget=tokens > budget,
            result_cut=at > 2 and steps[-1].items[-1] not in shown,
            task_lost=task not in shown,
        )
    return tally
