"""The events of the latest calls in any thread, with their bodies. Only `%load_ext sdkguard` has them kept."""

from collections import deque

from sdkguard.events.event import Event

MOST_CALLS = 20

calls: deque[tuple[object, list[Event]]] | None = None  # None while nothing is kept


def keep(is_on: bool) -> None:
    global calls
    calls = deque(calls or (), MOST_CALLS) if is_on else None


def events_of(call: object) -> list[Event]:
    """The list for this call's events. `call` is any object that stands for it, in each of its requests."""
    kept = calls
    if kept is None:
        return []
    for known, events in list(kept):
        if known is call:
            return events
    kept.append((call, events := []))
    return events
