"""Chooses the reply rules for one request, and makes the pipeline steps that apply them."""

from functools import partial

from sdkguard.events.event import HIDDEN_TOOL
from sdkguard.flow.call import ApiCall, Sdk
from sdkguard.flow.cures import curing_steps
from sdkguard.flow.outcomes import outlet
from sdkguard.history.request import Request
from sdkguard.replies.chain import RuleChain
from sdkguard.replies.context_tags import remove_echoes
from sdkguard.replies.curing.step import Curing
from sdkguard.wires.editing import Editor
from sdkguard.wires.steps import Step


class Editors:
    def __init__(self, call: ApiCall, sdk: Sdk, sent: Request) -> None:
        self.steps: list[Step] = curing_steps(call, sdk, sent)
        self._last: Editor | None = None
        options = call.options
        if options.compress or sent.inverses or options.rules:
            own = (rule for rule in options.rules if rule.required or call.is_enabled(rule.name))
            functions = [
                *[(HIDDEN_TOOL, remove_echoes)] * options.compress,
                *reversed(sent.inverses),
                *((rule.name, rule.reply) for rule in own if rule.reply),
            ]
            if rules := [(function, outlet(call, sdk, name)) for name, function in functions]:
                self._last = sent.wire.replies.editor(partial(RuleChain, sent, rules), sent.body)
                self.steps.append(self._last)

    @property
    def stopped(self) -> bool:
        """Whether the rules have ended the stream, and its last events are written."""
        return self._last is not None and self._last.stopped

    @property
    def has_ended(self) -> bool:
        """Whether a rule has ended any choice."""
        return self._last is not None and self._last.has_ended

    @property
    def is_holding(self) -> bool:
        """Whether events are waiting for a cure."""
        return any(isinstance(step, Curing) and step.is_holding for step in self.steps)

    @property
    def is_unusable(self) -> bool:
        """Whether a rule has found the generation malformed, in a way that only asking again can cure."""
        return any(isinstance(step, Curing) and step.is_unusable for step in self.steps)
