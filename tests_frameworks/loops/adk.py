import asyncio

from google.adk.agents import LlmAgent, RunConfig
from google.adk.agents.run_config import StreamingMode
from google.adk.events import Event
from google.adk.models import Gemini
from google.adk.runners import InMemoryRunner

from loops import tide
from loops.clients import gemini_content, google_client


def lose_signatures(callback_context, llm_request):
    for content in llm_request.contents:
        content.parts = [part.model_copy(update={"thought_signature": None}) for part in content.parts]


def lose_result(callback_context, llm_request):
    first = next((content for content in llm_request.contents if content.parts[0].function_response), None)
    llm_request.contents = [content for content in llm_request.contents if content is not first]


HOOKS = {None: None, "signatures": lose_signatures, "result": lose_result}


def event(kind, value):
    content = gemini_content(kind, value)
    return Event(author="user" if kind == "user" else "tides", invocation_id="earlier", content=content)


def run(task):
    return asyncio.run(_run(task))


async def _run(task):
    client = google_client(task)
    agent = LlmAgent(
        name="tides",
        model=Gemini(model=task.model, client=client),
        instruction="Be brief.",
        tools=[tide],
        before_model_callback=HOOKS[task.loses],
    )
    async with InMemoryRunner(agent, app_name="tides") as runner, client.aio:
        session = await runner.session_service.create_session(app_name="tides", user_id="ann")
        for kind, value in task.history[:-1]:
            await runner.session_service.append_event(session, event(kind, value))
        events = runner.run_async(
            user_id="ann",
            session_id=session.id,
            new_message=gemini_content(*task.history[-1]),
            run_config=RunConfig(streaming_mode=StreamingMode.SSE if task.stream else StreamingMode.NONE),
        )
        answers = [each async for each in events if each.is_final_response()]
    return "".join(part.text for part in answers[-1].content.parts)
