from langchain.agents import create_agent
from langchain.agents.middleware import wrap_model_call
from langchain_core.messages import AIMessage, HumanMessage, ToolMessage
from langchain_google_genai import ChatGoogleGenerativeAI
from langchain_openai import ChatOpenAI

from loops import tide
from loops.clients import openai_options

MESSAGES = {
    "user": HumanMessage,
    "model": AIMessage,
    "call": lambda id: AIMessage("", tool_calls=[{"id": id, "name": "tide", "args": {"port": "Leith"}}]),
    "result": lambda id: ToolMessage("Noon.", tool_call_id=id, name="tide"),
}


@wrap_model_call
def lose_signatures(request, handler):
    plain = [AIMessage(m.text, tool_calls=m.tool_calls) if m.type == "ai" else m for m in request.messages]
    return handler(request.override(messages=plain))


@wrap_model_call
def lose_result(request, handler):
    first = next((m for m in request.messages if m.type == "tool"), None)
    return handler(request.override(messages=[m for m in request.messages if m is not first]))


HOOKS = {None: [], "signatures": [lose_signatures], "result": [lose_result]}


def run(task):
    if task.wire == "gemini":
        model = ChatGoogleGenerativeAI(
            model=task.model, base_url=task.url, api_key=task.key, vertexai=False, max_retries=1
        )
    else:
        model = ChatOpenAI(model=task.model, use_responses_api=task.wire == "responses", **openai_options(task))
    agent = create_agent(model, [tide], system_prompt="Be brief.", middleware=HOOKS[task.loses])
    state = {"messages": [MESSAGES[kind](value) for kind, value in task.history]}
    if task.stream:
        *_, (_, state) = agent.stream(state, stream_mode=["messages", "values"])
    else:
        state = agent.invoke(state)
    return state["messages"][-1].text
