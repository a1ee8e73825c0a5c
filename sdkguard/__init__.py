"""Keeps conversations valid inside the official openai and google-genai clients."""

import importlib
from typing import TYPE_CHECKING

# The rules and wires take tens of milliseconds to import, so each name is loaded when it is first used.
_HOMES = {
    **dict.fromkeys(("install", "reset", "uninstall", "unwrap", "using", "wrap"), "api"),
    **dict.fromkeys(("Event", "capture"), "events"),
    "InvalidConversation": "exceptions",
    "repair": "offline",
    "Request": "request",
    "Reply": "replies.reply",
    "ToolCall": "wires.editing",
    **dict.fromkeys(("reply_rule", "required"), "rules.rule"),
    "Store": "store",
}

if TYPE_CHECKING:
    from sdkguard.api import install, reset, uninstall, unwrap, using, wrap
    from sdkguard.events import Event, capture
    from sdkguard.exceptions import InvalidConversation
    from sdkguard.offline import repair
    from sdkguard.replies.reply import Reply
    from sdkguard.request import Request
    from sdkguard.rules.rule import reply_rule, required
    from sdkguard.store import Store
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
    "uninstall",
    "unwrap",
    "using",
    "wrap",
]


def load_ipython_extension(shell: object) -> None:
    """IPython calls this for `%load_ext sdkguard`."""
    from sdkguard.notebook import extension

    extension.load()


def unload_ipython_extension(shell: object) -> None:
    from sdkguard.notebook import extension

    extension.unload()
