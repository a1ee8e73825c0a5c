"""Cures for a call's name, and for a finish reason that the calls contradict."""

from sdkguard.replies.argument_scan import ArgumentScan
from sdkguard.replies.curing.asked import Asked
from sdkguard.replies.curing.draft import Draft, DraftWatch
from sdkguard.replies.curing.parts import Call
from sdkguard.replies.schema import Schema
from sdkguard.rules.flow import MALFORMED_STREAM
from sdkguard.rules.replies.arguments import ArgumentWatch
from sdkguard.rules.replies.rule import WITH_TOOLS, reply_cure
from sdkguard.rules.rule import CHAT, INTERACTIONS, RESPONSES
from sdkguard.wires.rewriting import CUT, DONE


class NameWatch(DraftWatch):
    """A call waits while its name is no declared one, and either may go on or can be mended."""

    fields = ("name",)

    @property
    def doubt(self) -> int | None:
        assert self.call
        meant = self.draft.asked.tools.meant_by(name := self.call.name.given.getvalue())
        return None if meant == name or (meant is None and self.call.arguments.given.tell()) else 0


@reply_cure(NameWatch, WITH_TOOLS)
def wrong_tool_name(draft: Draft) -> None:
    """A call names its tool as the chat template does, such as `functions.get_tide:0` or
    `get_tide<|channel|>commentary`, or in the wrong case.

    Gives it the declared name, if exactly one matches and `tool_choice` allows it. A name that is merely similar never
    matches.
    """
    asked = draft.asked
    for call in draft.calls:
        if (meant := asked.tools.meant_by(call.name.text)) is None or meant == call.name.text:
            continue
        # A hidden tool must be recognised in any case, or the application would get its call.
        if (meant in asked.hidden or asked.choice.allows(meant)) and call.name.set(meant):
            draft.report("gave a call the name of the declared tool")


class FinishWatch(DraftWatch):
    fields = ("finish",)

    @property
    def doubt(self) -> int | None:
        return None if _due(self.draft) == self.draft.finish.reason else 0


@reply_cure(FinishWatch, WITH_TOOLS, wires=(CHAT, RESPONSES, INTERACTIONS), evidence="recorded traffic")
def wrong_finish(draft: Draft) -> None:
    """The finish reason contradicts the reply, so an agent's loop ends early or runs half a call.

    A reply whose last call stops in the middle of its arguments gets `length`, or the status `incomplete`. If only
    brackets are missing, that takes an output cap which the usage does not rule out. On Chat Completions, `tool_calls`
    without a call becomes `stop`, and `stop` after calls becomes `tool_calls`. After a forced call it stays, as OpenAI
    sends it. Google's streams say `stop` after every call, which is mended under the name `malformed-stream`. No other
    reason is ever changed. The SDKs treat this `length` as they do a host's: `parse` and `chat.completions.stream`
    raise `LengthFinishReasonError`, and `responses.stream` has no final response.
    """
    if (due := _due(draft)) != draft.finish.reason:
        is_habit = due == "tool_calls" and _always_says_stop(draft.asked)
        draft.report(f"changed the finish reason to {due}", rule=MALFORMED_STREAM.name if is_habit else "")
        draft.finish.set(due)


def _due(draft: Draft) -> str:
    asked, reason = draft.asked, draft.finish.reason
    if reason not in ("stop", "tool_calls", DONE):
        return reason
    # A hidden tool refuses half a call by itself, and the model gets another round.
    if draft.calls and _is_cut_off(draft, draft.calls[-1]) and draft.calls[-1].name.text not in asked.hidden:
        return CUT
    if reason == DONE:
        return reason
    if not (draft.calls or draft.has_other_calls):
        return "stop"
    may_stay = reason == "stop" and asked.choice.is_forced and not _always_says_stop(asked)
    return reason if may_stay else "tool_calls"


def _always_says_stop(asked: Asked) -> bool:
    """Then it is a fault of the stream and not of this reply, and `mode="raise"` must not raise for every call."""
    return asked.is_stream and asked.host.streams_stop and MALFORMED_STREAM.is_on(asked.request.options)


def _is_cut_off(draft: Draft, call: Call) -> bool:
    watch = None if call.arguments.is_changed else call.arguments.watch(ArgumentWatch)
    scan = watch.scan if watch and watch.scan else ArgumentScan(Schema(), call.arguments.text)
    if not scan.lacks_only_brackets:
        return scan.is_open
    # Models also just forget the last brace, and the application can tell them so.
    cap = draft.asked.request.wire.output_cap(draft.asked.body)
    return cap is not None and (draft.output_tokens or cap) >= cap
