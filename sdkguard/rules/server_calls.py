"""The part of `call-without-result` for calls that only the server holds, and that its refusal would not name."""

from sdkguard.history.request import Request
from sdkguard.state.restore import give_to_server
from sdkguard.wires.placeholders import NO_RESULT
from sdkguard.wires.rewriting import is_new_id


def answer_remembered_calls(request: Request) -> set[str | None]:
    """Gives a filler to each call of the reply that the request continues from, unless it has a result.

    Returns the ids of the calls that got one.
    """
    wire = request.wire
    if not (request.server_calls and (calls := request.server_calls.get(str(request.get(wire.previous_key))))):
        return set()
    results = [result for entry in request.entries for result in entry.results]
    present = {result.id for result in results} | {call.id for entry in request.entries for call in entry.calls}
    known = {call.id for call in calls}
    # A result with a lost or mangled id may still be meant for a call of its name, and must not get a rival.
    strays = [result.name for result in results if result.id not in known]
    fillers = []
    for call in calls:
        if call.id in present or is_new_id(call.id or ""):  # the server knows no call that a reply rule has made
            continue
        if call.name in strays:
            strays.remove(call.name)
        else:
            fillers.append(wire.answer(call, NO_RESULT, failed=True))
    if fillers:
        give_to_server(request, fillers, calls)
        what = "a result for a call" if len(fillers) == 1 else f"results for {len(fillers)} calls"
        request.report(f"added {what} that the server is waiting on", wire.key)
    return {result.id for filler in fillers for result in wire.read(filler).results}
