"""The tools that items of a history declare, and what a request amounts to once those have taken effect."""

from collections.abc import Iterable, Iterator
from typing import Any

from sdkguard.wires.declarations import Change, rewritten_tools
from sdkguard.wires.kinds import Kind
from sdkguard.wires.view import Json, mapping, objects, value_at, with_path

# A configuration update wraps each tool that it adds, and says by the key whether it only names one.
DEFINITION, REFERENCE = "definition", "reference"


def unwrapped(entry: Json) -> Json:
    return mapping(entry.get(DEFINITION) or entry.get(REFERENCE) or entry)


def name_of(tool: Json) -> str:
    return str(tool.get("name") or tool.get("server_label") or tool.get("type"))


def _entries(item: Json, *paths: str) -> list[Json]:
    return [entry for path in paths if path for entry in objects(value_at(item, path))]


def added_by(item: Json, kind: Kind) -> list[Json]:
    """The members of `tools` that the item adds to the request's."""
    return [unwrapped(entry) for entry in _entries(item, kind.replaces, kind.adds) if REFERENCE not in entry]


def rewritten_item(item: Json, kind: Kind, place: str, change: Change, *, references: bool) -> Json:
    """The item once `change` has had each declaration in it; the item itself if none has changed."""
    wrappers = (DEFINITION, REFERENCE) if references else (DEFINITION,)
    paths = (kind.replaces, kind.adds, kind.removes if references else "")
    for path in () if item.get("signature") else filter(None, paths):  # a signature covers the tools that it lists
        old = value_at(item, path)
        if (new := rewritten_tools(old, f"{place}.{path}", change, wrappers)) is not old:
            item = with_path(item, path, new)
    return item


def tools_in_force(tools: Any, changes: Iterable[tuple[Json, Kind]]) -> list[Json]:
    """The request's `tools` after these items of its history."""
    known: dict[str, dict[str, Json]] = {}  # by namespace or name, and then by the name inside the namespace
    active: dict[str, dict[str, Json]] = {}

    def define(tool: Json) -> None:
        for member, declared in _members(tool):
            for each in (known, active):
                each.setdefault(name_of(tool), {})[member] = declared

    def named(reference: Json, among: dict[str, dict[str, Json]]) -> tuple[str, list[str]]:
        outer = str(reference.get("namespace") or name_of(reference))
        members = among.get(outer, {})
        return outer, [name_of(reference)] if reference.get("namespace") and "" not in members else list(members)

    for tool in objects(tools):
        define(tool)
    for item, kind in changes:
        if kind.replaces and value_at(item, kind.replaces) is not None:
            active.clear()
        for entry in _entries(item, kind.replaces, kind.adds):
            if REFERENCE not in entry:
                define(unwrapped(entry))
                continue
            outer, members = named(unwrapped(entry), known)
            active.setdefault(outer, {}).update({m: known[outer][m] for m in members if m in known.get(outer, ())})
        for entry in _entries(item, kind.removes):
            outer, members = named(entry, active)
            for member in members:
                active.get(outer, {}).pop(member, None)
    return [tool for members in active.values() for tool in members.values()]


def _members(tool: Json) -> Iterator[tuple[str, Json]]:
    """A namespace is taken apart, since its tools are loaded and removed one by one."""
    if tool.get("type") == "namespace":
        yield from ((name_of(member), {**tool, "tools": [member]}) for member in objects(tool.get("tools")))
    else:
        yield "", tool
