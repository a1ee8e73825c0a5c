"""Runs the guard's own recovery on a pasted request, as if the host gave the pasted error every time.

It uses the default options, and the host as `check` infers it.
"""

from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from sdkguard.cli.explain.guesses import USUAL_STATUS
from sdkguard.cli.explain.pasted import Pasted
from sdkguard.config.options import Options
from sdkguard.context.sizes import text_size
from sdkguard.flow.dry_call import DryCall, finished
from sdkguard.flow.recover import Recovery
from sdkguard.rules.engine import learn
from sdkguard.rules.flow import CONTEXT_OVERFLOW
from sdkguard.rules.overflow import read_overflow
from sdkguard.rules.refusal import Refusal
from sdkguard.rules.rule import BuiltInRule
from sdkguard.state.route import Route
from sdkguard.wires import WIRES
from sdkguard.wires.view import Unreadable


class Rehearsal(NamedTuple):
    route: Route
    before: list[str]  # the rules that repair it before it is first sent
    retries: list[str]  # each, in words
    degraded: list[str]  # the retries that only `degrade=True` brings
    note: str | None  # why the error then stands


def rehearse(pasted: Pasted) -> Rehearsal | None:
    """None without a request that the guard can read."""
    if not pasted.request:
        return None
    with suppress(Unreadable, RecursionError):
        usual = _rehearsed(pasted, Options())
        degraded = _rehearsed(pasted, Options(degrade=True)).retries
        return usual._replace(degraded=[retry for retry in degraded if retry not in usual.retries])
    return None


def rules_that_read(pasted: Pasted) -> list[BuiltInRule]:
    """The rules that know the error, given its request."""
    with suppress(Unreadable, RecursionError):
        dry = _dry_call(pasted, Options())
        request = dry.build()
        refusal = _refusal(pasted).unquoted(request.body)
        if read_overflow(refusal, request, text_size):
            return [CONTEXT_OVERFLOW]
        return list(learn(refusal, request, dry.call.reporter))
    return []


def _rehearsed(pasted: Pasted, options: Options) -> Rehearsal:
    dry = _dry_call(pasted, options)
    recovery, request = Recovery(dry.call, dry.builder), dry.build()
    before, guesses = list(dict.fromkeys(finding.rule for finding in request.findings)), recovery.guesser.tried
    retries: list[str] = []
    guessed = 0
    while retry := finished(recovery.retry(_refusal(pasted), request)):
        rules = dict.fromkeys(finding.rule for finding in retry.findings if finding not in request.findings)
        retries.append(guesses[-1] if len(guesses) > guessed else f"the repair of {', '.join(rules) or 'this error'}")
        request, guessed = retry, len(guesses)
    return Rehearsal(dry.call.route, before, retries, [], recovery.note)


def _dry_call(pasted: Pasted, options: Options) -> DryCall:
    saved = pasted.request
    assert saved
    return DryCall(Route(WIRES[saved.wire], saved.host(saved.model), saved.model), saved.body, options)


def _refusal(pasted: Pasted) -> Refusal:
    return replace(pasted.error, status=pasted.error.status or USUAL_STATUS)
