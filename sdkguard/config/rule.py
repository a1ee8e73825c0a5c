"""A rule, as the `rules` option holds it. The built-in rules are of the same kind."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True, eq=False)
class Rule:
    name: str
    repair: Callable[[Any], None] | None = None  # takes a `Request`
    reply: Callable[[Any], object] | None = None  # takes a `Reply`, once for each choice
    required: bool = False  # it applies in every mode, and its failure raises

    def __call__(self, subject: Any) -> object:
        """Runs the rule's function, so that one rule can be built from others."""
        function = self.reply or self.repair
        return function and function(subject)


def name_of(function: Any) -> str:
    name = getattr(getattr(function, "func", function), "__name__", type(function).__name__)
    return str(name).strip("<>_").replace("_", "-")
