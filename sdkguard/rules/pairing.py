"""Calls and results that do not pair up. Move before filling in, and fill in before dropping."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import replace

from sdkguard.errors import Refusal
from sdkguard.pairing import Placed, Step
from sdkguard.request import Request
from sdkguard.rules.regroup import Regrouping
from sdkguard.rules.rule import CHAT, GEMINI, INTERACTIONS, rule
from sdkguard.site import digest
from sdkguard.view import Call, Result, objects, spans

NO_RESULT = "No result was recorded for this call. It may or may not have run."
UNKNOWN_TOOL = "unknown_tool"
RESULT_AFTER_CALL = "Please ensure that function response turn comes immediately after a function call turn"
COUNT = "Please ensure that the number of function response parts is equal to the number of function call parts"


def _has_its_result(refusal: Refusal, request: Request, ids: list[str]) -> Iterable[str]:
    present = {result.id for entry in request.entries for result in entry.results}
    return [""] if present.intersection(ids) else []


@rule(always=True, errors=["No tool output found for tool call {}"], learn=_has_its_result, evidence="recorded traffic")
def result_not_adjacent(request: Request) -> None:
    """Another message stands between a call and its result, or the result comes first.

    Moves the result up to its call. OpenAI's Responses accepts items in between, so there they stay.
    """
    strict = request.wire.adjacent or bool(request.details)
    moves = Regrouping(request)
    for step in request.pairing.steps:
        for call, placed in step.answers.items():
            if (placed.at < step.start or (strict and placed.at >= step.stop)) and not placed.result.foreign:
                moves.rewrite(placed, None)
                moves.give(step, call, placed.result.piece)
                request.report("moved a result to its call", request.entries[placed.at])
    moves.stage()
    if request.details and not request.wire.adjacent:
        _calls_last(request)


def _calls_last(request: Request) -> None:
    for start, end in spans(request.entries, joined=True):
        step = request.entries[start:end]
        ordered = sorted(step, key=lambda entry: bool(entry.calls))
        if ordered != list(step):
            for place, entry in zip(step, ordered, strict=True):
                request.replace(place, entry.item)
            request.report("moved a message that stood among a step's calls before them", step[0])


@rule(always=True, errors=["Duplicate value for 'tool_call_id'"])
def duplicate_result(request: Request) -> None:
    """One call has several results.

    Keeps one of identical results, and joins different texts, since the first may only say "cancelled".
    """
    moves = Regrouping(request)
    texts: dict[Placed, dict[str, None]] = {}
    for first, repeat in request.pairing.repeats:
        moves.rewrite(repeat, None)
        same = first.result.value == repeat.result.value
        if not same:
            texts.setdefault(first, {first.result.value: None})[repeat.result.value] = None
        request.report(
            "removed a repeated result" if same else "joined two results of one call", request.entries[repeat.at]
        )
    for first, different in texts.items():
        moves.rewrite(first, request.wire.with_value(first.result, "\n\n".join(different)))
    moves.stage()


@rule(
    always=True,
    errors=[
        "messages with role 'tool' must be a response to a preceeding message with 'tool_calls'",
        "No tool call found for function call output with call_id …",
        "messages with role 'tool' must be a response to a preceding message with 'tool_calls'",
        "'tool_call_id' of '…' not found in 'tool_calls' of previous message",
        "unexpected `tool_use_id` found in `tool_result` blocks",
        "Unexpected role 'tool' after role",
        RESULT_AFTER_CALL,
    ],
    loses='results left over from trimming; with `unpaired="drop"`, every such result',
)
def result_without_call(request: Request) -> None:
    """A tool result has no call, because the history was trimmed or the model's message was never stored.

    Puts the call back: the real one if it is remembered, else a stand-in. A result before the first user message is
    a leftover of trimming, and is dropped. Results whose call the server may hold are left alone.
    """
    if not request.pairing.orphans:
        return
    entries, moves = request.entries, Regrouping(request)
    first_user = next((at for at, entry in enumerate(entries) if entry.role == "user"), -1)
    batches: dict[Step, list[tuple[Call, Result]]] = defaultdict(list)
    taken = set(request.pairing.answered)
    # Dropping all that there is would only earn another refusal.
    drop = request.options.unpaired == "drop" and any(entry.role in ("user", "model") for entry in entries)
    for step, placed in request.pairing.orphans:
        moves.rewrite(placed, None)
        entry = entries[placed.at]
        if placed.at < first_user or drop:
            request.report("dropped a result that has no call", entry, lossy=True)
            continue
        real = request.lost_calls.get(id(placed.result.piece))
        call = _call_for(placed.result, real, request, taken, f"{entry.origin}.{len(batches[step])}")
        batches[step].append((call, placed.result))
        request.report(f"put {'the remembered' if real else 'a stand-in'} call before a result that has none", entry)
    moves.stage()
    wire = request.wire
    for step, batch in batches.items():
        results = [wire.addressed(result, call) for call, result in batch]
        request.insert_after(entries[step.stop - 1], *wire.call_items(batch), *wire.result_items(results))


def _call_for(result: Result, real: Call | None, request: Request, taken: set[str | None], place: str) -> Call:
    name = result.name or result.piece.get("name")
    call = real or Call(result.id, name if name and isinstance(name, str) else UNKNOWN_TOOL, {}, {})
    call_id = result.id
    if (call_id in taken and call_id) or (not call_id and request.wire.name != GEMINI):
        call_id = "call_" + digest(call_id, place)[:24]
    taken.add(call_id)
    return replace(call, id=call_id)


def _waiting_on_server(refusal: Refusal, request: Request, ids: list[str]) -> Iterable[str]:
    kind = "custom_tool_call" if "custom tool call" in refusal.text else "function_call"
    return [f"{kind} {call_id}" for call_id in ids] if request.on_server else []


@rule(
    always=True,
    errors=[
        "An assistant message with 'tool_calls' must be followed by tool messages responding to each 'tool_call_id'",
        "`tool_use` ids were found without `tool_result` blocks",
        "Not the same number of function calls and responses",
        "No tool output found for function call {}",
        "No tool output found for custom tool call {}",
        COUNT,
    ],
    learn=_waiting_on_server,
    remember=False,
    loses='with `unpaired="drop"`, the step\'s calls and their results',
    evidence="recorded traffic",
)
def call_without_result(request: Request) -> None:
    """A tool call has no result, after a cancellation, a crash or a refused approval.

    Adds a result which says that none was recorded; for a call that the server holds, after the error. Async,
    hosted, computer and shell calls are left alone: a screenshot or an approval is never invented.
    """
    entries, moves = request.entries, Regrouping(request)
    if request.options.unpaired == "drop" and _is_more_than_broken_chains(request):
        for step in dict.fromkeys(step for step, _ in request.pairing.unanswered):
            _drop_chain(request, step, moves)
    else:
        for step, call in request.pairing.unanswered:
            moves.give(step, call, request.wire.answer(call, NO_RESULT, failed=True))
        for step, count in Counter(step for step, _ in request.pairing.unanswered).items():
            what = "a result for a call that has" if count == 1 else f"results for {count} calls that have"
            request.report(f"added {what} none", next(entry for entry in entries[step.start : step.end] if entry.calls))
    moves.stage()
    if request.details:
        _answer_the_server(request)


def _is_more_than_broken_chains(request: Request) -> bool:
    broken = {step for step, _ in request.pairing.unanswered}
    if any(step.answers and step not in broken for step in request.pairing.steps):
        return True
    return any(e.role == "user" or (e.role == "model" and request.text(e)) for e in request.entries)


def _answer_the_server(request: Request) -> None:
    entries = request.entries
    present = {call.id for e in entries for call in e.calls} | {result.id for e in entries for result in e.results}
    for kind, call_id in (detail.split(" ", 1) for detail in request.details):
        if call_id not in present:
            result = request.wire.answer(Call(call_id, None, None, {"type": kind}), NO_RESULT, failed=True)
            if entries:
                request.insert_before(entries[0], result)
            else:
                request.append(result)
            request.report("added a result for a call that the server is waiting on", request.wire.key)


def _drop_chain(request: Request, step: Step, moves: Regrouping) -> None:
    first, *rest = request.entries[step.start : step.end]
    request.replace(first, *request.wire.without_calls([first, *rest]))
    for entry in rest:
        request.replace(entry)
    for placed in step.answers.values():
        moves.rewrite(placed, None)
    request.report("dropped a step's calls and results, since a call has no result", first, lossy=True)


@rule(
    wires=(CHAT, GEMINI, INTERACTIONS),
    always=True,
    errors=[
        "function_response.name: Name cannot be empty",
        "messages with role 'tool' must have a 'tool_call_id'",
        "Invalid input received",
    ],
    evidence="documentation",
)
def result_mismatch(request: Request) -> None:
    """A result stands where its call's should, but its name or id is missing or wrong.

    Copies the name and id from the call. If the server holds the call, the name is the remembered one, or that of the
    only declared function.
    """
    moves, wire = Regrouping(request), request.wire
    if wire.name == INTERACTIONS and request.on_server:
        _name_from_elsewhere(request, moves)
    for step in request.pairing.steps:
        for call, placed in step.answers.items():
            result = placed.result
            # generateContent takes an id on one side only.
            wrong_id = call.id and result.id != call.id and (result.id or wire.name != GEMINI)
            if (wrong_id or (wire.named and result.name != call.name)) and not result.foreign:
                moves.rewrite(placed, wire.addressed(result, call))
                request.report("gave a result its call's name and id", request.entries[placed.at])
    moves.stage()


def _name_from_elsewhere(request: Request, moves: Regrouping) -> None:
    declared = [tool.get("name") for tool in objects(request.get("tools")) if tool.get("type") == "function"]
    for at, entry in enumerate(request.entries):
        if entry.role == "model":
            return
        for result in entry.results:
            real = request.lost_calls.get(id(result.piece))
            name = real.name if real else declared[0] if len(declared) == 1 else None
            if name and not (result.name or result.foreign):
                moves.rewrite(Placed(at, result), {**result.piece, "name": name})
                request.report("gave a result the name of the call that the server holds", entry)
