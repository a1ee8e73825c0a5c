"""Conversations that OpenAI accepts. Every text is in angle brackets, so it can be found wherever a repair moves it."""

import json

PARAMETERS = {"type": "object", "properties": {"at": {"type": "string", "description": "Where."}}, "required": ["at"]}
LOOK = {"type": "function", "function": {"name": "look", "description": "Looks.", "parameters": PARAMETERS}}


def says(role):
    return lambda text, **more: {"role": role, "content": f"<{text}>", **more}


system, developer, user, assistant = map(says, ("system", "developer", "user", "assistant"))


def in_parts(message):
    return {**message, "content": [{"type": "text", "text": message["content"]}]}


def step(*places, text=None, arguments=None, **more):
    ids = {place: f"call_Zx81kQp0aLm3Vt7Yb2Nc5Rd{place}" for place in places}
    calls = [
        {"id": id, "type": "function", "function": {"name": "look", "arguments": arguments or json.dumps({"at": at})}}
        for at, id in ids.items()
    ]
    results = [says("tool")(f"seen at {at}", tool_call_id=id) for at, id in ids.items()]
    return [{"role": "assistant", "content": text and f"<{text}>", "tool_calls": calls, **more}, *results]


def with_tools(*messages, tool=LOOK):
    return {"messages": list(messages), "tools": [tool]}


def talk(*messages):
    return {"messages": list(messages)}


def other_tool(**function):
    return {"type": "function", "function": {"name": "look", **function}}


SIMPLEST = talk(user("go"), assistant("done"), user("on"))
SIMPLEST_WITH_RESULT = with_tools(
    user("go"),
    {
        "role": "assistant",
        "content": "",
        "tool_calls": [
            {"id": "abcdefgh1", "type": "function", "function": {"name": "look", "arguments": '{"at": "a"}'}}
        ],
    },
    says("tool")("seen at a", tool_call_id="abcdefgh1", name="look"),
)
_PLACE = {"$defs": {"Place": PARAMETERS}, "type": "object", "properties": {"at": {"$ref": "#/$defs/Place"}}}
_OPTIONAL = {"type": "object", "properties": {"at": {"anyOf": [{"type": "string"}, {"type": "null"}]}}}

HISTORIES = {
    "system": talk(system("rules"), user("go")),
    "two systems": talk(system("rules"), system("more"), user("go")),
    "late system": talk(user("go"), assistant("done"), system("late"), user("on")),
    "system last": talk(user("go"), system("late")),
    "only system": talk(system("rules")),
    "developer": talk(developer("rules"), user("go")),
    "two users": talk(user("go"), user("now")),
    "two assistants": talk(user("go"), assistant("one"), assistant("two"), user("on")),
    "greeting": talk(assistant("hello"), user("go")),
    "assistant last": talk(user("go"), assistant("begun")),
    "empty answer": talk(user("go"), {"role": "assistant", "content": ""}, user("again")),
    "user in parts": talk(in_parts(user("go"))),
    "all in parts": talk(*map(in_parts, (system("rules"), user("go"), assistant("done"), user("on")))),
    "reasoning": talk(user("go"), assistant("done", reasoning_content="thought"), user("on")),
    "one call": with_tools(user("go"), *step("a")),
    "two steps": with_tools(user("go"), *step("a"), *step("b")),
    "parallel calls": with_tools(user("go"), *step("a", "b", "c")),
    "text beside a call": with_tools(user("go"), *step("a", text="looking")),
    "text before a call": with_tools(user("go"), assistant("looking"), *step("a")),
    "reasoning beside a call": with_tools(user("go"), *step("a", text="looking", reasoning_content="thought")),
    "user after result": with_tools(user("go"), *step("a"), user("stop")),
    "system after result": with_tools(user("go"), *step("a"), system("late")),
    "call first": with_tools(system("rules"), *step("a")),
    "no arguments": with_tools(user("go"), *step("a", arguments="{}")),
    "cut arguments": with_tools(user("go"), *step("a", arguments='{"at": "a')),
    "result in parts": with_tools(user("go"), step("a")[0], in_parts(step("a")[1])),
    "tool without parameters": with_tools(user("go"), tool=other_tool(description="Looks.")),
    "tool without description": with_tools(user("go"), tool=other_tool(parameters=PARAMETERS)),
    "schema with a reference": with_tools(user("go"), tool=other_tool(description="Looks.", parameters=_PLACE)),
    "optional argument": with_tools(user("go"), tool=other_tool(description="Looks.", parameters=_OPTIONAL)),
    "agent run": with_tools(
        system("rules"),
        user("go"),
        *step("a", "b", text="looking"),
        system("late"),
        assistant("found"),
        user("on"),
        *step("c"),
    ),
}
