"""Remembers what each reply carried, and finds it again by the conversation that led to it.

One conversation must never receive another's state, so every doubt is a miss:
- opaque state is kept under the reply's first call id, and also under none, for applications that lose ids;
- hidden rounds are kept under the reply's unguessable values, and under none only where that gives nothing away;
- a key that gets two different values is spoilt.
"""

import hashlib
import time
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from sdkguard.effects import Flow
from sdkguard.site import digest
from sdkguard.state.identity import canonical, is_unguessable, proofs
from sdkguard.state.records import LONG_TTL, Records
from sdkguard.view import Call, Entry, Json, Result, spans
from sdkguard.wires.base import Wire


@dataclass(slots=True)
class Recalled:
    """What the store has for one history. Steps are given by their spans."""

    states: dict[tuple[int, int], Any] = field(default_factory=dict)
    rounds: dict[tuple[int, int], Json] = field(default_factory=dict)
    lost_calls: dict[int, Call] = field(default_factory=dict)
    awaited: Json | None = None  # what a conversation on the server still needs

    @property
    def is_private(self) -> bool:
        return any(record["private"] for record in (*self.rounds.values(), *filter(None, [self.awaited])))


class Memory:
    def __init__(
        self, records: Records, wire: Wire, body: Json, entries: Sequence[Entry], carries: Json | None
    ) -> None:
        self._records, self._wire, self._body, self._entries = records, wire, body, entries
        self._carries = carries  # set once this model has sent opaque state; until then there is none to look for
        self._trail: list[tuple[int, int, Any]] | None = None

    def _walk(self) -> list[tuple[int, int, Any]]:
        """Each span, with the hash of the conversation up to its end. The first is the empty conversation's."""
        if self._trail is None:
            wire, entries = self._wire, self._entries
            state = hashlib.sha256(repr(wire.on_server(self._body)).encode(errors="surrogatepass"))
            self._trail = [(0, 0, state.copy())]
            for start, end in spans(entries, wire.joined):
                state.update(canonical(wire, entries[start:end]))
                self._trail.append((start, end, state.copy()))
        return self._trail

    def _name(self, kind: str, state: Any, token: str = "") -> str:
        return f"{self._records.key(kind, any_model=kind == 'rounds')}:{digest(state.hexdigest(), token)}"

    def recall(self, *, state: bool, rounds: bool, orphans: Sequence[tuple[int, Result]]) -> Flow[Recalled]:
        recalled, wire, entries = Recalled(), self._wire, self._entries
        state = state and self._carries is not None
        if state and not rounds:
            steps = (entries[start:end] for start, end in spans(entries, wire.joined) if entries[start].role == "model")
            state = any(wire.lacks_state(step) for step in steps)
        if not (state or rounds or orphans) or not self._records.available:
            return recalled
        state_keys: dict[tuple[int, int], list[str]] = {}
        round_keys: dict[tuple[int, int], list[str]] = {}
        for start, end, so_far in self._walk()[1:]:
            if entries[start].role == "model":
                step = entries[start:end]
                if state and wire.lacks_state(step):
                    state_keys[start, end] = [
                        self._name("state", so_far, t) for t in dict.fromkeys([_first_id(step), ""])
                    ]
                if rounds:
                    round_keys[start, end] = [self._name("rounds", so_far, t) for t in (*proofs(wire, step), "")]
        call_keys = self._lost_call_keys(orphans)
        server_keys = self._server_keys() if rounds else []
        groups = (*state_keys.values(), *round_keys.values(), *call_keys.values(), server_keys)
        found = yield from self._records.get([key for keys in groups for key in keys])
        if not found:
            return recalled

        def first(keys: Sequence[str]) -> Json | None:
            return next((found[key] for key in keys if key in found), None)

        recalled.rounds = {span: record for span, keys in round_keys.items() if (record := first(keys))}
        for (start, end), keys in state_keys.items():
            if (record := first(keys)) and (start, end) not in recalled.rounds:
                given = _first_id(entries[start:end])
                # An id that some provider issued, and not with this reply, belongs to another conversation.
                if not record["id"] or given == record["id"] or not is_unguessable(given):
                    recalled.states[start, end] = record["state"]
        seen: dict[str, int] = {}
        for result, keys in call_keys.items():
            if (key := next((key for key in keys if key in found), None)) and found[key]:
                seen[key] = seen.get(key, -1) + 1  # calls without ids are told apart by their order
                for name, args, signature in found[key]["calls"][seen[key] : seen[key] + 1]:
                    recalled.lost_calls[id(result.piece)] = Call(result.id, name, args, {}, signature)
        recalled.awaited = first(server_keys) or None
        return recalled

    def _lost_call_keys(self, orphans: Sequence[tuple[int, Result]]) -> dict[Result, list[str]]:
        if not orphans:
            return {}
        # The reply began before this result, before its run of results, or before what is left of its own step.
        places: dict[int, list[Any]] = {}
        run: list[Any] = []
        trail = self._walk()
        for (_, _, earlier), (start, _, _), (_, _, previous) in zip([trail[0], *trail], trail[1:], trail, strict=False):
            if self._entries[start].role != "tool":
                run = []
                continue
            run = run or [previous, *([earlier] if start and self._entries[start - 1].role == "model" else [])]
            places[start] = [previous, *run]
        return {r: [self._name("call", place, r.id or r.name or "") for place in places[at]] for at, r in orphans}

    def _server_keys(self) -> list[str]:
        if previous := self._body.get("previous_response_id"):
            return [self._awaited_key(previous)]
        if self._body.get("conversation"):
            return [self._awaited_key(result.id) for entry in self._entries for result in entry.results]
        return []

    def _awaited_key(self, name: object) -> str:
        conversation = self._body.get("conversation")
        conversation = conversation.get("id") if isinstance(conversation, dict) else conversation
        return self._records.key("awaited", str(conversation), str(name), any_model=True)

    def keep(
        self, step: Sequence[Entry], rounds: Json | None, awaited: tuple[str, Json] | None, *, secret: bool
    ) -> Flow[None]:
        """Remembers the reply that the caller got.

        `rounds` is what the model really did, if it made hidden calls; `awaited` is the response id that the caller
        saw, and what it leads on to. With `secret`, the same words from another user must not find any of it.
        """
        wire = self._wire
        state = wire.state(step, self._body) if step else None
        calls = [call for entry in step for call in entry.calls if not call.optional]
        if not (state or calls or rounds) or not self._records.available:
            return
        before = self._walk()[-1][2]
        after = before.copy()
        after.update(canonical(wire, step))
        records: dict[str, Json | None] = {}
        if state:
            given = _first_id(step)
            for token in dict.fromkeys([given, ""]):
                shared = secret and not is_unguessable(token)
                records[self._name("state", after, token)] = None if shared else {"id": given, "state": state}
        for call in calls:
            key = self._name("call", before, call.id or call.name or "")
            if secret and not is_unguessable(call.id or ""):
                records[key] = None
            else:
                same = records.setdefault(key, {"calls": []})
                assert same is not None
                same["calls"].append([call.name, call.args, call.signature])
        if rounds:
            records |= {self._name("rounds", after, token): rounds for token in proofs(wire, step)}
            records[self._name("rounds", after)] = None if secret else rounds
        if awaited:
            names = [call.id for call in calls] if self._body.get("conversation") else [awaited[0]]
            records |= {self._awaited_key(name): awaited[1] for name in names}
        yield from self._records.claim(records)
        if state and (self._carries is None or self._carries["since"] < time.time() - LONG_TTL):
            self._carries = {"since": time.time()}
            yield from self._records.put({self._records.carries_key: self._carries}, 2 * LONG_TTL)


def _first_id(step: Sequence[Entry]) -> str:
    return next((entry.calls[0].id or "" for entry in step if entry.calls), "")
