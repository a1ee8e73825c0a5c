"""An event and the log say whom a repair concerns."""

import logging

import pytest
from conversations import CHAT, HOST, WIRES, connect, orphaned, send

import sdkguard
from sdkguard.testing import Provider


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
