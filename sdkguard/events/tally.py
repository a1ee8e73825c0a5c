"""What one call adds to the summary. It is counted step by step, since a stream may never be read to its end."""

from collections.abc import Collection, Iterable
from typing import Literal, NamedTuple, TypeAlias

from sdkguard.events.event import FAST_PATH_OFF, GUARD_ERROR, HIDDEN_TOOL, STORE_ERROR, UNREADABLE, Event

ALL_CALLS = "all calls"  # stands in place of a rule's name
Outcome: TypeAlias = Literal["rescued", "prevented", "guessed", "raised", "stood", "failed"]
# The events of these names are no repairs, so a call that has one has not been changed by it.
NOTICES = frozenset({HIDDEN_TOOL, "cache-miss", FAST_PATH_OFF, GUARD_ERROR, STORE_ERROR, UNREADABLE})


class Cell(NamedTuple):
    """One figure of the summary. `column` is a key of `summary.COLUMNS`."""

    mode: str
    rule: str
    column: str


class Tally:
    """Each method gives the cells that go up by one. Apart from extra requests, a call counts once in a cell."""

    __slots__ = ("_counted", "_credited", "_has_failed", "_is_answered", "_losses", "mode")

    def __init__(self, mode: str) -> None:
        self.mode = mode
        self._counted: set[tuple[str, str]] = set()
        self._losses: dict[str, bool] = {}  # for each rule that has acted: whether it has lost something
        self._credited: set[str] = set()  # the rules that dealt with a fault, and so did not change a working call
        self._is_answered = self._has_failed = False

    def began(self) -> list[Cell]:
        """A seam has read a request of this call. Automatic function calling makes several."""
        self.next_round()
        return self._new("calls", ())

    def next_round(self) -> None:
        self._is_answered = False

    def saw(self, event: Event) -> list[Cell]:
        cells = self._new("calls", [event.rule])
        if event.rule in NOTICES:
            return cells
        self._losses[event.rule] = event.lossy or self._losses.get(event.rule, False)
        return cells + self._changes() if self._is_answered else cells

    def answered(self) -> list[Cell]:
        """The host has taken the request."""
        self._is_answered = True
        return self._changes() if self._losses else []

    def asked_again(self, rules: Collection[str]) -> list[Cell]:
        self._credited.update(rules)
        return [Cell(self.mode, rule, "extra_requests") for rule in (ALL_CALLS, *rules)]

    def ended(self, outcome: Outcome, rules: Collection[str] | None) -> list[Cell]:
        """How a fault has ended, and by which rules. None stands for all that have acted."""
        if outcome == "failed" and self._has_failed:
            return []  # the error on its way out is the one that was counted
        rules = list(self._losses) if rules is None else rules
        self._credited.update(rules)
        is_cure = outcome in ("rescued", "prevented")
        self._has_failed = not is_cure or self.mode == "report"
        return self._with_losses(outcome, rules) if is_cure else self._new(outcome, rules)

    def _changes(self) -> list[Cell]:
        rules = [rule for rule in self._losses if rule not in self._credited]
        return self._with_losses("changed", rules) if rules else []

    def _with_losses(self, column: str, rules: Collection[str]) -> list[Cell]:
        lossy = [rule for rule in rules if self._losses.get(rule)]
        return self._new(column, rules) + (self._new(f"{column}_lossy", lossy) if lossy else [])

    def _new(self, column: str, rules: Iterable[str]) -> list[Cell]:
        cells = []
        for rule in (ALL_CALLS, *rules):
            if (rule, column) not in self._counted:
                self._counted.add((rule, column))
                cells.append(Cell(self.mode, rule, column))
        return cells
