"""Responses items that are invalid beside their neighbours: those of built-in tools, programs and namespaces."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from sdkguard.history.declared import declaring, tools_of
from sdkguard.history.links import leans_on_server
from sdkguard.history.request import Request
from sdkguard.rules.clues import Clues
from sdkguard.rules.guess import Guess, Rung
from sdkguard.rules.reasoning import drop_reasoning
from sdkguard.rules.refusal import Refusal
from sdkguard.rules.rule import RESPONSES, rule
from sdkguard.rules.turns import GO_ON
from sdkguard.wires.kinds import Stays
from sdkguard.wires.placeholders import NO_RESULT
from sdkguard.wires.responses.kinds import KINDS, is_for_program
from sdkguard.wires.responses.request import is_reasoning
from sdkguard.wires.responses.settings import UPDATE, JoinedUpdate
from sdkguard.wires.view import Entry, Json, objects, value_at, without

_WAITING = "waiting "
_IN_A_NAMESPACE, _ON_ITS_OWN = "in a namespace", "loaded on its own"


def _unpaired(request: Request) -> Iterator[tuple[Entry, str]]:
    """The built-in tools' items that lack their partner, each with the id by which it is paired."""
    wire = request.wire
    may_be_held = leans_on_server(request)
    waiting: dict[str | None, Entry] = {}
    called: set[str | None] = set()
    for entry in request.entries:
        for call in entry.calls:
            if earlier := waiting.pop(call.id, None):  # ids recur
                yield earlier, str(call.id)
            called.add(call.id)
            if call.is_built_in and wire.kind(call.piece).partner and not wire.needs_result(call):
                waiting[call.id] = entry
        for result in entry.results:
            waiting.pop(result.id, None)
            is_paired = wire.kind(result.piece).partner and not wire.needs_call(result)
            # A hosted search has no ids on either side.
            names_call = entry.item.get(wire.kind(result.piece).id_key) or not wire.is_by_server(entry.item)
            if is_paired and names_call and result.id not in called and not may_be_held:
                yield entry, str(result.id)
    yield from ((entry, str(id)) for id, entry in waiting.items())


def _named_kinds(refusal: Refusal, request: Request, words: list[str]) -> Iterable[str]:
    unpaired = list(_unpaired(request))
    named = {entry.item["type"] for entry, id in unpaired if id in words or entry.item.get("id") in words}
    if named or not request.on_server or "do not have an approval" not in refusal.text:
        return sorted(named)
    listed = refusal.text.partition("do not have an approval:")[2].partition("\n")[0]
    return [_WAITING + each for word in listed.split(",") if (each := word.strip(" .")).isidentifier()]


def _all_kinds(clues: Clues, request: Request) -> Iterable[str]:
    # OpenAI accepts a search of its own without the output, and a running program has none yet.
    return sorted({entry.item["type"] for entry, _ in _unpaired(request) if not request.wire.is_by_server(entry.item)})


@rule(
    wires=(RESPONSES,),
    errors=[
        "No tool output found for computer call {}",
        "No tool call found for computer call with call_id {}",
        "The following MCP approval requests do not have an approval: {}",
        "The following MCP approval requests have approval responses but weren't passed as input: {}",
        "No tool output found for … call {}",
        "No tool output found for program {}",
        "No tool call found for … with call_id {}",
    ],
    learn=_named_kinds,
    guesses=[Guess(Rung.SPARE, _all_kinds, cue="computer.call|approval.re(quest|sponse)")],
    loses="the unpaired item, and reasoning that led only to it",
)
def unpaired_item(request: Request) -> None:
    """A computer call, an MCP approval or a hosted tool's item lacks its partner, which cannot be made up.

    Drops it, or fills in the missing output of a hosted shell. If the server holds a request for approval that was
    never answered, `degrade=True` declines it. Nothing is ever approved.
    """
    wire, dropped = request.wire, set()
    current = set(list(request.entries)[request.current_turn() :])
    for entry, _ in _unpaired(request):
        is_running = entry in current and wire.kind(entry.item).stays is Stays.UNTIL_ANSWERED
        if is_running or entry.item["type"] not in request.details:
            continue
        if wire.kind(entry.item).filler:
            request.insert_after(entry, wire.answer(entry.calls[0], NO_RESULT, failed=True))
            request.report("added a result for a call that has none", entry)
        else:
            dropped.add(entry)
            request.report("dropped an item whose partner is missing", entry, lossy=True)
    drop_reasoning(request, _leading_only_to(request, dropped), "that led to a dropped item")
    for entry in dropped:
        request.replace(entry)
    _decline(request)


def _leading_only_to(request: Request, dropped: set[Entry]) -> list[Entry]:
    found, is_stranded = [], False
    for entry in reversed(request.entries):
        if is_reasoning(entry):
            found += [entry] if is_stranded else []
        else:
            is_stranded = entry in dropped
    return found


def _decline(request: Request) -> None:
    answered = {result.id for entry in request.entries for result in entry.results}
    waiting = [each.removeprefix(_WAITING) for each in request.details if each.startswith(_WAITING)]
    for approval in waiting if request.on_server else ():
        if approval not in answered and request.may_degrade("declining a request for approval that has no answer"):
            request.prepend({"type": "mcp_approval_response", "approval_request_id": approval, "approve": False})
            request.report("declined a request for approval that the server is waiting on", "input", lossy=True)


@rule(
    wires=(RESPONSES,),
    always=True,
    guesses=[Guess(Rung.PLAIN, cue=r"\bcaller(_id)?\b|\bprogram\b")],
    evidence="documentation",
)
def caller_mismatch(request: Request) -> None:
    """A result lacks the `caller` or the `execution` of its call, or a call's `caller` is a program that is gone.

    Copies the field from the call. After a refusal, the calls of a missing program become the model's own.
    """
    calls: dict[str | None, Json] = {}
    forgets = bool(request.details) and not leans_on_server(request)
    for entry in request.entries:
        item = entry.item
        if forgets and is_for_program(item) and str(value_at(item, "caller.caller_id")) not in calls:
            request.replace(entry, item := without(item, "caller"))
            request.report("removed a caller whose program is missing", entry)
        if entry.calls:
            calls[entry.calls[0].id] = item
        elif entry.results and (call := calls.get(entry.results[0].id)) and (lacking := _unrepeated(call, item)):
            request.replace(entry, item | lacking)
            request.report(f"gave a result its call's {' and '.join(lacking)}", entry)


def _unrepeated(call: Json, result: Json) -> Json:
    """Only a value other than the default has to be repeated."""
    if not (is_for_program(call) or call.get("execution") == "client"):
        return {}
    kind = KINDS.get(call["type"])
    keys = kind.repeats if kind and kind.partner == result.get("type") else ()
    return {key: call[key] for key in keys if call.get(key) and not result.get(key)}


def _namespaces(request: Request) -> Iterator[tuple[Entry, str, str]]:
    """Each call that lacks the only namespace it can have: that namespace, and how the tool is declared."""
    homes: dict[str, set[tuple[str, str]]] = defaultdict(set)
    given = objects(request.get("tools"))
    for at, tool in enumerate(objects(tools_of(request)["tools"])):
        name = str(tool.get("name"))
        for member in objects(tool.get("tools")) if tool.get("type") == "namespace" else ():
            homes[str(member.get("name"))].add((name, _IN_A_NAMESPACE))
        if tool.get("type") != "namespace":
            # OpenAI gives a function that was loaded later a namespace of its own name.
            homes[name].add((name, _ON_ITS_OWN) if tool.get("defer_loading") or at >= len(given) else ("", ""))
    for entry in request.entries:
        for call in entry.calls:
            if call.name and not call.piece.get("namespace") and len(homes[call.name]) == 1:
                yield entry, *next(iter(homes[call.name]))


def _which_namespaces(refusal: Refusal, request: Request, names: list[str]) -> Iterable[str]:
    return sorted({how for entry, _, how in _namespaces(request) if how and entry.calls[0].name in names})


@rule(
    wires=(RESPONSES,),
    errors=["Missing namespace for …_call '{}'"],
    learn=_which_namespaces,
    guesses=[Guess(Rung.PLAIN, [_IN_A_NAMESPACE, _ON_ITS_OWN], cue="namespace")],
)
def missing_namespace(request: Request) -> None:
    """An earlier call has lost its `namespace`, as happens in frameworks that store only its name and arguments.

    Puts it back, if the declared tools leave only one that it can be.
    """
    for entry, namespace, how in _namespaces(request):
        if how in request.details:
            request.replace(entry, {**entry.item, "namespace": namespace})
            request.report("gave a call the namespace of its tool", entry)


@rule(
    wires=(RESPONSES,),
    always=True,
    errors=["Consecutive 'configuration_update' items are not allowed"],
    guesses=[Guess(Rung.PLAIN, cue=UPDATE)],
)
def consecutive_updates(request: Request) -> None:
    """Two `configuration_update` items stand side by side.

    Makes one of them that leaves the same settings in force. Where their changes of tools conflict, a short user
    message goes between them. Updates that a cut has brought together are joined at once, others after the error.
    """
    if len(declaring(request)) < 2:
        return
    run: list[Entry] = []
    joined = JoinedUpdate()
    for entry in (*request.entries, Entry("other", {})):
        is_update = entry.item.get("type") == UPDATE
        is_adjacent = is_update and run and (request.details or entry.origin > run[-1].origin + 1)
        if not (is_adjacent and joined.take(entry.item)):
            if len(run) > 1:
                request.replace_run(run, joined.item())
                request.report(f"joined {len(run)} configuration updates", run[0])
            if is_adjacent:
                request.insert_before(entry, request.wire.user(GO_ON))
                request.report("put a message between two configuration updates", entry)
            run = []
            if is_update:
                (joined := JoinedUpdate()).take(entry.item)
        run += [entry] if is_update else []
