"""Collects events for the application."""

import contextlib
from collections.abc import Iterator

from sdkguard.events.reporter import captures
from sdkguard.notebook.display import Events


@contextlib.contextmanager
def capture(*, bodies: bool = False) -> Iterator[Events]:
    """Collects the events of the calls that begin in this thread or task.

    With `bodies=True` each also carries the request `before` and `after`, message text and all. `after` is the
    request as it stood when the event was reported. No other listener gets the bodies.
    """
    events = Events()
    token = captures.set((*captures.get(), (events, bodies)))
    try:
        yield events
    finally:
        captures.reset(token)
