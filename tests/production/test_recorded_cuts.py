"""Recorded histories, cut at every budget at which other items are kept. No cut may part what belongs together."""

import gzip
import json
from collections import Counter

import pytest
from conversations import KEY, WIRES

import sdkguard

MARK = "place"  # a field that is added to each item, to know it again
OTHER_RULES = ["dropped-state", "call-without-result", "result-without-call"]  # they would mend a wrong cut


def kind(item):
    if "parts" in item:
        return item.get("role"), *(key for part in item["parts"] or () for key in part)
    return item.get("type"), item.get("role"), item.get("execution"), len(item.get("tool_calls") or ())


def histories(shared, wire):
    for folder in (shared / "corpus", shared / "corpus" / "more"):
        with gzip.open(folder / f"{wire}.jsonl.gz") as lines:
            for each in map(json.loads, lines):
                history = each["request"].get(KEY[wire])
                if each["status"] == 200 and isinstance(history, list) and len(history) > 1:
                    yield each


def has_part(item, *keys):
    return any(key in part for part in item.get("parts") or () for key in keys)


def pairs(history):
    """The places that belong together, read from the JSON alone."""
    made, thought = {}, None
    for at, item in enumerate(history):
        type, role = item.get("type") or "", item.get("role")
        id = item.get("tool_call_id") or item.get("call_id") or item.get("approval_request_id")
        if role == "tool" or type.endswith(("_output", "_result", "_response")):
            yield from [(made[id], at)] if id and id in made else []
        else:
            made |= dict.fromkeys([id, item.get("id"), *(call.get("id") for call in item.get("tool_calls") or ())], at)
        if has_part(item, "functionResponse", "function_response") and "call" in made:
            yield made["call"], at
        if has_part(item, "functionCall", "function_call"):
            made["call"] = at
        if role in ("user", "system", "developer") or type in ("function_call_output", "function_result", "user_input"):
            thought = None
        elif type in ("reasoning", "thought"):
            thought = at
        elif thought is not None and type not in ("compaction", "mcp_list_tools"):  # these outlive their reply
            yield thought, at


def kept_places(exchange, wire, budget):
    history = [{**item, MARK: at} for at, item in enumerate(exchange["request"][KEY[wire]])]
    body = {**exchange["request"], KEY[wire]: history}
    repaired = sdkguard.repair(body, wire, "localhost", "any", max_input_tokens=budget, disable=OTHER_RULES)
    return frozenset(item[MARK] for item in repaired.body[KEY[wire]] if MARK in item)


def outcomes(exchange, wire):
    """What is kept under the least budget and the most, and wherever that changes between two budgets."""
    kept = {budget: kept_places(exchange, wire, budget) for budget in (1, 2**20)}
    ranges = [(1, 2**20)]
    while ranges:
        low, high = ranges.pop()
        if high - low > 1 and kept[low] != kept[high]:
            middle = max(round((low * high) ** 0.5), low + 1)
            kept[middle] = kept_places(exchange, wire, middle)
            ranges += [(low, middle), (middle, high)]
    return set(kept.values())


@pytest.mark.slow
@pytest.mark.parametrize("wire", WIRES)
def test_no_budget_splits_a_pair(shared, wire):
    counts = Counter()
    by_shape = {tuple(map(kind, each["request"][KEY[wire]])): each for each in histories(shared, wire)}
    for exchange in by_shape.values():
        together = list(pairs(exchange["request"][KEY[wire]]))
        for kept in outcomes(exchange, wire) if together else ():
            assert all((one in kept) == (other in kept) for one, other in together), exchange["id"]
            counts["dropped"] += sum(one not in kept for one, _ in together)
    print(wire, len(by_shape), dict(counts))  # shown by pytest -s
    assert counts["dropped"] > 20 or len(by_shape) < 10
