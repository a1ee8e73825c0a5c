"""The provider's log, tokens, options and socket."""

import ast
import asyncio
import subprocess
import sys
import urllib.error
import urllib.request
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import openai
import pytest
from google import genai

from sdkguard import testing
from sdkguard.api.pytest_plugin import sdkguard_provider  # noqa: F401
from sdkguard.testing import Provider, call


def ask(client, *texts, **options):
    messages = [{"role": "user", "content": text} for text in texts]
    return client.chat.completions.create(model="gpt-4o", messages=messages, **options)


def post(url, data):
    opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    with pytest.raises(urllib.error.HTTPError) as caught:
        opener.open(urllib.request.Request(url, data, {"authorization": "Bearer fake"}))
    caught.value.close()
    return caught.value.code


def test_the_fixture_takes_a_script(sdkguard_provider):  # noqa: F811
    sdkguard_provider.script = ["one"]
    client = sdkguard_provider.openai()
    assert [ask(client, "Hi").choices[0].message.content for _ in range(2)] == ["one", "ok"]


def test_the_window_is_exact_and_a_refusal_uses_no_reply():
    provider = Provider(["one", "two"])
    client = provider.openai()
    provider.window = ask(client, "Hi").usage.prompt_tokens
    with pytest.raises(openai.BadRequestError, match=f"resulted in {provider.window + 1} tokens"):
        ask(client, "Hi you")
    assert ask(client, "Hi").choices[0].message.content == "two"


def test_responses_overflow_arrives_inside_the_stream():
    provider = Provider(window=2)
    events = provider.openai().responses.create(model="gpt-5", input="Far too long", stream=True)
    with pytest.raises(openai.APIError, match="exceeds the context window"):
        list(events)
    assert (provider.requests[0].status, provider.requests[0].rule) == (200, "context-overflow")


def test_only_an_unchanged_prefix_of_the_same_account_is_cached():
    provider = Provider()
    client = provider.openai()
    for texts in (["a"], ["a", "b"], ["a", "c"], ["z", "b"]):
        ask(client, *texts)
    ask(provider.openai(api_key="another"), "a")
    size = provider.requests[0].input_tokens
    assert [exchange.cached_tokens for exchange in provider.requests] == [0, size, size, 0, 0]


def test_tokens_depend_on_the_kind_of_text():
    client = Provider().openai()
    prose, digits, cjk = (ask(client, text * 100).usage.prompt_tokens for text in (" water", "123456", "満潮は六時だ"))
    assert (digits - prose, cjk - prose) == (100, 500)


def test_the_log_shows_how_far_a_stream_was_read():
    provider = Provider(["A long enough answer."])
    stream = ask(provider.openai(), "Hi", stream=True)
    next(stream)
    (exchange,) = provider.requests
    assert (exchange.chunks_read, exchange.closed) == (1, False)
    stream.close()
    assert (exchange.chunks_read, exchange.closed) == (1, True)


def test_googles_compatible_stream_has_its_quirks():
    provider = Provider([call("f")])
    stream = provider.openai("google").chat.completions.create(
        model="gemini-3-pro", messages=[{"role": "user", "content": "Hi"}], stream=True
    )
    _, called, last = (chunk.choices[0] for chunk in stream)
    (delta,) = called.delta.tool_calls
    assert (delta.index, last.finish_reason) == (None, "stop")
    assert delta.extra_content == {"google": {"thought_signature": provider.requests[0].signatures[0]}}


def test_a_seed_repeats_the_bytes_but_not_the_key():
    first, same, other = providers = [Provider([call("f")], seed=seed) for seed in (1, 1, 2)]
    for provider in providers:
        ask(provider.openai(), "Hi")
    assert first.requests[0].response == same.requests[0].response != other.requests[0].response
    assert first.api_key != same.api_key


def test_without_a_log_old_responses_are_forgotten():
    provider = Provider(log=False)
    client = provider.openai()
    ids = [client.responses.create(model="gpt-4o", input="Hi").id for _ in range(65)]
    with pytest.raises(openai.BadRequestError, match="not found"):
        client.responses.create(model="gpt-4o", input="Hi", previous_response_id=ids[0])
    assert client.responses.create(model="gpt-4o", input="Hi", previous_response_id=ids[1]).output_text == "ok"
    assert provider.requests == []


def test_threads_over_a_socket_each_get_one_reply():
    provider = Provider([str(n) for n in range(24)])
    with provider.serve() as url, openai.OpenAI(base_url=f"{url}/v1", api_key="fake") as client:
        ask(client, "The first call builds the SDK's models.")
        with ThreadPoolExecutor(8) as pool:
            texts = list(pool.map(lambda _: ask(client, "Hi").choices[0].message.content, range(23)))
    assert sorted(map(int, texts)) == list(range(1, 24))


def test_googles_async_client_over_a_socket():
    async def stream(url):
        async with genai.Client(vertexai=False, api_key="fake", http_options={"base_url": url}).aio as client:
            return [
                c.text async for c in await client.models.generate_content_stream(model="gemini-2.5-pro", contents="Hi")
            ]

    with Provider(["満潮"], split_bytes=7).serve() as url:
        assert asyncio.run(stream(url)) == ["満", "潮"]


def test_bad_requests_are_refused_not_crashed_on():
    provider = Provider()
    bodies = [b"{", b"[]", b'{"messages":[1]}', b'{"messages":[{"role":"user","content":"\\ud83c"}]}']
    with provider.serve() as url:
        assert [post(f"{url}/v1/chat/completions", body) for body in bodies] == [400] * 4
        assert post(f"{url}/v1/embeddings", b"{}") == 404
    assert [exchange.rule for exchange in provider.requests] == [
        *["unreadable-request"] * 3,
        "lone-surrogate",
        "unknown-url",
    ]


def test_what_a_served_script_raises_is_not_lost():
    with pytest.raises(ZeroDivisionError), Provider(lambda request: 1 / 0).serve() as url:
        post(f"{url}/v1/responses", b'{"input":"Hi"}')


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"window": 0}, "window must be a positive integer"),
        ({"like": "acme"}, "choose from openai"),
        ({"refuse": ["typo"]}, "unknown rule 'typo'"),
        ({"script": "Hi"}, "must be a list"),
        ({"script": [{"text": "Hi"}]}, "got dict"),
    ],
)
def test_bad_options_name_their_cause(options, message):
    with pytest.raises((TypeError, ValueError), match=message):
        Provider(**options)


def test_it_imports_no_sdk():
    code = "import sys, sdkguard.testing; print({'openai', 'google.genai', 'httpx', 'httpx2'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"


def test_it_shares_no_code_with_the_repairs():
    root = Path(testing.__file__).parent
    for path in set(root.rglob("*.py")) - {root / "plugin.py"}:  # the pytest fixture calls reset()
        for node in ast.walk(ast.parse(path.read_text())):
            if isinstance(node, ast.ImportFrom):
                assert node.level <= len(path.relative_to(root).parts), path
            if isinstance(node, ast.Import | ast.ImportFrom):
                assert "sdkguard" not in ast.unparse(node), path
