"""Each tracer behind one small interface, recording in memory only.

`start(clients)` instruments, `stop()` undoes that where the tracer can, and `take()` gives what was recorded since the
last time, as (name, all its data as text).
"""

import contextlib
import importlib
import os

from conversations import CHAT, GEMINI, INTERACTIONS, RESPONSES
from opentelemetry.sdk.trace import TracerProvider
from opentelemetry.sdk.trace.export import SimpleSpanProcessor
from opentelemetry.sdk.trace.export.in_memory_span_exporter import InMemorySpanExporter


class Tracer:
    stop = None
    follows_copies = True  # whether a client's `with_options` copy is traced too
    validates = False  # whether it validates google-genai's arguments itself

    def __init__(self, wires, *modules):
        self.wires, self.modules = wires, modules

    def load(self):
        """Imports without instrumenting, so that each fork need not."""
        for module in self.modules:
            importlib.import_module(module)

    def around(self):
        return contextlib.nullcontext()


class Spans(Tracer):
    def processor(self):
        self.exporter = InMemorySpanExporter()
        return SimpleSpanProcessor(self.exporter)

    def take(self):
        spans = self.exporter.get_finished_spans()
        self.exporter.clear()
        return [(span.name, repr(dict(span.attributes))) for span in spans]


class Instrumentor(Spans):
    def __init__(self, wires, module, name, *, stops=True, validates=False):
        super().__init__(wires, module)
        self.name, self.validates = name, validates
        if not stops:
            self.stop = None

    def start(self, clients):
        provider = TracerProvider(shutdown_on_exit=False)
        provider.add_span_processor(self.processor())
        self.instrumentor = getattr(importlib.import_module(self.modules[0]), self.name)()
        # OpenTelemetry's google-genai instrumentor declares releases below 3, and would otherwise do nothing.
        self.instrumentor.instrument(tracer_provider=provider, skip_dep_check=True)

    def stop(self):
        self.instrumentor.uninstrument()


class Logfire(Spans):
    def __init__(self, wires, *, each_client=False):
        super().__init__(wires, "logfire", "logfire._internal.integrations.llm_providers.openai")
        self.each_client, self.follows_copies = each_client, not each_client
        if GEMINI in wires:
            self.stop, self.validates = None, True  # it is OpenTelemetry's instrumentor

    def start(self, clients):
        import logfire

        logfire.configure(send_to_logfire=False, console=False, additional_span_processors=[self.processor()])
        self.undo = contextlib.ExitStack()
        if GEMINI in self.wires:
            logfire.instrument_google_genai(skip_dep_check=True)
        else:
            for client in clients if self.each_client else [None]:
                self.undo.enter_context(logfire.instrument_openai(client))

    def stop(self):
        self.undo.close()


class Sentry(Tracer):
    def start(self, clients):
        import sentry_sdk
        from sentry_sdk.integrations.google_genai import GoogleGenAIIntegration
        from sentry_sdk.integrations.openai import OpenAIIntegration

        envelopes = self.envelopes = []

        class InMemory(sentry_sdk.Transport):
            def capture_envelope(self, envelope):
                envelopes.append(envelope)

        sentry_sdk.init(
            dsn="http://key@127.0.0.1/1",
            transport=InMemory,
            traces_sample_rate=1.0,
            data_collection={"gen_ai": {"inputs": True, "outputs": True}},
            default_integrations=False,
            integrations=[OpenAIIntegration(), GoogleGenAIIntegration()],
        )

    def take(self):
        import sentry_sdk

        sentry_sdk.flush()
        items = [item for envelope in self.envelopes for item in envelope.items]
        self.envelopes.clear()
        spans = [span for item in items if item.type == "span" for span in item.payload.json["items"]]
        return [(span["name"], repr(span)) for span in spans] + [("error", "") for i in items if i.type == "event"]


class LangSmith(Tracer):
    follows_copies = False

    def start(self, clients):
        import langsmith
        from langsmith import wrappers

        runs = self.runs = {}

        class InMemory(langsmith.Client):
            def create_run(self, name, inputs, run_type, **more):
                runs[more["id"]] = (name, "")

            def update_run(self, run_id, **more):
                runs[run_id] = (runs[run_id][0], repr(more.get("outputs")))

        self.client = InMemory(api_url="http://127.0.0.1", api_key="fake", auto_batch_tracing=False, info={})
        for client in clients:
            (wrappers.wrap_openai if hasattr(client, "with_options") else wrappers.wrap_gemini)(client)

    def around(self):
        import langsmith

        return langsmith.tracing_context(enabled=True, client=self.client)

    def take(self):
        runs = list(self.runs.values())
        self.runs.clear()
        return runs


OPENAI, GOOGLE = (CHAT, RESPONSES), (GEMINI, INTERACTIONS)
OTEL, OPENINFERENCE = "opentelemetry.instrumentation", "openinference.instrumentation"
GROUPS = {
    "current": {
        "logfire-classes": Logfire(OPENAI),
        "logfire-clients": Logfire(OPENAI, each_client=True),
        "logfire-google": Logfire(GOOGLE),
        "openinference-openai": Instrumentor(OPENAI, f"{OPENINFERENCE}.openai", "OpenAIInstrumentor"),
        "openinference-google": Instrumentor(GOOGLE, f"{OPENINFERENCE}.google_genai", "GoogleGenAIInstrumentor"),
        "otel-openai": Instrumentor(OPENAI, f"{OTEL}.genai.openai", "OpenAIInstrumentor"),
        "otel-google": Instrumentor(GOOGLE, f"{OTEL}.google_genai", "GoogleGenAiSdkInstrumentor", validates=True),
        "sentry": Sentry((*OPENAI, GEMINI), "sentry_sdk.integrations.openai", "sentry_sdk.integrations.google_genai"),
        "langsmith": LangSmith((*OPENAI, GEMINI), "langsmith.wrappers", "langsmith.client"),
    },
    "earlier": {
        "otel-openai-v2": Instrumentor((CHAT,), f"{OTEL}.openai_v2", "OpenAIInstrumentor"),
        # Its `uninstrument` leaves its wrappers in place, with or without the guard.
        "openllmetry": Instrumentor(OPENAI, f"{OTEL}.openai", "OpenAIInstrumentor", stops=False),
    },
}
TRACERS = GROUPS[os.environ.get("TRACERS", "current")]
