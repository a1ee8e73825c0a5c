"""`Request.map_text`. In the bodies here, SECRET marks text that must be reached, and KEEP what must not be."""

import copy
import dataclasses
import json

import pydantic
import pytest
from conversations import CHAT, GEMINI, HOST, INTERACTIONS, KEY, MODEL, RESPONSES, WIRES, connect, send, sound, spell
from rules.builders import with_result

import sdkguard
from sdkguard.rules import NAMES
from sdkguard.testing import Provider, call

ARGS = {"SECRET": ["SECRET", 1], "id": "SECRET", "type": {"url": "SECRET"}}
ROWS = [{"type": "file", "name": "SECRET"}, {"type": "text", "text": "SECRET", "id": "SECRET"}]
TOOLS = [{"type": "function", "name": "KEEP", "description": "KEEP"}]
BODIES = {
    CHAT: {
        "messages": [
            {"role": "system", "content": ({"type": "text", "text": "SECRET", "cache_control": {"ttl": "KEEP"}},)},
            {
                "role": "user",
                "name": "KEEP",
                "content": [
                    {"type": "image_url", "image_url": {"url": "KEEP", "detail": "KEEP"}},
                    {"type": "input_audio", "input_audio": {"data": "KEEP", "format": "KEEP"}},
                    {"type": "file", "file": {"file_data": "KEEP", "file_id": "KEEP", "filename": "SECRET"}},
                ],
            },
            {"role": "user", "content": ARGS},
            {
                "role": "assistant",
                "content": [{"type": "refusal", "refusal": "SECRET"}],
                "refusal": "SECRET",
                "reasoning": "SECRET",
                "reasoning_content": "SECRET",
                "reasoning_details": [
                    {"type": "reasoning.text", "text": "SECRET", "format": "KEEP"},
                    {"type": "reasoning.text", "text": "KEEP", "signature": "KEEP"},
                    {"type": "reasoning.summary", "summary": "SECRET"},
                    {"type": "reasoning.encrypted", "data": "KEEP", "format": "KEEP"},
                ],
                "function_call": {"name": "KEEP", "arguments": json.dumps(ARGS)},
                "tool_calls": [
                    {
                        "id": "KEEP",
                        "type": "function",
                        "function": {"name": "KEEP", "arguments": json.dumps(ARGS)},
                        "extra_content": {"google": {"thought_signature": "KEEP"}},
                    },
                    {"id": "KEEP2", "type": "custom", "custom": {"name": "KEEP", "input": "SECRET"}},
                ],
            },
            {"role": "tool", "tool_call_id": "KEEP", "content": "SECRET"},
            {"role": "tool", "tool_call_id": "KEEP2", "content": ROWS},
        ],
        "prediction": {"type": "content", "content": [{"type": "text", "text": "SECRET"}]},
        "tools": TOOLS,
    },
    RESPONSES: {
        "instructions": "SECRET",
        "prompt": {
            "id": "KEEP",
            "version": "KEEP",
            "variables": {"KEEP": "SECRET", "name": "SECRET", "b": {"type": "input_image", "image_url": "KEEP"}},
        },
        "input": [
            {"role": "user", "content": [{"type": "input_text", "text": "SECRET"}]},
            {"type": "reasoning", "id": "KEEP", "encrypted_content": "KEEP", "summary": [{"text": "SECRET"}]},
            {"type": "function_call", "call_id": "KEEP", "name": "KEEP", "arguments": json.dumps(ARGS)},
            {"type": "function_call_output", "call_id": "KEEP", "output": ARGS},
            {"type": "custom_tool_call", "call_id": "KEEP2", "name": "KEEP", "input": "SECRET"},
            {
                "type": "custom_tool_call_output",
                "call_id": "KEEP2",
                "output": [{"type": "input_file", "file_id": "KEEP"}],
            },
            {"type": "local_shell_call", "action": {"type": "KEEP", "command": ["SECRET"], "env": {"A_ID": "SECRET"}}},
            {"type": "shell_call_output", "output": [{"stdout": "SECRET", "outcome": {"type": "KEEP"}}]},
            {"type": "apply_patch_call", "status": "KEEP", "operation": {"path": "SECRET", "diff": "SECRET"}},
            {
                "type": "code_interpreter_call",
                "code": "SECRET",
                "container_id": "KEEP",
                "outputs": [{"logs": "SECRET"}],
            },
            {"type": "web_search_call", "action": {"query": "SECRET", "sources": [{"url": "KEEP"}]}},
            {"type": "image_generation_call", "result": "KEEP"},
            {"type": "mcp_list_tools", "server_label": "KEEP", "tools": TOOLS},
            {"type": "KEEP_unknown", "id": "KEEP", "data": "SECRET", "detail": "SECRET", "new": {"a": ["SECRET"]}},
        ],
        "previous_response_id": "KEEP",
        "tools": TOOLS,
    },
    GEMINI: {
        "systemInstruction": {"parts": [{"text": "SECRET"}]},
        "system_instruction": "SECRET",
        "contents": [
            {"role": "user", "parts": {"text": "SECRET"}},
            {"parts": [{"inlineData": {"mimeType": "KEEP", "data": "KEEP"}}, {"file_data": {"file_uri": "KEEP"}}]},
            {
                "role": "model",
                "parts": [
                    {"text": "SECRET", "thought": True, "thought_signature": "KEEP"},
                    {"executableCode": {"language": "KEEP", "code": "SECRET"}},
                    {"codeExecutionResult": {"outcome": "KEEP", "output": "SECRET"}},
                    {"functionCall": {"id": "KEEP", "name": "KEEP", "args": ARGS}, "thoughtSignature": "KEEP"},
                ],
            },
            {"parts": [{"function_response": {"id": "KEEP", "name": "KEEP", "response": ARGS}}]},
        ],
        "tools": [{"functionDeclarations": TOOLS}],
    },
    INTERACTIONS: {
        "system_instruction": "SECRET",
        "input": [
            {"type": "user_input", "content": [{"type": "text", "text": "SECRET"}, {"type": "image", "data": "KEEP"}]},
            {"type": "thought", "signature": "KEEP", "summary": [{"type": "text", "text": "SECRET"}]},
            {"type": "code_execution_call", "id": "KEEP", "arguments": {"code": "SECRET", "language": "KEEP"}},
            {"type": "code_execution_result", "call_id": "KEEP", "result": "SECRET"},
            {"type": "url_context_call", "arguments": {"urls": ["KEEP"]}},
            {"type": "function_call", "id": "KEEP", "name": "KEEP", "arguments": ARGS},
            {"type": "function_result", "call_id": "KEEP", "name": "KEEP", "result": ARGS},
            {"type": "function_result", "call_id": "KEEP", "result": [{"type": "image", "uri": "KEEP"}, *ROWS]},
        ],
        "tools": TOOLS,
    },
}


def masked(text):
    return text.replace("SECRET", "MASK").replace("KEEP", "TOUCHED")


def mask(request):
    request.map_text(masked)


def repaired(wire, body, *rules, **options):
    return sdkguard.repair(body, wire, HOST[wire], MODEL[wire], rules=rules, **options)


@pytest.mark.parametrize("wire", WIRES)
def test_all_text_is_reached_and_nothing_else(wire):
    body = copy.deepcopy(BODIES[wire])
    fixed = repaired(wire, body, mask, disable=NAMES)
    assert json.dumps(fixed.body, indent=1) == json.dumps(body, indent=1).replace("SECRET", "MASK")
    assert body == BODIES[wire]
    assert [event.rule for event in fixed.events] == ["mask"]


@pytest.mark.parametrize("wire", WIRES)
def test_without_a_change_the_request_is_the_same_object(wire):
    fixed = repaired(wire, BODIES[wire], lambda request: request.map_text(lambda text: "".join(text)), disable=NAMES)
    assert fixed.body is BODIES[wire]
    assert fixed.events == []


@pytest.mark.parametrize("wire", WIRES)
def test_unchanged_items_are_shared(wire):
    history = [*sound(wire), *spell(wire, [("model", "At six."), ("user", "SECRET")])]
    sent = repaired(wire, {KEY[wire]: history}, mask).body[KEY[wire]]
    assert [new is old for new, old in zip(sent, history, strict=True)] == [True] * 4 + [False]


@pytest.mark.parametrize("wire", WIRES)
def test_a_history_that_is_no_list(wire):
    [item] = spell(wire, [("user", "SECRET")])
    for history in ("SECRET", item, (item,)):
        assert repaired(wire, {KEY[wire]: history}, mask).body[KEY[wire]] == spell(wire, [("user", "MASK")])


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        (r'{ "a":"\u0053ECRET\n" , "n":1.10,"e":"\u00e9"}', r'{ "a":"<\"é\">\n" , "n":1.10,"e":"\u00e9"}'),
        (r'{"a": "SECRET \ud83d"}', r'{"a": "<\"é\"> \ud83d"}'),
        ('{"a": "SECRET', '{"a": "<"é">'),
    ],
)
def test_arguments_are_decoded_and_only_changed_strings_written_again(arguments, expected):
    history = sound(RESPONSES)
    history[1]["arguments"] = arguments
    fixed = repaired(RESPONSES, {"input": history}, lambda r: r.map_text(lambda text: text.replace("SECRET", '<"é">')))
    assert fixed.body["input"][1]["arguments"] == expected


def test_two_keys_with_one_mask_keep_both_values():
    fixed = repaired(GEMINI, with_result(GEMINI, {"SECRET": 1, "MASK": 2}), mask)
    assert fixed.body == with_result(GEMINI, {"MASK": 1, "MASK_": 2})


class Account(pydantic.BaseModel):
    name: str


@dataclasses.dataclass
class Row:
    id: str


@pytest.mark.parametrize("wire", WIRES)
def test_values_that_are_not_json_yet(wire):
    def value(word):
        return {"a": Account(name=word), "b": Row(word), "c": {word}, "d": word.encode(), "e": KeyError(word)}

    fixed = repaired(wire, with_result(wire, value("SECRET")), mask)
    data = {"a": {"name": "MASK"}, "b": {"id": "MASK"}, "c": ["MASK"], "d": "MASK", "e": "KeyError: 'MASK'"}
    assert fixed.body == with_result(wire, data if wire in (GEMINI, INTERACTIONS) else json.dumps(data))
    assert "mask" not in [event.rule for event in repaired(wire, with_result(wire, value("plain")), mask).events]


@pytest.mark.parametrize("wire", WIRES)
def test_staged_edits_are_mapped_in_order_and_twice(wire):
    seen = []

    def edit(request):
        first, second, _ = request.entries
        request.append(request.wire.user("e"))
        request.insert_after(first, request.wire.user("c"))
        request.replace(first, request.wire.user("b"))
        request.insert_before(first, request.wire.user("a"))
        request.replace(second)
        request.map_text(lambda text: seen.append(text) or text + "1")
        request.map_text(lambda text: text + "2")

    fixed = repaired(wire, {KEY[wire]: spell(wire, [("user", text) for text in "xyd"])}, edit, disable=NAMES)
    assert fixed.body[KEY[wire]] == spell(wire, [("user", text + "12") for text in "abcde"])
    assert seen == list("abcde")


def test_staged_parameters_are_mapped_and_removed_ones_stay_out():
    def edit(request):
        request.set("instructions", "SECRET")
        request.remove("prompt")
        mask(request)

    body = {"input": "Hello", "prompt": {"variables": {"a": "SECRET"}}}
    assert repaired(RESPONSES, body, edit).body == {"input": "Hello", "instructions": "MASK"}


def test_a_function_that_returns_no_text_is_an_error():
    with pytest.raises(TypeError, match="must return a string"):
        repaired(CHAT, {"messages": sound(CHAT)}, lambda request: request.map_text(lambda text: None))


@pytest.mark.parametrize("wire", WIRES)
@pytest.mark.parametrize("result", ["06:42", "SECRET"])
def test_a_remembered_call_is_mapped_before_it_is_put_back(wire, result):
    def twice(request):
        request.map_text(lambda text: text.replace("SECRET", "HALF"))
        request.map_text(lambda text: text.replace("HALF", "MASK"))

    provider = Provider([call("look", port="SECRET"), "ok"])
    client = sdkguard.wrap(connect(provider, wire), rules=[twice])
    question = spell(wire, [("user", "When is high water?")])
    reply = send(client, wire, question)
    send(client, wire, [*question, *spell(wire, [("results", (_call_id(wire, reply), result))])])
    sent = provider.requests[-1].raw
    assert b"SECRET" not in sent
    assert sent.count(b"MASK") == 1 + (result == "SECRET")


def _call_id(wire, reply):
    if wire == CHAT:
        return reply.choices[0].message.tool_calls[0].id
    if wire == GEMINI:
        return reply.function_calls[0].id
    return reply.output[-1].call_id if wire == RESPONSES else reply.steps[-1].id
