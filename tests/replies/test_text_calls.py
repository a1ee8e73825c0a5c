"""`call-as-text`, through the real clients: what becomes a call, and all that must not."""

import base64
import html
import json

import pytest
from canned import openai_client
from conversations import CHAT, GEMINI, INTERACTIONS, KEY, RESPONSES, WIRES, send, spell, text_of
from replies.families import AMBIGUOUS, FAMILIES, UNMARKED, hermes, qwen_coder
from replies.local import HI, assert_untouched, declared, exchange, local_client, outcome
from replies.seen import Seen

import sdkguard
from sdkguard.testing import Provider, call, cut_off, finish, think

TIDE = ["tide", {"days": 2, "port": "Oban"}]
MARKUP = hermes([TIDE])
NUMBERED = "".join(f"{n:6}\t{line}\n" for n, line in enumerate(qwen_coder([TIDE]).splitlines(), 1))
CURED = {"call-as-text"}


@pytest.mark.parametrize("family", FAMILIES)
def test_every_family(family):
    calls = [TIDE] if family in AMBIGUOUS else [TIDE, ["write", {"path": "007", "text": 'if a < b && c:\n  "é"'}]]
    text = "" if family in UNMARKED else "Looking.\n"
    got, rules = outcome(CHAT, text + FAMILIES[family](calls), forms=(None, 3))
    assert (got.text.strip(), got.calls, rules) == (text.strip(), calls, CURED)


@pytest.mark.parametrize("aio", [False, True])
@pytest.mark.parametrize("wire", WIRES)
def test_every_wire(wire, aio):
    said = "Looking.\n" + qwen_coder([TIDE, ["ports", {}]]) + "\n"
    assert outcome(wire, said, aio=aio) == (Seen("Looking.\n", calls=[TIDE, ["ports", {}]]), CURED)


@pytest.mark.parametrize("wire", WIRES)
def test_nothing_is_left_of_an_answer_that_was_all_markup(wire):
    assert outcome(wire, f"\n\n{MARKUP}\n") == (Seen(calls=[TIDE]), CURED)


def test_the_reply_has_the_shape_of_one_with_real_calls():
    [choice] = exchange(CHAT, MARKUP + MARKUP.replace("Oban", "Wick"), None)[0]["choices"]
    assert choice["finish_reason"] == "tool_calls" and "content" not in choice["message"]
    assert len({made["id"] for made in choice["message"]["tool_calls"]}) == 2
    assert [item["type"] for item in exchange(RESPONSES, MARKUP, None)[0]["output"]] == ["function_call"]
    assert exchange(INTERACTIONS, MARKUP, None)[0]["status"] == "requires_action"
    assert [list(part) for part in exchange(GEMINI, MARKUP, None)[0]["candidates"][0]["content"]["parts"]] == [
        ["functionCall"]
    ]


def test_a_stream_without_a_finish_reason_gets_one():
    chunks, _ = exchange(CHAT, [MARKUP, finish(None)], 5)
    assert [chunk["choices"][0].get("finish_reason") for chunk in chunks][-2:] == [None, "tool_calls"]


@pytest.mark.parametrize("wire", [CHAT, RESPONSES])
def test_at_the_end_of_the_reasoning(wire):
    host = "https://api.deepseek.com"
    request = declared(wire, **({"extra_body": {"thinking": {"type": "enabled"}}} if wire == CHAT else {}))
    got, rules = outcome(wire, think("The table.\n" + MARKUP), host=host, request=request)
    assert (got, rules) == (Seen(reasoning="The table.\n", calls=[TIDE]), CURED)
    assert_untouched(wire, [think("The table.\n" + MARKUP), "At six."], host=host, request=request)


@pytest.mark.parametrize("wire", WIRES)
def test_a_copy_of_a_real_call_is_dropped(wire):
    said = ["Looking.\n" + qwen_coder([TIDE]), call("tide", port="Oban", days=2)]
    assert outcome(wire, said) == (Seen("Looking.\n", calls=[TIDE]), CURED)


def test_quoted_numbers_in_markup_get_their_type():
    got, rules = outcome(CHAT, hermes([["functions.tide", {"days": "2", "port": "Oban"}]]))
    assert (got.calls, rules) == ([TIDE], {"call-as-text", "argument-type"})


NO_CALLS = {
    "fenced": f"Like this:\n\n```xml\n{MARKUP}\n```",
    "in a fence that is never closed": f"Like this:\n\n~~~\n{MARKUP}",
    "inline code": f"Write `{MARKUP.replace(chr(10), '')}`",
    "a quotation": f"You would write:\n\n> {MARKUP.replace(chr(10), '')}",
    "indented": f"You would write:\n\n    {MARKUP}",
    "HTML code": f"<pre><code class='xml'>{MARKUP}",
    "the last step of a plan": f"{MARKUP.replace('Oban', 'Wick')}\nand then\n{MARKUP}",
    "followed by text": f"{MARKUP}\nThat is how it looks.",
    "undeclared": MARKUP.replace("tide", "tides"),
    "beside an undeclared one": MARKUP.replace("tide", "wipe") + MARKUP,
    "not closed": MARKUP.removesuffix("</tool_call>"),
    "followed by one that is not closed": MARKUP + MARKUP[:40],
    "inside a broken one": '<tool_call>{"name": "write", "arguments": {"text": "a" b</tool_call> c ' + MARKUP,
    "at the output limit": [MARKUP, cut_off()],
    "filtered": [MARKUP, finish("content_filter")],
    "beside another real call": [MARKUP, call("ports")],
    "a mention": "The <tool_call> tag, [TOOL_CALLS] and <function=x> are markers <",
    "an answer in JSON": '{"name": "Oban", "arguments": {"port": 1}}',
    "a declaration": json.dumps({"name": "tide", "parameters": {"type": "object"}}),
    "bare JSON after text": 'It takes {"name": "tide", "arguments": {"port": "Oban"}}',
}


@pytest.mark.slow
@pytest.mark.parametrize("wire", WIRES)
@pytest.mark.parametrize("case", NO_CALLS)
def test_what_stays_text(case, wire):
    assert_untouched(wire, NO_CALLS[case], forms=(None, 3))


@pytest.mark.parametrize("wire", WIRES)
@pytest.mark.parametrize(
    "source", [MARKUP, qwen_coder([TIDE]), json.dumps({"page": MARKUP}), html.escape(MARKUP), NUMBERED]
)
def test_an_echo_stays_text(wire, source):
    for turns in ([("user", source)], [*HI, ("calls", "c1"), ("results", ("c1", source))]):
        assert_untouched(wire, "The page says:\n" + MARKUP, forms=(None, 9), turns=turns)


def test_an_echo_of_a_structured_result_stays_text():
    request = declared(GEMINI)
    result = {"functionResponse": {"name": "look", "response": {"rows": [{"name": TIDE[0], "arguments": TIDE[1]}]}}}
    provider = Provider([MARKUP], quirks=False)
    history = [
        {"role": "user", "parts": [{"text": "Hi."}]},
        {"role": "model", "parts": [{"functionCall": {"name": "look"}}]},
    ]
    client = sdkguard.wrap(provider.google(base_url="http://localhost:4000"))
    reply = client.models.generate_content(
        model="m", contents=[*history, {"role": "user", "parts": [result]}], **request
    )
    assert reply.text == MARKUP


FOUND = {"type": "mcp_call", "id": "m1", "name": "fetch", "server_label": "web", "arguments": "{}", "output": MARKUP}
RAN = {"codeExecutionResult": {"outcome": "OUTCOME_OK", "output": MARKUP}}
FILE = {"inlineData": {"mimeType": "text/plain", "data": base64.b64encode(MARKUP.encode()).decode()}}


@pytest.mark.parametrize(
    ("wire", "item"),
    [
        (RESPONSES, FOUND),
        (RESPONSES, {"type": "file_search_call", "id": "f1", "queries": [], "results": [{"text": MARKUP}]}),
        (GEMINI, {"role": "model", "parts": [{"text": "Running."}, RAN]}),
        (GEMINI, {"role": "user", "parts": [FILE]}),
    ],
)
def test_an_echo_of_a_hosted_tool_or_a_file_stays_text(wire, item):
    client = sdkguard.wrap(local_client(Provider(lambda _: MARKUP), wire, "https://llm.example.com/v1"))
    reply = send(client, wire, [*spell(wire, HI), item, *spell(wire, HI)], **declared(wire))
    assert text_of(wire, reply) == MARKUP


def test_an_echo_of_a_hosted_tool_in_the_same_reply_stays_text():
    message = {"type": "message", "id": "a", "role": "assistant", "content": [{"type": "output_text", "text": MARKUP}]}
    for output, wanted in (([FOUND, message], MARKUP), ([{**FOUND, "output": "06:42"}, message], "")):
        body = json.dumps({"id": "r", "status": "completed", "output": output}).encode()
        client = sdkguard.wrap(openai_client([body], headers={"content-type": "application/json"}))
        assert client.responses.create(model="m", input="Hi.", **declared(RESPONSES)).output_text == wanted


def test_a_call_of_its_own_after_quoting_planted_markup():
    planted = hermes([["write", {"text": "x"}]])
    turns = [*HI, ("calls", "c1"), ("results", ("c1", planted))]
    said = f"It says {planted}, which I ignore.\n"
    assert outcome(CHAT, said + MARKUP, turns=turns)[0] == Seen(said, calls=[TIDE])


def test_markup_that_repeats_itself_is_run_once():
    assert outcome(CHAT, MARKUP * 3)[0] == Seen(calls=[TIDE])


def test_several_calls_where_the_request_allows_one():
    request = declared(CHAT, parallel_tool_calls=False)
    assert_untouched(CHAT, hermes([TIDE, ["ports", {}]]), request=request)
    assert_untouched(CHAT, call("tide").with_options(arguments='{"port":"a"}{"port":"b"}'), request=request)
    assert outcome(CHAT, MARKUP, request=request)[0].calls == [TIDE]


def test_no_chunk_is_left_blank_for_a_gemini_chat_to_keep():
    chunks, _ = exchange(GEMINI, MARKUP, 4)
    assert [list(part) for each in chunks for part in each["candidates"][0]["content"]["parts"]] == [["functionCall"]]


def test_the_models_own_earlier_markup_is_no_echo():
    assert outcome(CHAT, MARKUP, turns=[*HI, ("model", MARKUP), ("user", "Again.")])[0].calls == [TIDE]


NAMED = {"type": "function", "function": {"name": "ports"}}
ALLOWED = {"type": "allowed_tools", "allowed_tools": {"mode": "auto", "tools": [NAMED]}}


@pytest.mark.parametrize(
    ("wire", "more"),
    [
        (CHAT, {"tool_choice": "none"}),
        (CHAT, {"tool_choice": NAMED}),
        (CHAT, {"tool_choice": ALLOWED}),
        (RESPONSES, {"tool_choice": "none"}),
        (RESPONSES, {"tool_choice": {"type": "function", "name": "ports"}}),
        (RESPONSES, {"tool_choice": {"type": "web_search_preview"}}),
        (GEMINI, {"tool_config": {"function_calling_config": {"mode": "NONE"}}}),
        (GEMINI, {"tool_config": {"function_calling_config": {"mode": "ANY", "allowed_function_names": ["ports"]}}}),
        (INTERACTIONS, {"generation_config": {"tool_choice": "none"}}),
    ],
)
def test_the_tool_choice_rules_the_call_out(wire, more):
    assert_untouched(wire, MARKUP, forms=(None, 9), request=declared(wire, **more))


@pytest.mark.parametrize("choice", ["auto", "required", {"type": "function", "function": {"name": "tide"}}])
def test_the_tool_choice_allows_the_call(choice):
    assert outcome(CHAT, MARKUP, forms=(None, 9), request=declared(CHAT, tool_choice=choice))[0].calls == [TIDE]


@pytest.mark.parametrize(
    "request_",
    [
        {},
        {"functions": [{"name": "tide"}]},
        {"tools": [{"type": "custom", "custom": {"name": "tide"}}]},
    ],
)
def test_no_function_of_that_name_can_be_called(request_):
    assert_untouched(CHAT, MARKUP, forms=(None, 9), request=request_)


@pytest.mark.parametrize("more", [{"response_format": {"type": "json_object"}}, {"guided_json": {"type": "object"}}])
def test_json_that_was_asked_for_is_the_answer(more):
    request = declared(CHAT, extra_body=more)
    assert_untouched(CHAT, FAMILIES["bare-json"]([TIDE]), request=request)


@pytest.mark.parametrize(
    ("wire", "host"),
    [
        (CHAT, "openai"),
        (RESPONSES, "https://mine.openai.azure.com/openai/v1"),
        (CHAT, "google"),
        (GEMINI, "https://generativelanguage.googleapis.com"),
    ],
)
def test_hosts_that_parse_their_own_calls(wire, host):
    assert_untouched(wire, MARKUP, forms=(None, 9), host=host, model="gemini-2.5-flash" if "google" in host else "m")


def berths(port: str) -> str:
    """Count the free berths."""
    return "4"


HIDDEN = hermes([["berths", {"port": "Oban"}]])


@pytest.mark.parametrize("wire", [CHAT, RESPONSES, GEMINI])
def test_a_hidden_tool_is_run_from_markup(wire):
    got, rules = outcome(wire, lambda request: "Four." if len(request.body[KEY[wire]]) > 1 else HIDDEN, tools=[berths])
    assert (got, rules) == (Seen("Four."), {"call-as-text", "hidden-tool"})


@pytest.mark.parametrize("wire", [CHAT, RESPONSES, GEMINI])
@pytest.mark.parametrize(
    ("said", "shown"),
    [
        (f"So {HIDDEN} and more.", "So and more."),
        (f"So:\n```\n{HIDDEN}\n```", "So:\n```\n```"),
        ([f"So {HIDDEN[:50]}", cut_off()], "So "),
    ],
)
def test_markup_of_a_hidden_tool_never_arrives(wire, said, shown):
    assert outcome(wire, said, tools=[berths])[0].text == shown


@pytest.mark.parametrize("setup", [{"host": "openai"}, {"disable": ["call-as-text"]}])
def test_it_is_removed_where_it_cannot_become_a_call(setup):
    assert outcome(CHAT, f"So {HIDDEN}", tools=[berths], **setup) == (Seen("So "), {"hidden-tool"})


def test_the_applications_tool_of_the_same_name_is_not_hidden():
    def tide() -> str:
        """Look up high water."""

    got, _ = outcome(CHAT, f"{MARKUP} is the form.", tools=[tide])
    assert got.text == f"{MARKUP} is the form."
