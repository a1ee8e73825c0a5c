"""Requests that real hosts accepted, as other projects recorded them."""

import gzip
import json

import pytest
from conversations import WIRES

import sdkguard

# Gemini and Ollama took these although a call and its result do not pair up. The guard always pairs them.
UNPAIRED = {"gg-2acc96283c", "gg-73d4ef0dc1", "gg-749d85ddc7", "gg-b3e396781b", "oc-66513bea32"}


@pytest.mark.slow
def test_a_request_that_its_host_accepted_is_left_alone(shared):
    accepted, touched = 0, {}
    for wire in WIRES:
        with gzip.open(shared / "corpus" / f"{wire}.jsonl.gz") as lines:
            for exchange in (each for each in map(json.loads, lines) if each["status"] == 200):
                accepted += 1
                fixed = sdkguard.repair(exchange["request"], wire, exchange["host"], exchange["model"])
                if fixed.events or fixed.body is not exchange["request"]:
                    touched[exchange["id"]] = {event.rule for event in fixed.events}
    assert accepted >= 4221
    assert touched.keys() == UNPAIRED
    assert set().union(*touched.values()) == {"call-without-result", "result-mismatch"}
