"""One broken request for each row of the table of refusals."""

import re
from contextlib import suppress
from pathlib import Path

import openai
import pytest
from google.genai import errors

from sdkguard.testing import Provider, call
from sdkguard.testing._rules import TABLE

G2, G3, G36 = "gemini-2.5-flash", "gemini-3-flash-preview", "gemini-3.6-flash"
PNG = "iVBORw0KGgoAAAANSUhEUg=="
SKIP = "skip_thought_signature_validator"
USER, SYSTEM, SAID = ({"role": role, "content": "Hello there"} for role in ("user", "system", "assistant"))
PICTURE = [{"type": "image_url", "image_url": {"url": f"data:image/png;base64,{PNG}"}}]
ID = "abcdefgh1"
HUGE = " " * 10_485_761


def calls(*ids, name="f", arguments="{}", **more):
    made = [{"id": id, "type": "function", "function": {"name": name, "arguments": arguments}, **more} for id in ids]
    return {"role": "assistant", "tool_calls": made}


def result(id=ID, content="done"):
    return {"role": "tool", "tool_call_id": id, "content": content}


def step(id=ID, **details):
    return [USER, calls(id, **details), result(id)]


def tool(name="f", **fields):
    return [{"type": "function", "function": {"name": name, **fields}}]


def chat(messages=(USER,), host="openai", model="gpt-4o", **body):
    return lambda p: p.openai(host).chat.completions.create(
        model=model, messages=[], extra_body={"messages": list(messages), **body}
    )


def responses(*items, host="openai", **body):
    return lambda p: p.openai(host).responses.create(model="gpt-5", extra_body={"input": [USER, *items], **body})


def gemini(*contents, model=G2, vertex=False, **body):
    def send(provider):
        client = provider.google(vertex=vertex)
        config = {"http_options": {"extra_body": {"contents": list(contents), **body}}}
        client.models.generate_content(model=model, contents="replaced", config=config)

    return send


def interaction(*steps, **body):
    def send(provider):
        client = provider.google()
        asked = {"type": "user_input", "content": [{"type": "text", "text": "Hi"}]}
        client.interactions.create(model=G3, input=[asked, *steps], **body)

    return send


def turn(*parts, role="user"):
    return {"role": role, "parts": list(parts)}


def answer(**fields):
    return {"functionResponse": {"name": "f", "response": {}, **fields}}


def schema(parameters, **options):
    return gemini(ASK, tools=[{"functionDeclarations": [{"name": "f", "parameters": parameters}]}], **options)


def image(mime, data=PNG):
    return turn({"inlineData": {"mime_type": mime, "data": data}})


ASK, FC = turn({"text": "Hi"}), {"functionCall": {"name": "f", "args": {}}}
CALLED, TWICE, ANSWERED = turn(FC, role="model"), turn(FC, FC, role="model"), turn(answer())
ITEM = {"type": "function_call", "call_id": "c", "name": "f", "arguments": "{}"}
OUTPUT = {"type": "function_call_output", "call_id": "c", "output": "done"}
REASONING = {"type": "reasoning", "id": "rs_1", "summary": []}
THOUGHT = {"type": "thought", "signature": SKIP}
STEP = {"type": "function_call", "id": "c", "name": "f", "arguments": {}}
RESULT = {"type": "function_result", "call_id": "c", "name": "f", "result": "done"}
STRICT = {"type": "object", "properties": {"a": {"type": "string"}}, "additionalProperties": False}

# rule, part of the message, request, and any options of the provider
CASES = [
    ("call-without-result", "response messages: b", chat([USER, calls("a", "b"), result("a")])),
    ("call-without-result", "insufficient tool messages", chat([USER, calls(ID), USER, result()], "deepseek")),
    ("result-without-call", "preceeding message", chat([USER, result()])),
    ("duplicate-result", "in messages[2] and messages[3]", chat([*step(), result()])),
    ("duplicate-call-id", f"Duplicate tool call id {ID}", chat([USER, calls(ID, ID), result(), result()], "mistral")),
    ("response-count", "number of function response parts", chat([*step(), result()], "google")),
    ("empty-content", "contents is not specified", chat([SYSTEM], "google")),
    ("empty-content", "got null", chat([USER, {"role": "assistant"}])),
    ("empty-content", "either 'content' or", chat([USER, {"role": "assistant"}], "llama.cpp")),
    ("empty-content", "position 1", chat([USER, SAID | {"content": ""}, USER], "kimi")),
    ("empty-content", "at least one content", chat([USER | {"content": []}], "xai")),
    ("empty-content", "An empty message", chat([USER | {"content": ""}], "xai")),
    ("empty-content", "non-empty", chat([USER | {"content": [{"type": "text", "text": ""}]}], "anthropic")),
    ("empty-content", "must be a string", chat([USER, calls(ID) | {"content": []}, result()], "groq")),
    ("developer-role", "unknown variant `developer`", chat([USER | {"role": "developer"}], "deepseek")),
    ("content-wrong-type", "got an object", chat([USER | {"content": {"a": 1}}])),
    ("content-wrong-type", "messages[0].content[0].type", chat([USER | {"content": [{"a": 1}]}])),
    ("content-wrong-type", "Invalid value: 'row'", chat([USER | {"content": [{"type": "row"}]}])),
    ("empty-tool-calls", "empty array", chat([USER, SAID | {"tool_calls": []}])),
    ("extra-field", "'reasoning_content' is", chat([USER, SAID | {"reasoning_content": "x"}], "groq")),
    ("call-id-format", "length 41", chat(step("a" * 41))),
    ("call-id-format", "length of 9", chat(step("call_1"), "mistral")),
    ("call-id-format", "should match pattern", chat(step("f:0"), "openrouter", "anthropic/claude-sonnet-4.6")),
    ("history-name-format", "empty string", chat(step(name=""))),
    ("history-name-format", "messages[0].name", chat([USER | {"name": "A B"}])),
    ("missing-reasoning-content", "passed back", chat(step(), "deepseek", "deepseek-v4-pro", tools=tool())),
    ("missing-reasoning-content", "at index 1", chat(step(), "kimi", "kimi-k2.5")),
    ("system-position", "at the beginning", chat([SYSTEM, SYSTEM, USER], "vllm", "Qwen/Qwen3.5-27B")),
    ("role-order", "must alternate", chat([USER, USER], "llama.cpp", "gemma-3-27b-it")),
    ("role-order", "No user query", chat([SYSTEM], "vllm", "qwen3.5")),
    ("role-order", "'system' after role 'assistant'", chat([USER, SAID, SYSTEM, USER], "mistral")),
    ("role-order", "'user' after role 'tool'", chat([*step(), USER], "mistral", "mistral-large-2411")),
    ("ends-with-model-turn", "prefill", chat([USER, SAID], "anthropic", "claude-sonnet-4-6")),
    ("ends-with-model-turn", "2 or more", chat([USER, SAID, SAID], "llama.cpp")),
    ("call-without-user-turn", "after a user turn", chat(step()[1:], "google")),
    ("unsupported-parameter", "Use 'max_completion_tokens'", chat(model="o3", max_tokens=9)),
    ("unsupported-parameter", "Use 'max_completion_tokens'", chat(max_tokens=9), {"like_model": "o3"}),
    ("unsupported-parameter", "'stop'", chat(model="o3", stop=["x"])),
    ("unsupported-parameter", "does not support 0", chat(model="gpt-5-mini", temperature=0)),
    ("unsupported-parameter", "Extra inputs", chat(host="gateway.test", store=False), {"like": "mistral"}),
    ("unsupported-parameter", "did you mean", chat(host="groq", store=False)),
    ("unsupported-parameter", "reasoningEffort", chat(host="xai", model="grok-non-reasoning", reasoning_effort="low")),
    ("unsupported-parameter", 'Unknown name "top_k"', chat(host="google", store=False, top_k=1)),
    ("unsupported-parameter", "only allowed when", chat(parallel_tool_calls=False)),
    ("unsupported-parameter", "Function tools with", chat(model="gpt-5.6", tools=tool())),
    ("empty-tools", "empty array", chat(host="deepseek", tools=[])),
    ("null-field", "not a string: null", chat(host="google", stop=None), {"refuse": ["null-field"]}),
    ("invalid-arguments", "Unterminated string", chat(step(arguments='{"a'), "vllm")),
    ("invalid-arguments", "JSON format", chat(step(arguments="[]"), "dashscope")),
    ("tool-name-format", "does not match pattern", chat(tools=tool("a.b"))),
    ("tool-schema", "at the top level", chat(tools=tool(parameters={"anyOf": []}))),
    ("tool-schema", "missing properties", chat(tools=tool(parameters={"type": "object"}))),
    ("tool-schema", "Missing 'a'", chat(tools=tool(parameters=STRICT, strict=True))),
    ("tools-unsupported", "support tool use", chat(host="openrouter", model="no-tools", tools=tool())),
    ("system-unsupported", "does not support 'system'", chat([SYSTEM, USER], model="o1-mini")),
    ("images-unsupported", "certain models", chat([USER | {"content": PICTURE}], model="text-only")),
    ("image-outside-user-message", "role 'tool'", chat([USER, calls(ID), result(content=PICTURE)])),
    ("image-refused", "safety system", chat([USER | {"content": PICTURE}]), {"refused_images": [PNG]}),
    ("missing-signature", "position 2", chat(step(), "google", G3)),
    ("missing-signature", "missing a thought_signature", chat(step(), "openrouter", f"google/{G3}")),
    ("output-limit", "at most 5 completion", chat(max_tokens=6), {"max_output": 5}),
    ("context-overflow", "your messages resulted in", chat(), {"window": 2}),
    ("context-overflow", "string too long", chat([USER | {"content": HUGE}])),
    ("context-overflow", "string too long", responses(USER | {"content": HUGE})),
    ("context-overflow", "99 in the completion", chat(max_tokens=99), {"window": 100}),
    ("context-overflow", "99 in the output", chat(host="openrouter", max_tokens=99), {"window": 100}),
    ("context-overflow", "exceeds the context window", responses(), {"window": 2}),
    ("context-overflow", "tokens allowed (2)", gemini(ASK), {"window": 2}),
    ("context-overflow", "tokens allowed (2)", interaction(), {"window": 2}),
    ("conflicting-history", "Mutually exclusive", responses(previous_response_id="resp_1", conversation="conv_1")),
    ("previous-response-missing", "'resp_1' not found", responses(previous_response_id="resp_1")),
    ("missing-field", "input[1].content", responses({"role": "assistant"})),
    ("extra-field", "input[1].status", responses(REASONING | {"status": None})),
    ("foreign-reasoning-item", "array too long", responses(REASONING | {"content": [{"text": "Hm"}]})),
    ("foreign-reasoning-item", "input[1].summary", responses({"type": "reasoning"})),
    ("item-id-format", "begins with 'fc'", responses(ITEM | {"id": "call_1"}, OUTPUT)),
    ("content-part-type", "'output_text' and", responses(SAID | {"content": [{"type": "input_text", "text": "x"}]})),
    ("content-wrong-type", "input[2].output", responses(ITEM, OUTPUT | {"output": {}})),
    ("call-id-format", "maximum length 64", responses(ITEM | {"call_id": "c" * 65})),
    ("history-name-format", "input[1].name", responses(ITEM | {"name": "a b"}, OUTPUT)),
    ("unstored-item-id", "not persisted", responses(REASONING, ITEM, OUTPUT, store=False)),
    ("unstored-item-id", "'fc_1' not found", responses({"type": "item_reference", "id": "fc_1"})),
    ("duplicate-item-id", "id msg_1", responses(SAID | {"id": "msg_1"}, SAID | {"id": "msg_1"})),
    ("invalid-encrypted-content", "verified", responses(REASONING | {"encrypted_content": "gAAAAAAA"})),
    ("reasoning-without-follower", "required following item", responses(REASONING, SAID)),
    ("result-without-call", "No tool call found", responses(OUTPUT)),
    ("call-without-result", "No tool output found", responses(ITEM)),
    ("result-not-adjacent", "for tool call c", responses(ITEM, SAID, OUTPUT, host="deepseek")),
    ("schema-unknown-keyword", '"additionalProperties"', schema(STRICT)),
    ("schema-shape", "cannot start list", schema({"type": ["string", "null"]})),
    ("schema-shape", "(TYPE_STRING), 6", schema({"type": "integer", "enum": [6]})),
    (
        "schema-shape",
        "properties[a].items: missing",
        schema({"type": "OBJECT", "properties": {"a": {"type": "ARRAY"}}}),
    ),
    ("schema-shape", "alongside any_of", schema({"anyOf": [], "title": "t"}, vertex=True)),
    ("schema-empty-properties", "non-empty", schema({"type": "object"}), {"refuse": ["schema-empty-properties"]}),
    ("empty-content", "contents is not specified", gemini()),
    ("empty-content", "at least one parts", gemini(turn(), vertex=True)),
    ("empty-content", "required oneof", gemini(turn({}))),
    ("empty-text", "empty text", gemini(turn({"text": ""})), {"refuse": ["empty-text"]}),
    ("invalid-role", "system role", gemini(ASK | {"role": "system"}, vertex=True)),
    ("invalid-role", "Role 'function'", gemini(ASK | {"role": "function"}, model=G36)),
    ("result-mismatch", "cannot be empty", gemini(ASK, CALLED, turn(answer(name="")))),
    ("result-mismatch", "invalid argument", gemini(ASK, CALLED, turn(answer(name="g")), model=G36, vertex=True)),
    ("result-not-object", "cannot start list", gemini(ASK, CALLED, turn(answer(response=[])))),
    ("result-not-object", "protobuf.Struct", gemini(ASK, CALLED, turn(answer(response="x")))),
    ("ref-in-result", "`#/a`", gemini(ASK, CALLED, turn(answer(response={"a": [{"$ref": "#/a"}]})), model=G3)),
    (
        "response-media-unsupported",
        "not supported",
        gemini(ASK, CALLED, turn(answer(parts=image("image/png")["parts"]))),
    ),
    ("vertex-call-id", '"id"', gemini(ASK, CALLED, turn(answer(id="a")), vertex=True), {"refuse": ["vertex-call-id"]}),
    ("invalid-image", "MIME type: png", gemini(image("png"))),
    ("invalid-image", "Unable to process", gemini(image("image/png", "AAAA"))),
    ("mixed-response-parts", "can not be mixed", gemini(ASK, turn(FC, answer(), role="model"))),
    ("mixed-response-parts", "model turn", gemini(ASK, CALLED, turn(answer(), {"text": "And?"}), model=G36)),
    ("result-without-call", "immediately after a function call", gemini(ASK, ANSWERED)),
    ("call-without-user-turn", "after a user turn", gemini(CALLED, ANSWERED)),
    ("call-without-result", "number of function response", gemini(ASK, CALLED, ASK)),
    ("response-count", "number of function response", gemini(ASK, TWICE, ANSWERED)),
    ("response-count", "number of function response", gemini(ASK, TWICE, ANSWERED, ANSWERED, vertex=True)),
    ("ends-with-model-turn", "model turn", gemini(ASK, ASK | {"role": "model"}, model=G36)),
    ("missing-signature", "2. content block", gemini(ASK, CALLED, ANSWERED, model=G3, vertex=True)),
    ("invalid-signature", "Base64 decoding failed", gemini(turn({"text": "x", "thoughtSignature": "b'?'"}))),
    ("invalid-signature", "Corrupted", gemini(ASK, turn(FC | {"thoughtSignature": "AAAA"}, role="model"), ANSWERED)),
    ("previous-response-missing", "not found", interaction(previous_interaction_id="v1_1")),
    ("result-mismatch", "Invalid input received", interaction(THOUGHT, STEP, RESULT | {"name": ""})),
    ("result-without-call", "invalid argument", interaction(RESULT)),
    ("call-without-result", "invalid argument", interaction(THOUGHT, STEP)),
    ("invalid-signature", "Corrupted", interaction(THOUGHT | {"signature": "AAAA"}, STEP, RESULT)),
    ("missing-signature", "invalid argument", interaction(STEP, RESULT)),
]

ACCEPTED = [
    chat([USER, calls("a", "b"), result("b"), result("a"), USER, *step("a"), SYSTEM, SAID]),
    chat(step("a" * 40, arguments="{")),
    chat([USER, calls("a", "b"), result("a")], "ollama"),
    chat(step(), "deepseek", "deepseek-v4-pro", tools=tool(), thinking={"type": "disabled"}),
    chat(step(extra_content={"google": {"thought_signature": SKIP}}), "google", G3),
    chat([*step(), USER], "google", G3),
    responses(ITEM, SAID, OUTPUT, ITEM | {"call_id": "later", "async": True}),
    gemini(ASK, TWICE, ANSWERED, ANSWERED),
    gemini(ASK, CALLED, ANSWERED, ASK, model=G3),
    gemini(ASK, turn(FC | {"thought_signature": SKIP}, FC, role="model"), turn(answer(), answer()), model=G3),
    gemini(ANSWERED, cachedContent="cachedContents/1"),
    interaction(THOUGHT, STEP, RESULT),
]


@pytest.mark.parametrize("case", CASES, ids=[case[0] for case in CASES])
def test_refused_with_the_hosts_wording(case):
    rule, message, send, options = (*case, {})[:4]
    provider = Provider(**options)
    with pytest.raises(Exception, match=r"\b[45]\d\d\b"):
        send(provider)
    refused = provider.requests[0]
    assert (refused.rule, refused.input_tokens) == (rule, 0)
    assert message in refused.refusal


@pytest.mark.parametrize("send", ACCEPTED)
def test_unusual_but_valid_requests_pass(send):
    provider = Provider()
    send(provider)
    assert [exchange.status for exchange in provider.requests] == [200]


def test_a_rule_can_be_left_out():
    provider = Provider(accept=["result-without-call"])
    assert chat([USER, result()])(provider).choices[0].message.content == "ok"


@pytest.mark.parametrize(
    ("host", "message_in"),
    [
        ("openai", lambda body: body["error"]["message"]),
        ("google", lambda body: body[0]["error"]["message"]),
        ("mistral", lambda body: body["message"]),
        ("xai", lambda body: body["error"]),
    ],
)
def test_each_host_has_its_envelope(host, message_in):
    provider = Provider(window=2)
    with pytest.raises(openai.BadRequestError) as caught:
        chat(host=host)(provider)
    assert message_in(caught.value.response.json()) == provider.requests[0].refusal


def test_signatures_are_good_only_where_they_were_issued():
    provider = Provider([call("f"), call("g")], refuse=["moved-signature"])
    for _ in range(2):
        gemini(ASK, model=G3)(provider)
    own, other = (exchange.signatures[0] for exchange in provider.requests)
    for signature, vertex in [(own, False), (own, True), (other, False)]:
        with suppress(errors.ClientError):
            signed = turn(FC | {"thoughtSignature": signature}, role="model")
            gemini(ASK, signed, ANSWERED, model=G3, vertex=vertex)(provider)
    assert [exchange.rule for exchange in provider.requests[2:]] == [None, "invalid-signature", "moved-signature"]


def test_a_stored_item_needs_its_reasoning():
    provider = Provider()
    reasoning, message = (item.to_dict() for item in responses()(provider).output)
    assert responses(reasoning, message, USER)(provider).output_text == "ok"
    with pytest.raises(openai.BadRequestError, match=f"required 'reasoning' item: '{reasoning['id']}'"):
        responses(message, USER)(provider)


def test_the_manual_lists_every_rule():
    manual = (Path(__file__).parents[2] / "docs/testing.md").read_text().partition("## Refusals")[2]
    assert {row.name for rows in TABLE.values() for row in rows} <= set(re.findall(r"`([a-z-]+)`", manual))
