"""The keys under which the store may have something for the replies in a history."""

from collections.abc import Sequence
from typing import NamedTuple

from sdkguard.history.beginnings import Beginnings
from sdkguard.state.history_hashes import HistoryHashes
from sdkguard.state.identity import calls_of, proofs
from sdkguard.state.records import Records
from sdkguard.state.reply_spans import ReplyEnd, Run, reply_ends
from sdkguard.state.route import digest
from sdkguard.wires.view import Entry

_ITEM_BYTES = 1000


class Carried(NamedTuple):
    """What a model's replies are known to carry."""

    answers: bool  # those without calls have state too
    only_ids: bool  # the server holds the state, so a step that has its ids lacks nothing


class ReplyKeys(NamedTuple):
    states: dict[ReplyEnd, list[str]]  # of the replies that lack their state
    rounds: dict[ReplyEnd, tuple[list[str], list[str]]]  # of each reply's hidden rounds, with a proof and without
    run: Run = Run()


NO_KEYS = ReplyKeys({}, {})


def history_key(records: Records, kind: str, history: str, token: str = "") -> str:
    """`history` is the hash of a conversation up to some point."""
    return f"{records.key(kind, any_model=kind == 'rounds')}:{digest(history, token)}"


def first_id(step: Sequence[Entry]) -> str:
    return next((entry.calls[0].id or "" for entry in step if entry.calls), "")


def reply_keys(
    history: Beginnings, hashes: HistoryHashes, records: Records, state: Carried | None, *, rounds: bool
) -> ReplyKeys:
    wire, entries = history.wire, history.entries

    def keys(kind: str, ending: ReplyEnd, tokens: Sequence[str]) -> list[str]:
        so_far = hashes.by_end()[ending.end]
        return [history_key(records, kind, each, token) for each in so_far for token in dict.fromkeys(tokens)]

    def extended(known: ReplyKeys, start: int, end: int) -> ReplyKeys:
        ends, run = reply_ends(wire, entries[start:end], start, known.run)
        found = ReplyKeys(dict(known.states), dict(known.rounds), run)
        for ending in ends:
            step = entries[ending.latest : ending.end]
            if (
                state
                and wire.lacks_state(step)
                and (state.answers or calls_of(step))
                and not (state.only_ids and wire.names_state(step))
            ):
                ids = filter(None, map(first_id, ending.likely_steps(entries)))
                found.states[ending] = keys("state", ending, [*ids, ""])
            if rounds:
                tokens = [proof for likely in ending.likely_steps(entries) for proof in proofs(wire, likely)]
                found.rounds[ending] = keys("rounds", ending, tokens), keys("rounds", ending, [""])
        return found

    name = records.key("state"), hashes.origin, state, rounds
    return history.fold(name, NO_KEYS, extended, _ITEM_BYTES)
