"""What becomes of the rules' findings and failures, under each `mode`."""

from collections.abc import Iterable
from functools import partial

from sdkguard.events.event import HIDDEN_TOOL, Finding
from sdkguard.events.exceptions import summary
from sdkguard.flow.call import ApiCall, Sdk
from sdkguard.replies.run import Outlet
from sdkguard.rules.engine import failed
from sdkguard.rules.flow import MALFORMED_STREAM
from sdkguard.state.effects import Raised


def announce(call: ApiCall, sdk: Sdk, findings: Iterable[Finding], action: str = "repair this request") -> None:
    """Emits the findings. Under `mode="raise"` they raise, but for mended streams and changes that were asked for."""
    rules = set()
    for finding in findings:
        call.reporter.emit(finding)
        rules.add(finding.rule)
    if call.options.mode == "raise":
        rules -= {HIDDEN_TOOL, MALFORMED_STREAM.name, *(rule.name for rule in call.options.rules if rule.required)}
        if events := [event for event in call.reporter.events if event.rule in rules]:
            call.reporter.ended("raised", rules)
            raise Raised(sdk.invalid(summary(events, action), events))


def outlet(call: ApiCall, sdk: Sdk, rule: str) -> Outlet:
    """Where the outcomes of a reply rule go."""
    required = any(each.required and each.name == rule for each in call.options.rules)

    def emit(finding: Finding) -> None:
        announce(call, sdk, [finding], "change this reply")

    fail = partial(failed, rule, reporter=call.reporter, required=required)
    return Outlet(rule, required or call.options.mode != "report", emit, fail)
