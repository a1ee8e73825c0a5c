"""All the functions that a request declares: in its parameters, and in items of its history."""

from sdkguard.history.request import Request
from sdkguard.history.well_formed import WellFormed
from sdkguard.wires.declarations import Change, declarations, rewritten_declarations
from sdkguard.wires.in_force import added_by, rewritten_item
from sdkguard.wires.view import Entry, Json


def declaring(request: Request) -> list[Entry]:
    """The entries that declare tools or change settings."""
    wire = request.wire
    if type(request.entries) is WellFormed or not (types := wire.declaring_types):
        return []
    return [entry for entry in request.entries if entry.item.get("type") in types]


def tools_of(request: Request) -> Json:
    """Parameters that declare all of them, for reading only."""
    added = [tool for entry in declaring(request) for tool in added_by(entry.item, request.wire.kind(entry.item))]
    given = request.get("tools")
    return {"tools": [*(given or ()), *added] if added else given, "functions": request.get("functions")}


def all_declarations(request: Request) -> list[Json]:
    return declarations(tools_of(request))


def rewrite_declarations(request: Request, change: Change, *, references: bool = False) -> None:
    """Stages what `change` makes of each. With `references` it also has the items that only name a tool."""
    request.update(rewritten_declarations(request.body, change))
    rewrite_in_history(request, change, references=references)


def rewrite_in_history(request: Request, change: Change, *, references: bool = False) -> None:
    wire = request.wire
    for entry in declaring(request):
        place = f"{wire.key}[{entry.origin}]"
        item = rewritten_item(entry.item, wire.kind(entry.item), place, change, references=references)
        if item is not entry.item:
            request.replace(entry, item)


def in_force(request: Request) -> Json:
    """The parameters, without the history, as its items have left them."""
    return request.wire.in_force(request.body, [entry.item for entry in declaring(request)])
