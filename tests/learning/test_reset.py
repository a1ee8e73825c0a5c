"""`sdkguard.reset()`, with which one test of a user's does not teach the next."""

import pytest
from context.app import talk
from conversations import CHAT, send, spell
from rules import shapes as s

import sdkguard
from sdkguard.state.stores import MemoryStore
from sdkguard.testing import Provider, error

LONG = spell(CHAT, [*talk(30), ("user", "And now?")])


def taught(**options):
    provider = Provider([error(400, "Unknown parameter: 'top_p'.")], window=2000)
    client = sdkguard.wrap(provider.openai(), **options)
    send(client, CHAT, LONG, top_p=0.5)
    provider.window = None
    return provider, client


def remembers(provider, client):
    send(client, CHAT, LONG, top_p=0.5)
    body = provider.requests[-1].body
    return body["messages"] != LONG, "top_p" not in body


@pytest.mark.parametrize("options", [{}, {"store": None}])
def test_cuts_and_lessons_are_forgotten_and_the_client_stays_guarded(options):
    provider, client = taught(**options)
    assert remembers(provider, client) == (True, True)
    sdkguard.reset()
    assert remembers(provider, client) == (False, False)
    send(client, CHAT, [s.user(), s.calling()])


def test_a_store_of_the_users_own_is_left_alone():
    provider, client = taught(store=MemoryStore())
    sdkguard.reset()
    assert remembers(provider, client) == (True, True)


def test_an_event_is_logged_again(caplog):
    for _ in range(2):
        sdkguard.reset()
        taught()
    assert sum("left out top_p" in record.getMessage() for record in caplog.records) == 2


def test_the_fixture_resets(request):
    provider, client = taught()
    request.getfixturevalue("sdkguard_provider")
    assert remembers(provider, client) == (False, False)
