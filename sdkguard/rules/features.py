"""Models that take no tools or no system instructions. Both repairs change what is asked."""

from collections.abc import Iterable

from sdkguard.history.request import Request
from sdkguard.rules.learning import says
from sdkguard.rules.refusal import Refusal
from sdkguard.rules.rule import rule
from sdkguard.wires.declarations import declarations, rewritten_declarations
from sdkguard.wires.view import Entry, mapping, without

_ABOUT_TOOLS = ("tool_choice", "parallel_tool_calls", "max_tool_calls", "function_call", "toolConfig", "tool_config")
_INSTRUCTIONS = ("systemInstruction", "system_instruction", "instructions")
_AUTO, _LATER = "auto", "later"
_NO_PARSER = '"auto" tool choice requires --enable-auto-tool-choice'
_TWO_ROLES = "Only user and assistant roles are supported"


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
    request.update(changed := rewritten_declarations(request.body, lambda *_: None))
    request.report("left out the tools, since the model takes none", "tools", lossy=True)
    emptied = [key for key, tools in changed.items() if not tools]
    for key in (*emptied, *_ABOUT_TOOLS) if emptied else ():
        request.remove(key)
    if emptied and "tool_choice" in (config := mapping(request.get("generation_config"))):
        request.set("generation_config", without(config, "tool_choice"))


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
