"""The kinds of step in an Interactions history, by their `type`."""

from sdkguard.wires.kinds import UNKNOWN, Kind, Stays
from sdkguard.wires.view import Json

# The server runs these within the model's step. Their results are signed, and so are never shortened.
_HOSTED_TOOLS = (
    *("code_execution", "file_search", "google_maps", "google_search", "mcp_server_tool"),
    *("processing", "retrieval", "tool_search", "url_context"),
)


def _hosted(tool: str) -> dict[str, Kind]:
    call, result = f"{tool}_call", f"{tool}_result"
    return {
        call: Kind("model", by_server=True, partner=result, id_key="id", text="arguments"),
        result: Kind("model", by_server=True, partner=call, text="result"),
    }


KINDS: dict[str, Kind] = {
    "user_input": Kind("user", text="content"),
    "system_input": Kind("system", text="content", stays=Stays.ALWAYS, adds="added_tools", removes="removed_tools"),
    "model_output": Kind("model", text="content"),
    "thought": Kind("model", by_server=True),
    "function_call": Kind("model", partner="function_result", id_key="id"),
    "function_result": Kind("tool", partner="function_call", text="result", shortens=True),
    **{name: kind for tool in _HOSTED_TOOLS for name, kind in _hosted(tool).items()},
    "tool_search_result": Kind("model", by_server=True, partner="tool_search_call", text="result", adds="result"),
}
_UNKNOWN_TOOL = Kind("model", by_server=True)


def kind_of(step: Json) -> Kind:
    """A kind that the table lacks is read by the ending of its name."""
    name = str(step.get("type"))
    return KINDS.get(name) or (_UNKNOWN_TOOL if name.endswith(("_call", "_result")) else UNKNOWN)
