"""Several faults in one history, in any place, are cured within one call."""

import copy
import os
import random

import pytest
from conversations import CHAT, GEMINI, KEY, RESPONSES
from rules import shapes as s
from rules.example import Example

import sdkguard

SEEDS = int(os.environ.get("SDKGUARD_FUZZ", "1")) * 6


# Each function gives the items of a turn. `said` is a text that has to survive, and `n` makes ids unique.
def chat_turns(said, n):
    id, ask = f"call{n:05}", s.user()
    called = s.calling(s.tool_call(id))
    return [
        [ask, s.assistant(None), s.user(said)],
        [ask, s.assistant(""), s.user(said)],
        [s.user(""), s.assistant(said)],
        [s.user([s.text(""), s.text(said)]), s.assistant([])],
        [ask, s.assistant(said, tool_calls=[])],
        [ask, s.assistant(said, reasoning_content="Hm.", annotations=[], refusal=None)],
        [s.user(said, name="Harbour Master"), s.assistant(), s.assistant()],
        [s.message("developer", said), ask],
        [s.system(said)],
        [s.message("human", said), s.message("ai", s.ANSWER)],
        [s.user([s.text(said, "input_text")]), s.assistant([s.text(s.ANSWER, "output_text")])],
        [s.user(said), called, s.tool(None, id)],
        [ask, called, s.tool({"at": said}, id)],
        [ask, called, s.tool([{"type": "row", "at": said}], id), s.assistant()],
        [s.user(said), called],
        [ask, s.tool(said, id)],
        [ask, called, s.system(), s.tool(said, id)],
        [ask, s.calling(s.tool_call(id), s.tool_call(id)), s.tool(id=id), s.tool(said, id)],
        [ask, s.calling(s.tool_call(id + ":" * 50)), s.tool(said, id + ":" * 50)],
        [ask, s.calling(s.tool_call(id, "look up", '{"port": "' + said)), s.tool(id=id)],
    ]


def responses_turns(said, n):
    id, ask, thought, answer = f"call_{n}", s.user(), s.reasoning(f"rs_{n}"), s.answer(f"msg_{n}", said)
    called, result = s.function_call(id, id=f"fc_{n}"), s.output(said, id)
    return [
        [s.user(said), thought],
        [ask, thought, s.assistant(said)],
        [ask, thought, s.function_call(id), result],
        [ask, {**thought, "encrypted_content": f"foreign{n}"}, called, result],
        [ask, {**thought, "content": [s.text("Hm.", "reasoning_text")]}, answer],
        [ask, {**thought, "status": "completed"}, {**called, "parsed_arguments": {}}, result],
        [ask, {**thought, "summary": None}, answer],
        [ask, thought, {**called, "id": id}, result],
        [ask, called, result, called, result],
        [ask, s.answer("msg_same"), ask, s.answer("msg_same", said)],
        [ask, s.assistant([s.text(said, "input_text")])],
        [s.user(said), thought, {**answer, "content": None}],
        [ask, s.function_call(id * 20, "look up"), s.output({"at": said}, id * 20)],
        [s.user(said), thought, called],
        [ask, thought, result],
    ]


def gemini_turns(said, n):
    ask, called, result = s.content("user", s.ASK), s.content("model", s.asks()), s.content("user", s.answers(said))
    foreign = s.FOREIGN[:-4] + f"{n:04}"
    return [
        [s.content("user", said), s.content("model")],
        [s.content("user"), s.content("model", {}, said)],
        [ask, s.content("assistant", said)],
        [s.content("system", said)],
        [ask, called, s.content("function", s.answers(said))],
        [ask, called, s.content("tool", said)],
        [s.content("user", s.ASK, s.asks(), s.answers(said))],
        [ask, called, s.content("user", s.answers(), said)],
        [ask, called, called, s.content("user", s.answers()), result],
        [ask, s.content("model", s.asks(foreign)), result],
        [ask, s.content("model", {"text": said, "thoughtSignature": foreign})],
        [s.content("user", {"text": said, "thoughtSignature": foreign})],
        [s.content("user", said), called],
        [ask, result],
        [ask, called, s.content("user", s.answers(said, name=""))],
    ]


TURNS = {CHAT: chat_turns, RESPONSES: responses_turns, GEMINI: gemini_turns}
HOSTS = [
    *((CHAT, host, "gpt-4o") for host in ("openai", "groq", "xai", "dashscope", "ollama", "minimax")),
    (CHAT, "deepseek", "deepseek-v4-flash"),
    (CHAT, "kimi", "kimi-k2.5"),
    (CHAT, "mistral", "mistral-large-2411"),
    (CHAT, "anthropic", "claude-sonnet-4-6"),
    (CHAT, "vllm", "qwen3.5"),
    (CHAT, "llama.cpp", "gemma-3"),
    (CHAT, "google", s.GEMINI_3_6),
    (RESPONSES, "openai", "gpt-5.4"),
    (RESPONSES, "azure", "gpt-5.4"),
    (RESPONSES, "llama.cpp", "smol"),
    (GEMINI, "google", "gemini-2.5-flash"),
    (GEMINI, "google", s.GEMINI_3_6),
    (GEMINI, "vertex", s.GEMINI_3),
]


@pytest.mark.slow
@pytest.mark.parametrize(("wire", "host", "model"), HOSTS)
def test_three_faults_in_any_place_are_cured_in_one_call(wire, host, model):
    for seed in range(SEEDS):
        chance = random.Random(f"{host} {model} {seed}")
        texts = [f"Berth {n} is free." for n in range(3)]
        history = [item for n, said in enumerate(texts) for item in chance.choice(TURNS[wire](said, n))]
        body = {"model": model, KEY[wire]: history}
        body |= {CHAT: {"tools": [s.TOOL]}, RESPONSES: {"store": chance.random() < 0.5}, GEMINI: {}}[wire]
        example = Example("", "", copy.deepcopy(body), wire, host)
        provider, client = example.connect()
        try:
            example.send(sdkguard.wrap(client), body)
        except Exception as error:
            # A turn can hold several faults, so a few histories have more than one call may retry for.
            assert len({each.refusal for each in provider.requests}) == 7, (seed, error, history)
            provider.requests.clear()
            example.send(client, body)
        cured, paid = provider.requests[-1], len(provider.requests)
        assert [said for said in texts if said not in cured.raw.decode()] == [], seed
        assert body == example.body
        example.send(client, body)
        assert provider.requests[-1].raw == cured.raw or paid == 7, seed
        assert len(provider.requests) == paid + 1 or paid == 7, seed  # the last resort is not remembered
        with sdkguard.capture() as events:
            example.send(client, {"model": model, **cured.body})
        assert [(event.rule, event.message) for event in events] == [], (seed, history)
