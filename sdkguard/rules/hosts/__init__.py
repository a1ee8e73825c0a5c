"""Who is known to refuse what. These rules run before the first request; elsewhere they wait for the error.

A shape that recorded traffic shows a host accepting is never listed for that host.
"""

import re
from collections.abc import Mapping, Sequence
from functools import lru_cache

from sdkguard.rules.hosts import history, parameters
from sdkguard.rules.hosts.known import ANTHROPIC, AZURE, DASHSCOPE, DEEPSEEK, GEMINI_ANY, GOOGLE, MISTRAL, OPENAI, Known

TABLE = (*history.ROWS, *parameters.ROWS)


@lru_cache(maxsize=1024)
def enforced(wire: str, host: str, model: str) -> Mapping[str, Sequence[str]]:
    """The rules that this host and model are known to need, each with its details."""
    found: dict[str, list[str]] = {}
    for row in TABLE:
        if wire in row.wires and is_in(host, row.host) and _is_model(model, row.model):
            found.setdefault(row.rule, []).append(row.detail)
    return found


def is_gemini(host: str, model: str) -> bool:
    """Whether Google itself serves Gemini here."""
    return is_in(host, GOOGLE) and _is_model(model, GEMINI_ANY)


def parses_calls(host: str, model: str) -> bool:
    """Whether the host knows this model's markup for calls, so that what is left in the text is text."""
    return is_in(host, OPENAI) or is_in(host, AZURE) or is_gemini(host, model)


@lru_cache(maxsize=1024)
def checks_pairs(host: str) -> bool:
    """Whether the host is known to refuse unpaired calls and results. They are repaired on every host."""
    return any(is_in(host, each) for each in (OPENAI, AZURE, GOOGLE, ANTHROPIC, DASHSCOPE, DEEPSEEK, MISTRAL))


def _is_model(model: str, models: Known) -> bool:
    return re.search(models.pattern, model, re.IGNORECASE) is not None


def is_in(host: str, hosts: Known) -> bool:
    return re.fullmatch(hosts.pattern, host, re.IGNORECASE) is not None
