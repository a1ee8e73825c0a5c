"""A built-in rule: its function, and the facts about it that the guard and the manual need."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any, Literal, TypeAlias

from sdkguard.config.options import Options
from sdkguard.config.rule import Rule, name_of
from sdkguard.history.request import Request
from sdkguard.rules.clues import Clues
from sdkguard.rules.guess import Find, Guess
from sdkguard.rules.refusal import Refusal, wording_pattern

Repair: TypeAlias = Callable[[Request], None]
Learn: TypeAlias = Callable[[Refusal, Request, list[str]], Iterable[str]]
Evidence: TypeAlias = Literal["recorded traffic", "documentation", "bug reports", "the SDK's source", "design"]

CHAT, RESPONSES, GEMINI, INTERACTIONS = "openai-chat", "openai-responses", "gemini-generate", "gemini-interactions"
EVERY_WIRE = (CHAT, RESPONSES, GEMINI, INTERACTIONS)
_MOST_WORDS = 60  # each passage costs a search of all the request's text


@dataclass(frozen=True, eq=False)
class BuiltInRule(Rule):
    """A rule runs if it is `always` on, if the table of hosts names it, or once one of its `errors` was seen."""

    doc: str = ""  # what it finds; then, as a second paragraph, its repair
    wires: Sequence[str] = EVERY_WIRE
    always: bool = False
    errors: Sequence[str] = ()  # providers' wordings: `…` stands for any text, and `{}` for a word to capture
    learn: Learn | None = None  # turns a refusal and its captured words into details; none if it is another rule's
    reads: Find | None = None  # finds details in an error of any wording, where its clues leave no doubt
    guesses: Sequence[Guess] = ()  # its places on the ladder, for errors that no rule knows
    remember: bool = True  # False where a refusal says something about one request only
    names_parameter: bool = False  # its errors refuse a parameter by name, so all conversations may go without it
    loses: str = ""  # what the repair can lose
    evidence: Evidence = "bug reports"
    runs: str = ""  # for the manual, where neither `always` nor the table of hosts says when
    is_optional: bool = False  # it is off until it is named in `enable`

    def is_on(self, options: Options) -> bool:
        return self.name not in options.disable and (not self.is_optional or self.name in options.enable)

    def lessons(self, refusal: Refusal, request: Request) -> list[str]:
        """What a refusal teaches this rule. Empty if it is about something else."""
        matches = self._matches(refusal)
        if not matches:
            return list(self.reads(Clues(refusal, request), request)) if self.reads else []
        captured = list(dict.fromkeys(word for match in matches for word in match.groups()))
        if self.learn:
            return list(self.learn(refusal, request, captured))
        return list(self.reads(Clues(refusal, request), request)) if self.reads else captured or [""]

    def knows(self, refusal: Refusal) -> bool:
        """Whether the refusal has one of this rule's wordings. A rule that runs anyway may learn nothing from it."""
        return bool(self._matches(refusal))

    def may_be_quoted(self, refusal: Refusal) -> bool:
        """Whether the request itself has the words by which this rule knows the refusal."""
        words = refusal.text.split()[:_MOST_WORDS]
        # Without a wording, any three words in a row may be what it went by.
        passages = {match[0] for match in self._matches(refusal)} or map(
            " ".join, zip(words, words[1:], words[2:], strict=False)
        )
        return refusal.quotes is not None and any(map(refusal.quotes.holds, passages))

    def _matches(self, refusal: Refusal) -> list[re.Match[str]]:
        return [match for wording in self.errors for match in wording_pattern(wording).finditer(refusal.text)]


def rule(**facts: Any) -> Callable[[Repair], BuiltInRule]:
    """Makes a built-in rule, named after the function and documented by its docstring."""
    return lambda repair: BuiltInRule(name_of(repair), repair, doc=repair.__doc__ or "", **facts)
