"""How the guard says what it has done: events, logging, OpenTelemetry, and its one exception."""
