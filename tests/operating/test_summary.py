"""`sdkguard.summary()`, and the notes on errors: what report mode foretells is what repair mode does."""

import json
import os
from concurrent.futures import ThreadPoolExecutor

import pytest
from conversations import CHAT, GEMINI, WIRES, begin, connect, long_run, orphaned, send, sound, spell

import sdkguard
from sdkguard.testing import Provider, call, disconnect, empty, error, stream_error

ALL = "all calls"
LOOK = [{"type": "function", "function": {"name": "look", "parameters": {"type": "object"}}}]
LOSSY = [("results", ("a", "x")), ("user", "Go.")]
QUESTION = [{"role": "user", "content": "When?"}]


def figures(mode):
    return {rule: {name: n for name, n in row.items() if n} for rule, row in sdkguard.summary()[mode].items()}


def alone(rule, row):
    """The figures where one rule has acted on every call."""
    return {ALL: row, rule: row}


def notes(client, history, wire=CHAT, **more):
    """The guard's notes on the call's error; None if the call is answered."""
    try:
        send(client, wire, history, **more)
    except Exception as failure:
        return " ".join(getattr(failure, "__notes__", ()))
    return None


def guarded(script=(), host="openai", mode="report", retries=0, options=None, **provider):
    client = Provider(list(script), **provider).openai(host).with_options(max_retries=retries)
    return sdkguard.wrap(client, mode=mode, **options or {})


@pytest.mark.parametrize("stream", [False, True])
@pytest.mark.parametrize("wire", WIRES)
def test_a_refused_call_would_be_rescued_and_then_its_refusal_is_prevented(wire, stream):
    for mode, column in (("report", "rescued"), ("repair", "prevented")):
        client = sdkguard.wrap(connect(Provider(), wire), mode=mode)
        send(client, wire, sound(wire), stream=stream)
        with sdkguard.capture() as events:
            said = notes(client, orphaned(wire), wire, stream=stream)
        assert figures(mode) == {ALL: {"calls": 2, column: 1}, "result-without-call": {"calls": 1, column: 1}}
        assert [event.rule for event in events] == ["result-without-call"]  # and no guess is made up
        promise = 'sdkguard: mode="repair" would have sent a repaired request (result-without-call).'
        assert said == (promise if mode == "report" else None)


@pytest.mark.parametrize("mode", ["report", "repair"])
def test_a_working_call_is_changed_with_or_without_a_loss(mode):
    client = guarded(host="ollama", mode=mode)
    for history in (sound(CHAT), orphaned(CHAT), spell(CHAT, LOSSY * 3)):
        send(client, CHAT, history)
    row = {"changed": 2, "changed_lossy": 1}
    assert figures(mode) == {ALL: {"calls": 3, **row}, "result-without-call": {"calls": 2, **row}}


@pytest.mark.parametrize("stream", [False, True])
@pytest.mark.parametrize("wire", WIRES)
def test_an_overflow_is_rescued_with_a_loss_and_one_extra_request(wire, stream):
    for mode in ("report", "repair"):
        provider = Provider(window=1500)
        notes(sdkguard.wrap(connect(provider, wire), mode=mode), long_run(wire), wire, stream=stream)
        row = {"calls": 1, "rescued": 1, "rescued_lossy": 1}
        row |= {"extra_requests": len(provider.requests) - 1} if mode == "repair" else {}
        assert figures(mode) == alone("context-overflow", row)


def test_later_turns_of_a_cut_conversation_prevent_a_refusal_and_a_budget_only_changes():
    client = guarded(mode="repair", window=1500)
    send(client, CHAT, long_run(CHAT))
    send(client, CHAT, long_run(CHAT, 41))
    send(guarded(mode="repair", options={"max_input_tokens": 1500}), CHAT, long_run(CHAT))
    row = figures("repair")["context-overflow"]
    assert (row["rescued"], row["prevented_lossy"], row["changed_lossy"]) == (1, 1, 1)


@pytest.mark.parametrize("mode", ["report", "repair"])
@pytest.mark.parametrize(
    "refusal",
    [error(401, "Incorrect API key provided"), error(429, "Rate limit reached"), error(500, "Server error"),
     error(400, "The model `gpt-9` does not exist"), error(400, "Your input was flagged by our content filter")],
)  # fmt: skip
def test_another_error_is_not_rescued_by_a_repair_that_happens_to_be_due(mode, refusal):
    assert notes(guarded([refusal], "ollama", mode), orphaned(CHAT)) == ""
    assert figures(mode) == {ALL: {"calls": 1, "failed": 1}, "result-without-call": {"calls": 1}}


HUGE = [*long_run(CHAT, 5), {"role": "user", "content": "word " * 2000}]
PICTURE = [{"role": "user", "content": [{"type": "image_url", "image_url": {"url": "https://example.com/a.png"}}]}]
NO_IMAGES = error(400, "Invalid content type. image_url is only supported by certain models.")
INCURABLE = {
    "too large even when cut": (HUGE, {"window": 1000}),
    "too large for the budget's cut too": (HUGE, {"window": 1000, "options": {"max_input_tokens": 900}}),
    "the rule is disabled": (long_run(CHAT), {"window": 1500, "options": {"disable": ["context-overflow"]}}),
    "it needs degrade": ([*orphaned(CHAT), *PICTURE], {"script": [NO_IMAGES] * 9, "host": "ollama"}),
}


@pytest.mark.parametrize("case", INCURABLE)
def test_report_mode_promises_no_cure_where_repair_mode_has_none(case):
    history, setup = INCURABLE[case]
    said = notes(guarded(mode="report", **setup), history)
    assert said.startswith("sdkguard: ") and "repaired request" not in said
    assert notes(guarded(mode="repair", **setup), history) is not None
    for mode in ("report", "repair"):
        assert (figures(mode)[ALL].get("rescued"), figures(mode)[ALL]["stood"]) == (None, 1)


def test_a_guess_is_no_rescue_until_a_host_has_taken_it():
    history = [{"role": "developer", "content": "Be brief."}, *QUESTION]
    assert "that is a guess" in notes(guarded([error(400, "No.")]), history)
    assert figures("report") == {ALL: {"calls": 1, "guessed": 1}, "unknown-refusal": {"calls": 1, "guessed": 1}}
    assert notes(guarded([error(400, "No.")], mode="repair"), history) is None
    assert figures("repair")["unknown-refusal"] == {"calls": 1, "rescued": 1, "extra_requests": 1}
    assert figures("repair")["developer-role"] == {"calls": 1, "rescued": 1}


def test_guesses_that_fail_cost_requests_and_the_refusal_stands():
    provider = Provider([error(400, "No.")] * 9)
    notes(sdkguard.wrap(provider.openai()), [{"role": "developer", "content": "Be brief."}, *QUESTION])
    row = {"calls": 1, "stood": 1, "extra_requests": len(provider.requests) - 1}
    assert figures("repair") == alone("unknown-refusal", row)


def test_a_dropped_signature_is_the_rule_that_gets_the_credit():
    model = "gemini-3-flash-preview"
    for mode, column in (("report", "rescued"), ("repair", "prevented")):
        client = sdkguard.wrap(Provider([call("look")]).google(), mode=mode)
        history = spell(GEMINI, [("user", "When?")])
        made = send(client, GEMINI, history, model=model).function_calls[0]
        history += [
            {"role": "model", "parts": [{"function_call": made}]},
            {"role": "user", "parts": [{"function_response": {"id": made.id, "name": "look", "response": {}}}]},
        ]
        notes(client, history, GEMINI, model=model)
        assert figures(mode) == {ALL: {"calls": 2, column: 1}, "dropped-state": {"calls": 1, column: 1}}


@pytest.mark.parametrize(
    ("reply", "rule"),
    [
        (empty(), "empty-reply"),
        (disconnect(), "dropped-connection"),
        (stream_error("Overloaded"), "error-in-reply"),
        (disconnect(clean=True), "dropped-connection"),
    ],
)
def test_a_failed_reply_is_rescued_by_asking_again(reply, rule, monkeypatch):
    monkeypatch.setattr("openai._base_client.BaseClient._calculate_retry_timeout", lambda *_: 0)
    for mode, extra in (("report", {}), ("repair", {"extra_requests": 1})):
        notes(guarded([reply], mode=mode, retries=1), QUESTION, stream=True)
        row = {"calls": 1, "rescued": 1, **extra}
        assert figures(mode) == alone(rule, row)


@pytest.mark.parametrize("mode", ["report", "repair"])
def test_a_stream_that_fails_after_its_output_is_no_working_call(mode):
    notes(guarded([["High water", stream_error("Overloaded")]], mode=mode), QUESTION, stream=True)
    assert figures(mode) == alone("error-in-reply", {"calls": 1, "failed": 1})


@pytest.mark.parametrize("stream", [False, True])
@pytest.mark.parametrize("mode", ["report", "repair"])
def test_a_cured_reply_is_a_change(mode, stream):
    send(guarded([call("look").as_text()], "llama.cpp", mode), CHAT, QUESTION, tools=LOOK, stream=stream)
    assert figures(mode) == alone("call-as-text", {"calls": 1, "changed": 1})


@pytest.mark.parametrize("mode", ["report", "repair"])
def test_a_cut_stream_is_a_call_in_which_the_guard_raises(mode):
    said = notes(guarded([["High water", disconnect(clean=True)]], mode=mode), QUESTION, stream=True)
    assert (said is None, figures(mode)) == (mode == "report", alone("cut-stream", {"calls": 1, "raised": 1}))


@pytest.mark.parametrize("text", ["Something went wrong.", "Invalid value for 'temperature': must be <= 2"])
def test_an_unknown_error_is_not_put_down_to_a_defect_that_the_host_may_well_take(text):
    assert "nothing shows that this error is about them" in notes(guarded([error(400, text)], "ollama"), orphaned(CHAT))
    assert figures("report") == alone("result-without-call", {"calls": 1, "guessed": 1})


def test_a_stream_is_counted_though_it_is_left_open():
    stream = begin(guarded(["High water is at six."], "ollama", "repair"), CHAT, orphaned(CHAT), stream=True)
    next(stream)
    assert figures("repair")[ALL] == {"calls": 1, "changed": 1}
    stream.close()


def test_raise_mode_counts_the_calls_that_it_stops():
    notes(guarded(mode="raise"), orphaned(CHAT))
    assert figures("raise") == alone("result-without-call", {"calls": 1, "raised": 1})


def test_what_the_sdk_itself_refuses_is_one_rescued_call():
    part = {"function_response": {"id": "c1", "name": "look", "response": "06:42"}}
    history = [*sound(GEMINI)[:2], {"role": "user", "parts": [part]}]
    for mode in ("report", "repair"):
        with sdkguard.capture() as events:
            notes(sdkguard.wrap(Provider().google(), mode=mode, scope="ann"), history, GEMINI)
        assert figures(mode) == alone("result-not-object", {"calls": 1, "rescued": 1})
        assert {(e.scope, e.host, e.wire) for e in events} == {("ann", "generativelanguage.googleapis.com", GEMINI)}


def tide() -> str:
    """Look up high water."""
    return "06:42"


def test_hidden_rounds_and_automatic_function_calls_are_one_call_and_no_change():
    send(guarded([call("tide"), "Six."], mode="repair", options={"tools": [tide]}), CHAT, QUESTION)
    send(sdkguard.wrap(Provider([call("tide"), "Six."]).google()), GEMINI, "When?", config={"tools": [tide]})
    assert figures("repair") == {ALL: {"calls": 2}, "hidden-tool": {"calls": 1}}


@pytest.mark.parametrize("is_hidden", [True, False])
def test_a_rescue_in_a_later_round_is_no_change(is_hidden):
    def log() -> str:
        """Read the log."""
        return "calm sea " * 3000

    client = sdkguard.wrap(Provider([call("log"), "Calm."], window=1500).google(), tools=[log] * is_hidden)
    send(client, GEMINI, "When?", config={"tools": [] if is_hidden else [log]})
    row = figures("repair")["context-overflow"]
    assert row.pop("extra_requests") and row == {"calls": 1, "rescued": 1, "rescued_lossy": 1}


def test_nothing_is_counted_or_noted_without_a_guarded_call(monkeypatch):
    sdkguard.repair({"messages": orphaned(CHAT)})
    notes(Provider().openai(), orphaned(CHAT))
    monkeypatch.setenv("SDKGUARD", "off")
    client = guarded(window=1500, options={"rules": [sdkguard.required(lambda request: None)]})
    assert notes(client, long_run(CHAT)) == ""
    assert (sdkguard.summary(), str(sdkguard.summary())) == ({}, "No guarded calls.")


def test_the_table_and_its_json():
    client = guarded(window=1500)
    for history in (sound(CHAT), orphaned(CHAT), orphaned(CHAT), long_run(CHAT)):
        notes(client, history)
    summary = sdkguard.summary()
    notes(client, orphaned(CHAT))
    assert str(summary).splitlines() == [
        "report mode          calls  would rescue  (lossy)  would change  (lossy)  no cure",
        "all calls                4             3        1             0        0        0",
        "result-without-call      2             2        0             0        0        0",
        "context-overflow         1             1        1             0        0        0",
        "Nothing was changed. Only repair mode shows whether the host takes a repaired request.",
    ]
    assert json.loads(json.dumps(summary)) == summary


def test_threads_lose_no_count():
    client = guarded(host="ollama")
    with ThreadPoolExecutor(8) as threads:
        list(threads.map(lambda _: send(client, CHAT, orphaned(CHAT)), range(64)))
    assert figures("report")[ALL] == {"calls": 64, "changed": 64}


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
@pytest.mark.filterwarnings("ignore::DeprecationWarning")
def test_a_forked_worker_counts_from_nothing():
    send(guarded(), CHAT, QUESTION)
    if (child := os.fork()) == 0:
        os._exit(len(sdkguard.summary()))
    assert (os.waitpid(child, 0)[1], len(sdkguard.summary())) == (0, 1)
