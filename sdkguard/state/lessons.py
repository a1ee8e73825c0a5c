"""The lessons that hold for one call: those of its route, of its conversation, and of its own refusals.

A shared lesson that lost nothing where it was learned is not applied to a request where it would, such as one with text
in a field that was empty. That request is repaired only if it is refused too.
"""

import time
from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import TypeAlias

from sdkguard.state.conversation import ConversationRecord
from sdkguard.state.effects import Flow
from sdkguard.state.lesson import LIFETIME, Lesson, Reach
from sdkguard.state.records import Records
from sdkguard.wires.view import Json

Details: TypeAlias = Mapping[str, Sequence[str]]  # by rule

_MOST_DETAILS = 1_000  # for one rule; the oldest go first
_GUESS = "?"  # in a record, this follows the rule of a shared guess
GUESS_REFUSED = "shared-guess-refused"  # a lesson, kept beside the rules' own: this conversation goes without those


class Lessons:
    """Merges the table of hosts with stored and new lessons into the details that each rule is given."""

    def __init__(
        self, table: Details, rules: Collection[str], shared: Json | None, conversation: ConversationRecord
    ) -> None:
        """`table` is what the table of hosts says of this route, and `rules` names the rules of this release."""
        self.on_trial: Details = {}  # a guess. It is applied like any lesson, and never saved
        self._table = table
        self._conversation = conversation
        self._shared: list[Lesson] = []
        self._own: list[Lesson] = []
        self._lapsed: list[Lesson] = []  # this call tests whether they are still needed
        self._new: list[Lesson] = []
        now = time.time()
        if shared:
            self._shared = [each for each in _read(shared, Reach.ROUTE) if each.until > now and each.rule in rules]
        if own := conversation.get("lessons"):
            for lesson in _read(own, Reach.CONVERSATION):
                (self._own if lesson.until > now else self._lapsed).append(lesson)

    @property
    def has_changes(self) -> bool:
        return bool(self._new or self._lapsed)

    @property
    def shared_rules(self) -> set[str]:
        """The rules with lessons that hold for the whole route."""
        return {lesson.rule for lesson in (*self._shared, *self._new) if lesson.reach is Reach.ROUTE}

    @property
    def has_shared_guesses(self) -> bool:
        refused = GUESS_REFUSED in self.on_trial or any(each.rule == GUESS_REFUSED for each in (*self._own, *self._new))
        return not refused and any(lesson.is_guess for lesson in self._shared)

    def details(self, more: Details | None = None, *, unshared: Collection[str] = ()) -> Details:
        """Each rule's details, with `more` added. Rules in `unshared` get none from other conversations."""
        if not (self._shared or self._own or self._new or more or self.on_trial):
            return self._table
        found = {rule: dict.fromkeys(details) for rule, details in self._table.items()}
        guesses = self.has_shared_guesses
        shared = (each for each in self._shared if each.rule not in unshared and (guesses or not each.is_guess))
        for lesson in (*shared, *self._own, *self._new):
            found.setdefault(lesson.rule, {})[lesson.detail] = None
        for rule, details in (*self.on_trial.items(), *(more or {}).items()):
            found.setdefault(rule, {}).update(dict.fromkeys(details))
        return {rule: list(details) for rule, details in found.items()}

    @property
    def lapsed(self) -> list[tuple[str, str]]:
        """The rules and details that cured this conversation before they lapsed."""
        return [(lesson.rule, lesson.detail) for lesson in self._lapsed]

    def take_lapsed(self, rule: str) -> list[str]:
        """The details that cured this conversation before they lapsed. They are given only once."""
        details = [lesson.detail for lesson in self._lapsed if lesson.rule == rule]
        self._lapsed = [lesson for lesson in self._lapsed if lesson.rule != rule]
        return details

    def set_aside(self, rule: str, detail: str | None = None) -> None:
        """Makes this call go without what is known of a rule, or of one detail. The call must not `save` after it."""

        def stays(name: str, each: str) -> bool:
            return name != rule or detail not in (None, each)

        table = {name: [each for each in details if stays(name, each)] for name, details in self._table.items()}
        self._table = {name: details for name, details in table.items() if details}
        self._shared = [lesson for lesson in self._shared if stays(lesson.rule, lesson.detail)]
        self._own = [lesson for lesson in self._own if stays(lesson.rule, lesson.detail)]

    def adopt(self, rule: str, details: Iterable[str], reach: Reach, *, is_guess: bool = False) -> None:
        until = time.time() + LIFETIME[reach]
        self._new += [Lesson(rule, detail, reach, until, is_guess) for detail in details]

    def save(self, records: Records, *, accepted: bool) -> Flow[None]:
        """Without an `accepted` request nothing proves the new lessons, so they stay with this conversation."""
        new = [lesson for lesson in self._new if lesson.reach is not Reach.CALL]
        self._new = [lesson for lesson in self._new if lesson.reach is Reach.CALL]
        shared = [lesson for lesson in new if lesson.reach is Reach.ROUTE and accepted]
        own = [lesson for lesson in new if lesson.reach is Reach.CONVERSATION or not accepted]
        if shared:
            self._shared += shared
            yield from records.put({records.lessons_key: _written(self._shared)}, LIFETIME[Reach.ROUTE])
        if own or self._lapsed:
            self._own, self._lapsed = self._own + own, []
            yield from self._conversation.update(lessons=_written(self._own))


def _read(record: Json, reach: Reach) -> list[Lesson]:
    """A lesson's reach is not written down: it follows from the key that the record is under."""
    return [
        Lesson(rule.removesuffix(_GUESS), detail, reach, until, rule.endswith(_GUESS))
        for rule, details in record.items()
        for detail, until in details.items()
    ]


def _written(lessons: Iterable[Lesson]) -> Json:
    """Each detail has its own expiry, so that a busy record does not keep old lessons alive."""
    record: dict[str, dict[str, float]] = {}
    for lesson in lessons:
        record.setdefault(lesson.rule + _GUESS * lesson.is_guess, {})[lesson.detail] = lesson.until
    return {rule: dict(list(details.items())[-_MOST_DETAILS:]) for rule, details in record.items()}
