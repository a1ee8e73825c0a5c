"""Many conversations at once on shared clients and stores. Each drops its signatures, and must get its own back."""

import asyncio
import itertools
import multiprocessing
import threading
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor

import openai
import pytest
from conversations import CHAT, orphaned, send
from redis_server import redis_server  # noqa: F401

import sdkguard
from sdkguard.testing import Provider, call

MODEL = "gemini-3-flash-preview"


def model(request):
    """The same call under the same id for everybody, so that only the conversation tells the signatures apart."""
    return "Done." if request.answered else call("tide").with_options(id="call_0")


def opening(number):
    return [{"role": "user", "content": f"When is high water at berth {number}?"}]


def forgetful(number, reply):
    """The history of an application that keeps no signatures, and the signature that it dropped."""
    [made] = reply.choices[0].message.tool_calls
    kept = {"id": made.id, "type": "function", "function": {"name": "tide", "arguments": "{}"}}
    rest = [{"role": "assistant", "tool_calls": [kept]}, {"role": "tool", "tool_call_id": made.id, "content": "06:42"}]
    return opening(number) + rest, made.extra_content["google"]["thought_signature"]


def begin(client, number):
    return forgetful(number, client.chat.completions.create(model=MODEL, messages=opening(number)))


def converse(client, number):
    history, signature = begin(client, number)
    client.chat.completions.create(model=MODEL, messages=history)
    return signature


def assert_each_got_its_own(provider, signatures):
    histories = [request.body["messages"] for request in provider.requests if len(request.body["messages"]) > 1]
    sent = {each[0]["content"]: each[1]["tool_calls"][0]["extra_content"]["google"] for each in histories}
    assert len(set(signatures)) == len(signatures) == len(histories)
    assert sent == {opening(n)[0]["content"]: {"thought_signature": each} for n, each in enumerate(signatures)}


def test_64_threads_on_one_client():
    provider = Provider(model)
    client, together = sdkguard.wrap(provider.openai("google")), threading.Barrier(64)

    def work(number):
        together.wait()
        with sdkguard.capture() as events:
            signature = converse(client, number)
        assert [event.rule for event in events] == ["dropped-state"]
        return signature

    with ThreadPoolExecutor(64) as pool:
        assert_each_got_its_own(provider, list(pool.map(work, range(64))))


@pytest.mark.slow
def test_1000_tasks_on_one_client():
    provider = Provider(model)
    create = sdkguard.wrap(provider.openai("google", aio=True)).chat.completions.create

    async def work(number, together):
        history, signature = forgetful(number, await create(model=MODEL, messages=opening(number)))
        await together.wait()
        await create(model=MODEL, messages=history)
        return signature

    async def everybody():
        together = asyncio.Barrier(1000)
        return await asyncio.gather(*(work(number, together) for number in range(1000)))

    assert_each_got_its_own(provider, asyncio.run(everybody()))


def remote(url, store):
    return sdkguard.wrap(openai.OpenAI(base_url=url + "/v1", api_key="fake", max_retries=0), store=store)


def begin_remotely(url, store, numbers):
    with remote(url, store) as client:
        return [begin(client, number) for number in numbers]


def finish_remotely(url, store, histories):
    with remote(url, store) as client:
        for history in histories:
            client.chat.completions.create(model=MODEL, messages=history)


@pytest.mark.slow
@pytest.mark.filterwarnings("ignore:.*use of fork")
@pytest.mark.parametrize("kind", ["sqlite", "redis"])
def test_4_forked_processes_on_one_store(kind, tmp_path, request):
    """The parent has used the store before it forks, and no process finishes a conversation that it began."""
    store = request.getfixturevalue("redis_server").url if kind == "redis" else f"sqlite:///{tmp_path}/state.db"
    provider, fork = Provider(model, like="google"), multiprocessing.get_context("fork")
    with provider.serve() as url:
        begin_remotely(url, store, ["of the parent"])
        with ProcessPoolExecutor(4, fork) as pool:
            shares = list(pool.map(begin_remotely, [url] * 4, [store] * 4, [range(n, n + 10) for n in (0, 10, 20, 30)]))
        with ProcessPoolExecutor(4, fork) as pool:
            list(pool.map(finish_remotely, [url] * 4, [store] * 4, [[h for h, _ in share] for share in shares]))
    assert_each_got_its_own(provider, [signature for share in shares for _, signature in share])


@pytest.mark.slow
def test_install_and_uninstall_while_calls_are_in_flight():
    """Each call is guarded from start to end, or not at all."""

    switches = itertools.cycle([sdkguard.install] * 7 + [sdkguard.uninstall] * 7)

    def toggling(request):
        next(switches)()
        return "ok"

    provider = Provider(toggling, accept=["result-without-call"])
    client = provider.openai()

    def work(number):
        history = [*orphaned(CHAT), *opening(number)]
        with sdkguard.capture() as events:
            chunks = send(client, CHAT, history, stream=True)
        assert "".join(choice.delta.content or "" for chunk in chunks for choice in chunk.choices) == "ok"
        return history[-1]["content"], len(history) + len(events)

    with ThreadPoolExecutor(8) as pool:
        expected = dict(pool.map(work, range(200)))
    assert {r.body["messages"][-1]["content"]: len(r.body["messages"]) for r in provider.requests} == expected
    assert set(expected.values()) == {3, 4}
