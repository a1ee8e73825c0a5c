import asyncio
from dataclasses import replace

from openai import AsyncOpenAI
from pydantic_ai import Agent, ModelRequest, ModelResponse, TextPart, ToolCallPart, ToolReturnPart, UserPromptPart
from pydantic_ai.capabilities import ProcessHistory
from pydantic_ai.models.google import GoogleModel
from pydantic_ai.models.openai import OpenAIChatModel, OpenAIResponsesModel
from pydantic_ai.providers.google import GoogleProvider
from pydantic_ai.providers.openai import OpenAIProvider

from loops import tide
from loops.clients import google_client, openai_options

MESSAGES = {
    "user": lambda text: ModelRequest([UserPromptPart(text)]),
    "model": lambda text: ModelResponse([TextPart(text)]),
    "call": lambda id: ModelResponse([ToolCallPart("tide", {"port": "Leith"}, id)]),
    "result": lambda id: ModelRequest([ToolReturnPart("tide", "Noon.", id)]),
}


def lose_signatures(messages):
    def plain(parts):
        return [replace(part, provider_details=None) for part in parts if part.part_kind != "thinking"]

    return [replace(m, parts=plain(m.parts)) if m.kind == "response" else m for m in messages]


def lose_result(messages):
    first = next((m for m in messages[:-1] if m.parts[0].part_kind == "tool-return"), None)
    return [m for m in messages if m is not first]


HOOKS = {None: [], "signatures": [ProcessHistory(lose_signatures)], "result": [ProcessHistory(lose_result)]}


async def drain(context, events):
    async for _ in events:
        pass


def run(task):
    return asyncio.run(_run(task))


async def _run(task):
    if task.wire == "gemini":
        client = google_client(task)
        model, close = GoogleModel(task.model, provider=GoogleProvider(client=client)), client.aio.aclose
    else:
        client = AsyncOpenAI(**openai_options(task))
        kind = OpenAIResponsesModel if task.wire == "responses" else OpenAIChatModel
        model, close = kind(task.model, provider=OpenAIProvider(openai_client=client)), client.close
    agent = Agent(model, instructions="Be brief.", tools=[tide], capabilities=HOOKS[task.loses])
    history = [MESSAGES[kind](value) for kind, value in task.history]
    prompt = history.pop().parts[0].content if task.history[-1][0] == "user" else None
    try:
        result = await agent.run(prompt, message_history=history, event_stream_handler=drain if task.stream else None)
    finally:
        await close()
    return result.output
