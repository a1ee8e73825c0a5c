"""After a refusal: finds a request that differs from every refused one, or says why there is none."""

import re
from collections.abc import Mapping, Sequence

from sdkguard.context.sizes import text_size
from sdkguard.flow.builder import RequestBuilder, losses
from sdkguard.flow.call import ApiCall, FailOpen
from sdkguard.flow.guess import Guesser
from sdkguard.flow.purpose import ITEMS_REFUSED
from sdkguard.flow.shrink import Shrinker
from sdkguard.history.request import Request
from sdkguard.rules import NAMING_PARAMETERS
from sdkguard.rules.causes import blames_request, other_cause
from sdkguard.rules.clues import Clues
from sdkguard.rules.engine import learn
from sdkguard.rules.flow import UNKNOWN_REFUSAL
from sdkguard.rules.foreign import untranslatable
from sdkguard.rules.guess import Rung
from sdkguard.rules.hosts.history import AFTER_SILENCE
from sdkguard.rules.ladder import Ladder
from sdkguard.rules.overflow import Overflow, read_overflow
from sdkguard.rules.parameters import unsupported_parameter
from sdkguard.rules.refusal import Refusal, reach_of
from sdkguard.rules.rule import BuiltInRule
from sdkguard.state.effects import Flow
from sdkguard.state.lesson import Reach
from sdkguard.wires.view import Json

MOST_RETRIES = 6
_NO_SUCH_ROUTE = (404, 405, 501)
_ABOUT_TOOLS = re.compile("tool|function", re.IGNORECASE)


class Recovery:
    """Learns from each refusal of one call, and keeps the count of its retries."""

    def __init__(self, call: ApiCall, builder: RequestBuilder) -> None:
        self.note: str | None = None  # why the latest refusal stands
        self.retries = 0
        self._call, self._builder, self._lessons = call, builder, builder.state.lessons
        self._refused: list[Json] = []
        self._is_settled = False  # the cause of the latest refusal is known, and no guess would cure it
        self._shrinker = Shrinker(call, builder, self._refused)
        self.guesser = Guesser(call, builder, self._refused)

    def has_budget(self) -> bool:
        left = self._call.time_left()
        return self.retries < MOST_RETRIES and (left is None or left > 0)

    def retry(self, refusal: Refusal, refused: Request) -> Flow[Request | None]:
        self.note, self._is_settled = None, False
        refusal = refusal.unquoted(refused.body)
        self.guesser.refused(refusal)
        if (purpose := self._call.purpose) and purpose.is_final(refusal.text):
            return None
        overflow = read_overflow(refusal, refused, text_size)
        if not (overflow or refusal.may_be_repaired):
            return None
        self._refused.append(refused.body)
        if overflow:
            # A guess can split a step into many messages, and another conversation's must not cost this one history.
            request = (yield from self.guesser.without_shared(refusal, refused)) if overflow.most_items else None
            request = request or (yield from self._smaller(overflow, refusal, refused))
        elif purpose and refusal.status in _NO_SUCH_ROUTE:
            # Many hosts lack the route. But OpenAI also has a 404 for an item that it has not stored.
            request = yield from self._repaired(refusal, refused)
        else:
            request = (
                (yield from self._without_doubtful_items(refusal, refused, only_named=True))
                or (yield from self._repaired(refusal, refused))
                or (yield from self._without_truncation(refusal, refused))
                or (yield from self._without_doubtful_items(refusal, refused))
                or (yield from self._guessed(refusal, refused, only_pointed=True))
                or (yield from self._without_our_additions(refusal))
                or (yield from self._without_shared_guesses(refusal, refused))
                or (yield from self._guessed(refusal, refused))
                or (yield from self._without_our_tools(refusal))
            )
        if request and self.retries >= MOST_RETRIES:
            self.note = f"gave up because {MOST_RETRIES} repaired requests were refused."
            # Otherwise a history with more faults than there are retries would stay stuck for good.
            if not overflow and (yield from self._save_lessons(accepted=False)):
                self.note += " The next call goes on from what these have shown."
            return None
        if request and not self.has_budget():
            self.note = "gave up because the timeout ran out."
            return None
        self.retries += request is not None
        return request

    def accepted(self, request: Request) -> Flow[None]:
        if self.guesser.is_guessing and not self._call.purpose:
            with FailOpen(self._call.reporter, "keeping a guess"):
                yield from self.guesser.accepted(request)
        yield from self._save_lessons(accepted=True)

    def _save_lessons(self, *, accepted: bool) -> Flow[bool]:
        """False where a lesson may be wrong: no repaired request was sent, or it went to a route of its own."""
        if self._call.options.mode != "repair" or self._call.purpose:
            return False
        if self._lessons.has_changes:
            with FailOpen(self._call.reporter, "remembering what the refusal has shown"):
                yield from self._lessons.save(self._builder.state.records, accepted=accepted)
        return True

    def after_silence(self) -> Flow[Request]:
        """The request to send after an empty or malformed reply."""
        self.retries += 1
        return (yield from self._builder.build(AFTER_SILENCE))

    def _is_new(self, request: Request) -> bool:
        return request.body not in self._refused

    def _smaller(self, overflow: Overflow, refusal: Refusal, refused: Request) -> Flow[Request | None]:
        request = yield from self._shrinker.smaller(overflow, refused, reach_of(refusal, lossy=True))
        self.note = None if request else self._shrinker.why_not(refused)
        return request

    def _without_truncation(self, refusal: Refusal, refused: Request) -> Flow[Request | None]:
        if self._is_settled or not (self._shrinker.has_asked_server and blames_request(refusal)):
            return None
        if not (request := (yield from self._shrinker.without_server())):
            self.note, self._is_settled = self._shrinker.why_not(refused), True
        return request

    def _repaired(self, refusal: Refusal, refused: Request) -> Flow[Request | None]:
        learned = learn(refusal, refused, self._call.reporter)
        if not learned:
            self.note = why_incurable(refusal, refused)
            self._is_settled = self.note is not None
            return None
        # What cured this conversation before comes first: learning anew could give up more than that did.
        lapsed = {rule: details for rule in learned if (details := self._lessons.take_lapsed(rule.name))}
        for lessons in filter(None, (lapsed, learned)):
            request = yield from self._builder.build({rule.name: details for rule, details in lessons.items()})
            if not self._is_new(request):
                continue
            self._adopt(lessons, refusal, refused, request)
            if self.retries != MOST_RETRIES - 1:
                return request
            # Hosts name one fault at a time. Nothing shows that these are needed, so they are not remembered.
            plain = Ladder(request, Clues(refusal, request), self._call.reporter).form(Rung.PLAIN)
            return (yield from self._builder.build(plain.details))
        disabled = [rule.name for rule in learned if not self._call.is_enabled(rule.name)]
        if request.withheld:
            self.note = _needs_degrade(request.withheld[0])
        elif disabled:
            self.note = f'"{disabled[0]}" repairs this, but it is in the disable option.'
        else:
            self.note = why_incurable(refusal, refused)
        self._is_settled = self.note is not None
        names = " or ".join(f'"{rule.name}"' for rule in learned)
        self.note = self.note or f"this looks like {names}, but there was nothing that it could repair."
        return None

    def _is_open(self, refusal: Refusal) -> bool:
        """Whether the cause is unknown, and there is room for another try."""
        if self._is_settled or not self.has_budget():
            return False
        return bool(refusal.status and self._call.is_enabled(UNKNOWN_REFUSAL.name)) and not other_cause(refusal)

    def _without_doubtful_items(
        self, refusal: Refusal, refused: Request, *, only_named: bool = False
    ) -> Flow[Request | None]:
        """Leaves out the items that a side call's route is said to refuse, in words that are not known."""
        call = self._call
        if not (call.purpose and call.is_enabled(unsupported_parameter.name) and blames_request(refusal)):
            return None
        kinds = [
            kind for kind in call.purpose.doubtful_items if any(e.item.get("type") == kind for e in refused.entries)
        ]
        if only_named or not self._is_open(refusal):
            kinds = [kind for kind in kinds if kind in refusal.text]
        if not kinds:
            return None
        self._lessons.adopt(ITEMS_REFUSED, kinds, Reach.CALL)
        request = yield from self._builder.build()
        return request if self._is_new(request) else None

    def _without_shared_guesses(self, refusal: Refusal, refused: Request) -> Flow[Request | None]:
        if not (self._is_open(refusal) and blames_request(refusal)):
            return None
        return (yield from self.guesser.without_shared(refusal, refused))

    def _without_our_tools(self, refusal: Refusal) -> Flow[Request | None]:
        """The last try after an error that names nothing. The caller's own request may be fine."""
        if not (self._is_open(refusal) and blames_request(refusal)):
            return None
        if not self._builder.leave_out_tools(reach_of(refusal, lossy=True)):
            return None
        self.guesser.withdraw()
        return (yield from self._builder.build())

    def _guessed(self, refusal: Refusal, refused: Request, *, only_pointed: bool = False) -> Flow[Request | None]:
        if not self._is_open(refusal):
            return None
        request = yield from self.guesser.guess(refusal, refused, only_pointed=only_pointed)
        if self.guesser.withheld and not request:
            self.note = _needs_degrade(self.guesser.withheld[0])
        return request

    def _adopt(
        self, lessons: Mapping[BuiltInRule, Sequence[str]], refusal: Refusal, refused: Request, new: Request
    ) -> None:
        # One wording can fit several rules. Only those that found something have been taught anything.
        acted = {finding.rule for finding in new.findings}
        adopt, loses_more = self._lessons.adopt, bool(losses(new) - losses(refused))
        for rule in [rule for rule in lessons if rule.name in acted] or lessons:
            lossy = loses_more or any(finding.lossy and finding.rule == rule.name for finding in new.findings)
            reach = reach_of(refusal, lossy=lossy, named=rule.names_parameter, maybe_quoted=rule.may_be_quoted(refusal))
            adopt(rule.name, lessons[rule], reach if rule.remember else Reach.CALL)
            if lossy and reach is Reach.CONVERSATION:
                # The loss can rest on shared repairs, and would count as their doing on the next turn.
                for name in acted & self._lessons.shared_rules - NAMING_PARAMETERS:
                    adopt(name, refused.lessons.get(name, ()), reach)

    def _without_our_additions(self, refusal: Refusal) -> Flow[Request | None]:
        """The host may be refusing something that we added. That must never cost the caller's request."""
        builder = self._builder
        if refusal.status == 0:
            return None
        lost_tools = _ABOUT_TOOLS.search(refusal.text) and builder.leave_out_tools(reach_of(refusal, lossy=True))
        if not (lost_tools or (refusal.status in (400, 404, 422) and builder.leave_out_state())):
            return None
        request = yield from builder.build()
        return request if self._is_new(request) else None


def _needs_degrade(repair: str) -> str:
    return f"degrade=True would allow this repair, which changes what is asked: {repair}."


def why_incurable(refusal: Refusal, refused: Request) -> str | None:
    """Why a refusal has no repair, where that is plain enough to need no guess."""
    if lost := refused.wire.lost_history(refused.body, refusal.text):
        return lost
    if foreign := untranslatable(refused):
        return f"{refused.wire.key}[{foreign.origin}] is in another API's format. Convert it to {refused.wire.name}."
    if "encrypted" in refusal.text and any(entry.item.get("type") == "compaction" for entry in refused.entries):
        return (
            "this account cannot decrypt a compaction item, and dropping it would silently forget the conversation."
            " Send the history from before the compaction, or use the account that made it."
        )
    return None
