"""The loop: the caller sees one reply, however many rounds it took."""

import asyncio
import json
import time
from itertools import pairwise

import pytest
from conversations import CHAT, GEMINI, INTERACTIONS, KEY, RESPONSES, connect, send, spell, text_of
from google.genai import errors
from hidden.app import (
    COMPATIBLE,
    DEEPSEEK,
    GPT,
    NATIVE,
    OPENROUTER,
    REASONER,
    STEPS,
    WIRES,
    App,
    Target,
    Vault,
    dump,
    each,
    errors_of,
    hiding,
    sync_and_async,
    whole_and_streamed,
)

import sdkguard
from sdkguard.testing import Provider, call, cut_off, error, stream_error, think

READ, X = call("read", key="a"), call("look", key="x")
STOP = {CHAT: "stop", RESPONSES: "completed", GEMINI: "STOP", INTERACTIONS: "completed"}
PLAIN_RESPONSES = Target(RESPONSES, "openai", "gpt-4o")


@each(*WIRES)
@whole_and_streamed
@sync_and_async
def test_hidden_rounds_are_one_reply_with_the_last_input_and_the_summed_output(target, stream, aio):
    app = hiding(target, [["One. ", READ], ["Two. ", call("read", key="b")], "Three."], stream=stream, aio=aio)
    reply = app.say("Check.")
    billed = [(exchange.input_tokens, exchange.output_tokens) for exchange in app.provider.requests]
    given, made = billed[2][0], sum(output for _, output in billed)
    assert (reply.text, reply.calls, reply.finish) == ("One. Two. Three.", [], STOP[target.wire])
    assert reply.usage == (given, made, given + made)
    assert app.sent_results() == ["SECRET-a", "SECRET-b"]
    assert '"read"' not in json.dumps(reply.chunks) and "SECRET" not in json.dumps(reply.chunks)
    assert app.messages("hidden-tool") == [
        "declared the hidden tools read",
        "round 1 was billed {} input and {} output tokens".format(*billed[0]),
        "round 1, call 1: read ran",
        "replayed this call's hidden rounds",
        "round 2 was billed {} input and {} output tokens".format(*billed[1]),
        "round 2, call 1: read ran",
        "round 3 was billed {} input and {} output tokens".format(*billed[2]),
    ]
    assert all(exchange.closed for exchange in app.provider.requests)


@each(*WIRES)
@whole_and_streamed
@sync_and_async
def test_a_mixed_round_runs_the_hidden_calls_and_delivers_the_others(target, stream, aio):
    app = hiding(target, [READ, [call("read", key="b"), X], "Done."], stream=stream, aio=aio)
    reply = app.say("Check.")
    assert [(call.name, call.args) for call in reply.calls] == [("look", {"key": "x"})]
    assert (len(app.provider.requests), app.vault.asked) == (2, ["a", "b"])
    assert app.answer(reply.calls).text == "Done."
    assert (app.sent_results(), app.vault.asked) == (["SECRET-a", "SECRET-b", "found"], ["a", "b"])


@each(*WIRES, OPENROUTER, DEEPSEEK)
@whole_and_streamed
def test_each_later_request_extends_what_the_host_last_saw(target, stream):
    script = [[think("Hm."), "One. ", READ], "Two.", [call("read", key="b"), X], "Three."]
    app = hiding(target, script, stream=stream)
    app.say("Check.")
    app.answer(app.say("More.").calls)
    app.say("Thanks.")
    histories = [app.sent(at) for at in range(5)]
    for earlier, later in pairwise(histories):
        assert later[: len(earlier)] == earlier
    assert (app.sent_results(), app.refusals) == (["SECRET-a", "SECRET-b", "found"], [])
    assert json.dumps(app.sent()).count("One. ") == 1


@each(*WIRES)
@whole_and_streamed
def test_after_eight_rounds_the_model_is_asked_with_tool_use_off(target, stream):
    offs = []

    def model(request):
        offs.append(request.tools_off)
        return "Enough." if request.tools_off else call("read", key=str(len(offs)))

    app = hiding(target, model, stream=stream)
    reply = app.say("Check.")
    assert (reply.text, reply.finish, offs) == ("Enough.", STOP[target.wire], [False] * 8 + [True])
    assert app.vault.asked == list("12345678")
    assert "'none'" not in str(reply.chunks)  # Responses echoes tool_choice


@each(*WIRES)
def test_a_call_past_the_limit_is_not_run(target):
    keys = iter(range(9))
    app = hiding(target, lambda _: call("read", key=str(next(keys))))
    reply = app.say("Check.")
    assert (reply.text, reply.calls, reply.finish) == ("", [], STOP[target.wire])
    assert (len(app.provider.requests), len(app.vault.asked)) == (9, 8)
    assert [e.message for e in app.events if e.lossy] == [
        "left out a hidden call that was cut off or past the round limit"
    ]


@each(*WIRES)
@whole_and_streamed
def test_no_call_of_a_round_that_was_cut_off_is_run(target, stream):
    app = hiding(target, [["So. ", READ, call("read", key="b"), cut_off()]], stream=stream)
    reply = app.say("Check.")
    finish = {CHAT: "length", GEMINI: "MAX_TOKENS"}.get(target.wire, "incomplete")
    assert (reply.text, reply.calls, reply.finish, app.vault.asked) == ("So. ", [], finish, [])
    app.say("Go on.")
    assert (app.sent_calls(), app.refusals) == ([], [])


@each(*WIRES)
@whole_and_streamed
@sync_and_async
def test_a_later_round_that_fails_raises_the_sdks_own_error(target, stream, aio):
    app = hiding(target, [["One. ", READ], error(429, "Slow down.")], stream=stream, aio=aio)
    with pytest.raises(errors.ClientError if target == NATIVE else errors_of(target).RateLimitError, match="Slow down"):
        app.say("Check.")
    assert (app.vault.asked, len(app.provider.requests)) == (["a"], 2)
    assert "Slow down" not in str(app.heard) and all(exchange.closed for exchange in app.provider.requests)


@each(*WIRES)
def test_an_error_inside_a_later_rounds_stream_reaches_the_caller_after_its_text(target):
    app = hiding(target, [["One. ", READ], ["Two.", stream_error("It broke.")]], stream=True)
    with pytest.raises(errors.ServerError if target == NATIVE else errors_of(target).APIError, match="It broke"):
        app.say("Check.")
    assert (app.heard_text, len(app.provider.requests)) == ("One. Two.", 2)


@each(*WIRES)
def test_a_call_in_a_stream_that_fails_is_not_run(target):
    app = hiding(target, [[READ, stream_error("It broke.")]], stream=True)
    with pytest.raises(errors.ServerError if target == NATIVE else errors_of(target).APIError, match="It broke"):
        app.say("Check.")
    assert app.vault.asked == []


@each(*WIRES)
@whole_and_streamed
def test_a_later_round_that_only_thinks_is_asked_again_within_the_same_reply(target, stream):
    app = hiding(target, [["One. ", READ], think("Hm."), [READ, X]], stream=stream)
    reply = app.say("Check.")
    assert (reply.text, [call.name for call in reply.calls], app.vault.asked) == ("One. ", ["look"], ["a", "a"])
    app.answer(reply.calls)
    assert (app.sent_results(), app.refusals) == (["SECRET-a", "SECRET-a", "found"], [])


def test_a_call_runs_once_when_the_sdk_retries_the_next_round():
    vault, provider = Vault(), Provider([READ, error(500, "Oops.", headers={"retry-after-ms": "1"}), "Done."])
    client = sdkguard.wrap(provider.openai(max_retries=1), tools=[vault.read])
    assert text_of(CHAT, send(client, CHAT, spell(CHAT, [("user", "Check.")]))) == "Done."
    assert (vault.asked, [exchange.status for exchange in provider.requests]) == (["a"], [200, 500, 200])


@each(NATIVE, COMPATIBLE, STEPS)
@whole_and_streamed
def test_a_call_runs_once_when_the_next_round_is_repaired_and_sent_again(target, stream):
    provider = Provider([READ.with_options(signed=False), "Done."], like_model=target.model)
    app = hiding(target._replace(model="alias"), provider, stream=stream)
    assert app.say("Check.").text == "Done."
    assert (app.vault.asked, app.refusals) == (["a"], ["missing-signature"])


def test_each_round_has_an_idempotency_key_of_its_own():
    app = hiding(GPT, [READ, READ, "Done."], extra_headers={"Idempotency-Key": "k"})
    app.say("Check.")
    assert [exchange.headers["idempotency-key"] for exchange in app.provider.requests] == ["k", "k-1", "k-2"]


@each(*WIRES)
def test_the_rounds_share_the_callers_timeout(target, monkeypatch):
    clock, skipped = time.monotonic, []
    monkeypatch.setattr(time, "monotonic", lambda: clock() + sum(skipped))

    def read(key: str) -> None:
        skipped.append(40)

    limit = {"config": {"http_options": {"timeout": 60_000}}} if target == NATIVE else {"timeout": 60}
    app = App(target, lambda _: READ, guard={"tools": [read]}, **limit)
    with pytest.raises(Exception, match=r"timed out|timeout ran out") as raised:
        app.say("Check.")
    assert type(raised.value).__name__ == ("ReadTimeout" if target == NATIVE else "APITimeoutError")
    assert len(app.provider.requests) == 2


@each(*WIRES)
@pytest.mark.parametrize(("word", "asked"), [("One", []), ("Two", ["a"])])
@sync_and_async
def test_closing_the_stream_closes_the_connection_and_ends_the_rounds(target, word, asked, aio):
    app = hiding(target, [["One " * 30, READ], ["Two " * 30, READ], "Three."], stream=True, aio=aio)
    app.history = spell(target.wire, [("user", "Check.")])

    async def read_async():
        stream = await app.begin()
        async for chunk in stream:
            if word in str(dump(chunk)):
                break
        await (stream.aclose() if target == NATIVE else stream.close())
        for _ in range(20):  # google-genai leaves its inner generators to the loop's finaliser
            await asyncio.sleep(0)
        return [exchange.closed for exchange in app.provider.requests]

    if aio:
        closed = asyncio.run(read_async())
    else:
        stream = app.begin()
        next(chunk for chunk in stream if word in str(dump(chunk)))
        stream.close()
        closed = [exchange.closed for exchange in app.provider.requests]
    last = app.provider.requests[-1]
    assert (closed, app.vault.asked) == ([True] * (len(asked) + 1), asked)
    assert last.chunks_read < len(last.chunks)


@each(*WIRES)
@whole_and_streamed
def test_cancelling_while_a_tool_runs_cancels_it_and_asks_no_more(target, stream):
    log, started = [], asyncio.Event()

    async def read(key: str) -> None:
        started.set()
        try:
            await asyncio.Event().wait()
        except asyncio.CancelledError:
            log.append("cancelled")
            raise

    app = App(target, [READ, "Done."], stream=stream, aio=True, guard={"tools": [read]})
    app.history = spell(target.wire, [("user", "Check.")])

    async def main():
        task = asyncio.create_task(app.get_async())
        await started.wait()
        task.cancel()
        with pytest.raises(asyncio.CancelledError):
            await task

    asyncio.run(main())
    assert (log, [exchange.closed for exchange in app.provider.requests]) == (["cancelled"], [True])


@each(*WIRES)
@whole_and_streamed
def test_the_applications_tool_of_the_same_name_wins(target, stream):
    theirs = {"name": "read", "description": "Theirs.", "parameters": {"type": "object", "properties": {"k": {}}}}
    params = {
        CHAT: {"tools": [{"type": "function", "function": theirs}]},
        RESPONSES: {"tools": [{"type": "function", **theirs}]},
        INTERACTIONS: {"tools": [{"type": "function", **theirs}]},
        GEMINI: {"config": {"tools": [{"function_declarations": [{"name": "read", "description": "Theirs."}]}]}},
    }[target.wire]
    app = hiding(target, [READ], stream=stream, **params)
    assert [call.name for call in app.say("Check.").calls] == ["read"]
    assert app.vault.asked == [] and b"from the vault" not in app.provider.requests[0].raw


FORCED = {"function_calling_config": {"mode": "ANY"}}
ONLY_LOOK = {"mode": "auto", "tools": ["look"]}
THEIRS = {"type": "function", "name": "look", "parameters": {"type": "object", "properties": {}}}


@pytest.mark.parametrize(
    ("target", "params", "why"),
    [
        (GPT, {"n": 2}, "n is above 1"),
        (
            GPT,
            {"tools": [{"type": "function", "function": {"name": "look"}}], "tool_choice": "required"},
            "tool_choice",
        ),
        (GPT, {"functions": [{"name": "look"}]}, "the request uses the deprecated functions parameter"),
        (REASONER, {"tools": [THEIRS], "tool_choice": {"type": "function", "name": "look"}}, "tool_choice is set"),
        (REASONER, {"background": True}, "the response runs in the background"),
        (REASONER, {"prompt": {"id": "pmpt_1"}}, "they would replace the tools of the stored prompt"),
        (NATIVE, {"config": {"candidate_count": 2}}, "candidate_count is above 1"),
        (NATIVE, {"config": {"cached_content": "cachedContents/abc"}}, "the request uses cached content"),
        (NATIVE, {"config": {"tool_config": FORCED}}, "the function calling mode is set"),
        (STEPS, {"generation_config": {"tool_choice": "any"}}, "tool_choice is set"),
        (STEPS, {"generation_config": {"tool_choice": "none"}}, "tool_choice is set"),
        (STEPS, {"generation_config": {"tool_choice": {"allowed_tools": ONLY_LOOK}}}, "tool_choice is set"),
        (STEPS, {"background": True}, "the interaction runs in the background"),
        (STEPS, {"extra_body": {"agent": "deep-research"}}, "the interaction is an agent's"),
        (STEPS, {"extra_body": {"cached_content": "cachedContents/abc"}}, "the request uses cached content"),
        (STEPS, {"extra_body": {"environment": "remote"}}, "each round could get an environment of its own"),
        (STEPS, {"extra_body": {"webhook_config": {"uris": ["http://localhost/"]}}}, "the webhook would be told"),
    ],
)
def test_some_requests_go_out_as_they_are_with_an_event(target, params, why):
    app = hiding(target, [READ, READ], **params)
    assert [call.name for call in app.say("Check.").calls] == ["read"]  # we did not declare it, so it is not ours
    [message] = app.messages("hidden-tool")
    assert message.startswith(f"went without hidden tools: {why}") and app.vault.asked == []
    App(target, app.provider, guard=None, **params).say("Check.")
    assert app.provider.requests[0].raw == app.provider.requests[1].raw


@each(Target(CHAT, "ollama", "no-tools"), Target(GEMINI, "google", "gemma-no-tools"))
@whole_and_streamed
def test_a_host_that_refuses_our_tools_is_asked_without_them_from_then_on(target, stream):
    app = hiding(target, [["Done.", READ], "Again."], stream=stream)
    reply = app.say("Check.")
    assert (reply.text, [call.name for call in reply.calls], app.vault.asked) == ("Done.", ["read"], [])
    assert app.answer(reply.calls).text == "Again."
    assert ["tools" in exchange.body for exchange in app.provider.requests] == [True, False, False]
    assert app.messages("hidden-tool") == ["went without hidden tools: the host refuses them"]


@each(REASONER, PLAIN_RESPONSES)
@whole_and_streamed
@pytest.mark.parametrize("script", [["Done."], [READ, "Done."]], ids=["unused", "used"])
def test_responses_echoes_only_the_applications_tools(target, stream, script):
    reply = hiding(target, script, stream=stream, tools=[THEIRS]).say("Check.")
    echoes = [chunk["response"] for chunk in reply.chunks if "response" in chunk] or reply.chunks
    assert [[tool["name"] for tool in echo["tools"]] for echo in echoes] == [["look"]] * (3 if stream else 1)


@each(GPT, COMPATIBLE)
def test_hidden_calls_are_told_apart_when_mending_is_disabled(target):
    app = hiding(target, [[READ, call("read", key="b")], "Done."], stream=True, guard={"disable": ["malformed-stream"]})
    assert (app.say("Check.").text, app.vault.asked, app.messages("malformed-stream")) == ("Done.", ["a", "b"], [])


@whole_and_streamed
def test_calls_with_empty_ids_are_answered(stream):
    target = COMPATIBLE._replace(model="gemini-2.5-flash")
    app = hiding(target, [[READ, call("read", key="b")], [call("read", key="c"), X], "Done."], stream=stream)
    assert app.answer(app.say("Check.").calls).text == "Done."
    assert (app.sent_results(), app.refusals) == (["SECRET-a", "SECRET-b", "SECRET-c", "found"], [])


def test_raise_mode_runs_hidden_tools_and_puts_them_back():
    app = hiding(NATIVE, [READ, "Done."], guard={"mode": "raise"})
    assert (app.say("Check.").text, app.say("Thanks.").text, app.sent_results()) == ("Done.", "ok", ["SECRET-a"])


@whole_and_streamed
def test_a_bug_in_remembering_costs_neither_the_reply_nor_a_second_run(stream, failing_open, monkeypatch):
    monkeypatch.setattr("sdkguard.state.reply_state.proofs", lambda *_: 1 / 0)
    app = hiding(GPT, [READ, "Done."], stream=stream)
    assert (app.say("Check.").text, len(app.provider.requests)) == ("Done.", 2)
    [message] = app.messages("guard-error")
    assert message.startswith("remembering the reply raised ZeroDivisionError")


@each(*WIRES)
@whole_and_streamed
def test_the_third_same_result_to_the_same_call_ends_the_rounds(target, stream):
    app = hiding(target, lambda request: "Enough." if request.tools_off else READ, stream=stream)
    assert (app.say("Check.").text, app.vault.asked) == ("Enough.", ["a"] * 3)
    assert "repeated-hidden-call" in [event.rule for event in app.events]
    with sdkguard.using(disable=["repeated-hidden-call"]):
        app.say("Again.")
    assert len(app.vault.asked) == 3 + 8


def test_a_call_whose_result_changes_may_be_repeated():
    ticks = []

    def poll() -> int:
        """See how far the job is."""
        ticks.append(1)
        return len(ticks)

    app = hiding(WIRES[0], lambda request: "Enough." if request.tools_off else call("poll"))
    with sdkguard.using(tools=[poll]):
        app.say("Check.")
    assert len(ticks) == 8


@pytest.mark.parametrize("ending", [("calls", "a"), ("model", "Let me see.")], ids=["a call", "text"])
@pytest.mark.parametrize("wire", KEY)
def test_a_round_follows_what_a_repair_has_added_to_the_end_of_the_history(wire, ending):
    def moon() -> str:
        return "full"

    provider = Provider([call("moon"), "It is full."])
    model = "gemini-3.6-flash" if "gemini" in wire else "gpt-5.5"
    history = spell(wire, [("user", "How is the moon?"), ending])
    send(sdkguard.wrap(connect(provider, wire), tools=[moon]), wire, history, model=model)
    first, second = (request.body[KEY[wire]] for request in provider.requests)
    assert second[: len(first)] == first
