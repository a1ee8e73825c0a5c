"""After a fault that is none of the request's: decides whether to ask again, and waits as the client would."""

from contextlib import suppress

from sdkguard.events.event import Finding
from sdkguard.flow.call import ApiCall, Progress, Sdk
from sdkguard.flow.fault import Fault
from sdkguard.flow.recover import Recovery
from sdkguard.history.request import Request
from sdkguard.rules.flow import DROPPED_CONNECTION, EMPTY_REPLY, ERROR_IN_REPLY, FAILED_GENERATION
from sdkguard.state.effects import CLOSE, Flow, Raised, sleep

_REASONS = {
    DROPPED_CONNECTION: "the connection ended before any output",
    EMPTY_REPLY: "the reply was empty",
    ERROR_IN_REPLY: "the reply had an error in place of output",
    FAILED_GENERATION: "what the model wrote was malformed",
}


class Resender:
    """A passing failure spends the client's own retries. A bad generation is asked for once more even without any."""

    def __init__(self, call: ApiCall, sdk: Sdk, recovery: Recovery, progress: Progress) -> None:
        self._call, self._sdk, self._recovery, self._progress = call, sdk, recovery, progress
        self._has_regenerated = False

    def retry(self, fault: Fault, request: Request) -> Flow[Request | None]:
        """The request to send next, once it is time to. Under `mode="report"` there is no wait."""
        call, rule = self._call, fault.rule
        if rule is None or not self._is_allowed(fault):
            return None
        is_generation = rule in (EMPTY_REPLY, FAILED_GENERATION)
        if is_generation and not self._recovery.has_budget():
            return None
        wait = None if rule is EMPTY_REPLY or fault.only_once else self._back_off(fault)
        if wait is None and (self._has_regenerated or not is_generation):
            return None
        self._has_regenerated = self._has_regenerated or is_generation
        call.reporter.emit(Finding(rule.name, f"asked again, since {_REASONS[rule]}"))
        if call.options.mode == "report":
            return request
        self._progress.discard_reply()
        with suppress(Raised):  # a broken connection may not even close
            yield CLOSE
        if wait:
            yield sleep(wait)
        return (yield from self._recovery.after_silence()) if is_generation else request

    def _is_allowed(self, fault: Fault) -> bool:
        call, refusal = self._call, fault.refusal
        if not (fault.rule and call.is_enabled(fault.rule.name)):
            return False
        if refusal is None:
            if fault.rule is FAILED_GENERATION and not call.is_enabled(EMPTY_REPLY.name):
                return False  # it has no content either
            return call.route.wire.replies.is_repeatable(call.body)
        # An error that a request rule knows is about the request, even where the rule could not cure it.
        return fault.rule is FAILED_GENERATION or refusal.is_passing(by_default=self._recovery.note is None)

    def _back_off(self, fault: Fault) -> float | None:
        status = fault.refusal.meant_status() if fault.refusal and fault.rule is ERROR_IN_REPLY else None
        wait, left = self._sdk.back_off(status), self._call.time_left()
        return wait if wait is None or left is None or wait < left else None
