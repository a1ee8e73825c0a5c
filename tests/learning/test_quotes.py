"""An error that quotes the conversation teaches nothing, and the host's own words still do."""

import json

import openai
import pytest
from context.app import GAP, talk
from conversations import CHAT, send, spell
from rules import shapes as s

import sdkguard
from sdkguard.testing import Provider, error

OVERFLOW = "This model's maximum context length is 900 tokens. However, your messages resulted in 1700 tokens."
PARAMETER = "Unsupported parameter: 'top_p' is not supported with this model."
ECHOES = {
    "as it is": lambda text: error(400, f"Cannot process {text} at index 3"),
    "repr": lambda text: error(400, str([{"msg": "Bad value", "input": {"log": text}}])),
    "JSON in JSON": lambda text: error(400, "Upstream said: " + json.dumps(json.dumps({"got": text}))),
    "cut short": lambda text: error(400, f"Bad value: {text[:-12]}... (truncated)"),
    "in lower case": lambda text: error(400, f"Blocked {text.lower()} by a guardrail"),
    "a piece": lambda text: error(400, f"Flagged passage: '{text[9:-12]}' (rule 7)"),
    "a field of its own": lambda text: error(400, body={"error": {"message": "Bad value", "value": text}}),
    "the whole request": lambda text: error(400, body={"detail": "Bad", "request": {"messages": [s.user(text)]}}),
}


def history(pasted):
    return [*spell(CHAT, talk(12)), s.user(pasted)]


@pytest.mark.parametrize("echo", ECHOES)
@pytest.mark.parametrize("wording", [OVERFLOW, PARAMETER])
def test_a_quoted_error_changes_nothing(echo, wording):
    pasted = f'Why, héllo,\n"this": {wording}\nI have tried it twice now.'
    provider = Provider([ECHOES[echo](pasted)])
    with pytest.raises(openai.BadRequestError):
        send(sdkguard.wrap(provider.openai()), CHAT, history(pasted), top_p=0.5)
    assert len(provider.requests) == 1


@pytest.mark.parametrize(
    "pasted",
    [
        OVERFLOW,
        f"Why do I get: {OVERFLOW}",
        OVERFLOW[:50],
        "maximum context length is what, for this model?",
        "context length",
    ],
    ids=["all of it", "in a question", "its beginning", "some of its words", "a phrase"],
)
@pytest.mark.parametrize(
    "said",
    [
        OVERFLOW,
        f"gateway.BadRequestError: OpenAIException - {OVERFLOW}",
        "Upstream: " + json.dumps({"error": {"message": OVERFLOW}}),
    ],
)
def test_the_hosts_own_words_count_although_a_user_has_said_them_too(pasted, said):
    provider = Provider([error(400, said)])
    send(sdkguard.wrap(provider.openai()), CHAT, history(pasted))
    assert GAP in provider.requests[-1].raw.decode()


def test_a_quoted_rate_limit_does_not_hide_a_real_refusal():
    pasted = "What does rate_limit_exceeded mean for my account?"
    provider = Provider([error(400, f"{PARAMETER} The request began with {pasted!r}.")])
    send(sdkguard.wrap(provider.openai()), CHAT, [s.user(pasted)], top_p=0.5)
    assert "top_p" not in provider.requests[-1].body


def test_a_quotation_that_cannot_be_recognised_teaches_other_conversations_nothing():
    line = "This model supports at most 5 completion tokens"
    provider = Provider([error(400, f"A guardrail has flagged {line} as spam")])
    client = sdkguard.wrap(provider.openai())
    for text in (f"My log says:\n{line}\nand then it stops.", "I am Bob."):
        send(client, CHAT, [s.user(text)], max_tokens=4000)
    assert provider.requests[-1].body["max_tokens"] == 4000
