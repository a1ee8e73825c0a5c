"""`check` reads a history wherever it stands. A format that it does not know is named, and never called clean."""

import json

import pytest
from conversations import CHAT, GEMINI, INTERACTIONS, RESPONSES, WIRES, spell

CALL = {"name": "look", "args": {"port": "Oban"}, "id": "c1", "type": "tool_call"}
CHAT_CALL = spell(CHAT, [("calls", "c1")])[0]["tool_calls"][0]
CLEAN = json.dumps({"model": "gpt-4o", "messages": spell(CHAT, [("user", "Hello")])})
USER = {"role": "user", "content": "Tides?"}


def history(wire, is_sound):
    results = [("results", ("c1", "06:42")), ("model", "At 06:42.")] if is_sound else []
    return spell(wire, [("user", "Tides?"), ("calls", "c1"), *results, ("user", "Well?")])


def check(cli, saved, *flags):
    return cli("check", *flags, "-", stdin=saved if isinstance(saved, str) else json.dumps(saved))


def assert_read(cli, save, index=1):
    """`save(is_sound)` is clean, or has the one fault: alone, and after a clean line."""
    for lead in ("", CLEAN + "\n"):
        sound, broken = (lead + (s if isinstance(s := save(each), str) else json.dumps(s)) for each in (True, False))
        assert check(cli, sound, "--json")[:2] == (0, "")
        outcome = check(cli, broken, "--json")
        [record] = outcome.records
        assert (outcome.status, record["rule"]) == (1, "call-without-result")
        assert record["path"].endswith(f"[{index}]")


RECORDS = {
    "langfuse": lambda h: {"type": "GENERATION", "model": "gpt-4o", "input": h, "output": h[1]},
    "langfuse as text": lambda h: {"model": "gpt-4o", "input": json.dumps(h), "output": json.dumps(h[1:2])},
    "contents": lambda h: {"contents": h},
    "deep": lambda h: {"a": {"b": [{"c": {"d": [{"e": {"f": {"g": h}}}]}}]}},
    "beside a request": lambda h: {"request": json.loads(CLEAN), "before": h, "reply": h[1:2]},
    "in a request": lambda h: {**json.loads(CLEAN), "chosen": h},
    "beside a prompt": lambda h: {"model": "gpt-4o", "input": "Tides?", "history": h},
    "an output": lambda h: {"input": "Tides?", "output": {"state": h}},
    "a record with a role": lambda h: {"role": "user", "content": "Well?", "history": h},
    "a record with a type": lambda h: {"type": "function_call", "request": {"prompt": h}},
    "another endpoint": lambda h: {"method": "POST", "url": "/api/chat", "body": json.dumps({"messages": h})},
    "a log's message": lambda h: {"level": "debug", "msg": f"sending {h} now"},
    "a list of lists": lambda h: [[USER], h],
}


@pytest.mark.parametrize("wire", WIRES)
@pytest.mark.parametrize("record", RECORDS)
def test_a_history_is_found_under_any_key(cli, record, wire):
    assert_read(cli, lambda is_sound: RECORDS[record](history(wire, is_sound)))


def test_chat_messages_under_another_wires_key_are_repaired_in_place(cli):
    row = RECORDS["langfuse"](history(CHAT, False))
    [record] = check(cli, row, "--json").records
    assert (record["wire"], record["model"], record["within"]) == (CHAT, "gpt-4o", "input")
    fixed = json.loads(check(cli, row, "--fix").out)
    assert fixed["input"].pop(2)["tool_call_id"] == "c1"
    assert fixed == row


def test_replies_examples_and_accounts_beside_a_request_are_no_conversations(cli):
    call = history(CHAT, False)[1]
    request = json.loads(CLEAN) | {
        "tools": [{"type": "function", "function": {"name": "f", "parameters": {"examples": [[USER, call, USER]]}}}],
        "metadata": {"accounts": [{"role": "user", "name": "ann"}], "last": USER, "hint": 'say {"role": "user"'},
    }
    record = {"request": request, "preferred_output": [call], "outputs": {"messages": [USER, call]}}
    assert check(cli, record, "--json")[:2] == (0, "")


def test_other_records_of_a_log_are_passed_over(cli):
    records = [{"role": "worker", "message": "up"}, {"type": "api_call"}, {"type": "system", "content": "up"}]
    outcome = check(cli, "\n".join([CLEAN, *map(json.dumps, [*records, {"model": "e", "input": ["a"]}])]))
    assert (outcome.status, "Passed over 4 values" in outcome.out) == (0, True)


def langchain(is_sound, **calling):
    results = [{"type": "tool", "content": "06:42", "tool_call_id": "c1"}] if is_sound else []
    ai = {"type": "ai", "content": "", "additional_kwargs": {}} | (calling or {"tool_calls": [CALL]})
    image = {"type": "image", "base64": "AA==", "mime_type": "image/png"}
    return [{"type": "human", "content": "Tides?"}, ai, *results, {"type": "human", "content": [image]}]


def class_of(fields):
    return {"human": "HumanMessage", "ai": "AIMessage", "tool": "ToolMessage"}[fields["type"]]


def constructor(fields):
    kwargs = {key: value for key, value in fields.items() if key != "type"}
    return {
        "lc": 1,
        "type": "constructor",
        "id": ["langchain", "schema", "messages", class_of(fields)],
        "kwargs": kwargs,
    }


def printed(fields):
    return f"{class_of(fields)}({', '.join(f'{k}={v!r}' for k, v in fields.items() if k != 'type')})"


def with_role(fields):
    role = {"human": "user", "ai": "assistant"}.get(fields["type"], "tool")
    return {"role": role} | {key: value for key, value in fields.items() if key != "type"}


SAVINGS = {
    "model_dump": lambda ms: {"messages": ms},
    "a message a line": lambda ms: "\n".join(map(json.dumps, ms)),
    "messages_to_dict": lambda ms: [{"type": m["type"], "data": m} for m in ms],
    "dumpd": lambda ms: json.dumps(list(map(constructor, ms)), indent=2),
    "langsmith": lambda ms: {
        "inputs": {"messages": [list(map(constructor, ms))]},
        "outputs": {"generations": [[{"text": "", "message": constructor(ms[1])}]]},
    },
    "repr": lambda ms: f"StateSnapshot(values={{'messages': [{', '.join(map(printed, ms))}]}}, next=())",
    "pairs": lambda ms: f"[('user', 'Tides?'), {', '.join(map(printed, ms[1:]))}]",
    "a tracer's roles": lambda ms: {"model": "gemini-3-pro-preview", "input": list(map(with_role, ms))},
}


@pytest.mark.parametrize("saving", SAVINGS)
def test_langchains_messages_are_read_however_they_were_saved(cli, saving):
    assert_read(cli, lambda is_sound: SAVINGS[saving](langchain(is_sound)))


@pytest.mark.parametrize(
    "calling",
    [
        {"invalid_tool_calls": [CALL | {"args": "{"}]},
        {"additional_kwargs": {"tool_calls": [CHAT_CALL]}},
        {"additional_kwargs": {"tool_calls": [CHAT_CALL]}, "tool_calls": [CALL]},
        {"type": "AIMessageChunk", "tool_call_chunks": [CALL | {"args": "{}"}]},
        {"content": [{"type": "reasoning", "reasoning": "Hm."}, CALL]},
        {"content": [{"type": "tool_use", "id": "c1", "name": "look", "input": {}}], "tool_calls": [CALL]},
    ],
    ids=range(6),
)
def test_langchains_calls_are_found_wherever_it_keeps_them(cli, calling):
    assert_read(cli, lambda is_sound: langchain(is_sound, **calling))


def genai(is_sound, call_id="c1"):
    def says(role, *parts):
        return {"role": role, "parts": list(parts)}

    call = says("assistant", {"type": "tool_call", "id": call_id, "name": "look", "arguments": {}})
    result = says("tool", {"type": "tool_call_response", "id": call_id, "response": {"at": "06:42"}})
    picture = says("user", {"type": "uri", "modality": "image", "uri": "gs://a/b.png"})
    return [says("user", {"type": "text", "content": "Tides?"}), call, *([result] if is_sound else []), picture]


def span(messages, **more):
    instructions = json.dumps([{"type": "text", "content": "Be brief."}])
    attributes = {"gen_ai.request.model": "gemini-3-pro-preview", "gen_ai.system_instructions": instructions}
    attributes |= {"gen_ai.input.messages": messages, "gen_ai.output.messages": json.dumps(genai(False)[1:2])}
    return {"name": "chat", "attributes": attributes | more}


def any_value(value):
    if isinstance(value, dict):
        return {"kvlistValue": {"values": [{"key": key, "value": any_value(inner)} for key, inner in value.items()]}}
    return (
        {"arrayValue": {"values": list(map(any_value, value))}} if isinstance(value, list) else {"stringValue": value}
    )


def otlp(one):
    attributes = any_value(one["attributes"])["kvlistValue"]["values"]
    return {"resourceSpans": [{"scopeSpans": [{"spans": [{"name": "db"}, {"attributes": attributes}]}]}]}


def console(one):
    return "".join(json.dumps(each, indent=4) + "\n" for each in ({"name": "db"}, one, {"name": "root"}))


@pytest.mark.parametrize("exported", [dict, otlp, console])
@pytest.mark.parametrize("held", [json.dumps, list])
@pytest.mark.parametrize("call_id", ["c1", None])
def test_a_genai_span_is_read_as_exporters_write_it(cli, exported, held, call_id):
    assert_read(cli, lambda is_sound: exported(span(held(genai(is_sound, call_id)))))


def test_a_spans_findings_point_into_its_own_messages(cli):
    _, _, result, _ = genai(True)
    messages = [*genai(True)[:2], {"role": "user", "parts": result["parts"] * 2}, *genai(False, "c2")[1:]]
    records = check(cli, span(messages), "--json").records
    assert [(each["rule"], each["path"]) for each in records][-1] == ("call-without-result", "messages[3]")
    assert {each["model"] for each in records} == {"gemini-3-pro-preview"}
    assert "> 3  assistant  [call look c2]" in check(cli, span(messages)).out


def test_a_span_that_continues_a_stored_reply_may_begin_with_results(cli):
    assert check(cli, span(genai(True)[2:])).status == 1
    assert check(cli, span(genai(True)[2:], **{"gen_ai.request.previous_response.id": "resp_1"})).status == 0


def numbered(is_sound, message, call):
    fields = {}
    for number, each in enumerate(history(CHAT, is_sound)):
        at = message.format(number)
        fields |= {f"{at}.{key}": value for key, value in each.items() if isinstance(value, str)}
        for one in each.get("tool_calls", ()):
            fields |= {f"{at}.tool_calls.0.{key}": value for key, value in zip(call, (one["id"], "look"), strict=True)}
    return {"attributes": fields}


@pytest.mark.parametrize("exported", [dict, otlp])
@pytest.mark.parametrize(
    "keys",
    [
        ("gen_ai.prompt.{}", ("id", "name")),
        ("llm.input_messages.{}.message", ("tool_call.id", "tool_call.function.name")),
    ],
)
def test_attributes_with_a_key_for_each_field_are_read(cli, keys, exported):
    assert_read(cli, lambda is_sound: exported(numbered(is_sound, *keys)))


def assistant(*parts, **fields):
    return [USER, {"role": "assistant", "content": list(parts) or "", **fields}, USER]


UNREAD = [
    ("Anthropic", assistant({"type": "tool_use", "id": "c1", "name": "look", "input": {}})),
    ("Anthropic", {"method": "POST", "uri": "https://api.anthropic.com/v1/messages", "body": CLEAN}),
    ("Anthropic", {"model": "claude-sonnet-4-5", "max_tokens": 9, "system": "Be brief.", "messages": [USER]}),
    ("no role", [{"Role": "user", "Content": "Tides?"}]),
    ("no role", {"llm.input_messages": [{"message.role": "user", "message.content": "Tides?"}]}),
    ("the field 'utterance'", [{"role": "user", "utterance": "Tides?"}]),
    ("outside any list", {"request": json.loads(CLEAN), "before": [{"message": USER}] * 2}),
    ("Bedrock", {"modelId": "m", "messages": assistant({"toolUse": {"toolUseId": "c1"}})}),
    ("Bedrock", [{"role": "user", "content": [{"text": "Tides?"}]}]),
    ("pydantic-ai", [{"kind": "request", "parts": [{"part_kind": "user-prompt", "content": "Tides?"}]}]),
    ("Vercel", assistant({"type": "tool-call", "toolCallId": "c1"})),
    ("Vercel", assistant(toolInvocations=[{"toolCallId": "c1"}])),
    ("Vercel", [{"role": "user", "parts": [{"type": "text", "text": "Tides?"}]}]),
    ("ShareGPT", {"conversations": [{"from": "human", "value": "Tides?"}, {"from": "gpt", "value": "Six."}]}),
    ("LlamaIndex", [{"role": "user", "blocks": [{"block_type": "text", "text": "Tides?"}]}]),
    ("Haystack", [{"_role": "user", "_content": [{"text": "Tides?"}]}]),
    ("AutoGen", [{"source": "user", "content": "Tides?", "type": "TextMessage"}]),
    ("the role 'critic'", [USER, {"role": "critic", "content": "No."}]),
    ("the role 'USER'", {"chat_history": [{"role": "USER", "message": "Tides?"}]}),
    ("the field 'toolCalls'", assistant(toolCalls=[CHAT_CALL])),
    ("the field 'text'", [{"role": "user", "text": "Tides?"}]),
    ("the part type 'action'", assistant({"type": "action"})),
    ("the part type 'action'", span([*genai(True), {"role": "user", "parts": [{"type": "action"}]}])),
    ("the part 'action'", [*history(GEMINI, True), {"role": "model", "parts": [{"action": {"a": 1}}]}]),
    ("the type 'tool_call'", [*history(RESPONSES, True), CALL]),
    ("the type 'action'", [*history(INTERACTIONS, True), {"type": "action"}]),
    ("no role", [{"speaker": "user", "text": "Tides?"}]),
    ("no role", {"model": "gpt-4o", "messages": history(RESPONSES, True)}),
    ("outside any list", {"type": "user", "message": USER}),
    ("no list of messages", {"model": "gpt-4o", "messages": ["Tides?"]}),
    ("no list of messages", {"model": "gpt-4o", "input": [{"who": "customer", "said": "Tides?"}]}),
    ("not a list", {"model": "gpt-4o", "messages": "redacted"}),
    ("older events", {"events": [{"name": "gen_ai.user.message", "attributes": {"content": "Tides?"}}]}),
    ("older events", {"eventName": "gen_ai.tool.message", "body": {"id": "c1"}}),
    ("cut off", span(json.dumps(genai(True))[:60])),
    ("no list of messages", span("[REDACTED]")),
    ("are missing", {"gen_ai.prompt.3.role": "user", "gen_ai.prompt.3.content": "Tides?"}),
    ("format that is not read", "content='Tides?' additional_kwargs={} response_metadata={}"),
    ("format that is not read", "messages:\n- role: user\n  content: Tides?"),
]


@pytest.mark.parametrize(("named", "saved"), UNREAD, ids=[named for named, _ in UNREAD])
def test_what_is_not_read_is_named_alone_and_among_clean_lines(cli, named, saved):
    text = saved if isinstance(saved, str) else json.dumps(saved)
    for mixed in (text, f"{CLEAN}\n{text}\n{CLEAN}\n", *([] if text is saved else [f"[{CLEAN}, {text}]"])):
        outcome = check(cli, mixed)
        assert (outcome.status, named in outcome.err) == (2, True), outcome


@pytest.mark.parametrize(
    "saved",
    [
        assistant({"type": "thinking", "thinking": []}, {"type": "text", "text": "Six."}, reasoning_content="Hm."),
        [{"role": "user", "content": [{"type": "video_url", "video_url": {"url": "https://a.test/b"}}], "name": "ann"}],
        [*assistant(function_call={"name": "look", "arguments": "{}"})[:2], {"role": "function", "content": "6"}],
        [*history(CHAT, True)[:2], {"role": "tool", "tool_call_id": "c1", "content": [{"type": "row"}]}],
        {"model": "gemma-4", "input": [{"type": "text", "text": "Tides?"}, {"type": "image", "uri": "gs://a/b.png"}]},
        [USER, {"type": "x_search_call", "id": "x1"}, {"id": "msg_1"}, USER],
        [
            {
                "parts": [
                    {"text": "Tides?"},
                    {"thought": False, "inline_data": {"mime_type": "text/plain", "data": "AA=="}},
                ]
            }
        ],
    ],
    ids=range(7),
)
def test_a_rare_but_valid_request_is_read(cli, saved):
    assert check(cli, saved, "--host", "localhost").status == 0


def test_strict_still_translates_what_is_foreign_in_a_request(cli):
    saved = {"model": "gpt-4o", "messages": [{"role": "human", "content": "Tides?"}]}
    assert check(cli, saved).status == 2
    assert [record["rule"] for record in check(cli, saved, "--strict", "--json").records] == ["invalid-role"]


@pytest.mark.parametrize(
    ("saved", "named"),
    [
        ({"messages": langchain(False)}, "LangChain"),
        (span(json.dumps(genai(False))), "OpenTelemetry"),
        (otlp(span(json.dumps(history(CHAT, False)))), "a list of attributes"),
        (RECORDS["a log's message"](history(CHAT, False)), "the text of a field"),
        ([{"role": "system", "parts": [{"text": "Be brief."}]}, *history(GEMINI, True)], "systemInstruction"),
    ],
    ids=range(5),
)
def test_fix_refuses_what_it_cannot_write_back_and_keeps_the_line(cli, saved, named):
    text = f"{CLEAN}\n{json.dumps(saved)}\n"
    outcome = check(cli, text, "--fix", "--strict")
    assert (outcome.status, outcome.out) == (2, text)
    assert f"--fix cannot write {named}" in outcome.err


@pytest.mark.parametrize("is_sound", [True, False])
def test_a_span_that_was_cut_at_its_limit_is_not_checked(cli, is_sound):
    whole = numbered(is_sound, "gen_ai.prompt.{}", ("id", "name"))
    full = {"attributes": whole["attributes"] | {f"a{n}": "" for n in range(128 - len(whole["attributes"]))}}
    for saved in (full, otlp(full), whole | {"droppedAttributesCount": 8}):
        status, out, err = check(cli, saved)
        assert (status, out, "span seems cut" in err) == (2, "", True)
    assert check(cli, whole | {"droppedAttributesCount": 0}).status == (0 if is_sound else 1)
    assert check(cli, span(genai(True)) | {"droppedAttributesCount": 8}).status == 0
