"""Cures for a call's name, and for a finish reason that the calls contradict."""

from sdkguard.replies.argument_scan import ArgumentScan
from sdkguard.replies.curing.draft import Draft, DraftWatch
from sdkguard.replies.curing.parts import Call, Part
from sdkguard.replies.schema import Schema
from sdkguard.rules.replies.arguments import ArgumentWatch
from sdkguard.rules.replies.rule import WITH_TOOLS, reply_cure
from sdkguard.rules.rule import CHAT, INTERACTIONS, RESPONSES
from sdkguard.wires.rewriting import CUT, DONE


class NameWatch(DraftWatch):
    """A call waits while its name is no declared one, and either may go on or can be mended."""

    fields = ("name",)

    def __init__(self, draft: Draft, part: Part, call: Call | None) -> None:
        super().__init__(draft, part, call)
        assert call
        self._call = call

    @property
    def doubt(self) -> int | None:
        meant = self.draft.asked.tools.meant_by(name := self._call.name.given.getvalue())
        return None if meant == name or (meant is None and self._call.arguments.given.tell()) else 0


@reply_cure(NameWatch, WITH_TOOLS)
def wrong_tool_name(draft: Draft) -> None:
    """A call names its tool as the chat template does, such as `functions.get_tide:0` or
    `get_tide<|channel|>commentary`, or in the wrong case.

    Gives it the declared name, if exactly one matches. A name that is merely similar never does.
    """
    for call in draft.calls:
        meant = draft.asked.tools.meant_by(call.name.text)
        if meant is not None and meant != call.name.text and call.name.set(meant):
            draft.report("gave a call the name of the declared tool")


class FinishWatch(DraftWatch):
    fields = ("finish",)

    @property
    def doubt(self) -> int | None:
        return None if _due(self.draft) == self.draft.finish.reason else 0


@reply_cure(FinishWatch, WITH_TOOLS, wires=(CHAT, RESPONSES, INTERACTIONS), evidence="recorded traffic")
def wrong_finish(draft: Draft) -> None:
    """The finish reason contradicts the reply, so an agent's loop ends early or runs half a call.

    A reply whose last call stops in the middle of its arguments gets `length`, or the status `incomplete`. On Chat
    Completions, `stop` after calls becomes `tool_calls` unless the call was forced, and `tool_calls` without any
    becomes `stop`. No other reason is ever changed.
    """
    if (due := _due(draft)) != draft.finish.reason:
        draft.report(f"changed the finish reason to {due}")
        draft.finish.set(due)


def _due(draft: Draft) -> str:
    reason = draft.finish.reason
    if reason not in ("stop", "tool_calls", DONE):
        return reason
    if draft.calls and _is_cut_off(draft.calls[-1]):
        return CUT
    if reason == DONE or (reason == "stop" and (draft.calls or draft.has_other_calls) and draft.asked.choice.is_forced):
        return reason
    return "tool_calls" if draft.calls or draft.has_other_calls else "stop"


def _is_cut_off(call: Call) -> bool:
    watch = None if call.arguments.is_changed else call.arguments.watch(ArgumentWatch)
    return (watch.scan if watch and watch.scan else ArgumentScan(Schema(), call.arguments.text)).is_open
