"""The whole flow of a call, failing open: a bug of ours costs an event, and the call goes on bare."""

from functools import partial
from itertools import dropwhile

from sdkguard.effects import CLOSE, READ, Flow, Raised, send
from sdkguard.events import Finding, Reporter
from sdkguard.flow.ask import Asker, Progress
from sdkguard.flow.call import ApiCall, Sdk
from sdkguard.flow.job import Job
from sdkguard.flow.quiet import is_quiet, sent_first
from sdkguard.flow.relay import event_of
from sdkguard.flow.rounds import Rounds
from sdkguard.store import open_store
from sdkguard.view import Json, Unreadable

UNREADABLE = "unreadable-request"


def guarded(asked: ApiCall, sdk: Sdk) -> Flow[Json | None]:
    """Returns the whole reply if it differs from the last one received. A stream's frames are yielded."""
    reporter = asked.reporter
    progress = Progress()
    try:
        converse = partial(_converse, sdk, reporter, progress)
        return (yield from sent_first(asked, progress, converse) if is_quiet(asked) else converse(asked))
    except Unreadable as error:
        reporter.emit(Finding(UNREADABLE, f"sent the request as it is: {error}"))
    except RecursionError:
        reporter.emit(Finding(UNREADABLE, "sent the request as it is: it is nested too deeply"))
    except Exception as error:
        reporter.bug("the guard", error)
    yield from _bare(asked, progress)
    return None


def _converse(sdk: Sdk, reporter: Reporter, progress: Progress, asked: ApiCall) -> Flow[Json | None]:
    job = Job(asked, reporter, open_store(None) if asked.options.store is None else asked.options.store)
    yield from job.load()
    return (yield from Rounds(job, Asker(job, sdk, progress)).converse())


def _bare(asked: ApiCall, progress: Progress) -> Flow[None]:
    if progress.relay is not None and (progress.usable or progress.delivered.output):
        yield from progress.relay.drain()
        return
    if not progress.usable:
        if progress.refused is not None:
            raise Raised(progress.refused)
        yield CLOSE
        yield send(asked.body, progress.sent, None)
    if asked.stream:
        if not progress.opened:
            yield []
        repeated, is_output = progress.delivered.opening, asked.site.wire.replies.is_output
        while (frames := (yield READ)) is not None:
            if repeated:  # the caller has had an opening already, from the round that went wrong
                frames = list(dropwhile(lambda frame: (event := event_of(frame)) and not is_output(event), frames))
                repeated = not frames
            if frames:
                yield frames
