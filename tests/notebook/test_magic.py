"""`%sdkguard`, called as IPython calls it. tests_frameworks/test_kernel.py runs it in a real kernel."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from conversations import CHAT, GEMINI, WIRES, connect, orphaned, send, sound

import sdkguard
from sdkguard.api.ipython import last_events
from sdkguard.testing import Provider, call


@pytest.fixture(autouse=True)
def loaded():
    sdkguard.load_ipython_extension(None)
    yield
    sdkguard.unload_ipython_extension(None)


@pytest.mark.parametrize("wire", WIRES)
def test_it_shows_the_last_call_as_it_was_without_sending_it_again(wire):
    provider, history, seen = Provider(), orphaned(wire), []
    client = sdkguard.wrap(connect(provider, wire), on_event=seen.append)
    with ThreadPoolExecutor() as thread:
        thread.submit(send, client, wire, history, stream=True).result()
    history.clear()
    page = last_events("")._repr_html_()
    assert all(text in page for text in ("result-without-call", "When is high water?", "added"))
    assert (len(provider.requests), [event.before for event in seen]) == (1, [None])


def test_a_call_that_failed_is_shown_too():
    with pytest.raises(sdkguard.InvalidConversation):
        send(sdkguard.wrap(Provider().openai(), mode="raise"), CHAT, orphaned(CHAT))
    [event] = last_events("")
    assert (len(event.before["messages"]), len(event.after["messages"])) == (2, 3)


def test_an_earlier_calls_events_never_pass_for_the_last_ones(capsys):
    client = Provider().openai()
    for history in (orphaned, sound, sound):
        send(client, CHAT, history(CHAT))
    sdkguard.repair({"messages": orphaned(CHAT)})
    assert (last_events(""), "%sdkguard 3 shows them" in capsys.readouterr().out) == ([], True)
    assert [len(last_events(calls)) for calls in ("2", " 3 ", "20")] == [0, 1, 1]


def test_automatic_function_calls_are_one_call():
    def tide() -> str:
        return "06:42"

    send(Provider([call("tide"), "Six."]).google(), GEMINI, orphaned(GEMINI), config={"tools": [tide]})
    assert last_events("") == last_events("5") != []


def test_only_the_latest_calls_are_kept_and_only_while_loaded(capsys):
    client = sdkguard.wrap(Provider().openai())
    for _ in range(25):
        send(client, CHAT, orphaned(CHAT))
    assert len(last_events("20")) == len(sdkguard.events.recent.calls) == 20
    sdkguard.unload_ipython_extension(None)
    send(client, CHAT, orphaned(CHAT))
    assert (last_events(""), "no call" in capsys.readouterr().out) == (None, True)


@pytest.mark.parametrize("line", ["0", "21", "all", "-1", "²"])
def test_anything_else_gets_the_usage(capsys, line):
    assert (last_events(line), "%sdkguard N" in capsys.readouterr().out) == (None, True)
