"""One call: what the caller asked for, what is known about it, and the request that follows from both."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial

from sdkguard.context.fitter import Fitter
from sdkguard.effects import Flow
from sdkguard.events import Finding, Reporter
from sdkguard.flow.call import ApiCall
from sdkguard.hidden.toolbox import HIDDEN_TOOL, Toolbox
from sdkguard.pairing import Pairing, pair
from sdkguard.regular import entries_of, in_passing
from sdkguard.request import Request
from sdkguard.rules import NAMING_PARAMETERS
from sdkguard.rules.engine import run, run_rules
from sdkguard.rules.flow import CONTEXT_OVERFLOW, DROPPED_STATE
from sdkguard.state.conversation import ConversationRecord, opening_of, refused_key
from sdkguard.state.lessons import Details, Lessons
from sdkguard.state.memory import Memory, Recalled
from sdkguard.state.records import STORE_ERROR, Records, model_keys
from sdkguard.state.restore import restore_rounds, restore_state
from sdkguard.state.trail import Trail
from sdkguard.store import Store
from sdkguard.view import Json, without

TOOLS_REFUSED = "hidden-tools-refused"  # a lesson, kept beside the rules' own


class Job:
    def __init__(self, asked: ApiCall, reporter: Reporter, store: Store | None) -> None:
        self.asked, self.options, self.wire, self.reporter = asked, asked.options, asked.site.wire, reporter
        self.started = asked.sent_at or time.monotonic()
        self.body = asked.body
        self.entries = entries_of(self.wire, asked.body)
        self.replayed: list[Json] = []  # the hidden rounds of this call so far
        self.records = Records(store, asked.site, self.options.scope, reporter)
        self.toolbox = Toolbox(self.wire, asked.body, self.options)
        self.recalled = Recalled()
        self.restoring = True
        self._pairing: Pairing | None = None
        self._opening = opening = opening_of(self.wire, in_passing(self.entries))
        reporter.conversation = lambda: opening

    def load(self) -> Flow[None]:
        """Fetches what is known: three round trips at most, however long the history."""
        records, options, wire = self.records, self.options, self.wire
        site = self.asked.site
        refused = refused_key(site, options.scope, self._opening)
        known = {} if self.asked.sent_at else (yield from records.get([*model_keys(site), refused]))
        trail = Trail(wire, self.body, self.entries)
        self.memory = Memory(records, wire, self.body, self.entries, trail, known.get(records.carries_key))
        self.conversation = conversation = ConversationRecord(records, trail, refused)
        if refused in known:
            with self.sparing("recalling earlier refusals"):
                yield from conversation.load()
        self.lessons = Lessons(site, known.get(records.lessons_key), conversation)
        self.fitter = Fitter(records, options, known.get(records.window_key), conversation)
        if self.toolbox.tools and self.shape() in self.lessons.details().get(TOOLS_REFUSED, ()):
            self.toolbox.withdraw()
        self._pairing = pair(wire, self.entries, bool(wire.on_server(self.body)))
        # Under "raise", a history that has lost something must show as one.
        restoring = options.mode != "raise" and self.enabled(DROPPED_STATE.name)
        with self.sparing("recalling earlier replies"):
            self.recalled = yield from self.memory.recall(
                self._pairing, state=restoring, rounds=bool(options.tools or options.compress)
            )
        if paused := self.recalled.paused:
            self.replayed += paused["earlier"]

    @contextmanager
    def sparing(self, work: str) -> Iterator[None]:
        """For work that the call can do without: a bug in it costs neither the repairs nor a finished reply."""
        try:
            yield
        except RecursionError:
            self.reporter.emit(Finding(STORE_ERROR, f"{work} was skipped, since the JSON is nested too deeply"))
        except Exception as error:
            self.reporter.bug(work, error)

    def save_lessons(self, *, accepted: bool) -> Flow[None]:
        with self.sparing("remembering what the refusal has shown"):
            yield from self.lessons.save(self.records, accepted=accepted)

    def enabled(self, rule: str) -> bool:
        return rule not in self.options.disable

    def shape(self) -> str:
        """What decides whether a host takes our tools: some refuse them only beside structured output or their own."""
        tooling = self.wire.tooling
        return f"structured={bool(tooling and tooling.is_structured(self.body))} tools={bool(self.body.get('tools'))}"

    def continue_on_server(self, params: Json, results: list[Json]) -> None:
        self.body = {**self.body, **params, self.wire.key: results}
        self.entries, self.replayed, self._pairing = self.wire.entries(self.body), [], None
        self.recalled = Recalled()

    def replay(self, items: list[Json]) -> None:
        """Goes on after a hidden round. A token that resumed that round means nothing to the next."""
        self.replayed += items
        self.body = without(self.body, self.wire.replies.resume_key or "")

    def time_left(self) -> float | None:
        timeout = self.asked.timeout
        return None if timeout is None else timeout - (time.monotonic() - self.started)

    def prepare(self, more: Details | None = None) -> Flow[Request]:
        """The request to send now, with `more` on trial. It starts from the caller's, so repairs never pile up."""
        request = self._without_others_losses(more)
        trim = self.enabled(CONTEXT_OVERFLOW.name)
        if self.fitter.active and (trim or self.options.compress):
            yield from self.fitter.load(request)
            entries = request.entries
            tools = "compress" in self.toolbox.tools and not self.toolbox.exhausted
            run(CONTEXT_OVERFLOW.name, partial(self.fitter.fit, trim=trim, tools=tools), request, self.reporter)
            if request.entries is not entries:
                run_rules(request, self.reporter, users=False)
        return request

    def _without_others_losses(self, more: Details | None) -> Request:
        """A shared lesson lost nothing where it was learned. If it would lose something here, it is not applied."""
        request = self._repaired(self.lessons.details(more))
        shared = self.lessons.shared_rules - NAMING_PARAMETERS
        if not (shared and losses(request)):
            return request
        own = losses(self._repaired(self.lessons.details(more, unshared=shared)))
        unshared: set[str] = set()
        while (extra := losses(request) - own) and unshared != shared:
            # One repair can lead another rule to lose something. Then it is not known which lesson did it.
            unshared |= ({finding.rule for finding in extra} & shared) - unshared or shared
            request = self._repaired(self.lessons.details(more, unshared=unshared))
        return request

    def _repaired(self, known: Details) -> Request:
        request = Request(self.asked.site, self.options, self.body, self.entries, known, self._pairing)
        step: Callable[[str, Callable[[Request], None]], None] = partial(run, request=request, reporter=self.reporter)
        recalled = self.recalled
        if self.restoring:
            request.lost_calls = recalled.lost_calls
            if recalled.states:
                reasoning = "missing-reasoning-content" in known
                step(DROPPED_STATE.name, lambda r: restore_state(r, self.entries, recalled, reasoning))
            if recalled.rounds or recalled.awaited:
                step(HIDDEN_TOOL, lambda r: restore_rounds(r, self.entries, recalled))
        elif recalled.states or recalled.rounds:
            step(DROPPED_STATE.name, _report_unrestored)
        if self.replayed:
            step(HIDDEN_TOOL, self._replay)
        if self.toolbox.tools or self.toolbox.obstacle:
            step(HIDDEN_TOOL, self.toolbox.declare)
        run_rules(request, self.reporter)
        return request

    def _replay(self, request: Request) -> None:
        request.append(*self.replayed)
        request.report("replayed this call's hidden rounds", self.wire.key)


def _report_unrestored(request: Request) -> None:
    request.report("went without what was put back, since the host refused that request", lossy=True)


def losses(request: Request) -> set[Finding]:
    """What the rules lose of this request, besides cuts and parameters that the host refuses by name."""
    lossy = (finding for finding in request.findings if finding.lossy and finding.rule != CONTEXT_OVERFLOW.name)
    return {finding for finding in lossy if finding.rule not in NAMING_PARAMETERS}
