"""What a notebook shows for the result of `repair`, and for captured events."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from sdkguard.events.event import Event
from sdkguard.notebook.comparison import Comparison
from sdkguard.notebook.markup import Html, clipped, counted, page, table, tag
from sdkguard.wires.base import Wire
from sdkguard.wires.detect import wire_of
from sdkguard.wires.view import Json, Unreadable

ROOM = 150_000  # characters for the conversations of one output
MOST_CALLS = 5
MOST_ROWS = 20  # in one table of events
MOST_PLACES = 3  # in one row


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
            parts.append(_compared(wire_of(before), before, after, own, ROOM // len(latest)))
    return page(*parts)


def _title(events: Sequence[Event], calls: int = 1) -> Html:
    total = counted(len(events), "event") if events else "no events"
    where = f"in {calls:,} calls" if calls > 1 else ""
    is_report = any(event.mode == "report" for event in events)
    return tag("div", "sg-title", f"sdkguard: {total}", where, "(report mode: what would be done)" if is_report else "")


def _table(events: Sequence[Event]) -> Html:
    """Events that differ only in place share a row. Where rows run out, every rule gets one before any gets two."""
    groups: dict[tuple[object, ...], list[Event]] = defaultdict(list)
    for event in events:
        groups[event.rule, event.message, event.lossy, event.model].append(event)
    alike, seen, ranks = list(groups.values()), Counter[str](), []
    for at, (first, *_) in enumerate(alike):
        seen[first.rule] += 1
        ranks.append((seen[first.rule], at))
    shown = [alike[at] for at in sorted(at for _, at in sorted(ranks)[:MOST_ROWS])]
    rows = [_row(group) for group in shown]
    if left_out := len(events) - sum(map(len, shown)):
        rows.append(tag("tr", "", tag("td", "sg-dim", f"Not shown: {counted(left_out, 'more event')}", span=4)))
    return table("sg-events", ["Rule", "Where", "What", "Model"], rows) if rows else Html()


def _row(alike: list[Event]) -> Html:
    event, places = alike[0], list(dict.fromkeys(event.path for event in alike if event.path))
    count = tag("span", "sg-chip", f"{len(alike):,} times") if len(alike) > 1 else ""
    lossy = tag("span", "sg-fault", "lossy") if event.lossy else ""
    return tag(
        "tr",
        "",
        tag("td", "", tag("b", "", clipped(event.rule)), count, lossy),
        tag("td", "sg-code", *map(clipped, places[:MOST_PLACES]), "…" if len(places) > MOST_PLACES else ""),
        tag("td", "", clipped(event.message, 300)),
        tag("td", "sg-dim", clipped(event.model or "")),
    )


def _compared(wire: Wire, before: Json, after: Json, events: Sequence[Event], room: int) -> Html:
    try:
        return Comparison(wire, before, after, events, room).html()
    except (Unreadable, RecursionError) as error:
        cause = str(error) if isinstance(error, Unreadable) else "it is nested too deeply"
        return tag("div", "sg-dim", f"The conversation cannot be shown: {cause}.")
