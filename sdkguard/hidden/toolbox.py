"""The hidden tools of one call. A call is hidden if, and only if, its tool was declared here."""

from functools import cache

from sdkguard.config import settings
from sdkguard.config.options import CONTEXT_TOOLS, Options
from sdkguard.config.tool import Tool
from sdkguard.context.tools import ContextTools
from sdkguard.events.event import DECLARED
from sdkguard.hidden.describe import describe
from sdkguard.history.request import Request
from sdkguard.wires.base import Wire
from sdkguard.wires.view import Json

_REFUSED = "the host refuses them"


@cache
def context_tools() -> tuple[Tool, ...]:
    return tuple(describe(getattr(ContextTools, name), method=True) for name in CONTEXT_TOOLS)


class Toolbox:
    def __init__(self, wire: Wire, body: Json, options: Options) -> None:
        self.tools: dict[str, Tool] = {}
        self.exhausted = False  # no more rounds may follow
        self.obstacle: str | None = None
        if not (options.tools or options.compress):
            return
        self.context = settings.context()
        if options.mode == "report":
            self.obstacle = 'mode is "report"'
        elif not isinstance(body.get("tools") or [], list | tuple):
            self.obstacle = "tools is not a list"
        else:
            self.obstacle = wire.tooling.obstacle(body)
            theirs = wire.declared(body)
            ours = (*(context_tools() if options.compress else ()), *options.tools)
            self.tools = {tool.name: tool for tool in ours if tool.name not in theirs and not self.obstacle}

    def withdraw(self) -> None:
        self.tools, self.obstacle = {}, _REFUSED

    def declare(self, request: Request) -> None:
        if self.obstacle:
            request.report(f"went without hidden tools: {self.obstacle}", "tools", lossy=self.obstacle == _REFUSED)
        if self.tools:
            tooling = request.wire.tooling
            request.update(tooling.declared(request.body, [tool.declaration for tool in self.tools.values()]))
            request.report(f"{DECLARED} {', '.join(self.tools)}", "tools")
            if self.exhausted:
                request.update(tooling.switched_off(request.body))
                request.report("reached the round limit, and asked once more with tool use off", "tools")
