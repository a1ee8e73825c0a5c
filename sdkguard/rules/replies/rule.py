"""A built-in rule that cures replies."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, NamedTuple

from sdkguard.config.rule import name_of
from sdkguard.replies.curing.asked import Asked
from sdkguard.replies.curing.draft import Draft, DraftWatch
from sdkguard.rules.rule import BuiltInRule


class When(NamedTuple):
    """The requests whose replies a rule reads: in words for the manual, and as a test."""

    words: str
    holds: Callable[[Asked], bool]


WITH_TOOLS = When("where the request declares tools", lambda asked: asked.has_tools)
WITH_JSON = When("where the request asks for JSON", lambda asked: asked.wants_json)


@dataclass(frozen=True, eq=False, kw_only=True)
class ReplyCure(BuiltInRule):
    """`cure` changes the draft of a finished reply. Without it, the watch makes the changes as the reply streams."""

    watch: type[DraftWatch]
    applies: Callable[[Asked], bool]
    cure: Callable[[Draft], None] | None = None


def reply_cure(watch: type[DraftWatch], when: When, **facts: Any) -> Callable[[Callable[[Draft], None]], ReplyCure]:
    """Makes a rule that is named after the function, and documented by its docstring."""
    return lambda cure: ReplyCure(
        name_of(cure), doc=cure.__doc__ or "", runs=when.words, watch=watch, applies=when.holds, cure=cure, **facts
    )
