"""The steps that make one sound stream of what a host has sent only in part, or in several attempts."""

from collections.abc import Callable

from sdkguard.wires.steps import Step
from sdkguard.wires.view import Json


class Joiner(Step):
    """Makes the next attempt continue a stream of which the caller has seen only reasoning.

    It is fed all that the caller sees. This one serves wires whose chunks have no identity or position.
    """

    is_joining = False  # a later attempt is being read

    @property
    def wants_text(self) -> bool:
        return self.is_joining

    def next_attempt(self) -> list[Json]:
        """The events that close whatever the latest attempt has left open."""
        self.is_joining = True
        return []


class Filler(Step):
    """Writes the events that a stream lacks, and `report`s each lack. Unless it is `applied`, it only reports."""

    def __init__(self, report: Callable[[str], None], *, applied: bool) -> None:
        self.report, self.applied = report, applied

    def missing_ending(self) -> Json | None:
        """The last event, for a stream that has come to `[DONE]` without one."""
        return None
