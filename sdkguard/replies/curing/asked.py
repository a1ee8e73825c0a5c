"""What a request has asked for. Only that can prove a reply wrong."""

import json
from collections.abc import Iterator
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
    def __init__(self, request: Request, hidden: set[str], host: Habits, *, is_stream: bool) -> None:
        self._request = request
        self.body: Json = request.body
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
        if self.choice.is_off or self.body.get("functions"):
            return set()
        names = set(self.tools.names) - other_tools(self.body)
        return names & (self.choice.names or names)

    def given_texts(self) -> Iterator[str]:
        """What users and tools have put in the conversation, any of which the model may be repeating."""
        for entry in self._request.entries:
            if entry.role == "user":
                yield self._request.text(entry)
            pending = [result.value for result in entry.results]
            while pending:
                if isinstance(value := pending.pop(), str):
                    yield value
                elif isinstance(value, dict | list | tuple):
                    pending += value.values() if isinstance(value, dict) else value
                    yield from _as_call(value)


def has_tools(body: Json) -> bool:
    return bool(body.get("tools") or body.get("functions"))


def _as_call(value: object) -> Iterator[str]:
    """A structured result can hold an object that reads as a call once the model has written it out."""
    if isinstance(value, dict) and isinstance(value.get("name"), str) and value.keys() & {"arguments", "parameters"}:
        yield json.dumps(value, default=str)
