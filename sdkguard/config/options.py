"""The options that hold for one call."""

from collections.abc import Callable
from dataclasses import dataclass

from sdkguard.config.rule import Rule
from sdkguard.config.store import Store
from sdkguard.config.tool import Tool
from sdkguard.events.event import Event

CONTEXT_TOOLS = ("compress", "decompress", "search_context", "context_status")


@dataclass(slots=True)
class Options:
    """The checked options that hold for one call."""

    mode: str = "repair"
    unpaired: str = "fill"
    disable: frozenset[str] = frozenset()
    enable: frozenset[str] = frozenset()
    degrade: bool = False
    on_event: Callable[[Event], object] | None = None
    max_input_tokens: int | None = None
    tools: tuple[Tool, ...] = ()
    compress: bool = False
    scope: str | None = None
    rules: tuple[Rule, ...] = ()
    fast: bool = True
    store: Store | None = None


class _EveryName(frozenset[str]):
    def __contains__(self, name: object) -> bool:
        return True


EVERY_RULE: frozenset[str] = _EveryName()  # as `disable`: only required rules run
