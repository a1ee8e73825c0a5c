"""Remembers what each reply carried, and finds it again by the conversation that led to it.

One conversation must never receive another's state, so every doubt is a miss:
- opaque state is kept under the reply's first call id, and also under none, for applications that lose ids;
- hidden rounds are kept under the reply's unguessable values, and under none only where that gives nothing away;
- a key that gets two different values is marked as ambiguous, and gives neither.
"""

import time
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Any

from sdkguard.history.beginnings import Beginnings
from sdkguard.history.pairing import Pairing
from sdkguard.history.well_formed import WellFormed
from sdkguard.state.effects import Flow
from sdkguard.state.history_hashes import HistoryHashes
from sdkguard.state.identity import Hash, calls_of, canonical, has_random_id, proofs, signature_proofs
from sdkguard.state.lost_calls import StandIn, stand_ins, uncertain_results
from sdkguard.state.records import LONG_TTL, Records
from sdkguard.state.reply_keys import NO_KEYS, Carried, ReplyKeys, first_id, history_key, reply_keys
from sdkguard.state.reply_spans import reply_span
from sdkguard.state.route import digest
from sdkguard.wires.signatures import normal
from sdkguard.wires.view import Call, Entry, Json, Result, is_same_call, mapping


class RealCalls(dict[Call, Call]):
    """As a step's state: the remembered call for each of its stand-ins."""


@dataclass(slots=True)
class Recalled:
    """What the store has for one history. Steps are given by their spans."""

    states: dict[tuple[int, int], Any] = field(default_factory=dict)
    rounds: dict[tuple[int, int], Json] = field(default_factory=dict)
    lost_calls: dict[int, Call] = field(default_factory=dict)
    pending: Json | None = None  # the response id to continue from, and the hidden results that the server waits for
    server_calls: dict[str, list[Call]] = field(default_factory=dict)  # that the stored reply ends in, by its real id
    paused: Json | None = None  # the reply so far, if this request goes on with one

    @property
    def is_private(self) -> bool:
        return any(record["private"] for record in (*self.rounds.values(), *filter(None, [self.pending, self.paused])))


@dataclass(slots=True)
class HiddenRounds:
    """What the model really did for one reply. An empty one says that it did no more than the caller saw."""

    earlier: Sequence[Json] = ()  # the rounds that had only hidden calls, as history
    last: Sequence[Json] = ()  # the last round's items
    results: Sequence[Json | None] = ()  # for each call in `last`: its result, or None if it is the application's
    private: bool = False  # one of the user's own tools ran, now or earlier in the conversation


@dataclass(slots=True)
class Stored:
    """A reply as the server holds it, for a request that continues from it."""

    id: str  # from which that request must continue
    shown_ids: Sequence[str]  # under which the caller may know it
    calls: Sequence[Call]  # that it ends in, hidden ones too
    owed: Sequence[Json] | None = None  # the hidden results that the server is waiting for; None if nothing was hidden
    private: bool = False


class ReplyState:
    """One call's access to what is remembered of replies: `recall` before the request, `keep` after the reply."""

    def __init__(
        self, records: Records, history: Beginnings, body: Json, hashes: HistoryHashes, carries: Json | None
    ) -> None:
        self._records, self._history, self._body = records, history, body
        self._wire, self._entries = history.wire, history.entries
        self._carries = carries  # set once this model has sent opaque state; until then there is none to look for
        self._hashes, self._conversation = hashes, self._wire.conversation_id(body)

    def _key(self, kind: str, history: str, token: str = "") -> str:
        return history_key(self._records, kind, history, token)

    def recall(self, pairing: Pairing, *, state: bool, rounds: bool) -> Flow[Recalled]:
        """Fetches all that may belong to this history in one round trip, and keeps what provably does."""
        recalled, wire, entries = Recalled(), self._wire, self._entries
        if not self._records.available:
            return recalled
        saved: list[StandIn] = []
        orphans: Sequence[tuple[int, Result]] = [placed for _, placed in pairing.orphans] if state else ()
        if state and type(entries) is not WellFormed:
            saved = list(stand_ins(wire, self._body, entries, pairing))
            if saved or pairing.inferred:
                more = [*uncertain_results(pairing), *(stand_in.result for stand_in in saved)]
                orphans = sorted([*orphans, *more], key=lambda placed: placed[0])
        state_keys, round_keys, _ = self._reply_keys(state and self._carries is not None, rounds)
        call_keys = self._lost_call_keys(orphans, {stand_in.span[0] for stand_in in saved}) | self._call_name_keys()
        token = self._body.get(wire.replies.resume_key or "")
        pause_keys = [self._pause_key(token)] if isinstance(token, str) else []
        # A request that resumes a reply on the server is in the middle of it, and owes it nothing.
        server_keys, open_keys = ([], []) if pause_keys and not entries else self._server_keys()
        if not (state_keys or round_keys or call_keys or server_keys or pause_keys):
            return recalled
        by_round = (keys for both in round_keys.values() for keys in both)
        groups = (*state_keys.values(), *by_round, *call_keys.values(), server_keys, open_keys, pause_keys)
        found = yield from self._records.get([key for keys in groups for key in keys])
        if not found:
            return recalled

        def first(keys: Sequence[str]) -> Json | None:
            return next((found[key] for key in keys if key in found), None)

        upstream = self._records.route.upstream
        taken: set[int] = set()  # the entries of the replies found so far. The longer of two is met first.
        for ending, (proving, plain) in reversed(round_keys.items()):
            if ending.latest not in taken and (record := first([*proving, *plain])):
                span = reply_span(wire, entries, ending, [*record["earlier"], *record["last"]])
                is_proven = any(key in found for key in proving)
                if is_proven or (self._may_belong_to(span, record) and self._has_no_other_signature(span, record)):
                    recalled.rounds[span] = record
                    taken.update(range(*span))
        for ending, keys in reversed(state_keys.items()):
            # One upstream of a gateway refuses what another has signed.
            if ending.latest not in taken and (record := first(keys)) and record.get("upstream", upstream) == upstream:
                span = reply_span(wire, entries, ending, wire.items_in_state(record["state"]))
                if taken.isdisjoint(range(*span)) and self._may_belong_to(span, record):
                    recalled.states[span] = record["state"]
                    taken.update(range(*span))
        seen: dict[str, int] = {}
        for result, keys in call_keys.items():
            if (key := next((key for key in keys if key in found), None)) and found[key]:
                seen[key] = seen.get(key, -1) + 1  # calls without ids are told apart by their order
                for name, args, signature in found[key]["calls"][seen[key] : seen[key] + 1]:
                    recalled.lost_calls[id(result.piece)] = Call(result.id, name, args, {}, signature)
        for span, call, placed in saved:
            real = recalled.lost_calls.get(id(placed.result.piece))
            if real and span[0] not in taken and (real.signature or not is_same_call(real, call)):
                recalled.states.setdefault(span, RealCalls())[call] = real
        recalled.states, recalled.rounds = dict(sorted(recalled.states.items())), dict(sorted(recalled.rounds.items()))
        recalled.pending, recalled.paused = first(server_keys) or None, first(pause_keys) or None
        if held := first(open_keys):
            recalled.server_calls[held["id"]] = [Call(id, name, {}, fields) for id, name, fields in held["calls"]]
        return recalled

    def _reply_keys(self, state: bool, rounds: bool) -> ReplyKeys:
        if not (state or rounds):
            return NO_KEYS
        known = mapping(self._carries)
        answers = known.get("answers") or self._wire.reads_old_state(self._body, {})
        carried = Carried(bool(answers), known.get("only_ids", False)) if state else None
        return reply_keys(self._history, self._hashes, self._records, carried, rounds=rounds)

    def _may_belong_to(self, span: tuple[int, int], record: Json) -> bool:
        """False if the span has another random call id than the record, unless a scope already keeps users apart."""
        calls = calls_of(self._entries[span[0] : span[1]])
        return self._records.scoped or not (calls and record["id"] not in ("", calls[0].id) and has_random_id(calls[0]))

    def _has_no_other_signature(self, span: tuple[int, int], rounds: Json) -> bool:
        """False if the span has a signature that these rounds did not issue. It is then another reply."""
        wire = self._wire
        held = signature_proofs(wire, self._entries[span[0] : span[1]])
        items = (*rounds["earlier"], *rounds["last"]) if held else ()
        issued = {normal(value) for item in items for value in wire.signatures_and_ids([wire.read(item)])}
        return issued.issuperset(held)

    def _lost_call_keys(self, orphans: Sequence[tuple[int, Result]], stand_ins: set[int]) -> dict[Result, list[str]]:
        if not orphans:
            return {}
        # A call is kept under the hash of what preceded its reply. That history may end just before this result,
        # before its run of results, or before what is left of the reply.
        places: dict[int, list[str]] = {}
        run: list[str] = []
        ends = [(end, hashes[0]) for end, hashes in self._hashes.by_end().items()]
        opening = self._hashes.opening().hexdigest()
        for (_, earlier), (start, previous) in pairwise([ends[0], *ends[:-1]]):
            if self._entries[start].role != "tool" and start not in stand_ins:
                run = []
                continue
            run = run or [previous, *([earlier] if start and self._entries[start - 1].role == "model" else [])]
            places[start] = [previous, *run]
        return {
            r: [self._key("call", place, r.id or r.name or "") for place in places[at] + [opening] * bool(r.id)]
            for at, r in orphans
        }

    def _call_name_keys(self) -> dict[Result, list[str]]:
        previous = self._body.get(self._wire.previous_key) if self._wire.names_server_calls else None
        results = (result for entry in self._entries for result in entry.results) if previous else ()
        return {result: [self._call_name_key(previous, result.id)] for result in results if not result.name}

    def _call_name_key(self, interaction: object, call: str | None) -> str:
        return self._records.key("call", str(interaction), call, any_model=True)

    def _server_keys(self) -> tuple[list[str], list[str]]:
        """The keys of the hidden results that the server is waiting for, and of all the calls that it has open."""
        wire = self._wire
        if wire.chains_replies and (previous := self._body.get(wire.previous_key)):
            return [self._pending_key(previous)], [self._open_calls_key(previous)]
        if self._conversation:
            return [self._pending_key(result.id) for entry in self._entries for result in entry.results], []
        return [], []

    def _open_calls_key(self, reply_id: object) -> str:
        return self._records.key("open-calls", str(reply_id), any_model=True)

    def _pending_key(self, name: object) -> str:
        return self._records.key("awaited", str(self._conversation), str(name), any_model=True)

    def _pause_key(self, token: str) -> str:
        return self._records.key("paused", digest(normal(token)))

    def keep_paused(self, token: str, record: Json) -> Flow[None]:
        yield from self._records.claim({self._pause_key(token): record})

    def keep_stored(self, stored: Stored) -> Flow[None]:
        yield from self._records.claim(self._server_records(stored, (), state=False))

    def keep(
        self,
        reply: Json,
        step: Sequence[Entry],
        hidden: HiddenRounds | None,
        stored: Stored | None,
        *,
        state: bool,
        informed: bool,
    ) -> Flow[None]:
        """Remembers the reply that the caller got: with `state`, what it carried, and what was `hidden` from it.

        `informed` says that the model wrote it after reading a result of one of the user's hidden tools.
        """
        wire = self._wire
        carried = wire.state_of(step, self._body) if step and state else None
        if carried and not (calls_of(step) or wire.reads_old_state(self._body, reply)):
            carried = None
        calls = [call for call in calls_of(step) if not call.optional]
        records = self._server_records(stored, step, state=state) if stored else {}
        if not (carried or (calls and state) or hidden or records) or not self._records.available:
            return
        # Random ids tell conversations apart by themselves, and hashing a long one is half the cost of a call.
        by_id = not (carried or hidden) and all(map(has_random_id, calls))
        before = self._hashes.opening() if by_id else self._hashes.whole()
        secret = informed and not self._records.scoped  # the same words from another user must not find it
        forms = self._forms(before, step) if carried or hidden else []
        for form, after in forms if carried else ():
            record = {"id": first_id(form), "state": carried, "upstream": self._records.route.upstream}
            records[self._key("state", after)] = None if secret else record
            if record["id"]:
                guessable = secret and not has_random_id(calls_of(form)[0])
                records[self._key("state", after, record["id"])] = None if guessable else record
        for call in calls if state else ():
            key = self._key("call", before.hexdigest(), call.id or call.name or "")
            if secret and not has_random_id(call):
                records[key] = None
            elif same := records.setdefault(key, {"calls": []}):
                same["calls"].append([call.name, call.args, call.signature])
        if hidden:
            for form, after in forms:
                records |= self._hidden_records(form, hidden, after)
        yield from self._records.claim(records)
        if carried:
            answers = not (calls_of(step) or wire.reads_old_state(self._body, {}))
            yield from self._note_carrying(Carried(answers, wire.names_state(step) and wire.lacks_state(step)))

    def _note_carrying(self, carried: Carried) -> Flow[None]:
        """`answers` is only noted where the request did not show it. `only_ids` holds until one reply has more."""
        known = self._carries or {"since": 0, "only_ids": True}
        now = known | ({"answers": True} if carried.answers else {})
        if not carried.only_ids:
            now.pop("only_ids", None)
        if known["since"] < time.time() - LONG_TTL or now != known:
            self._carries = now | {"since": time.time()}
            yield from self._records.put({self._records.carries_key: self._carries}, 2 * LONG_TTL)

    def _forms(self, before: Hash, step: Sequence[Entry]) -> list[tuple[Sequence[Entry], str]]:
        """The reply as it may come back, whole or in part, each with the hash of the conversation up to its end."""
        forms = {canonical(self._wire, step): step}
        for form in self._wire.partial_forms(step):
            if any(entry.calls or self._wire.text(entry.item) for entry in form):
                forms.setdefault(canonical(self._wire, form), form)
        hashed = []
        for text, form in forms.items():
            after = before.copy()
            after.update(text)
            hashed.append((form, after.hexdigest()))
        return hashed

    def _hidden_records(self, step: Sequence[Entry], hidden: HiddenRounds, after: str) -> dict[str, Json | None]:
        plain = self._key("rounds", after)
        if not (hidden.earlier or hidden.last):
            return {plain: None}
        rounds = {
            "id": first_id(step),
            "earlier": hidden.earlier,
            "last": hidden.last,
            "results": hidden.results,
            "private": hidden.private,
        }
        records: dict[str, Json | None] = {self._key("rounds", after, t): rounds for t in proofs(self._wire, step)}
        records[plain] = None if hidden.private and not self._records.scoped else rounds
        return records

    def _server_records(self, stored: Stored, step: Sequence[Entry], *, state: bool) -> dict[str, Json | None]:
        """What a request needs to lead on from the reply `step`, which the server has as `stored`."""
        has_hidden = stored.owed is not None
        names: Sequence[str | None] = [each for each in stored.shown_ids if has_hidden or each != stored.id]
        if self._conversation and has_hidden:
            names = [call.id for call in calls_of(step)]
        pending = {"id": stored.id, "results": stored.owed or [], "private": stored.private}
        records: dict[str, Json | None] = {self._pending_key(name): pending for name in names}
        wire = self._wire
        calls = [c for c in stored.calls if wire.needs_result(c) and (wire.names_server_calls or wire.server_fields(c))]
        # After hidden rounds even no calls are recorded, since an earlier round's may be under the same id.
        for shown in stored.shown_ids if calls or (has_hidden and wire.names_server_calls) else ():
            held = [[call.id, call.name, wire.server_fields(call)] for call in calls]
            records[self._open_calls_key(shown)] = {"id": stored.id, "calls": held}
            for call in calls if state and wire.names_server_calls else ():
                records[self._call_name_key(shown, call.id)] = {"calls": [[call.name, {}, None]]}
        return records
