"""Models that lack tools, a kind of hosted tool, or system instructions. Each repair changes what is asked."""

from collections.abc import Iterable, Iterator

from sdkguard.history.request import Request
from sdkguard.rules.clues import Clues
from sdkguard.rules.guess import Guess, Rung
from sdkguard.rules.learning import says
from sdkguard.rules.refusal import Refusal
from sdkguard.rules.rule import rule
from sdkguard.wires.declarations import declarations, hosted_kinds, rewritten_declarations
from sdkguard.wires.view import Entry, Json, mapping, objects, without

_ABOUT_TOOLS = ("tool_choice", "parallel_tool_calls", "max_tool_calls", "function_call", "toolConfig", "tool_config")
_INSTRUCTIONS = ("systemInstruction", "system_instruction", "instructions")
_AUTO, _LATER = "auto", "later"
_NO_PARSER = '"auto" tool choice requires --enable-auto-tool-choice'
_TWO_ROLES = "Only user and assistant roles are supported"
_NOT_HAD = r"(not (yet |currently )?(supported|enabled|available|allowed|permitted|implemented)|unsupported|disabled)"


def _lacking(feature: str) -> str:
    """A pattern for the ways to say that a feature is missing altogether, and not just in some place or company."""
    quoted = rf"['\"`]?({feature})\b['\"`]?"
    before = r"(not|n't|no) (currently )?(support|accept|allow)s?( for)?( the| a)? |unsupported( \w{1,12})?:? |不支持 ?"
    before += r"|(unknown|unrecognized|unexpected) (\w{1,12} ){0,2}\w{1,12}: "
    after = rf"( \w{{1,12}})?( is| are)?( currently)? {_NOT_HAD}|: Extra inputs"
    elsewhere = r"(?![.\[]\w| (after|at|between|when|together|in the middle|with (?!this|the |model)))"
    return rf"(({before}){quoted}|(?<![\w.]){quoted}({after})){elsewhere}"


_SOME_TOOLS = "".join(f"(?<!{word} )" for word in ("parallel", "multiple", "built-in", "hosted", "custom", "streaming"))
_NO_TOOLS = _lacking(
    rf"{_SOME_TOOLS}(tools|functions|tool[ _-]?(use|usage|calling)|tool calls|function[ -]?call(s|ing)?)"
)
_NO_SYSTEM = _lacking(r"system[ _]?(role|message|prompt|instruction)s?|role:? ['\"`]?system|(?<=['\"`])system")
_NO_SUCH_TOOL = rf"{_NOT_HAD}|(not|n't) support|unknown|invalid (value|tool|type)|(should|must) be|expected|不支持"


def _which_choices(refusal: Refusal, request: Request, words: list[str]) -> Iterable[str]:
    return [_AUTO if says(refusal, _NO_PARSER) else ""]


@rule(
    errors=[
        "does not support tools",
        "No endpoints found that support tool use",
        "`tool calling` is not supported with this model",
        "Function calling is not enabled for",
        "does not support function calling",
        "Unsupported parameter: 'tools' is not supported with this model",
        "tools is not supported in this model",
        _NO_PARSER,
        "tools param requires --jinja flag",
        "model features function calling not support",
    ],
    learn=_which_choices,
    guesses=[
        Guess(Rung.POINTED, cue=rf"{_NO_TOOLS}|不支持.{{0,4}}(工具|函数)调用"),
        # An error that only names the parameter may be about one tool, so every other form comes first.
        Guess(Rung.DEGRADED, lambda clues, _: [""] if "tools" in clues.parameters else []),
    ],
    loses="the tools",
    evidence="recorded traffic",
)
def tools_unsupported(request: Request) -> None:
    """The model or the server takes no function tools.

    With `degrade=True`, leaves out the functions and the tool choice. Calls and results in the history stay. Where
    only the choice `auto` is refused, requests with another choice keep their tools.
    """
    if set(request.details) == {_AUTO} and request.get("tool_choice") not in (None, _AUTO):
        return
    if not declarations(request.body) or not request.may_degrade("leaving out the tools"):
        return
    _set_tools(request, rewritten_declarations(request.body, lambda *_: None))
    request.report("left out the tools, since the model takes none", "tools", lossy=True)


def _set_tools(request: Request, changed: Json) -> None:
    """Once no tool is left, the parameters about tools are refused too."""
    request.update(changed)
    emptied = [key for key, tools in changed.items() if not tools]
    for key in (*emptied, *_ABOUT_TOOLS) if emptied else ():
        request.remove(key)
    if emptied and "tool_choice" in (config := mapping(request.get("generation_config"))):
        request.set("generation_config", without(config, "tool_choice"))


def _named_kinds(clues: Clues, request: Request) -> Iterator[str]:
    """The hosted tools that the error refuses, by their kind or by their place."""
    if not clues.says(_NO_SUCH_TOOL) or any(path[0] == request.wire.key for path in clues.paths):
        return
    paths = clues.paths_under("tools")
    for at, tool in enumerate(objects(request.get("tools"))):
        inside = [steps[1:] for steps in paths if steps[0] == str(at)]
        if any(steps and steps[-1] in tool and steps[-1] not in ("type", *hosted_kinds(tool)) for steps in inside):
            continue  # the host knows the tool, and refuses one of its settings
        is_placed = ["type"] in inside or ["function"] in inside
        yield from (kind for kind in hosted_kinds(tool) if is_placed or clues.names(kind))


@rule(guesses=[Guess(Rung.POINTED, _named_kinds)], loses="the hosted tool", runs="as a guess")
def hosted_tool_unsupported(request: Request) -> None:
    """The request asks for a tool of the host's own, such as `web_search`, that this host or model does not have.

    With `degrade=True`, leaves out the kind of tool that the error names, and a tool choice that asks for it.
    """
    given = objects(request.get("tools"))
    kinds = [kind for tool in given for kind in hosted_kinds(tool) if kind in request.details]
    if not kinds or not request.may_degrade("leaving out a hosted tool that the host lacks"):
        return
    left = (without(tool, *kinds) for tool in given if tool.get("type") not in kinds)
    _set_tools(request, {"tools": [tool for tool in left if tool]})
    if mapping(request.get("tool_choice")).get("type") in kinds:
        request.remove("tool_choice")
    request.report("left out a hosted tool that the host lacks", "tools", lossy=True)


def _later_systems(request: Request) -> list[Entry]:
    return [entry for entry in request.entries[1:] if entry.role == "system"]


def _which_systems(refusal: Refusal, request: Request, words: list[str]) -> Iterable[str]:
    """Many chat templates that claim to take only two roles do take a system message if it comes first."""
    if says(refusal, _TWO_ROLES) and _later_systems(request):
        return [_LATER]
    return [] if says(refusal, "exception of an initial") else [""]


@rule(
    errors=[
        "Unsupported value: 'messages[…].role' does not support 'system' with this model",
        "Developer instruction is not enabled for",
        "System role not supported",
        "System messages are not allowed",
        "does not support system messages",
        _TWO_ROLES,
    ],
    learn=_which_systems,
    guesses=[
        Guess(Rung.POINTED, lambda _, request: [_LATER if _later_systems(request) else ""], cue=_NO_SYSTEM),
        # A template that knows only two roles may say no more than that they must alternate.
        Guess(Rung.DEGRADED, lambda clues, _: [""] if clues.says(r"alternat|['\"`]system['\"`]") else []),
    ],
    loses="the instructions' authority over the user's text",
    evidence="recorded traffic",
)
def system_unsupported(request: Request) -> None:
    """The model takes no system instructions.

    With `degrade=True`, sends them as user messages, in the same places. A first one stays if the host takes it.
    """
    entries = [entry for entry in request.entries if entry.role == "system"]
    keys = [key for key in _INSTRUCTIONS if request.get(key)]
    if set(request.details) == {_LATER}:
        entries, keys = _later_systems(request), []
    if not (entries or keys) or not request.may_degrade("sending the system instructions as a user message"):
        return
    message = "sent system instructions as a user message, since the model takes none"
    for key in keys:
        request.remove(key)
        request.prepend(request.wire.instructions_as_user(request.get(key)))
        request.report(message, key, lossy=True)
    for entry in entries:
        request.replace(entry)  # and insert it anew, since an added message is never taken for the question
        request.insert_after(entry, request.wire.content.with_role(entry, "user"))
        request.report(message, entry, lossy=True)
