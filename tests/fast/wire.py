"""Real clients on a mock transport, which keep the bytes that they send."""

import asyncio
import contextlib
import gzip
import inspect
import json
import os
import ssl
import sys

import openai
from google import genai
from hypothesis import settings

import sdkguard

httpx = sys.modules[next(c.__module__ for c in openai.DefaultHttpxClient.__mro__ if "httpx" in c.__module__)]
THOROUGH = bool(os.environ.get("SDKGUARD_THOROUGH"))  # ten times the examples, and the whole corpus
TLS = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
REPLY = {
    "choices": [{"index": 0, "message": {"role": "assistant", "content": "ok"}, "finish_reason": "stop"}],
    "output": [],
    "candidates": [{"content": {"role": "model", "parts": [{"text": "ok"}]}, "finishReason": "STOP"}],
}


def examples(count):
    return settings(max_examples=count * (10 if THOROUGH else 1))


def recorded(shared, wire, step):
    with gzip.open(shared / "corpus" / f"{wire}.jsonl.gz", "rb") as file:
        return [json.loads(line) for number, line in enumerate(file) if THOROUGH or number % step == 0]


class Line:
    """One client. `kind` is chat, responses, gemini or vertex. Without options it is bare."""

    def __init__(self, kind, aio=False, retries=0, **options):
        self.kind, self.aio, self.sent = kind, aio, []
        self.before_reply = lambda: None
        transport = httpx.MockTransport(self._answer)
        if kind in ("chat", "responses"):
            http = (httpx.AsyncClient if aio else httpx.Client)(transport=transport, trust_env=False)
            make = openai.AsyncOpenAI if aio else openai.OpenAI
            self.client = make(
                api_key="fake", base_url="https://api.openai.com/v1", http_client=http, max_retries=retries
            )
            self.api = self.client.chat.completions if kind == "chat" else self.client.responses
        else:
            http_options = {
                "base_url": "http://127.0.0.1/",
                "httpx_client": httpx.Client(transport=transport, trust_env=False),
                "httpx_async_client": httpx.AsyncClient(transport=transport, trust_env=False),
                "client_args": {"verify": TLS},
                "async_client_args": {"verify": TLS, "ssl": TLS},
            }
            self.client = genai.Client(api_key="fake", vertexai=kind == "vertex", http_options=http_options)
            self.api = (self.client.aio if aio else self.client).models
        if options:
            sdkguard.wrap(self.client, **options)

    def _answer(self, request):
        self.sent.append(request.content)
        if (reply := self.before_reply()) is not None:
            return reply
        if "alt=sse" in str(request.url) or b'"stream":true' in request.content:
            frame = f"data: {json.dumps({'candidates': REPLY['candidates']})}\n\n"
            if self.kind in ("chat", "responses"):
                frame = f"data: {json.dumps({'choices': REPLY['choices']})}\n\ndata: [DONE]\n\n"
            return httpx.Response(200, headers={"content-type": "text/event-stream"}, content=frame)
        return httpx.Response(200, json=REPLY)

    def call(self, history, stream=False, **more):
        if self.kind in ("gemini", "vertex"):
            method = self.api.generate_content_stream if stream else self.api.generate_content
            return finished(method(model="m", contents=history, **more), stream)
        more["messages" if self.kind == "chat" else "input"] = history
        return finished(self.api.create(model="m", stream=stream, **more), stream)

    def outcome(self, history, stream=False, **more):
        """The first request's bytes, or else the exception."""
        self.sent.clear()
        try:
            self.call(history, stream, **more)
        except Exception as error:
            return type(error), str(error)
        return self.sent[0]


def finished(reply, stream=False):
    if not inspect.isawaitable(reply):
        return list(reply) if stream else reply

    async def finish():
        value = await reply
        return [chunk async for chunk in value] if stream else value

    with contextlib.closing(asyncio.new_event_loop()) as loop:
        value = loop.run_until_complete(finish())
        loop.run_until_complete(loop.shutdown_asyncgens())
        return value
