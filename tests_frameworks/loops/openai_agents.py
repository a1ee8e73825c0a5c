import asyncio

from agents import Agent, OpenAIChatCompletionsModel, OpenAIResponsesModel, RunConfig, Runner, function_tool
from agents.run import ModelInputData
from openai import AsyncOpenAI

from loops import tide
from loops.clients import openai_options

ITEMS = {
    "user": lambda text: {"role": "user", "content": text},
    "model": lambda text: {"role": "assistant", "content": text},
    "call": lambda id: {"type": "function_call", "call_id": id, "name": "tide", "arguments": '{"port": "Leith"}'},
    "result": lambda id: {"type": "function_call_output", "call_id": id, "output": "Noon."},
}


def lose_signatures(data):
    items = [item for item in data.model_data.input if item.get("type") != "reasoning"]
    plain = [{key: value for key, value in item.items() if key != "provider_data"} for item in items]
    return ModelInputData(input=plain, instructions=data.model_data.instructions)


def lose_result(data):
    first = next((item for item in data.model_data.input if item.get("type") == "function_call_output"), None)
    rest = [item for item in data.model_data.input if item is not first]
    return ModelInputData(input=rest, instructions=data.model_data.instructions)


HOOKS = {None: None, "signatures": lose_signatures, "result": lose_result}


def run(task):
    return asyncio.run(_run(task))


async def _run(task):
    async with AsyncOpenAI(**openai_options(task)) as client:
        model = (OpenAIResponsesModel if task.wire == "responses" else OpenAIChatCompletionsModel)(task.model, client)
        agent = Agent(name="tides", instructions="Be brief.", model=model, tools=[function_tool(tide)])
        items = [ITEMS[kind](value) for kind, value in task.history]
        config = RunConfig(tracing_disabled=True, call_model_input_filter=HOOKS[task.loses])
        if not task.stream:
            return (await Runner.run(agent, items, run_config=config)).final_output
        result = Runner.run_streamed(agent, items, run_config=config)
        async for _ in result.stream_events():
            pass
        return result.final_output
