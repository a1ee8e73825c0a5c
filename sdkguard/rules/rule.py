"""What a rule is: a function that edits a `Request`, and the facts about it that the guard and the manual need."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Literal, TypeAlias

from sdkguard.errors import Refusal, wording_pattern

if TYPE_CHECKING:
    from sdkguard.request import Request

Repair: TypeAlias = Callable[["Request"], None]
Learn: TypeAlias = Callable[["Refusal", "Request", list[str]], Iterable[str]]
Evidence: TypeAlias = Literal["recorded traffic", "documentation", "bug reports", "the SDK's source", "design"]

CHAT, RESPONSES, GEMINI, INTERACTIONS = "openai-chat", "openai-responses", "gemini-generate", "gemini-interactions"
EVERY_WIRE = (CHAT, RESPONSES, GEMINI, INTERACTIONS)


@dataclass(frozen=True, eq=False)
class Rule:
    """A rule runs if it is `always` on, if the table of hosts names it, or once one of its `errors` was seen."""

    name: str
    repair: Repair | None  # None where the flow itself does the work
    doc: str = ""  # what it finds; then, as a second paragraph, its repair
    wires: Sequence[str] = EVERY_WIRE
    always: bool = False
    errors: Sequence[str] = ()  # providers' wordings: `…` stands for any text, and `{}` for a word to capture
    learn: Learn | None = None  # turns a refusal and the captured words into `request.details`; none: not this rule's
    remember: bool = True  # False where a refusal says something about one request only
    names_parameter: bool = False  # its errors refuse a parameter by name, so all conversations may go without it
    loses: str = ""  # what the repair can lose
    evidence: Evidence = "bug reports"
    required: bool = False  # no request is sent without it, and its failure raises

    def lessons(self, refusal: "Refusal", request: "Request") -> list[str]:
        """What a refusal teaches this rule. Empty if it is about something else."""
        matches = self._matches(refusal)
        if not matches:
            return []
        captured = list(dict.fromkeys(word for match in matches for word in match.groups()))
        return list(self.learn(refusal, request, captured)) if self.learn else captured or [""]

    def may_be_quoted(self, refusal: "Refusal") -> bool:
        """Whether the request itself has the words by which this rule knows the refusal."""
        quotes, passages = refusal.quotes, {match[0] for match in self._matches(refusal)}
        return quotes is not None and any(map(quotes.holds, passages))

    def _matches(self, refusal: "Refusal") -> list[re.Match[str]]:
        return [match for wording in self.errors for match in wording_pattern(wording).finditer(refusal.text)]


def rule(**facts: Any) -> Callable[[Repair], Rule]:
    """Makes a built-in rule, named after the function and documented by its docstring."""
    return lambda repair: Rule(_name(repair), repair, repair.__doc__ or "", **facts)


def as_rule(repair: Repair | Rule) -> Rule:
    """Makes a rule of a user's function. It runs on every request."""
    import inspect

    if isinstance(repair, Rule):
        return repair
    if inspect.iscoroutinefunction(repair) or inspect.isgeneratorfunction(repair):
        raise TypeError(f"rules: {_name(repair)} must be a plain function that edits the request and returns nothing")
    try:
        inspect.signature(repair).bind(None)
    except TypeError:
        raise TypeError(f"rules: {_name(repair)} must take one argument, the request") from None
    return Rule(_name(repair), repair, always=True)


def _name(repair: Any) -> str:
    name = getattr(getattr(repair, "func", repair), "__name__", type(repair).__name__)
    return str(name).strip("<>_").replace("_", "-")
