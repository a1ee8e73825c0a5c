"""Puts what was recalled back into a request. Restoring works on the history as the caller gave it."""

from collections.abc import Sequence
from itertools import takewhile

from sdkguard.history.pairing import match_in_step
from sdkguard.history.request import Request
from sdkguard.state.identity import calls_of
from sdkguard.state.reply_state import RealCalls, Recalled
from sdkguard.wires.placeholders import is_filler
from sdkguard.wires.view import Call, Entry, Json


def restore_state(request: Request, entries: Sequence[Entry], recalled: Recalled, reasoning: bool) -> None:
    wire = request.wire
    for (start, end), state in recalled.states.items():
        step = entries[start:end]
        if isinstance(state, RealCalls):
            _replace_stand_ins(request, step, state)
            continue
        items = wire.with_state(step, state, reasoning)
        if items != [entry.item for entry in step] and _ids([wire.read(item) for item in items]) == _ids(step):
            request.replace_run(step, *items)
            request.report("put back the signature or reasoning that came with this reply", step[0])


def _replace_stand_ins(request: Request, step: Sequence[Entry], calls: RealCalls) -> None:
    for entry in step:
        if pieces := {id(c.piece): request.wire.with_call(c, calls[c]) for c in entry.calls if c in calls}:
            request.replace(entry, *request.wire.edited(entry, pieces))
            request.report("put the remembered call in place of a stand-in", entry)


def restore_rounds(request: Request, entries: Sequence[Entry], recalled: Recalled) -> None:
    wire = request.wire
    for (start, end), record in recalled.rounds.items():
        step = entries[start:end]
        stop = next((at for at in range(end, len(entries)) if entries[at].role != "tool"), len(entries))
        made = calls_of([wire.read(item) for item in record["last"]])
        slots = {call: slot for call, slot in zip(made, record["results"], strict=True) if not call.is_built_in}
        real = [call for call, slot in slots.items() if slot is None]
        request.replace_run(step, *wire.with_rounds(step, record["earlier"], record["last"]))
        if any(slots.values()) or [call.id for call in real] != _ids(step):
            _interleave(request, step, entries[end:stop], real, list(slots.values()))
        request.report("put back the hidden calls of this reply, and their results", step[0])
    if pending := recalled.pending:
        if request.get(wire.previous_key) not in (None, pending["id"]):
            request.set(wire.previous_key, pending["id"])
            request.report("led on from the last request that the reply took", wire.previous_key)
        present = {result.id for entry in entries for result in entry.results if not is_filler(result)}
        if owed := [item for item in pending["results"] if present.isdisjoint(r.id for r in wire.read(item).results)]:
            give_to_server(request, owed, recalled.server_calls.get(pending["id"], ()))
            request.report("sent the hidden results that the server is waiting for", request.wire.key)


def give_to_server(request: Request, pieces: Sequence[Json], calls: Sequence[Call]) -> None:
    """Adds results for calls that the server holds. Among the request's own, they take the order of `calls`."""
    places = {call.id: at for at, call in enumerate(calls)}
    leading = list(takewhile(lambda entry: entry.role == "tool", request.entries))
    for piece in pieces:
        place = places.get(request.wire.read(piece).results[0].id, 0)
        if earlier := [e for e in leading if any(places.get(result.id, place) < place for result in e.results)]:
            request.insert_after(earlier[-1], piece)
        else:
            request.prepend(piece)


def _interleave(
    request: Request, step: Sequence[Entry], run: Sequence[Entry], real: list[Call], slots: list[Json | None]
) -> None:
    """Puts the hidden results among the application's, in the order of the calls and under the ids that they had."""
    wire = request.wire
    results = [result for entry in run for result in entry.results if not result.read_only]
    made = dict(zip(_functions(step), real, strict=False))  # each call as the application holds it, and as it was
    answers = {made[held]: result for held, result in match_in_step(wire, list(made), results).items()}
    taken = set(answers.values())
    others = [result.piece for result in results if result not in taken]
    addressed = {call: r.piece if r.id == call.id else wire.addressed(r, call) for call, r in answers.items()}
    theirs = map(addressed.get, real)
    pieces = [piece for slot in slots if (piece := slot or next(theirs)) is not None]
    request.insert_after(step[-1], *wire.result_items([*pieces, *others]))
    for entry in run:
        if moved := {id(result.piece): None for result in entry.results if not result.read_only}:
            request.replace(entry, *wire.edited(entry, moved))


def _ids(step: Sequence[Entry]) -> list[str | None]:
    return [call.id for call in _functions(step)]


def _functions(step: Sequence[Entry]) -> list[Call]:
    return [call for call in calls_of(step) if not call.is_built_in]
