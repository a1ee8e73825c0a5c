"""The kinds of item on Responses: which calls have which outputs, who answers them, and what the model reads."""

from typing import Any

from ._memory import Json

# The kind of call that each kind of output answers. OpenAI pairs them by id alone: it has accepted a
# function_call_output for a tool search. MCP approvals have ids and wordings of their own, and are not listed.
CALL_OF = {
    "function_call_output": "function_call",
    "custom_tool_call_output": "custom_tool_call",
    "shell_call_output": "shell_call",
    "local_shell_call_output": "local_shell_call",
    "apply_patch_call_output": "apply_patch_call",
    "computer_call_output": "computer_call",
    "tool_search_output": "tool_search_call",
    "video_read_call_output": "video_read_call",
    "video_metadata_call_output": "video_metadata_call",
    "program_output": "program",
}
CALLS = frozenset(CALL_OF.values())
NAMED_CALLS = ("function_call", "custom_tool_call")
NAMED_OUTPUTS = ("function_call_output", "custom_tool_call_output")
_HOSTED_BY_DEFAULT = ("tool_search_call", "video_read_call", "video_metadata_call", "program")


def kind_of(item: Json) -> str:
    return item.get("type") or ("message" if "role" in item else "item_reference")


def call_id_of(item: Json) -> Any:
    # The SDK's type has a local shell's output name its call in `id`, and applications also send `call_id`.
    return item.get("call_id") or (item.get("id") if kind_of(item) == "local_shell_call_output" else None)


def is_for_application(item: Json) -> bool:
    """Whether this is a call that the application answers, and not the server."""
    kind = kind_of(item)
    if kind in _HOSTED_BY_DEFAULT:
        return item.get("execution") == "client"
    return kind in CALLS and (item.get("environment") or {}).get("type", "local") == "local"


def program_of(item: Json) -> Any:
    """The call id of the program that made this call, or that gets this output."""
    return (item.get("caller") or {}).get("caller_id")


def without_deferred(tools: list[Json] | None) -> list[Json] | None:
    """The model reads a deferred tool only in the output of the search that loads it."""
    return tools and [
        tool | {"tools": without_deferred(tool.get("tools"))} if tool.get("type") == "namespace" else tool
        for tool in tools
        if not tool.get("defer_loading")
    ]


def as_read(item: Json) -> Json | None:
    """What the model reads of an item. A program's calls and their outputs stay in the program."""
    if item.get("type") == "additional_tools":
        return item | {"tools": without_deferred(item.get("tools"))}
    return None if program_of(item) else item
