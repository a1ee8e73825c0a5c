"""How a rule says when its repair is worth a try after an error that no rule knows."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from enum import Enum
from typing import TypeAlias

from sdkguard.history.request import Request
from sdkguard.rules.clues import Clues

Find: TypeAlias = Callable[[Clues, Request], Iterable[str]]


class Rung(Enum):
    """The steps of the ladder, in order. The values are their names in events and in the manual."""

    POINTED = "what the error points at"
    PLAIN = "the plain form"
    OTHER = "the other plain form"  # repairs that lose nothing, but that suit fewer hosts than they upset
    SPARE = "without what the answer can spare"
    BARE = "without earlier attachments, hosted tools' items and signatures"
    DEGRADED = "without sampling and thinking parameters"


@dataclass(frozen=True, eq=False)
class Guess:
    """Some details of a rule, and their rung. Only those that change the request are used.

    A detail of a plain form that would lose something in this request waits for `Rung.SPARE`.
    """

    rung: Rung
    details: Sequence[str] | Find = ("",)
    cue: str = ""  # a pattern. An error that has it points at this repair, which then comes first
    suits: Callable[[Request], bool] | None = None  # where this is false, a plain repair belongs to the other form

    def rung_for(self, request: Request) -> Rung:
        return Rung.OTHER if self.suits and not self.suits(request) else self.rung

    def find(self, clues: Clues, request: Request) -> list[str]:
        return list(self.details(clues, request) if callable(self.details) else self.details)
