"""Says how a call's faults have ended: in the summary's counts, and in notes on an error that reaches the caller."""

from sdkguard.config.options import EVERY_RULE
from sdkguard.context.sizes import text_size
from sdkguard.events.tally import Outcome
from sdkguard.flow.call import ApiCall
from sdkguard.flow.fault import Fault, Retry
from sdkguard.flow.forecast import stays_too_large
from sdkguard.flow.recover import Recovery
from sdkguard.history.request import Request
from sdkguard.rules.causes import blames_request, other_cause
from sdkguard.rules.flow import CONTEXT_OVERFLOW, UNKNOWN_REFUSAL
from sdkguard.rules.overflow import read_overflow
from sdkguard.rules.refusal import Refusal


def new_rules(failed: Request, retry: Request) -> set[str]:
    return {finding.rule for finding in set(retry.findings).difference(failed.findings)}


class Verdict:
    """Follows the requests of one round, from its first fault on."""

    def __init__(self, call: ApiCall, recovery: Recovery, first: Request) -> None:
        self._call, self._reporter, self._recovery, self._first = call, call.reporter, recovery, first
        self._resenders: set[str] = set()

    def retried(self, fault: Fault, retry: Retry) -> None:
        if not fault.refusal or fault.refusal.status:  # else the SDK could not write the first, and sent nothing
            self._reporter.asked_again(retry.rules)
        if not retry.is_repair:
            self._resenders |= retry.rules

    def rescued(self, accepted: Request, needed: set[str]) -> None:
        guessed = {UNKNOWN_REFUSAL.name} if self._recovery.guesser.is_guessing else set()
        self._reporter.ended("rescued", new_rules(self._first, accepted) | needed | self._resenders | guessed)

    def withheld(self, fault: Fault, sent: Request, retry: Retry) -> None:
        """The mode does not allow the retry. Whether the host would take it is not known, so no note promises that."""
        outcome: Outcome = "rescued"
        rules = retry.rules
        if not retry.is_repair:
            plan = "sent this request again"
        elif self._recovery.guesser.is_guessing:
            outcome, plan = "guessed", f"tried {self._tried}. No rule knows this error, so that is a guess"
        elif retry.is_chance:
            names = ", ".join(sorted(rules))
            outcome, plan = "guessed", f"made repairs ({names}), but nothing shows that this error is about them"
        elif fault.refusal and stays_too_large(fault.refusal, sent, retry.request):
            outcome, plan = "stood", "cut the history, but what must stay seems too large for the window by itself"
        else:
            # A host names one defect at a time, so the repairs that are made before sending are needed too.
            ahead = {finding.rule for finding in self._first.findings} - {CONTEXT_OVERFLOW.name}
            rules = rules | ahead.difference(rule.name for rule in self._call.options.rules)
            plan = f"sent a repaired request ({', '.join(sorted(rules))})"
        self._reporter.ended(outcome, rules)
        self._note(fault, f'mode="repair" would have {plan}.')

    def stands(self, fault: Fault, sent: Request) -> None:
        """No mode has anything more to try."""
        refusal = fault.refusal
        if refusal and self._is_about_request(refusal, sent):
            self._reporter.ended("stood")
        else:
            self._reporter.ended("failed", self._resenders)
        if refusal is None:
            return
        if self._tried:
            status = refusal.meant_status() if refusal.status == 200 else refusal.status
            cause = f" ({name})" if (name := other_cause(refusal)) else ""
            self._note(fault, f"no guess cured this error. Tried {self._tried}. The last got status {status}{cause}.")
        if self._recovery.note:
            self._note(fault, self._recovery.note)

    @property
    def _tried(self) -> str:
        return "; ".join(self._recovery.guesser.tried)

    def _is_about_request(self, refusal: Refusal, sent: Request) -> bool:
        if self._recovery.note or self._tried or read_overflow(refusal, sent, text_size):
            return True
        return refusal.may_be_repaired and blames_request(refusal) and not other_cause(refusal)

    def _note(self, fault: Fault, text: str) -> None:
        if fault.error and self._call.options.disable is not EVERY_RULE:  # a guard that is off has nothing to say
            fault.error.add_note(f"sdkguard: {text}")
