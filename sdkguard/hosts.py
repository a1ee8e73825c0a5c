"""Who is known to refuse what. These rules run before the first request; elsewhere they wait for the error.

A shape that recorded traffic shows a host accepting is never listed for that host.
"""

import re
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from sdkguard.rules.rule import CHAT, EVERY_WIRE, GEMINI, INTERACTIONS, RESPONSES


class Known(NamedTuple):
    """A set of hosts or models: its name in the manual, and a pattern for the whole host or a part of the model."""

    title: str
    pattern: str


ANY = Known("any", ".*")
GOOGLE = Known("Google", r".*\.googleapis\.com")
OPENROUTER = Known("OpenRouter", r"openrouter\.ai")
DEEPSEEK = Known("DeepSeek", r"api\.deepseek\.com")

# The `-latest` aliases are answered by 3.x models.
GEMINI_3 = Known("Gemini 3 and later", r"gemini-([3-9]|\d\d(?![\d-]{3})|(flash|pro|flash-lite)-latest)")


class Enforces(NamedTuple):
    rule: str
    host: Known = ANY
    model: Known = ANY
    wires: Sequence[str] = EVERY_WIRE
    detail: str = ""  # reaches the rule as one of `request.details`


TABLE = (
    Enforces("result-not-adjacent", DEEPSEEK, wires=[RESPONSES]),
    Enforces("call-without-user-turn", wires=[GEMINI]),
    Enforces("call-without-user-turn", GOOGLE),
    Enforces("missing-reasoning-content", DEEPSEEK, wires=[CHAT]),
    Enforces("split-model-turn", model=GEMINI_3),
    Enforces("missing-signature", model=GEMINI_3, wires=[GEMINI, INTERACTIONS]),
    Enforces("missing-signature", GOOGLE, GEMINI_3, [CHAT]),
    Enforces("missing-signature", OPENROUTER, GEMINI_3, [CHAT], "reasoning_details"),
)


@lru_cache(maxsize=1024)
def enforced(wire: str, host: str, model: str) -> Mapping[str, Sequence[str]]:
    """The rules that this host and model are known to need, each with its details."""
    found: dict[str, list[str]] = {}
    for row in TABLE:
        if wire in row.wires and is_in(host, row.host) and re.search(row.model.pattern, model, re.IGNORECASE):
            found.setdefault(row.rule, []).append(row.detail)
    return found


def is_in(host: str, hosts: Known) -> bool:
    return re.fullmatch(hosts.pattern, host, re.IGNORECASE) is not None
