"""Events in OpenTelemetry. It uses only the parts that the application has imported, and imports none itself."""

import sys
from typing import Any

from sdkguard.events.event import Event

# A span keeps its latest 128 events, so a badly broken history must not push the application's own out.
MOST_PER_RULE = 10
_made: tuple[Any, Any] = (None, None)  # the latest meter provider, and our counter in it


class Recorder:
    """Records the events of one call."""

    def __init__(self) -> None:
        self._opened_in = _current_span()
        self._on_spans: dict[str, int] = {}

    def __call__(self, event: Event) -> None:
        labels = {"sdkguard.rule": event.rule, "sdkguard.lossy": event.lossy}
        if metrics := sys.modules.get("opentelemetry.metrics"):
            _counter(metrics.get_meter_provider()).add(1, labels)
        # A stream may be read under another span than its own, and after its own has ended.
        span = next((span for span in (self._opened_in, _current_span()) if span and span.is_recording()), None)
        if span and (count := self._on_spans.get(event.rule, 0)) < MOST_PER_RULE:
            self._on_spans[event.rule] = count + 1
            details = {
                "sdkguard.message": event.message,
                "sdkguard.path": event.path,
                "sdkguard.request_id": event.request_id,
                "gen_ai.request.model": event.model,
            }
            span.add_event("sdkguard.event", labels | {key: value for key, value in details.items() if value})


def _current_span() -> Any:
    trace = sys.modules.get("opentelemetry.trace")
    return trace and trace.get_current_span()


def _counter(provider: Any) -> Any:
    global _made
    known, counter = _made
    if known is not provider:  # by identity, since a provider need not be hashable: Logfire's is not
        description = "Changes that sdkguard made or would make, and things that it could not do"
        counter = provider.get_meter("sdkguard").create_counter("sdkguard.events", "{event}", description)
        _made = provider, counter
    return counter
