"""Finds the last prompt of a conversation in the store and puts the new one in its place: one read and one write.

A conversation's record lies under the names of its last two replies, so that one of them may be edited or regenerated.
Conversations that say the same can take each other's names. So each accepted prompt also leaves a small mark, and a
request that only adds to a marked prompt is no miss, whichever record it finds.

No record is found if a request keeps neither of those replies, or if the only message so far is edited and its reply is
short and has no id. Without ids or a scope, a real change may be compared with a look-alike conversation's request.
"""

from collections.abc import Sequence
from itertools import islice
from typing import NamedTuple

from sdkguard.prompt_cache.prompt import HISTORY, Prompt, is_chained
from sdkguard.prompt_cache.replies import NamedReply, named_replies
from sdkguard.state.effects import Flow
from sdkguard.state.lesson import HOUR
from sdkguard.state.records import Records
from sdkguard.state.route import digest
from sdkguard.wires.view import Entry, Json

_LOOK_BACK = 6  # replies
_SHORT = 64  # items of a history whose record is small enough to keep for each branch


class Previous(NamedTuple):
    prompt: Prompt
    shared: int | None = None  # for a branch: how many of the caller's items come before it


class _Match(NamedTuple):
    record: Json
    prompt: Prompt
    common: int  # items
    goes_on: bool  # the request follows the record's, and is no other branch from the reply before


class Ledger:
    """The store's records of prompts, for one call. `body` and `entries` are the caller's own."""

    def __init__(self, records: Records, body: Json, entries: Sequence[Entry]) -> None:
        self._records, self._wire, self._body, self._entries = records, records.route.wire, body, entries
        self._prefix = records.key("prompt", any_model=True)
        self._held = self._wire.on_server(body) or ""

    def swap(self, first: Prompt, last: Prompt, step: Sequence[Entry], ids: Sequence[object]) -> Flow[Previous | None]:
        """Stores the call's `last` prompt, whose reply is `step`. Gives the one that its `first` should repeat."""
        wire, body, hashes = self._wire, self._body, first.asked(HISTORY)
        conversation = wire.conversation_id(body)
        ids = [conversation] if conversation else ids if wire.previous_key and body.get("store") is not False else []
        writes = {self._on_server(each): vars(last.without_history()) for each in ids if each}
        writes[self._key(last.beginning())] = {}
        marks = [self._key(first.beginning()), self._key(first.beginning(_before_last_reply(first)))]
        previous = None
        if is_chained(wire, body):
            found = yield from self._records.get([*marks, key := self._on_server(conversation or self._held)])
            previous = Previous(Prompt(**found[key])) if key in found else None
        else:
            replies = list(islice(named_replies(wire, self._entries, hashes), _LOOK_BACK))
            found = yield from self._records.get([*marks, *(self._key(n) for each in replies for n in each.names)])
            match = max(self._matches(found, replies, hashes), key=lambda each: each.common, default=None)
            # Unless we saw a reply of it arrive, a history may be only the examples before a one-shot question.
            is_followed = bool(match and (match.goes_on or match.record["is_followed"]))
            if match and is_followed:
                previous = Previous(match.prompt, None if match.goes_on else match.record["shared"])
            if match and (match.goes_on or len(match.prompt.asked(HISTORY)) > _SHORT):
                writes |= {self._key(name): {} for name in match.record["names"]}  # a store cannot delete
            writes |= self._record(last, step, replies, is_followed)
        yield from self._records.put(writes, HOUR)
        return None if any(mark in found for mark in marks) else previous

    def _matches(self, found: dict[str, Json], replies: list[NamedReply], hashes: list[str]) -> list[_Match]:
        """The records that can be this conversation's, from that of the latest reply back."""
        matches: dict[tuple[str, ...], _Match] = {}
        for number, reply in enumerate(replies):
            for name in reply.names:
                if not (record := found.get(self._key(name))) or tuple(record["names"]) in matches:
                    continue
                prompt, later = Prompt(**record["prompt"]), replies[:number]
                before = prompt.asked(HISTORY)
                earlier = {each for each in hashes[: reply.start] if not each.startswith("s")}
                if name != reply.proof and 2 * (len(earlier.intersection(before)) + 1) < len(earlier) + 1:
                    continue  # most of what led to this reply, counting itself, is different
                goes_on = name in record["own_names"] or any(
                    each.words == record["words"] or hashes[each.start - 1] in before[-1:] for each in later
                )
                matches[tuple(record["names"])] = _Match(record, prompt, len({*hashes} & {*before}), goes_on)
        return list(matches.values())

    def _record(
        self, prompt: Prompt, step: Sequence[Entry], replies: list[NamedReply], is_followed: bool
    ) -> dict[str, Json]:
        """The conversation's new record, under each of its keys."""
        said = [entry for entry in step if entry.role == "model"]
        reply = next(named_replies(self._wire, [*self._entries, *said], prompt.asked(HISTORY))) if said else None
        own = list(dict.fromkeys([reply.names[0], reply.exchange])) if reply else []
        parent = next((each for each in replies if each.names[0] not in own), None)
        words = reply.words if reply else None
        if not is_followed and any(each.words == words for each in replies):
            words = None  # a label, which the next one-shot request may have among its examples
        names = [*own, *(parent.names[:1] if parent else ())]
        record = {
            "prompt": vars(prompt),
            "names": names,
            "own_names": own,
            "words": words,
            "shared": replies[0].end if replies else 0,
            "is_followed": is_followed,
        }
        return dict.fromkeys(map(self._key, names), record)

    def _key(self, name: str) -> str:
        """The same words after another history on the server are another conversation."""
        return f"prompt:{digest(self._prefix, self._held, name)}"

    def _on_server(self, id: object) -> str:
        return f"prompt:{digest(self._prefix, id)}"


def _before_last_reply(prompt: Prompt) -> int | None:
    """Where the request before this one ended, if this one only adds a reply and what follows it."""
    roles = "".join([each[0] for each in prompt.sent[HISTORY]])
    return len(roles[: roles.rfind("m")].rstrip("m")) if "m" in roles else None
