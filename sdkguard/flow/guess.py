"""After a refusal that no rule can cure: chooses the next form of the request to try, and keeps one that works."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from sdkguard.events.event import Finding
from sdkguard.flow.builder import RequestBuilder
from sdkguard.flow.call import ApiCall
from sdkguard.history.request import Request
from sdkguard.rules.causes import blames_request, makes_demand
from sdkguard.rules.clues import Clues
from sdkguard.rules.flow import UNKNOWN_REFUSAL
from sdkguard.rules.guess import Rung
from sdkguard.rules.ladder import Form, Ladder, Repair, by_rule
from sdkguard.rules.refusal import Refusal, reach_of
from sdkguard.state.effects import Flow
from sdkguard.state.guesses import confirmed
from sdkguard.state.lesson import Reach
from sdkguard.state.lessons import GUESS_REFUSED
from sdkguard.wires.view import Json

MOST_GUESSES = 3  # and with `degrade=True`, one more for the last rung
# Each form is some rungs, and has the name of its last.
_PLAIN = (Rung.POINTED, Rung.PLAIN)
_OTHER, _SPARE = (*_PLAIN, Rung.OTHER), (*_PLAIN, Rung.SPARE)
_OTHER_SPARE = (*_OTHER, Rung.SPARE)
_BARE = (*_OTHER_SPARE, Rung.BARE)
_FORMS = (_PLAIN, _OTHER, _SPARE, _OTHER_SPARE, _BARE)
_SKIPPED = (_SPARE, _OTHER, _OTHER_SPARE)  # in this order, while there are more forms than guesses
_UNSHARED = (GUESS_REFUSED, "")


class Guesser:
    """Climbs the ladder for one call. A guess is only on trial: nothing of it is saved before a host accepts it."""

    def __init__(self, call: ApiCall, builder: RequestBuilder, refused: Sequence[Json]) -> None:
        """`refused` is the growing list of the bodies that this call's host has refused."""
        self.tried: list[str] = []  # each guess, in words
        self.withheld: list[str] = []  # what an error has pointed at, but only `degrade=True` would allow
        self._call, self._builder, self._refused = call, builder, refused
        self._lessons = builder.state.lessons
        self._trial: Form | None = None
        self._cause: Refusal | None = None  # the refusal that the guess on trial answers
        self._ladder: Ladder | None = None
        self._sent: list[Form] = []
        self._kept: dict[Repair, None] = dict.fromkeys(self._lessons.lapsed)
        self._missed: set[Repair] = set()

    @property
    def is_guessing(self) -> bool:
        return self._trial is not None

    def refused(self, refusal: Refusal) -> None:
        """A changed error shows that what was pointed at has helped. The same error shows that its loss was in vain."""
        if not (self._trial and self._cause):
            return
        is_same = _words(refusal) == _words(self._cause)
        for repair in sorted(self._trial.pointed):
            if is_same and self._trial.repairs[repair]:
                self._missed.add(repair)
                self._kept.pop(repair, None)
                del self._trial.repairs[repair]
            else:
                self._kept[repair] = None
        self._trial.pointed.clear()
        self._lessons.on_trial = self._trial.details

    def guess(self, refusal: Refusal, refused: Request, *, only_pointed: bool = False) -> Flow[Request | None]:
        """The next request to try, if this error is worth a guess and one is left."""
        if (only_pointed and self.tried) or not (blames_request(refusal) or makes_demand(refusal)):
            return None
        on_trial, self._lessons.on_trial = self._lessons.on_trial, {}
        unguessed = (yield from self._builder.build()) if on_trial else refused
        ladder = self._ladder_for(unguessed, Clues(refusal, refused))
        pointed = ladder.pointed()
        self.withheld += pointed.withheld
        if blames_request(refusal) or pointed.repairs.keys() - self._kept:
            for name, form in self._forms(ladder, pointed, only_pointed):
                if request := (yield from self._put_on_trial(name, form, refusal)):
                    return request
        self._lessons.on_trial = on_trial
        return None

    def without_shared(self, refusal: Refusal, refused: Request) -> Flow[Request | None]:
        """The request without what was guessed for other conversations, which may be what the host refuses here."""
        if not self._lessons.has_shared_guesses or len(self.tried) >= MOST_GUESSES:
            return None
        if any(_UNSHARED in form.repairs for form in self._sent):
            return None
        on_trial, form = self._lessons.on_trial, Form(refused, {_UNSHARED: False})
        request = yield from self._put_on_trial("without the guesses of other conversations", form, refusal)
        if not request:
            self._lessons.on_trial = on_trial
        return request

    def withdraw(self) -> None:
        self._trial, self._lessons.on_trial = None, {}

    def finding(self) -> Finding:
        """The event for the latest guess. Its repairs get their own events only if it is accepted."""
        return Finding(UNKNOWN_REFUSAL.name, f"guess {len(self.tried)}: {self.tried[-1]}")

    def accepted(self, request: Request) -> Flow[None]:
        """Keeps the guess for this conversation. Shares it if it loses nothing and has cured another."""
        if not (self._trial and self._cause):
            return
        repairs = list(self._trial.repairs)
        is_lossy = any(finding.lossy and finding.rule in self._trial.details for finding in request.findings)
        reach, state = reach_of(self._cause, lossy=is_lossy), self._builder.state
        self._trial, self._ladder, self._lessons.on_trial, self._kept = None, None, {}, {}
        for rule, details in by_rule(repairs).items():
            self._lessons.adopt(rule, details, Reach.CALL if reach is Reach.CALL else Reach.CONVERSATION)
        if reach is Reach.ROUTE and repairs and _UNSHARED not in repairs:
            shared = yield from confirmed(state.records, state.conversation.name, repairs)
            for rule, details in by_rule(sorted(shared)).items():
                self._lessons.adopt(rule, details, Reach.ROUTE, is_guess=True)

    def _put_on_trial(self, name: str, form: Form, cause: Refusal) -> Flow[Request | None]:
        """None if the form comes out as a request that was refused before, or may not be sent."""
        self._sent.append(form)
        if (purpose := self._call.purpose) and purpose.is_prefix and any(form.repairs.values()):
            return None  # what an answer can spare, such as an earlier attachment, is what a cache is made for
        self._lessons.on_trial = form.details
        request = yield from self._builder.build()
        if request.body in self._refused:
            return None
        self._trial, self._cause = form, cause
        self.tried.append(name)
        return request

    def _ladder_for(self, request: Request, clues: Clues) -> Ladder:
        """Keeps the work done for earlier guesses, unless a rule has changed the request since."""
        last = self._ladder
        if last and (last.request.body, last.request.lessons) == (request.body, request.lessons):
            self._ladder = replace(last, clues=clues)
        else:
            self._ladder = Ladder(request, clues, self._call.reporter, self._kept, self._missed)
        return self._ladder

    def _forms(self, ladder: Ladder, pointed: Form, only_pointed: bool) -> Iterator[tuple[str, Form]]:
        """The forms that are worth the next guess, the best first, each with its name."""
        left = MOST_GUESSES - len(self.tried)
        if pointed.repairs and not self.tried:
            yield _named(Rung.POINTED, pointed)
        if only_pointed:
            return
        forms = self._untried(ladder) if left > 0 else {}
        for rungs in _SKIPPED:
            if len(forms) > left and rungs in list(forms)[:-1]:
                del forms[rungs]
        named = [_named(rungs[-1], form) for rungs, form in forms.items()]
        # The last guess goes furthest, unless the error has pointed at something new.
        yield from named if len(forms) <= left or pointed.pointed - self._kept.keys() else reversed(named)
        if self._call.options.degrade and left >= 0:
            form = ladder.form(*_BARE, Rung.DEGRADED)
            if self._differs(form, self._sent):
                yield _named(Rung.DEGRADED, form)

    def _untried(self, ladder: Ladder) -> dict[tuple[Rung, ...], Form]:
        forms: dict[tuple[Rung, ...], Form] = {}
        for rungs in _FORMS:
            if self._differs(form := ladder.form(*rungs), [*self._sent, *forms.values()]):
                forms[rungs] = form
        return forms

    @staticmethod
    def _differs(form: Form, others: list[Form]) -> bool:
        return bool(form.repairs) and all(form.request.body != other.request.body for other in others)


def _named(rung: Rung, form: Form) -> tuple[str, Form]:
    """A plain form loses nothing, so one that does is named after what brought the loss."""
    if rung in (Rung.PLAIN, Rung.OTHER) and any(form.repairs.values()):
        return f"{Rung.POINTED.value}, in {rung.value} ({', '.join(form.details)})", form
    return f"{rung.value} ({', '.join(form.details)})", form


def _words(refusal: Refusal) -> list[str]:
    """Without ids, times and indexes, which differ between two errors of one cause."""
    return [word for word in refusal.text.split() if not any(map(str.isdigit, word))]
