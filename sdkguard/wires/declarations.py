"""The functions that a request declares, and the other places that name them, on any wire."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from sdkguard.wires.gemini_fields import get, spelled
from sdkguard.wires.view import Json, mapping, objects, without

Change = Callable[[Json, str], Json | None]
_INNER = ("function", "custom", "function_call", "functionCall", "function_response", "functionResponse")
CHOICES = ("tool_choice", "function_call", "toolConfig", "tool_config", "generation_config")
NAME_KEYS = ("name", "tools", "allowedFunctionNames", "allowed_function_names")  # in a tool choice


def rewritten_declarations(body: Json, change: Change) -> Json:
    """The parameters to set once `change` has had each declaration and its path. It gives None to leave one out."""
    readers = (("tools", _tool), ("functions", _declaration))  # `functions` is Chat's deprecated form
    return {key: new for key, each in readers if (new := _each(body.get(key), key, each, change)) is not body.get(key)}


def rewritten_tools(tools: Any, path: str, change: Change, wrappers: Sequence[str]) -> Any:
    """The same for a list of tools in a history, where each may be wrapped under one of these keys."""

    def each(entry: Json, path: str, change: Change) -> Json | None:
        if (key := next((key for key in wrappers if isinstance(entry.get(key), dict)), None)) is None:
            return _tool(entry, path, change)
        new = _tool(entry[key], f"{path}.{key}", change)
        return entry if new is entry[key] else new and {**entry, key: new}

    return _each(tools, path, each, change)


def declarations(body: Json) -> list[Json]:
    found: list[Json] = []

    def note(declaration: Json, _: str) -> Json:
        found.append(declaration)
        return declaration

    rewritten_declarations(body, note)
    return found


def with_tool_holders(body: Json, change: Callable[[Json, str], Json]) -> Json:
    """As `rewritten_declarations`, but `change` also has the object that Chat Completions puts around each."""

    def outer(tool: Json, path: str, _: Change) -> Json:
        return change(tool, path) if isinstance(tool.get("function"), dict) else tool

    tools = _each(body.get("tools"), "tools", outer, change)
    changed = {} if tools is body.get("tools") else {"tools": tools}
    return changed | rewritten_declarations(body | changed, change)


def tool_holders(body: Json) -> list[Json]:
    return [tool for tool in objects(body.get("tools")) if "function" in tool] + declarations(body)


def hosted_kinds(tool: Json) -> list[str]:
    """The tools of the host's own that a member of `tools` asks for. Gemini names them by keys, the rest by `type`."""
    if isinstance(kind := tool.get("type"), str):
        return [] if kind in ("function", "custom", "namespace") else [kind]
    is_function = "name" in tool or "function" in tool
    return [] if is_function else [key for key in tool if key != spelled(tool, "functionDeclarations")]


def undeferred(tools: Sequence[Any]) -> list[Json]:
    """Until a search loads a deferred tool, the model sees only its description, or that of its namespace."""
    shown = []
    for tool in objects(tools):
        if tool.get("type") == "namespace":
            tool = {**tool, "tools": [each for each in objects(tool.get("tools")) if not each.get("defer_loading")]}
        shown.append({key: tool.get(key) for key in ("name", "description")} if tool.get("defer_loading") else tool)
    return shown


def parameters_of(declaration: Json) -> Json:
    return mapping(declaration.get("parameters") or get(declaration, "parametersJsonSchema"))


def has_required(declaration: Json) -> bool:
    return bool(parameters_of(declaration).get("required"))


def renamed(piece: Json, aliases: Mapping[str, str]) -> Json:
    """A declaration, call or result of any wire under its tool's alias; `piece` itself if there is none."""
    for key in _INNER:
        if isinstance(inner := piece.get(key), dict) and (new := renamed(inner, aliases)) is not inner:
            return {**piece, key: new}
    name = piece.get("name")
    return {**piece, "name": aliases[name]} if isinstance(name, str) and name in aliases else piece


def renamed_choices(body: Json, aliases: Mapping[str, str]) -> Json:
    """The parameters to set so that the tool choice names the aliases."""
    return {key: new for key in CHOICES if (new := _chosen(body.get(key), aliases)) != body.get(key)}


def _chosen(choice: Any, aliases: Mapping[str, str], key: str = "") -> Any:
    if isinstance(choice, dict):
        return {name: _chosen(inner, aliases, name) for name, inner in choice.items()}
    if isinstance(choice, list | tuple):
        return type(choice)(_chosen(inner, aliases, key) for inner in choice)
    return aliases.get(choice, choice) if key in NAME_KEYS and isinstance(choice, str) else choice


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
        rest = without(tool, key)
        return {**tool, key: new} if new else (rest if rest and not kind else None)
    key = "custom" if kind == "custom" else "function"
    if isinstance(tool.get(key), dict):
        new = change(tool[key], path)
        return tool if new is tool[key] else new and {**tool, key: new}
    return change(tool, path) if kind in ("function", "custom") else tool
