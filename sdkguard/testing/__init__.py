"""A strict simulated provider for the openai and google-genai SDKs: no key, no network.

This package imports nothing from the rest of sdkguard, so its checks share no code with the repairs.
"""

from ._exchange import Exchange
from ._provider import Provider
from ._request import Request
from ._script import (
    call,
    cut_off,
    disconnect,
    empty,
    error,
    finish,
    item,
    keep_alive,
    malformed,
    say,
    stream_error,
    think,
)

__all__ = [
    "Exchange",
    "Provider",
    "Request",
    "call",
    "cut_off",
    "disconnect",
    "empty",
    "error",
    "finish",
    "item",
    "keep_alive",
    "malformed",
    "say",
    "stream_error",
    "think",
]
