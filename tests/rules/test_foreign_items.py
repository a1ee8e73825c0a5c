"""No rule deletes an item that it does not understand, and an event says so when something is lost."""

import contextlib

import openai
import pytest
from conversations import CHAT, GEMINI, KEY, RESPONSES, send, sound
from rules import shapes as s
from rules.builders import ask, refusing
from rules.test_every_rule import EXAMPLES

import sdkguard
from sdkguard.rules import RULES
from sdkguard.testing import Provider, error

COMPLAINTS = [
    "Invalid value for 'content': expected a string, got null.",
    "Missing required parameter: 'input[1].content'.",
    "Invalid value: 'model'. Supported values are: 'system', 'assistant', 'user'.",
    "Conversation roles must alternate",
    "contents.parts must not be empty",
]


@pytest.mark.parametrize("complaint", COMPLAINTS)
@pytest.mark.parametrize(("wire", "other"), [(CHAT, RESPONSES), (CHAT, GEMINI), (RESPONSES, CHAT), (RESPONSES, GEMINI)])
def test_a_history_that_cannot_be_translated_is_never_emptied(wire, other, complaint):
    provider, client = refusing(wire, complaint, lambda body: True)
    history = [*sound(other), s.user()]
    history[1] = {**history[1], "memo": "This has no place on any wire."}
    with pytest.raises(openai.BadRequestError):
        send(client, wire, history)
    for request in provider.requests:
        assert [item for item in history if item not in request.body[KEY[wire]]] == []


def test_chat_messages_given_to_gemini_stay():
    body = {"contents": sound(CHAT)}
    assert sdkguard.repair(body, GEMINI, "google", "gemini-2.5-flash").body["contents"] == sound(CHAT)


def test_the_error_says_which_item_is_in_another_format():
    ran = {"role": "model", "parts": [{"executableCode": {"code": "tide()"}}]}
    with pytest.raises(openai.BadRequestError) as raised:
        send(sdkguard.wrap(Provider().openai()), CHAT, [s.user(), ran, s.user()])
    assert "messages[1] is in another API's format" in raised.value.__notes__[0]


@pytest.mark.parametrize(
    ("wire", "item", "complaint"),
    [
        (CHAT, {"role": "ai", "content": None, "tool_calls": [s.tool_call()]}, "Empty tool_calls is not supported"),
        (RESPONSES, {"type": "additional_tools", "role": "developer", "tools": [{}]}, COMPLAINTS[1]),
        (RESPONSES, {"type": "future_call", "id": "not valid", "plan": "x"}, "Invalid 'input[1].id': empty string"),
        (CHAT, {"role": "assistant", "content": None, "images": [{"url": "x"}]}, COMPLAINTS[0]),
    ],
)
def test_what_an_unknown_item_holds_is_still_sent(wire, item, complaint):
    provider = Provider([error(400, complaint)])
    with contextlib.suppress(openai.BadRequestError):
        send(sdkguard.wrap(provider.openai(), disable=["unknown-refusal"]), wire, [s.user(), item, s.user()])
    key = list(item)[-1]
    assert [each.body[KEY[wire]][1].get(key) for each in provider.requests] == [item[key]] * len(provider.requests)


def test_a_tools_output_under_an_unknown_role_does_not_become_the_users_words():
    for role in ("toolResult", "function_response"):
        provider = Provider([error(400, "Unexpected message role.")], accept=["invalid-role"])
        send(sdkguard.wrap(provider.openai()), CHAT, [s.user(), s.calling(), {"role": role, "content": "06:42"}])
        assert [each["role"] for each in provider.requests[-1].body["messages"] if each["content"] == "06:42"] == [
            "tool"
        ]


@pytest.mark.parametrize(("caps", "kept"), [((256, 512), 256), ((512, 256), 256)])
def test_of_two_output_caps_the_lower_holds(caps, kept):
    provider = Provider()
    body = {"model": "o4-mini", "messages": [s.user()], "max_tokens": caps[0], "max_completion_tokens": caps[1]}
    with sdkguard.capture() as events:
        ask(sdkguard.wrap(provider.openai()), CHAT, body)
    assert provider.requests[-1].body["max_completion_tokens"] == kept
    assert "renamed" not in events[0].message


def words(value):
    if isinstance(value, dict):
        return set().union(*(words(inner) for key, inner in value.items() if key != "name"))
    if isinstance(value, list | tuple):
        return set().union(*map(words, value))
    return {word for word in value.split() if " " in value} if isinstance(value, str) else set()


@pytest.mark.slow
@pytest.mark.parametrize("example", EXAMPLES, ids=str)
def test_a_repair_that_drops_words_says_lossy_and_only_rules_that_can_lose_do(example):
    provider, client = example.connect()
    with sdkguard.capture() as events:
        example.send(sdkguard.wrap(client, **example.options))
    lossy = {event.rule for event in events if event.lossy}
    assert lossy <= {rule.name for rule in RULES if rule.loses}
    sent = " ".join(words(provider.requests[-1].body))
    assert lossy or [word for word in words(example.body) if word.isalpha() and word not in sent] == []
