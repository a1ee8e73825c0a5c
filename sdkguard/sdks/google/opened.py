"""google-genai sends a stream's request when it is first read, which may be outside the block that opened it.

Our own context variables are carried over to each read. The application's stay the reader's, as on the bare SDK.
"""

from contextvars import ContextVar
from typing import Any

from sdkguard import events, settings
from sdkguard.options import Options

_OURS: tuple[ContextVar[Any], ...] = (settings.local, settings.in_tool, events.captures)


class Opened:
    def __init__(self, options: Options) -> None:
        self._values = [(variable, variable.get()) for variable in _OURS]
        if options.tools:
            self._values.append((settings.opener, settings.context()))

    def __enter__(self) -> None:
        self._tokens = [variable.set(value) for variable, value in self._values if variable.get() is not value]

    def __exit__(self, *error: object) -> None:
        for token in self._tokens:
            token.var.reset(token)
