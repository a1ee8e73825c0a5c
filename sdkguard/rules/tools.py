"""The names and descriptions of declared tools."""

import re
import unicodedata
from collections.abc import Collection, Iterable

from sdkguard.history.declared import all_declarations, declaring, rewrite_declarations
from sdkguard.history.request import Request
from sdkguard.rules.clues import Clues
from sdkguard.rules.guess import Guess, Rung
from sdkguard.rules.refusal import Refusal
from sdkguard.rules.rule import CHAT, RESPONSES, rule
from sdkguard.state.route import digest
from sdkguard.wires.declarations import renamed, renamed_choices, rewritten_declarations
from sdkguard.wires.view import Json, mapping

# The details of `tool-name-format` are these, the most characters that a name may have, or a name that is taken.
_LEGAL = {
    "plain": re.compile(r"[\w-]+", re.ASCII),
    "dots": re.compile(r"[A-Za-z_][\w.-]*", re.ASCII),
    "dots and colons": re.compile(r"[A-Za-z_][\w.:-]*", re.ASCII),
    "letter first": re.compile(r"[A-Za-z][\w-]*", re.ASCII),
}
_ABOUT_NAMES = r"\b(tool|function)(?![ _]?call).{0,60}name|\bname of (the |a )?(tool|function)"
_TAKEN = "taken "
_SHORTEST_LIMIT = 16  # an alias needs room for its hash
_TWICE = r"(duplicate|unique|already (defined|exists|declared))"
_TOOL = r"\b(tool|function)(?![ _]?(call|use|result|response))"


def _stated_length(clues: Clues) -> list[str]:
    most = clues.bounds.most
    return [str(int(most))] if most and most >= _SHORTEST_LIMIT else []


def _taken_names(clues: Clues, request: Request) -> list[str]:
    """The declared names that the host says it keeps for itself."""
    if not (clues.says(_TOOL) and clues.says(r"reserved|not allowed to be|(conflicts?|collides?) with|保留")):
        return []
    names = (declaration.get("name") for declaration in all_declarations(request))
    return [_TAKEN + name for name in names if isinstance(name, str) and clues.quotes(name)]


def _learn_format(refusal: Refusal, request: Request, _: list[str]) -> Iterable[str]:
    text = refusal.text
    details = _stated_length(Clues(refusal, request))
    if "start with a letter or an underscore" in text:
        details.append("dots and colons" if "colon" in text else "dots")
    elif "start with a letter" in text:
        details.append("letter first")
    elif "too long" not in text and "at most" not in text:
        details.append("plain")
    return details if _aliases(request, details) else []


@rule(
    errors=[
        "Invalid 'tools[…name': string does not match pattern",
        "Invalid 'tools[…name': string too long",
        "Invalid 'input[…tools…name': string",
        "Invalid 'functions[…name': string",
        "does not match '^[a-zA-Z0-9_-]…' - 'tools.",
        "tools.…name: String should",
        "Function name was … but must be a-z, A-Z, 0-9",
        "Invalid function name. Must start with a letter or an underscore",
        "function name is invalid, must start with a letter",
    ],
    learn=_learn_format,
    guesses=[
        Guess(Rung.POINTED, lambda clues, _: _stated_length(clues) if clues.says(_ABOUT_NAMES) else []),
        Guess(Rung.POINTED, _taken_names),
        Guess(Rung.PLAIN, ["plain", "letter first", "64"], cue=_ABOUT_NAMES),
    ],
)
def tool_name_format(request: Request) -> None:
    """A declared tool's name is too long, reserved, or has characters that the host refuses, as MCP servers' often do.

    Sends it under an alias, in `tools`, the tool choice and the history's calls, and gives replies and streams the
    application's own name back. An alias ends in a hash of the name, so it never collides and never changes.
    """
    has_tools = request.get("tools") or request.get("functions") or declaring(request)
    if not (has_tools and (aliases := _aliases(request, request.details))):
        return

    def aliased(declaration: Json, path: str) -> Json:
        new = renamed(declaration, aliases)
        if new is not declaration:
            request.report(f"sent the tool {declaration['name'][:200]!r} as {new['name']!r}", path)
        return new

    rewrite_declarations(request, aliased, references=True)
    request.update(renamed_choices(request.body, aliases))
    for entry in request.entries:
        pieces = [call.piece for call in entry.calls if call.name in aliases]
        pieces += [result.piece for result in entry.results if result.name in aliases]
        if pieces:
            request.replace(entry, *request.wire.edited(entry, {id(p): renamed(p, aliases) for p in pieces}))
        elif "function_call" in entry.item or (entry.role == "tool" and "name" in entry.item):
            if (item := renamed(entry.item, aliases)) is not entry.item:
                request.replace(entry, item)
    request.on_reply(lambda reply: reply._rename({alias: name for name, alias in aliases.items()}))


def _aliases(request: Request, details: Collection[str]) -> dict[str, str]:
    patterns = [_LEGAL[detail] for detail in details if detail in _LEGAL]
    longest = min((int(detail) for detail in details if detail.isdigit()), default=None)
    return {
        name: _alias(name, min(longest or 64, 64))
        for declaration in all_declarations(request)
        if isinstance(name := declaration.get("name"), str) and name
        if (longest and len(name) > longest)
        or _TAKEN + name in details
        or not all(pattern.fullmatch(name) for pattern in patterns)
    }


def _alias(name: str, longest: int) -> str:
    """One that every host takes. Both ends of a long name are kept: the server's and the tool's."""
    unaccented = "".join(c for c in unicodedata.normalize("NFKD", name) if not unicodedata.combining(c))
    stem = re.sub(r"[^\w-]+", "_", unaccented, flags=re.ASCII).strip("_")
    stem, room = stem if stem[:1].isalpha() else f"tool_{stem}".rstrip("_"), longest - 9
    if len(stem) > room:
        stem = stem[: room // 2 + 1] + stem[len(stem) - (room - 1) // 2 :]
    return f"{stem}_{digest(name)[:8]}"


@rule(
    errors=["Duplicate function declaration found", "Tool names must be unique", "function name … is duplicated"],
    guesses=[Guess(Rung.PLAIN, cue=rf"{_TWICE}.{{0,40}}{_TOOL}|{_TOOL}.{{0,100}}{_TWICE}")],
    loses="with `degrade=True`, the later of two different tools that share a name",
)
def duplicate_tool(request: Request) -> None:
    """Two declared tools have the same name, as when two MCP servers or a framework and its user both add one.

    Keeps the first. If the declarations differ, that needs `degrade=True`.
    """
    first: dict[tuple[str, str], Json] = {}

    def once(declaration: Json, path: str) -> Json | None:
        key = (path.rpartition(".tools[")[0], str(declaration.get("name")))  # a namespace has names of its own
        if key not in first:
            first[key] = declaration
            return declaration
        differs = first[key] != declaration
        if differs and not request.may_degrade("leaving out the later of two different tools that share a name"):
            return declaration
        request.report("left out a tool whose name was declared before", path, lossy=differs)
        return None

    request.update(rewritten_declarations(request.body, once))


def _description_limit(clues: Clues, request: Request) -> list[str]:
    return _stated_length(clues) if clues.names("description") and clues.says(_TOOL) else []


@rule(
    wires=(CHAT, RESPONSES),
    errors=["Invalid 'tools[…description': string too long", "Invalid 'input[…tools…description': string too long"],
    learn=lambda refusal, request, _: _description_limit(Clues(refusal, request), request),
    guesses=[Guess(Rung.POINTED, _description_limit), Guess(Rung.SPARE, ["1024"])],
)
def tool_description_length(request: Request) -> None:
    """A tool's description is longer than the host takes.

    Moves the rest of it into the description of the tool's parameters, which has no such limit.
    """
    longest = min(map(int, request.details))

    def shortened(declaration: Json, path: str) -> Json:
        text = declaration.get("description")
        if not isinstance(text, str) or len(text) <= longest or declaration.get("type") == "custom":
            return declaration
        cut = max(text.rfind(" ", 0, longest), text.rfind("\n", 0, longest)) + 1 or longest
        schema = mapping(declaration.get("parameters")) or {"type": "object", "properties": {}}
        rest = "\n\n".join(filter(None, (text[cut:], str(schema.get("description") or ""))))
        request.report("moved the end of a long description into the tool's parameters", path)
        return {**declaration, "description": text[:cut], "parameters": {**schema, "description": rest}}

    rewrite_declarations(request, shortened)
