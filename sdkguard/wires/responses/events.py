"""The events that begin and end a Responses stream, and its items."""

OPENINGS = ("response.created", "response.queued", "response.in_progress")
ENDINGS = ("response.completed", "response.incomplete", "response.failed")
ITEM_ADDED, ITEM_DONE = "response.output_item.added", "response.output_item.done"
