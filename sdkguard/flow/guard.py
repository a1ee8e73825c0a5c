"""One call from top to bottom, failing open: a bug of ours costs an event, and the call goes on unguarded."""

from dataclasses import replace
from itertools import dropwhile

from sdkguard.config.options import EVERY_RULE
from sdkguard.config.settings import only_required
from sdkguard.events.event import UNREADABLE, Finding
from sdkguard.events.exceptions import not_applied
from sdkguard.flow.builder import RequestBuilder
from sdkguard.flow.call import ApiCall, FailOpen, Progress, Sdk
from sdkguard.flow.call_state import recall
from sdkguard.flow.keeper import Keeper
from sdkguard.flow.retry import RetryLoop
from sdkguard.flow.side_call import send_side_call
from sdkguard.flow.tool_loop import ToolLoop
from sdkguard.replies.pipeline import event_of
from sdkguard.state.effects import CLOSE, READ, Flow, Raised, send
from sdkguard.state.stores import MemoryStore, open_store
from sdkguard.wires.view import Json, Unreadable


def guarded(call: ApiCall, sdk: Sdk) -> Flow[Json | None]:
    """Returns the whole reply if it differs from the last one received. A stream's frames are yielded."""
    progress = Progress()
    try:
        store = open_store(None) if call.options.store is None else call.options.store
        if call.purpose:
            yield from send_side_call(call, call.purpose, sdk, store, progress)
            return None
        state = yield from recall(call, store)
        builder = RequestBuilder(call, state)
        retries, keeper = RetryLoop(call, sdk, builder, progress), Keeper(call, state)
        if builder.toolbox.tools:
            return (yield from ToolLoop(call, builder, retries, keeper).run())
        answer = yield from retries.run()
        yield from keeper.receive(answer, builder.latest_fit)
        yield from keeper.keep_plain(answer)
        return (yield from answer.deliver())
    except Raised:
        with FailOpen(call.reporter, "counting the call"):
            call.reporter.ended("failed", ())
        raise
    except Unreadable as error:
        unreadable = str(error)
    except RecursionError:
        unreadable = "it is nested too deeply"
    except Exception as error:
        unreadable = ""
        call.reporter.bug("the guard", error)
    fallback = only_required(call.options.rules)
    if progress.usable or fallback is None:
        if unreadable:
            call.reporter.emit(Finding(UNREADABLE, f"sent the request as it is: {unreadable}"))
        yield from _unguarded(call, progress)
        return None
    if unreadable or progress.sent or call.options.disable is EVERY_RULE:
        message = not_applied((rule.name for rule in fallback.rules), unreadable or "sdkguard itself failed")
        raise Raised(sdk.invalid(message, call.reporter.events))
    return (yield from guarded(replace(call, options=replace(fallback, store=MemoryStore())), sdk))


def _unguarded(call: ApiCall, progress: Progress) -> Flow[None]:
    """Finishes the call as the bare SDK would, from wherever it has come to."""
    if progress.drain is not None and (progress.usable or progress.delivered.content):
        yield from progress.drain()
        return
    if not progress.usable:
        if progress.refused is not None:
            raise Raised(progress.refused)
        yield CLOSE
        yield send(call.body, progress.sent, None)
    if call.stream:
        if not progress.delivered.stream:
            yield []
        repeated, is_opening = progress.delivered.frames, call.route.wire.replies.is_opening
        while (frames := (yield READ)) is not None:
            if repeated:  # the caller has had an opening already, from the round that went wrong
                frames = list(dropwhile(lambda frame: (event := event_of(frame)) and is_opening(event), frames))
                repeated = not frames
            if frames:
                yield frames
