"""Each recording goes through one guarded client in its own order, so restoration is at work on real replies.

Every request is sent as it was recorded, and then as an application that drops signatures and reasoning would send it.
"""

import gzip
import json
import os
from collections import Counter, defaultdict

import openai
import pytest
from canned import TLS, http_of_google, http_of_openai
from conversations import CHAT, GEMINI, KEY, RESPONSES
from google import genai

import sdkguard
from sdkguard.state.stores import MemoryStore
from sdkguard.wires.signatures import is_real, normal

SIGNATURES = {"thoughtSignature", "thought_signature", "encrypted_content", "signature"}
STATE = {"thoughtSignature", "thought_signature", "extra_content", "reasoning_details", "reasoning_content"}
PAIRING = {"call-without-result", "result-mismatch"}
# The least number of requests, and of those that get state back once it is dropped. No recording of Interactions
# resends a reply.
EXPECTED = {CHAT: (1706, 26), RESPONSES: (1076, 94), GEMINI: (1038, 460)}


def recordings(shared, wire):
    """The accepted exchanges of each recording, up to the last one whose request holds an earlier reply."""
    found = defaultdict(list)
    for folder in (shared / "corpus", shared / "corpus" / "more"):
        with gzip.open(folder / f"{wire}.jsonl.gz") as lines:
            for each in map(json.loads, lines):
                if each["status"] == 200 and "request_edited" not in each["caveats"]:
                    found[each["source"], each["commit"], each["path"], each["host"]].append(each)
    for exchanges in found.values():
        exchanges.sort(key=lambda each: each["index"])
        while exchanges and not goes_on(wire, exchanges[-1]["request"]):
            exchanges.pop()
        if len(exchanges) > 1:
            yield exchanges


def goes_on(wire, request):
    history = request.get(KEY[wire])
    items = [item for item in history if isinstance(item, dict)] if isinstance(history, list) else []
    return any(item.get("role") in ("assistant", "model") or "call_id" in item for item in items)


class Player:
    """One guarded client, whose host answers with the recorded reply."""

    def __init__(self, wire, host):
        self.wire, key = wire, os.urandom(8).hex()
        self.http = http_of_openai() if wire in (CHAT, RESPONSES) else http_of_google()
        http = self.http.Client(transport=self.http.MockTransport(self.answer), trust_env=False)
        if wire in (CHAT, RESPONSES):
            client = openai.OpenAI(api_key=key, base_url=f"https://{host}/v1", max_retries=0, http_client=http)
        else:
            tls = {"client_args": {"verify": TLS}, "async_client_args": {"verify": TLS, "ssl": TLS}}
            client = genai.Client(
                api_key=key, vertexai="aiplatform" in host, http_options={"httpx_client": http, **tls}
            )
        self.client = sdkguard.wrap(client, store=MemoryStore())

    def answer(self, request):
        self.sent.append(json.loads(request.content))
        headers = {"content-type": self.exchange["content_type"] or "application/json"}
        return self.http.Response(200, headers=headers, content=self.exchange["response"].encode(errors="replace"))

    def play(self, exchange, history):
        """The history that went out first, and the rules that changed it."""
        self.exchange, self.sent = exchange, []
        body, stream = {**exchange["request"], KEY[self.wire]: history}, exchange["stream"]
        model = exchange["model"] or "model"
        with sdkguard.capture() as events:
            if self.wire == GEMINI:
                method = self.client.models.generate_content_stream if stream else self.client.models.generate_content
                body = {key: value for key, value in body.items() if value is not None}
                reply = method(model=model, contents="-", config={"http_options": {"extra_body": body}})
                if stream:
                    list(reply)
            else:
                api = self.client.chat.completions if self.wire == CHAT else self.client.responses
                known = {"model": model, "stream": stream, KEY[self.wire]: body.pop(KEY[self.wire])}
                with api.with_streaming_response.create(**known, extra_body=body) as reply:
                    reply.read()  # without the SDK's parsing, which would take most of the time
        return self.sent[0].get(KEY[self.wire]), {e.rule for e in events if (e.path or "").startswith(KEY[self.wire])}


def forgotten(value):
    if isinstance(value, dict):
        return {key: forgotten(member) for key, member in value.items() if key not in STATE}
    if isinstance(value, list):
        return [forgotten(member) for member in value if not is_reasoning(member)]
    return value


def is_reasoning(item):
    return isinstance(item, dict) and item.get("type") in ("reasoning", "thought")


def signatures(value, key=None):
    if isinstance(value, dict):
        sealed = value.get("type") == "reasoning.encrypted"
        return [s for k, v in value.items() for s in signatures(v, "signature" if sealed and k == "data" else k)]
    if isinstance(value, list):
        return [s for member in value for s in signatures(member)]
    return [normal(value)] if key in SIGNATURES and is_real(value) else []


def gist(item):
    """What a Responses item says, whether in the provider's form or in the application's."""
    kind, content = item.get("type") or "message", item.get("content")
    if kind == "message" and item.get("role") == "assistant":
        return kind, (content if isinstance(content, str) else "".join(p.get("text", "") for p in content)).strip()
    if kind == "function_call":
        return kind, item["call_id"], item["name"], json.dumps(json.loads(item["arguments"]), sort_keys=True)
    return kind, json.dumps({k: v for k, v in item.items() if k not in ("id", "status")}, sort_keys=True)


def check(wire, given, sent, heard):
    """Only what the provider issued was added, nothing twice, and nothing was lost."""
    had, has = Counter(signatures(given)), Counter(signatures(sent))
    assert not had - has, "a signature was lost"
    assert all(signature in heard for signature in has - had), "a signature was not issued in this recording"
    if wire != RESPONSES:
        assert forgotten(sent) == forgotten(given)
        return
    ids = [item["id"] for item in sent if item.get("id")]
    assert len(set(ids)) == len(ids), "an item was doubled"
    kept = [gist(item) for item in forgotten(given)]
    added = [item for item in forgotten(sent) if gist(item) not in kept]
    assert [gist(item) for item in forgotten(sent) if item not in added] == kept
    assert all(normal(item["id"]) in heard for item in added), "an item was not issued in this recording"


@pytest.mark.slow
@pytest.mark.parametrize("wire", EXPECTED)
def test_restoration_only_puts_back_what_the_provider_issued(shared, wire):
    counts = Counter()
    for exchanges in recordings(shared, wire):
        player, heard = Player(wire, exchanges[0]["host"]), ""
        counts["recordings"] += 1
        for exchange in exchanges:
            given = exchange["request"].get(KEY[wire])
            sent, rules = player.play(exchange, given)
            counts["requests"] += 1
            assert rules <= {"dropped-state", *PAIRING}, exchange["id"]
            if rules & PAIRING:
                counts["paired"] += 1
            elif rules:
                counts["restored as recorded"] += 1
                check(wire, given, sent, heard)
            else:
                assert sent == given, exchange["id"]
            if not rules & PAIRING and signatures(given):
                sent, rules = player.play(exchange, forgotten(given))
                counts["dropped"] += 1
                counts["restored"] += "dropped-state" in rules
                if rules <= {"dropped-state"}:
                    check(wire, forgotten(given), sent, heard)
            heard += normal(exchange["response"].replace("\\/", "/").replace("\\u003d", "="))
    print(wire, dict(counts))  # shown by pytest -s
    requests, restored = EXPECTED[wire]
    assert counts["requests"] >= requests and counts["restored"] >= restored
