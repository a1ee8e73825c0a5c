"""Calls and results that do not pair up. The rules prefer moving to filling in, and filling in to dropping."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import replace

from sdkguard.config.options import CONTEXT_TOOLS
from sdkguard.history.pairing import Placed, Step
from sdkguard.history.pairing.likeness import name_of
from sdkguard.history.request import Request
from sdkguard.rules.guess import Guess, Rung
from sdkguard.rules.refusal import Refusal
from sdkguard.rules.regroup import Regrouping, addressed
from sdkguard.rules.rule import rule
from sdkguard.rules.server_calls import answer_remembered_calls
from sdkguard.state.route import digest
from sdkguard.wires.placeholders import NO_RESULT, UNKNOWN_TOOL
from sdkguard.wires.rewriting import is_new_id
from sdkguard.wires.view import Call, Result, is_same_call, spans

RESULT_AFTER_CALL = "Please ensure that function response turn comes immediately after a function call turn"
COUNT = "Please ensure that the number of function response parts is equal to the number of function call parts"


def _has_its_result(refusal: Refusal, request: Request, ids: list[str]) -> Iterable[str]:
    present = {result.id for entry in request.entries for result in entry.results}
    return [""] if present.intersection(ids) else []


@rule(
    always=True,
    errors=["No tool output found for tool call {}"],
    learn=_has_its_result,
    evidence="recorded traffic",
    guesses=[Guess(Rung.PLAIN, cue="follow|immediately|adjacent")],
)
def result_not_adjacent(request: Request) -> None:
    """Another message stands between a call and its result, or the result comes first.

    Moves the result up to its call, and removes the filler or stand-in call that an earlier repair had left in place of
    either. OpenAI's Responses accepts items in between, so there they stay.
    """
    strict = request.wire.adjacent or bool(request.details)
    pairing, moves, mispaired = request.pairing, Regrouping(request), _mispaired(request)
    for step in pairing.steps:
        for call, placed in step.answers.items():
            apart = placed.at < step.start or (strict and placed.at >= step.stop) or placed in pairing.stand_ins
            if apart and request.wire.needs_call(placed.result) and placed not in mispaired:
                moves.move(step, call, placed)
                request.report("moved a result to its call", request.entries[placed.at])
    moves.stage()
    if request.details and not request.wire.adjacent:
        _calls_last(request)


def _mispaired(request: Request) -> dict[Placed, Step]:
    """Results that pairing gave to a call, although the store or the declared tools show that they are another's."""
    pairing, mispaired = request.pairing, {}
    declared = request.wire.declared({"tools": request.get("tools")}) if pairing.inferred else set()
    for placed, (step, call) in pairing.inferred.items():
        real, name = request.lost_calls.get(id(placed.result.piece)), name_of(placed.result)
        names_another = name in declared and name != call.name and not (call.id and call.id == placed.result.id)
        if placed not in pairing.stand_ins and (not is_same_call(real, call) if real else names_another):
            mispaired[placed] = step
    return mispaired


def _calls_last(request: Request) -> None:
    for start, end in spans(request.entries, joined=True):
        step = request.entries[start:end]
        ordered = sorted(step, key=lambda entry: bool(entry.calls))
        if ordered != list(step):
            for place, entry in zip(step, ordered, strict=True):
                request.replace(place, entry.item)
            request.report("moved a message that stood among a step's calls before them", step[0])


@rule(
    always=True,
    errors=[
        "Duplicate value for 'tool_call_id'",
        "each tool_use must have a single result",
        "No tool call found for custom tool call output",
    ],
    guesses=[Guess(Rung.PLAIN)],
)
def duplicate_result(request: Request) -> None:
    """One call has several results, side by side or turns apart.

    Keeps one of identical results, and joins different ones, since the first may only say "cancelled". A filler from an
    earlier repair gives way to the real result. On Responses, a custom or async call keeps its several outputs until
    the host refuses them, and a built-in tool's call always does.
    """
    pairing, entries, wire = request.pairing, request.entries, request.wire
    if not (pairing.repeats or pairing.fillers or pairing.spare):
        return
    moves, mispaired, further = Regrouping(request), _mispaired(request), _further_results(request)
    for spare in pairing.spare:
        moves.rewrite(spare, None)
        request.report("removed a filler that no call needs", entries[spare.at])
    for step in pairing.steps:
        for call, first in step.answers.items():
            if first in mispaired:
                continue
            if filler := pairing.fillers.get(first):
                moves.rewrite(filler, None)
                if wire.adjacent:
                    moves.move(step, call, first)
                request.report("removed the filler of a call whose result has come", entries[filler.at])
            if others := [placed for placed in further.get(first, ()) if placed not in mispaired]:
                _join(request, moves, first, others, only_repeats=wire.takes_several(call) and not request.details)
    moves.stage()


def _further_results(request: Request) -> dict[Placed, list[Placed]]:
    further = defaultdict(list)
    for first, placed in request.pairing.repeats:
        further[first].append(placed)
    return further


def _join(request: Request, moves: Regrouping, first: Placed, others: list[Placed], *, only_repeats: bool) -> None:
    piece = first.result.piece
    if only_repeats:
        values = [placed.result.value for placed in (first, *others)]
        others = [p for p, before in zip(others, values, strict=False) if p.result.value == before]
    else:
        piece = request.wire.combined([placed.result for placed in (first, *others)])
    if joined := piece != first.result.piece:
        moves.rewrite(first, piece)
    for placed in others:
        moves.take(placed)
        message = "joined two results of one call" if joined else "removed a repeated result"
        request.report(message, request.entries[placed.at])


def _unknown_to_server(refusal: Refusal, request: Request, ids: list[str]) -> Iterable[str]:
    """A server that holds the history has only the markup from which a reply rule made a call."""
    ours = [call_id for call_id in ids if request.on_server and is_new_id(call_id)]
    return ours or [""]


@rule(
    always=True,
    errors=[
        "messages with role 'tool' must be a response to a preceeding message with 'tool_calls'",
        "No tool call found for function call output with call_id {}",
        "No tool call found for … with call_id {}",
        "No call message found for {}",
        "messages with role 'tool' must be a response to a preceding message with 'tool_calls'",
        "'tool_call_id' of '…' not found in 'tool_calls' of previous message",
        "unexpected `tool_use_id` found in `tool_result` blocks",
        "Unexpected role 'tool' after role",
        RESULT_AFTER_CALL,
    ],
    learn=_unknown_to_server,
    remember=False,
    loses='results left over from trimming, or of a call that cannot be made up; with `unpaired="drop"`, all',
)
def result_without_call(request: Request) -> None:
    """A tool result has no call, because the history was trimmed or the model's message was never stored.

    Puts the call back: the real one if it is remembered, else a stand-in. A result before the first user message is
    a leftover of trimming, and is dropped. Results whose call the server may hold are left alone, unless it refuses one
    whose call a reply rule has made.
    """
    if any(request.details):
        _tell_the_server(request)
    mispaired = _mispaired(request)
    orphans = [*request.pairing.orphans, *((step, placed) for placed, step in mispaired.items())]
    if not orphans:
        return
    entries, moves, wire = request.entries, Regrouping(request), request.wire
    first_user = next((at for at, entry in enumerate(entries) if entry.role == "user"), -1)
    batches: dict[Step, list[tuple[Call, list[Result]]]] = defaultdict(list)
    # Ids in use by misnamed results and by earlier calls. A later call must not change what a repair did before it.
    taken = {placed.result.id for placed in request.pairing.inferred if placed not in mispaired}
    passed = 0
    latest: dict[str | None, list[Result]] = {}  # the results of the latest call that was put back under each id
    # A history of only results is not dropped, since an empty one would be refused too.
    drop = request.options.unpaired == "drop" and any(entry.role in ("user", "model") for entry in entries)
    for step, placed in sorted(orphans, key=lambda orphan: orphan[1].at):
        moves.rewrite(placed, None)
        entry, result = entries[placed.at], placed.result
        real = request.lost_calls.get(id(result.piece))
        taken.update(call.id for earlier in entries[passed : placed.at] for call in earlier.calls)
        passed = placed.at
        is_leftover = placed.at < first_user and not wire.kind(result.piece).declares
        if is_leftover or drop or not wire.can_stand_in(result):
            request.report("dropped a result that has no call", entry, lossy=True)
        elif (
            not (real or result.read_only)
            and (results := latest.get(result.id))
            and name_of(results[0]) == name_of(result)
        ):
            results.append(result)
            request.report("joined two results of one call", entry)
        else:
            call = _call_for(result, real, request, taken, f"{entry.origin}.{len(batches[step])}")
            batches[step].append((call, results := [result]))
            if result.id and call.id == result.id:
                latest[result.id] = results
            kind = "the remembered" if real else "a stand-in"
            request.report(f"put {kind} call before a result that has none", entry)
    moves.stage()
    for step, batch in batches.items():
        pairs = [(call, replace(r[0], piece=wire.combined(r)) if len(r) > 1 else r[0]) for call, r in batch]
        pieces = [wire.addressed(result, call) for call, result in pairs]
        request.insert_after(entries[step.stop - 1], *wire.call_items(pairs), *wire.result_items(pieces))


def _tell_the_server(request: Request) -> None:
    """The error names one call, but a reply may have had several."""
    present = {call.id for entry in request.entries for call in entry.calls}
    for entry in request.entries:
        for result in entry.results:
            if result.id not in present and is_new_id(result.id or ""):
                call = Call(result.id, name_of(result) or UNKNOWN_TOOL, {}, {})
                request.insert_before(entry, *request.wire.call_items([(call, result)]))
                request.report("put a stand-in call before a result whose call the server has only as text", entry)


def _call_for(result: Result, real: Call | None, request: Request, taken: set[str | None], place: str) -> Call:
    call = real or Call(result.id, name_of(result) or UNKNOWN_TOOL, {}, {})
    call_id = result.id
    if (call_id in taken and call_id) or (not call_id and request.wire.needs_ids):
        call_id = "call_" + digest(call_id, place)[:24]
    taken.add(call_id)
    return replace(call, id=call_id)


def _waiting_on_server(refusal: Refusal, request: Request, ids: list[str]) -> Iterable[str]:
    """The error names the call's kind by its words, as in `apply patch call`."""
    fillable = ["function_call", *(name for name, kind in request.wire.kinds.items() if kind.filler)]
    kind = next((name for name in fillable if f"for {name.replace('_', ' ')} " in refusal.text), None)
    return [f"{kind} {call_id}" for call_id in ids] if request.on_server and kind else []


@rule(
    always=True,
    errors=[
        "An assistant message with 'tool_calls' must be followed by tool messages responding to each 'tool_call_id'",
        "`tool_use` ids were found without `tool_result` blocks",
        "Not the same number of function calls and responses",
        "No tool output found for function call {}",
        "No tool output found for custom tool call {}",
        "No tool output found for shell call {}",
        "No tool output found for local shell call {}",
        "No tool output found for apply patch call {}",
        "No tool output found for tool search call {}",
        "No tool output found for video … call {}",
        COUNT,
    ],
    learn=_waiting_on_server,
    remember=False,
    loses='with `unpaired="drop"`, the step\'s calls and their results',
    evidence="recorded traffic",
)
def call_without_result(request: Request) -> None:
    """A tool call has no result, after a cancellation, a crash or a refused approval.

    Adds a result which says that none was recorded; for a call that the server holds, after the error, or at once if
    the interaction or program that made it is remembered. A shell command or a patch is marked as failed, and a tool
    search finds nothing. Async and hosted calls are left alone, and no screenshot or approval is invented.
    """
    entries, moves = request.entries, Regrouping(request)
    if request.options.unpaired == "drop" and _is_more_than_broken_chains(request):
        further = _further_results(request)
        for step in dict.fromkeys(step for step, _ in request.pairing.unanswered):
            _drop_chain(request, step, moves, further)
    else:
        for step, call in request.pairing.unanswered:
            moves.give(step, call, request.wire.answer(call, NO_RESULT, failed=True))
        for step, count in Counter(step for step, _ in request.pairing.unanswered).items():
            what = "a result for a call that has" if count == 1 else f"results for {count} calls that have"
            request.report(f"added {what} none", next(entry for entry in entries[step.start : step.end] if entry.calls))
    moves.stage()
    remembered = answer_remembered_calls(request)
    if request.details:
        _answer_the_server(request, remembered)


def _is_more_than_broken_chains(request: Request) -> bool:
    broken = {step for step, _ in request.pairing.unanswered}
    if any(step.answers and step not in broken for step in request.pairing.steps):
        return True
    return any(e.role == "user" or (e.role == "model" and request.text(e)) for e in request.entries)


def _answer_the_server(request: Request, answered: set[str | None]) -> None:
    entries = request.entries
    present = {call.id for e in entries for call in e.calls} | {result.id for e in entries for result in e.results}
    for kind, call_id in (detail.split(" ", 1) for detail in request.details):
        if call_id not in present and call_id not in answered:
            call = Call(call_id, None, None, {"type": kind, "execution": "client"})
            request.prepend(request.wire.answer(call, NO_RESULT, failed=True))
            request.report("added a result for a call that the server is waiting on", request.wire.key)


def _drop_chain(request: Request, step: Step, moves: Regrouping, further: dict[Placed, list[Placed]]) -> None:
    run = request.entries[step.start : step.end]
    request.replace_run(run, *request.wire.without_calls(run))
    for call, placed in step.answers.items():
        if call.name or request.wire.needs_result(call):  # a hosted or computer call stays, and so does its output
            for each in (placed, *further.get(placed, ())):
                moves.rewrite(each, None)
    request.report("dropped a step's calls and results, since a call has no result", run[0], lossy=True)


@rule(
    always=True,
    errors=[
        "function_response.name: Name cannot be empty",
        "messages with role 'tool' must have a 'tool_call_id'",
        "Invalid input received",
    ],
    evidence="documentation",
)
def result_mismatch(request: Request) -> None:
    """A result stands where its call's should, but its name or id is missing, mangled or wrong.

    Copies the name and id from the call, if only one unanswered call can be meant. If the server holds the call, the
    name is the remembered one, or that of the only declared function.
    """
    moves, wire = Regrouping(request), request.wire
    if wire.names_server_calls and request.on_server:
        _name_from_elsewhere(request, moves)
    pairing, calls = request.pairing, {}
    for step in pairing.steps:
        for call, placed in step.answers.items():
            calls[placed] = call
            if placed.result.id and not call.id and wire.needs_ids:
                moves.rewrite_call(step, call, wire.with_id(call, placed.result.id))
                request.report("gave a call its result's id", request.entries[placed.at])
    calls |= {further: calls[first] for first, further in pairing.repeats if first in calls}
    for placed, call in calls.items():
        if (piece := addressed(wire, placed.result, call)) is not placed.result.piece:
            moves.rewrite(placed, piece)
            request.report("gave a result its call's name and id", request.entries[placed.at])
    moves.stage()


def _name_from_elsewhere(request: Request, moves: Regrouping) -> None:
    hidden = {*CONTEXT_TOOLS, *(tool.name for tool in request.options.tools)}  # the application answers none of these
    declared = list(request.wire.declared({"tools": request.get("tools")}) - hidden)
    for at, entry in enumerate(request.entries):
        if entry.role == "model":
            return
        for result in entry.results:
            real = request.lost_calls.get(id(result.piece))
            name = real.name if real else declared[0] if len(declared) == 1 else None
            if name and not (result.name or result.read_only):
                moves.rewrite(Placed(at, result), {**result.piece, "name": name})
                request.report("gave a result the name of the call that the server holds", entry)
