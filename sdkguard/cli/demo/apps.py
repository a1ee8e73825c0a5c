"""A small chat application, once on each SDK, so that every scene can play on whichever is installed."""

from abc import ABC, abstractmethod
from typing import Any, ClassVar, Literal

from sdkguard.testing import Provider
from sdkguard.wires.view import Json, without

Host = Literal["openai", "google", "ollama"]
_MODELS = {"openai": "gpt-4o", "google": "gemini-3-flash-preview", "ollama": "qwen3"}


class Refused(Exception):
    """The SDK raised a 400. The text is its status and the provider's message."""


class App(ABC):
    package: ClassVar[str]
    module: ClassVar[str]
    model: str
    client: Any

    def __init__(self, provider: Provider, host: Host) -> None:
        self.history: list[Json] = []
        self.tools = ["tide"]
        self.connect(provider, host)

    @abstractmethod
    def connect(self, provider: Provider, host: Host) -> None: ...

    @abstractmethod
    def ask(self, text: str) -> None:
        """Adds a user's message to the history."""

    @abstractmethod
    def answer(self, reply: Json, text: str) -> None:
        """Adds the result of the reply's only call."""

    @abstractmethod
    def send(self) -> Json:
        """The model's reply to the history."""

    @abstractmethod
    def text(self, reply: Json) -> str: ...

    @abstractmethod
    def has_call(self, reply: Json) -> bool: ...

    @abstractmethod
    def unsigned(self, reply: Json) -> Json: ...

    @abstractmethod
    def without_call(self, reply: Json, name: str) -> Json: ...


class OpenAIApp(App):
    package = module = "openai"

    def connect(self, provider: Provider, host: Host) -> None:
        self.client, self.model = provider.openai(host), _MODELS[host]

    def ask(self, text: str) -> None:
        self.history.append({"role": "user", "content": text})

    def answer(self, reply: Json, text: str) -> None:
        self.history.append({"role": "tool", "tool_call_id": reply["tool_calls"][0]["id"], "content": text})

    def send(self) -> Json:
        import openai

        tools = [{"type": "function", "function": {"name": name}} for name in self.tools]
        try:
            reply = self.client.chat.completions.create(model=self.model, messages=self.history, tools=tools)
        except openai.BadRequestError as error:
            body: Any = error.body
            said = body[0]["error"] if isinstance(body, list) else body  # Google's endpoint sends an array
            raise Refused(f"{error.status_code} {said['message']}") from error
        return dict(reply.choices[0].message.model_dump(exclude_none=True))

    def text(self, reply: Json) -> str:
        return str(reply.get("content", ""))

    def has_call(self, reply: Json) -> bool:
        return bool(reply.get("tool_calls"))

    def unsigned(self, reply: Json) -> Json:
        return {**reply, "tool_calls": [without(call, "extra_content") for call in reply["tool_calls"]]}

    def without_call(self, reply: Json, name: str) -> Json:
        return {**reply, "tool_calls": [call for call in reply["tool_calls"] if call["function"]["name"] != name]}


class GoogleApp(App):
    package, module = "google-genai", "google.genai"

    def connect(self, provider: Provider, host: Host) -> None:
        if host == "ollama":  # this SDK reaches a local model through a gateway
            self.client, self.model = provider.google(base_url="http://localhost:4000"), _MODELS[host]
        else:
            self.client, self.model = provider.google(), _MODELS["google"]

    def ask(self, text: str) -> None:
        self.history.append({"role": "user", "parts": [{"text": text}]})

    def answer(self, reply: Json, text: str) -> None:
        call = next(part["function_call"] for part in reply["parts"] if "function_call" in part)
        result = {**without(call, "args"), "response": {"output": text}}
        self.history.append({"role": "user", "parts": [{"function_response": result}]})

    def send(self) -> Json:
        from google.genai import errors

        config = {
            "tools": [{"function_declarations": [{"name": name} for name in self.tools]}],
            "automatic_function_calling": {"disable": True},
        }
        try:
            reply = self.client.models.generate_content(model=self.model, contents=self.history, config=config)
        except errors.ClientError as error:
            raise Refused(f"{error.code} {error.message}") from error
        return dict(reply.candidates[0].content.model_dump(exclude_none=True))

    def text(self, reply: Json) -> str:
        return "".join(part.get("text", "") for part in reply["parts"])

    def has_call(self, reply: Json) -> bool:
        return any("function_call" in part for part in reply["parts"])

    def unsigned(self, reply: Json) -> Json:
        return {**reply, "parts": [without(part, "thought_signature") for part in reply["parts"]]}

    def without_call(self, reply: Json, name: str) -> Json:
        return {**reply, "parts": [part for part in reply["parts"] if part["function_call"]["name"] != name]}
