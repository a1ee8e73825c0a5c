"""Secrets planted in keys, headers and messages reach no event, log, span or note, and no key reaches a store."""

import base64
import logging

import pytest
from conversations import CHAT, GEMINI, RESPONSES, WIRES, send, spell
from opentelemetry.sdk.trace import TracerProvider
from opentelemetry.sdk.trace.export import SimpleSpanProcessor
from opentelemetry.sdk.trace.export.in_memory_span_exporter import InMemorySpanExporter

import sdkguard
from sdkguard.state.stores import MemoryStore
from sdkguard.testing import Provider, call, error

pytestmark = pytest.mark.usefixtures("failing_open")

KEY, HEADER, SAID = "sk-planted-key", "planted-header", "planted-words"


class Spy(MemoryStore):
    def __init__(self):
        super().__init__()
        self.written = []

    def put(self, items, ttl):
        self.written.append(items)
        return super().put(items, ttl)

    def add(self, items, ttl):
        self.written.append(items)
        return super().add(items, ttl)


class Dead:
    def get(self, *arguments):
        raise ConnectionError(f"redis://:{HEADER}@localhost")

    put = add = get


def vault(code: str) -> str:
    """Open the vault."""
    raise KeyError(code)


def leaky_rule(request):
    raise ValueError(request.body)


def leaky_listener(event):
    raise ValueError(SAID)


def damaged(wire):
    turns = [("user", SAID)]
    for n in range(30):
        turns += [("calls", f"{SAID}-{n}"), ("results", (f"{SAID}-{n}", f"{SAID} " * 30))]
    turns += [("calls", f"{SAID}-lost"), ("user", SAID), ("results", *[(f"{SAID}-stray", SAID)] * 2), ("user", SAID)]
    return spell(wire, turns)


def model(request):
    if "vault" in request.tools and not request.answered:
        return [call("vault", code=SAID), call("vault", **{SAID: 1})]
    return call("look", note=SAID)


SITUATIONS = {
    "repairs and an overflow": ({}, {"window": 2000}),
    "report mode": ({"mode": "report"}, {}),
    "raise mode": ({"mode": "raise"}, {}),
    "nothing fits": ({}, {"window": 5}),
    "an error that quotes": ({}, {"script": [error(400, f"maximum context length is 900 tokens: {SAID}")] * 9}),
    "hidden tools that fail": ({"tools": [vault], "scope": "user-4711"}, {}),
    "compression": ({"compress": True, "max_input_tokens": 2000}, {}),
    "bugs that quote": ({"rules": [leaky_rule], "on_event": leaky_listener, "store": Dead()}, {}),
}


@pytest.mark.parametrize("situation", SITUATIONS)
@pytest.mark.parametrize("stream", [False, True])
@pytest.mark.parametrize("wire", WIRES)
def test_no_secret_leaves_the_request(wire, stream, situation, caplog, monkeypatch):
    options, setup = SITUATIONS[situation]
    provider, headers, store = Provider(**{"script": model, **setup}), {"x-api-key": HEADER}, Spy()
    if wire in (CHAT, RESPONSES):
        client, name = provider.openai(api_key=KEY, default_headers=headers), "gpt-5"
    else:
        client, name = provider.google(api_key=KEY, headers=headers), "gemini-3-flash-preview"
    spans, tracing, raised = InMemorySpanExporter(), TracerProvider(shutdown_on_exit=False), []
    tracing.add_span_processor(SimpleSpanProcessor(spans))
    monkeypatch.setattr(sdkguard.events.reporter, "_logged", {})
    caplog.set_level(logging.DEBUG, "sdkguard")

    with tracing.get_tracer("app").start_as_current_span("turn"), sdkguard.capture() as events:
        try:
            send(sdkguard.wrap(client, **{"store": store, **options}), wire, damaged(wire), stream=stream, model=name)
        except sdkguard.InvalidConversation as invalid:
            raised = [str(invalid)]
        except Exception as refusal:
            raised = getattr(refusal, "__notes__", [])

    [span] = spans.get_finished_spans()
    logged = [vars(record) for record in caplog.records if record.name.startswith("sdkguard")]
    assert events and logged and span.events
    told = repr([events, logged, raised, span.to_json()])
    signatures = [signature for request in provider.requests for signature in request.signatures]
    assert [secret for secret in ("planted", *signatures) if secret in told] == []
    assert [secret for secret in (KEY, HEADER, "user-4711") if secret in repr(store.written)] == []


def test_the_store_is_really_written_and_holds_no_key_in_any_encoding():
    store = Spy()
    client = sdkguard.wrap(Provider(model).google(api_key=KEY), store=store)
    send(client, GEMINI, spell(GEMINI, [("user", SAID)]), model="gemini-3-flash-preview")
    written = repr(store.written)
    assert store.written
    assert KEY not in written and KEY.encode().hex() not in written
    assert base64.b64encode(KEY.encode()).decode().rstrip("=") not in written
