"""One way to hold a conversation through each SDK, so that a scenario is written once for every wire."""

import asyncio
import json
from contextlib import ExitStack
from typing import NamedTuple

import openai
from google import genai
from openai.lib.streaming.chat import ChatCompletionStreamState


class Call(NamedTuple):
    id: str
    name: str
    arguments: str


class Reply(NamedTuple):
    text: str
    calls: list[Call]


class Mode(NamedTuple):
    stream: bool = False
    aio: bool = False


WHOLE, STREAMED = Mode(), Mode(stream=True)
EVERY_MODE = [WHOLE, STREAMED, Mode(aio=True), Mode(stream=True, aio=True)]


class Wire:
    """`clients` are bare and never retry. A tool is given as a name, a description and parameters."""

    def __init__(self, url, key, model, cleanup: ExitStack):
        self.model = model
        self._run = cleanup.enter_context(asyncio.Runner()).run
        self.clients = self._connect(url, key, cleanup)


class _OpenAI(Wire):
    error = openai.APIStatusError

    def _connect(self, url, key, cleanup):
        # llama.cpp now and then hangs up on a reused connection, and nothing here retries.
        options = {"base_url": url, "api_key": key, "max_retries": 0, "default_headers": {"Connection": "close"}}
        self.client = cleanup.enter_context(openai.OpenAI(**options))
        self.aio = openai.AsyncOpenAI(**options)
        cleanup.callback(lambda: self._run(self.aio.close()))
        return [self.client, self.aio]

    def user(self, text):
        return {"role": "user", "content": text}

    def ask(self, history, tools=(), mode=WHOLE, **extra):
        request = self.request(history, tools) | extra
        return self._run(self._ask_async(request, mode.stream)) if mode.aio else self._ask(request, mode.stream)


class Chat(_OpenAI):
    """Streams through `create`, since before openai 3 `stream()` takes only strict tools."""

    name = "chat"

    def assistant(self, text):
        return {"role": "assistant", "content": text}

    def calls(self, *calls):
        made = [{"id": c.id, "type": "function", "function": {"name": c.name, "arguments": c.arguments}} for c in calls]
        return [{"role": "assistant", "tool_calls": made}]

    def result(self, call, value):
        return {"role": "tool", "tool_call_id": call.id, "content": value}

    def request(self, history, tools):
        declared = [{"type": "function", "function": tool} for tool in tools]
        return {"model": self.model, "messages": history} | ({"tools": declared} if tools else {})

    def _ask(self, request, streamed):
        if not streamed:
            return self.read(self.client.chat.completions.create(**request))
        return self._read_chunks(self.client.chat.completions.create(**request, stream=True))

    async def _ask_async(self, request, streamed):
        if not streamed:
            return self.read(await self.aio.chat.completions.create(**request))
        return self._read_chunks([c async for c in await self.aio.chat.completions.create(**request, stream=True)])

    def _read_chunks(self, chunks):
        state = ChatCompletionStreamState()
        for chunk in chunks:
            state.handle_chunk(chunk)
        return self.read(state.get_final_completion())

    def read(self, completion):
        message = completion.choices[0].message
        calls = [Call(call.id, call.function.name, call.function.arguments) for call in message.tool_calls or ()]
        return Reply(message.content or "", calls)


class Responses(_OpenAI):
    """Streams through `create`, since a bare `responses.stream()` cannot read llama.cpp's events."""

    name = "responses"

    def assistant(self, text):
        return {"type": "message", "role": "assistant", "content": [{"type": "output_text", "text": text}]}

    def calls(self, *calls):
        return [{"type": "function_call", "call_id": c.id, "name": c.name, "arguments": c.arguments} for c in calls]

    def result(self, call, value):
        return {"type": "function_call_output", "call_id": call.id, "output": value}

    def request(self, history, tools):
        declared = [{"type": "function", **tool} for tool in tools]
        return {"model": self.model, "input": history} | ({"tools": declared} if tools else {})

    def _ask(self, request, streamed):
        if not streamed:
            return self.read(self.client.responses.create(**request))
        return self._read_events(list(self.client.responses.create(**request, stream=True)))

    async def _ask_async(self, request, streamed):
        if not streamed:
            return self.read(await self.aio.responses.create(**request))
        return self._read_events([event async for event in await self.aio.responses.create(**request, stream=True)])

    def _read_events(self, events):
        assert [event.type for event in events].count("response.completed") == 1
        reply = self.read(events[-1].response)
        assert "".join(event.delta for event in events if event.type == "response.output_text.delta") == reply.text
        return reply

    def read(self, response):
        calls = [Call(i.call_id, i.name, i.arguments) for i in response.output if i.type == "function_call"]
        return Reply(response.output_text, calls)


class Gemini(Wire):
    name = "gemini"
    error = genai.errors.APIError

    def _connect(self, url, key, cleanup):
        options = {"base_url": url, "api_version": "v1beta"}
        self.client = cleanup.enter_context(genai.Client(vertexai=False, api_key=key, http_options=options))
        cleanup.callback(lambda: self._run(self.client.aio.aclose()))
        return [self.client]

    def user(self, text):
        return {"role": "user", "parts": [{"text": text}]}

    def assistant(self, text):
        return {"role": "model", "parts": [{"text": text}]}

    def calls(self, *calls):
        parts = [{"function_call": {"name": call.name, "args": json.loads(call.arguments)}} for call in calls]
        return [{"role": "model", "parts": parts}]

    def result(self, call, value):
        return {"role": "user", "parts": [{"function_response": {"name": call.name, "response": {"result": value}}}]}

    def ask(self, history, tools=(), mode=WHOLE):
        config = {"tools": [{"function_declarations": list(tools)}]} if tools else None
        request = {"model": self.model, "contents": history, "config": config}
        chunks = self._run(self._ask_async(request, mode.stream)) if mode.aio else self._ask(request, mode.stream)
        contents = [candidate.content for chunk in chunks for candidate in chunk.candidates or () if candidate.content]
        parts = [part for content in contents for part in content.parts or ()]
        calls = [Call(c.id, c.name, json.dumps(c.args)) for part in parts if (c := part.function_call)]
        return Reply("".join(part.text or "" for part in parts), calls)

    def _ask(self, request, streamed):
        models = self.client.models
        return list(models.generate_content_stream(**request)) if streamed else [models.generate_content(**request)]

    async def _ask_async(self, request, streamed):
        if not streamed:
            return [await self.client.aio.models.generate_content(**request)]
        return [chunk async for chunk in await self.client.aio.models.generate_content_stream(**request)]


EVERY_WIRE = (Chat, Responses, Gemini)
