"""What the history's rules send, beyond being accepted: they lose the least, and their lessons stay narrow."""

import base64
import json

import pytest
from conversations import CHAT, GEMINI, KEY, RESPONSES, send
from rules import shapes as s
from rules.example import Example
from rules.examples_history import EXAMPLES

import sdkguard
from sdkguard.testing import Provider, call, error

NEXT, HI = s.user(s.AGAIN), s.content("user", s.ASK)
PLACEHOLDER = "skip_thought_signature_validator"


def after(wording, body, wire=CHAT):
    """The history that is sent once a host that checks nothing else has given this error."""
    refusal = error(400, wording) if isinstance(wording, str) else error(422, "", body=wording)
    example = Example(
        "",
        "",
        body,
        wire,
        provider={"script": [refusal], "like": "minimax", "accept": ["duplicate-call-id", "duplicate-result"]},
    )
    provider, client = example.connect()
    if wire != GEMINI:
        client = provider.openai("gateway.example")
    example.send(sdkguard.wrap(client))
    assert len(provider.requests) == 2
    return provider.requests[-1].body[KEY[wire]]


def forbidden(*loc):
    return {"type": "extra_forbidden", "loc": ["body", "messages", *loc], "msg": "Extra inputs are not permitted"}


@pytest.mark.parametrize(
    "wording",
    [
        "messages.1.assistant.own: property 'messages.1.assistant.own' is unsupported",
        "Extra inputs are not permitted, field: 'messages[1].own', value: 1",
        "messages.1.own: Extra inputs are not permitted",
        "Additional properties are not allowed ('own' was unexpected) - 'messages.1'",
        "Unknown parameter: 'messages[1].own'.",
        "[{'type': 'extra_forbidden', 'loc': ('body', 'messages', 1, 'own'), 'msg': 'Extra inputs are not permitted'}]",
        {"detail": [forbidden(1, "assistant", "own"), {"type": "string_type", "loc": ["body", "messages", 1, "name"]}]},
    ],
    ids=range(7),
)
def test_only_the_named_field_goes_however_the_host_names_it(wording):
    asked = s.user(own=1)
    assert after(wording, s.chat(asked, s.assistant(own=1, name="Ann"), NEXT)) == [asked, s.assistant(name="Ann"), NEXT]


@pytest.mark.parametrize(
    ("wording", "part"),
    [
        ("Unknown parameter: 'messages[0].content[0].file.data'.", {"type": "file", "file": {"data": "AAAA"}}),
        ("Unknown parameter: 'messages[0].content[0].video_url'.", {"type": "video_url", "video_url": {"url": "x"}}),
    ],
)
def test_content_is_never_taken_for_an_extra_field(wording, part):
    provider = Provider([error(400, wording)], like="minimax")
    with pytest.raises(Exception, match="Unknown parameter"):
        send(sdkguard.wrap(provider.openai()), CHAT, [s.user([part])])
    assert len(provider.requests) == 1


def test_a_field_is_found_where_a_gateway_counts_messages_differently():
    sent = after("Unknown parameter: 'messages[2].own'.", s.chat(s.user(), s.assistant(own=1), NEXT))
    assert sent == [s.user(), s.assistant(), NEXT]


def test_the_sdks_async_field_gets_its_wire_name():
    sent = after(
        "Unknown parameter: 'input[1].async_'.", s.items(s.user(), s.function_call(async_=True), s.output()), RESPONSES
    )
    assert sent[1] == s.function_call(**{"async": True})


def test_nulls_go_but_not_those_in_the_users_own_data():
    history = [s.user(name=None), s.calling(s.tool_call(arguments='{"a": null}'), audio=None), s.tool()]
    sent = after("Value is not a string: null", s.chat(*history))
    assert sent == [s.user(), s.calling(s.tool_call(arguments='{"a": null}')), s.tool()]


@pytest.mark.parametrize(
    ("wording", "given", "sent"),
    [
        ("Expecting value: line 1 column 1 (char 0)", "", {}),
        ("Expecting ',' delimiter: line 1 column 8 (char 7)", '{"a": 1', {"arguments": '{"a": 1'}),
        ("invalid tool call arguments", json.dumps('{"a": 1}'), {"a": 1}),
        (
            "messages.1.tool_calls.0.function.arguments: arguments must be a valid JSON object string",
            "[1]",
            {"arguments": "[1]"},
        ),
        ("Invalid type for 'messages[1].tool_calls[0].function.arguments': expected a string", {"a": 1}, {"a": 1}),
    ],
)
def test_arguments_become_an_object_and_are_never_completed(wording, given, sent):
    custom = {"id": "c2", "type": "custom", "custom": {"name": "shell", "input": "ls"}}
    history = [s.user(), s.calling(s.tool_call(arguments=given), custom), s.tool(), s.tool(id="c2")]
    mended, untouched = after(wording, s.chat(*history))[1]["tool_calls"]
    assert (json.loads(mended["function"]["arguments"]), untouched) == (sent, custom)


def test_ollama_gets_an_empty_string_beside_calls():
    assert after("invalid message content type: <nil>", s.chat(s.user(), s.calling(), s.tool()))[1]["content"] == ""


def test_an_empty_message_goes_unless_the_model_has_to_answer_it():
    history = [s.user(), s.user(" "), s.assistant(), s.user("")]
    sent = after("An empty message was provided.", s.chat(*history))
    assert sent == [s.user(), s.assistant(), s.user("(empty message)")]


def test_two_speakers_are_not_joined():
    sent = after("Conversation roles must alternate", s.chat(s.user(name="Ann"), s.user(s.AGAIN, name="Bo")))
    assert [(each["role"], each.get("name")) for each in sent] == [("user", "Ann"), ("assistant", None), ("user", "Bo")]


def test_results_follow_their_calls_new_ids():
    id = "functions.look:0"
    step = [s.calling(s.tool_call(id), s.tool_call(id)), s.tool("first", id), s.tool("second", id)]
    _, calling, *results = after(f"duplicate tool_call id: {id}", s.chat(s.user(), *step))
    first, second = (each["id"] for each in calling["tool_calls"])
    assert first == id != second
    assert second.removeprefix("functions.look:").isdigit()
    assert results == [s.tool("first", first), s.tool("second", second)]


def test_ids_that_recur_across_turns_change_where_the_host_checks_that():
    sent = after("messages.3.content.0: `tool_use` ids must be unique", s.chat(s.user(), *[s.calling(), s.tool()] * 3))
    ids = [each["tool_call_id"] for each in sent[2::2]]
    assert [each["tool_calls"][0]["id"] for each in sent[1::2]] == ids
    assert (ids[0], len(set(ids))) == ("c1", 3)


def test_reasoning_details_stay_tied_to_a_renamed_call():
    step = [s.calling(s.tool_call("a:b"), reasoning_details=[{"id": "a:b", "data": "x"}]), s.tool(id="a:b")]
    sent = after("tool_use.id: String should match pattern '^[a-zA-Z0-9_-]+$'", s.chat(s.user(), *step))
    assert sent[1]["reasoning_details"][0]["id"] == sent[1]["tool_calls"][0]["id"] != "a:b"


def test_responses_are_put_in_call_order_before_they_lose_their_ids():
    provider = Provider(refuse=["vertex-call-id"])
    step = s.content("model", s.asks(id="a"), s.asks(id="b"))
    results = s.content("user", s.answers("second", id="b"), s.answers("first", id="a"))
    send(sdkguard.wrap(provider.google(vertex=True)), GEMINI, [HI, step, results])
    assert provider.requests[-1].body["contents"][2] == s.content("user", s.answers("first"), s.answers("second"))


def test_a_tools_text_becomes_its_calls_response():
    provider, history = Provider(), [HI, s.content("model", s.asks()), s.content("tool", s.DATA)]
    send(sdkguard.wrap(provider.google()), GEMINI, history, model=s.GEMINI_3_6)
    assert provider.requests[-1].body["contents"][2:] == [s.content("user", s.answers(s.DATA))]


def test_a_nameless_gemini_call_takes_its_responses_name():
    body = s.contents(HI, s.content("model", s.asks(name="")), s.content("user", s.answers()))
    provider = Provider(
        [error(400, "* GenerateContentRequest.contents[1].parts[0].function_call.name: Name cannot be empty.")]
    )
    send(sdkguard.wrap(provider.google()), GEMINI, body["contents"])
    assert provider.requests[-1].body["contents"][1:] == [s.content("model", s.asks()), s.content("user", s.answers())]


def signatures(exchange):
    return [
        part.get("thoughtSignature")
        for each in exchange.body["contents"]
        for part in each["parts"]
        if "functionCall" in part
    ]


def test_signatures_issued_after_a_switch_are_kept():
    provider = Provider([call("look")])
    client = sdkguard.wrap(provider.google())
    history = [HI, s.content("model", s.asks(s.FOREIGN)), s.content("user", s.answers())]
    history += [send(client, GEMINI, history, model=s.GEMINI_3).candidates[0].content, s.content("user", s.answers())]
    send(client, GEMINI, history, model=s.GEMINI_3)
    assert [each.status for each in provider.requests] == [400, 200, 200]
    old, new = signatures(provider.requests[-1])
    assert old == PLACEHOLDER
    assert base64.urlsafe_b64decode(new) == base64.b64decode(provider.requests[1].signatures[0])


def test_a_signature_that_was_encoded_twice_gets_its_value_back():
    provider = Provider([call("look")])
    real = send(provider.google(), GEMINI, [HI], model=s.GEMINI_3).candidates[0].content.parts[0].thought_signature
    history = [HI, s.content("model", s.asks(base64.b64encode(real))), s.content("user", s.answers())]
    send(sdkguard.wrap(provider.google()), GEMINI, history, model=s.GEMINI_3)
    assert signatures(provider.requests[-1]) == provider.requests[0].signatures


def test_a_refused_placeholder_is_tried_in_its_other_spelling_once():
    provider = Provider([error(400, "Corrupted thought signature.")] * 3)
    history = [HI, s.content("model", s.asks()), s.content("user", s.answers())]
    with pytest.raises(Exception, match="Corrupted"):
        send(sdkguard.wrap(provider.google()), GEMINI, history, model=s.GEMINI_3)
    assert list(map(signatures, provider.requests)) == [
        [PLACEHOLDER],
        [base64.b64encode(PLACEHOLDER.encode()).decode()],
    ]


def test_reasoning_issued_after_a_change_of_account_is_kept():
    provider = Provider()
    client = sdkguard.wrap(provider.openai())
    asked = {"model": "gpt-5.4", "store": False, "include": ["reasoning.encrypted_content"]}
    history = [s.user(), s.reasoning(encrypted_content=s.FOREIGN), s.answer(), NEXT]
    own = [item.to_dict() for item in send(client, RESPONSES, history, **asked).output]
    send(client, RESPONSES, [*history, *own, NEXT], **asked)
    assert [each.status for each in provider.requests] == [400, 200, 200]
    assert own[0]["encrypted_content"]
    assert provider.requests[-1].body["input"][-3:-1] == own


def test_an_application_that_drops_all_reasoning_stops_paying_for_it():
    provider = Provider()
    client, history = sdkguard.wrap(provider.openai()), [s.user()]
    for _ in range(10):
        history += [send(client, RESPONSES, history, model="gpt-5.4").output[-1].to_dict(), NEXT]
    assert [each.rule for each in provider.requests if each.rule] == ["follower-without-reasoning"] * 2


def test_items_that_the_server_holds_are_left_out_however_many():
    provider = Provider()
    client, history = provider.openai(), []
    for _ in range(8):
        history += [NEXT, *(i.to_dict() for i in send(client, RESPONSES, [NEXT], conversation="conv_1").output)]
    send(sdkguard.wrap(client), RESPONSES, [*history, s.user()], conversation="conv_1")
    assert [each.status for each in provider.requests[8:]] == [400, 400, 200]


# Repairs of the last turn are needed only while it is the last.
ANYWHERE = [
    e
    for e in EXAMPLES
    if e.wire in (CHAT, RESPONSES) and e.rule not in ("ends-with-model-turn", "missing-signature", "dead-reference")
]


@pytest.mark.slow
@pytest.mark.parametrize("example", [e for e in ANYWHERE if e.title not in ("only instructions", "no user")], ids=str)
def test_a_longer_history_has_the_same_repaired_prefix(example):
    provider, client = example.connect()
    key = KEY[example.wire]
    example.send(sdkguard.wrap(client, **example.options))
    before = provider.requests[-1].body[key]
    example.send(client, {**example.body, key: [*example.body[key], s.assistant("Later."), NEXT]})
    assert provider.requests[-1].body[key][: len(before)] == before
