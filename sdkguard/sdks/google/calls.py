"""One call of the application passes several of our patches in google-genai. This tells them that it is one call."""

from contextvars import ContextVar
from enum import IntEnum
from typing import Any

from sdkguard.config import settings
from sdkguard.config.options import Options
from sdkguard.events.reporter import captures, new_request_id
from sdkguard.events.tally import Tally
from sdkguard.sdks.within import Variables

current: ContextVar["MethodCall | None"] = ContextVar("sdkguard_method_call", default=None)


class Depth(IntEnum):
    """Our patches, in the order in which a call passes them."""

    CHAT = 1
    ABOVE_TRACERS = 2
    METHOD = 3


class MethodCall:
    """A call of the application, as the patch at one depth sees it.

    It continues the `current` call if that is further out. Otherwise a tool or a callback made it, and it is new.
    """

    request_id: str
    first_options: Options
    tally: Tally

    def __init__(self, client: Any, options: Options, depth: Depth) -> None:
        self.client, self.options, self._depth, self._in_tool = client, options, depth, settings.in_tool.get()
        self.has_gone_deeper = False
        outer = current.get()
        if outer and outer.client is client and outer._depth < depth and outer._in_tool == self._in_tool:
            self.request_id, self.first_options, self.tally = outer.request_id, outer.first_options, outer.tally
            outer.has_gone_deeper = True
        else:
            self.request_id, self.first_options, self.tally = new_request_id(), options, Tally(options.mode)

    def as_current(self) -> Variables:
        return Variables({current: self})

    def as_opened(self) -> Variables:
        """The block for each read of a stream, which also restores the options and captures of this moment.

        google-genai sends a stream's request at the first read, which may be outside the `with` that opened it.
        """
        ours: tuple[ContextVar[Any], ...] = (settings.local, settings.in_tool, captures)
        values = {current: self} | {variable: variable.get() for variable in ours}
        return Variables(values | {settings.opener: settings.context()} if self.options.tools else values)


def current_request_id() -> str:
    return call.request_id if (call := current.get()) else ""
