"""The hooks that IPython calls. tests_frameworks/test_kernel.py runs them in a real kernel."""

from conversations import CHAT, orphaned

import sdkguard
from sdkguard.testing import Provider


def outcome():
    """The events of a broken request from a new client, and whether it was repaired."""
    provider = Provider(accept=["result-without-call"])
    with sdkguard.capture() as events:
        provider.openai().chat.completions.create(model="gpt-4o", messages=orphaned(CHAT))
    return len(events), provider.requests[0].body["messages"] != orphaned(CHAT)


def test_loading_guards_every_client_once_until_unloading():
    sdkguard.load_ipython_extension(None)
    sdkguard.load_ipython_extension(None)
    assert outcome() == (1, True)
    sdkguard.unload_ipython_extension(None)
    assert outcome() == (0, False)


def test_the_users_own_install_outlasts_loading_and_unloading():
    sdkguard.install(mode="report")
    sdkguard.load_ipython_extension(None)
    assert outcome() == (1, False)
    sdkguard.unload_ipython_extension(None)
    assert outcome() == (1, False)
