"""Each contender runs in a process of its own, so that the bare SDK is really bare and threads are charged rightly.

The guard has its default options. LangChain is `ChatOpenAI` on its own message objects, LiteLLM is `completion`, and
turnsafe is `repair` before a bare call. openai 3 converts much faster than 1 and 2, so the guard saves more on those.

The guard's `repair` takes one pass over a valid history. It reads a damaged one into entries, and pairs again after
each rule that edits. The garbage collector's passes over those entries take a quarter to a half of that time.
"""

import hashlib
import itertools
import json
import logging
import os
import resource
import socket
import sys
import time
from collections.abc import Callable
from multiprocessing.connection import Connection
from typing import Any

from . import traffic
from .traffic import CHAT, LOCAL_STREAM, OBJECTS, RESPONSES, Case

BARE, GUARD, SLOW = "bare SDK", "sdkguard", "sdkguard, fast=False"
LANGCHAIN, LITELLM, TURNSAFE = "LangChain", "LiteLLM", "turnsafe"
URL = "https://api.openai.com/v1"  # decides which rules run. Every request ends in a mock transport.
LOCAL_URL = "http://127.0.0.1:8080"


class Contender:
    def __init__(self, name: str) -> None:
        self.name, self.sent, self.events = name, b"", []
        self.work: Callable[[], object] = tuple
        self.clock = 0.0

    def call(self, case: Case) -> None:
        """Makes a whole call the work to be timed."""
        import httpx2

        pieces, stream = traffic.reply(case), case.streamed
        headers = {"content-type": "text/event-stream" if stream else "application/json"}

        def answer(request: Any) -> Any:
            self.sent = request.content
            return httpx2.Response(200, headers=headers, content=iter(pieces))

        transport = httpx2.MockTransport(answer)
        http = [kind(transport=transport, trust_env=False) for kind in (httpx2.Client, httpx2.AsyncClient)]
        send = (self._openai if case.wire in (CHAT, RESPONSES) else self._google)(case, *http)
        self.work = (lambda: sum(1 for _ in send())) if stream else send

    def _guarded(self, client: Any) -> Any:
        if self.name not in (GUARD, SLOW):
            return client
        import sdkguard

        return sdkguard.wrap(client, fast=self.name == GUARD, on_event=self.events.append)

    def _openai(self, case: Case, http: Any, async_http: Any) -> Callable[[], Any]:
        import openai

        items, key = traffic.history(case), f"fake {case}"  # each case starts with nothing remembered
        more: dict[str, Any] = {"tools": tools} if (tools := traffic.tools(case)) else {}
        if self.name == LANGCHAIN:
            from langchain_core.messages import convert_to_messages
            from langchain_openai import ChatOpenAI

            chat = ChatOpenAI(
                model=case.model, api_key=key, base_url=URL, http_client=http, http_async_client=async_http
            )
            messages = convert_to_messages(items)
            return lambda: (chat.stream if case.streamed else chat.invoke)(messages, **more)
        url = f"{LOCAL_URL}/v1" if case.kind == LOCAL_STREAM else URL
        client = self._guarded(openai.OpenAI(api_key=key, base_url=url, http_client=http))
        more |= {"model": case.model, **({"stream": True} if case.streamed else {})}
        if self.name == LITELLM:
            import litellm

            return lambda: litellm.completion(messages=items, client=client, api_key=key, **more)
        if self.name == TURNSAFE:
            import turnsafe

            return lambda: client.chat.completions.create(messages=turnsafe.repair(items, "openai"), **more)
        if case.wire == CHAT:
            return lambda: client.chat.completions.create(messages=items, **more)
        return lambda: client.responses.create(input=items, **more)

    def _google(self, case: Case, http: Any, async_http: Any) -> Callable[[], Any]:
        from google import genai

        options = {"httpx_client": http, "httpx_async_client": async_http}
        options |= {"base_url": LOCAL_URL} if case.kind == LOCAL_STREAM else {}
        client = self._guarded(genai.Client(api_key=f"fake {case}", vertexai=False, http_options=options))
        items: list[Any] = traffic.history(case)
        if case.wire == OBJECTS:
            items = [genai.types.Content.model_validate(item) for item in items]
        config = {"tools": tools} if (tools := traffic.tools(case)) else None
        method = "generate_content_stream" if case.streamed else "generate_content"
        return lambda: getattr(client.models, method)(model=case.model, contents=items, config=config)

    def repair(self, items: int, broken: bool) -> None:
        """Makes the repair of a chat history, with no client, the work to be timed."""
        messages = traffic.history(Case(CHAT, traffic.ANSWER, items))
        messages = traffic.damaged(messages) if broken else messages
        # Each size walks the same amount of memory, or only the short history would sit in the processor's cache.
        copies = itertools.cycle([json.loads(json.dumps(messages)) for _ in range(10_000 // items)])
        if self.name == GUARD:
            import sdkguard

            self.work = lambda: sdkguard.repair({"model": "gpt-4o", "messages": next(copies)}).body["messages"]
        elif self.name == TURNSAFE:
            import turnsafe

            self.work = lambda: turnsafe.repair(next(copies), "openai")
        else:
            import litellm
            from litellm.litellm_core_utils.prompt_templates.factory import sanitize_messages_for_tool_calling

            litellm.modify_params = True
            self.work = lambda: sanitize_messages_for_tool_calling(next(copies))
        if (self.work() != messages) != broken:
            raise AssertionError(f"{self.name} changed a valid history, or left a damaged one")

    def time(self, repeats: int) -> float:
        """CPU seconds for one piece of work. What background threads do later is charged to the next."""
        for _ in range(repeats):
            self.work()
        began, self.clock = self.clock, time.process_time()
        return (self.clock - began) / repeats

    def fingerprint(self) -> tuple[str, list[str]]:
        return hashlib.sha256(self.sent).hexdigest(), list(map(str, self.events))

    def memory(self, case: Case) -> tuple[int, int]:
        """How far one call raises this process's peak, and the size of its body. The process must be new."""
        self.call(case._replace(items=3))
        self.work()
        self.call(case)
        before = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
        self.work()
        rise = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss - before
        return rise * (1 if sys.platform == "darwin" else 1024), len(self.sent)


def serve(name: str, pipe: Connection) -> None:
    os.environ |= {"LITELLM_LOCAL_MODEL_COST_MAP": "True", "LANGSMITH_TRACING": "false", "SDKGUARD": "on"}
    socket.getaddrinfo = socket.socket.connect = _no_network
    logging.getLogger("sdkguard").addHandler(logging.NullHandler())
    contender = Contender(name)
    while (order := pipe.recv()) is not None:
        pipe.send(getattr(contender, order[0])(*order[1:]))


def _no_network(*args: object, **kwargs: object) -> None:
    raise OSError("the benchmark makes no connections")
