"""What a notebook shows for the result of `repair`, and for captured events."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from sdkguard.events import Event
from sdkguard.notebook.comparison import Comparison
from sdkguard.notebook.markup import Html, clipped, counted, page, table, tag
from sdkguard.view import Json, Unreadable, objects
from sdkguard.wires import CHAT, GEMINI, INTERACTIONS, RESPONSES
from sdkguard.wires.base import Wire

ROOM = 150_000  # characters for the conversations of one output
MOST_CALLS = 5
MOST_EVENTS = 20  # in one table
MOST_RULES = 8  # in a title

_ONLY_IN_INTERACTIONS = ("user_input", "system_input", "model_output", "function_result", "thought")


def repair_page(events: Sequence[Event], wire: Wire, before: Json, after: Json) -> str:
    return page(_title(events), _table(events), _compared(wire, before, after, events, ROOM))


def events_page(events: Sequence[Event]) -> str:
    """The latest calls with their conversations if those were captured, and otherwise one table."""
    calls: dict[str | None, list[Event]] = defaultdict(list)
    for event in events:
        calls[event.request_id].append(event)
    if all(event.before is None for event in events):
        return page(_title(events, len(calls)), _table(events))
    latest = list(calls.values())[-MOST_CALLS:]
    parts = [_title(events, len(calls))]
    if len(latest) < len(calls):
        parts.append(tag("div", "sg-dim", f"Not shown: the first {counted(len(calls) - len(latest), 'call')}"))
    for number, own in enumerate(latest, len(calls) - len(latest) + 1):
        parts += [tag("div", "sg-title", f"Call {number}") if len(calls) > 1 else Html(), _table(own)]
        before, after = own[-1].before, own[-1].after  # a call's last event has its last request
        if before is not None and after is not None and after is not before:
            parts.append(_compared(_wire_of(before), before, after, own, ROOM // len(latest)))
    return page(*parts)


def _title(events: Sequence[Event], calls: int = 1) -> Html:
    rules = Counter(event.rule for event in events).most_common(MOST_RULES) if len(events) > MOST_EVENTS else []
    total = counted(len(events), "event") if events else "no events"
    chips = (tag("span", "sg-chip", f"{clipped(rule)}: {count:,}") for rule, count in rules)
    return tag("div", "sg-title", f"sdkguard: {total}", f"in {calls:,} calls" if calls > 1 else "", *chips)


def _table(events: Sequence[Event]) -> Html:
    rows = [
        tag(
            "tr",
            "",
            tag("td", "", tag("b", "", clipped(event.rule)), tag("span", "sg-fault", "lossy") if event.lossy else ""),
            tag("td", "sg-code", clipped(event.path or "")),
            tag("td", "", clipped(event.message, 300)),
            tag("td", "sg-dim", clipped(event.model or "")),
        )
        for event in events[:MOST_EVENTS]
    ]
    if len(events) > MOST_EVENTS:
        rows.append(tag("tr", "", tag("td", "sg-dim", f"Not shown: {len(events) - MOST_EVENTS:,} more", span=4)))
    return table("sg-events", ["Rule", "Where", "What", "Model"], rows) if rows else Html()


def _compared(wire: Wire, before: Json, after: Json, events: Sequence[Event], room: int) -> Html:
    try:
        return Comparison(wire, before, after, events, room).html()
    except (Unreadable, RecursionError) as error:
        cause = str(error) if isinstance(error, Unreadable) else "it is nested too deeply"
        return tag("div", "sg-dim", f"The conversation cannot be shown: {cause}.")


def _wire_of(body: Json) -> Wire:
    for wire in (CHAT, GEMINI):
        if wire.key in body:
            return wire
    kinds = (item.get("type") for item in objects(body.get("input")))
    return INTERACTIONS if any(kind in _ONLY_IN_INTERACTIONS for kind in kinds) else RESPONSES
