"""Whether a list of messages is a conversation, a reply, or the steps that go on from the input beside it."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from sdkguard.cli.check.conversation import Conversation, Held, Unread, other_api_at
from sdkguard.cli.check.formats import langchain, spans
from sdkguard.cli.check.formats.unread import first_gap, not_read, why_unread
from sdkguard.cli.check.messages import is_users
from sdkguard.cli.check.report import origin
from sdkguard.cli.check.rows import why_mixed
from sdkguard.cli.check.where import Where
from sdkguard.wires import CHAT, WIRES
from sdkguard.wires.view import Entry, Unreadable, objects

_MOST_BORROWED = 500  # an input's last items, which are read again for each of its sequels


def placed(conversation: Conversation, history: list[Any], where: Where, *, is_request: bool = False) -> list[Held]:
    """A list in which no user speaks may be a reply, or the part of a conversation that some other call adds."""
    if api := other_api_at(where.url):
        return [Unread(conversation.place, not_read(api))]
    has_user = any(map(is_users, history))
    if where.in_reply or where.is_elsewhere:
        entries = _entries(conversation)
        # Some formats give a tool's results the user's role.
        has_user = has_user and (bool(conversation.gap) or not entries or any(each.role == "user" for each in entries))
        if not has_user:
            is_sequel = where.in_reply and _has_steps(conversation, entries)
            return [replace(conversation, is_sequel=True)] if is_sequel else []
    if not is_request and (why := why_mixed(history)):
        return [Unread(conversation.place, why)]
    if has_user:
        return [conversation]
    is_one_turn = sum(langchain.role_of(item) == "assistant" for item in objects(history)) < 2
    return [replace(conversation, is_doubtful=is_one_turn and not is_request)]


def continued(beside: list[Held], sequels: list[Conversation]) -> Iterator[Held]:
    """Each sequel, with its input before it: its first results may answer that input's last calls."""
    start = next((each for each in beside if isinstance(each, Conversation) and not each.has_reply), None)
    given = objects(start.body.get(WIRES[start.wire].key))[-_MOST_BORROWED:] if start else []
    for sequel in sequels:
        wire = WIRES[sequel.wire]
        own = sequel.body[wire.key]
        if sequel.gap:
            yield Unread(sequel.place, why_unread(own, sequel.gap.why))
            continue
        lead = [] if first_gap(wire, {wire.key: given}) else given
        # Without the input's messages, nothing can be said about the results that come first.
        steps = (entry.origin for entry in _entries(sequel) if entry.role == "model")
        first = 0 if lead else next(steps, len(own))
        if first < len(own):
            lead = lead or [wire.user("[input]")]
            yield replace(
                sequel,
                body={wire.key: [*lead, *own[first:]]},
                saved_model=sequel.model or (start.model if start else ""),
                origins=[*range(-len(lead), 0), *(origin(at, sequel.origins) for at in range(first, len(own)))],
                read_only="an output that continues its input",
                is_sequel=False,
                borrowed=len(lead),
            )


def _has_steps(conversation: Conversation, entries: list[Entry]) -> bool:
    """Whether it is more than one reply. A reply to Chat Completions is one message, and a span lists its choices."""
    if any(entry.results and entry.role != "model" for entry in entries):
        return True
    is_chat = conversation.wire == CHAT.name and conversation.converted_from != spans.FORMAT
    return is_chat and sum(entry.role == "model" for entry in entries) > 1


def _entries(conversation: Conversation) -> list[Entry]:
    try:
        return list(WIRES[conversation.wire].entries(conversation.body))
    except Unreadable:
        return []
