"""What a request has asked for. Only that can prove a reply wrong."""

from functools import cached_property
from typing import NamedTuple

from sdkguard.history.request import Request
from sdkguard.replies.tools import Tools
from sdkguard.wires.tool_choice import ToolChoice, other_tools, tool_choice
from sdkguard.wires.view import Json


class Habits(NamedTuple):
    """What is known of a host's replies."""

    parses_markup: bool  # of its own models, so what is left in the text is text
    streams_stop: bool  # its streams say "stop" after every call, where its whole replies say "tool_calls"


class Asked:
    def __init__(self, request: Request, body: Json, hidden: set[str], host: Habits, *, is_stream: bool) -> None:
        self.request = request
        self.body = body  # the parameters in force, without the history
        self.hidden = hidden  # the names of the hidden tools
        self.host, self.is_stream = host, is_stream
        self.has_tools = has_tools(self.body)
        self.wants_json = request.wire.replies.is_structured(self.body)
        self.tools = Tools(self.body)

    @cached_property
    def choice(self) -> ToolChoice:
        return tool_choice(self.body)

    @cached_property
    def callable(self) -> set[str]:
        """The tools to which a call may be added. The deprecated `functions` leave no room for one."""
        if self.body.get("functions"):
            return set()
        return set(filter(self.choice.allows, self.tools.names)) - other_tools(self.body)

    @property
    def allows_several(self) -> bool:
        return self.body.get("parallel_tool_calls") is not False


def has_tools(body: Json) -> bool:
    return bool(body.get("tools") or body.get("functions"))
