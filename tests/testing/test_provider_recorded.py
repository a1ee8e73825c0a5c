"""The simulation against Responses requests that OpenAI accepted, as other projects recorded them."""

import gzip
import json
from contextlib import suppress

import openai
import pytest

from sdkguard.testing import Provider

# A fresh provider has issued no ids and no encrypted reasoning, and the recordings' own are often redacted.
NEEDS_ITS_PAST = ["unstored-item-id", "invalid-encrypted-content"]
MISLABELLED = {"or-7248e32282"}  # an answer of llama.cpp, recorded under OpenAI's address


def is_whole(body):
    return not (body.get("previous_response_id") or body.get("conversation") or "item_reference" in json.dumps(body))


@pytest.mark.slow
def test_it_accepts_what_openai_accepted(shared):
    provider = Provider(accept=NEEDS_ITS_PAST)
    client, ids = provider.openai(), []
    for path in sorted((shared / "corpus").rglob("openai-responses.jsonl.gz")):
        with gzip.open(path) as lines:
            for recorded in map(json.loads, lines):
                body = recorded["request"]
                if recorded["status"] == 200 and recorded["host"] == "api.openai.com" and is_whole(body):
                    ids.append(recorded["id"])
                    with suppress(openai.APIStatusError):
                        client.post("/responses", body=body, cast_to=str)
    assert len(ids) > 1000
    refused = {id: sent.refusal for id, sent in zip(ids, provider.requests, strict=True) if sent.rule}
    assert refused.keys() == MISLABELLED, refused
