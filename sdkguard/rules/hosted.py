"""What hosted tools leave in a Responses history."""

from collections.abc import Iterable

from sdkguard.history.request import Request
from sdkguard.rules.clues import Clues
from sdkguard.rules.guess import Guess, Rung
from sdkguard.rules.learning import count_refused, up_to
from sdkguard.rules.reasoning import is_hosted
from sdkguard.rules.rule import RESPONSES, rule
from sdkguard.wires.view import Entry


def _hosted(request: Request) -> list[Entry]:
    return [entry for entry in request.entries if is_hosted(entry) or entry.item.get("type") == "mcp_list_tools"]


def _all_hosted(clues: Clues, request: Request) -> Iterable[str]:
    return [up_to(entry.item) for entry in _hosted(request)[-1:]]


def _named_hosted(clues: Clues, request: Request) -> Iterable[str]:
    is_named = any(entry is clues.entry or clues.names(entry.item["type"]) for entry in _hosted(request))
    return _all_hosted(clues, request) if is_named else []


@rule(
    wires=(RESPONSES,),
    guesses=[Guess(Rung.POINTED, _named_hosted), Guess(Rung.BARE, _all_hosted)],
    loses="the record of what a hosted tool did; what the model said of it stays",
    runs="as a guess",
)
def hosted_item(request: Request) -> None:
    """The history has the items of a hosted tool, such as a web search, and this host has no such tool.

    Drops those of the refused request.
    """
    hosted = _hosted(request)
    for entry in hosted[: count_refused(request, [entry.item for entry in hosted])]:
        request.replace(entry)
        request.report("dropped a hosted tool's item", entry, lossy=True)
