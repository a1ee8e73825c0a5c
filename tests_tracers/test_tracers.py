"""The guard and a real tracer, set up in either order. The measure is what the tracer records of a bare call."""

import asyncio
import importlib
import itertools
import logging
import os
import warnings
from unittest import mock

import pytest
from conversations import CHAT, GEMINI, INTERACTIONS, RESPONSES, begin, connect, orphaned, send, sound, spell, text_of
from tracers import TRACERS

import sdkguard
from sdkguard.testing import Provider, call, error

ANSWER = "Sixish."
HIDDEN = "Waxing gibbous."


def moon() -> str:
    """The phase of the moon."""
    return HIDDEN


def question(wire):
    return spell(wire, [("user", "When is high water?")])


def model(request):
    """Asks for the hidden tool where there is one, so that a guarded call takes more than one request."""
    if any("Refuse." in text for text in request.texts):
        return error(401, "Incorrect API key provided.")
    return call("moon") if request.tools and HIDDEN not in str(request.results[-1:]) else ANSWER


@pytest.fixture(scope="session", autouse=True)
def loaded():
    """The SDKs build their types on first use. Bare calls do that here, once for all the forks."""
    for wire in {wire for tracer in TRACERS.values() for wire in tracer.wires}:
        for stream in (False, True):
            send(connect(Provider(), wire), wire, question(wire), stream=stream)
    for tracer in TRACERS.values():
        tracer.load()
    for module in ("api", "sdks.openai.seam", "sdks.google.methods", "sdks.google.interactions"):
        importlib.import_module(f"sdkguard.{module}")  # which patches nothing


class App:
    """A client for each wire, sync and async, with the tracer and the guard set up in the given order."""

    def __init__(self, tracer, first):
        self.tracer, self.provider, self.complaints = tracer, Provider(model), []
        self.clients = {
            (wire, aio): connect(self.provider, wire, aio=aio) for wire in tracer.wires for aio in (False, True)
        }
        handler = logging.Handler(logging.WARNING)
        handler.emit = lambda record: self.complaints.append(f"{record.name}: {record.msg}")
        logging.getLogger().addHandler(handler)
        warnings.filterwarnings("error", "sdkguard")
        steps = [lambda: tracer.start(list(self.clients.values())), self.wrap]
        for step in steps if first == "tracer" else reversed(steps):
            step()

    def wrap(self):
        for client in self.clients.values():
            sdkguard.wrap(client, tools=[moon])

    def install_instead(self):
        for client in self.clients.values():
            sdkguard.unwrap(client)
        sdkguard.install(tools=[moon])

    def calls(self):
        for ((wire, aio), client), stream in itertools.product(self.clients.items(), (False, True)):
            yield client, wire, {"aio": aio, "stream": stream}

    def traced(self, client, wire, history, how):
        """The answer or the type of the error, each record's name and whether it has the answer, and log complaints."""
        self.complaints.clear()
        with self.tracer.around():
            try:
                outcome = text_of(wire, send(client, wire, history, **how))
            except Exception as raised:
                outcome = type(raised), getattr(raised, "status_code", None) or getattr(raised, "code", str(raised))
        return outcome, [(name, ANSWER in data) for name, data in self.tracer.take()], list(self.complaints)

    def bare(self, *arguments):
        with mock.patch.dict(os.environ, SDKGUARD="off"):
            return self.traced(*arguments)

    def check_repair(self, client, wire, how):
        """Returns what the tracer recorded."""
        bare = self.bare(client, wire, question(wire), how)
        sent = len(self.provider.requests)
        with sdkguard.capture() as events:
            guarded = self.traced(client, wire, orphaned(wire), how)
        assert guarded == bare, (wire, how)
        assert guarded[0] == ANSWER, (wire, how)
        assert {event.rule for event in events} == {"result-without-call", "hidden-tool"}, (wire, how)
        assert [request.status for request in self.provider.requests[sent:]] == [200, 200], (wire, how)
        return guarded[1]

    def check_refusal(self, client, wire, how):
        history = spell(wire, [("user", "Refuse.")])
        guarded = self.traced(client, wire, history, how)
        assert guarded == self.bare(client, wire, history, how), (wire, how)
        assert guarded[0][1] == 401, (wire, how)

    def check_google_arguments(self):
        """What the guard does above the request: it cures arguments, and takes options along with a stream."""
        client = self.clients[GEMINI, False]
        history = sound(GEMINI)
        history[2]["parts"][0]["functionResponse"]["response"] = "no object, which the SDK itself refuses"
        for each, wire, how in self.calls():
            if wire == GEMINI:
                outcome, records, _ = self.traced(each, wire, history, how)
                bare = self.bare(each, wire, question(wire), how)
                # OpenTelemetry validates the arguments itself, and may have a span for the attempt that it refused.
                assert (outcome, records[-1:] if self.tracer.validates else records) == (ANSWER, bare[1]), how
        with sdkguard.capture() as events:
            stream = begin(client, GEMINI, orphaned(GEMINI), stream=True)
        assert text_of(GEMINI, list(stream)) == ANSWER

        async def open_then_read():
            with sdkguard.capture() as events:
                stream = await begin(client, GEMINI, orphaned(GEMINI), stream=True, aio=True)
            assert text_of(GEMINI, [chunk async for chunk in stream]) == ANSWER
            return events

        for seen in (events, asyncio.run(open_then_read())):
            assert "result-without-call" in [event.rule for event in seen]
        self.tracer.take()


@pytest.mark.parametrize("first", ["tracer", "sdkguard"])
@pytest.mark.parametrize("name", TRACERS)
def test_a_guarded_call_is_repaired_and_traced_like_a_bare_one(in_a_new_process, name, first):
    @in_a_new_process
    def _():
        tracer = TRACERS[name]
        app = App(tracer, first)
        for client, wire, how in app.calls():
            records = app.check_repair(client, wire, how)
            # OpenTelemetry leaves the text of an Interactions stream out of its span, with or without the guard.
            assert records if wire == INTERACTIONS else any(has_answer for _, has_answer in records), (wire, how)
            app.check_refusal(client, wire, how)
            if wire in (CHAT, RESPONSES):
                records = app.check_repair(client.with_options(timeout=30), wire, how)
                assert bool(records) == tracer.follows_copies, (wire, how)
        if GEMINI in tracer.wires:
            app.check_google_arguments()

        app.install_instead()
        for client, wire, how in app.calls():
            assert app.check_repair(client, wire, how), (wire, how)

        if tracer.stop:
            tracer.stop()
            if GEMINI in tracer.wires:
                app.check_google_arguments()
            for client, wire, how in app.calls():
                assert app.check_repair(client, wire, how) == [], (wire, how)
