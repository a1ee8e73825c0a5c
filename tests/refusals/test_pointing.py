"""What an error points at is found in any notation and any words. None of these wordings is in a rule."""

import openai
import pytest
from conversations import CHAT, GEMINI, RESPONSES
from refusals.strict_host import CHART, Host, has, when
from rules import shapes as s
from rules.builders import asks, encoded, image

from sdkguard.testing import error

NOTED = s.chat(s.user(mood="calm"), s.assistant(mood="glad", own="kept"), s.user(s.AGAIN), temperature=0.7)


@pytest.mark.parametrize(
    "answer",
    [
        *(
            f"No good: {path}"
            for path in (
                "messages[1].mood",
                "messages.1.mood",
                "messages.[1].mood",
                "/messages/1/mood",
                "#/messages/1/mood",
                "$.messages[1].mood",
                "body -> messages -> 1 -> mood",
                "request['messages'][1]['mood']",
                "[{'loc': ('body', 'messages', 1, 'AssistantMessage', 'mood')}]",
                "ChatRequest.Messages[1].mood",
                "'mood' in messages[1]",
            )
        ),
        error(400, "No good.", param="messages[1].mood"),
        error(422, body={"detail": [{"loc": ["body", "messages", 1, "assistant", "mood"], "msg": "No good."}]}),
    ],
    ids=repr,
)
def test_a_path_in_any_notation_costs_that_field_alone(answer):
    [_, cured] = Host(when(has("glad"), answer)).ask(NOTED)
    assert cured["messages"] == [s.user(mood="calm"), s.assistant(own="kept"), s.user(s.AGAIN)]
    assert cured["temperature"] == 0.7


def test_a_key_without_a_path_goes_wherever_it_is():
    [_, cured] = Host(when(has("mood"), "json: what is a mood?")).ask(NOTED)
    assert cured["messages"][:2] == [s.user(), s.assistant(own="kept")]


def test_a_key_that_the_error_recommends_stays():
    [_, cured] = Host(when(has("mood"), "bad key `mood`, expected one of `role`, `content`, `own`")).ask(NOTED)
    assert cured["messages"][1] == s.assistant(own="kept")


@pytest.mark.parametrize(
    ("given", "message", "sent"),
    [
        ({"temperature": 1.7}, "temperature: range: [0, 1]", {"temperature": 1}),
        ({"temperature": 0}, "`temperature` must be between 0.01 and 1", {"temperature": 0.01}),
        ({"top_p": 1}, "top_p must be in (0, 1)", {}),
        ({"top_k": 99}, "topK should be less than or equal to 40", {"top_k": 40}),
        ({"stop": list("abcdef")}, "'stop': at most 4 items", {"stop": list("abcd")}),
        ({"reasoning_effort": "xhigh"}, "Reasoning effort must be one of low, high", {"reasoning_effort": "high"}),
        ({"reasoning_effort": "max"}, "'max' is no good. Valid values: none, low", {"reasoning_effort": "low"}),
        ({"thinking": {"type": "enabled"}}, "thinking.type (allowed: disabled, auto)", {"thinking": {"type": "auto"}}),
        ({"thinking": {"type": "enabled"}}, "thinking.type is no good", {}),
        ({"parallel_tool_calls": True}, "parallel tool calls must be false", {"parallel_tool_calls": False}),
        ({"temperature": 0.5, "top_p": 0.9}, "temperature and top_p conflict", {"temperature": 0.5}),
        ({"temperature": 0.5, "thinking": {"a": 1}}, "no thinking when temperature is set", {"thinking": {"a": 1}}),
        ({"user": "u1", "seed": 1}, "The seed confuses the user role 'user'.", {"user": "u1"}),
        ({"seed": 1, "top_k": 5}, "seed is no good. Supported parameters: top_k, top_p", {"top_k": 5}),
    ],
)
def test_a_parameter_gets_the_nearest_value_or_is_left_out(given, message, sent):
    [_, cured] = Host(when(lambda body: given.items() <= body.items(), message)).ask(s.chat(s.user(), **given))
    assert {key: cured[key] for key in given if key in cured} == sent


def test_a_parameter_refused_by_name_in_new_words_needs_no_guess_and_is_shared():
    host = Host(when(has("seed"), "seed is deprecated for this model."), disable=["unknown-refusal"])
    assert [len(host.ask(s.chat(s.user(name), seed=len(name)))) for name in ("Ann", "Cy")] == [2, 1]


@pytest.mark.parametrize(
    "message", ["top_p is not supported when streaming", "top_p 0.5 is not supported", "top_p must be above 0.5"]
)
def test_a_refusal_of_one_value_or_combination_leaves_other_conversations_alone(message):
    host = Host(when(lambda body: body.get("top_p") == 0.5, message))
    for name in ("Ann", "Bob"):
        host.ask(s.chat(s.user(name), top_p=0.5))
    assert host.ask(s.chat(s.user("Cy"), top_p=0.9))[0]["top_p"] == 0.9


def test_a_users_words_that_the_error_repeats_teach_no_other_conversation():
    answers = iter(["Cannot read this: seed is deprecated"])
    host = Host(lambda body: next(answers, None))
    host.ask(s.chat(s.user("seed is deprecated"), seed=1))
    assert host.ask(s.chat(s.user(), seed=1))[0]["seed"] == 1


def test_a_media_type_costs_the_attachments_of_that_type_alone():
    gif = image(CHAT, b"GIF89a....", "image/gif")
    message = "Cannot convert 'image/gif', supported types are: [image/png image/jpeg]"
    host = Host(when(has("image/gif"), error(500, message)))
    [_, cured] = host.ask(s.chat(asks(CHAT, s.ASK, gif, CHART), s.assistant(), s.user(s.AGAIN)))
    assert CHART in cured["messages"][0]["content"]
    assert not has(encoded(b"GIF89a...."))(cured)


@pytest.mark.parametrize(
    ("wire", "body", "message"),
    [
        (CHAT, s.chat(s.user(), provider={"data_collection": "deny"}), "provider is no good"),
        (CHAT, s.chat(s.user(), guardrails=["pii"], data_sources=[{"type": "search"}]), "No good."),
        (CHAT, s.chat(s.user(), s.calling(), s.tool()), "No good: messages[1].tool_calls[0].function.arguments"),
        (RESPONSES, s.items(s.user(), store=False), "store must be set to true"),
        (RESPONSES, s.items({"type": "compaction", "encrypted_content": "x"}, s.user()), "encrypted_content is bad"),
        (GEMINI, s.contents(s.content("user", s.ASK), cachedContent="cachedContents/1"), "cachedContent is no good"),
    ],
)
def test_no_guess_takes_away_what_the_request_depends_on(wire, body, message):
    host = Host(lambda body: message, wire, degrade=True)
    with pytest.raises(Exception, match=message[:6]):
        host.ask(body)
    for sent in host.sent:
        assert {key: sent[key] for key in body if key not in ("messages", "input")}.items() <= body.items()
        assert str(sent).count("arguments") == str(body).count("arguments")
        assert str(sent).count("encrypted_content") == str(body).count("encrypted_content")


@pytest.mark.slow
def test_an_error_of_any_size_and_shape_is_read():
    for message in ("messages." * 9000, "a" * 90_000, "must be " * 9000, "[(" * 9000, "'x' " * 9000, "1," * 9000):
        with pytest.raises(openai.BadRequestError):
            Host(lambda body, message=message: message).ask(NOTED)


def test_each_parameter_at_a_json_pointer_is_dealt_with():
    names = ("max_completion_tokens", "store")
    host = Host(lambda body: "\n".join(f"At #/{key}: Extra inputs are not permitted" for key in names if key in body))
    assert len(host.ask(s.chat(s.user(), max_completion_tokens=800, store=False))) == 2


def test_a_cap_is_lowered_to_a_number_in_any_language():
    host = Host(when(lambda body: body.get("max_tokens", 0) > 8192, "max_tokens darf höchstens 8192 sein"))
    assert host.ask(s.chat(s.user(), max_tokens=20_000))[-1]["max_tokens"] == 8192
