"""A host for counts, compactions and caches, and one way to call each of them through a real client."""

import asyncio
import inspect
import json
import os

import openai
import pytest
from canned import TLS, http_of_google, http_of_openai
from conversations import GEMINI, MODEL, RESPONSES
from google import genai

COMPACT, BETA_COMPACT, COUNT, BETA_COUNT = "compact", "beta-compact", "count", "beta-count"
GEMINI_COUNT, VERTEX_COUNT, CACHE, VERTEX_CACHE = "gemini-count", "vertex-count", "cache", "vertex-cache"
TOKENS = "vertex-tokens"
OPENAI_ROUTES = (COMPACT, BETA_COMPACT, COUNT, BETA_COUNT)
ROUTES = (*OPENAI_ROUTES, GEMINI_COUNT, VERTEX_COUNT, CACHE, VERTEX_CACHE)
# One reply for all routes. As a turn of the model's it would be empty.
REPLY = {"id": "cmp_1", "output": [], "input_tokens": 31, "totalTokens": 31, "name": "cachedContents/1"}


def wire_of(route):
    return RESPONSES if route in OPENAI_ROUTES else GEMINI


def refusal(message, status=400, **more):
    return status, {"error": {"message": message, "code": status, **more}}


class Host:
    """`answer` is given each body, and returns a status with a reply, or None to accept the request."""

    def __init__(self, answer=lambda body: None):
        self.answer, self.sent = answer, []

    @property
    def bodies(self):
        return [json.loads(content) for content in self.sent]

    @property
    def history(self):
        """That of the latest request."""
        return self.bodies[-1].get("input", self.bodies[-1].get("contents"))

    def _transport(self, http):
        def handle(request):
            self.sent.append(request.content)
            status, reply = self.answer(json.loads(request.content or "{}")) or (200, REPLY)
            return http.Response(status, json=reply)

        return http.MockTransport(handle)

    def openai(self, *, aio=False, key=None, **options):
        http = http_of_openai()
        return (openai.AsyncOpenAI if aio else openai.OpenAI)(
            api_key=key or os.urandom(8).hex(),
            base_url="https://api.openai.com/v1",
            max_retries=0,
            http_client=(http.AsyncClient if aio else http.Client)(transport=self._transport(http)),
            **options,
        )

    def google(self, *, vertex=False, key=None, **more):
        http = http_of_google()
        options = {
            "httpx_client": http.Client(transport=self._transport(http)),
            "httpx_async_client": http.AsyncClient(transport=self._transport(http)),
            "client_args": {"verify": TLS},
            "async_client_args": {"verify": TLS, "ssl": TLS},
        }
        return genai.Client(vertexai=vertex, api_key=key or os.urandom(8).hex(), http_options=options | more)

    def client(self, route, *, aio=False, like=None):
        """With `like`, it has that client's account, so the guard takes both for one."""
        key = like and getattr(like, "_api_client", like).api_key
        if route in OPENAI_ROUTES:
            return self.openai(aio=aio, key=key)
        return self.google(vertex=route.startswith("vertex"), key=key)


def find(holder, path):
    for name in path.split("."):
        if not hasattr(holder, name):
            pytest.skip(f"this release of the SDK has no {path}")
        holder = getattr(holder, name)
    return holder


def finish(result):
    async def wait():
        return await result

    return asyncio.run(wait()) if inspect.isawaitable(result) else result


def ask(client, route, history, *, aio=False, model=None, **more):
    model = model or MODEL[wire_of(route)]
    if route in OPENAI_ROUTES:
        method = "responses.compact" if route.endswith(COMPACT) else "responses.input_tokens.count"
        return finish(find(client, "beta." * route.startswith("beta") + method)(model=model, input=history, **more))
    client = client.aio if aio else client
    if route.endswith(CACHE):
        return finish(client.caches.create(model=model, config={"contents": history, **more}))
    method = client.models.compute_tokens if route == TOKENS else client.models.count_tokens
    return finish(method(model=model, contents=history, config=more or None))
