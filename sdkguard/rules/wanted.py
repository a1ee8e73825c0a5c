"""What some hosts want added to a request, or said in another form. An error never supplies the value itself."""

from collections.abc import Callable, Iterable
from functools import partial
from itertools import takewhile
from typing import Any

from sdkguard.history.request import Request
from sdkguard.rules.clues import Clues
from sdkguard.rules.guess import Guess, Rung
from sdkguard.rules.rule import CHAT, GEMINI, RESPONSES, rule
from sdkguard.wires.declarations import declarations, rewritten_declarations
from sdkguard.wires.gemini_fields import get, put, spelled
from sdkguard.wires.view import mapping, objects

IN_JSON, NO_INSTRUCTIONS = "Answer in JSON.", "Answer the user."
_OUTPUT_CAP = 4096  # every model that demands a cap takes this one
_MISSING = r"(required|missing|must be (provided|specified|set|defined)|non-?empty|without)"


def _absent(key: str) -> str:
    return rf"\b{key}\b.{{0,40}}{_MISSING}|{_MISSING}.{{0,30}}\b{key}\b|^loc: body\.{key}$"


def _set(key: str, value: Any, request: Request, *, lossy: bool = True) -> None:
    if request.get(key) is None:
        request.set(key, value)
        request.report(f"set {key} to {str(value).lower()}, as the host demands", key, lossy=lossy)


def _cap(request: Request) -> None:
    if request.wire.output_cap(request.body) is None:
        _set(request.wire.cap_keys[-1], _OUTPUT_CAP, request)


def _instructions(request: Request) -> None:
    """System messages at the start say what `instructions` would."""
    entries, attachments = request.entries[:-1], request.wire.attachments
    leading = list(takewhile(lambda entry: entry.role == "system" and not attachments(entry.item), entries))
    given = request.get("instructions")
    if (leading or not given) and isinstance(given, str | None):
        texts = filter(None, [given, *map(request.text, leading)])
        request.set("instructions", "\n\n".join(texts) or NO_INSTRUCTIONS)
        for entry in leading:
            request.replace(entry)
        request.report(f"{'moved the system messages to' if leading else 'filled in'} instructions", "instructions")


def _format(request: Request) -> None:
    if isinstance(text := request.get("text"), dict) and text.get("format") is None:
        request.set("text", {**text, "format": {"type": "text"}})
        request.report("filled in the format, which is plain text", "text")


def _called_tools(request: Request) -> None:
    """Bedrock reads calls in the history only beside declared tools."""
    names = dict.fromkeys(call.name for entry in request.entries for call in entry.calls if call.name)
    if names and not request.get("tools"):
        schema = {"type": "object", "properties": {}}
        functions = [{"name": name, "description": "No longer available.", "parameters": schema} for name in names]
        request.update({"tools": [{"type": "function", "function": each} for each in functions], "tool_choice": "none"})
        request.report("declared the tools that the history calls, and turned their use off", "tools")


def _hosted_beside_functions(request: Request) -> None:
    flag, key = "includeServerSideToolInvocations", spelled(request.body, "toolConfig")
    config = mapping(request.get(key))
    has_hosted = any(name != spelled(t, "functionDeclarations") for t in objects(request.get("tools")) for name in t)
    if has_hosted and declarations(request.body) and get(config, flag) is None:
        request.set(key, put(config, flag, True))
        request.report(f"set {flag}, which hosted tools need beside functions", key)


# Each thing that can be added: the wires that have it, the words that ask for it, and how it is added.
_WANTED: dict[str, tuple[tuple[str, ...], str, Callable[[Request], None]]] = {
    "instructions": ((RESPONSES,), _absent("instructions") + "|system (message|role)s? (is|are) not", _instructions),
    "output cap": ((CHAT, RESPONSES), _absent(r"max_(\w{1,10}_)?tokens"), _cap),
    "format": ((RESPONSES,), r"(?s)\A(?=.*(required|missing)).*\btext\.format$", _format),
    "tools": ((CHAT,), _absent("(tools|toolConfig)"), _called_tools),
    "store": ((CHAT, RESPONSES), r"\bstore\b.{0,30}(must|should).{0,20}false", partial(_set, "store", False)),
    "no thinking": (
        (CHAT,),
        r"enable_thinking.{0,30}(must|only).{0,30}(false|stream)",
        partial(_set, "enable_thinking", False),
    ),
    "single calls": (
        (CHAT, RESPONSES),
        r"parallel_tool_calls.{0,30}(must|should|to be).{0,20}false",
        partial(_set, "parallel_tool_calls", False),
    ),
    "hosted tools": ((GEMINI,), r"server_?side_?tool_?invocations", _hosted_beside_functions),
}


def _what_is_wanted(clues: Clues, request: Request) -> Iterable[str]:
    return [name for name, (wires, words, _) in _WANTED.items() if request.wire.name in wires and clues.says(words)]


@rule(
    wires=(CHAT, RESPONSES, GEMINI),
    errors=[
        "Instructions are required",
        "Store must be set to false",
        "enable_thinking must be set to false for non-streaming calls",
        "max_tokens: Field required",
        "The toolConfig field must be defined when using toolUse and toolResult content blocks",
        "Please enable tool_config.include_server_side_tool_invocations",
    ],
    reads=_what_is_wanted,
    guesses=[
        Guess(Rung.PLAIN, ["hosted tools"]),
        # A server makes a system message of the instructions, and a template may take only one.
        Guess(Rung.PLAIN, lambda _, request: ["instructions"] if request.get("instructions") else [], cue="system"),
    ],
    loses="the host's own default for that parameter",
)
def missing_parameter(request: Request) -> None:
    """The host demands a parameter that other hosts do without.

    Adds it if the request has none: `instructions`, made of the leading system messages; an output cap of 4,096;
    the plain `text.format`; `false` for `store`, `enable_thinking` or `parallel_tool_calls`; Gemini's flag for hosted
    tools beside functions; or the tools that the history calls, with their use turned off.
    """
    for name, (wires, _, add) in _WANTED.items():
        if name in request.details and request.wire.name in wires:
            add(request)


@rule(
    wires=(CHAT, RESPONSES),
    errors=["must contain the word 'json' in some form"],
    guesses=[Guess(Rung.PLAIN, cue=r"\bjson")],
)
def json_not_mentioned(request: Request) -> None:
    """The request asks for JSON mode, which the host allows only if a message has the word JSON.

    Adds an instruction to answer in JSON.
    """
    wanted = mapping(request.get("response_format") or mapping(request.get("text")).get("format"))
    if wanted.get("type") != "json_object" or not request.entries:
        return
    if any("json" in request.text(entry).lower() for entry in request.entries if entry.role in ("system", "user")):
        return
    first = request.entries[0]
    if first.role == "system" and isinstance(first.item.get("content"), str):
        request.replace(first, {**first.item, "content": f"{first.item['content']}\n\n{IN_JSON}"})
    else:
        request.prepend({"role": "system", "content": IN_JSON})
    request.report("told the model to answer in JSON, as JSON mode demands", request.wire.key)


@rule(
    wires=(CHAT, RESPONSES),
    errors=["Invalid tool_choice type: 'object'"],
    guesses=[
        Guess(
            Rung.POINTED, cue=r"tool.?choice[\s\S]{0,120}\b(required|string|object)\b|(named|specific) (tool|function)"
        )
    ],
)
def named_tool_choice(request: Request) -> None:
    """The tool choice names one function, and the host takes only `auto`, `none` and `required`.

    Declares that function alone, and sets the choice to `required`, which forces the same call.
    """
    choice = mapping(request.get("tool_choice"))
    name, tools = (mapping(choice.get("function")) or choice).get("name"), objects(request.get("tools"))
    if choice.get("type") != "function" or any(tool.get("type") != "function" for tool in tools):
        return
    if any(declaration.get("name") == name for declaration in declarations(request.body)):
        request.update(rewritten_declarations(request.body, lambda each, _: each if each.get("name") == name else None))
        request.set("tool_choice", "required")
        request.report("forced the call by declaring only its tool", "tool_choice")
