"""Errors about sizes, in any wording: what is an overflow, what is the output cap's fault, and what is neither."""

import time
from contextlib import suppress

import openai
import pytest
from context.app import GAP, App, capped, prose, talk, work
from conversations import CHAT, RESPONSES
from refusals.size_wordings import ARRAY, CAPS, OTHERS, OVERFLOWS, TPM

from sdkguard.flow import recover
from sdkguard.rules.overflow import read_overflow
from sdkguard.rules.reference import OVERFLOW_WORDINGS
from sdkguard.rules.refusal import read_refusal
from sdkguard.testing import error

SHORT, LONG = [*talk(6), ("user", "And now?")], [*talk(40), ("user", "And now?")]
# These name the cap and give no limit for it, so a guess leaves it out, as it would any other parameter.
CAP_LEFT_OUT = ("`max_tokens` must be greater", "max_tokens: must be positive", "The thinking budget (30000)")
UNCOUNTED = "This request would exceed the rate limit for your organization of 2,000 input tokens per minute."


def short_id(value):
    return ascii(value)[:50]


def refused_once(wording, cap, status=400):
    app = App(CHAT, SHORT, window=None)
    app.provider.script = [
        error(status, body=wording if isinstance(wording, dict) else {"error": {"message": wording}})
    ]
    with suppress(openai.APIStatusError):
        app.send(**(capped(CHAT, cap) if cap else {}))
    return app


def host(refuse, turns, wire=CHAT, status=400):
    """`refuse` gets a request's tokens and output cap, and gives the error's message if there is one."""

    def model(request):
        message = refuse(request.input_tokens, request.body.get("max_tokens", 0))
        return error(status, message) if message else "ok"

    return App(wire, turns, model=model, window=None)


def caps(app):
    return [exchange.body.get("max_tokens") for exchange in app.provider.requests]


@pytest.mark.parametrize(("wording", "cap", "overflow"), OVERFLOWS, ids=short_id)
def test_an_overflow_is_read_and_the_next_request_is_smaller(wording, cap, overflow, monkeypatch):
    readings = []

    def read(refusal, request, estimate):
        readings.append(read_overflow(refusal, request, estimate))
        return readings[-1]

    monkeypatch.setattr(recover, "read_overflow", read)
    app = refused_once(wording, cap)
    assert readings == [overflow]
    assert len(app.sent) < len(app.history) or caps(app)[-1] < cap


@pytest.mark.parametrize(("wording", "cap", "allowed"), CAPS, ids=short_id)
def test_a_limit_on_output_changes_only_the_cap(wording, cap, allowed):
    app = refused_once(wording, cap)
    assert (caps(app), app.sent) == ([cap, allowed], app.history)


@pytest.mark.parametrize("wording", OTHERS, ids=short_id)
def test_other_errors_cost_neither_history_nor_output(wording):
    app = refused_once(wording, 9000)
    assert app.sent == app.history
    assert set(caps(app)) == ({9000, None} if wording.startswith(CAP_LEFT_OUT) else {9000})


def test_a_cap_that_was_reached_stays():
    app = refused_once("The reply is unfinished, since max_tokens was reached.", 9000)
    assert caps(app) == [9000]


@pytest.mark.parametrize("wording", OVERFLOW_WORDINGS, ids=short_id)
def test_the_wordings_in_the_reference_are_read_rightly(wording):
    numbers = {"limit": 8192, "prompt": 9001, "output": 500}
    overflow = read_overflow(read_refusal(400, wording.format(**numbers)))
    stated = {name: number for name, number in numbers.items() if f"{{{name}}}" in wording}
    assert overflow
    assert {name: getattr(overflow, name) for name in numbers if getattr(overflow, name)} == stated


@pytest.mark.parametrize("message", ["The image is too large", "Rate limit exceeded", f"{TPM}Limit 0, Requested 900"])
def test_a_413_about_something_else_costs_no_history(message):
    app = refused_once(message, None, 413)
    assert app.sent == app.history


def test_a_cap_above_the_window_gives_way_though_the_history_nearly_fills_it():
    def refuse(tokens, cap):
        return tokens + cap > 8192 and f"max_tokens={cap} cannot be greater than max_model_len=8192."

    app = host(refuse, [*talk(46), ("user", "And now?")])
    assert app.send(max_tokens=16000) == "ok"
    assert app.sent == app.history
    assert app.seen[-1].input_tokens > 0.7 * 8192


@pytest.mark.parametrize(
    ("wording", "limit", "others_cap"),
    [
        ("max_tokens is over the limit of {}", 4096, 4096),
        ("max_tokens must be at most {}", 3173, 9000),
        ("max_tokens exceeds the remaining context of {} tokens", 4096, 9000),
    ],
)
def test_only_a_limit_that_holds_for_every_prompt_is_shared(wording, limit, others_cap):
    app = host(lambda tokens, cap: tokens > 100 and cap > limit and wording.format(limit), SHORT)
    app.send(max_tokens=9000)
    app.send([("user", "Hello")], max_tokens=9000)
    assert caps(app) == [9000, limit, others_cap]


@pytest.mark.parametrize("status", [413, 429])
def test_a_request_above_a_minutes_tokens_is_cut_once(status):
    app = host(lambda tokens, cap: tokens > 2000 and f"{TPM}Limit 2000, Requested {tokens}.", LONG, status=status)
    assert [app.ask(), app.ask("And then?")] == ["ok", "ok"]
    assert len(app.provider.requests) == 3
    assert GAP in app.view


def test_the_cap_gives_way_where_it_counts_toward_a_minutes_tokens():
    app = host(lambda tokens, cap: tokens + cap > 6000 and f"{TPM}Limit 6000, Requested {tokens + cap}.", SHORT)
    assert app.send(max_tokens=8000) == "ok"
    assert (app.sent, len(caps(app))) == (app.history, 2)


def test_a_minutes_limit_is_no_window_for_other_conversations():
    app = host(lambda tokens, cap: tokens > 3000 and f"{TPM}Limit 3000, Requested {tokens}.", LONG, status=429)
    app.guard(compress=True)
    app.send()
    app.model, other = lambda request: "ok", [*talk(30, "other"), ("user", "And now?")]
    app.send(other)
    assert app.seen[-1].texts == [text for _, text in other]


def test_a_limit_with_no_count_is_met_if_the_request_is_plainly_above_it():
    app = host(lambda tokens, cap: tokens > 2000 and UNCOUNTED, LONG, status=429)
    assert app.send() == "ok"
    assert GAP in app.view


@pytest.mark.parametrize("is_cached", [False, True])
def test_a_limit_with_no_count_stands_if_the_request_may_fit(is_cached):
    app = host(lambda tokens, cap: UNCOUNTED, LONG if is_cached else SHORT, status=429)
    if is_cached:
        app.history[0]["content"] = [{"type": "text", "text": "Hello", "cache_control": {"type": "ephemeral"}}]
    with pytest.raises(openai.RateLimitError):
        app.send()
    assert len(app.provider.requests) == 1


@pytest.mark.parametrize("wire", [CHAT, RESPONSES])
def test_too_many_items_are_cured_by_one_cut_whatever_their_sizes(wire):
    key = "messages" if wire == CHAT else "input"

    def model(request):
        count = len(request.body[key])
        return error(400, f"Invalid '{key}': {ARRAY} 40, but got an array with length {count}") if count > 40 else "ok"

    log = [("calls", "log"), ("results", ("log", prose("log", 3000)))]
    app = App(wire, [("user", "Survey."), *log, *work(30)], model=model, window=None)
    assert app.send() == "ok"
    assert len(app.provider.requests) == 2
    assert len(app.sent) > 10


@pytest.mark.parametrize("piece", ["1,", "9 ", "max ", "tokens ", "exceeds 5\n", "messages.1", "超过", "a" * 9 + "_"])
def test_a_long_error_is_read_quickly(piece):
    start = time.process_time()
    read_overflow(read_refusal(400, "prompt too long " + piece * 8000))
    assert time.process_time() - start < 1
