"""Keeps conversations valid inside the official openai and google-genai clients."""

import importlib
from typing import TYPE_CHECKING

# The rules and wires take tens of milliseconds to import, so each name is loaded when it is first used.
_HOMES = {
    **dict.fromkeys(("install", "reset", "uninstall", "unwrap", "using", "wrap"), "api.guarding"),
    **dict.fromkeys(("reply_rule", "required"), "api.own_rules"),
    "capture": "api.capture",
    "repair": "api.offline",
    "summary": "events.summary",
    "Event": "events.event",
    "InvalidConversation": "events.exceptions",
    "Reply": "replies.reply",
    "Request": "history.request",
    "Store": "config.store",
    "ToolCall": "wires.editing",
}

if TYPE_CHECKING:
    from sdkguard.api.capture import capture
    from sdkguard.api.guarding import install, reset, uninstall, unwrap, using, wrap
    from sdkguard.api.offline import repair
    from sdkguard.api.own_rules import reply_rule, required
    from sdkguard.events.event import Event
    from sdkguard.events.exceptions import InvalidConversation
    from sdkguard.events.summary import summary
    from sdkguard.history.request import Request
    from sdkguard.replies.reply import Reply
    from sdkguard.state.stores import Store
    from sdkguard.wires.editing import ToolCall
else:

    def __getattr__(name):
        if name not in _HOMES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        value = globals()[name] = getattr(importlib.import_module(f"{__name__}.{_HOMES[name]}"), name)
        return value

    def __dir__():
        return sorted({*globals(), *_HOMES} - {"importlib", "TYPE_CHECKING"})


__all__ = [
    "Event",
    "InvalidConversation",
    "Reply",
    "Request",
    "Store",
    "ToolCall",
    "capture",
    "install",
    "repair",
    "reply_rule",
    "required",
    "reset",
    "summary",
    "uninstall",
    "unwrap",
    "using",
    "wrap",
]


def load_ipython_extension(shell: object) -> None:
    """IPython calls this for `%load_ext sdkguard`."""
    from sdkguard.api import ipython

    ipython.load(shell)


def unload_ipython_extension(shell: object) -> None:
    from sdkguard.api import ipython

    ipython.unload(shell)
