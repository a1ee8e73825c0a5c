"""Real clients whose host answers every request with the same bytes, in the given pieces."""

import importlib
import os
import ssl

import openai
from google import genai
from google.genai import _api_client

TLS = ssl.create_default_context()  # building one for each client is slow
SSE = {"content-type": "text/event-stream"}


def http_of_openai():
    roots = (base.__module__.partition(".")[0] for base in openai.DefaultHttpxClient.__mro__)
    return importlib.import_module(next(root for root in roots if root.startswith("httpx")))


def http_of_google():
    return getattr(_api_client, "httpx2", None) or _api_client.httpx


def _client(http, chunks, headers):
    return http.Client(
        transport=http.MockTransport(lambda _: http.Response(200, headers=headers, content=iter(chunks)))
    )


def openai_client(chunks, host="api.example.com", headers=SSE):
    client = _client(http_of_openai(), chunks, headers)
    return openai.OpenAI(api_key=os.urandom(8).hex(), base_url=f"https://{host}/v1", max_retries=0, http_client=client)


def google_client(chunks):
    options = {
        "httpx_client": _client(http_of_google(), chunks, SSE),
        "client_args": {"verify": TLS},
        "async_client_args": {"verify": TLS, "ssl": TLS},
    }
    return genai.Client(api_key=os.urandom(8).hex(), http_options=options)
