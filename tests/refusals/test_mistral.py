"""The guard against a judge that we did not write: mistral-common's validator, which vLLM runs for Mistral's models."""

import json
import re

import openai
import pytest
from canned import http_of_openai
from mistral_common.exceptions import MistralCommonException
from mistral_common.protocol.instruct.request import ChatCompletionRequest
from mistral_common.protocol.instruct.validator import ValidationMode, get_validator
from mistral_common.tokens.tokenizers.base import TokenizerVersion

import sdkguard
from sdkguard.state.stores import MemoryStore

TOOLS = [{"type": "function", "function": {"name": "look", "parameters": {"type": "object", "properties": {}}}}]
SHORT = "abcdefgh1"
LONG, LONG_TOO, LONG_THIRD = (f"call_Zx81kQp0aLm3Vt7Yb2Nc5Rd{n}" for n in range(3))  # these differ only at the end


class Host:
    """Answers what the validator accepts. Neither its address nor its model's name says that it is Mistral's."""

    def __init__(self, version, quiet=False):
        self.accepted, self.refusals = [], []
        self._validator, self._quiet = get_validator(TokenizerVersion(version), ValidationMode.serving), quiet
        self._http = http_of_openai()
        transport = self._http.Client(transport=self._http.MockTransport(self._answer))
        self.client = openai.OpenAI(
            api_key="fake", base_url="http://localhost/v1", max_retries=0, http_client=transport
        )

    def ask(self, messages):
        reply = self.client.chat.completions.create(model="local-model", messages=messages, tools=TOOLS)
        return reply.choices[0].message.content

    def _answer(self, request):
        try:
            self._validator.validate_request(ChatCompletionRequest.from_openai(**json.loads(request.content)))
        except (MistralCommonException, ValueError) as error:
            self.refusals.append(str(error))
            return self._http.Response(400, json={"error": {"message": "" if self._quiet else str(error)}})
        self.accepted.append(json.loads(request.content)["messages"])
        choice = {"index": 0, "finish_reason": "stop", "message": assistant("reply")}
        return self._http.Response(200, json={"id": "1", "object": "chat.completion", "choices": [choice]})


# Every text is in angle brackets, so that it can be found wherever a repair has moved it.
def system(text):
    return {"role": "system", "content": f"<{text}>"}


def user(text):
    return {"role": "user", "content": f"<{text}>"}


def assistant(text):
    return {"role": "assistant", "content": f"<{text}>"}


def step(*ids, text=None):
    calls = [
        {"id": id, "type": "function", "function": {"name": "look", "arguments": f'{{"at": "<{id}>"}}'}} for id in ids
    ]
    results = [{"role": "tool", "tool_call_id": id, "content": f"<seen by {id}>"} for id in ids]
    return [{"role": "assistant", "content": text and f"<{text}>", "tool_calls": calls}, *results]


def texts(messages, *roles):
    return re.findall("<.*?>", json.dumps([each for each in messages if each["role"] in roles]))


def answers(messages):
    """Each call's arguments, with the result that bears its id."""
    results = {each["tool_call_id"]: each["content"] for each in messages if each["role"] == "tool"}
    calls = [call for each in messages for call in each.get("tool_calls", ())]
    return [(call["function"]["arguments"], results[call["id"]]) for call in calls]


AGENT_RUN = [
    system("be brief"),
    user("first"),
    *step(LONG, LONG_TOO, text="looking"),
    system("be quick"),
    assistant("found"),
    user("second"),
    *step(LONG_THIRD),
]
# A name, the versions of the validator, a history that OpenAI accepts, and some words of the refusal.
REFUSED = [
    ("long-ids", "v3 v7 v11", [user("go"), *step(LONG, LONG_TOO)], "with a length of 9"),
    ("text-beside-call", "v2 v3", [user("go"), *step(SHORT, text="looking")], "but not both"),
    ("empty-answer", "v3", [user("go"), {"role": "assistant", "content": ""}, user("again")], "but not both"),
    ("system-after-answer", "v3 v15", [user("go"), assistant("done"), system("late"), user("on")], "role 'system'"),
    ("system-after-result", "v7 v15", [user("go"), *step(SHORT), system("late")], "role 'system'"),
    ("assistant-last", "v3 v15", [user("go"), assistant("begun")], "Expected last role"),
    ("agent-run", "v3 v7 v11 v15", AGENT_RUN, "role 'system'"),
]
each_refused = pytest.mark.parametrize(
    ("version", "history", "words"),
    [pytest.param(v, *rest, id=f"{name}-{v}") for name, versions, *rest in REFUSED for v in versions.split()],
)
with_and_without_words = pytest.mark.parametrize("quiet", [False, True], ids=["worded", "blank"])


def guard(host):
    events = []
    sdkguard.wrap(host.client, store=MemoryStore(), on_event=events.append)
    return events


@each_refused
def test_a_bare_client_is_refused(version, history, words):
    with pytest.raises(openai.BadRequestError, match=words):
        Host(version).ask(history)


@pytest.mark.slow
@each_refused
@with_and_without_words
def test_a_guarded_client_loses_nothing_and_is_not_refused_again(version, history, words, quiet):
    host = Host(version, quiet)
    events = guard(host)
    assert host.ask(history) == "<reply>"
    paid = list(host.refusals)

    continued = [*history, assistant("reply"), user("next")]
    assert host.ask(continued) == "<reply>"

    assert host.refusals == paid != []
    # These two keep every text, but change its role or what follows it.
    assert {event.rule for event in events if event.lossy} <= {"system-position", "ends-with-model-turn"}
    for given, sent in zip((history, continued), host.accepted, strict=True):
        assert answers(sent) == answers(given)
        for roles in ("assistant",), ("tool",):
            assert texts(sent, *roles) == texts(given, *roles)
        assert sorted(texts(sent, "system", "user")) == sorted(texts(given, "system", "user"))


@with_and_without_words
def test_reasoning_that_the_model_cannot_take_is_all_that_is_lost(quiet):
    host = Host("v7", quiet)
    events = guard(host)
    plain = [user("go"), assistant("done"), user("on")]

    host.ask([plain[0], plain[1] | {"reasoning_content": "<thought>"}, plain[2]])

    assert "ThinkChunk" in host.refusals[0]
    assert host.accepted == [plain]
    assert any(event.lossy for event in events)


def test_a_history_that_the_validator_accepts_goes_out_as_it_is():
    """The older versions refuse its ids and its text beside a call."""
    host = Host("v15")
    events = guard(host)
    history = [system("be brief"), user("go"), user("now"), *step(LONG, LONG_TOO, text="looking")]

    host.ask(history)

    assert (host.accepted, host.refusals, events) == ([history], [], [])
