"""The functions that a request declares, wherever a wire keeps them."""

from collections.abc import Callable
from typing import Any

from sdkguard.request import Request
from sdkguard.view import Json
from sdkguard.wires.gemini.fields import spelled

Change = Callable[[Json, str], Json | None]


def rewrite_declarations(request: Request, change: Change) -> Json:
    """Gives each declaration and its path to `change`, which returns it, another one, or None to leave it out.

    Returns the parameters that were changed.
    """
    changed = {}
    for key, each in (("tools", _tool), ("functions", _declaration)):  # `functions` is Chat's deprecated form
        old = request.get(key)
        if (new := _each(old, key, each, change)) is not old:
            changed[key] = new
    request.update(changed)
    return changed


def declarations(request: Request) -> list[Json]:
    found: list[Json] = []

    def note(declaration: Json, _: str) -> Json:
        found.append(declaration)
        return declaration

    rewrite_declarations(request, note)
    return found


def _each(members: Any, path: str, each: Callable[[Json, str, Change], Json | None], change: Change) -> Any:
    listed = [members] if isinstance(members, dict) else members  # Google's parser takes one for a list of one
    if not isinstance(listed, list | tuple):
        return members
    new = [each(old, f"{path}[{at}]", change) if isinstance(old, dict) else old for at, old in enumerate(listed)]
    same = all(one is other for one, other in zip(new, listed, strict=True))
    return members if same else [member for member in new if member is not None]


def _declaration(declaration: Json, path: str, change: Change) -> Json | None:
    return change(declaration, path)


def _tool(tool: Json, path: str, change: Change) -> Json | None:
    kind = tool.get("type")
    key = "tools" if kind == "namespace" else spelled(tool, "functionDeclarations")
    if key in tool:
        new = _each(tool[key], f"{path}.{key}", _tool if kind else _declaration, change)
        if new is tool[key]:
            return tool
        rest = {name: value for name, value in tool.items() if name != key}
        return {**tool, key: new} if new else (rest if rest and not kind else None)
    key = "custom" if kind == "custom" else "function"
    if isinstance(tool.get(key), dict):
        new = change(tool[key], path)
        return tool if new is tool[key] else new and {**tool, key: new}
    return change(tool, path) if kind in ("function", "custom") else tool
