"""Short ways to write the items of a history."""

ASK, AGAIN, ANSWER, DATA, RULE = "When is high water?", "And the ferry?", "At six.", "06:42", "Use metres."
GEMINI_3, GEMINI_3_6 = "gemini-3-flash-preview", "gemini-3.6-flash"
FOREIGN = "EiIKIGYiDnFZGy2TPA6TXBOOv9YHELkf4vt1meztRDCz27AA"  # a signature that no simulated provider has issued
TOOL = {"type": "function", "function": {"name": "look", "parameters": {"type": "object", "properties": {}}}}


def message(role, content, **more):
    return {"role": role, "content": content, **more}


def system(content=RULE):
    return message("system", content)


def user(content=ASK, **more):
    return message("user", content, **more)


def assistant(content=ANSWER, **more):
    return message("assistant", content, **more)


def tool_call(id="c1", name="look", arguments="{}", **more):
    return {"id": id, "type": "function", "function": {"name": name, "arguments": arguments}, **more}


def calling(*calls, content=None, **more):
    return assistant(content, tool_calls=list(calls) or [tool_call()], **more)


def tool(content=DATA, id="c1"):
    return message("tool", content, tool_call_id=id)


def text(said, kind="text"):
    return {"type": kind, "text": said}


def chat(*messages, **more):
    return {"messages": list(messages), **more}


def items(*history, **more):
    return {"input": list(history), **more}


def reasoning(id="rs_1", **more):
    return {"type": "reasoning", "id": id, "summary": [], **more}


def answer(id="msg_1", said=ANSWER):
    return {"type": "message", "id": id, "role": "assistant", "content": [text(said, "output_text")]}


def function_call(call_id="c1", name="look", arguments="{}", **more):
    return {"type": "function_call", "call_id": call_id, "name": name, "arguments": arguments, **more}


def output(value=DATA, call_id="c1"):
    return {"type": "function_call_output", "call_id": call_id, "output": value}


def contents(*history, **more):
    return {"contents": list(history), **more}


def content(role, *parts):
    return {"role": role, "parts": [{"text": part} if isinstance(part, str) else part for part in parts]}


def asks(signature=None, **more):
    return {"functionCall": {"name": "look", "args": {}, **more}} | (
        {"thoughtSignature": signature} if signature else {}
    )


def answers(value=DATA, **more):
    return {"functionResponse": {"name": "look", "response": {"output": value}, **more}}
