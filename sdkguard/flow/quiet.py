"""Most calls without tools need nothing of the guard, and on a short history merely setting up the flow shows.

Such a call is sent first. The flow only starts if the outcome needs it, and is then told what has happened so far.
"""

import time
from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache
from typing import Any

from sdkguard.effects import Flow, Raised, send
from sdkguard.flow.ask import Progress
from sdkguard.flow.call import ApiCall
from sdkguard.hosts import enforced
from sdkguard.regular import is_regular, is_settled
from sdkguard.rules import RULES
from sdkguard.state.conversation import opening_of, refused_key
from sdkguard.state.records import model_keys
from sdkguard.store import MemoryStore, open_store
from sdkguard.view import Json, Unreadable
from sdkguard.wires.sse import parse_json

_ABOUT_TOOLS = ("tool-name-format",)


def is_quiet(asked: ApiCall) -> bool:
    """Whether the flow would send the body as it is."""
    options, body, site = asked.options, asked.body, asked.site
    if asked.stream or "tools" in body or "functions" in body or site.wire.on_server(body):
        return False
    if options.tools or options.compress or options.rules or options.max_input_tokens:
        return False
    store = open_store(None) if options.store is None else options.store
    wire = site.wire
    if not (type(store) is MemoryStore and _has_only_settled_rules(wire.name, site.host, site.model)):
        return False
    lessons, _, carries = model_keys(site)
    if any(store.get([lessons, carries])) or not is_regular(wire, body):
        return False
    return not any(store.get([refused_key(site, options.scope, opening_of(wire, map(wire.read, body[wire.key])))]))


@lru_cache(maxsize=1024)
def _has_only_settled_rules(wire: str, host: str, model: str) -> bool:
    known = enforced(wire, host, model)
    active = [rule.name for rule in RULES if rule.repair and wire in rule.wires and (rule.always or rule.name in known)]
    return all(name in _ABOUT_TOOLS or is_settled(name, known.get(name, ())) for name in active)


def sent_first(
    asked: ApiCall, progress: Progress, converse: Callable[[ApiCall], Flow[Json | None]]
) -> Flow[Json | None]:
    started = time.monotonic()
    outcome: Any
    try:
        outcome = yield send(asked.body, 0, None)
    except Raised as raised:
        outcome, progress.refused = raised, raised.error
    else:
        progress.usable = True
        if _is_only_words(asked, outcome):
            return None
    flow = converse(replace(asked, sent_at=started))
    try:
        next(flow)  # its first request, which is the one that was sent
        while True:
            effect = flow.throw(outcome) if type(outcome) is Raised else flow.send(outcome)
            try:
                outcome = yield effect
            except Raised as raised:
                outcome = raised
    except StopIteration as stop:
        return stop.value  # type: ignore[no-any-return]
    finally:
        outcome = None  # an exception would hold this frame, and this frame the exception


def _is_only_words(asked: ApiCall, text: bytes) -> bool:
    """Whether the reply reports no error and holds nothing to remember."""
    wire, reply = asked.site.wire, parse_json(text)
    if reply is None or wire.replies.failure(reply) or wire.replies.is_empty(reply):
        return False
    try:
        step = list(map(wire.read, wire.replies.items(reply)))
    except Unreadable:
        return False
    for entry in step:
        if entry.calls:
            return False
    return not (step and wire.state(step, asked.body))
