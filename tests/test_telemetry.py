"""With OpenTelemetry's own SDK. Its global meter provider can be set only once, so the tests replace the getter."""

import asyncio
import contextlib
import subprocess
import sys

import openai
import pytest
from conversations import CHAT, HOST, MODEL, WIRES, begin, connect, long_run, orphaned, send, sound, spell, text_of
from opentelemetry import metrics
from opentelemetry.sdk.metrics import MeterProvider
from opentelemetry.sdk.metrics.export import InMemoryMetricReader
from opentelemetry.sdk.trace import TracerProvider

import sdkguard
from sdkguard.testing import Provider, call


@pytest.fixture
def tracer():
    return TracerProvider(shutdown_on_exit=False).get_tracer("application")


@pytest.fixture
def reader(monkeypatch):
    reader = InMemoryMetricReader()
    provider = MeterProvider([reader], shutdown_on_exit=False)
    monkeypatch.setattr(metrics, "get_meter_provider", lambda: provider)
    return reader


def counts(reader, name="sdkguard.events"):
    made = reader.get_metrics_data().resource_metrics[0].scope_metrics[0].metrics
    found = [metric for metric in made if metric.name == name]
    assert all(metric.data.is_monotonic for metric in found)
    return {tuple(point.attributes.values()): point.value for metric in found for point in metric.data.data_points}


def rules(span):
    return [event.attributes["sdkguard.rule"] for event in span.events]


def moon() -> str:
    """The phase of the moon."""
    return "PRIVATE result"


@pytest.mark.parametrize("aio", [False, True])
@pytest.mark.parametrize("wire", WIRES)
def test_an_event_is_on_the_current_span_and_in_the_counter(tracer, reader, wire, aio):
    with tracer.start_as_current_span("turn") as span, sdkguard.capture() as events:
        send(sdkguard.wrap(connect(Provider(), wire, aio=aio), scope="ann"), wire, orphaned(wire), aio=aio)
    [event], [recorded] = events, span.events
    assert recorded.name == "sdkguard.event"
    assert recorded.attributes == {
        "sdkguard.rule": "result-without-call",
        "sdkguard.lossy": False,
        "sdkguard.message": event.message,
        "sdkguard.path": event.path,
        "sdkguard.request_id": event.request_id,
        "sdkguard.mode": "repair",
        "sdkguard.scope": "ann",
        "sdkguard.wire": wire,
        "server.address": HOST[wire],
        "gen_ai.request.model": MODEL[wire],
    }
    assert counts(reader) == {("result-without-call", False): 1}


def test_the_meter_provider_need_not_be_hashable(reader, monkeypatch):
    """Logfire's is a dataclass."""
    monkeypatch.setattr(MeterProvider, "__hash__", None)
    client = sdkguard.wrap(Provider().openai())
    with sdkguard.capture() as events:
        send(client, CHAT, orphaned(CHAT))
    monkeypatch.undo()  # the SDK hashes its own providers
    assert [event.rule for event in events] == ["result-without-call"]
    assert counts(reader) == {("result-without-call", False): 1}


def test_a_valid_request_is_only_counted(tracer, reader):
    with tracer.start_as_current_span("turn") as span:
        send(sdkguard.wrap(Provider().openai()), CHAT, sound(CHAT))
    assert (rules(span), counts(reader)) == ([], {})
    assert counts(reader, "sdkguard.calls") == {("repair",): 1}


def test_the_counters_have_every_figure_of_the_summary(reader):
    sdkguard.reset()
    for mode in ("report", "repair"):
        client = sdkguard.wrap(Provider(window=1000).openai(), mode=mode, scope="ann")
        for history in (sound(CHAT), orphaned(CHAT), long_run(CHAT), spell(CHAT, [("user", "word " * 2000)])):
            with contextlib.suppress(openai.BadRequestError):
                send(client, CHAT, history)
    cells = [(mode, *cell) for mode, rows in sdkguard.summary().items() for cell in rows.items()]
    for column in cells[0][2]:
        totals = {(mode,): row[column] for mode, rule, row in cells if rule == "all calls" and row[column]}
        by_rule = {(mode, rule): row[column] for mode, rule, row in cells if rule != "all calls" and row[column]}
        assert (counts(reader, f"sdkguard.{column}"), counts(reader, f"sdkguard.rule.{column}")) == (totals, by_rule)
    assert counts(reader, "sdkguard.rule.extra_requests") == {("repair", "context-overflow"): 1}
    assert counts(reader, "sdkguard.stood") == {("report",): 1, ("repair",): 1}


def test_the_counter_needs_no_span_and_counts_what_the_log_skips(reader):
    client = sdkguard.wrap(Provider().openai())
    for _ in range(3):
        send(client, CHAT, spell(CHAT, [("results", ("a", "x")), ("user", "Go."), ("calls", "b")]))
    assert counts(reader) == {("result-without-call", True): 3, ("call-without-result", False): 3}


@pytest.mark.parametrize("wire", WIRES)
def test_no_text_key_or_signature_is_exported_even_while_bodies_are_captured(tracer, reader, wire):
    provider = Provider([call("moon"), "PRIVATE answer"], window=1000)
    turns = [("user", "PRIVATE question"), ("results", ("a", "PRIVATE " * 2000)), ("user", "PRIVATE"), ("calls", "b")]
    model = "gemini-3-flash-preview" if "gemini" in wire else "gpt-5.6"
    with tracer.start_as_current_span("turn") as span, sdkguard.capture(bodies=True):
        send(sdkguard.wrap(connect(provider, wire), tools=[moon]), wire, spell(wire, turns), model=model)
    assert {"result-without-call", "call-without-result", "context-overflow", "hidden-tool"} <= set(rules(span))
    exported = span.to_json() + reader.get_metrics_data().to_json()
    signatures = [signature[:12] for request in provider.requests for signature in request.signatures]
    assert [secret for secret in ("PRIVATE", provider.api_key, *signatures) if secret in exported] == []


def test_a_flood_of_events_leaves_the_applications_own_on_the_span(tracer, reader):
    turns = [turn for n in range(200) for turn in (("user", "Go."), ("calls", f"c{n}"))]
    with tracer.start_as_current_span("turn") as span:
        span.add_event("own")
        sdkguard.repair({"messages": spell(CHAT, turns)})
    assert [event.name for event in span.events] == ["own"] + ["sdkguard.event"] * 10
    assert counts(reader) == {("call-without-result", False): 200}


@pytest.mark.parametrize("ended", [False, True])
def test_a_stream_reports_to_the_span_it_began_in_until_that_ends(tracer, ended):
    client = sdkguard.wrap(Provider([call("moon"), "Full."]).openai(), tools=[moon])
    with tracer.start_as_current_span("opening", end_on_exit=ended) as opening:
        stream = begin(client, CHAT, sound(CHAT), stream=True)
    before = len(opening.events)
    with tracer.start_as_current_span("reading") as reading:
        assert text_of(CHAT, list(stream)) == "Full."
    assert (len(opening.events) > before, bool(reading.events)) == (not ended, ended)


def test_concurrent_tasks_report_to_their_own_spans(tracer):
    client = sdkguard.wrap(Provider().openai(aio=True))

    async def turn(history):
        with tracer.start_as_current_span("turn") as span:
            await asyncio.sleep(0)
            await begin(client, CHAT, history, aio=True)
        return rules(span)

    async def both():
        return await asyncio.gather(turn(orphaned(CHAT)), turn(sound(CHAT)))

    assert asyncio.run(both()) == [["result-without-call"], []]


@pytest.mark.parametrize("broken", ["metrics.get_meter_provider", "trace.get_current_span"])
def test_broken_telemetry_costs_one_event_and_not_the_call(monkeypatch, broken):
    monkeypatch.setattr(f"opentelemetry.{broken}", lambda: 1 / 0)
    with sdkguard.capture() as events:
        assert text_of(CHAT, send(sdkguard.wrap(Provider().openai()), CHAT, orphaned(CHAT))) == "ok"
    assert sorted(event.rule for event in events) == ["guard-error", "result-without-call"]
    assert "OpenTelemetry raised ZeroDivisionError" in [event.message for event in events]


@pytest.mark.slow
def test_opentelemetry_is_not_imported_for_the_application_and_may_be_set_up_late():
    program = """
import sys, sdkguard
repair = lambda: sdkguard.repair({"messages": [{"role": "user", "content": "Go."}, {"role": "tool", "content": "x"}]})
assert repair().events and "opentelemetry" not in sys.modules
from opentelemetry import metrics
from opentelemetry.sdk.metrics import MeterProvider, export
repair()
metrics.set_meter_provider(MeterProvider([reader := export.InMemoryMetricReader()]))
events = repair().events
points = reader.get_metrics_data().resource_metrics[0].scope_metrics[0].metrics[0].data.data_points
assert sum(point.value for point in points) == len(events)
"""
    subprocess.run([sys.executable, "-c", program], check=True)
