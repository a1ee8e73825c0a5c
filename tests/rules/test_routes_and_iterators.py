"""Lessons behind a gateway's routing, and a history that fails while it is read."""

import json

import pytest
from conversations import CHAT, RESPONSES, connect
from rules.builders import ask, asks, image, png, refusing, says, tool, with_tools

import sdkguard
from sdkguard.testing import Provider

PICTURED = {"messages": [asks(CHAT, "Look.", image(CHAT, png("chart"))), says(CHAT, "Yes."), asks(CHAT, "And?")]}


@pytest.mark.parametrize(
    ("wording", "body", "sign"),
    [("image input", PICTURED, "image_url"), ("tool use", with_tools(CHAT, tool()), "Tide table")],
)
def test_what_one_upstream_refuses_is_remembered_for_that_route_alone(wording, body, sign):
    pinned = {"provider": {"only": ["x"], "allow_fallbacks": False}}
    reordered = {"provider": {"allow_fallbacks": False, "only": ["x"]}}
    provider, client = refusing(
        CHAT,
        f"No endpoints found that support {wording}",
        lambda sent: sent.get("provider") == pinned["provider"] and sign in json.dumps(sent),
        degrade=True,
    )
    for routing in (pinned, {}, {"provider": {"only": ["y"]}}, reordered):
        ask(client, CHAT, body, extra_body=routing)
    assert [each.status for each in provider.requests] == [400, 200, 200, 200, 200]
    assert [sign in json.dumps(each.body) for each in provider.requests] == [True, False, True, True, False]


def test_a_generator_that_raises_gives_the_caller_its_own_exception(failing_open):
    def history():
        yield {"role": "user", "content": "When is high water?"}
        raise KeyError("mine")

    provider = Provider()
    client = sdkguard.wrap(connect(provider, RESPONSES))
    with sdkguard.capture() as events, pytest.raises(KeyError, match="mine"):
        client.responses.create(model="m", input=history())
    assert (list(events), provider.requests) == ([], [])
