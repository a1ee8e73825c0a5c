"""Puts what was recalled back into a request. Both functions work on the history as the caller gave it."""

from collections.abc import Sequence

from sdkguard.request import Request
from sdkguard.state.memory import Recalled
from sdkguard.view import Entry, Json


def restore_state(request: Request, entries: Sequence[Entry], recalled: Recalled, reasoning: bool) -> None:
    wire = request.wire
    for (start, end), state in recalled.states.items():
        step = entries[start:end]
        items = wire.restored(step, state, reasoning)
        if items != [entry.item for entry in step] and _call_ids(request, items) == _ids(step):
            _replace_step(request, step, items)
            request.report("put back the signature or reasoning that came with this reply", step[0])


def restore_rounds(request: Request, entries: Sequence[Entry], recalled: Recalled) -> None:
    for (start, end), record in recalled.rounds.items():
        step, slots = entries[start:end], record["results"]
        items = [*record["earlier"], *record["last"]]
        real = [id for id, slot in zip(_call_ids(request, record["last"]), slots, strict=True) if slot is None]
        if not request.wire.named and real != _ids(step):
            continue  # the application's results name other ids
        _replace_step(request, step, items)
        if any(slots):
            stop = next((at for at in range(end, len(entries)) if entries[at].role != "tool"), len(entries))
            _interleave(request, step[-1], entries[end:stop], slots)
        request.report("put back the hidden calls of this reply, and their results", step[0])
    if awaited := recalled.awaited:
        if request.get("previous_response_id") not in (None, awaited["id"]):
            request.set("previous_response_id", awaited["id"])
            request.report("led on from the reply's last hidden round", "previous_response_id")
        if awaited["results"]:
            if entries:
                request.insert_before(entries[0], *awaited["results"])
            else:
                request.append(*awaited["results"])
            request.report("sent the hidden results that the server is waiting for", request.wire.key)


def _interleave(request: Request, last: Entry, run: Sequence[Entry], slots: list[Json | None]) -> None:
    """Puts the hidden results among the application's, in the order of the calls."""
    wire = request.wire
    theirs = iter([result.piece for entry in run for result in entry.results if not result.foreign])
    pieces = [piece for slot in slots if (piece := slot or next(theirs, None)) is not None]
    request.insert_after(last, *wire.result_items([*pieces, *theirs]))
    for entry in run:
        request.replace(entry, *wire.edited(entry, {id(r.piece): None for r in entry.results if not r.foreign}))


def _replace_step(request: Request, step: Sequence[Entry], items: list[Json]) -> None:
    request.replace(step[0], *items)
    for entry in step[1:]:
        request.replace(entry)


def _ids(step: Sequence[Entry]) -> list[str | None]:
    return [call.id for entry in step for call in entry.calls]


def _call_ids(request: Request, items: list[Json]) -> list[str | None]:
    return _ids([request.wire.read(item) for item in items])
