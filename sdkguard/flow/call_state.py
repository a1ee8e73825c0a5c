"""What the store knows about a call's route and conversation. It is fetched once, before the first request."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial

from sdkguard.context.fitter import FILLS, FILLS_FOR_ONE_REQUEST, Fitter
from sdkguard.context.truncation import Truncation
from sdkguard.context.window import Window
from sdkguard.flow.call import ApiCall, FailOpen
from sdkguard.history.beginnings import Beginnings
from sdkguard.history.pairing import Pairing, pair
from sdkguard.history.well_formed import entries_of, read_once
from sdkguard.rules import NAMES
from sdkguard.rules.flow import DROPPED_STATE
from sdkguard.rules.hosts import enforced
from sdkguard.state.conversation import ConversationRecord, opening_of, refused_key
from sdkguard.state.effects import Flow
from sdkguard.state.history_hashes import HistoryHashes
from sdkguard.state.lesson import Reach
from sdkguard.state.lessons import Lessons
from sdkguard.state.records import Records
from sdkguard.state.reply_state import Recalled, ReplyState
from sdkguard.state.stores import Store
from sdkguard.wires.view import Entry


@dataclass(slots=True)
class CallState:
    """The caller's history as it was read, and the parts that fetch and save what belongs to it."""

    beginnings: Beginnings
    pairing: Pairing
    records: Records
    conversation: ConversationRecord  # what this conversation's own refusals have shown
    lessons: Lessons  # what the host is known to refuse
    reply_state: ReplyState  # what earlier replies carried,
    recalled: Recalled  # and how much of that belongs to this history
    truncation: Truncation
    new_fitter: Callable[[], Fitter]
    fitter: Fitter | None = None  # None until a budget, `compress` or an overflow calls for fitting

    @property
    def entries(self) -> Sequence[Entry]:
        return self.beginnings.entries

    def start_fitting(self) -> Fitter:
        self.fitter = self.fitter or self.new_fitter()
        return self.fitter


def recall(call: ApiCall, store: Store | None) -> Flow[CallState]:
    """Takes three round trips at most, however long the history."""
    route, options, wire, body = call.route, call.options, call.route.wire, call.body
    entries = entries_of(wire, body)
    opening = opening_of(wire, read_once(entries))
    call.reporter.conversation = lambda: opening
    beginnings = Beginnings(wire, entries)
    records, hashes = Records(store, route, options.scope, call.reporter), HistoryHashes(beginnings, body)
    refused = refused_key(route, options.scope, opening)
    truncation = Truncation(records, wire, body)
    found = yield from records.get(
        [records.lessons_key, records.window_key, records.carries_key, refused, *truncation.keys]
    )
    truncation.load(found)
    conversation = ConversationRecord(records, hashes, refused)
    if refused in found:
        with FailOpen(call.reporter, "recalling earlier refusals"):
            yield from conversation.load()
    pairing = pair(wire, entries, bool(wire.on_server(body)))
    reply_state, recalled = ReplyState(records, beginnings, body, hashes, found.get(records.carries_key)), Recalled()
    # Under "raise", a history that has lost something must show as one.
    restoring = options.mode != "raise" and call.is_enabled(DROPPED_STATE.name)
    with FailOpen(call.reporter, "recalling earlier replies"):
        recalled = yield from reply_state.recall(
            pairing, state=restoring, rounds=bool(options.tools or options.compress)
        )
    lessons = Lessons(enforced(wire.name, route.host, route.model), NAMES, found.get(records.lessons_key), conversation)
    # A summary will replace the whole history, so that is cut only if this very request overflows.
    is_compaction = (call.purpose and not call.purpose.is_measure) or wire.asks_for_compaction(body)
    limits, fills = (
        (replace(options, max_input_tokens=None), FILLS_FOR_ONE_REQUEST) if is_compaction else (options, FILLS)
    )
    new_fitter = partial(Fitter, records, limits, found.get(records.window_key), conversation, fills)
    state = CallState(
        beginnings, pairing, records, conversation, lessons, reply_state, recalled, truncation, new_fitter
    )
    has_overflowed = Window.read(conversation.get("window"), Reach.CONVERSATION).until
    if (options.max_input_tokens or options.compress or has_overflowed) and not is_compaction:
        state.start_fitting()
    return state
