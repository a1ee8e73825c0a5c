"""An overflow without numbers says something about one conversation only."""

import pytest
from conversations import CHAT, long_run, send, spell

import sdkguard
from sdkguard.testing import Provider, error

OTHER = spell(CHAT, [("user", "Survey the moorings.")]) + long_run(CHAT)[1:]


@pytest.mark.parametrize(
    ("scope", "history", "is_cut"),
    [("ann", long_run(CHAT), True), ("bob", long_run(CHAT), False), ("ann", OTHER, False)],
    ids=["the same conversation", "another scope", "another opening"],
)
def test_a_guessed_window_cuts_no_other_conversation(scope, history, is_cut):
    provider = Provider([error(400, "Your input exceeds the context window.", code="context_length_exceeded")])
    client = provider.openai()
    send(sdkguard.wrap(client, scope="ann"), CHAT, long_run(CHAT, 10))
    send(sdkguard.wrap(client, scope=scope), CHAT, history)
    assert [request.status for request in provider.requests] == [400, 200, 200]
    assert (provider.requests[-1].body["messages"] != history) == is_cut
