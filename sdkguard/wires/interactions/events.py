"""Writes the events of an Interactions stream."""

from sdkguard.wires.view import Json


def step_event(stage: str, index: int, **more: object) -> Json:
    """`stage` is "start", "delta" or "stop"."""
    return {"event_type": f"step.{stage}", "index": index, **more}
