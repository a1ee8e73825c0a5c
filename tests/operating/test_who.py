"""An event and the log say whom a repair concerns."""

import logging

import openai
import pytest
from conversations import CHAT, HOST, WIRES, connect, orphaned, send, sound, spell

import sdkguard
from sdkguard.testing import Provider, disconnect


@pytest.mark.parametrize("scope", [None, "ann"])
@pytest.mark.parametrize("wire", WIRES)
def test_an_event_has_its_scope_host_and_wire(wire, scope):
    with sdkguard.capture() as events:
        send(sdkguard.wrap(connect(Provider(), wire), scope=scope), wire, orphaned(wire))
    assert [(event.scope, event.host, event.wire) for event in events] == [(scope, HOST[wire], wire)]


def test_so_has_that_of_a_saved_body():
    [event] = sdkguard.repair({"messages": orphaned(CHAT)}, host="deepseek", scope="ann").events
    assert (event.scope, event.host, event.wire) == ("ann", "api.deepseek.com", CHAT)


def test_each_scope_is_logged_once_and_cannot_forge_a_line(caplog):
    client = sdkguard.wrap(Provider().openai())
    with caplog.at_level(logging.INFO, "sdkguard"):
        for scope in ("ann", "bob\nERROR", None) * 2:
            with sdkguard.using(scope=scope):
                send(client, CHAT, orphaned(CHAT))
    assert [message.partition(" (model ")[2] for message in caplog.messages if message.startswith("sdkguard")] == [
        "'gpt-4o', host 'api.openai.com', scope 'ann')",
        "'gpt-4o', host 'api.openai.com', scope 'bob\\nERROR')",
        "'gpt-4o', host 'api.openai.com')",
    ]


def test_a_report_is_marked_and_does_not_hide_the_repair_that_follows(caplog):
    with caplog.at_level(logging.INFO, "sdkguard"), sdkguard.capture() as events:
        for mode in ("report", "repair") * 2:
            send(sdkguard.wrap(Provider(like="ollama").openai(), mode=mode), CHAT, orphaned(CHAT))
    assert ["(mode 'report', " in message for message in caplog.messages] == [True, False]
    assert [event.mode for event in events] == ["report", "repair"] * 2
    assert ["report mode" in type(events)([event])._repr_html_() for event in events[:2]] == [True, False]


def test_every_cut_stream_is_a_warning(caplog):
    client = sdkguard.wrap(Provider([["High", disconnect(clean=True)]] * 3).openai())
    for _ in range(3):
        with pytest.raises(openai.APIConnectionError):
            send(client, CHAT, sound(CHAT), stream=True)
    assert [(record.levelname, "cut-stream" in record.message) for record in caplog.records] == [("WARNING", True)] * 3


def test_a_refusal_with_no_cure_is_logged_though_it_has_no_event(caplog):
    client = sdkguard.wrap(Provider(window=100).openai(), scope="ann")
    with caplog.at_level(logging.INFO, "sdkguard"), pytest.raises(openai.BadRequestError):
        send(client, CHAT, spell(CHAT, [("user", "word " * 500)]))
    assert caplog.messages == ["sdkguard: a refusal has no cure (model 'gpt-4o', host 'api.openai.com', scope 'ann')"]
