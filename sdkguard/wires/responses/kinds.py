"""The kinds of item in a Responses history, by their `type`."""

from dataclasses import replace

from sdkguard.wires.kinds import UNKNOWN, Kind, Stays
from sdkguard.wires.view import Json, mapping


def _is_in_container(call: Json) -> bool:
    return mapping(call.get("environment")).get("type") not in (None, "local")


def _says_server(item: Json) -> bool:
    return item.get("execution") != "client"


def _output(text: str) -> Json:
    return {"output": text}


def _shell_output(text: str) -> Json:
    return {"output": [{"stdout": "", "stderr": text, "outcome": {"type": "exit", "exit_code": 1}}]}


# The application's tools may also be called by a program, which the server runs. `caller` then names that program.
_CALL = Kind("model", repeats=("caller",), refers=("caller.caller_id",), filler=_output)
_RESULT = Kind("tool", text="output", shortens=True)
_EITHERS_CALL = Kind("model", by_server=_says_server, repeats=("execution",))
_EITHERS_RESULT = Kind("tool", by_server=_says_server, text="output")
_SERVERS_CALL = Kind("model", by_server=True)
_SERVERS_RESULT = Kind("tool", by_server=True, text="output")
_HOSTED = replace(_SERVERS_CALL, holds_result=True)
_NOTE = Kind("other", by_server=True)


def _pair(call_type: str, call: Kind, result: Kind, result_type: str = "") -> dict[str, Kind]:
    result_type = result_type or f"{call_type}_output"
    return {call_type: replace(call, partner=result_type), result_type: replace(result, partner=call_type)}


KINDS: dict[str, Kind] = {
    "message": Kind("other", text="content", stays=Stays.ALWAYS),  # unless it has a role that we know
    "reasoning": Kind("model", by_server=True, leads=True),
    "item_reference": Kind("model", leads=True),  # it may stand for reasoning
    # Calls that the application answers.
    **_pair("function_call", _CALL, replace(_RESULT, stand_in={})),
    **_pair("custom_tool_call", _CALL, replace(_RESULT, stand_in={})),
    **_pair("local_shell_call", _CALL, _RESULT),
    **_pair("apply_patch_call", replace(_CALL, filler=lambda text: {"status": "failed", "output": text}), _RESULT),
    **_pair("computer_call", Kind("model"), Kind("tool", text="output")),
    **_pair(
        "mcp_approval_request",
        Kind("model", id_key="id"),
        Kind("tool", id_key="approval_request_id", text="reason"),
        "mcp_approval_response",
    ),
    # Calls that either side may answer.
    **_pair(
        "shell_call",
        replace(_CALL, by_server=_is_in_container, filler=_shell_output),
        replace(_RESULT, chunks=("stdout", "stderr"), stand_in={"action": {"commands": ["# not recorded"]}}),
    ),
    **_pair(
        "tool_search_call",
        replace(_EITHERS_CALL, filler=lambda _: {"status": "completed", "tools": []}),
        replace(_EITHERS_RESULT, text="tools", adds="tools", stand_in={"arguments": {}, "status": "completed"}),
        "tool_search_output",
    ),
    **_pair("video_metadata_call", replace(_EITHERS_CALL, filler=_output), _EITHERS_RESULT),
    **_pair(
        "video_read_call",
        replace(_EITHERS_CALL, filler=lambda text: {"status": "completed", "output": text}),
        _EITHERS_RESULT,
    ),
    # Calls that the server answers.
    **_pair("clock_call", _SERVERS_CALL, _SERVERS_RESULT),
    **_pair("multi_agent_call", _SERVERS_CALL, _SERVERS_RESULT),
    **_pair(
        "program",
        Kind("other", by_server=True, stays=Stays.UNTIL_ANSWERED),
        replace(_SERVERS_RESULT, text="result", shortens=True),
    ),
    "web_search_call": replace(_HOSTED, text="action"),
    "file_search_call": replace(_HOSTED, text="results", chunks=("text",), shortens=True),
    "code_interpreter_call": replace(_HOSTED, text="outputs", chunks=("logs",), shortens=True),
    "image_generation_call": replace(_HOSTED, text="revised_prompt"),
    "mcp_call": replace(_HOSTED, text="output", shortens=True, refers=("approval_request_id",)),
    # What holds for the rest of the conversation.
    "additional_tools": replace(_NOTE, stays=Stays.ALWAYS, adds="tools"),
    "configuration_update": replace(
        _NOTE, stays=Stays.IF_LATEST, adds="tools.add", replaces="tools.replace", removes="tools.remove"
    ),
    "mcp_list_tools": replace(_NOTE, stays=Stays.ALWAYS),
    "compaction": replace(_NOTE, stays=Stays.IF_LATEST),
    "compaction_trigger": Kind("other", stays=Stays.ALWAYS),
    "reasoning_deadline": replace(_NOTE, stays=Stays.IF_LATEST),
    "current_time_reminder": replace(_NOTE, stays=Stays.IF_LATEST),
    "agent_message": replace(_NOTE, text="content"),
}
_UNKNOWN_CALL, _UNKNOWN_RESULT = Kind("model"), Kind("tool", text="output")


def kind_of(item: Json) -> Kind:
    """A kind that the table lacks is read by the ending of its name."""
    name = str(item.get("type") or ("message" if "role" in item else "item_reference"))
    if known := KINDS.get(name):
        return known
    return _UNKNOWN_RESULT if name.endswith("_output") else _UNKNOWN_CALL if name.endswith("_call") else UNKNOWN


def is_for_program(item: Json) -> bool:
    """Whether it is a program's call or its result. Those go to the program, and the model never reads them."""
    return "caller" in item and mapping(item["caller"]).get("type") == "program"
