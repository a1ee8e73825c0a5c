"""The events that open and close a Responses stream and its items, and the numbers of those that we add."""

from sdkguard.wires.view import Json

OPENINGS = ("response.created", "response.queued", "response.in_progress")
ENDINGS = ("response.completed", "response.incomplete", "response.failed")
ITEM_ADDED, ITEM_DONE = "response.output_item.added", "response.output_item.done"


def beside(theirs: Json, ours: Json) -> Json:
    """Our event repeats a sequence number, so that the host's numbers stay usable to resume a stream."""
    return {**ours, "sequence_number": theirs["sequence_number"]} if "sequence_number" in theirs else ours
