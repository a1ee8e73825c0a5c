"""Gives tools their own names back in a reply, after a rule had to send them under others."""

from collections.abc import Mapping
from typing import Any

_NOT_OURS = ("args", "arguments", "parameters", "metadata")


def renamed(node: Any, aliases: Mapping[str, str]) -> Any:
    """`node` itself if it holds no alias."""
    if isinstance(node, list):
        members = [renamed(member, aliases) for member in node]
        return members if any(new is not old for new, old in zip(members, node, strict=True)) else node
    if not isinstance(node, dict):
        return node
    changed = {
        key: new for key, old in node.items() if key not in _NOT_OURS and (new := renamed(old, aliases)) is not old
    }
    if isinstance(name := node.get("name"), str) and name in aliases:
        changed["name"] = aliases[name]
    return node | changed if changed else node
