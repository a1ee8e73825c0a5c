"""Builds each request of a call: the caller's own, with state put back, hidden tools added and the rules applied."""

from collections.abc import Callable
from functools import partial

from sdkguard.config.options import EVERY_RULE
from sdkguard.context.fit import Fit, apply_fit
from sdkguard.events.event import HIDDEN_TOOL, Finding
from sdkguard.flow.call import ApiCall
from sdkguard.flow.call_state import CallState
from sdkguard.hidden.toolbox import Toolbox
from sdkguard.history.pairing import Pairing
from sdkguard.history.request import Request
from sdkguard.rules import ADDING_AT_THE_END, NAMING_PARAMETERS
from sdkguard.rules.engine import run, run_only, run_required_rules, run_rules
from sdkguard.rules.flow import CONTEXT_OVERFLOW, DROPPED_STATE
from sdkguard.rules.replies.reasoning import is_wanted_back
from sdkguard.state.effects import Flow
from sdkguard.state.lesson import Reach
from sdkguard.state.lessons import Details
from sdkguard.state.reply_state import Recalled
from sdkguard.state.restore import restore_rounds, restore_state
from sdkguard.wires.view import Json, without

_TOOLS_REFUSED = "hidden-tools-refused"  # a lesson, kept beside the rules' own


class RequestBuilder:
    """Every request starts from the same body, so repairs never pile up. Only a round of hidden tools moves it on."""

    def __init__(self, call: ApiCall, state: CallState) -> None:
        self.state = state
        self.body = call.body
        self.toolbox = Toolbox(call.route.wire, call.body, call.options)
        self.latest_fit: Fit | None = None  # of the request built last; None while the call needs no fitting
        self._call, self._wire = call, call.route.wire
        self._entries, self._recalled = state.entries, state.recalled
        self._pairing: Pairing | None = state.pairing
        # A request without a history resumes a paused reply on the server, which has the earlier rounds.
        paused = state.recalled.paused
        self._replayed: list[Json] = list(paused["earlier"]) if paused and state.entries else []
        self._restoring = True  # False once the host has refused a request with remembered state in it
        if self.toolbox.tools and self._shape() in state.lessons.details().get(_TOOLS_REFUSED, ()):
            self.toolbox.withdraw()

    def build(self, more: Details | None = None) -> Flow[Request]:
        """The request to send now, with the lessons in `more` on trial."""
        call, fitter = self._call, self.state.fitter
        request = self._without_others_losses(more)
        trim = call.is_enabled(CONTEXT_OVERFLOW.name)
        if fitter and (trim or call.options.compress):
            tools = "compress" in self.toolbox.tools and not self.toolbox.exhausted
            self.latest_fit = fit = yield from fitter.fit(request, call.reporter, trim=trim, tools=tools)
            # Under "raise", findings of "hidden-tool" do not raise, and summaries and nudges must not.
            rule = HIDDEN_TOOL if call.options.mode == "raise" and not fit.is_repair else CONTEXT_OVERFLOW.name
            entries = request.entries
            run(rule, partial(apply_fit, fit), request, call.reporter)
            if request.entries is not entries:
                run_rules(request, call.reporter, users=False)
        return request

    def unrepaired(self, built: Request) -> Request:
        """The caller's own request, changed by required rules alone."""
        if self._call.options.disable is EVERY_RULE:
            return built
        request = Request(self._call.route, self._call.options, self._call.body, self.state.entries, {})
        run_required_rules(request, self._call.reporter)
        return request

    def after_round(self, reply: Json, step: list[Json], results: list[Json]) -> None:
        """Moves on from a reply whose calls were all hidden, and have these results."""
        if (params := self._wire.tooling.chained(self.body, reply)) is not None:
            self.body = {**self.body, **params, self._wire.key: results}
            self._entries, self._recalled = self._wire.entries(self.body), Recalled()
            self._replayed, self._pairing = [], None
        else:
            self._replayed += [*step, *results]
        # A token that resumed that round means nothing to the next.
        self.body = without(self.body, self._wire.replies.resume_key or "")

    def leave_out_tools(self, reach: Reach) -> bool:
        """Goes on without hidden tools, since the host refuses them. False if there are none, or one has run."""
        if not self.toolbox.tools or self._replayed:
            return False
        self.toolbox.withdraw()
        self.state.lessons.adopt(_TOOLS_REFUSED, [self._shape()], reach)
        return True

    def leave_out_state(self) -> bool:
        """Goes on without what was put back from earlier replies. False if there is nothing to leave out."""
        if not (self._restoring and (self._recalled.states or self._recalled.rounds)):
            return False
        self._restoring = False
        return True

    def _shape(self) -> str:
        """What decides whether a host takes our tools: some refuse them only beside structured output or their own."""
        return f"structured={self._wire.replies.is_structured(self.body)} tools={bool(self.body.get('tools'))}"

    def _without_others_losses(self, more: Details | None) -> Request:
        """A shared lesson lost nothing where it was learned. If it would lose something here, it is not applied."""
        lessons = self.state.lessons
        request = self._repaired(lessons.details(more))
        shared = lessons.shared_rules - NAMING_PARAMETERS
        if not (shared and losses(request)):
            return request
        own = losses(self._repaired(lessons.details(more, unshared=shared)))
        unshared: set[str] = set()
        while (extra := losses(request) - own) and unshared != shared:
            # One repair can lead another rule to lose something. Then it is not known which lesson did it.
            unshared |= ({finding.rule for finding in extra} & shared) - unshared or shared
            request = self._repaired(lessons.details(more, unshared=unshared))
        return request

    def _repaired(self, lessons: Details) -> Request:
        call, entries, recalled = self._call, self._entries, self._recalled
        request = Request(call.route, call.options, self.body, entries, lessons, self._pairing, self.state.beginnings)
        step: Callable[[str, Callable[[Request], None]], None] = partial(run, request=request, reporter=call.reporter)
        request.server_calls = recalled.server_calls
        if self._restoring:
            request.lost_calls = recalled.lost_calls
            if recalled.states:
                reasoning = "missing-reasoning-content" in lessons or is_wanted_back(request)
                step(DROPPED_STATE.name, lambda r: restore_state(r, entries, recalled, reasoning))
            if recalled.rounds or recalled.pending:
                step(HIDDEN_TOOL, lambda r: restore_rounds(r, entries, recalled))
        elif recalled.states or recalled.rounds:
            step(DROPPED_STATE.name, _report_unrestored)
        if self._replayed:
            if request.entries and request.entries[-1].role == "model":  # the rounds would become a part of that step
                run_only(ADDING_AT_THE_END, request, call.reporter)
            step(HIDDEN_TOOL, self._replay)
        if self.toolbox.tools or self.toolbox.obstacle:
            step(HIDDEN_TOOL, self.toolbox.declare)
        if self.state.truncation.is_on and call.is_enabled(CONTEXT_OVERFLOW.name):
            step(CONTEXT_OVERFLOW.name, self.state.truncation.apply)
        run_rules(request, call.reporter)
        return request

    def _replay(self, request: Request) -> None:
        request.append(*self._replayed)
        request.report("replayed this call's hidden rounds", self._wire.key)


def _report_unrestored(request: Request) -> None:
    request.report("went without what was put back, since the host refused that request", lossy=True)


def losses(request: Request) -> set[Finding]:
    """What the rules lose of this request, besides cuts and parameters that the host refuses by name."""
    lossy = (finding for finding in request.findings if finding.lossy and finding.rule != CONTEXT_OVERFLOW.name)
    return {finding for finding in lossy if finding.rule not in NAMING_PARAMETERS}
