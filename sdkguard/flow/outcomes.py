"""What becomes of the rules' findings and failures, under each `mode`."""

from collections.abc import Callable, Iterable
from functools import partial

from sdkguard.events.event import Finding
from sdkguard.events.exceptions import summary
from sdkguard.flow.call import ApiCall, Sdk
from sdkguard.hidden.toolbox import HIDDEN_TOOL
from sdkguard.history.request import Request
from sdkguard.replies.context_tags import remove_echoes
from sdkguard.replies.reply import Reply
from sdkguard.replies.run import Outlet
from sdkguard.rules.engine import failed
from sdkguard.state.effects import Raised


def announce(call: ApiCall, sdk: Sdk, findings: Iterable[Finding], action: str = "repair this request") -> None:
    """Emits the findings. Under `mode="raise"` they raise, but for changes that the application has asked for."""
    rules = set()
    for finding in findings:
        call.reporter.emit(finding)
        rules.add(finding.rule)
    if call.options.mode == "raise":
        rules -= {HIDDEN_TOOL, *(rule.name for rule in call.options.rules if rule.required)}
        if events := [event for event in call.reporter.events if event.rule in rules]:
            raise Raised(sdk.invalid(summary(events, action), events))


def reply_rules(call: ApiCall, sdk: Sdk, sent: Request) -> list[tuple[Callable[[Reply], object], Outlet]]:
    """The rules for the reply to `sent`, in order: ours, then what undoes the request's edits, then the user's own."""
    options = call.options
    if not (options.compress or sent.inverses or options.rules):
        return []
    own = (rule for rule in options.rules if rule.required or call.is_enabled(rule.name))
    functions = [
        *[(HIDDEN_TOOL, remove_echoes)] * options.compress,
        *reversed(sent.inverses),
        *((rule.name, rule.reply) for rule in own if rule.reply),
    ]
    required = {rule.name for rule in options.rules if rule.required}

    def emit(finding: Finding) -> None:
        announce(call, sdk, [finding], "change this reply")

    def outlet(name: str) -> Outlet:
        fail = partial(failed, name, reporter=call.reporter, required=name in required)
        return Outlet(name, name in required or options.mode != "report", emit, fail)

    return [(function, outlet(name)) for name, function in functions]
