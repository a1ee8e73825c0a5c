"""Events in OpenTelemetry. It uses only the parts that the application has imported, and imports none itself."""

import sys
from collections.abc import Iterable
from typing import Any

from sdkguard.events.event import Event
from sdkguard.events.summary import COLUMNS
from sdkguard.events.tally import ALL_CALLS, Cell

# A span keeps its latest 128 events, so a badly broken history must not push the application's own out.
MOST_PER_RULE = 10
_EVENTS = "Changes that sdkguard made or would make, and things that it could not do"
_made: tuple[Any, dict[str, Any]] = (None, {})  # the latest meter provider, and our counters in it


class Recorder:
    """Records the events of one call."""

    def __init__(self) -> None:
        self._opened_in = _current_span()
        self._on_spans: dict[str, int] = {}

    def __call__(self, event: Event) -> None:
        labels = {"sdkguard.rule": event.rule, "sdkguard.lossy": event.lossy}
        _add_one("sdkguard.events", "{event}", _EVENTS, labels)
        # A stream may be read under another span than its own, and after its own has ended.
        span = next((span for span in (self._opened_in, _current_span()) if span and span.is_recording()), None)
        if span and (count := self._on_spans.get(event.rule, 0)) < MOST_PER_RULE:
            self._on_spans[event.rule] = count + 1
            details = {
                "sdkguard.message": event.message,
                "sdkguard.path": event.path,
                "sdkguard.request_id": event.request_id,
                "sdkguard.mode": event.mode,
                "sdkguard.scope": event.scope,
                "sdkguard.wire": event.wire,
                "server.address": event.host,
                "gen_ai.request.model": event.model,
            }
            span.add_event("sdkguard.event", labels | {key: value for key, value in details.items() if value})


def _current_span() -> Any:
    trace = sys.modules.get("opentelemetry.trace")
    return trace and trace.get_current_span()


def count(cells: Iterable[Cell]) -> None:
    """Totals and rules have counters of their own, since a call can count for several rules."""
    for mode, rule, column in cells:
        unit, meaning = "{request}" if column == "extra_requests" else "{call}", COLUMNS[column][2]
        if rule == ALL_CALLS:
            _add_one(f"sdkguard.{column}", unit, meaning, {"sdkguard.mode": mode})
        else:
            _add_one(f"sdkguard.rule.{column}", unit, meaning, {"sdkguard.mode": mode, "sdkguard.rule": rule})


def _add_one(name: str, unit: str, description: str, labels: dict[str, Any]) -> None:
    global _made
    if not (metrics := sys.modules.get("opentelemetry.metrics")):
        return
    (known, counters), provider = _made, metrics.get_meter_provider()
    if known is not provider:  # by identity, since a provider need not be hashable: Logfire's is not
        counters = {}
        _made = provider, counters
    if name not in counters:
        counters[name] = provider.get_meter("sdkguard").create_counter(name, unit, description)
    counters[name].add(1, labels)
