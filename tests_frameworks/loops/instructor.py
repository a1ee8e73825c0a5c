"""Instructor's loop is its re-asking: each answer that fails validation goes back as a call and its result."""

import instructor
from openai import OpenAI
from pydantic import BaseModel, field_validator

from loops import tide
from loops.clients import gemini_content, google_client, openai_options

FUNCTION = {"name": "tide", "arguments": '{"port": "Leith"}'}
MESSAGES = {
    "user": lambda text: {"role": "user", "content": text},
    "model": lambda text: {"role": "assistant", "content": text},
    "call": lambda id: {
        "role": "assistant",
        "content": None,
        "tool_calls": [{"id": id, "type": "function", "function": FUNCTION}],
    },
    "result": lambda id: {"role": "tool", "tool_call_id": id, "content": "Noon."},
}


class Tide(BaseModel):
    port: str

    @field_validator("port")
    @classmethod
    def is_the_answer(cls, port):
        if " " not in port:
            raise ValueError(tide(port))
        return port


def lose_signatures(messages=(), contents=(), **_):
    for message in messages:
        for call in message.get("tool_calls") or ():
            call.pop("extra_content", None)
    for content in contents:
        content.parts = [part.model_copy(update={"thought_signature": None}) for part in content.parts]


def run(task):
    if task.wire == "gemini":
        bare = google_client(task)
        client, messages = instructor.from_genai(bare), [gemini_content(*saved) for saved in task.history]
    else:
        bare = OpenAI(**openai_options(task))
        client, messages = instructor.from_openai(bare), [MESSAGES[kind](value) for kind, value in task.history]
    if task.loses:
        client.on("completion:kwargs", {"signatures": lose_signatures}[task.loses])
    with bare:
        return client.create(model=task.model, messages=messages, response_model=Tide, max_retries=9).port
