"""The kinds of message in a Chat Completions history, by their `role`."""

from sdkguard.wires.kinds import Kind, Stays

KINDS: dict[str, Kind] = {
    **dict.fromkeys(("system", "developer"), Kind("system", text="content", stays=Stays.ALWAYS)),
    "user": Kind("user", text="content"),
    "assistant": Kind("model", text="content", partner="tool"),
    "tool": Kind("tool", text="content", shortens=True, partner="assistant", id_key="tool_call_id"),
    "function": Kind("tool", text="content"),  # the result of the deprecated `function_call`
}
