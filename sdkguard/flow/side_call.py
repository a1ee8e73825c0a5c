"""Sends a side call: a count, a compaction or a cache. It reads what real calls have stored, and stores nothing.

The reply is handed over as it came. `mode` holds as for a real call, and no field is added that the route lacks, even
by a required rule.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import partial

from sdkguard.config.options import EVERY_RULE, Options
from sdkguard.events.reporter import Reporter
from sdkguard.flow.builder import RequestBuilder
from sdkguard.flow.call import ApiCall, Progress, Sdk
from sdkguard.flow.call_state import CallState, recall
from sdkguard.flow.purpose import ITEMS_REFUSED, Purpose
from sdkguard.flow.retry import RetryLoop
from sdkguard.hidden.toolbox import Toolbox
from sdkguard.history.pairing import Step
from sdkguard.history.request import Request
from sdkguard.rules import ADDING_AT_THE_END, NAMES
from sdkguard.rules.empty import NO_MESSAGES, empty_content
from sdkguard.rules.engine import run, run_rules
from sdkguard.rules.flow import DROPPED_CONNECTION, FAILED_GENERATION
from sdkguard.rules.pairing import call_without_result
from sdkguard.rules.parameters import unsupported_parameter
from sdkguard.rules.turns import ends_with_model_turn
from sdkguard.state.effects import Flow
from sdkguard.state.lesson import Reach
from sdkguard.state.lessons import Details
from sdkguard.state.stores import Store
from sdkguard.wires.gemini_fields import snake
from sdkguard.wires.view import Call


def send_side_call(call: ApiCall, purpose: Purpose, sdk: Sdk, store: Store | None, progress: Progress) -> Flow[None]:
    call = replace(call, options=_options_for(purpose, call.options))
    state = yield from recall(call, store)
    # No answer is asked for, so the history need not end with a question unless this route says so.
    state.lessons.set_aside(ends_with_model_turn.name)
    state.lessons.set_aside(empty_content.name, NO_MESSAGES)
    builder = (_PrefixBuilder if purpose.is_prefix else _SideBuilder)(call, state, purpose)
    yield from RetryLoop(call, sdk, builder, progress).run()


def _options_for(purpose: Purpose, options: Options) -> Options:
    if not purpose.is_repaired:
        return _disabling(replace(options, tools=(), compress=False), NAMES)
    # Only the SDK sends the same request again: the first may have made a cache that is billed by the hour.
    return _disabling(options, [DROPPED_CONNECTION.name, FAILED_GENERATION.name])


def _disabling(options: Options, rules: Iterable[str]) -> Options:
    return options if options.disable is EVERY_RULE else replace(options, disable=options.disable.union(rules))


class _SideBuilder(RequestBuilder):
    """Builds the request that the real call would send, less what this route does not take."""

    def __init__(self, call: ApiCall, state: CallState, purpose: Purpose) -> None:
        super().__init__(call, state)
        self._reporter = call.reporter
        self._taken = None if purpose.fields is None else {snake(key) for key in (*purpose.fields, *call.body)}
        if not purpose.is_measure:
            self.toolbox = Toolbox(call.route.wire, call.body, Options())

    def build(self, more: Details | None = None) -> Flow[Request]:
        request = yield from super().build(more)
        if kinds := request.lessons.get(ITEMS_REFUSED):
            run(unsupported_parameter.name, partial(_leave_out_items, kinds), request, self._reporter)
        return self._narrowed(request)

    def unrepaired(self, built: Request) -> Request:
        return self._narrowed(super().unrepaired(built))

    def leave_out_tools(self, reach: Reach) -> bool:
        return self._takes("tools") and super().leave_out_tools(reach)

    def _takes(self, key: str) -> bool:
        return self._taken is None or snake(key) in self._taken

    def _narrowed(self, request: Request) -> Request:
        """Takes back the fields that were added and that the route lacks, and with them their findings."""
        if added := [key for key in request.body if not self._takes(key)]:
            findings = [each for each in request.findings if (each.path or "").partition(".")[0] not in added]
            request.begin("")
            for key in added:
                request.remove(key)
            request.commit()
            request.findings = findings
        return request


class _PrefixBuilder(_SideBuilder):
    """Adds nothing at the end of the history, since the requests that continue it bring what comes next.

    So a call at the end gets no filler, and a later request that brings no result for it fails.
    """

    def __init__(self, call: ApiCall, state: CallState, purpose: Purpose) -> None:
        self._fills = call.is_enabled(call_without_result.name)
        appending = list(ADDING_AT_THE_END)
        if all(entry.role == "system" for entry in state.entries):
            appending.append(empty_content.name)
        super().__init__(replace(call, options=_disabling(call.options, appending)), state, purpose)
        # A hidden result at the end would be parted from the application's results of the same step.
        rounds = state.recalled.rounds
        for span in [span for span in rounds if span[1] == len(state.entries) and any(rounds[span]["results"])]:
            del rounds[span]

    def build(self, more: Details | None = None) -> Flow[Request]:
        request = yield from super().build(more)
        if self._fills:
            fill_earlier_calls(request, self._reporter, stays_open=lambda step, _: step.stop >= len(request.entries))
        return self._narrowed(request)


def fill_earlier_calls(request: Request, reporter: Reporter, *, stays_open: Callable[[Step, Call], bool]) -> None:
    """Runs `call-without-result` on a request that was built without it, except for the calls that stay open."""
    pairing = request.pairing
    pairing.unanswered = [(step, call) for step, call in pairing.unanswered if not stays_open(step, call)]
    if pairing.unanswered and call_without_result.repair:
        run(call_without_result.name, call_without_result.repair, request, reporter)
        run_rules(request, reporter, users=False)


def _leave_out_items(kinds: Sequence[str], request: Request) -> None:
    for entry in request.entries:
        if (kind := entry.item.get("type")) in kinds:
            request.replace(entry)
            request.report(f"left out a {kind} item, which this route does not take", entry, lossy=True)
