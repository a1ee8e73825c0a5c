"""The events that begin and end a Responses stream."""

OPENINGS = ("response.created", "response.queued", "response.in_progress")
ENDINGS = ("response.completed", "response.incomplete", "response.failed")
