"""A row of the table of who refuses what."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from typing import Any

from .._incoming import Incoming
from .._script import Error

Found = Iterator[dict[str, Any]]
Finder = Callable[[Incoming], Found]

OPENAI = "openai azure"
GOOGLE = "google vertex"
GEMINI = "google+!not-gemini vertex+!not-gemini"  # Google's hosts serve other families too
NOBODY = "nobody"  # no model has this trait, so only Provider(refuse=...) turns the row on


@dataclass(frozen=True)
class Rule:
    """``find`` yields the fields that fill in a wording. ``wordings`` is keyed by who refuses: the first match wins."""

    name: str
    find: Finder
    wordings: dict[str, str | Error]
    when: str  # the models that it applies to, unless it is forced

    def refusal(self, request: Incoming, forced: bool) -> Error | None:
        if not (forced or request.has(self.when)):
            return None
        wording = next((wording for who, wording in self.wordings.items() if request.has(who)), None)
        if wording is None and forced:
            wording = next(iter(self.wordings.values()))
        if wording is None or (found := next(self.find(request), None)) is None:
            return None
        error = Error(wording) if isinstance(wording, str) else wording
        fields = {"model": request.model, **found}
        message = error.message
        if request.route == "gemini-count":  # Google's paths begin with the type of the request
            message = message.replace("GenerateContentRequest", "CountTokensRequest")
        return replace(
            error,
            message=message.format_map(fields),
            code=error.code and error.code.format_map(fields),
            param=error.param and error.param.format_map(fields),
            extra={**error.extra, **found.get("extra", {})},
        )


def rule(name: str, wordings: dict[str, str | Error], when: str = "any") -> Callable[[Finder], Rule]:
    return lambda find: Rule(name, find, wordings, when)


def upstream(message: str, provider: str, preface: str = "") -> Error:
    """The refusal of a model's own host, passed on by OpenRouter."""
    return Error(message, type="upstream", extra={"provider": provider, "preface": preface})
