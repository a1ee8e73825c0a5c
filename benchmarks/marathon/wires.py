"""How the agent speaks each wire, through the real clients.

The history goes in `extra_body`, which the SDKs do not convert. On thousands of messages that conversion can cost
more than everything that is measured here.
"""

from abc import ABC, abstractmethod
from typing import Any

from sdkguard.testing import Provider

Json = dict[str, Any]
SYSTEM = "You survey harbours. Call the tool for each berth, and report when asked."
_TOOL = {
    "name": "survey",
    "description": "Survey one berth.",
    "parameters": {"type": "object", "properties": {"berth": {"type": "integer"}}, "required": ["berth"]},
}


def _json(model: Any) -> Json:
    return model.model_dump(mode="json", by_alias=True, exclude_none=True)


class Wire(ABC):
    def connect(self, provider: Provider) -> Any:
        return provider.openai()

    def user(self, text: str) -> Json:
        return {"role": "user", "content": text}

    @abstractmethod
    def ask(self, client: Any, history: list[Json]) -> list[Json]:
        """The reply, as items of the history."""

    @abstractmethod
    def result(self, reply: list[Json], text: str) -> Json: ...


class Chat(Wire):
    def ask(self, client: Any, history: list[Json]) -> list[Json]:
        body = {
            "messages": [{"role": "system", "content": SYSTEM}, *history],
            "tools": [{"type": "function", "function": _TOOL}],
        }
        return [_json(client.chat.completions.create(model="gpt-4o", messages=[], extra_body=body).choices[0].message)]

    def result(self, reply: list[Json], text: str) -> Json:
        return {"role": "tool", "tool_call_id": reply[-1]["tool_calls"][0]["id"], "content": text}


class Responses(Wire):
    def ask(self, client: Any, history: list[Json]) -> list[Json]:
        body = {"input": history, "tools": [{"type": "function", **_TOOL}]}
        return list(map(_json, client.responses.create(model="gpt-5", instructions=SYSTEM, extra_body=body).output))

    def result(self, reply: list[Json], text: str) -> Json:
        return {"type": "function_call_output", "call_id": reply[-1]["call_id"], "output": text}


class Gemini(Wire):
    def connect(self, provider: Provider) -> Any:
        return provider.google()

    def user(self, text: str) -> Json:
        return {"role": "user", "parts": [{"text": text}]}

    def ask(self, client: Any, history: list[Json]) -> list[Json]:
        body = {"contents": history, "tools": [{"functionDeclarations": [_TOOL]}]}
        config = {
            "system_instruction": SYSTEM,
            "automatic_function_calling": {"disable": True},
            "http_options": {"extra_body": body},
        }
        reply = client.models.generate_content(model="gemini-3-flash-preview", contents="-", config=config)
        return [_json(reply.candidates[0].content)]

    def result(self, reply: list[Json], text: str) -> Json:
        call = reply[-1]["parts"][-1]["functionCall"]
        named = {key: call[key] for key in ("id", "name") if key in call}
        return {"role": "user", "parts": [{"functionResponse": {**named, "response": {"output": text}}}]}


class Interactions(Wire):
    def connect(self, provider: Provider) -> Any:
        return provider.google()

    def user(self, text: str) -> Json:
        return {"type": "user_input", "content": [{"type": "text", "text": text}]}

    def ask(self, client: Any, history: list[Json]) -> list[Json]:
        body = {"input": history, "tools": [{"type": "function", **_TOOL}]}
        reply = client.interactions.create(
            model="gemini-3-flash-preview", input="-", system_instruction=SYSTEM, store=False, extra_body=body
        )
        return list(map(_json, reply.steps))

    def result(self, reply: list[Json], text: str) -> Json:
        return {"type": "function_result", "call_id": reply[-1]["id"], "name": "survey", "result": text}


WIRES: dict[str, Wire] = {
    "openai-chat": Chat(),
    "openai-responses": Responses(),
    "gemini-generate": Gemini(),
    "gemini-interactions": Interactions(),
}
