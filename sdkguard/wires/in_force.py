"""The tools that items of a history declare, and what a request amounts to once those have taken effect."""

from collections.abc import Iterable, Iterator
from typing import Any

from sdkguard.wires.declarations import Change, rewritten_tools
from sdkguard.wires.kinds import Kind
from sdkguard.wires.view import Json, at_path, objects, with_path


def added_by(item: Json, kind: Kind) -> list[Json]:
    """The members of `tools` that the item adds to the request's."""
    return [tool for path in (kind.replaces, kind.adds) if path for tool in objects(at_path(item, path))]


def is_reference(tool: Json) -> bool:
    """Whether it only names a tool that is declared elsewhere."""
    return "name" in tool and tool.keys() <= {"type", "name", "namespace"}


def rewritten_item(item: Json, kind: Kind, place: str, change: Change, *, references: bool) -> Json:
    """The item once `change` has had each declaration in it; the item itself if none has changed."""

    def changed(declaration: Json, path: str) -> Json | None:
        is_skipped = kind.removes and not references and is_reference(declaration)
        return declaration if is_skipped else change(declaration, path)

    # A signature covers the tools that the item lists.
    for path in () if item.get("signature") else filter(None, (kind.replaces, kind.adds, kind.removes)):
        old = at_path(item, path)
        if (new := rewritten_tools(old, f"{place}.{path}", changed)) is not old:
            item = with_path(item, path, new)
    return item


def tools_in_force(tools: Any, changes: Iterable[tuple[Json, Kind]]) -> list[Json]:
    """The request's `tools` after these items of its history."""
    known = dict(_keyed(objects(tools)))
    active = dict(known)
    for item, kind in changes:
        if kind.replaces and at_path(item, kind.replaces) is not None:
            active.clear()
        for key, tool in _keyed(added_by(item, kind)):
            if not (is_reference(tool) and key in known):
                known[key] = tool
            active[key] = known[key]
        for key, _ in _keyed(objects(at_path(item, kind.removes)) if kind.removes else ()):
            for each in [each for each in active if each[: len(key)] == key]:
                del active[each]
    return list(active.values())


def _keyed(tools: Iterable[Json]) -> Iterator[tuple[tuple[str, ...], Json]]:
    """A namespace is taken apart, since its tools are loaded and removed one by one."""
    for tool in tools:
        name = str(tool.get("name") or tool.get("server_label") or tool.get("type"))
        if tool.get("type") == "namespace":
            members = objects(tool.get("tools"))
            yield from (((name, str(each.get("name"))), {**tool, "tools": [each]}) for each in members)
            yield from () if members else [((name,), tool)]
        else:
            yield (str(tool.get("namespace") or ""), name), tool
