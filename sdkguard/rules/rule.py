"""What a rule is: a function that edits a `Request`, and the facts about it that the guard and the manual need."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any, Literal, TypeAlias

from sdkguard.errors import Refusal, wording_pattern

if TYPE_CHECKING:
    from sdkguard.replies.reply import Reply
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
    repair: Repair | None  # what it does to a request; None in a reply rule, and where the flow does the work
    doc: str = ""  # what it finds; then, as a second paragraph, its repair
    wires: Sequence[str] = EVERY_WIRE
    always: bool = False
    errors: Sequence[str] = ()  # providers' wordings: `…` stands for any text, and `{}` for a word to capture
    learn: Learn | None = None  # turns a refusal and the captured words into `request.details`; none: not this rule's
    remember: bool = True  # False where a refusal says something about one request only
    names_parameter: bool = False  # its errors refuse a parameter by name, so all conversations may go without it
    loses: str = ""  # what the repair can lose
    evidence: Evidence = "bug reports"
    reply: Callable[["Reply"], object] | None = None  # what it does to each choice of a reply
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


def reply_rule(function: Callable[["Reply"], object]) -> Rule:
    """Makes a rule of a function that takes a `Reply`. It is called once for each choice of every reply."""
    _check(function, "reply")
    return Rule(_name(function), None, always=True, reply=function)


def required(rule: Repair | Rule) -> Rule:
    """Marks a request rule or a reply rule as required: it applies in every mode, and its exception ends the call."""
    return replace(as_rule(rule), required=True)


def as_rule(repair: Repair | Rule) -> Rule:
    """Makes a rule of a user's function. It runs on every request."""
    if isinstance(repair, Rule):
        return repair
    _check(repair, "request")
    return Rule(_name(repair), repair, always=True)


def _check(function: Any, argument: str) -> None:
    import inspect

    if isinstance(function, Rule):
        raise TypeError(f"rules: {function.name} is a rule already; @required goes above @reply_rule")
    name = _name(function)
    if inspect.iscoroutinefunction(function) or inspect.isgeneratorfunction(function):
        raise TypeError(f"rules: {name} must be a plain function that edits the {argument} and returns nothing")
    try:
        signature = inspect.signature(function)
        (parameter,) = signature.bind(None).arguments
    except TypeError:
        raise TypeError(f"rules: {name} must take one argument, the {argument}") from None
    annotation = signature.parameters[parameter].annotation
    if argument == "request" and getattr(annotation, "__name__", annotation) in ("Reply", "sdkguard.Reply"):
        raise TypeError(f"rules: {name} takes a Reply, so it needs the decorator @sdkguard.reply_rule")


def _name(repair: Any) -> str:
    name = getattr(getattr(repair, "func", repair), "__name__", type(repair).__name__)
    return str(name).strip("<>_").replace("_", "-")
