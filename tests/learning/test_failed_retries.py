"""When a repaired request fails too, the caller can still see why there was one."""

import traceback

import openai
import pytest
from conversations import CHAT, GEMINI, INTERACTIONS, WIRES, connect, long_run, send

import sdkguard
from sdkguard.testing import Provider, error, stream_error

REFUSAL = "prompt is too long: 3000 tokens > 2000 maximum"


def refused_then_unreachable(wire, first):
    waiting = [first]

    def host(request):
        if waiting:
            return waiting.pop()
        raise ConnectionResetError("the line is down")

    return sdkguard.wrap(connect(Provider(host), wire))


def shown(raised):
    return "".join(traceback.format_exception(raised.value))


@pytest.mark.parametrize("wire", WIRES)
@pytest.mark.parametrize("stream", [False, True])
def test_the_traceback_of_a_retry_that_cannot_be_sent_shows_the_refusal(wire, stream):
    with pytest.raises(Exception) as raised:
        send(refused_then_unreachable(wire, error(400, REFUSAL)), wire, long_run(wire), stream=stream)
    assert REFUSAL in shown(raised) and "the line is down" in shown(raised)
    assert "refused the original with status 400" in shown(raised)
    if wire not in (GEMINI, INTERACTIONS):
        assert REFUSAL not in "".join(raised.value.__notes__)


def test_a_refusal_inside_a_stream_leaves_a_note():
    with pytest.raises(Exception) as raised:
        send(refused_then_unreachable(CHAT, stream_error(REFUSAL, status=400)), CHAT, long_run(CHAT), stream=True)
    assert "refused the original inside its reply" in shown(raised)


def test_a_retry_that_meets_a_rate_limit_keeps_both_errors_and_the_applications_own():
    client = sdkguard.wrap(Provider([error(400, REFUSAL), error(429, "Slow down.")]).openai())
    with pytest.raises(openai.RateLimitError) as raised:
        try:
            raise KeyError("the application's")
        except KeyError as own:
            handled = own
            send(client, CHAT, long_run(CHAT))
    assert REFUSAL in shown(raised)
    assert handled.__context__ is None


def test_a_repair_whose_reply_failed_teaches_nothing():
    refusal = error(400, "Unsupported parameter: 'seed' is not supported with this model.", param="seed")
    provider = Provider([refusal, stream_error("The server had an error."), "Six."])
    client = sdkguard.wrap(provider.openai())
    with pytest.raises(openai.APIError, match="had an error"):
        send(client, CHAT, long_run(CHAT, 1), stream=True, seed=1)
    send(client, CHAT, long_run(CHAT, 1), stream=True, seed=1)
    assert ["seed" in request.body for request in provider.requests] == [True, False, True]


def test_hidden_tools_are_offered_again_after_a_passing_fault():
    def tide() -> str:
        """Look up high water."""

    provider = Provider([error(500, "The tool parser crashed."), "Six.", "Seven."])
    client = sdkguard.wrap(provider.openai(), tools=[tide])
    for _ in range(2):
        send(client, CHAT, long_run(CHAT, 1))
    assert ["tools" in request.body for request in provider.requests] == [True, False, True]
