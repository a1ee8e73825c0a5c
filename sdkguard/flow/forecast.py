"""A host sees either the caller's request or the repaired one. This says what it would have made of the other."""

from sdkguard.context.sizes import text_size
from sdkguard.flow.builder import RequestBuilder
from sdkguard.flow.call import ApiCall
from sdkguard.flow.fault import Retry
from sdkguard.flow.recover import why_incurable
from sdkguard.history.request import Request
from sdkguard.rules import NAMES
from sdkguard.rules.causes import blames_request, other_cause
from sdkguard.rules.clues import Clues
from sdkguard.rules.engine import learn, on_wire, run_only
from sdkguard.rules.flow import CONTEXT_OVERFLOW, DROPPED_STATE
from sdkguard.rules.hosts import checks_pairs
from sdkguard.rules.ladder import Ladder
from sdkguard.rules.overflow import Overflow, read_overflow
from sdkguard.rules.reasoning import missing_reasoning_content
from sdkguard.rules.refusal import Refusal
from sdkguard.rules.signatures import missing_signature
from sdkguard.state.effects import Flow


def needed_rules(builder: RequestBuilder, repaired: Request) -> set[str]:
    """The rules that have changed this request since its host is known to refuse it otherwise."""
    needed, fitter = set(repaired.lessons), builder.state.fitter
    if checks_pairs(repaired.host):
        needed.update(rule.name for rule in on_wire(repaired.wire.name) if rule.always)
    if fitter and fitter.estimator.was_refused:
        needed.add(CONTEXT_OVERFLOW.name)
    # Hosts want signatures and reasoning back only while the model is in the middle of its turn.
    is_mid_turn = any(entry.results for entry in repaired.entries[-1:])
    if is_mid_turn and needed & {missing_signature.name, missing_reasoning_content.name}:
        needed.add(DROPPED_STATE.name)
    return needed.intersection(finding.rule for finding in repaired.findings)


def prevented_by(
    call: ApiCall, builder: RequestBuilder, refusal: Refusal, sent: Request, repaired: Request
) -> Flow[Retry | None]:
    """`repaired`, if sending that in the first place would have spared the call this refusal, or might have."""
    rules = {finding.rule for finding in repaired.findings}.intersection(NAMES)
    if not rules:
        return None
    refusal = refusal.unquoted(sent.body)
    if overflow := read_overflow(refusal, sent, text_size):
        fits = CONTEXT_OVERFLOW.name in rules and not _exceeds(overflow, sent, repaired)
        return Retry(repaired, {CONTEXT_OVERFLOW.name}) if fits else None
    rules.discard(CONTEXT_OVERFLOW.name)  # a budget is the user's wish, and cures no other refusal
    if not (rules and refusal.may_be_repaired):
        return None
    # Rules share wordings, so a defect counts only if it is in what was sent. It must be gone from `repaired`.
    learned = {rule.name: details for rule, details in learn(refusal, sent, call.reporter).items()}
    trial = sent.branch({**repaired.lessons, **learned})
    run_only(learned, trial, call.reporter)
    if trial.findings or trial.withheld:
        again = yield from builder.build(learned)
        return Retry(repaired, rules) if again.body == repaired.body and not again.withheld else None
    if any(rule.name in rules and rule.knows(refusal) for rule in on_wire(sent.wire.name)):
        return Retry(repaired, rules)
    if other_cause(refusal) or why_incurable(refusal, repaired) or not blames_request(refusal):
        return None
    pointed = Ladder(repaired, Clues(refusal, sent), call.reporter).pointed()
    if pointed.repairs or pointed.withheld or not all(map(call.is_enabled, learned)):
        return None
    return Retry(repaired, rules, is_chance=not needed_rules(builder, repaired))


def stays_too_large(refusal: Refusal, sent: Request, smaller: Request) -> bool:
    """Whether the refusal is an overflow, and its limit is below even the size of the smaller request."""
    overflow = read_overflow(refusal.unquoted(sent.body), sent, text_size)
    return overflow is not None and _exceeds(overflow, sent, smaller)


def _exceeds(overflow: Overflow, sent: Request, smaller: Request) -> bool:
    if not overflow.limit or (overflow.bulk and not overflow.prompt):
        return False
    rate = overflow.prompt / max(text_size(sent), 1) if overflow.prompt else 1
    return not sent.on_server and rate * text_size(smaller) > overflow.limit
