"""Restoration never doubles or drops an item: with hosted and unknown items, and in a history that was saved."""

import json
import os

import openai
import pytest
from canned import TLS, http_of_google, http_of_openai
from conversations import CHAT, GEMINI, HOST, INTERACTIONS, KEY, RESPONSES, needs_interactions, send, spell
from google import genai
from hidden.app import COMPATIBLE, G3, NATIVE, OPENROUTER, REASONER, App, Vault, each, hiding, without_keys

import sdkguard
from sdkguard.testing import Provider, call, think
from sdkguard.wires.signatures import PLACEHOLDER

X, READ = call("look", key="x"), call("read", key="a")
ID = "call_Zq81LmXw04RtVb72KsPd"
ASK, RESULT = (spell(RESPONSES, [turn]) for turn in (("user", "Check."), ("results", (ID, "found"))))
THOUGHT, LATER = (
    {"type": "reasoning", "id": f"rs_{n}9fK2mQ7xLp4Rt8Vw3", "summary": [], "encrypted_content": f"gAAAA{n}"}
    for n in (1, 2)
)
CALL = {"type": "function_call", "id": "fc_4Hn6Zc1Bd5Js0Gy2a", "call_id": ID, "name": "look", "arguments": "{}"}
SEARCH = [
    {"type": "tool_search_call", "id": "tsc_1", "execution": "server", "arguments": {"paths": ["tides"]}},
    {"type": "tool_search_output", "id": "tso_1", "execution": "server", "tools": []},
]
SHELL = [
    {"type": "shell_call", "id": "sh_1", "call_id": "call_8Wd3Fq6Yh2Nk9Bv5", "action": {"commands": ["ls"]}},
    {"type": "shell_call_output", "id": "sho_1", "call_id": "call_8Wd3Fq6Yh2Nk9Bv5", "output": [{"stdout": "a"}]},
]
NOVEL = {"type": "from_the_future", "id": "ftf_1", "payload": 1}
REPLIES = {
    "tool search": [THOUGHT, *SEARCH, CALL],
    "shell": [THOUGHT, *SHELL, LATER, CALL],
    "unknown first": [NOVEL, THOUGHT, CALL],
    "unknown between": [THOUGHT, NOVEL, CALL],
    "unknown last": [THOUGHT, CALL, NOVEL],
}
each_reply = pytest.mark.parametrize("reply", REPLIES.values(), ids=REPLIES)


def scripted(wire, *replies, **options):
    """Sends a history, and returns what went out. The host answers with the items of each reply, then with words."""
    http, bodies, left = http_of_openai() if wire == RESPONSES else http_of_google(), [], list(replies)

    def answer(request):
        bodies.append(json.loads(request.content))
        items = left.pop(0) if left else spell(wire, [("model", "Done.")])
        key = "output" if wire == RESPONSES else "steps"
        return http.Response(200, json={"id": f"resp_{len(bodies)}", "status": "completed", key: items})

    transport, key = http.Client(transport=http.MockTransport(answer), trust_env=False), os.urandom(8).hex()
    if wire == RESPONSES:
        client = openai.OpenAI(api_key=key, base_url="https://api.openai.com/v1", max_retries=0, http_client=transport)
    else:
        needs_interactions()
        tls = {"client_args": {"verify": TLS}, "async_client_args": {"verify": TLS, "ssl": TLS}}
        client = genai.Client(api_key=key, http_options={"httpx_client": transport, **tls})
    sdkguard.wrap(client, **options)

    def ask(history, **more):
        send(client, wire, history, model="gpt-5" if wire == RESPONSES else G3, **more)
        return bodies[-1]["input"]

    return ask


def unreasoned(items):
    return [item for item in items if item["type"] not in ("reasoning", "thought")]


@each_reply
def test_a_whole_reply_goes_out_as_it_came(reply):
    ask = scripted(RESPONSES, reply)
    ask(ASK)
    with sdkguard.capture() as events:
        assert ask([*ASK, *reply, *RESULT]) == [*ASK, *reply, *RESULT]
    assert events == []


@each_reply
@pytest.mark.parametrize(
    "kept",
    [unreasoned, lambda items: without_keys(items, {"encrypted_content"}), lambda _: [without_keys(CALL, {"id"})]],
    ids=["no reasoning", "no encrypted content", "only the call"],
)
def test_what_was_dropped_from_it_comes_back_once(reply, kept):
    ask = scripted(RESPONSES, reply)
    ask(ASK)
    restored = ask([*ASK, *kept(reply), *RESULT])
    assert restored == [*ASK, *reply, *RESULT] == ask(restored)


def test_an_item_that_the_caller_added_to_a_reply_stays():
    own = {"type": "audit_call", "id": "au_1", "note": "checked"}
    ask = scripted(RESPONSES, [THOUGHT, CALL])
    ask(ASK)
    assert ask([*ASK, CALL, own, *RESULT]) == [*ASK, THOUGHT, CALL, own, *RESULT]


def test_the_callers_own_outputs_and_items_before_a_reply_stay_where_they_are():
    start = [*ASK, *SHELL, {"type": "additional_tools", "role": "developer", "tools": []}]
    ask = scripted(RESPONSES, REPLIES["tool search"])
    ask(start)
    assert ask([*start, *SEARCH, CALL, *RESULT]) == [*start, *REPLIES["tool search"], *RESULT]


@pytest.mark.parametrize("hosted", [SEARCH, [NOVEL]], ids=["tool search", "unknown"])
@pytest.mark.parametrize("kept", [list, unreasoned])
def test_hidden_rounds_around_hosted_items_come_back_once(hosted, kept):
    hidden = {**CALL, "id": "fc_2", "call_id": "call_2", "name": "read", "arguments": '{"key": "a"}'}
    ask = scripted(RESPONSES, [THOUGHT, *hosted, hidden], [LATER, CALL], tools=[Vault().read], scope="ann")
    first_round = ask(ASK)
    assert first_round[1:-1] == [THOUGHT, *hosted, hidden]
    restored = ask([*ASK, *kept([THOUGHT, *hosted, LATER, CALL]), *RESULT])
    assert restored == [*first_round, LATER, CALL, *RESULT] == ask(restored)


def test_a_hidden_result_that_the_server_waits_for_is_sent_once():
    hidden = {**CALL, "id": "fc_2", "call_id": "call_2", "name": "read", "arguments": '{"key": "a"}'}
    ask = scripted(RESPONSES, [hidden, CALL], tools=[Vault().read], scope="ann")
    ask(ASK)
    restored = ask(RESULT, previous_response_id="resp_1")
    assert [item["output"] for item in restored] == ["SECRET-a", "found"]
    assert ask(restored, previous_response_id="resp_1") == restored


FIRST, SECOND = ({"type": "thought", "signature": f"c2lnbmVkIGJ5IHRoZSBtb2RlbC{n}A"} for n in (1, 2))
STEP = {"type": "function_call", "id": "k3x9", "name": "look", "arguments": {"key": "x"}}
GOOGLED = [
    {"type": "google_search_call", "id": "g1", "arguments": {"queries": ["tides"]}},
    {"type": "google_search_result", "call_id": "g1", "result": []},
]
QUESTION, ANSWER = (spell(INTERACTIONS, [turn]) for turn in (("user", "Check."), ("results", ("k3x9", "found"))))


@pytest.mark.parametrize(
    "reply",
    [[FIRST, *GOOGLED, SECOND, STEP], [FIRST, NOVEL, STEP], [FIRST, NOVEL, SECOND, STEP], [FIRST, STEP, NOVEL]],
    ids=["search", "unknown between", "two thoughts", "unknown last"],
)
@pytest.mark.parametrize("kept", [list, unreasoned, lambda items: without_keys(items, {"signature"})])
def test_each_thought_is_in_its_place_once_on_interactions(reply, kept):
    if NOVEL in reply and genai.__version__.startswith("2."):
        pytest.skip("google-genai 2.x refuses to send a step of a type that it does not know")
    ask = scripted(INTERACTIONS, reply)
    ask(QUESTION)
    bare = scripted(INTERACTIONS, mode="report")
    restored = ask([*QUESTION, *kept(reply), *ANSWER])
    assert restored == bare([*QUESTION, *reply, *ANSWER])


def test_a_thoughts_summary_is_kept_and_our_placeholder_is_not():
    summary = {"type": "thought", "summary": [{"type": "text", "text": "The table will say."}]}
    ask = scripted(INTERACTIONS, [FIRST, STEP])
    ask(QUESTION)
    assert ask([*QUESTION, summary, STEP, *ANSWER])[1:3] == [summary | FIRST, STEP]
    assert ask([*QUESTION, {"type": "thought", "signature": PLACEHOLDER}, STEP, *ANSWER])[1:3] == [FIRST, STEP]


def test_reasoning_details_of_the_callers_own_are_kept():
    app = App(OPENROUTER, [[think("The table will say."), X]])
    reply = app.say("Check.")
    issued, own = reply.items[0]["reasoning_details"], {"type": "reasoning.text", "text": "A note."}
    app.history[1] = {**app.history[1], "reasoning_details": [issued[0], own]}
    app.answer(reply.calls)
    assert app.sent()[1]["reasoning_details"] == [*issued, own]


def test_a_part_that_the_caller_added_stays_beside_hidden_rounds():
    app, own = hiding(NATIVE, [READ, X]), {"fileData": {"fileUri": "files/chart"}}
    calls = app.say("Check.").calls
    app.history[1]["parts"].append(own)
    app.answer(calls)
    assert app.sent_results() == ["SECRET-a", "found"]
    assert "files/chart" in json.dumps(app.sent()[3])


def test_and_so_does_a_field_on_chat():
    app = hiding(COMPATIBLE, [READ, X])
    calls = app.say("Check.").calls
    app.history[1]["name"] = "harbour"
    app.answer(calls)
    assert [message.get("name") for message in app.sent()] == [None, None, None, "harbour", None]


@each(NATIVE, COMPATIBLE, OPENROUTER, REASONER)
def test_a_history_that_was_saved_with_what_was_put_back_goes_out_as_it_is(target):
    app = hiding(target, [READ, [call("read", key="b"), X]])
    app.add_results(app.say("Check.").calls)
    app.forget()
    app.ask()
    before, app.history = (app.sent_calls(), len(app.sent())), list(app.sent())
    app.ask()
    assert (app.sent_calls(), len(app.sent())) == before
    assert app.sent_results() == ["SECRET-a", "SECRET-b", "found"]


def repair_and_save(app):
    host = HOST[GEMINI] if app.target.host == "google" else HOST[CHAT]
    app.history = sdkguard.repair({KEY[app.wire]: app.history}, app.wire, host, app.target.model).body[KEY[app.wire]]


@each(NATIVE, COMPATIBLE, REASONER)
def test_the_remembered_call_takes_the_place_of_a_saved_stand_in(target):
    app = App(target, [X])
    [made] = app.say("Check.").calls
    del app.history[1:]
    app.add_results([made])
    repair_and_save(app)
    assert '"x"' not in json.dumps(app.history).replace("\\", "")
    app.ask()
    assert (app.sent_calls(), app.sent_results(), app.refusals) == ([made], ["found"], [])


def test_and_on_interactions():
    ask = scripted(INTERACTIONS, [STEP])
    ask(QUESTION)
    history = sdkguard.repair({"input": QUESTION + ANSWER}, INTERACTIONS, HOST[INTERACTIONS]).body["input"]
    assert history[1]["arguments"] == {}
    tools = [{"type": "function", "name": "look", "parameters": {"type": "object", "required": ["key"]}}]
    assert unreasoned(ask(history, tools=tools)) == [*QUESTION, STEP, *ANSWER]


@each(NATIVE, COMPATIBLE)
def test_a_saved_filler_does_not_hide_the_signature_of_the_reply_after_it(target):
    app = App(target, Provider([X]))
    app.history = spell(target.wire, [("user", "Tides?"), ("calls", "a")])
    app.add_results(app.say("Check.").calls)
    app.forget()
    repair_and_save(app)
    app.ask()
    assert app.sent_signatures() == [None, app.issued[0]]
