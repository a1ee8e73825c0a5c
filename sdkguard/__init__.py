"""Keeps conversations valid inside the official openai and google-genai clients."""

from sdkguard.api import install, uninstall, unwrap, using, wrap
from sdkguard.events import Event, capture
from sdkguard.exceptions import InvalidConversation
from sdkguard.offline import repair
from sdkguard.request import Request
from sdkguard.store import Store

__all__ = [
    "Event",
    "InvalidConversation",
    "Request",
    "Store",
    "capture",
    "install",
    "repair",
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
