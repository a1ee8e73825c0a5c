"""The cures for structured output, and for reasoning in the answer."""

import pydantic
import pytest
from conversations import CHAT, GEMINI, RESPONSES, WIRES, spell
from replies.families import harmony, hermes
from replies.local import HI, LOCAL, as_json, assert_untouched, declared, exchange, local_client, outcome
from replies.seen import Seen

import sdkguard
from sdkguard.testing import Provider, call, cut_off, say

JSON = '{"time": "06:42", "note": "```<think>x</think>"}'
RULE = "reasoning-in-content"
ENABLED = {"enable": [RULE], "request": {}}
THINKING = {"type": "thinking", "thinking": [{"type": "text", "text": "Hm."}]}


@pytest.mark.parametrize("wire", WIRES)
@pytest.mark.parametrize("said", [f"```json\n{JSON}\n```", f"\n```\n{JSON}```\n", f"````JSON {JSON} ````"])
def test_json_in_a_fence(wire, said):
    assert outcome(wire, said, request=as_json(wire)) == (Seen(JSON), {"json-in-fence"})


@pytest.mark.parametrize("wire", WIRES)
def test_json_behind_reasoning_and_in_a_fence(wire):
    said = f'<think>\nLike {{"a": 1}}.</think>\n\n```json\n{JSON}\n```'
    wanted = Seen(JSON, 'Like {"a": 1}.'), {"json-behind-reasoning", "json-in-fence"}
    assert outcome(wire, said, request=as_json(wire)) == wanted


@pytest.mark.parametrize("wire", WIRES)
def test_json_behind_a_block_that_the_template_opened(wire):
    wanted = Seen(JSON, "Hm.\n"), {"json-behind-reasoning"}
    assert outcome(wire, f"Hm.\n</think>\n{JSON}", request=as_json(wire)) == wanted


@pytest.mark.parametrize("value", [{"time": "06:42"}, [{"type": "tide"}], {}])
def test_json_as_an_object(value):
    got, rules = outcome(CHAT, say(value), forms=(None, 5), request=as_json(CHAT))
    assert (pydantic.TypeAdapter(object).validate_json(got.text), rules) == (value, {"json-as-object"})


@pytest.mark.parametrize("wire", WIRES)
@pytest.mark.parametrize(
    "said",
    [JSON, f"\n {JSON}", f"Here:\n```json\n{JSON}\n```", f"```json\n{JSON}\n```\nOr so.", '```json\n{"a": \n```', "``"],
)
def test_structured_output_that_stays(wire, said):
    assert_untouched(wire, said, forms=(None, 2), request=as_json(wire))


class Tide(pydantic.BaseModel):
    time: str


BAD = '<think>Hm.</think>\n```json\n{"time": "06:42"}\n```'


def test_under_parse_and_the_stream_helpers():
    client, tide = sdkguard.wrap(Provider(lambda _: BAD).openai(LOCAL)), Tide(time="06:42")
    chat = {"model": "m", "messages": spell(CHAT, HI), "response_format": Tide}
    assert client.chat.completions.parse(**chat).choices[0].message.parsed == tide
    with client.chat.completions.stream(**chat) as stream:
        assert stream.get_final_completion().choices[0].message.parsed == tide
    assert client.responses.parse(model="m", input="Hi.", text_format=Tide).output_parsed == tide
    with client.responses.stream(model="m", input="Hi.", text_format=Tide) as stream:
        assert stream.get_final_response().output_parsed == tide
    google = sdkguard.wrap(Provider([BAD]).google())
    config = {"response_mime_type": "application/json", "response_schema": Tide}
    assert google.models.generate_content(model="gemini-2.5-flash", contents="Hi.", config=config).parsed == tide


def test_a_text_call_under_the_helpers_leaves_no_empty_answer_to_parse():
    said = "<think>Hm.</think>\n" + hermes([["tide", {"port": "Oban"}]])
    client = sdkguard.wrap(Provider(lambda _: said, quirks=False).openai(LOCAL))
    with client.responses.stream(model="m", input="Hi.", text_format=Tide, **declared(RESPONSES)) as stream:
        assert [item.type for item in stream.get_final_response().output] == ["reasoning", "function_call"]
    with client.chat.completions.stream(model="m", messages=spell(CHAT, HI), **declared(CHAT)) as stream:
        [made] = stream.get_final_completion().choices[0].message.tool_calls
    assert (made.function.name, made.function.arguments) == ("tide", '{"port": "Oban"}')


BLOCKS = {
    "think": "<think>\nHm < 2.</think>\n\n{}",
    "after white space": "\n <think>Hm < 2.</think>{}",
    "twice": "<think>Hm</think>\n<think> </think><think></think>{}",
    "Mistral": "[THINK]Hm < 2.[/THINK]{}",
    "Gemma": "<|channel>thought\nHm < 2.<channel|>{}",
    "Harmony": "<|channel|>analysis<|message|>Hm < 2.<|end|><|start|>assistant<|channel|>final<|message|>{}<|return|>",
}
ANSWER = "At <b>six</b>, says <think>this</think>."


@pytest.mark.parametrize("wire", WIRES)
@pytest.mark.parametrize("block", BLOCKS)
def test_reasoning_is_moved_once_it_is_enabled(wire, block):
    said = BLOCKS[block].format(ANSWER)
    assert outcome(wire, said, **ENABLED) == (Seen(ANSWER, "Hm" if block == "twice" else "Hm < 2."), {RULE})
    assert_untouched(wire, said, forms=(None, 5))


@pytest.mark.parametrize("wire", WIRES)
def test_an_empty_block_and_one_that_is_cut_off(wire):
    assert outcome(wire, "<think>\n\n</think>\n\nAt six.", **ENABLED)[0] == Seen("At six.")
    assert outcome(wire, ["<think>Hm </thi", cut_off()], **ENABLED)[0] == Seen("", "Hm </thi", finish="length")


@pytest.mark.parametrize("wire", WIRES)
def test_reasoning_before_calls(wire):
    tide = ["tide", {"port": "Oban"}]
    for said in (
        ["<think>Hm.</think>\n\n", call("tide", port="Oban")],
        "<think>Hm.</think>" + hermes([tide]),
        f"<think>Hm.{hermes([tide])}</think>",
        "<|channel|>analysis<|message|>Hm.<|end|><|start|>assistant" + harmony([tide]),
    ):
        assert outcome(wire, said, enable=[RULE])[0] == Seen("", "Hm.", [tide])


@pytest.mark.parametrize("wire", WIRES)
def test_a_closing_tag_alone_is_cured_in_a_whole_reply(wire):
    assert outcome(wire, "Hm.</think>At six.", forms=(None,), **ENABLED)[0] == Seen("At six.", "Hm.")
    assert_untouched(wire, "Hm.</think>At six.", forms=(3,), **ENABLED)


@pytest.mark.parametrize("wire", WIRES)
@pytest.mark.parametrize(
    "said", [ANSWER, "  At six.", "<thin", "It ends with </think>.", "Use `a</think>`.", '{"a": "b</think>"}', "[1]"]
)
def test_tags_that_may_be_data(wire, said):
    assert_untouched(wire, said, forms=(None, 2), **ENABLED)


def test_content_as_a_list_of_parts():
    said = [say([THINKING, {"type": "text", "text": "At "}]), "six."]
    assert outcome(CHAT, said, forms=(None, 3), **ENABLED) == (Seen("At six.", "Hm."), {RULE})
    assert exchange(CHAT, said, None, **ENABLED)[0]["choices"][0]["message"]["content"] == "At six."
    assert_untouched(CHAT, said, forms=(None, 3))
    assert_untouched(CHAT, say([THINKING, {"type": "reference", "reference_ids": [1]}]), forms=(None,), **ENABLED)


def second_request(host, model, said, keep, **options):
    provider = Provider([said, "Yes."], quirks=False)
    client = sdkguard.wrap(provider.openai(host), **options)
    message = client.chat.completions.create(model=model, messages=spell(CHAT, HI)).choices[0].message
    kept = message.to_dict() if keep else {"role": "assistant", "content": message.content}
    client.chat.completions.create(model=model, messages=[*spell(CHAT, HI), kept, *spell(CHAT, [("user", "Sure?")])])
    return {key: value for key, value in provider.requests[1].body["messages"][1].items() if key != "role" and value}


@pytest.mark.parametrize("keep", [True, False])
def test_the_reasoning_goes_back_to_a_host_that_wants_it(keep):
    said = "<think>\nHm.\n</think>\n\nAt six."
    assert second_request("https://api.minimax.io/v1", "MiniMax-M3", said, keep, enable=[RULE]) == {"content": said}
    parts = [THINKING, {"type": "text", "text": "At six."}]
    assert second_request("mistral", "magistral-small", say(parts), keep, enable=[RULE]) == {"content": parts}
    elsewhere = second_request(LOCAL, "qwen3", said, keep, enable=[RULE])
    assert elsewhere == {"content": "At six.", **({"reasoning_content": "Hm.\n"} if keep else {})}


def test_nothing_goes_back_unless_it_is_enabled():
    history = [*spell(CHAT, HI), {"role": "assistant", "content": "Six.", "reasoning_content": "Hm."}, *spell(CHAT, HI)]
    assert sdkguard.repair({"model": "MiniMax-M3", "messages": history}, host="minimax").events == []


def test_a_gemini_chat_keeps_the_mended_turn():
    provider = Provider(["<think>Hm.</think>At six.", "Yes."], quirks=False)
    client = sdkguard.wrap(local_client(provider, GEMINI), enable=[RULE])
    chat = client.chats.create(model="gemma-4")
    assert "".join(chunk.text or "" for chunk in chat.send_message_stream("When?")) == "At six."
    chat.send_message("Sure?")
    said = [part for content in provider.requests[1].body["contents"][1:-1] for part in content["parts"]]
    assert "".join(part["text"] for part in said if not part.get("thought")) == "At six."
